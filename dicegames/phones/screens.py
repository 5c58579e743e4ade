"""This file chooses each phone's screen, and says what every game says before and after play."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import islice
from typing import Any

from dicegames.evening.evening import AnyEvening
from dicegames.evening.guests import Guest
from dicegames.evening.seats import Seat
from dicegames.evening.spec import AnySpec
from dicegames.evening.table import AnyTable
from dicegames.phones.blocks import LOGO, Art, Block, Buttons, Heading, Note, PhoneButton, PhoneScreen, Photo, Tap, bird
from dicegames.phones.game import PhoneGame, TableActions
from dicegames.phones.phone import Phone
from dicegames.phones.places import results_are_out
from dicegames.phones.seat_pages import SeatPages
from dicegames.phones.seat_requests import SeatRequests
from dicegames.text.messages import Msg, Text, dotted, listed

RESULTS_PICTURE = "results"  # the kind of its `Art`, whose key is a language
ActionsAt = Callable[[AnyTable, bool], TableActions[Any, Any]]  # the flag says that they are a scorer's
GameOf = Callable[[AnySpec], PhoneGame[Any, Any]]
_LOOK_AT_THE_TV = Msg("Look at the TV!")
_MOST_BIRDS_ON_THE_MENU = 3


class Screens:
    """One phone's screen is a function of the evening, the phone's guests and role, and what has been revealed.

    An instance is made for one tap or one update, and is never kept, so it cannot be out of date.
    """

    def __init__(self, phone: Phone, requests: SeatRequests, actions_at: ActionsAt, game_of: GameOf) -> None:
        self._phone, self._requests, self._game_of = phone, requests, game_of
        self._evening, self._places = requests.evening, requests.places_of(phone)
        self._role_table = requests.table_of_role(phone)
        self._scored_table = self._role_table if phone.role and phone.role.kind == "scorer" else None
        running = [table for table in self._places if self._evening and requests.is_open and self._may_play(table)]
        every = (actions_at(table, table is self._scored_table) for table in running)
        self._in_play = [actions for actions in every if self._shows_play(actions)]
        self.actions = self._choose_table()  # of the table whose play the phone shows, if it shows any
        self._whose_turn = self._turn_at(self.actions) if self.actions else None
        has_roles = self._evening is not None and game_of(self._evening.spec).has_roles
        self._pages = SeatPages(phone, requests, has_roles, self._whose_turn.label if self._whose_turn else "")
        self._is_asking = phone.question is not None and not self._whose_turn  # the turn cannot wait for the host
        self._is_on_seat_pages = phone.page not in ("game", "picture") or not requests.is_seated(phone)

    # Which table

    def _may_play(self, table: AnyTable) -> bool:
        """A scorer can still correct a finished table of a party, until the final starts."""
        evening, final = self._evening, self._requests.seating.final
        assert evening
        may_correct = table is self._scored_table and not evening.over and not (final and final.is_started)
        return evening.is_running(table) and (may_correct or not evening.outcome_is_out(table))

    def _shows_play(self, actions: TableActions[Any, Any]) -> bool:
        """The TV tells the end of its own game. A late guest has a seat a moment before that is revealed."""
        evening, table = actions.evening, actions.table
        if actions.shown.position.over and evening.is_on_tv(table):
            return table is self._scored_table and not evening.over
        return table is self._role_table or bool(self._seat_numbers(actions))

    def _seat_numbers(self, actions: TableActions[Any, Any]) -> list[int]:
        return [number for number, seat in enumerate(actions.shown.seats) if seat in self._places[actions.table]]

    def _turn_at(self, actions: TableActions[Any, Any]) -> Seat | None:
        """Return the phone's own seat at a table, if it is that seat's turn."""
        position = actions.shown.position
        return (
            actions.shown.seats[position.seat]
            if not position.over and position.seat in self._seat_numbers(actions)
            else None
        )

    def _has_work_at(self, actions: TableActions[Any, Any]) -> bool:
        return bool(self._turn_at(actions)) or (actions.table is self._role_table and not actions.shown.position.over)

    def _choose_table(self) -> TableActions[Any, Any] | None:
        """Stay at a table while there is something to do there, or an own throw to read. Or go where there is."""
        if len(self._in_play) < 2:
            return next(iter(self._in_play), None)
        last = next((actions for actions in self._in_play if actions.table is self._phone.table), None)
        if last:
            has_just_played = any(step.before.seat in self._seat_numbers(last) for step in last.shown.steps[-1:])
            if has_just_played or self._has_work_at(last):
                return last
        return next(filter(self._has_work_at, self._in_play), last or self._in_play[-1])

    @property
    def menu_button(self) -> PhoneButton | None:
        """The menu button names the phone's players, and opens the page of seats.

        While another of the phone's tables waits for it, the button leads there instead, so that nothing else moves.
        """
        if self._is_asking or self._is_on_seat_pages:
            return None
        if other := next(
            (each for each in self._in_play if each is not self.actions and self._has_work_at(each)), None
        ):
            return self._other_table_button(other)
        requests, phone = self._requests, self._phone
        guests = (requests.guests_here(phone) or phone.guests)[:_MOST_BIRDS_ON_THE_MENU]
        birds = [bird(requests.seat_to_show(guest)) for guest in guests]
        return PhoneButton("menu", listed(requests.names_on(phone)), self._pages.opener("seats"), pictures=birds)

    def _other_table_button(self, actions: TableActions[Any, Any]) -> PhoneButton:
        def go(tap: Tap) -> None:
            self._phone.table = actions.table

        if seat := self._turn_at(actions):
            words = dotted(actions.table.label, Msg("{name}, your turn", name=seat.label))
            return PhoneButton("menu", words, go, pictures=[bird(seat)], tone="gold")
        return PhoneButton("menu", Msg("Back to {table}", table=actions.table.label), go, tone="gold")

    # Which screen

    def current(self) -> PhoneScreen:
        phone = self._phone
        if self._is_asking:
            return PhoneScreen(list(self._pages.asking_the_host()), page="asking")
        if self._is_on_seat_pages:
            name = "seats" if phone.page == "game" else phone.page
            return PhoneScreen(list(self._pages.current()), lit=self._whose_turn is not None, page=name)
        if phone.page == "picture":
            return PhoneScreen(list(self._picture()), lit=self._whose_turn is not None, page="picture")
        if self.actions:
            phone.table = self.actions.table
            screen = self._play(self.actions)
            return replace(screen, blocks=[*screen.blocks, *self._news_under_play(self.actions)])
        return PhoneScreen([*self._pages.notice(), *self._not_playing()], page="news")

    def _play(self, actions: TableActions[Any, Any]) -> PhoneScreen:
        game, shown = self._game_of(actions.table.spec), actions.shown
        if actions.table is self._scored_table:
            return game.scoring(shown, actions, self._phone)
        if actions.table is self._role_table:
            return game.bowl(shown, actions)
        return game.playing(shown, actions, self._seat_numbers(actions))

    def _news_under_play(self, actions: TableActions[Any, Any]) -> Iterable[Block]:
        """A scorer's finished table hears what comes next, and a table that plays on hears of the final."""
        evening, final = actions.evening, self._requests.seating.final
        news = self._game_of(evening.spec).in_the_hall(evening, self._places)
        if evening.outcome_is_out(actions.table):
            if self._phone.draft is None:  # or else the log is open
                yield from islice(news, 1, None)  # as the scorer's screen says who has won
                yield from self._winnings(evening)
        elif actions.table is not final and ((final and final.is_started) or results_are_out(evening)):
            yield from (Note(block.text, block.detail) for block in islice(news, 1) if isinstance(block, Heading))
            if results_are_out(evening):
                yield Buttons([self._picture_button()])

    # While the phone has nothing to play

    def _not_playing(self) -> Iterable[Block]:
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

    def _heading(self, text: Text, detail: Text, mood: str = "calm") -> Heading:
        guests = self._requests.guests_here(self._phone) or self._phone.guests
        return Heading(text, detail, bird(self._requests.seat_to_show(guests[-1]), mood) if guests else LOGO)

    def _waiting(self, evening: AnyEvening) -> Iterable[Block]:
        def is_held(table: AnyTable) -> bool:
            has_begun = table.is_started or table is evening.tv.table
            return has_begun and not evening.is_running(table) and not evening.outcome_is_out(table)

        if not evening.is_being_set_up and any(map(is_held, self._places)):
            yield self._heading(Msg("Paused"), Msg("The host goes on from the TV."))
        elif evening.has_hall:
            yield from self._game_of(evening.spec).in_the_hall(evening, self._places)
        elif evening.is_being_set_up:
            yield self._heading(Msg("You are in!"), Msg("The host starts the game on the TV."), "happy")
        elif evening.over:
            yield self._heading(Msg("The game is over."), _LOOK_AT_THE_TV)
        else:
            yield self._heading(Msg("You are in!"), _LOOK_AT_THE_TV, "happy")

    def _things_to_do(self, evening: AnyEvening) -> Iterable[Block]:
        """Until play begins, the guest who joined last can put their name right, and choose a bird."""
        guests = self._requests.guests_here(self._phone)
        is_early = evening.is_being_set_up or (evening.has_hall and not any(t.is_started for t in evening.all_tables))
        if guests and is_early and not evening.over:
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
        if evening.has_hall or results_are_out(evening):
            for guest in self._phone.guests:
                if self._requests.seating.guests.get(guest.id) is guest:  # they may have gone home
                    yield from self._game_of(evening.spec).winnings(evening, guest)

    def _awards(self, evening: AnyEvening) -> Iterable[Block]:
        for table, seats in self._places.items():
            for seat in seats if evening.outcome_is_out(table) and not table.has_own_bowl else ():
                if award := self._requests.seating.award_of(table, seat):
                    yield Note(dotted(seat.label if len(self._phone.guests) > 1 else "", award.title), award.detail)

    def _results(self, evening: AnyEvening) -> Iterable[Block]:
        if evening.has_hall:
            yield from self._game_of(evening.spec).in_the_hall(evening, self._places)
        else:
            table = evening.tables[0]
            winners = [table.seats[number] for number in table.spec.winners(table.position)]
            yield Heading(evening.outcome, picture=bird(winners[0], "happy") if winners else LOGO)
        yield from self._winnings(evening)
        yield from self._awards(evening)
        yield Buttons([self._picture_button()], "foot")

    def _picture_button(self) -> PhoneButton:
        return PhoneButton("picture", Msg("Picture to share"), self._pages.opener("picture"), tone="gold")

    def _picture(self) -> Iterable[Block]:
        hint = Msg("Press and hold the picture to save or share it.")
        yield Photo(Art(RESULTS_PICTURE, self._phone.language), hint)
        yield Buttons([PhoneButton("back", Msg("Back"), self._pages.opener("game"), tone="dark")], "foot")
