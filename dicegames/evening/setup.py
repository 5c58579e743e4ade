"""A set-up is a table that is being prepared: everything that a record needs before its first move."""

from collections.abc import Sequence
from random import Random
from typing import Any

from dicegames.evening.evening import AnyEvening
from dicegames.evening.seats import Seat, new_seat, read_seats
from dicegames.evening.table import AnyTable, Context
from dicegames.rules.record import FORMAT, opening
from dicegames.storage.fields import merged
from dicegames.storage.settings import Settings
from dicegames.text.messages import InputError, render


class GameSetup:
    """A set-up holds the seats, house rules and options that the set-up pages edit. A game may subclass it.

    Its guests are those of an `evening` that has no file, so pages and phones change them as they do during a game.
    """

    def __init__(self, evening_type: type[AnyEvening], last: Any = None, context: Context | None = None) -> None:
        """Start from the `last` table that was set up for this game, if that is usable."""
        self.take_up(evening_type(evening_type.table_type.blank_record(), context))
        self.evening.is_being_set_up = True
        self.rules: dict[str, Any] = {}
        self.options = self.table.options
        self._stored_options: object = None  # for the keys that this game does not know
        self.reorder([])
        if _is_record_of(self.spec.key, last):
            self.restore(last)
        else:
            self.set_count(self.spec.default_seat_count)

    def take_up(self, evening: AnyEvening) -> None:
        """Edit the seats of this evening's first table from now on."""
        self.evening = evening
        self.table: AnyTable = evening.tables[0]
        self.spec = self.table.spec
        self._removed: list[Seat] = []  # so that a slip on the head count loses no names

    def restore(self, last: dict[str, Any]) -> None:
        """Take up what `to_json` stored."""
        self.reorder(read_seats(self.spec.controllers, last["players"], last.get("seats")))
        self.read_choices(last)
        self.table.options = self.options

    def read_choices(self, stored: dict[str, Any]) -> None:
        """Take up all that a record says of how the game is played."""
        self.rules = dict(stored.get("rules", {}))
        self._stored_options = stored.get("table")
        self.options = self.table.read_options(self._stored_options)

    def to_json(self, language: str) -> dict[str, Any]:
        """Return what is stored for next time, which is a record with no moves."""
        return self._record(self.seats, language) | self.choices()

    def choices(self) -> dict[str, Any]:
        """Return what `read_choices` reads."""
        return {"rules": dict(self.rules), "table": merged(self._stored_options, self.options.to_json())}

    def remember(self, settings: Settings, language: str) -> None:
        """Keep the set-up for next time, if it has changed."""
        if (stored := self.to_json(language)) != settings.last_table(self.spec.key):
            settings.remember_table(stored)

    def new_record(self, language: str, rng: Random) -> dict[str, Any]:
        """Return the record of a game that starts now."""
        return self._record(self.seats, language)

    def _record(self, seats: Sequence[Seat], language: str) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "game": self.spec.key,
            "players": [render(seat.whole_name, language) for seat in seats],
            "rules": dict(self.rules),
            "seats": [seat.to_json() for seat in seats],
            "table": self.options.to_json(),
        }

    # Seats

    @property
    def seats(self) -> Sequence[Seat]:
        return self.table.seats

    @property
    def unnamed_seats(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.is_unnamed_person(self.spec.controllers)]

    def reorder(self, seats: Sequence[Seat]) -> None:
        """Make these the table's seats, in this order."""
        self.evening.reseat(self.table, seats)

    def set_count(self, count: int) -> None:
        """Add or remove seats at the end. Those that were removed come back first."""
        seats = list(self.seats)
        while len(seats) > count:
            self._removed.append(seats.pop())
        while len(seats) < count:
            seats.append(self._seat_to_add(seats))
        self.reorder(seats)

    def _seat_to_add(self, seats: Sequence[Seat]) -> Seat:
        """Return the seat that was last removed, unless its guest or its bird is among `seats` again."""
        if self._removed:
            seat = self._removed.pop()
            if all(seat.bird != other.bird and seat.guest.id != other.guest.id for other in seats):
                return seat
        return new_seat(self.spec.controllers, seats)

    def replace_seats(self, seats: Sequence[Seat]) -> None:
        """Seat these in place of everyone. Unnamed guests make up the number, if they are too few."""
        self._removed = []
        self.reorder(seats)
        while not self.table.can_be_played:
            self.reorder([*self.seats, new_seat(self.spec.controllers, self.seats)])

    def swap(self, first: Seat, second: Seat) -> None:
        exchanged = {first: second, second: first}
        self.reorder([exchanged.get(seat, seat) for seat in self.seats])


def _is_record_of(game: str, stored: object) -> bool:
    try:
        return game == opening(stored).KEY
    except InputError:
        return False
