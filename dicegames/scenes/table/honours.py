"""These nodes show a player's award, and how many games they have won."""

from collections.abc import Iterable

from dicegames.art import ceremony
from dicegames.engine.drawing.pictures import pic
from dicegames.engine.geometry import Box, Point
from dicegames.engine.scene import Node
from dicegames.evening.awards import Award
from dicegames.evening.table import AnyTable
from dicegames.text.messages import Msg, Text
from dicegames.widgets.basics import Label, Picture
from dicegames.widgets.theme import CREAM, INK

_RIBBON_HEIGHT_IN_TEXT_SIZES = 1.45


def ribbon_height(text_size: float) -> int:
    return round(_RIBBON_HEIGHT_IN_TEXT_SIZES * text_size)


def ribbon_nodes(award: Award, band: Box, size: float, name: str) -> Iterable[Node]:
    """Write an award's title on a ribbon."""
    yield Picture(pic(ceremony.ribbon, round(band.w), band.h), (band.cx, band.y), (0.5, 0))
    yield Label(band.inset(ceremony.RIBBON_TAIL + 6), award.title, size, INK, name=name, bold=True)


def award_nodes(award: Award, seat: int, box: Box, size: float) -> Iterable[Node]:
    """Show an award's ribbon, with its figure below."""
    band = box.band(0, ribbon_height(size))
    yield from ribbon_nodes(award, band, size, f"award-{seat}")
    below = box.trim(top=band.h + 3)
    yield Label(below, award.detail, max(28, size - 4), CREAM, (0.5, 0), name=f"figure-{seat}", outline=True, bold=True)


def award_line(award: Award) -> Text:
    return Msg("{award}: {figure}", award=award.title, figure=award.detail)


def games_won(table: AnyTable) -> list[int]:
    """Count each seat's wins. A table's first game has no tally to show, so then they are all 0."""
    tally = table.tally
    if tally.games < 2:
        return [0] * len(table.seats)
    return [tally.wins.get(seat.guest.id, 0) for seat in table.seats]


def cup_nodes(wins: int, seat: int, at: Point, size: int) -> Iterable[Node]:
    """Show a cup with the number of games won on it, for someone who has won any."""
    if wins:
        yield Picture(pic(ceremony.cup, size), at)
        bowl = Box.around((at[0], at[1] - 0.12 * size), 0.66 * size, 0.62 * size)
        yield Label(bowl, str(wins), size // 2, INK, name=f"wins-{seat}", bold=True)
