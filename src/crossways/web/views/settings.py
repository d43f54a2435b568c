"""A campaign's switches."""

from flask import redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from crossways.errors import CrosswaysError
from crossways.web.requests import campaign, campaign_blueprint, revision_seen, status_for

blueprint = campaign_blueprint("settings")


@blueprint.get("/settings")
def page(problems: dict[str, str] | None = None) -> str:
    position = campaign().position()
    return render_template(
        "settings.html", position=position, game=position.game, problems=problems or {}
    )


@blueprint.post("/settings")
def save() -> ResponseReturnValue:
    """Each changed switch is a move of its own, and they are made all or none."""
    opened, name = campaign(), ""
    try:
        with opened.writing(revision_seen()):
            state = opened.position().state
            for switch in opened.rules.switches:
                name, value = switch.name, request.form.get(switch.name, state[switch])
                if value != state[switch]:
                    opened.do("switch", name=name, value=value)
    except CrosswaysError as error:
        return page({name: str(error)}), status_for(error)
    return redirect(url_for("play.page"), 303)
