"""A paper record is what the host has copied from a table's printed page: the winning dice, and who won how many."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from dicegames.evening.guests import Guest
from dicegames.evening.seats import Seat
from dicegames.rules.bobing.options import Rules
from dicegames.rules.bobing.prizes import LOWER_TIERS, MAX_PRIZES, TIER_NAMES, TOP, Line, Prizes
from dicegames.rules.bobing.ranks import Dice, judge
from dicegames.storage.fields import without
from dicegames.text.messages import InputError, Msg

_KNOWN_KEYS = "dice", "complete", "rows"
_ROW_KEYS = "seat", "guest", "won"


def why_not_winning(dice: Dice, rules: Rules) -> Msg | None:
    """Say why these dice cannot have taken a table's title. None means that they can."""
    throw = judge(dice, rules)
    if throw.tier == TOP or rules.no_claim == "best_throw":
        return None
    return Msg("These dice make “{throw}”. A Top Scholar needs four 4s, or five of a kind.", throw=throw.name)


@dataclass(eq=False)
class PaperRow:
    """A row of the grid stays with its guest, who may since have left the seat."""

    seat: Seat
    won: dict[str, int] = field(default_factory=dict)  # by tier, with no zeros
    stored: dict[str, Any] = field(default_factory=dict)  # for the keys that this version does not know


class PaperRecord:
    """The grid shares out the lesser prizes that the app's own game at the table, if it had one, has left.

    A page says how many of a tier each guest won, and not which. So a tier's prizes go to the rows in turn.
    No row is ever taken out, which keeps each one's number.
    """

    def __init__(self) -> None:
        self.dice: Dice = ()
        self.is_complete = False  # the host has said that nobody won the rest
        self.rows: list[PaperRow] = []
        self._stored: dict[str, Any] = {}

    def read(self, stored: object, seat_of_row: Callable[[dict[str, Any]], Seat | None]) -> None:
        """Take up a table's `paper`. An unusable value is replaced by its default."""
        self._stored = stored if isinstance(stored, dict) else {}
        dice, rows = self._stored.get("dice"), self._stored.get("rows")
        if isinstance(dice, list) and len(dice) == 6 and all(type(face) is int and 1 <= face <= 6 for face in dice):
            self.dice = tuple(dice)
        self.is_complete = self._stored.get("complete") is True
        for row in rows if isinstance(rows, list) else ():
            if isinstance(row, dict) and (seat := seat_of_row(row)) and not self._row_of(seat.guest):
                self.rows.append(PaperRow(seat, _read_counts(row.get("won")), row))

    def to_json(self, who: Callable[[Seat], dict[str, Any]]) -> dict[str, Any]:
        """Return a table's `paper`, which is empty if nothing was entered. `who` gives the key for a row's guest."""
        rows = [without(row.stored, _ROW_KEYS) | who(row.seat) | {"won": dict(row.won)} for row in self.rows]
        known = {"dice": list(self.dice), "complete": self.is_complete, "rows": rows}
        return without(self._stored, _KNOWN_KEYS) | {key: value for key, value in known.items() if value}

    def _row_of(self, guest: Guest) -> PaperRow | None:
        return next((row for row in self.rows if row.seat.guest is guest), None)

    def count(self, guest: Guest, tier: str) -> int:
        row = self._row_of(guest)
        return row.won.get(tier, 0) if row else 0

    def total(self, tier: str) -> int:
        return sum(row.won.get(tier, 0) for row in self.rows)

    def set_count(self, seat: Seat, tier: str, count: int, prizes: Prizes) -> None:
        """Enter one cell. If that makes more of a tier than there were, raise an `InputError` and change nothing."""
        before = self.count(seat.guest, tier)
        total, stock = self.total(tier) - before + count, prizes.left(tier)
        if count > before and total > stock:
            name = TIER_NAMES[tier]
            raise InputError(
                Msg("{tier}: that would make {total}, but the table had {stock}.", tier=name, total=total, stock=stock)
            )
        if count != before:
            row = self._row_of(seat.guest) or PaperRow(seat)
            if row not in self.rows:
                self.rows.append(row)
            row.won = _read_counts(row.won | {tier: count})

    def why_too_many(self, prizes: Prizes) -> Msg | None:
        """Name a tier of which the grid has too many, if the prizes have become fewer since it was entered."""
        for tier in LOWER_TIERS:
            if (total := self.total(tier)) > (stock := prizes.left(tier)):
                name = TIER_NAMES[tier]
                return Msg(
                    "{tier}: the grid has {total}, but the table had {stock}.", tier=name, total=total, stock=stock
                )
        return None

    def shares(self, prizes: Prizes) -> dict[Guest, Counter[Line]]:
        """Hand out the prizes on the table. If they have become fewer than the grid says, its last rows go short."""
        shares = {row.seat.guest: Counter[Line]() for row in self.rows}
        for tier in LOWER_TIERS:
            start = len(prizes.held[tier])
            for row in self.rows:
                if count := row.won.get(tier):
                    shares[row.seat.guest].update(prizes.stock[tier][start : start + count])
                    start += count
        return shares


def _read_counts(stored: object) -> dict[str, int]:
    counts = stored if isinstance(stored, dict) else {}
    usable = (tier for tier in LOWER_TIERS if type(counts.get(tier)) is int and 0 < counts[tier] <= MAX_PRIZES)
    return {tier: counts[tier] for tier in usable}
