"""Carrying out what a character has declared, and the actions that are not attacks or spells."""

from crossways.engine import Change, Play, State
from crossways.games.bits.characters.sheet import Character, current
from crossways.games.bits.fight.actions import Action, blocked_by_fumble, terms_of
from crossways.games.bits.fight.attacks import attack
from crossways.games.bits.fight.effects import add_to_roll, take_effect
from crossways.games.bits.fight.sides import foes_standing, friend, target_number
from crossways.games.bits.fight.spells import cast
from crossways.games.bits.fight.things import Deed, Effect, Foe
from crossways.games.bits.rolling.checks import check_for, make_check
from crossways.games.bits.rolling.roll import Result
from crossways.games.bits.switches import rung_for

REVIVING = 7


def carry_out(play: Play, character: Character, action: Action, deed: Deed) -> Result | None:
    """Do it, and block the action on a critical failure. Returns the roll's result, if any."""
    if action.kind != "put right" and character.is_blocked(action.blocks):
        play.record(Change(character.name, why=f"cannot use {action.blocks}", role=character.role))
        return None
    result = _do(play, character, action, deed)
    if result is Result.CRITICAL_FAILURE:
        now, blocked = current(play, character), blocked_by_fumble(action, deed)
        if now and not now.is_blocked(blocked):
            play.change(now, "until put right", blocked=(*now.blocked, blocked))
    return result


def _do(play: Play, character: Character, action: Action, deed: Deed) -> Result | None:
    if action.spell:
        return cast(play, character, action, action.spell, deed)
    if action.weapon:
        foe = play.state.get(Foe, deed.target)
        return attack(play, character, action, deed, foe) if foe else None
    if action.kind == "put right":
        rest = tuple(each for each in character.blocked if each != action.blocks)
        play.change(character, "put right", blocked=rest)
    elif action.kind == "revive":
        return _revive(play, character, action, deed)
    elif action.kind == "flee":
        return _flee(play, character, action, deed)
    elif action.kind == "other":
        return _something_else(play, character, action, deed)
    return None


def target_of(state: State, action: Action, deed: Deed) -> int | None:
    """What reviving, fleeing or something else is rolled against, if it is rolled."""
    if action.kind == "revive":
        return REVIVING
    if action.kind == "flee":
        return max((target_number(state, foe) for foe in foes_standing(state)), default=0)
    return rung_for(state, deed.rung).target if deed.rung else None


def _roll(play: Play, character: Character, action: Action, deed: Deed, does: str) -> Result:
    attempt = check_for(
        play.state, character, target_of(play.state, action, deed) or 0, **terms_of(action, deed)
    )
    return make_check(
        play,
        f"{character.name} {does}",
        attempt,
        "Fights" if action.kind == "other" else "Ending a fight",
    )


def _revive(play: Play, character: Character, action: Action, deed: Deed) -> Result:
    fallen = friend(play.state, deed.target)
    whom = fallen.name if fallen else "a friend"
    result = _roll(play, character, action, deed, f"tries to revive {whom}")
    if result.succeeded and fallen and fallen.down:
        take_effect(play, Effect(fallen.id, 1, f"revived by {character.name}"))
    elif result.succeeded:
        add_to_roll(play, f"wasted, as {whom} no longer needs it")
    return result


def _flee(play: Play, character: Character, action: Action, deed: Deed) -> Result:
    result = _roll(play, character, action, deed, "tries to flee")
    if result.succeeded:
        add_to_roll(play, "gets away")
        take_effect(play, Effect(character.id, flees=True))
    return result


def _something_else(play: Play, character: Character, action: Action, deed: Deed) -> Result | None:
    if character.is_blocked(what := blocked_by_fumble(action, deed)):
        play.record(Change(character.name, why=f"is blocked: {what}", role=character.role))
    elif deed.rung:
        return _roll(play, character, action, deed, f"tries: {deed.what or 'something else'}")
    else:
        play.record(Change(character.name, (), deed.what or "does something else", character.role))
    return None
