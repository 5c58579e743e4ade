"""After a round that wins nothing, the app throws for everyone until somebody wins."""

import pytest

from dicegames.bobing.phone import BobingPhone
from dicegames.phones.game import TableActions
from tests.saves import record
from tests.tables import MISS, ONE_FOUR, open_table, play, undo
from tools.loaded_dice import LoadedDice

NOTHING, WIN = "112233", "412233"


def stalled(**more):
    return record("bobing", "start 1 2", *[MISS] * 3, players="ABC", **more)


def throws(table):
    return sum(step.move.word == "throw" for step in table.steps)


def run(table, faces):
    table.context.dice = LoadedDice(faces)
    for _ in range(20):
        table.tick(0)


@pytest.fixture
def app(driver):
    app = driver(stalled(), size=(480, 270), caller=True)
    app.rest()
    app.load(NOTHING * 60)
    return app


def test_one_press_throws_until_a_win_and_only_the_win_is_called(voice, app):
    app.load(NOTHING * 5 + WIN)
    voice.lines.clear()
    app.click("rush")
    assert (throws(app.table), app.text("headline"), app.text("throw")) == (9, "One 4", "C, throw!")
    assert not app.find("rush") and not app.find("last-round")
    assert voice.said[:2] == ["Throwing for everyone.", "B, One 4!"]


@pytest.mark.parametrize("pace", ["relaxed", "quick"])
def test_it_shows_three_throws_a_second_at_any_pace(app, pace):
    app.services.settings.pace = pace
    app.tap("rush")
    for _ in range(120):
        app.frame()
    assert app.scene.playback.version == 6 and app.text("headline") == "Throwing for everyone"


@pytest.mark.parametrize("way", [["throw"], ["menu", "resume"], ["log", "done"], ["last-round"]])
def test_it_stops_at_once_and_stays_stopped(app, way):
    app.tap("rush")
    app.wait(1)
    app.tap(way[0])
    made = throws(app.table)
    app.rest()
    app.click(*way[1:])
    app.wait(2)
    assert throws(app.table) == made > 3 and app.can("rush") and app.scene.animator.crowd.thrower == app.game.seat
    assert app.game.last_round_called == (way == ["last-round"])


def test_left_on_it_is_saved_and_after_stop_the_players_finish_a_round_of_their_own(app):
    assert not app.find("auto-rush")  # it is offered under the words that explain it
    app.tap("rush")
    app.tap("auto-rush")
    while throws(app.table) < 4:
        app.frame()
    app.click("throw")
    assert open_table(app.table.record()).options.auto_rush
    app.click("throw")
    assert throws(app.table) == 5
    app.load(NOTHING * 3 + WIN)
    app.click("throw")
    assert (throws(app.table), app.text("headline")) == (9, "One 4")


def test_it_does_not_begin_on_reopening_after_undo_or_with_real_dice():
    table = open_table(stalled(table={"auto_rush": True, "free_undo": True}))
    run(table, NOTHING)
    play(table, "throw")
    table.start_rush()
    undo(table)
    run(table, NOTHING)
    assert throws(table) == 3
    real = open_table(stalled(table={"auto_rush": True, "real_dice": True}))
    for _ in range(3):
        play(real, MISS)
    assert real.automatic_move() is None


def test_it_cannot_begin_after_a_win_and_outlasts_a_top_throw_that_beats_nobody():
    table = open_table(record("bobing", "start 1 2", "throw 4 4 4 4 5 6", MISS, ONE_FOUR, players="ABC"))
    table.start_rush()
    assert table.automatic_move() is None
    table = open_table(record("bobing", "start 1 2", "throw 4 4 4 4 5 6", *[MISS] * 3, players="ABC"))
    table.start_rush()
    run(table, "444412" + NOTHING + WIN)
    assert throws(table) == 7


def test_a_phone_stays_dark_until_the_tv_has_shown_the_win():
    table = open_table(stalled())
    table.start_rush()
    run(table, NOTHING * 2 + WIN)
    screens = []
    for version in range(table.version + 1):
        shown = table.snapshot(version)
        screens.append(
            BobingPhone().playing(shown, TableActions(table.evening, table, shown, "", None), [shown.position.seat])
        )
    assert [screen.lit for screen in screens] == [False, False, False, True]
