"""This page picks a file with the mouse. The system's own dialog would open behind a full-screen window."""

import os
import sys
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from functools import partial
from itertools import islice
from os import scandir
from pathlib import Path
from typing import NamedTuple

import platformdirs

from dicegames.engine.geometry import Box
from dicegames.engine.scene import Node
from dicegames.exports import export_folder
from dicegames.lists.sheets import SUFFIXES
from dicegames.scenes.base.page import MAIN_BUTTON, PAGER, Page
from dicegames.scenes.base.services import Services
from dicegames.text.messages import Msg, Text
from dicegames.text.names import clean, shorten
from dicegames.widgets.basics import Group, Label
from dicegames.widgets.controls import Button, Pager
from dicegames.widgets.theme import CREAM, LEFT, MUTED

_MOST_ENTRIES = 5000
_LONGEST_PATH, _LONGEST_NAME = 90, 56

_PLACES = Box(96, 144, 1728, 72).row(6)
_UP = Box(96, 228, 110, 68)
_PATH = Box(224, 240, 1600, 44)
_LIST = Box(96, 310, 1728, 580)
_ITEMS = _LIST.grid(3, 7, 8)


def _drives() -> list[Path]:
    if sys.platform == "win32":
        return [Path(f"{letter}:/") for letter in "CDEFGHIJKLMNOPQRSTUVWXYZ" if os.path.isdir(f"{letter}:/")]
    return [Path(place) for place in ("/Volumes", "/media", "/run/media", "/mnt") if os.path.isdir(place)]


class _Item(NamedTuple):
    """An item is a file or a folder in the list."""

    is_folder: bool
    path: Path


def _usual_places() -> list[tuple[Text, Path]]:
    places = (
        (Msg("Desktop"), platformdirs.user_desktop_path()),
        (Msg("Downloads"), platformdirs.user_downloads_path()),
        (Msg("Documents"), platformdirs.user_documents_path()),
        ("dicegames", export_folder.folder()),
        (Msg("Home"), Path.home()),
    )
    return [(name, path) for name, path in places if os.path.isdir(path)]


def _list_folder(folder: Path | None) -> list[_Item]:
    """Return a folder's lists and then its subfolders, or with None, the drives."""
    if folder is None:
        return [_Item(True, drive) for drive in _drives()]
    with scandir(folder) as entries:
        visible = (entry for entry in islice(entries, _MOST_ENTRIES) if not entry.name.startswith((".", "~$")))
        items = [_Item(entry.is_dir(), Path(entry.path)) for entry in visible]
    wanted = [item for item in items if item.is_folder or item.path.suffix.lower() in SUFFIXES]
    return sorted(wanted, key=lambda item: (item.is_folder, item.path.name.casefold()))


class FilePicker(Page):
    """The picker lists a folder's spreadsheets and subfolders. A worker reads the folder."""

    name = "files"
    title = Msg("Pick a spreadsheet or a text file")

    def __init__(self, services: Services, on_pick: Callable[[Path], object]) -> None:
        super().__init__(services)
        self.on_pick, self.pager = on_pick, Pager(len(_ITEMS))
        self.places: list[tuple[Text, Path]] = []
        self.folder: Path | None = None
        self.items: list[_Item] = []
        self.empty_note: Text = ""  # shown where there are no items
        services.in_background(_usual_places, self._show_places)

    def _show_places(self, places: Future[list[tuple[Text, Path]]]) -> None:
        self.places = places.result()
        self.open_folder(self.places[0][1] if self.places else None)

    def open_folder(self, folder: Path | None) -> None:
        """List a folder, or with None, the drives."""
        self.folder, self.items, self.empty_note, self.pager.page = folder, [], "", 0
        self.services.in_background(partial(_list_folder, folder), partial(self._show_items, folder))

    def _show_items(self, folder: Path | None, items: Future[list[_Item]]) -> None:
        if folder != self.folder:  # another has been opened since
            return
        try:
            self.items, self.empty_note = items.result(), Msg("No lists here. You can also drop a file on this window.")
        except OSError as error:
            self.empty_note = Msg("it cannot be read ({cause})", cause=error.strerror)

    def drop(self, path: Path) -> None:
        self.back()
        self.on_pick(path)

    def body(self) -> Iterable[Node]:
        yield from self._place_buttons()
        yield from self._path_row()
        if not self.items:
            yield Label(_LIST, self.empty_note, 40, MUTED)
        yield Group(map(self._item_button, self.pager.current_items(self.items), _ITEMS))
        yield from self.pager.controls(PAGER)
        yield Button("cancel", MAIN_BUTTON, Msg("Cancel"), self.back, main=True)

    def _place_buttons(self) -> Iterable[Node]:
        places: list[tuple[Text, Path | None]] = [*self.places, (Msg("Drives"), None)]
        for index, ((name, place), box) in enumerate(zip(places, _PLACES, strict=False)):
            tone = "ivory" if place == self.folder else "dark"
            yield Button(f"place-{index}", box, name, partial(self.open_folder, place), tone=tone)

    def _path_row(self) -> Iterable[Node]:
        folder = self.folder
        go_up = partial(self.open_folder, folder.parent) if folder and folder.parent != folder else None
        why_not = Msg("There is no folder above this one.")
        yield Button("up", _UP, "", go_up, icon="up", tooltip=Msg("Up one folder"), why_disabled=why_not)
        end_of_path = clean(str(folder or ""))[-_LONGEST_PATH:]
        yield Label(_PATH, end_of_path, 32, CREAM, LEFT, outline=True, may_truncate=True)

    def _item_button(self, item: _Item, box: Box) -> Node:
        action = partial(self.open_folder if item.is_folder else self.drop, item.path)
        tone, icon = ("dark", "folder") if item.is_folder else ("ivory", "file")
        name = shorten(item.path.name or str(item.path), _LONGEST_NAME)  # a drive has no name
        return Button(f"file-{item.path}", box, name, action, tone=tone, icon=icon, may_truncate=True)
