"""This module writes .xlsx workbooks of styled tables. Import it late, as openpyxl is slow to load."""

import io
import math
import re
from collections.abc import Iterable, Sequence
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook
from openpyxl.cell import Cell
from openpyxl.styles import Alignment, Border, Font, PatternFill, Side
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.properties import PageSetupProperties
from openpyxl.worksheet.worksheet import Worksheet

from dicegames.exports.report import FIRST_ROW, CellFormula, CellValue, ReportSheet
from dicegames.text import names
from dicegames.text.messages import Msg, render

_RED, _CREAM, _GOLD, _GREY = "A8201A", "FBF3E2", "E3CFA0", "6F6258"
_TITLE_SIZE, _BODY_SIZE = 18, 12
_WIDEST = 48  # a column's width, in characters
_MOST_COLUMNS_UPRIGHT = 6  # a wider sheet is printed in landscape


def workbook_bytes(reports: Sequence[ReportSheet], language: str) -> bytes:
    """Return a workbook in one language, with a sheet for each of `reports`."""
    workbook, file = Workbook(), io.BytesIO()
    workbook.properties.creator = "dicegames"
    workbook.remove(workbook.worksheets[0])
    for report in reports:
        sheet = workbook.create_sheet(report.name.render(language))
        _write_report(sheet, report, language)
        _set_up_page(sheet, is_wide=len(report.header) > _MOST_COLUMNS_UPRIGHT)
    workbook.save(file)
    return _with_results(file, reports)


def _with_results(saved: io.BytesIO, reports: Iterable[ReportSheet]) -> bytes:
    """Return the workbook with each formula's result stored beside it, which openpyxl cannot do."""
    results = {
        f"xl/worksheets/sheet{number}.xml": [
            cell.result for row in [*report.rows, report.sums] for cell in row if isinstance(cell, CellFormula)
        ]
        for number, report in enumerate(reports, 1)
    }
    file = io.BytesIO()
    with ZipFile(saved) as source, ZipFile(file, "w", ZIP_DEFLATED) as target:
        for name in source.namelist():
            contents, *after_formulas = re.split(rb"</f><v(?: ?/|></v)>", source.read(name))
            for result, rest in zip(results.get(name, ()), after_formulas, strict=True):
                contents += f"</f><v>{'' if result is None else result}</v>".encode() + rest
            target.writestr(name, contents)
    return file.getvalue()


def _write_report(sheet: Worksheet, report: ReportSheet, language: str) -> None:
    header, sums = report.header, report.sums
    title = _write_cell(sheet, 1, 1, report.title, language)
    title.font = Font(name="Calibri", size=_TITLE_SIZE, bold=True, color=_RED)
    _write_cell(sheet, 2, 1, report.subtitle, language).font = Font(name="Calibri", size=11, color=_GREY)
    for number in (1, 2):
        sheet.merge_cells(start_row=number, end_row=number, start_column=1, end_column=len(header))
        sheet.cell(number, 1).alignment = Alignment(vertical="center", wrap_text=True, indent=1, horizontal="left")
    total = [Msg("Grand total"), *[None] * (len(header) - len(sums) - 1), *sums]
    table = [header, *report.rows, total]
    has_cents = any(isinstance(entry, float) and not entry.is_integer() for row in table for entry in row)
    numeric = [index for row in report.rows for index, entry in enumerate(row) if isinstance(entry, int | float)]
    first_number = min([*numeric, len(header) - len(sums)])
    widths = [10] * len(header)
    for number, row in enumerate(table, FIRST_ROW - 1):
        lines = 1
        for index, entry in enumerate(row):
            cell = _write_cell(sheet, number, index + 1, entry, language)
            _style(cell, heading=row is header, total=row is total, right_aligned=index >= first_number)
            if row is not header and index >= len(header) - report.money:
                cell.number_format = "#,##0.00" if has_cents or isinstance(total[-1], CellFormula) else "#,##0"
            width = _width(entry.result if isinstance(entry, CellFormula) else cell.value)
            widths[index] = min(_WIDEST, max(widths[index], width))
            lines = max(lines, math.ceil(width / _WIDEST))
        sheet.row_dimensions[number].height = min(400, 8 + 16 * lines)
    for index, width in enumerate(report.widths or widths, 1):
        sheet.column_dimensions[get_column_letter(index)].width = width
    title_lines = math.ceil(_width(title.value) * _TITLE_SIZE / _BODY_SIZE / sum(widths))
    sheet.row_dimensions[1].height, sheet.row_dimensions[2].height = 10 + 24 * title_lines, 36
    if choices := ",".join(choice.render(language) for choice in report.choices):
        cells = f"A{FIRST_ROW}:A{FIRST_ROW + len(report.rows) - 1}"
        sheet.add_data_validation(DataValidation(type="list", formula1=f'"{choices}"', allow_blank=True, sqref=cells))


def _set_up_page(sheet: Worksheet, is_wide: bool) -> None:
    sheet.freeze_panes = f"A{FIRST_ROW}"
    sheet.print_title_rows = f"{FIRST_ROW - 1}:{FIRST_ROW - 1}"
    sheet.sheet_view.showGridLines = False
    sheet.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)
    sheet.page_setup.fitToHeight = 0
    sheet.page_setup.orientation = "landscape" if is_wide else None


def _write_cell(sheet: Worksheet, row: int, column: int, entry: CellValue, language: str) -> Cell:
    cell = sheet.cell(row, column)
    assert isinstance(cell, Cell)
    if isinstance(entry, Msg | str):
        cell.value = _xml_safe(render(entry, language))
        cell.data_type = "s"
        cell.quotePrefix = True  # so that it stays text when the cell is edited, too
    else:
        cell.value = entry.text if isinstance(entry, CellFormula) else entry
    return cell


def _xml_safe(text: str) -> str:
    """Replace the characters that XML cannot hold."""
    return re.sub(r"[\ud800-\udfff\ufffe\uffff]", "\ufffd", re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", text))


def _style(cell: Cell, *, heading: bool, total: bool, right_aligned: bool) -> None:
    cell.font = Font(name="Calibri", size=_BODY_SIZE, bold=heading or total, color="FFFFFF" if heading else "2B211C")
    side = "right" if right_aligned else "left"
    cell.alignment = Alignment(horizontal=side, vertical="center", indent=1, wrap_text=True)
    cell.border = Border(bottom=Side("thin", color=_GOLD))
    if heading or total:
        cell.fill = PatternFill("solid", fgColor=_RED if heading else _CREAM)


def _width(value: object) -> int:
    """Return the column width that shows a value whole, with a margin. A Chinese character is two wide."""
    text = f"{value:,.2f}" if isinstance(value, int | float) else str(value or "")
    return 6 + names.width(text) * 11 // 10
