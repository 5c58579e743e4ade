"""All saving is done by one background thread."""

import atexit
import logging
import threading
import time
from collections.abc import Callable, Hashable
from concurrent.futures import Future, wait
from dataclasses import dataclass, field

RETRY_SECONDS = 2.0


@dataclass
class _Job:
    """A job is one attempt to read or write one file."""

    key: Hashable
    work: Callable[[], None]
    urgent: bool = False
    is_write: bool = True
    is_retry: bool = False
    attempted: Future[None] = field(default_factory=Future)

    def __post_init__(self) -> None:
        self.attempted.set_running_or_notify_cancel()  # merged writes share it, so no caller may cancel it


class Writer:
    """The writer's thread merges the queued writes of a file, and retries a failed one until it works.

    Any thread may use it. Only `flush` and `close` wait for the disk.
    """

    def __init__(self) -> None:
        self.failure: OSError | None = None  # set for as long as a failure leaves anything unwritten
        self.outages = 0  # how many times `failure` has gone from None to set
        self._changed = threading.Condition()  # guards all of the state, and is never held during a job
        self._queued: dict[Hashable, _Job] = {}
        self._running: _Job | None = None
        self._awaiting_retry: dict[Hashable, _Job] = {}
        self._retry_time = 0.0
        self._errors: dict[Hashable, OSError] = {}
        self._last_was_urgent = False
        self._closing = False
        self._thread = threading.Thread(target=self._run, name="writer", daemon=True)
        self._thread.start()
        atexit.register(self.close)

    def submit(self, key: Hashable, write: Callable[[], None], *, urgent: bool = False) -> Future[None]:
        """Queue a write in place of any that waits under the same key, so it must save all that those would have.

        The future is done when the first attempt has ended, well or badly. An urgent write goes ahead of the others.
        """
        return self._enqueue(_Job(key, write, urgent))

    def submit_read(self, key: Hashable, read: Callable[[], None]) -> Future[None]:
        """Queue a read, to be retried like a write. It leaves nothing unsaved, so `failure` and `busy` ignore it."""
        return self._enqueue(_Job(key, read, is_write=False))

    @property
    def busy(self) -> bool:
        """The writer is busy while a write is queued, under way or awaiting a retry."""
        with self._changed:
            return any(job.is_write for job in [*self._active_jobs(), *self._awaiting_retry.values()])

    def retry_now(self) -> None:
        """Queue all that has failed, without waiting for the next retry."""
        with self._changed:
            self._queued.update(self._awaiting_retry)
            self._awaiting_retry.clear()
            self._changed.notify()

    def flush(self) -> None:
        """Wait until all that is queued has had an attempt. Tests and tools use this."""
        with self._changed:
            attempts = [job.attempted for job in self._active_jobs()]
        wait(attempts)

    def close(self, timeout: float | None = None) -> None:
        """Make one last attempt at everything, and end the thread. After `timeout` seconds, stop waiting for it."""
        with self._changed:
            self._closing = True
            self._changed.notify()
        self._thread.join(timeout)
        atexit.unregister(self.close)

    def _active_jobs(self) -> list[_Job]:
        return [*self._queued.values(), *filter(None, [self._running])]

    def _enqueue(self, job: _Job) -> Future[None]:
        with self._changed:
            if self._closing:
                raise RuntimeError("the writer is closed")
            self._awaiting_retry.pop(job.key, None)
            if replaced := self._queued.get(job.key):
                job.attempted = replaced.attempted
            self._queued[job.key] = job
            self._changed.notify()
        return job.attempted

    # On the writer's thread

    def _run(self) -> None:
        while self._wait_for_work():
            self._attempt_next()
        self.retry_now()
        while self._queued:
            self._attempt_next()

    def _wait_for_work(self) -> bool:
        """Wait until a job is queued and return True, or return False once the writer is closing."""
        with self._changed:
            while not self._closing:
                if self._awaiting_retry and time.monotonic() >= self._retry_time:
                    self.retry_now()
                if self._queued:
                    return True
                self._changed.wait(self._retry_time - time.monotonic() if self._awaiting_retry else None)
            return False

    def _attempt_next(self) -> None:
        """Attempt the next job. Urgent ones go first but alternate with the rest, which a fast game could starve."""
        with self._changed:
            job = max(self._queued.values(), key=lambda job: job.urgent != self._last_was_urgent)
            self._running = self._queued.pop(job.key)
            self._last_was_urgent = job.urgent and bool(self._queued)
        failure = None
        try:
            job.work()
        except OSError as error:
            failure = error
        except Exception as error:
            if not job.is_retry:  # or the log would fill with the same error
                logging.exception("a save failed")
            failure = OSError(type(error).__name__)
        with self._changed:
            self._running = None
            if failure and job.key not in self._queued:
                self._schedule_retry(job)
            if job.is_write:
                self._record_result(job.key, failure)
        job.attempted.set_result(None)

    def _schedule_retry(self, job: _Job) -> None:
        if not self._awaiting_retry:
            self._retry_time = time.monotonic() + RETRY_SECONDS
        self._awaiting_retry[job.key] = _Job(job.key, job.work, is_write=job.is_write, is_retry=True)

    def _record_result(self, key: Hashable, failure: OSError | None) -> None:
        if failure:
            self._errors[key] = failure
        else:
            self._errors.pop(key, None)
        is_new_outage = failure is not None and self.failure is None
        self.failure = next(iter(self._errors.values()), None)
        if is_new_outage:  # counted second, so that whoever sees the new count also finds its failure
            self.outages += 1
