"""Bobing's scenes share a standing bird, the 状元's hat on its head, and the light under the pointer."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

import pygame

from dicegames.bobing.art.backdrop import pool_of_light
from dicegames.bobing.art.hat import hat
from dicegames.engine.drawing.canvas import Canvas
from dicegames.engine.drawing.pictures import Pic, pic
from dicegames.engine.geometry import Point
from dicegames.engine.scene import Node
from dicegames.scenes.base.idle_animation import brow
from dicegames.widgets.basics import Picture
from dicegames.widgets.controls import HitArea
from dicegames.widgets.players import bird_picture

Headgear = Callable[[float, float], pygame.Surface]  # draws a hat or a crown, at a scale and a width

FEET = 0.5, 1.0  # as an anchor
_LARGE_WIDTH = 320
LARGE_HAT = pic(hat, _LARGE_WIDTH)  # the one that flies


class HatPlace(NamedTuple):
    """A hat's place is its centre and its width."""

    centre: Point
    width: float

    @property
    def zoom(self) -> float:
        """This factor scales `LARGE_HAT` to the width."""
        return self.width / _LARGE_WIDTH

    @property
    def picture(self) -> Pic:
        return pic(hat, round(self.width))


def hat_on(bird: str, size: float, feet: Point, faces_left: bool = False) -> HatPlace:
    (x, y), radius = brow(bird, size, feet)
    if faces_left:
        x = 2 * feet[0] - x
    width = 2.9 * radius
    return HatPlace((x, y - 0.35 * width), width)


def standing_bird(
    bird: str, size: float, feet: Point, mood: str, headgear: Headgear | None = None, faces_left: bool = False
) -> Iterable[Node]:
    yield Picture(bird_picture(bird, size, mood, faces_left), feet, FEET)
    if headgear:
        centre, width = hat_on(bird, size, feet, faces_left)
        yield Picture(pic(headgear, round(width)), centre)


class Spot(HitArea):
    """A spot is the area of a plate, a player or a table. It glows under the pointer, and more when it is pressed."""

    def paint(self, canvas: Canvas) -> None:
        if self.name in (canvas.hover, canvas.pressed):
            glow = pic(pool_of_light, round(1.3 * self.box.w), round(1.3 * self.box.h))
            canvas.put(glow, self.box.centre, alpha=1 if canvas.pressed == self.name else 0.7, optional=True)
