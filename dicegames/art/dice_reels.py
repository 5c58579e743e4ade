"""Baked throws on disk: one file, a reel, for each kind of throw."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from dicegames.art.dice_space import Floats
from dicegames.paths import ASSETS

FPS = 60
SURFACES = ("bowl", "felt", "rim", "die", "cloth")
REELS = ("bowl6", "bowl2", "spill6", *(f"tray{count}" for count in range(1, 9)))
FOLDER = ASSETS / "throws"
_STEPS = np.array([512] * 3 + [2048] * 4, np.float32)  # to an edge, and to a quaternion's unit


class Take(NamedTuple):
    """One throw as it was simulated."""

    force: float
    frames: Floats  # (frame, die, 7): position and quaternion. A die at rest repeats its last row exactly.
    impacts: Floats  # (impact, 4): time, strength, index in SURFACES, die


class Reel:
    """A file's throws, gentlest first, kept as integers until one is wanted."""

    def __init__(self, path: Path) -> None:
        with np.load(path) as file:
            self.forces: list[float] = file["forces"].tolist()
            self._changes = np.split(file["changes"].T, file["frames"].cumsum()[:-1])
            self._impacts = np.split(file["impacts"], file["hits"].cumsum()[:-1])

    def __len__(self) -> int:
        return len(self.forces)

    def __getitem__(self, index: int) -> Take:
        frames = self._changes[index].cumsum(axis=0) / _STEPS
        frames[..., 3:] /= np.linalg.norm(frames[..., 3:], axis=-1, keepdims=True)
        return Take(self.forces[index], frames, self._impacts[index] / np.array([1000, 1000, 1, 1]))


@cache
def reel(name: str) -> Reel:
    return Reel(FOLDER / f"{name}.npz")


def save(path: Path, takes: list[Take]) -> None:
    """Frames are stored as changes from the frame before, which compress far better."""
    takes = sorted(takes, key=lambda take: take.force)
    changes = [np.diff(np.rint(take.frames * _STEPS), axis=0, prepend=0) for take in takes]
    np.savez_compressed(
        path,
        forces=np.array([take.force for take in takes]),
        frames=np.array([len(take.frames) for take in takes], np.int32),
        hits=np.array([len(take.impacts) for take in takes], np.int32),
        changes=np.ascontiguousarray(np.concatenate(changes).T, np.int16),
        impacts=np.rint(np.concatenate([take.impacts for take in takes]) * [1000, 1000, 1, 1]).astype(np.int16),
    )
