"""Measures how long the picture stands still after a click that changes the scene. Run as a module, it prints JSON.

It walks through every scene as the layout test does, with the most players and the longest names, on the real clock.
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

from tools.benchmark.checkout import SIZES, Checkout, Options
from tools.benchmark.robot import RealTimeDriver, Size
from tools.recording_voice import RecordingVoice

_TARGETS = {"1080p": 100, "4K": 200}  # milliseconds
_SLOWEST_NAMED = 3


class _ChangeTimer(RealTimeDriver):
    """Times each change of scene, from the start of the click's frame until the picture moves, and is whole."""

    def __init__(self, size: Size) -> None:
        self.changes: list[dict[str, Any]] = []
        self._began: float | None = None  # the change that is being timed
        super().__init__(size)

    def _timed_frame(self, events: list[pygame.event.Event], seconds: float) -> None:
        was_ready, route, began = self.manager.ready, self.route, time.perf_counter()
        with patch("pygame.display.update", wraps=pygame.display.update) as update:
            self._untimed_frame(events, seconds)
        if was_ready and not self.manager.ready and any(event.type == pygame.MOUSEBUTTONUP for event in events):
            self._began = began
            self.changes.append({"way": f"{route} to {self.route}"})
        elif self._began is not None:
            milliseconds = 1000 * (time.perf_counter() - self._began)
            if update.called:
                self.changes[-1].setdefault("still", milliseconds)
            if self.manager.ready:
                self.changes[-1]["whole"], self._began = milliseconds, None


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
    return [change for change in app.changes if "whole" in change]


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
