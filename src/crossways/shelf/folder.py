"""A folder on the shelf: one JSON file for each named thing."""

import hashlib
import re
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from crossways.errors import StorageError
from crossways.files import data_folder, write_whole, writing
from crossways.tables import name_key

T = TypeVar("T")

_LOCK_SECONDS = 30


class Folder(Generic[T]):
    """Names ignore letter case. Make every change inside `with folder.locked():`."""

    def __init__(self, name: str, kind: type[T]) -> None:
        self.name = name
        self.kind = kind

    @property
    def path(self) -> Path:
        return data_folder() / "shelf" / self.name

    def file_for(self, name: str) -> Path:
        """Readable where it can be, but it is the hash that tells two names apart."""
        key = name_key(name)
        slug = "-".join(re.findall("[a-z0-9]+", key))[:40]
        digest = hashlib.sha256(key.encode("utf-8", "replace")).hexdigest()[:16]
        return self.path / f"{slug or 'named'}-{digest}.json"

    def get(self, name: str) -> T | None:
        """A damaged file is a `StorageError`."""
        return self._load(self.file_for(name))

    def everything(self) -> tuple[list[T], list[str]]:
        """All that can be read, and a message for each file that cannot."""
        things, damaged = [], []
        for file in sorted(self.path.glob("[!.]*.json")):
            try:
                if (thing := self._load(file)) is not None:
                    things.append(thing)
            except StorageError as error:
                damaged.append(str(error))
        return things, damaged

    @contextmanager
    def locked(self) -> Iterator[None]:
        """One writer at a time. SQLite's lock works on every system and dies with its process."""
        with writing(self.path):
            self.path.mkdir(parents=True, exist_ok=True)
        file = self.path / ".lock"
        try:
            with closing(sqlite3.connect(file, timeout=_LOCK_SECONDS)) as lock:
                lock.execute("BEGIN IMMEDIATE")
                yield
        except sqlite3.Error as error:
            raise StorageError(f"Could not lock {file}: {error}. Try again.") from error

    def put(self, things: Mapping[str, T]) -> None:
        """Write them all or, if one write fails, put back what was there."""
        before: dict[Path, bytes | None] = {}
        try:
            for name, thing in things.items():
                file = self.file_for(name)
                with writing(file):
                    before.setdefault(file, file.read_bytes() if file.exists() else None)
                write_whole(file, msgspec.json.encode(thing))
        except BaseException:
            for file, content in before.items():
                with suppress(OSError, StorageError):
                    if content is None:
                        file.unlink()
                    else:
                        write_whole(file, content)
            raise

    def remove(self, name: str) -> None:
        with writing(file := self.file_for(name)):
            file.unlink(missing_ok=True)

    def _load(self, file: Path) -> T | None:
        try:
            return msgspec.json.decode(file.read_bytes(), type=self.kind)
        except (FileNotFoundError, NotADirectoryError):
            return None
        except (OSError, ValueError, RecursionError, msgspec.DecodeError) as error:
            raise StorageError(
                f"{file} is damaged ({error}). Add it again, or delete it."
            ) from error
