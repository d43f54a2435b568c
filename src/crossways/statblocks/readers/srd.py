"""Creatures with a field for each number: 5e-database and Open5e.

Fantasy Statblocks and spreadsheets use the same fields under other names, and share this reader.
"""

import re
from collections.abc import Iterator

from crossways.reading import html_to_text
from crossways.statblocks import ABILITIES, Equipment, System
from crossways.statblocks.readers import arms, markdown
from crossways.statblocks.readers.findings import Record
from crossways.statblocks.readers.node import Node
from crossways.statblocks.readers.values import read_abilities, read_classes, read_skills

CHALLENGE = ("challenge_rating", "cr", "challenge", "challenge_rating_decimal")
HP = ("hit_points", "max_hp", "hp_max", "hp")
_SCORES = ("ability_scores", "abilities", "stats")
_MORK_BORG = ("agility", "agi", "toughness", "tou", "morale")


def is_creature(node: Node) -> bool:
    return has_abilities(node) or (node.has("name") and node.has(*CHALLENGE, "morale"))


def has_abilities(node: Node) -> bool:
    scores = _scores(node)
    return sum(scores.has(name, name[:3]) for name in ABILITIES[_system(node)]) >= 3


def read_creature(node: Node, record: Record) -> None:
    system, scores = _system(node), _scores(node)
    given = {
        name: scores.first(name, name[:3]).inner("score", "value").text()
        for name in ABILITIES[system]
    }
    if system == "dnd":
        read_with_scores(node, record, read_abilities(system, given, record.warn))
        return
    is_foe = node.has("morale") and bool(node["morale"] or not any(given.values()))
    words = (node[key].text() for key in ("attack", "weapon", "weapons", "armor", "armour"))
    record.add_creature(
        system,
        {} if is_foe and not any(given.values()) else read_abilities(system, given, record.warn),
        is_character=not is_foe,
        hp=_hp(node),
        classes=read_classes(node["class"].text()),
        gear=arms.mork_borg_gear_in("\n".join(words)),
    )


def read_with_scores(node: Node, record: Record, scores: dict[str, int]) -> None:
    challenge = node.first(*CHALLENGE).inner("cr").text()
    classes = read_classes(", ".join(_words(node.first("class", "classes"))))
    record.add_creature(
        "dnd",
        scores,
        is_character=bool(classes) and not challenge,
        challenge=challenge,
        hp=_hp(node),
        classes=classes,
        skills=read_skills(", ".join(_skill_words(node))),
        gear=[*_attacks(node), *_armour(node)],
    )


def _scores(node: Node) -> Node:
    return next((node[key] for key in _SCORES if node[key].has("strength", "str")), node)


def _system(node: Node) -> System:
    scores = _scores(node)
    is_dnd = scores.has("dexterity", "dex") or not (scores.has(*_MORK_BORG) or node.has("morale"))
    return "dnd" if is_dnd else "mork-borg"


def _hp(node: Node) -> str:
    return node.first(*HP).inner("average", "max", "value").text()


def _words(node: Node) -> list[str]:
    return [item.inner("name").text() for item in (node.each() if node.is_list else [node])]


def _skill_words(node: Node) -> Iterator[str]:
    for entry in node["proficiencies"].each() if node["proficiencies"].is_list else ():
        yield entry.inner("proficiency", "name").inner("name", "index").text()
    skills = node.first("skill_bonuses", "skillsaves", "skills", "skill")
    for entry in skills.each() if skills.is_list else [skills]:
        if entry.has_fields and not entry.has("name"):
            yield from (name for name, bonus in entry.pairs() if bonus)
        else:
            yield entry.inner("name").text()


def _attacks(node: Node) -> Iterator[Equipment]:
    actions = node.first("actions", "action", "attacks", "weapons", "attack", "weapon")
    if isinstance(actions.value, str):
        yield from _attacks_in_a_cell(_unmarked(actions.text()))
        return
    for action in actions.each():
        if action.is_list:  # Early Fantasy Statblocks wrote [name, description].
            name, *words = _words(action) or [""]
            if damage := arms.damage_on_a_hit(_unmarked(", ".join(words))):
                yield arms.weapon(name, damage, words[0])
            continue
        description = _unmarked(" ".join(_words(action.first("desc", "description", "entries"))))
        # The printed words come first: Open5e's structured attacks can disagree with them.
        if damage := arms.damage_on_a_hit(description) or _structured_damage(action):
            yield arms.weapon(action["name"].text(), damage, description)


def _unmarked(text: str) -> str:
    if "<" in text:
        text = html_to_text(text)
    return markdown.without_rollers(text).replace("*", "").replace("`", "")


def _attacks_in_a_cell(text: str) -> Iterator[Equipment]:
    if printed := list(arms.attacks_in(text)):
        yield from printed
    else:
        yield from (piece for piece in arms.mork_borg_gear_in(text) if piece.damage)


def _structured_damage(action: Node) -> str | None:
    for attack in action["attacks"].each():
        if attack.has("damage_die_type"):
            count, die = attack["damage_die_count"].text(), attack["damage_die_type"].text()
            return arms.read_damage(count + die)
    if not action["attack_bonus"].number():
        return None  # A breath or a gaze has damage too, but is no weapon.
    damage = action["damage"]
    for part in damage.each() if damage.is_list or damage.has_fields else ():
        choices = part["from"]["options"].each() if part["from"].has_fields else part["from"].each()
        return arms.read_damage((choices or [part])[0]["damage_dice"].text())
    return arms.read_damage(action.first("damage_dice", "damage").text())


def _armour(node: Node) -> tuple[Equipment, ...]:
    words = _words(node.first("armor_desc", "armor_detail", "ac_class", "armor", "armour"))
    armour_class = node.first("armor_class", "armour_class", "ac")
    for entry in armour_class.each() if armour_class.is_list else [armour_class]:
        words += _words(entry.inner("armor", "from", "desc"))
    # 5etools writes a name as {@item leather armor|phb}.
    return arms.dnd_armour_in(re.sub(r"\{@item ([^|{}]*)[^{}]*\}", r"\1", ", ".join(words)))
