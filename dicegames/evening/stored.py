"""An evening is read from one file, and is saved whole after each change."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Future
from dataclasses import replace
from datetime import date, datetime
from functools import partial
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from dicegames.evening.awards import Feat
from dicegames.evening.guests import Guest, new_id
from dicegames.evening.running import RunningTables
from dicegames.evening.seats import Seat, names_with_details
from dicegames.evening.spec import AnySpec
from dicegames.evening.table import AnyTable, Context
from dicegames.rules.record import MAX_MOVES
from dicegames.storage.dates import date_of, local_time
from dicegames.storage.games import GameFile
from dicegames.text.messages import Msg, Plural, Text

T = TypeVar("T", bound=AnyTable)


class ReportedGame(NamedTuple):
    """A reported game was played away from the app, and only its winner is known."""

    id: str
    seats: Sequence[Seat]
    winner: Seat
    feat: Feat | None = None  # the winning throw, if the host has entered it


class Origin(NamedTuple):
    """An origin is the table and the place that a guest was moved from, to which Undo takes them back."""

    table: AnyTable
    place: int


class StoredEvening(RunningTables, Generic[T]):
    """This is the part of an `Evening` that reads its tables, says who sits where, and saves.

    It opens and saves one table, as a plain record. An evening with several tables, such as Bobing's `Party`, has a
    file of its own. All else is the same for both.
    """

    table_type: type[T]
    champion_title: ClassVar[Text] = ""  # what a winner is called, in a game whose winners the book lists by year

    def __init__(self, record: Any, context: Context | None = None, file: GameFile | None = None) -> None:
        """Open a saved record. A bad one raises an `InputError` that says why."""
        super().__init__()
        self.context, self.file = context or Context(), file
        self.revision = 0  # grows with every change that is not a move
        self.on_guest_change: Callable[[Guest, Guest], None] = lambda before, guest: None  # `before` is a copy
        self.origins: dict[tuple[AnyTable, int], Origin] = {}  # by a table and the index of the step of arrival
        self._is_newly_dated = False
        self._saving: Future[None] | None = None
        self._is_in_a_change = False
        self._known_homes: tuple[object, dict[Guest, tuple[T, Seat]]] | None = None
        self.tables: list[T] = []
        self.read(record)
        self.is_being_set_up = self.is_planned

    # What a subclass with a file of its own overrides

    @classmethod
    def file_key(cls) -> str:
        """Return what the saved file has under `game`."""
        return cls.table_type.spec.key

    def read(self, record: Any) -> None:
        """Make the tables that a saved record describes."""
        self.set_tables([self.table_type(record, self.context)])

    def record(self) -> dict[str, Any]:
        """Return the evening as it is saved. Keys that this version does not know are kept."""
        return self.tables[0].record()

    def record_after_move(self, table: AnyTable) -> dict[str, Any]:
        """Return the evening as it is saved, given that only `table` has changed since the last save."""
        return self.record()

    def stored(self, key: str) -> object:
        """Return what the file has under a key that the evening does not otherwise read, or None."""
        return self.tables[0].stored(key)

    def store(self, key: str, value: object) -> None:
        """Set such a key or, with None, remove it. The next save writes it."""
        self.tables[0].store(key, value)

    @property
    def id(self) -> str:
        return self.tables[0].id

    @property
    def title(self) -> Text:
        return self.spec.title

    @property
    def is_planned(self) -> bool:
        """A planned evening is saved, and waits for the host to start it."""
        return False

    @property
    def planned_for(self) -> Msg:
        return Plural("Planned for {n} guest", "Planned for {n} guests", n=len(self.seats))

    @property
    def has_begun(self) -> bool:
        """An evening has begun once somebody has played."""
        return any(table.keeps_its_seats for table in self.all_tables)

    @property
    def over(self) -> bool:
        return self.tables[0].over

    @property
    def outcome(self) -> Text:
        """The outcome says who won an evening that is over."""
        return self.tables[0].outcome

    @property
    def all_tables(self) -> Sequence[AnyTable]:
        """The list adds to `tables` any at which guests sit as well as at their own, such as a final's."""
        return self.tables

    def games(self) -> Iterable[AnyTable | ReportedGame]:
        """Return the games that the family's book may count."""
        return self.all_tables

    def key_of(self, table: AnyTable) -> str:
        """Return a name for a table that lasts through a restart. One table is the same from game to game."""
        return self.spec.key

    # Who is here

    @property
    def spec(self) -> AnySpec:
        return self.table_type.spec

    @property
    def began_at(self) -> datetime | None:
        """This is the record's `date`, which an evening gets when it begins."""
        return date_of({"date": self.stored("date")})

    @property
    def day(self) -> date:
        return (self.began_at or datetime.now()).date()

    @property
    def guests(self) -> list[Guest]:
        """Everyone who has a seat is listed once, in the order of the tables."""
        return list(dict.fromkeys(seat.guest for table in self.all_tables for seat in table.seats))

    def _homes(self) -> dict[Guest, tuple[T, Seat]]:
        """Return each guest's table and seat: where they are present or, if they are away, where they last were."""
        moment = self.revision, [(table, table.version) for table in self.tables]  # a change of seats is in either
        if self._known_homes is None or self._known_homes[0] != moment:
            self._known_homes = moment, self._find_homes()
        return self._known_homes[1]

    def _find_homes(self) -> dict[Guest, tuple[T, Seat]]:
        places = [(table, index, seat) for table in self.tables for index, seat in enumerate(table.seats)]
        places.sort(key=lambda place: (place[1] not in place[0].away, not place[2].guest_has_moved))
        return {seat.guest: (table, seat) for table, _, seat in places}

    def seating(self) -> dict[T, list[Seat]]:
        """Return each table's seats, without those whose guests have moved on to another table."""
        homes = self._homes()
        return {table: [seat for seat in table.seats if homes[seat.guest][1] is seat] for table in self.tables}

    @property
    def seats(self) -> list[Seat]:
        """Each guest has one seat in this list, which is the one that `seating` gives."""
        return [seat for seats in self.seating().values() for seat in seats]

    def table_of(self, guest: Guest) -> T | None:
        """Return the table at which a guest sits, or from which they have stepped away."""
        home = self._homes().get(guest)
        return home[0] if home else None

    def moved_to(self, guest: Guest, table: AnyTable) -> T | None:
        """Return a guest's present table, if they have left their seat at `table` for it."""
        if table not in self.tables or table.is_present(guest):
            return None
        home = self.table_of(guest)
        return None if home is table else home

    def set_tables(self, tables: Sequence[T]) -> None:
        """Take up tables that have just been read or made, and point all the seats of one person to one guest."""
        self.tables, self._known_homes = list(tables), None
        for table in self.tables:
            self.save_moves_of(table)
        places = [(table, seat) for table in self.tables for seat in table.seats]
        places.sort(key=lambda place: place[0].joined_late(place[1]))  # so that an id stays with whoever had it first
        first_seen: dict[str, tuple[Guest, list[AnyTable]]] = {}
        for table, seat in places:
            guest, sat_at = first_seen.setdefault(seat.guest.id, (seat.guest, []))
            sits_twice = table.is_present(seat.guest) and any(other.is_present(guest) for other in sat_at)
            has_same_name = guest.uses_bird_name or guest.name == seat.guest.name
            if table in sat_at or sits_twice or not has_same_name:  # two people were stored under one id
                seat.guest = replace(seat.guest, id=new_id())
            else:
                seat.guest = guest
                sat_at.append(table)

    def label_seats(self) -> None:
        """Work the short names out again, after a change to a guest's name or bird."""
        with_details = names_with_details(self.guests)
        for table in self.all_tables:
            table.label_seats(with_details)

    # Saving

    def save(self) -> None:
        """Start to save the whole evening, and return at once. Call this after changing a table's options."""
        self.revision += 1
        self._write(self.record)

    def save_moves_of(self, table: AnyTable) -> None:
        """Have the evening saved after each move at `table`."""
        table.on_move = partial(self._save_move, table)

    def _save_move(self, table: AnyTable) -> None:
        if self.has_hall and table.stored("date") is None and table.keeps_its_seats:
            table.store("date", local_time(time.time()).isoformat())  # for its record, which can be copied out
        self._write(partial(self.record_after_move, table))
        self._move_saves[table] = self._saving

    def date_if_begun(self, timestamp: float) -> bool:
        """Give an evening that has begun this date, unless it has one. Return whether it got it."""
        if is_due := not self.began_at and self.has_begun:
            self.store("date", local_time(timestamp).isoformat())
        return is_due

    def _write(self, make_record: Callable[[], dict[str, Any]]) -> None:
        if self._is_newly_dated and not self.has_begun:  # the host was only trying it out, and has taken that back
            self.store("date", None)
            self._is_newly_dated = False
        self._is_newly_dated |= self.date_if_begun(time.time())
        would_open_again = all(len(table.steps) <= MAX_MOVES for table in self.all_tables)
        if self.file and would_open_again and not self._is_in_a_change:
            self._saving = self.file.save(make_record())

    @property
    def saving(self) -> bool:
        """The evening is saving until its latest attempt has ended, whether that succeeded or failed."""
        return self._saving is not None and not self._saving.done()
