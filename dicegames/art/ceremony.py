"""Every game's results show these pictures: an award's ribbon, a winner's cup, and a dish for what was won."""

import pygame

from dicegames.art import furniture, svg
from dicegames.art.props.headgear import BRONZE
from dicegames.art.svg import BLACK, WHITE, box, fill, inked, line, linear, mirrored, oval, polygon

DISH_DEPTH = 0.56  # a dish's height, as a share of its width
RIBBON_TAIL = 16  # how far each end of a ribbon reaches beyond its band

_SILK = "#ffe89a", "#f5b63a", "#c98618"  # the band's top and bottom, and the tails


def ribbon(scale: float, w: float, h: float) -> pygame.Surface:
    """Draw a gold band of height `h` for a title, with forked ends that hang a little lower."""
    light, dark, tail_colour = _SILK
    drop, end = 8, w / 2 - 2
    band_end = end - RIBBON_TAIL
    root, bottom = band_end - 14, h + drop - 2  # of a tail
    tail = polygon([(root, drop), (end, drop), (end - 10, drop + h / 2), (end, bottom), (root, bottom)])
    fold = polygon([(root, h - 2), (band_end, h - 2), (root, bottom)])
    out = mirrored(inked(tail, tail_colour, BRONZE, 1.2) + fill(fold, BRONZE))
    out += inked(box(-band_end, 2, 2 * band_end, h - 4, 4), linear(0, 0, 0, h, light, dark), BRONZE, 1.4)
    out += line(f"M{6 - band_end} 5H{band_end - 6}", WHITE, 1.6, 0.7)
    return svg.render(out, svg.pixels(scale, w, h + drop), (w, h + drop), (-w / 2, 0))


def cup(scale: float, size: float) -> pygame.Surface:
    """Draw a gold cup, with a wide bowl on which a number can be written."""
    gold = linear(-34, 0, 34, 0, "#f0b030", "#fff3b0", "#ffd85a", "#f0b030", "#c98618")
    handle = "M30 -34C53 -38 50 -2 24 4"
    out = mirrored(line(handle, BRONZE, 9) + line(handle, "#f7c544", 5))
    out += inked("M-6 18H6Q6 32 16 36H-16Q-6 32 -6 18Z", gold, BRONZE, 1.8)
    out += inked(box(-24, 36, 48, 11, 3), "#7a2a18", "#2c0d06", 1.6)
    out += inked("M-34 -43H34C36 0 22 22 0 22S-36 0 -34 -43Z", gold, BRONZE, 2)
    out += inked(box(-37, -47, 74, 7, 3.5), gold, BRONZE, 1.6)
    return svg.square(out, scale, size)


def dish(scale: float, width: float) -> pygame.Surface:
    """Draw a plate as someone at the table sees it."""
    size = svg.pixels(scale, width, DISH_DEPTH * width)
    out = svg.render(fill(oval(50, 55, 45, 43), BLACK, 0.3), size, (100, 100))
    out.blit(pygame.transform.smoothscale(furniture.plate(scale, width), size), (0, 0))
    return out
