"""A pointing hand shows where to click."""

import math
from collections.abc import Callable, Iterable
from typing import NamedTuple

import pygame

from dicegames.art import svg
from dicegames.art.props.pointing_hand import fingertip, pointing_hand
from dicegames.engine.drawing.canvas import Canvas
from dicegames.engine.drawing.pictures import Pic, pic
from dicegames.engine.geometry import Point
from dicegames.engine.scene import Node
from dicegames.engine.timeline import between, ease
from dicegames.widgets.basics import CustomPaint

UP_LEFT, LEFT = -35, -70  # the ways that it can point, in degrees clockwise from straight up
_SIZE, _RING_SIZE = 210, 220
_GLIDE_SECONDS = 0.4
_TAP_SECONDS, _TAP_DISTANCE = 1.4, 18
_WAVE_SECONDS, _WAVES, _WAVE_DISTANCE = 1.2, 3, 80


class Target(NamedTuple):
    """A target says where the fingertip goes, and which way the finger points."""

    tip: Point
    turn: float


def _ring(scale: float, size: float) -> pygame.Surface:
    circle = svg.oval(0, 0, 44)
    return svg.square(svg.line(circle, "#3a180a", 8) + svg.line(circle, "#ffd468", 5), scale, size)


_RING = pic(_ring, _RING_SIZE)


class PointingHand:
    """The hand glides to a target and taps it gently. It can also wave, to attract attention."""

    def __init__(self, reduced_motion: Callable[[], bool]) -> None:
        self.target: Target | None = None
        self._reduced_motion = reduced_motion
        self._time = 0.0
        self._glide_from: Point | None = None  # the last place that it pointed at
        self._glide_began = self._wave_began = -math.inf

    @staticmethod
    def pictures() -> list[Pic]:
        return [_RING, *(pic(pointing_hand, _SIZE, turn) for turn in (UP_LEFT, LEFT))]

    @property
    def waving(self) -> bool:
        return self.target is not None and self._time - self._wave_began < _WAVE_SECONDS

    @property
    def moving(self) -> bool:
        """The hand needs the full frame rate while it glides or waves, but not while it taps."""
        return self.waving or self._time - self._glide_began < _GLIDE_SECONDS

    def update(self, seconds: float, target: Target | None) -> None:
        """Let `seconds` pass, and point at `target`. With no target, hide the hand."""
        self._time += seconds
        if target != self.target:
            if self.target:
                self._glide_from = self.target.tip
            self.target, self._wave_began = target, -math.inf
            if target:
                self._glide_began = self._time

    def wave(self) -> None:
        if not self.waving:
            self._wave_began = self._time

    def nodes(self) -> Iterable[Node]:
        if self.target:
            yield CustomPaint(self._paint)

    def _paint(self, canvas: Canvas) -> None:
        assert self.target
        tip, turn = self.target
        drawn_back, ring_zoom = 0.0, 1.0
        if not self._reduced_motion():
            if self._glide_from:
                tip = between(self._glide_from, tip, ease((self._time - self._glide_began) / _GLIDE_SECONDS))
            if self.waving:
                waves = _WAVES * (self._time - self._wave_began) / _WAVE_SECONDS
                drawn_back = _WAVE_DISTANCE * abs(math.sin(math.pi * waves))
                ring_zoom = 0.4 + 0.6 * (waves % 1)
            else:
                drawn_back = _TAP_DISTANCE * math.sin(math.pi * self._time / _TAP_SECONDS) ** 2
        if self.waving:
            canvas.put(_RING, self.target.tip, zoom=ring_zoom, animated=True)
        centre = pygame.Vector2(tip) - fingertip(_SIZE, turn) - svg.polar(drawn_back, turn)
        canvas.put(pic(pointing_hand, _SIZE, turn), (centre.x, centre.y), animated=True)
