"""These limits say how much the phones may ask for."""

import sys
import time

MOST_PHONES = 320
MOST_BYTES = 1024  # of a request's body, and of each line before it
MOST_HEADERS = 40
REQUESTS_A_SECOND = 10
# A browser asks for the page's files all at once, and cannot send a secret with them. So they are counted by address,
# which has this many to start with, and more for each phone that is known to be behind it.
FILES_AT_ONCE, FILES_FOR_A_PHONE = 400, 60
_OPEN_FILES = 1024  # a library that uses `select` cannot watch a higher file descriptor
_FILES_FOR_THE_APP = 256


def most_connections() -> int:
    """Raise the process's limit on open files, and return how many connections the server may hold.

    Each connection is an open file, and macOS starts a program with a limit of 256. Enough are left to the rest of the
    app for it always to save. Windows has no such limit, and asyncio does not use its `select`, which takes only 512.
    """
    open_files = _OPEN_FILES
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        open_files = min(open_files, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, open_files), hard))
    return max(open_files - _FILES_FOR_THE_APP, open_files // 2)


class RateLimit:
    """This leaky bucket holds `burst` requests, and drains at `REQUESTS_A_SECOND`."""

    def __init__(self, burst: int = REQUESTS_A_SECOND) -> None:
        self._burst = burst
        self._level = 0.0
        self._counted_at = time.monotonic()

    def allows_one_more(self, sharers: int = 0) -> bool:
        """Count a request. The bucket of an address grows with the phones that are its `sharers`."""
        now = time.monotonic()
        self._level = max(0, self._level - (now - self._counted_at) * REQUESTS_A_SECOND * max(1, sharers))
        self._counted_at = now
        if self._level + 1 > self._burst + sharers * FILES_FOR_A_PHONE:
            return False
        self._level += 1
        return True
