"""One die, and the two ways to learn its face: roll it here, or be told."""

import random
import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from crossways.errors import BadInput

MINUS_SIGNS = "−‐‑‒–—－"
_FATE_FACES = {"+": 1, "-": -1}


class Die(NamedTuple):
    """A fair die showing every whole number from `low` to `high`."""

    low: int
    high: int

    @property
    def name(self) -> str:
        return "dF" if self == FATE else f"d{self.sides}"

    @property
    def sides(self) -> int:
        return self.high - self.low + 1

    @property
    def faces(self) -> range:
        return range(self.low, self.high + 1)

    def read(self, word: str) -> int:
        """The face of a real die, as a player would type it."""
        typed = re.sub(f"[{MINUS_SIGNS}]", "-", word.strip())
        if self == FATE and typed in _FATE_FACES:
            return _FATE_FACES[typed]
        if re.fullmatch(r"[+-]?\d{1,9}", typed):
            # A d10 prints its ten as 0, and percentile dice their hundred as 00.
            if set(typed) == {"0"} and self == d(10 ** len(typed)):
                return self.high
            if int(typed) in self.faces:
                return int(typed)
        faces = "+, - or 0" if self == FATE else f"a number from {self.low} to {self.high}"
        raise BadInput(f'A {self.name} has no face "{_brief(word)}". Give {faces}.', "dice")


def d(sides: int) -> Die:
    return Die(1, sides)


FATE = Die(-1, 1)

Roller = Callable[[int, Die], Sequence[int]]
"""Given how many of which die, returns that many faces."""


def app_roller(count: int, die: Die) -> Sequence[int]:
    return random.choices(die.faces, k=count)


class RealDice:
    """A roller that hands out the faces a player typed, in order."""

    def __init__(self, text: str) -> None:
        self._words = re.findall(r"[^\s,;，]+", text)
        self._used = 0

    def __call__(self, count: int, die: Die) -> Sequence[int]:
        faces = [die.read(word) for word in self._words[self._used : self._used + count]]
        if len(faces) < count:
            raise BadInput(
                f"Too few dice: {len(self._words)} given. "
                f"Roll {count - len(faces)} more {die.name} and add what you get.",
                "dice",
            )
        self._used += count
        return faces

    def finish(self) -> None:
        """Refuse faces that the roll had no use for."""
        if spare := self._words[self._used :]:
            raise BadInput(
                f"Too many dice: {len(self._words)} given, and the roll takes {self._used}. "
                f'Leave out "{_brief(",".join(spare))}".',
                "dice",
            )


def _brief(text: str) -> str:
    return text if len(text) <= 20 else f"{text[:20]}..."
