"""These pages seat a plan's guests: round one table, or at several in a hall."""

from collections.abc import Iterable, Sequence
from functools import partial

from dicegames.bobing.hall.party import Party
from dicegames.bobing.hall.plan import Plan
from dicegames.bobing.hall.seating import usual_table_count
from dicegames.bobing.hall.tables import WAY_NAMES, PartyTable
from dicegames.bobing.positions import counted_from
from dicegames.bobing.scenes.hall.floor import Floor
from dicegames.bobing.scenes.hall.page import PartyPage
from dicegames.bobing.scenes.hall.table_page import PartyTablePage
from dicegames.bobing.scenes.plan.length_forecast import ForecastingPage
from dicegames.bobing.scenes.seats_page import SeatsPage
from dicegames.engine.geometry import Box
from dicegames.engine.scene import Action, Node, Scene
from dicegames.evening.seats import Seat
from dicegames.lists.guests import ListedGuest
from dicegames.scenes.base.navigator import CANCEL, Answer
from dicegames.scenes.base.page import BODY, FOOT_LEFT, FOOT_RIGHT
from dicegames.scenes.base.services import Services
from dicegames.scenes.lists.importing import AnySource, ListTakingPage
from dicegames.scenes.setup.guest_sheet import open_guest_list
from dicegames.scenes.setup.page import FamilySwitch
from dicegames.text.messages import Msg, Plural, Text, dotted, stacked
from dicegames.widgets.basics import Label, Panel
from dicegames.widgets.controls import Button, stepper, stepper_actions
from dicegames.widgets.theme import CREAM, GOLD

_TITLE = Msg("Guests")
_NUMBERS = BODY.band(-8, 96)
_GUESTS, _TABLES, _WAY = Box(112, 154, 690, 72), Box(850, 154, 430, 72), Box(1328, 154, 480, 72)
_TEN_WIDTH = 96
_FLOOR = Box(BODY.x, 240, BODY.w, 616)
_FORECAST = Box(BODY.x, 858, BODY.w, 48)
_GUEST_LIST, _FAMILY = FOOT_LEFT.trim(right=160), FOOT_RIGHT.trim(left=160)
_HOW_TO_PLAY = Msg("How do the tables play?")
_HAS_BEGUN = Msg("Play has begun. Click a table to add or move a guest.")


def guests_page(services: Services, plan: Plan) -> ListTakingPage:
    return HallGuestsPage(services, plan, plan.party) if plan.party else TableGuestsPage(services, plan)


def _show_again(page: Scene, services: Services, plan: Plan) -> None:
    """Replace `page`, and any over it, with the page that suits the plan's number of tables."""
    services.manager.pop_to(page)
    services.manager.replace(guests_page(services, plan))
    services.manager.redraw()


class TableGuestsPage(SeatsPage):
    """One table's guests are counted, named and arranged as on the set-up page."""

    name = "guests"
    always_offers_tables = True
    setup: Plan

    def __init__(self, services: Services, plan: Plan) -> None:
        super().__init__(services, plan)
        self.title = _TITLE

    def close(self) -> None:
        """Keep the evening, as the plan's page goes on with it."""

    def differences(self) -> list[Text]:
        return []

    def use_guests(self, guests: Sequence[ListedGuest]) -> None:
        self.setup.seat_list(guests, self.services.people.all())
        _show_again(self, self.services, self.setup)

    def spread_out(self) -> None:
        self.setup.set_table_count(max(2, usual_table_count(len(self.setup.seats))))
        _show_again(self, self.services, self.setup)

    def _choose_starter(self, seat: Seat) -> None:
        """The rules count from seat 0, so turn the circle until the chosen player sits there."""
        self.setup.reorder(counted_from(self.setup.seats, self.setup.seats.index(seat)))

    def buttons(self) -> Iterable[Node]:
        guest_list, naming = FOOT_LEFT.row(2)
        swap, starter = FOOT_RIGHT.row(2)
        yield Button("guest-list", guest_list, Msg("Guest list"), self.open_guest_list, icon="list")
        yield Button("naming", naming, Msg("Name everyone"), self.open_naming)
        yield self.done_button()
        yield Button("swap", swap, Msg("Swap seats"), self.start_swapping)
        ask = partial(self.ask_for_seat, Msg("Who throws to start?"), self._choose_starter)
        yield Button("starter", starter, Msg("Who starts"), ask, tooltip=Msg("Their two dice pick the first player."))


class HallGuestsPage(ForecastingPage, PartyPage, ListTakingPage):
    """This page shows the hall as it will be. A click on a table changes who sits there, and how it plays."""

    name = "hall-guests"
    title = _TITLE

    def __init__(self, services: Services, plan: Plan, party: Party) -> None:
        super().__init__(services, party)
        self.plan, self._floor = plan, Floor(_FLOOR)
        self._family_switch = FamilySwitch()

    def enter(self) -> None:
        self.navigator.attend(self.party)

    def leave(self) -> None:
        self._floor.clear()

    def open_list(self, source: AnySource | None = None) -> None:
        if self.party.has_begun:
            self.ask(Msg("Guest list"), _HAS_BEGUN)
        else:
            open_guest_list(self.services, self._seat_list, source)

    def _seat_list(self, guests: Sequence[ListedGuest]) -> None:
        self.plan.seat_list(guests, self.services.people.all())
        _show_again(self, self.services, self.plan)

    def _set_table_count(self, count: int) -> None:
        self.plan.set_table_count(count)
        if not self.plan.party:
            _show_again(self, self.services, self.plan)

    def body(self) -> Iterable[Node]:
        services, party = self.services, self.party
        yield from self._floor.nodes(party, _status, lambda table: self.open(PartyTablePage(services, party, table)))
        yield Panel(_NUMBERS, "night", *self._guest_count(), *self._table_counts())
        note = dotted(Msg("Click a table to change it"), self.length())
        yield Label(_FORECAST, _HAS_BEGUN if party.has_begun else note, 36, GOLD, name="note", bold=True, outline=True)
        if not party.has_begun:
            yield Button("guest-list", _GUEST_LIST, Msg("Guest list"), self.open_list, icon="list")
        yield self.done_button()
        if party.is_planned:
            yield from self._family_switch.nodes(party, _FAMILY)

    def _table_counts(self) -> Iterable[Node]:
        plan, count = self.plan, len(self.party.tables)
        fewer, more = stepper_actions(plan.table_counts, count, self._set_table_count)
        yield from stepper("tables", _TABLES, Plural("{n} table", "{n} tables", n=count), fewer, more)
        way, *others = plan.ways
        words = Msg("In different ways") if others else WAY_NAMES[way]
        yield Button("way", _WAY, words, self._ask_for_way, icon="pencil", tooltip=_HOW_TO_PLAY)

    def _ask_for_way(self) -> None:
        lines = [
            Msg("On phones: all the tables play at once, and the TV shows the whole hall."),
            Msg("On the TV: the tables take turns at this screen."),
            Msg("On paper: each table has its own bowl, and you enter who won."),
        ]
        answers = [Answer(f"way-{way}", name, partial(self.plan.set_way, way)) for way, name in WAY_NAMES.items()]
        self.ask(_HOW_TO_PLAY, stacked(lines), *answers, CANCEL)

    def _guest_count(self) -> Iterable[Node]:
        seats, counts = self.party.seats, self.plan.head_counts
        count = len(seats)
        words = Plural("{n} guest", "{n} guests", n=count)
        if self.party.has_begun or not any(seat.guest.uses_bird_name for seat in seats):  # a step would reseat a list
            yield Label(_GUESTS, words, 38, CREAM, name="guests", bold=True)
            return

        def step(by: int) -> Action | None:
            new = min(max(count + by, counts[0]), counts[-1])
            return None if new == count else partial(self.plan.set_head_count, new)

        left, right = _GUESTS._replace(w=_TEN_WIDTH), _GUESTS.trim(left=_GUESTS.w - _TEN_WIDTH)
        yield Button("ten-less", left, "-10", step(-10), repeatable=True, why_disabled=Msg("It cannot go any lower."))
        yield from stepper("guests", _GUESTS.inset(_TEN_WIDTH + 8), words, step(-1), step(1))
        yield Button("ten-more", right, "+10", step(10), repeatable=True, why_disabled=Msg("It cannot go any higher."))


def _status(table: PartyTable) -> Text:
    if table.can_be_played or table.has_own_bowl:
        return Msg("{n} · {way}", n=len(table.seats), way=table.how_it_plays)
    return table.progress
