"""Foes have no `lines`, so that a fight does not flood the journal. A player still needs them."""

from crossways.engine import Thing


def foe_lines(thing: Thing) -> dict[str, str]:
    from crossways.games.bits.fight.things import Foe

    if not isinstance(thing, Foe):
        return {}
    return {"Foe": thing.summary, "HP": "fled" if thing.fled else f"{thing.hp}/{thing.max_hp}"}
