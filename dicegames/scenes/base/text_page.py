"""On this page one short text is typed."""

from collections.abc import Callable, Iterable

import pygame

from dicegames.engine.geometry import Box
from dicegames.engine.scene import Node
from dicegames.scenes.base.page import BODY, Page
from dicegames.scenes.base.services import Services
from dicegames.text.messages import Msg, Text
from dicegames.text.names import too_long, width
from dicegames.widgets.basics import Label, Panel
from dicegames.widgets.controls import Button
from dicegames.widgets.keyboard import Keyboard
from dicegames.widgets.text_field import TextField, TextFieldBox
from dicegames.widgets.theme import ALARM, CREAM

_PASTE_WIDTH = 220


class TextPage(Page):
    """The page has a field and a keyboard. Done hands over the text, which may be empty, and Back changes nothing."""

    name = "text"
    column = BODY.inset(200)  # for a subclass that shows something beside it
    is_for_a_name = False  # and not for a title, which has other Chinese characters on its keys

    def __init__(
        self, services: Services, title: Text, note: Text, text: str, widest: int, use: Callable[[str], object]
    ) -> None:
        """Start with `text`. It may be as wide as `widest` Latin letters."""
        super().__init__(services)
        self.title, self.note, self.widest, self.use = title, note, widest, use
        self.entry, self.keyboard = TextField(text), Keyboard(self.language, for_title=not self.is_for_a_name)

    @property
    def caret(self) -> Box:
        return self.column.band(60, 104).trim(right=_PASTE_WIDTH + 12)

    @property
    def complaint(self) -> Msg | None:
        if width(self.entry.value) > self.widest:
            return too_long(self.widest)
        return self.entry.complaint

    def handle_key(self, event: pygame.event.Event) -> bool:
        return self.entry.handle_key(event, self.services.manager.input.focus not in ("", "text"))

    def finish(self) -> None:
        self.back()
        self.use(self.entry.value)

    def body(self) -> Iterable[Node]:
        entry, complaint = self.entry, self.complaint
        field, help_line, keys = self.caret, self.column.band(180, 100), self.column.band(296, 380)
        yield TextFieldBox("text", field, entry, entry.select_all)
        yield Button("paste", field._replace(x=field.right + 12, w=_PASTE_WIDTH), Msg("Paste"), entry.paste)
        words = complaint or entry.notice or self.note
        yield Label(help_line, words, 36, ALARM if complaint else CREAM, name="help", outline=True)
        yield Panel(keys, "night", *self.keyboard.keys(keys.inset(22, 22), entry))
        yield self.done_button(self.finish, complaint)
