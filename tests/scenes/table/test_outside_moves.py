"""A move that another thread submits is acted out like a click."""

from concurrent.futures import ThreadPoolExecutor

import pygame
import pytest

from dicegames.art.poses import top_face
from tests.tables import play
from tests.tour import record, turn

SMALL = (640, 360)
BOBING = record("bobing", ["Ann", "Bo", "Cy"], "start 2 2")


def from_another_thread(app, *moves):
    with ThreadPoolExecutor(1) as pool:
        pool.submit(lambda: [play(app.table, move) for move in moves]).result()


def watch(app, monkeypatch, make_the_move):
    """Each set of words that the screen shows, and each kind of sound that is not the dice's, in order."""
    screens, sounds = [], []
    monkeypatch.setattr(app.services.sound, "play", lambda name, *more, **kinds: sounds.append(name))
    make_the_move()
    for _ in range(120):
        app.frame(seconds=0.05)
        words = [(node.name, str(node.text)) for node in app.manager.nodes if node.name and node.text]
        if words not in screens[-1:]:
            screens.append(words)
    effects = [name for name in sounds if name not in ("click", "rattle", "bowl", "die", "felt", "rim")]
    return screens, effects, [top_face(pose) for pose in app.scene.dice.now()]


@pytest.mark.parametrize(
    ("start", "button", "move", "faces", "name", "words"),
    [
        (BOBING, "throw", "throw", "444123", "detail", "Ann wins a mooncake!"),
        (
            record("pickomino", ["Ann", "Bo"], *turn(24), *turn(24)[:4]),
            "stop",
            "take 24",
            "",
            "news",
            "Bo steals the 24 from Ann",
        ),
        (record("pickomino", ["Ann", "Bo"], *turn(24)[:2]), "roll", "roll", "wwww", "news", "Ann goes bust"),
    ],
    ids=["a throw", "a steal", "a bust"],
)
def test_it_shows_the_same_words_sounds_and_dice_as_a_click(
    driver, monkeypatch, start, button, move, faces, name, words
):
    def seen(make_the_move):
        app = driver(start, size=SMALL)
        app.rest()
        app.load(faces)
        return watch(app, monkeypatch, lambda: make_the_move(app))

    clicked, submitted = seen(lambda app: app.tap(button)), seen(lambda app: from_another_thread(app, move))
    assert submitted == clicked and (name, words) in submitted[0][-1] and len(submitted[0]) > 1


def test_several_moves_at_once_are_shown_in_turn_and_none_early(driver):
    app, headlines = driver(BOBING, size=SMALL), []
    from_another_thread(app, "throw 4 1 2 2 3 3", "throw 1 1 2 2 3 3", "throw 4 4 2 2 3 3")
    while app.scene.busy:
        app.frame(seconds=0.1)
        if (app.text("headline"), app.text("throw")) not in headlines:
            headlines.append((app.text("headline"), app.text("throw")))
    assert headlines == [
        ("Ann starts", "Ann, throw!"),
        ("One 4", "Bo, throw!"),
        ("No luck", "Cy, throw!"),
        ("Two 4s", "Ann, throw!"),
    ]


def test_a_move_during_the_pause_is_shown_after_it(driver):
    app = driver(BOBING, size=SMALL)
    app.click("menu")
    from_another_thread(app, "throw 4 1 2 2 3 3")
    app.wait(5)
    app.tap("resume")
    assert app.text("headline") == "Ann starts"
    app.rest()
    assert app.text("headline") == "One 4"


@pytest.mark.parametrize("frames_between", [0, 30])
@pytest.mark.parametrize("move", ["throw 4 1 2 2 3 3", "last-round"])
def test_a_move_while_the_mouse_holds_the_dice_is_the_only_one_made(driver, move, frames_between):
    app = driver(BOBING, size=SMALL)
    app.rest()
    app.mouse(pygame.MOUSEBUTTONDOWN, app.node("throw").box.centre)
    from_another_thread(app, move)
    if frames_between:
        app.wait(frames_between / 10)
        app.mouse(pygame.MOUSEBUTTONUP, app.node("throw").box.centre)
    else:
        app.scene.thrower.hand.release()  # before any frame has seen the other move
    app.rest()
    assert app.table.record()["moves"][1:] == [move] and app.scene.shown is app.game
    assert not app.scene.dice.lifted


def test_a_scene_that_was_left_no_longer_holds_its_table(driver):
    app = driver(BOBING | {"seats": [{}, {"control": "auto"}]}, size=SMALL)
    table = app.table
    app.click("menu", "main-menu")
    play(table, "throw")
    table.tick(5)
    assert table.position.seat == 2
