"""Whatever is done to a file, the result is a reading that converts and saves, or `BadInput`."""

import copy
import json

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from crossways.errors import BadInput
from crossways.games.bits import convert as bits
from crossways.games.bivius import convert as bivius
from crossways.statblocks import Reading
from tests.statblocks import fixtures as f

DOCUMENTS = {
    "5e-database": [f.database_monster()],
    "equipment": f.equipment(),
    "Open5e v1": f.open5e_v1_page(),
    "Open5e v2": f.open5e_v2_monster(),
    "Foundry": f.foundry_actor(),
    "Beyond": f.beyond_character(),
    "Mörk Borg": f.mork_borg_actor(),
}
TEXTS = {
    "2014": f.PASTED,
    "2024": f.PASTED_2024,
    "Homebrewery": f.HOMEBREWERY,
    "fence": f.FENCED,
    "spreadsheet": f.SPREADSHEET,
    "sheet": f.SHEET * 2,
    "JSON": json.dumps(f.foundry_actor(), indent=1),
}
WRONG = [None, True, -3, 1e308, 10**400, "", "x", "\ud800", "٣", [], [[]], [7], {}, {"value": {}}]
SPLINTERS = [*'\n\t ,;:|-+/()[]{}"*#>`d09¼²٣ſİ', "STR", "CR ", "HP ", "Hit: ", "9" * 5000, "---\n"]


def read_and_use(source):
    try:
        reading = f.read(source)
    except BadInput:
        return None
    assert reading.creatures or reading.gear
    assert msgspec.json.decode(msgspec.json.encode(reading), type=Reading) == reading
    for block in reading.creatures:
        assert bits.from_statblock(block).name == bivius.from_statblock(block).name != ""
        assert block.lines()
    assert all(bits.from_equipment(piece).tier >= 0 for piece in reading.gear)
    return reading


def places(value, path=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield (*path, key)
            yield from places(value[key], (*path, key))


def with_value(document, path, value):
    holder = changed = copy.deepcopy(document)
    for key in path[:-1]:
        holder = holder[key]
    holder[path[-1]] = value
    return changed


@pytest.mark.parametrize("name", DOCUMENTS)
def test_a_wrong_value_anywhere_never_changes_a_score_in_silence(name):
    document = DOCUMENTS[name]
    scores = [creature.abilities for creature in f.read(document).creatures]
    for path in places(document):
        for value in WRONG:
            reading = read_and_use(with_value(document, path, value))
            if reading and not reading.warnings and value != -3:
                assert [creature.abilities for creature in reading.creatures] == scores, path


@pytest.mark.parametrize("name", TEXTS)
@given(data=st.data())
def test_mangled_text_gives_a_result_or_a_clear_error(name, data):
    text = TEXTS[name]
    edit = st.tuples(
        st.integers(0, len(text)), st.integers(0, 20), st.sampled_from(["", *SPLINTERS])
    )
    for at, length, splinter in data.draw(st.lists(edit, min_size=1, max_size=6)):
        text = text[:at] + splinter + text[at + length :]
    read_and_use(text.encode(data.draw(st.sampled_from(["utf-8", "utf-16", "cp1252"])), "replace"))
