"""Prizes are edited on plates, before a game or during one."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from dicegames.art import icons
from dicegames.bobing.art.backdrop import festival, pool_of_light
from dicegames.bobing.art.plate import plate
from dicegames.bobing.prizes.final_prizes import PlacePrize, place_name
from dicegames.bobing.prizes.form import PrizeForm, final_form
from dicegames.bobing.prizes.prize_words import money
from dicegames.bobing.scenes.figures import Spot
from dicegames.bobing.scenes.prizes.pictures import prize_picture
from dicegames.bobing.scenes.prizes.sheet import PrizeSheet
from dicegames.engine.drawing.pictures import pic
from dicegames.engine.geometry import Box
from dicegames.engine.scene import Node
from dicegames.lists.form import Cell, FormRow
from dicegames.rules.bobing.prizes import TIER_NAMES, TIERS, Line
from dicegames.scenes.base.page import BODY
from dicegames.scenes.base.services import Services
from dicegames.scenes.lists.fields import FAINT_INK, Field
from dicegames.text.messages import Msg, Text
from dicegames.text.names import shorten, with_boxes
from dicegames.widgets.basics import Group, Label, Panel, Picture, backdrop
from dicegames.widgets.controls import Pager
from dicegames.widgets.theme import CREAM, GOLD, LEFT, MUTED

_PLATES = BODY.band(100, 400)
_PLATE_WIDTH, _PLACE_WIDTH = 250, 280
_CARD = BODY.band(536, 136)  # of the chosen prize
_HEADINGS, _FIELDS = _CARD.inset(24).band(12, 36), _CARD.inset(24).band(50, 72)
_STEP_WIDTH, _GAP = 72, 8
_WIDTHS = {"count": 300, "value": 240, "split": 300, "remove": 80}  # the name has the rest
_KEYBOARD = _PLATES.inset(100).trim(top=80, bottom=10)


def _places(row: Box, keys: Iterable[str]) -> dict[str, Box]:
    """Return the boxes in `row` of the name, and of each of `keys` to its right."""
    boxes = {}
    for key in reversed(list(keys)):
        boxes[key], row = row.trim(left=row.w - _WIDTHS[key]), row.trim(right=_WIDTHS[key] + 3 * _GAP)
    return boxes | {"name": row}


class PlatesPage(PrizeSheet):
    """Each kind of prize lies on a plate. A click on one brings up a card with its name, its count and its price.

    With `has_fixed_counts`, only the names and prices can be changed. A subclass saves the form after every change.
    """

    hint: Text = Msg("Click a plate to change its prize")
    has_fixed_counts = False

    def __init__(self, services: Services, form: PrizeForm) -> None:
        super().__init__(services, form)
        self.pager = Pager(len(TIERS))
        self.show_form(form, save=False)

    def save(self) -> None:
        raise NotImplementedError

    def note(self) -> Text:
        return self.hint

    def show_form(self, form: PrizeForm, save: bool = True) -> None:
        self.form, self._saved_rows, self.pager.page = form, form.rows, 0
        self.cell = None
        self._chosen: int | None = None  # the row of the plate whose card is shown
        if save:
            self.save()

    def after_frame(self) -> None:
        if self.form.rows != self._saved_rows:
            self._saved_rows = self.form.rows
            self.save()

    def leave(self) -> None:
        super().leave()
        self.after_frame()

    def edit(self, cell: Cell | None) -> None:
        super().edit(cell)
        if cell:
            self._chosen = cell.row

    def _click_plate(self, row: int) -> None:
        """Bring up a plate's card or, if it is up, put it away."""
        if row == self._chosen:
            self.edit(None)
            self._chosen = None
        else:
            self.edit(Cell(row, "name"))

    def _add_kind(self, row: int) -> None:
        """Share a plate's prizes with a second plate or, if there are too few, give that one of its own."""
        rows = self.form.rows
        if rows[row].value.line.quantity > 1:
            self.split(row)
            return
        place, line, _ = rows[row].value
        new = FormRow(PlacePrize(place, Line(line.tier, 1)))
        if self.change(partial(self.form.set_rows, [*rows[: row + 1], new, *rows[row + 1 :]])):
            self.edit(Cell(row + 1, "name"))

    def _remove(self, row: int) -> None:
        self.change(partial(self.form.set_rows, [*self.form.rows[:row], *self.form.rows[row + 1 :]]))
        self._chosen = None

    # The view

    def scenery(self) -> Node:
        return backdrop(festival)

    def above_rows(self) -> Iterable[Node]:
        return ()

    def _boxes(self, row: Box) -> dict[str, Box]:
        return _places(row, ["value"] if self.has_fixed_counts else _WIDTHS)

    @property
    def caret(self) -> Box | None:
        if self.cell is None:
            return None
        box = self._boxes(_FIELDS)[self.cell.column]
        return box.inset(_STEP_WIDTH + _GAP) if self.cell.column == "count" else box

    def rows_on_paper(self) -> Iterable[Node]:
        rows = self.pager.current_items(range(len(self.form.rows)))
        if keys := list(self.panel_keys(self.cell, _KEYBOARD.inset(-120, 24))) if self.cell else []:
            yield Panel(_KEYBOARD, "wood", *keys)
        else:
            for row, box in zip(rows, _PLATES.row(len(rows), 8, _PLACE_WIDTH), strict=True):
                yield from self._plate(row, box)
        if self._chosen is not None and self._chosen in rows:
            yield Panel(_CARD, "paper", Group(self._card(self._chosen)))
        else:
            yield Label(_CARD, self.note(), 38, CREAM, name="note", bold=True, outline=True)

    def _plate(self, row: int, box: Box) -> Iterable[Node]:
        place, line, _ = self.form.rows[row].value
        tier = place_name(place) if place else TIER_NAMES[line.tier]
        goods, title, name, amount = box.band(0, 200), box.band(208, 52), box.band(260, 88), box.band(348, 48)
        if row == self._chosen:
            yield Picture(pic(pool_of_light, round(1.6 * box.w), round(1.6 * goods.h)), goods.centre)
        yield Spot(f"plate-{row}", box, partial(self._click_plate, row), tier)
        yield Label(title, tier, 40, GOLD, name=f"tier-{row}", bold=True, outline=True)
        if row == self._chosen:
            yield Picture(pic(icons.icon, "down", 40, GOLD), (box.cx, box.bottom + 16))
        yield Picture(pic(plate, _PLATE_WIDTH), (box.cx, goods.bottom - 52))
        if not line.quantity:
            yield Label(name, Msg("No prize"), 36, MUTED, outline=True)
            return
        yield Picture(prize_picture(line, 176 - 8 * TIERS.index(line.tier)), (box.cx, goods.bottom - 30), (0.5, 1))
        words = with_boxes(shorten(line.name, 40)) if line.name else line.label
        yield Label(name, words, 38, CREAM, name=f"prize-{row}", outline=True, may_truncate=True)
        count = f"× {line.quantity}" if line.value is None else f"{money(line.value)} × {line.quantity}"
        yield Label(amount, count, 38, GOLD, name=f"amount-{row}", bold=True, outline=True, may_truncate=True)

    def _card(self, row: int) -> Iterable[Node]:
        boxes, headings = self._boxes(_FIELDS), self._boxes(_HEADINGS)
        for column in self.columns:
            if column.key in boxes:
                yield Label(headings[column.key].trim(left=12), column.heading, 30, FAINT_INK, LEFT, bold=True)
                inset = _STEP_WIDTH + _GAP if column.key == "count" else 0
                yield from self.cell_nodes(Cell(row, column.key), boxes[column.key].inset(inset))
        if self.has_fixed_counts:
            return
        count, box, button = self.form.rows[row].value.line.quantity, boxes["count"], partial(Field, is_button=True)
        steps = (
            ("less", box._replace(w=_STEP_WIDTH), max(0, count - 1), "minus", Msg("Less")),
            ("more", box.trim(left=box.w - _STEP_WIDTH), count + 1, "plus", Msg("More")),
        )
        for name, step, new, icon, tooltip in steps:
            write = partial(self.write, Cell(row, "count"), str(new))
            yield button(f"count-{row}-{name}", step, "", write, icon=icon, tooltip=tooltip, repeatable=True)
        yield button(f"split-{row}", boxes["split"], Msg("A second kind"), partial(self._add_kind, row), size=32)
        tiers = [self.form.text(Cell(other, "tier")) for other in range(len(self.form.rows))]
        if tiers.count(tiers[row]) > 1:
            remove = partial(self._remove, row)
            yield button(f"remove-{row}", boxes["remove"], "", remove, icon="trash", tooltip=Msg("Delete"))


class FinalPrizesPage(PlatesPage):
    """This page has a plate for first, second and third, and for any further prize that an imported list had."""

    name = "final-prizes"
    title = Msg("Final's prizes")

    def __init__(
        self, services: Services, prizes: Sequence[PlacePrize], use: Callable[[Sequence[PlacePrize]], object]
    ) -> None:
        super().__init__(services, final_form(prizes))
        self._use = use

    def save(self) -> None:
        self._use(self.form.final_prizes)
