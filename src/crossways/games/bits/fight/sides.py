"""Who is in the fight, and how they stand."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import count
from typing import Literal

from crossways.engine import Setting, State
from crossways.games.bits.characters.sheet import Character
from crossways.games.bits.fight.things import Fight, Fighter, Foe
from crossways.games.bits.switches import rung_for

Verdict = Literal["won", "fled", "lost"]


def fighter_of(state: State, character: Character) -> Fighter:
    return state.get(Fighter, character.id) or Fighter(id=character.id)


def party(state: State) -> list[Character]:
    """The characters and followers who are there, standing or not."""
    out = [fighter.id for fighter in state.all(Fighter) if fighter.out]
    return [character for character in state.all(Character) if character.id not in out]


def party_standing(state: State) -> list[Character]:
    return [character for character in party(state) if character.hp > 0]


def foes_standing(state: State) -> list[Foe]:
    return [foe for foe in state.all(Foe) if foe.standing]


def friend(state: State, id: int) -> Character | None:
    """This character, unless they are dead or gone."""
    fighter = state.get(Fighter, id)
    return None if fighter and fighter.out else state.get(Character, id)


def summoned_by(state: State, id: int) -> list[Fighter]:
    return [fighter for fighter in state.all(Fighter) if fighter.summoner == id]


def hp_to_come(state: State, who: Character | Foe) -> int:
    """Their HP once the results of a tie have been applied."""
    pending = state.the(Fight).pending
    return who.hp + sum(e.hp for e in pending if e.who == who.id) if pending else who.hp


def target_number(state: State, foe: Foe) -> int:
    """What it takes to hit this foe, or to defend against it."""
    return _target(state.all(Setting), foe.rung)


@lru_cache(maxsize=64)
def _target(settings: tuple[Setting, ...], rung: int) -> int:
    """A ladder works in fractions, which a forecast would spend a sixth of its time on."""
    return rung_for(State.of(settings), rung).target


def verdict(state: State) -> Verdict | None:
    """How the fight has come out, once a side is down or gone."""
    if not party_standing(state):
        return "fled" if any(fighter.out == "fled" for fighter in state.all(Fighter)) else "lost"
    return None if any(foe.standing for foe in state.all(Foe)) else "won"


def free_names(state: State, name: str, many: int) -> list[str]:
    """Names that no fighter has: the name itself if it can be, or else numbered."""
    everyone: Iterable[Character | Foe] = (*state.all(Character), *state.all(Foe))
    taken = {each.name.casefold() for each in everyone}
    if many == 1 and not {name.casefold(), f"{name} 1".casefold()} & taken:
        return [name]
    numbered = (f"{name} {number}" for number in count(2 if name.casefold() in taken else 1))
    free = (each for each in numbered if each.casefold() not in taken)
    return [next(free) for _ in range(many)]
