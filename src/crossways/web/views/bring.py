"""The way in for the player's own tables, characters, monsters and gear."""

from flask import abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from crossways.errors import BadInput
from crossways.web.brought import held, receive, recent_statblocks
from crossways.web.shared import SharedBlueprint

blueprint = SharedBlueprint("bring")


@blueprint.get("/bring")
def page() -> str:
    brought = held(request.args["held"]) if "held" in request.args else None
    return render_template("shelf/bring.html", brought=brought, recent=recent_statblocks())


@blueprint.post("/bring")
def read() -> ResponseReturnValue:
    """Read it as the button says, and go to its preview. Nothing is kept."""
    brought, kind = receive(), request.form.get("as")
    if kind not in ("tables", "creatures"):
        abort(400, "That form is incomplete. Load the page again.")
    try:
        if not (brought.file_name or brought.source.strip()):
            raise BadInput("Choose a file, or paste some text.")
        _ = brought.as_tables if kind == "tables" else brought.as_statblocks
    except BadInput as error:
        return render_template("shelf/bring.html", brought=brought, problem=error), 400
    return redirect(url_for(f"{kind}.preview", token=brought.token), 303)
