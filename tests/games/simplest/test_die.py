from fractions import Fraction

import pytest

from crossways import BadInput
from crossways.dice.percent import percent
from crossways.games.simplest.chances import odds_by_bonus, peril_odds, survival
from crossways.games.simplest.die import DEATH, SAFE, PerilDie, read_sides, read_table

# Death, injury and safe, in percent, as the article prints them.
PRINTED = {
    (6, 0): (50, 17, 33),
    (6, 1): (33, 17, 50),
    (6, 2): (17, 17, 67),
    (12, 0): (42, 25, 33),
    (12, 1): (33, 25, 42),
    (12, 2): (25, 25, 50),
    (12, 3): (17, 25, 58),
    (12, 4): (8, 25, 67),
    (12, 5): (8, 17, 75),
    (12, 6): (8, 8, 84),
}


def test_the_articles_thirty_cells_are_right_but_for_one_misprint():
    wrong = [
        (sides, bonus, outcome, percent(chance))
        for (sides, bonus), row in PRINTED.items()
        for (outcome, chance), cell in zip(
            peril_odds(PerilDie(sides), bonus).items(), row, strict=True
        )
        if round(chance * 100) != cell
    ]
    assert wrong == [(12, 6, SAFE, "83%")]


@pytest.mark.parametrize(
    ("sides", "death", "injury", "limit"),
    [(4, 2, 3, 2), (6, 3, 4, None), (7, 3, 5, 3), (12, 5, 8, 6), (18, 8, 12, 9), (20, 8, 13, 10)],
)
def test_thresholds_round_to_nearest_with_halves_up(sides, death, injury, limit):
    die = PerilDie(sides)
    assert (die.death_up_to, die.injury_up_to, die.limit) == (death, injury, limit)


def test_a_natural_one_kills_on_every_die_but_the_d6():
    deadly = [n for n in range(4, 101) if read_table(PerilDie(n), 1, 99, False).outcome is DEATH]
    assert deadly == [n for n in range(4, 101) if n != 6]


def test_at_plus_three_on_the_d6_only_a_second_injury_kills():
    assert peril_odds(PerilDie(6), 3)[DEATH] == 0
    assert peril_odds(PerilDie(6), 3, injured=True)[DEATH] == Fraction(1, 6)


@pytest.mark.parametrize(
    ("sides", "points"), [(4, [1, 2, 3]), (6, [1, 2, 2]), (12, [3, 4, 5]), (20, [5, 6, 7])]
)
def test_magic_points_follow_the_die(sides, points):
    assert [PerilDie(sides).magic_points(talent) for talent in range(4)] == [0, *points]


@pytest.mark.parametrize("typed", ["3", "101", "d", "2d6", "", "-6"])
def test_an_impossible_die_is_refused(typed):
    with pytest.raises(BadInput, match="4 to 100 sides"):
        read_sides(typed)


def test_the_table_has_a_row_for_each_bonus_that_matters():
    assert list(odds_by_bonus(PerilDie(12))) == list(range(7))
    assert list(odds_by_bonus(PerilDie(6, limit_d6=True))) == [0, 1, 2]
    assert odds_by_bonus(PerilDie(6))[4][SAFE] == 1


def test_survival_counts_a_second_injury_as_death():
    run = [[str(chance) for chance in row.values()] for row in survival(PerilDie(6), 0, 2)]
    assert run == [["0", "0", "1"], ["1/2", "1/6", "1/3"], ["7/9", "1/9", "1/9"]]
