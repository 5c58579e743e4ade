"""The shapes, camera and light that the physics and the pictures share.

Lengths are in die edges unless said otherwise. x runs right, y towards the players, and z up from the vessel's floor.
"""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Quaternion = tuple[float, float, float, float]

ROUNDING = 0.15  # A die is all points within this distance of a smaller cube,
CORE = 0.5 - ROUNDING  # whose half edge is this.

TILT = 0.3
COS, SIN = math.cos(TILT), math.sin(TILT)
LIGHT = (-0.40, -0.46, 0.79)  # towards the lamp, in the screen's axes
SHADOW = (0.15, 0.13)  # how far a shadow falls for each edge of height

BOWL_EDGE = 76.0  # units
BOWL_RADIUS = 335.0  # units
LIP = 0.085  # radius of the bead round the rim
RIM = BOWL_RADIUS / BOWL_EDGE - 2 * LIP  # inner radius at the top
FLOOR = 2.3  # radius of the flat bottom
DEPTH = 2.1
CURVE = 2.3
CLOTH = -0.3  # the table's height: the bowl stands on a foot

TRAY_EDGE = 78.0  # units
TRAY_SIZE = (850.0, 320.0)  # units
# Half the distance between the walls, which keep a die's top, not only its base, within the rolling area.
TRAY_WALLS = (TRAY_SIZE[0] / 2 / TRAY_EDGE - 0.03, (TRAY_SIZE[1] / 2 / TRAY_EDGE - SIN / 2) / COS)


def wall_height(radius: Floats) -> Floats:
    """The height of the bowl's inside, level with the rim beyond it."""
    return np.asarray(DEPTH * np.clip((radius - FLOOR) / (RIM - FLOOR), 0, 1) ** CURVE)


def turn(axis: tuple[float, float, float], angle: float) -> Quaternion:
    sine = math.sin(angle / 2) / math.hypot(*axis)
    return math.cos(angle / 2), axis[0] * sine, axis[1] * sine, axis[2] * sine


def compose(a: Quaternion, b: Quaternion) -> Quaternion:
    """The rotation `b`, then `a`."""
    return (
        a[0] * b[0] - a[1] * b[1] - a[2] * b[2] - a[3] * b[3],
        a[0] * b[1] + a[1] * b[0] + a[2] * b[3] - a[3] * b[2],
        a[0] * b[2] - a[1] * b[3] + a[2] * b[0] + a[3] * b[1],
        a[0] * b[3] + a[1] * b[2] - a[2] * b[1] + a[3] * b[0],
    )


def inverse(q: Quaternion) -> Quaternion:
    return q[0], -q[1], -q[2], -q[3]


def matrix(q: Quaternion | Floats) -> Floats:
    """The rotation matrix of a unit quaternion, or the matrices of an array of them."""
    w, x, y, z = q if isinstance(q, tuple) else np.moveaxis(q, -1, 0)
    rows = np.array(
        [
            [1 - 2 * (y * y + z * z), 2 * (x * y - w * z), 2 * (x * z + w * y)],
            [2 * (x * y + w * z), 1 - 2 * (x * x + z * z), 2 * (y * z - w * x)],
            [2 * (x * z - w * y), 2 * (y * z + w * x), 1 - 2 * (x * x + y * y)],
        ]
    )
    return rows if rows.ndim == 2 else np.moveaxis(rows, (0, 1), (-2, -1))


X, Y, Z = (1.0, 0.0, 0.0), (0.0, 1.0, 0.0), (0.0, 0.0, 1.0)
CAMERA = turn(X, TILT)  # the table's axes to the screen's: x right, y down, z towards the eye

# The rotation that shows each face square on and the right way up. Opposite faces add up to seven.
FACE_UP = {
    1: turn(X, 0),
    2: turn(X, math.pi / 2),
    3: turn(Y, math.pi / 2),
    4: turn(Y, -math.pi / 2),
    5: turn(X, -math.pi / 2),
    6: turn(X, math.pi),
}


def face_towards(rotation: Quaternion) -> int:
    """The face that `rotation` points most nearly along z."""
    up = matrix(rotation)[2]
    return max(FACE_UP, key=lambda face: float(_NORMALS[face] @ up))


_NORMALS = {face: matrix(rotation)[2] for face, rotation in FACE_UP.items()}
