"""Tables and lists in a saved web page, or in HTML pasted from one."""

import re

from crossways.reading import html_to_text
from crossways.tables.markup import as_cell
from crossways.tables.readers.document import read_document
from crossways.tables.readers.draft import Draft, carried_on

_PAGE = re.compile(r"\s*+(?:<\?xml|<!doctype html|<(?:html|body|table|div|[ou]l|h[1-6])\b)", re.I)
_LAYOUT = re.compile(r"<(/?)(table|caption|tr|t[dh]|li|h[1-6])\b[^<>]*+>", re.IGNORECASE)
_UNSEEN = re.compile(r"<!--.*?(?:-->|\Z)|<(script|style|nav)\b.*?(?:</\1>|\Z)", re.I | re.DOTALL)


def is_webpage(text: str) -> bool:
    return bool(_PAGE.match(text))


def read_webpage(html: str, warnings: list[str]) -> list[Draft]:
    """Rewrite it as Markdown. Lines in warnings are then those of the text, not of the HTML."""
    parts = _LAYOUT.split(_UNSEEN.sub("", html))
    lines: list[str] = []
    cells: list[str] = []
    ruled = False
    for closing, tag, content in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
        tag, text = tag.lower(), as_cell(html_to_text(content))
        if tag in ("tr", "table") and cells:
            lines += [f"| {' | '.join(cells)} |", *([] if ruled else ["|---|"])]
            cells, ruled = [], True
        if tag == "table":
            ruled = False
        elif closing or tag == "tr":
            continue
        elif tag in ("td", "th"):
            cells.append(text)
        elif cells:
            cells[-1] = carried_on(cells[-1], text)
        else:
            lines.append(f"- {text}" if tag == "li" else f"## {text}")
    if cells:
        lines.append(f"| {' | '.join(cells)} |")
    return read_document("\n".join(lines), warnings)
