"""Prizes lie on a porcelain plate, and a lacquer plaque in front of it says what they are."""

import pygame

from dicegames.art.svg import (
    BLACK,
    WHITE,
    box,
    fill,
    glow,
    line,
    linear,
    oval,
    pixels,
    polar,
    radial,
    render,
)

_BLUE, _PALE_BLUE = "#24479b", "#8fb0e0"
_FLATNESS = 0.42  # its depth on the screen, as a share of its width
_VIEW = (116, 64)  # with room for the shadow
_PETALS = 28


def _ring(radius: float, y: float = 0) -> str:
    return oval(0, y, radius, radius * _FLATNESS)


def _petal(degrees: float) -> str:
    """Return the path of a pointed arch on the rim."""
    half = 180 / _PETALS
    corners = polar(40, degrees - half), polar(52, degrees), polar(40, degrees + half)
    return "M{} Q{} {}Z".format(*(f"{x:.2f} {y * _FLATNESS:.2f}" for x, y in corners))


def plate(scale: float, width: float) -> pygame.Surface:
    """Draw a plate that is `width` across, centred in the picture."""
    out = glow(1, 8, 57, 24, BLACK, 0.9) + fill(_ring(48, 3.2), "#8d9cb8")
    out += fill(_ring(50), linear(-40, -20, 40, 20, WHITE, "#f3f4f2", "#d5dce8"))
    petals = "".join(_petal(360 * n / _PETALS) for n in range(_PETALS))
    out += fill(petals, _PALE_BLUE) + line(petals, _BLUE, 0.6) + line(_ring(47.5), _BLUE, 0.7)
    out += fill(_ring(39), radial(4, 5, 44, 22, WHITE, "#eef1f4", "#bcc8dc")) + line(_ring(39), _BLUE, 0.8)
    out += line(_ring(50), linear(-50, 0, 50, 0, "#c8902f", "#ffe9a6", "#b57d22"), 1.3)
    size = pixels(scale, width * _VIEW[0] / 100, width * _VIEW[1] / 100)
    return render(out, size, _VIEW, (-_VIEW[0] / 2, -_VIEW[1] / 2))


def plaque(scale: float, w: float, h: float) -> pygame.Surface:
    shadow, face = box(1, 5, w - 2, h - 5, 16), box(2, 2, w - 4, h - 8, 14)
    out = fill(shadow, BLACK, 0.4) + fill(face, linear(0, 0, 0, h, "#4a1418", "#22080c")) + line(face, "#d9a546", 2)
    return render(out, pixels(scale, w, h), (w, h))
