"""The news is what a phone says while it has nothing to play: how things stand, what was won, and what comes next."""

from collections.abc import Iterable
from typing import Any

from dicegames.evening.evening import AnyEvening
from dicegames.evening.guests import Guest
from dicegames.evening.table import AnyTable
from dicegames.phones.blocks import LOGO, Art, Block, Buttons, Heading, Note, PhoneButton, Photo, bird
from dicegames.phones.game import PhoneGame
from dicegames.phones.phone import Phone
from dicegames.phones.places import results_are_out
from dicegames.phones.seat_pages import SeatPages
from dicegames.phones.seat_requests import SeatRequests
from dicegames.text.messages import Msg, Text, dotted

RESULTS_PICTURE = "results"  # the kind of its `Art`, whose key is a language
LOOK_AT_THE_TV = Msg("Look at the TV!")


class News:
    """This class builds the news for one phone, as it is now. A party's own game says how its tables stand."""

    def __init__(self, phone: Phone, requests: SeatRequests, game: PhoneGame[Any, Any], pages: SeatPages) -> None:
        self._phone, self._requests, self._game, self._pages = phone, requests, game, pages
        self._evening, self._places = requests.evening, requests.places_of(phone)

    def current(self) -> Iterable[Block]:
        yield from self._pages.notice()
        evening = self._evening
        if evening is None:
            yield self._heading(Msg("No game is open"), Msg("When the host opens yours, you get your place back."))
        elif results_are_out(evening):
            yield from self._results(evening)
        elif not self._requests.is_open:
            yield self._heading(Msg("The game is saved"), Msg("It goes on when the host continues it on the TV."))
            yield from self._winnings(evening)
        elif not self._places:
            yield from self._without_a_seat(evening)
        else:
            yield from self._waiting(evening)
            yield from self._winnings(evening)
            yield from self._awards(evening)
            yield from self._things_to_do(evening)

    def under_play(self, evening: AnyEvening, table: AnyTable) -> Iterable[Block]:
        """A scorer's finished table hears what comes next, and a table that plays on hears of the final."""
        if not evening.has_hall:
            return
        final, has_results = self._requests.seating.final, results_are_out(evening)
        if evening.outcome_is_out(table):
            if self._phone.draft is None:  # or else the log is open
                _, *under_heading = self._game.in_the_hall(evening, self._places)  # the scorer's screen has its own
                yield from under_heading
                yield from self._winnings(evening)
        elif table is not final and (has_results or (final and final.is_started)):
            heading = next(iter(self._game.in_the_hall(evening, self._places)))
            if isinstance(heading, Heading):
                yield Note(heading.text, heading.detail)
            if has_results:
                yield Buttons([self._picture_button()])

    def _heading(self, text: Text, detail: Text, mood: str = "calm") -> Heading:
        seats = self._requests.seats_to_show(self._phone)
        return Heading(text, detail, bird(seats[-1], mood) if seats else LOGO)

    def _waiting(self, evening: AnyEvening) -> Iterable[Block]:
        def is_held(table: AnyTable) -> bool:
            has_begun = table.is_started or table is evening.tv.table
            return has_begun and not evening.is_running(table) and not evening.outcome_is_out(table)

        if not evening.is_being_set_up and (held := next(filter(is_held, self._places), None)):
            yield self._heading(dotted(held.label, Msg("Paused")), Msg("Wait for the host to play on."))
        elif evening.has_hall:
            yield from self._game.in_the_hall(evening, self._places)
        elif evening.is_being_set_up:
            yield self._heading(Msg("You are in!"), Msg("The host starts the game on the TV."), "happy")
        elif evening.over:
            yield self._heading(Msg("The game is over."), LOOK_AT_THE_TV)
        else:
            yield self._heading(Msg("You are in!"), LOOK_AT_THE_TV, "happy")

    def _things_to_do(self, evening: AnyEvening) -> Iterable[Block]:
        """Until their table starts, the guest who joined last can put their name right, and choose a bird."""
        guests = self._requests.guests_here(self._phone)
        is_waiting = not any(table.is_started or table.has_own_bowl for table in self._places)
        is_early = evening.has_hall and is_waiting and not self._requests.seating.final
        if guests and (evening.is_being_set_up or is_early):
            if not evening.has_hall:  # at a party, each choice would renew every phone's screen
                yield from self._pages.bird_buttons(guests[-1])
            more = PhoneButton("seats", Msg("Play for somebody else too"), self._pages.opener("seats"), tone="dark")
            yield Buttons([self._pages.rename_button(guests[-1]), more], "column")

    def _without_a_seat(self, evening: AnyEvening) -> Iterable[Block]:
        """The phone's guests were at an earlier evening, or have been taken off their table at this one."""
        table = evening.tables[0]
        has_room = evening.has_hall or self._requests.vacant_seats(table)
        why_not = None if has_room else self._requests.why_no_new_seat(table)
        yield self._heading(Msg("You have no seat in this game"), why_not or "")
        named = [] if why_not else [guest for guest in self._phone.guests if not guest.uses_bird_name]
        pick = PhoneButton("seats", Msg("Pick a seat"), self._pages.opener("seats"), tone="dark")
        yield Buttons([*map(self._sit_down_button, named), pick], "column")
        yield from self._winnings(evening)

    def _sit_down_button(self, guest: Guest) -> PhoneButton:
        words, join = Msg("Join as {name}", name=guest.label), self._requests.join
        return PhoneButton(f"sit {guest.id}", words, lambda tap: join(self._phone, guest.name), tone="gold")

    # What has been won

    def _winnings(self, evening: AnyEvening) -> Iterable[Block]:
        """A single game's score may be a secret until its winner is named. A party's prizes are on the tables."""
        if not (evening.has_hall or results_are_out(evening)):
            return
        guests, table = list(self._phone.guests), self._requests.table_of_role(self._phone)
        if table and evening.outcome_is_out(table):  # a bowl or a scorer serves those who have no phone
            guests += [seat.guest for seat in table.seats]
        for guest in dict.fromkeys(guests):
            if self._requests.seating.guests.get(guest.id) is guest:  # they may have gone home
                yield from self._game.winnings(evening, guest)

    def _awards(self, evening: AnyEvening) -> Iterable[Block]:
        for table, seats in self._places.items():
            if table.has_own_bowl or not evening.outcome_is_out(table):
                continue
            for seat in seats:
                if award := self._requests.seating.award_of(table, seat):
                    yield Note(dotted(seat.label if len(self._phone.guests) > 1 else "", award.title), award.detail)

    def _results(self, evening: AnyEvening) -> Iterable[Block]:
        if evening.has_hall:
            yield from self._game.in_the_hall(evening, self._places)
        else:
            table = evening.tables[0]
            winners = [table.seats[number] for number in table.spec.winners(table.position)]
            yield Heading(evening.outcome, picture=bird(winners[0], "happy") if winners else LOGO)
        yield from self._winnings(evening)
        yield from self._awards(evening)
        yield Buttons([self._picture_button()], "foot")

    def _picture_button(self) -> PhoneButton:
        return PhoneButton("picture", Msg("Picture to share"), self._pages.opener("picture"), tone="gold")

    def picture(self) -> Iterable[Block]:
        hint = Msg("Press and hold the picture to save or share it.")
        yield Photo(Art(RESULTS_PICTURE, self._phone.language), hint)
        yield Buttons([PhoneButton("back", Msg("Back"), self._pages.opener("game"), tone="dark")], "foot")
