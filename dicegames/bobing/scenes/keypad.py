"""The keypad enters the faces of real dice, by mouse or by keyboard."""

from collections.abc import Callable, Iterable
from functools import partial

import pygame

from dicegames.art import dice
from dicegames.bobing.art.dice import CHINESE_DICE
from dicegames.engine.drawing.pictures import pic
from dicegames.engine.geometry import Box
from dicegames.engine.input.intentions import character_of
from dicegames.engine.scene import Action, Node
from dicegames.text.messages import Msg
from dicegames.widgets.controls import Button


def keypad(box: Box, enter: Callable[[int], object] | None) -> Iterable[Node]:
    """Yield a button for each face. With no `enter`, the buttons are disabled."""
    for face, place in enumerate(box.row(6, 12), 1):
        picture = pic(dice.flat, CHINESE_DICE, face, round(place.h * 0.66))
        action = partial(enter, face) if enter else None
        why_not = Msg("The game is over.")
        yield Button(f"face-{face}", place, "", action, picture=picture, repeatable=True, why_disabled=why_not)


def handle_keypad_key(event: pygame.event.Event, enter: Callable[[int], object], erase: Action) -> bool:
    """Enter a face for 1 to 6, or erase one for Backspace, and return whether the key was used."""
    if event.type != pygame.KEYDOWN:
        return False
    digit = character_of(event)
    if event.key == pygame.K_BACKSPACE:
        erase()
    elif digit in list("123456"):
        enter(int(digit))
    else:
        return False
    return True
