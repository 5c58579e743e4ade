"""This file fetches the book for its pages, without making a frame wait."""

from collections.abc import Sequence
from concurrent.futures import Future
from functools import partial
from typing import Any, NamedTuple

from dicegames.evening.guests import Guest
from dicegames.family.book import Book, History, PastEvening
from dicegames.family.people import Directory
from dicegames.family.reader import BATCH, Progress, Reader
from dicegames.scenes.base.services import Services
from dicegames.scenes.menu_entry import MenuEntry, evening_types
from dicegames.storage.fields import merged, with_key
from dicegames.text.messages import Text
from dicegames.text.names import distinct_short_names


class _Entries(NamedTuple):
    """These are the entries of the two stores that the book depends on. A store replaces its own at each change."""

    people: dict[str, Any]
    marks: dict[str, Any]


class Reading:
    """A reading is the book as far as it has been read, which its pages share.

    The work is done in short steps on the thread for slow work. Only `update` starts the next, so it stops when the
    book is closed, and never runs beside a game.
    """

    def __init__(self, services: Services, games: Sequence[MenuEntry]) -> None:
        self._services, self.games = services, games
        self._reader = Reader(services.saved_games, evening_types(games))
        self._entries = self._present_entries  # as the latest step saw them
        self.book = Book({}, Directory({}), ())
        self.people: list[History] = []  # the book's, in the order in which they were first shown
        self._short_names: dict[str, str] = {}  # by the whole names in `book`
        self.progress: Progress | None = None  # None until the folder has been listed
        self._step: Future[Book | None] | None = services.manager.jobs.submit_slow(partial(self._begin, self._entries))

    @property
    def _present_entries(self) -> _Entries:
        return _Entries(self._services.people.store.entries, self._services.book_marks.entries)

    @property
    def _is_out_of_date(self) -> bool:
        return any(seen is not present for seen, present in zip(self._entries, self._present_entries, strict=True))

    @property
    def finished(self) -> bool:
        """The reading is finished once `book` has every game, and every change to the people and the evenings."""
        all_read = self.progress is not None and self.progress.read == self.progress.total
        return all_read and self._step is None and not self._is_out_of_date

    @property
    def takes_long(self) -> bool:
        """The reading takes long while there is enough to read for the progress to be shown."""
        return self.progress is not None and self.progress.total > BATCH and self.progress.read < self.progress.total

    def collect(self) -> None:
        """Take the result of the step, if it has ended."""
        if self._step and self._step.done():
            step, self._step = self._step, None
            book, self.progress = step.result(), self._reader.progress
            if book:
                self.book, self._short_names = book, {}
                self._keep_order()

    def _keep_order(self) -> None:
        """Put the new book's people where they were, and any others after them. A renamed person is known by id."""
        places = {key: place for place, page in enumerate(self.people) for key in (page.person.id, page.person.name)}
        last = len(self.people)
        self.people = sorted(
            self.book.people, key=lambda page: places.get(page.person.id, places.get(page.person.name, last))
        )

    def has_mark(self, evening: PastEvening, mark: str) -> bool:
        """Return whether an evening has a mark now, which `book` learns a moment later."""
        return evening.has_mark(mark, self._services.book_marks.entries)

    def toggle_mark(self, evening: PastEvening, mark: str) -> None:
        store = self._services.book_marks
        if self.has_mark(evening, mark):
            for key in evening.keys & store.entries.keys():
                store.put(key, with_key(merged(store.entries[key], {}), mark, None) or None)
        else:
            store.put(evening.key, merged(store.entries.get(evening.key), {mark: True}))

    def short_name(self, person: Guest) -> Text:
        """Return a short name for a person that is unlike that of anyone else in the book."""
        if not self._short_names:
            people = [page.person for page in self.book.people]
            people += [champion.person for year in self.book.years for champion in year.champions]
            names = list(dict.fromkeys(each.name for each in people if each.name))
            self._short_names = dict(zip(names, distinct_short_names(names), strict=True))
        return self._short_names.get(person.name) or person.label

    def update(self) -> None:
        """Start the next step, if there is one and the last has ended."""
        self.collect()
        if self._step:
            return
        submit = self._services.manager.jobs.submit_slow
        if self._is_out_of_date:
            self._entries = self._present_entries
            self._step = submit(partial(self._make_book, self._entries))
        elif self.progress and self.progress.read < self.progress.total:
            self._step = submit(partial(self._read_on, self._entries))

    def close(self) -> None:
        """Keep what has been read for next time."""
        self._services.manager.jobs.submit_slow(self._reader.save_cache)

    # On the thread for slow work

    def _begin(self, entries: _Entries) -> Book:
        self._reader.scan()
        self._reader.read_batch()
        return self._make_book(entries)

    def _read_on(self, entries: _Entries) -> Book | None:
        return self._make_book(entries) if self._reader.read_batch() else None

    def _make_book(self, entries: _Entries) -> Book:
        return self._reader.book(Directory(entries.people), entries.marks)
