"""The seat editor gives a seat its name, its bird and its player: at set-up, in a game and in the hall."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

import pygame

from dicegames.art import backdrops
from dicegames.engine.geometry import Box
from dicegames.engine.input.intentions import ENTER_KEYS
from dicegames.engine.scene import Action, Node
from dicegames.evening.seats import Seat
from dicegames.evening.setup import GameSetup
from dicegames.evening.table import AnyTable
from dicegames.lists.sheets import Source
from dicegames.scenes.base.navigator import CANCEL, Answer
from dicegames.scenes.base.page import FOOT_LEFT, FOOT_RIGHT, Page
from dicegames.scenes.base.services import Services
from dicegames.scenes.seats.aviary import Aviary
from dicegames.scenes.seats.controls import NameList, coach_switch, controller_cards
from dicegames.scenes.seats.draft import SeatDraft
from dicegames.scenes.seats.table_view import TableView
from dicegames.text.messages import InputError, Msg
from dicegames.widgets.basics import Group, Label, backdrop
from dicegames.widgets.controls import Button, tabs
from dicegames.widgets.keyboard import Keyboard
from dicegames.widgets.players import bird_picture
from dicegames.widgets.text_field import TextFieldBox
from dicegames.widgets.theme import CREAM, GOLD

_MIDDLE = Box(430, 386, 1060, 360)
_TAB, _LAST_ROW = _MIDDLE.band(0, 284), _MIDDLE.band(296, 66)
_FIELD_ROW, _KEYS = _TAB.band(0, 66), _TAB.trim(top=72)
_FIELD, _PASTE = _FIELD_ROW.trim(right=312), _FIELD_ROW.trim(left=_FIELD_ROW.w - 300)
_HELP, _PAGER, _ONE_BUTTON = _LAST_ROW.inset(60, -4), _LAST_ROW.inset(366), _LAST_ROW.inset(320)
_TWO_BUTTONS = _LAST_ROW.row(2, widest=400)
_LEFT_OF_DONE, _RIGHT_OF_DONE = FOOT_LEFT.trim(left=204), FOOT_RIGHT.trim(right=204)
_BUTTON_BIRD_SIZE = 66
_TABS = {"name": Msg("Names"), "keyboard": Msg("Keyboard"), "bird": Msg("Birds"), "player": Msg("Who plays")}
_TAB_ROW = Box(530, 54, 860, 70)  # clear of the Not saved mark


def open_seat_editor(services: Services, table: AnyTable, seat: Seat) -> None:
    """Open the editor on a seat of the present evening."""
    services.manager.push(SeatEditor(services, table, seat))


def open_new_guest_editor(services: Services, table: AnyTable) -> None:
    """Open the editor on a new seat at `table`. Done adds the guest to the present evening, and Back adds nobody."""
    services.manager.push(SeatEditor(services, table, None))


class Round(NamedTuple):
    """A round is the editor's way round a table that is being set up."""

    setup: GameSetup
    seats: list[Seat]  # to visit
    open_list: Callable[[Source], object]  # seats a guest list, and closes the editor


class SeatEditor(Page):
    """The editor shows the birds round their table, and between them a list of names, a keyboard or players.

    The tab of birds has the whole page instead.
    At set-up the editor goes round the table: a click on a name gives it to the lit seat, and moves on to the next.
    """

    name = "seat"
    title_box = Box(560, 314, 800, 62)  # over the middle, as the tabs have its usual place

    def __init__(self, services: Services, table: AnyTable, seat: Seat | None, round: Round | None = None) -> None:
        """Edit `seat`, or with None, a late guest's new one."""
        super().__init__(services)
        self.table, self.round = table, round
        self._evening = self.evening  # the main menu takes it from the services before this page has gone
        self.waiting = round.seats if round else []  # the seats that the round has yet to visit
        self._had_unnamed_seats = bool(round and round.setup.unnamed_seats)
        self.visited: list[Seat] = []
        self._show(seat)
        swap = round.setup.swap if round else None
        self.table_view = TableView(services, lambda: self.draft.seats, swap, self._jump_to, wide_middle=True)
        self.name_list = NameList(services.people.all(), self._evening, table, self.language)
        self.pager = self.name_list.pager
        self.keyboard = Keyboard(self.language)
        self.aviary = Aviary(services)
        self.tab = "name"

    def _open_tab(self, tab: str) -> None:
        if (tab == "bird") != (self.tab == "bird"):  # the whole picture changes
            self.services.manager.redraw()
        self.tab = tab

    def _show(self, seat: Seat | None) -> None:
        use_list = self.drop if self.round else None
        self.draft = SeatDraft(self.services.people, self._evening, self.table, seat, use_list)
        self._evening.tv.seat_being_edited = seat
        self.waiting = [other for other in self.waiting if other is not seat]

    # Applying the draft, and leaving

    def _apply_and(self, then: Action) -> None:
        """Apply the draft, once the host has said who a new name belongs to if that matters, and do `then`."""
        if not self.draft.needs_an_answer:
            self._apply(False, then)
            return
        old, new = self.draft.seat.label, self.draft.entry.value
        self.ask(
            Msg("Is this still {name}?", name=old),
            Msg("If so, their name in the family's book becomes “{name}” too.", name=new),
            Answer("same-person", Msg("Same person"), partial(self._apply, False, then)),
            Answer("somebody-else", Msg("Somebody else"), partial(self._apply, True, then)),
            CANCEL,
        )

    def _apply(self, is_somebody_else: bool, then: Action) -> None:
        try:
            self.draft.apply(is_somebody_else)
            then()
        except InputError as error:
            self.ask(Msg("That can't be done"), error.message)

    def _finish(self, change: Action = lambda: None) -> None:
        """Apply the draft, make a further `change`, and close."""

        def change_and_close() -> None:
            change()
            self.back()

        self._apply_and(change_and_close)

    def on_escape(self) -> None:
        if self.draft.is_new_guest:
            self.back()
        else:
            self._finish()

    def _go_to_menu(self) -> None:
        if self.draft.is_new_guest:
            super()._go_to_menu()
        else:
            self._apply_and(super()._go_to_menu)

    def back(self) -> None:
        super().back()
        if self.round:
            self.services.manager.redraw()  # it is the same table, so fade and do not slide

    def leave(self) -> None:
        if self.round:
            with suppress(InputError):
                self.draft.apply()
            self.services.remember_setup(self.round.setup)

    def close(self) -> None:
        self._evening.tv.seat_being_edited = None

    def drop(self, path: Source) -> None:
        """Open a guest list's file or text at set-up. It names every seat, so this page closes once it is seated."""
        if self.round:
            self.round.open_list(path)

    # Going round the table

    def _jump_to(self, seat: Seat) -> None:
        if seat is not self.draft.seat and not self.draft.is_new_guest:
            self._apply_and(partial(self._move_on_to, seat))

    def _move_on_to(self, seat: Seat) -> None:
        self.visited.append(self.draft.seat)
        self._show(seat)

    @property
    def _next_seat(self) -> Seat | None:
        """The next seat is the first that waits, going clockwise."""
        seats = self.table.seats
        here = seats.index(self.draft.seat) if self.draft.seat in seats else 0
        return next((seat for seat in seats[here:] + seats[:here] if seat in self.waiting), None)

    def _go_on(self) -> None:
        """Move to the next seat. After the last, the page stays open: Done would turn into Start under the pointer."""
        if following := self._next_seat:
            self._jump_to(following)
        else:
            self._apply_and(lambda: None)

    def _go_back(self) -> None:
        if self.draft.seat.guest.uses_bird_name:
            self.waiting.append(self.draft.seat)
        self._show(self.visited.pop())

    def _choose_name(self, name: str, own_bird: str) -> None:
        self.draft.choose_name(name, own_bird)
        if self.round:
            self._go_on()

    # Typing

    @property
    def caret(self) -> Box:
        return _FIELD_ROW

    def handle_key(self, event: pygame.event.Event) -> bool:
        entry, focus = self.draft.entry, self.services.manager.input.focus
        on_a_button = focus not in ("", "name")
        is_enter = event.type == pygame.KEYDOWN and event.key in ENTER_KEYS
        if is_enter and self.tab == "keyboard" and not on_a_button and not entry.composing:
            stays_open = self._next_seat or (self.round and self.draft.new_name)
            if not self.draft.complaint:
                (self._go_on if stays_open else self._finish)()
            return True
        before = entry.text, entry.composing, entry.notice
        used = entry.handle_key(event, on_a_button or self.tab != "keyboard")
        if (entry.text, entry.composing, entry.notice) != before:
            self._open_tab("keyboard")
        return used

    # The view

    @property
    def busy(self) -> bool:
        return self.table_view.busy or self.aviary.busy

    def update(self, seconds: float) -> None:
        self.table_view.update(seconds)
        self.aviary.update(seconds)
        if self.draft.seat not in self.draft.seats:  # a phone has taken the seat away
            self.back()

    def view(self) -> Iterable[Node]:
        self.title = "" if self.tab == "bird" else self._question
        return super().view()

    @property
    def _question(self) -> Msg:
        if self._had_unnamed_seats and self.round and not self.round.setup.unnamed_seats:
            return Msg("Everyone has a name")
        if self.draft.is_new_guest:
            return Msg("Add a late guest")
        return Msg("Who plays this seat?") if self.tab == "player" else Msg("Who sits here?")

    def scenery(self) -> Node:
        return backdrop(backdrops.night if self.tab == "bird" else self.navigator.backdrop_of(self.table.spec))

    def body(self) -> Iterable[Node]:
        draft = self.draft
        if self.tab == "bird":
            yield from self.aviary.nodes(draft)
        else:
            unknown = [seat for seat in self.waiting if seat.guest.uses_bird_name]
            yield from self.table_view.birds(self.table.spec.controllers, draft.seat, unknown, draft.preview())
            yield from self._tab()
        yield from self._round_buttons() if self.round else self._away_button()
        yield from tabs(_TAB_ROW, _TABS, self.tab, self._open_tab)
        yield self.done_button(self._finish, draft.complaint)

    def _round_buttons(self) -> Iterable[Node]:
        """Each button shows the bird that it leads to, as arrows are left to the pager."""
        if self.visited:
            bird = bird_picture(self.visited[-1].bird, _BUTTON_BIRD_SIZE)
            go_back = partial(self._apply_and, self._go_back)
            yield Button("previous", _LEFT_OF_DONE, Msg("Previous"), go_back, picture=bird, size=32)
        if following := self._next_seat:
            bird, complaint = bird_picture(following.bird, _BUTTON_BIRD_SIZE), self.draft.complaint
            words = Msg("Skip") if self.draft.named_after_bird and self.tab != "bird" else Msg("Next seat")
            go_on = None if complaint else self._go_on
            yield Button("next", _RIGHT_OF_DONE, words, go_on, picture=bird, size=32, why_disabled=complaint or "")

    def _away_button(self) -> Iterable[Node]:
        evening, table, guest = self._evening, self.table, self.draft.seat.guest
        if self.draft.is_new_guest:
            return
        if home := evening.moved_to(guest, table):
            words = Msg("Moved to {table}", table=home.label)
            yield Label(FOOT_RIGHT, words, 32, GOLD, name="moved", bold=True, outline=True, may_truncate=True)
        elif not evening.why_not_step_away(guest, table):
            is_here = table.is_present(guest)
            words = Msg("Step away") if is_here else Msg("Back at the table")
            change = partial(evening.step_away if is_here else evening.come_back, guest, table)
            yield Button("part", _RIGHT_OF_DONE, words, partial(self._finish, change), size=32)

    def _tab(self) -> Iterable[Node]:
        draft = self.draft
        if self.tab == "name":
            yield from self.name_list.buttons(_TAB, draft, self._choose_name)
            yield from self.name_list.pager.controls(_PAGER)
        elif self.tab == "keyboard":
            yield from self._keyboard_tab()
        else:
            yield from self._players_tab()

    def _keyboard_tab(self) -> Iterable[Node]:
        entry, complaint = self.draft.entry, self.draft.complaint
        yield TextFieldBox("name", _FIELD, entry, entry.select_all)
        yield Button("paste", _PASTE, Msg("Paste a name"), entry.paste)
        yield Group(self.keyboard.keys(_KEYS, entry))
        usual = Msg("Type a name, then click Next seat.") if self._next_seat else Msg("Type a name, then click Done.")
        words = complaint or self.draft.notice or usual
        # A complaint is gold, as red cannot be read on a red cloth.
        yield Label(_HELP, words, 34, GOLD if complaint else CREAM, name="help", bold=bool(complaint), outline=True)

    def _players_tab(self) -> Iterable[Node]:
        evening, table, guest = self._evening, self.table, self.draft.seat.guest
        offers_removal = table in evening.tables and not table.keeps_its_seats and not self.draft.is_new_guest
        yield from controller_cards(_TAB, self.draft)
        if table.spec.has_coach:
            yield coach_switch(_TWO_BUTTONS[0] if offers_removal else _ONE_BUTTON, self.draft)
        if offers_removal:
            box = _TWO_BUTTONS[1] if table.spec.has_coach else _ONE_BUTTON
            why_not = evening.why_not_remove(guest, table)
            remove = None if why_not else partial(self._finish, partial(evening.remove, guest))
            yield Button("remove", box, Msg("Remove this seat"), remove, tone="red", why_disabled=why_not or "")
