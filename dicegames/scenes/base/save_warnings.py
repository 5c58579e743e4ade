"""This file tells the players when something could not be saved, and keeps them from losing it by quitting."""

import errno
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from dicegames.engine.geometry import Box
from dicegames.engine.scene import Node, Scene
from dicegames.rules.core import excerpt
from dicegames.scenes.base.navigator import Answer
from dicegames.scenes.base.services import Services
from dicegames.storage.files import FileInUseError
from dicegames.text.messages import Msg, Text, stacked
from dicegames.widgets.controls import Button

_MOST_REPORTED = 3  # damaged files in one notice
_QUIT_WAIT = 3.0  # seconds for which quitting waits for a slow disk, before it asks


def failure_reason(error: OSError) -> Text:
    if isinstance(error, FileInUseError):
        return error.message
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return Msg("the disk is full")
    if error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
        return Msg("the folder is read-only")
    return error.strerror or str(error)


def unsaved_warning(error: OSError) -> Msg:
    return Msg("Not saved yet: {why}. Play goes on, and the app keeps trying.", why=failure_reason(error))


def unsaved_mark(services: Services, box: Box) -> Iterable[Node]:
    """Yield a mark for as long as a save has failed. A click on it says why."""
    if failure := services.writer.failure:
        yield Button("unsaved", box, Msg("Not saved"), partial(_warn, services, failure), tone="red")


def _warn(services: Services, failure: OSError) -> None:
    services.navigator.ask(Msg("It could not be saved"), unsaved_warning(failure))


def report_damaged(services: Services, files: Iterable[tuple[Path, Msg]]) -> None:
    """Point out stored files that cannot be used, each only once."""
    settings = services.settings
    new = [(path, why) for path, why in files if path.name not in settings.reported][:_MOST_REPORTED]
    if new:
        settings.reported = [*settings.reported, *(path.name for path, _ in new)]
        lines = (Msg("{file}: {why}", file=excerpt(path.name), why=why) for path, why in new)
        body = stacked([*lines, Msg("It has been left as it is. Everything else still works.")])
        services.navigator.ask(Msg("A saved file cannot be opened"), body)


class SaveMonitor:
    """The monitor watches the writer. It warns once in each outage, and decides when the app may close."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._outages_warned = 0
        self._quit_waited = 0.0
        self._quit_question: Scene | None = None

    def update(self, seconds: float) -> None:
        services, writer = self._services, self._services.writer
        if self._quit_question in services.manager.stack:
            services.quit_requested = False
            services.quitting = not writer.busy  # saved after all, so the question has no point
        elif services.quit_requested:
            self._try_to_quit(seconds)
        elif (failure := writer.failure) and writer.outages > self._outages_warned and not services.manager.top.busy:
            self._outages_warned = writer.outages
            _warn(services, failure)

    def _try_to_quit(self, seconds: float) -> None:
        writer = self._services.writer
        self._quit_waited += seconds
        failure = writer.failure
        if not writer.busy:
            self._quit()
        elif failure:
            self._outages_warned = writer.outages
            self._ask_before_quitting(failure_reason(failure))
        elif self._quit_waited > _QUIT_WAIT:
            self._ask_before_quitting(Msg("the disk is slow"))

    def _ask_before_quitting(self, why: Text) -> None:
        services = self._services
        services.quit_requested, self._quit_waited = False, 0.0
        services.writer.retry_now()
        services.navigator.ask(
            Msg("Quit without saving?"),
            Msg("Your latest changes are not saved yet: {why}. If you quit now, they are lost.", why=why),
            Answer("cancel", Msg("Don't quit")),
            Answer("confirm", Msg("Quit anyway"), self._quit, destroys=True),
        )
        self._quit_question = services.manager.top

    def _quit(self) -> None:
        self._services.quit_requested, self._services.quitting = False, True
        self._quit_waited = 0.0
