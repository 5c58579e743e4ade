"""This page shows who takes home what, and saves the evening's files."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple, cast

from dicegames.art import icons
from dicegames.bobing import workbook
from dicegames.bobing.art.backdrop import close_up
from dicegames.bobing.art.dice import CHINESE_DICE
from dicegames.bobing.art.hall import crown
from dicegames.bobing.art.hat import hat
from dicegames.bobing.evening import TITLE_WIDTH, BobingEvening
from dicegames.bobing.hall.party import Party
from dicegames.bobing.prizes.account import Account, Tick, Winnings
from dicegames.bobing.prizes.prize_words import prizes_in_words
from dicegames.bobing.scenes.figures import Headgear, Spot, standing_bird
from dicegames.bobing.scenes.prizes.prize_display import laden_plate, left_over_title, prize_names
from dicegames.bobing.scenes.results import poster
from dicegames.bobing.table import BobingTable
from dicegames.engine.drawing.pictures import pic
from dicegames.engine.geometry import Box
from dicegames.engine.memo import Memo
from dicegames.engine.scene import Node
from dicegames.rules.bobing.prizes import Line
from dicegames.scenes.base.exporting import export, export_picture
from dicegames.scenes.base.navigator import CANCEL, Answer
from dicegames.scenes.base.page import BODY, FOOT_LEFT, PAGER, Page
from dicegames.scenes.base.services import Services
from dicegames.scenes.base.text_page import TextPage
from dicegames.text.messages import Msg, Text, dotted
from dicegames.widgets.basics import Label, Picture, backdrop, dice_row
from dicegames.widgets.controls import Button, Pager
from dicegames.widgets.players import name_tag
from dicegames.widgets.theme import CREAM, GOLD

WHO_TAKES_WHAT = Msg("Who takes home what")
_SHARE = FOOT_LEFT.trim(right=220)
_HINT = FOOT_LEFT.trim(left=356)
_AREA = Box(140, 212, 1630, 680)
_COLUMNS, _ROWS = 3, 2
_ONE_ROW_HEIGHT, _WIDEST_CELL = 520, 720
_TAG_HEIGHT, _WIDEST_TAG = 64, 400  # with its tick
_PLATE_SHARE, _BIRD_SHARE = 0.67, 0.3  # of a cell's width
_NAMES_HEIGHT, _NAMES_OVERHANG = 72, 50  # two lines, which reach this far past each side of the plate
_FAINT_TICK = pic(icons.icon, "check", 40, CREAM)


class _Plate(NamedTuple):
    """A plate holds one guest's prizes from one account or, with no `winnings`, those that nobody has won."""

    key: str
    heading: Text
    prizes: Counter[Line]
    account: Account
    winnings: Winnings | None = None
    headgear: Headgear | None = None
    dice: Sequence[int] = ()  # of the throw that took a place in the final, or won a table


class HandingOutPage(Page):
    """The page has a plate and a tick for each guest of `table` or, with no table, for a party's winners.

    The title, the picture and the workbook are those of the whole evening.
    """

    name = "prize-summary"
    pager: Pager

    def __init__(self, services: Services, table: BobingTable | None = None) -> None:
        super().__init__(services)
        self._evening, self._table = cast(BobingEvening, self.evening), table
        self._plates: list[_Plate] = []
        self._read_at: object = None
        self._has_names, self._memo = False, Memo()
        self._keeps_room = not table and bool(self._tables_in_play)  # for the winners who are still to come
        self.pager = Pager(_COLUMNS * _ROWS if table else _COLUMNS)  # a place has its name above it

    # Sharing

    @property
    def busy(self) -> bool:
        """The page is busy while a picture is being drawn."""
        return bool(self.services.stepped_work)

    def _share(self) -> None:
        stem = f"{self._evening.own_title or self._evening.file_key()}-{self._evening.day}"
        self.ask(
            Msg("Share"),
            Msg("The picture is for the family's chat. The spreadsheet lists every prize, with its price."),
            Answer("save-picture", Msg("Picture"), partial(self._save_picture, stem)),
            Answer("save-sheet", Msg("Spreadsheet"), partial(self._save_sheet, stem)),
            Answer("own-title", Msg("Add a title"), self._edit_title),
            CANCEL,
        )

    def _save_picture(self, stem: str) -> None:
        export_picture(self.services, stem, poster.layout(self._evening, self.language))

    def _save_sheet(self, stem: str) -> None:
        sheets = workbook.sheets(self._evening)  # now, as the evening may change under a worker
        export(self.services, stem, ".xlsx", partial(workbook.to_bytes, sheets, self.language))

    def _edit_title(self) -> None:
        evening, note = self._evening, Msg("It heads the picture and the sheet.")
        page = TextPage(self.services, Msg("Your own title"), note, evening.own_title, TITLE_WIDTH, evening.set_title)
        self.open(page)

    # The plates

    @property
    def _tables_in_play(self) -> Sequence[BobingTable]:
        return self._evening.tables_in_play if isinstance(self._evening, Party) else ()

    def _read_plates(self) -> None:
        """Work the plates out again, if they may have changed. Each keeps its place, and a new one comes last."""
        evening, playing = self._evening, self._tables_in_play
        sources = [self._table] if self._table else [table for table in evening.all_tables if table not in playing]
        moment = evening.revision, [(table, evening.revealed_version(table)) for table in sources]
        if moment == self._read_at:  # a large party's accounts are too slow to work out for every frame
            return
        plates = {each.key: each for each in (self._table_plates(self._table) if self._table else self._party_plates())}
        order = dict.fromkeys([*(each.key for each in self._plates), *plates])
        self._plates, self._read_at = [plates[key] for key in order if key in plates], moment
        self._has_names = any(line.name for each in self._plates for line in each.prizes)

    def _table_plates(self, table: BobingTable) -> Iterable[_Plate]:
        account = table.account(self._evening.revealed(table))
        keys = table.tick_keys()
        for each in account.winnings:
            if each.seat in keys:
                headgear = hat if each.seat is table.winner else None
                yield _Plate(keys[each.seat], "", each.prizes, account, each, headgear)
        if account.left:
            yield _Plate("left", left_over_title(table.position), account.left, account)

    def _party_plates(self) -> Iterable[_Plate]:
        """Yield a plate for the champion and each other place that has a prize, and then for each table's 状元."""
        accounts = self._evening.accounts()
        dice = {place: throw.arranged for place, _, throw in self._evening.placings() if throw}
        for account in accounts:
            place, prizes = account.place, account.won + account.left
            if place == 1 or (place and prizes):
                winnings, headgear = next(iter(account.winnings), None), crown if place == 1 else hat
                yield _Plate(str(place), account.place_name, prizes, account, winnings, headgear, dice.get(place, ()))
        of_tables = zip(self._evening.tables, (each for each in accounts if not each.place), strict=True)
        playing = self._tables_in_play
        for number, (table, account) in enumerate(of_tables):
            if table.winner and table not in playing and (winnings := account.of(table.winner.guest)):
                faces = table.leading_throw.arranged if table.leading_throw else ()
                yield _Plate(f"table-{number}", table.label, winnings.prizes, account, winnings, hat, faces)

    def scenery(self) -> Node:
        return backdrop(close_up)

    def view(self) -> Iterable[Node]:
        parts = [self._evening.own_title or WHO_TAKES_WHAT, self._table.label if self._table else ""]
        self.title = dotted(*parts)
        return super().view()

    def body(self) -> Iterable[Node]:
        self._read_plates()
        plates = self._plates
        shown = self.pager.current_items(plates)
        count = _COLUMNS if self._keeps_room else len(shown)
        area = _AREA if count > _COLUMNS else Box.around(_AREA.centre, _AREA.w, _ONE_ROW_HEIGHT)
        cells = area.in_rows(count, _COLUMNS, 16, _WIDEST_CELL)
        for each, cell in zip(shown, cells, strict=False):
            yield from self._setting(each, cell)
        if not plates:
            yield Label(BODY, Msg("No table has a winner yet."), 44, outline=True)
        share, saving = None if self.busy else self._share, Msg("Saving…")
        yield Button("share", _SHARE, Msg("Share") if share else saving, share, icon="save", why_disabled=saving)
        if any(each.winnings and each.prizes for each in shown):
            yield Label(_HINT, Msg("Tick when collected"), 32, name="hint", bold=True, outline=True)
        yield from self.pager.controls(PAGER)
        yield self.done_button()

    def _setting(self, each: _Plate, cell: Box) -> Iterable[Node]:
        """Lay out a plate and, in front of it, its owner's bird, name and tick. A click lists all that is on it."""
        width, bird_size = round(_PLATE_SHARE * cell.w), round(_BIRD_SHARE * cell.w)
        tag_y = cell.bottom - _TAG_HEIGHT / 2 - (_NAMES_HEIGHT if self._has_names else _NAMES_HEIGHT / 2)
        x = cell.right - width / 2 if each.winnings else cell.cx  # what is left over has no bird beside it
        y = tag_y - _TAG_HEIGHT / 2 - 0.235 * width
        foot = Box.around((x, tag_y), min(width, _WIDEST_TAG), _TAG_HEIGHT)
        name = each.winnings.seat.label if each.winnings else each.heading
        dish = Box.around((x, y - 0.06 * width), width, 0.46 * width)
        yield Spot(f"winnings-{each.key}", dish, partial(self.ask, name, prizes_in_words(each.prizes)), name)
        yield self._memo(each.key, laden_plate, each.prizes, (x, y), width)
        names = dish.inset(-_NAMES_OVERHANG)._replace(y=foot.bottom, h=_NAMES_HEIGHT)
        yield prize_names(each.prizes, names, 30, f"names-{each.key}")
        if each.winnings is None:
            yield Label(foot, name, 44, GOLD, bold=True, outline=True)
            return
        seat, tick = each.winnings.seat, foot.trim(left=foot.w - _TAG_HEIGHT)
        yield Label(Box.around((x, cell.y), width, 70), each.heading, 54, GOLD, bold=True, outline=True)
        yield from name_tag(seat, foot.trim(0, 5, _TAG_HEIGHT + 8, 5), 40)
        yield from dice_row(CHINESE_DICE, each.dice, (x, cell.y + 66) if each.prizes else (x, y), 46, 0.5)
        feet, mood = (dish.x - 0.54 * bird_size, foot.cy), "happy" if each.prizes else "calm"
        yield from standing_bird(seat.bird, bird_size, feet, mood, each.headgear)
        toggle = partial(self._evening.toggle_collected, each.account, seat.guest)
        button = partial(Button, f"collected-{each.key}", tick, action=toggle)
        if each.winnings.tick is Tick.CHANGED:
            why = Msg("These prizes have changed since they were collected. Check them, and tick again.")
            yield button("?", tone="ivory", size=44, tooltip=why)
        elif each.winnings.tick is Tick.COLLECTED:
            yield button("", tone="green", icon="check", tooltip=Msg("Collected"))
        elif each.prizes:
            yield button("", tooltip=Msg("Collected?"))
            yield Picture(_FAINT_TICK, (tick.cx, tick.cy - 3), alpha=0.25)


def open_hand_out(services: Services, table: BobingTable | None = None) -> None:
    """Open the page for a table or, with no table, for a party."""
    services.manager.push(HandingOutPage(services, table))


def hand_out_button(services: Services, box: Box, table: BobingTable | None = None) -> Node:
    name, words = ("prize-summary", WHO_TAKES_WHAT) if table else ("summary", Msg("See the prizes"))
    return Button(name, box, words, partial(open_hand_out, services, table), icon="list")
