"""A Markdown cell as plain text, and back again.

A full Markdown parser would read `2d6*10 gp and 1d4*5 sp` as emphasis, so this takes off only
the marks that cannot be anything else.
"""

import re
from html import unescape

from crossways.reading import html_to_text
from crossways.reading.text import clean

_SPECIAL = re.compile(r"[\\|<&*_(]")
_TAGS = "a|b|br|code|div|em|font|i|img|li|mark|ol|p|s|small|span|strong|sub|sup|u|ul"
_MARKUP = re.compile(
    r"\\(?P<escaped>[!-/:-@\[-`{-~])"
    r"|!?\[(?P<label>[^\[\]]*+)\]\((?:[^()\s]|\([^()\s]*+\))*+\)"
    r"|(?<![\w*])(?P<mark>\*{1,3}+|_{1,3}+)(?! )(?P<strong>[^*_]++)(?<![ \\])(?P=mark)(?![\w*])"
    r"|(?P<entity>&#?[a-z0-9]{1,8};)"
    r"|(?P<html><!--.*?(?:-->|$)|<(?P<code>script|style)\b.*?(?:</(?P=code)>|$)"
    rf"|</?(?:{_TAGS})(?: [^<>=]*+=[^<>]*+| ?/?)>)",
    re.IGNORECASE,
)


def plain_text(cell: str) -> str:
    return " ".join(_MARKUP.sub(_unmarked, cell).split())


def as_cell(text: str) -> str:
    """Text that `plain_text` gives back unchanged, with backslashes only where they are needed."""
    text = " ".join(text.split())
    if "|" not in text and plain_text(text) == text:
        return text
    return _SPECIAL.sub(r"\\\g<0>", text)


def _unmarked(found: re.Match[str]) -> str:
    if found["escaped"]:
        return found["escaped"]
    if found["entity"]:
        return clean(unescape(found["entity"]))
    if found["html"]:
        return html_to_text(f"a{found['html']}a")[1:-1]  # A space where the tag breaks a line.
    return _MARKUP.sub(_unmarked, found["label"] or found["strong"] or "")
