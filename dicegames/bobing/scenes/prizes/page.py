"""This page sets up a game's prizes: typed, pasted, opened from a file or taken from another year."""

from collections.abc import Iterable
from functools import partial

from dicegames.bobing.prizes import prize_list
from dicegames.bobing.prizes.final_prizes import PlacePrize, read_place_prizes
from dicegames.bobing.prizes.form import PrizeForm
from dicegames.bobing.scenes.prizes.length_forecast import LengthForecast
from dicegames.bobing.scenes.prizes.saved_lists import SavedListsPage
from dicegames.bobing.scenes.prizes.sheet import PrizeSheet
from dicegames.bobing.setup import BobingSetup
from dicegames.engine.geometry import Box
from dicegames.engine.scene import Node, Scene
from dicegames.lists.reading import ListReading
from dicegames.rules.bobing.prizes import FULL_SET, HALF_SET, Line
from dicegames.scenes.base.exporting import export
from dicegames.scenes.base.services import Services
from dicegames.scenes.lists.importing import AnySource, ImportPage, ListKind
from dicegames.scenes.lists.sheet import ABOVE_ROWS, BELOW_ROWS
from dicegames.text.messages import InputError, Msg, Text
from dicegames.widgets.basics import Label
from dicegames.widgets.controls import Button

_FULL_SET_BUTTON, _HALF_SET_BUTTON, _IMPORT = ABOVE_ROWS.row(3, 12, 420)
_PRIZE_LIST = ListKind(
    Msg("Prize list"),
    Msg("Copy the list from a chat or a spreadsheet, and click Paste. Or open its file."),
    Msg("Top Scholar: rice cooker × 1, $80\nStraight: tea × 2, $25\nThree 4s: mug × 4\n…"),
)


def _final_prizes(setup: BobingSetup) -> list[PlacePrize]:
    try:
        return read_place_prizes(setup.final_prizes)
    except InputError:  # they come from the settings, where an unusable value is no error
        return []


class PrizesPage(PrizeSheet):
    """This page edits the set-up's prizes, with those of a party's final."""

    name = "prizes"

    def __init__(self, services: Services, setup: BobingSetup) -> None:
        setup.prize_form = PrizeForm(setup.prize_form.lines, _final_prizes(setup))
        super().__init__(services, setup.prize_form)
        self.setup = setup
        self.forecast = LengthForecast(setup, lambda: len(setup.seats))

    def leave(self) -> None:
        super().leave()
        if self.form.final_prizes != _final_prizes(self.setup):
            self.setup.final_prizes = [prize.to_json() for prize in self.form.final_prizes]
        self.services.remember_setup(self.setup)

    def use_form(self, form: PrizeForm) -> None:
        """Take the prizes of a preview's `form`. The final keeps its own, unless that has some for it."""
        self.form = self.setup.prize_form = PrizeForm(form.lines, form.final_prizes or self.form.final_prizes)
        self.pager.page = 0

    def open_list(self, source: AnySource | None = None) -> None:
        read, preview = prize_list.read, self._preview_reading
        self.open(ImportPage(self.services, _PRIZE_LIST, read, preview, source, self._other_ways_to_a_list))

    def _preview_reading(self, reading: ListReading[PlacePrize]) -> Scene:
        form = PrizeForm(())
        form.fill(reading)
        return PrizePreview(self, form)

    def _save_template(self) -> None:
        export(self.services, "prize-list", ".xlsx", partial(prize_list.template, self.language))

    def _use_counts(self, lines: Iterable[Line]) -> None:
        self.change(partial(self.form.recount, lines))

    @property
    def busy(self) -> bool:
        return self.forecast.busy

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.forecast.update()

    def above_rows(self) -> Iterable[Node]:
        yield Button("full-set", _FULL_SET_BUTTON, Msg("Full set: 63"), partial(self._use_counts, FULL_SET))
        yield Button("half-set", _HALF_SET_BUTTON, Msg("Half set: 32"), partial(self._use_counts, HALF_SET))
        yield Button("import", _IMPORT, Msg("Lists and files"), self.open_list, icon="folder")

    def _other_ways_to_a_list(self, box: Box) -> Iterable[Node]:
        open_saved = self.opener(SavedListsPage, self.form.prizes, lambda lines: PrizePreview(self, PrizeForm(lines)))
        left, right = box.row(2)
        yield Button("lists", left, Msg("Saved lists"), open_saved, icon="save")
        yield Button("template", right, Msg("Get a template"), self._save_template)

    def below_rows(self) -> Iterable[Node]:
        yield Label(BELOW_ROWS, self.forecast.sentence(), 36, name="forecast", outline=True)


class PrizePreview(PrizeSheet):
    """The Prizes page's sheet shows a new list here. The prizes stay as they were unless the host uses it."""

    name = "prize-preview"
    title = _PRIZE_LIST.title
    confirmation = Msg("Use this list")

    def __init__(self, page: PrizesPage, form: PrizeForm) -> None:
        super().__init__(page.services, form, is_preview=True)
        self._page = page

    def why_not_use(self) -> Text:
        return "" if self.form.prizes else Msg("There are no prizes yet. Give a row a count, or add a row.")

    def use(self) -> None:
        self._page.use_form(self.form)

    def open_list(self, source: AnySource) -> None:
        self._page.open_list(source)
