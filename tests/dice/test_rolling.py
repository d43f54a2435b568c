import subprocess
import sys

import pytest

from crossways import BadInput, roll
from crossways.dice import Die, d, parse


@pytest.mark.parametrize(
    ("expression", "dice", "total"),
    [
        ("2d6+1", "3,4", 8),
        (" 2 D 6 + 1 ", "3 4", 8),
        ("2+3*4-6/4", "", 13),
        ("10-2-3", "", 5),
        ("(2d6+1)x2", [1, 2], 8),
        ("d20−1", "5", 4),
        ("3d6×10", "1,2,3", 60),
        ("２ｄ６＋٣", "１，２", 6),
        ("-d6", "4", -4),
        ("3--d6", "4", 7),
        ("2*-d6", "4", -8),
        ("-d8/2", "7", -4),
        ("-(d8/2)", "7", -3),
        ("d%", "00", 100),
        ("d10", "0", 10),
        ("4dF", "+ − 0 +1", 1),
        ("d66", "3,5", 35),
        ("2d666", "1,2,3,4,5,6", 579),
        ("4d6k3", "1,5,3,6", 14),
        ("2d20kl", "4,15", 4),
        ("4d6dh", "1,5,3,6", 9),
        ("5d6dh1dl1", "6,2,1,3,4", 9),
        ("2d6kh3", "2,3", 5),
        ("2d6dl3", "2,3", 0),
        ("2d6kh0", "2,3", 0),
        ("0d6+1", "", 1),
        ("d6!", "6,6,2", 14),
        ("2d6!kh2", "6,1,4", 10),
        ("d6r1", "1,1,4", 4),
        ("d6r<3", "2,1,3", 3),
        ("d6ro1", "1,1", 1),
        ("d6ro1!", "1,6,1,1", 7),
        ("dFr-1", "-,+", 1),
        ("5d10>=8", "8,3,10,7,9", 3),
        ("3d6>4+3d6<2", "4,5,6,1,2,3", 3),
        ("3d6=6", "6,5,6", 2),
        ("2d10!≥8", "10,3,8", 2),
    ],
)
def test_real_dice_are_worked_out_as_the_notation_says(expression, dice, total):
    assert roll(expression, dice).total == total


@pytest.mark.parametrize(
    ("expression", "dice", "working"),
    [
        ("4D6KH3+1", "1,5,3,6", "4d6kh3 (1 dropped, 5, 3, 6) + 1"),
        ("d6r1!", "1,6,2", "d6r1! (1 rerolled, 6 exploded, 2)"),
        ("-(2d10>=8)x2", "8,7", "-(2d10>=8 (8 success, 7)) * 2"),
        ("0d6+df", "-", "0d6 (no dice) + dF (-1)"),
    ],
)
def test_the_working_shows_and_marks_every_die(expression, dice, working):
    assert roll(expression, dice).working == working


def test_dice_are_listed_in_the_order_rolled():
    dice = roll("2d6r1!+d4", "1,6,2,3,4").dice
    assert [(die.die.name, die.face, die.dropped, die.exploded) for die in dice] == [
        ("d6", 1, True, False),
        ("d6", 6, False, True),
        ("d6", 2, False, False),
        ("d6", 3, False, False),
        ("d4", 4, False, False),
    ]


def test_the_roller_is_asked_once_for_each_pool_and_again_for_each_new_die():
    asked = []

    def ones(count, die):
        asked.append((count, die))
        return [1] * count

    parse("d66+0d8+2d4ro1+dF").roll(ones)
    assert asked == [(2, d(6)), (2, d(4)), (1, d(4)), (1, d(4)), (1, Die(-1, 1))]


def test_a_label_is_kept_as_typed():
    rolled = roll("d8/2 # Half {damage} #2", [7])
    assert (rolled.total, rolled.label) == (3, "Half {damage} #2")


def test_the_apps_dice_show_every_face_and_no_other():
    assert {die.face for die in roll("1000d6").dice} == set(range(1, 7))


@pytest.mark.parametrize(
    ("expression", "dice", "message"),
    [
        ("2d6", "3,7", 'A d6 has no face "7"'),
        ("d6", "0", "from 1 to 6"),
        ("d100", "0", "from 1 to 100"),
        ("d6", "²", "no face"),
        pytest.param("d6", "9" * 5000, "no face", id="a huge face"),
        ("dF", "2", r"\+, - or 0"),
        ("3d6", "3", "Roll 2 more d6"),
        ("d6!", "6", "Roll 1 more d6"),
        ("2d6", "1,2,3", 'Leave out "3"'),
        ("6/(d2-1)", "1", "divided by zero"),
    ],
)
def test_dice_that_do_not_fit_are_refused(expression, dice, message):
    with pytest.raises(BadInput, match=message):
        roll(expression, dice)


def test_a_plain_roll_loads_nothing_heavy():
    script = "import sys, crossways; crossways.roll('4d6kh3'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"crossways.campaign", "icepool", "msgspec", "fractions"} & set(loaded)
