"""Weapons, attacks and armour, from the words and formulas that sources use for them."""

import re
from collections.abc import Iterator
from itertools import pairwise

from crossways.reading import plain_dashes
from crossways.statblocks import ArmourKind, Equipment
from crossways.statblocks.readers.values import tidy_name

MOST_DAMAGE = 500

_DIE = r"(?:[1-9][0-9]{0,2})?d[1-9][0-9]{0,2}(?![0-9])"
_DAMAGE = re.compile(rf"(?<![0-9a-z]){_DIE}(?:\+{_DIE}){{0,5}}(?:[+-][0-9]{{1,3}}(?![0-9d]))?")
_HIT = re.compile(
    r"(?:\bhit[*_ ]{0,4}[:.]|(?<!to )\bhit(?=[*_ ]{1,4}[0-9]+ ?\()|\{@h\})"
    r"[*_ ]{0,4}(?=[0-9(d])(.{1,60})",
    re.IGNORECASE,
)
_ATTACK = re.compile(
    r"\b(?:melee|ranged)(?:\s(?:or|ranged|weapon|spell)){0,5}\sattack(?:\sroll)?\s?[:.]",
    re.IGNORECASE,
)
_SHOOTS = re.compile(r"(?i)(?<!\bel)bow\b|\b(?:sling|dart|blowgun|pistol|musket|rifle)\b")
_DIE_IN_TEXT = re.compile(rf"(-? ?)(?<![0-9a-z])({_DIE}(?: ?\+ ?[0-9]{{1,2}}\b)?)", re.IGNORECASE)
# What a die counts when it is no weapon's: "Waterskin and d4 days of food".
_COUNTED = re.compile(
    r"(?i) ?(?:[x×*] ?[0-9]|(?:days?|doses?|uses?|rounds?|hours?|minutes?|silver|hp|arrows|bolts"
    r"|torches|rations|creatures|[a-z]+s of)\b)"
)
_TYPED_WEAPON = re.compile(
    r"(?im)^(?:(?:weapons?|attacks?) ?: ?(?P<listed>.{1,300})"
    r"|(?!.{0,30}\b(?:hit|hp|hd|health|dic?e|sneak|inspiration|wind)\b)"
    r"(?P<alone>(?-i:[A-Z])[a-z' -]{1,30}[ :(]{1,3}"
    rf"{_DIE}(?: ?[+-] ?[0-9]{{1,2}})?\)?(?: (?:damage|slashing|piercing|bludgeoning)){{0,2}}))$"
)

# The first to match wins, so half plate and breastplates come before plate.
_DND_ARMOUR: tuple[tuple[ArmourKind, re.Pattern[str]], ...] = (
    ("shield", re.compile(r"\b(?:shield|buckler)\b")),
    ("medium", re.compile(r"half.?plate|breast.?plate|chain.?shirt|scale.?mail|^hide\b|hide arm")),
    ("plate", re.compile(r"\bplate(?:mail)?\b")),
    ("heavy", re.compile(r"ring.?mail|chain.?mail|\bsplint\b")),
    ("light", re.compile(r"\b(?:padded|leather)\b")),
)
_CATEGORIES: tuple[ArmourKind, ...] = ("shield", "light", "medium", "heavy")
MORK_BORG_ARMOUR: dict[int, ArmourKind] = {1: "light", 2: "medium", 3: "heavy"}


def read_damage(formula: str) -> str | None:
    """The dice of `1d8 + 2`, `d8` or `1d8 + @mod`, or the flat number of `1`."""
    packed = re.sub(r" ?([+-]) ?", r"\1", " ".join(plain_dashes(formula[:200]).lower().split()))
    packed = re.sub(r"\b[li](?=d[0-9])", "1", packed)  # A scanned page gives `ld8`.
    if dice := _DAMAGE.search(re.sub(r"(?<=[0-9]) ?d ?(?=[0-9])", "d", packed)):
        return re.sub(r"(?<![0-9])d", "1d", dice[0])
    flat = re.match(r"[0-9]{1,3}(?![0-9d])", packed)
    return str(int(flat[0])) if flat else None


def is_within_reason(piece: Equipment) -> bool:
    dice = re.findall(r"(\d+)d(\d+)", piece.damage or "")
    return sum(int(count) * int(sides) for count, sides in dice) <= MOST_DAMAGE


def damage_on_a_hit(description: str) -> str | None:
    """The damage in "Hit: 7 (1d8 + 3) slashing damage", without any that is added to it."""
    if hit := _HIT.search(" ".join(description.split())):
        return read_damage(re.split(r"(?i)(?<!@)\bdamage\b|\bplus\b|\bor\b", hit[1])[0])
    return None


def attacks_in(text: str) -> Iterator[Equipment]:
    """Each "Spear. Melee Weapon Attack: ... Hit: 4 (1d6 + 1)", wherever its lines wrap."""
    starts = [attack.start() for attack in _ATTACK.finditer(text)]
    for start, end in pairwise([*starts, len(text)]):
        before = text[max(0, start - 200) : start].rstrip(" .:\n")
        # A bracket in the name may hold a full stop or a line break.
        before = re.sub(r"\([^()]*\)$", lambda note: re.sub(r"[.\n] ?", " ", note[0]), before)
        name = re.split(r"(?i)\n|\. |\bactions\b", before)[-1]
        if damage := damage_on_a_hit(text[start : min(end, start + 400)]):
            yield weapon(name, damage, text[start : start + 6])


def typed_weapons_in(text: str) -> Iterator[Equipment]:
    """A line such as "Longbow 1d8" or "Weapons: Axe d8, Dagger d4" on a typed sheet."""
    for line in _TYPED_WEAPON.finditer(text):
        yield from (
            each for each in mork_borg_gear_in(line["listed"] or line["alone"]) if each.damage
        )


def weapon(name: str, damage: str, manner: str = "") -> Equipment:
    """`manner` is the source's word for melee or ranged, if it has one. Else the name tells."""
    stated = re.search("melee|ranged", manner[:40].casefold())
    ranged = stated[0] == "ranged" if stated else bool(_SHOOTS.search(name))
    return Equipment(tidy_name(name) or "Attack", damage=damage, ranged=ranged)


def dnd_armour(name: str, category: str = "") -> Equipment | None:
    """Armour by its stated category, or else its name. Plate is heavy, and a kind of its own."""
    named = next((kind for kind, words in _DND_ARMOUR if words.search(name.casefold())), None)
    stated = next((kind for kind in _CATEGORIES if kind in category.casefold()), None)
    kind = "plate" if (stated, named) == ("heavy", "plate") else stated or named
    return Equipment(tidy_name(name) or "Armour", armour=kind) if kind else None


def dnd_armour_in(text: str) -> tuple[Equipment, ...]:
    """The armour named in "16 (hide armor, shield)". Natural armour is no piece of gear."""
    names = (part.strip(" .") for part in re.split(r"[(),;]|\band\b|\bwith\b", text))
    pieces = (dnd_armour(name[:1].upper() + name[1:]) for name in names if name)
    return tuple(piece for piece in pieces if piece)


def mork_borg_gear_in(text: str) -> list[Equipment]:
    """The gear in "Thick hide -d2, Bite d6": a die taken away is armour, any other a weapon."""
    gear = []
    for part in re.split(r"[;|\n]|,(?![^()\n]{0,40}\))", plain_dashes(text)):
        start, part = 0, " ".join(part.split())
        for die in _DIE_IN_TEXT.finditer(part):
            name = tidy_name(
                re.sub(r"(?i)^\W*(?:or|and|no armou?r)\b", "", part[start : die.start()])
            )
            name, start = (
                name.partition("(")[0].strip(" :)+/.-") or name.strip(" :()+/.-"),
                die.end(),
            )
            if die[1] == "-":
                tier = int(re.split("[dD+ ]", die[2])[1]) // 2
                gear.append(mork_borg_armour(name, tier))
            elif not _COUNTED.match(part, die.end()) and (damage := read_damage(die[2])):
                gear.append(weapon(name, damage))
        if start == 0 and (piece := _mork_borg_armour_by_name(part)):
            gear.append(piece)
    return gear


def mork_borg_armour(name: str, tier: int) -> Equipment:
    return Equipment(name or "Armour", armour=MORK_BORG_ARMOUR[max(1, min(tier, 3))])


def _mork_borg_armour_by_name(text: str) -> Equipment | None:
    if re.fullmatch(r"(?i)(?!no )(?:\w+ )?shield(?: \(.*\))?\.?", text):
        return Equipment(tidy_name(text), armour="shield")
    if tier := re.search(r"(?i)\btier ([1-3])\b", text):
        return mork_borg_armour(tidy_name(text[: tier.start()]).strip(" (:"), int(tier[1]))
    if weight := re.match(r"(?i)(light|medium|heavy) armou?r\b", text):
        return dnd_armour(weight[0], weight[1])
    return None
