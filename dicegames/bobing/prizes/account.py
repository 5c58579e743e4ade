"""An account says where each prize of one list is. The TV, the phones, the poster and the workbook all read it.

`BobingEvening.accounts` gives one for each table, and one for each place of a party's final.
"""

from collections import Counter
from collections.abc import Sequence
from decimal import Decimal
from enum import Enum, auto
from typing import NamedTuple

from dicegames.evening.guests import Guest
from dicegames.evening.seats import Seat
from dicegames.rules.bobing import Bobing
from dicegames.rules.bobing.prizes import TIERS, Line
from dicegames.rules.bobing.ranks import Throw
from dicegames.text.messages import Text


class Tick(Enum):
    """A tick says whether a guest has taken their prizes from the host."""

    NOTHING_WON = auto()
    WAITING = auto()
    COLLECTED = auto()
    CHANGED = auto()  # they collected, and then play or Undo changed what is theirs


class Winnings(NamedTuple):
    """Winnings are the prizes that one seat has won from one list, highest tier first."""

    seat: Seat
    prizes: Counter[Line]
    tick: Tick


class Account(NamedTuple):
    """Every prize of the list is in just one of `winnings`, `left` and `unrecorded`."""

    label: Text  # of the table or the final; empty if the evening has one table
    winnings: Sequence[Winnings]  # of every seat, even one with no prizes, from first to last
    left: Counter[Line]  # nobody has won these
    unrecorded: Counter[Line]  # a table with its own bowl handed these out, and the app was not told to whom
    place: int = 0  # in the final, from 1; 0 for a table
    place_name: Text = ""

    @property
    def won(self) -> Counter[Line]:
        return sum((winnings.prizes for winnings in self.winnings), Counter())

    @property
    def bought(self) -> Counter[Line]:
        return self.won + self.left + self.unrecorded

    def of(self, guest: Guest) -> Winnings | None:
        """Return what a guest has won from this list, if they had a seat."""
        return next((winnings for winnings in self.winnings if winnings.seat.guest is guest), None)


class Placing(NamedTuple):
    """A placing says where a finalist came."""

    place: int  # from 1
    seat: Seat
    throw: Throw | None  # None for a champion who had no rival


def total_value(prizes: Counter[Line]) -> float | None:
    """Return what prizes are worth, or None if none of them has a value. As decimals, 3 × 18.8 comes to 56.4."""
    values = [Decimal(str(line.value)) * count for line, count in prizes.items() if line.value is not None]
    return float(sum(values)) if values or not prizes else None


def prizes_left(position: Bobing) -> Counter[Line]:
    """Count the prizes that are still on the table, highest tier first."""
    prizes = position.prizes
    return Counter(line for tier in TIERS for line in prizes.stock[tier][len(prizes.held[tier]) :])
