"""Fights: the moves, things and switches that BITS takes from here."""

from crossways.engine import State, Suggestion
from crossways.games.bits.fight import declarations, ending, initiative, setup, turns
from crossways.games.bits.fight.proposals import out_of_reach
from crossways.games.bits.fight.sides import verdict
from crossways.games.bits.fight.switches import SWITCHES
from crossways.games.bits.fight.things import THINGS, Fight, fighting

__all__ = ["MOVES", "SWITCHES", "THINGS", "fighting", "suggest"]

MOVES = (
    setup.fight,
    declarations.round_,
    initiative.initiative,
    turns.carry_on,
    setup.foe,
    setup.edit_foe,
    ending.fight_over,
    ending.end_fight,
)


def suggest(state: State) -> list[Suggestion]:
    """Nothing, unless a fight is on."""
    fight, end = state.get(Fight), Suggestion("end-fight")
    if fight is None:
        return []
    if fight.turns:
        return [Suggestion("carry-on"), end]
    if verdict(state):
        return [end]
    title = (
        f"Free action for the {fight.surprise}"
        if fight.surprise
        else f"Round {fight.present_round}"
    )
    if safe := out_of_reach(state):
        end = Suggestion("end-fight", f"End the fight: nothing can hurt {safe[0].name}")
    return [Suggestion("round", title), end]
