"""From the menu to the results, through mouse events alone."""

import itertools
import json
from contextlib import closing

import pygame
import pytest

from dicegames.rules import replay
from tests import tour
from tools.driver import scene_names
from tools.monkey import Monkey

SMALL = (640, 360)


def saved_games(home):
    return [json.loads(path.read_text("utf-8")) for path in sorted((home / "games").glob("*.json"))]


@pytest.mark.parametrize("players", [2, pytest.param(7, marks=pytest.mark.slow)])
def test_pickomino(driver, home, players):
    app = driver(size=SMALL, step=0.25, pace="quick")
    app.click("pickomino", f"count-{players}", "start")
    assert app.can("roll")
    app.play_to_the_end()

    game = app.game
    (record,) = saved_games(home)
    assert replay(record).summary() == game.summary()
    assert (game.over, game.grill, len(game.players)) == (True, (), players)
    assert app.text("title") == f"{game.players[game.winners[0]]} wins!"
    assert [int(app.text(f"worms-{seat}")) for seat in range(players)] == list(map(game.score, range(players)))

    app.click("again")
    next_starts = (*game.players[1:], game.players[0])
    assert (app.route, app.game.players, len(app.game.grill)) == ("pickomino", next_starts, 16)
    assert len(saved_games(home)) == 2


@pytest.mark.parametrize("players", [pytest.param(n, marks=pytest.mark.slow) for n in (2, 24)])
def test_bobing(driver, home, players):
    app = driver(size=SMALL, step=0.25, language="zh-Hans", pace="quick")
    app.click("bobing", *(["count-13"] if players > 12 else []), f"count-{players}", "start")
    assert "该你博了" in app.text("throw")
    app.play_to_the_end()

    game = app.game
    (record,) = saved_games(home)
    assert replay(record).summary() == game.summary()
    assert sum(sum(won.values()) for won in game.summary()["won"]) == 63
    assert len(set(game.players)) == len({seat["picture"] for seat in record["seats"]}) == players
    assert app.text("title") == f"{game.players[game.leader.seat]}高中状元！"


@pytest.mark.slow
def test_one_person_plays_the_computer_in_three_clicks(driver):
    app = driver(size=SMALL, step=0.25, pace="quick")
    app.click("pickomino", "solo", "start")
    assert [seat.controller for seat in app.table.seats] == ["person", "easy", "normal", "master"]
    app.play_to_the_end()
    assert {step.before.seat for step in app.table.steps} == {0, 1, 2, 3}
    app.click("chart")
    assert app.route == "chart"


def test_a_presenters_clicker_plays_bobing(driver):
    app = driver(size=SMALL)
    for _ in range(5):
        app.key(pygame.K_PAGEDOWN)
        app.rest()
    assert [step.move.word for step in app.table.steps] == ["start", "throw", "throw", "throw"]


def test_the_keyboard_alone_plays_a_turn_of_pickomino(driver):
    app = driver({"format": 1, "game": "pickomino", "players": ["A", "B"], "moves": ["roll w w w w w w w 1"]})
    app.rest()
    app.key(pygame.K_LEFT)
    assert app.manager.input.focus.startswith("total-")
    app.key(pygame.K_RETURN)
    app.rest()
    assert app.scene.animator.picked_face
    app.key(pygame.K_ESCAPE)
    assert app.route == "pause"


def test_continue_returns_to_the_last_move(driver):
    first = driver(size=SMALL)
    first.click("bobing", "start", "throw", "throw")
    headline, summary = first.text("headline"), first.game.summary()
    first.close()
    app = driver(size=SMALL)
    app.click("continue")
    assert (app.text("headline"), app.game.summary()) == (headline, summary)


def test_the_same_seed_rolls_the_same_dice_whatever_the_decoration_does(driver):
    def moves(**flags):
        app = driver(size=SMALL, seed=5, **flags)
        app.click("bobing", "start", *["throw"] * 8)
        return app.table.record()["moves"]

    assert moves() == moves(reduced_motion=True, pace="quick")


@pytest.mark.parametrize("seed", [1, pytest.param(2, marks=pytest.mark.slow)])
def test_a_monkey_breaks_nothing(tmp_path, seed):
    monkey = Monkey(seed, tmp_path)
    monkey.run(1500)
    assert len(monkey.seen) >= 8


@pytest.mark.slow
@pytest.mark.usefixtures("driver")  # for its shared pictures and its voice
def test_a_monkey_that_is_led_to_each_scene_breaks_nothing_there(tmp_path, monkeypatch):
    visited = set()
    for leg in tour.LEGS:
        for attempt in itertools.count():
            folder = tmp_path / f"{leg.__name__}-{attempt}"
            folder.mkdir()
            monkeypatch.setenv("DICEGAMES_HOME", str(folder / "home"))
            monkey = Monkey(len(visited), folder)
            with closing(leg(monkey.app, folder)) as stops:
                if not any(monkey.app.route not in visited for _ in stops):
                    monkey.app.close()
                    break
            visited.add(monkey.app.route)
            monkey.run(150)
    assert visited == scene_names()
