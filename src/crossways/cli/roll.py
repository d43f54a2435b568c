"""`crossways roll`: dice without a campaign."""

import click

import crossways.dice
from crossways.cli.arguments import MINUS_ALLOWED, TEXT, dice_option, refuse_options
from crossways.cli.output import json_option, report


@click.command(context_settings=MINUS_ALLOWED)
@click.argument("expression", type=TEXT, nargs=-1, required=True)
@dice_option
@json_option
def roll(expression: tuple[str, ...], dice: str | None, as_json: bool) -> None:
    """Roll dice, such as 2d6+1, 4d6kh3, d66, d6! or "5d10>=8 # stealth"."""
    refuse_options(expression)
    rolled = crossways.dice.roll(" ".join(expression), dice)
    data = {
        "total": rolled.total,
        "label": rolled.label,
        "working": rolled.working,
        "dice": [{**die._asdict(), "die": die.die.name} for die in rolled.dice],
    }
    report(as_json, data, [f"{rolled.label}: {rolled}" if rolled.label else str(rolled)])
