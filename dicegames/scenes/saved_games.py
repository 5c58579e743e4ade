"""This page lists the saved games, whether planned, unfinished or finished."""

from collections.abc import Iterable, Sequence
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from dicegames.engine.geometry import Box, Colour
from dicegames.engine.scene import Node
from dicegames.evening.evening import AnyEvening
from dicegames.rules.core import excerpt
from dicegames.scenes.base.page import BODY, PAGER, Page
from dicegames.scenes.base.services import Services
from dicegames.storage.dates import local_time
from dicegames.text.messages import InputError, Msg, Text, joined, stacked
from dicegames.widgets.basics import Label, Picture, badge
from dicegames.widgets.controls import BIN_WIDTH, Card, Pager, row_with_bin
from dicegames.widgets.players import bird_picture
from dicegames.widgets.theme import ALARM, CREAM, GOLD, GREEN, LEFT, MUTED

_ROWS = BODY.grid(1, 6)
_TITLE_WIDTH = 480
_ERROR_LEFT, _BADGES_LEFT, _SUMMARY_LEFT = 500, 520, 790  # from the left of a card's words
_MOST_BADGES, _BADGE_PITCH, _MOST_NAMES = 5, 54, 24


class SavedGamesPage(Page):
    """The newest game comes first. Workers read the files, and only those of the page in view."""

    name = "games"
    title = Msg("Saved games")
    can_delete = True

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.pager = Pager(len(_ROWS))
        self._listing = services.manager.jobs.submit(self.list_files)
        self._deleted: set[Path] = set()
        self._loaded: dict[Path, Future[AnyEvening]] = {}

    def list_files(self) -> list[tuple[Path, float]]:
        """Return the files to show, each with when it was last played. This runs on a worker."""
        return self.services.saved_games.newest()

    def choose(self, evening: AnyEvening) -> None:
        self.navigator.show_evening(evening)

    def status(self, evening: AnyEvening) -> tuple[Text, Colour]:
        """Say how far an evening is."""
        if evening.is_planned:
            return evening.planned_for, GOLD
        return (evening.outcome, CREAM) if evening.over else (Msg("Unfinished: click to continue"), GREEN)

    def _files_in_view(self) -> Sequence[tuple[Path, float]]:
        files = self._listing.result() if self._listing.done() else []
        return self.pager.current_items([(path, date) for path, date in files if path not in self._deleted])

    @property
    def busy(self) -> bool:
        return not self._listing.done() or any(path not in self._loaded for path, _ in self._files_in_view())

    def update(self, seconds: float) -> None:
        jobs, load = self.services.manager.jobs, self.navigator.load
        self._loaded = {path: self._loaded.get(path) or jobs.submit(load, path) for path, _ in self._files_in_view()}

    def _delete(self, path: Path) -> None:
        self.services.saved_games.delete(path)
        self._deleted.add(path)

    def body(self) -> Iterable[Node]:
        files = self._files_in_view()
        if not files and self._listing.done():
            yield Picture(bird_picture("owl", 300), BODY.centre, (0.5, 0.8))
            yield Label(BODY.trim(top=BODY.h / 2), Msg("Games are saved here, move by move."), 48, bold=True)
        for index, (path, played_at) in enumerate(files):
            if path in self._loaded and self._loaded[path].done():
                yield from self._row(index, path, played_at)
        yield from self.pager.controls(PAGER)
        yield self.done_button()

    def _row(self, index: int, path: Path, played_at: float) -> Iterable[Node]:
        row, own_date, notes = _ROWS[index], None, []
        inside = row.trim(right=BIN_WIDTH).inset(30, 10)
        title: Text
        try:
            evening = self._loaded[path].result()
        except InputError as error:
            title, action = excerpt(path.name), partial(self.refuse_file, path, error)
            parts: list[Node] = [
                Label(inside.trim(left=_ERROR_LEFT), error.message, 32, ALARM, LEFT, may_truncate=True)
            ]
        else:
            title, action = evening.title, partial(self.choose, evening)
            parts = list(_summary(evening, inside, *self.status(evening)))
            if evening.over:  # its file may have been saved since
                own_date = evening.began_at
            if evening.over or (evening.has_hall and evening.has_begun):
                notes = [Msg("Any wins and awards from it leave the family's book too.")]
        date = (own_date or local_time(played_at)).isoformat(" ", "minutes")
        upper, lower = _two_lines(inside._replace(w=_TITLE_WIDTH))
        heading = Label(upper, title, 42, GOLD, LEFT, bold=True, may_truncate=True)
        which = stacked([joined([title, date], " · "), *notes])
        delete = partial(self.ask_to_delete, Msg("Delete this game?"), which, partial(self._delete, path))
        parts = [heading, Label(lower, date, 28, MUTED, LEFT), *parts]
        if not self.can_delete:
            return [Card(f"game-{index}", row, "night", action, *parts)]
        return row_with_bin("game", index, row, action, delete, *parts)


def _two_lines(box: Box) -> tuple[Box, Box]:
    return box.band(0, 54), box.band(54, 40)


def _summary(evening: AnyEvening, box: Box, status: Text, colour: Colour) -> Iterable[Node]:
    for index, seat in enumerate(evening.seats[:_MOST_BADGES]):
        yield badge(seat.bird, (box.x + _BADGES_LEFT + _BADGE_PITCH * index, box.cy), 64)
    upper, lower = _two_lines(box.trim(left=_SUMMARY_LEFT))
    yield Label(upper, status, 38, colour, LEFT)
    names = joined([seat.label for seat in evening.seats[:_MOST_NAMES]], Msg(", "))
    yield Label(lower, names, 28, MUTED, LEFT, may_truncate=True)
