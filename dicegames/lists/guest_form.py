"""A guest form is a guest list that is being edited."""

import unicodedata
from collections.abc import Sequence

from dicegames.evening.guests import MAX_GUESTS
from dicegames.lists.form import Cell, ListForm
from dicegames.lists.guests import ListedGuest, split_names
from dicegames.lists.guests.roster import too_many_guests
from dicegames.lists.sheets import Row
from dicegames.text.messages import InputError
from dicegames.text.names import LONGEST_NAME, whole_name, why_not_a_name


class GuestForm(ListForm[ListedGuest]):
    """The form has the columns "name" and "table". A row whose name is empty is nobody."""

    blank = ListedGuest("")

    @property
    def guests(self) -> list[ListedGuest]:
        return [guest for guest in self.values if guest.name]

    def text(self, cell: Cell) -> str:
        guest = self.rows[cell.row].value
        return guest.name[:LONGEST_NAME] if cell.column == "name" else guest.table

    def with_text(self, value: ListedGuest, column: str, text: str) -> ListedGuest:
        if why_not := why_not_a_name(text):
            raise InputError(why_not)
        if column == "name":
            return value._replace(name=text)
        table = unicodedata.normalize("NFKC", text)
        return value._replace(table=self._tables_by_cell().get(text, str(int(table)) if table.isdecimal() else table))

    def parts(self, value: ListedGuest) -> Sequence[ListedGuest]:
        names = split_names(value.name)
        return [value._replace(name=name) for name in names] if len(names) > 1 else [value, value]

    def guess(self, source: Row) -> ListedGuest:
        """Take the name, the table and the details from the columns in which the other guests have theirs."""
        cells = [source[self.column_where(lambda guest, cell: guest.name in cell)], *source.cells.values()]
        text = whole_name(next(filter(None, cells), ""))
        name = next(iter(split_names(text)), text)[:LONGEST_NAME]
        headings = dict.fromkeys(heading for guest in self.reading.values for heading, _ in guest.details)
        details = tuple((heading, detail) for heading in headings if (detail := source[self._detail_column(heading)]))
        return ListedGuest(name, self._tables_by_cell().get(source[self._table_column()], ""), details)

    def _detail_column(self, heading: str) -> int | None:
        return self.column_where(lambda guest, cell: (heading, cell) in guest.details)

    def _table_column(self) -> int | None:
        return self.column_where(
            lambda guest, cell: bool(guest.table) and guest.table in cell and guest.name not in cell
        )

    def _tables_by_cell(self) -> dict[str, str]:
        """Return the list's tables under the words that it has for them, such as "3" under "3号桌"."""
        column = self._table_column()
        return {row[column]: guest.table for guest, row in self.reading.items if row[column]}

    def check(self, values: Sequence[ListedGuest]) -> None:
        if len(values) > MAX_GUESTS:
            raise too_many_guests()
