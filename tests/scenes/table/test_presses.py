"""What a press means, and what the hand does to a throw."""

import pygame
import pytest

from dicegames.art import throws
from dicegames.art.poses import top_face
from dicegames.bobing.moves import spill_chance
from dicegames.engine.scene_manager import FRAME
from tests.tour import record

BOWL = 960, 560
DOWN, UP, MOVE = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION


@pytest.fixture
def app(driver):
    app = driver(record("bobing", ["A", "B", "C"], "start 2 2"), size=(640, 360), step=FRAME)
    app.rest()
    return app


def words(app):
    return [step.move.word for step in app.table.steps[1:]]


def until_the_dice_rest(app):
    seconds = 0
    while app.scene.dice.lifted:
        app.frame()
        seconds += FRAME
    return seconds


def shake(app, seconds, reach=400):
    for frame in range(round(seconds / 0.05)):
        app.mouse(MOVE, (760 + frame % 2 * reach, 560), seconds=0.05)


@pytest.mark.parametrize("name", ["bowl", "throw"])
def test_a_press_on_the_bowl_or_the_main_button_throws_on_release(app, name):
    app.mouse(DOWN, app.node(name).box.centre)
    assert words(app) == [] and app.scene.thrower.hand
    app.mouse(UP, (1000, 300))
    assert words(app) == ["throw"]


def test_a_press_on_the_cloth_or_the_sky_does_nothing(app):
    for at in ((660, 290), (1270, 880), (960, 100), (20, 20)):
        app.click_at(at)
        app.wait(0.4)
    assert (words(app), app.route) == ([], "bobing")


def test_a_switched_off_button_does_not_throw(driver):
    app = driver(record("bobing", 2, "start 1 1", seats=[{"control": "auto"}]), size=(640, 360))
    app.rest()
    assert not app.can("undo")
    app.click_at(app.node("undo").box.centre)
    assert words(app) == []


def test_nothing_gives_a_throw_away_before_the_dice_rest(app):
    def screen():
        return [(node.name, node.text) for node in app.manager.nodes if node.text]

    app.load("444123")
    app.mouse(DOWN, BOWL)
    before = screen()
    app.mouse(UP, BOWL)
    while app.scene.dice.lifted:
        assert screen() == before
        app.frame()
    assert app.text("headline") == "Three 4s"
    assert [top_face(pose) for pose in app.scene.dice.now()] == [4, 4, 4, 1, 2, 3]
    assert (app.text("left-sanhong"), app.find("count-0")) == ("3", None)  # the cake is still in the air
    app.rest()
    assert app.text("count-0") == "1"


def test_a_press_on_moving_dice_only_hurries_them(app):
    app.load("112233")
    app.click_at(BOWL)
    app.mouse(DOWN, (1100, 700))
    assert until_the_dice_rest(app) < 0.4
    app.wait(1)
    app.mouse(UP, (1100, 700))
    assert words(app) == ["throw"]


def test_a_press_just_after_the_dice_rest_does_nothing(app):
    app.load("412233 112233")
    app.click_at(BOWL)
    until_the_dice_rest(app)
    app.wait(0.3)
    app.click_at(BOWL)
    assert words(app) == ["throw"]
    app.wait(0.1)
    assert app.scene.effects.flights
    app.click_at(BOWL)
    assert words(app) == ["throw", "throw"]


@pytest.mark.parametrize(("pace", "limit"), [("normal", 2.0), ("quick", 1.2)])
def test_an_ordinary_throw_keeps_the_pace(app, pace, limit):
    app.services.settings.pace = pace
    for _ in range(12):
        app.load("412233")
        app.mouse(DOWN, BOWL)
        shake(app, 0.3)
        app.mouse(UP, BOWL)
        assert until_the_dice_rest(app) + 0.4 <= limit
        app.wait(0.4)
        assert not app.scene.timeline.running
    assert len(words(app)) == 12


def test_losing_focus_cancels_a_hold(app):
    lying = app.scene.dice.now()
    app.mouse(DOWN, BOWL)
    app.frame(pygame.event.Event(pygame.WINDOWFOCUSLOST))
    app.mouse(UP, BOWL)
    app.rest()
    assert words(app) == [] and set(app.scene.dice.now()) == set(lying)


def test_only_the_left_button_clicks(app):
    for button in (2, 3, 4, 5):
        app.mouse(DOWN, BOWL, button)
        app.mouse(UP, BOWL, button)
    assert words(app) == []


def test_a_held_key_throws_once(app):
    for _ in range(200):
        app.frame(pygame.event.Event(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0), seconds=0.05)
    app.frame(pygame.event.Event(pygame.KEYUP, key=pygame.K_SPACE, mod=0))
    app.rest()
    assert words(app) == ["throw"]


def test_a_touch_needs_no_hover_first(driver):
    app = driver()
    at = app.node("settings").box.centre
    app.frame(
        *(pygame.event.Event(k, pos=app.manager.viewport.to_pixels(at), button=1, touch=True) for k in (DOWN, UP))
    )
    assert app.route == "settings"


def test_a_double_click_does_not_fall_through_to_the_next_scene(app):
    at = app.node("person-1").box.centre
    app.click_at(at)
    app.click_at(at)
    assert app.route == "bobing-player"
    app.wait(0.5)
    app.click_at(at)
    assert app.route == "bobing"  # a click there closes the card


def test_a_click_on_a_plate_during_a_show_only_hurries_it(app):
    plate = app.node("tier-yixiu").box.centre
    app.load("444456")
    app.click_at(BOWL)
    while not app.scene.animator.show:
        app.frame(seconds=0.2)
    app.click_at(plate)
    assert app.route == "bobing" and app.scene.timeline.hurried


def test_a_press_is_answered_in_the_next_frame(driver):
    app = driver()
    app.mouse(MOVE, app.node("settings").box.centre)
    before = pygame.image.tobytes(app.manager.window.surface, "RGB")
    app.mouse(DOWN, app.node("settings").box.centre, seconds=0)
    assert pygame.image.tobytes(app.manager.window.surface, "RGB") != before


def test_resizing_mid_throw_does_no_harm(app):
    app.load("442211")
    app.click_at(BOWL)
    app.wait(0.3)
    app.resize((800, 600))
    app.rest()
    assert app.text("headline") == "Two 4s"


def test_a_click_or_a_still_hold_risks_no_spill(app):
    app.mouse(DOWN, BOWL)
    shake(app, 0.15, reach=1100)  # the mouse was on the move
    assert spill_chance(app.scene.thrower.hand.energy) == 0
    app.wait(3)
    assert spill_chance(app.scene.thrower.hand.energy) == 0
    shake(app, 1.5)
    assert spill_chance(app.scene.thrower.hand.energy) == pytest.approx(1 / 3)


def test_each_clink_comes_at_a_collision(app, monkeypatch):
    tumbles, heard, tumble = [], [], throws.tumble
    monkeypatch.setattr(throws, "tumble", lambda *args: tumbles.append(tumble(*args)) or tumbles[-1])
    app.mouse(DOWN, BOWL)
    began = app.scene.timeline.now + 2 * FRAME  # one frame makes the move, and the next lets the dice go
    monkeypatch.setattr(
        app.services.sound,
        "play",
        lambda name, loudness=1, pan=0: heard.append((name, loudness, app.scene.timeline.now - began)),
    )
    app.mouse(UP, BOWL)
    until_the_dice_rest(app)
    impacts, heard = tumbles[0].impacts, [sound for sound in heard if sound[0] != "rattle"]
    assert [sound[:2] for sound in heard[: len(impacts)]] == [(impact.against, impact.strength) for impact in impacts]
    assert all(-1e-6 <= sound[2] - impact.time <= FRAME + 1e-6 for sound, impact in zip(heard, impacts, strict=False))
