"""The compositor draws a canvas on a surface, touching only the pixels that have changed since the last frame."""

from collections.abc import Iterable

import pygame

from dicegames.engine.drawing.canvas import OPAQUE, Canvas, Layer, Sprite, opaque_surface

_MOST_TO_COMBINE = 48  # with more rectangles, combining them takes longer than copying some pixels twice
_MOST_TO_REPORT = 23  # with more rectangles, the display is updated with one that holds them all
_UNDRAWN_COLOUR = (16, 16, 44)


class Compositor:
    """A compositor compares each canvas with the one before, and redraws the difference.

    The static sprites are kept, already drawn, in `background`. An animated sprite is erased by copying that part of
    the background to the screen, so moving it costs the same however much lies under it.
    """

    def __init__(self, screen: pygame.Surface) -> None:
        self.screen = screen
        self.background = opaque_surface(screen.get_size())
        self._static: set[Sprite] = set()  # the sprites of the last canvas
        self._animated: set[Sprite] = set()
        self._screen_invalid = True

    def invalidate(self) -> None:
        """Redraw the whole screen next time, because something else has drawn on it."""
        self._screen_invalid = True

    def compose(self, canvas: Canvas) -> list[pygame.Rect]:
        """Draw the canvas, and return the areas that changed, ready for `pygame.display.update`."""
        static, animated = set(canvas.static), set(canvas.animated)
        scale = canvas.viewport.scale
        shake = round(canvas.shake[0] * scale), round(canvas.shake[1] * scale)
        shaking = shake != (0, 0)
        redraw_all = self._screen_invalid or shaking
        if not redraw_all and static == self._static and animated == self._animated:
            return []

        added_or_removed = static ^ self._static
        changed = _merge_overlapping(self._areas_of(added_or_removed))
        if not canvas.complete:  # its backdrop may be missing, and the last scene must not show through
            for area in changed:
                self.background.fill(_UNDRAWN_COLOUR, area)
        self._redraw_background(canvas.static, changed)

        whole_screen = self.screen.get_rect()
        restored = _combine_close(changed + self._areas_of(self._animated))
        if redraw_all or sum(map(_pixel_count, restored)) > _pixel_count(whole_screen):
            restored = [whole_screen]
        for area in restored:
            self.screen.blit(self.background, area.move(shake), area)
        _draw_sprites(self.screen, canvas.animated)

        self._static, self._animated = static, animated
        self._screen_invalid = shaking  # the background is on the screen at an offset
        return _areas_to_update(restored + self._areas_of(animated))

    def _areas_of(self, sprites: Iterable[Sprite]) -> list[pygame.Rect]:
        """Return the part of the screen that each sprite covers. Sprites that are off the screen are left out."""
        whole_screen = self.screen.get_rect()
        return [whole_screen.clip(rect) for _, rect, _ in sprites if whole_screen.colliderect(rect)]

    def _redraw_background(self, static: Layer, areas: list[pygame.Rect]) -> None:
        if not areas:
            return
        sprites = list(static)
        rects = [rect for _, rect, _ in sprites]
        for area in areas:
            touching = [sprites[index] for index in area.collidelistall(rects)]
            self.background.set_clip(area)
            _draw_sprites(self.background, {sprite: static[sprite] for sprite in touching})
        self.background.set_clip(None)


def _draw_sprites(target: pygame.Surface, layer: Layer) -> None:
    for (_, rect, alpha), surface in layer.items():
        if alpha == OPAQUE:
            target.blit(surface, rect)
        else:
            original_alpha = surface.get_alpha()  # the surface is cached, and other sprites may share it
            surface.set_alpha(alpha)
            target.blit(surface, rect)
            surface.set_alpha(original_alpha)


def _pixel_count(rect: pygame.Rect) -> int:
    return rect.w * rect.h


def _merge_overlapping(rects: Iterable[pygame.Rect]) -> list[pygame.Rect]:
    """Return rectangles that cover the given ones and do not overlap, so that no sprite is drawn twice on one pixel."""
    merged: list[pygame.Rect] = []
    for rect in rects:
        while (index := rect.collidelist(merged)) >= 0:
            rect = rect.union(merged.pop(index))
        merged.append(rect)
    return merged


def _combine_close(rects: list[pygame.Rect]) -> list[pygame.Rect]:
    """Replace two rectangles by their union wherever that leaves fewer pixels to copy.

    It often does: a die and its shadow, in this frame and the last, lie nearly on one spot.
    """
    if len(rects) > _MOST_TO_COMBINE:
        return rects
    combined: list[pygame.Rect] = []
    for rect in sorted(rects, key=_pixel_count, reverse=True):
        for index in rect.collidelistall(combined):
            union = rect.union(combined[index])
            if _pixel_count(union) <= _pixel_count(rect) + _pixel_count(combined[index]):
                combined[index] = union
                break
        else:
            combined.append(rect)
    return combined


def _areas_to_update(rects: list[pygame.Rect]) -> list[pygame.Rect]:
    """Return a few rectangles that cover the given ones, as each is a separate request to the window system."""
    areas = _combine_close(rects)
    if len(areas) > _MOST_TO_REPORT:
        return [areas[0].unionall(areas)]
    return areas
