"""Every game's results, and the crowning at a party, are built on `ResultsScene`."""

from collections.abc import Callable, Iterable, Sequence
from copy import copy
from functools import partial
from typing import Generic, TypeVar

import pygame

from dicegames.art import backdrops
from dicegames.engine.drawing.pictures import Pic
from dicegames.engine.geometry import Box, Point
from dicegames.engine.memo import Memo
from dicegames.engine.scene import Action, Node
from dicegames.engine.timeline import Script, Timeline
from dicegames.evening.table import AnyTable
from dicegames.evening.tv import Tv
from dicegames.scenes.base.navigator import CANCEL, Answer
from dicegames.scenes.base.page import HEAD_LEFT, HEAD_RIGHT, MAIN_BUTTON, UNSAVED_MARK
from dicegames.scenes.base.save_warnings import unsaved_mark
from dicegames.scenes.base.screen import Screen
from dicegames.scenes.base.services import Services
from dicegames.scenes.table.undo import undo_action
from dicegames.text.messages import Msg, Text
from dicegames.widgets.basics import CustomPaint, Label, backdrop
from dicegames.widgets.controls import Button, ClickCatcher, button_face, button_faces
from dicegames.widgets.effects import PARTICLES, Effects
from dicegames.widgets.theme import GOLD

T = TypeVar("T", bound=AnyTable | None, covariant=True)

# Headgear is a function that draws the winner's hat, and the hat's width in radii of the head.
Headgear = tuple[Callable[[float, float], pygame.Surface], float]

# Someone still clicking for the last throw, or to hurry the count, must not start a new game.
_MAIN_BUTTON_DELAY = 1.5

_HEADING = Box(530, 54, 860, 88)  # clear of the Not saved mark, and of the backdrops' moons


class ResultsScene(Screen, Generic[T]):
    """A results scene runs a ceremony, and has Undo, the way to the menu and a main button that leads on.

    A subclass gives the `ceremony` and the `body`.
    """

    keeps_awake = True
    may_be_interrupted = True
    has_idle_animation = True

    def __init__(self, services: Services, table: T) -> None:
        """Show the results of `table`, which is None for an evening whose champion had no game to play."""
        super().__init__(services)
        if table is not None and not self.name:
            self.name = f"{table.spec.key}-results"
        self.table = table
        self.memo = Memo()
        self.timeline = Timeline()
        self.effects = Effects(self.timeline, services.effects_rng, lambda: services.manager.reduced_motion)
        self._tv = Tv()  # the evening's, from when the scene is shown
        self._named_at: float | None = None  # the scene's time when the ceremony named the winner
        self._ceremony_started = False

    # What a subclass gives, or may override

    def ceremony(self) -> Script:
        """Act the results out. Call `name_winner` or `cheer` at the moment when the winner becomes known."""
        raise NotImplementedError

    def body(self) -> Iterable[Node]:
        raise NotImplementedError

    def scenery(self) -> Node:
        return backdrop(backdrops.night)

    def settle(self) -> None:
        """Set the scene as its ceremony leaves it. This runs on a shallow copy, so assign, and change no list."""

    @property
    def offers_hurry(self) -> bool:
        """The main button hurries the ceremony for as long as this is true."""
        return False

    def next_step(self) -> tuple[str, Text, Action]:
        """Return the main button's name, words and action."""
        if self.evening.has_hall or self.table is None:
            return "hall", Msg("All the tables"), self.on_escape
        return "again", Msg("Play again"), partial(self._play_again, self.table, sorted(self.table.away), [])

    def start_rematch(self, table: AnyTable, left_out: Sequence[int]) -> None:
        self.navigator.start(table.rematch(left_out))

    # The ceremony

    @property
    def outcome(self) -> Text:
        return self.evening.outcome if self.table is None else self.table.outcome

    @property
    def is_ceremony_over(self) -> bool:
        return self._ceremony_started and not self.timeline.running

    def name_winner(self) -> None:
        """Note that the TV has said who won, so that the phones may say it too."""
        if self._named_at is None:
            self._named_at, self._tv.shows_outcome = self.time, True

    def cheer(self, at: Point) -> None:
        self.name_winner()
        self.services.sound.play("fanfare")
        self.services.announcer.say(self.outcome)
        self.effects.confetti(at, 90)

    def enter(self) -> None:
        self._tv = self.evening.tv
        self._tv.shows_outcome = self._named_at is not None

    def close(self) -> None:
        self._tv.shows_outcome = True  # the evening may have a new `tv` by now, which is the next scene's to write

    def update(self, seconds: float) -> None:
        if not self._ceremony_started:
            self._ceremony_started = True
            self.timeline.run(self.ceremony())
        self.timeline.update(seconds)
        self.effects.update(seconds)
        if self.is_ceremony_over:
            self.name_winner()

    @property
    def busy(self) -> bool:
        return not self.is_ceremony_over or self.effects.busy or not self._may_go_on

    # Leaving

    @property
    def _may_go_on(self) -> bool:
        return self._named_at is not None and self.time > self._named_at + _MAIN_BUTTON_DELAY

    def on_escape(self) -> None:
        if self.evening.has_hall:
            self.navigator.show_evening(self.evening)
        else:
            self.navigator.main_menu()

    def _play_again(self, table: AnyTable, to_ask: Sequence[int], left_out: Sequence[int]) -> None:
        """Ask whether each seat of `to_ask`, whose guest stepped away, is playing. Then start the next game."""
        if not to_ask:
            self.start_rematch(table, left_out)
            return
        seat, *others = to_ask
        name, fewest = table.name(seat), table.spec.seat_counts[0]
        title = Msg("Is {name} playing?", name=name)
        playing = Answer("playing", Msg("Yes, playing"), partial(self._play_again, table, others, left_out))
        if len(table.seats) - len(left_out) > fewest:
            without = partial(self._play_again, table, others, [*left_out, seat])
            body = Msg("{name} stepped away during the last game.", name=name)
            self.ask(title, body, playing, Answer("not-playing", Msg("Not this time"), without), CANCEL)
        else:
            body = Msg("{name} stepped away, but the game needs {n} players.", name=name, n=fewest)
            self.ask(title, body, playing, CANCEL)

    # The view

    def preload(self) -> Iterable[Pic]:
        yield from PARTICLES
        yield from (*button_faces(MAIN_BUTTON, "gold"), button_face(MAIN_BUTTON, "dark", "off"))

    def view(self) -> Iterable[Node]:
        yield ClickCatcher(self.timeline.hurry)
        yield self.scenery()
        yield from self.body()
        if not self.evening.plays_on_unseen:
            yield Button("main-menu", HEAD_RIGHT, Msg("Main menu"), self.navigator.main_menu, icon="menu")
        table = self.table
        if table is not None and (undo := undo_action(self, table, partial(self.navigator.show_table, table))):
            yield Button("undo", HEAD_LEFT, Msg("Undo"), undo, icon="undo")
        yield self._main_button()
        yield from unsaved_mark(self.services, UNSAVED_MARK)
        yield CustomPaint(self.effects.paint)

    def picture_nodes(self) -> list[Node]:
        """Return the results as the ceremony leaves them, without controls. The scene need not be on the screen."""
        settled = copy(self)
        settled.memo, settled.time, settled.hover = Memo(), 0, ""
        settled.settle()
        return [node for node in (settled.scenery(), *settled.body()) if not node.enabled]

    def _main_button(self) -> Node:
        if self.offers_hurry:
            return Button("hurry", MAIN_BUTTON, Msg("Hurry"), self.timeline.hurry, main=True)
        return self.step_button(self.next_step(), MAIN_BUTTON)

    def step_button(self, step: tuple[str, Text, Action], box: Box) -> Node:
        """Return a button that leads on from the results. It is off until the winner has been seen."""
        name, words, action = step
        why = Msg("Just a moment: see who won first.")
        return Button(name, box, words, action if self._may_go_on else None, main=box == MAIN_BUTTON, why_disabled=why)

    def heading(self, text: Text) -> Node:
        return Label(_HEADING, text, 72, GOLD, name="title", outline=True, bold=True)
