"""Each saved game is one file in `games/`."""

from __future__ import annotations

import json
import os
import secrets
import threading
import time
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

from dicegames.storage import files
from dicegames.storage.dates import dated
from dicegames.storage.writer import Writer
from dicegames.text.messages import InputError, Msg


class Stamp(NamedTuple):
    """A stamp shows that a game's file has changed, without opening it."""

    played_at: float
    size: int  # 0 while the latest record is not yet on the disk


@dataclass(eq=False)
class _FileState:
    """The app knows this much of one game's file. The GameFiles open on it and its queued write share the state."""

    path: Path
    content: bytes | None = None  # as it was last read or written, if it has been
    revision: int = 0  # goes up with each change to the game
    unsaved: dict[str, Any] | None = None  # the latest record, until it is on the disk
    played_at: float = 0.0
    deleting: bool = False
    encoder: files.RecordEncoder = field(default_factory=files.RecordEncoder)  # for the writer's thread alone


class GameFile:
    """A table saves its game through this. If anything else has changed the game since, it moves to a new file."""

    def __init__(self, games: SavedGames, state: _FileState | None = None, revision: int = 0) -> None:
        self._games = games
        self._state = state
        self._base_revision = revision  # the file's revision when this table last read or wrote it
        self.blank: dict[str, Any] | None = None  # a record that holds nothing of the players', and is not kept

    @property
    def path(self) -> Path | None:
        """The path is None until a new game's first save."""
        return self._state.path if self._state else None

    def save(self, record: dict[str, Any]) -> Future[None]:
        """Queue `record`, which the caller must not change afterwards. The future is done after one attempt."""
        games, state = self._games, self._state
        if record == self.blank:
            if state and state.revision == self._base_revision:
                games.delete(state.path)
            self._state = None
            nothing_to_write: Future[None] = Future()
            nothing_to_write.set_result(None)
            return nothing_to_write
        with games._lock:
            if state is None or state.revision != self._base_revision:
                state = _FileState(games._new_path(record))
                games._states[state.path] = state
            state.unsaved, state.played_at = record, time.time()
            state.revision += 1
            self._state, self._base_revision = state, state.revision
            return games._writer.submit(state, lambda: games._write(state), urgent=True)


class SavedGames:
    """Saved games appear as they will be once all is written. Any thread may use them; none waits for a write."""

    def __init__(self, home: Path, writer: Writer) -> None:
        self.folder = home / "games"
        self._writer = writer
        self._lock = threading.Lock()  # guards the states, and is never held while the disk is used
        # A state lasts for as long as a GameFile or the writer refers to it.
        self._states: WeakValueDictionary[Path, _FileState] = WeakValueDictionary()

    def newest(self) -> list[tuple[Path, float]]:
        """Return each game's file and when it was last played, the latest first. No file is opened."""
        return [(path, stamp.played_at) for path, stamp in self.stamps().items()]

    def stamps(self) -> dict[Path, Stamp]:
        """Return the stamp of each game's file, the latest first. No file is opened."""
        with self._lock:  # before the folder is listed, or a write that ended in between would be missed by both
            states = list(self._states.values())
            unsaved = {state.path.name: Stamp(state.played_at, 0) for state in states if state.unsaved is not None}
            deleted = {state.path.name for state in states if state.deleting}
        stamps = self._stamps_on_disk() | unsaved
        names = sorted(stamps.keys() - deleted, key=lambda name: (stamps[name].played_at, name), reverse=True)
        return {self.folder / name: stamps[name] for name in names}

    def create(self) -> GameFile:
        return GameFile(self)

    def open(self, path: Path) -> tuple[Any, GameFile]:
        """Return a game's record and the file to save it in. Raise InputError, or FileInUseError for a held file."""
        with self._lock:
            state = self._states.setdefault(path, _FileState(path))
            if state.deleting:
                raise InputError(Msg("there is no such file"))
            unsaved, revision = state.unsaved, state.revision
        if unsaved is not None:
            return json.loads(json.dumps(unsaved)), GameFile(self, state, revision)
        with files.as_input_error():
            data = files.read_bytes(path)
        record = files.parse_json(data)
        with self._lock:
            if state.revision == revision and state.content != data:  # first opened, or changed by another program
                state.content = data
                state.revision += 1
            # If the game was saved during the read, this record may be out of date, and keeps the older revision.
            if state.content == data and state.unsaved is None and not state.deleting:
                revision = state.revision
        return record, GameFile(self, state, revision)

    def delete(self, path: Path) -> None:
        with self._lock:
            state = self._states.setdefault(path, _FileState(path))
            state.unsaved = None
            state.deleting = True
            state.revision += 1
            self._writer.submit(state, lambda: self._remove(state))  # takes the place of any unwritten save

    def _stamps_on_disk(self) -> dict[str, Stamp]:
        stamps = {}
        with suppress(OSError), os.scandir(self.folder) as entries:
            for entry in entries:
                with suppress(OSError):
                    if entry.name.endswith(".json") and not entry.name.startswith(".") and not entry.is_dir():
                        status = entry.stat()
                        stamps[entry.name] = Stamp(status.st_mtime, status.st_size)
        return stamps

    def _new_path(self, record: dict[str, Any]) -> Path:
        return self.folder / f"{time.strftime('%Y%m%d-%H%M')}-{record['game']}-{secrets.token_hex(4)}.json"

    # On the writer's thread

    def _write(self, state: _FileState) -> None:
        with self._lock:
            record, revision, played_at = state.unsaved, state.revision, state.played_at
        if record is None:  # already written, or deleted
            return
        data = state.encoder.encode(record)
        with files.locked(self.folder.parent):
            path = self._new_path(record) if _changed_elsewhere(state) else state.path
            files.write_atomically(path, data)
            with suppress(OSError):  # the dates order the list, and a retry may come long after the move
                os.utime(path, (played_at, played_at))
        with self._lock:
            if path != state.path:
                del self._states[state.path]
                self._states[path] = state
                state.path = path
            state.content = data
            if state.revision == revision:
                state.unsaved = None

    def _remove(self, state: _FileState) -> None:
        files.remove(state.path)
        with self._lock:
            state.deleting = False


def read_record(path: Path) -> Any:
    """Read a record that a player brings. If it has moves and no date, it gets its file's date."""
    record = files.read_json(path)
    has_begun = isinstance(record, dict) and record.get("moves")
    return dated(record, modified(path)) if has_begun else record


def modified(path: Path) -> float:
    """Return when a game's file was last written."""
    try:
        return path.stat().st_mtime
    except OSError:  # a new game, whose first save is still to be written
        return time.time()


def _changed_elsewhere(state: _FileState) -> bool:
    """Return whether saving over the file might destroy someone else's change.

    The content is compared, because a program that syncs or scans a file may alter its date and identity.
    """
    if state.content is None:
        return False
    try:
        return files.read_bytes(state.path) != state.content
    except files.MISSING_FILE_ERRORS:
        return False
    except files.FileInUseError:
        raise
    except (OSError, InputError):
        return True
