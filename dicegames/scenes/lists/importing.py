"""On this page a list is pasted or opened, and the host answers what it leaves open."""

from collections.abc import Callable, Iterable
from concurrent.futures import Future
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

import pygame

from dicegames.engine import clipboard
from dicegames.engine.geometry import Box
from dicegames.engine.scene import Node, Scene
from dicegames.lists.reading import Answers, Choice, ListReading, Question
from dicegames.lists.sheets import ListSource, Row, Source
from dicegames.scenes.base.page import FOOT_LEFT, FOOT_RIGHT, MAIN_BUTTON, Page
from dicegames.scenes.base.services import Services
from dicegames.scenes.lists.file_picker import FilePicker
from dicegames.text.messages import InputError, Msg, Plural, Text, render
from dicegames.text.names import shorten, with_boxes, without_emoji
from dicegames.widgets.basics import Label, Panel
from dicegames.widgets.controls import Button
from dicegames.widgets.theme import ALARM, CREAM, INK, LEFT, MUTED

T = TypeVar("T")
AnySource = Source | ListSource  # a file or pasted text, which may have been read already

# An answer stays on the screen for as long as a slow double click takes, whose second half must answer nothing.
_ANSWER_SECONDS = 0.5
_MOST_ROWS_SHOWN, _MOST_CELLS_SHOWN, _LONGEST_SOURCE = 3, 20, 110

_MESSAGE, _EXAMPLE_TITLE, _EXAMPLE = Box(260, 170, 1400, 200), Box(560, 390, 800, 50), Box(560, 450, 800, 400)
_OPEN_FILE, _PASTE = FOOT_LEFT.trim(right=200), FOOT_RIGHT.trim(left=200)
_PROGRESS, _QUESTION, _ROWS = Box(96, 136, 1728, 72), Box(160, 212, 1600, 190), Box(260, 410, 1400, 286)
_ROW_HEIGHT, _PLACE_WIDTH = 66, 170
_LIKELY_ANSWER, _ANSWER_HEIGHT, _ANSWERS_IN_A_ROW = MAIN_BUTTON.inset(-140), 92, 3


class ListKind(NamedTuple):
    """A kind of list, such as prizes or guests, asks for one in these words."""

    title: Text
    invitation: Text
    example: Text


def drawable(text: Text, language: str) -> str:
    """Return `text`, which may quote a list, with a box for each character that no font has."""
    return with_boxes(without_emoji(render(text, language)))


def source_text(row: Row) -> str:
    """Return a list's row as it came, on one line."""
    return with_boxes(shorten(" | ".join(islice(row.cells.values(), _MOST_CELLS_SHOWN)), _LONGEST_SOURCE))


class ListTakingPage(Page):
    """This page opens a list that is dropped or pasted on it."""

    def open_list(self, source: AnySource) -> None:
        """Open a list. A page that has no use for one does nothing."""

    def drop(self, path: Path) -> None:
        self.open_list(path)

    def paste(self) -> None:
        self.open_list(clipboard.paste())

    def handle_key(self, event: pygame.event.Event) -> bool:
        if is_paste := clipboard.is_paste_key(event):
            self.paste()
        return is_paste


class ImportPage(ListTakingPage, Generic[T]):
    """The page reads a list on a worker, again after each answer, and opens its `preview` once no question is left."""

    name = "list-import"

    def __init__(
        self,
        services: Services,
        kind: ListKind,
        read: Callable[[ListSource, Answers], ListReading[T]],
        preview: Callable[[ListReading[T]], Scene],
        source: AnySource | None,
        other_ways: Callable[[Box], Iterable[Node]] = lambda box: (),
    ) -> None:
        """With no `source`, invite one. `other_ways` gives further buttons for that."""
        super().__init__(services)
        self._other_ways = other_ways
        self.kind, self.title, self._read, self._preview = kind, kind.title, read, preview
        self.answers: dict[str, str] = {}  # in the order given
        self.questions: list[Question] = []  # those that are open
        self.refusal: Text = ""  # of the last file, paste or answer
        self._source = ListSource("")
        self._reading: Future[ListReading[T]] | None = None  # is awaited
        self._shown_from = 0.0  # the time before which the awaited reading is not shown
        self._has_invited = source is None
        self._is_under_preview = False
        if source is not None:
            self.open_list(source)

    def open_list(self, source: AnySource) -> None:
        source = source if isinstance(source, ListSource) else ListSource(source)
        if isinstance(source.source, str) and not source.source.strip():
            self.refusal = Msg("There is no text to paste. Copy the list first.")
            return
        self._source, self.answers, self.questions = source, {}, []
        self._read_again()

    def _read_again(self, delay: float = 0) -> None:
        self._reading = self.services.manager.jobs.submit(partial(self._read, self._source, dict(self.answers)))
        self.refusal, self._shown_from = "", self.time + delay
        self.services.when_done(self._reading, lambda _: self._take_reading())  # even before this page is drawn

    def _answer(self, question: Question, choice: Choice) -> None:
        if not self.busy:
            self.answers[question.key] = choice.key
            self._read_again(_ANSWER_SECONDS)

    def _undo_answer(self) -> None:
        self.answers.popitem()
        self._read_again()

    def on_escape(self) -> None:
        if self.answers:
            self._undo_answer()
        else:
            self.back()

    def enter(self) -> None:
        if self._is_under_preview and self.answers:
            self._undo_answer()
        self._is_under_preview = False

    @property
    def busy(self) -> bool:
        return self._reading is not None

    def update(self, seconds: float) -> None:
        self._take_reading()

    def _take_reading(self) -> None:
        if not self.on_top or not self._reading or not self._reading.done() or self.time < self._shown_from:
            return
        reading, self._reading = self._reading, None
        try:
            self._show(reading.result())
        except InputError as error:
            self.refusal = Msg("That cannot be used: {why}", why=error.message)
            if self.answers:  # the question stays, for another answer
                self.answers.popitem()

    def _show(self, reading: ListReading[T]) -> None:
        if reading.questions:
            self.questions = list(reading.questions.values())
            self.services.manager.redraw()
        elif self.answers or self._has_invited:
            self.open(self._preview(reading))
            self._is_under_preview = True
        else:  # the host has not seen this page, so Back from the preview does not come to it
            self.services.manager.replace(self._preview(reading))

    def body(self) -> Iterable[Node]:
        if self.questions:
            yield from self._question(self.questions[0])
            if self.refusal:
                yield Button("paste", _PASTE, Msg("Paste"), self.paste, icon="list")
        else:
            yield from self._invitation()
            yield from self._other_ways(FOOT_RIGHT)
        if self.refusal or not self.questions:
            yield Button(
                "open-file", _OPEN_FILE, Msg("Open a file"), self.opener(FilePicker, self.open_list), icon="folder"
            )

    def _invitation(self) -> Iterable[Node]:
        if self.busy:
            yield Label(_MESSAGE, Msg("Reading the list…"), 44, name="message", outline=True)
        else:
            words, colour = (self.refusal, ALARM) if self.refusal else (self.kind.invitation, CREAM)
            words = drawable(words, self.language)
            yield Label(_MESSAGE, words, 44, colour, name="message", outline=True, may_truncate=True)
            yield Label(_EXAMPLE_TITLE, Msg("For example"), 32, MUTED, outline=True)
            yield Panel(_EXAMPLE, "paper", Label(_EXAMPLE.inset(60, 24), self.kind.example, 40, INK, LEFT))
        yield Button("paste", MAIN_BUTTON, Msg("Paste"), self.paste, main=True)

    def _question(self, question: Question) -> Iterable[Node]:
        answered = len(self.answers) - (question.key in self.answers)
        progress = Msg("Question {n} of {all}", n=answered + 1, all=answered + len(self.questions))
        words, colour = (drawable(self.refusal, self.language), ALARM) if self.refusal else (progress, MUTED)
        yield Label(_PROGRESS, words, 34, colour, name="message", outline=True, may_truncate=True)
        box = _QUESTION if question.rows else _QUESTION._replace(h=_ROWS.bottom - _QUESTION.y)
        words = drawable(question.text, self.language)
        yield Label(box, words, 72, name="question", bold=True, outline=True, may_truncate=True)
        if question.rows:
            yield _rows_as_they_came(question.rows)
        boxes = _answer_boxes(len(question.choices))
        for index, (choice, box) in enumerate(zip(question.choices, boxes, strict=True)):
            name, words = f"answer-{index}", drawable(choice.text, self.language)
            tone, icon = ("ivory", "check") if self.answers.get(question.key) == choice.key else ("dark", "")
            answer = partial(self._answer, question, choice)
            yield Button(name, box, words, answer, tone=tone, icon=icon, size=44, main=index == 0, may_truncate=True)


def _answer_boxes(count: int) -> list[Box]:
    """Return the main button's box for the likely answer, and then those of the others, in rows above it."""
    others = range(count - 1)
    rows = [others[start : start + _ANSWERS_IN_A_ROW] for start in others[::_ANSWERS_IN_A_ROW]]
    boxes = [_LIKELY_ANSWER]
    for index, row in enumerate(rows):
        top = _LIKELY_ANSWER.y - (len(rows) - index) * (_ANSWER_HEIGHT + 10)
        boxes += _PROGRESS._replace(y=top, h=_ANSWER_HEIGHT).row(len(row), 12, _LIKELY_ANSWER.w)
    return boxes


def _rows_as_they_came(rows: list[Row]) -> Node:
    shown, more = rows[:_MOST_ROWS_SHOWN], max(0, len(rows) - _MOST_ROWS_SHOWN)
    count = len(shown) + bool(more)
    paper = Box.around(_ROWS.centre, _ROWS.w, min(_ROWS.h, count * _ROW_HEIGHT + 56))
    lines = Box.around(paper.centre, paper.w - 80, count * _ROW_HEIGHT).grid(1, count, 0)
    labels = []
    for index, (row, line) in enumerate(zip(shown, lines, strict=False)):
        labels.append(Label(line._replace(w=_PLACE_WIDTH), row.place, 30, INK, LEFT))
        box = line.trim(left=_PLACE_WIDTH)
        labels.append(Label(box, source_text(row), 48, INK, LEFT, name=f"source-{index}", may_truncate=True))
    if more:
        words = Plural("and {n} more row like these", "and {n} more rows like these", n=more)
        labels.append(Label(lines[-1].trim(left=_PLACE_WIDTH), words, 34, INK, LEFT, name="more", bold=True))
    return Panel(paper, "paper", *labels)
