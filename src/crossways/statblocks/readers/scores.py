"""The scores of any other game, as a player types them: `Might 7, Wits +2, Climb 55%, Grit d8`."""

import re

from crossways.errors import BadInput
from crossways.reading import plain_dashes, read_text

MOST_SCORES = 500
_LONGEST_LINE = 2_000
_NUMBER = r"[dD]?([-+]?[0-9]{1,9}(?:\.[0-9]{1,9})?) ?%?"
# A modifier in brackets after the score is passed over. A dash with spaces only separates.
_SCORE = re.compile(
    rf"([^\W\d][^\d:=]{{0,79}}?)(?: ?[:=] ?| - | |(?=[-+])){_NUMBER}(?: ?\([-+]?[0-9]+\))?(?: |$)"
)


def read_scores(source: str) -> dict[str, float]:
    scores: dict[str, float] = {}
    for number, line in enumerate(read_text(source).text.split("\n"), 1):
        if len(line) > _LONGEST_LINE or len(scores) > MOST_SCORES:
            raise BadInput(f"Line {number}: that is too much for one sheet.", "scores")
        for name, score in _line_of_scores(line, number):
            if name.casefold() in map(str.casefold, scores):
                raise BadInput(f"Line {number}: {name} is given twice. Keep one.", "scores")
            scores[name] = score
    if not scores:
        raise BadInput("Type each score after its name, such as Might 7.", "scores")
    return scores


def read_average(typed: str) -> float:
    if found := re.fullmatch(_NUMBER, plain_dashes(typed).strip()):
        return float(found[1])
    raise BadInput("Give the average as one number, such as 10, 2.5 or 50%.", "average")


def _line_of_scores(line: str, number: int) -> list[tuple[str, float]]:
    scores = []
    for piece in re.split("[,;|]", plain_dashes(line)):
        rest = " ".join(piece.split()).lstrip("-*• ")
        while found := _SCORE.match(rest):
            scores.append((found[1].strip(), float(found[2])))
            rest = rest[found.end() :]
        if rest:
            raise BadInput(
                f"Line {number}: “{rest[:40]}” is not a name and one number, such as Might 7.",
                "scores",
            )
    return scores
