"""What a search found, the notebook, roads not taken and branches."""

from collections.abc import Iterator, Sequence

from crossways.campaign.searching import Found, Hit
from crossways.cli.views.entries import entry_data, hanging
from crossways.cli.views.standing import thing_data, thing_lines
from crossways.games.common.forks import Road
from crossways.games.common.notebook import Page
from crossways.store.records import Branch


def found_data(found: Found) -> dict[str, object]:
    return {
        "entries": [{**entry_data(hit.logged), "snippet": _snippet(hit)} for hit in found.entries],
        "pages": list(map(thing_data, found.pages)),
    }


def found_lines(found: Found, limit: int) -> Iterator[str]:
    yield from (f"[{hit.logged.id}] {_snippet(hit, '*')}" for hit in found.entries)
    if len(found.entries) == limit:
        yield f"Those are the latest {limit}. Add a word to narrow the search."
    if found.pages:
        yield "In the notebook:"
        yield from notebook_lines(found.pages)
    elif not found.entries:
        yield "Nothing in the journal or the notebook holds those words."


def _snippet(hit: Hit, mark: str = "") -> str:
    return "".join(f"{mark}{text}{mark}" if matched else text for text, matched in hit.snippet)


def notebook_lines(pages: Sequence[Page]) -> Iterator[str]:
    for page in pages:
        yield from thing_lines(page, f"{page.name} ({page.sort})")
    if not pages:
        yield "The notebook is empty. The move `remember` adds to it."


def roads_lines(roads: Sequence[Road]) -> Iterator[str]:
    for road in roads:
        yield from hanging(f"[{road.id}] {road.text}")
    if roads:
        yield "To take one up again, give the move `fork` road=NUMBER."
    else:
        yield "No roads not taken yet. The option that loses a fork is kept here."


def branch_line(branch: Branch) -> str:
    steps = f"{branch.steps:,} step{'' if branch.steps == 1 else 's'}"
    where = "current" if branch.current else f"{steps} after “{branch.parts_after}”"
    return f"[{branch.id}] {branch.label} ({where})"
