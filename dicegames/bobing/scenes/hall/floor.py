"""The floor shows who sits at each table of a party. `live_floor.py` shows the same tables in play."""

import math
from collections.abc import Callable, Container, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from dicegames.bobing.art import bowl
from dicegames.bobing.art.hall import TABLE_DEPTH, round_table
from dicegames.bobing.art.hat import hat
from dicegames.bobing.hall.party import Party
from dicegames.bobing.hall.standing import standing_of
from dicegames.bobing.hall.tables import PartyTable
from dicegames.bobing.scenes.figures import Spot, standing_bird
from dicegames.engine.drawing.pictures import pic
from dicegames.engine.geometry import Box, Point
from dicegames.engine.memo import Memo
from dicegames.engine.scene import Node
from dicegames.evening.seats import Seat
from dicegames.scenes.base.page import BODY
from dicegames.text.messages import Msg, Text, joined
from dicegames.widgets.basics import Label, Picture, pill
from dicegames.widgets.theme import CREAM, GOLD, INK, MUTED

WHOLE_FLOOR = BODY.trim(top=30, bottom=-10)
_GRIDS = (2, 1), (3, 1), (4, 1), (3, 2), (4, 2), (5, 2), (4, 3), (5, 3), (6, 3), (6, 4)  # columns and rows
_MOST_IN_ONE_ROW = max(columns for columns, rows in _GRIDS if rows == 1)
_NAME_ROWS, _NAME_HEIGHT = 6, 40
_WIDEST_NAMES = 480  # of the two columns together
_MOST_IN_TOOLTIP = 12
_ARC = 250  # degrees of the table's edge that the guests take up; the near side is left open for its sign
_ARC_FOR_EACH = 23  # degrees, at a small table
_MOST_BEHIND = 5  # a small table's guests; any more stand beside it
_HEIGHT = 0.72  # of a table with its birds, as a share of its width
SIGN_COLOUR, _READY_COLOUR = (34, 14, 20), (20, 104, 56)


class _Look(NamedTuple):
    """A look holds all that one table's picture depends on."""

    label: Text
    guests: tuple[tuple[str, Text], ...]  # each one's bird and name
    leader: int | None  # an index of `guests`
    has_won: bool
    status: Text = ""
    is_ready: bool = False


class _CellLayout:
    """The layout places the parts of one table. With one row of tables, there is room for everyone's name."""

    def __init__(self, cell: Box, with_names: bool) -> None:
        self.cell = cell
        names_height = _NAME_ROWS * _NAME_HEIGHT + 8 if with_names else 0
        sign_height = 56 if cell.h > 300 else 46 if cell.h > 200 else 40
        room = cell.trim(bottom=names_height)
        self.width = round(min(0.68 * cell.w, (room.h - sign_height) / _HEIGHT))  # of the table's top
        top = room.cy - (_HEIGHT * self.width + sign_height) / 2
        self.centre: Point = cell.cx, top + 0.47 * self.width
        self.label = Box.around(self.centre, 0.8 * self.width, max(40, 0.26 * self.width))
        self.label_size = max(32, round(0.16 * self.width))
        self.sign = Box.around(
            (cell.cx, top + _HEIGHT * self.width + sign_height / 2), min(cell.w - 14, 400), sign_height
        )
        self.sign_size = round(0.72 * sign_height) if sign_height > 40 else 30
        names_width = min(cell.w - 32, _WIDEST_NAMES)
        names = Box(cell.cx - names_width / 2, self.sign.bottom + 14, names_width, _NAME_ROWS * _NAME_HEIGHT)
        self.names = names.grid(2, _NAME_ROWS, 0) if with_names else []


def _feet(centre: Point, width: float, count: int, arc: float) -> list[Point]:
    """Return where a table's guests stand. They go clockwise, from the left of the near side."""
    angles = [math.radians(arc * ((index + 0.5) / count - 0.5)) for index in range(count)]
    x, y = centre
    return [(x + 0.57 * width * math.sin(a), y + width * (0.1 - 0.6 * TABLE_DEPTH * math.cos(a))) for a in angles]


def cells(area: Box, count: int, grids: Iterable[tuple[int, int]] = _GRIDS) -> list[Box]:
    """Return a box for each table, in the first of `grids` that holds them all. A short row is centred."""
    columns, rows = next(grid for grid in grids if grid[0] * grid[1] >= count)
    boxes: list[Box] = []
    for row, band in enumerate(area.grid(1, rows, 0)):
        boxes += band.row(math.ceil((count - len(boxes)) / (rows - row)), 0, area.w / columns)
    return boxes


class Floor:
    """A floor draws a party's tables within an area. A table is drawn again only when it has changed."""

    def __init__(self, area: Box = WHOLE_FLOOR) -> None:
        self._area, self._memo = area, Memo()
        self._looks: list[_Look] = []
        self._looked_at: object = None

    def clear(self) -> None:
        """Forget what has been drawn, so that its pictures can be freed."""
        self._memo.clear()

    def nodes(
        self,
        party: Party,
        status: Callable[[PartyTable], Text],
        click: Callable[[PartyTable], object],
        ready: Container[PartyTable] = (),
    ) -> Iterable[Node]:
        """Draw the tables. One that has a winner shows their name in place of its `status`. A `ready` one is green."""
        standings = [standing_of(party, table) for table in party.tables]
        moment = party, party.revision, [(each.leader, each.is_finished) for each in standings]
        if moment != self._looked_at:
            self._looked_at = moment
            seating = zip(party.tables, party.seating().values(), standings, strict=True)
            self._looks = [_look_of(table, seats, each.leader, bool(each.winner)) for table, seats, each in seating]
        places = list(enumerate(zip(party.tables, self._looks, cells(self._area, len(party.tables)), strict=True)))
        with_names = len(party.tables) <= _MOST_IN_ONE_ROW
        for number, (table, look, cell) in places:
            tooltip = "" if with_names else _who_sits([name for _, name in look.guests])
            yield Spot(f"table-{number}", cell, partial(click, table), table.label, tooltip=tooltip)
        for number, (table, look, cell) in places:
            look = look._replace(status=status(table), is_ready=table in ready)
            yield self._memo(number, _table, number, look, cell, with_names)


def _look_of(table: PartyTable, seats: list[Seat], leader: Seat | None, has_won: bool) -> _Look:
    shown = [*seats, leader] if leader and leader not in seats else seats  # the leader may have moved on
    guests = tuple((seat.bird, seat.label) for seat in shown)
    return _Look(table.label, guests, shown.index(leader) if leader else None, has_won)


def _who_sits(names: Sequence[Text]) -> Text:
    """Return a table's tooltip."""
    if len(names) > _MOST_IN_TOOLTIP:
        names = [*names[: _MOST_IN_TOOLTIP - 1], Msg("{n} more", n=len(names) - _MOST_IN_TOOLTIP + 1)]
    return joined(names, Msg(", ")) if names else ""


def _table(number: int, look: _Look, cell: Box, with_names: bool) -> Iterable[Node]:
    layout = _CellLayout(cell, with_names)
    yield from with_guests([bird for bird, _ in look.guests], look.leader, layout.centre, layout.width)
    label = layout.label
    if with_names:
        yield Picture(pic(bowl.bowl, round(0.1 * layout.width)), (label.cx, label.cy + 0.11 * layout.width))
        label = label._replace(y=label.y - 0.08 * layout.width)
    yield Label(label, look.label, layout.label_size, GOLD, bold=True, outline=True, may_truncate=True)
    yield from _sign(number, look, layout)
    yield from _names(look, layout.names)


def small_table(birds: Sequence[str], cell: Box) -> Iterable[Node]:
    """Draw a table with its bowl, and a few birds along its far side, as large as fits in `cell`."""
    share = 0.86 if len(birds) <= _MOST_BEHIND else 0.76
    width = round(min(share * cell.w, cell.h / (_HEIGHT + 0.1)))
    centre = cell.cx, cell.cy + 0.05 * width
    yield from with_guests(birds, None, centre, width, _ARC_FOR_EACH * len(birds))
    yield Picture(pic(bowl.bowl, round(0.15 * width)), centre)


def with_guests(
    birds: Sequence[str], leader: int | None, centre: Point, width: int, arc: float = _ARC, cheering: int | None = None
) -> Iterable[Node]:
    """Draw a table and its guests from far to near, so that the table hides the feet of those behind it."""
    parts: list[tuple[float, Iterable[Node]]] = [(centre[1] + 0.06 * width, [Picture(pic(round_table, width), centre)])]
    for index, (bird, feet) in enumerate(zip(birds, _feet(centre, width, len(birds), arc), strict=True)):
        size, mood = (0.31, "happy") if index in (leader, cheering) else (0.27, "calm")
        headgear = hat if index == leader else None
        parts.append((feet[1], standing_bird(bird, round(size * width), feet, mood, headgear, feet[0] > centre[0])))
    return [node for _, nodes in sorted(parts, key=lambda part: part[0]) for node in nodes]


def _sign(number: int, look: _Look, layout: _CellLayout) -> Iterable[Node]:
    box, name = layout.sign, f"status-{number}"
    colour = _READY_COLOUR if look.is_ready else SIGN_COLOUR
    yield Picture(pic(pill, round(box.w), box.h, GOLD if look.has_won else colour), box.centre)
    if look.has_won and look.leader is not None:
        yield Picture(pic(hat, round(1.3 * box.h)), (box.x + 0.85 * box.h, box.cy - 3))
        words = box.trim(left=1.5 * box.h, right=12)
        yield Label(words, look.guests[look.leader][1], layout.sign_size + 2, INK, name=name, may_truncate=True)
    else:
        yield Label(box.inset(10), look.status, layout.sign_size, CREAM, name=name, bold=True)


def _names(look: _Look, boxes: Sequence[Box]) -> Iterable[Node]:
    shown = look.guests if len(look.guests) <= len(boxes) else look.guests[: len(boxes) - 1]
    for index, ((_, name), box) in enumerate(zip(shown, boxes, strict=False)):
        colour = GOLD if index == look.leader else CREAM
        yield Label(box.inset(4), name, 34, colour, outline=True, may_truncate=True)
    if boxes and len(shown) < len(look.guests):
        yield Label(boxes[-1], Msg("{n} more", n=len(look.guests) - len(shown)), 30, MUTED, outline=True)
