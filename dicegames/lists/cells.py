"""Every kind of file is read as rows of cells. A cell is a string."""

import re
from dataclasses import dataclass, field

from dicegames.rules.core import excerpt
from dicegames.text.messages import InputError, Msg

_INVISIBLE = re.compile(r"[\x00-\x08\x0e-\x1b\x7f\u200b\u200e\u200f\u2060\ufeff\ud800-\udfff]")


class Number(str):
    """The workbook itself holds this cell as a number, so its point is surely a decimal point."""

    @classmethod
    def of(cls, value: float) -> "Number":
        return cls(f"{value:.15g}")  # as many digits as a spreadsheet shows


class Unreadable(str):
    """This cell holds an error, such as `#REF!`, in place of a value."""


@dataclass
class Row:
    """A row holds one line of a sheet's cells. `row[column]` is a cell's text, or "" if it is empty."""

    number: int  # from 1, as the user's spreadsheet shows it
    cells: dict[int, str]  # those that are not empty, by column, from left to right
    merged: set[int] = field(default_factory=set)  # the columns that continue a merged cell from above

    def __getitem__(self, column: int | None) -> str:
        return "" if column is None else self.cells.get(column, "")

    @property
    def place(self) -> Msg:
        return Msg("row {number}", number=self.number)

    @property
    def text(self) -> str:
        """The row's contents are shortened here, to be quoted in a message."""
        return excerpt(", ".join(self.cells.values()))

    def error(self, why: Msg) -> InputError:
        """Return an error that names this row and says `why`."""
        return InputError(Msg("{place}: {why}", place=self.place, why=why))


@dataclass
class Sheet:
    """A sheet is one tab of a workbook, or the whole of a text."""

    rows: list[Row]  # without the empty ones
    name: str = ""
    separator: str = ""  # what a text was split at
    lines: list[Row] = field(default_factory=list)  # a text's lines unsplit, each as one cell; a workbook has none


def clean_text(text: str) -> str:
    """Return `text` on one line, with single spaces and no invisible characters."""
    return " ".join(_INVISIBLE.sub("", text).split())
