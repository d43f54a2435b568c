"""Gear by kind: the chart of tiers, and the modern chart."""

import re
from collections.abc import Mapping, Sequence
from difflib import get_close_matches

from msgspec.structs import replace

from crossways.errors import BadInput
from crossways.games.bits.gear import Gear, Kind

_MELEE = {
    0: ("fist",),
    1: ("knife", "cudgel", "hatchet", "whip"),
    2: ("sword", "club", "mace", "axe", "spear"),
    3: ("broadsword", "battle axe", "flail", "warhammer", "pike", "lance"),
    4: ("claymore", "great maul", "halberd"),
    6: ("strongly magical weapon",),
}
_RANGED = {
    0: ("dart",),
    1: ("sling",),
    2: ("short bow",),
    3: ("crossbow",),
    4: ("long bow",),
    6: ("ballista",),
    10: ("siege engine",),
}
_ARMOUR = {
    1: ("leather", "furs"),
    2: ("studded leather", "mail"),
    3: ("partial plate",),
    4: ("full plate",),
    6: ("strongly magical armour",),
    10: ("stone wall",),
}
_SHIELDS = {1: ("round shield",), 2: ("kite shield",), 3: ("wall shield",)}
_MODERN_RANGED = {
    1: ("pistol",),
    2: ("shotgun",),
    3: ("assault rifle", "short bow", "crossbow", "long bow"),
    4: ("machine gun",),
    6: ("missile",),
}


def words(text: str) -> list[str]:
    """The words of a name, which spaces, commas and hyphens only separate."""
    return re.findall(r"[^\s,\-\u2010-\u2015]+", text)


def key(name: str) -> str:
    """The same for "Battle-Axe" and "battleaxe", and for either spelling of armour."""
    return "".join(words(name)).casefold().replace("armor", "armour")


def _column(
    tiers: Mapping[int, Sequence[str]], kind: Kind, ranged: bool = False
) -> dict[str, Gear]:
    return {
        key(name): Gear(name, kind, tier, ranged) for tier, names in tiers.items() for name in names
    }


_USUAL = (
    _column(_MELEE, "weapon")
    | _column(_RANGED, "weapon", ranged=True)
    | _column(_ARMOUR, "armour")
    | _column(_SHIELDS, "shield")
)
_MODERN = (
    _USUAL
    # Size stops counting at tier 2. Magic is not a size.
    | {name: replace(_USUAL[name], tier=2) for name in map(key, _MELEE[3] + _MELEE[4])}
    | _column(_MODERN_RANGED, "weapon", ranged=True)
)


def chart(*, modern: bool = False) -> list[Gear]:
    """Everything on the chart, lowest tier first."""
    return sorted((_MODERN if modern else _USUAL).values(), key=lambda gear: gear.tier)


def by_kind(name: str, *, modern: bool = False) -> Gear:
    known = _MODERN if modern else _USUAL
    wanted = key(name)
    # People say "leather armour" and "darts".
    for form in (wanted, wanted.removesuffix("armour"), wanted.removesuffix("s")):
        if form in known:
            return known[form]
    if wanted in _MODERN:
        raise BadInput(f"“{name}” is only on the modern chart. Switch to that chart.", "name")
    close = [known[match].name for match in get_close_matches(wanted, known, cutoff=0.65)]
    hint = f"Did you mean {' or '.join(close)}?" if close else "Name the nearest thing that is."
    raise BadInput(f"“{name}” is not on the chart of kinds. {hint}", "name")
