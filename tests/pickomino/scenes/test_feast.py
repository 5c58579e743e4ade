"""The results."""

from itertools import pairwise

from dicegames.pickomino.scenes.results.feast import FeastLayout
from tests.tour import record, turn


def test_the_players_end_in_order_of_rank(driver):
    moves = *turn(21), "roll w w w w w w 1 2", "keep w", "take 30", *turn(24), "end"
    app = driver(record("pickomino", ["Ann", "Bo", "Cy"], *moves), size=(640, 360), step=0.25)
    app.click("hurry")
    scores = sorted((app.node(f"worms-{seat}").box.x, seat, app.text(f"worms-{seat}")) for seat in range(3))
    assert [score[1:] for score in scores] == [(1, "3"), (2, "1"), (0, "1")]


def test_no_places_overlap():
    for players in range(2, 8):
        places = FeastLayout([1] * players, range(players), has_winner=True).final_places
        assert all(left.award.right <= right.award.x for left, right in pairwise(places))
