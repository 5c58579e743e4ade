"""This file chooses each phone's screen, and builds the screens that are the same for every game."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Any

from dicegames.evening.awards import Award
from dicegames.evening.evening import AnyEvening
from dicegames.evening.guests import Guest
from dicegames.evening.seats import Seat
from dicegames.evening.spec import AnySpec
from dicegames.evening.table import AnyTable
from dicegames.phones.blocks import (
    LOGO,
    Art,
    BirdPicker,
    Block,
    Buttons,
    Heading,
    NameField,
    Note,
    PhoneButton,
    PhoneScreen,
    Photo,
    Tap,
    TapAction,
    bird,
)
from dicegames.phones.game import PhoneGame, TableActions, not_your_table
from dicegames.phones.phone import PageName, Phone
from dicegames.phones.seat_requests import SeatRequests
from dicegames.text.messages import LANGUAGES, Msg, Text, listed
from dicegames.text.names import BIRD_NAMES

RESULTS_PICTURE = "results"  # the kind of its `Art`, whose key is a language
ActionsAt = Callable[[AnyTable, bool], TableActions[Any, Any]]  # the flag says that they are a scorer's
GameOf = Callable[[AnySpec], PhoneGame[Any, Any]]


@lru_cache(maxsize=1)  # every phone at the table asks
def _awards(table: AnyTable, version: int, revision: int) -> Sequence[Award | None]:
    return table.awards()


class Screens:
    """One phone's screen is a function of the evening, the phone's guests, and how far the TV has shown its table.

    An instance is made for one tap or one update, and is never kept, so it cannot be out of date.
    """

    def __init__(self, phone: Phone, requests: SeatRequests, actions_at: ActionsAt, game_of: GameOf) -> None:
        self._phone, self._requests, self._game_of = phone, requests, game_of
        self._evening = evening = requests.evening
        self._places = list(filter(None, map(requests.place_of, phone.guests)))
        role_table = requests.table_of_role(phone)
        self._role = phone.role.kind if phone.role and role_table else None
        running = [table for table, _ in self._places if evening and evening.is_running(table)]
        self._table = table = role_table or next(iter(running), requests.table_in_view)
        self._seats_here = [seat for at, seat in self._places if at is table]
        # Guests who were left at an earlier evening would only confuse, unless the phone has no others.
        self._seats = [seat for _, seat in self._places] or [requests.seat_to_show(guest) for guest in phone.guests]
        self._is_referee, self._has_joined = phone.role is not None, requests.phones.has_joined(phone)
        self.actions: TableActions[Any, Any] | None = None  # of the game that the phone shows, until that is over
        if evening and table and (table is evening.tv.table or evening.is_running(table)):
            actions = actions_at(table, self._role == "scorer")
            self.actions = None if actions.shown.position.over else actions
        shown = self.actions.shown if self.actions else None
        self._is_paused = bool(evening and (evening.is_paused or (table and shown and not evening.is_running(table))))
        to_move = shown.seats[shown.position.seat] if shown and not self._is_paused else None
        self._own_seat_to_move = to_move if to_move in self._seats_here else None
        self._question = None if self._own_seat_to_move else phone.question  # the turn cannot wait for the host
        self._is_choosing_seats = phone.page in ("seats", "lost-seat") or not self._has_joined

    def _open(self, page: PageName) -> TapAction:
        return self._set("page", page)

    def _set(self, name: str, value: object) -> TapAction:
        return lambda tap: setattr(self._phone, name, value)

    @property
    def menu_button(self) -> PhoneButton | None:
        """The menu button names the phone's players, and opens the page of seats."""
        if self._question or self._is_choosing_seats:
            return None
        words = listed(seat.label for seat in self._seats) if self._seats else Msg("Referee")
        return PhoneButton("menu", words, self._open("seats"), pictures=[bird(seat) for seat in self._seats[:3]])

    def current(self) -> PhoneScreen:
        if self._question:
            return PhoneScreen(list(self._asking_the_host(self._question.typed_name)))
        if self._is_choosing_seats:
            return PhoneScreen(list(self._seats_page()), lit=self._own_seat_to_move is not None)
        if (actions := self.actions) and not self._is_paused:
            game, shown = self._game_of(actions.table.spec), actions.shown
            if self._role:
                return game.bowl(shown, actions) if self._role == "bowl" else game.scoring(shown, actions, self._phone)
            # A late guest has a seat a moment before the TV shows it.
            if seats := [index for index, seat in enumerate(shown.seats) if seat in self._seats_here]:
                return game.playing(shown, actions, seats)
        if self._evening and self._may_see_results(self._evening):
            return PhoneScreen(list(self._results(self._evening)))
        return PhoneScreen(list(self._waiting()))

    def _asking_the_host(self, typed_name: str) -> Iterable[Block]:
        yield Heading(Msg("Ask the host"), Msg("They can say yes on the TV, with the mouse."), LOGO)
        if typed_name and not self._requests.why_no_new_seat():
            words, join = Msg("I am another {name}", name=typed_name), self._requests.join_as_new
            button = PhoneButton("namesake", words, lambda tap: join(self._phone, typed_name, tap.bird), tone="dark")
            yield Buttons([button])
        yield Buttons([PhoneButton("cancel", Msg("Cancel"), self._set("question", None), tone="dark")], "foot")

    def _notice(self) -> Iterable[Block]:
        if self._phone.notice:
            yield Note(self._phone.notice, style="alarm")

    # While the phone has no game to play

    def _waiting(self) -> Iterable[Block]:
        evening, requests = self._evening, self._requests
        if evening and self._places and not self._seats_here:
            for table, seat in self._places:
                yield from self._game_of(evening.spec).off_tv(evening, table, seat)
            yield from self._notice()
            return
        is_left_out = bool(evening and self._seats and not self._places)
        if is_left_out:
            yield not_your_table(self._seats[0])
        else:
            yield Heading(*self._what_to_wait_for(), bird(self._seats[-1], "happy") if self._seats else LOGO)
        yield from self._notice()
        present = evening.guests if evening else []
        absent = [guest for guest in self._phone.guests if guest not in present and not guest.uses_bird_name]
        buttons = [self._sit_down_button(guest) for guest in absent] if not requests.why_no_new_seat() else []
        if is_left_out and any(requests.seats_by_table().values()):
            buttons.append(PhoneButton("seats", Msg("Pick a seat"), self._open("seats"), tone="dark"))
        elif evening and evening.is_being_set_up:
            buttons.append(PhoneButton("seats", Msg("Play for somebody else too"), self._open("seats"), tone="dark"))
        if buttons:
            yield Buttons(buttons, "column")

    def _what_to_wait_for(self) -> tuple[Text, Text]:
        if self._evening and self._evening.is_being_set_up:
            return Msg("You are in!"), Msg("The host starts the game on the TV.")
        if self._is_paused:
            return Msg("Paused"), Msg("Look at the TV!")
        if self._table and not self.actions and self._table.over:
            return Msg("The game is over."), Msg("Look at the TV!")
        return Msg("Look at the TV!"), Msg("This page lights up on your turn.")

    def _sit_down_button(self, guest: Guest) -> PhoneButton:
        words = Msg("Join this table as {name}", name=guest.label)
        return PhoneButton(f"sit {guest.id}", words, lambda tap: self._requests.join(self._phone, guest.name))

    # The results

    def _may_see_results(self, evening: AnyEvening) -> bool:
        """A table's results are for those who sat at it, and the evening's are for all of its guests."""
        seats = self._places if evening.over else self._seats_here
        return results_are_out(evening) and bool(seats or self._is_referee)

    def _results(self, evening: AnyEvening) -> Iterable[Block]:
        if self._phone.page == "picture":
            hint = Msg("Press and hold the picture to save or share it.")
            yield Photo(Art(RESULTS_PICTURE, self._phone.language), hint)
            yield Buttons([PhoneButton("back", Msg("Back"), self._open("game"), tone="dark")], "foot")
            return
        table = self._table if self._seats_here or self._is_referee else None
        winners = [table.seats[index] for index in table.spec.winners(table.position)] if table else []
        outcome = table.outcome if table and table is evening.tv.table else evening.outcome
        yield Heading(outcome, picture=bird(winners[0], "happy") if winners else LOGO)
        awards = _awards(table, table.version, evening.revision) if table else ()
        for own_table, seat in self._places:
            yield from self._game_of(evening.spec).winnings(evening, seat.guest)
            if awards and own_table is table and (award := awards[own_table.seats.index(seat)]):
                yield Note(award.title, award.detail)
        yield Buttons([PhoneButton("picture", Msg("Picture to share"), self._open("picture"), tone="gold")], "foot")

    # The page of seats, which is also the one that a guest joins on

    def _seats_page(self) -> Iterable[Block]:
        phone, requests = self._phone, self._requests
        holders, seating = requests.phones.holders(), requests.seats_by_table()
        held = self._seat_buttons(seating, lambda seat: holders.get(seat.guest.id, phone) is not phone)
        if held and phone.page == "lost-seat":
            yield Heading(Msg("Lost your seat?"))
            yield from (*self._notice(), *held)
            yield Buttons([PhoneButton("back", Msg("Back"), self._open("seats"), tone="dark")], "foot")
            return
        if self._has_joined:
            yield Buttons([self._back_to_game_button()])
        if self._places:
            yield Heading(Msg("Play for somebody else too"))
        else:
            title = self._evening.title if self._evening else Msg("Dice Games")
            yield Heading(title, picture=None if any(seating.values()) else LOGO)
        yield from self._notice()
        if held:  # first, as the rest of the page can be several screens long
            yield Buttons([PhoneButton("lost-seat", Msg("Lost your seat?"), self._open("lost-seat"), tone="dark")])
        if self._is_referee or (self._table and self._table.options.real_dice):
            yield Buttons([self._referee_button()])
        give_up = [Buttons([self._give_up_button(guest) for guest in phone.guests], "column")] if phone.guests else []
        if requests.has_several_tables:  # the list is long, and a guest must tap a vacant seat to say which table
            yield from (*self._name_form(Msg("Type your name, or tap it below")), *give_up)
            yield from self._seat_buttons(seating, lambda seat: seat.guest.id not in holders)
        else:
            vacant = requests.vacant_seats()
            free = self._seat_buttons(seating, lambda seat: seat.guest.id not in holders and seat not in vacant)
            label = Msg("Their name") if self._places else Msg("Or type your name") if free else Msg("Your name")
            why_not = requests.why_no_new_seat()
            yield from (*free, *([Note(why_not, style="plain")] if why_not else self._name_form(label)), *give_up)
        yield Buttons([self._language_button(language) for language in LANGUAGES])

    def _seat_buttons(self, seating: dict[AnyTable, list[Seat]], is_listed: Callable[[Seat], bool]) -> list[Block]:
        """Return a block of buttons for each table that has a seat to list."""
        blocks: list[Block] = []
        for table, seats in seating.items():
            if buttons := [self._seat_button(seat) for seat in seats if is_listed(seat)]:
                blocks.append(Buttons(buttons, "pairs", table.label or ("" if self._places else Msg("Tap your seat"))))
        return blocks

    def _seat_button(self, seat: Seat) -> PhoneButton:
        def take(tap: Tap) -> None:
            self._requests.take(self._phone, seat, tap.text)

        return PhoneButton(f"seat {seat.guest.id}", seat.label, take, pictures=[bird(seat)])

    def _name_form(self, label: Msg) -> Iterable[Block]:
        def join(tap: Tap) -> None:
            self._requests.join(self._phone, tap.text, tap.bird)

        yield NameField(label)
        if free := self._requests.free_birds():
            birds = [
                PhoneButton(key, name, join if key in free else None, pictures=[Art("bird", (key, "calm"))])
                for key, name in BIRD_NAMES.items()
            ]
            yield BirdPicker(Msg("Pick a bird"), birds)
        yield Buttons([PhoneButton("join", Msg("Join"), join, tone="gold")])

    def _back_to_game_button(self) -> PhoneButton:
        seat = self._own_seat_to_move
        words = Msg("{name}, your turn", name=seat.label) if seat else Msg("Back to the game")
        return PhoneButton("back", words, self._open("game"), tone="gold")

    def _referee_button(self) -> PhoneButton:
        if self._is_referee:
            return PhoneButton("stop-refereeing", Msg("Stop being the referee"), self._set("role", None), tone="dark")
        words = Msg("I am the host: enter the real dice here")
        return PhoneButton("referee", words, lambda tap: self._requests.ask_to_referee(self._phone), tone="dark")

    def _give_up_button(self, guest: Guest) -> PhoneButton:
        words = Msg("Stop playing for {name}", name=self._requests.seat_to_show(guest).label)
        return PhoneButton(f"give-up {guest.id}", words, lambda tap: self._phone.give_up(guest), tone="dark")

    def _language_button(self, language: str) -> PhoneButton:
        name, words, choose = f"language {language}", LANGUAGES[language], self._set("language", language)
        return PhoneButton(name, words, choose, tone="ivory" if language == self._phone.language else "dark")


def results_are_out(evening: AnyEvening) -> bool:
    """Return whether the TV has named the winner of the table that it shows or, if it shows none, of the evening."""
    return evening.tv.shows_outcome and (evening.tv.table or evening).over
