"""The hall has many bowls at once, so their dice are drawn from a few pictures that all of them share."""

import math
from collections.abc import Container, Iterable, Sequence
from functools import lru_cache
from random import Random

from dicegames.art import dice
from dicegames.art.dice_geometry import CAMERA, FACE_UP, Z, compose, turn
from dicegames.bobing.art.dice import CHINESE_DICE
from dicegames.engine.drawing.canvas import Canvas
from dicegames.engine.drawing.pictures import Pic, pic
from dicegames.engine.geometry import Point
from dicegames.engine.scene import Node
from dicegames.engine.timeline import between
from dicegames.widgets.basics import Picture

_TURNS = -0.22, -0.07, 0.1, 0.24  # radians by which a die may lie askew
_LYING = {face: [compose(CAMERA, compose(turn(Z, angle), up)) for angle in _TURNS] for face, up in FACE_UP.items()}
_TUMBLING = [compose(turn(Z, 0.5 * step), turn((1, 0.6, 0.3), 0.4 + math.tau * step / 12)) for step in range(12)]
_TUMBLES_A_SECOND, _LAPS_A_SECOND = 20, 1.1
_SPACING, _JITTER, _ORBIT = 1.2, 0.07, 1.2  # in edges
_GLOW_COLOUR = 255, 196, 40


def pictures(edge: int) -> Iterable[Pic]:
    """Return every picture of dice of this size, for a scene to preload."""
    rotations = [*_TUMBLING, *(rotation for turned in _LYING.values() for rotation in turned)]
    return [pic(dice.die, CHINESE_DICE, rotation, edge) for rotation in rotations]


@lru_cache(maxsize=128)
def _scattered(count: int, scatter: int) -> list[tuple[Point, int]]:
    """Return the place, in edges, and the turn of each die. They lie in two rows, where they are quick to read."""
    rng, rows = Random(scatter), [count] if count <= 3 else [math.ceil(count / 2), count // 2]
    places = []
    for row, length in enumerate(rows):
        for column in range(length):
            across, down = column - (length - 1) / 2, row - (len(rows) - 1) / 2
            down *= 1.25 if across == 0 else 0.95  # the rows follow the curve of the bowl
            x, y = (_SPACING * each + rng.uniform(-_JITTER, _JITTER) for each in (across, down))
            places.append(((x, y), rng.randrange(len(_TURNS))))
    return places


def lying_dice(faces: Sequence[int], lit: Container[int], scatter: int, centre: Point, edge: int) -> Iterable[Node]:
    """Yield dice at rest. Those with a face among `lit` glow, and `scatter` chooses how they have fallen."""
    under, over = [], []
    for face, ((x, y), turned) in zip(faces, _scattered(len(faces), scatter), strict=True):
        at = centre[0] + x * edge, centre[1] + y * edge
        under.append(Picture(pic(dice.glow, edge, _GLOW_COLOUR) if face in lit else pic(dice.shadow, edge, 0), at))
        over.append(Picture(pic(dice.die, CHINESE_DICE, _LYING[face][turned], edge), at))
    return [*under, *over]


def paint_rolling_dice(canvas: Canvas, seconds: float, stir: float, scatter: int, centre: Point, edge: int) -> None:
    """Paint six dice that chase each other round the bowl. As `stir` falls from 1 to 0, they go to their places."""
    for index, (place, _) in enumerate(_scattered(6, scatter)):
        angle = math.tau * (_LAPS_A_SECOND * seconds + index / 6)
        reach = _ORBIT * (1 + 0.18 * math.sin(11 * seconds + 2.4 * index))
        x, y = between(place, (reach * math.cos(angle), 0.72 * reach * math.sin(angle)), stir)
        rotation = _TUMBLING[int(_TUMBLES_A_SECOND * seconds + 5 * index) % len(_TUMBLING)]
        at = centre[0] + x * edge, centre[1] + y * edge
        canvas.put(pic(dice.die, CHINESE_DICE, rotation, edge), at, animated=True)
