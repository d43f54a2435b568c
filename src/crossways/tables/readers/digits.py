"""A d66 whose rows give the two dice apart: `1,1 Ash`, `1.1 Ash` or `1 1 Ash`."""

import re
from itertools import product

from crossways.tables.readers.draft import Line

_PAIR = re.compile(r"^([| ]*+)([1-6])(?:, ?|[./: ])([1-6])(?=[.:)]?[ \t|]|$)")
_IN_ORDER = " ".join(map("".join, product("123456", repeat=2)))


def with_digits_joined(lines: list[Line]) -> list[Line]:
    """Only all 36 pairs in order show that these are dice, and not a range or a quantity."""
    pairs = [(at, found) for at, line in enumerate(lines) if (found := _PAIR.match(line.text))]
    joined = lines.copy()
    for table in re.finditer(_IN_ORDER, " ".join(found[2] + found[3] for _, found in pairs)):
        first = table.start() // len("11 ")
        for at, _ in pairs[first : first + 36]:
            joined[at] = Line(lines[at].number, _PAIR.sub(r"\1\2\3", lines[at].text))
    return joined
