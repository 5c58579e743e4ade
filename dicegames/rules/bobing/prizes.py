"""A game keeps track of its prize list, and of who holds each prize."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from dicegames.rules.core import excerpt
from dicegames.text.messages import InputError, Msg

TOP = "zhuangyuan"
TIER_NAMES = {
    TOP: Msg("Top Scholar"),
    "duitang": Msg("Straight"),
    "sanhong": Msg("Three 4s"),
    "sijin": Msg("Four of a kind"),
    "erju": Msg("Two 4s"),
    "yixiu": Msg("One 4"),
}
TIERS = tuple(TIER_NAMES)
LOWER_TIERS = TIERS[1:]  # won at once by a throw, unlike the top prize, which waits for the end
MAX_LINES = 500
MAX_PRIZES = 2000
MAX_VALUE = 10**12


class Line(NamedTuple):
    """A line of a prize list gives equal prizes of one tier. With no name they are mooncakes; `value` is for one."""

    tier: str
    quantity: int
    name: str | None = None
    value: float | None = None

    @property
    def label(self) -> Msg | str:
        return self.name or Msg("mooncake")

    def to_json(self) -> dict[str, Any]:
        fields = {"tier": self.tier, "name": self.name, "count": self.quantity, "value": self.value}
        return {key: value for key, value in fields.items() if value is not None}


FULL_SET = tuple(map(Line, TIERS, (1, 2, 4, 8, 16, 32)))
HALF_SET = tuple(map(Line, TIERS, (1, 1, 2, 4, 8, 16)))


def read_lines(given: object) -> tuple[Line, ...]:
    """Check a record's `prizes`, and return their lines."""
    if not isinstance(given, list | tuple):
        raise InputError(Msg("“prizes” must be a list"))
    if len(given) > MAX_LINES:
        raise InputError(Msg("a prize list can have at most {limit} lines", limit=MAX_LINES))
    lines = []
    for number, item in enumerate(given, 1):
        try:
            lines.append(_read_line(item))
        except InputError as error:
            raise InputError(Msg("prize line {number}: {why}", number=number, why=error.message)) from None
    if sum(line.quantity for line in lines) > MAX_PRIZES:
        raise InputError(Msg("a prize list can have at most {limit:,} prizes", limit=MAX_PRIZES))
    return tuple(lines)


def lines_of(record: Mapping[str, Any]) -> tuple[Line, ...]:
    """Return the prize lines of a record, which are the full set if it has no `prizes`."""
    return read_lines(record["prizes"]) if "prizes" in record else FULL_SET


def _read_line(item: object) -> Line:
    if not isinstance(item, Mapping):
        raise InputError(Msg("it must be an object with a tier and a count"))
    tier, count, name, value = (item.get(key) for key in ("tier", "count", "name", "value"))
    if not isinstance(tier, str) or tier not in TIERS:
        raise InputError(Msg("there is no tier “{tier}”", tier=excerpt(tier)))
    if isinstance(count, float) and count.is_integer():
        count = int(count)
    if type(count) is not int or count < 1:
        raise InputError(Msg("the count must be a whole number, 1 or more"))
    if name is not None and not isinstance(name, str):
        raise InputError(Msg("the name must be text"))
    if value is not None and (type(value) not in (int, float) or not 0 <= value <= MAX_VALUE):
        raise InputError(Msg("the value must be a number, 0 or more"))
    return Line(tier, count, name if name and name.strip() else None, value)


class Held(NamedTuple):
    """A prize that has been won is held by one seat."""

    seat: int
    line: Line


@dataclass(frozen=True)
class Prizes:
    """A game's prizes are each on the table or held by a seat.

    Nothing ever goes back on the table, so a tier's next prize is the one after all those held.
    """

    lines: tuple[Line, ...]
    stock: Mapping[str, tuple[Line, ...]] = field(hash=False)  # one entry for each prize, in the order handed out
    held: Mapping[str, tuple[Held, ...]] = field(hash=False)  # in the order that they were won or taken

    @classmethod
    def of(cls, lines: Iterable[Line]) -> Prizes:
        lines = tuple(lines)
        stock: dict[str, tuple[Line, ...]] = dict.fromkeys(TIERS, ())
        for line in lines:
            stock[line.tier] += (line,) * line.quantity
        return cls(lines, stock, dict.fromkeys(TIERS, ()))

    def left(self, tier: str) -> int:
        return len(self.stock[tier]) - len(self.held[tier])

    @property
    def lower_tiers_left(self) -> int:
        """The table still has this many prizes below the top tier."""
        return sum(map(self.left, LOWER_TIERS))

    def next(self, tier: str) -> Line | None:
        return self.stock[tier][len(self.held[tier])] if self.left(tier) else None

    def won(self, seat: int, tier: str) -> int:
        return sum(1 for held in self.held[tier] if held.seat == seat)

    def winnings(self, seat: int) -> Counter[Line]:
        """Return how many prizes `seat` has from each line, highest tier first."""
        return Counter(held.line for tier in TIERS for held in self.held[tier] if held.seat == seat)

    def give(self, seat: int, tier: str, index: int | None = None) -> Prizes:
        """Return the prizes after `seat` gets the tier's next one from the table, or the held one at `index`."""
        held = list(self.held[tier])
        line = self.stock[tier][len(held)] if index is None else held.pop(index).line
        return replace(self, held={**self.held, tier: (*held, Held(seat, line))})
