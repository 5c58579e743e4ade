"""Bobing's set-up, and a plan's page for one table's guests, both seat the players round the bowl."""

from collections.abc import Iterable

from dicegames.bobing.art import bowl, cakes
from dicegames.bobing.art.dice import CHINESE_DICE
from dicegames.bobing.hall.seating import USUAL_SIZE
from dicegames.bobing.spec import BOBING
from dicegames.engine.drawing.pictures import pic
from dicegames.engine.geometry import Box, Point
from dicegames.engine.scene import Action, Node
from dicegames.scenes.setup.page import SetupPage
from dicegames.text.messages import Msg
from dicegames.widgets.basics import Picture, dice_row
from dicegames.widgets.controls import Button

_TOKENS_TOP, _TOKEN_SIZE = -12, 72
_ROW_RISE, _ROW_HEIGHT, _WIDEST_CONTROL = 76, 72, 360  # the row of controls lies this far above the note
_BOWL_RADIUS, _BOWL_RADIUS_IN_A_CROWD = 132, 88
_MOST_WITH_ROOM = 8  # guests: with more, some stand on the near side of the bowl


class SeatsPage(SetupPage):
    """Up to twelve are counted with one click. A last token turns the row to larger numbers, and offers a party."""

    token_colour = "#520a0f"
    middle_top = 432
    always_offers_tables = False

    def spread_out(self) -> None:
        """Seat the guests at several tables."""
        raise NotImplementedError

    @property
    def _is_crowded(self) -> bool:
        return len(self.setup.seats) > USUAL_SIZE

    def head_count(self, box: Box) -> Iterable[Node]:
        most, counts = USUAL_SIZE, BOBING.seat_counts
        if self._is_crowded:
            labels = {most: f"<{most + 1}"} | {count: str(count) for count in counts if count > most}
        else:
            labels = {count: str(count) for count in counts if count <= most} | {most + 1: f"{most + 1}+"}
        return self.count_tokens(box.band(_TOKENS_TOP, _TOKEN_SIZE), labels)

    def hint(self) -> Msg:
        return Msg("With over 12, the wait for a turn is long.") if self._is_crowded else super().hint()

    def under_head_count(self, box: Box) -> Iterable[Node]:
        count, evening = len(self.setup.seats), self.setup.evening
        offers_tables = self._is_crowded or self.always_offers_tables
        controls = offers_tables + bool(self.family_switch.guests(evening))
        row = box.inset(-70).band(-_ROW_RISE, _ROW_HEIGHT)
        places = row.row(controls, 12, _WIDEST_CONTROL)
        if offers_tables:
            yield _several_tables_button(places.pop(0), self.spread_out if count >= 2 * BOBING.seat_counts[0] else None)
        for place in places:
            yield from self.family_switch.nodes(evening, place)
        note = box if controls else box._replace(y=row.y)
        yield self.note(note)
        if not self._is_crowded:
            radius = _BOWL_RADIUS if count <= _MOST_WITH_ROOM and not controls else _BOWL_RADIUS_IN_A_CROWD
            yield from _bowl_and_cakes((note.cx, note.bottom + 8 + radius), radius, count <= _MOST_WITH_ROOM)


def _several_tables_button(box: Box, action: Action | None) -> Node:
    tooltip = Msg("Each table has its own prizes, and their Top Scholars meet in a final.")
    why_not = Msg("Two tables need at least four guests.")
    return Button("party", box, Msg("Several tables"), action, tooltip=tooltip, why_disabled=why_not)


def _bowl_and_cakes(at: Point, radius: int, with_cakes: bool) -> Iterable[Node]:
    (x, y), die = at, round(0.36 * radius)
    if with_cakes:
        yield Picture(pic(cakes.cake, 0, radius), (x - 1.65 * radius, y))
        yield Picture(pic(cakes.cake, 2, round(0.86 * radius)), (x + 1.6 * radius, y))
    yield Picture(pic(bowl.bowl, radius), at)
    yield from dice_row(CHINESE_DICE, (4, 1, 4), (x, y - 0.42 * die), die, align=0.5)
    yield from dice_row(CHINESE_DICE, (4, 4, 1), (x, y + 0.7 * die), die, align=0.5)
