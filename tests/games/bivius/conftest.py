import pytest


@pytest.fixture
def campaign(start):
    campaign = start("bivius")
    campaign.do("character", name="Mara", high="Sword, Riding", low="Persuasion")
    campaign.do("begin", title="The Stolen Bell", goal="Bring the bell home")
    return campaign
