import pytest

from crossways import BadInput
from crossways.games.common.sheets import Fallen
from crossways.games.simplest.bosses import Boss
from tests.playing import journal, odds, offered, said, sheet


def test_the_articles_first_example_of_riders_and_a_trapped_door(band):
    campaign = band("Mara", "Tam", "Oake", hero="Oake")
    campaign.do("peril", danger="the riders", who="Mara", dice=5)
    assert not sheet(campaign, "Mara").injured
    campaign.undo()
    result = campaign.do("peril", danger="the riders", who="Mara", dice=1)
    assert "Mara dies." in said(result)
    campaign.do("peril", danger="the tomb’s door", kind="trap", who="Tam", dice=4)
    assert [(who.name, who.injured) for who in campaign.position().sheets] == [
        ("Tam", True),
        ("Oake", False),
    ]


def test_the_articles_second_example_of_a_fighter_and_a_fireball(band):
    campaign = band("Mara: Fighter", "Wren: Magic")
    chances = odds(campaign, "peril", who="Mara", magic="1")
    assert chances == {"safe": "2/3", "injury": "1/6", "death": "1/6"}
    result = campaign.do("peril", who="Mara", magic=1, dice=3)
    assert "Safe (3, own dice; Fighter +1, magic +1; 5 is 5 or more)" in said(result)
    assert offered(campaign, "magic", "peril") == []
    with pytest.raises(BadInput, match="no magic left"):
        campaign.do("peril", who="Mara", magic=1)


def test_a_second_injury_kills_and_shows_as_death(band):
    campaign = band("Mara", "Tam", hero="Tam")
    campaign.do("correct", who="Mara", injured=True)
    assert odds(campaign, "peril", who="Mara") == {"safe": "1/3", "death": "2/3"}
    assert "a second injury kills" in said(campaign.do("peril", who="Mara", dice=4))
    assert offered(campaign, "who", "peril") == ["Tam"]


def test_the_dead_join_the_roll_of_the_fallen_and_cannot_be_risked(band):
    campaign = band("Mara", "Tam", hero="Tam")
    campaign.do("scene", title="The landing")
    campaign.do("peril", who="Mara", danger="a falling bell", dice=2)
    [fallen] = campaign.save.things.latest(Fallen)
    assert (fallen.name, fallen.where) == ("Mara", "The Salt Stair, The landing")
    assert fallen.how == "A falling bell: took the risk."
    with pytest.raises(BadInput, match="Mara is dead"):
        campaign.do("peril", who="mara")


@pytest.mark.parametrize(
    ("kind", "safe"),
    [
        ("fight", "1/2"),
        ("trap", "2/3"),
        ("explosion", "2/3"),
        ("psionics", "1/2"),
        ("other", "1/3"),
    ],
)
def test_a_talent_helps_only_in_its_kind_of_peril(band, kind, safe):
    campaign = band("Mara: Fighter, Evasion 2, Iron will (psionics)")
    assert odds(campaign, "peril", kind=kind)["safe"] == safe


def test_magic_stacks_and_may_go_to_the_caster(band):
    campaign = band("Wren: Magic 2, Fighter")
    assert odds(campaign, "peril", magic="2") == {"safe": "5/6", "injury": "1/6"}


def test_the_d6_can_be_held_to_plus_two_and_wasted_magic_is_kept(band):
    campaign = band("Wren: Magic 2, Fighter", d6_limit="on")
    assert odds(campaign, "peril", magic="2")["death"] == "1/6"
    campaign.do("peril", magic=2, dice=6)
    assert sheet(campaign, "Wren").magic_spent == 1


def test_the_player_may_say_whose_magic_is_spent(band):
    campaign = band("Wren: Magic", "Ash: Magic", die="d12")
    campaign.do("peril", who="Wren", magic=2, casters="Ash", dice=12)
    assert [who.magic_spent for who in campaign.position().sheets] == [0, 2]
    with pytest.raises(BadInput, match="Ash can give 1 magic, not 2"):
        campaign.do("peril", who="Wren", magic=2, casters="Ash")


def test_cancelling_a_roll_that_was_never_made_spends_nothing(band):
    campaign = band("Wren: Magic", dice="real")
    assert campaign.do("peril", magic=1).waiting
    campaign.cancel()
    assert sheet(campaign, "Wren").magic_spent == 0


def test_a_boss_is_a_run_of_perils_with_visible_progress(band):
    campaign = band("Mara: Evasion")
    campaign.do("boss", name="the Mill", perils=2, kind="trap")
    assert campaign.position().suggestions[0].label == "the Mill: peril 1 of 2"
    assert "The Mill — Mara takes the risk: Safe" in said(campaign.do("peril", dice=4))
    assert campaign.position().state.get(Boss).faced == 1
    with pytest.raises(BadInput, match="still facing the Mill"):
        campaign.do("boss", name="Another")
    campaign.do("peril", dice=6)
    assert campaign.position().state.get(Boss) is None
    assert "1/2 → 2/2" in journal(campaign)


def test_the_team_can_break_off_from_a_boss(band):
    campaign = band("Mara")
    campaign.do("boss", name="the Mill")
    campaign.do("break-off")
    assert campaign.position().state.get(Boss) is None


def test_items_need_a_die_other_than_the_d6(band):
    with pytest.raises(BadInput, match="no bonus on the d6"):
        band("Mara").do("item", name="Sword")


def test_a_lasting_item_helps_its_bearer_in_its_kind_of_peril(band):
    campaign = band("Mara", "Tam", die="d12")
    campaign.do("item", who="Mara", name="Sword", bonus=2)
    assert odds(campaign, "peril", who="Mara")["safe"] == "1/2"
    assert odds(campaign, "peril", who="Mara", kind="trap")["safe"] == "1/3"
    assert odds(campaign, "peril", who="Tam")["safe"] == "1/3"
    campaign.do("drop", item="Sword", to="Tam")
    assert odds(campaign, "peril", who="Tam")["safe"] == "1/2"
    assert sheet(campaign, "Mara").items == ()


def test_a_one_use_item_counts_only_when_picked_and_is_then_gone(band):
    campaign = band("Mara", "Tam", die="d12")
    for _ in range(2):
        campaign.do("item", who="Mara", name="Oil", once=True)
    assert odds(campaign, "peril", who="Mara")["safe"] == "1/3"
    with pytest.raises(BadInput, match="another kind of peril"):
        campaign.do("peril", who="Tam", kind="trap", items="Oil")
    assert "Safe" in said(campaign.do("peril", who="Tam", items="Oil, Oil 2", dice=7))
    assert sheet(campaign, "Mara").items == ()


def test_items_count_inside_the_limit(band):
    campaign = band("Mara: Fighter 5", die="d12")
    campaign.do("item", name="Sword", bonus=2)
    campaign.do("item", name="Oil", once=True)
    assert "held to +6; 8 is an injury" in said(campaign.do("peril", items="Oil", dice=2))
    assert len(sheet(campaign, "Mara").items) == 2


def test_changing_the_die_keeps_the_sheet_and_applies_the_new_limits(band):
    campaign = band("Mara: Fighter 4, Magic", die="d12")
    campaign.do("item", name="Sword", bonus=2)
    campaign.do("peril", kind="other", magic=2, dice=12)
    campaign.do("switch", name="die", value="6")
    assert odds(campaign, "peril")["safe"] == "2/3"
    assert offered(campaign, "magic", "peril") == []
    campaign.do("correct", trait="Wary")
    campaign.do("switch", name="die", value="d20")
    assert odds(campaign, "peril")["safe"] == "13/20"
    assert offered(campaign, "magic", "peril") == ["0", "1", "2", "3"]
