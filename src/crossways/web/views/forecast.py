"""Forecasts. Each is a page of its own, which the play screen fetches only when asked."""

from collections.abc import Mapping
from typing import Any

from flask import render_template, request
from flask.typing import ResponseReturnValue

from crossways.campaign import Campaign
from crossways.campaign.forecasts import foresee
from crossways.engine import Choice, Form, options
from crossways.errors import BadInput
from crossways.web.requests import campaign, campaign_blueprint, fields_in, in_place

blueprint = campaign_blueprint("forecast")

USUAL_PERILS = 5


@blueprint.get("/forecast")
def page() -> ResponseReturnValue:
    opened = campaign()
    context = _perils if opened.game == "simplest" else _as_the_game_has_it
    try:
        return render_template("forecast.html", **context(opened, fields_in(request.args)))
    except BadInput as error:
        return render_template("forecast.html", refusal=str(error)), 200 if in_place() else 400


def _perils(opened: Campaign, given: Mapping[str, str]) -> dict[str, Any]:
    from crossways.games.simplest.bosses import Boss
    from crossways.games.simplest.forecast import forecast, most_perils, no_forecast
    from crossways.games.simplest.kinds import kind_options
    from crossways.games.simplest.peril import usual_kind

    state = opened.position().state
    if refusal := no_forecast(state):
        raise BadInput(refusal)
    most, boss = most_perils(state), state.get(Boss)
    counts = options([str(count) for count in range(1, most + 1)])
    usual = min(boss.perils - boss.faced if boss else USUAL_PERILS, most)
    fields = (
        Choice("perils", "Perils ahead", options=counts, default=str(usual)),
        Choice("kind", "Kind of peril", options=kind_options, default=usual_kind(state)),
    )
    form = Form(fields, state, given)
    asked = form.checked()
    return {"form": form, "found": forecast(state, int(asked["perils"]), asked["kind"])}


def _as_the_game_has_it(opened: Campaign, given: Mapping[str, str]) -> dict[str, Any]:
    return {"found": foresee(opened, given)}
