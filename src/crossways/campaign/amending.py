"""Edits, hidden entries and inserted notes. Each function runs inside a write."""

from crossways.engine.fields import quoted, tidy
from crossways.errors import BadInput
from crossways.store.journal import Journal
from crossways.store.records import ROOT, Amendment, Logged, now

_BEGINNING = f"{ROOT}.0"
_ONE_LINE = ("title", "question", "caption")


def edit(journal: Journal, id: str, text: str, field: str | None) -> Logged:
    entry = _logged(journal, id).entry
    if not entry.prose:
        raise BadInput(f"Entry {id} holds no prose. Hide it, or insert a note after it.")
    if (field := field or entry.prose[0]) not in entry.prose:
        raise BadInput(f"Entry {id} has no {quoted(field)}; it has {', '.join(entry.prose)}.")
    text = tidy(text, "The text", long=field not in _ONE_LINE)
    if not text and entry.shape in ("prose", "question"):
        raise BadInput("The text cannot be empty. Hide the entry instead.", field)
    return journal.amend(Amendment(now(), id, "edit", field, text))


def hide(journal: Journal, id: str, hidden: bool) -> Logged:
    return journal.amend(Amendment(now(), _logged(journal, id).id, "hide" if hidden else "show"))


def insert(journal: Journal, after: str | None, text: str) -> Logged:
    if not (text := tidy(text, "The note", long=True)):
        raise BadInput("The note is empty.", "text")
    id = journal.room_after(_logged(journal, after).id if after else _BEGINNING)
    return journal.amend(Amendment(now(), id, "insert", text=text))


def _logged(journal: Journal, id: str) -> Logged:
    logged = journal.get(id)
    if logged is None or logged.id != id:
        raise BadInput(f"The journal has no entry {quoted(id)}. `crossways log --ids` lists them.")
    return logged
