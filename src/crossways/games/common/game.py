"""Joins a game's own parts to those that every game has."""

from dataclasses import replace

from crossways.engine import Game, Setting
from crossways.games.common import forks, notebook, questions, rolls, story
from crossways.games.common.draw import RANDOMISER
from crossways.games.common.settings import DICE, switch_move
from crossways.games.common.sheets import Fallen

THINGS = (Setting, story.Adventure, forks.Road, notebook.Page, Fallen)
MOVES = (
    story.note,
    story.scene,
    forks.fork,
    questions.ask,
    rolls.roll,
    rolls.table,
    rolls.spark,
    story.picture,
    notebook.remember,
    notebook.revise,
    notebook.tick,
    notebook.forget,
    forks.drop_road,
)


def with_common_parts(game: Game) -> Game:
    switches = (*game.switches, DICE, RANDOMISER)
    return replace(
        game,
        things=(*game.things, *THINGS),
        switches=switches,
        moves=(*game.moves, *MOVES, switch_move(switches)),
    )
