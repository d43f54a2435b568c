"""What every game has: the story's frame, two options, questions, dice, tables and the notebook."""
