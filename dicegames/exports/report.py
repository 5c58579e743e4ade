"""A report is the contents of a workbook. Making one does not load openpyxl, which is slow."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from dicegames.text.messages import Msg, Text

FIRST_ROW = 4  # under the title, the subtitle and the header


class CellFormula(NamedTuple):
    """A formula must be wrapped in this, as a string is always written as text, even if it starts with `=`."""

    text: str
    result: float | None = None  # for a reader that works no formula out, such as a chat's preview


CellValue = Msg | str | float | CellFormula | None


class ReportSheet(NamedTuple):
    """A sheet is a table with totals. Its `sums` stand under its last columns, of which `money` are money."""

    name: Msg
    title: Text
    subtitle: Text
    header: Sequence[Text]
    rows: list[list[CellValue]]
    sums: list[CellValue]
    money: int = 0
    widths: Sequence[int] = ()  # of the columns, in a sheet that is to be filled in; otherwise each fits its cells
    choices: Iterable[Msg] = ()  # that the cells of the first column offer
