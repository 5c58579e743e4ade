"""Dice are ray-cast with numpy: one ray a pixel, straight into the screen, against a rounded cube."""

import math

import numpy as np
import pygame

from dicegames.art.dice_geometry import CORE_HALF_EDGE, CORNER_RADIUS, FACE_UP, Floats, Quaternion, matrix
from dicegames.art.dice_style import DiceStyle
from dicegames.art.dice_textures import LIGHT_TABLE_SIZE, Pixels, argb_surface, light_tables, textures
from dicegames.art.raster import smoothstep

_RAYS_PER_BATCH = 9000  # with more, the arrays leave the cache and the allocator's fast path
_FACE_CURVATURE = 0.2  # faces are lit as if slightly domed, so that the shading varies across them


def die(scale: float, style: DiceStyle, rotation: Quaternion, edge: float, moving: bool = False) -> pygame.Surface:
    """Draw a die, centred. A moving one is rendered small and enlarged; a resting one is rendered large and reduced."""
    pixels = edge * scale
    axes = matrix(rotation).astype(np.float32)
    reaches = np.abs(axes[:2]).sum(axis=1)
    width, height = (2 * math.ceil((CORE_HALF_EDGE * reach + CORNER_RADIUS) * pixels + 1) for reach in reaches)
    return _render(style, axes, pixels, (width, height), _rays_per_pixel(pixels, moving))


def flat(scale: float, style: DiceStyle, face: int, edge: float) -> pygame.Surface:
    """Draw a die seen square on, filling its picture."""
    side = max(2, round(edge * scale))
    axes = matrix(FACE_UP[face]).astype(np.float32)
    return _render(style, axes, side, (side, side), _rays_per_pixel(side, False))


def _rays_per_pixel(pixels: float, moving: bool) -> float:
    """Return the sampling rate along each axis, for a die whose edge is `pixels` long."""
    if moving:
        return min(1.0, (42 + 0.25 * pixels) / pixels)
    return 2.0 if pixels < 100 else 1.5


def _ray_positions(count: int, length: int) -> Floats:
    """Return where `count` rays go, in pixels from the middle, so that they are in place once scaled to `length`."""
    index = np.arange(count, dtype=np.float32)
    if count < length:  # smoothscale enlarges from the first pixel's centre to just beyond the last
        return index * (length / (count - 1)) - (length - 1) / 2
    return (index - (count - 1) / 2) * (length / count)


def _render(
    style: DiceStyle, axes: Floats, pixels: float, size: tuple[int, int], rays_per_pixel: float
) -> pygame.Surface:
    columns, rows = round(size[0] * rays_per_pixel), round(size[1] * rays_per_pixel)
    x, y = _ray_positions(columns, size[0]) / pixels, _ray_positions(rows, size[1]) / pixels
    layers = np.empty((3, rows, columns), np.uint32)
    step = math.ceil(rows / math.ceil(rows * columns / _RAYS_PER_BATCH))
    for row in range(0, rows, step):
        batch = slice(row, row + step)
        _shade(style, axes, x, y[batch], pixels * rays_per_pixel, layers[:, batch].reshape(3, -1))
    picture = argb_surface(layers[0])
    picture.blit(argb_surface(layers[1]), (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    picture.blit(argb_surface(layers[2]), (0, 0), special_flags=pygame.BLEND_RGB_ADD)
    return picture.copy() if picture.get_size() == size else pygame.transform.smoothscale(picture, size)


def _shade(style: DiceStyle, axes: Floats, x: Floats, y: Floats, density: float, out: Pixels) -> None:
    """Fill `out` with each ray's colour and coverage, light and gloss. `density` is in rays to an edge."""
    view = np.where(np.abs(axes[2]) < 1e-4, np.float32(1e-4), axes[2])
    point = (axes[0, :, None, None] * x + axes[1, :, None, None] * y[:, None]).reshape(3, -1)

    # Where each ray enters the sharp cube decides its face and texel.
    entries = (np.copysign(np.float32(0.5), view)[:, None] - point) / view[:, None]
    entry = entries.min(axis=0)
    point += view[:, None] * np.maximum(entry, np.float32(-0.6))
    texels = 64 if density < 76 else 128 if density < 130 else 256
    cell = (point * texels + texels / 2).clip(0, texels - 1).astype(np.int32)
    visible_sides = [2 * axis + 1 if view[axis] < 0 else 2 * axis for axis in range(3)]
    first = [side * texels * texels for side in visible_sides]  # where each starts in the texture maps
    on_x, on_z = entries[0] == entry, entries[2] == entry
    texel = np.where(on_x, cell[1] * texels + first[0], cell[0] * texels + np.int32(first[1]))
    texel += np.where(on_z & ~on_x, cell[1] + (first[2] - first[1]), cell[2])

    normal, distance = _intersect(point, view, CORNER_RADIUS - 0.5 / density)
    coverage = ((CORNER_RADIUS + 0.5 / density - distance) * (255 * density) + 2).clip(0, 255).astype(np.uint32)

    colour_map, normal_map = textures(style, texels)
    index = texel.astype(np.intp)
    normal += normal_map.take(index, axis=1, mode="clip")
    normal += point * _FACE_CURVATURE
    slope = axes[:2] * (LIGHT_TABLE_SIZE / 2.3) @ normal + LIGHT_TABLE_SIZE / 2
    column, row = slope.clip(0, LIGHT_TABLE_SIZE - 1).astype(np.int32)
    light_index = (row * LIGHT_TABLE_SIZE + column).astype(np.intp)
    np.bitwise_and(colour_map.take(index, mode="clip"), coverage << 24 | 0xFFFFFF, out=out[0])
    for table, layer in zip(light_tables(), out[1:], strict=True):
        table.take(light_index, out=layer, mode="clip")


def _intersect(point: Floats, view: Floats, radius: float) -> tuple[Floats, Floats]:
    """Move points along their rays onto the die, or nearest to it. Return the normals and distances from its core.

    The nearest part of the core is a face, an edge or a corner, so the die is locally a plane, a cylinder or a
    sphere: one quadratic serves for all three. A second step corrects the rays that cross from one part to another.
    """
    squares = view * view
    for _ in range(2):
        from_core = point - point.clip(-CORE_HALF_EDGE, CORE_HALF_EDGE)
        a = squares @ (from_core != 0).astype(np.float32) + np.float32(1e-4)
        b = view @ from_core
        c = np.einsum("kn,kn->n", from_core, from_core) - radius * radius
        step = (np.sqrt(np.maximum(b * b - a * c, np.float32(0))) - b) / a
        point += view[:, None] * step
    from_core = point - point.clip(-CORE_HALF_EDGE, CORE_HALF_EDGE)
    distance = np.sqrt(np.einsum("kn,kn->n", from_core, from_core) + np.float32(1e-9))
    from_core /= distance
    return from_core, distance


def _distances(scale: float, edge: float, reach: float, half_side: float) -> Floats:
    """Return each pixel's distance, in edges, from a square of half side `half_side` in the middle of a picture.

    Only the lower right quarter is computed, which `_mirror_quarter` mirrors.
    """
    axis = (np.arange(math.ceil(reach * edge * scale), dtype=np.float32) + 0.5) / (edge * scale)
    beyond = np.maximum(axis - half_side, 0) ** 2
    return np.asarray(np.sqrt(beyond[:, None] + beyond))


def _mirror_quarter(colour: tuple[int, ...], opacity: Floats) -> pygame.Surface:
    """Return a symmetrical picture of one colour, given the opacity of its lower right quarter."""
    pixels = (opacity * 255).astype(np.uint32) << 24 | (colour[0] << 16 | colour[1] << 8 | colour[2])
    half = np.hstack((pixels[:, ::-1], pixels))
    return argb_surface(np.asarray(np.vstack((half[::-1], half)), np.uint32)).copy()


def shadow(scale: float, edge: float, lift: float) -> pygame.Surface:
    """Draw a die's shadow, which is dark and tight at rest, and grows wider and fainter as the die rises."""
    height = min(max(lift, 0.0), 4.0)
    reach = 0.86 + 0.07 * height
    distance = _distances(scale, edge, reach, 0.06)
    soft = smoothstep(distance, reach - 0.06, 0.3 - 0.07 * height) * (0.42 / (1 + 0.35 * height))
    contact = smoothstep(distance, 0.6, 0.36) * (0.3 / (1 + 8 * height))
    return _mirror_quarter((14, 14, 26), soft + contact)


def glow(scale: float, edge: float, colour: tuple[int, ...], opacity: float = 1) -> pygame.Surface:
    """Draw a halo that is solid where it meets the die, so that it shows on white too."""
    distance = _distances(scale, edge, 1.1, 0.1)
    core, fringe = smoothstep(distance, 0.76, 0.56), smoothstep(distance, 1.0, 0.5)
    return _mirror_quarter(colour, opacity * (0.55 * core + 0.45 * fringe))
