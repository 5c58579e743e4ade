"""The picture never stands still after a click: likely scenes are drawn ahead, and a slide does not wait."""

import pygame
import pytest

from dicegames.engine.drawing import pictures
from dicegames.engine.scene_manager import FRAME
from tests.tour import LEGS, record

SIZE = (640, 360)
PANEL = 300 * 300  # an area in layout units; a picture that is larger takes tens of milliseconds at 4K


@pytest.fixture
def large_pictures(driver, monkeypatch):
    """The names of the large pictures that have been drawn, on any thread."""
    names, draw = [], pictures.draw_picture

    def draw_and_note(picture, scale):
        surface = draw(picture, scale)
        if surface.get_width() * surface.get_height() > PANEL * scale**2:
            names.append(picture[0].__name__)
        return surface

    monkeypatch.setattr(pictures, "draw_picture", draw_and_note)
    return names


def idle(app):
    app.rest()
    while app.app.drawing_ahead.has_work:
        app.app.drawing_ahead.step()
        app.frame()


@pytest.mark.parametrize("game", ["bobing", "pickomino"])
def test_the_way_from_the_menu_to_a_table_and_back_is_drawn_ahead(driver, large_pictures, game):
    app = driver(size=SIZE)
    for name in (game, "start", "menu", "main-menu", "continue"):
        idle(app)
        large_pictures.clear()
        app.tap(name)
        assert large_pictures == [], name


def test_without_idle_time_the_pictures_are_drawn_at_the_click(driver, large_pictures):
    app = driver(size=SIZE)
    app.rest()
    large_pictures.clear()
    app.tap("bobing")
    assert large_pictures


@pytest.mark.parametrize("start", [("bobing", 4, "start 1 2"), ("pickomino", 3)])
def test_drawing_ahead_changes_nothing_that_is_saved_said_or_rolled(driver, home, voice, start):
    app = driver(record(*start), size=SIZE, caller=True)
    app.wait(3)
    context = app.services.context

    def state():
        files = {path: path.read_bytes() for path in home.rglob("*.json")}
        generators = [rng.getstate() for rng in (context.dice, context.bot_rng, app.services.effects_rng)]
        return files, generators, app.table.record()["moves"], list(voice.lines), app.route

    before = state()
    idle(app)
    assert state() == before and not app.game.over


def test_a_slide_starts_before_the_new_scene_is_drawn_and_takes_no_click_until_it_is(driver, monkeypatch):
    app = driver(size=SIZE)
    app.rest()
    screens = set()
    with monkeypatch.context() as slow_workers:
        slow_workers.setattr(app.manager.pictures, "dispatch", lambda limit=None: None)
        app.services.navigator.start(record("pickomino", 2))
        for _ in range(30):
            app.frame()
            screens.add(pygame.image.tobytes(app.manager.window.surface, "RGB"))
        app.frame(pygame.event.Event(pygame.KEYDOWN, key=pygame.K_ESCAPE, mod=0))
        assert len(screens) > 24 and not app.manager.ready and app.route == "pickomino"
    app.rest()
    assert app.can("roll")


def test_frames_keep_to_the_beat_although_every_sleep_ends_late(driver, monkeypatch):
    class Clock:
        now = 100.0

        def perf_counter(self):
            return self.now

        def sleep(self, seconds):
            self.now += seconds + 0.001

    app, clock = driver(size=SIZE).app, Clock()
    monkeypatch.setattr("dicegames.app.time", clock)
    monkeypatch.setattr(app, "_idle_seconds", lambda: 0)
    monkeypatch.setattr(app, "_draw_ahead", lambda: None)
    first = last = app.turn(clock.now)
    for _ in range(120):
        last = app.turn(last)
    assert last - first == pytest.approx(120 * FRAME, abs=0.002)
    clock.now += 0.5  # a slow frame is not made up for by a burst of quick ones
    after_the_delay = app.turn(last)
    assert app.turn(after_the_delay) - after_the_delay >= FRAME


def test_the_table_under_the_pause_is_dark_and_has_no_sharp_edge(driver):
    def sharpest_edge():
        top = pygame.surfarray.array3d(app.manager.window.surface)[100:480, :60].astype(int)  # the grill's tiles
        return abs(top[1:] - top[:-1]).max(), top.max()

    app = driver(record("pickomino", 2), size=SIZE)
    app.rest()
    assert min(sharpest_edge()) > 150
    app.click("menu")
    edge, brightest = sharpest_edge()
    assert edge < 20 and 40 < brightest < 110


@pytest.mark.slow
def test_what_comes_next_can_be_drawn_from_every_scene(driver, tmp_path):
    app, drawn = driver(size=SIZE, step=0.25), set()
    for leg in LEGS:
        app.services.navigator.main_menu()
        app.rest()
        for _ in leg(app, tmp_path):
            while app.app.drawing_ahead.has_work:
                app.app.drawing_ahead.step()
                app.app.jobs.drain()
                drawn.add(app.route)
    assert drawn >= {"menu", "setup", "bobing", "pickomino", "final"}
