import subprocess
import sys

import pytest

from tests.cli.running import journal, out, run


@pytest.fixture(autouse=True)
def trial(home):
    out("new", "Trial", "--game", "bivius")


def play(*lines):
    return run("play", stdin="\n".join(lines) + "\n")


def test_plain_lines_are_prose_even_questions_and_numbers():
    assert play("The door opens.", "", "Anyone home?", "42", "d6 wolves", "//sigh").exit_code == 0
    assert journal() == ["The door opens.", "Anyone home?", "42", "d6 wolves", "/sigh"]


def test_dice_on_a_line_of_their_own_are_rolled():
    play("3d1+1")
    assert journal() == ["3d1+1: 4 (1, 1, 1)"]


def test_the_odds_come_before_the_roll():
    odds, result = play("/ask Is it Kira's? dice=even").stdout.splitlines()
    assert odds == "Odds: Yes 50%; No 50%"
    assert result.startswith("Is it Kira's? Yes")


def test_a_whole_test_is_played_with_answers_and_prose_between():
    result = play(
        "/character Mara high=Sword, Riding",
        "/test Sword aim=cut the rope dice=odd",
        "She hesitates.",
        '/answer a="one stroke, b=none" dice=even',
    )
    assert result.exit_code == 0
    assert "`/answer FIELD=VALUE...`" in result.stdout
    assert "She hesitates." in journal()
    assert any("one stroke, b=none" in text for text in journal())


def test_leading_words_settle_choices_and_fill_the_next_field():
    play("/remember Old Tomas", "/remember place The mill", "/switch dice real", "d6", "/answer 4")
    assert out("notebook") == "Old Tomas (person)\nThe mill (place)\n"
    assert journal()[-1] == "d6: 4 (4, own dice)"


def test_a_bad_line_is_reported_by_number_and_the_rest_are_played():
    result = play("first", "/fokr", "/note txet=oops", "last", "/quit", "never")
    assert result.exit_code == 2
    assert "line 2: Bivius has no move called 'fokr'. Did you mean fork?" in result.stderr
    assert "line 3: There is no field called 'txet'" in result.stderr
    assert journal() == ["first", "last"]


def test_a_file_from_windows_is_read():
    run("play", stdin="\ufeff/note Éowyn\r\nsecond\r\n".encode())
    assert journal() == ["Éowyn", "second"]


def test_the_prompts_own_words_work():
    words = ["show", "log 1", "search mill", "moves", "moves ask", "help", "notebook", "roads"]
    result = play("the mill", "more", "/undo", *(f"/{word}" for word in words), "/redo")
    assert result.exit_code == 0
    for expected in ("Undone: more", "Trial (Bivius)", "the *mill*", "/fork", "Redone: more"):
        assert expected in result.stdout


def test_a_pipe_never_loads_the_terminal_library():
    command = [sys.executable, "-X", "importtime", "-m", "crossways", "play"]
    imported = subprocess.run(command, input=b"A line\n", capture_output=True, check=True).stderr
    assert b"crossways.cli.prompt.piped" in imported
    assert b"prompt_toolkit" not in imported


def test_entries_are_edited_hidden_and_inserted_by_id():
    play("One", "Two", "/fork a=a gate b=a guard dice=even")
    assert "[3.1] Two" in play("/log").stdout
    mending = ["/edit 2.1 a=1", "/hide 3.1", "/insert start Zero", "/edit last b=a dog"]
    assert play(*mending).exit_code == 0
    assert journal()[:2] == ["Zero", "a=1"]
    assert "Not taken: a dog" in journal()[2]
    assert "[3.1] (hidden) Two" in play("/log").stdout
    play("/unhide 3.1")
    assert journal()[2] == "Two"


@pytest.mark.parametrize(
    "line", ["/edit", "/edit 2.1", "/edit 9.9 x", "/hide 2.1 x", "/unhide", "/insert 2.1"]
)
def test_a_bad_amendment_is_refused(line):
    assert play("One", line).exit_code == 2
    assert journal() == ["One"]
