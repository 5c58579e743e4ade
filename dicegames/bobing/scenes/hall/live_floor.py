"""Once play has begun, the hall's floor shows each table's bowl, and a sign that says who threw what."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from dicegames.art import icons, props
from dicegames.bobing.art import bowl
from dicegames.bobing.art.hall import round_table, sign
from dicegames.bobing.art.hat import hat
from dicegames.bobing.hall.tables import PartyTable
from dicegames.bobing.hall.watch import TableWatch
from dicegames.bobing.scenes.figures import Spot, standing_bird
from dicegames.bobing.scenes.hall import small_bowl
from dicegames.bobing.scenes.hall.floor import SIGN_COLOUR, cells, with_guests
from dicegames.engine.drawing.canvas import Canvas
from dicegames.engine.drawing.pictures import Pic, pic
from dicegames.engine.drawing.text import fit
from dicegames.engine.geometry import Box, Colour, Point
from dicegames.engine.memo import Memo
from dicegames.engine.scene import Node
from dicegames.engine.timeline import clamp
from dicegames.rules.bobing.prizes import TIER_NAMES
from dicegames.text.messages import Msg, Text, dotted, render
from dicegames.widgets.basics import Label, Picture, pill
from dicegames.widgets.theme import CREAM, GOLD, INK, LEFT, MUTED, RIGHT

_GRIDS = (2, 1), (3, 1), (2, 2), (3, 2), (4, 2), (3, 3), (4, 3), (5, 3), (6, 3), (5, 4), (6, 4)  # columns and rows
_LOWEST_WITH_CROWD = 300  # a lower cell has room for only two birds: the last to throw, and the leader
_TEXT_SIZES = (46, 600, 600), (36, 400, 300), (30, 0, 200), (28, 0, 0)  # each with the smallest cell for it
_WIDEST_SIGN, _WIDEST_RAYS = 560, 720
_GAP = 4  # between a table and the sign above it
_LINE = 1.2  # the height of a line on a sign, in sizes of its text
_CROWD_HEIGHT = 0.82  # of a table with its birds, as a share of its width
_STIR_SECONDS = 0.12  # for the dice to leave their places, and to come back to them
_SCATTERS = 16  # ways in which dice can fall
_RED = 196, 30, 28
_METER_HEIGHT = 8


class _Tone(NamedTuple):
    """A tone has the colours of a sign."""

    board: Colour
    rim: Colour
    words: Colour
    accent: Colour
    track: Colour  # of the meter


_PLAIN = _Tone(SIGN_COLOUR, (150, 104, 50), CREAM, GOLD, (88, 56, 54))
_GOLDEN = _Tone(GOLD, CREAM, INK, (140, 16, 24), (226, 172, 70))
_STALLED = _Tone(_RED, CREAM, CREAM, CREAM, (130, 16, 18))


class _Proportions(NamedTuple):
    """A table has one set of these with its crowd of guests, and another without."""

    sign_width: float  # as a share of the cell's
    sign_padding: int
    table_rise: float  # above the sign, in widths of the table
    bowl_rise: float  # likewise, in radii of the bowl
    edge: float  # of a die, in those radii


_WITH_CROWD, _WITHOUT_CROWD = _Proportions(0.93, 20, 0.3, 0.8, 0.38), _Proportions(0.96, 10, 0.1, 0.68, 0.44)


class _Layout(NamedTuple):
    """A layout places a table above its sign, which hides the front of the bowl."""

    cell: Box
    sign: Box
    text_size: int
    has_crowd: bool
    width: int  # of the table's top
    table: Point
    bowl: Point
    radius: int  # of the bowl
    edge: int  # of a die

    @classmethod
    def of(cls, cell: Box) -> "_Layout":
        text_size = next(size for size, w, h in _TEXT_SIZES if cell.w >= w and cell.h >= h)
        has_crowd = cell.h >= _LOWEST_WITH_CROWD
        shares = _WITH_CROWD if has_crowd else _WITHOUT_CROWD
        sign_width = min(shares.sign_width * cell.w, _WIDEST_SIGN)
        sign_height = round(2 * _LINE * text_size + shares.sign_padding)
        room = cell.h - sign_height - _GAP
        if has_crowd:
            width = round(min(0.68 * cell.w, room / _CROWD_HEIGHT))
            radius, height = round(0.34 * width), _CROWD_HEIGHT * width
        else:
            radius, height = round(min(room / 1.64, 0.25 * cell.w)), room
            width = round(min(0.86 * cell.w, 3.3 * sign_height))  # the sign must hide its hem
        sign = Box(cell.cx - sign_width / 2, cell.cy + (height - sign_height) / 2, sign_width, sign_height)
        table, bowl = (cell.cx, sign.y - shares.table_rise * width), (cell.cx, sign.y - shares.bowl_rise * radius)
        return cls(cell, sign, text_size, has_crowd, width, table, bowl, radius, round(shares.edge * radius))


class _Birds(NamedTuple):
    """These are the birds at one table, on which its picture depends."""

    seated: tuple[str, ...]
    leader: int | None  # an index of `seated`
    thrower: int | None
    winner: str  # the bird that stands on the table, in place of the bowl


class _Sign(NamedTuple):
    """A sign has the table's name and its leader's above the meter, and the news below."""

    label: Text
    leader: Text
    share_done: float
    news: Text
    rank: Text
    has_prize: bool
    tone: _Tone


def _birds_of(watch: TableWatch) -> _Birds:
    leader, winner, thrower = watch.standing.leader, watch.standing.winner, watch.last.seat if watch.last else None
    here = [seat for index, seat in enumerate(watch.seats) if index not in watch.position.away or seat is leader]
    here = [seat for seat in here if seat is not winner]
    leads, threw = (here.index(seat) if seat in here else None for seat in (leader, thrower))
    return _Birds(tuple(seat.bird for seat in here), leads, None if winner else threw, winner.bird if winner else "")


def _sign_of(watch: TableWatch) -> _Sign:
    standing, last = watch.standing, watch.last
    leader: Text = standing.leader.label if standing.leader else ""
    if watch.is_in_play and watch.position.waits_for_top_throw:
        leader = Msg("Not yet")
    sign = _Sign(watch.table.label, leader, watch.share_done, standing.progress, "", False, _PLAIN)
    if standing.winner:
        label = dotted(sign.label, standing.progress)
        return _Sign(label, "", 1, leader, Msg("Top Scholar"), True, _GOLDEN)
    if watch.stall:
        return sign._replace(news=watch.stall, tone=_STALLED)
    if watch.is_in_play and last:
        sign = sign._replace(news=last.seat.label, tone=_GOLDEN if last.is_top and not last.behind else _PLAIN)
        if last.is_top and last.behind:
            return sign._replace(rank=Msg("Too low"))
        if last.throw and last.throw.tier:
            return sign._replace(rank=TIER_NAMES[last.throw.tier], has_prize=True)
        return sign._replace(rank=Msg("No luck") if last.throw else Msg("Out!"))
    if watch.is_in_play and watch.table.plays_without_tv:
        first = Msg("{name} starts", name=watch.seats[watch.position.seat].label)
        return sign._replace(news=first if watch.position.order else Msg("Who starts?"))
    return sign._replace(news=watch.readiness)


class LiveTable:
    """A live table draws what its watch last saw. Each of its parts is drawn again only when it has changed."""

    def __init__(self, number: int, watch: TableWatch, cell: Box) -> None:
        self.number, self.watch, self.layout = number, watch, _Layout.of(cell)
        self.stir = 0.0  # 1 while the dice roll, and 0 once they rest
        self.memo = Memo()
        self.refresh()

    def refresh(self) -> None:
        """Take up what the watch has just seen."""
        watch = self.watch
        self._birds, self._sign = _birds_of(watch), _sign_of(watch)
        self._scatter = (watch.version + self.number) % _SCATTERS
        last = watch.last if watch.is_in_play else None
        self._dice = (last.faces, last.throw.rank_faces) if last and last.throw else ((), frozenset())

    def update(self, seconds: float, is_rolling: bool) -> None:
        self.stir = clamp(self.stir + (seconds if is_rolling else -seconds) / _STIR_SECONDS)

    @property
    def rays(self) -> Pic:
        return pic(props.rays, round(min(1.9 * self.layout.width, _WIDEST_RAYS)), 0)

    def spot(self, click: Callable[[PartyTable], object]) -> Node:
        table = self.watch.table
        return Spot(f"table-{self.number}", self.layout.cell, partial(click, table), table.label)

    def nodes(self, language: str) -> Iterable[Node]:
        layout = self.layout
        yield self.memo("table", _table, self._birds, layout)
        if not self.stir:
            yield self.memo("dice", small_bowl.lying_dice, *self._dice, self._scatter, layout.bowl, layout.edge)
        yield self.memo("sign", _sign_nodes, self.number, self._sign, layout, language)

    def paint_rolling_dice(self, canvas: Canvas, seconds: float) -> None:
        layout = self.layout
        small_bowl.paint_rolling_dice(canvas, seconds + self.number, self.stir, self._scatter, layout.bowl, layout.edge)


def live_tables(watches: Sequence[TableWatch], area: Box) -> list[LiveTable]:
    boxes = cells(area, len(watches), _GRIDS)
    return [LiveTable(number, watch, box) for number, (watch, box) in enumerate(zip(watches, boxes, strict=True))]


def _table(birds: _Birds, layout: _Layout) -> Iterable[Node]:
    if layout.has_crowd:
        yield from with_guests(birds.seated, birds.leader, layout.table, layout.width, cheering=birds.thrower)
    else:
        yield Picture(pic(round_table, layout.width), layout.table)
    x, y = layout.bowl
    if birds.winner:
        size = round((1.7 if layout.has_crowd else 1.3) * layout.radius)
        yield from standing_bird(birds.winner, size, (x, y + 0.62 * layout.radius), "happy", hat)
        return
    yield Picture(pic(bowl.bowl, layout.radius), layout.bowl)
    if not layout.has_crowd:
        size, reach = round(1.2 * layout.radius), min(1.52 * layout.radius, 0.36 * layout.cell.w)
        feet = layout.sign.y + 6  # just behind the sign
        if birds.thrower is not None and birds.thrower != birds.leader:
            yield from standing_bird(birds.seated[birds.thrower], size, (x - reach, feet), "calm")
        if birds.leader is not None:
            yield from standing_bird(birds.seated[birds.leader], size, (x + reach, feet), "happy", hat, True)


def _sign_nodes(number: int, words: _Sign, layout: _Layout, language: str) -> Iterable[Node]:
    box, size, tone = layout.sign, layout.text_size, words.tone
    inside = box.inset(0.4 * size, (box.h - 2 * _LINE * size - _METER_HEIGHT) / 2)
    upper, lower = inside.band(0, _LINE * size), inside.trim(top=inside.h - _LINE * size)

    def room_for(text: Text, row: Box, share: float) -> float:
        return max(fit(render(text, language), share * row.w, row.h, size, bold=True).widths) + 1

    yield Picture(pic(sign, round(box.w), box.h, tone.board, tone.rim), box.centre)
    label = upper._replace(w=room_for(words.label, upper, 0.45 if words.leader else 1))
    yield Label(label, words.label, size, tone.accent, LEFT, bold=True, may_truncate=True)
    if words.leader:
        name = upper.trim(left=label.w + 1.4 * size)
        width = max(fit(render(words.leader, language), name.w, name.h, size).widths)
        yield Picture(pic(hat, round(1.2 * size)), (name.right - width - 0.66 * size, name.cy))
        yield Label(name, words.leader, size, tone.words, RIGHT, name=f"leader-{number}", may_truncate=True)
    for share, colour in ((1, tone.track), (words.share_done, tone.accent)):
        if length := round(share * inside.w):
            yield Picture(pic(pill, length, _METER_HEIGHT, colour), (inside.x, inside.cy), LEFT)
    if not words.rank:
        yield Label(lower, words.news, size, tone.words, name=f"status-{number}", bold=True, may_truncate=True)
    else:
        rank = lower.trim(left=lower.w - room_for(words.rank, lower, 0.6))
        colour = tone.accent if words.has_prize else MUTED
        yield Label(rank, words.rank, size, colour, RIGHT, name=f"rank-{number}", bold=True)
        thrower = lower.trim(right=rank.w + 8)
        yield Label(thrower, words.news, size, tone.words, LEFT, name=f"status-{number}", may_truncate=True)
    if tone is _STALLED:
        yield from _stall_mark(number, layout)


def _stall_mark(number: int, layout: _Layout) -> Iterable[Node]:
    """Yield a red clock, at the upper right of the bowl."""
    (x, y), size = layout.bowl, round(0.76 * layout.radius)
    at = x + 0.95 * layout.radius, y - 0.55 * layout.radius
    yield Picture(pic(pill, size, size, _RED), at, name=f"stalled-{number}")
    yield Picture(pic(icons.icon, "clock", round(0.8 * size), CREAM), at)
