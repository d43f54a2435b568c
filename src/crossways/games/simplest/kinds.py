"""The kinds of peril that a form offers: the printed ones, and those the team has named."""

from crossways.engine import Form, Option, State, options
from crossways.games.simplest.adventurers import Adventurer
from crossways.games.simplest.talents import KINDS, OTHER, peril_kind


def peril_kinds(state: State) -> dict[str, str]:
    """Each kind with its label, "other" last."""
    kinds = {kind: label for kind, label in KINDS.items() if kind != OTHER}
    for who in state.all(Adventurer):
        for kind in [t.against for t in who.talents] + [item.against for item in who.items]:
            if kind not in ("", OTHER):
                kinds.setdefault(kind, kind.capitalize())
    return {**kinds, OTHER: KINDS[OTHER]}


def kind_options(form: Form) -> list[Option]:
    kinds = peril_kinds(form.state)
    offered = list(options(kinds))
    # A synonym, such as "explosion", is taken when typed but never listed.
    typed = form.given.get("kind", "").strip()
    if typed.casefold() not in kinds and peril_kind(typed) in kinds:
        offered.append(Option(typed, item=peril_kind(typed)))
    return offered
