"""The odds by die and bonus, and over a run of perils, counted from the roll that is played."""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from types import MappingProxyType

from crossways.engine import Outcome, State
from crossways.engine.odds import odds_of
from crossways.errors import BadInput
from crossways.games.simplest.die import DEATH, INJURY, SAFE, PerilDie, roll_peril

LONGEST_SURVIVAL = 1_000
# Where the d6 has no limit, no bonus above this changes the odds.
_SUREST_D6 = 4

UNHURT = Outcome("unhurt", "Unhurt", "good")
INJURED = Outcome("injured", "Injured", "middling")
DEAD = Outcome("dead", "Dead", "worst")

Chances = Mapping[Outcome, Fraction]


@lru_cache(maxsize=512)
def peril_odds(die: PerilDie, bonus: int = 0, injured: bool = False) -> Chances:
    """Death, injury and safety, in that order, even where one cannot happen."""
    if bonus < 0:
        raise BadInput(f"The bonus must be 0 or more, not {bonus}: no peril is deadlier.", "bonus")
    found = odds_of(lambda play: roll_peril(play, "", die, bonus, injured), State())
    return MappingProxyType({each: found.get(each, Fraction(0)) for each in (DEATH, INJURY, SAFE)})


def odds_by_bonus(die: PerilDie, injured: bool = False) -> dict[int, Chances]:
    """A row for each bonus that makes a difference on this die."""
    return {
        bonus: peril_odds(die, bonus, injured) for bonus in range((die.limit or _SUREST_D6) + 1)
    }


def survival(die: PerilDie, bonus: int, perils: int) -> list[Chances]:
    """How one adventurer stands after 0, 1, … `perils` perils, with no rescues or levels."""
    if not 0 <= perils <= LONGEST_SURVIVAL:
        raise BadInput(f"Give from 0 to {LONGEST_SURVIVAL:,} perils, not {perils}.", "perils")
    if_unhurt, if_injured = peril_odds(die, bonus), peril_odds(die, bonus, injured=True)
    unhurt, injured = Fraction(1), Fraction(0)
    run: list[Chances] = []
    for _ in range(perils + 1):
        run.append({DEAD: 1 - unhurt - injured, INJURED: injured, UNHURT: unhurt})
        injured = injured * if_injured[SAFE] + unhurt * if_unhurt[INJURY]
        unhurt *= if_unhurt[SAFE]
    return run
