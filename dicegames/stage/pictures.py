"""A picture is named by the function that draws it and its arguments, and is drawn once for each scale."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, TypeVarTuple

import pygame

from dicegames.stage.jobs import Jobs

Args = TypeVarTuple("Args")
Pic = tuple[Any, ...]
_BUDGET = 36 * 2**20  # bytes kept at scale 1, beside what is on the screen


def pic(draw: Callable[[float, *Args], pygame.Surface], *args: *Args) -> Pic:
    return (draw, *args)


class Pictures:
    def __init__(self, jobs: Jobs) -> None:
        self.scale = 1.0
        self._jobs = jobs
        self._ready: dict[Pic, list[Any]] = {}  # the surface, and the frame that last used it
        self._ordered: dict[Pic, Future[pygame.Surface]] = {}
        self._bytes = self._frame = 0

    def rescale(self, scale: float) -> None:
        for future in self._ordered.values():
            future.cancel()
        self.scale, self._ready, self._ordered, self._bytes = scale, {}, {}, 0

    def peek(self, picture: Pic) -> pygame.Surface | None:
        entry = self._ready.get(picture)
        if entry is None:
            return None
        entry[1] = self._frame
        surface: pygame.Surface = entry[0]
        return surface

    def get(self, picture: Pic) -> pygame.Surface:
        """The picture, drawn now if need be."""
        return self.peek(picture) or self._keep(picture, self._draw(picture, self.scale))

    def order(self, picture: Pic) -> pygame.Surface | None:
        """The picture if it is ready. If not, a worker draws it."""
        surface = self.peek(picture)
        if surface is None and picture not in self._ordered:
            self._ordered[picture] = self._jobs.submit(self._draw, picture, self.scale)
        return surface

    @staticmethod
    def _draw(picture: Pic, scale: float) -> pygame.Surface:
        surface: pygame.Surface = picture[0](scale, *picture[1:])
        return surface

    def _keep(self, picture: Pic, surface: pygame.Surface) -> pygame.Surface:
        # Only pixels in the display's own order are blitted fast.
        if surface.get_flags() & pygame.SRCALPHA and surface.get_masks()[0] != 0xFF0000:
            surface = surface.convert_alpha()
        self._ready[picture] = [surface, self._frame]
        self._bytes += _weight(surface)
        return surface

    def next_frame(self) -> None:
        """Take in what the workers have drawn, and forget the pictures unused for longest."""
        budget = _BUDGET * max(self.scale, 0.7) ** 2
        if self._bytes > budget:
            for picture, (surface, used) in sorted(self._ready.items(), key=lambda item: item[1][1]):
                if used == self._frame or self._bytes < 0.9 * budget:
                    break
                self._bytes -= _weight(surface)
                del self._ready[picture]
        self._frame += 1
        for picture in [picture for picture, future in self._ordered.items() if future.done()]:
            surface = self._ordered.pop(picture).result()
            if picture not in self._ready:
                self._keep(picture, surface)


def _weight(surface: pygame.Surface) -> int:
    return surface.get_pitch() * surface.get_height() + 512
