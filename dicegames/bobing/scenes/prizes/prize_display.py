"""These nodes show prizes that have been won or are left: heaped on a dish, or counted by tier."""

from collections import Counter
from collections.abc import Iterable, Mapping

from dicegames.art import ceremony
from dicegames.bobing.scenes.prizes.pictures import prize_picture, tier_line
from dicegames.engine.drawing.pictures import pic
from dicegames.engine.geometry import Box, Point
from dicegames.engine.scene import Node
from dicegames.rules.bobing import Bobing
from dicegames.rules.bobing.prizes import TIERS, Line
from dicegames.text.messages import Msg
from dicegames.widgets.basics import Label, Picture, pill
from dicegames.widgets.theme import CREAM, GOLD, INK, LEFT

# Where the prizes lie on a dish, best first: across and up, in widths of the dish.
_HEAP = (0, 0.1), (-0.22, 0.05), (0.22, 0.05), (-0.1, -0.04), (0.12, -0.04), (-0.14, 0.22), (0.14, 0.22), (0, 0.33)
_SIZES = dict(zip(TIERS, (0.56, 0.44, 0.44, 0.34, 0.34, 0.34), strict=True))  # in widths of the dish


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


def prize_counts(game: Bobing, seat: int, box: Box) -> Iterable[Node]:
    """Show a picture of each tier, with how many of its prizes a seat has won."""
    for index, (tier, cell) in enumerate(zip(TIERS, box.row(6, 0), strict=True)):
        won, size = game.prizes.won(seat, tier), round(min(box.h, cell.w * 0.56))
        picture = prize_picture(tier_line(game, tier), size - 3 * index)  # a lower tier's is smaller
        yield Picture(picture, (cell.x + size / 2, cell.cy), alpha=1 if won else 0.18)
        if won:
            yield Label(cell.trim(left=size - index), str(won), 34, CREAM, LEFT)
