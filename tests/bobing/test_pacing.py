"""How long a game takes, and when its end drags."""

import pytest

from dicegames.bobing import pacing
from dicegames.bobing.positions import has_stalled
from tests.saves import record
from tests.tables import MISS, ONE_FOUR, sit


def test_the_forecast_agrees_with_the_odds():
    *_, answer = pacing.forecast(record("bobing", prizes=[], rules={"ending": "at_once"}))
    mean = 46656 / 561  # the wait for the first Top Scholar throw, which is geometric
    assert answer == pytest.approx(mean, rel=0.2)


@pytest.mark.parametrize(
    ("moves", "stalled"),
    [
        ([MISS, "spill"], True),
        ([MISS], False),
        ([MISS, ONE_FOUR, MISS], False),
        ([ONE_FOUR, MISS, MISS], True),
        ([ONE_FOUR] * 6, True),  # the prizes ran out a round ago
        ([MISS, MISS, "join Li"], False),
        ([MISS, MISS, "end"], False),
    ],
)
def test_a_game_stalls_after_any_round_that_wins_nothing(moves, stalled):
    table = sit("bobing", "start 1 2", *moves, prizes=[{"tier": "yixiu", "count": 4}])
    assert has_stalled(table.steps) == stalled


@pytest.mark.parametrize(
    ("moves", "way"),
    [([MISS], "last-round"), ([MISS, "last-round"], "end best"), (["throw 4 4 4 4 1 2", "last-round"], "None")],
)
def test_the_way_to_finish_sooner_is_one_that_changes_something(moves, way):
    assert str(pacing.way_to_finish_sooner(sit("bobing", "start 1 2", *moves).position)) == way
