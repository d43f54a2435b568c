"""Opening a save file safely, and saying in plain words why SQLite refused."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from crossways.errors import StorageError
from crossways.store.schema import APPLICATION_ID, FORMAT

# How long a writer waits its turn behind another.
PATIENCE_SECONDS = 15

_DAMAGED = "is damaged or cut short. It was left untouched; restore it from a backup"
_CAUSES = {
    sqlite3.SQLITE_FULL: "could not be saved: the disk is full. Free some space and try again",
    sqlite3.SQLITE_READONLY: "could not be saved, because it or its folder is read-only",
    sqlite3.SQLITE_CANTOPEN: "could not be opened. Check that it exists in a writable folder",
    sqlite3.SQLITE_BUSY: "is being kept busy by another program. Try again in a moment",
    sqlite3.SQLITE_IOERR: "could not be read or written. Check that the disk is there and not full",
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: "is not a Crossways save. It was left untouched",
}


def damaged(path: Path) -> StorageError:
    return StorageError(f"{path.name} {_DAMAGED}.")


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        code = (getattr(error, "sqlite_errorcode", None) or 0) & 0xFF
        raise StorageError(f"{path.name} {_CAUSES.get(code, f'failed: {error}')}.") from error
    except msgspec.DecodeError as error:
        raise StorageError(f"{path.name} {_DAMAGED}.") from error


def connect(path: Path) -> sqlite3.Connection:
    """Never creates the file, so a save that has gone missing is not replaced by an empty one."""
    db = sqlite3.connect(
        f"{path.absolute().as_uri()}?mode=rw",
        uri=True,
        timeout=PATIENCE_SECONDS,
        isolation_level=None,
    )
    try:
        # The rollback journal, not WAL: a plain copy of an idle save must hold everything.
        db.execute("PRAGMA synchronous = EXTRA")
    except sqlite3.Error:
        db.close()
        raise
    return db


def format_of(db: sqlite3.Connection, path: Path) -> int:
    """The file's format version, once it is known to be a save that this release can read."""
    if not db.execute("PRAGMA page_count").fetchone()[0]:
        raise StorageError(f"{path.name} is empty. It was left untouched; restore a backup.")
    if db.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
        raise StorageError(f"{path.name} {_CAUSES[sqlite3.SQLITE_NOTADB]}.")
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if version > FORMAT:
        raise StorageError(
            f"{path.name} was saved by a newer Crossways (format {version}). "
            "It was left untouched; upgrade to open it."
        )
    return version
