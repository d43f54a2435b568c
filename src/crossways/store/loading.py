"""Reading a campaign that a player brings: a JSON export or a save file, told by its content."""

import json
from contextlib import closing
from typing import Any

import msgspec
from msgspec import Struct

from crossways.engine.fields import quoted
from crossways.errors import BadInput
from crossways.store import copies, schema
from crossways.store.connection import Damage, Unreadable, connect, explained, format_of
from crossways.store.contents import Contents, contents_of
from crossways.store.dump import FORMAT_NAME
from crossways.store.migrations import migrate_export, migrate_save

LARGEST_IMPORT = 2**30
_SQLITE = b"SQLite format 3\0"
_NEITHER = (
    "This is not a Crossways campaign. Bring a .crossways save, "
    "or a file made by `crossways export --format json`."
)


def check_size(size: int) -> None:
    if size > LARGEST_IMPORT:
        raise BadInput(
            f"An import may be up to {LARGEST_IMPORT >> 30} GB. "
            "Copy the save file into the data folder instead."
        )


def load(content: bytes) -> tuple[Contents, str]:
    """The contents, of the right types but not yet known to make sense, and any name they bear."""
    check_size(len(content))
    if content.startswith(_SQLITE):
        return _from_save(content), ""
    try:
        return _from_export(_document(content))
    except RecursionError:
        raise BadInput(_NEITHER) from None


def _from_save(content: bytes) -> Contents:
    """Only rows are taken from the file: no trigger or view of its own runs or comes along."""
    with copies.temporary("This file") as path:
        path.write_bytes(content)
        try:
            with explained(path), closing(connect(path)) as db:
                db.execute("BEGIN")
                version = format_of(db, path)
                extras = "SELECT type, name FROM sqlite_master WHERE type IN ('trigger', 'view')"
                for sort, name in db.execute(extras).fetchall():
                    db.execute(f"""DROP {sort} IF EXISTS "{name.replace('"', '""')}" """)
                if copies.integrity_faults(db):
                    raise Damage
                migrate_save(db, version)
                return contents_of(db)
        except Unreadable as error:
            raise BadInput(str(error)) from error


def _document(content: bytes) -> dict[str, Any]:
    """Not through `reading`, which makes spaces and dashes plainer: every letter here must stay."""
    encoding = json.detect_encoding(content)
    ours = f'"{FORMAT_NAME}"' in content[:400].decode(encoding, "replace")
    try:
        document = json.loads(content.decode(encoding).rstrip("\0\x1a\r\n"))
    except UnicodeDecodeError as error:
        line = content[: error.start].decode(encoding, "replace").count("\n") + 1
        fault = f"Line {line} of this export is not UTF-8. Save it as UTF-8, or export it again."
        raise BadInput(fault if ours else _NEITHER) from error
    except ValueError as error:
        fault = f"This export is broken or cut short ({error}). Export it again."
        raise BadInput(fault if ours else _NEITHER) from error
    if not isinstance(document, dict) or document.get("format") != FORMAT_NAME:
        raise BadInput(_NEITHER)
    return document


def _from_export(document: dict[str, Any]) -> tuple[Contents, str]:
    version = document.get("version")
    if type(version) is not int or version < 1:
        raise faulty("its `version` is not a format's number")
    if version > schema.FORMAT:
        raise BadInput(f"A newer Crossways made this (format {version}). Upgrade to import it.")
    migrate_export(document)
    del document["format"], document["version"]
    try:
        name = msgspec.convert(document.pop("name", ""), str)
        contents = msgspec.convert(document, Contents)
        msgspec.json.encode(contents.steps + contents.amendments)
    except msgspec.ValidationError as error:
        raise faulty(str(error)[:300]) from error
    except UnicodeError as error:
        raise faulty("it holds half of a character") from error
    _refuse_strangers(document, contents)
    return contents, name


def _refuse_strangers(given: Any, understood: object) -> None:
    """A misspelt key would otherwise be dropped in silence, and the text under it too."""
    if isinstance(understood, Struct) and isinstance(given, dict):
        for key, value in given.items():
            if key in understood.__struct_fields__:
                if isinstance(value, dict | list):
                    _refuse_strangers(value, getattr(understood, key))
            elif key != understood.__struct_config__.tag_field:
                raise faulty(f"the format has no key {quoted(key)} there")
    elif isinstance(understood, list | tuple):
        for pair in zip(given, understood, strict=True):
            _refuse_strangers(*pair)


def faulty(fault: str) -> BadInput:
    return BadInput(f"This campaign cannot be imported: {fault}. Export it again.")
