"""What a reader cannot be sure of, or does not apply, is said."""

import json

import pytest

from crossways.tables.readers import read_tables


@pytest.mark.parametrize("first", ["l-3,Rain", "1-?,Rain", "one,Rain", "1-3 Rain", "1x;Rain"])
def test_a_mistyped_first_range_is_not_silently_a_header(first):
    cut = ";" if ";" in first else ","
    _, warnings = read_tables(f"{first}\n4{cut}Fog\n5{cut}Sun\n6{cut}Hail", "Sky")
    assert any(line.startswith("Line 1") and "is not a range" in line for line in warnings)


@pytest.mark.parametrize("text", ["Wurf,Wetter\n1,Rain\n2,Sun", "2d2,Sky\n2-3,Rain\n4,Sun"])
def test_a_real_header_needs_no_warning(text):
    assert read_tables(text).warnings == []


@pytest.mark.parametrize("cut", [",", ", ", ";", "\t"])
def test_an_unnumbered_spreadsheet_says_that_its_first_line_is_a_result(cut):
    (warning,) = read_tables(f"Beast{cut}Home\nWolf{cut}Wood\nEel{cut}Weir").warnings
    assert warning.startswith("Line 1")
    assert "header" in warning


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("# Source: my notes\n1,Rain\n2,Sun", "Sky"),
        ("# Source: my notes\nRain\nSun", "Sky"),
        ("Source: my notes\n1 Rain\n2 Sun", "Sky"),
        ("Source: my notes\nRain\nSun", "Sky"),
        ("# Weather\n# Source: my notes\n1,Rain\n2,Sun", "Weather"),
    ],
)
def test_a_source_line_is_neither_the_name_nor_a_result(text, name):
    (table,) = read_tables(text, "Sky").tables
    assert (table.name, [row.text for row in table.rows]) == (name, ["Rain", "Sun"])


@pytest.mark.parametrize(
    "text",
    [
        "Dear Hob,\nThe eels came early.\nBring the long net.\nYours ever\nTam",
        "We met at the weir. Nobody spoke\nIt rained all week and the boats stayed in the shed",
    ],
)
def test_lines_that_may_be_prose_say_so(text):
    (warning,) = read_tables(text).warnings
    assert "may be prose" in warning


@pytest.mark.parametrize("text", ["- It rains.\n- It clears.", "d2 Sky\nIt rains.\nIt clears."])
def test_bullets_or_dice_show_that_sentences_are_a_table(text):
    assert read_tables(text).warnings == []


def test_more_further_rolls_than_are_made_is_said():
    rows = [{"min": 1, "text": "More", "oracle_rolls": [{"number_of_rolls": 11}]}]
    (warning,) = read_tables(json.dumps({"name": "Nets", "dice": "1d1", "rows": rows})).warnings
    assert warning == "Row 1 of “Nets”: only 10 further rolls are made."


def test_asking_obsidian_for_any_cell_is_said_to_give_the_first_column():
    text = "| d2 | Nets |\n|-|-|\n| 1 | `dice: [[Sea^a]]\\|xy` |\n| 2 | `dice: [[Sea^a]]|noform` |"
    (warning,) = read_tables(text).warnings
    assert warning.startswith("Line 3: “|xy”")
