"""Replays a baked throw so that it lands on faces chosen beforehand.

A cube looks the same after any of its 24 rotations, so each die is turned in its own frame, once and for the whole
throw, to bring the wanted face to the side that ends on top.
"""

import itertools
import math
import random
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from dicegames.art import dice_space as space
from dicegames.art.dice_reels import FPS, REELS, SURFACES, Take, reel
from dicegames.art.dice_space import BOWL_EDGE, COS, FACE_UP, SHADOW, SIN, TRAY_EDGE, Floats, compose, inverse, turn
from dicegames.art.poses import GROWTH, Pose, blend, handful

__all__ = ["BOWL_EDGE", "TRAY_EDGE", "Impact", "Tumble", "preload", "replay", "tumble"]

_FORCE_WINDOW = 0.16  # a throw is picked among those baked with a force this near
_GENTLEST = 0.55  # the strength of a throw with no force, beside one with all


class Impact(NamedTuple):
    time: float
    strength: float  # 0 to 1
    against: str  # "bowl", "felt", "rim", "die" or "cloth"
    x: float


class Tumble:
    """Dice from the hand to rest."""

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
    for name in REELS:
        reel(name)


def tumble(vessel: str, faces: Sequence[int], force: float, rng: random.Random, spill: bool = False) -> Tumble:
    """A throw into the "bowl" or the "tray", about as hard as `force`, that ends on `faces`."""
    name = f"{'spill' if spill and vessel == 'bowl' else vessel}{len(faces)}"
    if name not in REELS or (spill and vessel != "bowl"):
        raise ValueError(f"no baked {'spill' if spill else 'throw'} of {len(faces)} dice in the {vessel}")
    takes = reel(name)
    gaps = [abs(baked - force) for baked in takes.forces]
    limit = min(gaps) + _FORCE_WINDOW
    return replay(name, rng.choice([index for index, gap in enumerate(gaps) if gap <= limit]), faces, rng)


def replay(name: str, index: int, faces: Sequence[int], rng: random.Random) -> Tumble:
    """One throw of a reel, turned and mirrored at random in the ways that its vessel allows."""
    take = reel(name)[index]
    in_tray = name.startswith("tray")
    # A spill is baked to land at the lower right, so it may only be mirrored.
    angle = rng.choice((0, math.pi)) if in_tray else 0.0 if name == "spill6" else rng.uniform(0, math.tau)
    frames = turned(take.frames, angle)
    if rng.random() < 0.5:
        frames *= (-1, 1, 1, 1, 1, -1, -1)
    places = _project(frames, in_tray)
    order = _hand_order(frames[0, :, :2])
    tracks = [_track(frames[:, die], places[:, die], face, rng) for die, face in zip(order, faces, strict=True)]
    return Tumble(tracks, _impacts(take, places))


def turned(frames: Floats, angle: float) -> Floats:
    """A throw turned about the vessel's axis."""
    about = turn(space.Z, angle)
    result = np.empty_like(frames)
    result[..., :3] = frames[..., :3] @ space.matrix(about).T
    result[..., 3:] = frames[..., 3:] @ np.array([compose(about, unit) for unit in _UNITS])
    return result


_UNITS = ((1.0, 0.0, 0.0, 0.0), (0.0, 1.0, 0.0, 0.0), (0.0, 0.0, 1.0, 0.0), (0.0, 0.0, 0.0, 1.0))


def _project(frames: Floats, in_tray: bool) -> Floats:
    """For each frame and die, the numbers of a Pose other than its rotation."""
    x, y, z = np.moveaxis(frames[..., :3], -1, 0)
    if in_tray:
        edge, centre, ground = TRAY_EDGE, 0.5, np.zeros_like(z)
    else:
        # The ground slopes from rim to cloth, where really it drops, so that a spilled die's shadow does not jump.
        radius = np.hypot(x, y)
        outside = np.clip((radius - space.RIM) / 0.9, 0, 1)
        ground = np.minimum(space.wall_height(radius) + outside * (space.CLOTH - space.DEPTH), z - 0.5)
        edge, centre = BOWL_EDGE, space.DEPTH
    height = z - ground
    columns = (
        edge * x,
        edge * (y * COS - (z - centre) * SIN),
        edge * (1 + GROWTH * np.maximum(z - np.maximum(z[-1], 0.5), 0)),
        edge * (x + SHADOW[0] * height),
        edge * ((y + SHADOW[1] * height) * COS - (ground - centre) * SIN),
        np.maximum(height - height[-1], 0),
        y * SIN + z * COS,
    )
    return np.stack(columns, axis=-1)


def _hand_order(start: Floats) -> list[int]:
    """Which baked die plays each held one, so that their paths do not cross as they leave the hand."""
    nearness = (np.array(handful(len(start))) @ start.T).tolist()
    order = list(range(len(start)))
    for _, (i, j) in itertools.product(range(len(order)), itertools.combinations(range(len(order)), 2)):
        if nearness[i][order[j]] + nearness[j][order[i]] > nearness[i][order[i]] + nearness[j][order[j]]:
            order[i], order[j] = order[j], order[i]
    return order


def _track(frames: Floats, places: Floats, face: int, rng: random.Random) -> Floats:
    length = int(np.flatnonzero((np.abs(frames - frames[-1]) > 1e-9).any(axis=1))[-1]) + 2
    landed = space.face_towards(tuple(frames[-1, 3:].tolist()))
    relabel = compose(inverse(FACE_UP[landed]), compose(turn(space.Z, rng.randrange(4) * math.pi / 2), FACE_UP[face]))
    rotations = frames[:length, 3:] @ np.array([compose(space.CAMERA, compose(unit, relabel)) for unit in _UNITS])
    return np.concatenate((places[:length], rotations), axis=1)


def _impacts(take: Take, places: Floats) -> list[Impact]:
    # Most of a die's speed comes from its fall, so force alone would hardly be heard.
    gain = _GENTLEST + (1 - _GENTLEST) * take.force
    end = (len(places) - 1) / FPS  # stored times are rounded
    return [
        Impact(min(time, end), strength * gain, SURFACES[int(against)], float(places[int(time * FPS), int(die), 0]))
        for time, strength, against, die in take.impacts.tolist()
    ]
