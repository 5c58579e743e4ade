"""Pictures are cached. Each is named by the function that draws it and its arguments, and is drawn once per scale."""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, TypeVarTuple

import pygame

from dicegames.engine.jobs import WORKERS, Jobs

Args = TypeVarTuple("Args")
Pic = tuple[Any, ...]  # a drawing function, then its arguments
_Result = tuple[Pic, pygame.Surface | Exception]

# Unused pictures are kept within these megabytes, at 1080p. Large ones have their own share, as they are slow to draw
# and would otherwise be pushed out by the dice and words of a long game.
_UNUSED_LARGE_MB, _UNUSED_SMALL_MB = 80, 16
_LARGE_BYTES = 150_000  # at 1080p
_BYTES_PER_ENTRY = 4096  # more than the objects around a picture's pixels take, so as to limit the number of entries
_FRAMES_BETWEEN_EVICTIONS = 60
_FAST_RED_MASK = 0xFF0000  # pygame blends quickly only when the channels are in the display's order


def pic(draw: Callable[[float, *Args], pygame.Surface], *args: *Args) -> Pic:
    """Name a picture: `pic(solid, 70, 6, GOLD)` stands for `solid(scale, 70, 6, GOLD)` at the window's scale.

    The arguments must be hashable, and the picture must depend on nothing else.
    """
    return (draw, *args)


def draw_picture(picture: Pic, scale: float) -> pygame.Surface:
    draw, *args = picture
    surface: pygame.Surface = draw(scale, *args)
    return surface


@dataclass(slots=True)
class _CachedPicture:
    """The cache keeps each picture with the frame that last used it."""

    surface: pygame.Surface
    last_used: int  # the number of a frame

    @property
    def size_in_bytes(self) -> int:
        return self.surface.get_pitch() * self.surface.get_height() + _BYTES_PER_ENTRY


class PictureCache:
    """The cache gives out pictures: `get` draws a missing one now, `order` has a worker draw it, and `peek` does not.

    Call it from the main thread only. The workers touch nothing but the two queues.
    """

    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        self.scale = 1.0
        self.expected: set[Pic] = set()  # by the scenes that are likely to come next; these are never evicted
        self._frame = 0
        self._cache: dict[Pic, _CachedPicture] = {}
        self._reserved: set[Pic] = set()
        self._ordered: set[Pic] = set()  # from the order until the picture is in the cache
        self._undispatched: list[Pic] = []  # ordered, but not yet given to the workers
        self._to_draw: deque[Pic] = deque()  # the queue to the workers
        self._drawn: deque[_Result] = deque()  # the queue back from them

    def rescale(self, scale: float) -> None:
        """Forget every picture and every order, and draw at this scale from now on."""
        self.scale = scale
        self._cache, self._ordered, self._undispatched = {}, set(), []
        self._to_draw.clear()
        # New queues, so that what a worker is still drawing at the old scale never arrives.
        self._to_draw, self._drawn = deque(), deque()

    @property
    def empty(self) -> bool:
        return not self._cache

    @property
    def evicts_after_this_frame(self) -> bool:
        """Whatever is to stay in the cache must be used, or peeked at, in such a frame."""
        return self._frame % _FRAMES_BETWEEN_EVICTIONS == 0

    def peek(self, picture: Pic) -> pygame.Surface | None:
        """Return a picture if it is ready, or else None."""
        entry = self._cache.get(picture)
        if entry is None:
            return None
        entry.last_used = self._frame
        return entry.surface

    def get(self, picture: Pic) -> pygame.Surface:
        """Return a picture, drawing it now if need be."""
        return self.peek(picture) or self._store(picture, draw_picture(picture, self.scale))

    def order(self, picture: Pic) -> pygame.Surface | None:
        """Return a picture if it is ready. If not, return None, and have a worker draw it for a later frame."""
        surface = self.peek(picture)
        if surface is None and picture not in self._ordered:
            self._ordered.add(picture)
            self._undispatched.append(picture)
        return surface

    def reserve(self, pictures: Iterable[Pic]) -> bool:
        """Order pictures, and never evict them until others are reserved. Return whether all are ready."""
        self._reserved = set(pictures)
        surfaces = [self.order(picture) for picture in self._reserved]
        return None not in surfaces

    def begin_frame(self) -> None:
        """Take in what the workers have drawn. An error in a worker is raised here."""
        self._frame += 1
        while self._drawn:
            picture, result = self._drawn.popleft()
            self._ordered.discard(picture)
            if isinstance(result, Exception):
                raise result
            if picture not in self._cache:
                self._store(picture, result)

    def end_frame(self, animated: bool = False) -> None:
        """Start the workers on this frame's orders.

        Python runs one thread at a time, so a worker slows any frame that it runs beside. That is why they start only
        now, and why they get one picture at a time during an animation.
        """
        if self.evicts_after_this_frame:
            self._evict_unused()
        workers_are_idle = len(self._undispatched) == len(self._ordered)
        if not animated:
            self.dispatch()
        elif workers_are_idle:
            self.dispatch(limit=1)

    def dispatch(self, limit: int | None = None) -> None:
        """Give the oldest orders to the workers: all of them, or up to `limit`."""
        batch = self._undispatched[:limit]
        del self._undispatched[:limit]
        self._to_draw.extend(batch)
        for _ in range(min(len(batch), WORKERS)):
            self._jobs.submit(self._draw_queued, self._to_draw, self._drawn, self.scale)

    def _draw_queued(self, to_draw: deque[Pic], drawn: deque[_Result], scale: float) -> None:
        """Draw the queued pictures, on a worker, until the queue is empty."""
        while True:
            try:
                picture = to_draw.popleft()
            except IndexError:
                return
            try:
                drawn.append((picture, draw_picture(picture, scale)))
            except Exception as error:
                drawn.append((picture, error))

    def _store(self, picture: Pic, surface: pygame.Surface) -> pygame.Surface:
        if surface.get_flags() & pygame.SRCALPHA and surface.get_masks()[0] != _FAST_RED_MASK:
            surface = surface.convert_alpha()
        self._cache[picture] = _CachedPicture(surface, self._frame)
        return surface

    def _evict_unused(self) -> None:
        """Evict the pictures that this frame did not use, but keep as many of the most recent as there is room for."""
        wanted, area = self._reserved | self.expected, self.scale**2
        megabyte = 10**6 * min(area, 1)  # a larger screen gets no more, or 4K would pass its memory limit
        room = {"large": _UNUSED_LARGE_MB * megabyte, "small": _UNUSED_SMALL_MB * megabyte}
        for picture, entry in sorted(self._cache.items(), key=lambda item: item[1].last_used, reverse=True):
            if entry.last_used < self._frame and picture not in wanted:
                share = "large" if entry.size_in_bytes > _LARGE_BYTES * area else "small"
                room[share] -= entry.size_in_bytes
                if room[share] < 0:
                    del self._cache[picture]
