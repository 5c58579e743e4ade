"""Each prize is given its price, and the totals that the list states are checked against its rows."""

import re
from collections.abc import Sequence
from decimal import Decimal
from itertools import pairwise

from dicegames.bobing.prizes.prize_list.amounts import FIGURE, count_of, decimal_marks, money_of, says_no_price
from dicegames.bobing.prizes.prize_list.counts import share_usual_counts
from dicegames.bobing.prizes.prize_list.entries import LEAVE_OUT, TOTAL, Entry, Reading, kept, meanings, numbers
from dicegames.bobing.prizes.prize_words import money
from dicegames.lists.reading import Choices
from dicegames.lists.sheets import Unreadable
from dicegames.lists.tokens import fold
from dicegames.rules.core import excerpt
from dicegames.text.messages import Msg

_NO_PRICE = {"none": Msg("No price")}
_SAYS_EACH = re.compile("[每一各/@]|单价|each|per")
_FAR_DEARER = 6  # times
_BY_ROWS = {"rows": Msg("Go by the rows")}


def read_each(prizes: list[Entry], separator: str, reading: Reading) -> set[str]:
    """Give each prize its `value`, and return the decimal marks in use. Semicolons between cells suggest a comma."""
    marks = decimal_marks([cell[:40] for entry in prizes for cell in (entry.price, entry.total)])
    marks = marks or ({".", ","} if separator == ";" else set())
    for entry in prizes:
        _read_price(entry, marks, reading)
    return marks


def settle(entries: list[Entry], separator: str, reading: Reading) -> None:
    """Give each prize among `entries` its `value`, and ask about any that is missing or does not add up."""
    prizes = kept(entries)
    marks = read_each(prizes, separator, reading)
    priced = [entry for entry in prizes if entry.value is not None]
    _check_missing(kept(prizes), priced, reading)
    if all(entry.left_out is not TOTAL or not entry.total for entry in entries):
        _check_for_subtotals([entry for entry in priced if not entry.place], reading)
    _check_totals(entries, "," if marks == {","} else ".", reading)


def _check_missing(prizes: list[Entry], priced: list[Entry], reading: Reading) -> None:
    """Ask about a prize that has no price where most have one. Otherwise, say that prices are missing."""
    unpriced = [
        entry
        for entry in prizes
        if entry.value is None and not (entry.place or entry.price or says_no_price(entry.total))
    ]
    for entry in unpriced:
        has_face_value = any(token.kind == "price" for token in entry.words or [])  # 100元红包
        if len(priced) >= len(unpriced) + (entry.words is not None) and not has_face_value:
            question = Msg("“{text}” has no price. Is that right?", text=entry.row.text)
            entry.ask(reading, "no price", question, _NO_PRICE | LEAVE_OUT)
        elif priced:
            reading.assume(Msg("Some prizes have no price."))
        elif entry.has_price_column:
            reading.assume(Msg("The column of prices is empty, so the prizes have none."))
    for entry in priced if len(prizes) > 1 else ():
        # A program that does not work formulas out may save 0 as their result.
        if entry.value == 0 and "0" in fold(entry.price):
            question = Msg("Is the price in “{text}” really 0?", text=entry.row.text)
            if entry.ask(reading, "zero", question, {"zero": "0", **_NO_PRICE}) in _NO_PRICE:
                entry.value = None


def _money(entry: Entry, cell: str, marks: set[str], reading: Reading) -> Decimal | None:
    """Return the sum in `cell`, asking if its point or comma could mark either thousands or decimals."""
    with_point, with_comma = money_of(cell, "."), money_of(cell, ",")
    if isinstance(cell, Unreadable) or with_point is None or with_comma is None:
        return None
    mark = "." if with_point < with_comma else ","
    if with_point == with_comma or marks == {"."} or (not marks and mark == ","):
        return with_point
    if marks == {","} and mark == ".":
        return with_comma
    values = {"thousands": max(with_point, with_comma), "decimals": min(with_point, with_comma)}
    choices = {key: f"{value.normalize():f}" for key, value in values.items()}
    return values[entry.ask(reading, f"mark {mark}", Msg("How much is “{text}”?", text=excerpt(cell)), choices)]


def _read_price(entry: Entry, marks: set[str], reading: Reading) -> None:
    each, whole = (_money(entry, cell, marks, reading) for cell in (entry.price, entry.total))
    entry.value = whole / entry.quantity if whole and each is None else each
    if each is not None and whole and abs(each * entry.quantity - whole) > 1 + whole / 100:
        question = Msg("The subtotal in “{text}” does not match. What does one prize cost?", text=entry.row.text)
        choices = {"price": money(float(each)), "total": money(float(whole / entry.quantity))}
        if entry.ask(reading, "subtotals", question, choices) == "total":
            entry.value = whole / entry.quantity
    errors = [cell for cell in (entry.price, entry.total) if isinstance(cell, Unreadable)]
    cell = next(iter(errors), entry.price or entry.total)
    if errors or (entry.value is None and cell and whole is None and not says_no_price(cell)):
        known = [] if entry.value is None else [f"{entry.value:.2f}"]
        figures = [] if errors else re.findall(FIGURE, fold(cell[:40]))[:3]
        question = Msg("The price “{price}” cannot be read. What does one prize cost?", price=excerpt(cell))
        offered = {**numbers(*known), **_NO_PRICE, **numbers(*figures), **LEAVE_OUT}
        entry.value = money_of(entry.ask(reading, f"price: {excerpt(cell)} {known}", question, offered))
        entry.price = cell


def _check_for_subtotals(priced: list[Entry], reading: Reading) -> None:
    """Ask about a chat's prices if its lowest tier would cost far more than its highest: `32个300元` may be for all."""
    plain = [entry for entry in priced if entry.words and not entry.total and not _SAYS_EACH.search(fold(entry.price))]
    plain.sort(key=lambda entry: entry.usual_count)
    costs = [(entry.value or 0) * entry.quantity for entry in plain]
    if len(plain) > 1 and costs[-1] > _FAR_DEARER * costs[0] and 4 * (plain[-1].value or 0) > (plain[0].value or 0):
        question = Msg("Is “{text}” the price of one prize, or of the whole row?", text=plain[-1].price)
        if plain[-1].ask(reading, "amounts", question, meanings("price", "total")) == "total":
            for entry in plain:
                entry.value = entry.value and entry.value / entry.quantity


def _check_totals(entries: list[Entry], mark: str, reading: Reading) -> None:
    """Ask about a total that is neither that of all rows, nor of those since the last total, nor of the last tier."""
    prizes = kept(entries)
    totals = [index for index, entry in enumerate(entries) if entry.left_out is TOTAL and prizes]
    for last, index in pairwise([0, *totals]):
        total, above = entries[index], kept(entries[:index])
        tier = [entry for entry in above if entry.tier == above[-1].tier]
        groups = [prizes, [entry for entry in prizes if not entry.place], above, kept(entries[last:index]), tier]
        counts = [sum(entry.quantity for entry in group) for group in groups]
        costs = [sum((entry.value or 0) * entry.quantity for entry in group) for group in groups]
        # A total that is not under the subtotals may add up the prices of one, or be a count.
        others = [*counts, *(sum(entry.value or 0 for entry in group) for group in groups)]
        is_count = total.count and (not total.count.isdigit() or count_of(total.count) <= _FAR_DEARER * counts[0])
        stated = [
            money_of(cell, mark)
            for cell in ("" if total.total else total.price, *total.numbers, "" if is_count else total.count)
        ]
        wrong = [amount for amount in stated if amount and not _is_among(amount, [*costs, *others])]
        if (is_count and count_of(total.count) not in (0, *counts)) or (wrong and total.numbers and not costs[0]):
            choices = _BY_ROWS | {"usual": Msg("The usual counts")}
            _ask_about_total(total, str(counts[0]), choices, prizes, reading)
        if (cost := money_of(total.total, mark)) and not _is_among(cost, costs):
            wrong.append(cost)
        if costs[0] and wrong and (wrong[-1] < costs[0] or all(entry.value is not None for entry in prizes)):
            choices = _BY_ROWS | {"none": Msg("No prices")}
            if wrong[-1] == sum(entry.value or 0 for entry in prizes):
                choices = {"subtotals": Msg("Each price is for its whole row")} | choices
            _ask_about_total(total, money(float(costs[0])), choices, prizes, reading)


def _is_among(amount: Decimal, sums: Sequence[Decimal | int]) -> bool:
    return any(abs(amount - each) < Decimal("0.5") + amount / 200 for each in sums)


def _ask_about_total(total: Entry, found: str, choices: Choices, prizes: list[Entry], reading: Reading) -> None:
    text = Msg(
        "The list says “{text}”, but its rows add up to {sum}. What should be used?", text=total.row.text, sum=found
    )
    answer = total.ask(reading, f"total: {list(choices)[-1]}", text, choices)
    for entry in prizes:
        if answer == "usual":
            entry.quantity = 0
        elif answer not in _BY_ROWS:
            entry.value = entry.value / entry.quantity if entry.value and answer == "subtotals" else None
    share_usual_counts(prizes)
