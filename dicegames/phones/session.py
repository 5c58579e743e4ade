"""A session is the phones' side of the main thread: it acts on their taps, and keeps their screens up to date."""

import logging
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from typing import Any

from dicegames.evening.evening import AnyEvening
from dicegames.evening.guests import Guest
from dicegames.evening.table import AnyTable
from dicegames.evening.tv import Tv
from dicegames.phones import wire
from dicegames.phones.blocks import Art, RefusedTapError, Tap
from dicegames.phones.game import TableActions
from dicegames.phones.phone import Phone, Question, State
from dicegames.phones.screens import GameOf, Screens, results_are_out
from dicegames.phones.seat_requests import SeatRequests
from dicegames.phones.server import Server
from dicegames.text.messages import InputError, Msg

_NO_TV = Tv()
# The page says these by itself.
_WORDS = {
    "title": Msg("Dice Games"),
    "reconnecting": Msg("Reconnecting…"),
    "lost": Msg("The TV cannot be reached. Check the Wi-Fi, or scan the code on the TV again."),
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
        self._up_to_date: set[Phone] = set()
        # These are as `follow` last saw them.
        self._seating: object = None
        self._stage: object = None
        self._told: dict[AnyTable, object] = {}  # what everyone at a table is told
        self._turns: dict[AnyTable, object] = {}  # what only the phones that may move there are told

    @property
    def evening(self) -> AnyEvening | None:
        return self.requests.evening

    @property
    def has_work(self) -> bool:
        return not self.server.taps.empty() or not self._up_to_date.issuperset(self.phones)

    # From the evening

    def follow(self, evening: AnyEvening | None) -> bool:
        """Note which screens are out of date, and return whether anything has changed. Every frame calls this.

        At the menu there is no evening. A finished one is then kept, so that its guests still see their prizes.
        """
        if evening or not (self.evening and self.evening.over):
            self.requests.evening = evening
        evening = self.evening
        tv, tables = (evening.tv, evening.all_tables) if evening else (_NO_TV, ())
        seating = evening, evening and evening.revision
        # A set-up changes the kind of dice without a save.
        stages = [(evening.is_running(t), evening.outcome_is_out(t), t.options.real_dice) for t in tables if evening]
        stage = tv.table, tv.is_covered, tv.shows_outcome, tv.seat_being_edited, evening and evening.is_paused, stages
        has_changed = (seating, stage) != (self._seating, self._stage)
        if has_changed:
            self._follow_change(has_new_seating=seating != self._seating)
        self._seating, self._stage = seating, stage
        return any([self._follow_table(evening, table) for table in tables if evening]) or has_changed  # noqa: C419

    def _follow_change(self, has_new_seating: bool) -> None:
        evening = self.evening
        if evening and has_new_seating:
            self.phones.take_up(evening.guests)
        for phone in self.phones:
            if phone.page == "picture" and not (evening and results_are_out(evening)):
                phone.page = "game"
        self._told, self._turns = {}, {}
        self.renew_all()

    def _follow_table(self, evening: AnyEvening, table: AnyTable) -> bool:
        told = evening.revealed_version(table)
        turn = evening.awaits_person(table), evening.is_rolling(table), evening.entered_version(table)
        if told != self._told.get(table):
            if table in evening.tables:
                self._up_to_date -= self._phones_at(table, [seat.guest for seat in table.seats])
            else:  # everybody follows the final
                self.renew_all()
        elif turn != self._turns.get(table):
            self._up_to_date -= self._phones_to_move(table)
        else:
            return False
        self._told[table], self._turns[table] = told, turn
        return True

    def renew_all(self) -> None:
        self._up_to_date.clear()

    def renew_player_to_move(self) -> None:
        if self.evening and self.evening.tv.table:
            self._up_to_date -= self._phones_to_move(self.evening.tv.table)

    def _phones_to_move(self, table: AnyTable) -> set[Phone]:
        assert self.evening
        shown = self.evening.revealed(table)
        return self._phones_at(table, [seat.guest for seat in shown.seats[shown.position.seat :][:1]])

    def _phones_at(self, table: AnyTable, guests: Collection[Guest]) -> set[Phone]:
        """Return the phones of these guests, and the table's bowl or scorer."""
        assert self.evening
        key, wanted = self.evening.key_of(table), set(guests)
        return {p for p in self.phones if not wanted.isdisjoint(p.guests) or (p.role and p.role.table_key == key)}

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
                if not allowed:
                    raise InputError(Msg("The host said no."))
                question.allow()

    def remove(self, phone: Phone) -> None:
        with self._changing(phone):
            self.phones.remove(phone)

    @contextmanager
    def _changing(self, phone: Phone) -> Iterator[None]:
        """Tell the phone why a request was refused, and renew the screens that the request may have changed."""
        phone.notice = ""
        roles = phone.role, self.phones.holders()
        try:
            yield
        except RefusedTapError:
            pass
        except InputError as error:
            phone.notice = error.message
        finally:
            self._up_to_date.discard(phone)
            if (phone.role, self.phones.holders()) != roles:
                self.renew_all()

    # To the phones

    def publish(self) -> None:
        """Renew one screen that may have changed, so that many phones make no frame long.

        The phone that is to move goes first, and then one that has just tapped.
        """
        stale = [phone for phone in self.phones if phone not in self._up_to_date]
        if not stale:
            return
        table = self.evening.tv.table if self.evening else None
        to_move = self._phones_to_move(table) if table else set()
        phone = max(stale, key=lambda phone: (phone in to_move, phone.heard_at))
        self._up_to_date.add(phone)
        with _logging_errors():
            state = self._state(phone)
            if phone.state is None or phone.state.json != state:
                phone.state = State(phone.state.number + 1 if phone.state else 1, state)
                self.server.announce(phone)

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
            "blocks": screen.blocks,
        }
        return wire.encode(state, phone.language, self._url_of)


@contextmanager
def _logging_errors() -> Iterator[None]:
    """Log an error that is met while one phone is served, so that the game and the other phones go on."""
    try:
        yield
    except Exception:
        logging.exception("unexpected error while serving a phone")
