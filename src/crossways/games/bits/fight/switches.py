"""The switches that change how a fight goes."""

from crossways.engine import Switch

LEAST_DAMAGE = Switch(
    "least-damage",
    "Every hit does at least 1",
    "Armour never stops a hit altogether.",
    "house",
    default="on",
    rule="Fights",
)
INITIATIVE = Switch(
    "initiative",
    "Initiative",
    "How the order of each round is found.",
    "printed",
    {
        "sides": "A d6 for each side",
        "one-die": "One d6: low for the foes, high for the party",
        "seating": "One d6, then seating order",
        "each": "Each fighter rolls a d6 and adds Insight",
        "insight": "By Insight, with no roll",
        "freeform": "Freeform: you say who is next",
    },
    default="sides",
    rule="Initiative",
)
PHASES = Switch(
    "phases",
    "Four phases",
    "Both sides shoot, then fight hand to hand, then cast, then do anything else.",
    "printed",
    rule="Initiative",
)
INTERRUPTED_CASTING = Switch(
    "interrupted-casting",
    "Interrupted casting",
    "With four phases, a caster who is hit before the magic phase loses the spell.",
    "printed",
    rule="Initiative",
)

SWITCHES = (LEAST_DAMAGE, INITIATIVE, PHASES, INTERRUPTED_CASTING)
