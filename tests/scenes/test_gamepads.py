"""A gamepad, a TV's remote or the keyboard reaches everything, and the focus goes to the sensible next thing."""

import ctypes
import sys
from pathlib import Path

import pygame
import pytest
from pygame.event import Event

from dicegames.rules.bobing.prizes import TIERS
from tests.gamepad import LEFT, START, A, B, press, steer_to
from tests.tour import record

SIZE = (384, 216)
AT_A_BOWL = record("bobing", ["Ann", "Bo"], "start 1 2")


def focus(app):
    return app.manager.input.focus


def at_the_bowl(driver):
    app = driver(AT_A_BOWL, size=SIZE)
    app.rest()
    return app


def stick(app, axis, value):
    app.frame(Event(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=axis, value=value))


@pytest.mark.parametrize("game", ["bobing", "pickomino"])
def test_a_game_is_played_from_launch_to_its_results_by_a_pad_alone(driver, game):
    app = driver(size=SIZE, step=0.25, pace="quick")
    short = {
        "bobing": {"prizes": [{"tier": tier, "count": 1} for tier in (TIERS[0], TIERS[-1])]},
        "pickomino": {"rules": {"returned_highest": "turns", "empty_bust": "turns"}},
    }
    app.services.settings.remember_table(record(game, ["Ann", "Bo"], **short[game]))
    press(app, game, "start")
    while app.route == game:
        assert app.can(focus(app))
        if app.can("stop"):
            steer_to(app, "stop")
        app.button(A)
        app.rest()
    assert app.route == f"{game}-results" and app.game.over and "end" not in app.table.record()["moves"]
    press(app, "main-menu")
    assert app.route == "menu"


def test_start_pauses_and_plays_on_and_b_goes_back_to_where_the_focus_was(driver):
    app = at_the_bowl(driver)
    app.button(START)
    assert (app.route, focus(app)) == ("pause", "resume")
    press(app, "help")
    app.button(B)
    assert (app.route, focus(app)) == ("pause", "help")
    app.rest()
    app.button(START)
    assert (app.route, focus(app)) == ("bobing", "throw")


def test_a_table_gets_the_focus_back_on_its_main_button(driver):
    app = at_the_bowl(driver)
    press(app, "menu", "resume")
    assert focus(app) == "throw"


def test_the_focus_leaves_roll_for_the_dice_and_comes_back(driver):
    app = driver(record("pickomino", 2), size=SIZE)
    app.load("11223w45")
    app.rest()
    press(app, "roll")
    assert focus(app).startswith("total-")
    steer_to(app, "total-3")
    app.button(LEFT)
    assert focus(app) == "total-2"
    app.button(A)
    app.rest()
    assert focus(app) == "roll" and app.scene.animator.picked_face == 2


@pytest.mark.parametrize(("key", "text", "face"), [("K_3", "3", 3), ("K_KP4", "", 4), ("K_6", "6", 6), ("K_w", "W", 6)])
def test_the_key_of_a_face_picks_it(driver, key, text, face):
    app = driver(record("pickomino", 2, "roll 1 1 2 2 3 w 4 5"), size=SIZE)
    app.rest()
    app.key(getattr(pygame, key), text)
    assert app.scene.animator.picked_face == face


def test_holding_a_shakes_the_dice_and_letting_go_throws_them(driver):
    app = at_the_bowl(driver)
    app.frame(Event(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=A))
    app.wait(1.5)
    assert app.scene.thrower.hand.energy > 0.4 and len(app.table.steps) == 1
    app.frame(Event(pygame.CONTROLLERBUTTONUP, instance_id=1, button=A))  # of another pad
    assert len(app.table.steps) == 1
    app.frame(Event(pygame.CONTROLLERBUTTONUP, instance_id=0, button=A))
    assert len(app.table.steps) == 2


def test_a_slow_press_on_a_bird_opens_its_seat_and_does_not_drag_it(driver):
    app = driver(size=SIZE)
    press(app, "bobing")
    steer_to(app, "seat-1")
    app.frame(Event(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=A))
    app.wait(1)
    app.frame(Event(pygame.CONTROLLERBUTTONUP, instance_id=0, button=A))
    assert app.route == "seat"


def test_a_pad_that_is_unplugged_puts_the_dice_down(driver):
    app = at_the_bowl(driver)
    app.frame(Event(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=A))
    app.frame(Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=0))
    app.rest()
    assert len(app.table.steps) == 1
    app.click("throw")
    assert len(app.table.steps) == 2


def test_a_pad_does_nothing_while_another_window_has_the_focus(driver):
    app = at_the_bowl(driver)
    app.frame(Event(pygame.WINDOWFOCUSLOST))
    app.button(A, START)
    assert app.route == "bobing" and len(app.table.steps) == 1


def test_a_stick_moves_the_focus_once_and_then_repeats_until_it_is_released(driver):
    app = at_the_bowl(driver)
    app.button(START)
    steer_to(app, "players")
    for value in (9000, 25000, 19000, 26000):  # it trembles on the way
        stick(app, pygame.CONTROLLER_AXIS_LEFTX, value)
    stick(app, pygame.CONTROLLER_AXIS_LEFTY, 21000)
    assert focus(app) == "phones"
    app.wait(0.5)
    assert focus(app) == "help"
    stick(app, pygame.CONTROLLER_AXIS_LEFTX, 500)
    app.wait(1)
    assert focus(app) == "help"


def test_a_stepper_keeps_the_focus_at_its_end(driver):
    app = driver(size=SIZE)
    press(app, "settings")
    steer_to(app, "volume-more")
    app.button(*[A] * 12)
    assert (app.route, focus(app)) == ("settings", "volume-more") and not app.can("volume-more")


def test_tab_goes_round_every_control_and_shift_tab_goes_back(driver):
    app = driver(size=SIZE)
    controls = [node.name for node in app.manager.nodes if node.enabled and node.focusable]
    visited = []
    for _ in controls:
        app.key(pygame.K_TAB)
        visited.append(focus(app))
    app.key(pygame.K_TAB, mod=pygame.KMOD_LSHIFT)
    assert sorted(visited) == sorted(controls) and focus(app) == visited[-2]


def test_the_back_key_of_a_remote_goes_back_and_the_mouse_hides_the_focus(driver):
    app = driver(size=SIZE)
    press(app, "settings")
    app.key(pygame.K_AC_BACK)
    assert (app.route, focus(app)) == ("menu", "settings")
    app.mouse(pygame.MOUSEMOTION, (900, 500))
    assert focus(app) == ""


@pytest.mark.skipif(sys.platform != "linux", reason="it finds SDL's library through /proc")
def test_a_pad_that_is_plugged_in_during_a_game_works_at_once(driver):
    """SDL's own virtual gamepad stands in for the device, so these are the events that SDL really sends."""
    app = at_the_bowl(driver)
    sdl = ctypes.CDLL(next(word for word in Path("/proc/self/maps").read_text().split() if "libSDL2-2" in word))
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p

    def pump():
        app.frame(*pygame.event.get())
        app.ready()

    pygame.event.clear()
    index = sdl.SDL_JoystickAttachVirtual(1, 6, 15, 0)  # a game controller, with its axes, buttons and hats
    pump()
    pad = ctypes.c_void_p(sdl.SDL_JoystickOpen(index))
    for is_down in (1, 0):
        sdl.SDL_JoystickSetVirtualButton(pad, START, is_down)
        pump()
    assert (app.route, focus(app)) == ("pause", "resume")
    sdl.SDL_JoystickSetVirtualAxis(pad, pygame.CONTROLLER_AXIS_LEFTY, -30000)
    pump()
    assert focus(app) == "help"
    sdl.SDL_JoystickDetachVirtual(index)
    pump()
    assert not app.manager.gamepads.is_repeating
