"""Guests and prizes are edited on this sheet, by keyboard or by mouse alone."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Generic, NamedTuple, TypeVar

import pygame

from dicegames.engine import clipboard
from dicegames.engine.drawing.text import SMALLEST, measure
from dicegames.engine.geometry import Box
from dicegames.engine.input.intentions import ENTER_KEYS
from dicegames.engine.scene import Action, Node, Scene
from dicegames.lists.form import Cell, ListForm
from dicegames.scenes.base.page import FOOT_LEFT, FOOT_RIGHT, MAIN_BUTTON, PAGER
from dicegames.scenes.base.services import Services
from dicegames.scenes.lists.fields import FAINT_INK, RED_INK, Field
from dicegames.scenes.lists.importing import ImportPage, ListTakingPage, drawable, source_text
from dicegames.text.messages import InputError, Msg, Plural, Text, dotted, render
from dicegames.text.names import shorten, width, with_boxes
from dicegames.widgets.basics import Group, Label, Panel
from dicegames.widgets.controls import Button, Pager
from dicegames.widgets.keyboard import Keyboard
from dicegames.widgets.text_field import TextField, TextFieldBox
from dicegames.widgets.theme import ALARM, GOLD, LEFT

T = TypeVar("T")
R = TypeVar("R")

ABOVE_ROWS = Box(96, 138, 1728, 70)
_PAPER = Box(96, 216, 1728, 608)
_HEADINGS = Box(120, 232, 1680, 40)
_ALL_ROWS = Box(120, 274, 1680, 528)
_ROWS = _ALL_ROWS.grid(1, 8, 0)
BELOW_ROWS = Box(96, 832, 1728, 72)  # while a cell is edited, the on-screen keys are here
_LEFT_OUT = ABOVE_ROWS.trim(left=ABOVE_ROWS.w - 340)
_MORE_NOTES = BELOW_ROWS.trim(left=BELOW_ROWS.w - 300)
_NOTE_WIDTH = 150  # in letters' widths: what two lines hold
_ADD = FOOT_RIGHT._replace(w=168)
_TICK_WIDTH, _SPLIT_WIDTH, _GAP = 66, 104, 8
_LONGEST_CELL = 90  # in letters' widths: more than the widest column holds
_KEYS_THAT_END_EDITING = *ENTER_KEYS, pygame.K_TAB, pygame.K_ESCAPE


class Column(NamedTuple):
    """A column shows one thing about each row."""

    key: str
    heading: Text
    width: float = 0  # the columns that have none share what is left
    keys: Sequence[Text] = ()  # to click: a message replaces the cell's text, and a character is typed
    takes_words: bool = False
    hint: Text = ""  # in an empty cell

    @property
    def is_typed(self) -> bool:
        return bool(self.keys) or self.takes_words


class SheetPage(ListTakingPage, Generic[T]):
    """The page edits a form. A preview has the list's rows beside its own, and is used once the host agrees."""

    columns: Sequence[Column]
    hint: Text = Msg("Is this right? Click anything to change it.")
    confirmation: Text = ""  # on a preview's main button

    def __init__(self, services: Services, form: ListForm[T], is_preview: bool = False) -> None:
        super().__init__(services)
        self.form, self.is_preview, self.pager = form, is_preview, Pager(len(_ROWS))
        self.cell: Cell | None = None  # the one being edited
        self.entry = TextField()
        self.error: Msg | None = None  # why the last change was refused
        self._keyboard: Keyboard | None = None  # while it is shown
        self._rows_at_first = self._rows_before_editing = form.rows
        self._notes = _in_pages(drawable(default, self.language) for default in form.reading.defaults)
        self._note_shown = 0

    # What a kind of sheet provides

    def summary(self) -> Text:
        raise NotImplementedError

    def why_not_use(self) -> Text:
        """Say why a preview cannot be used as it stands, if it cannot."""
        raise NotImplementedError

    def use(self) -> None:
        """Use a preview's form. The page has closed."""
        raise NotImplementedError

    # Editing

    def change(self, action: Action) -> bool:
        """Stop typing, make a change, and return whether it was accepted."""
        self.edit(None)
        return self._attempt(action)

    def _attempt(self, action: Action) -> bool:
        try:
            action()
            self.error = None
        except InputError as refusal:
            self.error = refusal.message
        return self.error is None

    def edit(self, cell: Cell | None) -> None:
        """Start editing a cell or, with None, stop."""
        self.cell, self.error = cell, None
        if not cell or not self._column(cell).takes_words:
            self._keyboard = None
        if cell:
            self._rows_before_editing = self.form.rows
            self.services.manager.input.focus = ""
            self.entry.set(self.form.text(cell))
            self.pager.page = cell.row // self.pager.size

    def _column(self, cell: Cell) -> Column:
        return next(column for column in self.columns if column.key == cell.column)

    def _add(self) -> None:
        """Add a row below the one being edited, or else below the last that is in use."""
        in_use = (index for index, row in enumerate(self.form.rows) if not row.why_left_out)
        index = 1 + (self.cell.row if self.cell else max(in_use, default=-1))
        if self.change(partial(self.form.add, index)):
            self.edit(Cell(index, self.columns[0].key))

    def split(self, index: int) -> None:
        if self.change(partial(self.form.split, index)):
            self.edit(Cell(index + 1, "name"))

    def _toggle(self, index: int) -> None:
        is_guessed = self.form.rows[index].is_unread
        if self.change(partial(self.form.toggle, index)) and is_guessed:
            self.edit(Cell(index, self.columns[0].key))

    def _show_next_left_out(self, left_out: Sequence[int]) -> None:
        pages = [index // self.pager.size for index in left_out]
        self.pager.page = next((page for page in pages if page > self.pager.page), pages[0])

    def _toggle_keyboard(self) -> None:
        self._keyboard = None if self._keyboard else Keyboard(self.language)

    def handle_key(self, event: pygame.event.Event) -> bool:
        cell = self.cell
        if super().handle_key(event):
            return True
        if cell is None:
            return False
        on_a_button = bool(self.services.manager.input.focus)
        if event.type == pygame.KEYDOWN and event.key in _KEYS_THAT_END_EDITING and not self.entry.composing:
            if event.key == pygame.K_ESCAPE:
                self.edit(None)
            elif on_a_button:
                return False
            elif not self.error:
                below = (index for index, row in enumerate(self.form.rows) if index > cell.row and not row.why_left_out)
                self.edit(next((Cell(index, cell.column) for index in below), None))
            return True
        return self.caret is not None and self._type(cell, partial(self.entry.handle_key, event, on_a_button))

    def _type(self, cell: Cell, action: Callable[[], R]) -> R:
        """Run an action on the entry, and copy its text to the cell. If that is refused, the cell gets its old text."""
        before = self.entry.text
        result = action()
        if self.entry.text != before:
            self._attempt(partial(self.form.write, cell, self.entry.value))
            self.error = self.error or self.entry.complaint
            if self.error:
                self.form.rows = self._rows_before_editing
        return result

    def paste(self) -> None:
        """Paste into the cell that is being typed in. Several lines are a list, and not one name."""
        text = clipboard.paste()
        if self.cell and self.caret and len(text.strip().splitlines()) < 2:
            self._type(self.cell, self.entry.paste)
        else:
            self.open_list(text)

    @property
    def caret(self) -> Box | None:
        cell = self.cell
        return self._boxes(_ROWS[cell.row % len(_ROWS)])[cell.column] if cell and self._column(cell).is_typed else None

    def update(self, seconds: float) -> None:
        if self.cell and self.cell.row // self.pager.size != self.pager.page:  # the page was turned
            self.edit(None)

    # Leaving

    def leave(self) -> None:
        self.edit(None)

    @property
    def loss_by_leaving(self) -> Msg | None:
        is_changed = self.is_preview and self.form.rows != self._rows_at_first
        return Msg("Your changes to this list will be lost.") if is_changed else None

    def _confirm(self) -> None:
        manager = self.services.manager
        manager.pop_to(next(scene for scene in reversed(manager.stack) if not _is_part_of_import(scene)))
        self.use()

    # The view

    def _boxes(self, row: Box) -> dict[str, Box]:
        """Return the boxes of a row's parts, by the keys of their columns."""
        widths = {"keep": _TICK_WIDTH, **{column.key: column.width for column in self.columns}, "split": _SPLIT_WIDTH}
        if self.form.reading.items or self.form.reading.left_out:
            widths["source"] = 0
        rest = (row.w - sum(widths.values()) - _GAP * (len(widths) + 1)) // list(widths.values()).count(0)
        boxes, x = {}, row.x + _GAP
        for key in widths:
            boxes[key] = row._replace(x=x, w=widths[key] or rest)
            x = boxes[key].right + _GAP
        return boxes

    def body(self) -> Iterable[Node]:
        yield from self.above_rows()
        yield from self.rows_on_paper()
        yield from [Group(self._keys(self.cell))] if self.cell and self.caret else self.below_rows()
        message = self.error or (self.entry.notice if self.cell else None)
        if message:
            words = render(message, self.language)
            yield Label(FOOT_LEFT, words[:1].upper() + words[1:], 32, ALARM, LEFT, name="total", outline=True)
        else:
            yield Label(FOOT_LEFT, self.summary(), 40, GOLD, LEFT, name="total", bold=True, outline=True)
        if self.is_preview:
            yield Button("add", _ADD, Msg("Add"), self._add, icon="plus", size=32)
        yield from self.pager.controls(PAGER)
        yield self._confirm_button() if self.is_preview else self.done_button()

    def _confirm_button(self) -> Node:
        why_not = self.error if self.cell and self.error else self.why_not_use()
        confirm = None if why_not else self._confirm
        return Button("confirm", MAIN_BUTTON, self.confirmation, confirm, main=True, why_disabled=why_not)

    def above_rows(self) -> Iterable[Node]:
        left_out = [index for index, row in enumerate(self.form.rows) if row.why_left_out]
        yield Label(ABOVE_ROWS.inset(_LEFT_OUT.w), self.hint, 36, outline=True)
        if left_out:
            words = Plural("{n} row left out", "{n} rows left out", n=len(left_out))
            yield Button("left-out", _LEFT_OUT, words, partial(self._show_next_left_out, left_out), size=32)

    def below_rows(self) -> Iterable[Node]:
        """Yield what the reader assumed. If that is much, a button goes through it."""
        box, count = BELOW_ROWS, len(self._notes)
        if count > 1:
            box = box.trim(right=_MORE_NOTES.w + _GAP)
            words = Msg("Note {n} of {all}", n=self._note_shown + 1, all=count)
            show_next = partial(setattr, self, "_note_shown", (self._note_shown + 1) % count)
            yield Button("next-note", _MORE_NOTES, words, show_next, icon="down", size=32, repeatable=True)
        if count:
            yield Label(box, self._notes[self._note_shown], 34, GOLD, name="defaults", outline=True, may_truncate=True)

    def rows_on_paper(self) -> Iterable[Node]:
        """Yield a page of rows. A panel of keys takes the place of that half of them which is not being edited."""
        yield Panel(_PAPER, "paper")
        headings = {column.key: column.heading for column in self.columns} | {"source": Msg("In your list")}
        for key, box in self._boxes(_HEADINGS).items():
            yield Label(box.trim(left=20), headings.get(key, ""), 30, FAINT_INK, LEFT, bold=True)
        rows = list(zip(self.pager.current_items(range(len(self.form.rows))), _ROWS, strict=False))
        if self.cell:
            half, (upper, lower) = len(_ROWS) // 2, _ALL_ROWS.grid(1, 2, 0)
            beside, area = (rows[:half], lower) if self.cell.row % len(_ROWS) < half else (rows[half:], upper)
            if keys := list(self.panel_keys(self.cell, area.inset(40, 24))):
                rows = beside
                yield Panel(area.inset(0, 2), "wood", *keys)
        for index, box in rows:
            yield from self._row(index, self._boxes(box))

    def panel_keys(self, cell: Cell, area: Box) -> Iterable[Node]:
        """Yield the keys that do not fit below the rows."""
        for key in self._keyboard.keys(area.inset(160), self.entry) if self._keyboard else ():
            assert key.action
            key.action = partial(self._type, cell, key.action)
            yield key

    def _row(self, index: int, boxes: dict[str, Box]) -> Iterable[Node]:
        row, toggle = self.form.rows[index], partial(self._toggle, index)
        if row.source:
            text, line = source_text(row.source), boxes["source"].trim(left=20).inset(0, 8)
            label = Label(line, text, 30, FAINT_INK, LEFT, name=f"source-{index}", may_truncate=True)
            if measure(text, SMALLEST) > line.w:  # the pointer brings up a row that has to be cut
                label.tooltip, label.blocks_clicks = text, True
            yield label
        if row.why_left_out:
            yield Field(f"keep-{index}", boxes["keep"], "", toggle, icon="plus", tooltip=Msg("Use this row"))
            name = self.form.text(Cell(index, "name"))
            words = dotted(name and with_boxes(shorten(name, 40)), row.why_left_out)
            left = boxes["keep"].right + _GAP
            line = boxes["split"]._replace(x=left, w=boxes["split"].right - left).inset(20, 10)
            yield Label(line, words, 36, RED_INK, LEFT, name=f"why-{index}", may_truncate=True)
            return
        for column in self.columns:
            yield from self.cell_nodes(Cell(index, column.key), boxes[column.key])
        tooltip, split = Msg("Leave this row out"), partial(self.split, index)
        yield Field(f"keep-{index}", boxes["keep"], "", toggle, is_button=True, icon="check", tooltip=tooltip)
        yield Field(f"split-{index}", boxes["split"], Msg("Split"), split, is_button=True, size=28, ink=FAINT_INK)

    def cell_nodes(self, cell: Cell, box: Box) -> Iterable[Node]:
        name, edit, hint = f"{cell.column}-{cell.row}", partial(self.edit, cell), self._column(cell).hint
        if cell == self.cell:
            yield TextFieldBox(name, box, self.entry, edit, hint)
        else:
            text = self.form.text(cell)
            yield Field(name, box, text and with_boxes(shorten(text, _LONGEST_CELL)), edit, hint=hint)

    def _keys(self, cell: Cell) -> Iterable[Node]:
        """Offer keys to click, for a host who has only a mouse."""
        column, entry = self._column(cell), self.entry
        keys: list[tuple[str, Text, Action]] = []
        for index, text in enumerate(column.keys):
            put = (
                partial(entry.insert, text) if isinstance(text, str) else partial(entry.set, text.render(self.language))
            )
            keys.append((f"key-{index}", text, partial(self._type, cell, put)))
        if column.takes_words:
            keys += [("paste-cell", Msg("Paste"), self.paste), ("keyboard", Msg("Keyboard"), self._toggle_keyboard)]
        keys.append(("erase", Msg("Erase"), partial(self._type, cell, partial(entry.set, ""))))
        for (name, text, action), box in zip(keys, BELOW_ROWS.row(len(keys), 6, 240), strict=True):
            tone = "ivory" if name == "keyboard" and self._keyboard else "dark"
            yield Button(name, box, text, action, tone=tone, size=30, repeatable=name.startswith("key-"))


def _in_pages(sentences: Iterable[str]) -> list[str]:
    """Join `sentences` into as few texts as will each fit below the rows."""
    pages: list[str] = []
    for sentence in sentences:
        if pages and width(pages[-1] + sentence) <= _NOTE_WIDTH:
            pages[-1] += f" {sentence}"
        else:
            pages.append(sentence)
    return pages


def _is_part_of_import(scene: Scene) -> bool:
    return isinstance(scene, ImportPage) or (isinstance(scene, SheetPage) and scene.is_preview)
