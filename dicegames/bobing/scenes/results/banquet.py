"""Bobing's results have the Top Scholar in the middle, and the others to either side."""

import math
from typing import NamedTuple

from dicegames.engine.geometry import Box, Point
from dicegames.scenes.table.honours import ribbon_height

_LEFT_SIDE, _RIGHT_SIDE = Box(96, 156, 570, 744), Box(1254, 156, 570, 744)
_MIDDLE = Box(676, 0, 568, 1080)
_SHIFT_FOR_TWO = 290  # with only one other player, the pair are centred together


class _Arrangement(NamedTuple):
    """An arrangement says how one side of the screen is filled."""

    columns: int
    rows: int
    bird_size: int
    dish_width: int
    name_size: int
    ribbon_size: int  # 0 where there is no room for a ribbon


_ARRANGEMENTS = (
    _Arrangement(1, 1, 300, 210, 46, 38),
    _Arrangement(1, 2, 272, 200, 40, 34),
    _Arrangement(2, 2, 226, 124, 38, 30),
    _Arrangement(2, 3, 168, 122, 32, 28),
    _Arrangement(3, 3, 164, 84, 32, 0),
    _Arrangement(3, 4, 144, 84, 30, 0),
)


class GuestPlace:
    """A place holds one player's bird, dish, name and ribbon."""

    def __init__(self, cell: Box, arrangement: _Arrangement, facing_left: bool) -> None:
        self.facing_left = facing_left
        self.bird_size, self.dish_width = arrangement.bird_size, arrangement.dish_width
        self.name_size, self.ribbon_size = arrangement.name_size, arrangement.ribbon_size
        name_height, band_height = round(1.35 * self.name_size), ribbon_height(self.ribbon_size)
        bird_height = 0.93 * self.bird_size  # its feet are behind its name
        width = min(cell.w - 10, 480)
        self.box = Box.around(cell.centre, width, bird_height + name_height + band_height + 4)
        self.name = self.box.band(bird_height, name_height).inset(max(0, width - 250) / 3)
        self.ribbon = self.box.band(bird_height + name_height + 4, band_height)
        inwards = -1 if facing_left else 1
        pair_width = min(width, 0.86 * self.bird_size + self.dish_width)
        self.feet: Point = self.box.cx - inwards * (pair_width / 2 - 0.43 * self.bird_size), self.box.y + self.bird_size
        self.dish: Point = (
            self.box.cx + inwards * (pair_width - self.dish_width) / 2,
            self.name.y - 0.27 * self.dish_width,
        )
        self.cup_size = 84 if self.bird_size > 200 else 58
        heap_top = self.dish[1] - 0.5 * self.dish_width
        self.cup: Point = self.dish[0], heap_top - 0.42 * self.cup_size
        if self.ribbon_size:  # the dish is larger, and leaves no room above it
            self.cup = self.box.cx - inwards * (width - self.cup_size) / 2, self.name.y - 0.42 * self.cup_size


class Middle:
    """The middle holds the Top Scholar's bird, throw and dish."""

    bird_size = 390
    cup_size = 110
    dish_width = 220
    die_size = 80

    def __init__(self, column: Box) -> None:
        self.feet: Point = column.cx - 40, 690
        self.rays: Point = column.cx, 470
        self.dish: Point = column.cx + 176, 630
        self.cup: Point = column.cx - 232, 626
        self.box = column.band(260, 420)
        self.throw_name = column.band(690, 78)
        self.dice: Point = column.cx, 816


class BanquetLayout:
    """The layout has the middle, and a place for each other player: down the right side, and then up the left."""

    def __init__(self, others: int) -> None:
        on_right = math.ceil(others / 2)
        arrangement = next(each for each in _ARRANGEMENTS if each.columns * each.rows >= on_right)
        shift = _SHIFT_FOR_TWO if others == 1 else 0
        self.middle = Middle(_MIDDLE._replace(x=_MIDDLE.x - shift))
        right = _cells(_RIGHT_SIDE._replace(x=_RIGHT_SIDE.x - shift), arrangement, on_right)
        left = _cells(_LEFT_SIDE, arrangement, others - on_right)
        self.places = [GuestPlace(cell, arrangement, facing_left=True) for cell in right]
        self.places += [GuestPlace(cell, arrangement, facing_left=False) for cell in reversed(left)]


def _cells(side: Box, arrangement: _Arrangement, count: int) -> list[Box]:
    """Divide a side into centred, evenly filled rows. The short ones are at the top, where the table narrows."""
    width, height = side.w / arrangement.columns, side.h / arrangement.rows
    rows = min(count, arrangement.rows)
    area = Box.around(side.centre, side.w, rows * height)
    cells: list[Box] = []
    for row in range(rows):
        in_row = (count - len(cells)) // (rows - row)
        cells += area.band(row * height, height).row(in_row, 0, width)
    return cells
