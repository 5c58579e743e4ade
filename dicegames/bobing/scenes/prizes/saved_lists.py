"""This page saves a prize list, and brings back one from another year."""

import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from dicegames.bobing.prizes.prize_words import prize_name, prize_total
from dicegames.engine.geometry import Box
from dicegames.engine.scene import Node, Scene
from dicegames.evening.guests import new_id
from dicegames.rules.bobing.prizes import Line, read_lines
from dicegames.scenes.base.page import BODY, MAIN_BUTTON, PAGER, Page
from dicegames.scenes.base.services import Services
from dicegames.text.messages import InputError, Msg, joined, stacked
from dicegames.text.names import shorten
from dicegames.widgets.basics import Label
from dicegames.widgets.controls import BIN_WIDTH, Button, Pager, row_with_bin
from dicegames.widgets.theme import CREAM, GOLD, LEFT, MUTED

Preview = Callable[[Sequence[Line]], Scene]

_SAVED_ROWS = BODY.grid(1, 6)
_MOST_PRIZES_NAMED = 12  # in a saved list's row


class _SavedList(NamedTuple):
    """A saved list knows the key that it is stored under."""

    key: str
    name: str
    lines: tuple[Line, ...]


class SavedListsPage(Page):
    """This page shows the prize lists that were saved, and saves the present one."""

    name = "prize-lists"
    title = Msg("Saved lists")

    def __init__(self, services: Services, current: tuple[Line, ...], preview: Preview) -> None:
        super().__init__(services)
        self.current, self.preview, self.pager = current, preview, Pager(len(_SAVED_ROWS))
        self.enter()

    def enter(self) -> None:
        self.lists: list[_SavedList] = []
        for key, entry in reversed(self.services.prize_lists.entries.items()):
            with suppress(InputError):  # one that this version cannot read stays in the file
                if isinstance(entry, dict):
                    name = entry.get("name")
                    shown_name = shorten(name, 20) if isinstance(name, str) else "?"
                    self.lists.append(_SavedList(key, shown_name, read_lines(entry.get("prizes"))))

    def _store(self, key: str, entry: object) -> None:
        self.services.prize_lists.put(key, entry)
        self.enter()

    def _save_current(self) -> None:
        self._store(new_id(), {"name": time.strftime("%Y-%m-%d"), "prizes": [line.to_json() for line in self.current]})

    def _open(self, lines: Sequence[Line]) -> None:
        self.services.manager.replace(self.preview(lines))

    def body(self) -> Iterable[Node]:
        if not self.lists:
            yield Label(BODY, Msg("Save this year's list here, and use it again next year."), 44, MUTED)
        for saved, row in zip(self.pager.current_items(self.lists), _SAVED_ROWS, strict=False):
            yield from self._row(saved, row)
        is_saved = any(saved.lines == self.current for saved in self.lists)
        words, save = (Msg("This list is saved"), None) if is_saved else (Msg("Save this list"), self._save_current)
        why_not = Msg("The same list is already among the saved ones.")
        yield Button("keep", MAIN_BUTTON, words, save, main=True, why_disabled=why_not)
        yield from self.pager.controls(PAGER)

    def _row(self, saved: _SavedList, row: Box) -> Iterable[Node]:
        key, name, lines = saved
        inside = row.trim(right=BIN_WIDTH).inset(30, 10)
        title_box, prizes_box = inside._replace(w=440), inside.trim(left=460)
        prize_names = joined((prize_name(line) for line in lines[:_MOST_PRIZES_NAMED]), Msg(", "))
        title = Label(title_box, stacked([name, prize_total(lines)]), 38, GOLD, LEFT)
        prizes = Label(prizes_box, prize_names, 32, CREAM, LEFT, may_truncate=True)
        delete = partial(self.ask_to_delete, Msg("Delete this list?"), name, partial(self._store, key, None))
        return row_with_bin("list", key, row, partial(self._open, lines), delete, title, prizes)
