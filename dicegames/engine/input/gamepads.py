"""Gamepads are opened as they are plugged in. A stick acts as the D-pad does, and a held direction repeats."""

import logging
from collections.abc import Iterator

import pygame
from pygame._sdl2 import controller
from pygame.event import Event

from dicegames.engine.input.intentions import BUTTONS, DIRECTIONS

_REPEAT_DELAY, _REPEAT_INTERVAL = 0.45, 0.14  # seconds
# A stick counts as pushed beyond the first tilt, and until it is back within the second. Full tilt is 32,767.
_PUSHED, _RELEASED = 20_000, 12_000
_D_PAD_BUTTONS = {
    pygame.CONTROLLER_AXIS_LEFTX: (pygame.CONTROLLER_BUTTON_DPAD_LEFT, pygame.CONTROLLER_BUTTON_DPAD_RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: (pygame.CONTROLLER_BUTTON_DPAD_UP, pygame.CONTROLLER_BUTTON_DPAD_DOWN),
}


class Gamepads:
    """This class keeps every gamepad open, and adds button events for their sticks and their held directions."""

    def __init__(self) -> None:
        self._open_pads: list[controller.Controller] = []  # SDL reports only those that are open
        self._held: Event | None = None  # the event that began the direction which is being held
        self._seconds_to_repeat = 0.0

    @property
    def is_repeating(self) -> bool:
        return self._held is not None

    def start(self) -> None:
        """Begin to look for gamepads. The app is played without them if the system refuses."""
        try:
            controller.init()
            self._open_all()
        except RuntimeError:  # the base of pygame's errors
            logging.exception("gamepads cannot be used")

    def events(self, events: list[Event], seconds: float) -> Iterator[Event]:
        """Yield a frame's events, with a stick's as those of the D-pad, and then any repeat that is due."""
        self._seconds_to_repeat -= seconds
        for event in events:
            if event.type == pygame.CONTROLLERDEVICEADDED:
                self.start()
            translated = self._as_d_pad(event) if event.type == pygame.CONTROLLERAXISMOTION else event
            if translated:
                self._follow_held_direction(translated)
                yield translated
        if self._held and self._seconds_to_repeat <= 0:
            self._seconds_to_repeat = _REPEAT_INTERVAL
            yield self._held

    def _open_all(self) -> None:
        indexes = filter(controller.is_controller, range(controller.get_count()))
        self._open_pads = [controller.Controller(index) for index in indexes]

    def _as_d_pad(self, event: Event) -> Event | None:
        """Return the D-pad's event if a stick has just been pushed or released. A diagonal counts as one direction."""
        buttons, held = _D_PAD_BUTTONS.get(event.axis), self._held
        if not buttons:
            return None
        button, tilt = buttons[event.value > 0], abs(event.value)
        if held is None:
            return _button_event(pygame.CONTROLLERBUTTONDOWN, event, button) if tilt > _PUSHED else None
        is_this_stick = (held.instance_id, getattr(held, "axis", None)) == (event.instance_id, event.axis)
        if is_this_stick and (tilt < _RELEASED or button != held.button):
            return _button_event(pygame.CONTROLLERBUTTONUP, event, held.button)
        return None

    def _follow_held_direction(self, event: Event) -> None:
        if event.type == pygame.CONTROLLERBUTTONDOWN and BUTTONS.get(event.button) in DIRECTIONS:
            self._held, self._seconds_to_repeat = event, _REPEAT_DELAY
        elif event.type == pygame.CONTROLLERDEVICEREMOVED or (
            event.type == pygame.CONTROLLERBUTTONUP and self._held and self._held.button == event.button
        ):
            self._held = None


def _button_event(kind: int, stick: Event, button: int) -> Event:
    return Event(kind, instance_id=stick.instance_id, axis=stick.axis, button=button)
