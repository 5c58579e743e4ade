"""The window and the clipboard, with no display. tools/real_window.py has a real one."""

import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest
from pygame.event import Event

from dicegames.engine import clipboard, window
from dicegames.text.messages import InputError
from tests.parties import party_of

BOBING = {"format": 1, "game": "bobing", "players": ["Ann", "Bo"], "moves": ["start 3 4"]}
LAPTOP, TV = (800, 600), (960, 540)


@pytest.fixture
def screens(monkeypatch):
    """A laptop and a TV. `opened` lists each window made, as (size, flags, display)."""
    desk = SimpleNamespace(sizes=[LAPTOP, TV], opened=[])
    set_mode = pygame.display.set_mode

    def pretend(size, flags, display=0):
        desk.opened.append((size, flags, display))
        return set_mode(size)

    monkeypatch.setattr(pygame.display, "get_num_displays", lambda: len(desk.sizes))
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: desk.sizes)
    monkeypatch.setattr(pygame.display, "set_mode", pretend)
    return desk


def test_it_opens_full_screen_and_the_window_keeps_its_size(driver, screens):
    app = driver(size=None)
    assert screens.opened == [(LAPTOP, pygame.FULLSCREEN, 0)]
    app.click("settings", "fullscreen")
    assert screens.opened[-1] == ((640, 360), pygame.RESIZABLE, 0)
    app.resize((700, 500))
    app.key(pygame.K_F11)
    app.key(pygame.K_F11)
    assert screens.opened[-2:] == [(LAPTOP, pygame.FULLSCREEN, 0), ((700, 500), pygame.RESIZABLE, 0)]


def test_a_second_app_in_one_process_opens_at_its_own_size(driver):
    for size in ((640, 480), (840, 360)):
        assert driver(size=size).manager.window.surface.get_size() == size


def test_a_held_f11_switches_once(driver, screens):
    app = driver(size=None)
    for _ in range(3):
        app.frame(Event(pygame.KEYDOWN, key=pygame.K_F11, mod=0, unicode=""))
    app.frame(Event(pygame.KEYUP, key=pygame.K_F11, mod=0))
    assert [flags for _, flags, _ in screens.opened] == [pygame.FULLSCREEN, pygame.RESIZABLE]


def test_the_tv_is_remembered_even_while_it_is_unplugged(driver, screens):
    app = driver(size=None)
    app.click("settings")
    assert app.text("display") == "Move to the TV"
    app.click("display")
    assert screens.opened[-1] == (TV, pygame.FULLSCREEN, 1)
    screens.sizes.pop()
    app.ready()
    assert screens.opened[-1] == (LAPTOP, pygame.FULLSCREEN, 0)
    assert not app.find("display")
    app.app.writer.flush()
    screens.sizes.append(TV)
    driver(size=None)
    assert screens.opened[-1] == (TV, pygame.FULLSCREEN, 1)


def test_a_display_that_is_missed_only_on_reopening(driver, screens, monkeypatch):
    app = driver(size=None, display=1)
    init = pygame.display.init
    monkeypatch.setattr(pygame.display, "init", lambda: (screens.sizes.pop(), init()))
    app.key(pygame.K_F11)
    assert screens.opened[-1][1:] == (pygame.RESIZABLE, 0)


@pytest.fixture
def mac(screens, monkeypatch):
    """A Mac with only its own screen, in a window. A display in `plugged` is seen once video is restarted."""
    screens.sizes, screens.plugged = [LAPTOP], [LAPTOP]
    init = pygame.display.init

    def count_displays():
        screens.sizes = list(screens.plugged)
        init()

    def blank(scale):
        return pygame.Surface((32, 32))

    monkeypatch.setattr(pygame.display, "init", count_displays)
    monkeypatch.setattr(window, "sys", SimpleNamespace(platform="darwin"))
    screens.window = window.Window((640, 360), blank, blank)
    screens.window.open(False, 0)
    return screens


def test_a_mac_finds_a_tv_that_was_plugged_in_after_launch(mac):
    mac.plugged.append(TV)
    assert mac.window.displays == 1 and mac.window.offers_other_display
    assert mac.window.open_on_next_display()
    assert mac.opened[-1] == (TV, pygame.FULLSCREEN, 1)
    assert (mac.window.display, mac.window.fullscreen) == (1, True)
    assert mac.window.open_on_next_display()
    assert mac.opened[-1] == (LAPTOP, pygame.FULLSCREEN, 0)


@pytest.mark.parametrize("fullscreen", [False, True])
def test_with_no_other_display_the_window_stays_as_it_was(mac, fullscreen):
    mac.window.open(fullscreen, 0)
    before = mac.opened[-1]
    assert not mac.window.open_on_next_display()
    assert mac.opened[-1] == before
    assert (mac.window.surface.get_size(), mac.window.fullscreen) == (before[0], fullscreen)


@pytest.mark.parametrize("platform", ["linux", "win32"])
def test_other_systems_offer_only_a_display_that_is_there(mac, monkeypatch, platform):
    monkeypatch.setattr(window, "sys", SimpleNamespace(platform=platform))
    assert not mac.window.offers_other_display
    mac.sizes.append(TV)
    assert mac.window.offers_other_display


def test_keys_repeat_in_a_reopened_window(mac):
    mac.window.open(True, 0)
    assert all(pygame.key.get_repeat())


def test_a_window_dragged_to_the_tv_fills_the_tv(driver, screens):
    app = driver(size=(640, 360))
    app.frame(Event(pygame.WINDOWDISPLAYCHANGED, display_index=1))
    app.click("settings", "fullscreen")
    assert screens.opened[-1] == (TV, pygame.FULLSCREEN, 1)


def test_a_display_that_is_not_there_is_refused(driver, screens):
    with pytest.raises(InputError, match="no display 2"):
        driver(display=2)


@pytest.mark.parametrize("display", [0, 1])
def test_a_full_screen_window_is_reopened_once_when_its_display_changes_size(driver, screens, display):
    app = driver(BOBING, size=None, display=display)
    app.rest()
    app.tap("throw")
    screens.sizes[display] = 1024, 576
    app.rest()
    assert screens.opened[1:] == [((1024, 576), pygame.FULLSCREEN, display)]
    assert len(app.table.steps) == 2 and app.scene.shown == app.game


@pytest.mark.parametrize(("size", "resized"), [((640, 360), 0), (None, 1)], ids=["in a window", "another display"])
def test_a_change_of_size_that_leaves_the_window_right_does_not_reopen_it(driver, screens, size, resized):
    app = driver(size=size)
    screens.sizes[resized] = 1024, 576
    app.ready()
    assert len(screens.opened) == 1


def test_a_minimised_window_takes_its_displays_new_size_only_on_return(driver, screens):
    app = driver(size=None)
    app.frame(Event(pygame.WINDOWMINIMIZED))
    screens.sizes[0] = TV
    app.frame()
    assert len(screens.opened) == 1
    app.frame(Event(pygame.WINDOWRESTORED))
    app.ready()
    assert screens.opened[1:] == [(TV, pygame.FULLSCREEN, 0)]


def is_awake():
    return not pygame.display.get_allow_screensaver()


@pytest.mark.parametrize("game", ["pickomino", "bobing"])
def test_the_screen_stays_awake_from_the_set_up_to_the_results(driver, screens, game):
    app = driver(size=(480, 270), step=0.25)
    assert not is_awake()
    for click in (
        game,
        *(("plan", "back") if game == "bobing" else ("options", "done")),
        "start",
        "menu",
        "end",
        "confirm",
    ):
        app.click(click)
        assert is_awake(), app.route
    assert app.route == f"{game}-results"
    app.key(pygame.K_F11)
    assert is_awake()
    app.click("main-menu")
    assert not is_awake()


def test_the_screen_stays_awake_in_a_partys_hall(driver):
    app = driver(party_of(14, on_tv=0).record(), size=(480, 270))
    assert app.route == "hall" and is_awake()


def test_the_screen_stays_awake_for_the_referee(driver):
    app = driver(size=(480, 270))
    app.click("referee")
    assert is_awake()


def test_phones_keep_the_computer_awake_even_at_a_minimised_menu(driver):
    app = driver(size=(480, 270), phones=("127.0.0.1", 0))
    app.services.navigator.main_menu()
    app.rest()
    app.frame(Event(pygame.WINDOWMINIMIZED))
    assert app.route == "menu" and is_awake()
    app.services.phones.switch_off()
    app.frame()
    assert not is_awake()


def test_a_resize_mid_throw_shows_no_black_frame(driver):
    app = driver(BOBING, size=(640, 360))
    app.rest()
    app.tap("throw")
    for size in ((700, 400), (800, 420)):
        pygame.display.set_mode(size, pygame.RESIZABLE).fill("black")
        app.frame(Event(pygame.WINDOWSIZECHANGED, x=size[0], y=size[1]))
        assert not app.manager.ready
        assert pygame.surfarray.array3d(app.manager.window.surface)[-40:].mean() > 20
    app.rest()
    assert len(app.table.steps) == 2
    assert app.scene.shown == app.game


def test_a_throw_ends_while_minimised_and_is_drawn_on_return(driver):
    app = driver(BOBING, size=(640, 360))
    app.rest()
    app.tap("throw")
    app.frame(Event(pygame.WINDOWMINIMIZED))
    last_drawn = app.manager.canvas
    app.rest()
    assert app.scene.shown == app.game
    assert app.manager.canvas is last_drawn
    app.frame(Event(pygame.WINDOWRESTORED))
    assert app.manager.canvas is not last_drawn


def test_workers_never_race_to_load_a_part_of_pygame():
    """pygame-ce's lazy modules are of a class of their own until they are loaded."""
    code = "import sys, dicegames.app; assert type(sys.modules['pygame.surfarray']) is type(sys)"
    subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[2], check=True)


@pytest.mark.parametrize(
    ("platform", "data", "text"),
    [("linux", "陈堃".encode(), "陈堃"), ("win32", "陈堃\0junk".encode("utf-16-le"), "陈堃"), ("linux", None, "")],
)
def test_pasting_decodes_what_pygame_hands_over(monkeypatch, platform, data, text):
    monkeypatch.setattr(pygame, "scrap", SimpleNamespace(init=lambda: None, get=lambda kind: data))
    monkeypatch.setattr(clipboard, "sys", SimpleNamespace(platform=platform))
    assert clipboard.paste() == text


def test_pasting_with_no_clipboard_gives_nothing():
    pygame.display.quit()
    assert clipboard.paste() == ""
