"""On this page the host copies the grid from a table's printed page."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

import pygame

from dicegames.bobing.hall.party import Party
from dicegames.bobing.hall.tables import PartyTable
from dicegames.bobing.scenes.hall.page import PartyPage
from dicegames.engine.drawing.canvas import Canvas
from dicegames.engine.geometry import Box
from dicegames.engine.input.intentions import DIRECTIONS, ENTER_KEYS, Intention, character_of, intention_of_key
from dicegames.engine.scene import Node
from dicegames.rules.bobing.prizes import LOWER_TIERS, TIER_NAMES
from dicegames.scenes.base.page import FOOT_LEFT, PAGER
from dicegames.scenes.base.services import Services
from dicegames.text.messages import InputError, Msg, Plural, Text
from dicegames.widgets.basics import Group, Label, Panel, badge
from dicegames.widgets.controls import Button, HitArea, Pager, Switch, button_face
from dicegames.widgets.theme import ALARM, CREAM, GOLD, INK, LEFT

_SHEET = Box(330, 30, 1200, 876)
_NAMES = Box(_SHEET.x + 24, 54, 352, 72)  # the heading of that column, which holds the table's name
_TIERS = Box(_NAMES.right, _NAMES.y, 800, _NAMES.h).row(len(LOWER_TIERS), 0)
_ROW_HEIGHT, _MOST_ROWS = 64, 12
_HINT, _STATUS, _ONE_LESS = Box(96, 300, 220, 400), Box(1544, 300, 280, 400), Box(1544, 720, 280, 84)
_FAINT, _TOO_MANY, _FULL = (112, 84, 56), (168, 20, 20), (16, 96, 50)
_STEPS = {Intention.NEXT_NODE: 1, Intention.PREVIOUS_NODE: -1}
_ERASING_KEYS = pygame.K_BACKSPACE, pygame.K_DELETE


class _Cell(NamedTuple):
    """A cell is one guest's count of one tier."""

    row: int
    column: int

    @property
    def name(self) -> str:
        return f"cell-{self.row}-{self.tier}"

    @property
    def tier(self) -> str:
        return LOWER_TIERS[self.column]


class _CellNode(HitArea):
    """This node shows a cell's count, and is gold while it is lit."""

    repeatable = True
    is_lit = False

    def paint(self, canvas: Canvas) -> None:
        box = self.box.inset(8, 3)
        tone, state = "gold" if self.is_lit else "ivory", "hover" if canvas.hover == self.name else "rest"
        state = "down" if canvas.pressed == self.name else state
        canvas.put(button_face(box, tone, state), box.centre)
        canvas.write(self.text, box.trim(bottom=6), 40, INK, bold=True)


class GridPage(PartyPage):
    """The page has the printed grid's rows and columns. A click adds one to a cell, and digits type over it.

    Every change is saved at once. Guests who have left the table with a count come last.
    """

    name = "party-grid"

    def __init__(self, services: Services, party: Party, table: PartyTable) -> None:
        super().__init__(services, party)
        self.table = table
        self._seats = list(table.tick_keys())  # kept while the page is open, so that no row moves under the hand
        self.pager = Pager(_MOST_ROWS)
        self._touched = _Cell(0, 0)  # the cell that was last changed, or reached by Tab or Enter
        self._typing: tuple[_Cell, str, int] | None = None  # a cell, the digits so far, and its count before them
        self._has_keyboard = False  # until then Enter may be the only button of a TV's remote, and adds one
        self._refusal: Text = ""

    @property
    def _cells(self) -> list[_Cell]:
        return [_Cell(row, column) for row in range(len(self._seats)) for column in range(len(LOWER_TIERS))]

    @property
    def _focused(self) -> _Cell | None:
        focus = self.services.manager.input.focus
        return next((cell for cell in self._cells if cell.name == focus), None)

    @property
    def _lit(self) -> _Cell:
        """One less acts on the lit cell. It does not follow the focus, which must cross the grid to get there."""
        is_shown = self._touched.row // _MOST_ROWS == self.pager.page
        return self._touched if is_shown else _Cell(self.pager.page * _MOST_ROWS, 0)

    @property
    def _cursor(self) -> _Cell:
        """The keys act on this cell."""
        return self._focused or self._lit

    # Changes

    def _count(self, cell: _Cell) -> int:
        return self.table.paper.count(self._seats[cell.row].guest, cell.tier)

    def _set(self, cell: _Cell, count: int) -> None:
        self._touched, self._refusal = cell, ""
        try:
            self.party.enter_count(self.table, self._seats[cell.row], cell.tier, count)
        except InputError as refusal:
            if self._typing:  # or a refused 19 would leave its 1
                with suppress(InputError):  # the table's prizes have become fewer since
                    self.party.enter_count(self.table, self._seats[cell.row], cell.tier, self._typing[2])
            self._refusal = refusal.message

    def _add(self, cell: _Cell, change: int) -> None:
        self._typing = None
        self._set(cell, self._count(cell) + change)

    def _toggle_complete(self) -> None:
        self.table.paper.is_complete = not self.table.paper.is_complete
        self.party.save()

    # The keyboard

    def _go_to(self, cell: _Cell) -> None:
        self._touched, self._typing, self._has_keyboard = cell, None, True
        self._focus_on(cell)

    def _focus_on(self, cell: _Cell) -> None:
        self.pager.page = cell.row // _MOST_ROWS
        self.services.manager.input.focus = cell.name

    def _type(self, digit: str) -> None:
        """The first digit replaces the count, and the next ones go on from it. After a refusal, start again."""
        cell = self._cursor
        goes_on = self._typing and self._typing[0] == cell and not self._refusal
        _, digits, before = self._typing if self._typing and goes_on else (cell, "", self._count(cell))
        self._go_to(cell)
        self._typing = cell, str(int(digits + digit)), before
        self._set(cell, int(digits + digit))

    def _step(self, step: int) -> None:
        """Go on to the next cell as one reads, or back. Past the last one is the main button."""
        cells = self._cells
        index = max(0, cells.index(self._cursor) + step)
        self._go_to(cells[min(index, len(cells) - 1)])
        if index == len(cells):
            self.services.manager.input.focus = "done"

    def _follow_arrow(self, direction: tuple[int, int]) -> bool:
        """Move within the grid, also from page to page. At its edge, leave the arrow to find a button."""
        cursor = self._cursor
        target = _Cell(cursor.row + direction[1], cursor.column + direction[0])
        self._typing = None
        self._focus_on(target if target in self._cells else cursor)
        return target in self._cells

    def handle_key(self, event: pygame.event.Event) -> bool:
        if event.type != pygame.KEYDOWN or not self._seats:
            return False
        digit, intention = character_of(event), intention_of_key(event)
        if digit.isdecimal():
            self._type(digit)
        elif event.key in _ERASING_KEYS:
            self._go_to(self._cursor)
            self._set(self._cursor, 0)
        elif self.services.manager.input.focus and not self._focused:
            return False
        elif intention in DIRECTIONS:
            return self._follow_arrow(DIRECTIONS[intention])
        elif intention in _STEPS:
            self._step(_STEPS[intention])
        elif event.key in ENTER_KEYS and (self._has_keyboard or not self._focused):
            self._step(1)
        else:
            return False
        return True

    # The view

    def body(self) -> Iterable[Node]:
        rows = self.pager.current_items(range(len(self._seats)))
        # The sheet of a small table is no longer than its rows.
        sheet = _SHEET.trim(bottom=(_MOST_ROWS - min(len(self._seats), _MOST_ROWS)) * _ROW_HEIGHT)
        yield Panel(sheet, "paper")
        if not self.services.writer.failure:  # whose mark lies here
            yield Label(_NAMES, self.table.label, 48, INK, LEFT, name="table", bold=True, may_truncate=True)
        for tier, box in zip(LOWER_TIERS, _TIERS, strict=True):
            yield from self._heading(tier, box)
        for place, row in enumerate(rows):
            yield Group(self._row(row, _NAMES.bottom + place * _ROW_HEIGHT))
        hint = Msg("Click a box to add one. Or type its number, and press Enter.")
        yield Panel(_HINT, "night", Label(_HINT.inset(18, 18), hint, 32))
        yield from self._status()
        yield from self.pager.controls(PAGER)
        yield self.done_button()

    def _heading(self, tier: str, box: Box) -> Iterable[Node]:
        entered, stock = self.table.paper.total(tier), self.table.position.prizes.left(tier)
        colour = _TOO_MANY if entered > stock else _FULL if entered == stock else _FAINT
        yield Label(box.band(0, 38).inset(2), TIER_NAMES[tier], 32, INK, bold=True)
        yield Label(box.band(36, 36), f"{entered} / {stock}", 28, colour, name=f"total-{tier}", bold=True)

    def _row(self, row: int, y: float) -> Iterable[Node]:
        seat, names = self._seats[row], _NAMES._replace(y=y, h=_ROW_HEIGHT)
        number, name = names._replace(w=40), names.trim(left=108)
        yield Label(number, str(row + 1), 28, _FAINT)
        yield badge(seat.bird, (number.right + 32, names.cy), 56, 1 if self.table.is_present(seat.guest) else 0.4)
        yield Label(name, seat.label, 36, INK, LEFT, may_truncate=True)
        for column, heading in enumerate(_TIERS):
            cell, box = _Cell(row, column), heading._replace(y=y, h=_ROW_HEIGHT)
            node = _CellNode(cell.name, box, partial(self._add, cell, 1), str(self._count(cell) or ""))
            node.is_lit = cell == self._lit
            yield node

    def _status(self) -> Iterable[Node]:
        """Say what the grid leaves of the lesser prizes, or what is wrong with it."""
        paper, prizes = self.table.paper, self.table.position.prizes
        rest = sum(max(0, prizes.left(tier) - paper.total(tier)) for tier in LOWER_TIERS)
        words: Text = Plural("{n} prize is not entered yet.", "{n} prizes are not entered yet.", n=rest)
        if not rest:
            words = Msg("Every prize is entered.")
        elif self.table.knows_what_is_left:
            words = Plural("{n} prize was left over.", "{n} prizes were left over.", n=rest)
        warning = self._refusal or paper.why_too_many(prizes)
        colour = ALARM if warning else CREAM if rest else GOLD
        yield Panel(_STATUS, "night", Label(_STATUS.inset(18, 18), warning or words, 38, colour, name="status"))
        less = partial(self._add, self._lit, -1) if self._seats and self._count(self._lit) else None
        why_not = Msg("First click a box that has a number.")
        yield Button("one-less", _ONE_LESS, Msg("One less"), less, icon="minus", repeatable=True, why_disabled=why_not)
        if (rest or not self.table.winner) and not self.table.over:  # with no winner, the top prize is of the rest
            yield Switch("complete", FOOT_LEFT, Msg("Nobody won the rest"), paper.is_complete, self._toggle_complete)
