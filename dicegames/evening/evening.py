"""An evening is guests and their tables. Every game is played in one, and every change to a guest is a method here."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from dicegames.evening.guests import MAX_GUESTS, Guest
from dicegames.evening.intents import HOST, JOIN, LEAVE, RETURN, Intent
from dicegames.evening.seats import Seat, exchange_birds, free_bird, usual_controller
from dicegames.evening.stored import Origin, StoredEvening, T
from dicegames.evening.table import AnyTable, Context
from dicegames.rules.core import Move
from dicegames.rules.record import Step, opening
from dicegames.storage.games import GameFile
from dicegames.text.messages import InputError, Msg, Text, stacked


class Evening(StoredEvening[T]):
    """An evening holds the guests and the tables. Each game subclasses it, and names its `table_type`.

    A change that cannot be made raises an `InputError`, whose message the matching `why_not_` method also gives.

    >>> from dicegames.bobing.evening import BobingEvening
    >>> evening = BobingEvening({"format": 1, "game": "bobing", "players": ["Ann", "Bo"], "moves": ["start 3 4"]})
    >>> table, late = evening.tables[0], Guest("Christopher Tan")
    >>> evening.add(late).label
    'Christopher T.'
    >>> evening.rename(late, "Christopher Lee")
    >>> evening.record()["moves"]
    ['start 3 4', 'join Christopher Lee']
    >>> evening.undo(table, table.version)
    >>> [guest.name for guest in evening.guests]
    ['Ann', 'Bo']
    """

    @contextmanager
    def _changing(self, guest: Guest | None = None) -> Iterator[None]:
        """Treat all that happens inside as one change, which is saved once.

        A change to `guest` goes to `on_guest_change`, by which `People.follow_change` keeps the family in step.
        """
        before = replace(guest) if guest else None
        self._is_in_a_change = True
        try:
            yield
        finally:
            self._is_in_a_change = False
            self.origins = {(at, step): origin for (at, step), origin in self.origins.items() if step < len(at.steps)}
            self.label_seats()
        homes = self._homes()
        for seat in (seat for table in self.tables for seat in table.seats):
            seat.guest_has_moved = homes[seat.guest][1] is not seat
        if guest and before:
            self.on_guest_change(before, guest)
        self.save()

    # Adding a guest

    def why_not_add(self, table: AnyTable, guest: Guest | None = None) -> Msg | None:
        """Say why `table` cannot take a new guest, or that `guest` from another table. None means that it can."""
        if not self.is_being_set_up and JOIN not in table.spec.host_words:
            return Msg("This game has begun. You can join the next one.")
        if why_closed := _why_closed(table):
            return why_closed
        is_coming_back = guest is not None and table.seat_of(guest) is not None
        if len(table.seats) >= table.spec.seat_counts[-1] and not is_coming_back:
            return Msg("The table is full.")
        return None

    def table_with_most_room(self) -> T:
        """Return the table that a guest joins if they name none. `why_not_add` says if even that one is closed."""
        return min(self.tables, key=lambda table: (bool(self.why_not_add(table)), table.present_count))

    def add(self, guest: Guest, table: T | None = None, controller: str = "") -> Seat:
        """Seat somebody new. At a table that has moves they are a late guest, and join as the last of each round.

        A guest who has gone home can still be among `guests`, as a winner. Their name brings that guest back.
        """
        table, homes = table or self.table_with_most_room(), self._homes()
        gone_home = (each for each in self.guests if each not in homes and not each.uses_bird_name)
        returning = next((each for each in gone_home if each.name.casefold() == guest.name.casefold()), None)
        guest = returning or guest
        self._refuse_second_guest(guest, besides=returning)
        _refuse(self.why_not_add(table))
        if len(self.guests) >= MAX_GUESTS and not returning:
            raise InputError(Msg("Nobody can join just now."))
        seat = Seat(guest, controller=controller or usual_controller(table.spec.controllers, table.seats))
        with self._changing(guest):
            self._sit_down(table, seat)
        return seat

    def _refuse_second_guest(self, person: Guest, besides: Guest | None = None) -> None:
        if any(guest.id == person.id and guest is not besides for guest in self.guests):
            raise InputError(Msg("{name} is here already.", name=person.label))

    def _sit_down(self, table: AnyTable, seat: Seat, place: int | None = None) -> None:
        """Put `seat` at `table`, unless its guest still has a seat there to come back to."""
        if table.seat_of(seat.guest):
            table.submit_for_guest(RETURN, seat.guest)
            return
        seat.take_bird(free_bird(table.seats, seat.guest.bird))
        if table.has_moves:
            table.submit(HOST, Intent(Move.of(JOIN, seat.stored_name("en")), table.version, new_seat=seat))
        else:
            place = len(table.seats) if place is None else place
            table.reseat([*table.seats[:place], seat, *table.seats[place:]])

    # Names and birds

    def rename(self, guest: Guest, name: str) -> None:
        """Correct a guest's name. They are the same person, so they keep their id, and all that goes with it."""
        with self._changing(guest):
            guest.name, guest.uses_bird_name = name, False

    def replace_guest(self, guest: Guest, person: Guest) -> None:
        """Say that it is `person` who sits in the guest's seats, with all that has been won there this evening."""
        self._refuse_second_guest(person, besides=guest)
        with self._changing(guest):
            tables = [table for table in self.all_tables if table.seat_of(guest)]
            if guest.uses_bird_name:  # naming a bird does not change who has been playing it
                for table in tables:
                    table.move_wins(guest.id, person.id)
            guest.id, guest.name, guest.bird = person.id, person.name, person.bird
            guest.uses_bird_name, guest.is_visitor = person.uses_bird_name, person.is_visitor
            guest.details = person.details
            for table in tables:
                table.offer_own_bird(guest)

    def set_bird(self, seat: Seat, bird: str) -> None:
        """Make `bird` the guest's own. A seat that had it gets this seat's in exchange, for this table alone."""
        table = next(table for table in self.all_tables if seat in table.seats)
        with self._changing(seat.guest):
            exchange_birds(table.seats, seat, bird)
            seat.guest.bird = bird

    def set_controller(self, seat: Seat, controller: str, coach: bool = False) -> None:
        """Say who makes a seat's moves, and whether the coach advises them."""
        with self._changing():
            seat.controller, seat.coach = controller, coach

    def set_all_controllers(self, tables: Iterable[AnyTable], controller: str) -> None:
        """Give every seat of these tables the same controller."""
        with self._changing():
            for seat in (seat for table in tables for seat in table.seats):
                seat.controller = controller

    def set_visitors(self, guests: Iterable[Guest], are_visitors: bool) -> None:
        """Say whether these guests are here for the evening alone, or join the family when it starts."""
        with self._changing():
            for guest in guests:
                guest.is_visitor = are_visitors

    # Leaving and moving

    def why_not_step_away(self, guest: Guest, table: AnyTable) -> Msg | None:
        """Say why a guest cannot step away from the game at `table`, or come back to it. None means that they can."""
        if LEAVE not in table.spec.host_words or not table.has_moves:
            return Msg("Nobody can come or go just now.")
        is_last = table.is_present(guest) and table.present_count == 1
        return _why_closed(table) or (Msg("The last player of a game cannot leave it.") if is_last else None)

    def why_not_remove(self, guest: Guest, table: AnyTable) -> Msg | None:
        """Say why a guest cannot be taken off `table`, to go home or to move. None means that they can."""
        if table.keeps_its_seats:
            return self.why_not_step_away(guest, table)
        fewest = table.spec.seat_counts[0]
        if len(self.tables) == 1 and len(table.seats) <= fewest:
            return Msg("The game needs at least {n} players.", n=fewest)
        return None

    def step_away(self, guest: Guest, table: AnyTable) -> None:
        """Pass over a guest's turns until they come back. They keep their seat, and what they have won."""
        _refuse(self.why_not_step_away(guest, table))
        if table.is_present(guest):
            with self._changing():
                table.submit_for_guest(LEAVE, guest)

    def come_back(self, guest: Guest, table: AnyTable) -> None:
        """Bring a guest back to a seat that they have left. If they sit at another table by now, they move."""
        if self.table_of(guest) and table in self.tables:
            self.move(guest, self.tables[self.tables.index(table)])
        elif seat := table.seat_of(guest):
            with self._changing():
                self._sit_down(table, seat)

    def remove(self, guest: Guest) -> None:
        """Take a guest off their table. If it `keeps_its_seats` they only step away, and keep their prizes."""
        if table := self.table_of(guest):
            _refuse(self.why_not_remove(guest, table))
            with self._changing():
                self._stand_up(guest, table)

    def withdraw(self, guest: Guest) -> None:
        """Take off a guest who was added by mistake. If only others' turns have followed, their seat goes too."""
        table = self.table_of(guest)
        index = _index_of_idle_join(table, guest) if table else None
        if table is None or index is None or (table, index) in self.origins:
            self.remove(guest)
            return
        _refuse(self.why_not_remove(guest, table))
        moves = table.record()["moves"]
        with self._changing():
            table.take_back(table.steps[index:])
            table.amend({"moves": moves[:index] + moves[index + 1 :]})

    def _stand_up(self, guest: Guest, table: AnyTable) -> None:
        if not table.keeps_its_seats:
            table.reseat([seat for seat in table.seats if seat.guest is not guest])
        elif table.is_present(guest):
            table.submit_for_guest(LEAVE, guest)

    def why_not_move(self, guest: Guest, table: AnyTable) -> Msg | None:
        """Say why a guest cannot move to `table`. None means that they can."""
        home = self.table_of(guest)
        must_leave = home is not None and home is not table and home.is_present(guest)
        return (self.why_not_remove(guest, home) if home and must_leave else None) or self.why_not_add(table, guest)

    def move(self, guest: Guest, table: T) -> None:
        """Move a guest to another table. They keep what they have won, and Undo at either table takes it all back."""
        home = self.table_of(guest)
        old_seat = home.seat_of(guest) if home else None
        if home is None or old_seat is None or table.is_present(guest):
            return
        _refuse(self.why_not_move(guest, table))
        with self._changing(), _put_back_on_error(home), _put_back_on_error(table):
            if home.is_present(guest) and table.has_moves:
                self.origins[table, len(table.steps)] = Origin(home, home.seats.index(old_seat))
            self._stand_up(guest, home)
            self._sit_down(table, replace(old_seat))

    def reseat(self, table: T, seats: Sequence[Seat]) -> None:
        """Replace or reorder the seats of a table, which must not be one that `keeps_its_seats`."""
        assert not table.keeps_its_seats
        with self._changing():
            table.reseat(seats)

    # Corrections and Undo

    def correct(self, table: AnyTable, changes: dict[str, Any]) -> None:
        """Change keys of a table's record, such as its prizes' names. Its guests must come and go as they did."""
        with self._changing():
            old_indexes = _comings_and_goings(table)
            table.amend(changes)
            new_index = dict(zip(old_indexes, _comings_and_goings(table), strict=False))
            self.origins = {
                (place, new_index.get(index, index) if place is table else index): origin
                for (place, index), origin in self.origins.items()
            }

    def why_not_undo(self, table: AnyTable, steps: Sequence[Step[Any]]) -> Msg | None:
        """Say why the other table of a guest's move cannot follow, if `steps` were taken back. None means it can."""
        guest, other = self._other_table_of_undo(table, steps)
        if guest is None or other is None or other.last_step_is_about(guest):
            return None
        why_not = self.why_not_remove(guest, other) if other.is_present(guest) else self.why_not_add(other, guest)
        return why_not and Msg("{place}: {why}", place=other.label, why=why_not)

    def describe_undo(self, table: AnyTable, steps: Sequence[Step[Any]]) -> Text:
        """Say what taking `steps` back would mean, and where a guest who moved in them would go."""
        guest, other = self._other_table_of_undo(table, steps)
        if guest is None or other is None:
            return table.describe_undo(steps)
        old_table = table if steps[0].move.word == LEAVE else other
        name = (table.seat_of(guest) or guest).label
        goes_back = Msg("{name} goes back to {table}.", name=name, table=old_table.label)
        return stacked([table.describe_undo(steps), goes_back])

    def undo(self, table: AnyTable, version: int) -> None:
        """Take back a person's last action at `table`, unless the table has moved on since `version`.

        If that was a guest's move between tables, the other table follows, so the guest is never at both or neither.
        """
        steps = table.undoable()
        if version != table.version or not steps:
            return
        _refuse(self.why_not_undo(table, steps))
        guest, other = self._other_table_of_undo(table, steps)
        origin = self.origins.get((table, len(table.steps) - len(steps)))
        seat = table.seat_of(guest) if guest else None
        with self._changing():
            table.take_back(steps)
            if guest is None or other is None or seat is None:
                return
            if other.last_step_is_about(guest):
                other.take_back(other.steps[-1:])
            elif origin:
                self._sit_down(other, replace(seat), origin.place)
            else:
                self._stand_up(guest, other)

    def _other_table_of_undo(self, table: AnyTable, steps: Sequence[Step[Any]]) -> tuple[Guest | None, AnyTable | None]:
        """Return the guest who came or went in `steps`, and the table that they came from or now sit at."""
        guest = table.guest_of_step(steps[0])
        if guest is None or table not in self.tables:
            return None, None
        if steps[0].move.word == LEAVE:
            return guest, next((other for other in self.tables if other.is_present(guest)), None)
        origin = self.origins.get((table, len(table.steps) - len(steps)))
        return guest, origin.table if origin else None


AnyEvening = Evening[Any]


def open_evening(
    kinds: Sequence[type[AnyEvening]], record: Any, context: Context | None = None, file: GameFile | None = None
) -> AnyEvening:
    """Open a saved record as whichever of `kinds` it is. A bad one raises an `InputError` that says why."""
    key = record.get("game") if isinstance(record, dict) else None
    if all(kind.file_key() != key for kind in kinds):
        key = opening(record).KEY  # which refuses it, with the reason
    return next(kind for kind in kinds if kind.file_key() == key)(record, context, file)


@contextmanager
def _put_back_on_error(table: AnyTable) -> Iterator[None]:
    """If the block fails, undo any coming or going at `table`, so that half of a change is never kept."""
    seats, moves, keeps_its_seats = list(table.seats), [str(step.move) for step in table.steps], table.keeps_its_seats
    guests = [(seat.guest, replace(seat.guest)) for seat in seats]
    try:
        yield
    except Exception:
        if len(table.steps) > len(moves):
            table.take_back(table.steps[len(moves) :])
        elif not keeps_its_seats and table.seats != seats:
            table.reseat(seats)
            if moves:  # the opening ones, which reseating drops
                table.amend({"moves": moves})
        for guest, before in guests:
            guest.name, guest.bird = before.name, before.bird
        raise


def _comings_and_goings(table: AnyTable) -> list[int]:
    """Return the index of each step in which a guest joined, left or came back."""
    return [index for index, step in enumerate(table.steps) if table.guest_of_step(step)]


def _index_of_idle_join(table: AnyTable, guest: Guest) -> int | None:
    """Return the index of the step in which `guest` joined, if all the later ones are other players' turns."""
    for index, step in reversed(list(enumerate(table.steps))):
        if step.move.word == JOIN and table.guest_of_step(step) is guest:
            return index
        if step.move.word in table.spec.host_words or table.seats[step.before.seat].guest is guest:
            break
    return None


def _refuse(why_not: Msg | None) -> None:
    if why_not:
        raise InputError(why_not)


def _why_closed(table: AnyTable) -> Msg | None:
    """Say why nobody can come to, or go from, a game that has started."""
    if table.over:
        return Msg("This table's game is over.")
    if table.has_moves and (table.nearly_full or not table.host_can_move):
        return Msg("Nobody can come or go just now.")
    return None
