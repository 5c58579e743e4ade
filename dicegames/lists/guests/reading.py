"""This file chooses the sheets that hold a guest list, and reads each as messages, columns or lines of names."""

import re
from collections import Counter
from collections.abc import Sequence

from dicegames.lists.guests import words
from dicegames.lists.guests.chat import ChatReader
from dicegames.lists.guests.columns import SAMPLE_ROWS, find_header, heads_table, name_in
from dicegames.lists.guests.entries import join_spaced_names, number_and_rest
from dicegames.lists.guests.messages import messages_in, read_messages
from dicegames.lists.guests.roster import ListedGuest, Roster, quoted
from dicegames.lists.guests.rows import RowReader
from dicegames.lists.reading import Answers, ListReading
from dicegames.lists.sheets import ListSource, Row, Sheet
from dicegames.text.messages import InputError, Msg, Text

_SPACE_BETWEEN_CELLS = re.compile(r"(?<![A-Za-z]) | (?![A-Za-z])")  # `Leo Tan` is one cell


def read(source: ListSource, answers: Answers) -> ListReading[ListedGuest]:
    """Read a guest list by the host's `answers` so far. One with too many guests, or none, raises an `InputError`."""
    reading = ListReading[ListedGuest](answers)
    roster = Roster(reading)
    sheets = source.sheets(reading)
    tables = _chosen_sheets(sheets, reading)
    for index, sheet in enumerate(sheets):
        if index not in tables:
            for row in sheet.rows:
                roster.leave_out(row, Msg("On another sheet"))
        elif messages := messages_in(sheet.lines):
            read_messages(roster, messages)
        elif rows := _rows_in_columns(sheet):
            RowReader(roster, rows, tables[index], key=f"sheet {index} ").read()
        else:
            ChatReader(roster, _lines(sheet), tables[index]).read()
    roster.finish()
    if not (reading.items or reading.questions or answers):
        raise InputError(Msg("there are no names in this list"))
    return reading


def _has_guests(sheet: Sheet) -> bool:
    """Return whether a sheet has a heading for names, or a name in most of its rows."""
    rows = sheet.rows[:SAMPLE_ROWS]
    header = find_header(rows)
    named = [row for row in rows if any(words.is_name(name_in(cell)) for cell in list(row.cells.values())[:9])]
    return 2 * len(named) > len(rows) or bool(header and "name" in map(words.heading_meaning, header.cells.values()))


def _chosen_sheets(sheets: Sequence[Sheet], reading: ListReading[ListedGuest]) -> dict[int, str]:
    """Return the places of the sheets that are to be read, each with the table that its name gives."""
    tables = {index: heads_table(sheet.name) for index, sheet in enumerate(sheets)}
    if len(sheets) < 2:
        return tables
    possible = [index for index, sheet in enumerate(sheets) if tables[index] or _has_guests(sheet)] or list(tables)
    if len(possible) == 1 or all(tables[index] for index in possible):
        return {index: tables[index] for index in possible}
    others = sorted((index for index in possible if not tables[index]), key=lambda i: not find_header(sheets[i].rows))
    readings = {str(index): {index: ""} for index in others[:4]}
    choices: dict[str, Text] = {key: quoted(sheets[int(key)].name) for key in readings}
    if any(tables.values()):
        readings["named"] = {index: table for index, table in tables.items() if table}
        choices["named"] = Msg("Those named after tables")
    readings["all"] = {index: tables[index] for index in possible}
    readings["tables"] = {index: tables[index] or sheets[index].name for index in possible}
    choices |= {"all": Msg("All of them"), "tables": Msg("Each sheet is a table")}
    return readings[reading.ask("sheet", Msg("Which sheet has the guests?"), choices, likely="named")]


def _rows_in_columns(sheet: Sheet) -> Sequence[Row]:
    """Return a sheet's rows if they line up in columns. Commas alone do not tell, as a line of names has them too."""
    rows = sheet.rows[:SAMPLE_ROWS]
    split = [row for row in rows if len(row.cells) > 1]
    header = find_header(rows)
    first_cells = [next(iter(row.cells.values())) for row in split or rows]
    is_chat = any(all(number_and_rest(cell)) or re.search(r"[:：](?!\d)", cell) for cell in first_cells)
    if not split:
        return sheet.rows if header and not is_chat else _split_at_spaces(sheet.rows)
    if any(sum(bool(heads_table(cell)) for cell in row.cells.values()) > 1 for row in split):
        return sheet.rows
    headings = list(header.cells.values()) if header else []
    if len(headings) > 1 and (not is_chat or "name" in map(words.heading_meaning, headings)):
        return sheet.rows
    ((_, alike),) = Counter(len(row.cells) for row in split).most_common(1)
    is_regular = not is_chat and alike >= 2 and 3 * alike >= 2 * len(rows)
    return sheet.rows if len(split) > 1 and (sheet.separator in ("", "\t") or is_regular) else []


def _split_at_spaces(rows: Sequence[Row]) -> list[Row]:
    """Split a table that was typed in a chat, under a header such as `序号 姓名 桌号`. Any other text gives no rows."""
    lines = [(row.number, join_spaced_names(" ".join(row.cells.values()))) for row in rows]
    split = [Row(number, dict(enumerate(_SPACE_BETWEEN_CELLS.split(line, 20)))) for number, line in lines]
    if any(len(row.cells) > 1 and all(map(_is_only_a_table, row.cells.values())) for row in split[:5]):
        return split  # a seating plan
    header = find_header(split[:5])
    return split if header and len(header.cells) > 1 and all(map(words.heading_meaning, header.cells.values())) else []


def _is_only_a_table(cell: str) -> bool:
    table, rest = words.leading_table(cell[:200])
    return bool(table) and not rest


def _lines(sheet: Sheet) -> list[Row]:
    """Return each row as one cell. A spreadsheet pads a lone cell with separators, so such a row is not taken whole."""
    unsplit = {} if sheet.separator == "\t" else {line.number: line for line in sheet.lines}
    joined = [Row(row.number, {0: "、".join(row.cells.values())}) for row in sheet.rows]
    return [
        unsplit.get(row.number, line) if len(row.cells) > 1 else line
        for row, line in zip(sheet.rows, joined, strict=True)
    ]
