import pytest

from crossways import BadInput
from tests.games.bits.looking import mara, tiers
from tests.playing import offered, sheet


def test_a_daily_escape_takes_no_roll_and_returns_at_dawn(party):
    campaign = party(dice="real")
    campaign.do("ability", effect="escape")
    assert not campaign.do("use").waiting
    campaign.do("wait", span="hour")
    with pytest.raises(BadInput, match="no uses left this day"):
        campaign.do("use")
    campaign.do("dawn")
    assert mara(campaign).ready("escape")


def test_a_use_for_each_deal_returns_when_the_deal_is_done(party):
    campaign = party(market="off")
    campaign.do("ability", name="Bluster", per="deal")
    campaign.do("use")
    campaign.do("dawn")
    assert mara(campaign).abilities[0].left == 0
    campaign.do("gear", kind="knife", how="bought")
    assert mara(campaign).abilities[0].left == 1


def test_a_spell_can_be_picked_from_those_on_the_table_that_are_not_yet_known(party):
    campaign = party("Wizard")
    campaign.do("spell")
    assert len(offered(campaign, "spell")) == 1 + 16
    campaign.answer("Darning")
    assert str(mara(campaign).spells[-1]) == "Darning (heal 3)"


def test_spells_and_abilities_can_be_corrected_and_removed(party):
    campaign = party("Wizard")
    campaign.do("ability", name="Luck", uses=3)
    campaign.do("correct-ability", used=2)
    campaign.do("correct-spell", spell="Mother's Spit", remove=True)
    campaign.do("correct-spell", name="Trip", tier=2)
    assert list(map(str, mara(campaign).abilities)) == ["Luck (1 of 3 a day)"]
    assert list(map(str, mara(campaign).spells)) == ["Trip (harm 2)"]


def test_a_correction_leaves_the_rest_of_the_sheet_alone(party):
    campaign = party()
    campaign.do("correct", max_hp=4, thought=-2)
    made = mara(campaign)
    assert (made.hp, made.stats.thought, made.stats.insight) == (4, -2, 3)
    assert made.skills == ("Thief", "Scout")
    with pytest.raises(BadInput, match="above the maximum"):
        campaign.do("correct", hp=5)


def test_gear_can_be_adjusted_handed_over_and_lost(party):
    campaign = party()
    campaign.do("character", ready="Thief", name="Tam")
    campaign.do("correct-gear", item="short bow", tier=5, rules="scope, rapid fire", to="Tam")
    campaign.do("correct-gear", remove=True)
    assert tiers(campaign) == {}
    assert sheet(campaign, "Tam").gear[-1].summary == "ranged weapon 5, scope, rapid fire"
    assert sheet(campaign, "Tam").gear[-1].name == "short bow 2"
