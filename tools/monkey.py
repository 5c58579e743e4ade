"""A seeded monkey clicks, holds, drags, types, resizes and switches language all over the app, mid-animation too.

python -m tools.monkey --events 200000
python -m tools.monkey --events 3000 --real-clock
"""

import argparse
import math
import os
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from random import Random
from unittest.mock import patch

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

import time

import pygame
from pygame.event import Event

from dicegames.cli import EVENING_TYPES
from dicegames.engine.geometry import Point
from dicegames.engine.input.intentions import BUTTONS
from dicegames.engine.scene import Node
from dicegames.engine.scene_manager import FRAME
from dicegames.evening.evening import open_evening
from dicegames.rules import replay
from dicegames.storage.files import read_json
from dicegames.text.messages import LANGUAGES
from tools.driver import Driver, scene_names
from tools.recording_voice import RecordingVoice

_KEY_NAMES = "SPACE RETURN PAGEDOWN ESCAPE LEFT RIGHT UP DOWN TAB BACKSPACE DELETE HOME END v a 1 4 6"
_KEYS = [getattr(pygame, f"K_{name}") for name in _KEY_NAMES.split()]
_TEXTS = ("Leo", "阿嬷", " ", "7", "３７.５", "=1+1", "{n}", "\0", "\ud800", "😀", "\u200b", "e\u0301", "x" * 80, "\n")
_PASTED_LISTS = (
    "#接龙\n1. 阿嬷\n2. Leo +1\n3. 😀\n4. 13900001111",
    "Table 1: Amy, Bo\nTable 2: Cy, Amy",
    "Amy、" * 30,
    "姓名,部门,桌号,参加\n陈伟,财务,1,是\n陈伟,采购,2,待定\n许诺,采购,2,否",
    "奖品\n状元王：冰箱\n状元：电饭煲 300元\n好运奖：茶 4盒\n一秀：椰汁×12罐 2箱\n合计 99",
)
_SIZES = ((640, 360), (512, 384), (700, 300), (300, 500), (40, 30))
_PLAYING = ("die-", "roll", "stop", "throw")
_LEAVING = ("main-menu", "back", "quit", "end", "menu", "fullscreen")
_WAYS_OUT = ("same-person", "leave", "main-menu", "menu", "back", "cancel", "ok", "language-en", "hall", "hurry")


class RealClockDriver(Driver):
    """Lets the workers and the writer run beside the frames, as in play, so that races between them can show."""

    _last_frame = 0.0

    def frame(self, *events: Event, seconds: float = FRAME) -> None:
        time.sleep(max(0.0, self._last_frame + FRAME - time.perf_counter()))
        now = time.perf_counter()
        passed, self._last_frame = min(now - self._last_frame, 1.0), now
        self.app.frame(list(events), passed)
        self.app.serve_phones()

    def wait(self, seconds: float) -> None:
        until = time.perf_counter() + seconds
        while time.perf_counter() < until:
            self.frame()
        self.ready()


class Monkey:
    """Sends random input to the app. An error in the app is raised from `run`."""

    def __init__(self, seed: int, folder: Path, real_clock: bool = False) -> None:
        self.rng = Random(seed)
        driver = RealClockDriver if real_clock else Driver
        self.app = driver(size=_SIZES[0], seed=seed, step=0.25, pace="quick" if real_clock else "normal")
        self.events = 0
        self.seen: Counter[str] = Counter()
        self._tried: Counter[tuple[str, str]] = Counter()
        self.files = [folder / name for name in ("prizes.csv", "game.json", "broken.json", "guests.csv", "no.xlsx")]
        self.files[0].write_text("tier,name,count\nTop Scholar,Cooker,1\nStraight,Tea,1\nOne 4,Soap,3\n")
        self.files[1].write_text('{"format": 1, "game": "bobing", "players": ["A", "B"], "prizes": []}')
        self.files[2].write_text('{"format": 1, "game": ')
        self.files[3].write_text("Name,Table\n" + "".join(f"Amy,{n // 9}\n" for n in range(30)))

    def send(self, *events: Event) -> None:
        """All in one frame, which may be a long one."""
        self.events += len(events)
        self.app.frame(*events, seconds=self.rng.choice((0.016, 0.05, 0.1, 0.4, 0.4)))
        self.app.services.quitting = False
        self.seen[self.app.route] += 1

    def pointer(self, kind: int, at: Point, button: int = 1) -> Event:
        return Event(kind, pos=self.app.manager.viewport.to_pixels(at), button=button)

    def target(self) -> Point:
        nodes = [node for node in self.app.manager.nodes if node.enabled and node.focusable]
        if not nodes or self.rng.random() < 0.1:
            return self.rng.uniform(-50, 1970), self.rng.uniform(-50, 1130)
        node = self.rng.choices(nodes, [self._weight(node) for node in nodes])[0]
        self._tried[self.app.route, node.name.split("-")[0]] += 1
        return node.box.centre

    def _weight(self, node: Node) -> float:
        """It prefers what it has seldom tried, and stays at a table long enough to finish a game."""
        if node.name.startswith(_PLAYING):
            return 1
        tried = self._tried[self.app.route, node.name.split("-")[0]]
        return (0.3 if node.name in _LEAVING else 1) * math.pow(1 + tried, -0.7)

    def act(self) -> None:
        rng, at = self.rng, self.target()
        down, up = (self.pointer(kind, at) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP))
        action = rng.choices(("click", "double", "hold", "key", "pad", "type", "other"), (60, 4, 6, 10, 8, 5, 3))[0]
        if action == "click":
            self.send(down)
            self.send(up)
        elif action == "double":
            self.send(down, up, down, up)
        elif action == "hold":
            self.send(down)
            for _ in range(rng.randrange(8)):
                self.send(self.pointer(pygame.MOUSEMOTION, self.target()))
            if rng.random() < 0.3:
                self.disturb()
            self.send(self.pointer(pygame.MOUSEBUTTONUP, rng.choice((at, self.target()))))
        elif action == "key":
            key, mod = rng.choice(_KEYS), rng.choice((0, 0, 0, pygame.KMOD_LCTRL))
            self.send(Event(pygame.KEYDOWN, key=key, mod=mod, unicode=chr(key) if key < 128 else ""))
            self.send(Event(pygame.KEYUP, key=key, mod=mod))
        elif action == "pad":
            button = rng.choice(list(BUTTONS))
            self.send(Event(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=button))
            self.send(Event(pygame.CONTROLLERBUTTONUP, instance_id=0, button=button))
        elif action == "type":
            self.send(Event(pygame.TEXTEDITING, text=rng.choice(_TEXTS)))
            self.send(Event(pygame.TEXTINPUT, text=rng.choice(_TEXTS)))
        else:
            self.disturb()

    def disturb(self) -> None:
        rng, roll = self.rng, self.rng.randrange(20)
        if roll == 0:
            pygame.display.set_mode(rng.choice(_SIZES), pygame.RESIZABLE)
            self.send(Event(pygame.WINDOWSIZECHANGED))
        elif roll == 1:
            self.send(Event(pygame.DROPFILE, file=str(rng.choice(self.files))))
        elif roll < 5:
            self.app.services.change_setting("language", rng.choice(list(LANGUAGES)))
            self.send(Event(pygame.USEREVENT))
        elif roll < 8:
            self.send(Event(pygame.WINDOWMINIMIZED))
            self.send(Event(pygame.WINDOWRESTORED))
        elif roll < 12:
            self.send(Event(pygame.WINDOWFOCUSLOST))
        elif roll < 15:
            self.send(self.pointer(pygame.MOUSEBUTTONDOWN, self.target(), rng.randint(2, 5)))
        else:
            self.send(Event(pygame.MOUSEWHEEL, y=rng.choice((-1, 1))))

    def find_the_way_out(self) -> None:
        """With the mouse alone, from wherever it is."""
        app = self.app
        app.resize(_SIZES[0])
        for _ in range(20):
            app.wait(0.5)
            if app.route == "menu":
                return
            way_out = next(filter(app.can, _WAYS_OUT), None)
            assert way_out, f"{app.route} has no way out among {[node.name for node in app.manager.nodes]}"
            app.tap(way_out)
            if way_out == "main-menu" and app.can("confirm"):  # the hall asks before it stops every table
                app.wait(0.5)
                app.tap("confirm")
        raise AssertionError(f"there is no way out of {app.route}")

    def check(self) -> None:
        table, scene = self.app.table, self.app.scene
        if table:
            assert replay(table.record()).summary() | {"players": 0} == table.position.summary() | {"players": 0}
        if scene.in_play and not scene.playback.running:
            assert scene.shown is scene.table.position, "the screen is not the game"

    @contextmanager
    def sandbox(self) -> Iterator[None]:
        """Inside, the app opens no file manager, and has its own clipboard, voice and folder. At the end it closes."""
        own = partial(os.scandir, self.files[0].parent)
        with (
            patch("dicegames.scenes.base.exporting.open_folder"),
            patch("dicegames.scenes.lists.file_picker.scandir", lambda _: own()),
            patch("dicegames.engine.clipboard.paste", lambda: self.rng.choice((*_TEXTS, *_PASTED_LISTS))),
            patch("dicegames.engine.speech.announcer._start_voice", RecordingVoice),
            closing(self.app),
        ):
            yield

    def run(self, events: int) -> None:
        saved_games = self.app.services.saved_games
        there_before = saved_games.newest()
        with self.sandbox():
            while self.events < events:
                until = min(events, self.events + self.rng.choice((20, 80, 300, 1000)))
                while self.events < until:
                    self.act()
                self.check()
                self.find_the_way_out()
        assert self.app.app.writer.failure is None, "a save failed"
        for path, _ in set(saved_games.newest()) - set(there_before):
            open_evening(EVENING_TYPES, read_json(path))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--real-clock", action="store_true", help="run in real time, beside the real threads")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["DICEGAMES_HOME"] = folder
        monkey = Monkey(args.seed, Path(folder), args.real_clock)
        monkey.run(args.events)
    print(f"{monkey.events} events, no error. Frames in each scene: {dict(monkey.seen.most_common())}")
    print("Never reached:", sorted(scene_names() - monkey.seen.keys()) or "none")


if __name__ == "__main__":
    main()
