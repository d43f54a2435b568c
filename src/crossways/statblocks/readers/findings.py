"""What the readers have found so far, and the checks that every record goes through."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from crossways.errors import BadInput
from crossways.statblocks import Equipment, Reading, StatBlock, System
from crossways.statblocks.readers.arms import MOST_DAMAGE, is_within_reason
from crossways.statblocks.readers.values import (
    Unreadable,
    printable,
    read_challenge,
    read_hp,
    tidy_name,
)

MOST_RECORDS = 250_000


def check_count(records: int) -> None:
    if records > MOST_RECORDS:
        raise BadInput(
            f"This holds more than {MOST_RECORDS:,} records. Split it into smaller files."
        )


class Findings:
    def __init__(self) -> None:
        self.creatures: list[StatBlock] = []
        self.gear: list[Equipment] = []
        self.other_gear: list[str] = []
        self.warnings: list[str] = []
        self._records = 0

    @contextmanager
    def record(self, place: str, name: str = "") -> Iterator["Record"]:
        """Read one record. If it proves unreadable, say so and carry on with the next."""
        self._records += 1
        check_count(self._records)
        record = Record(self, tidy_name(name))
        label = f"{record.name} ({place})" if record.name else place[:1].upper() + place[1:]
        try:
            yield record
        except Unreadable as fault:
            self.warnings.append(f"{label} was skipped: {fault}.")
        else:
            self.warnings.extend(f"{label}: {note}." for note in dict.fromkeys(record.notes))

    def reading(self) -> Reading:
        warnings = self.warnings.copy()
        if self.other_gear:
            names = ", ".join(self.other_gear[:5])
            more = f" and {len(self.other_gear) - 5} more" if len(self.other_gear) > 5 else ""
            warnings.append(f"Skipped, being neither weapons nor armour: {names}{more}.")
        return Reading(tuple(self.creatures), tuple(self.gear), tuple(warnings))


class Record:
    """One creature or piece of gear while it is being read."""

    def __init__(self, findings: Findings, name: str) -> None:
        self.findings = findings
        self.name = name
        self.notes: list[str] = []

    def warn(self, note: str) -> None:
        self.notes.append(printable(note))

    def add_gear(self, piece: Equipment) -> None:
        if not is_within_reason(piece):
            raise Unreadable(f"its dice, {piece.damage}, can roll more than {MOST_DAMAGE}")
        self.findings.gear.append(piece)

    def add_creature(
        self,
        system: System,
        abilities: dict[str, int],
        *,
        is_character: bool = False,
        challenge: str = "",
        hp: str = "",
        classes: Iterable[str] = (),
        skills: Iterable[str] = (),
        gear: Iterable[Equipment] = (),
    ) -> None:
        if not self.name:
            self.warn('no name was found, so it is called "Unnamed"')
        hit_points = read_hp(hp, self.warn)
        if not abilities and system == "mork-borg" and hit_points is None:
            raise Unreadable("it has neither abilities nor hit points")
        if system == "mork-borg" and not is_character and hit_points is None:
            self.warn("it has no hit points, so it has no tier")
        rated = system == "dnd" and not is_character
        pieces = list(self._reasonable(dict.fromkeys(gear)))
        self.findings.creatures.append(
            StatBlock(
                name=self.name or "Unnamed",
                system=system,
                abilities=abilities,
                is_character=is_character,
                challenge=read_challenge(challenge, self.warn) if rated else None,
                hp=hit_points,
                classes=tuple(dict.fromkeys(filter(None, map(tidy_name, classes)))),
                skills=tuple(dict.fromkeys(skills)),
                weapons=tuple(piece for piece in pieces if piece.damage),
                armour=tuple(piece for piece in pieces if piece.armour),
            )
        )

    def _reasonable(self, gear: Iterable[Equipment]) -> Iterator[Equipment]:
        for piece in gear:
            if is_within_reason(piece):
                yield piece
            else:
                self.warn(f"{piece} can roll more than {MOST_DAMAGE}, and was left out")
