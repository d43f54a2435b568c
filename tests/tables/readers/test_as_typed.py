"""Tables as people type them, and as books and other tools lay them out."""

import json
from itertools import product

import pytest

from crossways.dice import RealDice
from crossways.tables import roll_table
from crossways.tables.readers import read_tables

NETS = [(1, 2, "Weed"), (3, 3, "Eel"), (4, 6, "Boot")]
ROWS = "1-2 Weed\n3 Eel\n4-6 Boot\n"
PIPES = "|d6|Catch|\n|-|-|\n|1-2|Weed|\n|3|Eel|\n|4-6|Boot|\n"


def read(text):
    tables, warnings = read_tables(text, "Nets")
    assert warnings == []
    return [(table.name, [(r.min, r.max, r.text) for r in table.rows]) for table in tables]


@pytest.mark.parametrize(
    "text",
    [
        "d6 Nets\n1--2 Weed\n3 Eel\n4--6 Boot",
        "d6 Nets\n1-2 Weed\n3 Eel\nd6 Nets\n4-6 Boot",
        f"Nets\nd6 Net\n-- ---\n{ROWS}",
        f"Nets\n====\n{ROWS}",
        f"Table: Nets\n\n{PIPES}",
        f"{{{{wide\n##### Nets\n%% mine %%\n`dice: [](nets.md#^a)`\n{PIPES}}}}}\n\\page",
        "|d6|1-2|3|4-6|\n|-|-|-|-|\n|Result|Weed|Eel|Boot|",
        "1,2,Weed\n3,3,Eel\n4,6,Boot",
        "Weed,1-2\nEel,3\nBoot,4-6",
    ],
)
def test_each_layout_gives_the_same_table_without_a_warning(text):
    assert read(text) == [("Nets", NETS)]


@pytest.mark.parametrize("marks", [("#1", "#2", "#3"), ("a)", "b)", "c)")])
def test_a_list_loses_its_marks(marks):
    text = "Nets\n{} Weed\n{} Eel\n{} Boot".format(*marks)
    assert read(text) == [("Nets", [(1, 1, "Weed"), (2, 2, "Eel"), (3, 3, "Boot")])]


def test_a_caption_over_the_column_heads_names_each_table():
    text = f"Nets\nd6 Item\n{ROWS}Pots\nd6 Item\n{ROWS}"
    assert read(text) == [("Nets", NETS), ("Pots", NETS)]


def test_a_chapter_heading_does_not_replace_a_title():
    assert read_tables(f"Appendix\nd6 Pots\n{ROWS}").tables[0].name == "Pots"


@pytest.mark.parametrize("text", ["d2\n1 +1 Body\n2 -1 Body", "d2\n1\n+1 Body\n2\n-1 Body"])
def test_a_result_may_begin_with_a_signed_number(text):
    assert read(text) == [("Nets", [(1, 1, "+1 Body"), (2, 2, "-1 Body")])]


def test_a_few_ranges_in_order_need_no_dice_above_them():
    (table,), _ = read_tables("2 Weed\n3-11 Eel\n12 Boot")
    assert (table.dice, table.rows[1].text) == ("2d6", "Eel")


@pytest.mark.parametrize(
    ("dice", "between"),
    [("(1d6*10)+1d6", ""), ("d6,d6", ""), ("d6 d6", " "), *(("d66", each) for each in ",. /")],
)
def test_more_spellings_of_a_d66(dice, between):
    pairs = list(product("123456", repeat=2))
    text = f"{dice} Nets\n" + "".join(f"{a}{between}{b} Eel\n" for a, b in pairs)
    assert read(text) == [("Nets", [(int(a + b), int(a + b), "Eel") for a, b in pairs])]


def test_two_d6_columns_with_their_own_odds_are_no_d66():
    assert read("|Day d6|Night d6|Result|\n|-|-|-|\n|1-4|1|Eel|\n|5-6|2-6|Bat|") == [
        ("Day", [(1, 4, "Eel"), (5, 6, "Bat")]),
        ("Night", [(1, 1, "Eel"), (2, 6, "Bat")]),
    ]


def test_a_foundry_rule_reference_becomes_its_words():
    export = {"formula": "1d1", "results": [{"range": [1, 1], "text": "&amp;Reference[prone]"}]}
    assert read(json.dumps(export)) == [("Nets", [(1, 1, "prone")])]


@pytest.mark.parametrize(
    ("roll", "faces", "text"),
    [
        ({"number_of_rolls": 2, "duplicates": "reroll"}, "1,1,2", "Weed, Eel"),
        ({"number_of_rolls": 2, "duplicates": "keep"}, "1,1", "Weed; Weed"),
        (
            {"number_of_rolls": 2, "duplicates": "make_it_worse"},
            "2,2",
            "Eel, the same again, made worse",
        ),
        ({"dice": "1d4-2"}, "4", "Eel"),
    ],
)
def test_a_datasworn_row_says_how_its_further_rolls_are_made(roll, faces, text):
    rows = [{"min": n, "text": each} for n, each in enumerate(("Weed", "Eel", "More"), 1)]
    rows[2]["oracle_rolls"] = [roll]
    (table,), warnings = read_tables(json.dumps({"name": "Nets", "dice": "1d3", "rows": rows}))
    assert roll_table(table, RealDice(f"3,{faces}"), {}.get).text == f"More ({text})"
    assert warnings == []


def test_a_die_beyond_the_limit_is_named_and_not_taken_for_a_result():
    (table,), warnings = read_tables("d1000000000 Nets\nWeed\nEel")
    assert [row.text for row in table.rows] == ["Weed", "Eel"]
    assert any("cannot be rolled" in warning for warning in warnings)
