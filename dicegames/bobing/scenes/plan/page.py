"""An evening is planned on this one page, whether it has one table or several."""

from collections.abc import Callable, Iterable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from pathlib import Path

from dicegames.bobing import table_sheets, workbook
from dicegames.bobing.evening import TITLE_WIDTH, BobingEvening
from dicegames.bobing.hall.party import Party
from dicegames.bobing.hall.plan import Plan
from dicegames.bobing.prizes import prize_list
from dicegames.bobing.scenes.plan.cards import guests_card, prizes_card, rules_card
from dicegames.bobing.scenes.plan.guests_page import guests_page
from dicegames.bobing.scenes.plan.length_forecast import ForecastingPage
from dicegames.bobing.scenes.plan.prizes_page import PrizesPage
from dicegames.bobing.scenes.rules_page import RulesPage
from dicegames.engine.drawing.text import fit
from dicegames.engine.geometry import Colour
from dicegames.engine.scene import Node
from dicegames.evening.evening import AnyEvening
from dicegames.lists.sheets import ListSource
from dicegames.scenes.base.controls import phones_button
from dicegames.scenes.base.exporting import export, export_page
from dicegames.scenes.base.page import BODY, FOOT_LEFT, FOOT_RIGHT, HEAD_RIGHT, MAIN_BUTTON, TITLE, Page
from dicegames.scenes.base.services import Services
from dicegames.scenes.base.text_page import TextPage
from dicegames.scenes.lists.importing import AnySource, ListTakingPage
from dicegames.scenes.saved_games import SavedGamesPage
from dicegames.text.messages import InputError, Msg, Plural, Text, render
from dicegames.widgets.basics import Label
from dicegames.widgets.controls import Button
from dicegames.widgets.theme import CREAM

_GUESTS, _PRIZES, _RULES = BODY.band(16, 636).row(3, 32)
_NOTE = BODY.band(672, 68)
_COPY = _NOTE.row(1, 0, 460)[0]
_SHOPPING, _PRINT = FOOT_LEFT.trim(right=40), FOOT_RIGHT.trim(left=40)
_TITLE, _TITLE_SIZE, _PENCIL_WIDTH = TITLE.inset(130), 60, 84


def sort_list(
    page: Page, source: AnySource, if_prizes: Callable[[ListSource], object], if_guests: Callable[[ListSource], object]
) -> None:
    """Find out on a worker whether a list is of prizes or of guests, and hand it on unless `page` has been left."""
    listed = source if isinstance(source, ListSource) else ListSource(source)  # which keeps what it reads

    def is_prize_list() -> bool:
        try:
            return prize_list.is_prize_list(listed)
        except InputError:
            return False  # the page for a guest list says what is wrong

    def hand_on(answer: Future[bool]) -> None:
        if page.on_top:
            (if_prizes if answer.result() else if_guests)(listed)

    page.services.in_background(is_prize_list, hand_on)


def start(services: Services, plan: Plan) -> None:
    """Start a planned evening in the plan's own file. If it is the family's table, that is their set-up next time."""
    language = services.manager.language
    if plan.is_family_table:
        services.settings.remember_table(plan.to_json(language))
    services.navigator.start(plan.new_record(language, services.context.dice), plan.evening.file)


class PlanPage(ForecastingPage, ListTakingPage):
    """The page has a card each for the guests, the prizes and the rules. After Start, the hall opens it too."""

    name = "plan"
    keeps_awake = True
    may_be_interrupted = True
    title_box = _TITLE

    def __init__(self, services: Services, plan: Plan) -> None:
        super().__init__(services)
        self.plan, self._rules_page = plan, RulesPage(services, plan)

    @property
    def title(self) -> Text:  # type: ignore[override]  # the host can change it
        return self.plan.evening.own_title or Msg("Plan the evening")

    @property
    def has_menu_button(self) -> bool:
        """The phones' button has its place."""
        return False

    def enter(self) -> None:
        self.navigator.attend(self.plan.evening)

    def on_escape(self) -> None:
        if len(self.services.manager.stack) > 1:
            self.back()
        else:
            self.navigator.main_menu()

    def open_list(self, source: AnySource) -> None:
        sort_list(self, source, self.open_prize_list, self.open_guest_list)

    def open_prize_list(self, source: ListSource) -> None:
        page = PrizesPage(self.services, self.plan)
        self.open(page)
        page.open_list(source)

    def open_guest_list(self, source: ListSource) -> None:
        page = guests_page(self.services, self.plan)
        self.open(page)
        page.open_list(source)

    def _edit_title(self) -> None:
        evening, note = self.plan.evening, Msg("The evening is saved under it, and it heads all that is printed.")
        self.open(
            TextPage(self.services, Msg("Your own title"), note, evening.own_title, TITLE_WIDTH, evening.set_title)
        )

    def _save_shopping_list(self) -> None:
        evening = self.plan.evening
        sheets = workbook.shopping_list(evening)  # now, as the evening may change under a worker
        contents = partial(workbook.to_bytes, sheets, self.language)
        export(self.services, f"{evening.own_title or evening.file_key()}-shopping", ".xlsx", contents)

    def _print(self) -> None:
        evening = self.plan.evening
        page = partial(table_sheets.document, table_sheets.contents(evening), self.language)
        export_page(self.services, f"{evening.own_title or evening.file_key()}-tables", page)

    def body(self) -> Iterable[Node]:
        services, plan, evening = self.services, self.plan, self.plan.evening
        words = fit(render(self.title, self.language), _TITLE.w, _TITLE.h, _TITLE_SIZE, bold=True)
        pencil = _TITLE._replace(x=_TITLE.cx + min(max(words.widths), _TITLE.w) / 2 + 28, w=_PENCIL_WIDTH)
        yield Button("own-title", pencil, "", self._edit_title, icon="pencil", tooltip=Msg("Your own title"))
        yield guests_card(plan, _GUESTS, self.opener(guests_page, plan))
        yield prizes_card(plan, _PRIZES, self.opener(PrizesPage, plan))
        yield rules_card(self._rules_page, self.length(), _RULES, partial(self.open, self._rules_page))
        yield Button("shopping", _SHOPPING, Msg("Shopping list"), self._save_shopping_list, icon="list")
        yield Button("print", _PRINT, Msg("Print for the tables"), self._print, icon="file")
        yield phones_button(services, HEAD_RIGHT)
        if plan.is_kept or not evening.is_planned:
            note = Msg("It waits for you in Saved games") if evening.is_planned else plan.begun_note
            yield Label(_NOTE, note, 32, CREAM, name="note", outline=True)
        else:
            yield Button("copy", _COPY, EarlierEveningsPage.title, self.opener(EarlierEveningsPage), size=32)
        if evening.is_planned:
            text = Msg("To the hall") if plan.party else Msg("Start")  # the hall has a party's Start
            yield Button("start", MAIN_BUTTON, text, partial(start, services, plan), main=True, size=60)
        else:
            yield self.done_button()


class EarlierEveningsPage(SavedGamesPage):
    """This page lists the saved evenings of Bobing. A click begins a new plan, as a copy of one."""

    name = "earlier-evenings"
    title = Msg("Copy an earlier evening")
    can_delete = False

    def list_files(self) -> list[tuple[Path, float]]:
        return [(path, played_at) for path, played_at in super().list_files() if self._is_of_bobing(path)]

    def _is_of_bobing(self, path: Path) -> bool:
        with suppress(InputError):
            record, _ = self.services.saved_games.open(path)
            return isinstance(record, dict) and record.get("game") in (BobingEvening.file_key(), Party.file_key())
        return False

    def status(self, evening: AnyEvening) -> tuple[Text, Colour]:
        return Plural("{n} guest", "{n} guests", n=len(evening.seats)), CREAM

    def choose(self, evening: AnyEvening) -> None:
        assert isinstance(evening, BobingEvening)
        self.navigator.show_evening(Plan.copy_of(evening, self.services.saved_games.create()).evening)
