"""Chances as a bar chart in the terminal."""

import sys
from collections.abc import Iterable
from fractions import Fraction

from crossways.dice.percent import percent

WIDTH = 40


def bars(rows: Iterable[tuple[str, Fraction]]) -> list[str]:
    """A line for each label and chance. The likeliest has the longest bar."""
    chances = list(rows)
    margin = max((len(label) for label, _ in chances), default=0)
    likeliest = max((chance for _, chance in chances), default=0) or 1
    block = "█" if "utf" in (sys.stdout.encoding or "").lower() else "#"
    lines = []
    for label, chance in chances:
        bar = block * round(WIDTH * chance / likeliest)
        lines.append(f"{label:>{margin}}  {percent(chance):>6}  {bar}".rstrip())
    return lines
