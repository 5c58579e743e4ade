"""The services are the parts of the app that every scene can reach: the stores, sound, workers and the window."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from typing import Any, Literal, Protocol, TypeVar

from dicegames.engine.drawing.pictures import Pic
from dicegames.engine.geometry import Box
from dicegames.engine.scene import Node
from dicegames.engine.scene_manager import SceneManager
from dicegames.engine.sound import SoundPlayer
from dicegames.engine.speech.announcer import Announcer
from dicegames.evening.evening import AnyEvening
from dicegames.evening.guests import Guest
from dicegames.evening.setup import GameSetup
from dicegames.evening.table import AnyTable, Context
from dicegames.family.people import People
from dicegames.scenes.base.navigator import Navigator
from dicegames.storage.games import SavedGames
from dicegames.storage.settings import Settings
from dicegames.storage.store import Store
from dicegames.storage.writer import Writer
from dicegames.text.messages import Text, system_language

T = TypeVar("T")


class Phones(Protocol):
    """The app and other scenes need only this much of `scenes/phones/hub.py`."""

    @property
    def joined_count(self) -> int: ...

    @property
    def has_work(self) -> bool:
        """The phones have work when the next frame should come at once."""

    def before_frame(self) -> None: ...

    def between_frames(self, next_frame_at: float) -> None:
        """Take taps and renew screens. The time is on the clock of `time.perf_counter`."""

    def with_marks(self, table: AnyTable, nodes: Iterable[Node], free_place: Box) -> Iterable[Node]:
        """Return a table's nodes with what the TV shows of the phones added. A button may go in `free_place`."""

    def question_button(self, box: Box) -> Iterable[Node]:
        """Yield the gold Allow? button, if a phone is asking the host."""

    def code(self, size: float) -> Pic:
        """Return the picture of the code to scan."""

    def has_phone(self, guest: Guest) -> bool:
        """Return whether a phone holds the guest's seat, even one that is asleep."""

    def has_holder(self, kind: Literal["bowl", "scorer"], table: AnyTable) -> bool:
        """Return whether a phone is the table's bowl, or its scorer."""

    def sleepers(self, table: AnyTable) -> Sequence[object]:
        """Return the phones that a table is waiting for, if all of them are asleep. No other is shown as asleep."""

    def close(self) -> None: ...


@dataclass
class Services:
    """Every scene is given this object, as `services`."""

    manager: SceneManager
    sound: SoundPlayer
    announcer: Announcer
    writer: Writer
    settings: Settings
    saved_games: SavedGames
    people: People
    prize_lists: Store
    book_marks: Store  # the evenings that the host has taken out of the family's book
    context: Context  # what every table is given, such as the dice
    effects_rng: Random
    navigator: Navigator = field(init=False)  # set by the app, as it needs these services
    evening: AnyEvening | None = None  # the one that is being set up or played; None at the menu
    phones: Phones | None = None  # while they are switched on
    phones_address: tuple[str, int] | None = None  # the host and port to serve them on, if the app is not to choose
    phones_are_expected: bool = True  # the last run may have left them on, and they are not back yet
    why_phones_cannot_return: Text = ""  # for as long as they are expected
    is_loaded: bool = False  # whether all that the launch left for later has been imported
    quit_requested: bool = False
    quitting: bool = False
    _jobs: list[tuple[Future[Any], Callable[[Future[Any]], object]]] = field(default_factory=list)
    stepped_work: list[Iterator[None]] = field(default_factory=list)  # each takes a step in every frame, until it ends

    def remember_setup(self, setup: GameSetup) -> None:
        setup.remember(self.settings, self.manager.language)

    def quit(self) -> None:
        """The app closes once all is saved, and asks first if it cannot be."""
        self.quit_requested = True

    # Slow work

    def in_background(self, work: Callable[[], T], then: Callable[[Future[T]], object]) -> None:
        """Run `work` on a worker, and `then` on the main thread, in the first frame after it has ended."""
        self.when_done(self.manager.jobs.submit(work), then)

    def when_done(self, future: Future[T], then: Callable[[Future[T]], object]) -> None:
        """Run `then` on the main thread, in the first frame after the future has ended."""
        self._jobs.append((future, then))

    def finish_background_work(self) -> None:
        for job in [job for job in self._jobs if job[0].done()]:
            self._jobs.remove(job)
            future, then = job
            then(future)
        for work in list(self.stepped_work):
            self.stepped_work.remove(work)  # first, so that work which fails is not tried again
            with suppress(StopIteration):
                next(work)
                self.stepped_work.append(work)

    # Settings and the window

    def change_setting(self, name: str, value: object) -> None:
        setattr(self.settings, name, value)
        self.apply_settings()

    def apply_settings(self) -> None:
        manager, settings = self.manager, self.settings
        language = settings.language or system_language()
        if language != manager.language:
            manager.redraw()
        manager.language = language
        manager.margin = settings.margin / 100
        manager.reduced_motion = settings.reduced_motion
        self.announcer.on = settings.caller

    def open_window(self) -> None:
        self.manager.input.cancel()
        self.manager.window.open(self.settings.fullscreen, self.settings.display)

    def toggle_fullscreen(self) -> None:
        window = self.manager.window
        self.settings.fullscreen = not window.fullscreen
        if window.dragged:
            self.settings.display = window.display
        self.open_window()

    def next_display(self) -> bool:
        """Fill the next display, and say whether there is one."""
        self.manager.input.cancel()
        if not self.manager.window.open_on_next_display():
            return False
        self.settings.display, self.settings.fullscreen = self.manager.window.display, True
        return True
