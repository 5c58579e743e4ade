"""These pages set a plan's prizes: those of every table, of one table, and of the final."""

from collections.abc import Iterable, Sequence
from functools import partial

from dicegames.bobing.hall.party import Party
from dicegames.bobing.hall.plan import Plan
from dicegames.bobing.hall.tables import PartyTable
from dicegames.bobing.prizes import prize_list
from dicegames.bobing.prizes.final_prizes import PlacePrize
from dicegames.bobing.prizes.form import PrizeForm
from dicegames.bobing.prizes.prize_words import prize_total
from dicegames.bobing.scenes.hall.final_page import final_prizes_page
from dicegames.bobing.scenes.hall.floor import Floor
from dicegames.bobing.scenes.hall.page import PartyPage
from dicegames.bobing.scenes.plan.length_forecast import ForecastingPage
from dicegames.bobing.scenes.prizes.plates import FinalPrizesPage, PlatesPage
from dicegames.bobing.scenes.prizes.saved_lists import SavedListsPage
from dicegames.bobing.scenes.prizes.sheet import PrizePreview
from dicegames.bobing.scenes.table.host import PrizesInPlayPage
from dicegames.engine.geometry import Box
from dicegames.engine.scene import Node, Scene
from dicegames.lists.reading import ListReading
from dicegames.rules.bobing.prizes import FULL_SET, HALF_SET, Line
from dicegames.scenes.base.exporting import export
from dicegames.scenes.base.services import Services
from dicegames.scenes.lists.importing import AnySource, ImportPage, ListKind
from dicegames.scenes.lists.sheet import ABOVE_ROWS, BELOW_ROWS
from dicegames.text.messages import Msg, Text, dotted
from dicegames.widgets.basics import Group
from dicegames.widgets.controls import Button

_PRIZE_LIST = ListKind(
    PrizePreview.title,
    Msg("Copy the list from a chat or a spreadsheet, and click Paste. Or open its file."),
    Msg("Top Scholar: rice cooker × 1, $80\nStraight: tea × 2, $25\nThree 4s: mug × 4\n…"),
)
_ONE_TABLE, _FINAL = ABOVE_ROWS.row(2, 16, 460)
_AS_THE_OTHERS = ABOVE_ROWS.row(1, 0, 560)[0]


class PrizesPage(ForecastingPage, PlatesPage):
    """This page has the prizes of the one table, or those of every table that has none of its own."""

    name = "prizes"

    def __init__(self, services: Services, plan: Plan) -> None:
        super().__init__(services, PrizeForm(plan.prize_form.lines))
        self.plan = plan
        if plan.party:
            self.title = Msg("Prizes at each table")

    def save(self) -> None:
        self.plan.prize_form = self.form
        self.plan.apply()

    def open_list(self, source: AnySource | None = None) -> None:
        read, preview = prize_list.read, self._preview_reading
        self.open(ImportPage(self.services, _PRIZE_LIST, read, preview, source, self._template_button))

    def _preview_reading(self, reading: ListReading[PlacePrize]) -> Scene:
        form = PrizeForm(())
        form.fill(reading)
        return self._preview(form)

    def _preview(self, form: PrizeForm) -> Scene:
        return PrizePreview(self.services, form, self._use_form, self.open_list)

    def _use_form(self, form: PrizeForm) -> None:
        """Take the prizes of a preview's `form`. The final takes any that are for it, until it has been played."""
        self.show_form(PrizeForm(form.lines))
        if form.final_prizes and not self.plan.evening.over:
            self._set_final_prizes(form.final_prizes)

    def _set_final_prizes(self, prizes: Sequence[PlacePrize]) -> None:
        self.plan.final_prizes = list(prizes)
        self.plan.apply()

    def _template_button(self, box: Box) -> Iterable[Node]:
        save = partial(export, self.services, "prize-list", ".xlsx", partial(prize_list.template, self.language))
        yield Button("template", box.trim(left=200), Msg("Get a template"), save)

    def _use_counts(self, lines: Iterable[Line]) -> None:
        self.change(partial(self.form.recount, lines))

    def note(self) -> Text:
        return dotted(super().note(), self.plan.begun_note or self.length())

    def above_rows(self) -> Iterable[Node]:
        if party := self.plan.party:
            choose = self.opener(TableChoicePage, self.plan, party)
            yield Button("one-table", _ONE_TABLE, Msg("Other prizes for one table"), choose)
            final = self.opener(final_prizes_page, party, self._set_final_prizes)
            yield Button("final-prizes", _FINAL, FinalPrizesPage.title, final, icon="star")

    def below_rows(self) -> Iterable[Node]:
        paste, saved, full, half = BELOW_ROWS.row(4, 16, 400)
        open_saved = self.opener(SavedListsPage, self.form.prizes, lambda lines: self._preview(PrizeForm(lines)))
        yield Button("import", paste, Msg("Paste or open a list"), self.open_list, icon="list")
        yield Button("lists", saved, Msg("Saved lists"), open_saved, icon="save")
        yield Group(
            [
                Button("full-set", full, Msg("Full set: 63"), partial(self._use_counts, FULL_SET)),
                Button("half-set", half, Msg("Half set: 32"), partial(self._use_counts, HALF_SET)),
            ]
        )


class TableChoicePage(PartyPage):
    """The host clicks the table that is to have prizes of its own. One that has begun can only correct its prizes."""

    name = "table-choice"
    title = Msg("Which table has other prizes?")

    def __init__(self, services: Services, plan: Plan, party: Party) -> None:
        super().__init__(services, party)
        self._plan, self._floor = plan, Floor()

    def _status(self, table: PartyTable) -> Text:
        lines = table.position.prizes.lines
        if lines == self.party.prize_lines:
            return Msg("As the others")
        return Msg("Its own: {prizes}", prizes=prize_total(lines))

    def _choose(self, table: PartyTable) -> None:
        if not self.party.has_begun_at(table):
            self.open(TablePrizesPage(self.services, self._plan, self.party, table))
        else:
            self.open(PrizesInPlayPage(self.services, table))

    def body(self) -> Iterable[Node]:
        yield from self._floor.nodes(self.party, self._status, self._choose)
        yield self.done_button()


class TablePrizesPage(PrizesPage):
    """This page has one table's prizes. They are the party's until something is changed."""

    name = "table-prizes"

    def __init__(self, services: Services, plan: Plan, party: Party, table: PartyTable) -> None:
        super().__init__(services, plan)
        self._party, self._table = party, table
        self.title = Msg("Prizes at {table}", table=table.label)
        self.show_form(PrizeForm(table.position.prizes.lines), save=False)

    def save(self) -> None:
        is_usual = self.form.prizes == self.plan.prize_form.prizes
        self._party.set_table_prizes(self._table, self._party.prize_lines if is_usual else self.form.prizes)

    def note(self) -> Text:
        return self.hint

    def above_rows(self) -> Iterable[Node]:
        if self.form.prizes != self.plan.prize_form.prizes:
            go_back = partial(self.show_form, PrizeForm(self.plan.prize_form.lines))
            yield Button("as-the-others", _AS_THE_OTHERS, Msg("As the others"), go_back, icon="undo")
