from crossways.games.bits.characters.sheet import Character
from crossways.games.bits.world.doom import Doom
from tests.games.bits.fight.invariants import FOES, check_fight

TEXTS = {
    "foes": FOES,
    "order": ["", "", "Imp"],
    "phrase": ["Laser Pistol", "Large Powered Shield", "Rapid Fire Heavy Fire Carbine", "Odd Tat"],
    "damage": ["d4", "2d6", "lots"],
    "gear": ["mail, Harpoon (ranged weapon 3), rope, rope"],
    "spells": ["Spark (harm 1)", "Balm (heal 1), Imp (summon 1)"],
}


def distinct(names):
    names = [name.casefold() for name in names]
    return len(set(names)) == len(names)


def check(state):
    check_fight(state)
    characters = state.all(Character)
    assert distinct(character.name for character in characters)
    for character in characters:
        assert 0 <= character.hp <= character.max_hp
        assert character.max_hp >= 1
        assert character.wealth >= 0
        assert character.extra_actions >= 0
        assert distinct(character.skills)
        assert distinct(character.blocked)
        for things in (character.gear, character.spells, character.abilities):
            assert all(thing.name for thing in things)
            assert distinct(thing.name for thing in things)
        assert all(gear.tier >= 0 for gear in character.gear)
        assert all(0 <= ability.used <= ability.uses for ability in character.abilities)
    miseries = state.the(Doom).miseries
    assert len(miseries) <= 7
    assert distinct(misery.text for misery in miseries)
    assert [misery.day for misery in miseries] == sorted({misery.day for misery in miseries})
