"""On these pages a phone takes a seat or a role, corrects a name, and waits for the host's answer.

Other guests are sitting down meanwhile, so every page lists all of its choices, each always in the same place.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import Literal

from dicegames.evening.guests import Guest
from dicegames.evening.seats import Seat
from dicegames.evening.table import AnyTable
from dicegames.phones.blocks import (
    LOGO,
    Art,
    Block,
    Buttons,
    Heading,
    ListedSeat,
    NameField,
    Note,
    PhoneButton,
    SeatList,
    Tap,
    TapAction,
)
from dicegames.phones.connected import name_to_match
from dicegames.phones.phone import Choice, PageName, Phone
from dicegames.phones.places import Seating, results_are_out
from dicegames.phones.seat_requests import NO_GAME, SeatRequests
from dicegames.text.messages import LANGUAGES, Msg, Text, dotted, listed, render
from dicegames.text.names import BIRD_NAMES

Tone = Literal["gold", "ivory", "dark"]
_BIRDS = {key: Art("bird", (key, "calm")) for key in BIRD_NAMES}
_BIRD_NUMBERS = {key: number for number, key in enumerate(BIRD_NAMES)}
_WHAT_A_ROLE_DOES = {  # by whether the dice are real
    False: Msg("The bowl lies in the middle, and throws for everybody."),
    True: Msg("The scorer enters what the real dice show."),
}
_Rows = list[tuple[Text, list[ListedSeat]]]


def _rows(requests: SeatRequests, seats: Mapping[AnyTable, Sequence[Seat]], language: str) -> _Rows:
    holders = requests.phones.holders()

    def row(seat: Seat) -> ListedSeat:
        guest, label = seat.guest, render(seat.label, language)
        whole_name = "" if guest.uses_bird_name or guest.name == label else guest.name
        return ListedSeat(guest.id, label, whole_name, _BIRD_NUMBERS[seat.bird], guest.id in holders)

    return [(render(table.label, language), [row(seat) for seat in each]) for table, each in seats.items() if each]


@lru_cache(maxsize=len(LANGUAGES))  # every phone that is joining asks, whenever another has joined
def _all_rows(requests: SeatRequests, seating: Seating, phones_revision: int, language: str) -> _Rows:
    return _rows(requests, seating.seats, language)


class SeatPages:
    """This class builds those pages for one phone, as it is now."""

    def __init__(self, phone: Phone, requests: SeatRequests, has_roles: bool, whose_turn: Text) -> None:
        """`whose_turn` names the phone's guest who is to play, if one is."""
        self._phone, self._requests, self._has_roles, self._whose_turn = phone, requests, has_roles, whose_turn
        self._choice, self._seating = phone.choice, requests.seating

    def current(self) -> Iterable[Block]:
        pages = {
            "which": self._which,
            "taken": self._taken,
            "tables": self._tables,
            "roles": self._roles,
            "name": self._name,
        }
        if self._phone.page not in pages:
            yield from self._seats()
            return
        yield from pages[self._phone.page]()
        yield Buttons([self._back_button(Msg("Back"), "dark")], "foot")

    def asking_the_host(self) -> Iterable[Block]:
        assert self._phone.question
        yield Heading(Msg("Ask the host"), Msg("They can say yes on the TV, with the mouse."), LOGO)
        yield Note(self._phone.question.title, style="plain")
        cancel = PhoneButton("cancel", Msg("Cancel"), lambda tap: self._phone.withdraw_question(), tone="dark")
        yield Buttons([cancel], "foot")

    def notice(self) -> Iterable[Block]:
        if self._phone.notice:
            yield Note(self._phone.notice, style="alarm")

    def opener(self, page: PageName, choice: Choice | None = None) -> TapAction:
        return lambda tap: self._phone.open(page, choice)

    def _back_button(self, words: Msg, tone: Tone) -> PhoneButton:
        if self._whose_turn:
            words, tone = Msg("{name}, your turn", name=self._whose_turn), "gold"
        return PhoneButton("back", words, self.opener("game"), tone=tone)

    # The page of seats, on which a guest joins, and which the menu button opens afterwards

    def _seats(self) -> Iterable[Block]:
        phone, requests, evening = self._phone, self._requests, self._requests.evening
        is_seated = requests.is_seated(phone)
        if is_seated:
            yield from self._own_buttons()
        else:
            yield Heading(evening.title) if evening else Heading(Msg("Dice Games"), NO_GAME, LOGO)
        yield from self.notice()
        if evening:
            has_seat = bool(requests.guests_here(phone))
            label = Msg("Play for somebody else too") if has_seat else Msg("Type your name, or tap your seat")
            join = PhoneButton("join", Msg("Join"), lambda tap: requests.join(phone, tap.text), tone="gold")
            yield NameField(label, join)
            rows = _all_rows(requests, self._seating, requests.phones.revision, phone.language)
            yield self._seat_list(rows, Msg("Nobody has that name yet. Tap Join."))
        yield Buttons([self._language_button(language) for language in LANGUAGES])
        if is_seated:
            yield Buttons([self._back_button(Msg("Back to the game"), "gold")], "foot")
        elif role := self._role_button():
            yield Buttons([role], "foot")

    def _seat_list(self, rows: _Rows, nobody: Text = "") -> SeatList:
        def take(tap: Tap) -> None:
            self._requests.take(self._phone, tap.button.removeprefix("seat "))

        return SeatList(rows, list(_BIRDS.values()), take, nobody)

    def _own_buttons(self) -> Iterable[Block]:
        phone, requests = self._phone, self._requests
        for guest in phone.guests:
            home = self._seating.homes.get(guest)
            buttons = [self.rename_button(guest)] if home and requests.is_open else []
            title = dotted(requests.seat_to_show(guest).label, home.table.label if home else "")
            yield Buttons([*buttons, self._give_up_button(guest)], "row", title)
        if role_name := requests.role_name(phone):
            words, sure = Msg("Give this up"), Msg("Give this up? The host would have to allow it again.")
            give_up = partial(requests.phones.appoint, phone, None)
            stop = PhoneButton("stop-role", words, lambda tap: give_up(), tone="dark", confirm=sure)
            yield Buttons([stop], "row", role_name)
        if role := self._role_button():
            yield Buttons([role])

    def rename_button(self, guest: Guest) -> PhoneButton:
        words = Msg("Type a name") if guest.uses_bird_name else Msg("Change the name")
        return PhoneButton(f"rename {guest.id}", words, self.opener("name", Choice(corrects=guest)), tone="dark")

    def _give_up_button(self, guest: Guest) -> PhoneButton:
        words = Msg("Leave the table") if self._requests.can_take_back(guest) else Msg("Give up the seat")
        give_up = partial(self._requests.give_up, self._phone, guest)
        return PhoneButton(f"give-up {guest.id}", words, lambda tap: give_up(), tone="dark")

    def _language_button(self, language: str) -> PhoneButton:
        def choose(tap: Tap) -> None:
            self._phone.language = language

        tone: Tone = "ivory" if language == self._phone.language else "dark"
        return PhoneButton(f"language {language}", LANGUAGES[language], choose, tone=tone)

    # Which seat a typed name is for

    def _which(self) -> Iterable[Block]:
        name, seats, table, _ = self._choice
        if table:
            yield Heading(Msg("{name}, which bird are you?", name=name), table.label)
        else:
            yield Heading(Msg("Is this you?") if len(seats) == 1 else Msg("Which one are you?"), Msg("Tap your seat."))
        yield from self.notice()
        by_table: dict[AnyTable, list[Seat]] = {}
        for seat in seats:
            if home := self._seating.homes.get(seat.guest):
                by_table.setdefault(home.table, []).append(home.seat)
        yield self._seat_list(_rows(self._requests, by_table, self._phone.language))
        yield Buttons([self._new_guest_button()])

    def _new_guest_button(self) -> PhoneButton:
        name, seats, table, _ = self._choice
        if table:
            words = Msg("I need a new seat")
        elif any(name_to_match(seat.guest) == name.casefold() for seat in seats):
            words = Msg("I am another {name}", name=name)
        else:
            words = Msg("No, I am {name}", name=name)
        return PhoneButton("new", words, lambda tap: self._requests.use_name(self._phone), tone="dark")

    def _taken(self) -> Iterable[Block]:
        phone, requests, seat = self._phone, self._requests, self._choice.seats[0]

        def ask(button: str, words: Msg, with_the_rest: bool, tone: Tone, detail: Text = "") -> PhoneButton:
            action = partial(requests.ask_for_taken_seat, phone, seat.guest, with_the_rest)
            return PhoneButton(button, words, lambda tap: action(), detail, tone=tone)

        home = self._seating.homes.get(seat.guest)
        yield Heading(Msg("{name} is on another phone", name=seat.label), home.table.label if home else "")
        yield from self.notice()
        holder = requests.holder_of(seat.guest)
        names = requests.names_on(holder) if holder else []
        if len(names) > 1:
            buttons = [ask("mine", Msg("That phone was mine"), True, "gold", listed(names))]
            buttons.append(ask("only", Msg("Move only {name} here", name=seat.label), False, "ivory"))
        else:
            buttons = [ask("mine", Msg("That is me"), False, "gold", Msg("Move the seat to this phone"))]
        if self._choice.name and not self._choice.table:
            buttons.append(self._new_guest_button())
        yield Buttons(buttons, "column")

    def _tables(self) -> Iterable[Block]:
        yield Heading(Msg("{name}, which is your table?", name=self._choice.name))
        yield from self.notice()
        yield self._table_buttons("at", self._seating.seats, self._requests.sit_at)

    def _table_buttons(
        self, prefix: str, tables: Iterable[AnyTable], choose: Callable[[Phone, AnyTable], None]
    ) -> Buttons:
        """A button's name has its table's key, so that a late tap cannot choose another table."""

        def button(table: AnyTable) -> PhoneButton:
            assert self._requests.evening
            name = f"{prefix} {self._requests.evening.key_of(table)}"
            return PhoneButton(name, table.label, lambda tap: choose(self._phone, table))

        return Buttons([button(table) for table in tables], "pairs")

    # A guest's name and bird

    def _name(self) -> Iterable[Block]:
        phone, guest = self._phone, self._choice.corrects
        assert guest
        save = PhoneButton("save", Msg("Save"), lambda tap: self._requests.join(phone, tap.text, guest), tone="gold")
        yield from self.notice()
        yield NameField(Msg("Name"), save, "" if guest.uses_bird_name else guest.name)
        yield from self.bird_buttons(guest)

    def bird_buttons(self, guest: Guest) -> Iterable[Block]:
        """Offer the birds that are free. Until a table has played, a vacant seat's bird can be had in exchange."""
        evening, (table, seat) = self._requests.evening, self._seating.homes[guest]
        assert evening
        vacant = [] if table.keeps_its_seats else self._requests.vacant_seats(table)
        taken = {other.bird for other in table.seats if other is not seat and other not in vacant}

        def button(key: str) -> PhoneButton:
            action: TapAction | None = None if key in taken else lambda tap: evening.set_bird(seat, key)
            tone: Tone = "gold" if key == seat.bird else "ivory"
            return PhoneButton(f"bird {key}", BIRD_NAMES[key], action, pictures=[_BIRDS[key]], tone=tone)

        yield Buttons([button(key) for key in BIRD_NAMES], "birds", Msg("Pick a bird"))

    # A table's bowl or scorer

    def _role_button(self) -> PhoneButton | None:
        phone, requests = self._phone, self._requests
        if not (self._has_roles and requests.evening and requests.is_open) or results_are_out(requests.evening):
            return None
        tables = requests.evening.all_tables
        words = _role_words(tables)
        if len(tables) > 1:
            return PhoneButton("role", words, self.opener("roles"), tone="dark")
        if requests.table_of_role(phone):
            return None
        return PhoneButton("role", words, lambda tap: requests.ask_for_role(phone, tables[0]), tone="dark")

    def _roles(self) -> Iterable[Block]:
        assert self._requests.evening
        tables = [table for table in self._requests.evening.all_tables if not table.has_own_bowl]
        yield Heading(_role_words(tables), Msg("Which table?"))
        yield from self.notice()
        tables.sort(key=lambda table: table is not self._seating.final)  # it comes first, as the others are over
        for real_dice, what in _WHAT_A_ROLE_DOES.items():
            if alike := [table for table in tables if table.options.real_dice == real_dice]:
                yield replace(self._table_buttons("role", alike, self._requests.ask_for_role), title=what)


def _role_words(tables: Iterable[AnyTable]) -> Msg:
    """Name the roles that these tables have, by their kinds of dice."""
    kinds = {table.options.real_dice for table in tables if not table.has_own_bowl}
    if kinds == {False}:
        return Msg("Be the table's bowl")
    return Msg("Keep the table's score") if kinds == {True} else Msg("Be a table's bowl or scorer")
