import pytest

from crossways import BadInput
from tests.playing import odds, offered, sheet


def rises(campaign, face, risks):
    """For each level gained: the risks, and the fate and talent points earned so far."""
    seen = {}
    for _ in range(risks):
        campaign.do("peril", dice=face)
        who = sheet(campaign, "Mara")
        seen.setdefault(who.level, (who.risks, who.fate, who.unspent))
    return seen


def test_the_d6_gives_fate_and_talent_in_turn_and_stops_at_five(band):
    assert rises(band("Mara"), 6, 16) == {2: (1, 1, 0), 3: (3, 1, 1), 4: (6, 2, 1), 5: (10, 2, 2)}


def test_other_dice_give_a_talent_at_every_level_and_fate_at_even_ones(band):
    assert rises(band("Mara", die="d12"), 12, 21) == {
        2: (1, 1, 1),
        3: (3, 1, 2),
        4: (6, 2, 3),
        5: (10, 2, 4),
        6: (15, 3, 5),
        7: (21, 3, 6),
    }


def test_a_talent_point_is_offered_when_earned_and_never_forced(band):
    campaign = band("Mara", die="d12")
    with pytest.raises(BadInput, match="Nobody has a talent point"):
        campaign.do("reward", talent="Fighter")
    assert not campaign.do("peril", dice=12).waiting
    assert "reward" in [each.move for each in campaign.position().suggestions]
    campaign.do("reward", talent="own", called="Iron will", against="Psionics")
    assert odds(campaign, "peril", kind="psionics")["safe"] == "5/12"
    assert sheet(campaign, "Mara").unspent == 0


@pytest.mark.parametrize("talent", ["Fighter", "Magic", "Healing", "Psionics"])
def test_a_third_point_is_refused_on_the_d6(band, talent):
    campaign = band(f"Mara: {talent} 2")
    campaign.do("correct", unspent=1)
    assert talent not in offered(campaign, "talent", "reward")
    for move, given in [
        ("reward", {"talent": talent}),
        ("reward", {"talent": "own", "called": talent.lower()}),
        ("correct", {"talents": f"{talent} 3"}),
    ]:
        with pytest.raises(BadInput, match="stops at 2 points"):
            campaign.do(move, **given)


def test_levels_can_come_when_the_player_says(band):
    campaign = band("Mara", levels="player")
    assert rises(campaign, 6, 3) == {1: (1, 0, 0)}
    for _ in range(4):
        campaign.do("level")
    assert (sheet(campaign, "Mara").fate, sheet(campaign, "Mara").unspent) == (2, 2)
    with pytest.raises(BadInput, match="Nobody has a level left"):
        campaign.do("level")


def test_levels_by_risks_cannot_be_given_by_hand(band):
    with pytest.raises(BadInput, match="Levels come by risks"):
        band("Mara").do("level")


def test_levels_that_the_d6_held_back_arrive_with_the_next_risk_on_a_larger_die(band):
    campaign = band("Mara")
    campaign.do("correct", level=5, risks=20)
    campaign.do("switch", name="die", value="d8")
    assert rises(campaign, 8, 1) == {7: (21, 1, 2)}
