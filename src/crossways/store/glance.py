"""A look at a save that changes nothing in it, not even to bring it up to date."""

from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from crossways.store.connection import Damage, connect, explained, format_of


class Glance(NamedTuple):
    game: str
    latest: str


def glance(path: Path) -> Glance:
    with explained(path), closing(connect(path)) as db:
        db.execute("BEGIN")
        format_of(db, path)
        row = db.execute(
            "SELECT game, json_extract(body, '$.label') FROM campaign JOIN steps ON id = head"
        ).fetchone()
        if row is None:
            raise Damage
    return Glance(*map(str, row))
