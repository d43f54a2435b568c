import pytest


@pytest.fixture
def band(start):
    """Starts an adventure: `band("Mara: Fighter 2", "Tam", die="d12", hero="Tam")`."""

    def band(*members, hero="", final=None, **switches):
        campaign = start("simplest", **switches)
        for member in members:
            name, _, talents = member.partition(": ")
            campaign.do("adventurer", name=name)
            if talents:
                campaign.do("correct", who=name, talents=talents)
        extra = {"final": final} if final else {}
        campaign.do("begin", title="The Salt Stair", goal="Reach the top", hero=hero, **extra)
        return campaign

    return band
