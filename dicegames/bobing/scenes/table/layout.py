"""This file places everything on the Bobing table."""

import math
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from dicegames.engine.geometry import SCREEN, Box, Point
from dicegames.engine.timeline import between
from dicegames.rules.bobing.prizes import TIERS


class Oval(Box):
    """An oval is the ellipse that fills a box, as an area to click."""

    def holds(self, point: Point) -> bool:
        return math.hypot((point[0] - self.cx) / self.w, (point[1] - self.cy) / self.h) <= 0.5


# The corners
ROUND, CLOCK = Box(96, 54, 350, 56), Box(96, 108, 230, 42)
UNDO, MENU = Box(1660, 54, 76, 76), Box(1748, 54, 76, 76)
UNSAVED_MARK = Box(1468, 54, 180, 64)
TO_THE_HALL, UNSAVED_MARK_AT_A_PARTY = Box(1488, 54, 160, 76), Box(1296, 54, 180, 64)
EVERYONE, LOG = Box(96, 950, 76, 76), Box(1748, 950, 76, 76)

# The middle
BOWL = 960.0, 578.0
BOWL_AREA = Oval(625, 258, 670, 640)
HEADLINE, DETAIL = Box(640, 48, 640, 146), Box(616, 186, 688, 74)
NOTICES = [Box(676, 268 + 54 * row, 568, 54) for row in range(3)]
GAUGE = Box(680, 264, 560, 104)
LIGHTS_OUT = Box(260, 460, 1400, 140)
THROW = Box(680, 908, 560, 118)
THROWER_SIZE = 232
_THROWER_FEET, _THROWER_TAG = (616.0, 1014.0), Box(488, 978, 180, 48)
# The aisle that a player from the left half walks down, clear of the plates.
_AISLE_X, _AISLE_END = 226.0, 980.0  # a player whose tag is lower than the end walks straight

# Two lesser buttons stand to the right of the main one. Which they are depends on the moment.
UPPER_BUTTON, LOWER_BUTTON = Box(1252, 854, 212, 172).grid(1, 2, 4)
AUTO_RUSH = Box(640, 182, 640, 72)

# With real dice, the front of the bowl is free.
THROWER, FACES_HINT = Box(730, 636, 460, 66), Box(770, 702, 380, 44)
FACES = Box(740, 400, 440, 350)
KEYPAD = Box(690, 706, 540, 84)
EXTRAS = Box(740, 752, 440, 92).row(2, 12)


class PlatePlace(NamedTuple):
    """A plate lies here, with its prizes heaped on it and its caption at its front."""

    centre: Point
    width: int

    @property
    def area(self) -> Box:
        """This area to click covers the prizes and the caption."""
        return Box.around((self.centre[0], self.centre[1] + 0.05 * self.width), self.width, 0.68 * self.width)

    @property
    def counter(self) -> Point:
        """The number of prizes that are left is here, on the inner rim and away from the players' own counts."""
        return self.on_rim(0.43, -0.02)

    def on_rim(self, across: float, down: float = 0) -> Point:
        """Return a point that is so many widths from the centre. `across` counts towards the bowl."""
        x, y = self.centre
        return x + math.copysign(self.width, SCREEN.cx - x) * across, y + self.width * down


def _arcs(*left: PlatePlace) -> dict[str, PlatePlace]:
    """Lay the three highest tiers to the left of the bowl, and the others to its right."""
    right = (PlatePlace((SCREEN.w - x, y), width) for (x, y), width in left)
    return dict(zip(TIERS, (*left, *right), strict=True))


# The lowest plates lie further out, to leave room for the thrower and the hat.
_LARGE_PLATES = _arcs(PlatePlace((466, 280), 320), PlatePlace((446, 500), 320), PlatePlace((410, 718), 290))
_SMALL_PLATES = _arcs(PlatePlace((490, 308), 300), PlatePlace((462, 518), 300), PlatePlace((416, 726), 280))
_CROWDED_PLATES = _arcs(PlatePlace((504, 308), 300), PlatePlace((472, 518), 300), PlatePlace((452, 726), 264))


class SeatStyle(NamedTuple):
    """A style gives the sizes for up to `most` players. `path` has their tags' centres, up the left half."""

    most: int
    bird: int
    tag: tuple[int, int]  # at its widest
    name: int
    counter: int
    plates: Mapping[str, PlatePlace]
    path: Sequence[Point]
    in_rows: bool = False  # each bird is beside its tag, not behind it


# fmt: off
_STYLES = (
    SeatStyle(6, 136, (184, 56), 42, 60, _LARGE_PLATES, ((200, 904), (188, 620), (190, 410))),
    SeatStyle(10, 136, (180, 50), 38, 56, _LARGE_PLATES, ((334, 1000), (190, 860), (186, 640), (186, 456), (214, 276))),
    SeatStyle(14, 124, (176, 44), 36, 54, _SMALL_PLATES, (
        (346, 1004), (210, 900), (186, 732), (186, 564), (188, 396), (290, 256), (496, 186),
    )),
    SeatStyle(24, 80, (134, 40), 30, 44, _CROWDED_PLATES, (
        (346, 1004), (268, 916), (227, 832), (227, 750), (227, 668), (227, 586), (227, 504), (227, 422), (227, 340),
        (316, 262), (410, 204), (552, 150),
    ), in_rows=True),
)
# fmt: on


def _style(count: int) -> SeatStyle:
    return next(style for style in _STYLES if count <= style.most)


def plates(count: int) -> Mapping[str, PlatePlace]:
    """Return where each tier's plate lies, at a table of `count` players."""
    return _style(count).plates


class TagLayout(NamedTuple):
    """A player stands at their name tag, facing the middle."""

    tag: Box
    style: SeatStyle
    faces_left: bool

    def _towards_middle(self, distance: float) -> float:
        return self.tag.cx - distance if self.faces_left else self.tag.cx + distance

    def narrowed(self, width: float) -> "TagLayout":
        """Return this layout with a narrower tag, which stays next to the bird."""
        spare = self.tag.w - width
        x = self._towards_middle(-spare / 2) if self.style.in_rows else self.tag.cx
        return self._replace(tag=Box.around((x, self.tag.cy), width, self.tag.h))

    @property
    def feet(self) -> Point:
        if self.style.in_rows:
            return self._towards_middle(-self.tag.w / 2 - 0.3 * self.style.bird), self.tag.cy + 0.38 * self.style.bird
        return self.tag.cx, self.tag.y + 0.14 * self.style.bird

    def feet_on_the_way(self, share: float) -> Point:
        """Return the point at `share` of the walk to the bowl, which goes round the plates and below their words."""
        route = [self.feet, THROWER_PLACE.feet]
        if self.tag.bottom < _AISLE_END:
            x = SCREEN.w - _AISLE_X if self.faces_left else _AISLE_X
            route[1:1] = [(x, self.feet[1]), (x, THROWER_PLACE.feet[1])]
        remaining = share * sum(math.dist(start, end) for start, end in pairwise(route))
        for start, end in pairwise(route):
            length = math.dist(start, end)
            if remaining < length:
                return between(start, end, remaining / length)
            remaining -= length
        return THROWER_PLACE.feet

    @property
    def counter(self) -> Point:
        """The count of the player's prizes is here: beside the bird, or on the inner end of a tag in a row."""
        if self.style.in_rows:
            return self._towards_middle(self.tag.w / 2 + 0.18 * self.style.counter), self.tag.cy
        return self._towards_middle(0.48 * self.style.bird), self.tag.y - 0.36 * self.style.counter

    @property
    def marker(self) -> Point:
        """A die is shown here while the player still has a throw."""
        x, y = self.counter
        return (x, self.tag.y - 20) if self.style.in_rows else (2 * self.tag.cx - x, y)

    @property
    def area(self) -> Box:
        """This area to click covers the tag and the bird."""
        if not self.style.in_rows:
            return self.tag.trim(top=-0.68 * self.style.bird)
        row, reach = self.tag.trim(top=-20), 0.6 * self.style.bird
        return row.trim(right=-reach) if self.faces_left else row.trim(left=-reach)


class _ThrowerLayout(TagLayout):
    """The thrower's tag ends beside the main button, however wide it is, and has its count on the other end."""

    def narrowed(self, width: float) -> TagLayout:
        return self._replace(tag=self.tag.trim(left=self.tag.w - width))

    @property
    def feet(self) -> Point:
        return _THROWER_FEET

    @property
    def counter(self) -> Point:
        return self.tag.x - 0.24 * self.style.counter, self.tag.cy

    @property
    def marker(self) -> Point:
        return self.counter[0], self.tag.y - 26


THROWER_PLACE = _ThrowerLayout(_THROWER_TAG, _STYLES[1]._replace(bird=THROWER_SIZE), faces_left=False)


def _spread(path: Sequence[Point], count: int) -> list[Point]:
    """Return `count` points at even steps along a path. Asking for as many as the path has gives its own points."""
    points = []
    for index in range(count):
        along = (index + 0.5) * len(path) / count - 0.5
        first = min(int(along), len(path) - 2)
        points.append(between(path[first], path[first + 1], along - first))
    return points


def places(count: int) -> list[TagLayout]:
    """Return a layout for each of `count` players, clockwise from the bottom left."""
    style = _style(count)
    left = _spread(style.path, math.ceil(count / 2))
    right = [(SCREEN.w - x, y) for x, y in reversed(_spread(style.path, count // 2))]
    return [TagLayout(Box.around(at, *style.tag), style, at[0] > SCREEN.cx) for at in left + right]
