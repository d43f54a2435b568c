"""Pictures, kept inside the save file under the digest of their content."""

import sqlite3
from hashlib import sha256
from typing import NamedTuple

from crossways.errors import BadInput

LARGEST_PICTURE = 8 * 2**20


class Stored(NamedTuple):
    media_type: str
    content: bytes


def media_type(content: bytes) -> str:
    """Judged by content, never by name: an SVG or a web page could carry a script."""
    if len(content) > LARGEST_PICTURE:
        raise BadInput(f"A picture may be up to {LARGEST_PICTURE >> 20} MB. Scale this one down.")
    if content.startswith(b"\x89PNG\r\n\x1a\n") and content[12:16] == b"IHDR":
        kind, whole = "png", b"IEND" in content
    elif content.startswith(b"\xff\xd8\xff"):
        kind, whole = "jpeg", b"\xff\xd9" in content
    elif content.startswith(b"RIFF") and content[8:15] == b"WEBPVP8":
        kind, whole = "webp", len(content) >= int.from_bytes(content[4:8], "little") + 8
    else:
        raise BadInput("That is not a PNG, JPEG or WebP picture.")
    if not whole:
        raise BadInput("That picture is cut short. Save or download it again.")
    return f"image/{kind}"


class Pictures:
    def __init__(self, db: sqlite3.Connection) -> None:
        self.db = db

    def add(self, content: bytes) -> str:
        row = (sha256(content).hexdigest(), media_type(content), content)
        self.db.execute("INSERT OR IGNORE INTO pictures VALUES (?, ?, ?)", row)
        return row[0]

    def get(self, digest: str) -> Stored | None:
        sql = "SELECT media_type, content FROM pictures WHERE digest = ?"
        row = self.db.execute(sql, (digest,)).fetchone()
        return Stored(*row) if row else None
