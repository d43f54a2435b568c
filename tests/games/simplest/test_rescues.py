import pytest

from crossways import BadInput
from crossways.games.common.sheets import Fallen
from tests.playing import journal, offered, said, sheet


def choices(campaign):
    return offered(campaign, "rescue")


def fallen(campaign):
    return {each.name: each.how for each in campaign.save.things.latest(Fallen)}


def failed(campaign):
    return not campaign.position().adventure.under_way and "The end: Failure" in journal(campaign)


def test_every_rescue_is_offered_together_and_none_is_spent_unasked(band):
    campaign = band("Mara", "Tam", "Wren: Healing")
    campaign.do("correct", who="Mara", fate=1)
    before = campaign.position().sheets
    campaign.do("peril", who="Mara", dice=1)
    assert choices(campaign) == ["heal Wren", "fate", "sacrifice Tam", "sacrifice Wren", "die"]
    assert all(option.hint for option in campaign.position().form(None, {}).slots[0].options)
    assert campaign.position().sheets == before
    campaign.answer("die")
    assert list(fallen(campaign)) == ["Mara"]
    assert sheet(campaign, "Wren").cures_spent == 0


def test_a_cure_makes_the_dead_injured_and_the_risk_counts(band):
    campaign = band("Mara", "Wren: Healing", hero="Wren")
    campaign.do("peril", who="Mara", dice=1)
    campaign.answer("heal")
    mara = sheet(campaign, "Mara")
    assert (mara.injured, mara.risks, mara.level) == (True, 1, 2)
    campaign.do("peril", who="Mara", dice=1)
    assert choices(campaign) == ["fate", "die"]


def test_fate_saves_a_life_but_takes_it_out_of_the_adventure(band):
    campaign = band("Mara", "Tam", hero="Tam")
    campaign.do("peril", who="Mara", dice=6)
    campaign.do("peril", who="Mara", dice=1)
    campaign.answer("fate")
    mara = sheet(campaign, "Mara")
    assert (mara.fate, mara.risks, mara.away) == (0, 2, True)
    with pytest.raises(BadInput, match="Mara left by fate"):
        campaign.do("peril", who="Mara")


def test_a_roll_never_earns_the_fate_point_that_saves_it(band):
    campaign = band("Mara", "Tam", hero="Tam")
    assert not campaign.do("peril", who="Mara", dice=1).waiting
    assert list(fallen(campaign)) == ["Mara"]


@pytest.mark.parametrize("injured", [False, True])
def test_a_companion_dies_for_the_hero_who_stays_as_before(band, injured):
    campaign = band("Mara", "Tam", "Oake", hero="Mara")
    campaign.do("correct", who="Mara", trait="Stubborn", injured=injured)
    campaign.do("peril", who="Mara", danger="the troll", dice=1)
    campaign.answer("sacrifice Oake")
    assert fallen(campaign) == {"Oake": "The troll: sacrificed for Mara."}
    assert (sheet(campaign, "Mara").injured, sheet(campaign, "Mara").risks) == (injured, 1)


def test_a_hero_who_declines_the_others_must_take_the_sacrifice(band):
    campaign = band("Mara", "Wren: Healing", hero="Mara")
    campaign.do("peril", who="Mara", dice=1)
    assert choices(campaign) == ["heal Wren", "sacrifice Wren"]
    with pytest.raises(BadInput, match="hero, and cannot die"):
        campaign.answer("die")
    with pytest.raises(BadInput, match="no fate point"):
        campaign.answer("fate")


def test_the_sacrificed_companion_may_be_healed_even_by_the_hero(band):
    campaign = band("Mara: Healing", "Tam", hero="Mara")
    campaign.do("peril", who="Mara", dice=1)
    assert choices(campaign) == ["sacrifice Tam"]
    campaign.answer("sacrifice")
    assert choices(campaign) == ["heal Mara", "die"]
    campaign.answer("heal")
    assert (sheet(campaign, "Tam").injured, sheet(campaign, "Tam").risks) == (True, 0)
    assert (sheet(campaign, "Mara").cures_spent, sheet(campaign, "Mara").risks) == (1, 1)


def test_once_the_last_companion_has_left_by_fate_the_hero_stands_alone(band):
    campaign = band("Mara", "Tam", hero="Mara")
    campaign.do("correct", who="Tam", fate=1)
    campaign.do("peril", who="Mara", dice=1)
    campaign.answer("sacrifice Tam")
    campaign.answer("fate")
    assert (sheet(campaign, "Tam").away, sheet(campaign, "Tam").risks) == (True, 0)
    campaign.do("peril", who="Mara", dice=1)
    assert choices(campaign) == ["fate", "escape"]
    campaign.answer("escape")
    campaign.answer("She clings to a root.")
    assert failed(campaign)
    assert sheet(campaign, "Mara").fate == 1


def test_a_hero_named_after_the_roll_stays_the_hero(band):
    campaign = band("Mara", "Tam", "Oake")
    campaign.do("peril", who="Mara", dice=1)
    campaign.answer("sacrifice Tam")
    with pytest.raises(BadInput, match="Mara is the hero"):
        campaign.do("hero", who="Oake")
    assert not campaign.do("peril", who="Oake", dice=1).waiting
    assert set(fallen(campaign)) == {"Tam", "Oake"}


def test_a_dying_healer_cannot_heal_themselves(band):
    campaign = band("Wren: Healing", "Tam", hero="Tam")
    assert not campaign.do("peril", who="Wren", dice=1).waiting
    assert list(fallen(campaign)) == ["Wren"]


def test_a_sacrificed_healer_cannot_heal_themselves(band):
    campaign = band("Wren: Healing", "Tam", hero="Tam")
    campaign.do("peril", who="Tam", dice=1)
    assert not campaign.answer("sacrifice Wren").waiting
    assert list(fallen(campaign)) == ["Wren"]


def test_those_who_are_away_give_neither_cures_nor_magic(band):
    campaign = band("Wren: Healing, Magic", "Tam", "Mara", hero="Mara")
    campaign.do("correct", who="Wren", away=True)
    assert offered(campaign, "magic", "peril") == []
    assert not campaign.do("peril", who="Tam", dice=1).waiting


def test_the_last_survivor_is_the_hero_if_nobody_was_named(band):
    campaign = band("Mara", "Tam")
    campaign.do("peril", who="Tam", dice=1)
    campaign.answer("die")
    campaign.do("peril", dice=1)
    assert campaign.position().ask.prompt == "How does Mara survive?"
    with pytest.raises(BadInput, match="is needed"):
        campaign.answer("")
    campaign.answer("The river takes her.")
    assert failed(campaign)
    assert (sheet(campaign, "Mara").injured, sheet(campaign, "Mara").risks) == (True, 1)
    campaign.do("begin", goal="Make amends")
    assert not sheet(campaign, "Mara").injured


def test_a_hero_who_leaves_by_fate_protects_nobody(band):
    campaign = band("Mara", "Tam", hero="Mara")
    campaign.do("correct", who="Mara", fate=1)
    campaign.do("peril", who="Mara", dice=1)
    campaign.answer("fate")
    campaign.do("peril", dice=1)
    assert list(fallen(campaign)) == ["Tam"]
    assert failed(campaign)
    assert campaign.position().suggestions[0].label == "Bring Mara back"


def test_the_whole_team_can_fall_in_a_final_adventure(band):
    campaign = band("Mara", "Tam", hero="Mara", final=True, mortal_finale="on")
    campaign.do("boss", name="Winter")
    campaign.do("peril", who="Mara", dice=1)
    campaign.do("peril", dice=1)
    assert set(fallen(campaign)) == {"Mara", "Tam"}
    assert failed(campaign)
    campaign.do("note", text="Snow covers the stair.")
    assert campaign.position().suggestions[0].move == "team"


def test_the_hero_is_protected_until_the_final_adventure(band):
    campaign = band("Mara", "Tam", hero="Mara", mortal_finale="on")
    campaign.do("peril", who="Mara", dice=1)
    assert choices(campaign) == ["sacrifice Tam"]


def test_each_point_of_healing_cures_one_injury_even_the_healers_own(band):
    campaign = band("Wren: Healing 2")
    with pytest.raises(BadInput, match="Nobody in the adventure is injured"):
        campaign.do("heal")
    for _ in range(2):
        campaign.do("peril", dice=4)
        campaign.do("heal")
        assert not sheet(campaign, "Wren").injured
    campaign.do("peril", dice=4)
    with pytest.raises(BadInput, match="has a cure left"):
        campaign.do("heal")


@pytest.mark.parametrize(
    ("who", "answers", "risks"), [("Tam", [], 1), ("Mara", ["sacrifice Tam"], 0)]
)
def test_a_cure_can_still_undo_a_death_later_in_the_adventure(band, who, answers, risks):
    campaign = band("Mara", "Tam", "Wren: Healing", hero="Mara")
    campaign.do("peril", who=who, dice=1)
    for answer in [*answers, "die"]:
        campaign.answer(answer)
    campaign.do("heal", who="Tam")
    assert (sheet(campaign, "Tam").injured, sheet(campaign, "Tam").risks) == (True, risks)
    assert fallen(campaign) == {}
    campaign.undo()
    assert list(fallen(campaign)) == ["Tam"]


def test_the_dead_of_an_earlier_adventure_stay_dead(band):
    campaign = band("Tam", "Wren: Healing")
    campaign.do("peril", who="Tam", dice=1)
    campaign.answer("die")
    campaign.do("end", result="success")
    campaign.do("begin", goal="Mourn")
    campaign.do("peril", dice=4)
    with pytest.raises(BadInput, match="Tam is dead"):
        campaign.do("heal", who="Tam")


def test_cancelling_a_rescue_does_not_cheat_death(band):
    campaign = band("Mara", "Tam")
    campaign.do("boss", name="The Wyrm")
    campaign.do("peril", who="Mara", dice=1)
    campaign.cancel()
    assert [each.move for each in campaign.position().suggestions] == ["rescue"]
    assert not {"peril", "end", "hero", "retire", "adventurer"} & set(campaign.moves())
    with pytest.raises(BadInput, match="Mara is about to die"):
        campaign.do("end", result="success")
    campaign.do("rescue")
    assert "Perils faced 0/3 → 1/3" in said(campaign.answer("die"))
    assert list(campaign.sheets()) == ["Tam"]
    assert "rescue" not in campaign.moves()


def test_a_sacrifice_stands_when_the_companions_rescue_is_cancelled(band):
    campaign = band("Mara: Healing", "Tam", hero="Mara")
    campaign.do("peril", who="Mara", dice=1)
    campaign.answer("sacrifice Tam")
    campaign.cancel()
    campaign.do("rescue")
    campaign.answer("heal Mara")
    assert [(who.risks, who.injured) for who in campaign.position().sheets] == [
        (1, False),
        (0, True),
    ]


def test_cancelling_the_heros_escape_does_not_save_the_quest(band):
    campaign = band("Mara")
    campaign.do("peril", dice=1)
    campaign.cancel()
    campaign.do("rescue")
    assert "Failure" in said(campaign.answer("The river takes her"))
