"""BITS put together: its adventures, its moves, and what to suggest next."""

from collections.abc import Sequence

from crossways.engine import Game, State, Suggestion
from crossways.games.bits import fight
from crossways.games.bits.sheet import Character
from crossways.games.bits.switches import SWITCHES
from crossways.games.common.game import with_common_parts
from crossways.games.common.sheets import sheet_moves


def suggest(state: State) -> Sequence[Suggestion]:
    return fight.suggest(state) or [Suggestion("ask")]


GAME = with_common_parts(
    Game(
        name="bits",
        title="BITS",
        blurb="Three stats and 2d6, for D&D adventure or a dying Mörk Borg world.",
        credit="BITS is by Jimmy Chattin (jimmychattin.com), who has not endorsed Crossways.",
        things=(Character, *fight.THINGS),
        switches=(*SWITCHES, *fight.SWITCHES),
        moves=(*fight.MOVES, *sheet_moves(Character, fight.fighting)),
        suggest=suggest,
    )
)
