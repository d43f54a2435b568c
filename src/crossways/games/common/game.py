"""Joins a game's own parts to those that every game has."""

from dataclasses import replace
from functools import partial

from crossways.engine import Game, Setting
from crossways.games.common import forks, guide, notebook, questions, rolls, story
from crossways.games.common.draw import RANDOMISER
from crossways.games.common.onward import path_moves
from crossways.games.common.path import StarterPath
from crossways.games.common.settings import DICE, switch_move
from crossways.games.common.sheets import Fallen

THINGS = (Setting, story.Adventure, forks.Road, notebook.Page, Fallen, StarterPath)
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
    game = replace(
        game,
        things=(*game.things, *THINGS),
        switches=switches,
        moves=(*game.moves, *MOVES, switch_move(switches)),
    )
    return replace(
        game,
        moves=(*game.moves, *path_moves(game)),
        suggest=partial(guide.suggest, game),
        after_move=partial(guide.follow_move, game),
    )
