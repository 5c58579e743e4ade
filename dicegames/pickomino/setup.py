"""This file holds the set-up of a game of Pickomino."""

from dataclasses import replace
from random import Random
from typing import Any

from dicegames.evening.seats import PERSON, Seat, new_seat
from dicegames.evening.setup import GameSetup
from dicegames.pickomino.spec import COMPUTER_PLAYERS
from dicegames.pickomino.table import PickominoOptions


class PickominoSetup(GameSetup):
    """The set-up adds who starts, and a table of one person against the computer."""

    options: PickominoOptions
    _starter: Seat | None = None

    @property
    def starter(self) -> Seat | None:
        """This seat starts. With None, lots are drawn."""
        return self._starter if self._starter in self.seats else None

    def next_starter(self) -> None:
        """Step through the seats, and then back to drawing lots."""
        choices = [None, *self.seats]
        self._starter = choices[(choices.index(self.starter) + 1) % len(choices)]

    @property
    def is_solo(self) -> bool:
        """A game is solo if the first seat is a person's, and computer players have all the others."""
        is_computer = [seat.controller in COMPUTER_PLAYERS for seat in self.seats]
        return len(is_computer) > 1 and not is_computer[0] and all(is_computer[1:])

    def make_solo(self) -> None:
        """Seat one person, who starts, against each of the computer players."""
        self.set_count(1)
        self.evening.set_controller(self.seats[0], PERSON, self.seats[0].coach)
        self._set_solo_count(1 + len(COMPUTER_PLAYERS))
        self._starter = self.seats[0]

    def make_people(self) -> None:
        """Give a solo game's other seats to people, and first to those who left them."""
        count, self._starter = len(self.seats), None
        self.reorder(self.seats[:1])
        super().set_count(count)

    def set_count(self, count: int) -> None:
        if self.is_solo:
            self._set_solo_count(count)
        else:
            super().set_count(count)

    def _set_solo_count(self, count: int) -> None:
        """Add or remove computer players. A new one is of the level that has the fewest seats."""
        seats = list(self.seats[:count])
        while len(seats) < count:
            level = min(COMPUTER_PLAYERS, key=[seat.controller for seat in seats].count)
            seats.append(new_seat(self.spec.controllers, seats, level))
        self.reorder(seats)

    def new_record(self, language: str, rng: Random) -> dict[str, Any]:
        """Return a record with the starter in seat 0, where the rules begin."""
        first = self.seats.index(self.starter) if self.starter else rng.randrange(len(self.seats))
        options = replace(self.options, drawn_by_lot=self.starter is None)
        return self._record([*self.seats[first:], *self.seats[:first]], language) | {"table": options.to_json()}
