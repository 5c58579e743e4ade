"""Reading and writing files so that nothing is ever half saved."""

import json
import locale
import logging
import os
import secrets
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any

import platformdirs

from dicegames.i18n import Msg, Refusal

MAX_BYTES = 5 * 2**20


def home() -> Path:
    return Path(os.environ.get("DICEGAMES_HOME") or platformdirs.user_data_dir("dicegames", appauthor=False))


def read_json(path: Path) -> Any:
    try:
        if not path.is_file():
            raise Refusal(Msg("there is no such file"))
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise Refusal(Msg("it cannot be read ({cause})", cause=error.strerror)) from None
    if len(data) > MAX_BYTES:
        raise Refusal(Msg("it is larger than {limit} MB", limit=MAX_BYTES // 2**20))
    try:
        return json.loads(_decode(data))
    except json.JSONDecodeError as error:
        where = {"line": error.lineno, "column": error.colno}
        raise Refusal(Msg("it is not valid JSON, at line {line}, column {column}", **where)) from None
    except (ValueError, RecursionError):
        raise Refusal(Msg("it is not JSON text: save it as UTF-8")) from None


def _decode(data: bytes) -> str:
    """Any of Notepad's encodings: UTF-8 or UTF-16, marked or not, or the system's own."""
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        return data.decode(locale.getencoding())


def to_json(data: object) -> bytes:
    # A lone surrogate cannot be UTF-8. Its backslash form is also its JSON escape.
    return (json.dumps(data, ensure_ascii=False, indent=1) + "\n").encode("utf-8", "backslashreplace")


def write_atomically(path: Path, data: bytes) -> None:
    """Write, sync, rename: after a crash or a power cut, the file is the old one or the new one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{secrets.token_hex(4)}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, path)
    finally:
        with suppress(OSError):
            draft.unlink(missing_ok=True)
    with suppress(OSError):  # Windows cannot sync a folder
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


class Writer:
    """The one thread that saves, in order. A failure is noted, and play goes on."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "writer")
        self.failure: OSError | None = None

    def submit(self, write: Callable[[], None]) -> Future[None]:
        def attempt() -> None:
            try:
                write()
            except OSError as error:
                self.failure = error
            except Exception:
                logging.exception("a save failed")

        return self._thread.submit(attempt)

    def flush(self) -> None:
        self.submit(lambda: None).result()

    def close(self) -> None:
        self._thread.shutdown()
