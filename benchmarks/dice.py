"""Times Crossways' dice beside the d20 and icepool packages.

    uv run --group bench python benchmarks/dice.py

The two sides take turns, and each figure is a median of CPU time, so that other work on the machine
tells on both alike. Windows does not report a child's CPU time, so cold starts there use the clock.
"""

import os
import platform
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import time
from collections.abc import Callable
from functools import partial
from importlib.metadata import version
from statistics import median

import d20

import crossways

ROUNDS = 21
ROLLS = 2_000
EXPRESSIONS = ("1d20", "2d6+1", "4d6kh3", "8d6", "(2d6+1)*2", "4d6ro1")

Timing = Callable[[], float]


def in_turn(*timings: Timing) -> list[float]:
    """The median seconds of each, after a round to warm the caches."""
    rounds = [[timing() for timing in timings] for _ in range(ROUNDS + 1)]
    return [median(seconds) for seconds in zip(*rounds[1:], strict=True)]


def one_roll(roll: Callable[[str], crossways.Rolled | d20.RollResult], expression: str) -> float:
    start = time.process_time()
    for _ in range(ROLLS):
        _ = roll(expression).total
    return (time.process_time() - start) / ROLLS


def children_time() -> float:
    if sys.platform == "win32":
        return time.perf_counter()
    import resource

    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def cold(*command: str) -> float:
    start = children_time()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return children_time() - start


def compare_rolls() -> None:
    for expression in EXPRESSIONS:
        ours, theirs = in_turn(
            partial(one_roll, crossways.roll, expression), partial(one_roll, d20.roll, expression)
        )
        print(f"{expression}: {1 / ours:,.0f} rolls/s, d20 {1 / theirs:,.0f}, {theirs / ours:.1f}x")


def compare_cold_starts() -> None:
    command = shutil.which("crossways", path=sysconfig.get_path("scripts")) or "crossways"
    for arguments, peer, script in (
        ("roll 2d6+1", "d20", "d20.roll('2d6+1')"),
        ("odds dice 200d6", "icepool", "(200 @ icepool.d6).mean()"),
    ):
        ours, theirs = in_turn(
            partial(cold, command, *arguments.split()),
            partial(cold, sys.executable, "-c", f"import {peer}; print({script})"),
        )
        times = f"{ours * 1000:.0f} ms, {peer} {theirs * 1000:.0f} ms"
        print(f"cold {arguments}: {times}, {theirs / ours:.1f}x")
    for arguments in ("odds dice 100d100", "odds dice 100d100 --json"):
        (ours,) = in_turn(partial(cold, command, *arguments.split()))
        print(f"cold {arguments}: {ours * 1000:.0f} ms")


def main() -> None:
    print(f"Python {platform.python_version()}, d20 {version('d20')}, icepool {version('icepool')}")
    compare_rolls()
    with tempfile.TemporaryDirectory() as bytecode:
        # Both sides start from compiled bytecode, as they do once installed.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = bytecode
        compare_cold_starts()


if __name__ == "__main__":
    main()
