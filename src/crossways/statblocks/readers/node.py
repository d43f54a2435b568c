"""A view of parsed JSON or YAML in which any value may be missing or of the wrong type."""

import re
import unicodedata
from collections.abc import Callable
from functools import cached_property, lru_cache

Warn = Callable[[str], None]


@lru_cache(maxsize=4096)
def folded(key: str) -> str:
    """The same for `Hit Points`, `hit_points` and `hitPoints`."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", key)).casefold()


class Node:
    """What is missing reads as empty. So does what has the wrong type, with a warning."""

    def __init__(self, value: object, warn: Warn, path: str = "") -> None:
        self.value = value
        self.warn = warn
        self.path = path

    def __bool__(self) -> bool:
        return self.value is not None and self.value != ""

    def __getitem__(self, key: str) -> "Node":
        return Node(self._fields.get(folded(key)), self.warn, f"{self.path}.{key}".lstrip("."))

    @cached_property
    def _fields(self) -> dict[str, object]:
        if isinstance(self.value, dict):
            return {folded(str(key)): value for key, value in self.value.items()}
        self._unless_empty("a set of fields")
        return {}

    @property
    def has_fields(self) -> bool:
        return isinstance(self.value, dict)

    @property
    def is_list(self) -> bool:
        return isinstance(self.value, list)

    def has(self, *keys: str) -> bool:
        """Whether any of these fields is there, even empty. Never warns."""
        return self.has_fields and any(folded(key) in self._fields for key in keys)

    def first(self, *keys: str) -> "Node":
        """The first of these fields that holds anything."""
        for key in keys:
            if self._fields.get(folded(key)) not in (None, ""):
                return self[key]
        return self[keys[0]]

    def inner(self, *keys: str) -> "Node":
        """For a value that some files give bare and others wrap: `7` or `{"max": 7}`."""
        return self.first(*keys) if self.has_fields else self

    def pairs(self) -> list[tuple[str, "Node"]]:
        if isinstance(self.value, dict):
            return [(str(key), self[str(key)]) for key in self.value]
        self._unless_empty("a set of fields")
        return []

    def each(self) -> list["Node"]:
        """The members of a list. A lone set of fields is a list of one."""
        if isinstance(self.value, list):
            return [Node(item, self.warn, f"{self.path}[{n}]") for n, item in enumerate(self.value)]
        if self.has_fields and self.value:
            return [self]
        self._unless_empty("a list")
        return []

    def text(self) -> str:
        if isinstance(self.value, str):
            return self.value.strip()
        if isinstance(self.value, int | float) and not isinstance(self.value, bool):
            return str(self.value).removesuffix(".0") if abs(self.value) < 1e15 else "too large"
        self._unless_empty("text or a number")
        return ""

    def word(self) -> str:
        """One of a format's own terms, such as `strength-score`, folded for comparing."""
        return folded(self.text()[:100])

    def number(self) -> int | None:
        text = self.text()
        if re.fullmatch(r"[+-]?[0-9]{1,9}", text):
            return int(text)
        if text:
            self._unless_empty("a whole number")
        return None

    def flag(self, default: bool = False) -> bool:
        if isinstance(self.value, bool):
            return self.value
        known = {"true": True, "1": True, "false": False, "0": False}
        if (text := self.text().casefold()) and text not in known:
            self._unless_empty("true or false")
        return known.get(text, default)

    def _unless_empty(self, wanted: str) -> None:
        if self.value not in (None, "", [], {}):
            self.warn(f"{self.path[:80]} should be {wanted}, and was ignored")
