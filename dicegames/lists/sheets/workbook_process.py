"""A workbook is read in a process of its own, which is ended if it takes too much memory or time.

Calamine allocates every cell between a sheet's corners, unpacks text without limit, and aborts if the memory runs out.
So a file of a few kilobytes could otherwise close the app.
"""

import os
import traceback
from contextlib import suppress
from pathlib import Path

import psutil

from dicegames.lists.cells import Sheet
from dicegames.lists.sheets import limits
from dicegames.pipe import Pipe, child_process
from dicegames.text.messages import InputError

_SECONDS_BETWEEN_CHECKS = 0.005


def read(path: Path) -> list[Sheet]:
    """Return a workbook's visible sheets that are not empty, or raise an `InputError` that names the cause."""
    with child_process("workbook", _send_sheets, path) as (pipe, pid):
        try:
            pipe.recv()  # a slow start is not the file's fault, so the limits apply from this first message
        except EOFError:
            raise ChildProcessError("the process that reads workbooks did not start") from None
        answer = _answer_within_limits(pipe, pid)
    if isinstance(answer, Exception):
        raise answer
    return answer


def _answer_within_limits(pipe: Pipe, pid: int | None) -> list[Sheet] | Exception:
    """Wait for the answer. The memory is watched from here, because only Linux enforces `RLIMIT_AS`."""
    with suppress(psutil.Error, BrokenPipeError):  # the process has ended, and may have answered first
        process = psutil.Process(pid)
        deadline = _processor_seconds(process) + limits.MAX_PROCESSOR_SECONDS
        while not pipe.poll(_SECONDS_BETWEEN_CHECKS):
            if process.memory_info().rss > limits.MAX_MEMORY or _processor_seconds(process) > deadline:
                return limits.workbook_too_large()
    try:
        answer: list[Sheet] | Exception = pipe.recv()
    except EOFError:  # calamine was refused the memory that it asked for
        return limits.workbook_too_large()
    return answer


def _processor_seconds(process: psutil.Process) -> float:
    """Return how long `process` has run. Time by the clock would refuse a good workbook on a busy computer."""
    times = process.cpu_times()
    return times.user + times.system


def _send_sheets(pipe: Pipe, path: Path) -> None:
    """Send the sheets, or the error. Left uncaught, an error would open the standalone app's error box."""
    from dicegames.lists.sheets import workbook  # here, so that only this process loads calamine

    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)  # Rust writes to standard error as it panics or aborts
    pipe.send("started")
    try:
        pipe.send(workbook.read(path))
    except InputError as refusal:
        pipe.send(refusal)
    except MemoryError:
        pipe.send(limits.workbook_too_large())
    except Exception:
        pipe.send(RuntimeError(traceback.format_exc()))
