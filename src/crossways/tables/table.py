"""The one shape that every format of random table is read into."""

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


def name_key(name: str) -> str:
    """Names that differ only in letter case, spacing or the kind of apostrophe are one name."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().replace("’", "'").split())
