"""These nodes show prizes that have been won or are left: heaped on a dish, or set out on a plate."""

from collections import Counter
from collections.abc import Iterable, Mapping

from dicegames.art import ceremony
from dicegames.bobing.art.plate import plate
from dicegames.bobing.prizes.prize_words import prize_name
from dicegames.bobing.scenes.prizes.pictures import prize_picture
from dicegames.engine.drawing.pictures import pic
from dicegames.engine.geometry import Box, Point
from dicegames.engine.scene import Node
from dicegames.rules.bobing import Bobing
from dicegames.rules.bobing.prizes import TIERS, TOP, Line
from dicegames.text.messages import Msg, joined
from dicegames.widgets.basics import Label, Picture, pill
from dicegames.widgets.theme import CREAM, GOLD, INK

PORCELAIN_INK = (36, 71, 155)  # for words on a plate, or in the bowl

# Where the prizes lie on a dish, best first: across and up, in widths of the dish.
_HEAP = (0, 0.1), (-0.22, 0.05), (0.22, 0.05), (-0.1, -0.04), (0.12, -0.04), (-0.14, 0.22), (0.14, 0.22), (0, 0.33)
_SIZES = dict(zip(TIERS, (0.56, 0.44, 0.44, 0.34, 0.34, 0.34), strict=True))  # in widths of the dish
_STANDING_SIZES = dict(zip(TIERS, (0.48, 0.3, 0.27, 0.25, 0.23, 0.22), strict=True))  # in widths of the plate
_WIDEST_ROW, _MOST_IN_ONE_ROW, _MOST_KINDS = 0.86, 4, 9
_MOST_ZOOM = 1.3  # a few prizes on a plate are drawn larger


def left_over_title(game: Bobing) -> Msg:
    return Msg("Left over") if game.over else Msg("Still to be won")


def heaped_dish(prizes: Mapping[Line, int], at: Point, width: int, name: str = "") -> Iterable[Node]:
    """Show a dish with the best few prizes on it, and the number of them all."""
    yield Picture(pic(ceremony.dish, width), at)
    each = list(Counter(prizes).elements())
    from_the_back = sorted(zip(_HEAP, each, strict=False), key=lambda placed: -placed[0][1])
    for (across, up), line in from_the_back:
        picture = prize_picture(line, round(_SIZES[line.tier] * width))
        yield Picture(picture, (at[0] + across * width, at[1] - up * width))
    if each:
        size = 44 if width >= 200 else 30
        yield from count_badge(len(each), (at[0] + 0.28 * width, at[1] + 0.28 * width - 0.65 * size), size, name)


def count_badge(count: int, centre: Point, size: int, name: str = "") -> Iterable[Node]:
    digits, height = str(count), round(1.3 * size)
    box = Box.around(centre, height + 14 * (len(digits) - 1), height)
    yield Picture(pic(pill, box.w + 4, box.h + 4, INK), box.centre)
    yield Picture(pic(pill, box.w, box.h, GOLD), box.centre)
    yield Label(box, digits, size, INK, name=name, bold=True)


def laden_plate(prizes: Counter[Line], at: Point, width: int) -> Iterable[Node]:
    """Show a plate on which one prize of each kind stands, with its count. A higher tier's is larger."""
    yield Picture(pic(plate, width), at)
    kinds = list(prizes)[:_MOST_KINDS]
    in_back_row = len(kinds) if len(kinds) <= _MOST_IN_ONE_ROW else len(kinds) // 2
    back, front = kinds[:in_back_row], kinds[in_back_row:]
    badges: list[Node] = []
    for row, drop in (back, 0.0 if front else 0.11), (front, 0.17):
        shares = [_STANDING_SIZES[line.tier] for line in row]
        zoom = 1 if front else min(_MOST_ZOOM, max(1, _WIDEST_ROW / (sum(shares) or 1)))
        sizes = [round(min(zoom * share, _STANDING_SIZES[TOP]) * width) for share in shares]
        span = min(sum(sizes), _WIDEST_ROW * width)
        x, foot = at[0] - span / 2, at[1] + drop * width
        for line, size in zip(row, sizes, strict=True):
            room = size * span / sum(sizes)
            yield Picture(prize_picture(line, size), (x + room / 2, foot), (0.5, 1), name=f"prize-{line.tier}")
            if prizes[line] > 1:
                corner = x + room / 2 + 0.33 * size, foot - (0.85 if front and row is back else 0.12) * size
                badges += count_badge(prizes[line], corner, max(28, round(0.055 * width)), f"count-{line.tier}")
            x += room
    yield from badges


def prize_names(prizes: Counter[Line], box: Box, size: int, name: str = "") -> Node:
    """Name those of a plate's prizes that the host has named, in the order in which they stand."""
    named = [prize_name(line, 40) for line in prizes if line.name]
    words = joined(named, Msg(", "))
    return Label(box, words, size, CREAM, (0.5, 0), name=name, bold=True, outline=True, may_truncate=True)
