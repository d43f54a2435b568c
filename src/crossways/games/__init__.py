"""The games. Listing one here brings it to every front end, and to the tests that all inherit."""

from importlib import import_module
from typing import TYPE_CHECKING

from crossways.errors import BadInput

if TYPE_CHECKING:
    from crossways.engine import Game

GAMES = ("bivius", "simplest", "bits")


def load_game(name: str) -> "Game":
    wanted = name.strip().casefold()
    if wanted not in GAMES:
        raise BadInput(f"There is no game {name!r}. Choose from: {', '.join(GAMES)}.", "game")
    game: Game = import_module(f"{__name__}.{wanted}.game").GAME
    return game
