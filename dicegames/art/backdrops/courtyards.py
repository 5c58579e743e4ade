"""The backdrops of the menus: a courtyard at dusk, and the sky at night."""

import math

import numpy as np
import pygame

from dicegames.art import raster
from dicegames.art.backdrops import heavens, houses, plants
from dicegames.art.backdrops.canvas import Canvas
from dicegames.art.furniture.woodwork import Timber
from dicegames.art.svg import box, fill, line, linear, place

_TABLE = 520
_SKY = (-180, (10, 14, 48)), (60, (26, 28, 82)), (230, (66, 46, 108)), (340, (150, 76, 112)), (440, (246, 150, 96))
_ROSEWOOD: Timber = ((112, 52, 26), (196, 112, 56), (240, 164, 92))


def _distance(canvas: Canvas) -> None:
    """Hills, a village and the courtyard's wall."""
    hill = "M-480 70V20C-400 10 -350 -36 -270 -30S-160 14 -80 4S20 -62 110 -54S230 6 320 -4S420 26 480 20V70Z"
    hills = canvas.sprite(fill(hill, linear(0, -60, 0, 50, "#6b3f72", "#b4626c")), 480, 70)
    for x in canvas.columns(958, 720):
        canvas.stamp(hills, x, 420)
    houses.village(canvas, 478, 0.3, "#43294f", "#b8707a")
    bay = fill(box(-61, -24, 122, 50), linear(0, -24, 0, 24, "#3a1826", "#6e2e2a"))
    bay += line("M-24 -6V18M-12 -6V18M0 -6V18M12 -6V18M24 -6V18", "#3f7a6c", 6)
    bay += fill(box(-61, -24, 122, 10), "#2e1428") + line("M-61 -23H61", "#d9885a", 2, 0.7)
    wall = canvas.sprite(bay, 61, 25)
    for x in canvas.columns(118):
        canvas.stamp(wall, x, _TABLE - 23)


def _table(canvas: Canvas) -> None:
    edges = [float(_TABLE)]
    while edges[-1] < canvas.bottom:
        edges.append(edges[-1] + 52 + 0.3 * (edges[-1] - _TABLE))
    canvas.planks(edges, _ROSEWOOD)
    x, y = canvas.grid(8, _TABLE)
    pools = np.exp(-(((abs(x - 960) - 400) / 340) ** 2) - ((y - 615) / 135) ** 2)
    lit = pools + 0.27 * np.exp(-(((x - 960) / 1150) ** 2) - ((y - 620) / 520) ** 2)
    canvas.light(raster.ramp(lit / 1.2, (0, (46, 40, 76)), (0.35, (128, 100, 104)), (1, (255, 250, 215))), _TABLE)
    edge = linear(0, _TABLE, 0, _TABLE + 9, (0, "#ffc888", 0.55), (1, "#ffc888", 0))
    canvas.draw(
        fill(box(canvas.left, _TABLE, canvas.view[0], 9), edge), (canvas.left, _TABLE, canvas.right, _TABLE + 9)
    )
    for centre in (560, 1360):
        canvas.glow(centre, 600, 400, 150, (56, 38, 12))


def dusk(scale: float, width_px: int, height_px: int) -> pygame.Surface:
    """The evening before its lamps are lit: only its colours, which take no time to draw."""
    canvas = Canvas(scale, width_px, height_px)
    canvas.sky(canvas.bottom, *_SKY[:3], (400, (112, 60, 96)), (_TABLE + 60, (58, 30, 34)), (1080, (26, 14, 20)))
    return canvas.surface


def evening(scale: float, width_px: int, height_px: int) -> pygame.Surface:
    canvas = Canvas(scale, width_px, height_px)
    canvas.sky(_TABLE + 2, *_SKY)
    heavens.stars(canvas, 300)
    heavens.moon(canvas, 1560, 190, 104)
    heavens.clouds(canvas, "#7c5690", "#f2c49c", (1440, 272, -0.72, 0.95), (1720, 222, 0.55, 0.9))
    heavens.clouds(canvas, "#8a5084", "#e8a088", (720, 330, 0.5, 0.5), (1130, 352, -0.42, 0.45))
    _distance(canvas)
    home = houses.house()
    for x, size in ((-330.0, 0.8), (2250, 0.8), (200, 1.0), (1750, 0.86)):
        canvas.draw(place(home, x, _TABLE + 2, size), (x - 280 * size, _TABLE - 290 * size, x + 280 * size, _TABLE + 2))
    # Shrubs beyond the table's edge, without which the houses seem to stand on it.
    shrubs = [canvas.sprite(plants.shrub(seed), 100, 70) for seed in range(3)]
    for x in canvas.columns(124):
        canvas.stamp(shrubs[round(x) % 3], x, _TABLE + 24 + 15 * math.sin(x / 83))
    _table(canvas)
    houses.lights(canvas, (440, 268), (1540, 304), 84)
    houses.lights(canvas, (470, 382), (1000, 372), 40)
    houses.lights(canvas, (1000, 372), (1518, 402), 34)
    left, top, right = canvas.left, canvas.top, canvas.right
    canvas.draw(place(plants.osmanthus(1), left, top), (left, top, left + 520, top + 330))
    canvas.draw(place(plants.osmanthus(21), right, top - 14, 0.72, flip=True), (right - 380, top, right, top + 240))
    return canvas.surface


def night(scale: float, width_px: int, height_px: int) -> pygame.Surface:
    canvas = Canvas(scale, width_px, height_px)
    bottom = canvas.bottom
    canvas.sky(
        bottom, (canvas.top, (8, 12, 38)), (560, (19, 29, 74)), (bottom - 200, (32, 42, 94)), (bottom, (70, 58, 110))
    )
    heavens.stars(canvas, bottom - 120, 0.7)
    heavens.clouds(
        canvas,
        "#24336f",
        "#6474b4",
        (170, 150, 1.3, 0.5),
        (1730, 230, -1.15, 0.5),
        (1390, 70, 0.7, 0.3),
        (70, 640, 0.9, 0.36),
        (1850, 740, -1.0, 0.36),
        (-230, 390, 1.0, 0.4),
        (2160, 480, -0.9, 0.4),
    )
    houses.village(canvas, bottom - 34, 0.32, "#1e2452", "#3a4482", 900)
    houses.village(canvas, bottom + 18, 0.5, "#0d112c", "#414d8c")
    return canvas.surface
