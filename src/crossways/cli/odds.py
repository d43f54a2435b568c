"""`crossways odds`: the exact chances of a roll, before it is made."""

from crossways.cli import LazyGroup

odds = LazyGroup(
    "odds",
    {
        "dice": "odds_dice:dice",
        "bivius": "odds_bivius:bivius",
        "peril": "odds_simplest:peril",
        "survival": "odds_simplest:survival",
        "bits": "odds_bits:bits",
        "doom": "odds_bits:doom",
    },
    help="Show the exact odds of a roll.",
)
