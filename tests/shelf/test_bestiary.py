import pytest

from crossways.errors import BadInput
from crossways.shelf.bestiary import (
    add_bestiary,
    damaged_bestiaries,
    find_creature,
    list_bestiaries,
    remove_bestiary,
    search_creatures,
)
from crossways.statblocks import StatBlock
from tests.statblocks.fixtures import PASTED, SCORES, only


def creatures(*names):
    return [StatBlock(name, "dnd", SCORES, challenge="1") for name in names]


def names(things):
    return [thing.name for thing in things]


def test_a_creature_comes_back_whole_by_its_name_in_any_case():
    add_bestiary("Fen", [only(PASTED)])
    assert find_creature("weir KEEPER") == only(PASTED)
    assert find_creature("Weir") is None


def test_search_puts_the_very_name_first_and_spans_collections():
    add_bestiary("Fen", creatures("Blind Eel", "Eel King", "Heron"))
    add_bestiary("Sea", creatures("Eel"))
    assert names(search_creatures("eel", 10)) == ["Eel", "Eel King", "Blind Eel"]
    assert names(search_creatures("eel", 1)) == ["Eel"]
    assert names(search_creatures("king eel", 10)) == ["Eel King"]


def test_search_overlooks_accents_and_punctuation():
    add_bestiary("Fen", creatures("Fée-o'-Mist", "河童"))
    assert names(search_creatures("fee o mist", 5)) == ["Fée-o'-Mist"]
    assert names(search_creatures("河", 5)) == ["河童"]


def test_a_collection_is_replaced_only_when_asked():
    add_bestiary("Fen", creatures("Eel"))
    with pytest.raises(BadInput, match="already a bestiary"):
        add_bestiary("FEN", creatures("Heron"))
    assert names(search_creatures("", 5)) == ["Eel"]
    add_bestiary("FEN", creatures("Heron"), replace=True)
    assert names(search_creatures("", 5)) == ["Heron"]


@pytest.mark.parametrize(("name", "count"), [(" ", 1), ("x" * 121, 1), ("Fen", 0)])
def test_a_collection_needs_a_name_and_a_creature(name, count):
    with pytest.raises(BadInput, match="needs"):
        add_bestiary(name, creatures("Eel") * count)
    assert list_bestiaries() == []


@pytest.mark.parametrize("name", ["../../out", "C:\\fen", "CON", "..", "沼"])
def test_a_name_never_becomes_a_path(name, home):
    add_bestiary(name, creatures("Eel"))
    assert [file.parent for file in home.parent.rglob("*.json")] == [home / "shelf" / "bestiaries"]
    assert names(list_bestiaries()) == [name]
    remove_bestiary(name)
    assert list_bestiaries() == []


def test_removing_an_unknown_collection_names_those_there_are():
    add_bestiary("Fen", creatures("Eel"))
    with pytest.raises(BadInput, match="You have “Fen”"):
        remove_bestiary("Sea")


@pytest.mark.parametrize(
    "damage", [lambda text: text[:20], lambda text: text.replace('"1"', '"x"')]
)
def test_a_damaged_file_is_named_hides_no_other_and_can_be_removed(damage, home):
    add_bestiary("Fen", creatures("Eel"))
    (file,) = home.rglob("*.json")
    file.write_text(damage(file.read_text("utf-8")), "utf-8")
    add_bestiary("Sea", creatures("Ray"))
    assert names(search_creatures("", 5)) == ["Ray"]
    assert file.name in damaged_bestiaries()[0]
    remove_bestiary("Fen")
    assert damaged_bestiaries() == []
