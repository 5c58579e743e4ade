"""The renderer puts pixels in the window: the current canvas, and the transition from the picture before it."""

import math

import pygame

from dicegames.engine.drawing.canvas import OPAQUE, Canvas, opaque_surface
from dicegames.engine.drawing.compositor import Compositor
from dicegames.engine.timeline import ease, ease_out

FORWARD, BACK, FADE = 1, -1, 0  # a new picture slides in from the right, slides in from the left, or fades in
_HEAD_START = 0.02  # seconds, so that a transition's first frame already shows a change
# While the new picture is unfinished, a transition goes ever more slowly towards this share of its way.
_MOST_PROGRESS_UNFINISHED, _SLOWING_SECONDS = 0.3, 0.3


class Renderer:
    """All drawing on the window's surface goes through this class. It knows nothing of scenes or input."""

    def __init__(self) -> None:
        self._compositor: Compositor | None = None
        self._has_drawn = False  # on the current surface
        self._placeholder: pygame.Surface | None = None  # the last picture before a resize
        self._snapshot: pygame.Surface | None = None  # the outgoing picture; reused, as allocating one is slow
        self.in_transition = False
        self._direction = FADE
        self._duration = 1.0
        self._progress = 0.0  # from 0 to 1

    def attach(self, screen: pygame.Surface) -> bool:
        """Draw on this surface from now on.

        Drawing every picture at a new size takes a while, so the last picture is stretched over the surface
        meanwhile. Return whether there was one to show.
        """
        if self._compositor and self._has_drawn:
            self._placeholder = self._compositor.background
        if self._placeholder:
            screen.blit(pygame.transform.scale(self._placeholder, screen.get_size()), (0, 0))
        self._compositor = self._snapshot = None  # free the old pixels before allocating new ones
        self._compositor = Compositor(screen)
        self._has_drawn = self.in_transition = False
        return self._placeholder is not None

    def invalidate(self) -> None:
        """Redraw everything next time, because the window system has lost the window's contents."""
        if self._compositor:
            self._compositor.invalidate()

    def take_snapshot(self, screen: pygame.Surface) -> None:
        """Keep what is on the screen now, as the picture that the next transition starts from."""
        if self._snapshot is None or self._snapshot.get_size() != screen.get_size():
            self._snapshot = opaque_surface(screen.get_size())
        self._snapshot.blit(screen, (0, 0))
        self.in_transition = True

    def start_transition(self, direction: int, seconds: float) -> None:
        """Go from the snapshot to the canvases that follow. Without a snapshot, they appear at once."""
        self._direction, self._duration, self._progress = direction, seconds, _HEAD_START / seconds

    def advance(self, seconds: float, is_finished: bool) -> None:
        """Move the transition on. `is_finished` says whether all of the new picture has been drawn."""
        if is_finished:
            self._progress += seconds / self._duration
        else:
            self._progress += (_MOST_PROGRESS_UNFINISHED - self._progress) * -math.expm1(-seconds / _SLOWING_SECONDS)

    def draw(self, canvas: Canvas) -> list[pygame.Rect]:
        """Draw a canvas, and any transition to it. Return the areas of the screen that changed."""
        assert self._compositor, "attach a surface first"
        self._has_drawn, self._placeholder = True, None
        changed = self._compositor.compose(canvas)
        if self._progress >= 1:
            self.in_transition = False
        if not self.in_transition:
            return changed

        assert self._snapshot
        screen = self._compositor.screen
        if self._direction == FADE:
            _fade(screen, self._snapshot, self._progress)
        else:
            _slide(screen, self._snapshot, self._progress, self._direction)
        self._compositor.invalidate()
        return [screen.get_rect()]


def _fade(screen: pygame.Surface, outgoing: pygame.Surface, progress: float) -> None:
    """Lay the outgoing picture, ever fainter, over the new one that is on the screen."""
    outgoing.set_alpha(round(OPAQUE * (1 - ease_out(progress))))
    screen.blit(outgoing, (0, 0))


def _slide(screen: pygame.Surface, outgoing: pygame.Surface, progress: float, direction: int) -> None:
    """Shift the new picture that is on the screen to one side, and fill the gap with the outgoing one."""
    distance = direction * screen.get_width()
    travelled = round(distance * ease(progress))
    screen.scroll(distance - travelled, 0)
    outgoing.set_alpha(None)
    screen.blit(outgoing, (-travelled, 0))
