"""This page sets up the family's table of Bobing, and leads to the plan for anything more."""

from collections.abc import Iterable, Sequence
from functools import partial

from dicegames.bobing.art import bowl, cakes
from dicegames.bobing.art.dice import CHINESE_DICE
from dicegames.bobing.hall.plan import Plan
from dicegames.bobing.hall.seating import USUAL_SIZE, usual_table_count
from dicegames.bobing.prizes.prize_words import prize_total
from dicegames.bobing.scenes.plan.guests_page import TOKEN_COLOUR, several_tables_button
from dicegames.bobing.scenes.plan.page import PlanPage, sort_list, start
from dicegames.bobing.scenes.rules_page import RulesPage
from dicegames.bobing.setup import BobingSetup
from dicegames.engine.drawing.pictures import pic
from dicegames.engine.geometry import Box, Point
from dicegames.engine.scene import Node
from dicegames.lists.guests import ListedGuest
from dicegames.rules.bobing.prizes import FULL_SET
from dicegames.scenes.base.services import Services
from dicegames.scenes.lists.importing import AnySource
from dicegames.scenes.setup.page import SetupPage
from dicegames.text.messages import Msg, Text
from dicegames.widgets.basics import Picture, dice_row
from dicegames.widgets.controls import Button

_BOWL_RADIUS = 112


class BobingSetupPage(SetupPage):
    """The bowl is on the table. A list that is dropped or pasted here may be of prizes or of guests.

    Back from a plan that is only the family's table, this page shows that plan, and Start plays it.
    """

    setup: BobingSetup
    token_colour = TOKEN_COLOUR
    options_page = RulesPage

    def __init__(self, services: Services, setup: BobingSetup) -> None:
        super().__init__(services, setup)
        self._usual = setup
        self._plan: Plan | None = None

    def enter(self) -> None:
        if self._plan and not self._plan.is_kept:
            self._plan = None
        self.setup = self._plan if self._plan and self._plan.is_family_table else self._usual
        super().enter()

    def start(self) -> None:
        if isinstance(self.setup, Plan):
            start(self.services, self.setup)
        else:
            super().start()

    def centrepiece(self, at: Point) -> Iterable[Node]:
        count = len(self.setup.seats)
        if count > USUAL_SIZE:  # the nearest birds stand there
            return
        radius = _BOWL_RADIUS if self.table_view.seating.note_lines == 1 else 80
        x, y, die = at[0], at[1] + radius - 80, round(0.36 * radius)
        yield Picture(pic(cakes.cake, 0, radius), (x - 1.6 * radius, y))
        yield Picture(pic(cakes.cake, 2, round(0.86 * radius)), (x + 1.55 * radius, y))
        yield Picture(pic(bowl.bowl, radius), (x, y))
        yield from dice_row(CHINESE_DICE, (4, 1, 4), (x, y - 0.42 * die), die, align=0.5)
        yield from dice_row(CHINESE_DICE, (4, 4, 1), (x, y + 0.7 * die), die, align=0.5)

    def differences(self) -> list[Text]:
        if self._plan and self._plan is not self.setup:
            return [Msg("Your plan waits in Saved games")]
        prizes = self.setup.prize_form.prizes
        return [*([] if prizes == FULL_SET else [prize_total(prizes)]), *super().differences()]

    def advice(self, box: Box) -> tuple[Msg, Node] | None:
        if len(self.setup.seats) <= USUAL_SIZE:
            return None
        party = several_tables_button(box, partial(self._open_plan, usual_table_count(len(self.setup.seats))))
        return Msg("With over 12, the wait for a turn is long."), party

    def options_button(self, box: Box) -> Node:
        tooltip = Msg("Guests, prizes and rules")
        return Button("plan", box, Msg("Plan"), self._go_to_plan, icon="list", tooltip=tooltip)

    def _go_to_plan(self) -> PlanPage:
        """Open the plan that was begun from this page, or else a new one."""
        if self._plan is None:
            return self._open_plan()
        page = PlanPage(self.services, self._plan)
        self.open(page)
        return page

    def _open_plan(self, tables: int = 1) -> PlanPage:
        """Open the plan of the table that this page shows."""
        self.services.manager.pop_to(self)
        if isinstance(self.setup, Plan):
            self._plan = self.setup
            self._plan.set_table_count(tables)
        else:
            self._plan = Plan.from_setup(self.setup, self.services.saved_games.create(), tables)
        return self._go_to_plan()

    def use_guests(self, guests: Sequence[ListedGuest]) -> None:
        """A list that needs several tables is planned, and leaves the family's seats alone."""
        if len(guests) <= USUAL_SIZE and len({guest.table for guest in guests}) == 1:
            super().use_guests(guests)
        else:
            page = self._open_plan()
            page.plan.seat_list(guests, self.services.people.all())
            page.enter()

    def open_list(self, source: AnySource) -> None:
        sort_list(self, source, lambda prizes: self._go_to_plan().open_prize_list(prizes), self.open_guest_list)
