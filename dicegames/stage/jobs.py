"""Slow work, kept off the thread that draws."""

import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Any, TypeVar, TypeVarTuple

WORKERS = 2
T = TypeVar("T")
Args = TypeVarTuple("Args")


class Jobs:
    def __init__(self) -> None:
        sys.setswitchinterval(0.0005)  # so that a worker never keeps the frame waiting
        self._pool = ThreadPoolExecutor(WORKERS, "job")
        self._open: list[Future[Any]] = []

    def submit(self, work: Callable[[*Args], T], *args: *Args) -> Future[T]:
        future = self._pool.submit(work, *args)
        self._open = [*(other for other in self._open if not other.done()), future]
        return future

    def collect(self) -> bool:
        """Whether any job has finished since this was last asked, or is still at work."""
        busy, self._open = bool(self._open), [future for future in self._open if not future.done()]
        return busy

    def drain(self) -> None:
        wait([future for future in self._open if not future.cancelled()])

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)
