"""Stat blocks as people type them, and as other tools write them."""

import json

import pytest

from crossways.statblocks.readers import read_statblocks

SCORES = "STR 16 DEX 13 CON 14 INT 7 WIS 11 CHA 9"
KEEPER = f"Weir Keeper\n{SCORES}\nCR 1/2\n"
ATTACK = "Melee Weapon Attack: +5 to hit, reach 5 ft. Hit: 8 (1d10 + 3) piercing damage."
NOTE = "```statblock\nname: Weir Keeper\nstats: [16, 13, 14, 07, 011, 9]\ncr: 1/2\n{}\n```"
CELLS = [
    ("Name", "STR", "DEX", "CON", "INT", "WIS", "CHA", "CR"),
    ("Weir Keeper", "16", "13", "14", "7", "11", "9", "1/2"),
]
FOUNDRY = (
    "name: Weir Keeper\ntype: npc\nsystem:\n  details: {cr: 0.5}\n"
    "  attributes: {hp: {value: 3, max: null}}\n  abilities:\n"
) + "".join(f"    {k.lower()}: {{value: {v}}}\n" for k, v in list(zip(*CELLS, strict=True))[1:7])


def only(text):
    reading = read_statblocks(text)
    assert reading.warnings == ()
    (creature,) = reading.creatures
    return creature


def weapons(text):
    return {piece.name: piece.damage for piece in only(text).weapons}


@pytest.mark.parametrize(
    "text",
    [
        "Weir Keeper\n16 STR, 13 DEX, 14 CON, 7 INT, 11 WIS, 9 CHA, 32 HP\nCR 1/2",
        "Weir Keeper\nCR 1/2\n16 STR\n13 DEX\n14 CON\n7 INT\n11 WIS\n9 CHA\n12 gold",
        f"Weir Keeper\nHP 32 {SCORES}\nCR 1/2",
        f"Weir Keeper\nCR 1/2\n32 {SCORES}",
        "Weir Keeper\nSTRDEXCONINTWISCHA\n16 (+3)13 (+1)14 (+2)7 (-2)11 (+0)9 (-1)\nCR 1/2",
        "\n".join("   ".join(row) for row in CELLS),
        "\n".join(",".join(column) for column in zip(*CELLS, strict=True)),
        f"Name\t{KEEPER}",
        NOTE.format(""),
        FOUNDRY,
    ],
)
def test_each_layout_gives_the_same_creature_without_a_warning(text):
    read, clean = only(text), only(KEEPER)
    assert (read.name, read.abilities, read.challenge) == (clean.name, clean.abilities, "1/2")


@pytest.mark.parametrize(
    "text",
    [
        f"{KEEPER}Actions\nHook. {ATTACK.replace('Hit:', 'Hit')}",
        f"{KEEPER}Actions\nHook. {ATTACK.replace('1d10', 'ld10')}",
        f"{KEEPER}Hit dice 5d8\nHook 1d10+3\nwhoever it grips\ntakes 1d6",
        f"{KEEPER}Weapons: Hook (1d10 + 3)",
        NOTE.format(f"actions:\n  - name: Hook\n    desc: {ATTACK}"),
        NOTE.format(f'actions:\n  - [Hook, "{ATTACK}"]'),
        NOTE.format(
            'actions:\n  - name: Hook\n    desc: "*Hit:* `dice:1d10+3|avg|text(8)` (`1d10 + 3`)"'
        ),
        json.dumps(
            dict(zip(*CELLS, strict=True))
            | {"Actions": f"<p><b>Hook.</b> {ATTACK.replace('Hit:', '<em>Hit:</em>')}</p>"}
        ),
    ],
)
def test_an_attack_is_found_however_it_is_marked_up(text):
    assert weapons(text) == {"Hook": "1d10+3"}


def test_dice_that_count_supplies_are_no_weapon():
    sheet = (
        "Hob\nStrength +2, Agility -1, Presence 0, Toughness +1\n"
        "Spade d6\nFurs (light armor, -d2)\nWaterskin and d4 days of food"
    )
    assert weapons(sheet) == {"Spade": "1d6"}
    assert [(piece.name, piece.armour) for piece in only(sheet).armour] == [("Furs", "light")]


def test_scores_that_may_belong_to_the_names_below_them_are_a_doubt():
    (warning,) = read_statblocks("Keeper\nCR 1\n12\n" + SCORES.replace(" ", "\n")).warnings
    assert "read from after its name" in warning
