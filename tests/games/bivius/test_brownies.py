import pytest

from crossways import BadInput
from tests.playing import journal, offered, said, sheet


@pytest.mark.parametrize(("result", "earned"), [("success", 1), ("failure", 0)])
def test_success_earns_each_player_character_a_point_that_carries_over(campaign, result, earned):
    campaign.do("character", name="Tam")
    campaign.do("character", name="Oake", npc=True)
    campaign.do("end", result=result)
    campaign.do("begin", goal="Another")
    assert [each.brownies for each in campaign.position().sheets] == [earned, earned, 0]


@pytest.mark.parametrize("draws", [[], ["odd"], ["odd", "even"]])
def test_one_point_wins_at_any_time_before_the_test_is_decided(campaign, draws):
    campaign.do("correct", brownies=2)
    campaign.do("test", stat="Sword", dice="even")
    for draw in draws:
        campaign.answer(dice=draw)
    assert "Win" in said(campaign.answer("brownie"))
    assert "Brownies 2 → 1" in journal(campaign)


def test_a_point_can_be_spent_before_the_threat_is_drawn(campaign):
    campaign.do("correct", brownies=1)
    assert "Win" in said(campaign.do("test", stat="Baking", brownie=True))
    assert sheet(campaign, "Mara").brownies == 0


def test_a_point_that_is_not_there_is_not_offered_and_is_refused(campaign):
    campaign.do("test", stat="Sword", dice="even")
    assert offered(campaign, "then") == ["flip"]
    with pytest.raises(BadInput, match="Mara has no Brownie point"):
        campaign.answer("brownie")


def test_three_points_add_a_low_stat_or_raise_one(campaign):
    campaign.do("correct", brownies=7)
    campaign.do("improve", stat="Baking")
    campaign.do("improve", stat="persuasion")
    mara = sheet(campaign, "Mara")
    assert (mara.high, mara.low) == (("Sword", "Riding", "Persuasion"), ("Baking",))
    assert mara.brownies == 1
    with pytest.raises(BadInput, match="3 Brownie points"):
        campaign.do("improve", stat="Baking")


def test_a_high_stat_cannot_be_raised(campaign):
    campaign.do("correct", brownies=3)
    with pytest.raises(BadInput, match="already High"):
        campaign.do("improve", stat="Sword")


def test_a_win_bought_at_once_keeps_its_aim_in_the_journal(campaign):
    campaign.do("correct", brownies=1)
    assert "cut the rope" in said(
        campaign.do("test", stat="Sword", aim="cut the rope", brownie=True)
    )


def test_no_stat_is_offered_while_nobody_can_pay(campaign):
    assert offered(campaign, "stat", "improve") == []
