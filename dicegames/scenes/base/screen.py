"""Every scene of the app is a `Screen`."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import TypeVar

from dicegames.engine.scene import Action, Scene
from dicegames.evening.evening import AnyEvening
from dicegames.rules.core import excerpt
from dicegames.scenes.base.navigator import CANCEL, Answer
from dicegames.scenes.base.services import Services
from dicegames.text.messages import InputError, Msg, Text

T = TypeVar("T")


class Screen(Scene):
    """A screen is a scene that can reach the app's services, open other scenes and ask questions."""

    may_be_interrupted = False  # a question from a phone may open over this scene by itself

    def __init__(self, services: Services) -> None:
        self.services, self.navigator = services, services.navigator

    @property
    def evening(self) -> AnyEvening:
        """The evening is the one that is being set up or played. A scene of the menu has none to ask for."""
        assert self.services.evening
        return self.services.evening

    @property
    def language(self) -> str:
        return self.services.manager.language

    @property
    def on_top(self) -> bool:
        return self.services.manager.top is self

    def open(self, scene: Scene) -> None:
        self.services.manager.push(scene)

    def back(self) -> None:
        self.services.manager.pop()

    def on_escape(self) -> None:
        self.back()

    def ask(self, title: Text, body: Text, *answers: Answer) -> None:
        """Open a dialog. The first answer that destroys nothing is the main one. With no answers it has only OK."""
        self.navigator.ask(title, body, *answers)

    def confirm(self, title: Text, body: Text, words: Text, action: Action) -> None:
        """Ask before an `action` that destroys something. Its button has these `words`, and the other is Cancel."""
        self.ask(title, body, CANCEL, Answer("confirm", words, action, destroys=True))

    def ask_to_delete(self, title: Text, body: Text, delete: Action) -> None:
        self.confirm(title, body, Msg("Delete"), delete)

    def read_file(self, path: Path, read: Callable[[Path], T], use: Callable[[T], object]) -> None:
        """Read a player's file on a worker, and then use it or say what is wrong with it."""
        self.services.in_background(partial(read, path), partial(self._use_file, path, use))

    def _use_file(self, path: Path, use: Callable[[T], object], contents: Future[T]) -> None:
        if not self.on_top:  # the player has moved on
            return
        try:
            use(contents.result())
        except InputError as error:
            self.refuse_file(path, error)

    def refuse_file(self, path: Path, error: InputError) -> None:
        self.ask(Msg("This file cannot be used"), Msg("{file}: {why}", file=excerpt(path.name), why=error.message))
