"""A sheet's tables are laid out as entries, one for each row."""

import re
from dataclasses import replace
from itertools import islice, pairwise

from dicegames.bobing.prizes.prize_list import chat
from dicegames.bobing.prizes.prize_list.amounts import count_of, is_number, money_of
from dicegames.bobing.prizes.prize_list.columns import Columns, columns_of, heading_of, is_header, means, tier_cell
from dicegames.bobing.prizes.prize_list.entries import DITTOS, HEADING, NOTE, TOTAL, Entry, Reading, kept, meanings
from dicegames.bobing.prizes.prize_list.phrases import is_note, of_kind, read_words, tokens_of
from dicegames.bobing.prizes.prize_list.tiers import Kind, dice_in_cell
from dicegames.lists.sheets import Row, Sheet, Unreadable
from dicegames.lists.tokens import TEXT
from dicegames.rules.core import excerpt
from dicegames.text.messages import Msg

_COMMA_BETWEEN_CELLS = re.compile(r"(?<!\d),|,(?!\d{3}\b)")  # and not that of 5,000
_SENTENCE = re.compile("[:：。!！]")
_FILLER = re.compile(r"[-–—=_:.`… ]+|[(（\[]\D{1,8}[)）\]]|[个份件元¥$]")  # a ruled line, or a unit under a heading


class _Column(Row):
    """In a list that runs across the page, a column is read as a row."""

    @property
    def place(self) -> Msg:
        return Msg("column {number}", number=self.number)


def entries_of(sheet: Sheet, reading: Reading) -> list[Entry]:
    """Return the entries of a sheet, whether it holds tables or the lines of a chat."""
    rows = _upright(sheet.rows)
    is_unsplit = sheet.separator == "," and not any(_COMMA_BETWEEN_CELLS.search(line[0]) for line in sheet.lines)
    if is_unsplit or not (any(map(is_header, rows)) or _has_column_of_tiers(rows, sheet.separator)):
        return chat.entries_of(sheet.lines or sheet.rows)
    tables: list[tuple[list[Row], list[Row]]] = [([], [])]  # each has the rows of its header, and its other rows
    for row in rows:
        headers, body = tables[-1]
        if headers and not body and len(row.cells) > 1 and all(map(heading_of, row.cells.values())):
            headers.append(row)
        elif is_header(row):
            tables.append(([row], []))
        else:
            body.append(row)
    entries, has_tiers = [], any(map(_tiers_in, rows))
    for headers, body in tables:
        entries += [Entry(row, left_out=HEADING) for row in headers]
        cells = {column: cell for row in headers for column, cell in row.cells.items()}
        header = replace(headers[-1], cells=cells) if headers else None
        if not headers and len(tables) > 1 and not _has_column_of_tiers(body, ""):  # above the first header
            entries += [_lone_cell(row, is_title=True) for row in body]
        elif has_tiers and not any(map(_tiers_in, body)) and not any(means(cell, "tier") for cell in cells.values()):
            entries += [Entry(row, left_out=NOTE) for row in body]  # another table, such as the guests
        else:
            entries += _table(header, body, sheet.separator, reading)
    return entries


def _tiers_in(row: Row) -> set[int]:
    """Return the places of the tiers that have a cell of their own in `row`."""
    return {min(clues).place for cell in row.cells.values() if (clues := tier_cell(cell).clues)}


def _has_column_of_tiers(rows: list[Row], separator: str) -> bool:
    """Return whether the rows have their tiers in cells of their own. Chinese commas are those of sentences."""
    split = [row for row in rows if len(row.cells) > 1]
    if not split:
        return False
    mentions = (row for row in rows if any(of_kind(tokens_of(cell[:80]), "tier") for cell in row.cells.values()))
    if not (first := next(mentions, None)):
        return 2 * len(split) > len(rows)
    if separator in ("，", "；"):
        return False
    score = 0
    for row in [first, *mentions]:
        cells = list(map(tier_cell, row.cells.values()))
        names = {min(cell.clues) for cell in cells if cell.clues and min(cell.clues).kind is Kind.NAME}
        if not _tiers_in(row):
            score -= any(entry.has_number for entry in chat.entries_of([row]))
        elif len(cells) > 1 and not all(cell.quantity for cell in cells):
            score += 1 if len(names) < 2 else -1  # `状元,1,对堂,2` is read as a line
    return score > 0


def _upright(rows: list[Row]) -> list[Row]:
    """Rearrange a list that runs across the page, or in two halves side by side, so that it runs straight down."""
    tiered = list(islice((row for row in rows if len(row.cells) > 1 and _tiers_in(row)), 3))
    cells = [cell for row in tiered[:1] for cell in row.cells.values()]
    is_across = len(tiered) in (1, 2) and sum(bool(tier_cell(cell).clues) for cell in cells) >= max(3, len(cells) - 1)
    if is_across and len(_tiers_in(tiered[0])) > 1 and sum(len(row.cells) > 1 for row in rows) > 1:
        columns: dict[int, dict[int, str]] = {}
        for row in rows:
            for column, cell in row.cells.items() if len(row.cells) > 1 else ():
                columns.setdefault(column, {})[row.number] = cell
        return [*(row for row in rows if len(row.cells) == 1), *(_Column(c + 1, columns[c]) for c in sorted(columns))]
    index, header = next(((index, row) for index, row in enumerate(rows) if is_header(row)), (0, Row(0, {})))
    starts = [column for column, cell in header.cells.items() if cell == next(iter(header.cells.values()))]
    if len(starts) < 2 or len(header.cells) != len(starts) * len(set(header.cells.values())):
        return rows
    parts = [
        replace(row, cells={c: cell for c, cell in row.cells.items() if start <= c < end})
        for start, end in zip([0, *starts[1:]], [*starts[1:], 1 << 20], strict=True)
        for row in rows[index:]
    ]
    return rows[:index] + [row for row in parts if row.cells]


def _lone_cell(row: Row, is_title: bool) -> Entry:
    """Read a row that does not fit the columns as a line of a chat: a title, a note, a total or a prize."""
    entry = chat.entries_of([replace(row, cells={0: " ".join(row.cells.values())[:300]})])[0]
    entry.row, entry.in_sentence = row, entry.in_sentence or bool(entry.words and entry.clues)
    if is_title and not (entry.clues and entry.has_number) and not (entry.clue and entry.clue.kind is Kind.FINAL):
        entry.left_out = NOTE
    return entry


def says_total(cell: str) -> bool:
    tokens = [] if isinstance(cell, Unreadable) else tokens_of(cell[:80])
    words = [token.folded for token in of_kind(tokens, TEXT)]
    return bool(of_kind(tokens, "sum")) and all(re.match("大写|奖品|rmb", word) for word in words) and "=" not in cell


def _has_number(row: Row) -> bool:
    return any(map(is_number, row.cells.values()))


def _end_of_title(rows: list[Row]) -> int:
    """Return the index of the first row that may be a prize, in a table that has no header."""
    start = next((index for index, row in enumerate(rows) if _tiers_in(row) or _has_number(row)), 0)
    # In a list with no numbers, a row of the same shape may be a prize of an unknown tier.
    while start and len(rows[start].cells) > 1 and rows[start - 1].cells.keys() == rows[start].cells.keys():
        if _has_number(rows[start]):
            break
        start -= 1
    return start


def _table(header: Row | None, rows: list[Row], separator: str, reading: Reading) -> list[Entry]:
    start = 0 if header else _end_of_title(rows)
    body = [row for row in rows[start:] if len(row.cells) > 1]
    body = [row for row in body if _tiers_in(row) or not any(map(says_total, row.cells.values()))]
    columns = columns_of(header, body or rows, reading) if rows else Columns()
    entries = [_lone_cell(row, is_title=True) for row in rows[:start]]
    above: Entry | None = None  # the row whose tier an empty cell stands for
    for row, following in zip(rows[start:], [*rows[start + 1 :], None], strict=False):
        entry = _entry(row, columns, above)
        is_over_prizes = following and columns.tiers and not following[columns.tiers[0]] and len(following.cells) > 1
        if len(row.cells) == 1 and (entry.clues or entry.label) and is_over_prizes and row[columns.tiers[0]]:
            entry.left_out = entry.left_out if entry.left_out is TOTAL else HEADING
        if header and separator == ",":
            _mend_split_price(entry, header, columns, reading)
        if entry.left_out is not NOTE:
            above = None if entry.left_out is TOTAL else entry
        entries.append(entry)
    if header and "amount" in columns.of:
        _settle_amounts(entries, header, columns, reading)
    for entry in kept(entries):
        entry.has_price_column = "price" in columns.of or "amount" in columns.of
        _read_numbers_in_name(entry)
    return entries


def _entry(row: Row, columns: Columns, above: Entry | None) -> Entry:
    name, count, price, total, dice = (row[columns.of.get(key)] for key in ("name", "count", "price", "total", "dice"))
    label = next((row[column] for column in columns.tiers if row[column] and row[column] not in DITTOS), "")
    cells = [tier_cell(row[column]) for column in columns.tiers]
    entry = Entry(row, [clue for cell in cells for clue in cell.clues], name=name, price=price, total=total)
    # A count that is merged with the one above is missing, since the two rows may share it.
    entry.count = ("" if columns.of.get("count") in row.merged else count) or next(
        (cell.quantity for cell in cells if cell.quantity), ""
    )
    entry.numbers = [
        "" if column in row.merged & set(columns.numbers[:1]) else row[column] for column in columns.numbers
    ]
    has_own_tier = bool(entry.clues) and not row.merged & set(columns.tiers)
    if columns.of.get("total") in row.merged:
        entry.total = "" if price else Unreadable(total)

    # Beside a tier, “Total” may be a brand.
    is_brand = has_own_tier and name.isascii()
    labels = [label, "" if is_brand else name] if has_own_tier or name else row.cells.values()
    if any(map(says_total, labels)):
        if len(row.cells) == 1:
            return _lone_cell(row, is_title=False)
        entry.left_out, entry.clues = TOTAL, []
        return entry
    if not label:
        is_sentence = is_note(name) or (len(row.cells) == 1 and _SENTENCE.search(name or count))
        if is_sentence or not (name or entry.has_number) or all(map(_FILLER.fullmatch, row.cells.values())):
            entry.left_out = NOTE
        elif not name and not dice and ("name" in columns.of or not count):
            entry.left_out = TOTAL  # a row of nothing but numbers
        elif above:
            entry.clues, entry.label = list(above.clues), above.label
    elif not entry.clues:
        entry.label = label
        if len(row.cells) == 1 and of_kind(tokens_of(label[:80]), "tier"):
            return _lone_cell(row, is_title=False)
        if all(map(_FILLER.fullmatch, row.cells.values())) or (is_note(label) and not count_of(count)):
            entry.left_out = NOTE
        entry.in_sentence = not _has_number(row) and (not name or len(label.split()) > 2)
    # The final may be named in any column but the names', where 王中王 beside a tier is a brand of ham.
    remarks = [cell for column, cell in row.cells.items() if column != columns.of.get("name") or not label]
    entry.clues += [clue for cell in remarks for clue in tier_cell(cell).clues if clue.kind is Kind.FINAL]
    if dice and (thrown := dice_in_cell(dice)):
        entry.clues = [*(entry.clues if label else []), thrown]
    return entry


def _mend_split_price(entry: Entry, header: Row, columns: Columns, reading: Reading) -> None:
    """Ask about a number such as 37,5 or 1,200 that had no quotation marks, and so may have been split in two."""
    meaning = max(("count", "price", "total"), key=lambda key: columns.of.get(key, -1))
    column = columns.of.get(meaning)
    if column is None or entry.left_out or column + 1 in columns.of.values():
        return
    first, second = entry.row[column], entry.row[column + 1]
    is_spare = not header[column + 1] or (means(header[column + 1], "unused") and len(second) == 3)
    if is_spare and first[-1:].isdigit() and re.fullmatch(r"\d{1,3}(?:\.\d+)?", second):
        whole = f"{first},{second}"
        question = Msg("Which number is meant in “{text}”?", text=entry.row.text)
        if entry.ask(reading, "split numbers", question, {"whole": whole, "first": first}) == "whole":
            setattr(entry, meaning, whole)


def _read_numbers_in_name(entry: Entry) -> None:
    """Read a name as a chat's words if it has a count or a price that no cell gives, as `电饭煲1台` may."""
    tokens = [] if entry.words is not None or any(entry.numbers) else tokens_of(entry.name[:300])
    has_count = of_kind(tokens, "count") and not entry.count
    has_price = any(a.kind != TEXT or a.end < b.start for a, b in pairwise(tokens) if b.kind == "price")
    if of_kind(tokens, TEXT) and (has_count or (has_price and not entry.price and not entry.total)):
        entry.words, entry.count_beside_tier, entry.price_cells = tokens, entry.count, (entry.price, entry.total)
        read_words(entry, Reading())


def _settle_amounts(entries: list[Entry], header: Row, columns: Columns, reading: Reading) -> None:
    """Decide whether 金额 is for one prize or for the row: by the other columns, by the total, or by asking."""
    column, prizes = columns.of["amount"], kept(entries)
    amounts = [(money_of(entry.row[column]) or 0, count_of(entry.count) or entry.usual_count) for entry in prizes]
    stated = [money_of(entry.row[column]) for entry in entries if entry.left_out is TOTAL][-1:]
    if "price" in columns.of or ("total" not in columns.of and sum(amount for amount, _ in amounts) in stated):
        meaning = "total"
    elif "total" in columns.of or sum(a * n for a, n in amounts) in stated or all(n == 1 for a, n in amounts if a):
        meaning = "price"
    else:
        question = Msg("Is “{text}” the price of one prize, or of the whole row?", text=excerpt(header[column]))
        choices = meanings("price", "total", *(() if "count" in columns.of else ("count",)))
        meaning = reading.ask("amounts", question, choices, header)
    for entry in entries:
        if entry.words is None or not entry.left_out:
            setattr(entry, meaning, getattr(entry, meaning) or entry.row[column])
