"""Bytes into text, however they were saved."""

import codecs
import os
import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

from crossways.errors import BadInput

MAX_BYTES = 64 * 1024 * 1024

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_SIGNATURES = {
    b"%PDF-": "a PDF. Copy the text out of it and paste that",
    b"PK\x03\x04": "a zip, spreadsheet or word-processor file. Save it as CSV or plain text",
    b"\xd0\xcf\x11\xe0": "an old Office file. Save it as CSV or plain text",
    b"{\\rtf": "rich text (RTF). Save it as plain text",
}
_CODE_PAGES = [f"cp{page}" for page in (1252, 1250, 1251, 1253, 1255, 1256, 932, 949, 950)] + [
    "gbk"
]
_SAMPLE = 8192
_COLOUR = r"\x1b\[[0-9;]{0,20}m"
_BINARY = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
_PLAINER = [
    (re.compile(_COLOUR), ""),
    (re.compile("\r\n?|[\x0b\x0c\x85\u2028\u2029]"), "\n"),
    (re.compile("[\xa0\u2000-\u200a\u202f\u205f]"), " "),
    (re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u2060\ufeff]"), ""),
    (re.compile("[\u2010-\u2012\u2212\ufe63\uff0d]"), "-"),
    (re.compile("–(?=[0-9])"), "-"),
    # No script stacks this many accents, and sorting a longer run takes quadratic time.
    (re.compile("(?<=[\u0300-\u036f]{30})[\u0300-\u036f]+"), ""),
    (re.compile("[\ud800-\udfff]"), "\ufffd"),
]
_DASH = re.compile("[\u2010-\u2015\u2212\ufe58\ufe63\uff0d]")


class Text(NamedTuple):
    text: str
    warnings: list[str]


def read_file(path: str | os.PathLike[str]) -> bytes:
    try:
        _check_size(Path(path).stat().st_size)
        with Path(path).open("rb") as file:
            content = file.read(MAX_BYTES + 1)  # A pipe has no size to check first.
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise BadInput(f"Could not read {path}: {cause}. Check the file's name.") from error
    _check_size(len(content))
    return content


def read_text(source: bytes | str) -> Text:
    """Decode and clean. Dashes in prose survive: use `plain_dashes` where numbers are read."""
    _check_size(len(source))
    text, warnings = (source, []) if isinstance(source, str) else _decode(source)
    sample = text[:_SAMPLE].rstrip("\x00")
    if len(_BINARY.findall(sample)) > max(2, len(sample) // 50):
        raise BadInput("This is not text. Bring a text, Markdown, CSV, JSON or YAML file.")
    return Text(clean(text), warnings)


def clean(text: str) -> str:
    """Plain line ends, spaces and minus signs, and nothing invisible or unencodable."""
    if text.isascii() and text.isprintable():
        return text
    for pattern, plain in _PLAINER:
        text = pattern.sub(plain, text)
    return unicodedata.normalize("NFC", text)


def plain_dashes(text: str) -> str:
    return _DASH.sub("-", text)


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise BadInput(f"This is larger than {MAX_BYTES >> 20} MB. Split it into smaller files.")


def _decode(content: bytes) -> Text:
    for signature, kind in _SIGNATURES.items():
        if content.startswith(signature):
            raise BadInput(f"This is {kind}.")
    encoding = _unicode_encoding(content)
    try:
        return Text(content.decode(encoding), [])
    except UnicodeDecodeError as error:
        line = content[: error.start].decode(encoding, "replace").count("\n") + 1
    text = content.decode(encoding, "replace")
    damaged = text.count("\ufffd")
    sound = len(text) - len(text.encode("ascii", "ignore")) - damaged
    if encoding != "utf-8" or sound >= damaged:
        return Text(text, [f"Line {line}: damaged characters are shown as \ufffd."])
    encoding = _legacy_encoding(content)
    warning = (
        f"Line {line}: this is not UTF-8, so it was read as {encoding}. "
        "If letters look wrong, save the file as UTF-8."
    )
    return Text(content.removeprefix(codecs.BOM_UTF8).decode(encoding, "replace"), [warning])


def _unicode_encoding(content: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if content.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows itself by a zero in every other byte.
    sample = content[:_SAMPLE]
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if max(even, odd) > max(len(sample) // 8, 4 * min(even, odd)):
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8"


def _legacy_encoding(content: bytes) -> str:
    """Windows-1252, unless whole words are in another script: detectors misjudge a few accents."""
    sample = content[: 16 * _SAMPLE]
    if re.search(rb"[\xa1-\xff]{4}", sample):
        from charset_normalizer import from_bytes

        if best := from_bytes(sample, cp_isolation=_CODE_PAGES).best():
            return best.encoding
    return "Windows-1252"
