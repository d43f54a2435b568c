"""What templates can call. The player's text reaches a page only escaped or through `prose`."""

import re
from datetime import datetime
from functools import lru_cache
from typing import Any
from urllib.parse import urlencode

from flask import Flask, g, get_template_attribute, request, url_for
from markupsafe import Markup

from crossways.campaign import memory
from crossways.dice.percent import percent
from crossways.engine import Entry, Move, Picture
from crossways.export.prose import to_html, to_inline_html
from crossways.shelf.rules import find_rule
from crossways.store.records import Logged
from crossways.web.games import template_context

# Longer texts are rendered each time, so that the cache stays small.
_LONGEST_CACHED = 4_000
# Each costs a few lookups, so a text that is nothing but @ signs gets only so many links.
_MOST_MENTIONS = 200
_LONGEST_NAME_IN_WORDS = 8


def install(app: Flask) -> None:
    app.jinja_env.filters.update(
        prose=prose, drawn=drawn, inline=inline, percent=percent, when=when
    )
    app.jinja_env.globals.update(find_rule=find_rule, move_url=move_url, theme=theme)
    app.context_processor(template_context)


def prose(text: str) -> Markup:
    return Markup(to_html(text, _mention if "campaign" in g else None))


def drawn(logged: Logged) -> Markup:
    """An entry's HTML. Each move shows the same entries again, so most come from a cache."""
    text = logged.text
    if "@" in text or len(text) > _LONGEST_CACHED or isinstance(logged.entry, Picture):
        return _draw(logged.entry)
    return _draw_once(logged.entry)


def _draw(entry: Entry) -> Markup:
    return Markup(get_template_attribute("parts/entries.html", "entry")(entry))


_draw_once = lru_cache(maxsize=400)(_draw)


def inline(text: str) -> Markup:
    return Markup(to_inline_html(text, _mention if "campaign" in g else None))


def _mention(text: str) -> tuple[str, str] | None:
    g.mentions = g.get("mentions", 0) + 1
    if g.mentions > _MOST_MENTIONS:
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


def when(moment: datetime | str) -> str:
    moment = datetime.fromisoformat(moment) if isinstance(moment, str) else moment
    return f"{moment.day} {moment:%b %Y, %H:%M}"


def move_url(move: Move | str, /, **given: Any) -> str:
    """The play page with this move's form open, and these fields filled in."""
    name = move.name if isinstance(move, Move) else move
    if "play_url" not in g:
        g.play_url = url_for("play.page")
    fields = {field: value for field, value in given.items() if value is not None}
    return f"{g.play_url}?{urlencode({'_move': name, **fields}, doseq=True)}"


def theme() -> str:
    chosen = request.cookies.get("theme", "")
    return chosen if chosen in ("light", "dark") else ""
