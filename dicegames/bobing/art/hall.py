"""These functions draw a party's banquet hall, its round tables, and the champion's crown."""

import numpy as np
import pygame

from dicegames.art import props, raster, svg
from dicegames.art.backdrops.painter import BackdropPainter
from dicegames.art.props.headgear import BRONZE, GOLD, jewel, render_headgear
from dicegames.art.svg import BLACK, box, fill, inked, line, linear, mirrored, oval, place, radial, rotated_copies

TABLE_DEPTH = 0.46  # of a table's top, as a share of its width
_WALL_BOTTOM = 214
_BAY = 320  # from one pillar to the next
_JADE = "#8ff0c0", "#1fa06a", "#0b5236"


def _lattice_window() -> str:
    """Return the markup of a round window, centred on the origin, with the night sky behind it."""
    out = fill(oval(0, 0, 70), "#2a0c08") + fill(oval(0, 0, 62), linear(0, -62, 0, 62, "#0e1440", "#39336f"))
    bars = rotated_copies(line("M0 -62V-40M-20 -58V-40H20V-58M-40 -47V-20H-20V-40", "#8a5226", 3), 4)
    return out + bars + line(box(-20, -20, 40, 40), "#8a5226", 3) + line(oval(0, 0, 64), "#c99436", 4)


def _pillar() -> str:
    """Return the markup of a pillar that stands on the origin."""
    lacquer = linear(-20, 0, 20, 0, "#4a070e", "#a8201a", "#7d1016", "#3a050b")
    return fill(box(-20, -700, 40, 700), lacquer) + fill(box(-27, -14, 54, 18, 5), linear(0, -14, 0, 4, GOLD, BRONZE))


def _paint_carpet(painter: BackdropPainter) -> None:
    petal = "M0 -10C-16 -18 -12 -34 0 -40C12 -34 16 -18 0 -10Z"
    flower = rotated_copies(line(petal, "#6d2a22", 2.4), 8) + line(oval(0, 0, 48), "#6d2a22", 2)
    stamp = painter.sprite(f'<g transform="scale(1 0.55)">{flower}</g>', 52, 30)
    for row, y in enumerate(range(_WALL_BOTTOM + 50, round(painter.bottom) + 60, 78)):
        for x in painter.columns(200, 960 + 100 * (row % 2)):
            painter.stamp(stamp, x, y)
    across, down = painter.coarse_grid(12, _WALL_BOTTOM)
    lit = 0.3 + 0.7 * np.exp(-(((across - 960) / 1050) ** 2) - ((down - 520) / 520) ** 2)
    painter.multiply(raster.apply_gradient(lit, (0, (40, 30, 56)), (1, (255, 250, 236))), _WALL_BOTTOM)


def _paint_wall(painter: BackdropPainter) -> None:
    window, pillar = painter.sprite(_lattice_window(), 72, 72), painter.sprite(_pillar(), 28, 700)
    lantern = props.lantern(painter.scale, 150, 0)
    skirting = fill(box(painter.left, _WALL_BOTTOM - 16, painter.view[0], 16), "#240807")
    skirting += line(f"M{painter.left} {_WALL_BOTTOM - 16}H{painter.right}", "#a8742a", 2.5)
    painter.draw(skirting, (painter.left, _WALL_BOTTOM - 20, painter.right, _WALL_BOTTOM))
    for x in painter.columns(_BAY):
        if abs(x - 960) > 400:  # the middle is kept clear for the title
            painter.stamp(window, x, 108)
    for x in painter.columns(_BAY, 960 + _BAY / 2):
        if abs(x - 960) > 400:
            painter.stamp(pillar, x, _WALL_BOTTOM)
            painter.stamp(lantern, x, 60)
    screen = fill(box(512, -400, 896, 400 + _WALL_BOTTOM - 16), linear(0, 0, 0, 200, "#4c0810", "#7a1016"))
    screen += line(box(528, 26, 864, 152, 10), "#c99436", 3)
    painter.draw(screen, (510, painter.top, 1410, _WALL_BOTTOM))


def hall(scale: float, width_px: int, height_px: int) -> pygame.Surface:
    painter = BackdropPainter(scale, width_px, height_px)
    wall = (0, (34, 12, 14)), (_WALL_BOTTOM - 1, (70, 28, 20))
    painter.fill_sky(painter.bottom, *wall, (_WALL_BOTTOM, (44, 12, 16)), (300, (84, 26, 26)), (1080, (84, 26, 26)))
    _paint_carpet(painter)
    _paint_wall(painter)
    return painter.surface


def stage(scale: float, width_px: int, height_px: int) -> pygame.Surface:
    """Draw a red curtain behind a polished floor."""
    painter = BackdropPainter(scale, width_px, height_px)
    painter.fill_sky(
        painter.bottom, (0, (150, 18, 30)), (759, (176, 24, 32)), (760, (60, 16, 14)), (1080, (96, 36, 22))
    )
    x, y = painter.coarse_grid(4)
    folds = np.where(y < 760, 0.86 + 0.14 * np.sin(x / 15 + 2 * np.sin(x / 83)), 1)
    lit = folds * (0.2 + 0.8 * np.exp(-(((x - 960) / 820) ** 2) - ((y - 560) / 560) ** 2))
    painter.multiply(raster.apply_gradient(lit, (0, (30, 20, 50)), (1, (255, 250, 240))))
    painter.draw(line(f"M{painter.left} 760H{painter.right}", "#c99436", 4), (painter.left, 756, painter.right, 764))
    return painter.surface


def round_table(scale: float, width: float) -> pygame.Surface:
    """Draw a table with a red cloth that hangs to the floor. Its top is centred in the picture."""
    depth = 50 * TABLE_DEPTH
    hem = f"M-51 14C-51 {14 + 1.33 * depth} 51 {14 + 1.33 * depth} 51 14"
    skirt = f"{hem}L50 0H-50Z"
    folds = linear(-51, 0, 51, 0, *["#4a070e", "#8f1018", "#6a0a12", "#a3141e"] * 4, "#4a070e")
    out = svg.glow(0, 20, 60, 26, BLACK, 0.8) + fill(skirt, folds) + line(hem, "#d9a546", 1.2)
    out += fill(oval(0, 0, 50, depth), radial(0, -3, 56, 30, "#c8242a", "#b01820", "#7d0e16"))
    out += line(oval(0, 0, 49.6, depth - 0.3), "#f4c662", 1.1) + line(oval(0, 0, 44.5, depth - 3), "#f4c662", 0.5, 0.7)
    return svg.render(out, svg.pixels(scale, 1.2 * width, 0.92 * width), (120, 92), (-60, -46))


def crown(scale: float, width: float) -> pygame.Surface:
    """Draw the 王中王's crown, an emperor's: a gold cap under a flat board, from which strings of pearls hang."""
    gold = radial(-9, 24, 44, 44, "#fff6c4", "#f7c544", "#b9770f")
    strings = "".join(
        inked(oval(x, y, 1.9), "#e01824" if y == 45 else "#fffaf0", BRONZE, 0.4)
        for x in (31, 37.5, 44)
        for y in range(21, 46, 4)
    )
    out = mirrored(strings) + inked("M-15 42L-13 16H13L15 42Z", gold, BRONZE, 0.9)
    out += inked("M-36 4H36L47 14H-47Z", linear(0, 4, 0, 14, "#99101a", "#f0402f"), BRONZE, 0.9)
    out += inked(box(-47, 14, 94, 4.5, 1), linear(-47, 0, 47, 0, "#d9992b", "#fff0a8", "#c98618"), BRONZE, 0.8)
    out += inked("M-24 61C-26 40 -16 31 0 31S26 40 24 61Q0 69 -24 61Z", gold, BRONZE, 0.9)
    out += mirrored(line("M7 48Q14 53 19 47C21 40 12 38 12 44", "#a8201a", 1.4))
    out += inked("M-24.5 54Q0 61 24.5 54V62Q0 72 -24.5 62Z", linear(-24, 0, 24, 0, "#f0402f", "#99101a"), BRONZE, 0.9)
    out += "".join(jewel(x, 62.5 - x * x / 135, 1.7, _JADE) for x in range(-18, 19, 9))
    out += place(rotated_copies(inked(oval(0, -7, 2.2), "#fffaf0", BRONZE, 0.4), 10), 0, 44) + jewel(0, 44, 5)
    return render_headgear(out + jewel(0, 24.5, 2.8, _JADE), scale, width)


def sign(scale: float, w: float, h: float, colour: svg.RGB, rim: svg.RGB) -> pygame.Surface:
    """Draw the board that stands in front of a table."""
    board = inked(box(1, 1, w - 2, h - 2, min(22, h / 5)), svg.code(colour), svg.code(rim), 2)
    return svg.render(board, svg.pixels(scale, w, h), (w, h))
