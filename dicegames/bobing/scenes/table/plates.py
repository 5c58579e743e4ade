"""The six plates hold the prizes, which dwindle as they are won."""

import math
from collections.abc import Iterable, Sequence

from dicegames.art import dice
from dicegames.bobing.art.dice import CHINESE_DICE
from dicegames.bobing.art.plate import plaque, plate
from dicegames.bobing.scenes.prizes.pictures import prize_picture
from dicegames.bobing.scenes.prizes.prize_display import PORCELAIN_INK, count_badge
from dicegames.bobing.scenes.table.layout import PlatePlace
from dicegames.engine.drawing.pictures import Pic, pic
from dicegames.engine.drawing.text import fit
from dicegames.engine.geometry import Box, Colour, Point
from dicegames.engine.scene import Node
from dicegames.rules.bobing import Bobing
from dicegames.rules.bobing.events import Claim
from dicegames.rules.bobing.prizes import TIER_NAMES, TOP, Line
from dicegames.rules.bobing.ranks import RANKS
from dicegames.text.messages import Msg, Text, dotted, render
from dicegames.text.names import shorten
from dicegames.widgets.basics import Label, Picture, dice_row
from dicegames.widgets.theme import CREAM, GOLD, MUTED

# A heap is laid out for a plate of this width, and then scaled.
_USUAL_WIDTH = 300
_WIDEST_HEAP, _TALLEST_HEAP = 232, 92  # the height is above the plate's centre
_HEAP_FOOT = 30  # below the plate's centre
# The size of a tier's prizes, by the most that its plate shows. Goods that are too small cannot be told apart.
_CAKE_SIZES = {1: 132, 2: 116, 4: 88, 8: 74, 16: 64, 32: 56}
_GOODS_SIZES = {1: 132, 2: 114, 4: 92, 10: 72}

_CAPTION_TOP = 0.125  # below the plate's centre, in its widths
_WIDEST_WORDS = 0.8  # of the plate's width, so that a long name keeps clear of the players
_PADDING, _TITLE_HEIGHT, _NAME_HEIGHT = 12, 44, 36
_TITLE_SIZE, _NAME_SIZE = 32, 30
_LARGE_DIE, _SMALL_DIE = 34, 26  # the small ones are for a caption that would be wider than its plate
_DIE_PITCH = 1.1  # in dice, as `dice_row` spaces them
_COUNT_SIZE = 38


def _pyramid(count: int, size: float) -> list[Point]:
    """Return where `count` prizes lie, from the centre of the plate. The last is on top."""
    base = math.ceil((math.sqrt(8 * count + 1) - 1) / 2)
    across = min(0.8 * size, (_WIDEST_HEAP - size) / max(base - 1, 1))
    lowest = _HEAP_FOOT - 0.42 * size
    up = min(0.4 * size, (_TALLEST_HEAP + lowest - size / 2) / max(base - 1, 1))
    points: list[Point] = []
    for row in range(base):
        in_row = min(base - row, count - len(points))
        points += [((n - (in_row - 1) / 2) * across, lowest - row * up) for n in range(in_row)]
    return points


def heap(stock: Sequence[Line], left: int, place: PlatePlace) -> Iterable[Node]:
    """Yield a plate with the last `left` of a tier's prizes. A plate that cannot hold them all shows their share."""
    (x, y), zoom = place.centre, place.width / _USUAL_WIDTH
    yield Picture(pic(plate, place.width), place.centre)
    if not left:
        return
    sizes = _GOODS_SIZES if any(line.name for line in stock) else _CAKE_SIZES
    most = next((most for most in sizes if most >= len(stock)), max(sizes))
    count = min(left, math.ceil(most * left / len(stock)))
    next_prizes = stock[-left:][:count]
    laid = list(zip(reversed(next_prizes), _pyramid(count, sizes[most]), strict=True))
    if sizes is _GOODS_SIZES:  # these stand in rows, where cakes are piled
        laid.reverse()
    for line, (across, down) in laid:
        at = x + across * zoom, y + down * zoom
        yield Picture(prize_picture(line, round(sizes[most] * zoom)), at, name=f"prize-{line.tier}")


def caption(
    key: str, place: PlatePlace, title: Text, faces: Sequence[int], note: Text, language: str, colour: Colour = GOLD
) -> Iterable[Node]:
    """Yield the plaque on a plate's front rim. It has a title beside some dice and, under them, any note."""

    def width_of(text: Text, size: int, bold: bool) -> float:
        return max(fit(render(text, language), _WIDEST_WORDS * place.width, size * 1.3, size, bold).widths) + 4

    title_width = width_of(title, _TITLE_SIZE, True)
    has_room = title_width + _DIE_PITCH * _LARGE_DIE * len(faces) + 3 * _PADDING <= place.width
    die_size = _LARGE_DIE if has_room else _SMALL_DIE
    dice_width = _DIE_PITCH * die_size * len(faces)
    row_width = title_width + (dice_width + 6 if faces else 0)
    width = max(row_width, width_of(note, _NAME_SIZE, False) if note else 0) + 2 * _PADDING
    height = _TITLE_HEIGHT + (_NAME_HEIGHT if note else 0) + 8
    x, y = place.on_rim(0, _CAPTION_TOP)
    yield Picture(pic(plaque, round(width), height), (x, y), (0.5, 0))
    row = Box(x - row_width / 2, y + 2, row_width, _TITLE_HEIGHT)
    yield Label(row._replace(w=title_width), title, _TITLE_SIZE, colour, name=f"title-{key}", bold=True)
    yield from dice_row(CHINESE_DICE, faces, (row.right, row.cy), die_size, 1)
    if note:
        below = Box(x - width / 2 + _PADDING, row.bottom - 4, width - 2 * _PADDING, _NAME_HEIGHT)
        yield Label(below, note, _NAME_SIZE, CREAM, name=f"name-{key}", may_truncate=True)


def pattern_of(tier: str) -> Sequence[int]:
    """Return the fewest dice that win a tier."""
    return RANKS["sihong" if tier == TOP else tier].pattern


def preload_pictures(game: Bobing) -> Iterable[Pic]:
    """Yield the dice of any throw to beat, and each prize as it flies to its winner."""
    yield from (pic(dice.flat, CHINESE_DICE, face, size) for face in range(1, 7) for size in (_LARGE_DIE, _SMALL_DIE))
    yield from map(prize_picture, game.prizes.lines)


def tier_plate(
    tier: str, place: PlatePlace, stock: Sequence[Line], left: int, leader: Claim | None, name: Text, language: str
) -> Iterable[Node]:
    """Yield a tier's plate and its count. Its caption has the dice that win it, or those of the leader, `name`."""
    yield from heap(stock, left, place)
    next_prize = stock[-left].name if left else None
    notes = [Msg("{name} leads", name=name) if leader else "", shorten(next_prize, 24) if next_prize else ""]
    faces = leader.throw.arranged if leader else pattern_of(tier)
    colour = GOLD if left or tier == TOP else MUTED
    yield from caption(tier, place, TIER_NAMES[tier], faces, dotted(*notes), language, colour)
    if left:
        yield from count_badge(left, place.counter, _COUNT_SIZE, f"left-{tier}")
    elif stock and tier != TOP:
        box = Box.around(place.centre, 0.6 * place.width, 48)
        yield Label(box, Msg("All gone"), 34, PORCELAIN_INK, name=f"left-{tier}", bold=True)
