"""Noticing that an open save is no longer the one that was opened."""

import sqlite3
from pathlib import Path

from crossways.store.connection import Damage, replaced

_NEWEST = "SELECT id, body FROM {} WHERE id <= ? ORDER BY id DESC LIMIT 1"
_ANY = 2**63 - 1


class Witness:
    """History only grows, so a file that has lost what was last seen in it is another file."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._identity = _identity(path)
        self._revision = 0
        self._newest: dict[str, tuple[int, str]] = {}

    def check_file(self) -> None:
        if _identity(self.path) != self._identity:
            raise replaced(self.path)

    def check_history(self, db: sqlite3.Connection) -> None:
        """Catches a copy written over the save, which leaves the file's identity as it was."""
        if revision_of(db) < self._revision:
            raise replaced(self.path)
        for table, row in self._newest.items():
            if db.execute(_NEWEST.format(table), row[:1]).fetchone() != row:
                raise replaced(self.path)

    def commit(self, db: sqlite3.Connection) -> None:
        """End the transaction, and remember how it left the history."""
        revision = revision_of(db)
        newest = {
            table: row
            for table in ("steps", "amendments")
            if (row := db.execute(_NEWEST.format(table), (_ANY,)).fetchone())
        }
        db.commit()
        self._revision, self._newest = revision, newest


def revision_of(db: sqlite3.Connection) -> int:
    row = db.execute("SELECT revision FROM campaign").fetchone()
    if row is None or not isinstance(row[0], int):
        raise Damage
    return row[0]


def _identity(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino
