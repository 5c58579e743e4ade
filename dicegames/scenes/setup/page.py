"""The set-up page asks how many play and who sits where, and starts the game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from dicegames.art.furniture.party_table import token
from dicegames.art.svg import WHITE
from dicegames.engine.drawing.canvas import Canvas
from dicegames.engine.drawing.pictures import pic
from dicegames.engine.geometry import SCREEN, Box, Point
from dicegames.engine.scene import Action, Node
from dicegames.evening.evening import AnyEvening
from dicegames.evening.guests import Guest
from dicegames.evening.seats import Seat
from dicegames.evening.setup import GameSetup
from dicegames.lists.guests import ListedGuest
from dicegames.lists.guests.seats import seats_for
from dicegames.rules.record import opening
from dicegames.scenes.base.controls import phones_button
from dicegames.scenes.base.page import FOOT_LEFT, FOOT_RIGHT, MAIN_BUTTON
from dicegames.scenes.base.services import Services
from dicegames.scenes.lists.importing import AnySource, ListTakingPage
from dicegames.scenes.seats.editor import Round, SeatEditor
from dicegames.scenes.seats.table_view import TableView
from dicegames.scenes.setup.guest_choice import GuestChoicePage
from dicegames.scenes.setup.guest_sheet import open_guest_list
from dicegames.scenes.setup.options import OptionsPage, in_brief
from dicegames.text.messages import Msg, Text
from dicegames.widgets.basics import Label, backdrop
from dicegames.widgets.controls import Button, Switch
from dicegames.widgets.theme import CREAM, GOLD, INK

_NAME_EVERYONE, _PHONES = FOOT_LEFT.trim(right=248), FOOT_LEFT.trim(left=328)
_OPTIONS, _HELP = FOOT_RIGHT.row(2)
_LARGEST_TOKEN = 96


class FamilySwitch:
    """This switch offers to add an evening's visitors to the family, if it has any who are named."""

    def __init__(self) -> None:
        self._joining: list[Guest] = []  # they were visitors until it was switched on

    def guests(self, evening: AnyEvening) -> list[Guest]:
        named = (guest for guest in evening.guests if not guest.uses_bird_name)
        return [guest for guest in named if guest.is_visitor or guest in self._joining]

    def nodes(self, evening: AnyEvening, box: Box) -> Iterable[Node]:
        if guests := self.guests(evening):
            is_on = not any(guest.is_visitor for guest in guests)
            toggle = partial(self._set, evening, guests, not is_on)
            tooltip = Msg("Once the game starts, the guests' names and birds are kept for other days.")
            yield Switch("keep-guests", box, Msg("Add to Family"), is_on, toggle, tooltip=tooltip)

    def _set(self, evening: AnyEvening, guests: list[Guest], is_on: bool) -> None:
        self._joining = guests if is_on else []
        evening.set_visitors(guests, not is_on)


class _CountToken(Node):
    """A token is a number of players, on a counter that lies on the table. The chosen one is gold, and larger."""

    def __init__(self, count: int, text: str, box: Box, colour: str, chosen: bool, action: Action) -> None:
        self.name, self.text, self.box, self.action = f"count-{count}", text, box, action
        self.colour, self.chosen = colour, chosen

    def paint(self, canvas: Canvas) -> None:
        size, colour, trim, ink = self.box.h, self.colour, "#f2d080", CREAM
        if self.chosen:
            size, colour, trim, ink = round(1.2 * size), "#ffc83c", WHITE, INK
        elif canvas.hover == self.name:
            colour, ink = "#f6ead0", INK
        drop = 3 if canvas.pressed == self.name else 0
        canvas.put(pic(token, size, colour, trim), (self.box.cx, self.box.cy + drop))
        canvas.write(
            self.text,
            self.box._replace(y=self.box.y + drop - 3),
            round(size / max(2, 0.85 * len(str(self.text)))),
            ink,
            bold=True,
        )


class _SeatQuestion(NamedTuple):
    """A question takes the place of the head count until a click on a bird answers it."""

    words: Msg
    use: Callable[[Seat], object]
    lit: Seat | None = None


class SetupPage(ListTakingPage):
    """The page seats the players round a table, and starts the game.

    A game may give its own `token_colour` and `options_page`, and override the methods of the first section.
    """

    name = "setup"
    keeps_awake = True
    may_be_interrupted = True
    token_colour = "#122846"
    middle_top = 412  # the same for any number of birds, so that the head count stays under the pointer
    options_page = OptionsPage

    def __init__(self, services: Services, setup: GameSetup) -> None:
        super().__init__(services)
        self.setup, self.title = setup, setup.spec.title
        self.table_view = TableView(services, lambda: self.setup.seats, self._swap, self._click_seat)
        self.family_switch = FamilySwitch()
        self._question: _SeatQuestion | None = None

    # What a game may override

    def head_count(self, box: Box) -> Iterable[Node]:
        return self.count_tokens(box)

    def centrepiece(self, at: Point) -> Iterable[Node]:
        """Return the game's things that lie on the table, within 200 units across and 80 down of a point."""
        return ()

    def under_head_count(self, box: Box) -> Iterable[Node]:
        """Return the note, which is as high as `box`, and what lies on the table below that."""
        yield self.note(box)
        switch = Box.around((box.cx, box.bottom + 40), 310, 72)
        yield from list(self.family_switch.nodes(self.setup.evening, switch)) or self.centrepiece(
            (box.cx, box.bottom + 92)
        )

    def hint(self) -> Msg:
        return Msg("Click a bird to name it, or drag it to another seat.")

    def differences(self) -> list[Text]:
        """Return a few words on each thing that is not as in the usual game."""
        return self.options_page(self.services, self.setup).differences()

    def options_button(self, box: Box) -> Node:
        return Button("options", box, Msg("Options"), self.opener(self.options_page, self.setup, self), icon="gear")

    def buttons(self) -> Iterable[Node]:
        yield Button("naming", _NAME_EVERYONE, Msg("Name everyone"), self.open_naming, icon="pencil")
        yield phones_button(self.services, _PHONES)
        yield Button("start", MAIN_BUTTON, Msg("Start"), self.start, main=True, size=60)
        yield self.options_button(_OPTIONS)
        yield Button("help", _HELP, Msg("How to play"), self._open_help, icon="help")

    def start(self) -> None:
        self.navigator.start(self.setup.new_record(self.language, self.services.context.dice))

    def use_guests(self, guests: Sequence[ListedGuest]) -> None:
        """Seat a list that the host has agreed with. If it has several tables or is too long, ask who sits here."""
        most = self.setup.spec.seat_counts[-1]
        if len(guests) > most or len({guest.table for guest in guests}) > 1:
            self.open(GuestChoicePage(self.services, guests, most, self._seat_guests))
        else:
            self._seat_guests(guests)

    # The page

    def count_tokens(self, box: Box, labels: Mapping[int, str] | None = None) -> Iterable[Node]:
        """Return a row with a token for each number of players, or for those that have `labels`."""
        labels = labels or {count: str(count) for count in self.setup.spec.seat_counts}
        size = round(min(box.h, _LARGEST_TOKEN))
        places = Box.around(box.centre, len(labels) * (size + 6), size).row(len(labels), 6, size)
        for (count, label), place in zip(labels.items(), places, strict=True):
            is_chosen = count == len(self.setup.seats)
            yield _CountToken(count, label, place, self.token_colour, is_chosen, partial(self.set_count, count))

    def set_count(self, count: int) -> None:
        self.table_view.rearrange(partial(self.setup.set_count, count))

    @property
    def busy(self) -> bool:
        return self.table_view.busy

    def update(self, seconds: float) -> None:
        self.table_view.update(seconds)

    def enter(self) -> None:
        self.navigator.attend(self.setup.evening)

    def close(self) -> None:
        if self.services.evening is self.setup.evening:  # and not that of the game that has just started
            self.services.evening = None

    def leave(self) -> None:
        self._question = None
        self.services.remember_setup(self.setup)

    def open_list(self, source: AnySource) -> None:
        self.open_guest_list(source)

    def on_escape(self) -> None:
        if self._question:
            self._question = None
        else:
            self.back()

    def scenery(self) -> Node:
        return backdrop(self.navigator.backdrop_of(self.setup.spec))

    def body(self) -> Iterable[Node]:
        middle = Box(SCREEN.cx - 490, self.middle_top, 980, 0)
        question, head_count, note = middle.band(-22, 54), middle.band(56, 152), middle.band(208, 44).inset(70)
        if self._question:
            yield Label(head_count, self._question.words, 56, GOLD, name="hint", outline=True, bold=True)
        else:
            yield Label(question, Msg("How many are playing?"), 44, CREAM, outline=True, bold=True)
            yield from self.head_count(head_count)
            yield from self.under_head_count(note)
        yield from self.table_view.birds(self.setup.spec.controllers, self._question.lit if self._question else None)
        if self._question:
            yield Button("cancel", MAIN_BUTTON, Msg("Cancel"), self.on_escape, main=True)
        else:
            yield from self.buttons()

    def note(self, box: Box) -> Node:
        """Say what differs from the usual game or, if nothing does, what to do here."""
        if differences := self.differences():
            return Label(box, in_brief(differences), 32, GOLD, name="summary", outline=True)
        return Label(box, self.hint(), 32, CREAM, name="hint", outline=True)

    # Changing the seats. The pages over this one call these too, and are then closed.

    def open_guest_list(self, source: AnySource | None = None) -> None:
        open_guest_list(self.services, self.use_guests, source)

    def _seat_guests(self, guests: Sequence[ListedGuest]) -> None:
        self.setup.replace_seats(seats_for(guests, self.services.people.all()))
        self.services.manager.pop_to(self)
        self.services.remember_setup(self.setup)

    def ask_for_seat(self, question: Msg, use: Callable[[Seat], object]) -> None:
        self.services.manager.pop_to(self)
        self._question = _SeatQuestion(question, use)

    def _swap(self, first: Seat, second: Seat) -> None:
        self.setup.swap(first, second)

    def start_swapping(self) -> None:
        self.ask_for_seat(Msg("Who is changing places?"), self._ask_for_other_seat)

    def _ask_for_other_seat(self, first: Seat) -> None:
        words = Msg("Who changes places with {name}?", name=first.label)
        self._question = _SeatQuestion(words, partial(self.setup.swap, first), first)

    def _click_seat(self, seat: Seat) -> None:
        question, self._question = self._question, None
        if question:
            self.table_view.rearrange(partial(question.use, seat))
        else:
            self.open_naming(seat)

    def open_naming(self, seat: Seat | None = None) -> None:
        """Go round the unnamed seats, from `seat` if one was clicked. If none was, and all are named, visit all."""
        setup = self.setup
        to_visit = setup.unnamed_seats if seat else setup.unnamed_seats or list(setup.seats)
        self.open(
            SeatEditor(self.services, setup.table, seat or to_visit[0], Round(setup, to_visit, self.open_guest_list))
        )
        self.services.manager.redraw()  # it is the same table, so fade and do not slide

    def _open_help(self) -> None:
        self.navigator.open_help(self.setup.spec, opening(self.setup.to_json(self.language)))
