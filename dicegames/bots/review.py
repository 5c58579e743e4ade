"""A game's review shows everyone's chance of winning over time, and the turns that changed it most."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from dicegames.bots.win_estimator import win_chances
from dicegames.rules.pickomino import Busted, Pickomino, Took
from dicegames.rules.record import opening, steps

TURNING_POINTS = 3
SMALLEST_SWING = 0.02


class TurningPoint(NamedTuple):
    """A turning point is a turn that greatly changed its player's chance of winning."""

    index: int  # type: ignore[assignment]  # of the entry in `chances` that follows the turn
    seat: int
    tile: int | None  # None for a bust
    victim: int | None
    swing: float  # the change in that seat's own chance


class GameReview(NamedTuple):
    """A review holds what the page of turning points shows."""

    chances: list[tuple[float, ...]]  # before the first turn, after each, and once more if the host ended the game
    turning_points: list[TurningPoint]  # in the order played


def review(record: Mapping[str, Any]) -> GameReview:
    start = opening(record)
    if not isinstance(start, Pickomino):
        raise ValueError("only a game of Pickomino can be reviewed")
    tables, turns = [start], []
    for step in steps(record):
        ends = [event for event in step.events if isinstance(event, Took | Busted)]
        if ends or step.after.over:
            assert isinstance(step.after, Pickomino)
            tables.append(step.after)
            turns += ends
    chances = [tuple(row) for row in win_chances(tables).tolist()]

    points = []
    for index, turn in enumerate(turns, 1):
        swing = chances[index][turn.seat] - chances[index - 1][turn.seat]
        tile, victim = (turn.tile, turn.victim) if isinstance(turn, Took) else (None, None)
        if abs(swing) >= SMALLEST_SWING:
            points.append(TurningPoint(index, turn.seat, tile, victim, swing))
    largest = sorted(points, key=lambda point: -abs(point.swing))[:TURNING_POINTS]
    return GameReview(chances, sorted(largest, key=lambda point: point.index))
