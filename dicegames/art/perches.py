"""Birds that wait to be chosen sit on branches, and the chosen one stands on a stump."""

import pygame

from dicegames.art.backdrops.plants import leaf
from dicegames.art.svg import glow, inked, line, linear, oval, pixels, place, radial, render

BRANCH_HEIGHT, BRANCH_TOP = 130, 50  # of its picture, and how far down in that the birds' feet are
STUMP_TOP = 20 / 230
_BARK_INK = "#2c160a"


def branch(scale: float, length: float, grows_leftwards: bool) -> pygame.Surface:
    """Draw a level branch that thins towards its leafy tip."""
    end, top = length - 60, BRANCH_TOP
    wood = f"M0 {top - 8}Q{0.3 * end} {top + 2} {0.6 * end} {top - 2}T{end} {top - 4}l2 12"
    wood += f"Q{0.8 * end} {top + 18} {0.6 * end} {top + 20}T0 {top + 36}Z"
    green = leaf("#1f6a34", "#6cc054")
    hanging = [(x, top + 16, 0.52, bearing) for x in range(70, round(end), 156) for bearing in (128, 186)]
    at_the_tip = [(end - 4, top + 2, 0.62, bearing) for bearing in (36, 88, 140)]
    out = "".join(place(green, *spot) for spot in hanging + at_the_tip)
    out += inked(wood, linear(0, top - 4, 0, top + 30, "#b98450", "#7c4c26", "#4c2a12"), _BARK_INK, 2.5)
    out += line("".join(f"M{x} {top + 6 + x % 7}h46" for x in range(30, round(end) - 90, 93)), _BARK_INK, 2, 0.35)
    picture = render(out, pixels(scale, length, BRANCH_HEIGHT), (length, BRANCH_HEIGHT))
    return pygame.transform.flip(picture, grows_leftwards, False)


def stump(scale: float, width: float) -> pygame.Surface:
    """Draw a tall tree stump. The middle of its top is the share `STUMP_TOP` of the way down."""
    bark = linear(0, 0, 200, 0, "#5a3216", "#9a6636", "#7c4c26", "#44240e")
    out = glow(100, 214, 100, 16, "#000000", 0.7)
    out += inked(
        "M20 20Q28 170 6 212Q30 218 44 214Q100 232 156 214Q172 218 194 212Q172 170 180 20Z", bark, _BARK_INK, 1.4
    )
    out += line("M40 38Q46 150 36 208M70 42V214M128 42V216M160 38Q154 150 164 208", _BARK_INK, 1.4, 0.4)
    out += inked(oval(100, 20, 80, 18), radial(100, 20, 80, 18, "#f6d9a0", "#e0b070"), _BARK_INK, 1.4)
    out += line(oval(100, 20, 62, 13) + oval(100, 20, 42, 8.5) + oval(100, 20, 20, 4), "#a8743a", 1, 0.7)
    green = leaf("#1f6a34", "#6cc054")
    out += "".join(place(green, x, 214, 0.26, bearing) for x, bearing in ((24, -50), (26, -5), (176, 45), (174, 5)))
    return render(out, pixels(scale, width, 1.15 * width), (200, 230))
