"""A foe's turn. Foes never roll: an attack is its target's roll to defend."""

from typing import Any

from msgspec.structs import replace

from crossways.engine import Change, Option, Play, State
from crossways.games.bits.characters.sheet import Character, use_ability
from crossways.games.bits.equipment.gear import critical_damage, damage, protection
from crossways.games.bits.fight.actions import actions_of
from crossways.games.bits.fight.attacks import shield_aside
from crossways.games.bits.fight.effects import add_to_roll, loses_spell, note_hit, take_effect
from crossways.games.bits.fight.sides import fighter_of, friend, hp_to_come, target_number
from crossways.games.bits.fight.switches import LEAST_DAMAGE
from crossways.games.bits.fight.things import Effect, Fight, Foe, Turn
from crossways.games.bits.rolling.checks import check_for, make_check
from crossways.games.bits.rolling.roll import Result


def foe_acts(play: Play, foe: Foe, phase: int) -> list[Turn]:
    """Returns what its attack leads to: a hit to take, or the defender's extra action."""
    if foe.action == "flee":
        play.record(Change(foe.name, why="flees", role=foe.role))
        take_effect(play, Effect(foe.id, flees=True))
    if foe.action in ("flee", "wait") or (foe.action == "magic" and loses_spell(play, foe)):
        return []
    if foe.far and foe.action == "melee":
        play.change(foe, far=False)
    target = friend(play.state, foe.target)
    if target is None or target.down:
        play.record(Change(foe.name, why="wastes its attack: the target has gone", role=foe.role))
        return []
    return _defend(play, target, foe, phase)


def terms_of_defence(state: State, character: Character, foe: Foe) -> dict[str, Any]:
    """The roll to defend, as arguments for `make_check` or `check_for`."""
    fighter, stats = fighter_of(state, character), character.stats
    stat = fighter.defence
    if foe.action == "magic":
        stat = fighter.resistance or ("body" if stats.body > stats.thought else "thought")
    return {"target": target_number(state, foe), "stat": stat, "skill": fighter.defence_skill}


def armour_of(state: State, character: Character) -> int:
    """Their armour and shield, less a shield that they have put aside to use both hands."""
    gear = [each for each in character.gear if each.kind != "shield"]
    if len(gear) < len(character.gear):
        if character.id in state.the(Fight).unshielded:
            return protection(gear)
        for deed in fighter_of(state, character).deeds[:1]:
            action = actions_of(state, character).get(deed.action)
            if action and shield_aside(character, action, deed):
                return protection(gear)
    return protection(character.gear)


def harm_from(state: State, foe: Foe, character: Character, *, critical: bool = False) -> int:
    """Armour does not count against a spell."""
    armour = 0 if foe.action == "magic" else armour_of(state, character)
    rule = critical_damage if critical else damage
    return rule(foe.damage, armour, at_least_one=state.on(LEAST_DAMAGE))


def _defend(play: Play, character: Character, foe: Foe, phase: int) -> list[Turn]:
    magic = foe.action == "magic"
    does = f"resists the magic of {foe.name}" if magic else f"defends against {foe.name}"
    terms = terms_of_defence(play.state, character, foe)
    rule = "Magic" if magic else "Fights"
    attempt = check_for(play.state, character, **terms)
    result = make_check(play, f"{character.name} {does}", attempt, rule)
    if result.succeeded:
        return [Turn("extra", character.id, phase)] if result is Result.CRITICAL_SUCCESS else []
    critical = result is Result.CRITICAL_FAILURE
    harm = harm_from(play.state, foe, character, critical=critical)
    if play.journal:
        add_to_roll(play, _hit_told(harm, critical, not magic and armour_of(play.state, character)))
    blow = Effect(character.id, -harm, f"hit by {foe.name}")
    if harm and character.ready("escape"):
        # A turn of its own, so that the roll stands even if the offer is cancelled.
        return [Turn("hit", foe.id, phase, blow=blow)]
    land(play, blow)
    return []


def land(play: Play, blow: Effect) -> None:
    note_hit(play, blow.who)
    take_effect(play, blow)


def take_or_escape(play: Play, foe: Foe, blow: Effect) -> None:
    character = friend(play.state, blow.who)
    if character and not _escapes(play, character, foe, -blow.hp):
        land(play, blow)


def _hit_told(harm: int, critical: bool, armour: int) -> str:
    if not harm:
        return "nothing gets through"
    if critical:
        return f"hit for {harm}, {'past the armour' if armour else 'doubled'}"
    return f"hit for {harm}"


def _escapes(play: Play, character: Character, foe: Foe, harm: int) -> bool:
    """Offer an ability that escapes a hit. It is never spent unasked."""
    ability = character.ready("escape")
    if ability is None:
        return False
    fighter, hp = fighter_of(play.state, character), hp_to_come(play.state, character)
    if fighter.offer_escape == "felling" and harm < hp:
        return False
    offers = [Option("take", "Take the hit"), Option("escape", f"Use {ability.name}")]
    if harm < hp:
        offers.append(Option("save", "Take it, and ask only when a hit would fell me"))
    prompt = f"{foe.name} hits {character.name} for {harm}"
    at_once = ", with this round’s hits counted" if play.state.the(Fight).pending else ""
    detail = f"{character.name} has {max(0, hp)} HP{at_once}."
    choice = play.choose("escape", prompt, offers, default="take", detail=detail)
    if choice == "escape":
        use_ability(play, character, ability)
    elif choice == "save":
        play.put(replace(fighter, offer_escape="felling"))
    return bool(choice == "escape")
