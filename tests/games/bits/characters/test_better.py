import pytest

from crossways.errors import BadInput
from crossways.games.bits.characters import better
from crossways.games.bits.characters.stats import Stats
from crossways.games.bits.flavours import DND, MORK_BORG
from tests.games.bits.scripted import scripted


@pytest.mark.parametrize(
    ("hp", "faces", "dnd", "mork_borg"),
    [(6, (3, 4), 7, 7), (6, (2, 4), 6, 6), (6, (2, 3), 6, 5), (2, (1, 1), 2, 1), (1, (1, 1), 2, 0)],
)
def test_hp_falls_only_in_mork_borg(hp, faces, dnd, mork_borg):
    with scripted(*faces, *faces) as dice:
        assert better.better_hp(hp, dice, DND) == dnd
        assert better.better_hp(hp, dice, MORK_BORG) == mork_borg


@pytest.mark.parametrize(
    ("before", "faces", "after"),
    [
        (Stats(2, 2, 3), (3, 2, 2), Stats(3, 2, 2)),
        (Stats(1, -2, -6), (1, 1, 1), Stats(0, -3, -6)),
        (Stats(6, 9, -8), (6, 6, 1), Stats(6, 8, -8)),
    ],
)
def test_a_d6_moves_each_stat_and_any_one_lowers_it(before, faces, after):
    with scripted(*faces) as dice:
        assert better.better_stats(before, dice, MORK_BORG.growth) == after


def test_the_d3_has_no_floor_and_stops_at_three():
    with scripted(1, 3, 3, sides=3) as dice:
        assert better.better_stats(Stats(-6, 2, 3), dice, MORK_BORG.d3_growth) == Stats(-7, 3, 3)


def test_dnd_rolls_nothing_and_raises_a_chosen_stat_to_four():
    with scripted() as dice:
        stats = better.better_stats(Stats(3, 0, 0), dice, DND.growth)
    stats = better.raise_stat(stats, "body", DND.growth.ceiling)
    assert stats == Stats(4, 0, 0)
    assert better.can_rise(stats, DND.growth.ceiling) == ["insight", "thought"]


def test_training_stops_at_two():
    with pytest.raises(BadInput, match=r"at most \+2"):
        better.raise_stat(Stats(2, 0, 0), "body", better.TRAINING_CEILING)


def test_half_of_searches_find_something():
    with scripted(1, 2, 3, 4, 5, 6) as dice:
        assert [better.find(dice) for _ in range(6)] == (
            ["nothing"] * 3 + ["treasure"] + ["scroll"] * 2
        )
