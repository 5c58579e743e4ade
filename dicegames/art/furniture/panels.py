"""Panels, buttons and halos come in many sizes, so each is drawn small and stretched (nine-slice)."""

import numpy as np
import pygame

from dicegames.art import raster, svg
from dicegames.art.svg import BLACK, WHITE, box, fill, line, linear, mix, oval, pixels, place, render

# The face's top and bottom, and the rim.
PANELS = {
    "lacquer": ("#620d15", "#35060c", "#8d2322"),
    "wood": ("#38200f", "#20110a", "#6b4326"),
    "night": ("#18244e", "#0c132e", "#34467f"),
    "paper": ("#f8efd9", "#ecdcb8", "#d9bf8a"),
}
# The face's top and bottom, the side, and the light on the edge.
BUTTONS = {
    "gold": ("#ffdf7a", "#f5ab2b", "#a85f10", "#fff6cf"),
    "ivory": ("#fffaeb", "#e9d8b2", "#a08658", "#ffffff"),
    "dark": ("#4d3a3e", "#2b1d24", "#6e4c24", "#e3bd74"),
    "green": ("#1c7a45", "#0f5530", "#08331c", "#a6f0b8"),
    "red": ("#b0201f", "#841018", "#50080e", "#ff9d80"),
}
_RADIUS = 22


def _texture(scale: float, tone: str) -> pygame.Surface:
    """Draw a faint seamless pattern, to be added to a panel's face."""
    if tone == "wood":
        size = pixels(scale, 320, 72)
        grain = raster.noise(size, (2, 30), 1) * 3 + raster.noise(size, (9, 60), 2) * 2 + 5
        return raster.picture(grain * 1.4, grain * 0.9, grain * 0.5)
    if tone == "paper":
        fibre = raster.noise(pixels(scale, 96, 96), (40, 64), 3) * 2.5 + 2.5
        return raster.picture(fibre, fibre, fibre * 1.3)
    if tone == "lacquer":
        coins = "".join(oval(x, y, 20) for x, y in ((0, 0), (40, 0), (0, 40), (40, 40), (20, 20)))
        markup = fill(box(-1, -1, 42, 42), BLACK) + line(coins, "#090302", 1.6)
    else:
        markup = "".join(
            fill(oval(x, y, 20), BLACK) + line(oval(x, y, 19) + oval(x, y, 12), "#030408", 1.6)
            for y in range(0, 60, 10)
            for x in ((0, 40) if y % 20 else (20,))
        )
    return render(markup, pixels(scale, 40, 40), (40, 40))


def _border(w: float, h: float, tone: str, lit: bool, ornate: bool) -> str:
    rim = PANELS[tone][2]
    shade = 0.07 if tone == "paper" else 0.2

    def ring(inset: float, width: float, paint: str, opacity: float = 1) -> str:
        outer, inner = (box(d, d, w - 2 * d, h - 2 * d, _RADIUS - d) for d in (inset, inset + width))
        return svg.fill_with_holes(outer + inner, paint, opacity)

    out = "".join(ring(4, width, BLACK, shade / 2) for width in (4, 7, 11))
    if lit:
        out += "".join(ring(4, width, "#ffb838", 0.13) for width in (4, 6, 9, 12))
        out += ring(0, 7, "#7a470c") + ring(0.8, 5.2, linear(0, 0, 0, h, "#fff3bb", "#ffd257", "#eda32a"))
        out += ring(2, 1.3, WHITE, 0.6)
    else:
        out += ring(0, 6, mix(rim, BLACK, 0.6))
        out += ring(1, 4.5, linear(0, 0, 0, h, mix(rim, "#ffe9c4", 0.22), rim, mix(rim, BLACK, 0.3)))
        out += ring(5, 1.6, linear(0, 0, 0, h, "#f3d58c", "#cfa050", "#a87832"))
    if ornate:
        curl = line("M13 34V24Q13 13 24 13H34M19 29V23Q19 19 23 19H29", "#cfa050", 1.4, 0.6)
        out += curl + place(curl, w, flip=True) + place(curl, w, h, turn=180) + place(curl, 0, h, turn=180, flip=True)
    return out


def panel(scale: float, w: float, h: float, tone: str, lit: bool = False) -> pygame.Surface:
    width, height = pixels(scale, w, h)
    top, bottom, _ = PANELS[tone]
    texture = _texture(scale, tone)
    down = raster.axes((1, height), (1, 1))[1]
    column = raster.apply_gradient(down**0.7, (0, svg.rgb(top)), (1, svg.rgb(bottom)))
    strip = pygame.transform.scale(column, (texture.get_width(), height))
    tile = raster.fill_with_tiles(raster.blank(texture.get_size()), texture)
    raster.fill_with_tiles(strip, tile, pygame.BLEND_RGB_ADD)
    strip.set_alpha(None)  # Copy, as blending is slower.
    face = raster.fill_with_tiles(raster.blank((width, height)), strip)

    size = min(width, round(76 * scale)), min(height, round(76 * scale))
    view = size[0] / scale, size[1] / scale
    raster.round_corners(face, render(fill(box(1, 1, view[0] - 2, view[1] - 2, _RADIUS), WHITE), size, view))
    return raster.draw_nine_slice(face, render(_border(*view, tone, lit, min(w, h) >= 240), size, view))


def button(scale: float, w: float, h: float, tone: str, state: str) -> pygame.Surface:
    top, bottom, side, light = BUTTONS[tone]
    if state == "hover":
        lift = {"dark": 0.1, "red": 0.05, "green": 0.05}.get(tone, 0.35)
        top, bottom, light = mix(top, "#fff0c8", lift), mix(bottom, "#ffe6a0", lift * 1.3), mix(light, WHITE, 0.7)
    elif state == "down":
        top, bottom = mix(bottom, BLACK, 0.06), mix(bottom, top, 0.4)
    elif state == "off":
        grey = "#a09688" if tone in ("gold", "ivory") else "#352e31"
        top, bottom, light = mix(top, grey, 0.85), mix(bottom, grey, 0.85), mix(light, grey, 0.78)
        side = mix(grey, BLACK, 0.45)
    size = pixels(scale, w, h)
    radius = min(26, h * 0.28)
    small = min(size[0], round((2 * radius + 12) * scale)), size[1]
    wide, y, tall = small[0] / scale, 4 if state == "down" else 0, h - 6

    out = fill(box(0, y, wide, h - y, radius), mix(side, BLACK, 0.6))
    shaded_side = linear(0, h - radius, 0, h, side, mix(side, BLACK, 0.2))
    out += fill(box(1, y + 1, wide - 2, h - y - 2, radius - 1), shaded_side)
    out += fill(box(1, y + 1, wide - 2, tall - 1, radius - 1), linear(0, y, 0, tall, light, mix(light, side, 0.4)))
    rim = 4.2 if state == "hover" else 3.2
    out += fill(box(rim, y + rim, wide - 2 * rim, tall - 2 * rim + 1, radius - rim), linear(0, y, 0, tall, top, bottom))
    if state != "off":
        shine = (0.5 if tone in ("gold", "ivory") else 0.15) * (0.3 if state == "down" else 1)
        gloss = linear(0, y + 5, 0, y + tall / 2, (0, WHITE, shine), (1, WHITE, shine * 0.15))
        out += fill(box(7, y + 6, wide - 14, tall / 2 - 7, radius - 7), gloss)
    return raster.draw_nine_slice(raster.blank(size), render(out, small, (wide, h)), hollow=False)


def tab(scale: float, w: float, h: float, is_open: bool, is_hovered: bool) -> pygame.Surface:
    """Draw a tab whose sides flare out at the bottom. The open one is taller, and of the colour of the line below."""
    top, bottom, _, light = BUTTONS["ivory" if is_open else "dark"]
    y = 2 if is_open else 12
    shape = f"M0 {h}Q12 {h} 13 {h - 14}L16 {y + 20}Q18 {y} 38 {y}H{w - 38}Q{w - 18} {y} {w - 16} {y + 20}"
    shape += f"L{w - 13} {h - 14}Q{w - 12} {h} {w} {h}"
    face = linear(0, 0, 0, h, mix(top, "#fff0c8", 0.2 if is_hovered else 0), top if is_open else bottom)
    return render(fill(shape + "Z", face) + line(shape, light, 2, 0.8), pixels(scale, w, h), (w, h))


def halo(scale: float, w: float, h: float, colour: svg.RGB, opacity: float = 1) -> pygame.Surface:
    """Draw a glow around a box. Its opacity is drawn in, as fading a large picture makes its blit four times slower."""
    size = pixels(scale, w + 48, h + 48)
    small = min(size[0], round(84 * scale)), min(size[1], round(84 * scale))
    half = small[0] / scale / 2, small[1] / scale / 2
    x, y = raster.axes(small, (2 * half[0], 2 * half[1]), (-half[0], -half[1]))
    distance = np.hypot(np.maximum(abs(x) - half[0] + 38, 0), np.maximum(abs(y) - half[1] + 38, 0)) - 14
    strength = np.clip((23 - distance) / 19, 0, 1) ** 2
    whitening = 0.4 if any(colour) else 0  # a light whitens at its core; a shadow does not
    red, green, blue = (c + (255 - c) * whitening * strength**3 for c in colour)
    frame = raster.picture(red, green, blue, strength * (255 * opacity))
    return raster.draw_nine_slice(raster.blank(size), frame, hollow=False)
