"""Builds small workbooks for the tests."""

import io
import re
import struct
import zipfile
from html import escape

import openpyxl
import pytest
from openpyxl.utils import range_boundaries

from dicegames.lists.sheets import workbook as calamine_reader
from dicegames.lists.sheets import workbook_process

SHEET = "xl/worksheets/sheet1.xml"


@pytest.fixture
def in_this_process(monkeypatch):
    """Read workbooks without a process for each, which is slow to start. A damaged or huge one still needs that."""
    monkeypatch.setattr(workbook_process, "read", calamine_reader.read)


def saved(book):
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def xlsx(*sheets, merge=(), hidden=()):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for index, rows in enumerate(sheets):
        sheet = book.create_sheet(f"S{index}")
        sheet.sheet_state = "hidden" if index in hidden else "visible"
        for row in rows:
            sheet.append(row)
        for cells in merge:
            sheet.merge_cells(cells)
    return saved(book)


def workbook(path, **tables):
    book = openpyxl.Workbook()
    for name, rows in tables.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path / "list.xlsx")
    return path / "list.xlsx"


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def edited(data, old, new, part=SHEET):
    parts = unzipped(data)
    parts[part], changes = re.subn(old, lambda _: new, parts[part], count=1)
    assert changes
    return zipped(parts)


def _corners(ranges):
    """Top, bottom, left and right, from 0, of each range such as A1:B2."""
    return [(top - 1, bottom - 1, left - 1, right - 1) for left, top, right, bottom in map(range_boundaries, ranges)]


def ods(*sheets, merge=(), hidden=()):
    spans = {(top, left): bottom - top + 1 for top, bottom, left, _ in _corners(merge)}
    tables = ""
    for index, rows in enumerate(sheets):
        style = "hidden" if index in hidden else "shown"
        tables += f'<table:table table:name="S{index}" table:style-name="{style}">'
        for number, row in enumerate(rows):
            cells = "".join(_ods_cell(value, spans.get((number, column), 1)) for column, value in enumerate(row))
            tables += f"<table:table-row>{cells}</table:table-row>"
        tables += "</table:table>"
    namespaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text", "style")
    )
    content = (
        f"<office:document-content {namespaces} "
        'xmlns:calcext="urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0">'
        '<office:automatic-styles><style:style style:name="hidden" style:family="table">'
        '<style:table-properties table:display="false"/></style:style></office:automatic-styles>'
        f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body></office:document-content>"
    )
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "META-INF/manifest.xml": "<manifest/>", "content.xml": content})


def _ods_cell(value, span):
    if value is None:
        return "<table:table-cell/>"
    kind = '"string"' if isinstance(value, str) else f'"float" office:value="{value}"'
    return (
        f'<table:table-cell office:value-type={kind} table:number-rows-spanned="{span}">'
        f"<text:p>{escape(str(value))}</text:p></table:table-cell>"
    )


def xls(*sheets, merge=(), hidden=(), password=False):
    """In the format of Excel 97: records for the workbook, then records for each sheet."""

    def workbook_records(offsets):
        records = _record(0x0809, "HH12x", 0x0600, 0x0005)  # start of the workbook
        if password:
            records += _record(0x002F, "HHH48x", 1, 1, 1)
        for index, offset in enumerate(offsets):
            state = 1 if index in hidden else 0
            records += _record(0x0085, "IBBBB2s", offset, state, 0, 2, 0, f"S{index}".encode())
        return records + _record(0x000A, "")

    bodies = [_xls_sheet(rows, merge) for rows in sheets]
    start = len(workbook_records([0] * len(sheets)))
    offsets = [start + sum(map(len, bodies[:index])) for index in range(len(sheets))]
    return compound_file("Workbook", workbook_records(offsets) + b"".join(bodies))


def _xls_sheet(rows, merge):
    records = _record(0x0809, "HH12x", 0x0600, 0x0010)  # start of a sheet
    records += _record(0x0200, "IIHH2x", 0, len(rows), 0, max(map(len, rows), default=0))  # its size
    for number, row in enumerate(rows):
        for column, value in enumerate(row):
            if value == "#DIV/0!":
                records += _record(0x0205, "HHHBB", number, column, 0, 0x07, 1)
            elif isinstance(value, str):
                text = value.encode("utf-16-le")
                records += _record(0x0204, f"HHHHB{len(text)}s", number, column, 0, len(text) // 2, 1, text)
            elif value is not None:
                records += _record(0x0203, "HHHd", number, column, 0, value)
    for corners in _corners(merge):
        records += _record(0x00E5, "5H", 1, *corners)
    return records + _record(0x000A, "")


def _record(kind, layout, *values):
    body = struct.pack("<" + layout, *values)
    return struct.pack("<HH", kind, len(body)) + body


def compound_file(name, stream):
    """The container of old Office files, with one stream: a header, the sector table, the directory, the stream."""
    end, free, table_sector = -2, -1, -3
    sectors = max(8, len(stream) // 512 + 1)  # a stream under 4,096 bytes would need a second kind of table
    header = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
    header += struct.pack("<16x5H10x9i", 0x3E, 3, 0xFFFE, 9, 6, 1, 1, 0, 4096, end, 0, end, 0, 0)
    chain = [table_sector, end, *range(3, sectors + 2), end]

    def entry(name, kind, child, start, size):
        text = name.encode("utf-16-le")
        return struct.pack("<64sHBB3i36xiq", text, len(text) + 2, kind, 1, free, free, child, start, size)

    return (
        header.ljust(512, b"\xff")
        + struct.pack(f"<{len(chain)}i", *chain).ljust(512, b"\xff")
        + (entry("Root Entry", 5, 1, end, 0) + entry(name, 2, free, 2, sectors * 512)).ljust(512, b"\0")
        + stream.ljust(sectors * 512, b"\0")
    )
