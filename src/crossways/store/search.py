"""Full-text search of the journal and the notebook."""

import re
import sqlite3
import unicodedata
from typing import Literal

Index = Literal["entry_words", "page_words"]
SHORTEST_PREFIX = 3

# Scripts written without spaces. Each character becomes a word, and a query a phrase of them.
_UNSPACED = re.compile(
    "([\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3005-\u3007\u3040-\u30ff\u3400-\u9fff"
    "\uac00-\ud7af\uf900-\ufaff\U00020000-\U0003ffff])"
)
# The index would take an emoji for punctuation, so each is spelt as a word that nobody types.
_EMOJI = re.compile("[\u2600-\u27bf\U0001f000-\U0001faff]")
_ACCENTS = re.compile("[\u0300-\u036f\u0591-\u05c7\u064b-\u065f]")
# Letters whose stroke or ligature Unicode does not count as an accent.
_PLAIN = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ð": "d", "æ": "ae", "œ": "oe", "ı": "i"})


def folded(text: str) -> str:
    """Without case or accents."""
    if text.isascii():
        return text.lower()
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", text).casefold()).translate(_PLAIN)
    return unicodedata.normalize("NFC", bare)


def indexed(text: str) -> str:
    spaced = _UNSPACED.sub(r" \1 ", folded(text))
    return _EMOJI.sub(lambda emoji: f" \u01c2{ord(emoji[0]):x} ", spaced)


def index(db: sqlite3.Connection, table: Index, key: int, text: str | None) -> None:
    if text:
        sql = f"INSERT OR REPLACE INTO {table} (rowid, words) VALUES (?, ?)"
        db.execute(sql, (key, indexed(text)))
    else:
        db.execute(f"DELETE FROM {table} WHERE rowid = ?", (key,))


def matches(
    db: sqlite3.Connection, table: Index, words: str, limit: int, *, exact: bool = False
) -> list[int]:
    """The keys of the newest matches, newest first.

    Unless `exact`, the words may come in any order, and the last may be unfinished.
    """
    phrases = _phrases([words] if exact else words.split())
    if not phrases:
        return []
    # Every term is quoted, since `Kira's` and `half-elf` are syntax errors to FTS5.
    query = " ".join(f'"{phrase}"' for phrase in phrases)
    sql = f"SELECT rowid FROM {table} WHERE {table} MATCH ? ORDER BY rowid DESC LIMIT ?"
    found = db.execute(sql, (query, limit)).fetchall()
    # A prefix reads every match, which is slow for a word that is common enough by itself.
    if not exact and len(found) < limit and len(phrases[-1]) >= SHORTEST_PREFIX:
        found = db.execute(sql, (f"{query}*", limit)).fetchall()
    return [key for (key,) in found]


def _phrases(terms: list[str]) -> list[str]:
    phrases = (" ".join(re.sub('["\0\ud800-\udfff]', " ", indexed(term)).split()) for term in terms)
    return [phrase for phrase in phrases if re.search(r"[^\W_]", phrase)]
