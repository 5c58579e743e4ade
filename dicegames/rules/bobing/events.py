"""What can happen in Bobing."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from dicegames.rules.bobing.prizes import Line
from dicegames.rules.bobing.ranks import Dice, Throw
from dicegames.rules.core import Event


class Claim(NamedTuple):
    """A 状元 throw that stands."""

    seat: int
    throw: Throw


@dataclass(frozen=True)
class Started(Event):
    dice: Dice
    counted: tuple[int, ...]  # the seats counted off; the last one starts


@dataclass(frozen=True)
class Threw(Event):
    seat: int
    throw: Throw


@dataclass(frozen=True)
class Spilled(Event):
    seat: int
    misses_turn: bool


@dataclass(frozen=True)
class Won(Event):
    seat: int
    line: Line
    giver: int | None  # None for a prize from the table


@dataclass(frozen=True)
class AllGone(Event):
    seat: int
    tier: str


@dataclass(frozen=True)
class Challenged(Event):
    """A 状元 was thrown. Who led before it, and who leads now."""

    seat: int
    before: Claim | None
    after: Claim


@dataclass(frozen=True)
class TurnMissed(Event):
    seat: int


@dataclass(frozen=True)
class LastRound(Event):
    one_more_each: bool = False


@dataclass(frozen=True)
class LightsOut(Event):
    pass


def gains(seat: int, events: Iterable[Event]) -> bool:
    """Whether a seat won a prize, took the lead, or raised it."""

    def leads(event: Challenged) -> bool:
        before, after = event.before, event.after
        return after.seat == seat and (
            before is None or before.seat != seat or after.throw.strength > before.throw.strength
        )

    return any((isinstance(e, Won) and e.seat == seat) or (isinstance(e, Challenged) and leads(e)) for e in events)
