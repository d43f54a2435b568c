"""Mörk Borg characters and creatures as people type them: `Strength +2`, `HP 7`, in any order."""

import re
from dataclasses import dataclass, field

from crossways.statblocks import ABILITIES
from crossways.statblocks.readers import arms
from crossways.statblocks.readers.findings import Findings, Record
from crossways.statblocks.readers.markdown import HEADING
from crossways.statblocks.readers.values import read_abilities, read_classes

_ABILITIES = ABILITIES["mork-borg"]
_KEYS = {name[:3].lower(): name for name in _ABILITIES} | {"hp": "HP", "hit": "HP", "mor": "Morale"}
_ABILITY = r"\b(?:str(?:ength)?|agi(?:lity)?|pre(?:s|sence)?|tou(?:gh|ghness)?)\b"
_NUMBER = r"[+±-]? ?\d{1,4}(?:[.,]\d+(?![+\w]))?(?![\dd])"
_FIELD = re.compile(
    rf"(?i)(?P<key>{_ABILITY}|\bhp|\bhit points|\bmorale)(?:[ :=.,;(]|- (?=[+-]))*+"
    rf"(?P<value>{_NUMBER}(?: ?/ ?\d{{1,4}})?|(?:(?<=morale )|(?<=morale: ))(?:-|none|special))"
    r"(?: \(\d?d\d+\))?"
)
_NUMBER_FIRST = re.compile(rf"(?i)(?P<value>{_NUMBER}) (?P<key>{_ABILITY}|hp\b)")
_HEADER = re.compile(rf"(?i)(?:(?:{_ABILITY}|hp|morale|omens|silver)[ :]*+){{1,8}}")
_LABEL = re.compile(r"(?i)(?:character )?(name|class)(?: ?[:=-] ?| )")
_OTHER_FIELDS = re.compile(r"(?i)\b(?:omens?|silver|powers?)\W{0,3}\d+(?: ?\(d\d\))?")
_THEIR_OWN = re.compile(r"(?i)\b(?:agi(?:lity)?|pre(?:s|sence)?|tou(?:gh|ghness)?|morale)\b")
_TELLTALE = re.compile(r"(?im)^(?:toughness|presence)\W{1,3}\d|\bhp \d+ morale\b")
_GEAR_LABEL = re.compile(r"(?i)^(?:weapons?|attacks?|armou?r|gear|equipment) ?: ?(?=[a-z]{2})")
_PROSE = re.compile(r"(?i)^(?:special|omens?|silver|powers?|notes?)\b|\b(?:heals?|test|dr ?\d)")


@dataclass
class _Line:
    number: int
    fields: dict[str, str]
    rest: str  # whatever on the line is no field
    opens_paragraph: bool

    @property
    def could_be_a_name(self) -> bool:
        name = self.rest.removeprefix(HEADING)
        return 0 < len(name) <= 60 and not re.search(r"\bd\d|\dd\d|:|\.$|^\W*\d+\W*$", name)


@dataclass
class _Sheet:
    lines: list[_Line] = field(default_factory=list)
    fields: dict[str, str] = field(default_factory=dict)


def mentions_sheets(lines: list[str]) -> bool:
    return any(map(_TELLTALE.search, lines))


def read_sheets(lines: list[str], findings: Findings) -> None:
    if not any(map(_THEIR_OWN.search, lines)):
        return
    for sheet in _sheets(_parsed(lines)):
        if sheet.fields:
            name, guessed = _name(sheet)
            with findings.record(f"line {sheet.lines[0].number}", name) as record:
                if guessed:
                    record.warn('several lines could be its name; put "Name:" before the right one')
                _read_sheet(sheet, record)


def _parsed(lines: list[str]) -> list[_Line]:
    parsed: list[_Line] = []
    for number, text in enumerate(lines, 1):
        if not text:
            continue
        if parsed and _HEADER.fullmatch(parsed[-1].rest) and not parsed[-1].fields:
            keys, values = re.findall(r"\w+", parsed[-1].rest), text.split()
            if len(keys) == len(values) and all(re.match(_NUMBER, value) for value in values):
                text = " ".join(f"{key} {value}" for key, value in zip(keys, values, strict=True))
                parsed.pop()
        opens = text.startswith(HEADING) or not lines[number - 2]
        parsed.append(_Line(number, *_fields(text), opens_paragraph=opens))
    return parsed


def _fields(text: str) -> tuple[dict[str, str], str]:
    """Fields open a line or come several together. A lone "Agility -2" in a note is no field."""
    text = _OTHER_FIELDS.sub("", text).strip(" ,;")
    pattern = _NUMBER_FIRST if _NUMBER_FIRST.match(text) else _FIELD
    found = list(pattern.finditer(text))
    if len(found) == 1 and found[0].start() > 0:
        found = []
    fields: dict[str, str] = {}
    for match in found:
        fields.setdefault(_KEYS.get(match["key"][:3].lower(), ""), match["value"])
    before = text[: found[0].start()].strip(" ,;:(-") if found else text
    after = pattern.sub(",", text[found[0].start() :]).strip(" ,;)/") if found else ""
    if label := _LABEL.match(before):
        fields[label[1].title()] = before[label.end() :]
    elif found and before:
        fields["Name"] = before
    return fields, after if fields else text


def _sheets(lines: list[_Line]) -> list[_Sheet]:
    """A field that comes a second time belongs to the next sheet."""
    sheets = [_Sheet()]
    for line in lines:
        if line.fields.keys() & sheets[-1].fields.keys():
            sheets.append(_Sheet() if "Name" in line.fields else _split_off_opening(sheets[-1]))
        sheets[-1].lines.append(line)
        sheets[-1].fields |= line.fields
    return sheets


def _split_off_opening(sheet: _Sheet) -> _Sheet:
    """Take from the end of a sheet the lines that really open the next: its name, say."""
    lines = sheet.lines
    numbered = [n for n, line in enumerate(lines) if line.fields.keys() & {*_ABILITIES, "Morale"}]
    tail = range(len(lines) - 1, max(numbered, default=0), -1)
    cut = next((n for n in tail if lines[n].opens_paragraph), None)
    if cut is None or not any(line.could_be_a_name or line.fields for line in lines[cut:]):
        names = (n for n in tail if "Name" in lines[n].fields or lines[n].could_be_a_name)
        cut = next(names, len(lines))
    opening = _Sheet(lines[cut:], {k: v for line in lines[cut:] for k, v in line.fields.items()})
    sheet.lines = lines[:cut]
    sheet.fields = {key: value for line in sheet.lines for key, value in line.fields.items()}
    return opening


def _name(sheet: _Sheet) -> tuple[str, bool]:
    """The name, and whether other lines had as good a claim."""
    if "Name" in sheet.fields:
        return sheet.fields["Name"], False
    names: list[_Line] = []
    for line in sheet.lines:
        if line.fields:
            break
        if line.could_be_a_name:
            names = [line] if line.opens_paragraph else [*names, line]
    return (names[0].rest.removeprefix(HEADING) if names else ""), len(names) > 1


def _read_sheet(sheet: _Sheet, record: Record) -> None:
    fields = sheet.fields
    is_foe = "Morale" in fields
    has_abilities = not is_foe or any(name in fields for name in _ABILITIES)
    for name in _ABILITIES:
        if re.match("- [1-9]", fields.get(name, "")):
            record.warn(f'"{name} {fields[name]}" was read as a minus')
    notes = (_GEAR_LABEL.sub("", line.rest) for line in sheet.lines if not _PROSE.search(line.rest))
    record.add_creature(
        "mork-borg",
        read_abilities("mork-borg", fields, record.warn) if has_abilities else {},
        is_character=not is_foe,
        hp=fields.get("HP", ""),
        classes=read_classes(fields.get("Class", "")),
        gear=arms.mork_borg_gear_in("\n".join(notes)),
    )
