"""Dice notation as a row of tokens, each of which knows its place in what was typed."""

import re

from crossways.dice.die import MINUS_SIGNS
from crossways.dice.limits import LARGEST_NUMBER
from crossways.errors import BadInput

_TOKEN = re.compile(r"\d+|\S")
_SPELLINGS = {
    **dict.fromkeys(MINUS_SIGNS, "-"),
    **dict.fromkeys("x×✕⋅·", "*"),
    "÷": "/",
    "≥": ">=",
    "≤": "<=",
}
_FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~"))}


class Scanner:
    """A token is a run of digits or any one other character, so spacing never matters."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._tokens = [
            (_SPELLINGS.get(found[0].lower(), found[0].lower()), found.start())
            for found in _TOKEN.finditer(text.translate(_FULL_WIDTH))
        ]
        self._tokens.append(("", len(text)))
        self.at = 0

    @property
    def next(self) -> str:
        """The token about to be read, or "" at the end."""
        return self._tokens[self.at][0]

    def take(self, *wanted: str) -> str:
        """Read the next token if it is one of those wanted, or else return ""."""
        token = self.next
        if token not in wanted:
            return ""
        self.at += 1
        return token

    def number(self) -> int | None:
        """Read the next token if it is a number."""
        if not self.next.isdecimal():
            return None
        digits = self.next.lstrip("0") or "0"
        if len(digits) > len(str(LARGEST_NUMBER)) or int(digits) > LARGEST_NUMBER:
            raise self.fault(f"that number is too large. The most is {LARGEST_NUMBER:,}.")
        self.at += 1
        return int(digits)

    def since(self, start: int) -> str:
        """The tokens read from `start` on, in their plain spelling."""
        return "".join(token for token, _ in self._tokens[start : self.at])

    def fault(self, problem: str, at: int | None = None) -> BadInput:
        """An error that points at a token, by default the next."""
        place = self._tokens[self.at if at is None else at][1]
        before, rest = self._text[:place], self._text[place:]
        before = before if len(before) <= 30 else f"...{before[-30:]}"
        rest = rest if len(rest) <= 20 else f"{rest[:20]}..."
        return BadInput(f'At character {place + 1} of "{before}[here]{rest}": {problem}')

    def expected(self, what: str) -> BadInput:
        return self.fault(f"expected {what}.")
