"""Who sits where, and the table's choices that are no rules: a record's `seats` and `table`."""

from __future__ import annotations

import secrets
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, field, fields, replace
from typing import Any

from dicegames.i18n import Text
from dicegames.table.names import BIRD_NAMES, shorten

PERSON, AUTO = "person", "auto"
BOT_BIRDS = {"easy": "chick", "normal": "magpie", "master": "owl"}
CONTROLS = {"pickomino": (PERSON, *BOT_BIRDS), "bobing": (PERSON, AUTO)}


def new_id() -> str:
    return secrets.token_hex(8)


def known_fields(kind: Any, given: object) -> dict[str, Any]:
    """The entries of stored data that a dataclass has, where they have the type of its defaults."""
    blank = kind()
    stored = given if isinstance(given, dict) else {}
    return {f.name: stored[f.name] for f in fields(kind) if type(stored.get(f.name)) is type(getattr(blank, f.name))}


@dataclass
class Seat:
    name: str = ""
    id: str = field(default_factory=new_id)
    picture: str = ""
    control: str = PERSON
    bird_name: bool = False  # goes by its bird's name, in whatever language is shown
    coach: bool = False

    @property
    def label(self) -> Text:
        return BIRD_NAMES[self.picture] if self.bird_name else shorten(self.name)

    def to_json(self) -> dict[str, Any]:
        return {key: value for key, value in asdict(self).items() if key != "name"}


def free_picture(seats: Iterable[Seat], wanted: str = "") -> str:
    taken = {seat.picture for seat in seats}
    return next(bird for bird in (wanted, *BIRD_NAMES) if bird in BIRD_NAMES and bird not in taken)


def new_seat(seats: Sequence[Seat], control: str = "") -> Seat:
    control = control or (AUTO if seats and all(seat.control == AUTO for seat in seats) else PERSON)
    return Seat(picture=free_picture(seats, BOT_BIRDS.get(control, "")), control=control, bird_name=True)


def read_seats(game: str, players: Sequence[str], given: object) -> list[Seat]:
    """A seat for each player. What is missing or unusable is filled in."""
    stored = given if isinstance(given, list) else []
    seats: list[Seat] = []
    for index, name in enumerate(players):
        seat = replace(Seat(**known_fields(Seat, stored[index] if index < len(stored) else None)), name=name)
        picture = free_picture(seats, seat.picture)
        seat.bird_name &= picture == seat.picture
        seat.picture = picture
        seat.control = seat.control if seat.control in CONTROLS[game] else PERSON
        seats.append(seat)
    return seats


@dataclass
class Customs:
    """A record's `table`."""

    open_scores: bool = False
    free_undo: bool = False
    real_dice: bool = False
    spills: bool = True
    time_limit: int = 0  # seconds of play; 0 for none
    first_limit: int = -1  # as set-up had it, once the limit has been changed in play
    elapsed: int = 0
    hurry_offered: bool = False

    def __post_init__(self) -> None:
        self.time_limit, self.elapsed = (min(max(n, 0), 10**6) for n in (self.time_limit, self.elapsed))

    @property
    def time_is_up(self) -> bool:
        return 0 < self.time_limit <= self.elapsed

    def change_limit(self, seconds: int) -> None:
        if self.elapsed and self.first_limit < 0:
            self.first_limit = self.time_limit
        self.time_limit = seconds

    def afresh(self) -> Customs:
        """For another game at the same table."""
        limit = self.time_limit if self.first_limit < 0 else self.first_limit
        return replace(self, time_limit=limit, first_limit=-1, elapsed=0, hurry_offered=False)
