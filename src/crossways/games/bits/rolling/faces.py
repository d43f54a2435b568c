"""How these rules ask for dice, and their exact chances from trying every face."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from fractions import Fraction
from itertools import islice, product
from typing import TypeVar

# Given a count and a number of sides, gives that many faces. In play it is `Cup.shake`.
Shake = Callable[[int, int], Sequence[int]]

End = TypeVar("End", bound=Hashable)


def showing(faces: Iterable[int]) -> Shake:
    """Dice that come up with these faces, in order."""
    left = iter(faces)
    return lambda count, _sides: tuple(islice(left, count))


def chances(rule: Callable[[Shake], End], at_most: int, sides: int) -> dict[End, Fraction]:
    """The chance of each outcome of a rule that rolls up to `at_most` dice of one size."""
    throws = product(range(1, sides + 1), repeat=at_most)
    ways = Counter(rule(showing(faces)) for faces in throws)
    return {outcome: Fraction(count, sides**at_most) for outcome, count in ways.items()}
