"""Whatever a release offered keeps working. Add lines to public-surface.txt; never remove one.

To append what is new: python -m tests.test_public_surface
"""

import inspect
import re
from pathlib import Path

import click

import crossways
from crossways.cli import crossways as command_line
from crossways.games import GAMES, load_game
from crossways.web.app import create_app

PINNED = Path(__file__).with_name("public-surface.txt")
MANUAL = Path(__file__).parent.parent / "docs" / "library.md"


def arguments(name, function):
    for place, each in enumerate(inspect.signature(function).parameters.values()):
        where = "keyword" if each.kind in (each.KEYWORD_ONLY, each.VAR_KEYWORD) else place
        default = "" if each.default is each.empty else f"={each.default!r}"
        yield f"argument {name} {where} {each.name}{default}"


def library():
    yield from (f"name {name}" for name in crossways.__all__)
    yield from arguments("roll", crossways.roll)
    documented = MANUAL.read_text("utf-8")
    for name, member in inspect.getmembers(crossways.Campaign):
        if re.search(rf"^\|[^|]*`(Campaign\.)?{name}[(`]", documented, re.M):
            yield f"member Campaign.{name}"
            if callable(member):
                yield from arguments(f"Campaign.{name}", member)


def commands(command, path):
    yield f"command {path}"
    for parameter in command.params:
        yield from (f"option {path} {name}" for name in parameter.opts if name.startswith("-"))
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield from commands(command.get_command(context, name), f"{path} {name}")


def routes():
    for rule in create_app("key").url_map.iter_rules():
        path = re.sub(r"<[^>]+>", "*", rule.rule)
        yield from (f"route {method} {path}" for method in rule.methods & {"GET", "POST"})


def games():
    for game in map(load_game, GAMES):
        for move in game.moves:
            yield f"move {game.name} {move.name}"
            names = [field.name for field in move.fields if hasattr(field, "name")]
            yield from (f"field {game.name} {move.name} {name}" for name in names)
        for switch in game.switches:
            yield from (f"switch {game.name} {switch.name} {value}" for value in switch.values)
        for thing in game.things:
            yield from (f"saved {game.name} {thing.kind} {f}" for f in thing.__struct_fields__)


def surface():
    return {*library(), *commands(command_line, "crossways"), *routes(), *games()}


def pinned():
    return set(PINNED.read_text("utf-8").splitlines())


def test_nothing_that_was_offered_has_gone():
    assert pinned() - surface() == set()


def test_everything_offered_is_pinned():
    assert surface() - pinned() == set(), "run: python -m tests.test_public_surface"


if __name__ == "__main__":
    PINNED.write_text("".join(f"{line}\n" for line in sorted(pinned() | surface())), "utf-8")
