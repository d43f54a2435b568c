"""The calendar, and the doom that each dawn may bring."""
