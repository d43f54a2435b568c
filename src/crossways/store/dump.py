"""The JSON export that loses nothing. docs/json-format.md describes it."""

from collections.abc import Sequence

from msgspec.json import encode

from crossways.store import folder, schema
from crossways.store.contents import contents_of
from crossways.store.save import Save

FORMAT_NAME = "crossways"


def dump(save: Save) -> bytes:
    """UTF-8, a record to a line, so that two exports can be compared line by line."""
    with save.reading():
        contents = contents_of(save.db)
    members = {
        "format": encode(FORMAT_NAME),
        "version": encode(schema.FORMAT),
        "name": encode(folder.name_of(save.path)),
        "game": encode(contents.game),
        "head": encode(contents.head),
        "tip": encode(contents.tip),
        "steps": _listed(contents.steps),
        "amendments": _listed(contents.amendments),
        "pictures": _listed(contents.pictures),
    }
    lines = (b"%s: %s" % (encode(key), value) for key, value in members.items())
    return b"{\n%s\n}\n" % b",\n".join(lines)


def _listed(records: Sequence[object]) -> bytes:
    return b"[\n%s\n]" % b",\n".join(map(encode, records)) if records else b"[]"
