"""Characters: their stats and sheets, what they carry, and how they grow or come to grief."""
