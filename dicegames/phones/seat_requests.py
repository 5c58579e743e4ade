"""This file gives phones the seats and roles that they ask for, and decides when the host must be asked first."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from dicegames.evening.evening import AnyEvening
from dicegames.evening.guests import Guest, unnamed_guest
from dicegames.evening.table import AnyTable
from dicegames.family.people import People
from dicegames.phones.connected import ConnectedPhones, name_to_match
from dicegames.phones.phone import Choice, Phone, Question, Role
from dicegames.phones.places import Places, results_are_out
from dicegames.text.messages import InputError, Msg, Text, dotted, listed, stacked
from dicegames.text.names import checked_name

NO_GAME = Msg("You can join when the host opens a game on the TV.")
_GONE = Msg("That seat is not in this game any more.")
_JUST_TAKEN = Msg("Somebody has just taken that seat.")
_WAS_REMOVED = Msg("This phone was removed earlier.")


class _Typed(NamedTuple):
    """This is what typing a guest's name on a phone did, so that a mistake can be taken back."""

    added_a_seat: bool  # or else it named a vacant one
    was_known: bool  # the family already had somebody of that name


class SeatRequests(Places):
    """This class seats the phones' owners at the evening. What cannot be done raises an `InputError`, for the phone.

    A question names guests by their ids and tables by their keys, as Start and Play again make new objects of both.
    """

    def __init__(self, phones: ConnectedPhones, people: People) -> None:
        super().__init__(phones)
        self._people = people
        self._typed: dict[str, _Typed] = {}  # by the guest's id

    @property
    def _open_evening(self) -> AnyEvening:
        if self.evening is None or not self.is_open:
            raise InputError(NO_GAME)
        return self.evening

    def review(self) -> None:
        """Drop the questions that no longer apply."""
        for phone in self.phones:
            if phone.question and (why_not := phone.question.why_not() if self.evening else NO_GAME):
                phone.question, phone.notice = None, why_not

    def can_stay_on_page(self, phone: Phone) -> bool:
        """Return whether all that a phone's page is about is still there, and is still that phone's to change."""
        choice, homes = phone.choice, self.seating.homes
        if phone.page == "picture":
            return self.evening is not None and results_are_out(self.evening)
        if phone.page in ("tables", "name", "roles") and not self.is_open:
            return False
        if choice.corrects and choice.corrects not in self.guests_here(phone):
            return False
        if choice.table and choice.table not in self.seating.seats:
            return False
        return all(seat.guest in homes for seat in choice.seats)

    # Taking a seat

    def take(self, phone: Phone, guest_id: str) -> None:
        """Give a phone the seat that was tapped, unless another phone has it. A vacant one gets a waiting name."""
        choice, guest = phone.choice, self.seating.guests.get(guest_id)
        if guest is None or guest not in self.seating.homes:  # as when a vacant seat has just been named
            raise InputError(_JUST_TAKEN)
        table, seat = self.seating.homes[guest]
        if self.holder_of(guest) not in (None, phone):
            phone.open("taken", choice._replace(seats=[seat]))
        elif choice.table and seat in self.vacant_seats(table):
            self._do_or_ask(phone, choice.name, partial(self._name_seat, phone, guest_id, choice.name), guest_id)
        else:
            self._do_or_ask(phone, seat.label, partial(self._give, phone, [guest_id], choice.corrects), guest_id)

    def ask_for_taken_seat(self, phone: Phone, guest: Guest, with_the_rest: bool) -> None:
        """Ask for a seat that another phone has and, if that phone has been lost, for all else that it had."""
        holder = self.holder_of(guest)
        guests, role = (self.guests_here(holder), holder.role) if holder and with_the_rest else ([guest], None)
        ids, mistake = [each.id for each in guests], phone.choice.corrects

        def move() -> None:
            self._give(phone, ids, mistake)
            if role:
                self._appoint(phone, role)

        name = self.seat_to_show(guest).label
        body = Msg("Another phone has this seat. Allow it if {name} changed phones, or lost the page.", name=name)
        if holder and with_the_rest:
            body = Msg("The new phone gets all that the old one had: {names}.", names=listed(self.names_on(holder)))
        title = Msg("Move {name} to another phone?", name=name)
        phone.question = Question(title, body, move, partial(self._why_no_seat, guest.id))

    def _why_no_seat(self, guest_id: str) -> Msg | None:
        return None if self.seating.guests.get(guest_id) in self.seating.homes else _GONE

    def _do_or_ask(self, phone: Phone, name: Text, give_seat: Callable[[], None], guest_id: str) -> None:
        if not phone.removed:
            give_seat()
            return

        def why_not() -> Msg | None:
            return _JUST_TAKEN if guest_id in self.phones.holders() else self._why_no_seat(guest_id)

        phone.question = Question(Msg("May {name} join?", name=name), _WAS_REMOVED, give_seat, why_not)

    def _give(self, phone: Phone, guest_ids: Sequence[str], mistake: Guest | None = None) -> None:
        """Give a phone these guests, in place of one that it has by `mistake`."""
        for guest in filter(None, map(self.seating.guests.get, guest_ids)):
            left_behind = [own for own in phone.guests if own not in self.seating.homes]
            for own in left_behind:
                if name_to_match(own) == name_to_match(guest):
                    self.phones.give_up(phone, own)
            if guest not in phone.guests:
                self.phones.give(guest, phone)
        if mistake and mistake in phone.guests and mistake.id not in guest_ids:
            self._take_back(phone, mistake)
        phone.open("game")

    # Typing a name

    def join(self, phone: Phone, typed: str, corrects: Guest | None = None) -> None:
        """Seat a new guest or correct a name, unless it may be another guest's. The phone then asks which."""
        name = checked_name(typed)
        if corrects and not corrects.uses_bird_name and name == corrects.name:
            phone.open("game")
            return
        wanted, alike = name.casefold(), []
        for guest, (_, seat) in self.seating.homes.items():
            is_alike = name_to_match(guest) == wanted or (wanted in name_to_match(guest) and not self.holder_of(guest))
            if is_alike and guest is not corrects:
                alike.append(seat)
        phone.choice = Choice(name, alike, corrects=corrects)
        if not alike:
            self.use_name(phone)
        elif len(alike) == 1 and self.holder_of(alike[0].guest) not in (None, phone):
            phone.page = "taken"
        else:
            phone.page = "which"

    def use_name(self, phone: Phone) -> None:
        """Go on with the name that was typed, which is that of none of the guests who were offered."""
        evening, (name, _, table, corrects) = self._open_evening, phone.choice
        if corrects:
            self._ask_to_rename(phone, corrects, name)
        elif table:
            self._ask_to_add(phone, name, table)
        elif not evening.has_hall:
            self.sit_at(phone, evening.tables[0])
        else:
            phone.open("tables", Choice(name))

    def sit_at(self, phone: Phone, table: AnyTable) -> None:
        """Seat the guest whose name was typed. Once a table has played, it matters which bird they have been."""
        name, vacant = phone.choice.name, self.vacant_seats(table)
        if not vacant:
            self._ask_to_add(phone, name, table)
        elif table.keeps_its_seats or self._is_playing_on_paper(table):
            phone.open("which", Choice(name, vacant, table))
        else:
            guest_id = vacant[0].guest.id
            self._do_or_ask(phone, name, partial(self._name_seat, phone, guest_id, name), guest_id)

    def _is_playing_on_paper(self, table: AnyTable) -> bool:
        """The app does not see a table on paper start, so it is taken to have begun with the others."""
        return table.has_own_bowl and self._open_evening.has_begun

    def why_no_new_seat(self, table: AnyTable) -> Msg | None:
        if self.evening is None or not self.is_open:
            return NO_GAME
        if self.evening.over:
            return Msg("This game is over. You can join the next one.")
        return self.evening.why_not_add(table)

    def _ask_to_add(self, phone: Phone, name: str, table: AnyTable) -> None:
        evening = self._open_evening
        key, label = evening.key_of(table), Guest(name).label

        def why_not() -> Msg | None:
            return self.why_no_new_seat(self.seating.tables[key]) if key in self.seating.tables else _GONE

        def add() -> None:
            guest, was_known = self._guest_named(name)
            guest = self._open_evening.add(guest, self.seating.tables[key]).guest
            self._typed[guest.id] = _Typed(True, was_known)
            self._give(phone, [guest.id])

        if refusal := why_not():
            raise InputError(refusal)
        if evening.has_hall:
            body = Msg("{name} is not among the guests, and would sit at {table}.", name=name, table=table.label)
        elif not evening.is_being_set_up:
            body = Msg("{name} has come late, and will throw at the end of each round.", name=label)
        elif phone.removed:
            body = _WAS_REMOVED
        else:
            add()
            return
        phone.question = Question(Msg("May {name} join?", name=label), body, add, why_not)

    def _name_seat(self, phone: Phone, guest_id: str, name: str) -> None:
        person, was_known = self._guest_named(name)
        self._open_evening.replace_guest(self.seating.guests[guest_id], person)
        self._typed[person.id] = _Typed(False, was_known)
        self._give(phone, [person.id])

    def _guest_named(self, name: str) -> tuple[Guest, bool]:
        """Return a guest to seat, and whether they are of the family. A party's guests do not join it."""
        evening = self._open_evening
        guest = self._people.guest_named(name, evening, is_visitor=evening.has_hall)
        return guest, guest.id in self._people.directory().by_id

    # Correcting a name

    def _ask_to_rename(self, phone: Phone, guest: Guest, name: str) -> None:
        """Only the host may change a name that came from the TV or from a guest list."""
        rename = partial(self._rename, phone, guest.id, name)
        if guest.uses_bird_name or guest.id in self._typed:
            rename()
        else:
            old, guest_id = self.seat_to_show(guest).label, guest.id
            title = Msg("Change the name of {name}?", name=old)
            body = Msg("Their phone asks to change “{old}” to “{new}”.", old=guest.name, new=name)
            phone.question = Question(title, body, rename, partial(self._why_no_new_name, phone, guest_id))

    def _why_no_new_name(self, phone: Phone, guest_id: str) -> Msg | None:
        if not self.is_open:
            return NO_GAME
        return None if self.seating.guests.get(guest_id) in phone.guests else _GONE

    def _rename(self, phone: Phone, guest_id: str, name: str) -> None:
        evening, guest = self._open_evening, self.seating.guests[guest_id]
        typed = _Typed(False, False) if guest.uses_bird_name else self._typed.pop(guest_id, None)
        before, was_known = replace(guest), self._guest_named(name)[1]
        self._people.name_guest(guest, name, evening, is_somebody_else=bool(typed and typed.was_known))
        if typed:
            self._typed[guest.id] = typed._replace(was_known=was_known)
            if guest.id != before.id:
                self._people.forget_if_new(before, evening)
        phone.open("game")

    def can_take_back(self, guest: Guest) -> bool:
        """Return whether a guest's name was typed on a phone, and they have not had a turn."""
        if not (self.is_open and guest.id in self._typed and guest in self.seating.homes):
            return False
        table, seat = self.seating.homes[guest]
        if table.over or guest in self.seating.moved or self._is_playing_on_paper(table):
            return False
        no_turns = (*table.spec.host_words, *table.opening_words)
        return all(table.seats[step.before.seat] is not seat for step in table.steps if step.move.word not in no_turns)

    def give_up(self, phone: Phone, guest: Guest) -> None:
        """Stop playing for a guest. One who is at the table only because a phone typed their name leaves it."""
        if self.can_take_back(guest):
            self._take_back(phone, guest)
        else:
            self.phones.give_up(phone, guest)

    def _take_back(self, phone: Phone, guest: Guest) -> None:
        self.phones.give_up(phone, guest)
        if guest.id in self._typed and (home := self.seating.homes.get(guest)):
            evening, before, (table, seat) = self._open_evening, replace(guest), home
            if not self._typed.pop(guest.id).added_a_seat or evening.why_not_remove(guest, table):
                evening.replace_guest(guest, unnamed_guest(seat.bird, guest.is_visitor))
            else:
                evening.withdraw(guest)
            self._people.forget_if_new(before, evening)

    # A table's bowl or scorer

    def _why_no_role(self, table: AnyTable) -> Msg | None:
        assert self.evening
        if not self.is_open:
            return NO_GAME
        if table.has_own_bowl:
            return Msg("That table plays on paper.")
        return Msg("This table's game is over.") if self.evening.outcome_is_out(table) else None

    def ask_for_role(self, phone: Phone, table: AnyTable) -> None:
        role = self.role_at(table)

        def why_not() -> Msg | None:
            now = self.seating.tables.get(role.table_key)
            if now is None or self.role_at(now) != role:
                return Msg("The host has changed how that table plays.")
            return self._why_no_role(now)

        if refusal := why_not():
            raise InputError(refusal)
        if role.kind == "bowl":
            title, body = Msg("May a phone be the table's bowl?"), Msg("It will throw for everybody at that table.")
        else:
            title, body = Msg("May a phone keep the score?"), Msg("It will enter and correct that table's real dice.")
        lines: list[Text] = [body]
        if self.phones.holder_of(role) not in (None, phone):
            lines.append(Msg("It takes over from another phone."))
        if guests := self.guests_here(phone):
            lines.append(Msg("It is {name}'s phone.", name=self.seat_to_show(guests[0]).label))
        appoint = partial(self._appoint, phone, role)
        phone.question = Question(dotted(table.label, title), stacked(lines), appoint, why_not)

    def _appoint(self, phone: Phone, role: Role) -> None:
        if holder := self.phones.holder_of(role):
            holder.notice = Msg("Another phone has taken over: {role}", role=self.role_name(holder))
        self.phones.appoint(phone, role)
        phone.removed = False
