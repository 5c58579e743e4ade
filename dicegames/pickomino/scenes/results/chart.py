"""This page shows the turns that moved a player's estimated chance of winning most."""

from collections.abc import Iterable

from dicegames.bots.review import TURNING_POINTS, GameReview, TurningPoint, review
from dicegames.engine.drawing.pictures import Pic, pic
from dicegames.engine.geometry import Box, Point
from dicegames.engine.scene import Node
from dicegames.pickomino.art import tiles
from dicegames.pickomino.art.props import flame
from dicegames.pickomino.art.tray import tray
from dicegames.pickomino.narration import percent, turn_result
from dicegames.pickomino.table import PickominoTable
from dicegames.scenes.base.page import BODY, Page
from dicegames.scenes.base.services import Services
from dicegames.text.messages import Msg, joined
from dicegames.widgets.basics import CustomPaint, Label, Picture, meter
from dicegames.widgets.players import bird_picture
from dicegames.widgets.theme import ALARM, CREAM, GOLD, GREEN

_TRAYS, _GAP = BODY.inset(0, 10), 24
_TRAY_WIDTH, _SHELF_HEIGHT = _TRAYS.row(TURNING_POINTS, _GAP)[0].w, 176
_TRAY = pic(tray, _TRAY_WIDTH, _TRAYS.h, _SHELF_HEIGHT)
_BIRD_SIZE, _VICTIM_SIZE, _TILE_WIDTH = 280, 170, 104
_FEET_DROP = 390  # from a tray's top


class ChartPage(Page):
    """Each turning point has a tray, with the bird, what befell it, and a bar of its chance before and after."""

    name = "chart"
    title = Msg("Turning points")

    def __init__(self, services: Services, table: PickominoTable) -> None:
        super().__init__(services)
        self.table = table
        self._review = services.manager.jobs.submit(review, table.record())

    def preload(self) -> Iterable[Pic]:
        yield _TRAY

    def body(self) -> Iterable[Node]:
        if self._review.done():
            game_review = self._review.result()
            turns = game_review.turning_points
            if not turns:
                yield Label(_TRAYS, Msg("Nothing stood out this time."), 56, name="no-turn", bold=True, outline=True)
            for index, box in enumerate(_TRAYS.row(len(turns), _GAP, _TRAY_WIDTH) if turns else ()):
                yield Picture(_TRAY, box.centre)
                yield from self._scene(turns[index], (box.cx, box.y + _FEET_DROP))
                yield from self._words(game_review, index, box.inset(36))
        yield self.done_button()

    def _scene(self, turn: TurningPoint, middle: Point) -> Iterable[Node]:
        """Show the player with the tile that they took, and its victim; or with the flames of their bust."""
        (x, y), seats = middle, self.table.seats
        mood = "shocked" if turn.tile is None else "happy" if turn.swing > 0 else "calm"
        thing = pic(flame, _TILE_WIDTH, False) if turn.tile is None else pic(tiles.tile, turn.tile, _TILE_WIDTH)
        if turn.victim is not None:
            x -= 56
            yield _standing(bird_picture(seats[turn.victim].bird, _VICTIM_SIZE, "sad", True), (x + 234, y))
        yield _standing(bird_picture(seats[turn.seat].bird, _BIRD_SIZE, mood), (x - 66, y))
        yield _standing(thing, (x + 116, y - 10))

    def _words(self, game_review: GameReview, index: int, box: Box) -> Iterable[Node]:
        turn, last = game_review.turning_points[index], len(game_review.chances) - 1
        before, after = (game_review.chances[at][turn.seat] for at in (turn.index - 1, turn.index))
        # The last turn is named, or a tile that takes its player to 0% makes no sense.
        when = Msg("The last turn") if turn.index == last else Msg("Turn {n} of {total}", n=turn.index, total=last)
        result = turn_result(self.table.names, turn.seat, turn.tile, turn.victim)
        colour = GREEN if after > before else ALARM
        shelf = box.trim(top=box.h - _SHELF_HEIGHT - 8)
        yield Label(box.band(30, 60), when, 44, GOLD, bold=True)
        yield Label(box.band(_FEET_DROP + 10, 116), result, 44, CREAM, name=f"turn-{index}", bold=True)
        yield Label(shelf.band(4, 42), Msg("Chance of winning"), 32, CREAM, bold=True)
        change = joined([percent(before), percent(after)], " → ")
        yield Label(shelf.band(44, 76), change, 64, colour, name=f"change-{index}", bold=True)
        bar = shelf.band(126, 26)
        yield from meter(bar, max(before, after), colour)
        yield from list(meter(bar, min(before, after), CREAM))[1:]  # over the first, so that the change is coloured


def _standing(picture: Pic, feet: Point) -> Node:
    """Return a picture that a worker draws, as the review comes after the page has opened."""
    return CustomPaint(lambda canvas: canvas.put(picture, feet, (0.5, 1), optional=True))
