"""This file places a table and its seats on the screen, for each number of players."""

from functools import lru_cache
from typing import NamedTuple

from dicegames.art.furniture.party_table import outline_point, spread_evenly
from dicegames.engine.geometry import SAFE, Box, Point

_TOP = 134  # of the birds on the far side
_OUTLINE_POINTS = 1440


class TableShape(NamedTuple):
    """A table's top has a box, and a squareness that says how nearly it fills the box's corners."""

    box: Box
    squareness: float


class Seating(NamedTuple):
    """A seating has the sizes and places that suit a table of up to `most` players."""

    most: int
    table: TableShape
    bird: int
    tag_width: int
    tag_height: int
    name_size: int
    lowest_feet: int  # of the birds on the near side
    near_gap: int = 0  # from the middle of the near side to the first bird, at least
    middle_top: int = 0  # of the words on a party's table


_OVAL_TABLE = TableShape(Box(180, 280, 1560, 570), 2.4)
_LONG_TABLE = TableShape(Box(170, 232, 1580, 622), 3.3)
_SEATINGS = (
    Seating(8, _OVAL_TABLE, 200, 264, 56, 40, 850, near_gap=590, middle_top=412),
    Seating(14, _OVAL_TABLE, 156, 220, 50, 36, 856, near_gap=230, middle_top=368),
    Seating(18, _LONG_TABLE, 124, 196, 46, 34, 860, near_gap=170, middle_top=326),
    Seating(24, _LONG_TABLE, 100, 172, 40, 30, 866, middle_top=310),
)
_SEATINGS_WITH_WIDE_MIDDLE = (
    Seating(2, _LONG_TABLE, 290, 310, 68, 50, 860),
    Seating(10, _LONG_TABLE, 130, 200, 46, 36, 860, near_gap=620),
    Seating(18, _LONG_TABLE, 106, 196, 44, 34, 864, near_gap=170),
    _SEATINGS[-1],
)


def seating_for(count: int, wide_middle: bool = False) -> Seating:
    """Return the seating with the largest birds that fit. With `wide_middle`, they leave room for the seat editor."""
    choices = _SEATINGS_WITH_WIDE_MIDDLE if wide_middle else _SEATINGS
    return next((seating for seating in choices if count <= seating.most), choices[-1])


@lru_cache(maxsize=8)
def places(seating: Seating, count: int) -> list[Point]:
    """Return where each bird's feet are, clockwise from the left of the near side."""
    highest_feet = _TOP + seating.bird
    half_width, half_height = (SAFE.w - seating.tag_width) / 2, (seating.lowest_feet - highest_feet) / 2
    outline = [
        outline_point(half_width, half_height, seating.table.squareness, i / _OUTLINE_POINTS)
        for i in range(_OUTLINE_POINTS)
    ]
    seat_size = seating.tag_width, seating.bird + seating.tag_height - 8
    middle = highest_feet + half_height
    feet = spread_evenly(outline, count, seat_size, clearance=seating.near_gap / seating.tag_width)
    return [(round(SAFE.cx + x), round(middle + y)) for x, y in feet]
