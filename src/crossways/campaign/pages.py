"""The journal a stretch at a time, and what stands beside it. No cost here grows with the story."""

import re
from dataclasses import dataclass

from crossways.campaign.campaign import Campaign
from crossways.engine import Heading
from crossways.games.common.forks import Road
from crossways.games.common.notebook import SORTS, Page
from crossways.games.common.sheets import Fallen
from crossways.store.pictures import Stored
from crossways.store.records import Logged, entry_id, position_of

LONGEST_STRETCH = 50
SHORTEST_STRETCH = 15
# Entries shown before the one asked for, so that it has some context.
LEAD_IN = 3
LONGEST_CHAPTER = 600
LONGEST_NAME_IN_WORDS = 8


@dataclass(frozen=True)
class Stretch:
    entries: list[Logged]
    earlier: bool
    later: bool


def stretch(campaign: Campaign, *, start: str = "", end: str = "", hidden: bool = False) -> Stretch:
    """From the entry `start` on, or up to the entry `end`, or else the latest scenes."""
    journal = campaign.save.journal
    with campaign.save.reading():
        entries = []
        if start:
            entries = journal.last(LEAD_IN, start, hidden=hidden)
            entries += journal.first(LONGEST_STRETCH, start, hidden=hidden)
        if len(entries) < SHORTEST_STRETCH:
            entries = journal.last(LONGEST_STRETCH, _after(end) if end else "", hidden=hidden)
            entries = _from_a_heading(entries)
        if not entries:
            return Stretch([], earlier=False, later=False)
        earlier = journal.last(1, entries[0].id, hidden=hidden)
        later = journal.first(1, _after(entries[-1].id), hidden=hidden)
    return Stretch(entries, bool(earlier), bool(later))


def _after(id: str) -> str:
    return entry_id(position_of(id) + 1)


def _from_a_heading(entries: list[Logged]) -> list[Logged]:
    if len(entries) == LONGEST_STRETCH:
        for place, logged in enumerate(entries[:-SHORTEST_STRETCH]):
            if isinstance(logged.entry, Heading):
                return entries[place:]
    return entries


@dataclass(frozen=True)
class Margins:
    """The latest few of each thing that a player wants at hand."""

    adventure: Logged | None
    scenes: list[Logged]
    roads: list[Road]
    pages: dict[str, list[Page]]
    fallen: list[Fallen]


def margins(campaign: Campaign, few: int = 6) -> Margins:
    journal, things = campaign.save.journal, campaign.save.things
    with campaign.save.reading():
        adventure = next(iter(journal.headings("adventure", last=1)), None)
        return Margins(
            adventure,
            journal.headings("scene", adventure.id if adventure else "", last=2 * few),
            things.latest(Road, few // 2),
            {sort: things.pages(sort, limit=few) for sort in SORTS},
            things.latest(Fallen, few // 2),
        )


def contents(campaign: Campaign) -> list[Logged]:
    """The heading of each adventure."""
    with campaign.save.reading():
        return campaign.save.journal.headings("adventure")


def entry(campaign: Campaign, id: str) -> Logged | None:
    with campaign.save.reading():
        return campaign.save.journal.get(id)


def picture(campaign: Campaign, digest: str) -> Stored | None:
    with campaign.save.reading():
        return campaign.save.pictures.get(digest)


def page(campaign: Campaign, id: int) -> Page | None:
    with campaign.save.reading():
        return campaign.save.things.by_id(Page, id)


def fallen(campaign: Campaign) -> list[Fallen]:
    with campaign.save.reading():
        return campaign.save.things.latest(Fallen)


def appearances(campaign: Campaign, name: str, limit: int = 100) -> list[Logged]:
    """The entries that name someone or something, with or without an `@`. Newest first."""
    with campaign.save.reading():
        return campaign.save.journal.search(name, limit, exact=True)


def names_opening(text: str) -> list[str]:
    """Each way that the text after an `@` might start with a name, longest first."""
    line = text[:120].partition("\n")[0]
    ends = [word.end() for word in re.finditer(r"[^\x00-\u2e7f]|\w+|[?!.)]", line)]
    return [line[:end] for end in reversed(ends[: 2 * LONGEST_NAME_IN_WORDS])]


def page_named(campaign: Campaign, name: str) -> Page | None:
    with campaign.save.reading():
        return campaign.save.things.named(Page, name)


def chapter(campaign: Campaign, start: str = "") -> tuple[list[Logged], str]:
    """Enough to read at a sitting, and the entry at which the next chapter starts, if any."""
    with campaign.save.reading():
        entries = campaign.save.journal.first(LONGEST_CHAPTER + 1, start)
    for place, logged in enumerate(entries):
        opens = isinstance(logged.entry, Heading) and logged.entry.level == "adventure"
        if place == LONGEST_CHAPTER or (opens and place > SHORTEST_STRETCH):
            return entries[:place], logged.id
    return entries, ""


def ending_of(campaign: Campaign, tip: int, steps: int = 4) -> list[Logged]:
    """How a branch ends, whether or not it is the current one."""
    history, ending = campaign.save.history, list[Logged]()
    id: int | None = tip
    with campaign.save.reading():
        while id and (steps := steps - 1) >= 0:
            step = history.step(id)
            ending, id = campaign.save.journal.as_amended(step) + ending, step.parent
    return [logged for logged in ending if not logged.hidden][-6:]
