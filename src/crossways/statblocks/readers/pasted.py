"""D&D stat blocks as printed, in the 2014 or the 2024 layout, one or many to a paste.

Each set of scores is one creature. Its name is looked for above them, and its text runs from
there to the next creature's name.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate

from crossways.statblocks.readers import arms
from crossways.statblocks.readers.findings import Findings, Record
from crossways.statblocks.readers.markdown import HEADING
from crossways.statblocks.readers.score_runs import Run, find_runs
from crossways.statblocks.readers.values import SKILLS, Unreadable, read_classes, read_skills

_FARTHEST_NAME = 20  # lines above the scores
_SIZE = r"(?:tiny|small|medium|large|huge|gargantuan)\b"
_KIND = (
    r"\b(?:aberration|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid"
    r"|monstrosity|ooze|plant|undead|swarm|good|evil|neutral|unaligned|alignment)s?\b"
)
_KIND_LINE = re.compile(rf"(?i)(?:# )?{_SIZE}.{{0,50}}?{_KIND}")
_HEAD = re.compile(rf"(?im)^{_SIZE}.{{0,50}}?{_KIND}.{{0,80}}\n+(?:armou?r class|ac)\W{{1,3}}\d")
_NOT_A_NAME = re.compile(
    r"(?i)(?:# )?(?:(?:armou?r class|ac|hit points|hp|speed|initiative|challenge(?: rating)?|cr"
    r"|level|xp|proficiency bonus)(?:$|\W{1,3}(?:\d|walk))|(?:(?:mod|save|ability|score|stat"
    r"|attribute)s?\W*)+$|legacy this|[\d(][\dd\W]*$|\d+ (?:ft|\()|\(.*\)$|.*\bft\b|# *$)"
)
_LABELLED = re.compile(r"[\w ]{1,25}:")
_NAME_LABEL = re.compile(r"(?i)(?:character |monster |creature )?name ?[:=] ?")
_AFTER_NAME = re.compile(
    rf"(?i)\s(?:{_SIZE}\s{_KIND}\s?[,(]|(?:armou?r class|ac|hp|cr)\W{{1,3}}\d)|\s?[(\[]cr\b"
)
_CHALLENGE = re.compile(
    r"(?im)(?P<line>^)?\b(?:challenge(?: rating)?|cr)(?![a-z])[\s:=.]{0,4}"
    r"(?P<rating>\d++(?:\s?[/⁄]\s?\d++|[.,]\d++|[¼½⅛])?+|\.\d++|[¼½⅛]|-(?!\d)|none)"
    r"(?!\sor\s|\screature)"
)
_HP = re.compile(r"(?i)\b(?:hit points|hp)[\s:=]{0,4}(\d[\d,/d]{0,14})")
_ARMOUR = re.compile(r"(?i)\b(?:armou?r class|ac)[\s:=]{0,4}\d+\s?\(([^()]{0,120})\)")
_GEAR = re.compile(r"(?im)^(?:gear|equipment|armou?r(?= ?:))\b:? ?(.{0,300})")
_CLASS = re.compile(r"(?im)^class(?:es)?(?: (?:&|and) level)?(?::| (?=(?-i:[A-Z]))) ?(.{1,120})")
_SKILL = "|".join(SKILLS.values()).replace(" ", r"\s")
_SKILLS = re.compile(
    rf"(?i)\bskills?\b(?: proficiencies)?((?:[\s\d,;:+()-]|and\b|{_SKILL}){{1,200}}+)"
)


@dataclass
class _Block:
    start: int
    name: str
    run: Run | None


def read_pasted(lines: list[str], findings: Findings) -> bool:
    """Read each block in these plain lines, and say whether there were any."""
    text = "\n".join(lines)
    line_starts = [0, *accumulate(len(line) + 1 for line in lines)]
    blocks = _blocks(text)
    ends = [block.start for block in blocks[1:]] + [len(text)]
    for block, end in zip(blocks, ends, strict=False):
        with findings.record(
            f"line {bisect_right(line_starts, block.start)}", block.name
        ) as record:
            if not block.run:
                raise Unreadable("its six ability scores, STR to CHA, were not found")
            _read_block(text[block.start : end], block.run, record)
    return bool(blocks)


def _blocks(text: str) -> list[_Block]:
    """In order. One that opens like a stat block but has no scores is there to be reported."""
    blocks, floor = [], 0
    for run in find_runs(text):
        start, name = _name_above(text, floor, run.start)
        blocks += [*_without_scores(text, floor, start), _Block(start, name, run)]
        floor = run.end
    return [*blocks, *_without_scores(text, floor, len(text))]


def _without_scores(text: str, floor: int, end: int) -> Iterator[_Block]:
    for head in _HEAD.finditer(text, floor, end):
        yield _Block(*_name_above(text, floor, head.end()), run=None)
        floor = head.end()


def _name_above(text: str, floor: int, end: int) -> tuple[int, str]:
    """Where the block that has reached `end` began, and its name."""
    above = list(_lines_above(text, floor, end))
    under_kind, likeliest = False, None
    for start, line in above:
        if label := _NAME_LABEL.match(line):
            return start, line[label.end() :]
        name = _AFTER_NAME.split(line.removeprefix(HEADING), maxsplit=1)[0]
        if not under_kind and _KIND_LINE.match(line):
            under_kind, likeliest = True, (start, "")
        elif _NOT_A_NAME.match(line) or (_LABELLED.match(line) and not under_kind):
            continue
        elif _ends_another_block(name):
            break
        elif under_kind or line.startswith(HEADING):
            return start, name
        else:
            likeliest = likeliest or (start, name)
    return likeliest or (_top_of_fields(above, end), "")


def _lines_above(text: str, floor: int, end: int) -> Iterator[tuple[int, str]]:
    found = 0
    while end > floor and found < _FARTHEST_NAME:
        start = text.rfind("\n", floor, end) + 1 or floor
        if line := text[start : min(end, start + 300)].strip():
            found += 1
            yield start, line
        end = start - 1


def _ends_another_block(line: str) -> bool:
    is_sentence = line.endswith(".") and (line[:1].islower() or line.count(" ") > 3)
    return is_sentence or len(line) > 80 or line.casefold() in ("actions", "reactions", "traits")


def _top_of_fields(above: list[tuple[int, str]], end: int) -> int:
    for start, line in above:
        if not _NOT_A_NAME.match(line):
            break
        end = start
    return end


def _read_block(text: str, run: Run, record: Record) -> None:
    scores = run.scores(record.warn)
    challenge = _challenge(text)
    classes = read_classes(_first(_CLASS, text))
    worn = " ".join(f"{_first(_ARMOUR, text)}, {_first(_GEAR, text)}".split())
    record.add_creature(
        "dnd",
        scores,
        is_character=bool(classes) and not challenge,
        challenge=challenge,
        hp=_first(_HP, text).rstrip(","),
        classes=classes,
        skills=read_skills(" ".join(_SKILLS.findall(text))),
        gear=[*arms.attacks_in(text), *arms.dnd_armour_in(worn)],
    )


def _challenge(text: str) -> str:
    """One that opens a line is surer than one within a line, which may be a trait's."""
    found = list(_CHALLENGE.finditer(text))
    opening = [match for match in found if match["line"] is not None]
    return next((match["rating"] for match in opening or found), "")


def _first(pattern: re.Pattern[str], text: str) -> str:
    match = pattern.search(text)
    return match[1] if match else ""
