import pytest


@pytest.fixture
def party(start):
    """Starts a campaign with Mara, a ready-made character: `party("Wizard", market="off")`."""

    def party(ready="Thief", **switches):
        campaign = start("bits", **switches)
        campaign.do("character", ready=ready, name="Mara")
        return campaign

    return party
