"""Plays the real app through its real events, on a clock of our own. The tests and the other tools share it."""

import importlib
import pkgutil
from pathlib import Path
from typing import Any

import pygame

import dicegames
from dicegames.app import MENU_ENTRIES, App
from dicegames.engine.geometry import Point
from dicegames.engine.input import DOUBLE_CLICK, node_at
from dicegames.engine.scene import Node
from dicegames.engine.scene_manager import FRAME
from dicegames.scenes.base.screen import Screen
from dicegames.text.messages import render
from tools.loaded_dice import LoadedDice


def scene_names() -> set[str]:
    """The name of every scene of the app."""
    names = set()
    for entry in MENU_ENTRIES:
        names |= {entry.spec.key, f"{entry.spec.key}-results"}
    for module in pkgutil.walk_packages(dicegames.__path__, "dicegames."):
        if "scenes" not in module.name.split("."):
            continue
        for value in vars(importlib.import_module(module.name)).values():
            if isinstance(value, type) and issubclass(value, Screen) and value.name:
                names.add(value.name)
    return names


class Driver:
    """An app without its loop. Nodes are found by name, and clicked at their real places."""

    def __init__(
        self, record: Any = None, size: tuple[int, int] = (1024, 768), step: float = 0.1, **flags: Any
    ) -> None:
        self.app = App(record, {"size": size, "seed": 1, **flags})
        self.manager, self.services = self.app.manager, self.app.services
        self.services.phones_address = flags.get("phones", ("127.0.0.1", 0))  # never the real network
        self.step = step  # seconds to a frame
        self.ready()

    def close(self) -> None:
        self.app.close()

    @property
    def scene(self) -> Any:
        return self.manager.top

    @property
    def route(self) -> str:
        return self.services.manager.top.name

    @property
    def game(self) -> Any:
        return self.table.position

    @property
    def evening(self) -> Any:
        return self.services.evening

    @property
    def table(self) -> Any:
        """This is the table whose game or results are on the screen, if there is one."""
        return self.evening and self.evening.tv.table

    def frame(self, *events: pygame.event.Event, seconds: float = FRAME) -> None:
        """Workers and the disk keep up with our clock, so that every run is the same."""
        self.app.jobs.drain()
        self.app.writer.flush()
        self.app.frame(list(events), seconds)
        self.app.serve_phones()

    def ready(self) -> None:
        """Until the top scene is drawn."""
        self.frame(pygame.event.Event(pygame.USEREVENT), seconds=0)
        while not self.manager.ready or self.manager.loading:
            self.frame(seconds=0)

    def wait(self, seconds: float) -> None:
        for _ in range(max(1, round(seconds / self.step))):
            self.frame(seconds=self.step)
        self.ready()

    def rest(self, limit: float = 600) -> None:
        """Until nothing moves, and the scene waits for a click."""
        quiet = 0.0
        for _ in range(round(limit / self.step)):
            self.frame(seconds=self.step)
            quiet = 0 if self.scene.busy or not self.manager.ready else quiet + self.step
            if quiet > DOUBLE_CLICK + 0.1:
                return self.ready()
        raise TimeoutError(f"{self.route} never came to rest")

    def find(self, name: str) -> Node | None:
        return next((node for node in self.manager.nodes if node.name == name), None)

    def node(self, name: str) -> Node:
        node = self.find(name)
        assert node, f"{self.route} has no {name!r}, only {[node.name for node in self.manager.nodes if node.name]}"
        return node

    def can(self, name: str) -> bool:
        node = self.find(name)
        return bool(node and node.enabled)

    def text(self, name: str) -> str:
        return render(self.node(name).text, self.manager.language)

    def mouse(self, kind: int, at: Point, button: int = 1, seconds: float = FRAME) -> None:
        self.frame(pygame.event.Event(kind, pos=self.manager.viewport.to_pixels(at), button=button), seconds=seconds)

    def point_at(self, at: Point) -> None:
        if self.manager.input._closed_at:  # a click that is meant comes after a move, or a wait
            self.mouse(pygame.MOUSEMOTION, (0, 0), seconds=0)
        self.mouse(pygame.MOUSEMOTION, at)

    def click_at(self, at: Point) -> None:
        self.point_at(at)
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.mouse(kind, at)
        self.ready()

    def tap(self, name: str) -> None:
        """Click a node, at its real place, and wait for nothing."""
        node = self.node(name)
        assert node.enabled, f"{name} is switched off"
        assert node_at(self.manager.nodes, node.box.centre) is node, f"{name} is covered"
        self.click_at(node.box.centre)

    def click(self, *names: str) -> None:
        for name in names:
            self.tap(name)
            self.rest()

    def key(self, key: int, text: str = "", mod: int = 0) -> None:
        self.frame(pygame.event.Event(pygame.KEYDOWN, key=key, mod=mod, unicode=text))
        self.frame(pygame.event.Event(pygame.KEYUP, key=key, mod=mod))
        self.ready()

    def button(self, *buttons: int) -> None:
        """Press and release each of these buttons of a gamepad."""
        for button in buttons:
            for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
                self.frame(pygame.event.Event(kind, instance_id=0, button=button))
            self.ready()

    def write(self, text: str) -> None:
        self.frame(pygame.event.Event(pygame.TEXTINPUT, text=text))

    def load(self, faces: str) -> None:
        """Decide the next dice."""
        self.services.context.dice = LoadedDice(faces)

    def drop(self, path: Path) -> None:
        self.frame(pygame.event.Event(pygame.DROPFILE, file=str(path)))
        self.rest()

    def resize(self, size: tuple[int, int]) -> None:
        pygame.display.set_mode(size, pygame.RESIZABLE)
        self.ready()

    def screenshot(self, path: Path | str) -> None:
        pygame.image.save(self.manager.window.surface, path)

    def next_click(self) -> str:
        """What a plain player would click now, at either table."""
        if self.route == "dialog":
            return next(node.name for node in self.manager.nodes if node.main)
        if self.route == "bobing":
            return "throw"
        position = self.scene.shown_with_pick
        if position.rolled:
            face = max(position.free_faces, key=lambda face: (face == 6, position.total_with(face)))
            return f"die-{self.scene.animator.dice_showing(face)[0]}"
        return "stop" if position.takeable_tiles else "roll"

    def play_to_the_end(self) -> None:
        while not self.route.endswith("results"):
            self.click(self.next_click())
