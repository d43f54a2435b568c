"""Counting in whole numbers: how many ways there are to reach each total."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from math import gcd

Ways = dict[int, int]


def gathered(pairs: Iterable[tuple[int, int]]) -> Ways:
    """Add up (total, ways) pairs, leaving out totals that cannot happen."""
    found: Ways = defaultdict(int)
    for total, ways in pairs:
        if ways:
            found[total] += ways
    return dict(found)


def combined(left: Ways, operation: Callable[[int, int], int], right: Ways) -> Ways:
    """The ways of an operation on two independent totals."""
    return gathered(
        (operation(first, second), first_ways * second_ways)
        for first, first_ways in left.items()
        for second, second_ways in right.items()
    )


def summed(die: Ways, dice: int) -> Ways:
    """The ways of the sum of so many of one die.

    Read as a polynomial, the die is raised to a power. Each coefficient of a power follows from
    those before it, which is far quicker than convolving one die at a time.
    """
    if dice <= 1:
        return die if dice else {0: 1}
    low, high = min(die), max(die)
    if len(die) == high - low + 1 and set(die.values()) == {1}:
        coefficients = _fair_power(len(die), dice)
    else:
        coefficients = _power({total - low: die[total] for total in sorted(die)}, dice)
    return gathered(enumerate(coefficients, start=low * dice))


def reduced(die: Ways) -> Ways:
    """The same chances in the smallest numbers."""
    factor = gcd(*die.values())
    return {total: ways // factor for total, ways in die.items()}


def _power(terms: Ways, n: int) -> list[int]:
    """J. C. P. Miller's recurrence, got by equating coefficients in f·(fⁿ)′ = n·f′·fⁿ."""
    (_, constant), *rest = terms.items()
    found = [constant**n]
    for k in range(1, max(terms) * n + 1):
        total = sum(((n + 1) * j - k) * ways * found[k - j] for j, ways in rest if j <= k)
        found.append(total // (k * constant))
    return found


def _fair_power(sides: int, n: int) -> list[int]:
    """The same for a fair die, f = (1 − xˢ) / (1 − x), where only three terms are left."""
    found = [0] * sides + [1]
    for k in range(1, (sides - 1) * n + 1):
        total = (
            (k + n - 1) * found[-1]
            + (k - sides * (n + 1)) * found[-sides]
            + (n * (sides - 1) + sides + 1 - k) * found[-sides - 1]
        )
        found.append(total // k)
    return found[sides:]
