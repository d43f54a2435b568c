"""Journal entries as Lonelog's symbols and tags. Each line starts with a symbol of ours."""

import re
from collections import Counter

from crossways.engine import Change, Entry, Fork, Question, Roll, Throw
from crossways.engine.entries import Line, bracketed
from crossways.export.nodes import Reader, words

_TAGS = {"pc": "PC", "npc": "N", "foe": "F", "place": "L"}
# Nothing can be escaped, so what has a meaning gives way to its nearest neighbour.
_NEIGHBOURS = str.maketrans("[]|`−–—‑", "()/'----")
_TABLE_ROLL = re.compile(r"([^;=]+) = ([^;]+)(?:; (.*))?", re.DOTALL)


def notation(entry: Entry, reader: Reader) -> list[str]:
    match entry:
        case Question():
            question = _safe(words(reader.spans(entry.question)))
            return [
                f"? {question}",
                f"-> {_safe(entry.answer + bracketed(entry.throw, entry.why))}",
            ]
        case Fork():
            return _fork(entry, reader)
        case Roll():
            return _table(entry) if entry.table else _roll(entry)
        case Change():
            return _change(entry)
        case _:
            return []


def _safe(text: str) -> str:
    return re.sub(r"[-=]>", "→", " ".join(text.translate(_NEIGHBOURS).split()))


def _note(text: str) -> list[str]:
    return [f"(note: {_safe(text)})"] if text else []


def _working(throw: Throw | None, why: str) -> str:
    return bracketed(throw, why).strip()[1:-1]


def _fork(fork: Fork, reader: Reader) -> list[str]:
    unwritten = fork.names or ("A", "B")
    a, b = (
        _option(words(reader.spans(" ".join(text.split()))) or name)
        for text, name in zip((fork.a, fork.b), unwritten, strict=True)
    )
    name = _safe(fork.title) or "Two options"
    return [
        f"tbl: {name} [{a}, {b}]",
        f"tbl: {name} -> {a if fork.taken == 'a' else b}",
        *_note(_working(fork.throw, fork.why)),
    ]


def _option(text: str) -> str:
    """A comma would split it, and a colon after its first word could make the list a tag."""
    return re.sub(r"^(\S+?) ?:", r"\1 -", _safe(text).replace(",", ";"))


def _table(roll: Roll) -> list[str]:
    rolled = _TABLE_ROLL.fullmatch(roll.why)
    dice, rest = (f"{rolled[1]}={rolled[2]}", rolled[3]) if rolled else (_dice(roll), roll.why)
    return [f"tbl: {_safe(f'{roll.table} {dice}')} -> {_safe(roll.result)}", *_note(rest)]


def _roll(roll: Roll) -> list[str]:
    action, result = _safe(roll.action), _safe(roll.result)
    working = _note(_working(roll.throw, roll.why))
    if roll.rule == "Dice and tables":
        expression, _, label = (part.strip() for part in action.partition("#"))
        return [f"d: {f'{label} {expression}'.strip()}={result}", *working]
    dice = _dice(roll)
    return [f"@ {action}", f"d: {_safe(dice)} -> {result}" if dice else f"-> {result}", *working]


def _dice(roll: Roll) -> str:
    """The dice that counted, their total and any target: "2d6=9, total 11 vs TN 9"."""
    kept = [face for face in roll.throw.faces if face.mark != "dropped"] if roll.throw else []
    if not kept or any(not re.fullmatch(r"d\d+", face.die) for face in kept):
        return ", ".join(f"{face.die}={face.shown or face.value}" for face in kept)
    counts = Counter(face.die for face in kept)
    dice = "+".join(f"{count if count > 1 else ''}{die}" for die, count in counts.items())
    thrown = sum(face.value for face in kept)
    if roll.target is None:
        return f"{dice}={thrown}"
    # Advantage changes a total too, so the difference is not always a modifier.
    total = "" if roll.total in (None, thrown) else f", total {roll.total}"
    return f"{dice}={thrown}{total} vs TN {roll.target}"


def _change(change: Change) -> list[str]:
    tag = _tag(change)
    if not tag:
        return [f"=> {_safe(change.plain())}"]
    renamed = [f"formerly {line.before}" for line in change.lines if line.field == "Name"]
    return [
        " ".join(filter(None, ["=>", tag, _safe("; ".join(filter(None, [change.why, *renamed])))]))
    ]


def _tag(change: Change) -> str:
    name, now = _in_tag(change.subject), {line.field: line.after for line in change.lines}
    if change.role == "clock" and now.get("Clock"):
        return f"[Clock:{name} {now['Clock']}]"
    if change.role == "thread" and now.get("Status"):
        return f"[Thread:{name}|{now['Status'].title()}]"
    if change.role not in _TAGS:
        return ""
    values = (_value(line) for line in change.lines if line.field != "Name")
    return f"[{_TAGS[change.role]}:{'|'.join([name, *filter(None, values)])}]"


def _value(line: Line) -> str:
    """As it now stands, never as a difference."""
    field, value = _in_tag(line.field), _in_tag(line.after)
    if line.field == "Notes":
        return value.lstrip("+- ")
    if not value and line.before.isdecimal():
        return f"{field} 0"
    return f"{field} {value}" if re.match(r"[-+]?\d", value) else f"{field}:{value or 'none'}"


def _in_tag(text: str) -> str:
    """Inside a tag, an arrow would replace one value with another."""
    return re.sub(" ?→ ?", " to ", _safe(text)).replace(">", "›")
