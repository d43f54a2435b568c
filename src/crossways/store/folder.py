"""Campaigns in the data folder. A file bears its campaign's name, escaped for any system."""

import os
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import unquote

from crossways.engine.fields import quoted
from crossways.errors import BadInput
from crossways.files import data_folder, writing

SUFFIX = ".crossways"
LONGEST_NAME = 80
# Leaves room for a backup's date and SQLite's journal within the 255 bytes that systems allow.
_LONGEST_STEM = 200
# What Windows forbids, or would take for a device; and a leading dot, which hides a file.
_UNSAFE = re.compile(
    r'[<>:"/\\|?*%]|^\.|\.$'
    r"|^(?=(?:con|conin\$|conout\$|prn|aux|nul|com[0-9¹²³]|lpt[0-9¹²³]) *(?:\.|$)).",
    re.IGNORECASE,
)


def file_name(name: str) -> str:
    name = _tidy(name)
    if not name:
        raise BadInput("A campaign needs a name.", "name")
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in name):
        raise BadInput("A campaign's name cannot hold control characters.", "name")
    stem = _UNSAFE.sub(lambda unsafe: f"%{ord(unsafe[0]):02X}", name)
    if len(name) > LONGEST_NAME or len(stem.encode()) > _LONGEST_STEM:
        raise BadInput(f"That name is too long: keep it within {LONGEST_NAME} letters.", "name")
    try:
        os.fsencode(stem)
    except UnicodeEncodeError:
        stem = "".join(chr(byte) if byte < 128 else f"%{byte:02X}" for byte in stem.encode())
    return stem + SUFFIX


def name_of(path: Path) -> str:
    stem = path.name[: -len(SUFFIX)].encode(errors="surrogateescape").decode(errors="replace")
    return unicodedata.normalize("NFC", unquote(stem))


def save_files() -> list[Path]:
    try:
        paths = sorted(data_folder().iterdir())
    except OSError:
        return []
    return [path for path in paths if path.suffix.lower() == SUFFIX and path.is_file()]


def find(name: str) -> Path:
    """The save of this name: as typed if there is one, or else in any letter case."""
    found = _namesakes(name)
    if not found:
        known = ", ".join(name_of(path) for path in save_files()[:10])
        advice = f"There are: {known}." if known else "Start one with `crossways new`."
        raise BadInput(f"There is no campaign called {quoted(name)}. {advice}")
    return next((path for path in found if name_of(path) == name), found[0])


def vacant(name: str, but: Path | None = None) -> Path:
    """The path for a new save. Names that differ only in case would be one file on a Mac."""
    path = data_folder() / file_name(name)
    for other in _namesakes(name):
        if other != but:
            raise _taken(other)
    return path


@contextmanager
def creating(name: str) -> Iterator[Path]:
    """Yield a scratch path to build a save at. It appears whole, and never over another."""
    path = vacant(name)
    scratch = path.with_name(f".{os.urandom(6).hex()}.part")
    with writing(path):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            yield scratch
            move_without_replacing(scratch, path)
        finally:
            scratch.unlink(missing_ok=True)


def move_without_replacing(source: Path, target: Path) -> None:
    try:
        # Unlike a rename, a link fails if the target has appeared meanwhile.
        os.link(source, target)
    except OSError:
        if target.exists():
            raise _taken(target) from None
        source.rename(target)
    else:
        source.unlink()


def last_used() -> Path:
    with suppress(OSError, ValueError, BadInput):
        return find((data_folder() / "last-used").read_text("utf-8"))
    if saves := save_files():
        return max(saves, key=lambda path: path.stat().st_mtime)
    raise BadInput("There are no campaigns yet. Start one with `crossways new NAME --game GAME`.")


def mark_used(path: Path) -> None:
    """Only a convenience, so a folder that cannot be written is no error here."""
    marker, name = data_folder() / "last-used", name_of(path).encode()
    with suppress(OSError):
        if not marker.exists() or marker.read_bytes() != name:
            marker.write_bytes(name)


def _tidy(name: str) -> str:
    return unicodedata.normalize("NFC", " ".join(name.split()))


def _namesakes(name: str) -> list[Path]:
    wanted = _tidy(name).casefold()
    return [path for path in save_files() if _tidy(name_of(path)).casefold() == wanted]


def _taken(path: Path) -> BadInput:
    return BadInput(
        f"There is already a campaign called {name_of(path)}. Pick another name.", "name"
    )
