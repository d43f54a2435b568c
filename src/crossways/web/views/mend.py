"""Mending the journal: edit, hide, insert and overrule."""

from flask import abort, request
from flask.typing import ResponseReturnValue

from crossways.campaign import browsing
from crossways.errors import BadInput
from crossways.store.records import Logged
from crossways.web import screen
from crossways.web.requests import campaign, campaign_blueprint, fields_in, revision_seen
from crossways.web.views.play import attempt

blueprint = campaign_blueprint("mend")


def _entry(id: str) -> Logged:
    logged = browsing.entry(campaign(), id)
    return logged or abort(404, "That entry is not on this branch any more.")


@blueprint.get("/entries/<id>")
def entry(id: str) -> str:
    return screen.render(mending="entry", logged=_entry(id), at=id)


@blueprint.post("/entries/<id>/edit")
def edit(id: str) -> ResponseReturnValue:
    logged, given = _entry(id), fields_in(request.form)

    def write() -> str:
        with campaign().writing():
            for field in logged.entry.prose:
                if field in given and given[field].strip() != getattr(logged.entry, field):
                    campaign().edit(id, given[field], field)
        return "Saved."

    return attempt(write, mending="entry", logged=logged, at=id, sent=given)


@blueprint.post("/entries/<id>/hide")
def hide(id: str) -> ResponseReturnValue:
    hidden = not _entry(id).hidden

    def write() -> str:
        campaign().hide(id, hidden)
        return "Hidden. “Show hidden entries”, under More, brings it back." if hidden else "Shown."

    return attempt(write, at=id)


@blueprint.route("/entries/<id>/insert", methods=["GET", "POST"])
def insert(id: str) -> ResponseReturnValue:
    logged, given = _entry(id), fields_in(request.form)
    if request.method != "POST":
        return screen.render(mending="insert", logged=logged, at=id)

    def write() -> None:
        campaign().insert(id, given.get("text", ""))

    return attempt(write, mending="insert", logged=logged, at=id, sent=given)


@blueprint.route("/overrule", methods=["GET", "POST"])
def overrule() -> ResponseReturnValue:
    opened, given = campaign(), fields_in(request.form)
    try:
        roll = opened.latest_roll()
    except BadInput as error:
        return screen.render(given=given, error=error)
    if request.method != "POST":
        return screen.render(mending="overrule", roll=roll)
    revision = revision_seen()
    result, reason = given.get("faces") or given.get("result", ""), given.get("reason", "")

    def write() -> None:
        opened.overrule(result, reason, revision=revision)

    return attempt(write, mending="overrule", roll=roll, sent=given)
