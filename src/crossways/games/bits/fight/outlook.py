"""What each fighter will do if the round is fought as proposed, and its exact chance."""

from fractions import Fraction
from typing import NamedTuple

from crossways.engine import State
from crossways.games.bits.characters.sheet import Character
from crossways.games.bits.fight.actions import actions_of
from crossways.games.bits.fight.attacks import harm_of
from crossways.games.bits.fight.chances import chance_of, chance_to_hit
from crossways.games.bits.fight.defence import harm_from
from crossways.games.bits.fight.proposals import declared, foe_proposals, party_proposals
from crossways.games.bits.fight.sides import fighter_of, party_standing
from crossways.games.bits.fight.things import ATTACKS, Deed, Fight, Foe


class Intent(NamedTuple):
    action: str
    target: str = ""
    # None when it takes no roll, and when it is no attack.
    chance: Fraction | None = None
    harm: int | None = None


def outlook(state: State) -> dict[int, Intent]:
    """By fighter's id. A side that is taken by surprise does nothing."""
    intents, surprise = {}, state.the(Fight).surprise
    if surprise != "foes":
        deeds = party_proposals(state)
        for character in party_standing(state):
            deed = deeds[character.id]
            # A shield that is put aside for the deed does not count against the foes.
            state = state.holding(declared(fighter_of(state, character), deed))
            intents[character.id] = _of_character(state, character, deed)
    if surprise != "party":
        intents |= {foe.id: _of_foe(state, foe) for foe in foe_proposals(state)}
    return intents


def _of_character(state: State, character: Character, deed: Deed) -> Intent:
    action = actions_of(state, character)[deed.action]
    chance, name = chance_of(state, character, action, deed), deed.what or action.name
    if action.at_foe and (foe := state.get(Foe, deed.target)):
        return Intent(name, foe.name, chance, harm_of(state, action, foe))
    helped = state.get(Character, deed.target) if action.on_friend else None
    return Intent(name, helped.name if helped else "", chance)


def _of_foe(state: State, foe: Foe) -> Intent:
    target = state.get(Character, foe.target)
    if foe.action not in ATTACKS or target is None:
        return Intent(foe.action.title())
    chance, harm = chance_to_hit(state, foe, target), harm_from(state, foe, target)
    return Intent(foe.action.title(), target.name, chance, harm)
