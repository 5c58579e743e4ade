"""A number that has neither a unit nor a heading is told to be a count or a price by the rows like it."""

from collections import Counter
from itertools import pairwise, permutations

from dicegames.bobing.prizes.prize_list.amounts import count_of, money_of
from dicegames.bobing.prizes.prize_list.entries import PART_OF_NAME, Entry, Reading, meanings
from dicegames.bobing.prizes.prize_list.phrases import HIGHEST_MODEL, read_words
from dicegames.rules.bobing.prizes import FULL_SET, HALF_SET, MAX_PRIZES, TIERS
from dicegames.text.messages import Msg

FAR_MORE = 6  # times the usual count
_ROLES = ("count", "price", "total")


def settle(entries: list[Entry], reading: Reading) -> None:
    """Make the `numbers` of each entry its count, its price or its subtotal."""
    alike: dict[tuple[int, bool], list[Entry]] = {}
    for entry in entries:
        if entry.numbers:
            alike.setdefault((len(entry.numbers), bool(entry.count)), []).append(entry)
    for (size, _), group in alike.items():
        lacking = [role for role in _ROLES if role == "total" or not all(getattr(entry, role) for entry in group)]
        if size == 1:
            positions = {_role_of_only_number(group, entries, lacking, reading): 0}
        else:
            positions = dict(zip(lacking, _positions(group, lacking, reading), strict=False))
        for entry in group:
            if "name" in positions:
                read_words(entry, reading, keeps_numbers=True)
                continue
            for role, position in positions.items():
                setattr(entry, role, entry.numbers[position] or getattr(entry, role))


def _by_tier(entries: list[Entry], position: int) -> dict[str, int]:
    """Return what each tier would have, from the top down, if the number at `position` were the count."""
    counts: Counter[str] = Counter()
    for entry in entries:
        counts[entry.tier] += 0 if entry.place else count_of(entry.numbers[position])
    return {tier: counts[tier] for tier in TIERS if counts[tier]}


def is_traditional(counts: dict[str, int]) -> bool:
    return any(counts.items() <= {line.tier: line.quantity for line in lines}.items() for lines in (FULL_SET, HALF_SET))


def _is_rising(counts: dict[str, int]) -> bool:
    return len(set(counts.values())) > 1 and all(a <= b for a, b in pairwise(counts.values()))


def _positions(group: list[Entry], roles: list[str], reading: Reading) -> tuple[int, ...]:
    """Return the position of the number for each of `roles`, asking unless only one order is like a Bobing set."""
    size = len(group[0].numbers)
    possible = permutations(range(min(size, 4)), min(size, len(roles)))
    likely = orders = [order for order in possible if _fits(dict(zip(roles, order, strict=False)), group)]
    for test in (is_traditional, _is_rising):
        if len(likely) != 1 and roles[0] == "count":
            likely = [order for order in orders if test(_by_tier(group, order[0]))]
    if len(likely) == 1 and size <= len(roles):
        return likely[0]
    sample, orders = max(group, key=lambda entry: len(set(entry.numbers) - {""})), likely + orders
    offered = [*(order[0] for order in orders), *range(min(size, 6))]
    question = Msg("Which number in “{text}” is the count?", text=sample.row.text)
    if roles[0] != "count":
        question = Msg("Which is the price of one prize in “{text}”?", text=sample.row.text)
    choices = {str(position): sample.numbers[position] or "–" for position in offered}
    chosen = int(sample.ask(reading, f"numbers: {size} {roles[0]}", question, choices))
    return next((order for order in orders if order[0] == chosen), (chosen, 1 if chosen == 0 else 0))


def _fits(positions: dict[str, int], group: list[Entry]) -> bool:
    """Return whether the rows can have their count, price and subtotal at `positions`. A long list may have a slip."""
    slips = 0
    for entry in group:
        count, price, total = (entry.numbers[positions[r]] if r in positions else getattr(entry, r) for r in _ROLES)
        each, whole = money_of(price), money_of(total)
        is_count = not count or 0 < count_of(count) <= MAX_PRIZES
        is_price = each is not None or not count_of(price)
        adds_up = not (count and each and whole) or abs(count_of(count) * each - whole) < 1
        slips += not (is_count and is_price and adds_up)
    return slips <= (1 if len(group) > 3 else 0)


def _role_of_only_number(group: list[Entry], entries: list[Entry], lacking: list[str], reading: Reading) -> str:
    """Return what a row's one bare number is. In a chat, one that few other lines have is asked about."""
    cells, counts = [entry.numbers[0] for entry in group if entry.numbers[0]], _by_tier(group, 0)
    is_chat, values = group[0].words is not None, list(counts.values())
    if not cells or lacking[0] != "count" or all(money_of(cell) and not count_of(cell) for cell in cells):
        like_it = [entry for entry in entries if entry.price or entry.numbers]
        if not is_chat or 2 * len(like_it) >= len(entries):
            return "price" if "price" in lacking else "total"
        is_rare = True
    else:
        uncounted = [entry for entry in entries if not entry.count and not entry.numbers]
        is_rare = is_chat and len(uncounted) >= max(2, len(entries) / 2)
        is_large = any(count_of(entry.numbers[0]) > FAR_MORE * entry.usual_count for entry in group)
        is_falling = is_large and len(set(values)) > 1 and values == sorted(values, reverse=True)
        if is_traditional(counts) or not (is_falling or is_rare):
            return "count"
    choices = meanings("price", "count") | (PART_OF_NAME if is_chat else {})
    likely = "name" if is_rare and max(values, default=0) < HIGHEST_MODEL else "price"
    question = Msg("What is the {number} in “{text}”?", number=cells[0], text=group[0].row.text)
    return group[0].ask(reading, f"only numbers: {lacking[0]}", question, choices, likely)
