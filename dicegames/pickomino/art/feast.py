"""These functions draw the table at which the worms are counted, and the things on it."""

import math

import pygame

from dicegames.art import svg
from dicegames.art.svg import BLACK, WHITE, Point, box, fill, glow, inked, line, linear, place, polygon
from dicegames.pickomino.art import worms

TOP_DEPTH = 314  # from the table's far edge to its near one
HEIGHT = 480  # with the cloth that hangs in front, and its shadow
_SKIRT = 146
_NARROWING = 70  # of each side, from the near edge to the far one
_CHECK = 62  # the width of one of the cloth's checks, at the near edge
_CHECK_ROWS = 9
_CREAM, _GREEN, _DARK_GREEN = "#fbf1d8", "#3f9a58", "#17552f"


def _checked_top(w: float) -> str:
    def at(across: float, down: float) -> Point:
        """Return a point of the cloth, given as shares of its width and depth."""
        depth = down * (0.75 + 0.25 * down)
        inset = _NARROWING * (1 - depth)
        return inset + across * (w - 2 * inset), TOP_DEPTH * depth

    def patch(left: float, top: float, right: float, bottom: float) -> str:
        return polygon([at(left, top), at(right, top), at(right, bottom), at(left, bottom)])

    columns = 2 * round(w / _CHECK / 2) + 1
    down = "".join(patch(i / columns, 0, (i + 1) / columns, 1) for i in range(0, columns, 2))
    across = "".join(patch(0, i / _CHECK_ROWS, 1, (i + 1) / _CHECK_ROWS) for i in range(0, _CHECK_ROWS, 2))
    whole = patch(0, 0, 1, 1)
    dusk = linear(0, 0, 0, TOP_DEPTH, (0, "#3a1c30", 0.4), (0.5, "#7a4410", 0.1), (1, "#7a4410", 0.04))
    return fill(whole, _CREAM) + fill(down, _GREEN, 0.3) + fill(across, _GREEN, 0.3) + fill(whole, dusk)


def _skirt(w: float) -> str:
    scallops = round(w / 56)
    pitch, hem = w / scallops, TOP_DEPTH + _SKIRT
    edge = f"q{pitch / 2:.2f} 26 {pitch:.2f} 0" * scallops
    out = fill(f"M0 {TOP_DEPTH}V{hem}{edge}V{TOP_DEPTH}Z", linear(0, TOP_DEPTH, 0, hem, _DARK_GREEN, "#0d3a20"))
    folds = "".join(f"M{pitch * i:.1f} {TOP_DEPTH + 14}V{hem - 4}" for i in range(1, scallops))
    out += line(folds, BLACK, 7, 0.1) + line(f"M0 {hem}{edge}", _CREAM, 5)
    return out + fill(box(0, TOP_DEPTH - 3, w, 9, 4), linear(0, TOP_DEPTH - 3, 0, TOP_DEPTH + 6, WHITE, "#cdbf98"))


def table(scale: float, w: float) -> pygame.Surface:
    """Draw a long table with a checked cloth."""
    shadow = linear(0, HEIGHT - 60, 0, HEIGHT, (0, BLACK, 0.7), (1, BLACK, 0))
    out = fill(box(6, HEIGHT - 60, w - 12, 60, 20), shadow) + _checked_top(w) + _skirt(w)
    return svg.render(out, svg.pixels(scale, w, HEIGHT), (w, HEIGHT))


def cutlery(scale: float, width: float) -> pygame.Surface:
    """Draw a fork and a knife, with room between them for a dish."""
    steel, ink = linear(-4, 0, 4, 0, "#ffffff", "#aab3c2"), "#4a5160"
    fork = inked("M-1.6 22V-4Q-5 -6 -5 -11V-22H-3V-12H-1V-22H1V-12H3V-22H5V-11Q5 -6 1.6 -4V22Z", steel, ink, 0.6)
    knife = inked("M-2 22V-22Q5 -16 4 0H1.6V22Z", steel, ink, 0.6)
    out = place(fork, -45, 0, 0.8, 5) + place(knife, 45, 0, 0.8, -5)
    return svg.render(out, svg.pixels(scale, width, 0.44 * width), (100, 44), (-50, -22))


def tile_back_pattern(scale: float, width: float) -> pygame.Surface:
    """Draw a red panel with gold diamonds, to lay on a blank tile of this width."""
    out = fill(box(-38, -74, 76, 142, 9), linear(0, -74, 0, 68, "#d8452f", "#a52620"))
    out += line(box(-31, -67, 62, 128, 5), "#ffd98a", 2.5)
    for y, radius in ((-43, 9), (-3, 20), (37, 9)):
        out += fill(polygon([(0, y - radius), (radius, y), (0, y + radius), (-radius, y)]), "#ffd98a")
    return svg.render(out, svg.pixels(scale, width, 1.6 * width), (100, 160), (-50, -80))


def heaped_worm(scale: float, width: float, pose: int) -> pygame.Surface:
    """Draw a worm as it lies in a heap. Each pose is turned another way."""
    worm = glow(0, 16, 52, 20, BLACK, 0.35) + place(worms.markup(), -50, -30)
    return svg.square(place(worm, size=0.86, turn=22 * math.sin(2.4 * pose), flip=pose % 2 == 1), scale, width)
