"""Striking and shooting: the roll to hit, the damage, and what gear adds to both."""

from typing import Any

from crossways.engine import Play, State
from crossways.games.bits.characters.sheet import Character
from crossways.games.bits.equipment.gear import Grip, damage, grip
from crossways.games.bits.fight.actions import Action, terms_of
from crossways.games.bits.fight.effects import add_to_roll, harm_foes
from crossways.games.bits.fight.sides import foes_standing, target_number
from crossways.games.bits.fight.switches import LEAST_DAMAGE
from crossways.games.bits.fight.things import Deed, Foe
from crossways.games.bits.rolling.checks import check_for, make_check
from crossways.games.bits.rolling.roll import Result


def grip_on(character: Character, action: Action, *, both_hands: bool = False) -> Grip:
    """How they hold the action's weapon. With `both_hands`, any shield is put aside."""
    # What is built into a shield is no harder to hold for that.
    shield = any(
        gear.kind == "shield" and action.name != f"{gear.name} (second weapon)"
        for gear in character.gear
    )
    return grip(action.weapon, with_shield=shield and not both_hands) if action.weapon else "sure"


def shield_aside(character: Character, action: Action, deed: Deed) -> bool:
    """A weapon that needs both hands always gets them; one that is merely awkward, if asked."""
    held = grip_on(character, action)
    return held == "needs two hands" or (held == "disadvantage" and deed.both_hands)


def terms_of_attack(
    state: State, character: Character, action: Action, deed: Deed, foe: Foe
) -> dict[str, Any]:
    """The roll to hit, as arguments for `make_check` or `check_for`."""
    rules = action.weapon.rules if action.weapon else ()
    terms = terms_of(action, deed)
    if "seeking" in rules:
        terms["advantage"] += ("seeking ammunition",)
    if grip_on(character, action, both_hands=deed.both_hands) == "disadvantage":
        terms["disadvantage"] += ("a one-handed grip",)
    if foe.far and "scope" not in rules:
        terms["disadvantage"] += ("distance",)
    return {"target": target_number(state, foe), **terms}


def harm_of(state: State, action: Action, foe: Foe) -> int:
    """What a hit takes from this foe. Spells ignore armour, as does heavy fire at one target."""
    if action.weapon is None:
        return action.spell.tier if action.spell and action.at_foe else 0
    armour = 0 if "heavy fire" in action.weapon.rules and not action.area else foe.armour
    return damage(action.weapon.tier, armour, at_least_one=state.on(LEAST_DAMAGE))


def attacks_twice(action: Action) -> bool:
    return action.weapon is not None and "rapid fire" in action.weapon.rules


def attack(play: Play, character: Character, action: Action, deed: Deed, foe: Foe) -> Result:
    """An attack on a foe that has fallen or fled is still rolled, for its critical."""
    verb = "shoots at" if action.kind == "ranged" else "attacks"
    line = f"{character.name} {verb} {foe.name} with {action.name}"
    terms = terms_of_attack(play.state, character, action, deed, foe)
    attempt = check_for(play.state, character, **terms)
    result = make_check(play, line, attempt, "Fights")
    if result.succeeded:
        strike(play, action, foe)
    return result


def strike(play: Play, action: Action, foe: Foe) -> None:
    """Land a weapon or a spell. An area takes in every foe that is no harder to hit."""
    caught = [foe] if foe.standing else []
    if action.area:
        caught = [each for each in foes_standing(play.state) if each.rung <= foe.rung]
    if caught:
        harm_foes(play, [(each, harm_of(play.state, action, each)) for each in caught])
    else:
        add_to_roll(play, f"wasted, as {foe.name} has {'fled' if foe.fled else 'fallen'}")
