"""Skip, and the recap that follows it."""

import os
import threading

import pygame
import pytest

from dicegames.bots import choose
from dicegames.pickomino.scenes.table import layout
from tests.saves import saved_games
from tests.tour import played_out, record, turn
from tests.tour.computers import BUSTS, STEALS_24, against_computers, wait_for

ANN_AND_BO = ["Ann", "Bo"]


@pytest.fixture
def sit(driver):
    return lambda start, **flags: driver(start, size=(640, 360), **flags)


def moves(app):
    return app.table.record()["moves"]


def test_one_press_passes_six_birds_shows_a_theft_and_leaves_the_next_press_to_roll(sit, home):
    app = sit(against_computers(["Ann", "Bo", *"CDEFG"], *turn(24), levels=["easy", *["master"] * 5]))
    app.load(STEALS_24 + BUSTS)
    app.tap("roll")
    app.wait(0.8)
    assert app.scene.shown == app.game and app.scene.playback.version == app.table.version
    assert app.text("news") == "Bo stole your 24!"
    assert [game["moves"] for game in saved_games(home)] == [moves(app)]
    app.tap("roll")
    app.wait(0.2)
    assert app.game.rolled and app.text("news") == "Bo stole your 24!"
    app.rest()
    assert not app.find("news")


@pytest.mark.parametrize("gap", [0, 0.1, 0.3, 0.5])
def test_a_double_click_on_skip_does_not_roll(sit, gap):
    app = sit(against_computers(2, *turn(24)), step=0.05)
    app.tap("roll")
    app.wait(gap)
    app.click_at(layout.ROLL.centre)
    app.rest()
    assert app.game.seat == 0 and not app.game.rolled and app.find("news")


def test_a_press_that_is_just_too_late_to_skip_does_not_roll(sit):
    app = sit(against_computers(2, *turn(24), *turn(21)[:4]))
    wait_for(app, lambda: app.text("roll") == "Roll")
    app.click("roll")
    assert app.game.seat == 0 and not app.game.rolled


def test_skip_works_during_the_persons_own_bust_and_the_recap_has_that_too(sit):
    app = sit(against_computers(ANN_AND_BO, *turn(24), *turn(21), "roll 1 1 1 1 1 1 1 2", "keep 1"))
    app.load("1" + BUSTS)
    app.tap("roll")
    while not app.find("bust"):
        assert app.text("roll") != "Skip" or not app.scene.dice.lifted  # which would give the bust away
        app.wait(0.1)
    app.wait(0.1)
    app.click("roll")
    assert app.text("news") == "You went bust, and lost your 24"
    assert app.scene.awaits_person


def test_skip_works_while_the_only_tile_waits_to_be_taken(sit):
    app = sit(against_computers(ANN_AND_BO, "roll w w w w 3 3 3 3", "keep w", "roll 3 3 3 3"))
    app.load(BUSTS)
    app.tap("die-4")
    app.wait(0.1)
    assert moves(app)[-1] == "keep 3" and app.text("roll") == "Skip"
    app.click("roll")
    assert app.text("news") == "Your 32 is safe"


def test_skip_stops_at_the_next_person_and_is_not_offered_between_two_people(sit):
    app = sit(record("pickomino", ["Ann", "Bo", "Cy"], *turn(24)[:4], seats=[{}, {}, {"control": "easy"}]))
    app.tap("stop")
    app.wait(0.2)
    assert app.text("roll") == "Hurry"
    app = sit(record("pickomino", ["Ann", "Bo", "Cy"], *turn(24)[:4], seats=[{}, {"control": "easy"}, {}]))
    app.tap("stop")
    app.wait(0.2)
    assert str(app.node("roll").detail) == "to Cy's turn"
    app.click("roll")
    assert app.text("turn") == "Cy" and app.text("news").startswith("Bo ")


def test_the_first_games_offer_of_a_lesson_comes_after_a_skip(sit):
    app = sit(record("pickomino", ANN_AND_BO, seats=[{"control": "easy"}, {}]))
    app.services.settings.remember_table({"format": 1, "game": "pickomino", "players": ["Ann", "Bo"]})
    app.load(STEALS_24 + BUSTS)
    app.click("roll")
    assert app.node("lesson").box.x > layout.TRAY.right and not app.find("stop")
    app.mouse(pygame.MOUSEBUTTONDOWN, layout.ROLL.centre)
    assert app.scene.thrower.hand and app.find("stop") and not app.find("lesson")


def test_a_game_that_ends_during_a_skip_shows_the_recap_and_then_the_results(sit):
    start = record("pickomino", 2)
    whole = played_out(start, lambda game, _: choose(game, "normal"))["moves"]
    app = sit({**start, "moves": whole[:-1]})
    app.table.seats[app.game.seat].controller = "normal"
    app.ready()
    app.tap("roll")
    app.wait(0.2)
    app.click_at(layout.ROLL.centre)
    app.wait(2)
    assert app.game.over and app.route == "pickomino" and app.find("news")
    app.wait(2.5)
    assert app.route == "pickomino-results"


def test_a_pause_during_a_skip_ends_it_with_its_recap(sit):
    app = sit(against_computers(4, *turn(24)))
    press = pygame.event.Event(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0, unicode=" ")
    app.frame(press, pygame.event.Event(pygame.KEYDOWN, key=pygame.K_ESCAPE, mod=0, unicode=""))
    app.rest()
    app.click("resume")
    assert app.scene.awaits_person and app.scene.animator.recap


def test_nothing_of_a_skip_is_shown_until_it_is_saved(sit, monkeypatch):
    app = sit(against_computers(4, *turn(24)))
    before, disk = app.scene.shown, threading.Event()
    monkeypatch.setattr(os, "fsync", lambda descriptor: disk.wait(30))
    with monkeypatch.context() as patch:
        patch.setattr(app.app.writer, "flush", lambda: None)
        try:
            app.tap("roll")
            app.wait(0.6)
            assert app.game.seat == 0 and app.scene.shown == before and app.scene.playback.version == 0
        finally:
            disk.set()
    app.wait(0.1)
    assert app.scene.shown == app.game


def test_taking_a_turn_back_clears_the_recap(sit):
    app = sit({**against_computers(2, *turn(24)), "table": {"free_undo": True}})
    app.load(STEALS_24)
    app.click("roll", "undo", "confirm")
    assert app.game.stacks == ((), ()) and not app.find("news")
