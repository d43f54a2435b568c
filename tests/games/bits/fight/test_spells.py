import pytest

from crossways import BadInput
from crossways.games.bits.characters.sheet import Spell
from tests.games.bits.fight.skirmish import (
    FAIL,
    FUMBLE,
    MAIL,
    PASS,
    THEY_LEAD,
    WE_LEAD,
    Skirmish,
    hero,
)

BOLT, MEND, HOUND = Spell("Bolt", 2, "harm"), Spell("Mend", 3, "heal"), Spell("Hound", 2, "summon")


def cast(spell, *dice, foes="Giant (tier 5, armour 4)", hp=7, **given):
    wizard = hero("Ash", MAIL, spells=(spell,), caster=True, hp=hp)
    fight = Skirmish(foes, wizard, hero("Tam", hp=2), surprise="party")
    fight.round(*dice, do_ash=spell.name, do_tam="Wait", **given)
    return fight


def test_harm_is_rolled_against_the_spells_own_rung_and_ignores_armour():
    assert cast(BOLT, "3,4")["Giant"].hp == 3


def test_healing_goes_to_whoever_is_worst_off_unless_the_player_says():
    assert cast(MEND, PASS, hp=5)["Tam"].hp == 5
    assert cast(MEND, PASS, hp=5, on_ash="Ash")["Ash"].hp == 7


@pytest.mark.parametrize(("spell", "hp"), [(BOLT, 5), (MEND, 4)])
def test_a_backfire_wounds_the_caster_through_armour_and_blocks_the_spell(spell, hp):
    ash = cast(spell, FUMBLE)["Ash"]
    assert (ash.hp, ash.blocked) == (hp, (spell.name,))


def test_a_summoned_thing_fights_for_the_party_until_the_fight_ends():
    fight = cast(HOUND, PASS, foes="Giant (tier 2, hp 9)")
    assert fight["Hound"].hp == 2
    assert fight.proposed()["do_ash"] == "Fist"
    fight.round(WE_LEAD, FAIL, PASS, PASS)
    assert fight["Giant"].hp == 7
    fight.do("end-fight")
    assert fight["Hound"] is None


def test_a_summoned_thing_goes_when_it_or_its_caster_falls():
    for victim in ("Hound", "Ash"):
        fight = cast(HOUND, PASS, foes="Giant (tier 4, damage 9)")
        dice = [FAIL] * (1 + (victim == "Hound"))
        fight.round(THEY_LEAD, *dice, at_giant=victim)
        assert fight["Hound"] is None


def test_a_summons_that_backfires_joins_the_foes():
    fight = cast(HOUND, FUMBLE)
    assert fight.foes["Hound"].tier == 2


def test_only_a_caster_casts_in_dnd_and_anyone_in_mork_borg():
    with pytest.raises(BadInput, match="not one of the choices"):
        Skirmish("Imp (tier 1)", hero(spells=(BOLT,))).do("round", do_mara="Bolt")
    fight = Skirmish("Imp (tier 1)", hero(spells=(BOLT,)), flavour="mork-borg")
    fight.round(WE_LEAD, PASS, do_mara="Bolt")
    assert fight.over


@pytest.mark.parametrize(("switch", "dice", "hp"), [("on", [], 3), ("off", [PASS], 1)])
def test_a_caster_hit_in_an_earlier_phase_loses_the_spell(switch, dice, hp):
    wizard = hero("Ash", spells=(BOLT,), caster=True)
    fight = Skirmish("Ogre (tier 3)", wizard, phases="on", interrupted_casting=switch)
    fight.round(WE_LEAD, FAIL, *dice, do_ash="Bolt")
    assert fight["Ogre"].hp == hp


def test_a_foe_too_loses_its_spell_but_not_to_a_hit_in_the_magic_phase():
    wizard = hero("Ash", spells=(BOLT,), caster=True)
    fight = Skirmish("Witch (tier 3, hp 9, magic)", wizard, phases="on", interrupted_casting="on")
    assert fight.round(THEY_LEAD, PASS, do_ash="Sword")[-1] == "Witch: was hit, and loses the spell"
    fight.round(THEY_LEAD, FAIL, PASS, do_ash="Bolt")
    assert (fight["Ash"].hp, fight["Witch"].hp) == (4, 5)


def test_a_skill_helps_a_spell_only_where_anyone_can_cast():
    wizard = hero("Ash", spells=(BOLT,), caster=True, skills=("Scribe",))
    fight = Skirmish("Giant (tier 5)", wizard, surprise="party", flavour="mork-borg")
    declared = {"do_ash": "Bolt", "skill_ash": "Scribe"}
    assert fight.hint("do_ash", **declared).startswith("75")
    fight.round("1,4", **declared)
    assert fight["Giant"].hp == 3

    fight = Skirmish("Giant (tier 5)", wizard, surprise="party", flavour="dnd")
    assert fight.hint("do_ash", **declared).startswith("58")
    with pytest.raises(BadInput, match="skill_ash does not apply"):
        fight.round("1,4", **declared)
