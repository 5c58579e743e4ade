"""The voice and the reader of workbooks each run in another process, and answer through a pipe."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, Protocol


class Pipe(Protocol):
    """A pipe is one end of a `multiprocessing.Pipe`, whose class differs between systems."""

    def send(self, message: Any, /) -> None: ...

    def recv(self) -> Any: ...

    def poll(self, seconds: float, /) -> bool: ...


@contextmanager
def child_process(name: str, serve: Callable[..., None], *args: object) -> Iterator[tuple[Pipe, int | None]]:
    """Run `serve(pipe, *args)` in a new process until the block ends. Give the pipe's other end, and the pid."""
    import multiprocessing  # here, as the launch can do without it

    context = multiprocessing.get_context("spawn")  # a fork would copy the window, and locks that threads hold
    ours, theirs = context.Pipe()
    process = context.Process(target=serve, args=(theirs, *args), name=name, daemon=True)
    with ours:
        with theirs:
            process.start()
        try:
            yield ours, process.pid
        finally:
            process.kill()
            process.join()
