"""A prize list is checked and corrected on this sheet before it is used."""

from collections.abc import Callable, Iterable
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
from dicegames.scenes.lists.importing import AnySource
from dicegames.scenes.lists.sheet import Column, SheetPage
from dicegames.text.messages import Msg, Text
from dicegames.widgets.basics import Picture
from dicegames.widgets.controls import choices

_USUAL_PRIZES = (
    Msg("Rice cooker"),
    Msg("Tea"),
    Msg("Cooking oil"),
    Msg("Detergent"),
    Msg("Toothpaste"),
    Msg("Tissues"),
    Msg("Red packet"),
)
_PICTURE_WIDTH = 68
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
    columns = _TIER, _NAME, _COUNT, _VALUE

    def summary(self) -> Text:
        return count_and_cost(self.form.prizes or [prize.line for prize in self.form.final_prizes])

    def write(self, cell: Cell, text: str) -> None:
        self.change(partial(self.form.write, cell, text))


class PrizePreview(PrizeSheet):
    """The sheet shows a new list here. The prizes stay as they were unless the host uses it."""

    name = "prize-preview"
    title = Msg("Prize list")
    confirmation = Msg("Use this list")

    def __init__(
        self,
        services: Services,
        form: PrizeForm,
        use: Callable[[PrizeForm], object],
        open_other: Callable[[AnySource], object],
    ) -> None:
        super().__init__(services, form, is_preview=True)
        self._use, self._open_other = use, open_other

    def why_not_use(self) -> Text:
        return "" if self.form.prizes else Msg("There are no prizes yet. Give a row a count, or add a row.")

    def use(self) -> None:
        self._use(self.form)

    def open_list(self, source: AnySource) -> None:
        self._open_other(source)

    def cell_nodes(self, cell: Cell, box: Box) -> Iterable[Node]:
        return self._tier(cell, box) if cell.column == "tier" else super().cell_nodes(cell, box)

    def _tier(self, cell: Cell, box: Box) -> Iterable[Node]:
        line, words, name = self.form.rows[cell.row].value.line, _tier_name(self.form.text(cell)), f"tier-{cell.row}"
        picture = prize_picture(line, 62 - 3 * TIERS.index(line.tier))
        yield Picture(picture, (box.x + _PICTURE_WIDTH / 2, box.cy), alpha=1 if line.quantity else 0.3)
        box, lit = box.trim(left=_PICTURE_WIDTH), cell == self.cell
        yield Field(name, box, words, partial(self.edit, cell), is_button=True, size=34, ink=RED_INK, lit=lit)

    def panel_keys(self, cell: Cell, area: Box) -> Iterable[Node]:
        if cell.column != "tier":
            return super().panel_keys(cell, area)
        options = [(key, _tier_name(key)) for key in (*TIERS, *map(str, PODIUM))]
        tiers, places = area.inset(0, 18).grid(1, 2, 16)
        boxes = [*tiers.row(len(TIERS)), *places.row(len(PODIUM), widest=400)]
        return choices("set-tier", boxes, options, self.form.text(cell), partial(self.write, cell))
