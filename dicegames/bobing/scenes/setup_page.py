"""This page sets up the family's table of Bobing, and leads to the plan for anything more."""

from collections.abc import Sequence

from dicegames.bobing.hall.plan import Plan
from dicegames.bobing.hall.seating import USUAL_SIZE, usual_table_count
from dicegames.bobing.prizes.prize_words import prize_total
from dicegames.bobing.scenes.plan.page import PlanPage, sort_list, start
from dicegames.bobing.scenes.rules_page import RulesPage
from dicegames.bobing.scenes.seats_page import SeatsPage
from dicegames.bobing.setup import BobingSetup
from dicegames.engine.geometry import Box
from dicegames.engine.scene import Node
from dicegames.lists.guests import ListedGuest
from dicegames.rules.bobing.prizes import FULL_SET
from dicegames.scenes.base.services import Services
from dicegames.scenes.lists.importing import AnySource
from dicegames.text.messages import Msg, Text
from dicegames.widgets.controls import Button


class BobingSetupPage(SeatsPage):
    """A list that is dropped or pasted here may be of prizes or of guests.

    Back from a plan that is only the family's table, this page shows that plan, and Start plays it.
    """

    setup: BobingSetup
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

    def differences(self) -> list[Text]:
        if self._plan and self._plan is not self.setup:
            return [Msg("Your plan waits in Saved games")]
        prizes = self.setup.prize_form.prizes
        return [*([] if prizes == FULL_SET else [prize_total(prizes)]), *super().differences()]

    def spread_out(self) -> None:
        self._open_plan(usual_table_count(len(self.setup.seats)))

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
