"""`crossways forecast`: how the next perils, or a fight, are likely to go."""

from collections.abc import Iterable, Mapping

import click

from crossways.campaign import Campaign
from crossways.cli.campaigns import TEXT, campaign_option, opened
from crossways.cli.output import json_option, report
from crossways.dice.percent import percent
from crossways.engine import Form, Number, Text
from crossways.errors import BadInput

_Told = tuple[Mapping[str, object], Iterable[str]]


@click.command()
@click.argument("words", metavar="[FIELD=VALUE]...", type=TEXT, nargs=-1)
@campaign_option
@json_option
def forecast(words: tuple[str, ...], name: str | None, as_json: bool) -> None:
    """Look ahead, and change nothing.

    In Simplest, the team's exact chance of getting through more perils: perils=3 kind=trap.
    In BITS, an estimate of the fight that is on, or of one that the fields of the move `fight`
    would start: foes="2 goblins".
    """
    for word in words:
        if "=" not in word:
            raise BadInput(f"{word!r} needs a field's name, as in perils=3 or foes=goblin.")
    given = {field: value for field, _, value in (word.partition("=") for word in words)}
    report(as_json, *foresee(opened(name), given))


def foresee(campaign: Campaign, given: Mapping[str, str]) -> _Told:
    if campaign.game == "simplest":
        return _perils(campaign, given)
    if campaign.game == "bits":
        return _fight(campaign, given)
    raise BadInput(f"{campaign.rules.title} has no forecast. Its odds come before each roll.")


def _perils(campaign: Campaign, given: Mapping[str, str]) -> _Told:
    from crossways.games.simplest import forecast as rules
    from crossways.games.simplest.peril import usual_kind

    state = campaign.position().state
    fields = (
        Number("perils", "Perils", low=1, default="3"),
        Text("kind", "Kind of peril", default=usual_kind(state)),
    )
    found = rules.forecast(state, **Form(fields, state, given).checked())

    def exact(chance: rules.Chance) -> dict[str, str]:
        return {name: str(value) for name, value in chance._asdict().items()}

    data = {
        "perils": found.perils,
        "kind": found.kind,
        **exact(found.chance),
        "by_first": {who.name: exact(chance) for who, chance in found.by_first.items()},
        "policy": found.policy,
    }
    lines = [
        f"Getting through {found.perils} more ({found.kind}): {percent(found.chance.completes)}, "
        f"with {float(found.chance.deaths):.2f} deaths on average. If the next risk is taken by",
        *(
            f"  {who.name}: {percent(chance.completes)}, {float(chance.deaths):.2f} deaths"
            for who, chance in found.by_first.items()
        ),
        found.policy,
    ]
    return data, lines


def _fight(campaign: Campaign, given: Mapping[str, str]) -> _Told:
    from crossways.campaign.forecasts import forecast_fight
    from crossways.games.bits.fight.forecast import POLICY

    found = forecast_fight(campaign, given)
    data = {**vars(found), "falls": dict(found.falls), "interval": found.interval, "policy": POLICY}
    falls = (f"  {name} falls in {chance:.0%} of them" for name, chance in found.falls)
    return data, [str(found), *falls, POLICY]
