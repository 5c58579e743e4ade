"""The saved games are read for the book a few at a time. All of this uses the disk, so it is for a worker."""

from collections import deque
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from dicegames.evening.evening import AnyEvening
from dicegames.family import cache
from dicegames.family.book import Book
from dicegames.family.cache import Cached
from dicegames.family.people import Directory
from dicegames.family.summary import summarise
from dicegames.storage.dates import dated
from dicegames.storage.games import SavedGames, Stamp, modified
from dicegames.text.messages import InputError

# A batch ends after so many records or bytes, so that the reading stops soon after the book is closed.
BATCH, _BATCH_BYTES = 8, 64_000
_CHECKPOINT = 200  # records, after which the cache is saved and the pages catch up


class Progress(NamedTuple):
    """Progress counts how many of the records that were new or changed have been read."""

    read: int
    total: int


class Reader:
    """A reader keeps the summaries up to date. It replays only the records that the cache lacks, the latest first.

    One thread at a time may use it.
    """

    def __init__(self, games: SavedGames, kinds: Sequence[type[AnyEvening]]) -> None:
        self._games, self._kinds = games, kinds
        self._cache_path = games.folder.parent / "book.cache"
        self._cached: dict[str, Cached] = {}
        self._waiting: deque[tuple[Path, Stamp]] = deque()
        self._total = 0
        self._unsaved = 0  # changes that the cache on the disk lacks

    def scan(self) -> None:
        """Find what there is to read. No record is opened."""
        stored, stamps = cache.load(self._cache_path), self._games.stamps()
        for path, stamp in stamps.items():
            if path.name in stored and stored[path.name].stamp == stamp:
                self._cached[path.name] = stored[path.name]
            else:
                self._waiting.append((path, stamp))
        self._total = len(self._waiting)
        self._unsaved = len(stored) - len(self._cached)

    @property
    def progress(self) -> Progress:
        return Progress(self._total - len(self._waiting), self._total)

    def read_batch(self) -> bool:
        """Read the next few records, and return whether that makes it time for a new `book`."""
        records = size = 0
        while self._waiting and records < BATCH and size < _BATCH_BYTES:
            path, stamp = self._waiting.popleft()
            records, size = records + 1, size + stamp.size
            try:
                record, _ = self._games.open(path)
                self._cached[path.name] = Cached(stamp, summarise(dated(record, modified(path)), self._kinds))
            except InputError:  # it is not cached, as a file that is only in use will open next time
                continue
            self._unsaved += 1
        is_checkpoint = not self._waiting or self._unsaved >= _CHECKPOINT
        if is_checkpoint:
            self.save_cache()
        return is_checkpoint

    def save_cache(self) -> None:
        if self._unsaved:
            cache.save(self._cache_path, self._cached)
            self._unsaved = 0

    def book(self, directory: Directory, marks: Mapping[str, object] | None = None) -> Book:
        """Return the book of the games that have been read so far. `marks` are the entries of `book.json`."""
        summaries = {name: cached.summaries for name, cached in self._cached.items()}
        with_champions = {kind.table_type.spec.key for kind in self._kinds if kind.champion_title}
        return Book(summaries, directory, with_champions, marks)
