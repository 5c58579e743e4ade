"""An intention is what a key or a gamepad's button asks for, whatever the device. A TV's remote acts as a keyboard."""

from enum import Enum, auto

import pygame


class Intention(Enum):
    """These are all that a player can ask for without a pointer."""

    PRESS = auto()  # the node that has the focus, or else the main one
    PRESS_MAIN = auto()
    BACK = auto()
    PAUSE = auto()
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    NEXT_NODE = auto()
    PREVIOUS_NODE = auto()
    NEXT_PAGE = auto()
    PREVIOUS_PAGE = auto()


DIRECTIONS = {Intention.LEFT: (-1, 0), Intention.RIGHT: (1, 0), Intention.UP: (0, -1), Intention.DOWN: (0, 1)}

ENTER_KEYS = pygame.K_RETURN, pygame.K_KP_ENTER
_KEYS = {
    pygame.K_SPACE: Intention.PRESS,
    pygame.K_RETURN: Intention.PRESS,
    pygame.K_KP_ENTER: Intention.PRESS,
    pygame.K_PAGEDOWN: Intention.PRESS_MAIN,  # a presenter's button
    pygame.K_ESCAPE: Intention.BACK,
    pygame.K_AC_BACK: Intention.BACK,
    pygame.K_MENU: Intention.PAUSE,
    pygame.K_PAUSE: Intention.PAUSE,
    pygame.K_LEFT: Intention.LEFT,
    pygame.K_RIGHT: Intention.RIGHT,
    pygame.K_UP: Intention.UP,
    pygame.K_DOWN: Intention.DOWN,
    pygame.K_TAB: Intention.NEXT_NODE,
}
BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: Intention.PRESS,
    pygame.CONTROLLER_BUTTON_B: Intention.BACK,
    pygame.CONTROLLER_BUTTON_START: Intention.PAUSE,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Intention.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Intention.RIGHT,
    pygame.CONTROLLER_BUTTON_DPAD_UP: Intention.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Intention.DOWN,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Intention.PREVIOUS_PAGE,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Intention.NEXT_PAGE,
}
# These keys give no character while Num Lock is off.
_NUMBER_PAD = {getattr(pygame, f"K_KP{digit}"): digit for digit in "0123456789"}


def intention_of_key(event: pygame.event.Event) -> Intention | None:
    if event.key == pygame.K_TAB and event.mod & pygame.KMOD_SHIFT:
        return Intention.PREVIOUS_NODE
    return _KEYS.get(event.key)


def character_of(event: pygame.event.Event) -> str:
    """Return the digit or small letter of a key that went down. A key that types nothing gives an empty string."""
    typed: str = getattr(event, "unicode", "")
    return _NUMBER_PAD.get(event.key, typed.lower())
