import pytest

from crossways import BadInput
from tests.playing import journal, offered, sheet


def test_between_adventures_all_returns_but_spent_fate_and_the_hero(band):
    campaign = band("Wren: Magic, Healing", "Mara", hero="Wren")
    campaign.do("peril", who="Wren", magic=1, dice=3)
    campaign.do("heal")
    campaign.do("peril", who="Mara", dice=4)
    campaign.do("peril", who="Mara", dice=4)
    campaign.answer("fate")
    campaign.do("end", result="success")
    wren, mara = campaign.position().sheets
    assert (wren.magic_spent, wren.cures_spent, wren.hero, wren.fate) == (0, 0, False, 1)
    assert (mara.injured, mara.fate, mara.away, mara.risks) == (False, 0, True, 2)


def test_a_return_needs_a_later_adventure_and_a_line_of_explanation(band):
    campaign = band("Mara", "Tam")
    campaign.do("correct", who="Mara", away=True)
    with pytest.raises(BadInput, match="only return in a later one"):
        campaign.do("return", how="At once")
    campaign.do("end", result="failure")
    campaign.do("begin", goal="Try again")
    with pytest.raises(BadInput, match="How did they get back"):
        campaign.do("return")
    campaign.do("return", how="By barge.")
    assert offered(campaign, "who", "peril") == ["Mara", "Tam"]
    assert "By barge." in journal(campaign)


def test_a_former_hero_can_die_and_be_replaced(band):
    campaign = band("Mara", "Tam", hero="Mara")
    campaign.do("end", result="success")
    campaign.do("begin", goal="Go down again")
    campaign.do("hero", who="Tam")
    campaign.do("peril", who="Mara", dice=1)
    campaign.do("adventurer", name="Mara", talent="Evasion")
    campaign.do("peril", who="Mara", kind="trap", dice=3)
    assert sheet(campaign, "Mara").injured


@pytest.mark.parametrize(("switch", "results"), [("on", 1), ("off", 2)])
def test_death_on_the_last_roll_can_fail_the_adventure(band, switch, results):
    campaign = band("Mara", "Wren: Healing", last_roll=switch)
    campaign.do("peril", who="Mara", dice=1)
    campaign.answer("heal")
    assert offered(campaign, "result", "end") == ["success", "failure"][-results:]
    campaign.do("peril", who="Wren", dice=4)
    assert offered(campaign, "result", "end") == ["success", "failure"]


def test_a_peril_needs_a_team_and_an_adventure(start):
    campaign = start("simplest")
    with pytest.raises(BadInput, match="Make a team first"):
        campaign.do("peril")
    campaign.do("team")
    with pytest.raises(BadInput, match="begin one first"):
        campaign.do("peril")


def test_a_final_adventure_is_refused_while_its_switch_is_off(band):
    with pytest.raises(BadInput, match="mortal-finale switch"):
        band("Mara", final=True)


@pytest.mark.parametrize(("given", "heroes"), [({}, ["Tam"]), ({"hero": ""}, [])])
def test_the_next_hero_can_be_changed_until_the_adventure_begins(band, given, heroes):
    campaign = band("Mara", "Tam")
    campaign.do("end", result="success")
    campaign.do("hero", who="Mara")
    campaign.do("hero", who="Tam")
    campaign.do("begin", goal="Another", **given)
    assert [who.name for who in campaign.position().sheets if who.hero] == heroes


def test_the_recovery_of_someone_away_by_fate_is_logged_as_such(band):
    campaign = band("Mara", "Tam")
    campaign.do("correct", who="Mara", injured=True, away=True)
    campaign.do("end", result="failure")
    assert "Mara: Condition injured, away by fate → away by fate" in journal(campaign)
