"""Prizes are edited on this sheet, before a game or during one."""

from collections.abc import Iterable
from functools import partial

from dicegames.bobing.prizes.final_prizes import PODIUM, PlacePrize, place_name
from dicegames.bobing.prizes.form import PrizeForm
from dicegames.bobing.prizes.prize_words import count_and_cost
from dicegames.bobing.scenes.prizes.pictures import prize_picture
from dicegames.engine.geometry import Box
from dicegames.engine.scene import Node
from dicegames.lists.form import Cell
from dicegames.rules.bobing.prizes import TIER_NAMES, TIERS
from dicegames.scenes.base.services import Services
from dicegames.scenes.lists.fields import RED_INK, Field
from dicegames.scenes.lists.sheet import Column, SheetPage
from dicegames.text.messages import Msg, Text
from dicegames.widgets.basics import Label, Picture
from dicegames.widgets.controls import choices
from dicegames.widgets.theme import INK, LEFT

_USUAL_PRIZES = (
    Msg("Rice cooker"),
    Msg("Tea"),
    Msg("Cooking oil"),
    Msg("Detergent"),
    Msg("Toothpaste"),
    Msg("Tissues"),
    Msg("Red packet"),
)
_PICTURE_WIDTH, _STEP_WIDTH = 68, 68
_TIER = Column("tier", Msg("Tier"), 330)
_NAME = Column("name", Msg("Prize"), 0, _USUAL_PRIZES, takes_words=True, hint=Msg("mooncake"))
_COUNT = Column("count", Msg("Count"), 140, "1234567890")
_VALUE = Column("value", Msg("Price each"), 180, "1234567890.")


def _tier_name(key: str) -> Text:
    """Return the name of a tier, or that of a place in the final, from the text of its cell."""
    return TIER_NAMES.get(key) or Msg("Final: {place}", place=place_name(int(key)))


class PrizeSheet(SheetPage[PlacePrize]):
    """The sheet has a tier, a name, a count and a price for each line of prizes."""

    title: Text = Msg("Prizes")
    form: PrizeForm

    def __init__(self, services: Services, form: PrizeForm, is_preview: bool = False) -> None:
        super().__init__(services, form, is_preview)
        self._has_steppers = not is_preview and not self.has_fixed_rows  # a preview needs the room for the list
        count = _COUNT._replace(width=_COUNT.width + 2 * _STEP_WIDTH) if self._has_steppers else _COUNT
        self.columns = _TIER, _NAME, count, _VALUE

    def summary(self) -> Text:
        return count_and_cost(self.form.prizes or [prize.line for prize in self.form.final_prizes])

    def _write(self, cell: Cell, text: str) -> None:
        self.change(partial(self.form.write, cell, text))

    def cell_nodes(self, cell: Cell, box: Box) -> Iterable[Node]:
        name, count = f"{cell.column}-{cell.row}", self.form.rows[cell.row].value.line.quantity
        if cell.column == "tier":
            yield from self._tier(cell, box)
        elif cell.column == "count" and self.has_fixed_rows:
            yield Label(box.trim(left=20), str(count), 40, INK, LEFT, name=name, bold=True)
        elif cell.column == "count" and self._has_steppers:
            yield self._step(f"{name}-less", box._replace(w=_STEP_WIDTH), cell, max(0, count - 1), "minus")
            yield from super().cell_nodes(cell, box.inset(_STEP_WIDTH + 4))
            yield self._step(f"{name}-more", box.trim(left=box.w - _STEP_WIDTH), cell, count + 1, "plus")
        else:
            yield from super().cell_nodes(cell, box)

    def _step(self, name: str, box: Box, cell: Cell, count: int, icon: str) -> Node:
        tooltip, write = Msg("More") if icon == "plus" else Msg("Less"), partial(self._write, cell, str(count))
        return Field(name, box, "", write, is_button=True, icon=icon, tooltip=tooltip, repeatable=True)

    def _tier(self, cell: Cell, box: Box) -> Iterable[Node]:
        line, words, name = self.form.rows[cell.row].value.line, _tier_name(self.form.text(cell)), f"tier-{cell.row}"
        picture = prize_picture(line, 62 - 3 * TIERS.index(line.tier))
        yield Picture(picture, (box.x + _PICTURE_WIDTH / 2, box.cy), alpha=1 if line.quantity else 0.3)
        box, lit = box.trim(left=_PICTURE_WIDTH), cell == self.cell
        if self.has_fixed_rows:
            yield Label(box.trim(left=8), words, 36, RED_INK, LEFT, name=name, bold=True)
        else:
            yield Field(name, box, words, partial(self.edit, cell), is_button=True, size=34, ink=RED_INK, lit=lit)

    def panel_keys(self, cell: Cell, area: Box) -> Iterable[Node]:
        if cell.column != "tier":
            return super().panel_keys(cell, area)
        options = [(key, _tier_name(key)) for key in (*TIERS, *map(str, PODIUM))]
        tiers, places = area.inset(0, 18).grid(1, 2, 16)
        boxes = [*tiers.row(len(TIERS)), *places.row(len(PODIUM), widest=400)]
        return choices("set-tier", boxes, options, self.form.text(cell), partial(self._write, cell))
