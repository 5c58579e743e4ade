"""Scrolling turns pages."""

import math

import pygame

_GESTURE_GAP = 0.25  # seconds without an event that end a gesture
_SWIPE_DISTANCE = 0.5  # notches that a swipe must cover to turn a page


class Wheel:
    """This class counts one page for each notch of a mouse wheel, and one for each swipe on a trackpad.

    A wheel moves by whole notches. A trackpad sends a stream of fractions, which goes on after the fingers lift.
    """

    def __init__(self) -> None:
        self._last_event = -math.inf
        self._swiping = False
        self._distance = 0.0  # since the gesture began or reversed
        self._turned = 0  # the way that this gesture last turned a page, if it has

    def pages(self, event: pygame.event.Event, now: float) -> int:
        """Return the pages that a MOUSEWHEEL event turns: 1 is forward, -1 back, and 0 none."""
        if now - self._last_event > _GESTURE_GAP:
            self._swiping, self._distance, self._turned = False, 0.0, 0
        self._last_event = now
        forward = -getattr(event, "precise_y", event.y)
        if forward != round(forward):
            self._swiping = True
        if forward * self._distance < 0:
            self._distance = 0.0
        self._distance += forward
        if forward == 0 or abs(self._distance) < _SWIPE_DISTANCE:
            return 0
        direction = 1 if forward > 0 else -1
        if self._swiping and direction == self._turned:
            return 0
        self._turned = direction
        return direction
