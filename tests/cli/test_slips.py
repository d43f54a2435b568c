"""What a hurried player or a careless script gets wrong."""

import os

import pytest

from tests.cli.running import data, journal, out, refusal, run


def names():
    return {each["name"] for each in data("list")["campaigns"]}


def test_dice_given_in_several_options_all_count():
    assert data("roll", "2d6", "--dice", "1", "--dice", "5")["total"] == 6
    assert "2,2" in refusal("roll", "2d6", "--dice", "1,1", "--dice", "2,2").replace(" ", "")


@pytest.mark.parametrize("command", [("roll", "d6"), ("do", "ask", "question=Dark?")])
def test_empty_dice_are_refused_and_not_rolled_by_the_app(start, command):
    start("bivius")
    assert "--dice is empty" in refusal(*command, "--dice", " ")
    assert journal() == []


def test_a_switch_set_two_ways_starts_nothing():
    refusal("new", "Bell", "--game", "bits", "--set", "dice=real", "--set", "dice=app")
    assert names() == set()


@pytest.mark.parametrize("command", ["rename", "duplicate"])
def test_an_old_name_is_not_taken_for_the_start_of_the_new(start, command):
    start("bivius")
    assert "-c" in refusal(command, "Trial", "Bell")
    assert names() == {"Trial"}
    assert data(command, "Trial Bell")["name"] == "Trial Bell"


def test_care_calls_a_campaign_by_its_own_spelling(start):
    start("bivius")
    assert data("check", "-c", "TRIAL")["name"] == "Trial"


def test_no_other_campaign_takes_the_place_of_one_whose_file_has_gone(home):
    for name in ("Other", "Bell"):
        out("new", name, "--game", "bivius")
    out("do", "note", "text=first")
    (home / "Bell.crossways").unlink()
    result = run("do", "note", "text=second")
    assert (result.exit_code, "crossways restore" in result.stderr) == (1, True)
    out("restore")
    assert (journal(), journal("-c", "Other")) == (["first"], [])


@pytest.mark.parametrize("command", [["list"], ["log"], ["new", "Bell", "--game", "bits"]])
def test_a_data_folder_that_is_a_file_is_named_as_the_trouble(tmp_path, monkeypatch, command):
    (file := tmp_path / "file").touch()
    monkeypatch.setenv("CROSSWAYS_HOME", str(file))
    result = run(*command)
    assert (result.exit_code, "CROSSWAYS_HOME" in result.stderr) == (1, True)


@pytest.mark.skipif(os.name != "posix", reason="arguments are bytes only on POSIX")
@pytest.mark.parametrize(
    "command",
    [
        ["roll", "d6 # épée"],
        ["gear", "make", "épée"],
        ["gear", "kind", "épée"],
        ["tables", "roll", "épée"],
        ["bestiary", "remove", "épée"],
    ],
)
def test_words_that_an_ascii_locale_mangled_are_read_as_utf8(command):
    mangled = [word.encode().decode("ascii", "surrogateescape") for word in command]
    assert "épée" in run(*mangled).output
