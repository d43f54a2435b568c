"""What templates can call. The player's text reaches a page only escaped or through `prose`."""

import re
from datetime import datetime
from functools import lru_cache
from typing import Any
from urllib.parse import urlencode

from flask import Flask, g, get_template_attribute, request, url_for
from markupsafe import Markup

from crossways.dice.percent import percent
from crossways.engine import Entry, Move
from crossways.export.prose import to_html, to_inline_html
from crossways.shelf.rules import find_rule
from crossways.store.records import Logged
from crossways.web.games import template_context
from crossways.web.mentions import mention

# Longer texts are rendered each time, so that the cache stays small.
_LONGEST_CACHED = 4_000


def install(app: Flask) -> None:
    app.jinja_env.filters.update(
        prose=prose, drawn=drawn, inline=inline, percent=percent, when=when
    )
    app.jinja_env.globals.update(
        find_rule=find_rule, url_for=address, move_url=move_url, theme=theme
    )
    app.context_processor(template_context)


def prose(text: str) -> Markup:
    return Markup(to_html(text, mention))


def drawn(logged: Logged) -> Markup:
    """An entry's HTML. Each move shows the same entries again, so most come from a cache."""
    text = logged.text
    if len(text) > _LONGEST_CACHED:
        return _draw.__wrapped__(logged.entry)
    links = tuple(mention(text[at.end() :]) for at in re.finditer("@", text))
    return _draw(logged.entry, g.name, links)


@lru_cache(maxsize=400)
def _draw(entry: Entry, *also_depends_on: object) -> Markup:
    return Markup(get_template_attribute("parts/entries.html", "entry")(entry))


def address(endpoint: str, **values: Any) -> str:
    """`url_for`, remembered: a page has some ninety links, and most are the same each time."""
    if len(values) > 2 or not all(isinstance(each, int | str) for each in values.values()):
        return url_for(endpoint, **values)
    return _address(endpoint, tuple(values.items()), g.get("name"), "campaign" in g)


@lru_cache(maxsize=1000)
def _address(endpoint: str, values: tuple[tuple[str, Any], ...], *also_depends_on: object) -> str:
    return url_for(endpoint, **dict(values))


def inline(text: str) -> Markup:
    return Markup(to_inline_html(text, mention))


def when(moment: datetime | str) -> str:
    moment = datetime.fromisoformat(moment) if isinstance(moment, str) else moment
    return f"{moment.day} {moment:%b %Y, %H:%M}"


def move_url(move: Move | str, /, **given: Any) -> str:
    """The play page with this move's form open, and these fields filled in."""
    name = move.name if isinstance(move, Move) else move
    fields = {field: value for field, value in given.items() if value is not None}
    return f"{address('play.page')}?{urlencode({'_move': name, **fields}, doseq=True)}"


def theme() -> str:
    chosen = request.cookies.get("theme", "")
    return chosen if chosen in ("light", "dark") else ""
