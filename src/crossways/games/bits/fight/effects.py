"""What actions do to fighters: at once or, after a tie, when everyone has acted."""

from msgspec.structs import replace

from crossways.engine import Change, Play, Roll
from crossways.games.bits.characters.sheet import Character, heal, wound
from crossways.games.bits.fight.actions import MAGIC_PHASE
from crossways.games.bits.fight.sides import fighter_of, summoned_by
from crossways.games.bits.fight.switches import INTERRUPTED_CASTING, PHASES
from crossways.games.bits.fight.things import Effect, Fight, Fighter, Foe


def add_to_roll(play: Play, words: str) -> None:
    """Say on the line of the roll just made what came of it."""
    if play.entries and isinstance(roll := play.entries[-1], Roll):
        play.entries[-1] = replace(roll, result=f"{roll.result}: {words}")


def take_effect(play: Play, effect: Effect) -> None:
    fight = play.state.the(Fight)
    if fight.at_once:
        play.change(fight, pending=(*fight.pending, effect))
    else:
        _apply(play, effect)


def harm_foes(play: Play, harms: list[tuple[Foe, int]]) -> None:
    """Deal the damage of the roll just made."""
    told = []
    for foe, harm in harms:
        note_hit(play, foe.id)
        take_effect(play, Effect(foe.id, -harm))
        if play.journal:
            told.append(_harm_told(play, foe, harm))
    add_to_roll(play, "; ".join(told))


def _harm_told(play: Play, foe: Foe, harm: int) -> str:
    if not harm:
        return f"nothing gets through to {foe.name}"
    if play.state.the(Fight).at_once:
        return f"{foe.name} takes {harm}"
    left = f"has {foe.hp - harm} HP left" if foe.hp > harm else "falls"
    return f"{foe.name} takes {harm} and {left}"


def note_hit(play: Play, who: int) -> None:
    """Remember a hit that would spoil a spell."""
    if play.state.on(INTERRUPTED_CASTING) and play.state.on(PHASES):
        fight = play.state.the(Fight)
        if fight.turns[0].phase < MAGIC_PHASE:
            play.change(fight, struck=(*fight.struck, who))


def loses_spell(play: Play, caster: Character | Foe) -> bool:
    if caster.id not in play.state.the(Fight).struck:
        return False
    play.record(Change(caster.name, why="was hit, and loses the spell", role=caster.role))
    return True


def apply_results(play: Play) -> None:
    """All that befell one fighter in a tie comes together, so harm and healing net off."""
    fight = play.state.the(Fight)
    play.change(fight, pending=())
    for who in dict.fromkeys(effect.who for effect in fight.pending):
        theirs = [effect for effect in fight.pending if effect.who == who]
        why = ", ".join(dict.fromkeys(effect.why for effect in theirs if effect.why))
        before = play.state.get(Foe, who)
        _apply(play, Effect(who, sum(e.hp for e in theirs), why, any(e.flees for e in theirs)))
        if before and (foe := play.state.get(Foe, who)) and foe.hp != before.hp:
            left = f"has {foe.hp} HP left" if foe.hp else "falls"
            play.record(Change(foe.name, why=left, role=foe.role))


def _apply(play: Play, effect: Effect) -> None:
    if foe := play.state.get(Foe, effect.who):
        hp = max(0, foe.hp + effect.hp)
        play.change(foe, hp=hp, fled=foe.fled or (effect.flees and hp > 0))
    elif character := play.state.get(Character, effect.who):
        _apply_to_character(play, character, effect)


def _apply_to_character(play: Play, character: Character, effect: Effect) -> None:
    fighter = fighter_of(play.state, character)
    falls = character.hp + effect.hp <= 0
    if fighter.summoner and (falls or effect.flees):
        return dismiss(play, fighter)
    if effect.hp > 0:
        heal(play, character, effect.hp, effect.why)
    else:
        wound(play, character, -effect.hp, effect.why)
    if effect.flees and not falls:
        play.put(replace(fighter, out="fled"))
    if falls or effect.flees:
        for summoned in summoned_by(play.state, character.id):
            dismiss(play, summoned)
    return None


def dismiss(play: Play, summoned: Fighter) -> None:
    if creature := play.state.get(Character, summoned.id):
        play.remove(creature, "is gone")
    play.remove(summoned)
