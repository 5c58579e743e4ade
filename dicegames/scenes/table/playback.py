"""Playback keeps the screen in step with a table."""

from collections import deque
from concurrent.futures import Future
from typing import Any, Generic

from dicegames.engine.timeline import Script
from dicegames.evening.intents import Intent
from dicegames.evening.table import Table
from dicegames.rules.record import G, Step
from dicegames.scenes.table.animator import Animator


class Playback(Generic[G]):
    """A playback queues a table's steps, whoever made them, and has an animator act them out one at a time.

    `version` is how far the screen has got. It moves on by one step at a time, or at the end of a skip by many at once.
    """

    def __init__(self, table: Table[G, Any], animator: Animator[G]) -> None:
        self._table, self._animator = table, animator
        self._timeline = animator.timeline
        self._queue: deque[tuple[Step[G], Intent]] = deque()  # other threads append to it
        self._performing = self._awaiting_save = False
        self._skip: Future[None] | None = None  # the job that makes a skip's moves, until they are shown
        self.version = 0  # the table's, at the position that is shown
        table.subscribe(self)
        self.catch_up()

    def close(self) -> None:
        self._table.unsubscribe(self)

    # As the table's listener

    def on_step(self, step: Step[G], intent: Intent) -> None:
        self._queue.append((step, intent))

    def on_undo(self) -> None:
        self.catch_up()

    # For the scene

    @property
    def caught_up(self) -> bool:
        """Playback has caught up when the screen shows the game as it is."""
        return not self._queue and not self._performing and not self.skipping

    @property
    def is_behind(self) -> bool:
        """Playback is behind when a step is waiting for an earlier one to be acted out."""
        return bool(self._queue) and self._performing

    @property
    def skipping(self) -> bool:
        return self._skip is not None

    @property
    def hides_a_result(self) -> bool:
        """A result is hidden when the table has made a move, such as a throw, that the screen has yet to show."""
        if self._queue or self._awaiting_save or self.skipping:
            return True
        return self._performing and self._animator.dice.lifted

    @property
    def running(self) -> bool:
        """Playback is running while a step is being shown, or one is on its way with no person's help."""
        return self._timeline.running or self._has_work()

    def start(self) -> None:
        """Begin to act out the queue, unless that is under way."""
        if not self._timeline.running and self._has_work():
            self._timeline.run(self._play())

    def skip(self) -> None:
        """Have a worker make every automatic move up to a person's turn. None is acted out, and all are saved first."""
        if not self.skipping:
            self._skip = self._animator.services.manager.jobs.submit(self._table.fast_forward)
            self._timeline.run(self._await_skip(self._skip))

    def catch_up(self) -> None:
        """Drop every animation, and show the game as it is now. That ends a skip."""
        skip, self._skip = self._skip, None
        if skip:
            skip.result()  # it is done already, unless a page is opened in mid-skip
        self._timeline.stop()
        self._queue.clear()
        self._performing = self._awaiting_save = False
        game, steps, _, self.version = self._table.snapshot()
        if not skip:
            self._animator.reset(game, steps)
            return
        last_shown = self._animator.shown
        self._animator.reset(game, steps)
        self._timeline.run(self._animator.show_skipped(last_shown, steps))

    def _await_skip(self, job: Future[None]) -> Script:
        yield job.done
        yield self._animator.thrower.until_saved()
        self.catch_up()

    def _has_work(self) -> bool:
        return bool(self._queue) or self._table.automatic_move() is not None

    def _play(self) -> Script:
        """Act out each step as it comes. Keep running while an automatic move is awaited, so a press can hurry that."""
        while self._has_work():
            yield lambda: bool(self._queue) or not self._has_work()
            if self._queue:
                yield from self._perform(*self._queue.popleft())

    def _perform(self, step: Step[G], intent: Intent) -> Script:
        if intent.version < self.version:  # it arrived during `catch_up`, which has shown it
            return
        thrower = self._animator.thrower
        self._performing = True
        if thrower.hand:  # somebody else moved while the mouse held the dice
            thrower.put_down()
        has_a_thrower = self._animator.dice.lifted or intent.energy is not None  # the mouse, or a phone
        thrown_by_hand = has_a_thrower and step.move.word in self._table.spec.chance_words
        if not thrown_by_hand:  # such dice move at once, and wait for the save in the air
            self._awaiting_save = True
            yield thrower.until_saved()
            self._awaiting_save = False
        yield from self._animator.perform(step, intent)
        self._animator.shown, self.version, self._performing = step.after, intent.version + 1, False
        if step.after.seat != step.before.seat:  # a press hurries one turn at most
            self._timeline.hurried = False
