"""A phone is one browser, with the guests that it plays for and any role that the host has given it."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from dicegames.evening.guests import Guest
from dicegames.evening.seats import Seat
from dicegames.evening.table import AnyTable
from dicegames.phones.limits import RateLimit
from dicegames.text.messages import Msg, Text

QUIET_SECONDS = 12  # an open page asks for news more often than this
PageName = Literal["game", "seats", "which", "taken", "tables", "name", "roles", "picture"]
RoleKind = Literal["bowl", "scorer"]


class Role(NamedTuple):
    """A table's bowl throws the app's dice for whoever's turn it is, and its scorer enters real dice."""

    kind: RoleKind
    table_key: str  # from `Evening.key_of`


class Question(NamedTuple):
    """A question is something that a phone has asked for, and that only the host can allow."""

    title: Text
    body: Text
    allow: Callable[[], None]
    why_not: Callable[[], Msg | None]  # gives a reason once the question no longer applies


class Choice(NamedTuple):
    """A choice is what a guest has said so far, on the way to a seat."""

    name: str = ""  # as they typed it
    seats: Sequence[Seat] = ()  # one of these may be theirs
    table: AnyTable | None = None  # they sit here, and `seats` are its vacant ones
    corrects: Guest | None = None  # the phone has this guest, whose name is wrong


class State(NamedTuple):
    """A state is a phone's screen, as it is sent."""

    number: int  # a checksum of `json`
    json: bytes


@dataclass(eq=False)
class Phone:
    """A phone is one browser. The server's thread writes `heard_at` and `rate`, and the main thread all else."""

    language: str
    heard_at: float = field(default_factory=time.monotonic)
    rate: RateLimit = field(default_factory=RateLimit)
    state: State | None = None
    guests: list[Guest] = field(default_factory=list)  # some may be of an earlier evening
    role: Role | None = None
    table: AnyTable | None = None  # whose play it showed last
    page: PageName = "game"
    choice: Choice = field(default_factory=Choice)
    draft: object = None  # for the game's own screens, such as a correction that a scorer has begun
    question: Question | None = None
    notice: Text = ""  # why its last request came to nothing
    removed: bool = False  # by the host, who must now agree to any seat for it

    @property
    def quiet(self) -> bool:
        return time.monotonic() - self.heard_at > QUIET_SECONDS

    def open(self, page: PageName, choice: Choice | None = None) -> None:
        self.page, self.choice = page, choice or Choice()

    def withdraw_question(self) -> None:
        self.question = None
