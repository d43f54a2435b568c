"""The order of a round: by surprise, by any of six kinds of initiative, and by phase."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import NamedTuple

from crossways.engine import Next, Outcome, Play, Roll, State, Throw, dice, move
from crossways.games.bits.characters.sheet import Character
from crossways.games.bits.fight.actions import actions_of, phase_of
from crossways.games.bits.fight.sides import fighter_of, foes_standing, party_standing
from crossways.games.bits.fight.switches import INITIATIVE, PHASES
from crossways.games.bits.fight.things import Fight, Foe, Turn

PARTY_FIRST = Outcome("party", "The party goes first", "good")
AT_ONCE = Outcome("tie", "All act at once", "middling")
FOES_FIRST = Outcome("foes", "The foes go first", "bad")

Fighters = Sequence[Character | Foe]


class Lineup(NamedTuple):
    fighters: Fighters
    result: str
    throw: Throw | None = None
    why: str = ""
    at_once: bool = False


def _as_chosen(state: State, fighters: Fighters) -> Fighters:
    """Those whom the player named come first."""
    order = state.the(Fight).order
    if not order:
        return fighters
    return sorted(fighters, key=lambda f: order.index(f.id) if f.id in order else len(order))


def _sides(state: State) -> tuple[Fighters, Fighters]:
    return _as_chosen(state, party_standing(state)), _as_chosen(state, foes_standing(state))


def _side_by_side(play: Play, outcome: Outcome, throw: Throw, why: str) -> Lineup:
    play.settle(outcome)
    party, foes = _sides(play.state)
    fighters = [*foes, *party] if outcome is FOES_FIRST else [*party, *foes]
    return Lineup(fighters, outcome.label, throw, why, outcome is AT_ONCE)


def next_roller(state: State) -> Character:
    """The party's die passes to a different member each round."""
    party, last = party_standing(state), state.the(Fight).roller
    return next((each for each in party if each.id > last), party[0])


def _a_die_for_each_side(play: Play) -> Lineup:
    fight, roller = play.state.the(Fight), next_roller(play.state)
    prompt = f"Initiative: {roller.name}’s d6 for the party, then the foes’"
    throw = play.roll("initiative", prompt, dice(2, 6))
    play.change(fight, roller=roller.id)
    ours, theirs = throw.values
    outcome = AT_ONCE if ours == theirs else PARTY_FIRST if ours > theirs else FOES_FIRST
    return _side_by_side(play, outcome, throw, f"{roller.name} {ours}, the foes {theirs}")


def _one_die(play: Play) -> Lineup:
    throw = play.roll("initiative", "Initiative: 1–3 for the foes, 4–6 for the party", dice(1, 6))
    if throw.total > 3:
        return _side_by_side(play, PARTY_FIRST, throw, "a high roll")
    return _side_by_side(play, FOES_FIRST, throw, "a low roll")


def _everyone(state: State) -> Fighters:
    return [*party_standing(state), *foes_standing(state)]


def _by_insight(fighters: Fighters, throw: Throw | None = None) -> Lineup:
    """A foe's tier is its Insight. The party is listed first, so it wins ties."""
    scores = [
        (fighter, die + (fighter.tier if isinstance(fighter, Foe) else fighter.stats.insight))
        for fighter, die in zip(
            fighters, throw.values if throw else [0] * len(fighters), strict=True
        )
    ]
    scores.sort(key=lambda scored: -scored[1])
    result = ", ".join(f"{fighter.name} ({score})" for fighter, score in scores)
    why = "a d6 each, plus Insight" if throw else "by Insight"
    return Lineup([fighter for fighter, _ in scores], result, throw, why)


def _a_die_each(play: Play) -> Lineup:
    fighters = _everyone(play.state)
    prompt = f"Initiative: a d6 each for {', '.join(fighter.name for fighter in fighters)}"
    throw = play.roll("initiative", prompt, dice(len(fighters), 6), odds=False)
    return _by_insight(fighters, throw)


def _freeform(play: Play) -> Lineup:
    fighters = _as_chosen(play.state, _everyone(play.state))
    return Lineup(fighters, ", ".join(fighter.name for fighter in fighters))


# Seating differs from one die only in that the player is offered no choice of order.
_ORDERS: dict[str, Callable[[Play], Lineup]] = {
    "sides": _a_die_for_each_side,
    "one-die": _one_die,
    "seating": _one_die,
    "each": _a_die_each,
    "insight": lambda play: _by_insight(_everyone(play.state)),
    "freeform": _freeform,
}


def _phase(state: State, fighter: Character | Foe) -> int:
    if isinstance(fighter, Foe):
        return phase_of(fighter.action)
    action = actions_of(state, fighter).get(fighter_of(state, fighter).deeds[0].action)
    return phase_of(action.kind if action else "wait")


def _turns(state: State, order: Lineup) -> tuple[Turn, ...]:
    """With phases, both sides finish each before the next, and a tie's results follow each."""
    phased = state.on(PHASES)
    turns = [Turn("action", f.id, _phase(state, f) if phased else 0) for f in order.fighters]
    turns.sort(key=lambda turn: turn.phase)
    if not order.at_once:
        return tuple(turns)
    return tuple(
        turn
        for phase, same in groupby(turns, key=lambda turn: turn.phase)
        for turn in (*same, Turn("results", 0, phase))
    )


def _extras_in_hand(play: Play, order: Lineup) -> list[Turn]:
    """Extra actions that were earned before the fight open their owner's first round."""
    turns: list[Turn] = []
    for who in order.fighters:
        if isinstance(who, Character) and who.extra_actions:
            turns += [Turn("extra", who.id)] * who.extra_actions
            play.change(who, "takes the extra action first", extra_actions=0)
    return turns


@move("initiative", "Initiative", rule="Initiative", rolls=True, offered=False)
def initiative(play: Play) -> Next:
    """Put the round in order, once everyone has declared."""
    fight = play.state.the(Fight)
    if fight.surprise:
        number, title = 0, "Surprise"
        fighters = _sides(play.state)[fight.surprise == "foes"]
        order = Lineup(fighters, f"A free action for the {fight.surprise}")
    else:
        number, title = fight.round + 1, f"Round {fight.round + 1}"
        order = _ORDERS[play.state[INITIATIVE]](play)
    turns = _turns(play.state, order)
    if order.throw is None:
        # Otherwise the odds of the round's first attack would be shown as the round's own.
        leader = next(each for each in order.fighters if each.id == turns[0].who)
        play.settle(FOES_FIRST if isinstance(leader, Foe) else PARTY_FIRST)
    play.record(Roll(title, order.result, order.throw, order.why, "Initiative"))
    turns = (*_extras_in_hand(play, order), *turns)
    play.change(fight, round=number, surprise=None, turns=turns, at_once=order.at_once, struck=())
    return Next("carry-on")
