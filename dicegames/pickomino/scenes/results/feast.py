"""This file lays out the feast that ends a game of Pickomino."""

from collections.abc import Sequence

from dicegames.engine.geometry import SAFE, Box, Point
from dicegames.pickomino.art import feast

TABLE_TOP = 446
_TABLE_FRONT = TABLE_TOP + feast.TOP_DEPTH
_WIDEST_PLACE = 460
_WINNERS_PLACE = 486  # its width
_BEYOND_THE_PLACES = 84  # how much further the table reaches at each end
WINNER_SIZE = 430
_TILE_WIDTHS = 62, 50  # the first with which a player's tiles lie side by side, or else the last
_TILE_GAP = 4

# The worms of a heap, from its bottom layer up: across and up, in widths of the dish.
_HEAP = [
    (across, 0.075 * layer + up)
    for layer, spread in enumerate((1, 0.95, 0.8, 0.65, 0.5, 0.35, 0.2, 0.1))
    for across, up in ((0, 0.05), (-0.2 * spread, 0.01), (0.2 * spread, 0.02), (-0.09 * spread, -0.05), (0.11, -0.06))
]


class FeastPlace:
    """A place holds one player's bird, name, dish, tiles and award."""

    def __init__(self, column: Box, tile_count: int) -> None:
        x, width = column.cx, column.w
        self.facing_left = x > SAFE.cx + 1
        self.bird_size = round(min(200, 0.9 * width))
        self.feet: Point = x, TABLE_TOP + 34
        self.name = Box.around((x, TABLE_TOP + 22), min(width - 10, 300), 52)
        self.name_size = 38
        self.cup_size = 84 if width > 340 else 64
        self.cup: Point = x + 0.34 * self.bird_size, self.name.y - 0.46 * self.cup_size
        self.dish_width = round(min(0.8 * width, 220))
        self.dish: Point = x, TABLE_TOP + 112
        self.worm_width = round(0.42 * self.dish_width)
        self.score = Box.around((x, _TABLE_FRONT + 4), 156, 72)
        room = width - 20
        fitting = (each for each in _TILE_WIDTHS if tile_count * (each + _TILE_GAP) <= room)
        self.tile_width, self._tile_count = next(fitting, _TILE_WIDTHS[-1]), tile_count
        self._tiles = Box.around((x, _TABLE_FRONT - 36 - 0.89 * self.tile_width), room, 0)
        self.raised_tile: Point = x - 0.42 * self.dish_width, TABLE_TOP + 156
        self.award = Box.around((x, _TABLE_FRONT + 100), min(width - 8, 410), 112)
        self.award_size = 36 if width > 340 else 30

    def tile(self, index: int) -> Point:
        """Return a tile's centre. The tiles overlap when there are too many to lie side by side."""
        pitch = min(self.tile_width + _TILE_GAP, (self._tiles.w - self.tile_width) / max(self._tile_count - 1, 1))
        return self._tiles.cx + pitch * (index - (self._tile_count - 1) / 2), self._tiles.cy

    def worm(self, index: int) -> Point:
        across, up = _HEAP[index]
        return self.dish[0] + across * self.dish_width, self.dish[1] - (0.03 + up) * self.dish_width


class WinnersPlace(FeastPlace):
    """The winner stands on the table, to the right of their dish, where the crown is clear of Undo."""

    def __init__(self, column: Box, tile_count: int) -> None:
        super().__init__(column, tile_count)
        x = column.right - 160
        self.feet = x, TABLE_TOP + 34
        self.name, self.name_size = Box.around((x, TABLE_TOP + 126), 300, 72), 54
        self.dish_width, self.dish = 180, (column.x + 72, TABLE_TOP + 112)
        self.cup_size, self.cup = 120, (column.x + 84, TABLE_TOP - 26)


class FeastLayout:
    """The table is as long as its players need, and has a place for each seat.

    For the count the players sit in the order of their seats, and in the `final_places` in the order of their rank.
    """

    def __init__(self, tile_counts: Sequence[int], standings: Sequence[int], has_winner: bool) -> None:
        count = len(tile_counts)
        whole = Box.around(SAFE.centre, min(SAFE.w, _WINNERS_PLACE + _WIDEST_PLACE * (count - 1)), SAFE.h)
        self.table_width = round(whole.w) + 2 * _BEYOND_THE_PLACES
        columns = whole.row(count, 0)
        self.places = [FeastPlace(column, tiles) for column, tiles in zip(columns, tile_counts, strict=True)]
        if has_winner:
            columns = [whole._replace(w=_WINNERS_PLACE), *whole.trim(left=_WINNERS_PLACE).row(count - 1, 0)]
        self.final_places = [
            (WinnersPlace if has_winner and seat == standings[0] else FeastPlace)(columns[standings.index(seat)], tiles)
            for seat, tiles in enumerate(tile_counts)
        ]
