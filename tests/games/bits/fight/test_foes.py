import pytest

from crossways import BadInput
from crossways.statblocks import StatBlock
from crossways.tables import Row, Table
from tests.games.bits.fight.skirmish import (
    Skirmish,
)


def summaries(text):
    return {name: foe.summary for name, foe in Skirmish(text).foes.items()}


def test_a_tier_is_hp_damage_and_rung_up_to_six():
    fight = Skirmish("Ogre (tier 3), God (tier 9)")
    assert [(f.hp, f.damage, f.rung) for f in fight.foes.values()] == [(3, 3, 3), (9, 9, 6)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "2 Ghoul (tier 2, armour 1, ranged)",
            dict.fromkeys(["Ghoul 1", "Ghoul 2"], "tier 2, armour 1, ranged"),
        ),
        ("Bone hound x2 tier 1", dict.fromkeys(["Bone hound 1", "Bone hound 2"], "tier 1")),
        ("2x Rats (Tier 1)", dict.fromkeys(["Rat 1", "Rat 2"], "tier 1")),
        (
            "Ogre, tier 3, armor 2, Imp tier 1 magic",
            {"Ogre": "tier 3, armour 2", "Imp": "tier 1, magic"},
        ),
        ("- Imp (tier 1)\n\nImp (tier 2)", {"Imp": "tier 1", "Imp 2": "tier 2"}),
        (
            "Troll (tier 3, hp 9, damage 2, rung 1, far)",
            {"Troll": "tier 3, HP 9, damage 2, rung 1, far"},
        ),
        ("Magic mirror (tier 2)", {"Magic mirror": "tier 2"}),
        ("Mara (tier 1)", {"Mara 2": "tier 1"}),
        ("oven crab", {"Oven crab": "tier 2, armour 1"}),
        ("Oven crab (tier 4)", {"Oven crab": "tier 4, armour 1"}),
        ("2 unpaid pikemen", dict.fromkeys(["Unpaid pikeman 1", "Unpaid pikeman 2"], "tier 2")),
        (
            "Knight, hereditary, Gleaner crow",
            {"Knight, hereditary": "tier 4, armour 1", "Gleaner crow": "tier 1"},
        ),
        ("Imp (tier 1, ranged): It spits, and laughs.", {"Imp": "tier 1, ranged"}),
    ],
)
def test_foes_are_read_as_people_type_them(text, expected):
    assert summaries(text) == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Ghoul", r"Give one, like this: Ghoul \(tier 2\)"),
        ("(tier 2)", "gives no name"),
        (",", "at least one foe"),
        ("0 Ghoul (tier 1)", "from 1 to 40"),
        ("30 Ghoul (tier 1), 30 Imp (tier 1)", "up to 40"),
        ("Ghoul (tier 0)", "cannot have tier 0"),
        ("Ghoul (tier 2, rung 7)", "cannot have rung 7"),
        ("Ghoul (tier 2, flying)", "'flying' means nothing for Ghoul"),
    ],
)
def test_a_foe_that_cannot_be_read_is_refused_with_the_fix(text, message):
    with pytest.raises(BadInput, match=message):
        Skirmish(text)


def test_a_bestiary_creature_takes_its_tier_from_its_challenge():
    fight = Skirmish(None)
    beast = StatBlock("Moss bear", "dnd", {}, challenge="3")
    fight.shelf = lambda kind, name: beast if name == "moss bear" else None
    fight.do("fight", foes="moss bear")
    assert fight["Moss bear"].tier == 3


def test_a_foe_can_be_rolled_on_the_table_and_there_is_no_fight_until_it_is():
    fight = Skirmish("2 random")
    assert fight.over
    fight.do("", "6")
    assert [foe.armour for foe in fight.foes.values()] == [1, 1]
    assert "kettle" in fight["Oven crab 2"].notes


def test_a_rolled_foe_with_no_tier_is_asked_about():
    fight = Skirmish(None)
    fight.shelf = lambda kind, name: Table("Foes", "d2", (Row(1, 2, "A wolf (hungry)"),))
    fight.do("fight", "1", foes="random")
    fight.do("", tier="3")
    assert fight["A wolf"].hp == 3


def test_foes_who_join_carry_on_the_numbering():
    fight = Skirmish("2 Ghoul (tier 1)")
    assert fight.do("foe", foes="Ghoul (tier 2)") == ["Enter: Ghoul 3 (tier 2)"]


def test_each_number_of_a_foe_can_be_edited():
    fight = Skirmish("Ogre (tier 3)")
    fight.do("edit-foe", foe="Ogre", hp="8", damage="1", armour="2", rung="5", attack="ranged")
    assert fight["Ogre"].summary == "tier 3, HP 8, damage 1, rung 5, armour 2, ranged"
    assert "HP 3/3 → 8/8" in fight.said
    fight.do("edit-foe", foe="Ogre", tier="2")
    assert fight["Ogre"].summary == "tier 2, armour 2, ranged"


def test_a_foe_cannot_take_another_fighters_name():
    with pytest.raises(BadInput, match="already called mara"):
        Skirmish("Ogre (tier 3)").do("edit-foe", name="mara")


def test_editing_the_last_foe_out_ends_the_fight():
    fight = Skirmish("Ogre (tier 3)")
    fight.do("edit-foe", hp="0")
    assert fight.over


def test_a_challenge_rating_gives_a_tier():
    assert summaries("Goblin CR 1/4, Wolf (cr 0.5), Ogre (CR 2, armour 1)\nLich, CR 21") == {
        "Goblin": "tier 1",
        "Wolf": "tier 2",
        "Ogre": "tier 3, armour 1",
        "Lich": "tier 6",
    }


def test_an_attack_may_come_before_the_tier_without_brackets():
    assert summaries("Goblin ranged far tier 1, Oven crab magic, Wild Magic tier 2") == {
        "Goblin": "tier 1, ranged, far",
        "Oven crab": "tier 2, armour 1, magic",
        "Wild Magic": "tier 2",
    }
