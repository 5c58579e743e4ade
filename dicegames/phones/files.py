"""The files that phones ask for are all held in memory, so that no path in a request reaches the disk."""

import gzip
import hashlib
import itertools
import secrets
from collections.abc import Callable, Hashable
from functools import partial
from typing import NamedTuple

from dicegames import ASSETS

_TYPES = {
    "html": "text/html; charset=utf-8",
    "css": "text/css; charset=utf-8",
    "js": "text/javascript; charset=utf-8",
    "ttf": "font/ttf",
    "svg": "image/svg+xml",
    "png": "image/png",
    "jpg": "image/jpeg",
}
_COMPRESSED_ALREADY = ("png", "jpg")
PAGE = {  # by path under the key
    "": ASSETS / "phones/index.html",
    "round.ttf": ASSETS / "fonts/DicegamesRound.ttf",
    **{path.name: path for path in sorted((ASSETS / "phones").iterdir()) if path.suffix in (".css", ".js", ".svg")},
}


class File(NamedTuple):
    """A file is the body of a response, with its type."""

    content_type: str
    body: bytes
    gzipped: bytes | None

    @classmethod
    def of(cls, suffix: str, body: bytes) -> "File":
        return cls(_TYPES[suffix], body, None if suffix in _COMPRESSED_ALREADY else gzip.compress(body))


class Files:
    """The server offers the page, which is read from disk at once, and each picture that a phone's screen has named."""

    def __init__(self) -> None:
        page = {path: source.read_bytes() for path, source in PAGE.items()}
        self.page_version = hashlib.sha256(b"".join(page.values())).hexdigest()[:12]
        self._makers: dict[str, Callable[[], File]] = {
            path: partial(File.of, PAGE[path].suffix[1:], body) for path, body in page.items()
        }
        self.made: dict[str, File] = {}
        self._paths: dict[Hashable, str] = {}
        # Phones keep pictures through a restart of the app, so no path of this run may be one of an earlier run's.
        self._run, self._numbers = secrets.token_hex(4), itertools.count()

    def __contains__(self, path: str) -> bool:
        return path in self._makers

    def make(self, path: str) -> File | None:
        """Return the file at `path`, if there is one. This may have to draw it, so a worker calls it."""
        if path not in self.made and (maker := self._makers.get(path)):
            self.made[path] = maker()
        return self.made.get(path)

    def offer(self, kind: str, key: Hashable, make: Callable[[], File]) -> str:
        """Return a picture's path, which is the same for the same `key`. The picture is made on its first request.

        The path begins with its `kind`, by which the page's styles know it.
        """
        if key not in self._paths:
            self._paths[key] = path = f"{kind}-{self._run}-{next(self._numbers)}"
            self._makers[path] = make
        return self._paths[key]

    def withdraw(self, key: Hashable) -> None:
        path = self._paths.pop(key)
        del self._makers[path]
        self.made.pop(path, None)
