"""These nodes show a player's award, and how many games they have won."""

from collections.abc import Iterable

from dicegames.art import ceremony
from dicegames.engine.drawing.pictures import pic
from dicegames.engine.geometry import Box, Point
from dicegames.engine.scene import Node
from dicegames.evening.awards import Award
from dicegames.evening.table import AnyTable
from dicegames.text.messages import Msg, Text
from dicegames.widgets.basics import Group, Label, Picture
from dicegames.widgets.theme import CREAM, GOLD, INK

_RIBBON_HEIGHT_IN_TEXT_SIZES = 1.45
_CUP_ROWS = {1: (1,), 2: (2,), 3: (2, 1), 4: (2, 2), 5: (3, 2), 6: (3, 2, 1)}  # by wins, from the bottom up
_SMALLEST_CUP = 40
_CUP_PITCH = 0.74  # in cups: their handles overlap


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
    below = box.trim(top=band.h + 3).inset(12)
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
    """Show a small cup for each game won, piled in a square of about `size` round `at`.

    No cup bears a number, which would be read as a placing. Too many for a pile are one cup and a multiplier.
    """
    if not wins:
        return
    rows = _CUP_ROWS.get(wins, (1,))
    edge = max(_SMALLEST_CUP, round(size * (0.7 if wins <= 2 else 0.52)))
    picture, foot = pic(ceremony.cup, edge), at[1] + size / 2
    parts: list[Node] = [
        Picture(picture, (at[0] + _CUP_PITCH * edge * (index - (count - 1) / 2), foot - 0.9 * edge * row), (0.5, 1))
        for row, count in enumerate(rows)
        for index in range(count)
    ]
    if wins not in _CUP_ROWS:
        parts.append(
            Label(Box.around((at[0], foot - edge - 16), 72, 36), f"×{wins}", 30, GOLD, bold=True, outline=True)
        )
    cups = Group(parts)
    cups.name, cups.text = f"wins-{seat}", str(wins)
    yield cups
