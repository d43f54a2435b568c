"""The 2d6 roll, its difficulties, and a character making one."""
