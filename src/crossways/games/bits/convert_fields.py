"""A conversion as the fields of the moves that bring it into a campaign."""

import re

from crossways.engine import Flag, Names
from crossways.games.bits.convert import Conversion
from crossways.games.bits.equipment.gear import HIGHEST_TIER, Gear
from crossways.games.bits.table_rows import gear_row

# What the list of foes would take for a count, a number of the foe's, or the end of its name.
_COUNT = re.compile(r"^\d+\s*[x×]?\s|(?:^|\s)[x×]\s?\d+\b", re.IGNORECASE)
_TAG = re.compile(r"\b(tier|hp|damage|armou?r|rung|cr)[\s=-]*(?=\d)", re.IGNORECASE)


def character_fields(made: Conversion) -> dict[str, str]:
    """For `character`. Someone who brings no gear is not handed the usual sword and mail."""
    gear = {"gear": Names.typed([gear_row(each) for each in made.gear])}
    return {
        "method": "converted",
        "name": made.name,
        **{stat: str(value) for stat, value in made.stats.items()},
        "skills": Names.typed(made.skills),
        **(gear if made.gear else {"weapon": "none", "armour": "none"}),
    }


def foe_fields(made: Conversion) -> dict[str, str]:
    """For `fight` and `foe`. Armour and attack are stated, or a namesake of ours would lend its."""
    attack = "ranged" if made.ranged else "melee"
    tier = "tier ?" if made.tier is None else f"tier {made.tier}"
    return {"foes": f"{_foe_name(made.name)} ({tier}, armour 0, {attack})"}


def gear_fields(gear: Gear) -> dict[str, str]:
    """For `gear`."""
    return {
        "way": "other",
        "sort": gear.kind,
        "ranged": Flag.typed(gear.ranged),
        "name": gear.name,
        "tier": str(min(gear.tier, HIGHEST_TIER)),
    }


def _foe_name(name: str) -> str:
    name = " ".join(re.sub(r"[(),;:]", " ", name).split()).lstrip("-*•? ")
    name = _COUNT.sub(lambda count: f" #{count[0].strip()} ", _TAG.sub(r"\1 #", name))
    return " ".join(name.split()) or "Foe"
