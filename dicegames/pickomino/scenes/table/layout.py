"""This file places everything on the Pickomino table."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from dicegames.art import poses
from dicegames.art.poses import Pose
from dicegames.engine.geometry import Box, Point
from dicegames.rules.pickomino import Pickomino

GRILL = Box(96, 50, 1728, 214)
TILE_WIDTH = 94
TILE_SHAPE = 1.9  # its height, as a multiple of its width

# The tray: felt above, and a shelf for the kept dice below
TRAY = Box(402, 278, 1060, 498)
SHELF_HEIGHT = 104
FELT_AREA = TRAY.inset(18, 18).trim(bottom=SHELF_HEIGHT)
FELT = FELT_AREA.centre
THROW_ZOOM = 1.12  # the baked throws are made this much larger, to fill the felt
HEADLINE = FELT_AREA.inset(92).band(6, 90)
GIVE_UP = Box(FELT_AREA.right - 80, FELT_AREA.y + 14, 68, 68)
BUST_TITLE, BUST_CAUSE = FELT_AREA.inset(280).band(16, 112), FELT_AREA.inset(24).band(282, 64)
REMARKS = FELT_AREA.inset(8).band(2, 116)
DICE_Y, BUST_DICE_Y = 472, 506  # a bust's dice lie lower, under its title
GAUGE = Box.around((TRAY.cx, 230), 560, 104)
SHELF = Box(FELT_AREA.x, FELT_AREA.bottom + 6, FELT_AREA.w, SHELF_HEIGHT - 6)
SHELF_EDGE, WAITING_EDGE = 80, 104  # of a die
# The heap of unrolled dice, from its middle outwards.
_HEAP = (932, 580), (796, 574), (1068, 574), (862, 492), (1000, 488), (660, 580), (1204, 580), (1138, 496)
WORM_PLACE, TOTAL = Box(1156, SHELF.y + 7, 130, 84), Box(1306, SHELF.y - 4, 120, 104)
BADGE_SIZE = 84

# The left column: the player whose turn it is
UNSAVED_MARK = Box(96, 272, 190, 68)
LARGE_BIRD_SIZE = 350
LARGE_BIRD_FEET = 240.0, 690.0
TURN_NAME = Box(96, 692, 292, 80)
LARGE_EMBLEM = 142.0, 640.0

# The right column
SMALL_BUTTONS = Box(1482, 280, 342, 78)
ROLL, STOP = Box(1482, 372, 342, 404).grid(1, 2)

SEATS = Box(96, 786, 1728, 240)

GROUP_EDGES = 148, 120, 100  # of a die; the first with which a roll fits on the felt is used
LABEL = Box(0, 0, 120, 68)  # under a group
_LABEL_DROP = 10  # from the dice
STARS_DROP = 10  # from a label's bottom to the middle of its stars
_DIE_PITCH = 1.03  # in edges
_DICE_GAP = 0.3  # the least between two groups' dice, in edges, so that groups are told apart
_LABEL_GAP = 8  # the least between two labels
_MOST_EXTRA_GAP = 60  # between groups, where there is room to spare

_WIDEST_SEAT = 380
_SEAT_GAPS = {2: 160, 3: 120, 4: 68, 5: 36}  # by the number of players, so that it is plain whose a plate is
_TILE_THICKNESS = 0.14  # as a share of its width, in a low stack


def slot(tile: int) -> Box:
    """Return a tile's place on the grill."""
    return Box.around((GRILL.cx + (tile - 28.5) * 105, GRILL.cy), TILE_WIDTH, TILE_WIDTH * TILE_SHAPE)


def _lying(face: int, at: Point, edge: float) -> Pose:
    return poses.upright(face, at[0] - FELT[0], at[1] - FELT[1], edge)


def on_shelf(index: int, face: int) -> Pose:
    return _lying(face, (SHELF.x + 58 + 85 * index, SHELF.cy - 1), SHELF_EDGE)


def waiting(count: int) -> list[Pose]:
    """Heap up the dice that are yet to be rolled."""
    return [_lying(1, at, WAITING_EDGE) for at in _HEAP[:count]]


def given_up(dice: Sequence[Pose]) -> list[Pose]:
    """Line up the dice that a player did not roll, clear of a bust's title."""
    row = Box.around((FELT[0], BUST_DICE_Y), FELT_AREA.w, 0).row(len(dice), 0, 1.2 * GROUP_EDGES[-1]) if dice else []
    places = (_lying(1, box.centre, GROUP_EDGES[-1]) for box in row)
    return [place._replace(rotation=die.rotation) for place, die in zip(places, dice, strict=True)]


class Group(NamedTuple):
    """A group is the dice of a roll that show one face, side by side on the felt."""

    face: int
    dice: dict[int, Box]  # each one's place, by its index
    box: Box  # round them all
    label: Box


def groups(game: Pickomino) -> list[Group]:
    """Sort the roll into a group for each face."""
    faces = sorted(set(game.rolled))
    room = FELT_AREA.w - 8
    y, edges = (DICE_Y, GROUP_EDGES) if game.free_faces else (BUST_DICE_Y, GROUP_EDGES[1:])
    for edge in edges:
        dice_widths = [edge * (game.rolled.count(face) * _DIE_PITCH + _DICE_GAP) for face in faces]
        widths = [max(width, LABEL.w + _LABEL_GAP) for width in dice_widths]
        gap = min((room - sum(widths)) / max(len(faces) - 1, 1), _MOST_EXTRA_GAP)
        if gap >= 0:
            break
    left = FELT[0] - (sum(widths) + gap * (len(faces) - 1)) / 2
    pitch, result = edge * _DIE_PITCH, []
    for face, width in zip(faces, widths, strict=True):
        indexes = [len(game.kept) + index for index, rolled in enumerate(game.rolled) if rolled == face]
        box = Box.around((left + width / 2, y), pitch * (len(indexes) - 1) + edge, edge)
        dice = {index: Box(box.x + pitch * place, box.y, edge, edge) for place, index in enumerate(indexes)}
        result.append(Group(face, dice, box, LABEL._replace(x=box.cx - LABEL.w / 2, y=box.bottom + _LABEL_DROP)))
        left += width + gap
    return result


def grouped_poses(roll: Sequence[Group]) -> list[Pose]:
    """Return the poses of the groups' dice, in the order of their indexes."""
    by_index = {index: _lying(group.face, box.centre, box.w) for group in roll for index, box in group.dice.items()}
    return [by_index[index] for index in sorted(by_index)]


class PlayerLayout:
    """A player has a place along the bottom: their bird, their plate on its right, and their name under both."""

    def __init__(self, count: int, index: int) -> None:
        self.box = box = SEATS.row(count, _SEAT_GAPS.get(count, 12), _WIDEST_SEAT)[index]
        self.name = box.band(box.h - 52, 52)
        self.bird_size, self.plate_width = min(190, round(0.62 * box.w)), min(170, round(0.52 * box.w))
        self.tile_width = 82 if count <= 5 else 72
        self.feet = box.x + 0.25 * box.w, self.name.y + 2
        self.plate = box.x + 0.73 * box.w, self.name.y - 0.2 * self.plate_width
        self.emblem = box.x + 26, self.name.y - 24
        self._stack_foot = self.plate[1] + 0.11 * self.plate_width
        self._most_rise = self._stack_foot - self.tile_width * TILE_SHAPE - TRAY.bottom - 4

    @property
    def score(self) -> Box:
        """An open score goes over the bird if there is room, or else on the plate's rim."""
        over_the_bird = Box.around((self.feet[0], self.box.y + 28), 104, 44)
        return over_the_bird if over_the_bird.bottom < self.feet[1] - 0.9 * self.bird_size else self.stack_label(92)

    def stack_label(self, width: float) -> Box:
        """Place a label on the plate's rim, on the bird's side, so that the stack's edges stay in view."""
        right = self.plate[0] - self.tile_width / 2 + 14
        return Box(right - width, self._stack_foot - 26, width, 36)

    def tile(self, level: int) -> Box:
        """Place a tile with `level` others under it. Each adds less height than the last, so any stack fits."""
        squeeze = 1 - self.tile_width * _TILE_THICKNESS / self._most_rise
        rise = self._most_rise * (1 - squeeze**level)
        height = self.tile_width * TILE_SHAPE
        return Box(self.plate[0] - self.tile_width / 2, self._stack_foot - height - rise, self.tile_width, height)


@cache
def seat_layout(count: int, index: int) -> PlayerLayout:
    return PlayerLayout(count, index)


def top_tile(game: Pickomino, seat: int) -> Box:
    """Return where the top tile of a seat's stack lies."""
    return seat_layout(len(game.players), seat).tile(max(len(game.stacks[seat]) - 1, 0))


def tile_box(game: Pickomino, tile: int) -> Box:
    """Return where a tile lies, whether it is on the grill or on top of a stack."""
    holder = game.holder(tile)
    return slot(tile) if holder is None else top_tile(game, holder)
