"""This file gives phones the seats that they ask for, and decides when the host must be asked first."""

from collections.abc import Callable
from functools import partial

from dicegames.evening.evening import AnyEvening
from dicegames.evening.guests import Guest
from dicegames.evening.seats import Seat
from dicegames.evening.table import AnyTable
from dicegames.family.people import People
from dicegames.phones.connected import ConnectedPhones, name_to_match
from dicegames.phones.phone import Phone, Question, Role
from dicegames.text.messages import InputError, Msg
from dicegames.text.names import BIRD_NAMES, checked_name


class SeatRequests:
    """This class seats the phones' owners at the evening. What cannot be done raises an `InputError`, for the phone."""

    def __init__(self, phones: ConnectedPhones, people: People) -> None:
        self.evening: AnyEvening | None = None  # the session keeps it up to date
        self.phones, self._people = phones, people

    # Who sits where

    @property
    def has_several_tables(self) -> bool:
        return self.evening is not None and len(self.evening.tables) > 1

    @property
    def table_in_view(self) -> AnyTable | None:
        """The table in view is the one on the TV or, failing that, the evening's only table."""
        if self.evening is None:
            return None
        return self.evening.tv.table or (None if self.has_several_tables else self.evening.tables[0])

    def place_of(self, guest: Guest) -> tuple[AnyTable, Seat] | None:
        """Return where a phone can play for a guest: in a final that is on the TV, or else at their own table."""
        if self.evening is None:
            return None
        table = self.evening.tv.table
        if not (table and table.is_present(guest)):
            table = self.evening.table_of(guest)
        seat = table.seat_of(guest) if table else None
        return (table, seat) if table and seat and _is_a_persons(seat, table) else None

    def table_of_role(self, phone: Phone) -> AnyTable | None:
        """Return the table whose bowl or scorer a phone is, if that table has the dice that the role is for."""
        evening, role = self.evening, phone.role
        if evening is None or role is None:
            return None
        tables = (table for table in evening.all_tables if evening.key_of(table) == role.table_key)
        return next((table for table in tables if table.options.real_dice == (role.kind == "scorer")), None)

    def seat_to_show(self, guest: Guest) -> Seat:
        """Return a guest's seat, for its name and bird, or a stand-in if they have none at this evening."""
        place = self.place_of(guest)
        return place[1] if place else Seat(guest, guest.bird, short_name=guest.label)

    def seats_by_table(self) -> dict[AnyTable, list[Seat]]:
        """Return the seats that a phone can hold."""
        seating = self.evening.seating() if self.evening else {}
        return {table: [seat for seat in seats if _is_a_persons(seat, table)] for table, seats in seating.items()}

    def vacant_seats(self) -> list[Seat]:
        """Return the seats that a phone may name: they have no name or phone, and the TV is not using them."""
        if self.evening is None or self.evening.over:
            return []
        tv, holders = self.evening.tv, self.phones.holders()
        seats = [seat for table, seats in self.seats_by_table().items() if table is not tv.table for seat in seats]
        unnamed = [seat for seat in seats if seat.guest.uses_bird_name and seat is not tv.seat_being_edited]
        return [seat for seat in unnamed if seat.guest.id not in holders]

    def free_birds(self) -> list[str]:
        """Return the birds that a new guest can pick. There are none until it is known where they will sit."""
        if self.evening is None or self.has_several_tables:
            return []
        vacant = self.vacant_seats()
        taken = {seat.bird for seat in self.evening.seats if seat not in vacant}
        return [bird for bird in BIRD_NAMES if bird not in taken]

    def why_no_new_seat(self) -> Msg | None:
        evening = self.evening
        if evening is None or evening.over:
            return Msg("You can join when the host sets up a game.")
        return None if self.vacant_seats() else evening.why_not_add(evening.table_with_most_room())

    # What a phone asks for

    def take(self, phone: Phone, seat: Seat, typed: str = "") -> None:
        """Give a phone the seat that was tapped. A vacant one gets the name that was typed, if any was."""
        if typed.strip() and seat in self.vacant_seats() and not phone.removed:
            assert self.evening
            self.evening.replace_guest(seat.guest, self._guest_named(checked_name(typed)))
        self._do_or_ask(phone, seat.guest, partial(self.phones.give, seat.guest, phone))

    def join(self, phone: Phone, typed: str, bird: str = "") -> None:
        """Seat a new guest. The name of one who is here asks for their seat instead, so a second tap adds nobody."""
        name = checked_name(typed)
        guests = [seat.guest for seats in self.seats_by_table().values() for seat in seats]
        match [guest for guest in guests if name_to_match(guest) == name.casefold()]:
            case []:
                self.join_as_new(phone, name, bird)
            case [guest]:
                self._do_or_ask(phone, guest, partial(self.phones.give, guest, phone), name)
            case _:
                phone.page = "seats"
                raise InputError(Msg("Several guests have that name. Tap your seat."))

    def join_as_new(self, phone: Phone, name: str, bird: str = "") -> None:
        """Seat somebody who is not yet at the evening, even if a namesake is."""
        phone.question = None
        if why_not := self.why_no_new_seat():
            raise InputError(why_not)
        assert self.evening
        if self.has_several_tables and self.vacant_seats():
            phone.page = "seats"
            raise InputError(Msg("Now tap any bird at your table."))
        guest, add = self._guest_named(name), partial(self._add, self.evening, phone, name, bird)
        if self.has_several_tables:
            body = Msg("{name} is not among the guests, and will sit at the table with the most room.", name=name)
        elif not self.evening.is_being_set_up:
            body = Msg("{name} has come late, and will throw at the end of each round.", name=guest.label)
        else:
            self._do_or_ask(phone, guest, add)
            return
        phone.question = Question(Msg("May {name} join?", name=guest.label), body, add)

    def ask_to_referee(self, phone: Phone) -> None:
        body = Msg("It will enter the real dice for everybody. Allow it only if it is the host's.")
        assert self.evening and self.table_in_view
        appoint = partial(self.phones.appoint, phone, Role("scorer", self.evening.key_of(self.table_in_view)))
        phone.question = Question(Msg("Make this phone the referee's?"), body, appoint)

    def _do_or_ask(self, phone: Phone, guest: Guest, give_seat: Callable[[], None], typed_name: str = "") -> None:
        name = self.seat_to_show(guest).label
        if self.phones.holders().get(guest.id, phone) is not phone:
            body = Msg("Another phone has this seat. Allow it if {name} changed phones, or lost the page.", name=name)
            phone.question = Question(Msg("Move {name} to another phone?", name=name), body, give_seat, typed_name)
        elif phone.removed:
            body = Msg("This phone was removed earlier.")
            phone.question = Question(Msg("May {name} join?", name=name), body, give_seat)
        else:
            give_seat()

    def _guest_named(self, name: str) -> Guest:
        """Return a guest who is ready to be seated. Those of a large gathering are not added to the family."""
        assert self.evening
        return self._people.guest_named(name, self.evening, is_visitor=self.has_several_tables)

    def _add(self, evening: AnyEvening, phone: Phone, name: str, bird: str) -> None:
        """Seat a new guest, in a vacant seat if there is one. The host may have moved on while they were deciding."""
        if evening is not self.evening:
            raise InputError(Msg("Nobody can join just now."))
        guest, vacant, is_bird_free = self._guest_named(name), self.vacant_seats(), bird in self.free_birds()
        if vacant:
            seat = vacant[0]
            evening.replace_guest(seat.guest, guest)
        else:
            seat = evening.add(guest)
        if is_bird_free:
            evening.set_bird(seat, bird)
        earlier = (own for own in phone.guests if name_to_match(own) == name.casefold() and not self.place_of(own))
        for own in list(earlier):
            phone.give_up(own)
        self.phones.give(seat.guest, phone)


def _is_a_persons(seat: Seat, table: AnyTable) -> bool:
    return not table.spec.controllers[seat.controller].is_computer
