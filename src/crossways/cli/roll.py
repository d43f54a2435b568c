"""`crossways roll`: dice without a campaign."""

import click

import crossways.dice
from crossways.cli.output import dice_option, json_option, report

# Unknown options pass through, because an expression may begin with a minus sign.
EXPRESSION_SETTINGS = {"ignore_unknown_options": True}


@click.command(context_settings=EXPRESSION_SETTINGS)
@click.argument("expression", nargs=-1, required=True)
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


def refuse_options(words: tuple[str, ...]) -> None:
    """Report a mistyped option as one, and not as faulty dice."""
    for word in words:
        if word.startswith("--") and word[2:4].isalpha():
            raise click.NoSuchOption(word, ctx=click.get_current_context())
