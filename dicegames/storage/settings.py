"""Settings are the family's choices. A value unknown to this version reads as the default, and stays in the file."""

from __future__ import annotations

from collections.abc import Container
from typing import Any, Generic, TypeVar

from dicegames.storage.store import Store
from dicegames.text.messages import LANGUAGES

T = TypeVar("T")
PACES = {"relaxed": 0.8, "normal": 1.0, "quick": 2.0}  # the speed of animations and automatic moves
VOLUMES = range(1, 11)
MARGINS = range(11)  # per cent of the screen


class Setting(Generic[T]):
    """A setting reads as its command-line flag, or else its stored value, or else its default."""

    def __init__(self, default: T, allowed: Container[T] | None = None) -> None:
        self.default, self.allowed = default, allowed

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, settings: Settings, owner: type) -> T:
        value: Any = settings.flags.get(self.name, settings.store.entries.get(self.name))
        valid = type(value) is type(self.default) and (self.allowed is None or value in self.allowed)
        return value if valid else self.default

    def __set__(self, settings: Settings, value: T) -> None:
        settings.flags.pop(self.name, None)
        settings.store.put(self.name, value)


class Settings:
    """Each setting is an attribute, and assigning to one saves it."""

    language = Setting("", LANGUAGES)  # empty for the system's
    fullscreen = Setting(True)
    display = Setting(0, range(64))
    margin = Setting(0, MARGINS)
    pace = Setting("normal", PACES)
    volume = Setting(8, VOLUMES)
    muted = Setting(False)
    caller = Setting(False)
    reduced_motion = Setting(False)
    reported = Setting[list[str]]([])  # the damaged files that have been pointed out

    def __init__(self, store: Store, flags: dict[str, Any]) -> None:
        self.store = store
        self.flags = flags  # from the command line, for this run only

    def last_table(self, game: str) -> object:
        """Return the record, without its moves, of the last table that was set up for `game`."""
        return self.store.entries.get(f"last_{game}")

    def remember_table(self, record: dict[str, Any]) -> None:
        self.store.put(f"last_{record['game']}", record)

    def lesson_is_due(self, game: str) -> bool:
        """Return whether the family has set up a table for `game`, and has yet to be offered its lesson."""
        return self.last_table(game) is not None and not self.store.entries.get(f"lesson_offered_{game}")

    def remember_lesson_offered(self, game: str) -> None:
        self.store.put(f"lesson_offered_{game}", True)
