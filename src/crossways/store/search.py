"""Full-text search of the journal and the notebook."""

import re
import sqlite3
import unicodedata
from typing import Literal

Index = Literal["entry_words", "page_words"]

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


def query(words: str, *, exact: bool = False) -> str:
    """Every term is quoted, since `Kira's` and `half-elf` are syntax errors to FTS5.

    Unless `exact`, the words may come in any order, and the last may be unfinished.
    """
    terms = [words] if exact else words.split()
    phrases = [" ".join(re.sub('["\0\ud800-\udfff]', " ", indexed(term)).split()) for term in terms]
    quoted = " ".join(f'"{phrase}"' for phrase in phrases if re.search(r"[^\W_]", phrase))
    return quoted if exact or not quoted or len(phrases[-1]) < 3 else f"{quoted}*"


def matches(db: sqlite3.Connection, table: Index, query: str, limit: int) -> list[int]:
    """The keys of the newest matches, newest first."""
    if not query:
        return []
    sql = f"SELECT rowid FROM {table} WHERE {table} MATCH ? ORDER BY rowid DESC LIMIT ?"
    return [key for (key,) in db.execute(sql, (query, limit))]
