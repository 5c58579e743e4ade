"""The tables show a player as their bird, with their name on a tag of the bird's colour."""

from collections.abc import Iterable

import pygame

from dicegames.art import birds
from dicegames.engine.drawing.pictures import Pic, pic
from dicegames.engine.geometry import Box, Colour
from dicegames.engine.scene import Node
from dicegames.evening.seats import Seat
from dicegames.widgets.basics import Label, Picture, pill
from dicegames.widgets.theme import CREAM

_BRIGHTEST_TAG = 0.14  # relative luminance, so that cream text has a contrast of at least 4.5 : 1


def _mirrored_bird(scale: float, key: str, size: float, mood: str) -> pygame.Surface:
    return pygame.transform.flip(birds.bird(scale, key, size, mood), True, False)


def bird_picture(key: str, size: float, mood: str = "calm", facing_left: bool = False) -> Pic:
    return pic(_mirrored_bird if facing_left else birds.bird, key, size, mood)


def _luminance(colour: Colour) -> float:
    red, green, blue = ((value / 255) ** 2.2 for value in colour)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def tag_colour(bird: str) -> Colour:
    """Return the bird's colour, darkened until text can be read on it."""
    red, green, blue = colour = birds.COLOURS[bird]
    share = min(1.0, (_BRIGHTEST_TAG / max(_luminance(colour), 1e-6)) ** (1 / 2.2))
    return int(red * share), int(green * share), int(blue * share)


def name_tag(
    seat: Seat, box: Box, size: float, name: str = "", may_truncate: bool = False, padding: float = 0
) -> Iterable[Node]:
    """Yield a seat's name on its tag. Unless it is given, the `padding` at each end is a quarter of the height."""
    yield Picture(pic(pill, round(box.w), round(box.h), tag_colour(seat.bird)), box.centre)
    yield Label(box.inset(padding or box.h / 4), seat.label, size, CREAM, name=name, may_truncate=may_truncate)
