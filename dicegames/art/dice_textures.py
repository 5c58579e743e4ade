"""The dice renderer looks up these tables: the faces' colour and normal maps, and the lighting for any normal."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame.surfarray import array3d

from dicegames.art.dice_geometry import FACE_UP, LIGHT_DIRECTION, Floats, matrix
from dicegames.art.dice_style import DiceStyle, Pips

Pixels = NDArray[np.uint32]

LIGHT_TABLE_SIZE = 256  # the light tables are this many normals across
IVORY = 255, 250, 234
_CORNERS = [(-1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (1.0, -1.0)]
_PIP_POSITIONS = {
    1: [(0.0, 0.0)],
    2: _CORNERS[2:],
    3: [*_CORNERS[2:], (0.0, 0.0)],
    4: _CORNERS,
    5: [*_CORNERS, (0.0, 0.0)],
    6: [(x, y) for x in (-0.72, 0.72) for y in (-1.0, 0.0, 1.0)],
}


def pack_argb(colours: Floats) -> Pixels:
    """Return opaque ARGB pixels, given red, green and blue from 0 to 255 along the first axis."""
    red, green, blue = (np.clip(colours, 0, 255) + 0.5).astype(np.uint32)
    return np.asarray(np.uint32(0xFF000000) | red << 16 | green << 8 | blue, np.uint32)


def argb_surface(pixels: Pixels) -> pygame.Surface:
    """Return a surface that shares its memory with rows of ARGB pixels."""
    return pygame.image.frombuffer(pixels.data, pixels.shape[::-1], "BGRA")


def _pip_face(pips: Pips, face: int, texels: int) -> tuple[Floats, Floats]:
    """Return the colours (3, x, y) and slopes (2, x, y) of a face with pips."""
    spread, radius, ink = pips
    axis = (np.arange(texels, dtype=np.float32) + 0.5) / texels - 0.5
    colours = np.empty((3, texels, texels), np.float32)
    colours.T[:] = IVORY
    slopes = np.zeros((2, texels, texels), np.float32)
    for x, y in _PIP_POSITIONS[face]:
        near = [np.flatnonzero(np.abs(axis - centre * spread) < radius + 0.03) for centre in (x, y)]
        patch = (slice(None), *(slice(span[0], span[-1] + 1) for span in near))
        offset = np.stack(np.meshgrid(axis[near[0]] - x * spread, axis[near[1]] - y * spread, indexing="ij")) / radius
        distance = np.hypot(*offset)
        cover = np.clip((1 - distance) * radius * texels / 1.3 + 0.5, 0, 1)
        hollow = np.clip((1 - distance) * radius / 0.022 + 1, 0, 1)  # a little wider than the paint
        paint = np.array(ink, np.float32)[:, None, None] * (1.05 - 0.2 * np.minimum(distance, 1) ** 3)
        colours[patch] += (paint - colours[patch]) * cover
        slopes[patch] -= offset * hollow * 0.62
    return colours, slopes


def _picture_face(draw: Callable[[float], pygame.Surface], texels: int) -> tuple[Floats, Floats]:
    """Return the colours and slopes, as `_pip_face` does, of a flat face that shows a picture."""
    picture = pygame.Surface((texels, texels), 0, 32)
    picture.fill(IVORY)
    figure = draw(texels / 100)
    picture.blit(figure, figure.get_rect(center=picture.get_rect().center))
    colours = np.moveaxis(array3d(picture), 2, 0).astype(np.float32)
    return colours, np.zeros((2, texels, texels), np.float32)


@lru_cache(maxsize=4)
def textures(style: DiceStyle, texels: int) -> tuple[Pixels, Floats]:
    """Return a die's colour map, and its normal map: three rows of what a pip's hollow adds, in the die's axes.

    Each is six squares of texels, for the sides +x, -x, +y, -y, +z, -z, indexed by the other two axes in order.
    """
    colour_map = np.empty((6, texels, texels), np.uint32)
    normal_map = np.empty((3, 6, texels, texels), np.float32)
    for face, rotation in FACE_UP.items():
        marking = style.faces[face]
        colours, slopes = (
            _pip_face(marking, face, texels) if isinstance(marking, Pips) else _picture_face(marking, texels)
        )
        axes = matrix(rotation).round().astype(np.float32)  # the face's right, down and normal, in the die's axes
        right, down, normal = np.abs(axes).argmax(axis=1)
        signs = axes.sum(axis=1).astype(int)
        layers = (pack_argb(colours)[None], np.einsum("ak,axy->kxy", axes[:2], slopes))
        side = 2 * normal + 1 if signs[2] < 0 else 2 * normal
        for target, layer in zip((colour_map[None], normal_map), layers, strict=True):
            flipped = layer[:, :: signs[0], :: signs[1]]
            target[:, side] = flipped if right < down else flipped.swapaxes(1, 2)
    return colour_map.ravel(), normal_map.reshape(3, -1)


@lru_cache(maxsize=1)
def light_tables() -> tuple[Pixels, Pixels]:
    """Return two tables, by a normal's y and x on the screen: what multiplies the paint, and the gloss to add."""
    axis = np.linspace(-1.15, 1.15, LIGHT_TABLE_SIZE, dtype=np.float32)
    x, y = np.meshgrid(axis, axis)
    z = np.sqrt(np.maximum(1 - x * x - y * y, 0))
    normal = np.stack([x, y, z]) / np.sqrt(x * x + y * y + z * z)

    def facing(*direction: float) -> Floats:
        unit = (np.array(direction) / np.linalg.norm(direction)).astype(np.float32)
        return np.asarray(np.einsum("k,kyx->yx", unit, normal).clip(0, 1))

    def tint(*colour: float) -> Floats:
        return np.array(colour, np.float32)[:, None, None]

    # Light that has passed through the resin keeps the shaded sides warm, not grey.
    diffuse = tint(140, 124, 104) + tint(76, 82, 88) * facing(*LIGHT_DIRECTION)
    diffuse += tint(50, 54, 62) * facing(0, -0.25, 1) ** 2
    diffuse += tint(22, 22, 26) * facing(0.8, 0.6, 0.1) ** 3
    specular = facing(LIGHT_DIRECTION[0] - 0.2, LIGHT_DIRECTION[1] - 0.3, LIGHT_DIRECTION[2] + 0.4)
    gloss = tint(105, 108, 120) * specular**70 + tint(14, 15, 20) * specular**12
    return pack_argb(diffuse).ravel(), pack_argb(gloss).ravel()
