"""Where an `@Name` in the open campaign leads: a page of the notebook, or a sheet."""

import re

from flask import g, url_for

from crossways.campaign import memory

# Each costs a few lookups, so a text that is nothing but @ signs gets only so many links.
_MOST_MENTIONS = 400
_LONGEST_NAME_IN_WORDS = 8


def mention(text: str) -> tuple[str, str] | None:
    """Given what follows an `@`, the name that it starts with and its address."""
    g.mentions = g.get("mentions", 0) + 1
    if "campaign" not in g or g.mentions > _MOST_MENTIONS:
        return None
    if "cast" not in g:
        g.cast = {sheet.name.casefold(): sheet for sheet in g.campaign.position().sheets}
    for name in _names_opening(text):
        if page := memory.page_named(g.campaign, name):
            return name, url_for("notebook.page", id=page.id)
        if sheet := g.cast.get(name.casefold()):
            return name, url_for("notebook.sheet", id=sheet.id)
    return None


def _names_opening(text: str) -> list[str]:
    """Each way that the text after an `@` might start with a name, longest first."""
    line = text[:120].partition("\n")[0]
    ends = [word.end() for word in re.finditer(r"[^\x00-\u2e7f]|\w+|[?!.)]", line)]
    return [line[:end] for end in reversed(ends[: 2 * _LONGEST_NAME_IN_WORDS])]
