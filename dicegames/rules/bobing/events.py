"""These events can happen in Bobing."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from dicegames.rules.bobing.prizes import TOP, Line
from dicegames.rules.bobing.ranks import Dice, Throw
from dicegames.rules.core import Event


class Claim(NamedTuple):
    """A claim is a seat's throw that counts towards the title."""

    seat: int
    throw: Throw


class LeadChange(Enum):
    """A 状元 throw affects the lead in one of these ways."""

    FIRST = auto()  # nobody led before
    TAKEN = auto()  # from another player
    RAISED = auto()  # the leader threw higher
    KEPT = auto()  # the leader threw no higher, and still leads
    LOST = auto()  # the leader threw lower, and so another player leads
    NOT_BEATEN = auto()  # another player still leads


@dataclass(frozen=True)
class Started(Event):
    """Two dice were thrown to find who starts."""

    dice: Dice
    counted: tuple[int, ...]  # the seats counted off; the last one starts


@dataclass(frozen=True)
class Threw(Event):
    """Six dice were thrown, or a throw of real dice was called by its rank."""

    seat: int
    throw: Throw


@dataclass(frozen=True)
class Spilled(Event):
    """A die left the bowl, so the throw is void."""

    seat: int
    misses_turn: bool


@dataclass(frozen=True)
class Won(Event):
    """A seat got one prize."""

    seat: int
    line: Line
    giver: int | None  # None for a prize from the table


@dataclass(frozen=True)
class AllGone(Event):
    """A throw would have won a prize, but its tier has none left."""

    seat: int
    tier: str


@dataclass(frozen=True)
class Challenged(Event):
    """A 状元 was thrown. `before` led until then, and `after` leads now."""

    seat: int
    before: Claim | None
    after: Claim

    @property
    def outcome(self) -> LeadChange:
        before, after = self.before, self.after
        if before is None:
            return LeadChange.FIRST
        if after.seat != self.seat:
            return LeadChange.LOST if before.seat == self.seat else LeadChange.NOT_BEATEN
        if before.seat != self.seat:
            return LeadChange.TAKEN
        return LeadChange.RAISED if after.throw.strength > before.throw.strength else LeadChange.KEPT


@dataclass(frozen=True)
class BestThrowWon(Event):
    """The game ended with no 状元 thrown, and the best throw took the title."""

    winner: Claim


@dataclass(frozen=True)
class TurnMissed(Event):
    """A seat was passed over, for an earlier spill."""

    seat: int


@dataclass(frozen=True)
class LastRound(Event):
    """The game will end with this round or, with `one_more_each`, once everyone has thrown again."""

    one_more_each: bool = False


@dataclass(frozen=True)
class LightsOut(Event):
    """The prizes that are left are about to be grabbed."""


def gains(seat: int, events: Iterable[Event]) -> bool:
    """Return whether `events` show that `seat` won a lesser prize, took the lead, or raised it."""
    leading = LeadChange.FIRST, LeadChange.TAKEN, LeadChange.RAISED
    return any(
        (isinstance(event, Won) and event.seat == seat and event.line.tier != TOP)
        or (isinstance(event, Challenged) and event.seat == seat and event.outcome in leading)
        for event in events
    )
