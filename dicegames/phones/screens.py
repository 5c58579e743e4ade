"""This file chooses each phone's screen: a page of seats, the play at one of its tables, or the news."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from dicegames.evening.seats import PERSON, Seat
from dicegames.evening.spec import AnySpec
from dicegames.evening.table import AnyTable
from dicegames.phones.blocks import PhoneButton, PhoneScreen, Tap, bird
from dicegames.phones.game import PhoneGame, TableActions
from dicegames.phones.news import News
from dicegames.phones.phone import Phone
from dicegames.phones.seat_pages import SeatPages
from dicegames.phones.seat_requests import SeatRequests
from dicegames.text.messages import Msg, dotted, listed

ActionsAt = Callable[[AnyTable, bool], TableActions[Any, Any]]  # the flag says that they are a scorer's
GameOf = Callable[[AnySpec], PhoneGame[Any, Any]]
_MOST_BIRDS_ON_THE_MENU = 3


class Screens:
    """One phone's screen is a function of the evening, the phone's guests and role, and what has been revealed.

    An instance is made for one tap or one update, and is never kept, so it cannot be out of date.
    """

    def __init__(self, phone: Phone, requests: SeatRequests, actions_at: ActionsAt, game_of: GameOf) -> None:
        self._phone, self._requests, self._game_of = phone, requests, game_of
        if not requests.can_stay_on_page(phone):
            phone.open("game")
        self._evening, self._places = requests.evening, requests.places_of(phone)
        self._role_table = requests.table_of_role(phone)
        self._scored_table = self._role_table if phone.role and phone.role.kind == "scorer" else None
        running = [table for table in self._places if requests.is_open and self._may_play(table)]
        every = (actions_at(table, table is self._scored_table) for table in running)
        self._in_play = [actions for actions in every if self._shows_play(actions)]
        self.actions = self._choose_table()  # of the table whose play the phone shows, if it shows any
        self._whose_turn = self._turn_at(self.actions) if self.actions else None
        game = game_of(self._evening.spec) if self._evening else PhoneGame()
        self._pages = SeatPages(phone, requests, game.has_roles, self._whose_turn.label if self._whose_turn else "")
        self._news = News(phone, requests, game, self._pages)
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
        """Return the phone's own seat at a table, if it is that seat's turn and the app does not play for it."""
        position, seats = actions.shown.position, actions.shown.seats
        is_own_turn = not position.over and position.seat in self._seat_numbers(actions)
        return seats[position.seat] if is_own_turn and seats[position.seat].controller == PERSON else None

    def _has_work_at(self, actions: TableActions[Any, Any]) -> bool:
        return bool(self._turn_at(actions)) or (actions.table is self._role_table and not actions.shown.position.over)

    def _choose_table(self) -> TableActions[Any, Any] | None:
        """Go to a table where there is something to do, unless the present one has that too, or a throw to read."""
        if len(self._in_play) < 2:
            return next(iter(self._in_play), None)
        last = next((actions for actions in self._in_play if actions.table is self._phone.table), None)
        if last:
            has_just_played = any(step.before.seat in self._seat_numbers(last) for step in last.shown.steps[-1:])
            if has_just_played or self._has_work_at(last):
                return last
        with_work = next(filter(self._has_work_at, self._in_play), None)
        return with_work or last or self._in_play[-1]

    @property
    def menu_button(self) -> PhoneButton | None:
        """The menu button names the phone's players, and opens the page of seats.

        While another of the phone's tables waits for it, the button leads there instead, so that nothing else moves.
        """
        if self._is_asking or self._is_on_seat_pages:
            return None
        for actions in self._in_play:
            if actions is not self.actions and self._has_work_at(actions):
                return self._other_table_button(actions)
        requests, phone = self._requests, self._phone
        birds = [bird(seat) for seat in requests.seats_to_show(phone)[:_MOST_BIRDS_ON_THE_MENU]]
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
        phone, is_own_turn = self._phone, self._whose_turn is not None
        if self._is_asking:
            return PhoneScreen(list(self._pages.asking_the_host()), page="asking")
        if self._is_on_seat_pages:
            name = "seats" if phone.page == "game" else phone.page
            return PhoneScreen(list(self._pages.current()), lit=is_own_turn, page=name)
        if phone.page == "picture":
            return PhoneScreen(list(self._news.picture()), lit=is_own_turn, page="picture")
        if self.actions:
            phone.table = self.actions.table
            screen = self._play(self.actions)
            news = self._news.under_play(self.actions.evening, self.actions.table)
            return replace(screen, blocks=[*screen.blocks, *news])
        return PhoneScreen(list(self._news.current()), page="news")

    def _play(self, actions: TableActions[Any, Any]) -> PhoneScreen:
        game, shown = self._game_of(actions.table.spec), actions.shown
        if actions.table is self._scored_table:
            return game.scoring(shown, actions, self._phone)
        if actions.table is self._role_table:
            return game.bowl(shown, actions)
        return game.playing(shown, actions, self._seat_numbers(actions))
