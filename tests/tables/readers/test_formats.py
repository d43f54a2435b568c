import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from crossways.dice import app_roller
from crossways.errors import BadInput
from crossways.tables import readers, roll_table, write_table
from crossways.tables.readers import read_tables
from tests.tables.fixtures import FORMATS, TIDES, only, rows

SAVED = {
    "utf-8": lambda text: text.encode(),
    "marked": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "unmarked utf-16": lambda text: text.encode("utf-16-be"),
    "windows": lambda text: text.replace("\n", "\r\n").encode("cp1252"),
    "old mac": lambda text: text.replace("\n", "\r"),
    "double spaced": lambda text: "\n" + text.replace("\n", "\n\n"),
    "hard spaces": lambda text: text.replace(" ", "\xa0"),
    "fenced": lambda text: f"```\n{text}\n```\n",
    "minus signs": lambda text: text.replace("-", "\u2212"),
}


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize("file", FORMATS)
def test_every_format_gives_the_same_table_however_it_was_saved(file, saved):
    table = only(SAVED[saved](FORMATS[file]))
    assert (table.name, table.dice.removeprefix("1"), rows(table)) == ("Tides", "d6", TIDES)


@pytest.mark.parametrize("file", FORMATS)
def test_a_clean_file_has_no_warning(file):
    assert read_tables(FORMATS[file]).warnings == []


@pytest.mark.parametrize(
    "text",
    [
        "",
        " \n\n",
        "Just one line.",
        "Dear Aunt, the weather here has been dreadful all week and we\n"
        "have hardly left the house. The dog has eaten most of the\nletters.",
        "Bog imp\nArmor Class 12\nHit Points 7 (2d6)\nSTR DEX CON INT WIS CHA\n8 14 10 9 8 8",
        "Name,STR,DEX,CON,INT,WIS,CHA\nBog imp,8,14,10,9,8,8\nEel,9,12,10,1,8,2",
        "Grub\nStrength +2\nAgility -1\nPresence 0\nToughness +1\nHP 7",
        '{"name": "Bog imp", "strength": 8}',
        '{"results": [{"slug": "sling", "name": "Sling", "range": 30, "weight": 1}]}',
        "| d6 | Result |\n|---|---|\n",
        'Here it is:\n{\n "name": "Tides",\n "size": 3\n}',
        "host: example\nport: 80\n",
        "<html><body><p>Not found</p></body></html>",
    ],
)
def test_what_is_no_table_is_refused_saying_what_was_looked_for(text):
    with pytest.raises(BadInput, match="Looked for"):
        read_tables(text)


@pytest.mark.parametrize("row", ["{n}. Thing {n}", "{n},Thing {n}", "Thing {n}", "- Thing {n}"])
def test_twenty_thousand_rows_are_ordinary(row):
    table = only("\n".join(row.format(n=n) for n in range(1, 20_001)))
    assert (table.dice, rows(table)[-1]) == ("d20000", (20_000, 20_000, "Thing 20000"))


def test_too_many_rows_are_refused(monkeypatch):
    monkeypatch.setattr(readers, "MAX_ROWS", 2)
    with pytest.raises(BadInput, match="more than 2 rows"):
        read_tables("Ash\nElm\nYew")


def test_a_result_that_never_ends_is_refused():
    with pytest.raises(BadInput, match="runs on for more than 20,000"):
        read_tables("- Ash\n- Elm\n" + "and more\n" * 3000)


def test_a_flood_of_warnings_is_cut_short():
    found = read_tables("d1000 Sparse\n" + "".join(f"{n}. Thing\n" for n in range(1, 1000, 2)))
    assert found.warnings[200:] == ["There are 300 more warnings."]


SPLINTERS = [*"|,;\t\n\"'`[]{}<>#^*-–\\:0919d \x00", "[[Tides]]", "d66", "null", "\\ud800", "1e999"]
EDITS = st.lists(
    st.tuples(st.integers(0, 700), st.sampled_from([0, 0, 1, 3, 20]), st.sampled_from(SPLINTERS)),
    max_size=6,
)


@pytest.mark.parametrize("file", FORMATS)
@settings(max_examples=60)
@given(edits=EDITS)
def test_a_mangled_file_gives_usable_tables_or_a_clear_error(file, edits):
    text = FORMATS[file]
    for at, length, splinter in edits:
        at %= len(text)
        text = text[:at] + splinter + text[at + length :]
    try:
        tables = read_tables(text).tables
        drawn = [roll_table(table, app_roller, lambda name: None) for table in tables]
    except BadInput as error:
        message = str(error)
    else:
        assert all(each.text.strip() for each in drawn)
        assert [only(write_table(table)) for table in tables] == tables
        message = json.dumps([each.text for each in drawn], ensure_ascii=False)
    assert b"\x00" not in message.encode()
