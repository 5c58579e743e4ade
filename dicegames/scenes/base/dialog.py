"""A dialog shows a question or a notice over the scene that raised it."""

from collections.abc import Iterable, Sequence
from functools import partial

from dicegames.engine.drawing.text import UNLIMITED_HEIGHT, fit
from dicegames.engine.geometry import SCREEN, Box
from dicegames.engine.scene import Node
from dicegames.scenes.base.navigator import CANCEL, Answer
from dicegames.scenes.base.screen import Screen
from dicegames.scenes.base.services import Services
from dicegames.text.messages import Text, render
from dicegames.widgets.basics import Label, Panel
from dicegames.widgets.controls import Button, Pager
from dicegames.widgets.theme import CENTRE, CREAM, GOLD, LEFT

_NARROW, _WIDE = 1200, 1440  # the panel's width, for up to two answers and for more
_MARGIN = 60
_TEXT_SIZE, _LINE_HEIGHT = 38, 46
_MOST_LINES, _MOST_CENTRED_LINES = 12, 5
_TALLEST_TEXT = 560
_AROUND_TEXT = 320  # the height of the title and the buttons
_PAGER_WIDTH, _PAGER_HEIGHT = 384, 76


class Dialog(Screen):
    """A dialog has a title, a text and a button for each answer. A text too long for the panel is shown in pages.

    The answer that is named "cancel" is always on the left.
    """

    name = "dialog"
    overlay = True

    def __init__(self, services: Services, title: Text, body: Text, answers: Sequence[Answer]) -> None:
        super().__init__(services)
        self.title, self.body, self.answers = title, body, answers
        self.pager = Pager(_MOST_LINES)

    def answer(self, answer: Answer) -> None:
        self.back()
        if answer.action:
            answer.action()

    def scroll(self, pages: int) -> None:
        self.pager.turn(pages)

    def view(self) -> Iterable[Node]:
        width = _WIDE if len(self.answers) > 2 else _NARROW
        lines = fit(render(self.body, self.language), width - 2 * _MARGIN, UNLIMITED_HEIGHT, _TEXT_SIZE).lines
        page = self.pager.current_items(lines)
        paged = self.pager.count > 1
        text_height = min(_TALLEST_TEXT, max(2, len(lines)) * _LINE_HEIGHT + 4) if self.body else 0
        pager_height = _PAGER_HEIGHT if paged else 0
        panel = Box.around(SCREEN.centre, width, text_height + pager_height + _AROUND_TEXT)
        inside = panel.inset(_MARGIN)
        title, text, buttons = inside.band(36, 76), inside.band(124, text_height), inside.band(panel.h - 156, 112)

        yield Panel(panel, "night", lit=True)
        yield Label(title, self.title, 54, GOLD, name="title", bold=True)
        if self.body:
            words, align = "\n".join(page) if paged else self.body, LEFT if len(lines) > _MOST_CENTRED_LINES else CENTRE
            yield Label(text, words, _TEXT_SIZE, CREAM, align, name="body", may_truncate=True)
        yield from self.pager.controls(Box(text.cx - _PAGER_WIDTH / 2, text.bottom, _PAGER_WIDTH, _PAGER_HEIGHT))
        main = next(answer for answer in self.answers if not answer.destroys)
        in_order = sorted(self.answers, key=lambda answer: answer.name != CANCEL.name)
        for box, answer in zip(buttons.row(len(in_order), 24, 500), in_order, strict=True):
            give, tone = partial(self.answer, answer), "red" if answer.destroys else "dark"
            yield Button(answer.name, box, answer.text, give, tone=tone, size=40, main=answer is main)
