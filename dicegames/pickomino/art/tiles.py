"""Pickomino's tiles are drawn 100 by 190, with their thickness showing at the bottom."""

import pygame

from dicegames.art.icons import icon
from dicegames.art.svg import BLACK, WHITE, box, fill, glow, line, linear, mix, oval, pixels, place, render, rgb
from dicegames.pickomino.art import worms

# The strokes of the digits 0 to 9, each 28 wide and 52 high.
_DIGITS = (
    "M14 0C25 0 28 12 28 26S25 52 14 52S0 40 0 26S3 0 14 0Z",
    "M4 11L18 0V52",
    "M1 11C2 -4 27 -4 27 13C27 26 8 36 1 52H28",
    "M2 7C8 -4 26 -2 26 11C26 20 19 24 12 24C22 24 28 29 28 38C28 55 6 56 0 44",
    "M21 52V0H19L-2 37H29",
    "M25 0H5L3 24C13 16 28 21 28 36C28 55 7 56 1 45",
    "M23 1C8 -3 0 12 0 32C0 46 6 52 14 52C32 52 33 21 15 21C8 21 2 26 0 33",
    "M0 0H28C18 16 12 32 10 52",
    "M14 24C-2 20 -2 0 14 0S30 20 14 24C-5 28 -4 52 14 52S33 28 14 24Z",
    "M5 51C20 55 28 40 28 20C28 6 22 0 14 0C-4 0 -5 31 13 31C20 31 26 26 28 19",
)
# The centre, size and turn of each worm, set out like pips so that they are counted at a glance.
_WORM_PLACES = (
    ((50, 131, 0.84, -10),),
    ((50, 113, 0.62, 0), (50, 151, 0.62, 0)),
    ((49, 113, 0.48, -20), (27, 151, 0.46, -20), (72, 151, 0.46, -20)),
    tuple((x, y, 0.46, -20) for x in (27, 72) for y in (113, 151)),
)
_IVORY = ("#fffdf2", "#f0e1ba", "#c4a871")
_CHARRED = ("#7d5538", "#472b1c", "#33200f")


def _blank_tile(light: str, dark: str, side: str) -> str:
    out = fill(box(0, 0, 100, 190, 13), mix(side, BLACK, 0.6))
    out += fill(box(1.2, 100, 97.6, 88.6, 12), linear(0, 0, 100, 0, side, mix(side, light, 0.3), mix(side, BLACK, 0.2)))
    bevel = linear(20, 0, 80, 178, mix(light, WHITE, 0.3), dark, mix(dark, side, 0.5))
    out += fill(box(1.2, 1.2, 97.6, 176, 12), bevel)
    out += fill(box(4, 4, 91.5, 169, 9.5), linear(10, 0, 90, 178, light, mix(light, dark, 0.4), dark))
    return out + line("M4 40V14Q4 4 14 4H60", mix(light, WHITE, 0.35), 2)


def _draw(markup: str, scale: float, width: float) -> pygame.Surface:
    return render(markup, pixels(scale, width, 1.9 * width), (100, 190))


def markup(number: int) -> str:
    if not 21 <= number <= 36:
        raise ValueError(f"There is no tile {number}")
    out = _blank_tile(*_IVORY)
    for x, digit in zip((14.5, 57.5), divmod(number, 10), strict=True):
        out += place(line(_DIGITS[digit], WHITE, 11), x + 0.8, 19.4)
        out += place(line(_DIGITS[digit], linear(0, 0, 0, 52, "#10162f", "#223063"), 11), x, 18)
    out += fill(box(11, 86, 78, 4.5, 2), WHITE)
    out += fill(box(11, 84.5, 78, 4, 2), linear(0, 84, 0, 89, "#7d6538", "#cbb27c"))
    worm = place(worms.markup(), -50, -30)
    return out + "".join(place(worm, *spot) for spot in _WORM_PLACES[(number - 21) // 4])


def tile(scale: float, number: int, width: float) -> pygame.Surface:
    return _draw(markup(number), scale, width)


def back(scale: float, width: float) -> pygame.Surface:
    """Draw a tile that has been turned face down."""
    out = _blank_tile(*_CHARRED) + glow(58, 112, 42, 62, "#150a06", 0.6) + glow(34, 44, 28, 36, "#150a06", 0.3)
    bars = "".join(f"M15 {y + 28}L85 {y}" for y in range(17, 140, 29))
    out += line(bars, "#1d0f09", 15, 0.3) + place(line(bars, "#c06a2c", 8, 0.4), 0, 1.4) + line(bars, "#170c08", 8)
    ash = "".join(oval(12 + i * 47 % 77, 12 + i * i * 31 % 153, 0.7 + i % 3 * 0.3) for i in range(18))
    return _draw(out + fill(ash, "#d9c3a8", 0.3), scale, width)


def edge(scale: float, width: float) -> pygame.Surface:
    """Draw a blank tile, which stands for one low in a stack, where only the edge shows."""
    return _draw(_blank_tile(*_IVORY), scale, width)


def outline(scale: float, width: float) -> pygame.Surface:
    """Draw the dotted outline of a tile, with a faint worm, for a place that has no tile yet."""
    corners = "M3 26V16Q3 3 16 3H24M76 3H84Q97 3 97 16V26M97 164V174Q97 187 84 187H76M24 187H16Q3 187 3 174V164"
    dashes = "".join(f"M{x} {y}v18" for x in (3, 97) for y in range(40, 150, 31)) + "M39 3H61M39 187H61"
    picture = _draw(
        fill(box(3, 3, 94, 184, 13), BLACK, 0.2) + line(corners + dashes + "M18 86H82", _IVORY[1], 5), scale, width
    )
    mark, worm = icon(scale, "help", 0.56 * width, rgb(_IVORY[1])), worms.worm(scale, 0.78 * width)
    worm.set_alpha(170)
    for part, down in (mark, 0.24), (worm, 0.7):
        picture.blit(part, part.get_rect(center=(picture.get_width() / 2, down * picture.get_height())))
    return picture
