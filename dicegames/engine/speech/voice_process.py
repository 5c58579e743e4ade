"""The system's voice runs in a process of its own, so that the game goes on if it hangs or crashes."""

import logging
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, NamedTuple

from dicegames.pipe import Pipe, child_process

_START_LIMIT, _LINE_LIMIT = 30.0, 5.0  # seconds without an answer, after which the process is taken to have hung
_MAC_PERMISSION_WAIT = 120.0  # seconds for which the library may wait, at its start, for leave to use a Personal Voice
_MOST_FAILURES = 3  # in a row


class Utterance(NamedTuple):
    """An utterance is a line to say, in place of whatever is being said."""

    text: str
    language: str
    volume: float  # from 0 to 1
    stale_at: float  # by `time.monotonic`. It is dropped if it cannot begin by then


SILENCE = Utterance("", "", 0, float("inf"))


class VoiceProcess:
    """This class starts the process, passes it the latest line, and restarts it if it fails. No method waits.

    `serve` is what the process runs: see `system_voice.serve`.
    """

    def __init__(self, serve: Callable[[Pipe], None]) -> None:
        self.languages: Future[frozenset[str]] = Future()  # those that have a voice; none, if it never started
        self.failed = False  # too often to be started again
        self._serve = serve
        self._failures = 0
        self._lines: SimpleQueue[Utterance] = SimpleQueue()
        self._closed = False
        threading.Thread(target=self._supervise, name="voice", daemon=True).start()

    def speak(self, line: Utterance) -> None:
        self._lines.put(line)

    def close(self) -> None:
        self._closed = True
        self.speak(SILENCE)  # the system's speech service would finish the line without us

    def _supervise(self) -> None:
        while not self._closed and not self.failed:
            try:
                self._run_process()
                break
            except (EOFError, OSError) as error:  # it crashed, hung or could not be started
                if self._closed:  # Python ends the process as the app exits
                    break
                logging.error("the voice failed: %r", error)
                self._failures += 1
                self.failed = self._failures >= _MOST_FAILURES
        if not self.languages.done():
            self.languages.set_result(frozenset())

    def _run_process(self) -> None:
        with child_process("voice", _report_errors, self._serve) as (pipe, _):
            self._converse(pipe)

    def _converse(self, pipe: Pipe) -> None:
        permission_wait = _MAC_PERMISSION_WAIT if sys.platform == "darwin" else 0.0
        languages = _receive_answer(pipe, _START_LIMIT + permission_wait)
        if not self.languages.done():
            self.languages.set_result(languages)
        if not self.languages.result():
            return
        if not languages:
            raise ChildProcessError("it came back with no voices")
        line = None
        while not (self._closed and line is SILENCE and self._lines.empty()):
            line = self._lines.get()
            if self._lines.empty() and time.monotonic() < line.stale_at:  # a later line replaces this one
                pipe.send(line)
                _receive_answer(pipe, _LINE_LIMIT)
                if line.text:
                    self._failures = 0


def _receive_answer(pipe: Pipe, limit: float) -> Any:
    if not pipe.poll(limit):
        raise TimeoutError(f"no answer in {limit:g} s")
    answer = pipe.recv()
    if isinstance(answer, ChildProcessError):
        raise answer
    return answer


def _report_errors(pipe: Pipe, serve: Callable[[Pipe], None]) -> None:
    """Run `serve`, and send any error to the app's log. Left uncaught, it would open the standalone app's error box."""
    try:
        serve(pipe)
    except Exception as error:
        with suppress(OSError):
            pipe.send(ChildProcessError(repr(error)))
