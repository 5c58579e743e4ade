"""Changing the prizes' names and prices during a game."""

import json

from dicegames.rules import replay
from tests.saves import record
from tests.tables import ONE_FOUR

PRIZES = [
    {"tier": "yixiu", "name": "Soap", "count": 1, "value": 3, "donor": "Ann"},
    {"tier": "zhuangyuan", "count": 1},
    {"tier": "yixiu", "name": "Pen", "count": 5},
]


def winnings(game):
    return [[line[2:] for line in game.prizes.winnings(seat)] for seat in range(2)]


def test_the_change_is_saved_and_lasts_through_undo_and_play_again(driver, home):
    start = record("bobing", "start 1 2", ONE_FOUR, ONE_FOUR, prizes=PRIZES, table={"real_dice": True})
    app = driver(start, size=(640, 360), step=0.25)
    app.rest()
    first = next(seat for seat, won in enumerate(winnings(app.game)) if won == [("Soap", 3)])
    app.click(
        "menu", "settings", "host", "prizes", "plate-1", "key-5", "value-1", "erase", "plate-2", "value-2", "key-6"
    )
    assert not app.can("count-2")
    app.click("done", "done", "resume")
    assert winnings(app.scene.shown)[first] == [("Tissues", None)] and winnings(app.game)[1 - first] == [("Pen", 7)]
    app.click("undo")
    assert winnings(app.game)[first] == [("Tissues", None)] and winnings(app.game)[1 - first] == []
    saved = json.loads(next((home / "games").glob("*.json")).read_text("utf-8"))
    expected = [{"tier": "yixiu", "name": "Tissues", "count": 1, "donor": "Ann"}, PRIZES[1], PRIZES[2] | {"value": 7}]
    assert saved["prizes"] == expected and replay(saved) == app.game
    assert app.table.rematch()["prizes"] == expected


def test_mooncakes_can_be_named_and_a_look_changes_nothing(driver):
    app = driver(record("bobing", "start 1 2", ONE_FOUR), size=(640, 360), step=0.25)
    app.rest()
    app.click("menu", "settings", "host", "prizes", "done")
    assert "prizes" not in app.table.record()
    app.click("prizes", "plate-0", "key-0", "done")
    assert [line[1:3] for line in app.game.prizes.lines[:2]] == [(1, "Rice cooker"), (2, None)]
