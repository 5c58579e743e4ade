"""Everything is laid out in units, on a screen of 1920 × 1080, and drawn at the window's own resolution."""

from __future__ import annotations

import math
from typing import NamedTuple

Point = tuple[float, float]
Colour = tuple[int, int, int]


class Box(NamedTuple):
    """A box is a rectangle in units: its top left corner, width and height."""

    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, centre: Point, w: float, h: float) -> Box:
        return cls(centre[0] - w / 2, centre[1] - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def cx(self) -> float:
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        return self.y + self.h / 2

    @property
    def centre(self) -> Point:
        return self.cx, self.cy

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def inset(self, across: float, down: float = 0) -> Box:
        """Return the box less `across` on the left and on the right, and less `down` at the top and at the bottom."""
        return Box(self.x + across, self.y + down, self.w - 2 * across, self.h - 2 * down)

    def trim(self, left: float = 0, top: float = 0, right: float = 0, bottom: float = 0) -> Box:
        """Return the box less a separate amount on each side."""
        return Box(self.x + left, self.y + top, self.w - left - right, self.h - top - bottom)

    def band(self, top: float, h: float) -> Box:
        """Return a strip across the box that is `h` high, and starts `top` below the box's top."""
        return Box(self.x, self.y + top, self.w, h)

    def grid(self, columns: int, rows: int, gap: float = 12) -> list[Box]:
        """Return equal cells that fill the box, row by row."""
        w, h = (self.w + gap) / columns, (self.h + gap) / rows
        return [Box(self.x + c * w, self.y + r * h, w - gap, h - gap) for r in range(rows) for c in range(columns)]

    def row(self, count: int, gap: float = 12, widest: float = 1e9) -> list[Box]:
        """Return `count` boxes side by side. They are centred if, at their `widest`, they do not fill this one."""
        w = min(self.w, count * (widest + gap) - gap)
        return Box.around(self.centre, w, self.h).grid(count, 1, gap) if count else []

    def in_rows(self, count: int, most_in_a_row: int, gap: float, widest: float = 1e9) -> list[Box]:
        """Return `count` equal boxes, in as few rows as can be. If the last row is short, it is centred."""
        rows = max(1, math.ceil(count / most_in_a_row))
        in_a_row = max(1, math.ceil(count / rows))
        widest = min(widest, (self.w + gap) / in_a_row - gap)
        bands = enumerate(self.grid(1, rows, gap))
        return [box for row, band in bands for box in band.row(min(in_a_row, count - row * in_a_row), gap, widest)]


SCREEN = Box(0, 0, 1920, 1080)
SAFE = SCREEN.inset(96, 54)  # TVs crop the rest


class Viewport(NamedTuple):
    """A viewport says where `SCREEN` lies in the window, and converts between units and pixels."""

    size: tuple[int, int]  # of the window, in pixels
    scale: float  # pixels to a unit
    left: float
    top: float

    @classmethod
    def fit(cls, size: tuple[int, int], margin: float = 0) -> Viewport:
        """Return a viewport that is centred in the window, and as large as fits, less the fraction `margin`."""
        scale = max(0.1, min(size[0] / SCREEN.w, size[1] / SCREEN.h) * (1 - margin))
        return cls(size, scale, (size[0] - SCREEN.w * scale) / 2, (size[1] - SCREEN.h * scale) / 2)

    def to_pixels(self, point: Point) -> tuple[int, int]:
        return round(self.left + point[0] * self.scale), round(self.top + point[1] * self.scale)

    def to_units(self, pixel: Point) -> Point:
        return (pixel[0] - self.left) / self.scale, (pixel[1] - self.top) / self.scale
