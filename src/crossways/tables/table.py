"""The one shape that every format of random table is read into."""

import re
import unicodedata

from msgspec import Struct


class Row(Struct, frozen=True):
    min: int
    max: int
    text: str

    @property
    def span(self) -> str:
        """The range as a player writes it: `3`, `1-4` or `-2 to 0`."""
        if self.min == self.max:
            return str(self.min)
        return f"{self.min} to {self.max}" if self.min < 0 else f"{self.min}-{self.max}"


class Table(Struct, frozen=True, omit_defaults=True):
    name: str
    dice: str
    rows: tuple[Row, ...]
    anchor: str = ""
    """What other Obsidian notes call it, such as `Wilds#^weather`."""

    def rows_holding(self, words: str) -> tuple[Row, ...]:
        """Those whose text holds every word; a number also finds the row that it rolls."""
        wanted = name_key(words).split()
        roll = int(words) if re.fullmatch(r" *-?[0-9]{1,9} *", words) else None
        return tuple(
            row
            for row in self.rows
            if (roll is not None and row.min <= roll <= row.max)
            or all(word in name_key(row.text) for word in wanted)
        )


def name_key(name: str) -> str:
    """Names that differ only in letter case, spacing or the kind of apostrophe are one name."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().replace("’", "'").split())
