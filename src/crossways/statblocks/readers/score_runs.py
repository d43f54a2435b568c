"""Finds the six D&D ability scores in text, in whatever arrangement a page left them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from crossways.statblocks import ABILITIES, modifier_of
from crossways.statblocks.readers.node import Warn
from crossways.statblocks.readers.values import Unreadable, read_abilities

_NAMES = {name[:3].lower(): name for name in ABILITIES["dnd"]}
# Small capitals come out of a PDF with a space after the first letter.
_NAME = "|".join(f"{short[0]} ?{short[1:]}(?:{name[3:]})?" for short, name in _NAMES.items())
_FIRST_NAME = re.compile(rf"(?<![a-z])(?:{_NAME})(?![a-z])", re.IGNORECASE)
_TOKEN = re.compile(
    rf"(?:[\s,;:=./\"#•·]|- (?=\d)|(?:mod(?:ifier)?|save|score|ability)s?\b)*+(?:"
    rf"(?P<name>{_NAME})(?![a-z])"
    r"|[+-]\d{1,2}\s?\((?P<bracketed>[1-9]\d?)\)"
    r"|(?P<score>\d{1,4})(?![\da-z]|[./]\d)"
    r"(?:\s{0,3}\(\s?(?P<printed>[+-]?\s?\d{1,2})\s?\))?"
    r"|\(?(?P<modifier>[+-] ?\d{1,2})\)?)",
    re.IGNORECASE,
)
_SAVES = re.compile(r"(?:saving throws?|saves)\W{0,4}$", re.IGNORECASE)


@dataclass
class _Group:
    """Names that stand together, and the numbers that follow them."""

    names: list[str] = field(default_factory=list)
    scores: list[tuple[str, str | None]] = field(default_factory=list)
    modifiers: list[str] = field(default_factory=list)


@dataclass
class Run:
    """A stretch of text that is nothing but ability names and numbers."""

    start: int
    end: int
    groups: list[_Group]

    @property
    def names(self) -> list[str]:
        return [name for group in self.groups for name in group.names]

    def scores(self, warn: Warn) -> dict[str, int]:
        if not any(group.scores for group in self.groups):
            return read_abilities("dnd", self._modifiers(), warn)
        if all(len(group.names) == 1 and len(group.scores) > 1 for group in self.groups):
            raise Unreadable("each ability has several scores; give each creature a row of its own")
        paired = {name: score for group in self.groups for name, score in _paired(group)}
        scores = read_abilities("dnd", {name: pair[0] for name, pair in paired.items()}, warn)
        if all(printed for _, printed in paired.values()):
            for name, (_, printed) in paired.items():
                if printed and int("".join(printed.split())) != modifier_of(scores[name]):
                    warn(
                        f"its {name} of {scores[name]} is printed as {printed}; the score was used"
                    )
        return scores

    def _modifiers(self) -> dict[str, str]:
        return {
            name: modifier
            for group in self.groups
            if len(group.names) == len(group.modifiers)
            for name, modifier in zip(group.names, group.modifiers, strict=True)
        }


def _paired(group: _Group) -> Iterator[tuple[str, tuple[str, str | None]]]:
    names, scores = group.names, group.scores
    printed = [score for score in scores if score[1]]
    if len(printed) == len(names):
        scores = printed  # Any other number is a page number or the like.
    elif len(names) == 1:
        scores = scores[:1]
    if scores and len(scores) != len(names):
        raise Unreadable(f"it has {len(scores)} scores under {len(names)} abilities")
    yield from zip(names, scores, strict=False)


def find_runs(text: str) -> Iterator[Run]:
    """Every set of scores, whole or damaged, but no saving throws or mentions in prose."""
    at = 0
    while name := _FIRST_NAME.search(text, at):
        run = _run_from(text, name.start())
        at = max(run.end, name.end())
        scores = sum(len(group.scores) for group in run.groups)
        is_saves = not scores and _SAVES.search(text[max(0, run.start - 20) : run.start])
        is_prose = not scores and not any(group.modifiers for group in run.groups)
        if min(len(run.names), scores) >= 3 or (
            len(run.names) == len(_NAMES) and not is_saves and not (is_prose and name[0][3:])
        ):
            yield run


def _run_from(text: str, start: int) -> Run:
    run, seen = Run(start, start, [_Group()]), set()
    while token := _TOKEN.match(text, run.end):
        group = run.groups[-1]
        if token["name"]:
            name = _NAMES.get(token["name"].replace(" ", "")[:3].lower())
            if not name or name in seen:
                break
            seen.add(name)
            if group.scores or group.modifiers:
                run.groups.append(_Group())
            run.groups[-1].names.append(name)
        elif token["modifier"]:
            group.modifiers.append(token["modifier"])
        else:
            group.scores.append((token["score"] or token["bracketed"], token["printed"]))
        run.end = token.end()
    return run
