"""What a campaign remembers beside its journal: the notebook, roads not taken, the fallen."""

from contextlib import closing, suppress
from dataclasses import dataclass

from crossways.campaign.campaign import Campaign
from crossways.campaign.listing import list_campaigns
from crossways.errors import CrosswaysError
from crossways.files import data_folder
from crossways.games.common.forks import Road
from crossways.games.common.notebook import SORTS, Page
from crossways.games.common.sheets import Fallen
from crossways.store.records import Logged
from crossways.store.save import Save
from crossways.store.search import folded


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
    with campaign.reading():
        adventure = next(iter(journal.headings("adventure", last=1)), None)
        return Margins(
            adventure,
            journal.headings("scene", adventure.id if adventure else "", last=2 * few),
            things.latest(Road, few // 2),
            {sort: things.open_pages(sort, few) for sort in SORTS},
            things.latest(Fallen, few // 2),
        )


def notebook(campaign: Campaign) -> list[Page]:
    """People, places, threads and clocks; of each, the open ones first, and then by name."""
    with campaign.reading():
        pages = campaign.save.things.latest(Page)
    return sorted(pages, key=lambda p: (SORTS.index(p.sort), p.closed, folded(p.name)))


def page(campaign: Campaign, id: int) -> Page | None:
    with campaign.reading():
        return campaign.save.things.by_id(Page, id)


def page_named(campaign: Campaign, name: str) -> Page | None:
    with campaign.reading():
        return campaign.save.things.named(Page, name)


def fallen(campaign: Campaign) -> list[Fallen]:
    with campaign.reading():
        return campaign.save.things.latest(Fallen)


def roads(campaign: Campaign, limit: int) -> list[Road]:
    """Newest first. A road's id is the number that the `fork` move takes."""
    with campaign.reading():
        return campaign.save.things.latest(Road, limit)


def roads_elsewhere(campaign: Campaign, limit: int) -> list[tuple[str, Road]]:
    """Roads of the other campaigns, each with its campaign's name, the latest played first."""
    found: list[tuple[str, Road]] = []
    for listed in list_campaigns():
        path = data_folder() / listed.file_name
        if listed.problem or path == campaign.path or len(found) == limit:
            continue
        with suppress(CrosswaysError), closing(Save(path)) as save, save.reading():
            found += [(listed.name, road) for road in save.things.latest(Road, limit - len(found))]
    return found
