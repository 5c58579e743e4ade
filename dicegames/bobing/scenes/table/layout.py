"""This file places everything on the Bobing table."""

import math
from collections.abc import Sequence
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
ROUND, CLOCK = Box(96, 54, 380, 56), Box(96, 108, 230, 42)
UNDO, MENU = Box(1660, 54, 76, 76), Box(1748, 54, 76, 76)
UNSAVED_MARK = Box(1468, 54, 180, 64)
EVERYONE, LOG = Box(96, 950, 76, 76), Box(1748, 950, 76, 76)

# The middle
BOWL = 960.0, 578.0
BOWL_AREA = Oval(625, 258, 670, 640)
HEADLINE, DETAIL = Box(640, 48, 640, 146), Box(616, 186, 688, 74)
NOTICES = [Box(640, 268 + 54 * row, 640, 54) for row in range(3)]
GAUGE = Box(680, 264, 560, 104)
LIGHTS_OUT = Box(260, 460, 1400, 140)
THROW = Box(680, 908, 560, 118)
THROWER_SIZE = 164
# For a player from the left half: where they throw, and the aisle that they walk down, clear of the plates.
_THROWER_FEET = 598.0, 1036.0
_AISLE_X, _AISLE_END = 226.0, 980.0  # a player whose tag is lower than the end walks straight

# When a round has won nothing
AUTO_RUSH, RUSH, FINISH_SOONER = Box(586, 816, 200, 84), Box(794, 816, 332, 84), Box(1134, 816, 200, 84)

# With real dice
THROWER = Box(680, 824, 560, 72)
FACES, SPILL = Box(680, 744, 210, 68), Box(902, 744, 338, 68)
EXTRAS = Box(680, 634, 560, 98).row(2, 12)
FINISH_REAL_DICE = Box(1040, 818, 200, 84)  # it takes the end of the thrower's place
KEYPAD = Box(660, 712, 600, 100)
CANCEL, ERASE = Box(774, 634, 372, 68).row(2, 12)
ERASE_ALONE = Box.around((SCREEN.cx, ERASE.cy), ERASE.w, ERASE.h)

# The three highest tiers lie to the left of the bowl, and the others to its right.
_LEFT_PLATES = Box(346, 238, 288, 204), Box(330, 442, 288, 204), Box(330, 646, 288, 204)
_RIGHT_PLATES = tuple(box._replace(x=SCREEN.w - box.right) for box in _LEFT_PLATES)
PLATES = dict(zip(TIERS, _LEFT_PLATES + _RIGHT_PLATES, strict=True))
PLATE_BUTTONS = {tier: box.inset(-8, 0).trim(top=14, bottom=-10) for tier, box in PLATES.items()}  # with real dice


def plate_centre(tier: str) -> Point:
    return PLATES[tier].cx, PLATES[tier].y + 70


class SeatStyle(NamedTuple):
    """A style gives the sizes for up to `most` players. `path` has their tags' centres, up the left half."""

    most: int
    bird: int
    tag: tuple[int, int]  # at its widest
    name: int
    counter: int
    path: Sequence[Point]
    in_rows: bool = False  # each bird is beside its tag, not behind it


# fmt: off
_STYLES = (
    SeatStyle(6, THROWER_SIZE, (184, 58), 44, 64, ((280, 970), (196, 696), (216, 400))),
    SeatStyle(14, 124, (176, 44), 36, 54, (
        (390, 1004), (232, 916), (190, 742), (186, 568), (192, 394), (298, 246), (488, 190),
    )),
    SeatStyle(24, 80, (140, 40), 30, 46, (
        (400, 1004), (312, 916), (250, 826), (234, 741), (230, 657), (230, 573), (230, 490), (232, 408), (240, 326),
        (300, 244), (386, 186), (536, 138),
    ), in_rows=True),
)
# fmt: on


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

    @property
    def feet_at_bowl(self) -> Point:
        x, y = _THROWER_FEET
        return SCREEN.w - x if self.faces_left else x, y

    def feet_on_the_way(self, share: float) -> Point:
        """Return the point at `share` of the walk to the bowl, which goes round the plates and below their words."""
        route = [self.feet, self.feet_at_bowl]
        if self.tag.bottom < _AISLE_END:
            x = SCREEN.w - _AISLE_X if self.faces_left else _AISLE_X
            route[1:1] = [(x, self.feet[1]), (x, self.feet_at_bowl[1])]
        remaining = share * sum(math.dist(start, end) for start, end in pairwise(route))
        for start, end in pairwise(route):
            length = math.dist(start, end)
            if remaining < length:
                return between(start, end, remaining / length)
            remaining -= length
        return self.feet_at_bowl

    @property
    def counter(self) -> Point:
        """The count of the player's prizes is here, on the inner end of the tag."""
        return self._towards_middle(self.tag.w / 2 + 0.24 * self.style.counter), self.tag.cy

    @property
    def marker(self) -> Point:
        """A die is shown here while the player still has a throw."""
        return self.counter[0], self.tag.y - 20

    @property
    def area(self) -> Box:
        """This area to click covers the tag and the bird."""
        if not self.style.in_rows:
            return self.tag.trim(top=-0.68 * self.style.bird)
        row, reach = self.tag.trim(top=-20), 0.6 * self.style.bird
        return row.trim(right=-reach) if self.faces_left else row.trim(left=-reach)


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
    style = next(style for style in _STYLES if count <= style.most)
    left = _spread(style.path, math.ceil(count / 2))
    right = [(SCREEN.w - x, y) for x, y in reversed(_spread(style.path, count // 2))]
    return [TagLayout(Box.around(at, *style.tag), style, at[0] > SCREEN.cx) for at in left + right]
