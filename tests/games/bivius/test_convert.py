from crossways.games.bivius.convert import by_average, from_statblock
from crossways.statblocks import StatBlock
from tests.statblocks.fixtures import MODIFIERS, SCORES


def test_above_the_average_is_high_and_the_rest_low():
    scores = {"Skill": 9.5, "Luck": 9, "Stamina": 4}
    assert by_average(scores, 9) == (("Skill",), ("Luck", "Stamina"))


def test_positive_modifiers_classes_and_skills_are_high():
    odile = from_statblock(
        StatBlock("Odile", "dnd", SCORES, classes=("Warden",), skills=("Nature",))
    )
    assert odile.high == ("Strength", "Dexterity", "Constitution", "Warden", "Nature")
    assert odile.low == ("Intelligence", "Wisdom", "Charisma")
    assert "Wisdom 11 (+0) is not above average: Low" in odile.working


def test_mork_borg_abilities_are_compared_with_zero():
    hob = from_statblock(StatBlock("Hob", "mork-borg", MODIFIERS))
    assert (hob.high, hob.low) == (("Strength", "Toughness"), ("Agility", "Presence"))
