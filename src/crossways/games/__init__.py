"""The rules of each game. Nothing here reads a file, a clock or a random number."""
