"""A game gives the phones its screens as a `PhoneGame`, and gets their buttons' actions from `TableActions`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal

from dicegames.evening.evening import AnyEvening
from dicegames.evening.guests import Guest
from dicegames.evening.intents import Intent
from dicegames.evening.options import Options
from dicegames.evening.seats import Seat
from dicegames.evening.table import Table, TableSnapshot
from dicegames.phones.blocks import (
    Block,
    Buttons,
    Heading,
    PhoneButton,
    PhoneScreen,
    RefusedTapError,
    Tap,
    TapAction,
)
from dicegames.phones.phone import Phone
from dicegames.rules.core import Move
from dicegames.rules.record import G
from dicegames.text.messages import Msg


@dataclass(frozen=True)
class TableActions(Generic[G, Options]):
    """A phone's buttons get their actions here, for one table as far as that phone may see it."""

    evening: AnyEvening
    table: Table[G, Options]  # it may be ahead of what has been revealed, so a screen reads the position from `shown`
    shown: TableSnapshot[G]
    are_allowed: bool  # a phone may not act while dice roll, or during a show or a pause
    # This takes a function and its arguments, has a worker make the call, and returns None until the result is there.
    compute_in_background: Callable[..., Any]

    @classmethod
    def at(
        cls, evening: AnyEvening, table: Table[G, Options], for_scorer: bool, compute: Callable[..., Any]
    ) -> "TableActions[G, Options]":
        """Return a player's actions or a scorer's, who need not wait for the TV to act out what they entered."""
        if for_scorer:
            may_enter = evening.is_running(table) and not evening.is_rolling(table)
            return cls(evening, table, table.snapshot(evening.entered_version(table)), may_enter, compute)
        return cls(evening, table, evening.revealed(table), evening.awaits_person(table), compute)

    @property
    def position_name(self) -> str:
        """A phone sends this back with its tap. It is the same after a restart, so a tap that was cut off can count."""
        # After an Undo, the number of steps is that of an earlier position.
        undo = self.shown.version if self.shown.version == self.table.replayed_version else 0
        return f"{self.table.id[:32]}.{len(self.shown.steps)}.{undo}"

    def play(self, move: Move) -> TapAction | None:
        """Return an action that makes `move` for the player whose turn it is, or None if phones must wait."""
        return (lambda tap: self.submit(move, tap)) if self.are_allowed else None

    def submit(self, move: Move, tap: Tap) -> None:
        self._refuse_if_late(tap)
        by_hand = move.word in self.table.spec.chance_words and not self.table.options.real_dice
        self.table.submit(self.shown.position.seat, Intent(move, self.shown.version, tap.energy if by_hand else None))

    def undo(self, tap: Tap) -> None:
        self._refuse_if_late(tap)
        self.evening.undo(self.table, self.shown.version)

    def _refuse_if_late(self, tap: Tap) -> None:
        """Refuse a tap for an earlier position than the table's, as when the mouse was quicker."""
        if tap.position != self.position_name or self.table.version != self.shown.version:
            raise RefusedTapError


def turns_to_wait(turns: int) -> Msg:
    """Say how soon a player's turn comes. `turns` counts the one that is being played."""
    if turns == 1:
        return Msg("You are next!")
    return Msg("{n} players before you", n=turns)


class PhoneGame(Generic[G, Options]):
    """A game's screens on a phone have a button for each legal move, unless a subclass does better."""

    theme: Literal["night", "lacquer", "wood"] = "night"
    has_roles = False  # a phone can be a table's bowl, or its scorer

    def playing(self, shown: TableSnapshot[G], actions: TableActions[G, Options], seats: Sequence[int]) -> PhoneScreen:
        """Return the screen of the phone that holds `seats`, in a game that is not over."""
        position = shown.position
        heading = Heading(Msg("{name} is playing", name=shown.seats[position.seat].label))
        if position.seat not in seats:
            return PhoneScreen([heading])
        buttons = [PhoneButton(str(move), str(move), actions.play(move)) for move in position.legal_moves()]
        return PhoneScreen([heading, Buttons(buttons, "column")], lit=True)

    def bowl(self, shown: TableSnapshot[G], actions: TableActions[G, Options]) -> PhoneScreen:
        """Return the screen of a phone that throws for the whole table. A game that `has_roles` must give it."""
        raise NotImplementedError

    def scoring(self, shown: TableSnapshot[G], actions: TableActions[G, Options], phone: Phone) -> PhoneScreen:
        """Return the keypad for real dice, also once the game is over. A game that `has_roles` must give it."""
        raise NotImplementedError

    def winnings(self, evening: AnyEvening, guest: Guest) -> Iterable[Block]:
        """Show what a guest has won, under the results."""
        return ()

    def in_the_hall(self, evening: AnyEvening, places: Mapping[Any, Sequence[Seat]]) -> Iterable[Block]:
        """Tell a phone that has these seats how a party stands, in a heading, and then what comes next."""
        return ()
