"""Rulebooks round halves up, which Python's `round` does not."""

from fractions import Fraction
from math import floor


def halves_up(value: Fraction) -> int:
    return floor(value + Fraction(1, 2))
