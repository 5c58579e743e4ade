"""The scene under a dialog is shown blurred and dark, so that none of its words show through the dialog's."""

import pygame

from dicegames.engine.drawing.canvas import Canvas, Sprite, opaque_surface
from dicegames.engine.geometry import SCREEN

_SHARP_WIDTH, _BLURRED_WIDTH = 480, 120  # pixels across the small pictures that it is made from
_BRIGHTNESS = (92, 88, 104)  # out of 255, for red, green and blue


class Blur:
    """This class replaces all that is on a canvas by one blurred picture, which it keeps while that stays the same."""

    def __init__(self) -> None:
        self._sprites: list[Sprite] = []
        self._picture: pygame.Surface | None = None

    def apply(self, canvas: Canvas) -> None:
        if canvas.complete and list(canvas.static) != self._sprites:
            self._sprites, self._picture = list(canvas.static), _blurred(canvas)
        if canvas.complete and self._picture:
            canvas.clear()
            canvas.put_surface(self._picture, SCREEN.centre, animated=False)


def _blurred(canvas: Canvas) -> pygame.Surface:
    width, height = size = canvas.viewport.size

    def reduced(to_width: int) -> tuple[int, int]:
        return to_width, max(1, round(height * to_width / width))

    share, small = _SHARP_WIDTH / width, opaque_surface(reduced(_SHARP_WIDTH))
    for (_, (x, y, w, h), alpha), surface in canvas.static.items():
        sprite = pygame.transform.scale(surface, (round(w * share), round(h * share)))
        sprite.set_alpha(alpha)
        small.blit(sprite, (round(x * share), round(y * share)))
    small.fill(_BRIGHTNESS, special_flags=pygame.BLEND_RGB_MULT)
    # Going by two sizes smooths the steps that one enlargement would leave.
    for step in (reduced(_BLURRED_WIDTH), reduced(3 * _BLURRED_WIDTH // 2), size):
        small = pygame.transform.smoothscale(small, step)
    return small
