"""Bobing's backdrop is a table laid for the Mid-Autumn Festival."""

import math

import numpy as np
import pygame

from dicegames.art import props, raster, svg
from dicegames.art.backdrops import houses, sky
from dicegames.art.backdrops.painter import BackdropPainter
from dicegames.art.svg import box, fill, line, linear, oval, place, rotated_copies, spiral

Ellipse = tuple[float, float, float, float]  # a centre and two radii

_WHOLE_TABLE, _NEAR_TABLE = (960, 680, 1060, 574), (960, 800, 1500, 650)
_FLARE = 0.32  # how far the skirt spreads to each side, for each unit that it hangs
_HEM = 0.948  # where the hem starts, as a share of those radii


def _cloth_tile(scale: float) -> pygame.Surface:
    """Draw one repeat of the tablecloth's pattern: round flowers in a lattice of clouds."""
    ground, thread, gold = "#b01820", "#c42c28", "#cf4a2e"
    petal = "M0 -9C-15 -17 -11 -31 0 -37C11 -31 15 -17 0 -9Z"
    flower = rotated_copies(line(petal, thread, 2), 6, 30)
    flower += rotated_copies(fill(petal, thread) + line("M0 -14V-28", ground, 1.6), 6)
    flower += fill(oval(0, 0, 5), gold) + rotated_copies(fill(oval(0, -45, 1.8), gold), 18)
    curls = svg.mirrored(line(spiral(10, -12, 10, 250, 500), thread, 2.4))
    knot = rotated_copies(place(curls + fill("M0 -34L4 -27L0 -21L-4 -27Z", thread), 0, -4), 4)
    out = fill(box(-1, -1, 162, 162), ground)
    out += "".join(place(flower, x, y) for x, y in ((0, 0), (160, 0), (0, 160), (160, 160), (80, 80)))
    out += "".join(place(knot, x, y, 0.85) for x, y in ((80, 0), (0, 80), (160, 80), (80, 160)))
    size = svg.pixels(scale, 160, 136)
    tile = raster.blank(size)
    tile.blit(svg.render(out, size, (160, 160)), (0, 0))
    weave = 4 + 2 * raster.noise(size, (110, 5), 1) + 2 * raster.noise(size, (8, 96), 2)
    tile.blit(raster.picture(weave * 1.8, weave * 0.6, weave * 0.5), (0, 0), special_flags=pygame.BLEND_RGB_ADD)
    return tile


def _paint_cloth(painter: BackdropPainter, table: Ellipse) -> None:
    cx, cy, rx, ry = table
    tile = _cloth_tile(painter.scale)
    x, y = painter.coarse_grid(10, cy - ry)
    lit = np.exp(-(((x - 930) / 900) ** 2) - ((y - 540) / 620) ** 2)
    lit *= 0.95 + 0.05 * np.sin(x / 95 + y / 140 + 2 * np.sin(y / 230))
    hanging = raster.smoothstep(np.hypot((x - cx) / rx, (y - cy) / ry), 0.99, 1.02)
    lit = (0.15 + 0.85 * lit) * (1 - hanging * (0.65 + 0.3 * np.sin(x / 17)))
    tint = raster.apply_gradient(lit, (0, (50, 36, 60)), (0.5, (168, 140, 160)), (1, (250, 250, 235)))
    for first, band in painter.enlarged_bands(tint, cy - ry):
        for top in range(-(first % tile.get_height()), band.get_height(), tile.get_height()):
            for left in range(0, band.get_width(), tile.get_width()):
                band.blit(tile, (left, top), special_flags=pygame.BLEND_RGB_MULT)
        band.set_alpha(None)
        # Row by row, with a jagged edge that the hem covers.
        for row in range(band.get_height()):
            drop = painter.top + (first + row) / painter.scale - cy
            rise = max(0, -drop) / (ry - 1)
            half = rx * math.sqrt(max(0, 1 - rise * rise)) + _FLARE * max(0, drop)
            left, right = max(0, painter.pixel(cx - half, 0)[0]), painter.pixel(cx + half, 0)[0]
            painter.surface.blit(band, (left, first + row), (left, row, right - left, 1))


def _paint_hem(painter: BackdropPainter, table: Ellipse) -> None:
    """Paint a gold meander pattern between two lines."""
    cx, cy, rx, ry = table
    gold = linear(cx - rx, 0, cx + rx, 0, "#7a4c16", "#d9a546", "#ffe296", "#c99436", "#7a4c16")
    key = ((0, 0), (0, 1), (0.72, 1), (0.72, 0.32), (0.36, 0.32), (0.36, 0.66))
    count, keys = round(rx / 6.5), ""
    for i in range(count):
        bent = (svg.polar(_HEM + 0.011 + 0.027 * up, 360 * (i + along) / count) for along, up in (*key[::-1], (1, 0)))
        keys += svg.polyline((cx + rx * a, cy + ry * b) for a, b in bent)

    def ring(share: float) -> str:
        return oval(cx, cy, rx * share, ry * share)

    out = svg.fill_with_holes(ring(1) + ring(_HEM), "#4a070e", 0.75) + line(keys, gold, 2.4)
    out += line(ring(1), gold, 7) + line(ring(_HEM), gold, 3)
    # Only the strips of the screen that the hem crosses are drawn.
    upper, lower, side = cy - 0.72 * ry, cy + 0.72 * ry, 0.6 * rx
    painter.draw(out, (painter.left, cy - ry - 5, painter.right, upper))
    painter.draw(out, (cx - rx - 5, upper, cx - side, lower))
    painter.draw(out, (cx + side, upper, cx + rx + 5, lower))
    painter.draw(out, (painter.left, lower, painter.right, cy + ry + 5))


def festival(scale: float, width_px: int, height_px: int, table: Ellipse = _WHOLE_TABLE) -> pygame.Surface:
    painter = BackdropPainter(scale, width_px, height_px)
    sky_colours = (-180, (8, 10, 36)), (60, (17, 24, 68)), (300, (52, 42, 98)), (420, (30, 22, 54)), (900, (22, 14, 36))
    painter.fill_sky(painter.bottom, *sky_colours)
    sky.stars(painter, 280)
    sky.moon(painter, 1818, 192, 42)
    sky.clouds(
        painter,
        "#39407f",
        "#d6b87e",
        (1600, 150, 0.55, 0.9),
        (1440, 40, -0.4, 0.6),
        (540, 34, 0.45, 0.45),
        (1880, 246, -0.5, 0.55),
        (70, 226, 0.55, 0.45),
        (-190, 170, 0.7, 0.55),
        (2120, 80, -0.7, 0.55),
        (700, -110, -0.8, 0.45),
        (1400, -90, 0.6, 0.4),
    )
    houses.village(painter, 330, 0.34, "#151433", "#55548f")
    _paint_cloth(painter, table)
    _paint_hem(painter, table)
    if table == _WHOLE_TABLE:  # its far hem lies in shadow, so that a heading can be read over it
        shade = svg.radial(960, 118, 480, 44, (0, "#15122e", 0.9), (0.55, "#15122e", 0.75), (1, "#15122e", 0))
        painter.draw(fill(oval(960, 118, 480, 44), shade), (480, 74, 1440, 162))
    return painter.surface


def close_up(scale: float, width_px: int, height_px: int) -> pygame.Surface:
    """Draw the festival from so near that the cloth fills the screen below the title."""
    return festival(scale, width_px, height_px, _NEAR_TABLE)


def pool_of_light(scale: float, w: float, h: float) -> pygame.Surface:
    """Draw a soft, warm ellipse that highlights whatever is drawn over it."""
    return svg.render(svg.glow(50, 50, 50, 50, "#ffd98a"), svg.pixels(scale, w, h), (100, 100))


def headline_rays(scale: float, w: float, h: float) -> pygame.Surface:
    """Draw faint beams to go behind a headline. They are flattened, so that little of the table is redrawn."""
    beams = props.rays(1, 256, 15)
    beams.fill((255, 255, 255, 190), special_flags=pygame.BLEND_RGBA_MULT)
    return pygame.transform.smoothscale(beams, svg.pixels(scale, w, h))
