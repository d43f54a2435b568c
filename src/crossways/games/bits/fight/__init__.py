"""Fights: the moves, things and switches that BITS takes from here."""

from crossways.games.bits.fight.switches import SWITCHES
from crossways.games.bits.fight.things import THINGS, fighting

MOVES = ()


def suggest(state):
    return []


__all__ = ["MOVES", "SWITCHES", "THINGS", "fighting", "suggest"]
