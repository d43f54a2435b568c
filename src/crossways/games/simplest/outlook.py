"""The team side by side before a peril: each one's chances, and what would catch them."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from crossways.engine import Form, State
from crossways.engine.odds import Odds, odds_of
from crossways.games.simplest.adventurers import Adventurer, present
from crossways.games.simplest.bonus import Bonus, add_up
from crossways.games.simplest.die import DEATH, INJURY, SAFE, die_of
from crossways.games.simplest.peril import peril
from crossways.games.simplest.rescues import Rescue, rescues


@dataclass(frozen=True)
class Prospect:
    who: Adventurer
    death: Fraction
    injury: Fraction
    safe: Fraction
    bonus: Bonus
    rescues: tuple[Rescue, ...]

    @property
    def odds(self) -> Odds:
        return {DEATH: self.death, INJURY: self.injury, SAFE: self.safe}

    @property
    def nets(self) -> list[str]:
        """The rescues in a few words each: "Wren’s healing", "fate"."""
        return list(dict.fromkeys(map(self._net, self.rescues)))

    def _net(self, rescue: Rescue) -> str:
        return {
            "heal": f"{rescue.by.name}’s healing",
            "fate": "a fate point",
            "sacrifice": "a companion’s life" + ("" if self.who.hero else ", if named the hero"),
            "escape": "the hero’s escape, which fails the quest",
        }[rescue.way]


def outlook(state: State, given: Mapping[str, str]) -> list[Prospect]:
    """For the peril form as typed so far. A value that is at fault counts as its default."""
    # Whose magic it is changes no odds.
    values = {**Form(peril.fields, state, given).values, "casters": ()}
    return [_prospect(state, who, {**values, "who": who}) for who in present(state)]


def _prospect(state: State, who: Adventurer, values: dict[str, Any]) -> Prospect:
    odds = odds_of(lambda play: peril.function(play, **values), state)
    death, injury, safe = (odds.get(outcome, Fraction(0)) for outcome in (DEATH, INJURY, SAFE))
    bonus = add_up(die_of(state), who, values["kind"], values["magic"] or 0, values["items"])
    return Prospect(who, death, injury, safe, bonus, tuple(rescues(state, who)))
