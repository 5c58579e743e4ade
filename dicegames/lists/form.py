"""A form is a list that is being edited. Each kind of list says what its cells hold."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Generic, NamedTuple, TypeVar

from dicegames.lists.cells import Row
from dicegames.lists.reading import ListReading
from dicegames.text.messages import Msg, Text

T = TypeVar("T")


class Cell(NamedTuple):
    """A cell is a place in a form that can be changed."""

    row: int
    column: str


@dataclass(frozen=True)
class FormRow(Generic[T]):
    """A row holds one guest or one line of prizes. It stays in its place when it is left out."""

    value: T
    source: Row | None = None  # in the list that it was read from
    why_left_out: Text = ""
    is_unread: bool = False  # the reader left it out, so its value is still blank


class ListForm(ABC, Generic[T]):
    """A form holds the rows of a sheet. A change that is refused raises an `InputError`, and changes nothing."""

    blank: T  # the value of a new row

    def __init__(self, values: Iterable[T] = ()) -> None:
        self.rows = [FormRow(value) for value in values]
        self.reading = ListReading[T]()

    @abstractmethod
    def text(self, cell: Cell) -> str:
        """Return what `cell` holds, as it would be typed."""

    @abstractmethod
    def with_text(self, value: T, column: str, text: str) -> T:
        """Return `value` with `text` typed in one of its columns."""

    @abstractmethod
    def parts(self, value: T) -> Sequence[T]:
        """Return the values that `value` is split into."""

    @abstractmethod
    def guess(self, source: Row) -> T:
        """Return the likely value of a row that the reader left out, for the host to correct."""

    @abstractmethod
    def check(self, values: Sequence[T]) -> None:
        """Raise an `InputError` if `values` are past a limit."""

    @property
    def values(self) -> list[T]:
        return [row.value for row in self.rows if not row.why_left_out]

    def fill(self, reading: ListReading[T]) -> None:
        """Replace the rows with the items of `reading`, followed by the rows that it left out."""
        self.reading = reading
        items = [FormRow(value, source) for value, source in reading.items]
        self.set_rows([*items, *(FormRow(self.blank, source, why, True) for source, why in reading.left_out)])

    def set_rows(self, rows: list[FormRow[T]]) -> None:
        self.check([row.value for row in rows if not row.why_left_out])
        self.rows = rows

    def _put(self, index: int, *rows: FormRow[T]) -> None:
        self.set_rows([*self.rows[:index], *rows, *self.rows[index + 1 :]])

    def write(self, cell: Cell, text: str) -> None:
        row = self.rows[cell.row]
        self._put(cell.row, replace(row, value=self.with_text(row.value, cell.column, text)))

    def add(self, index: int) -> None:
        self.set_rows([*self.rows[:index], FormRow(self.blank), *self.rows[index:]])

    def split(self, index: int) -> None:
        row = self.rows[index]
        self._put(index, *(replace(row, value=part) for part in self.parts(row.value)))

    def toggle(self, index: int) -> None:
        """Leave a row out, or take it back in."""
        row = self.rows[index]
        value = self.guess(row.source) if row.is_unread and row.source else row.value
        self._put(index, FormRow(value, row.source, "" if row.why_left_out else Msg("Left out")))

    def column_where(self, holds: Callable[[T, str], bool]) -> int | None:
        """Return the list's column of whose cell `holds` is true for most of the items that were read, if any is."""
        items = self.reading.items
        found = Counter(column for value, row in items for column, cell in row.cells.items() if holds(value, cell))
        return next((column for column, count in found.most_common(1) if 2 * count >= len(items)), None)
