"""What every command shares: `--json`, and text that is safe to show in a terminal."""

import re
from collections.abc import Iterable

import click

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, for scripts.")
dice_option = click.option(
    "--dice", metavar="FACES", help="The faces of real dice in the order rolled: 3,4 or even."
)

# A player's text must not move the cursor, recolour the terminal or reverse the line.
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def harmless(text: str) -> str:
    return _CONTROLS.sub("\ufffd", text)


def say(*lines: str, err: bool = False) -> None:
    for line in lines:
        click.echo(harmless(line), err=err)


def report(as_json: bool, data: object, lines: Iterable[str]) -> None:
    """Print `data` for a script, or else `lines` for a person."""
    if as_json:
        import json

        click.echo(json.dumps(data))
    else:
        say(*lines)
