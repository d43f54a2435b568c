"""A chance as a player reads it."""

from fractions import Fraction

from crossways.dice.rounding import halves_up


def percent(chance: Fraction) -> str:
    """Whole percents, with tenths near either end. Only certainty is 0% or 100%."""
    if chance in (0, 1):
        return f"{chance * 100}%"
    tenths = halves_up(chance * 1000)
    if tenths == 0:
        return "<0.1%"
    if tenths == 1000:
        return ">99.9%"
    if tenths < 100 or chance > Fraction(99, 100):
        return f"{tenths / 10:g}%"
    return f"{halves_up(chance * 100)}%"


def decimal(mean: Fraction) -> str:
    """To two places, without trailing zeros."""
    return f"{float(mean):z.2f}".rstrip("0").rstrip(".")
