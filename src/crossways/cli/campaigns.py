"""`new` and `list`, and how every other command names its campaign."""

from typing import TYPE_CHECKING

import click

from crossways.cli.output import json_option, report
from crossways.errors import BadInput
from crossways.games import GAMES

if TYPE_CHECKING:
    from crossways.campaign import Campaign


def _campaign_names(ctx: click.Context, param: click.Parameter, begun: str) -> list[str]:
    from crossways.store.folder import name_of, save_files

    names = map(name_of, save_files())
    return [name for name in names if name.casefold().startswith(begun.casefold())]


campaign_option = click.option(
    "-c",
    "--campaign",
    "name",
    metavar="NAME",
    shell_complete=_campaign_names,
    help="The campaign. By default, the one last used.",
)


def opened(name: str | None) -> "Campaign":
    """The campaign, which is closed when the command ends."""
    from crossways.campaign import Campaign

    return click.get_current_context().with_resource(Campaign.open(name))


@click.command()
@click.argument("name", nargs=-1, required=True)
@click.option("--game", type=click.Choice(GAMES, case_sensitive=False), required=True)
@click.option(
    "--set",
    "settings",
    multiple=True,
    metavar="SWITCH=VALUE",
    help="Set a switch, such as dice=real. May be repeated.",
)
@json_option
def new(name: tuple[str, ...], game: str, settings: tuple[str, ...], as_json: bool) -> None:
    """Start a campaign. One of the same name is never overwritten."""
    from crossways.campaign import Campaign

    with Campaign.create(" ".join(name), game, dict(map(_setting, settings))) as campaign:
        lines = [
            f"Started {campaign.name}, a campaign of {campaign.rules.title}.",
            "Play it with `crossways play`, or on the page with `crossways`.",
        ]
        report(as_json, {"name": campaign.name, "game": campaign.game}, lines)


def _setting(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise BadInput(f"--set takes SWITCH=VALUE, such as dice=real, not {text!r}.")
    return name, value
