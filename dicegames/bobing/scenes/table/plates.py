"""The six plates hold the prizes, which dwindle as they are won."""

import math
from collections.abc import Iterable, Sequence

from dicegames.art import dice
from dicegames.bobing.art.dice import CHINESE_DICE
from dicegames.bobing.art.plate import plate
from dicegames.bobing.scenes.prizes.pictures import prize_picture
from dicegames.bobing.scenes.table.layout import PLATES, plate_centre
from dicegames.engine.drawing.pictures import Pic, pic
from dicegames.engine.drawing.text import fit
from dicegames.engine.geometry import Box, Point
from dicegames.engine.scene import Node
from dicegames.rules.bobing import Bobing
from dicegames.rules.bobing.events import Claim
from dicegames.rules.bobing.prizes import TIER_NAMES, TOP, Line
from dicegames.rules.bobing.ranks import RANKS
from dicegames.text.messages import Msg, Text
from dicegames.text.names import shorten
from dicegames.widgets.basics import Label, Picture, dice_row, pill
from dicegames.widgets.theme import CREAM, GOLD, INK, LEFT, MUTED

_PLATE_WIDTH = 236
_DIE_SIZE, _LEADING_DIE_SIZE, _NOTE_WIDTH = 30, 36, 108
_STRAIGHT_DIE_SIZE = 27  # for six dice and a note to fit the plate's width
_DIE_PITCH = 1.1  # in dice, as `dice_row` spaces them
_WIDEST_HEAP, _TALLEST_HEAP = 204, 72  # the height is above the plate's centre
# The size of a tier's prizes, by the most that its plate shows. Goods that are too small cannot be told apart.
_CAKE_SIZES = {1: 116, 2: 104, 4: 78, 8: 66, 16: 58, 32: 50}
_GOODS_SIZES = {1: 116, 2: 100, 4: 76, 10: 62}
_NAME_SIZE = 30
_NAME_ROW, _TITLE_ROW, _DICE_Y = (86, 36), (122, 48), 187  # from the top of a plate's box


def _pyramid(count: int, size: float) -> list[Point]:
    """Return where `count` prizes lie, from the centre of the plate. The last is on top."""
    base = math.ceil((math.sqrt(8 * count + 1) - 1) / 2)
    across = min(0.8 * size, (_WIDEST_HEAP - size) / max(base - 1, 1))
    lowest = 28 - 0.38 * size
    up = min(0.4 * size, (_TALLEST_HEAP + lowest - size / 2) / max(base - 1, 1))
    points: list[Point] = []
    for row in range(base):
        in_row = min(base - row, count - len(points))
        points += [((n - (in_row - 1) / 2) * across, lowest - row * up) for n in range(in_row)]
    return points


def heap(stock: Sequence[Line], left: int, centre: Point, zoom: float = 1) -> Iterable[Node]:
    """Yield a plate with the last `left` of a tier's prizes. A plate that cannot hold them all shows their share."""
    yield Picture(pic(plate, _PLATE_WIDTH * zoom), centre)
    if not left:
        return
    sizes = _GOODS_SIZES if any(line.name for line in stock) else _CAKE_SIZES
    most = next((most for most in sizes if most >= len(stock)), max(sizes))
    count = min(left, math.ceil(most * left / len(stock)))
    next_prizes = stock[-left:][:count]
    for line, (x, y) in zip(reversed(next_prizes), _pyramid(count, sizes[most]), strict=True):
        at = centre[0] + x * zoom, centre[1] + y * zoom
        yield Picture(prize_picture(line, sizes[most] * zoom), at, name=f"prize-{line.tier}")


def _name_card(tier: str, name: str, room: Box) -> Iterable[Node]:
    width = max(fit(name, room.w, room.h, _NAME_SIZE).widths)
    yield Picture(pic(pill, round(width) + 24, room.h, CREAM), room.centre)
    yield Label(room, name, _NAME_SIZE, INK, name=f"name-{tier}", may_truncate=True)


def pattern_of(tier: str) -> Sequence[int]:
    """Return the fewest dice that win a tier."""
    return RANKS["sihong" if tier == TOP else tier].pattern


def preload_pictures(game: Bobing) -> Iterable[Pic]:
    """Yield the dice of any throw to beat, and each prize as it flies to its winner."""
    yield from (pic(dice.flat, CHINESE_DICE, face, _LEADING_DIE_SIZE) for face in range(1, 7))
    yield from map(prize_picture, game.prizes.lines)


def tier_plate(tier: str, stock: Sequence[Line], left: int, leader: Claim | None, leader_name: Text) -> Iterable[Node]:
    """Yield a tier's plate, with its next prize's name on the rim. Under it go its rank and dice, or the leader's."""
    box = PLATES[tier]
    yield from heap(stock, left, plate_centre(tier))
    if stock and (prize_name := stock[-max(left, 1)].name):
        yield from _name_card(tier, shorten(prize_name, 24), box.inset(26).band(*_NAME_ROW))
    title, dice_y = box.band(*_TITLE_ROW), box.y + _DICE_Y
    if leader:
        leads = Msg("{name} leads", name=leader_name)
        yield Label(title, leads, 44, GOLD, name="leader", bold=True, outline=True, may_truncate=True)
        yield from dice_row(CHINESE_DICE, leader.throw.arranged, (box.cx, dice_y + 2), _LEADING_DIE_SIZE, 0.5)
        return
    yield Label(title, TIER_NAMES[tier], 40, GOLD if left else MUTED, name=f"title-{tier}", bold=True, outline=True)

    faces = pattern_of(tier)
    die_size = _STRAIGHT_DIE_SIZE if tier == "duitang" else _DIE_SIZE
    dice_width = _DIE_PITCH * die_size * len(faces) + 6
    row = Box.around((box.cx, dice_y), dice_width + _NOTE_WIDTH, 42)
    note = row.trim(left=dice_width)
    yield from dice_row(CHINESE_DICE, faces, (row.x, row.cy), die_size)
    words = Msg("{n} left", n=left) if left else Msg("gone") if stock else Msg("none")
    colour = CREAM if left else MUTED
    yield Label(note, words, 34, colour, LEFT, name=f"left-{tier}", bold=True, outline=True)
