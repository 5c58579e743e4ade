"""Calamine reads the visible sheets of an .xlsx, .xls or .ods workbook. `workbook_process` keeps it within limits."""

import datetime
import math
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import python_calamine as calamine

from dicegames.lists.cells import Number, Row, Sheet, Unreadable, clean_text
from dicegames.lists.sheets import limits
from dicegames.text.messages import InputError, Msg

# These are matched exactly, because the other subclasses of CalamineError mean that calamine was called wrongly.
# An OverflowError comes from a date or a duration that Python cannot hold.
_FILE_ERRORS = (calamine.CalamineError, calamine.WorksheetNotFound, calamine.XmlError, calamine.ZipError, OverflowError)


def read(path: Path) -> list[Sheet]:
    """Return the visible sheets that are not empty. Calamine takes the format from the suffix of `path`."""
    has_merged_cells = path.suffix.lower() != ".ods"  # as far as calamine can tell
    sheets = []
    with _reporting_file_errors(path.suffix), calamine.CalamineWorkbook.from_path(path) as book:
        for entry in book.sheets_metadata:
            if entry.visible == calamine.SheetVisibleEnum.Visible and entry.typ == calamine.SheetTypeEnum.WorkSheet:
                source = book.get_sheet_by_name(entry.name, load_merged_cells=has_merged_cells)
                if rows := list(_rows(source)):
                    if has_merged_cells:
                        _fill_merged(rows, source)
                    sheets.append(Sheet(rows, entry.name))
    cells = [cell for sheet in sheets for row in sheet.rows for cell in row.cells.values()]
    if len(sheets) > limits.MAX_SHEETS or len(cells) > limits.MAX_CELLS or sum(map(len, cells)) > limits.MAX_BYTES:
        raise limits.workbook_too_large()
    return sheets


@contextmanager
def _reporting_file_errors(suffix: str) -> Iterator[None]:
    """Turn calamine's errors about the file into an `InputError`, and let every other error pass."""
    try:
        yield
    except calamine.PasswordError:
        raise InputError(Msg("the workbook has a password: save a copy without one")) from None
    except BaseException as error:
        # Calamine panics on some damaged files. The class of a Rust panic cannot be imported, and is no Exception.
        if type(error) not in _FILE_ERRORS and type(error).__name__ != "PanicException":
            raise
        if "Cell limit exceeded" in str(error):
            raise limits.workbook_too_large() from None
        # Web forms often give the name .xls to a web page or a text.
        raise InputError(
            Msg(
                "the file is damaged, or is {suffix} only by name: open it in a spreadsheet and save it as .xlsx",
                suffix=suffix,
            )
        ) from None


def _rows(source: calamine.CalamineSheet) -> Iterator[Row]:
    """Yield the rows that are not empty. Calamine starts at the sheet's first row, and at its first column in use."""
    if source.start is None:
        return
    _, left = source.start
    for number, values in enumerate(source.iter_rows(preserve_errors=True, empty_as_none=True), 1):
        if values.count(None) < len(values):  # which is quick on the million empty rows above a stray cell
            cells = {column: _cell(value) for column, value in enumerate(values, left) if value is not None}
            if filled := {column: cell for column, cell in cells.items() if cell}:
                yield Row(number, filled)


def _cell(value: object) -> str:
    if isinstance(value, calamine.CellError):
        return Unreadable(clean_text(value.value))
    if isinstance(value, bool):
        return "TRUE" if value else "FALSE"
    if isinstance(value, int | float) and math.isfinite(value):
        return Number.of(value)
    if isinstance(value, datetime.datetime):
        return str(value).removesuffix(" 00:00:00")
    return clean_text(str(value))


def _fill_merged(rows: list[Row], source: calamine.CalamineSheet) -> None:
    """Copy each merged cell down the rows that it spans, except empty ones."""
    index_of = {row.number: index for index, row in enumerate(rows)}
    for (top, column), (bottom, _) in source.merged_cell_ranges:  # these count rows from 0
        first = index_of.get(top + 1)
        if first is None or not rows[first][column]:
            continue
        for row in rows[first + 1 : first + 1 + bottom - top]:
            if row.number <= bottom + 1:
                row.cells = dict(sorted((row.cells | {column: rows[first][column]}).items()))
                row.merged.add(column)
