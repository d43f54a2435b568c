"""Equipment lists from 5e-database and Open5e."""

from crossways.statblocks.readers import arms
from crossways.statblocks.readers.findings import Record
from crossways.statblocks.readers.node import Node
from crossways.statblocks.readers.values import Unreadable

_CATEGORY = ("equipment_category", "equipment_categories")
_ARMOUR = ("armor_category", "base_ac", "ac_base", "ac_string")


def is_gear(node: Node) -> bool:
    return node.has("name") and (
        node.has(*_CATEGORY, *_ARMOUR, "damage_dice")
        or node["damage"].has("damage_dice")
        or (node.has("weapon") and node.has("armor") and node.has("category"))
    )


def read_gear(node: Node, record: Record) -> None:
    if not record.name:
        raise Unreadable("it has no name")
    # An Open5e v2 item holds its weapon or armour as a record within it.
    inner = node.first("weapon", "armor")
    details = inner if inner.has_fields else node
    formula = details.first("damage", "damage_dice").inner("damage_dice").text()
    category = _category(details).casefold()
    if damage := arms.read_damage(formula):
        record.add_gear(
            arms.weapon(record.name, damage, details["weapon_range"].text() or category)
        )
    elif details.has(*_ARMOUR) or "armor" in category or "shield" in category:
        piece = arms.dnd_armour(record.name, category)
        if not piece:
            raise Unreadable("its kind of armour is not light, medium, heavy or a shield")
        record.add_gear(piece)
    elif formula or "weapon" in category:
        raise Unreadable("it is a weapon with no damage dice")
    else:
        record.findings.other_gear.append(record.name)


def _category(node: Node) -> str:
    category = node.first("armor_category", "category", *_CATEGORY)
    parts = category.each() if category.is_list else [category]
    return " ".join(part.inner("name", "index").text() for part in parts)
