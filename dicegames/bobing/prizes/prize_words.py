"""This file puts prizes into words."""

from collections.abc import Iterable, Mapping, Sequence

from dicegames.rules.bobing.prizes import TIER_NAMES, Line
from dicegames.text.messages import Msg, Plural, Text, joined
from dicegames.text.names import shorten


def prize_name(line: Line, limit: int = 24) -> Text:
    """Return a prize's own name, cut to `limit` letters, or else its tier's mooncake."""
    own_name = shorten(line.name, limit) if line.name else ""
    return own_name or Msg("mooncake ({tier})", tier=TIER_NAMES[line.tier])


def prize_phrase(line: Line, count: int, limit: int = 24) -> Text:
    """Name prizes as the middle of a sentence would."""
    if count > 1:
        return joined([prize_name(line, limit), f"×{count}"], " ")
    return prize_name(line, limit) if line.name else Msg("{tier} mooncake", tier=TIER_NAMES[line.tier])


def prize_won(line: Line, count: int) -> Text:
    """Name prizes as the announcer calls them out."""
    if count > 1 or line.name:
        return prize_phrase(line, count)
    return Msg("one mooncake for {tier}", tier=TIER_NAMES[line.tier])


def prize_total(lines: Iterable[Line]) -> Msg:
    return Plural("{n} prize", "{n} prizes", n=sum(line.quantity for line in lines))


def money(value: float) -> str:
    return f"{value:,.2f}".removesuffix(".00")


def count_and_cost(lines: Sequence[Line]) -> Msg:
    """Say how many prizes there are and, if any has a price, what they cost together."""
    prizes = [line for line in lines if line.quantity]
    if all(line.value is None for line in prizes):
        return prize_total(prizes)
    cost = money(sum((line.value or 0) * line.quantity for line in prizes))
    if any(line.value is None for line in prizes):
        return Msg("{prizes}, costing at least {cost}", prizes=prize_total(prizes), cost=cost)
    return Msg("{prizes}, costing {cost}", prizes=prize_total(prizes), cost=cost)


def prizes_in_words(prizes: Mapping[Line, int]) -> Text:
    """List each kind of prize with its count, in one line."""
    items = [joined([prize_name(line, 40), f"×{count}"], " ") for line, count in prizes.items()]
    return joined(items, Msg(", ")) if items else Msg("No prize")
