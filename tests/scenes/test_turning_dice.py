"""How many dice a frame turns, by the time that it has left."""

import pygame
import pytest

from dicegames.art import dice
from dicegames.scenes.bobing.show import laid_out
from dicegames.stage.canvas import Canvas
from tests.tour import record


@pytest.mark.parametrize(("age", "expected"), [(0, [6] * 5), (1, [0, 0, 2, 2, 2])])
def test_dice_keep_turning_however_late_the_frames(driver, monkeypatch, age, expected):
    app = driver(record("bobing", 4, "start 1 2"), size=(640, 360), seed=1)
    app.rest()
    monkeypatch.setattr(Canvas, "age", 0)
    app.tap("throw")
    for _ in range(5):
        app.frame(seconds=1 / 60)
    drawn, draw, counts = [], dice.die, []
    monkeypatch.setattr(dice, "die", lambda *args: drawn.append(args) or draw(*args))
    monkeypatch.setattr(Canvas, "age", age)
    for _ in expected:
        drawn.clear()
        app.frame(seconds=1 / 60)
        counts.append(len(drawn))
    assert app.scene.dice.loose and counts == expected


def test_a_resting_die_that_is_swapped_never_shows_its_old_face(driver):
    app = driver(record("bobing", 4, "start 1 2"), size=(640, 360))
    app.rest()
    shown = []
    for face in (1, 6):
        app.scene.dice.arrange(laid_out([face]), 0)
        app.frame(pygame.event.Event(pygame.WINDOWEXPOSED), seconds=1 / 60)
        (sketch,) = (key for key, _, _ in app.director.canvas.still if isinstance(key, pygame.Surface))
        shown.append(pygame.image.tobytes(sketch, "RGBA"))
    assert shown[0] != shown[1]
