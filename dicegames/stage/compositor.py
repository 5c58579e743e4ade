"""Puts a canvas on the screen, touching only the pixels that have changed."""

from collections.abc import Iterable

import pygame

from dicegames.stage.canvas import Canvas, Layer, Sprite


class Compositor:
    def __init__(self, screen: pygame.Surface) -> None:
        self.screen = screen
        self.base = pygame.Surface(screen.get_size(), 0, screen)  # the still sprites, composed
        self._still: set[Sprite] = set()
        self._live: set[Sprite] = set()
        self.stale = True  # something else has drawn on the screen

    def compose(self, canvas: Canvas) -> list[pygame.Rect]:
        """Returns the parts of the screen that changed."""
        whole, still, live = self.screen.get_rect(), set(canvas.still), set(canvas.live)
        changed = _merged(pygame.Rect(rect).clip(whole) for _, rect, _ in still ^ self._still)
        if changed:
            sprites = list(canvas.still.items())
            rects = [pygame.Rect(sprite[1]) for sprite, _ in sprites]
            for area in changed:
                self.base.set_clip(area)
                _draw(self.base, dict(sprites[index] for index in area.collidelistall(rects)))
            self.base.set_clip(None)

        shake = round(canvas.shake[0] * canvas.viewport.scale), round(canvas.shake[1] * canvas.viewport.scale)
        if changed or live != self._live:
            changed = _fewer(changed + [pygame.Rect(rect).clip(whole) for _, rect, _ in live | self._live])
        if self.stale or any(shake) or sum(map(_area, changed)) > _area(whole):
            changed = [whole]
        if changed:
            self.screen.blits([(self.base, area.move(shake), area) for area in changed], False)
            _draw(self.screen, canvas.live)
        self._still, self._live, self.stale = still, live, any(shake)
        return changed


def _draw(target: pygame.Surface, layer: Layer) -> None:
    for (_, rect, alpha), surface in layer.items():
        if alpha == 255:
            target.blit(surface, rect)
        else:
            before = surface.get_alpha()
            surface.set_alpha(alpha)
            target.blit(surface, rect)
            surface.set_alpha(before)


def _area(rect: pygame.Rect) -> int:
    return rect.w * rect.h


def _fewer(rects: list[pygame.Rect]) -> list[pygame.Rect]:
    """The same cover in fewer pixels: a die and its shadow, now and a frame ago, lie nearly on one spot."""
    kept: list[pygame.Rect] = []
    for rect in sorted(rects, key=_area, reverse=True):
        for index in rect.collidelistall(kept):
            both = rect.union(kept[index])
            if _area(both) <= _area(rect) + _area(kept[index]):
                kept[index] = both
                break
        else:
            kept.append(rect)
    return kept


def _merged(rects: Iterable[pygame.Rect]) -> list[pygame.Rect]:
    """Rectangles that cover the given ones and do not overlap."""
    merged: list[pygame.Rect] = []
    for rect in filter(None, rects):
        while (index := rect.collidelist(merged)) >= 0:
            rect = rect.union(merged.pop(index))
        merged.append(rect)
    return merged
