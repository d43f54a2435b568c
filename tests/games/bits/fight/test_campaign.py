"""Fights and their forecasts in a saved campaign."""

import pytest

from crossways import BadInput
from crossways.campaign.forecasts import foresee
from crossways.games.bits.fight import forecast


@pytest.fixture(autouse=True)
def few_fights(monkeypatch):
    monkeypatch.setattr(forecast, "MOST_FIGHTS", 40)


def foreseen(campaign, **given):
    return foresee(campaign, given, seconds=600)


def test_a_routine_round_is_one_click_and_one_undo(party):
    campaign = party("Fighter")
    campaign.do("fight", foes="6 Dummy (tier 1, hp 99, damage 0)")
    before = campaign.position().state
    result = campaign.do("round")
    assert not result.waiting
    assert campaign.position().state != before
    campaign.undo()
    assert campaign.position().state == before


def test_a_forecast_before_a_fight_saves_nothing(party):
    campaign = party("Fighter")
    revision = campaign.revision
    easy, hard = foreseen(campaign, foes="Gleaner crow"), foreseen(campaign, foes="3 God (tier 6)")
    assert (easy.fights, campaign.revision) == (40, revision)
    assert easy.win > 0.9 > 0.1 > hard.win


def test_a_forecast_in_a_fight_is_of_that_fight_and_any_foes_named(party):
    campaign = party("Fighter")
    campaign.do("fight", foes="Gleaner crow")
    campaign.do("round", dice="own")
    assert foreseen(campaign).win > 0.9 > foreseen(campaign, foes="God (tier 6)").win


def test_a_forecast_needs_foes_that_are_known(party, start):
    campaign = party()
    with pytest.raises(BadInput, match="no fight on"):
        foreseen(campaign)
    with pytest.raises(BadInput, match="yet to be rolled"):
        foreseen(campaign, foes="random")
    with pytest.raises(BadInput, match="Bivius has no forecast"):
        foreseen(start("bivius", "Other"))
