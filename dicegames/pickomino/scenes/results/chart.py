"""The chart shows each player's estimated chance of winning, turn by turn, and the turns that moved it most."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any, NamedTuple

from dicegames.bots.review import GameReview, TurningPoint, review
from dicegames.engine.drawing.canvas import Canvas
from dicegames.engine.drawing.pictures import pic
from dicegames.engine.geometry import Box, Point
from dicegames.engine.scene import Node
from dicegames.pickomino.narration import percent, turn_result
from dicegames.pickomino.scenes.results import chart_lines
from dicegames.pickomino.scenes.results.chart_lines import BIRD_SIZE, PLOT, Line
from dicegames.pickomino.table import PickominoTable
from dicegames.scenes.base.page import Page
from dicegames.scenes.base.services import Services
from dicegames.text.messages import Msg, Text, joined, stacked
from dicegames.widgets.basics import CustomPaint, Label, Panel, Picture, badge, pill
from dicegames.widgets.controls import HitArea
from dicegames.widgets.theme import CREAM, INK, LEFT, MUTED, RIGHT

_PANEL = Box(96, 150, 1728, 580)
_TURN_AXIS = PLOT.band(PLOT.h + 26, 38)
_LEGEND, _LEGEND_ROW_HEIGHT = Box(1432, 172, 374, 536), 76
_TURNING_POINTS = Box(96, 742, 1728, 150).row(3)
_GRID_COLOUR, _CHOSEN_ROW_COLOUR = (62, 76, 122), (52, 70, 127)
_LINE_WIDTH, _CHOSEN_LINE_WIDTH = 6, 11
_FADED = 0.22  # the other lines' alpha, while one is chosen


class _Chart(NamedTuple):
    """A chart is a game's review, with the places of its lines, marks and birds."""

    review: GameReview
    lines: list[Line]  # by seat
    marks: list[Point]  # of the turning points
    birds: list[list[Point]]  # by seat


def _lay_out(record: Mapping[str, Any]) -> _Chart:
    game_review = review(record)
    lines = chart_lines.lines_of(game_review.chances)
    points = [chart_lines.point_of(game_review.chances, turn.index, turn.seat) for turn in game_review.turning_points]
    marks = chart_lines.spread(points)
    return _Chart(game_review, lines, marks, chart_lines.bird_places(lines, marks))


class ChartPage(Page):
    """The page draws the chances that a worker has worked out. Pointing at a name picks out that player's line."""

    name = "chart"
    title = Msg("Estimated chance of winning")

    def __init__(self, services: Services, table: PickominoTable) -> None:
        super().__init__(services)
        self.table = table
        self._chart = services.manager.jobs.submit(_lay_out, table.record())
        self._colours = chart_lines.line_colours([seat.bird for seat in table.seats])
        self._clicked: int | None = None

    @property
    def _chosen(self) -> int | None:
        """This seat's line stands out. It is the one pointed at, or else the one last clicked."""
        return next((seat for seat in range(len(self._colours)) if self.hover == f"line-{seat}"), self._clicked)

    def _click(self, seat: int) -> None:
        self._clicked = None if seat == self._clicked else seat

    def body(self) -> Iterable[Node]:
        yield Panel(_PANEL, "night")
        yield from self._chance_axis()
        yield from self._legend()
        if self._chart.done():
            chart = self._chart.result()
            yield Label(_TURN_AXIS, Msg("The start"), 28, MUTED, LEFT)
            yield Label(_TURN_AXIS, Msg("After {n} turns", n=len(chart.review.chances) - 1), 28, MUTED, RIGHT)
            yield CustomPaint(partial(self._paint_lines, chart))
            for seat, places in enumerate(chart.birds):
                if self._chosen in (None, seat):
                    for place in places:
                        yield from self._bird(seat, place, f"bird-{seat}")
            yield from self._turning_points(chart)
        yield self.done_button()

    def _chance_axis(self) -> Iterable[Node]:
        players = len(self.table.seats)
        for chance in (0, 0.25, 0.5, 0.75, 1) if players <= 3 else (0, 0.05, 0.1, 0.25, 0.5, 1):
            y = chart_lines.height_of(chance, players)
            yield Picture(pic(pill, PLOT.w, 2, _GRID_COLOUR), (PLOT.cx, y))
            yield Label(Box(112, y - 18, 88, 36), f"{chance:.0%}", 28, MUTED, RIGHT)

    def _paint_lines(self, chart: _Chart, canvas: Canvas) -> None:
        last_first = self.table.position.standings()[::-1]  # so that the winner's line is on top
        lines = tuple((self._colours[seat], chart.lines[seat]) for seat in last_first)
        alpha = 1 if self._chosen is None else _FADED
        canvas.put(pic(chart_lines.draw_lines, lines, _LINE_WIDTH), PLOT.centre, alpha=alpha, optional=True)
        if self._chosen is not None:
            line = self._colours[self._chosen], chart.lines[self._chosen]
            canvas.put(pic(chart_lines.draw_lines, (line,), _CHOSEN_LINE_WIDTH), PLOT.centre, optional=True)

    def _bird(self, seat: int, at: Point, name: str = "") -> Iterable[Node]:
        """Show a player's portrait in a ring of their line's colour."""
        yield Picture(pic(pill, BIRD_SIZE, BIRD_SIZE, self._colours[seat]), at, name=name)
        yield badge(self.table.seats[seat].bird, at, BIRD_SIZE - 8)

    def _legend(self) -> Iterable[Node]:
        seats = self.table.position.standings()
        rows = Box.around(_LEGEND.centre, _LEGEND.w, _LEGEND_ROW_HEIGHT * len(seats)).grid(1, len(seats), 0)
        for seat, row in zip(seats, rows, strict=True):
            label, bird = self.table.name(seat), (row.x + 58, row.cy)
            if seat == self._chosen:
                yield Picture(pic(pill, row.w, row.h - 6, _CHOSEN_ROW_COLOUR), row.centre)
            yield Picture(pic(pill, 100, 10, self._colours[seat]), bird)
            yield from self._bird(seat, bird)
            yield Label(row.trim(left=116, right=10), label, 36, CREAM, LEFT)
            yield HitArea(f"line-{seat}", row, partial(self._click, seat), label)

    def _turning_points(self, chart: _Chart) -> Iterable[Node]:
        for index, turn in enumerate(chart.review.turning_points):
            box = _TURNING_POINTS[index]
            words = Label(box.inset(20, 10).trim(left=60), self._describe(turn, chart.review), 32, CREAM, LEFT)
            yield Panel(box, "night", words)
            yield from self._number_mark(index + 1, turn.seat, (box.x + 44, box.cy))
            if self._chosen in (None, turn.seat):
                yield from self._number_mark(index + 1, turn.seat, chart.marks[index])

    def _number_mark(self, number: int, seat: int, centre: Point) -> Iterable[Node]:
        yield Picture(pic(pill, 48, 48, self._colours[seat]), centre)
        yield Picture(pic(pill, 36, 36, CREAM), centre)
        yield Label(Box.around(centre, 40, 40), str(number), 30, INK, bold=True)

    def _describe(self, turn: TurningPoint, game_review: GameReview) -> Msg:
        result = turn_result(self.table.names, turn.seat, turn.tile, turn.victim)
        before, after = game_review.chances[turn.index - 1][turn.seat], game_review.chances[turn.index][turn.seat]
        change: Text = joined([percent(before), percent(after)], " → ")
        if turn.index == len(game_review.chances) - 1:  # or a tile that takes its player to 0% makes no sense
            change = Msg("The last turn: {change}", change=change)
        return stacked([result, change])
