"""An open save file, and the transactions in which it is read and written."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from crossways.errors import Stale, StorageError
from crossways.store.connection import connect, explained, format_of
from crossways.store.history import History
from crossways.store.journal import Journal
from crossways.store.pictures import Pictures
from crossways.store.schema import APPLICATION_ID, CACHE_VERSION, CACHES, FORMAT, HISTORY
from crossways.store.things import Things


class Save:
    def __init__(self, path: Path) -> None:
        self.path = path
        with explained(path):
            self.db = connect(path)
        self.history, self.journal = History(self.db), Journal(self.db)
        self.things, self.pictures = Things(self.db), Pictures(self.db)
        self._identity = _identity(path)
        try:
            self.game = self._prepare()
        except BaseException:
            self.close()
            raise

    @staticmethod
    def lay_out(path: Path, game: str) -> None:
        """Make a save with no steps yet, at a path that nobody else knows of."""
        with explained(path), closing(sqlite3.connect(path, isolation_level=None)) as db:
            db.execute("BEGIN")
            db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            db.execute(f"PRAGMA user_version = {FORMAT}")
            for statement in HISTORY + CACHES:
                db.execute(statement)
            db.execute("INSERT INTO campaign VALUES (?, 0, 0, 0, ?)", (game, CACHE_VERSION))
            db.execute("COMMIT")

    def close(self) -> None:
        self.db.close()

    @property
    def revision(self) -> int:
        with self.reading():
            return int(self.db.execute("SELECT revision FROM campaign").fetchone()[0])

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Everything read inside comes from one moment."""
        with self._transaction("BEGIN"):
            yield

    @contextmanager
    def writing(self, revision: int | None = None) -> Iterator[None]:
        """All or nothing. With the `revision` that the writer saw, a stale write is refused."""
        with self._transaction("BEGIN IMMEDIATE"):
            if revision is not None and revision != self.revision:
                raise Stale("The story has moved on since this was shown, so nothing was done.")
            self.db.execute("UPDATE campaign SET revision = revision + 1")
            yield

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[None]:
        if self.db.in_transaction:
            yield
            return
        if _identity(self.path) != self._identity:
            raise StorageError(
                f"{self.path.name} was moved, removed or replaced while it was open. Open it again."
            )
        with explained(self.path):
            self.db.execute(begin)
            try:
                yield
                self.db.commit()
            finally:
                self.db.rollback()

    def _prepare(self) -> str:
        with self.reading():
            format_of(self.db, self.path)
            game, cached = self.db.execute("SELECT game, cache_version FROM campaign").fetchone()
        if cached != CACHE_VERSION:
            with self.writing():
                self.history.rebuild_caches()
        return str(game)


def _identity(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino
