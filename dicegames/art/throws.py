"""A baked throw is replayed so that it lands on faces that were chosen beforehand.

A cube looks the same after any of its 24 rotations, so each die is turned in its own frame, once and for the whole
throw, to bring the wanted face to the side that ends on top.
"""

import itertools
import math
import random
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from dicegames.art import dice_geometry as space
from dicegames.art.baked_throws import FPS, SET_NAMES, SURFACES, BakedThrow, load_set
from dicegames.art.dice_geometry import COS_TILT, FACE_UP, SHADOW_OFFSET, SIN_TILT, Floats, compose, inverse, turn
from dicegames.art.poses import GROWTH_PER_HEIGHT, Pose, blend, positions_in_hand

_FORCE_WINDOW = 0.16  # a throw is picked among those baked with a force this near
_GENTLEST_VOLUME = 0.55  # of a throw with force 0, as a share of one with force 1
_MIRROR_LEFT_RIGHT = (-1, 1, 1, 1, 1, -1, -1)  # multiplies a position and a quaternion
_BASIS_QUATERNIONS = ((1.0, 0.0, 0.0, 0.0), (0.0, 1.0, 0.0, 0.0), (0.0, 0.0, 1.0, 0.0), (0.0, 0.0, 0.0, 1.0))


class Impact(NamedTuple):
    """An impact is a collision during a throw, for which a sound is played."""

    time: float
    strength: float  # 0 to 1
    against: str  # "bowl", "felt", "rim", "die" or "cloth"
    x: float  # where, in units from the vessel's centre


class ThrowAnimation:
    """An animation gives the dice's poses at any moment of one throw, from leaving the hand to coming to rest."""

    def __init__(self, tracks: list[Floats], impacts: Sequence[Impact]) -> None:
        self._tracks = tracks  # each die's frames, up to its own rest: a Pose's numbers, with the rotation last
        self.impacts = impacts
        self.duration = (max(map(len, tracks)) - 1) / FPS

    def at(self, seconds: float) -> list[Pose]:
        if seconds >= self.duration:
            return [_pose(track, len(track)) for track in self._tracks]
        frame, part = divmod(max(seconds, 0.0) * FPS, 1)
        return [blend(_pose(track, int(frame)), _pose(track, int(frame) + 1), part) for track in self._tracks]


def _pose(track: Floats, frame: int) -> Pose:
    x, y, edge, shadow_x, shadow_y, lift, depth, *rotation = track[min(frame, len(track) - 1)].tolist()
    return Pose(x, y, edge, tuple(rotation), shadow_x, shadow_y, lift, depth)


def preload() -> None:
    for name in SET_NAMES:
        load_set(name)


def tumble(vessel: str, faces: Sequence[int], force: float, rng: random.Random, spill: bool = False) -> ThrowAnimation:
    """Return a throw into the "bowl" or the "tray", about as hard as `force`, that ends on `faces`."""
    name = f"spill{len(faces)}" if spill else f"{vessel}{len(faces)}"
    if name not in SET_NAMES or (spill and vessel != "bowl"):
        raise ValueError(f"no baked {'spill' if spill else 'throw'} of {len(faces)} dice in the {vessel}")
    baked_throws = load_set(name)
    force_gaps = [abs(baked - force) for baked in baked_throws.forces]
    limit = min(force_gaps) + _FORCE_WINDOW
    return replay(name, rng.choice([index for index, gap in enumerate(force_gaps) if gap <= limit]), faces, rng)


def replay(name: str, index: int, faces: Sequence[int], rng: random.Random) -> ThrowAnimation:
    """Return one throw of a set, turned and mirrored at random in the ways that its vessel allows."""
    baked = load_set(name)[index]
    in_tray = name.startswith("tray")
    if in_tray:
        angle = rng.choice((0, math.pi))
    elif name == "spill6":
        angle = 0.0  # a spill is baked to land at the lower right, clear of the thrower
    else:
        angle = rng.uniform(0, math.tau)
    frames = rotate_throw(baked.frames, angle)
    if rng.random() < 0.5 and name != "spill6":
        frames *= _MIRROR_LEFT_RIGHT
    projected = _project(frames, in_tray)
    order = _match_to_hand(frames[0, :, :2])
    tracks = [_track(frames[:, die], projected[:, die], face, rng) for die, face in zip(order, faces, strict=True)]
    return ThrowAnimation(tracks, _impacts(baked, projected))


def rotate_throw(frames: Floats, angle: float) -> Floats:
    """Return a throw's frames, turned about the vessel's axis."""
    about = turn(space.Z, angle)
    result = np.empty_like(frames)
    result[..., :3] = frames[..., :3] @ space.matrix(about).T
    result[..., 3:] = frames[..., 3:] @ np.array([compose(about, unit) for unit in _BASIS_QUATERNIONS])
    return result


def _project(frames: Floats, in_tray: bool) -> Floats:
    """Return the numbers of a `Pose`, other than its rotation, for each frame and die."""
    x, y, z = np.moveaxis(frames[..., :3], -1, 0)
    if in_tray:
        edge, centre, ground = space.TRAY_EDGE, 0.5, np.zeros_like(z)
    else:
        # The ground slopes from rim to cloth, where really it drops, so that a spilled die's shadow does not jump.
        radius = np.hypot(x, y)
        outside = np.clip((radius - space.RIM_RADIUS) / 0.9, 0, 1)
        ground = np.minimum(space.wall_height(radius) + outside * (space.CLOTH_HEIGHT - space.BOWL_DEPTH), z - 0.5)
        edge, centre = space.BOWL_EDGE, space.BOWL_DEPTH
    height = z - ground
    columns = (
        edge * x,
        edge * (y * COS_TILT - (z - centre) * SIN_TILT),
        edge * (1 + GROWTH_PER_HEIGHT * np.maximum(z - np.maximum(z[-1], 0.5), 0)),
        edge * (x + SHADOW_OFFSET[0] * height),
        edge * ((y + SHADOW_OFFSET[1] * height) * COS_TILT - (ground - centre) * SIN_TILT),
        np.maximum(height - height[-1], 0),
        y * SIN_TILT + z * COS_TILT,
    )
    return np.stack(columns, axis=-1)


def _match_to_hand(start: Floats) -> list[int]:
    """Choose which baked die each held one follows, so that their paths do not cross as they leave the hand."""
    nearness = (np.array(positions_in_hand(len(start))) @ start.T).tolist()
    order = list(range(len(start)))
    for _ in range(len(order)):
        for i, j in itertools.combinations(range(len(order)), 2):
            if nearness[i][order[j]] + nearness[j][order[i]] > nearness[i][order[i]] + nearness[j][order[j]]:
                order[i], order[j] = order[j], order[i]
    return order


def _track(frames: Floats, projected: Floats, face: int, rng: random.Random) -> Floats:
    """Return one die's poses until it rests, rotated in its own frame so that it ends on `face`."""
    moving = (np.abs(frames - frames[-1]) > 1e-9).any(axis=1)
    length = int(np.flatnonzero(moving)[-1]) + 2
    landed = space.face_towards(tuple(frames[-1, 3:].tolist()))
    quarter_turns = turn(space.Z, rng.randrange(4) * math.pi / 2)
    face_rotation = compose(inverse(FACE_UP[landed]), compose(quarter_turns, FACE_UP[face]))
    to_screen = np.array([compose(space.CAMERA, compose(unit, face_rotation)) for unit in _BASIS_QUATERNIONS])
    return np.concatenate((projected[:length], frames[:length, 3:] @ to_screen), axis=1)


def _impacts(baked: BakedThrow, projected: Floats) -> list[Impact]:
    # Most of a die's speed comes from its fall, so force alone would hardly be heard.
    gain = _GENTLEST_VOLUME + (1 - _GENTLEST_VOLUME) * baked.force
    end = (len(projected) - 1) / FPS  # stored times are rounded
    return [
        Impact(min(time, end), strength * gain, SURFACES[int(against)], float(projected[int(time * FPS), int(die), 0]))
        for time, strength, against, die in baked.impacts.tolist()
    ]
