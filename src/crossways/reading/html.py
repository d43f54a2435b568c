"""HTML into the text that a reader would see. Nothing is fetched or run."""

import re
from html import unescape

from crossways.reading.text import clean

# `html.parser` takes quadratic time on unclosed tags in the Pythons we support. Here a tag stops
# at the next `<`, and whatever is left open runs to the end, so nothing is scanned twice.
_MARKUP = re.compile(
    r"<!--.*?(?:-->|\Z)"
    r"|<(script|style|template|title)\b.*?(?:</\1\s*+>|\Z)"
    r"|<[!?][^<>]*+>"
    r"""|</?(?P<tag>[a-z][a-z0-9:-]*+)(?:=\s*+"[^"<]*+"|=\s*+'[^'<]*+'|[^<>])*+>""",
    re.DOTALL | re.IGNORECASE,
)
_BLOCK = re.compile(
    "article|aside|blockquote|br|caption|d[dlt]|div|h[1-6r]|li|[ou]l|p|pre|section|table|tr"
)
_ENDLESS_ENTITY = re.compile(r"&#[0-9]{10,};?")


def html_to_text(html: str) -> str:
    """One line for each paragraph, list item or table row."""
    text = unescape(_ENDLESS_ENTITY.sub("\ufffd", _MARKUP.sub(_space_for, html)))
    lines = (" ".join(line.split()) for line in clean(text).split("\n"))
    return "\n".join(line for line in lines if line)


def _space_for(markup: re.Match[str]) -> str:
    tag = (markup["tag"] or "").lower()
    if _BLOCK.fullmatch(tag):
        return "\n"
    return " " if tag in ("td", "th") else ""
