"""This module reads the guests in a sheet with columns: a form's export, a staff list or a seating plan."""

import re
from collections.abc import Sequence

from dicegames.lists.guests import words
from dicegames.lists.guests.columns import Columns, find_header, heads_table, mostly
from dicegames.lists.guests.entries import Entry, entries_in, number_and_rest
from dicegames.lists.guests.roster import Details, Roster, quoted
from dicegames.lists.sheets import Row, Unreadable
from dicegames.lists.tokens import fold
from dicegames.text.messages import Msg
from dicegames.text.names import table_label, width

_LONGEST_CELL = 2000  # characters that are read
_LONGEST_DETAIL = 200
_STAFF_NUMBER = re.compile(r"(?!09\d{8})[a-z]{0,4}-?(?:\d{1,8}|20\d{7,10})")  # it has too few digits for a mobile phone
_EMPTY_SEAT = re.compile(r"[-—/]+|空[位缺]?|[预預]留|empty|vacant|reserved|n/a")
_NO_TABLE = re.compile(rf"[-—/?]*|n/a|none|无|未\w*|{words.UNSURE}|{words.ABSENT}")
_KINDS_OF_CELL = (str.isdecimal, words.is_chinese_name, re.compile(" ").search, words.is_worded_answer)


def _heads_tables(row: Row) -> bool:
    """Return whether `row` names one table or more, and no guest."""
    cells = [cell for cell in row.cells.values() if any(map(str.isalpha, cell))]
    others = [cell for cell in cells if not heads_table(cell)]
    return len(others) < len(cells) and all(
        words.is_group(cell)
        or words.heading_meaning(cell) in ("unkept", "other")
        or re.match(r"\d+ ?(人|位|seats|pax)", cell)
        for cell in others
    )


class RowReader:
    """A row reader goes down a sheet, and keeps the table and the heading under which each column stands."""

    def __init__(self, roster: Roster, rows: Sequence[Row], table: str, key: str) -> None:
        self.roster, self.rows, self.key = roster, rows, key
        header = find_header(rows) or self._unknown_header()
        self.start = rows.index(header) + 1 if header else 0
        self.header = header or Row(0, {})
        self.body = [row for row in rows[self.start :] if not _heads_tables(row) and row.cells != self.header.cells]
        plan = {column for row in rows if _heads_tables(row) for column, cell in row.cells.items() if heads_table(cell)}
        self.plan_start = next((row.number for row in rows if _heads_tables(row)), 0)
        self.is_wide = 2 * sum(len(row.cells) > 1 for row in self.body) > len(self.body)
        sample = [row for row in self.body if not words.TOTAL.match(fold(next(iter(row.cells.values()))))]
        self.columns = Columns(roster, self.header, sample, plan, key)
        self.tables = {
            column: words.table_key(self.columns.heading(column)) if self.columns.are_tables else table
            for column in self.columns.names
        }
        self.answer: str | None = None  # a heading such as 请假, which stands over the rows below
        self.tables_above: dict[int, str] = {}  # under each column of tables, the last that was given
        self.tables_run_on = self._names_each_table_once()
        self.has_lists = any("、" in row[column] for row in self.body for column in self.columns.names)

    def _names_each_table_once(self) -> bool:
        """Return whether the column of tables gives each table only beside its first guest."""
        given = [row[self.columns.table] for row in self.body if row[self.columns.table]]
        return 0 < len(set(given)) == len(given) <= len(self.body) / 2 and bool(self.body[0][self.columns.table])

    def _unknown_header(self) -> Row | None:
        """Return the first full row if it is unlike those below it, and the host says that it is headings."""
        wide = [row for row in self.rows if len(row.cells) > 1]
        if len(wide) < 2 or any(map(heads_table, wide[0].cells.values())):
            return None
        first, text = wide[0], Msg("Is “{words}” a row of headings?", words=quoted(wide[0].text))
        is_unlike = any(
            not test(cell) and mostly(test, [row[column] for row in wide[1:20]])
            for column, cell in list(first.cells.items())[:20]
            for test in _KINDS_OF_CELL
        )
        likely = not any(map(words.is_chinese_name, first.cells.values()))
        labels = Msg("Headings"), Msg("A guest")
        return first if is_unlike and self.roster.confirm(f"{self.key}header", text, labels, likely, first) else None

    def read(self) -> None:
        self.roster.asks_about_repeats |= len(self.columns.cells) > len(self.columns.names)
        for index, row in enumerate(self.rows):
            if _heads_tables(row):
                self._start_tables(row)
                self.roster.leave_out(row)
            elif index < self.start or not self.columns.names or row.cells == self.header.cells:
                self.roster.leave_out(row)
            elif not self.roster.takes_total(" ".join(row.cells.values()), row) and not self._takes_heading(row):
                self._read_row(row)

    def _start_tables(self, row: Row) -> None:
        """A table's heading holds for the columns to its right, up to the next heading."""
        named = {column: table for column, cell in row.cells.items() if (table := heads_table(cell))}
        for column in self.tables:
            self.tables[column] = named[max((key for key in named if key <= column), default=min(named))]
        self.answer = None

    def _takes_heading(self, row: Row) -> bool:
        """Read a row of one cell that is a heading or a note, and return whether it was such a row."""
        (column, cell), *others = row.cells.items()
        role = "guest" if others or words.is_chinese_name(cell) or cell.isdecimal() else self._role(row, column)
        if role == "guest":
            return False
        self.answer = {"reply": cell, "absent": "no"}.get(role)
        if role == "table":
            self.tables[column] = words.without_contacts(cell)
        self.roster.leave_out(row)
        return True

    def _role(self, row: Row, column: int) -> str:
        """Return what a row's only cell is: a "reply" for those below, or one of the roles that a roster asks about."""
        cell = row[column][:_LONGEST_CELL]
        is_notice, is_group = words.is_notice(cell), words.is_group(words.bare(cell))
        if words.is_reply(cell):
            return "reply"
        if column not in self.columns.names:
            return "reply" if words.raises_doubt(cell) else "note" if is_notice or is_group else "guest"
        if is_notice and row is self.rows[0]:
            return "note"
        name = entries_in(cell)[0].name
        is_heading = is_group or not name or cell.endswith((":", "：")) or (is_notice and not words.fits_nickname(cell))
        if is_heading or (row.number < self.plan_start and not words.is_name(name)):  # as a title or the stage is
            return self.roster.role(cell, row, "guest" if words.is_name(cell) else "note")
        is_sure = words.is_name(name) or not (self.is_wide or words.raises_doubt(name))
        return "guest" if is_sure else self.roster.role(cell, row, "guest")

    def _beside(self, column: int | None, name_column: int) -> int | None:
        """Return `column` or, in a list that is printed in halves, its like in the half that has `name_column`."""
        if column is None:
            return None
        shifted = column + name_column - self.columns.names[0]
        return shifted if self.header[column] and self.header[shifted] == self.header[column] else column

    def _read_row(self, row: Row) -> None:
        """Read each of a row's names. A row that has none may still be somebody's."""
        columns = self.columns
        numbers = [cell for key, cell in row.cells.items() if words.bare(self.header[key]) in ("序号", "no")]
        self.roster.numbers += [int(number) for number in numbers if re.fullmatch(r"\d{1,3}", number)]
        filled = [column for column in columns.names if row[column] or row[self._beside(columns.surname, column)]]
        filled = [column for column in filled if not _EMPTY_SEAT.fullmatch(fold(row[column]))]
        if not filled:
            others = [cell for key, cell in row.cells.items() if key != columns.table]
            self.roster.add_nameless("".join(cell for cell in others if not re.fullmatch(r"\d{1,3}", cell)), row)
        for column in filled:
            self._read_cell(row, column)

    def _read_cell(self, row: Row, column: int) -> None:
        """A cell among the names has guests, or starts a table, as blocks side by side may in different rows."""
        if table := heads_table(row[column]):
            self.tables[column] = table
            self.roster.leave_out(row)
            return
        for entry in self._entries(row, column):
            if entry.name:
                table = self._table(row, column, entry.name)
                self.roster.add(entry, row, table, self._answer(row, column), self._details(row, column))
            else:
                self.roster.add_nameless(row[column], row)

    def _entries(self, row: Row, column: int) -> list[Entry]:
        """Return a cell's entries, with the surname that stands before a comma or in a column of its own."""
        if isinstance(row[column], Unreadable):
            return [Entry()]
        name = number_and_rest(row[column][:_LONGEST_CELL])[1]
        surname = row[self._beside(self.columns.surname, column)][:_LONGEST_CELL]
        family, _, given = name.partition(", ")
        is_inverted = width(name) == len(name) and "," not in given and words.is_name(family) and words.is_name(given)
        if is_inverted and not surname and not (" " in family and " " in given) and not given.startswith(("Jr", "Sr")):
            name, surname = given, family
        is_chinese = width(name + surname) == 2 * len(name + surname)
        return entries_in(surname + name if is_chinese else f"{name} {surname}", expects_one=not self.has_lists)

    def _table(self, row: Row, name_column: int, name: str) -> str:
        """Return a guest's table, from the column of tables, a mark under a table's heading, or the heading above."""
        column = self._beside(self.columns.table, name_column)
        if column is None:
            marked = [table for key in row.cells if (table := heads_table(self.header[key]))]
            return marked[0] if marked else self.tables[name_column]
        cell, above = words.without_contacts(row[column][:_LONGEST_DETAIL]), self.tables_above.get(column, "")
        if cell and not isinstance(row[column], Unreadable):
            table = heads_table(cell) or words.table_key(cell)
            self.tables_above[column] = "" if _NO_TABLE.fullmatch(fold(cell)) else table
            return self.tables_above[column]
        if column in row.merged or self.tables_run_on or self.tables[name_column]:
            return self.tables[name_column] or above
        if words.answer_in(self._answer(row, name_column) or "") is False:
            return ""
        return self._missing_table(row, name, above)

    def _missing_table(self, row: Row, name: str, above: str) -> str:
        """An empty cell may stand for the table `above`, which is a question."""
        if not above:
            self.roster.reading.defaults.append(Msg("The list gives {name} no table.", name=quoted(name)))
            return ""
        choices = {"none": Msg("No table"), "above": Msg("As above: {table}", table=table_label(above))}
        text = Msg("The list gives {name} no table. Where do they sit?", name=quoted(name))
        return above if self.roster.reading.ask(f"{self.key}no table", text, choices, row) == "above" else ""

    def _answer(self, row: Row, name_column: int) -> str | None:
        """Return what the list gives as a guest's answer, or None if it has no place for one."""
        if self.columns.answer is not None:
            return row[self._beside(self.columns.answer, name_column)][:_LONGEST_DETAIL] or self.answer or ""
        if words.says_absent(table := row[self._beside(self.columns.table, name_column)]):
            return table
        return self.header[name_column] if words.is_reply(self.header[name_column]) else self.answer

    def _details(self, row: Row, name_column: int) -> Details:
        """Return a guest's other cells under their headings, without phone numbers and e-mail addresses."""
        details: dict[str, str] = {}
        for column in self.columns.details:
            cell = row[self._beside(column, name_column)]
            is_repeated = len(self.columns.names) > 1 and self.header[column] in details
            is_id = self.columns.meanings[column] == "id" and _STAFF_NUMBER.fullmatch(fold(cell))
            value = cell if is_id else words.without_contacts(cell[:_LONGEST_CELL])[:_LONGEST_DETAIL]
            if not is_repeated and self.columns.meanings[column] not in ("table", "answer", "surname"):
                details[self.columns.heading(column)] = "" if isinstance(cell, Unreadable) else str(value)
        return tuple((heading, value) for heading, value in details.items() if value)
