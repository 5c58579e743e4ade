"""This page sets a party up: how many guests, at how many tables, and which play on the TV."""

from collections.abc import Iterable
from functools import partial

from dicegames.bobing.hall.plan import PartyPlan
from dicegames.bobing.hall.seating import USUAL_SIZE, Seating
from dicegames.bobing.hall.tables import PartyTable
from dicegames.bobing.scenes.hall.final_page import final_prizes_button
from dicegames.bobing.scenes.hall.floor import Floor
from dicegames.bobing.scenes.hall.page import PartyPage
from dicegames.bobing.scenes.hall.table_page import PartyTablePage
from dicegames.bobing.scenes.options_page import BobingOptionsPage
from dicegames.bobing.scenes.prizes.length_forecast import LengthForecast
from dicegames.bobing.setup import BobingSetup
from dicegames.bobing.spec import BOBING
from dicegames.engine.geometry import Box
from dicegames.engine.scene import Action, Node
from dicegames.scenes.base.controls import phones_button
from dicegames.scenes.base.page import BODY, FOOT_LEFT, FOOT_RIGHT, MAIN_BUTTON
from dicegames.scenes.base.services import Services
from dicegames.scenes.setup.page import family_switch
from dicegames.text.messages import Msg, Plural, Text
from dicegames.widgets.basics import Label, Panel
from dicegames.widgets.controls import Button, stepper, stepper_actions
from dicegames.widgets.theme import CREAM, GOLD

_NUMBERS = BODY.band(-8, 96)
_GUESTS, _TABLES, _ON_TV = Box(112, 154, 690, 72), Box(850, 154, 430, 72), Box(1328, 154, 480, 72)
_TEN_WIDTH = 96
_FLOOR = Box(BODY.x, 240, BODY.w, 616)
_FORECAST = Box(BODY.x, 858, BODY.w, 48)
_PHONES, _FINAL_PRIZES = FOOT_LEFT.trim(right=340), FOOT_LEFT.trim(left=236)
_OPTIONS = FOOT_RIGHT.trim(left=60)


class PartySetupPage(PartyPage):
    """This page shows the hall as it will be. A click on a table changes who sits there, and how it plays."""

    name = "party-setup"
    title = Msg("Several tables, and a final")

    def __init__(self, services: Services, setup: BobingSetup, seating: Seating, is_from_list: bool) -> None:
        self.plan = PartyPlan(setup, seating)
        super().__init__(services, self.plan.party)
        self.party.on_guest_change = partial(services.people.follow_change, evening=self.party)
        self.setup, self._is_from_list = setup, is_from_list
        self._keep_guests = False
        self._floor = Floor(_FLOOR)
        self._forecast = LengthForecast(setup, self._forecast_table_size)

    @property
    def loss_by_leaving(self) -> Msg | None:
        """A count of birds is quick to set again. Names are not, unless Bobing's own set-up has them too."""
        kept = {guest.name for guest in self.setup.evening.guests}
        if any(not guest.uses_bird_name and guest.name not in kept for guest in self.party.guests):
            return Msg("The guests' names and tables are saved only once you click Start.")
        return None

    def _forecast_table_size(self) -> int:
        """A table's size hardly changes the number of throws, unless the rounds are counted."""
        if not self.setup.rules.get("rounds"):
            return USUAL_SIZE
        return max(BOBING.seat_counts[0], *(len(table.seats) for table in self.party.tables))

    def enter(self) -> None:
        self.services.evening = self.party
        self.plan.follow_setup()  # the host may be back from the options

    def close(self) -> None:
        if self.services.evening is self.party:  # and not the one that has just started
            self.services.evening = self.setup.evening

    def leave(self) -> None:
        self._floor.clear()

    @property
    def busy(self) -> bool:
        return self._forecast.busy

    def update(self, seconds: float) -> None:
        self._forecast.update()

    def _copy_final_prizes_to_setup(self) -> None:
        self.setup.final_prizes = [prize.to_json() for prize in self.party.final.prizes]

    def _open_options(self) -> None:
        self._copy_final_prizes_to_setup()  # the Prizes page shows them too
        self.open(BobingOptionsPage(self.services, self.setup))

    def _start(self) -> None:
        if self._keep_guests:
            self.party.set_visitors(self.party.guests, False)
        self._copy_final_prizes_to_setup()
        self.services.remember_setup(self.setup)
        self.navigator.start(self.plan.record(self.language, self.services.context.dice))

    def body(self) -> Iterable[Node]:
        services, party = self.services, self.party
        yield from self._floor.nodes(party, _status, lambda table: self.open(PartyTablePage(services, party, table)))
        yield Panel(_NUMBERS, "night", *self._guest_count(), *self._table_counts())
        yield Label(_FORECAST, self._length(), 36, GOLD, name="forecast", bold=True, outline=True)
        yield phones_button(services, _PHONES)
        yield final_prizes_button(services, party, _FINAL_PRIZES)
        yield Button("options", _OPTIONS, Msg("Prizes and options"), self._open_options, icon="gear")
        yield Button("start", MAIN_BUTTON, Msg("Start"), self._start, main=True, size=60)

    def _table_counts(self) -> Iterable[Node]:
        plan, count = self.plan, len(self.party.tables)
        fewer, more = stepper_actions(plan.table_counts, count, plan.set_table_count)
        yield from stepper("tables", _TABLES, Plural("{n} table", "{n} tables", n=count), fewer, more)
        fewer, more = stepper_actions(range(count + 1), plan.on_tv, plan.put_on_tv)
        yield from stepper("on-tv", _ON_TV, Msg("{n} on the TV", n=plan.on_tv), fewer, more)

    def _guest_count(self) -> Iterable[Node]:
        count, counts = len(self.party.seats), self.plan.head_counts
        words = Plural("{n} guest", "{n} guests", n=count)
        if self._is_from_list:
            label, switch = _GUESTS.row(2)
            yield Label(label, words, 38, CREAM, name="guests", bold=True)
            toggle = partial(setattr, self, "_keep_guests", not self._keep_guests)
            yield family_switch(switch, self._keep_guests, toggle)
            return

        def step(by: int) -> Action | None:
            new = min(max(count + by, counts[0]), counts[-1])
            return None if new == count else partial(self.plan.set_head_count, new)

        left, right = _GUESTS._replace(w=_TEN_WIDTH), _GUESTS.trim(left=_GUESTS.w - _TEN_WIDTH)
        yield Button("ten-less", left, "-10", step(-10), repeatable=True, why_disabled=Msg("It cannot go any lower."))
        yield from stepper("guests", _GUESTS.inset(_TEN_WIDTH + 8), words, step(-1), step(1))
        yield Button("ten-more", right, "+10", step(10), repeatable=True, why_disabled=Msg("It cannot go any higher."))

    def _length(self) -> Text:
        result = self._forecast.result
        if result is None:
            return Msg("Working out how long it will take…")
        hours, minutes = divmod(max(5, 5 * round(self.plan.minutes(result.throws) / 5)), 60)
        time = Msg("{minutes} min", minutes=minutes)
        if hours:
            time = Msg("{hours} h {minutes} min", hours=hours, minutes=minutes) if minutes else Msg("{n} h", n=hours)
        if self.plan.on_tv > 1:
            return Msg("About {time} with the final, as the TV plays one table at a time.", time=time)
        return Msg("About {time} with the final. Click a table to change it.", time=time)


def _status(table: PartyTable) -> Text:
    if table.has_own_bowl:
        return Msg("{n} · own bowl", n=len(table.seats))
    return Msg("{n} · TV", n=len(table.seats)) if table.can_be_played else table.progress
