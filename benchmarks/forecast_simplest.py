"""Times the Simplest forecast: four adventurers over six perils, and the largest allowed.

    uv run python benchmarks/forecast_simplest.py

Each figure is the median CPU time of a whole forecast, with every choice of who goes first.
"""

import platform
import time
from itertools import cycle, islice
from statistics import median

from crossways.engine import Setting, State
from crossways.games.common.story import Adventure
from crossways.games.simplest.adventurers import Adventurer
from crossways.games.simplest.chances import peril_odds
from crossways.games.simplest.forecast import LIMITS, forecast
from crossways.games.simplest.talents import PRINTED, talent_called

ROUNDS = 3


def team(size: int, die: str) -> State:
    """Every printed talent, a named hero and some fate, so that every rescue comes into play."""
    adventurers = [
        Adventurer(talents=(talent_called(name),), fate=n % 2, hero=n == 1, id=n, name=f"No. {n}")
        for n, name in enumerate(islice(cycle(PRINTED), size), 1)
    ]
    return State.of([Setting(die, name="die"), Adventure(1, under_way=True), *adventurers])


def seconds(state: State, perils: int) -> float:
    peril_odds.cache_clear()
    start = time.process_time()
    forecast(state, perils)
    return time.process_time() - start


def main() -> None:
    print(f"Python {platform.python_version()} on {platform.machine()}")
    for size, perils in ((4, 6), *LIMITS.items()):
        for die in ("d6", "d12", "d20", "d100"):
            taken = median(seconds(team(size, die), perils) for _ in range(ROUNDS))
            print(f"{size} adventurers, {perils} perils, {die:>4}: {taken:.2f} s")


if __name__ == "__main__":
    main()
