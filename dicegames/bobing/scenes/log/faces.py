"""A throw that is ranked by its dice, such as a 状元, is entered face by face."""

from collections.abc import Callable, Iterable

import pygame

from dicegames.bobing.art.dice import CHINESE_DICE
from dicegames.bobing.scenes.keypad import handle_keypad_key, keypad
from dicegames.engine.geometry import Box
from dicegames.engine.scene import Node
from dicegames.rules.core import Move
from dicegames.scenes.base.page import MAIN_BUTTON, Page
from dicegames.scenes.base.services import Services
from dicegames.text.messages import Msg
from dicegames.widgets.basics import Group, Panel, dice_row
from dicegames.widgets.controls import Button

_FACES, _KEYPAD, _ERASE = Box(440, 260, 1040, 220), Box(440, 540, 1040, 160), Box(810, 730, 300, 84)


class FacesPage(Page):
    """On this page the six faces of a throw are entered. The sixth hands the throw over."""

    name = "throw-faces"
    title = Msg("Enter the six faces")

    def __init__(self, services: Services, use: Callable[[Move], object]) -> None:
        super().__init__(services)
        self._use = use
        self._faces: list[int] = []

    def _enter(self, face: int) -> None:
        self._faces.append(face)
        if len(self._faces) == 6:
            self.back()
            self._use(Move.of("throw", *self._faces))

    def _erase(self) -> None:
        del self._faces[-1:]

    def handle_key(self, event: pygame.event.Event) -> bool:
        return handle_keypad_key(event, self._enter, self._erase)

    def body(self) -> Iterable[Node]:
        yield Panel(_FACES, "lacquer", *dice_row(CHINESE_DICE, self._faces, (_FACES.x + 70, _FACES.cy), 140))
        yield Group(keypad(_KEYPAD, self._enter))
        erase, no_faces = self._erase if self._faces else None, Msg("No face has been entered yet.")
        yield Button("erase", _ERASE, Msg("Erase"), erase, repeatable=True, why_disabled=no_faces)
        yield Button("cancel", MAIN_BUTTON, Msg("Cancel"), self.back, main=True)
