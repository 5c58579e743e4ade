"""This file says where the phones' guests sit. Every screen asks, so nothing here goes through all the guests."""

from collections.abc import Sequence
from typing import NamedTuple

from dicegames.evening.awards import Award
from dicegames.evening.evening import AnyEvening
from dicegames.evening.guests import Guest
from dicegames.evening.seats import Seat
from dicegames.evening.table import AnyTable
from dicegames.phones.connected import ConnectedPhones
from dicegames.phones.phone import Phone, Role
from dicegames.text.messages import Msg, Text, dotted

ROLE_NAMES = {"bowl": Msg("The table's bowl"), "scorer": Msg("Scorer")}


class Place(NamedTuple):
    """A place is a seat, with its table."""

    table: AnyTable
    seat: Seat


class Seating:
    """A seating is an index of one revision of an evening. It leaves out the seats of computer players."""

    def __init__(self, evening: AnyEvening | None) -> None:
        self.made_from = evening, evening and evening.revision
        self.guests = {guest.id: guest for guest in evening.guests} if evening else {}  # with those who went home
        self.tables = {evening.key_of(table): table for table in evening.all_tables} if evening else {}
        homes = evening.seating() if evening else {}
        self.seats: dict[AnyTable, list[Seat]] = {table: _of_people(table, seats) for table, seats in homes.items()}
        self.homes = {seat.guest: Place(table, seat) for table, seats in self.seats.items() for seat in seats}
        self.moved = {seat.guest for table in homes for seat in table.seats if seat.guest_has_moved}
        self.final = next((table for table in self.tables.values() if table not in homes), None)
        self._awards: dict[tuple[AnyTable, int], Sequence[Award | None]] = {}

    def award_of(self, table: AnyTable, seat: Seat) -> Award | None:
        """Return a seat's award at a finished table."""
        game = table, table.version
        if game not in self._awards:
            self._awards[game] = table.awards()
        return self._awards[game][table.seats.index(seat)] if self._awards[game] else None


class Places:
    """This class knows the evening that the phones follow, and where each of their guests and roles is in it."""

    def __init__(self, phones: ConnectedPhones) -> None:
        self.phones = phones
        self.evening: AnyEvening | None = None
        self.is_open = False  # the app is at the evening, and not at the menu, so it may be played and changed
        self._seating = Seating(None)

    def follow(self, evening: AnyEvening | None) -> None:
        """Take up the app's evening. At the menu, one that was played is kept, so that its guests see their prizes."""
        self.is_open = evening is not None
        if evening or (self.evening and self.evening.is_being_set_up):
            self.evening = evening

    @property
    def seating(self) -> Seating:
        if self._seating.made_from != (self.evening, self.evening and self.evening.revision):
            self._seating = Seating(self.evening)
        return self._seating

    # Guests

    def seat_to_show(self, guest: Guest) -> Seat:
        """Return a guest's seat, for its name and bird, or a stand-in if they have none at this evening."""
        home = self.seating.homes.get(guest)
        return home.seat if home else Seat(guest, guest.bird, short_name=guest.label)

    def places_of(self, phone: Phone) -> dict[AnyTable, list[Seat]]:
        """Return a phone's seats by their tables, the final among them. A role's table may have none."""
        seating, places = self.seating, dict[AnyTable, list[Seat]]()
        if table := self.table_of_role(phone):
            places[table] = []
        for guest in phone.guests:
            if home := seating.homes.get(guest):
                places.setdefault(home.table, []).append(home.seat)
            if seating.final and (seat := seating.final.seat_of(guest)):
                places.setdefault(seating.final, []).append(seat)
        return places

    def guests_here(self, phone: Phone) -> list[Guest]:
        """Return those of a phone's guests who have a seat at this evening."""
        return [guest for guest in phone.guests if guest in self.seating.homes]

    def seats_to_show(self, phone: Phone) -> list[Seat]:
        """Return a seat for each of a phone's guests. Those of an earlier evening count only if it has no others."""
        return [self.seat_to_show(guest) for guest in self.guests_here(phone) or phone.guests]

    def names_on(self, phone: Phone) -> list[Text]:
        """Name a phone's guests and its role."""
        names = [seat.label for seat in self.seats_to_show(phone)]
        return list(filter(None, [*names, self.role_name(phone)]))

    def is_seated(self, phone: Phone) -> bool:
        """Return whether a phone is past joining. A role at a table that this evening lacks does not count."""
        return bool(phone.guests or self.role_name(phone))

    def holder_of(self, guest: Guest) -> Phone | None:
        return self.phones.holders().get(guest.id)

    def vacant_seats(self, table: AnyTable) -> list[Seat]:
        """Return the seats that a phone may name: they have no name or phone, and the mouse is not naming them."""
        assert self.evening
        unnamed = (seat for seat in self.seating.seats[table] if seat.guest.uses_bird_name)
        edited = self.evening.tv.seat_being_edited
        return [seat for seat in unnamed if seat is not edited and not self.holder_of(seat.guest)]

    # Roles

    def role_at(self, table: AnyTable) -> Role:
        """Return the role that goes with a table's kind of dice."""
        assert self.evening
        return Role("scorer" if table.options.real_dice else "bowl", self.evening.key_of(table))

    def table_of_role(self, phone: Phone) -> AnyTable | None:
        """Return the table whose bowl or scorer a phone is, if that table has the dice that the role is for."""
        table = self.seating.tables.get(phone.role.table_key) if phone.role else None
        return table if table and self.role_at(table) == phone.role else None

    def role_name(self, phone: Phone) -> Text:
        """Name a phone's role, with its table. The name is empty if the evening has no use for that role."""
        table = self.table_of_role(phone)
        if phone.role is None or (self.evening and not table):
            return ""
        return dotted(table.label if table else "", ROLE_NAMES[phone.role.kind])


def results_are_out(evening: AnyEvening) -> bool:
    """Return whether the evening is over, and its winner may be named."""
    last = evening.all_tables[-1]
    if evening.has_hall and last in evening.tables:  # there is no final, but an only winner may be crowned
        return evening.over and (evening.tv.shows_outcome or evening.tv.table is not None)
    return evening.outcome_is_out(last)


def _of_people(table: AnyTable, seats: Sequence[Seat]) -> list[Seat]:
    return [seat for seat in seats if not table.spec.controllers[seat.controller].is_computer]
