"""How large an expression may be. Each limit is well above real use."""

MOST_CHARACTERS = 1_000
MOST_BRACKETS = 50
MOST_DICE = 10_000
MOST_SIDES = 1_000_000
# Every total fits a JSON number exactly, and an SQLite integer.
LARGEST_NUMBER = 10**15
# The dice an expression throws on average, with its rerolls and explosions.
MOST_THROWS = 30_000
# How many times running one die may explode when odds are counted. Rolling has no such depth.
DEPTH = 10
# The cost of counting, in the units of `cost`: about three seconds.
MOST_WORK = 3_000_000
# Python will not print an integer of more than 4,300 digits, which is some 14,000 bits.
MOST_BITS = 13_000
