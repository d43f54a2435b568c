"""The moves of BITS outside fights, a file for each part of the game."""
