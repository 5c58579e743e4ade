"""What winners wear. Both are 0.7 as high as they are wide."""

import pygame

from dicegames.art.svg import (
    WHITE,
    around,
    fill,
    glow,
    inked,
    line,
    linear,
    mirrored,
    oval,
    pixels,
    place,
    radial,
    render,
)

_GOLD = "#ffd257"
_BRONZE = "#6e3d08"


def _jewel(x: float, y: float, r: float, colours: tuple[str, str, str] = ("#ff8a78", "#e01824", "#7d0612")) -> str:
    out = inked(oval(x, y, r * 1.3), _GOLD, _BRONZE, 0.5)
    out += fill(oval(x, y, r), radial(x - r * 0.3, y - r * 0.3, r * 1.4, r * 1.4, *colours))
    return out + fill(oval(x - r * 0.35, y - r * 0.4, r * 0.28, r * 0.2), WHITE, 0.9)


def _draw(markup: str, scale: float, width: float) -> pygame.Surface:
    return render(markup, pixels(scale, width, 0.7 * width), (100, 70), (-50, 0))


def hat(scale: float, width: float) -> pygame.Surface:
    """The 状元's gauze hat, piped with gold so that it shows on a dark ground."""
    wing = "M18 49C27 48 29 39 40 39C52 39 51 54 40 54C31 54 27 51 18 53Z"
    out = inked(wing, linear(0, 39, 0, 54, "#474660", "#16141f"), _GOLD, 0.9)
    out += line("M29 48.500Q36 50 41 49.500C46 48 43 42 39 44Q37 46 40 46.5", _GOLD, 0.9)
    petals = around(inked(oval(0, -3.3, 2.1, 2.6), "#ffe07d", _BRONZE, 0.4), 5) + fill(oval(0, 0, 1.7), "#e01824")
    leaf = inked("M0 0Q-3.5 -4 0 -9Q3.5 -4 0 0Z", "#f2b330", _BRONZE, 0.4)
    out += line("M19 44Q23 24 33 10", "#e2a62f", 1.3)
    out += place(leaf, 22, 34, turn=70) + place(leaf, 27, 21, turn=85) + place(leaf, 28, 18, turn=-25)
    out = mirrored(out + place(petals, 34, 8.5) + place(petals, 25.5, 26, 0.85))
    silk = radial(-9, 20, 34, 34, "#5b5a78", "#262436", "#100e18")
    out += inked("M-17 42C-20 18 -14 9 0 9S20 18 17 42Z", silk, _GOLD, 0.8) + line("M0 10V32", _GOLD, 0.7, 0.7)
    dome = radial(-10, 38, 38, 28, "#5b5a78", "#262436", "#100e18")
    out += inked("M-24 61C-26 40 -16 31 0 31S26 40 24 61Q0 69 -24 61Z", dome, _GOLD, 0.8)
    out += inked("M-24.5 54Q0 61 24.5 54V62Q0 72 -24.5 62Z", linear(-24, 0, 24, 0, "#f0402f", "#99101a"), _GOLD, 0.9)
    out += fill("".join(oval(x, 62.5 - x * x / 135, 1.2) for x in range(-18, 19, 6)), "#fff3cf")
    out += mirrored(line("M6 48Q12 52 16 47C18 42 11 41 12 45", _GOLD, 1.2))
    out += place(around(fill(oval(0, -6.5, 2.2), _GOLD), 8), 0, 46) + _jewel(0, 46, 4.6)
    return _draw(out + _jewel(0, 6, 3) + glow(-10, 18, 4, 7, WHITE, 0.25), scale, width)


def crown(scale: float, width: float) -> pygame.Surface:
    gold = linear(-42, 0, 42, 0, "#f0b030", "#fff3b0", "#ffd04a", "#e8a021", "#b06a0e")
    out = inked("M-30 50L-23 16L0 36L23 16L30 50Z", "#c07d17", _BRONZE, 1.3)
    out += inked("M-34 58L-43 21Q-30 38 -20 38Q-7 32 0 10Q7 32 20 38Q30 38 43 21L34 58Z", gold, _BRONZE, 1.4)
    out += fill("M0 10Q7 32 20 38L17 58H0ZM-43 21Q-30 38 -20 38L-17 58H-28Z", "#a35e08", 0.18)
    for x, y, r in ((-43, 19, 4.5), (-23, 14, 3.5), (0, 8, 5.5), (23, 14, 3.5), (43, 19, 4.5)):
        out += inked(oval(x, y, r), radial(x - 1.5, y - 1.5, r * 1.5, r * 1.5, WHITE, _GOLD, "#c07d17"), _BRONZE, 1.1)
    out += inked("M-36 53Q0 59 36 53Q39 58 35 63Q0 72 -35 63Q-39 58 -36 53Z", gold, _BRONZE, 1.3)
    out += line("M-32 56Q-16 58.5 0 58.5", WHITE, 1.2, 0.7) + _jewel(0, 42, 6)
    return _draw(out + "".join(_jewel(x, 46, 3.3, ("#a5e6ff", "#2587e0", "#123f8a")) for x in (-24, 24)), scale, width)
