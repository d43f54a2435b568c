"""Where the player's files live, and how one is written whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from crossways.errors import StorageError


def data_folder() -> Path:
    """`CROSSWAYS_HOME`, or the platform's folder for user data. It may not exist yet."""
    if chosen := os.environ.get("CROSSWAYS_HOME"):
        return Path(chosen).expanduser().absolute()
    from platformdirs import user_data_path

    return user_data_path("crossways", appauthor=False)


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turn the system's refusal to write at `path` into a message."""
    try:
        yield
    except OSError as error:
        why = error.strerror or str(error)
        with suppress(OSError):
            for file in filter(Path.is_file, path.parents):
                why = f"{file} is a file, not a folder"
        raise StorageError(f"Could not write {path}: {why}.") from error


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a scratch path that takes the place of `path` only if the block ends well."""
    scratch = path.with_name(f".{os.urandom(6).hex()}.part")
    try:
        with writing(path):
            yield scratch
            with scratch.open("rb+") as written:
                os.fsync(written.fileno())
            scratch.replace(path)
    finally:
        with suppress(OSError):
            scratch.unlink()


def write_whole(path: Path, content: bytes) -> None:
    with replacing(path) as scratch:
        scratch.write_bytes(content)
