"""A session is the phones' side of the main thread: it acts on their taps, and keeps their screens up to date."""

import logging
import time
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import chain
from typing import Any
from weakref import WeakKeyDictionary

from dicegames.evening.evening import AnyEvening
from dicegames.evening.table import AnyTable
from dicegames.evening.tv import Tv
from dicegames.phones import wire
from dicegames.phones.blocks import Art, RefusedTapError, Tap
from dicegames.phones.game import TableActions
from dicegames.phones.phone import Phone, Question, State
from dicegames.phones.screens import GameOf, Screens
from dicegames.phones.seat_requests import SeatRequests
from dicegames.phones.server import Server
from dicegames.text.messages import InputError, Msg

_NO_TV = Tv()
# Each phone that is sent a screen asks for the next, and the server's thread would answer many during one frame.
_FEW_SCREENS, _FRAMES_FOR_A_BACKLOG = 3, 12
_LEAST_SECONDS = 0.001  # for renewing screens, after however long a frame
# The screens that are out of date are renewed in this order.
_ACTING, _WATCHING, _OTHERS = range(3)
# The page says these by itself.
_WORDS = {
    "title": Msg("Dice Games"),
    "reconnecting": Msg("Reconnecting…"),
    "lost": Msg("The TV cannot be reached. Check the Wi-Fi. This page will come back by itself."),
    "held": Msg("Your last tap will be sent then."),
    "ended": Msg("This code is no longer in use. To join again, scan the new one on the TV."),
    "yes": Msg("OK"),
    "cancel": Msg("Cancel"),
}


class Session:
    """A session lasts from switching phones on until switching them off. An error costs only the phone that met it."""

    def __init__(
        self,
        server: Server,
        requests: SeatRequests,
        game_of: GameOf,
        url_of: Callable[[Art], str],
        compute_in_background: Callable[..., Any],
    ) -> None:
        """`url_of` gives the address of a picture. `TableActions` describes `compute_in_background`."""
        self.server, self.requests, self.phones = server, requests, requests.phones
        self._game_of, self._url_of, self._compute_in_background = game_of, url_of, compute_in_background
        # Dictionaries are used as sets that keep their order.
        self._stale: list[dict[Phone, None]] = [{} for _ in (_ACTING, _WATCHING, _OTHERS)]
        self._asking: dict[Phone, None] = {}
        self._choosing: dict[Phone, None] = {}  # they may be showing which seats are free
        # These are as `follow` last saw them.
        self._seating: object = None
        self._stage: object = None
        self._holdings = self.phones.revision
        self._turns: WeakKeyDictionary[AnyTable, tuple[tuple[object, ...], list[Phone]]] = WeakKeyDictionary()

    @property
    def evening(self) -> AnyEvening | None:
        return self.requests.evening

    @property
    def has_work(self) -> bool:
        return any(self._stale) or not (self.server.taps.empty() and self.phones.changed.empty())

    @property
    def asking(self) -> list[Phone]:
        """These phones have a question for the host. The one that asked first is first."""
        return [phone for phone in self._asking if phone.question]

    # From the evening

    def follow(self, evening: AnyEvening | None) -> bool:
        """Note which screens are out of date, and return whether it is all of them. Every frame calls this."""
        self.requests.follow(evening)
        evening = self.evening
        tv, tables = (evening.tv, evening.all_tables) if evening else (_NO_TV, ())
        seating = evening, evening and evening.revision
        if evening and seating != self._seating:
            self.phones.take_up(evening.guests)
        # A set-up changes the kind of dice without a save.
        stages = [(evening.is_running(t), evening.outcome_is_out(t), t.options.real_dice) for t in tables if evening]
        on_tv = tv.table, tv.is_covered, tv.shows_outcome, tv.seat_being_edited
        of_evening = evening and (evening.is_paused, evening.has_begun)
        stage = seating, on_tv, stages, of_evening, self.requests.is_open, self.phones.roles
        concerns_all = stage != self._stage
        if concerns_all:
            self.requests.review()
            self.renew_all()
        self._seating, self._stage = seating, stage
        if evening:
            for table in tables:
                self._follow_table(evening, table)
        self._follow_holdings()
        return concerns_all

    def _follow_table(self, evening: AnyEvening, table: AnyTable) -> None:
        """Renew the phones that a table's progress concerns. Only those that may move there are told of its turn."""
        revealed = evening.revealed_version(table)
        turn = revealed, evening.entered_version(table), evening.is_rolling(table), evening.awaits_person(table)
        last_turn, last_movers = self._turns.get(table, ((), []))
        if turn == last_turn:
            return
        movers = self.phones_to_move(table)
        self._turns[table] = turn, movers
        self._renew([*last_movers, *movers], _ACTING)  # the last one's dice may be waiting to land
        if last_turn[:1] != (revealed,):
            self._renew((self.requests.holder_of(seat.guest) for seat in table.seats), _WATCHING)
            if table is self.requests.seating.final:  # which everybody follows
                self.renew_all()

    def _follow_holdings(self) -> None:
        while not self.phones.changed.empty():
            self._renew([self.phones.changed.get()], _ACTING)
        if self.phones.revision != self._holdings:
            self._holdings = self.phones.revision
            is_one_set_up = self.evening and self.evening.is_being_set_up and not self.evening.has_hall
            self._renew(self.phones if is_one_set_up else self._choosing, _OTHERS)  # there, all see the free birds

    def _renew(self, phones: Iterable[Phone | None], urgency: int) -> None:
        self._stale[urgency] |= dict.fromkeys(filter(None, phones))

    def renew_all(self) -> None:
        self._renew(self.phones, _OTHERS)

    def renew_player_to_move(self) -> None:
        if self.evening and self.evening.tv.table:
            self._renew(self.phones_to_move(self.evening.tv.table), _ACTING)

    def phones_to_move(self, table: AnyTable) -> list[Phone]:
        """Return the phones that can make a table's next move: its scorer, or else the player's own and its bowl."""
        assert self.evening
        shown, requests = self.evening.revealed(table), self.requests
        throwers = [] if table.options.real_dice else shown.seats[shown.position.seat :][:1]  # a table may be empty
        phones = [
            *(requests.holder_of(seat.guest) for seat in throwers),
            self.phones.holder_of(requests.role_at(table)),
        ]
        return list(filter(None, phones))

    def actions_at(self, table: AnyTable, for_scorer: bool = False) -> TableActions[Any, Any]:
        assert self.evening
        return TableActions.at(self.evening, table, for_scorer, self._compute_in_background)

    def screens_of(self, phone: Phone) -> Screens:
        return Screens(phone, self.requests, self.actions_at, self._game_of)

    # From the phones and the host

    def take_taps(self) -> None:
        while not self.server.taps.empty():
            phone, tap, taken = self.server.taps.get()
            if taken.set_running_or_notify_cancel():
                taken.set_result(self._take(phone, tap))

    def _take(self, phone: Phone, tap: Tap) -> bool:
        """Do what the tapped button does on the phone's screen as that now is, so that a tap can do nothing else."""
        with _logging_errors():
            screens = self.screens_of(phone)
            button = screens.menu_button if tap.button == "menu" else screens.current().button(tap.button)
            if button and button.action:
                with self._changing(phone):
                    button.action(tap)
                    return True
        return False

    def answer(self, phone: Phone, question: Question, allowed: bool) -> None:
        if phone.question is question:  # or else the guest has changed their mind
            with _logging_errors(), self._changing(phone):
                phone.question = None
                if why_not := question.why_not():
                    raise InputError(why_not)
                if not allowed:
                    raise InputError(Msg("The host said no."))
                question.allow()

    def remove(self, phone: Phone) -> None:
        with self._changing(phone):
            self.phones.remove(phone)

    @contextmanager
    def _changing(self, phone: Phone) -> Iterator[None]:
        """Tell the phone why a request was refused, and renew its screen."""
        phone.notice = ""
        stored = phone.language, phone.role, list(phone.guests)
        try:
            yield
        except RefusedTapError:
            pass
        except InputError as error:
            phone.notice = error.message
        finally:
            self._renew([phone], _ACTING)
            if (phone.language, phone.role, phone.guests) != stored:
                self.phones.note_change()

    # To the phones

    def publish(self, until: float = 0) -> None:
        """Renew the most urgent screens until that time, and leave the rest, so that many phones make no frame late."""
        deadline, renewed = max(until, time.perf_counter() + _LEAST_SECONDS), list[Phone]()
        most = _FEW_SCREENS + sum(map(len, self._stale)) // _FRAMES_FOR_A_BACKLOG
        while time.perf_counter() < deadline and len(renewed) < most and (phone := self._next_stale()):
            with _logging_errors():
                state = self._state(phone)
                if phone.state is None or phone.state.json != state:
                    phone.state = State(zlib.crc32(state), state)  # a count would start again with the app
                    renewed.append(phone)
            _keep_if(bool(phone.question), self._asking, phone)
            _keep_if(phone.page != "game" or not self.requests.is_seated(phone), self._choosing, phone)
        if renewed:  # all at once, as the server's thread then competes with this one
            self.server.announce(renewed)

    def _next_stale(self) -> Phone | None:
        phone = next(chain(*self._stale), None)
        if phone:
            for phones in self._stale:
                phones.pop(phone, None)
        return phone

    def _state(self, phone: Phone) -> bytes:
        screens = self.screens_of(phone)
        screen, actions = screens.current(), screens.actions
        state = {
            "language": phone.language,
            "words": _WORDS,
            "theme": self._game_of(actions.table.spec).theme if actions else "night",
            "position": actions.position_name if actions else "",
            "menu": screens.menu_button,
            "lit": screen.lit,
            "page": screen.page,
            "blocks": screen.blocks,
        }
        return wire.encode(state, phone.language, self._url_of)


def _keep_if(belongs: bool, phones: dict[Phone, None], phone: Phone) -> None:
    if belongs:
        phones[phone] = None
    else:
        phones.pop(phone, None)


@contextmanager
def _logging_errors() -> Iterator[None]:
    """Log an error that is met while one phone is served, so that the game and the other phones go on."""
    try:
        yield
    except Exception:
        logging.exception("unexpected error while serving a phone")
