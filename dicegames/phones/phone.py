"""A phone is one browser, with the guests that it plays for and any role that the host has given it."""

import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from dicegames.evening.guests import Guest
from dicegames.phones.limits import RateLimit
from dicegames.text.messages import Msg, Text

QUIET_SECONDS = 12  # an open page asks for news more often than this
PageName = Literal["game", "seats", "lost-seat", "picture"]
RoleKind = Literal["bowl", "scorer"]


class Role(NamedTuple):
    """A table's bowl throws the app's dice for whoever's turn it is, and its scorer enters real dice."""

    kind: RoleKind
    table_key: str  # from `Evening.key_of`


class Question(NamedTuple):
    """A question is something that a phone has asked for, and that only the host can allow."""

    title: Msg
    body: Msg
    allow: Callable[[], None]
    typed_name: str = ""  # if it was this that led to a guest's seat, the phone may be a namesake's


class State(NamedTuple):
    """A state is a phone's screen, as it is sent."""

    number: int  # grows with every change
    json: bytes


@dataclass(eq=False)
class Phone:
    """A phone is one browser. The server's thread writes `heard_at` and `rate`, and the main thread all else."""

    language: str
    secret: str = field(default_factory=lambda: secrets.token_urlsafe(16))
    heard_at: float = field(default_factory=time.monotonic)
    rate: RateLimit = field(default_factory=RateLimit)
    state: State | None = None
    guests: list[Guest] = field(default_factory=list)  # some may be of an earlier evening
    role: Role | None = None
    page: PageName = "game"
    draft: object = None  # for the game's own screens, such as a correction that a scorer has begun
    question: Question | None = None
    notice: Text = ""  # why its last request came to nothing
    removed: bool = False  # by the host, who must now agree to any seat for it

    @property
    def quiet(self) -> bool:
        return time.monotonic() - self.heard_at > QUIET_SECONDS

    def give_up(self, guest: Guest) -> None:
        self.guests = [own for own in self.guests if own.id != guest.id]
