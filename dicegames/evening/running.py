"""An evening runs its tables, on the TV or off it, and knows how much of each may be told."""

import math
from collections.abc import Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from typing import Any, ClassVar

from dicegames.evening.table import AnyTable, TableSnapshot
from dicegames.evening.tv import Tv

_LONGEST_SAVE = 1.0  # seconds, after which a step is told although it is not saved, so that a disk cannot stop a game
_SAVE_INTERVAL = 20  # seconds, at a table that waits
_LAST_THROW_SECONDS = 4.0  # for which a game's last throw stays in a phone's bowl, before the results take its place


@dataclass
class _Told:
    """This is how far one table has been told to the hall and the phones."""

    version: int
    told_for: float = math.inf  # seconds since the step to `version` was told
    with_outcome: bool = False  # which stays out, even if the TV then holds the table's ceremony
    untold_for: float = 0  # seconds since the table moved past `version`
    waited: float = 0  # seconds for which it has awaited a person


class RunningTables:
    """This is the part of an `Evening` that lets time pass.

    The TV's scene says how far it has shown its table. A step at any other table is told once it is saved and, if the
    app rolled the dice, once they have had time to tumble on a phone. No table moves by itself until then.
    """

    has_hall: ClassVar[bool] = False  # its tables are opened from a scene that shows them all, and go on off the TV
    is_being_set_up: bool

    def __init__(self) -> None:
        self.tv = Tv()
        self.is_paused = False  # the pause is open, which stops every table
        self._told: dict[AnyTable, _Told] = {}  # empty unless the evening is being played
        self._move_saves: dict[AnyTable, Future[None] | None] = {}  # of each table's last move

    @property
    def all_tables(self) -> Sequence[AnyTable]:
        raise NotImplementedError

    def put_on_tv(self, table: AnyTable | None) -> None:
        """Note that the TV now shows `table`, or with None, another scene of the evening."""
        for each in self.all_tables:
            self._told_of(each)
        self.tv = Tv(table, table.version, shows_outcome=False) if table else Tv()

    def stop(self) -> None:
        """Note that the app has left the evening. Nothing is held back any longer."""
        self.tv, self._told = Tv(), {}

    def _told_of(self, table: AnyTable) -> _Told:
        version = self.revealed_version(table)
        if table not in self._told or self._told[table].version != version:
            self._told[table] = _Told(version)
        return self._told[table]

    # How a table stands

    def is_on_tv(self, table: AnyTable) -> bool:
        """Return whether the TV sets a table's pace. One that needs no TV goes on by itself under a page."""
        return table is self.tv.table and not (self.tv.is_covered and table.plays_without_tv)

    def is_running(self, table: AnyTable) -> bool:
        """Return whether a table's game has begun and goes on. It may be over, with its last throw still to be told."""
        if self.is_paused or self.is_being_set_up:
            return False
        if self.is_on_tv(table):
            return not self.tv.is_covered
        return self.has_hall and table.is_started

    @property
    def plays_on_unseen(self) -> bool:
        """A table that is off the TV is playing, which leaving the evening would stop."""
        return any(self.is_running(table) and not (table.over or self.is_on_tv(table)) for table in self.all_tables)

    def is_rolling(self, table: AnyTable) -> bool:
        """Return whether the app has rolled dice there that may not be told yet."""
        return table.rolled_version > self.revealed_version(table)

    def awaits_person(self, table: AnyTable) -> bool:
        """Return whether a player's phone may move."""
        if self.is_on_tv(table):
            return self.tv.awaits_person
        return self.is_running(table) and not (table.over or self.is_rolling(table) or table.automatic_move())

    def seconds_waited(self, table: AnyTable) -> float:
        """Return how long a table has awaited a person since its last step, not counting the pause."""
        return self._told[table].waited if table in self._told else 0

    def end_is_revealed(self, table: AnyTable) -> bool:
        """Return whether a table's game is over, and its last throw may be shown. The hall goes by this."""
        return table.over and self.revealed_version(table) == table.version

    def outcome_is_out(self, table: AnyTable) -> bool:
        """Return whether its players have also had time to see how the game ended. The phones go by this."""
        if not self.end_is_revealed(table):
            return False
        told = self._told.get(table)
        if self.is_on_tv(table):
            return self.tv.shows_outcome or bool(told and told.version == table.version and told.with_outcome)
        return told is None or told.told_for >= _LAST_THROW_SECONDS

    # What may be told

    def revealed_version(self, table: AnyTable) -> int:
        told = self._told[table].version if table in self._told else table.version
        return max(told, self.tv.version if table is self.tv.table else 0, table.replayed_version)

    def revealed(self, table: AnyTable) -> TableSnapshot[Any]:
        """Return as much of a table as the hall and the phones may tell."""
        return table.snapshot(self.revealed_version(table))

    def entered_version(self, table: AnyTable) -> int:
        """Return how far a scorer may see. They entered the real dice, so they need not wait for the TV's show."""
        if self.is_rolling(table):
            return max(self.revealed_version(table), table.rolled_version - 1)
        return table.version if self._is_saved(table) else max(self.revealed_version(table), table.version - 1)

    def _is_saved(self, table: AnyTable) -> bool:
        save = self._move_saves.get(table)
        return save is None or save.done()

    # Time

    def tick(self, seconds: float, tv_is_ready: bool = True) -> None:
        """Let time pass at every table that is running. The TV's table stands still while its scene is being drawn."""
        tv = self.tv
        for table in self.all_tables:
            told = self._told_of(table)
            told.with_outcome = self.outcome_is_out(table)
            told.told_for += seconds
            if self.awaits_person(table):
                self._wait_for_person(table, told, seconds)
            if self.is_on_tv(table):
                if tv.is_running and tv_is_ready:
                    table.tick(seconds, tv.speed, is_held=tv.holds_moves or tv.version != table.version)
                continue
            is_held = told.version != table.version
            if is_held:
                self._tell_in_time(table, told, seconds)
            if self.is_running(table):
                table.tick(seconds, is_held=is_held)

    def _wait_for_person(self, table: AnyTable, told: _Told, seconds: float) -> None:
        """A table's clock is saved with its moves. One that waits is saved too, or a restart would set it back."""
        before, told.waited = told.waited, told.waited + seconds
        if self.has_hall and before // _SAVE_INTERVAL != told.waited // _SAVE_INTERVAL:
            table.on_move()

    def _tell_in_time(self, table: AnyTable, told: _Told, seconds: float) -> None:
        told.untold_for += seconds
        overdue = told.untold_for - (table.seconds_to_roll if self.is_rolling(table) else 0)
        if overdue >= (0 if self._is_saved(table) else _LONGEST_SAVE):
            self._told[table] = _Told(table.version, told_for=0)

    @property
    def has_work(self) -> bool:
        """The evening has work while a table that is off the TV has a step to tell, or one to make by itself."""
        return any(
            self.revealed_version(table) != table.version or (self.is_running(table) and table.automatic_move())
            for table in self.all_tables
            if not self.is_on_tv(table)
        )
