from fractions import Fraction

import icepool
import pytest

from crossways import BadInput
from crossways.dice.bands import MOST_ROWS, bands
from crossways.dice.odds import bounds, odds
from crossways.dice.percent import percent


def test_a_distribution_gives_its_mean_and_both_tails():
    two_dice = odds("2d6")
    assert list(two_dice.chances) == list(range(2, 13))
    assert (two_dice.mean, two_dice.note) == (7, "")
    assert (two_dice.at_least(10), two_dice.at_most(3)) == (Fraction(1, 6), Fraction(1, 12))
    assert (two_dice.at_least(13), two_dice.at_most(99)) == (0, 1)


@pytest.mark.parametrize(
    ("text", "peer"),
    [
        ("30d12", 30 @ icepool.d12),
        ("12d8r3", 12 @ icepool.d8.reroll([3], depth="inf")),
        ("9d6ro<3", 9 @ icepool.d6.reroll([1, 2], depth=1)),
        ("5d6!", 5 @ icepool.d6.explode(depth=10)),
    ],
)
def test_long_sums_match_icepool(text, peer):
    assert odds(text).chances == dict(zip(peer.outcomes(), peer.probabilities(), strict=True))


def test_a_hundred_percentile_dice_are_counted_exactly():
    hundred = odds("100d100")
    assert (hundred.mean, hundred.chances[101]) == (5050, Fraction(100, 100**100))


def test_successes_are_counted_among_kept_dice_of_many_sides():
    assert odds("100d1000kh>=501").chances[0] == Fraction(1, 2**100)


def test_exploding_dice_state_their_depth():
    exploding = odds("1+2*d6!")
    assert "depth of 10" in exploding.note
    assert exploding.chances[1 + 2 * 66] == Fraction(1, 6**11)


@pytest.mark.parametrize(
    "text", ["10000d6", "10000d1000000", "d9999*d9999", "1000d100kl3", "10000d2!kh", "9000d10>=8"]
)
def test_odds_too_large_to_count_are_refused(text):
    with pytest.raises(BadInput, match="too large to count"):
        odds(text)


def test_odds_that_may_divide_by_zero_are_refused():
    with pytest.raises(BadInput, match="divided by zero"):
        odds("d6/dF")


@pytest.mark.parametrize(
    ("text", "expected"),
    [("d66", (11, 66)), ("d6r1", (2, 6)), ("d4-d6", (-5, 3)), ("10000d100", (10**4, 10**6))],
)
def test_bounds_need_no_counting(text, expected):
    assert bounds(text) == expected


@pytest.mark.parametrize("text", ["d66", "d100", "200d6", "d6!", "d1000-500", "d20*d20", "7"])
def test_bands_are_few_and_hold_every_total_once(text):
    distribution = odds(text)
    rows = bands(distribution)
    assert len(rows) <= MOST_ROWS + 3
    assert sum(row.chance for row in rows) == 1
    for total in distribution.chances:
        assert sum(row.low <= total <= row.high for row in rows) == 1


def test_bands_are_laid_out_as_on_a_table():
    assert [row.label for row in bands(odds("d100"))][:2] == ["1 to 5", "6 to 10"]


@pytest.mark.parametrize(
    ("chance", "shown"),
    [
        ("0", "0%"),
        ("1/100000", "<0.1%"),
        ("1/36", "2.8%"),
        ("1/16", "6.3%"),
        ("1/20", "5%"),
        ("1/8", "13%"),
        ("5/12", "42%"),
        ("199/200", "99.5%"),
        ("99999/100000", ">99.9%"),
        ("1", "100%"),
    ],
)
def test_a_percent_rounds_halves_up_and_never_feigns_certainty(chance, shown):
    assert percent(Fraction(chance)) == shown
