"""What may follow a reference: `dice: 2[[Fish]]|Age|lookup=2d6|unique`."""

import re
from typing import NamedTuple

from crossways.tables.table import Row, name_key

# Obsidian's own flags only change how a roll is shown.
_DISPLAY = re.compile(r"(?:no)?(?:form|render|dice|parens?)|avg|none|text\(.*\)|", re.IGNORECASE)
_HEADER = re.compile(r"(?:^|; )([^:;]{1,80}): ")


class Options(NamedTuple):
    column: str = ""
    dice: str = ""
    """Rolled in place of the table's own."""
    unique: bool = False
    """A row that has already come up is rolled again."""
    worse: bool = False
    """A row that comes up again is made worse, as in Ironsworn."""


def read_options(text: str) -> Options:
    options = Options()
    for word in map(str.strip, text.split("|")):
        if word.lower().startswith("lookup="):
            options = options._replace(dice=word.partition("=")[2].strip())
        elif word == "unique":
            options = options._replace(unique=True)
        elif word == "worse":
            options = options._replace(worse=True)
        elif not _DISPLAY.fullmatch(word):
            options = options._replace(column=word)
    return options


def under_header(rows: tuple[Row, ...], header: str) -> tuple[Row, ...]:
    """The rows that have a cell under this header, cut down to it: `old` in `Ash; Age: old`."""
    wanted, picked = name_key(header), []
    for row in rows:
        _, *parts = _HEADER.split(row.text)
        cells = dict(zip(map(name_key, parts[::2]), parts[1::2], strict=True))
        if cells.get(wanted):
            picked.append(Row(row.min, row.max, cells[wanted]))
    return tuple(picked)


def first_column(rows: tuple[Row, ...]) -> tuple[Row, ...]:
    """A row keeps no header for its first cell, which ends where the next header begins."""
    ends = ((row, _HEADER.search(row.text, 1)) for row in rows)
    return tuple(Row(row.min, row.max, row.text[: end and end.start()]) for row, end in ends)
