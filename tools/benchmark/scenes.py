"""Measures how long the picture stands still after a click that changes the scene. Run as a module, it prints JSON.

It walks through every scene as the layout test does, with the most players and the longest names.
"""

import json
import sys
import time
from collections.abc import Iterator
from contextlib import closing
from importlib import import_module
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

import pygame

from dicegames.engine.geometry import Point
from dicegames.engine.scene_manager import FRAME
from tools.benchmark.checkout import SIZES, Checkout, Options
from tools.benchmark.robot import Size
from tools.driver import Driver
from tools.recording_voice import RecordingVoice

_TARGETS = {"1080p": 100, "4K": 200}  # milliseconds
_PAUSE_SECONDS = 1.0  # in which the app may draw ahead
_SLOWEST_NAMED = 5


class _ChangeTimer(Driver):
    """Plays on the driver's clock, but for a pause before each click and for any change of scene that follows it."""

    def __init__(self, size: Size) -> None:
        self.changes: list[dict[str, Any]] = []
        super().__init__(size=size, step=0.25, language="zh-Hans")

    def click_at(self, at: Point) -> None:
        ahead, until = self.app.drawing_ahead, time.perf_counter() + _PAUSE_SECONDS
        while ahead and ahead.has_work and time.perf_counter() < until:
            time.sleep(FRAME)
            ahead.step()
        self.point_at(at)
        self.mouse(pygame.MOUSEBUTTONDOWN, at)
        self.app.jobs.drain()
        route, began = self.route, time.perf_counter()
        release = pygame.event.Event(pygame.MOUSEBUTTONUP, pos=self.manager.viewport.to_pixels(at), button=1)
        with patch("pygame.display.update") as update:
            self.app.frame([release], FRAME)
            if not self.manager.ready:
                change: dict[str, Any] = {"way": f"{route} to {self.route}"}
                last, update.called = began, False
                while not self.manager.ready:
                    last = self.app.turn(last)
                    change["whole"] = 1000 * (time.perf_counter() - began)
                    if update.called:
                        change.setdefault("still", change["whole"])
                self.changes.append(change)
        self.ready()


def measure(size: Size) -> list[dict[str, Any]]:
    with (
        TemporaryDirectory() as folder,
        patch("dicegames.engine.speech.announcer._start_voice", RecordingVoice),
        closing(_ChangeTimer(size)) as app,
    ):
        for leg in import_module("tests.tour").LEGS:
            app.services.navigator.main_menu()
            app.rest()
            list(leg(app, Path(folder)))
    return app.changes


def scenes(checkout: Checkout, options: Options) -> Iterator[str]:
    for size in options.sizes:
        changes = json.loads(checkout.python(["-m", "tools.benchmark.scenes", json.dumps(SIZES[size])]))
        late = sum(change["still"] > _TARGETS[size] for change in changes)
        yield f"{size}: {late} of {len(changes)} changes of scene stood still for over {_TARGETS[size]} ms (target 0)"
        for figure, words in (("still", "the picture moves"), ("whole", "the scene is whole")):
            slowest = sorted(changes, key=lambda change: -change[figure])[:_SLOWEST_NAMED]
            named = ", ".join(f"{change['way']} {change[figure]:.0f} ms" for change in slowest)
            yield f"{size}: until {words}: median {median(each[figure] for each in changes):.0f} ms; slowest {named}"


if __name__ == "__main__":
    print(json.dumps(measure(tuple(json.loads(sys.argv[1])))))
