from crossways.games.bits.characters.sheet import Character
from crossways.games.bits.fight.things import Fight, Fighter, Foe

FOES = [
    "Imp (tier 1)",
    "2 Imp (tier 1, ranged, far), Witch (tier 2, magic)",
    "Bone hound x2 tier 2 armour 3",
    "Oven crab",
    "random",
]


def check_fight(state):
    fight, foes = state.get(Fight), state.all(Foe)
    if fight is None:
        assert not foes
        assert not state.all(Fighter)
        return
    assert foes
    assert len({foe.name.casefold() for foe in foes}) == len(foes)
    assert all(0 <= foe.hp <= foe.max_hp and 1 <= foe.rung <= 6 for foe in foes)
    if fight.pending or fight.at_once:
        assert fight.turns[-1].step == "results"
    for fighter in state.all(Fighter):
        assert len({deed.action for deed in fighter.deeds}) == len(fighter.deeds)
        if fighter.summoner and not fighter.out:
            assert state.get(Character, fighter.summoner)
