"""The real app in a process of its own, on the real clock, with a host whom a test directs through a pipe."""

import json
import subprocess
import sys
import time
from pathlib import Path
from queue import SimpleQueue
from random import Random
from threading import Thread

import pygame

from dicegames.app import App


class Host:
    """This is the test's side. Without a `file`, the app starts at its menu."""

    def __init__(self, seed, file=""):
        command = [sys.executable, "-m", __name__, str(seed), str(file)]
        root = Path(__file__).parents[2]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, cwd=root)
        self.url = self.process.stdout.readline().strip()

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def look(self, click=""):
        """Return the TV's scene and its buttons' words, by their names. Click one of them, if it is there."""
        print(click, file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())

    def click_until(self, name, condition, seconds=90):
        """Click a button whenever it is there, as a click may come too soon after a page has opened."""
        give_up_at = time.monotonic() + seconds
        while not condition(*(seen := self.look())):
            assert time.monotonic() < give_up_at, f"the TV shows {seen}"
            self.look(name)
            time.sleep(0.7)


class LuckyDice(Random):
    """Four in ten of these dice show a 4, so that a game is short."""

    def randint(self, a, b):
        return self.choices(range(1, 7), weights=[3, 3, 3, 10, 3, 3])[0]


def _answer(app, click):
    manager = app.manager
    buttons = {node.name: node for node in manager.nodes if node.name and node.enabled} if manager.ready else {}
    if click in buttons:
        place = manager.viewport.to_pixels(buttons[click].box.centre)
        pygame.event.post(pygame.event.Event(pygame.MOUSEMOTION, pos=(0, 0)))
        for kind in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            pygame.event.post(pygame.event.Event(kind, pos=place, button=1))
    print(json.dumps([manager.top.name, {name: str(node.text) for name, node in buttons.items()}]), flush=True)


def _run(seed, file):
    requests = SimpleQueue()

    def listen():
        for line in sys.stdin:
            requests.put(line.strip())
            pygame.event.post(pygame.event.Event(pygame.USEREVENT))  # which wakes an idle app

    record = json.loads(Path(file).read_text(encoding="utf-8")) if file else None
    app = App(record, {"size": (320, 240), "seed": seed, "pace": "quick", "muted": True, "phones": ("127.0.0.1", 0)})
    app.services.context.dice = LuckyDice(seed)
    listener = Thread(target=listen, daemon=True)
    listener.start()
    last = time.perf_counter()
    while listener.is_alive():  # so that the app cannot outlive the test
        last = app.turn(last)
        if not requests.empty():
            _answer(app, requests.get())
    app.close()


if __name__ == "__main__":
    _run(int(sys.argv[1]), sys.argv[2])
