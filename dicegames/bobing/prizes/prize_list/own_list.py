"""The app's own shopping list is read by its headings. A name there is a name, whatever it looks like."""

import re
from collections.abc import Iterable
from functools import cache

from dicegames.bobing.prizes.prize_list import counts, placing, prices, tables
from dicegames.bobing.prizes.prize_list.amounts import count_of, money_of
from dicegames.bobing.prizes.prize_list.columns import heading_of, tier_cell
from dicegames.bobing.prizes.prize_list.entries import (
    HEADING,
    LEAVE_OUT,
    NOTE,
    TOTAL,
    USUAL_NUMBER,
    Entry,
    Reading,
    kept,
    numbers,
    too_many_lines,
)
from dicegames.bobing.prizes.prize_list.tiers import Kind
from dicegames.bobing.prizes.prize_words import prize_name
from dicegames.bobing.prizes.shopping import HEADINGS, tier_label
from dicegames.lists.sheets import Row, Sheet
from dicegames.lists.tokens import fold
from dicegames.rules.bobing import Bobing
from dicegames.rules.bobing.prizes import MAX_LINES, TIERS, TOP, Line
from dicegames.text.messages import LANGUAGES, Msg, Text, render

_MOST_TITLE_ROWS = 20
_OTHER_TABLES, _NOT_BOUGHT = Msg("Other tables"), Msg("None to buy")


def _key(cell: str) -> str:
    return re.sub(r"[\W_]", "", fold(cell))


def _keys(text: Text) -> Iterable[str]:
    return (_key(render(text, language)) for language in LANGUAGES)


@cache
def _headings() -> dict[str, str]:
    return {key: meaning for meaning, heading in HEADINGS.items() for key in _keys(heading)}


@cache
def _places_and_tiers() -> dict[str, tuple[int, str]]:
    every = [*((0, tier) for tier in TIERS), *((place, TOP) for place in range(1, Bobing.SEATS.stop))]
    return {key: each for each in every for key in _keys(tier_label(*each))}


def _columns(row: Row) -> dict[str, int]:
    """Return the columns by what they hold if `row` is a shopping list's header, and otherwise none."""
    found = {_headings().get(_key(cell[:40]), ""): column for column, cell in reversed(row.cells.items())}
    if not ({"tier", "count"} <= set(found) and {"to_buy", "others"} & set(found)):
        return {}
    renamed = {column: heading_of(cell) for column, cell in row.cells.items() if column not in found.values()}
    return {heading.meaning: column for column, heading in renamed.items() if heading} | found


def is_own(sheet: Sheet) -> bool:
    return any(map(_columns, sheet.rows[:_MOST_TITLE_ROWS]))


def is_for_final(row: Row) -> bool:
    """Return whether a row names a place of the final in the shopping list's own words."""
    return any(_places_and_tiers().get(_key(cell[:40]), (0, ""))[0] for cell in row.cells.values())


def entries_of(sheet: Sheet, reading: Reading) -> list[Entry]:
    """Return the settled entries of a sheet that `is_own`. Only what the host has changed can raise a question."""
    entries, columns = list[Entry](), dict[str, int]()
    for row in sheet.rows:
        if header := _columns(row):
            columns = header
        is_prize = columns and not header
        entries.append(_entry(row, columns, entries[-1], reading) if is_prize else Entry(row, left_out=HEADING))
    if sum(not entry.place for entry in kept(entries)) > MAX_LINES:
        raise too_many_lines()
    counts.share_usual_counts(kept(entries))
    prices.read_each(kept(entries), sheet.separator, reading)
    if len({entry.value is None for entry in kept(entries)}) > 1:
        reading.assume(Msg("Some prizes have no price."))
    return entries


def _entry(row: Row, columns: dict[str, int], above: Entry, reading: Reading) -> Entry:
    cells = {meaning: row[columns.get(meaning)] for meaning in HEADINGS}
    entry = Entry(row, label=cells["tier"], name=cells["name"], count=cells["count"], price=cells["price"])
    clue = min(tier_cell(entry.label).clues, default=None)
    if known := _places_and_tiers().get(_key(entry.label)):
        entry.place, entry.tier = known
    elif tables.says_total(entry.label) or not (entry.label or entry.name):
        entry.left_out = TOTAL
    elif len(row.cells) == 1:
        entry.left_out = NOTE
    elif not entry.label and above.tier:
        entry.place, entry.tier = above.place, above.tier
    elif clue and clue.kind in (Kind.NAME, Kind.FINAL):
        entry.place, entry.tier = (clue.place or 1, TOP) if clue.kind is Kind.FINAL else (0, clue.tier)
    else:
        placing.ask_tier(entry, [clue.tier] if clue else [], reading)
    if not entry.left_out:
        _settle_count(entry, cells, reading)
    if entry.tier and _key(entry.name) in _keys(prize_name(Line(entry.tier, 1))):
        entry.name = ""
    return entry


def _settle_count(entry: Entry, cells: dict[str, str], reading: Reading) -> None:
    """Take the count for one table, and ask if the host has typed a number to buy that does not agree with it."""
    table_count, others, to_buy = (count_of(cells[meaning]) for meaning in ("tables", "others", "to_buy"))
    if others:
        reading.omit(Msg("These are the usual prizes. Those of a table that has its own are not read."))
    entry.quantity, implied = count_of(entry.count), max(0, to_buy - others) // (table_count or 1)
    if not entry.quantity and not implied and (money_of(entry.count) == 0 or (others and not entry.count)):
        entry.left_out = _OTHER_TABLES if others else _NOT_BOUGHT
    elif not entry.quantity or (table_count and implied and implied != entry.quantity):
        choices = numbers(*filter(None, [entry.quantity, implied])) or USUAL_NUMBER
        counts.ask_count(entry, {**choices, **LEAVE_OUT}, reading)
