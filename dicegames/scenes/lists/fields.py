"""A sheet is one piece of paper, on which whatever can be clicked is a flat field."""

from dataclasses import KW_ONLY, dataclass

import pygame

from dicegames.art import icons
from dicegames.engine.drawing.canvas import Canvas
from dicegames.engine.drawing.pictures import pic
from dicegames.engine.geometry import Colour
from dicegames.text.messages import Text
from dicegames.widgets.controls import Button
from dicegames.widgets.theme import CENTRE, INK, LEFT

# Each ink has a contrast of at least 4.5 : 1 with the paper and with every field.
FAINT_INK, RED_INK = (100, 74, 50), (140, 22, 24)
_WHITE, _TAN, _EDGE = (255, 253, 246), (233, 212, 168), (196, 166, 116)
_HOVER, _PRESSED = (255, 232, 160), (255, 208, 110)


def _face(scale: float, w: float, h: float, colour: Colour) -> pygame.Surface:
    size = max(1, round(w * scale)), max(1, round(h * scale))
    large = pygame.Surface((2 * size[0], 2 * size[1]), pygame.SRCALPHA)
    large.fill((*_EDGE, 0))
    radius = round(24 * scale)
    pygame.draw.rect(large, colour, large.get_rect(), border_radius=radius)
    pygame.draw.rect(large, _EDGE, large.get_rect(), max(1, round(3 * scale)), radius)
    return pygame.transform.smoothscale(large, size)


@dataclass(eq=False)
class Field(Button):
    """A field is white and holds text that can be typed. One that `is_button` is tan, and may have an icon instead."""

    _: KW_ONLY
    is_button: bool = False
    size: float = 40
    ink: Colour = INK
    hint: Text = ""
    lit: bool = False

    def paint(self, canvas: Canvas) -> None:
        colour = _TAN if self.is_button else _WHITE
        if self.lit or canvas.pressed == self.name:
            colour = _PRESSED
        elif canvas.hover == self.name:
            colour = _HOVER
        canvas.put(pic(_face, round(self.box.w), round(self.box.h) - 4, colour), self.box.centre)
        if self.icon:
            canvas.put(pic(icons.icon, self.icon, 40, self.ink), self.box.centre)
        elif self.is_button:
            canvas.write(self.text, self.box.inset(8, 6), self.size, self.ink, CENTRE, bold=True)
        else:
            ink = self.ink if self.text else FAINT_INK
            canvas.write(self.text or self.hint, self.box.inset(20, 6), self.size, ink, LEFT, may_truncate=True)
