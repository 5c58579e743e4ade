"""Files are read and written so that nothing is ever half saved."""

import errno
import json
import os
import re
import secrets
import stat
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

import platformdirs

from dicegames.text.messages import InputError, Msg

T = TypeVar("T")
MAX_BYTES = 5 * 2**20
IN_USE_WAIT_SECONDS = 2.0
LOCK_WAIT_SECONDS = 5.0
MISSING_FILE_ERRORS = (FileNotFoundError, NotADirectoryError)
_POLL_SECONDS = 0.01
_DRAFT_NAME = re.compile(r"\..+\.[0-9a-f]{8}\.tmp")
_DRAFT_MAX_AGE_SECONDS = 3600  # a younger one may belong to another copy of the app

# Each file, with the access wanted, that was still in use after a full wait. It is not waited for again until it has
# been found free, so that its retries do not hold up the saving of other files.
_still_in_use: set[tuple[Path, int]] = set()


class FileInUseError(OSError, InputError):
    """Another program, such as a virus scanner or OneDrive, holds the file. Nothing is wrong with the file itself.

    It is also an InputError, so that code which only shows why a file did not open needs no case for it.
    """

    def __init__(self, *args: object) -> None:
        OSError.__init__(self, *args)
        self.message = Msg("another program is using it")


def home() -> Path:
    """Return the path of the data folder."""
    return Path(os.environ.get("DICEGAMES_HOME") or platformdirs.user_data_dir("dicegames", appauthor=False))


# Reading


def read_json(path: Path) -> Any:
    """Return the content of a JSON file. Every failure is an InputError."""
    with as_input_error():
        return parse_json(read_bytes(path))


@contextmanager
def as_input_error() -> Iterator[None]:
    """Turn a failure to read into a reason that can be shown to the player."""
    try:
        yield
    except FileInUseError:
        raise
    except MISSING_FILE_ERRORS:
        raise InputError(Msg("there is no such file")) from None
    except OSError as error:
        raise InputError(Msg("it cannot be read ({cause})", cause=error.strerror)) from None


def read_bytes(path: Path) -> bytes:
    """Read a file. Raise OSError if it cannot be read now, and InputError if it is of the wrong kind or size."""

    def read() -> bytes:
        if not stat.S_ISREG(path.stat().st_mode):  # a pipe or a device might never answer
            raise InputError(Msg("it is not an ordinary file"))
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)

    if "\0" in str(path):  # no file has such a name, and `stat` would raise ValueError
        raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT))
    data = _retry_while_in_use(read, path, os.R_OK)
    if len(data) > MAX_BYTES:
        raise InputError(Msg("it is larger than {limit} MB", limit=MAX_BYTES // 2**20))
    return data


def parse_json(data: bytes) -> Any:
    """Parse JSON in UTF-8 or UTF-16, with or without a byte order mark. Every failure is an InputError."""
    try:
        return json.loads(data)
    except json.JSONDecodeError as error:
        where = {"line": error.lineno, "column": error.colno}
        raise InputError(Msg("it is not valid JSON, at line {line}, column {column}", **where)) from None
    except (ValueError, RecursionError):
        raise InputError(Msg("it is not JSON text: save it as UTF-8")) from None


# Writing


def to_json(data: object) -> bytes:
    """Encode `data` within the size that `read_json` takes, so that no save leaves a file that cannot be opened."""
    for indent, separators in ((1, None), (None, (",", ":"))):
        text = json.dumps(data, ensure_ascii=False, indent=indent, separators=separators) + "\n"
        # A lone surrogate cannot be UTF-8. Its backslash form is also its JSON escape.
        encoded = text.encode("utf-8", "backslashreplace")
        if len(encoded) <= MAX_BYTES:
            return encoded
    raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))


class RecordEncoder:
    """An encoder gives what `to_json` gives, for one record after another.

    A party is saved after each throw at any table, and Python's indenting encoder is slow. So an item of `tables` is
    encoded again only if it is not the very object that the last record had.
    """

    def __init__(self) -> None:
        self._tables: dict[int, tuple[object, bytes]] = {}  # by `id`; holding the object keeps its id from reuse

    def encode(self, record: dict[str, Any]) -> bytes:
        tables = record.get("tables")
        if not tables or not isinstance(tables, list):
            return to_json(record)
        self._tables = {id(table): self._tables.get(id(table)) or (table, _indented(table)) for table in tables}
        items = b",".join(self._tables[id(table)][1] for table in tables)
        before, found, after = to_json(record | {"tables": []}).partition(b'\n "tables": [')
        encoded = b"".join([before, found, items, b"\n ", after])
        return encoded if found and len(encoded) <= MAX_BYTES else to_json(record)  # a huge one is not indented


def _indented(table: object) -> bytes:
    """Encode an item of a record's list, with the line break before it."""
    return (b"\n" + to_json(table).rstrip()).replace(b"\n", b"\n  ")


def write_atomically(path: Path, data: bytes, is_private: bool = False) -> None:
    """Write a draft, sync it, rename it: after a crash or a power cut, the file is the old one or the new one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = _draft_path(path)
    try:
        if is_private:  # on Windows, the folder in the user's profile is private already
            draft.touch(0o600)
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _retry_while_in_use(lambda: os.replace(draft, path), path, os.W_OK)
    finally:
        with suppress(OSError):
            draft.unlink(missing_ok=True)
    with suppress(OSError):  # Windows cannot sync a folder
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def remove(path: Path) -> None:
    """Delete a file, if it is there."""

    def unlink() -> None:
        with suppress(*MISSING_FILE_ERRORS):
            path.lstat()  # a read-only disk refuses to delete even a file that is not there
            path.unlink()

    try:
        _retry_while_in_use(unlink, path, os.W_OK)
    except FileInUseError:
        # A read-only folder refuses in the same way. If that is the cause, making a file in it raises the true error.
        draft = _draft_path(path)
        draft.touch()
        with suppress(OSError):
            draft.unlink()
        raise


def _draft_path(path: Path) -> Path:
    return path.with_name(f".{path.name}.{secrets.token_hex(4)}.tmp")


def clear_drafts(*folders: Path) -> None:
    """Remove the drafts left by runs that were killed in the middle of a save."""
    for folder in folders:
        with suppress(OSError):
            for name in filter(_DRAFT_NAME.fullmatch, os.listdir(folder)):
                with suppress(OSError):
                    if time.time() - (folder / name).stat().st_mtime > _DRAFT_MAX_AGE_SECONDS:
                        (folder / name).unlink()


# Other programs, and other copies of the app


def _retry_while_in_use(operation: Callable[[], T], path: Path, access: int) -> T:
    """Repeat an operation until another program releases the file. `access` is os.R_OK or os.W_OK."""
    deadline = time.monotonic() + (0 if (path, access) in _still_in_use else IN_USE_WAIT_SECONDS)
    _still_in_use.discard((path, access))
    while True:
        try:
            return operation()
        except OSError as error:
            if not _is_in_use(error, path, access):
                raise
            if time.monotonic() >= deadline:
                _still_in_use.add((path, access))
                raise FileInUseError(errno.EBUSY, "Another program is using the file", str(path)) from error
            time.sleep(_POLL_SECONDS)


def _is_in_use(error: OSError, path: Path, access: int) -> bool:
    """Return whether `error` means a held file. Windows says "access denied", as it does for a forbidding mode."""
    if error.errno != errno.EACCES:
        return error.errno == errno.EBUSY
    if os.path.exists(path):
        return os.path.isfile(path) and os.access(path, access)
    return os.access(path.parent, os.X_OK)  # the draft is held, or the file is being replaced


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keep other copies of the app from writing between a file's read and its save. A killed process frees the lock."""
    from filelock import FileLock  # imported late: it takes a tenth of a second, and the menu does not need it

    folder.mkdir(parents=True, exist_ok=True)
    # The file is never deleted, because another copy may have it open and be about to lock it.
    lock = FileLock(folder / ".lock", preserve_lock_file=True)
    with suppress(OSError):  # a frozen copy, or a disk without locks, must not stop the saving
        lock.acquire(timeout=LOCK_WAIT_SECONDS, poll_interval=_POLL_SECONDS)
    try:
        yield
    finally:
        with suppress(OSError):
            lock.release()
