"""Every game's table scene is built on this class."""

from collections.abc import Callable, Iterable, Sequence
from typing import Generic, Protocol

from dicegames.engine.drawing.pictures import Pic
from dicegames.engine.geometry import Box
from dicegames.engine.scene import Action, Node
from dicegames.engine.timeline import HURRIED_SPEED
from dicegames.evening.intents import HOST, Intent
from dicegames.evening.options import Options
from dicegames.evening.table import AnyTable, Table
from dicegames.rules.core import Move
from dicegames.rules.record import G
from dicegames.scenes.base.save_warnings import unsaved_mark
from dicegames.scenes.base.screen import Screen
from dicegames.scenes.base.services import Services
from dicegames.scenes.help.lessons import LessonOffer
from dicegames.scenes.table.animator import Animator
from dicegames.scenes.table.playback import Playback
from dicegames.scenes.table.undo import undo_action
from dicegames.storage.settings import PACES
from dicegames.text.messages import Msg, Text
from dicegames.widgets.dice import Dice
from dicegames.widgets.effects import Effects
from dicegames.widgets.hand import DiceShaker

_BRIEF_SECONDS = 0.5


class GameView(Protocol):
    """A view lays a game's table out as nodes. It reads its scene through a protocol, and changes nothing."""

    unsaved_mark: Box  # a free place for that mark

    def nodes(self) -> Iterable[Node]: ...

    def preload(self) -> Iterable[Pic]:
        """Yield the pictures that the view will need in mid-animation."""


def _names_and_birds(table: AnyTable) -> list[tuple[Text, str]]:
    return [(seat.label, seat.bird) for seat in table.seats]


class TableScene(Screen, Generic[G, Options]):
    """A table's scene turns presses into intents, and tells the evening what it has shown, which lags the game.

    A game's subclass adds its own controls, and gives it an `Animator` to act out steps and a `GameView` to draw.
    """

    in_play = True
    keeps_awake = True
    has_idle_animation = True

    def __init__(self, services: Services, table: Table[G, Options], animator: Animator[G], view: GameView) -> None:
        super().__init__(services)
        self._tv = self.evening.tv
        self._last_awaited_person = -1, 0.0  # the table's version, and the scene's time
        self.name = self.name or table.spec.key
        self.table, self._animator, self._view = table, animator, view
        self.timeline, self.thrower = animator.timeline, animator.thrower
        self.playback = Playback(table, animator)
        self._lesson_offer = LessonOffer(services, table)
        self._revision, self._names_and_birds = self.evening.revision, _names_and_birds(table)  # as last drawn
        self._seats = table.seats  # `Table.reseat` replaces this list
        self._prompted: tuple[int, Text] | None = None  # the version, and the prompt that was last spoken in it

    @property
    def shown(self) -> G:
        return self._animator.shown

    @property
    def dice(self) -> Dice:
        return self._animator.dice

    @property
    def effects(self) -> Effects:
        return self._animator.effects

    @property
    def blocks_automatic_moves(self) -> bool:
        """The scene blocks automatic moves while they must wait for something that a player is doing."""
        return self.thrower.hand is not None

    @property
    def busy(self) -> bool:
        return self.playback.running or self._animator.moving

    def view(self) -> Iterable[Node]:
        self._follow_names()  # here, as a table is also drawn under the pause
        nodes = self._view.nodes()
        if self.services.phones:
            nodes = self.services.phones.with_marks(self.table, nodes, self._view.unsaved_mark)
        yield from nodes
        if not self.thrower.hand:
            yield from self._lesson_offer.nodes()
        yield from unsaved_mark(self.services, self._view.unsaved_mark)

    def _follow_names(self) -> None:
        if self._revision == self.evening.revision:
            return
        self._revision, names_and_birds = self.evening.revision, _names_and_birds(self.table)
        if names_and_birds != self._names_and_birds:
            self._names_and_birds = names_and_birds
            self.refresh_names()

    def refresh_names(self) -> None:
        """Drop whatever was made from the seats' names and birds, as one has changed."""

    def preload(self) -> Iterable[Pic]:
        return self._view.preload()

    @property
    def _pace(self) -> float:
        return 1 if self.thrower.hand else PACES[self.services.settings.pace]

    def enter(self) -> None:
        if self.table.plays_without_tv:  # so it has played on under the page that has closed
            self.playback.catch_up()
        self._follow_seats()

    def update(self, seconds: float) -> None:
        self._animator.update(seconds, self._pace)
        self.playback.start()
        self._speak_prompt()
        self._lesson_offer.update(awaits_person=not self.playback.running)
        if self.shown.over and not self.playback.running:
            self.navigator.show_table(self.table)
        else:
            self._follow_seats()

    def _follow_seats(self) -> None:
        """Draw the table afresh if it has been reseated, or go to the hall if too few guests are left to play."""
        if self._seats is self.table.seats:
            return
        self._seats = self.table.seats
        if self.table.can_be_played:
            self.services.manager.redraw()  # so that workers draw the birds in their new places
        else:
            self.navigator.show_evening(self.evening)

    def after_frame(self) -> None:
        """Tell the evening how far the screen has got. Its next tick and the phones go by that."""
        playback = self.playback
        if not playback.running:
            self._last_awaited_person = playback.version, self.time
        # A step that is over in a moment, such as keeping dice, would make a phone's screen flicker. Its buttons may
        # stay on meanwhile, as the table has moved past the position that they name.
        version, time = self._last_awaited_person
        is_brief = version == playback.version != self.table.version and self.time - time < _BRIEF_SECONDS
        awaits_person = not playback.running or (is_brief and not self.dice.lifted)
        holds_moves = not playback.caught_up or self.blocks_automatic_moves
        speed = self._pace * HURRIED_SPEED if self.timeline.hurried else self._pace
        self._tv.report(playback.version, holds_moves, awaits_person, speed)

    def leave(self) -> None:
        self._tv.version = self.playback.version  # opening a page may have landed the dice
        self._tv.cover()

    @property
    def spoken_prompt(self) -> Text:
        """The announcer says this once, while the table waits for a person. It may be empty."""
        return Msg("{name}, your turn", name=self.table.name(self.shown.seat))

    def _speak_prompt(self) -> None:
        """Speak the prompt after the last line has ended, and withdraw it once its player acts or picks the dice up."""
        announcer = self.services.announcer
        if not announcer.on:
            self._prompted = None
            return
        awaits_person = not (self.playback.running or self.thrower.hand or self.shown.over)
        words = self.spoken_prompt if awaits_person else ""
        if self._prompted == (self.playback.version, words):
            return
        if self._prompted:
            announcer.withdraw(self._prompted[1])
        if words and not announcer.speaking:
            self._prompted = self.playback.version, words
            announcer.say(words)

    def close(self) -> None:
        self.playback.close()

    # What a press does

    def submit(self, *moves: Move, energy: float | None = None) -> None:
        """Ask for moves, one after another, in the position that is on the screen."""
        version = self.playback.version
        for move in moves:
            seat = HOST if move.word in self.table.spec.host_words else self.shown.seat
            if self.table.submit(seat, Intent(move, version, energy)) is None:  # somebody else was quicker
                self.thrower.put_down()
                break
            version += 1
        self.playback.start()

    def pick_up_dice(self, which: Sequence[int], thrown: Callable[[float], None]) -> DiceShaker | None:
        """Pick dice up for a throw. While anything is being acted out, only hurry that."""
        if self.playback.running or self.thrower.cooling_down:
            self.hurry()
            return None
        return self.thrower.pick_up(which, thrown)

    def hurry(self) -> None:
        if self.dice.lifted or not self.thrower.cooling_down:
            self.timeline.hurry()

    def on_escape(self) -> None:
        self._prompted = None  # after a break, nobody remembers whose turn it is
        self.land_dice()
        self.navigator.open_pause(self.table)

    def open_players(self) -> None:
        self.land_dice()
        self.navigator.open_players(self.table)

    def land_dice(self) -> None:
        """Show any hidden result at once. Call this before opening a page, which would give the result away."""
        if self.playback.hides_a_result:
            self.playback.catch_up()

    @property
    def undo(self) -> Action | None:
        """The Undo button has this action, if there is anything to take back."""
        return None if self.dice.lifted or self.playback.skipping else undo_action(self, self.table)
