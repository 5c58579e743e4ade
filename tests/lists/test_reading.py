import datetime
import multiprocessing
import re
from unittest.mock import Mock

import pytest
import python_calamine
from openpyxl.utils import get_column_letter

from dicegames.lists import sheets
from dicegames.lists.reading import ListReading
from dicegames.lists.sheets import ListSource, Number, Unreadable, limits
from dicegames.lists.sheets import workbook as calamine_reader
from dicegames.text.messages import InputError
from tests.lists.workbooks import SHEET, compound_file, edited, ods, unzipped, xls, xlsx, zipped

ROWS = [["姓名", "Age"], ["阿嬷", 88], ["Bo", 6.5]]
CELLS = {1: {0: "姓名", 1: "Age"}, 2: {0: "阿嬷", 1: "88"}, 3: {0: "Bo", 1: "6.5"}}
each_format = pytest.mark.parametrize("workbook", [xlsx, xls, ods])
NUMBER, TEXT = 'office:value-type="float" office:value="1"', 'office:value-type="string"'
TOO_LARGE = "holds too much, or has a cell far from the others"


@pytest.fixture
def source(tmp_path):
    def source(data, suffix):
        path = tmp_path / f"list.{suffix}"
        path.write_bytes(data)
        return ListSource(path)

    return source


@pytest.fixture
def read(source):
    """Reads a file that must raise no question."""

    def read(data, suffix="xlsx", **answers):
        reading = ListReading(answers)
        found = source(data, suffix).sheets(reading)
        assert not reading.questions
        return found

    return read


@pytest.fixture
def error(read, capfd):
    def error(data, suffix="xlsx", **answers):
        with pytest.raises(InputError) as caught:
            read(data, suffix, **answers)
        assert capfd.readouterr() == ("", "")
        assert "workbook" not in [process.name for process in multiprocessing.active_children()]
        return str(caught.value)

    return error


def cells(*found):
    (sheet,) = found
    return {row.number: row.cells for row in sheet.rows}


def ods_with(rows):
    return edited(ods(ROWS), "</table:table>", rows + "</table:table>", "content.xml")


def ods_row(cell, rows=1, columns=1, text=""):
    return (
        f'<table:table-row table:number-rows-repeated="{rows}">'
        f'<table:table-cell table:number-columns-repeated="{columns}" {cell}>{text}</table:table-cell>'
        "</table:table-row>"
    )


@pytest.mark.parametrize("separator", ",;\t|，；")
def test_pasted_text(separator):
    assert cells(sheets.parse("姓名,Age\r\n阿嬷, 88\u200b\nBo,6.5\n,\n".replace(",", separator))) == CELLS


@pytest.mark.parametrize(
    ("text", "second_row"),
    [
        ("Name;Table\nLee, Amy;1\nLee, Bo;2\nBring chairs, please\nand cups, too", ["Lee, Amy", "1"]),
        ("Tea;2;3,50\nOil;4;12,00", ["Oil", "4", "12,00"]),
        ("Lee,Amy\t1\nLee,Bo\t2", ["Lee,Bo", "2"]),
        ("Amy,\t007\nBo,\t008", ["Bo", "008"]),
        ("Amy, 1\nBo, 2", ["Bo", "2"]),
        ("Amy;;\nBo;;", ["Bo"]),
        ("林美,晚到，带小孩\n陈伟,早走，不吃辣", ["陈伟", "早走，不吃辣"]),
        ('"Lee, Amy"\n"Lee, Bo"', ["Lee, Bo"]),
        ("sep=;\nAmy,Bo;1\nCy,Di", ["Cy,Di"]),
    ],
)
def test_punctuation_in_a_cell_is_not_the_separator(text, second_row):
    assert list(sheets.parse(text).rows[1].cells.values()) == second_row


def test_the_most_rows_that_a_text_may_have():
    assert len(sheets.parse("Amy\n\n" * 2000).rows) == 2000
    with pytest.raises(InputError, match="at most 2,000 rows"):
        sheets.parse("Amy\n" * 2001)


@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        ("cp950", "哈利‧波特 1～2"),
        ("big5hkscs", "邨長"),
        ("gb18030", "𠮷祥"),
        ("gbk", "陈伟"),
        ("utf-8", "José"),
        ("utf-8-sig", "José"),
        ("utf-16", "José"),
        ("utf-16-le", "Grandmother"),
        ("utf-16-be", "Grandmother"),
    ],
)
def test_encodings(read, encoding, name):
    found = cells(*read(f"姓名,桌號\n林小明,第一桌\n{name},第二桌".encode(encoding), "csv"))
    assert (found[1], found[3]) == ({0: "姓名", 1: "桌號"}, {0: name, 1: "第二桌"})


@pytest.mark.parametrize(
    ("encoding", "codec", "word"),
    [("gbk", "gb18030", "毛巾"), ("cp1252", "cp1252", "Café"), ("mac-roman", "mac-roman", "Piñata")],
)
def test_an_encoding_in_doubt_is_a_question_whose_choices_show_the_word(source, encoding, codec, word):
    listed, reading = source(f"prize,count\nMug,2\n{word},1\n".encode(encoding), "csv"), ListReading()
    listed.sheets(reading)
    question = reading.questions["encoding"]
    assert (codec, word) in question.choices and [row.number for row in question.rows] == [3]
    for key, shown in question.choices:
        answered = ListReading({"encoding": key})
        assert cells(*listed.sheets(answered))[3] == {0: shown, 1: "1"} and not answered.questions


def test_a_choice_shows_the_part_of_a_long_word_that_differs(source):
    reading = ListReading()
    source("Amy\nBo\nChristopher-and-Zoë\n".encode("cp1252"), "txt").sheets(reading)
    assert ("cp1252", "pher-and-Zoë") in reading.questions["encoding"].choices


def test_any_encoding_can_be_named(read, error):
    data = "さくら,1".encode("shift_jis")
    assert cells(*read(data, "csv", encoding="shift_jis")) == {1: {0: "さくら", 1: "1"}}
    assert cells(*read("Bo".encode("utf-8-sig"), "csv", encoding="utf-8")) == {1: {0: "Bo"}}
    assert "not in the encoding utf-8" in error(data, "csv", encoding="utf-8")


@pytest.mark.parametrize(("data", "suffix"), [(b"Amy,1", "CSV"), (xlsx(ROWS), "XLSX")], ids=["text", "workbook"])
def test_the_disk_is_read_once(source, data, suffix):
    listed = source(data, suffix)
    first = listed.sheets(ListReading())
    listed.source.unlink()
    assert first and listed.sheets(ListReading()) == first


@each_format
@pytest.mark.usefixtures("in_this_process")
def test_a_workbook_gives_its_visible_sheets_that_are_not_empty(read, workbook):
    first, last = read(workbook(ROWS, [], [["hidden"]], [[], [None, None, " a\n b "]], hidden=[2]), workbook.__name__)
    assert (first.name, cells(first)) == ("S0", CELLS)
    assert [type(cell) for cell in first.rows[1].cells.values()] == [str, Number]
    assert (last.name, cells(last)) == ("S3", {2: {2: "a b"}})


@pytest.mark.parametrize("workbook", [xlsx, xls])
@pytest.mark.usefixtures("in_this_process")
def test_a_merged_cell_is_copied_down(read, workbook):
    rows = [[], ["Lee", "Amy"], [None, "Bo"], [], [None, "Cy"], [None, "Di"]]
    (sheet,) = read(workbook(rows, merge=["A2:A5"]), workbook.__name__)
    assert [(row[0], row.merged) for row in sheet.rows] == [("Lee", set()), ("Lee", {0}), ("Lee", {0}), ("", set())]


@pytest.mark.usefixtures("in_this_process")
def test_hidden_rows_are_read(read):
    assert cells(*read(edited(xlsx(ROWS), '<row r="2"', '<row hidden="1" r="2"'))) == CELLS


def test_dates_errors_and_formulas_in_xlsx(read):
    day, moment = datetime.date(2026, 1, 2), datetime.datetime(2026, 1, 2, 3, 4)
    data = xlsx([[day, moment, False, "#N/A", 0.1, "=E1*3", "=SUM(E1:F1)"]])
    row = cells(*read(edited(data, r"E1\*3</f><v ?(/>|></v>)", "E1*3</f><v>0.30000000000000004</v>")))[1]
    assert list(row.values()) == ["2026-01-02", "2026-01-02 03:04:00", "FALSE", "#N/A", "0.1", "0.3"]
    assert [type(cell) for cell in row.values()] == [str, str, str, Unreadable, Number, Number]


@pytest.mark.usefixtures("in_this_process")
def test_an_error_is_unreadable_in_ods_and_xls(read):
    error = 'table:formula="of:=1/0" office:value-type="string" office:string-value="" calcext:value-type="error"'
    (in_ods,) = read(ods_with(ods_row(error, text="<text:p>#DIV/0!</text:p>")), "ods")
    (in_xls,) = read(xls([*ROWS, ["#DIV/0!"]]), "xls")
    for sheet in (in_ods, in_xls):
        assert (sheet.rows[3][0], type(sheet.rows[3][0])) == ("#DIV/0!", Unreadable)


@pytest.mark.usefixtures("in_this_process")
def test_other_programs_workbooks(read):
    assert cells(*read(edited(xlsx(ROWS), "<fill>", "<fill/><fill>", "xl/styles.xml"))) == CELLS
    parts = unzipped(xlsx(ROWS))
    parts[SHEET] = re.sub(r' r="\w+"', "", parts[SHEET]).replace("schemas.openxmlformats.org", "purl.oclc.org")
    assert cells(*read(zipped(parts))) == CELLS


def test_a_huge_empty_range_is_read(read):
    styled = '<row r="1048576"><c r="XFD1048576" s="0"/></row></sheetData>'
    merged = '<mergeCells><mergeCell ref="F1:XFC1048576"/></mergeCells>'
    assert cells(*read(edited(xlsx(ROWS), "</sheetData>", styled + merged))) == CELLS
    assert cells(*read(ods_with(ods_row("", rows=1_048_000, columns=16_384)), "ods")) == CELLS


def with_stray_cell(suffix, row, column):
    """`ROWS`, and the number 1 in `row`, from 1, and `column`, from 0."""
    if suffix == "xls":
        return xls([*ROWS, *[[]] * (row - 4), [*[None] * column, 1]])
    if suffix == "ods":
        cell = f'<table:table-cell table:number-columns-repeated="{column}"/><table:table-cell {NUMBER}/>'
        return ods_with(ods_row("", rows=row - 4) + f"<table:table-row>{cell}</table:table-row>")
    stray = f'<row r="{row}"><c r="{get_column_letter(column + 1)}{row}"><v>1</v></c></row>'
    return edited(xlsx(ROWS), "</sheetData>", stray + "</sheetData>")


@pytest.mark.parametrize(
    ("suffix", "row", "column"),
    [
        ("xlsx", 5, 16_383),
        ("xlsx", 2**20, 1),
        ("ods", 5, 16_383),
        ("ods", 2**20, 1),
        ("xls", 5, 255),
        ("xls", 2**16, 1),
    ],
)
def test_a_stray_cell_in_the_last_row_or_the_last_column_is_read(read, suffix, row, column):
    assert cells(*read(with_stray_cell(suffix, row, column), suffix)) == CELLS | {row: {column: "1"}}


@pytest.mark.parametrize(
    ("suffix", "row", "column"),
    [
        ("xlsx", 2**20, 16_383),
        ("ods", 2**20, 16_383),
        ("xls", 2**16, 255),
        ("xlsx", 2**20, 94),  # just under the 100 million cells that calamine refuses itself
        pytest.param("ods", 2**20, 94, marks=pytest.mark.slow),
    ],
)
def test_a_stray_cell_that_is_far_both_ways_is_named_as_the_cause(error, suffix, row, column):
    assert TOO_LARGE in error(with_stray_cell(suffix, row, column), suffix)


def test_a_stray_cell_in_a_hidden_sheet_does_no_harm(read):
    stray = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>'
    assert cells(*read(edited(xlsx(ROWS, ROWS, hidden=[0]), "</sheetData>", stray))) == CELLS


@pytest.mark.usefixtures("in_this_process")
def test_blank_text_does_not_move_the_cells_after_it(read):
    blank = '<row r="1"><c r="A1" t="inlineStr"><is/></c><c r="B1" t="s"><v/></c></row><row r="2">'
    assert cells(*read(edited(xlsx([[], ["Bo", " ", 6]]), '<row r="2">', blank))) == {2: {0: "Bo", 2: "6"}}


def with_shared_text(copies, length):
    parts = unzipped(edited(xlsx([[1]]), "</row>", '<c t="s"><v>0</v></c>' * copies + "</row>"))
    return zipped(parts | {"xl/sharedStrings.xml": f"<sst><si><t>{'x' * length}</t></si></sst>"})


OVER_THE_LIMITS = {
    "cells.xlsx": lambda: edited(
        xlsx([[1]]), "</sheetData>", f"<row>{'<c><v>1</v></c>' * 30}</row>" * 1000 + "</sheetData>"
    ),
    "sheets.ods": lambda: ods(*[ROWS] * 101),
    "text.xlsx": lambda: with_shared_text(2, 600_000),
    "shared text.xlsx": lambda: with_shared_text(10_000, 1_000_000),
    "repeated rows.ods": lambda: ods_with(ods_row(NUMBER, rows=1_000_000, columns=50)),
    "repeated text.ods": lambda: ods_with(ods_row(TEXT, rows=25_000, text=f"<text:p>{'x' * 100_000}</text:p>")),
}


@pytest.mark.parametrize("name", OVER_THE_LIMITS)
def test_a_workbook_that_holds_too_much(error, name):
    assert TOO_LARGE in error(OVER_THE_LIMITS[name](), name.split(".")[1])


@pytest.mark.parametrize("limit", ["MAX_MEMORY", "MAX_PROCESSOR_SECONDS"])
def test_either_limit_alone_ends_the_reading(error, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, -1)  # and not 0, as a processor's clock moves in steps
    assert TOO_LARGE in error(with_stray_cell("xlsx", 2**20, 4))


@each_format
def test_a_workbook_that_is_cut_short(read, error, workbook):
    assert cells(*read(workbook(ROWS), workbook.__name__)) == CELLS
    assert "damaged" in error(workbook(ROWS)[:600], workbook.__name__)


DAMAGE = {
    "bad XML": (xlsx, "</sheetData>", "", SHEET),
    "bad row number": (xlsx, '<row r="1"', '<row r="x"', SHEET),
    "bad cell reference": (xlsx, 'r="A1"', 'r="A"', SHEET),
    "empty cell reference": (xlsx, 'r="A1"', 'r=""', SHEET),
    "missing text": (xlsx, "</row>", '<c t="s"><v>99</v></c></row>', SHEET),
    "deep nesting": (xlsx, "</c>", "<a>" * 5000 + "</a>" * 5000 + "</c>", SHEET),
    "missing link": (xlsx, 'r:id="rId1"', 'r:id="none"', "xl/workbook.xml"),
    "missing part": (xlsx, "sheet1.xml", "none.xml", "xl/_rels/workbook.xml.rels"),
    "bad number": (ods, 'value="88"', 'value="x"', "content.xml"),
}


@pytest.mark.parametrize("kind", DAMAGE)
def test_damage_inside_a_workbook(error, kind):
    workbook, old, new, part = DAMAGE[kind]
    assert "damaged" in error(edited(workbook(ROWS), old, new, part), workbook.__name__)


@pytest.mark.usefixtures("in_this_process")
def test_a_duration_that_python_cannot_hold(read, error):
    data = xlsx([[datetime.timedelta(days=2)]])
    assert cells(*read(data)) == {1: {0: "2 days, 0:00:00"}}
    assert "damaged" in error(edited(data, "<v>2</v>", "<v>1e20</v>"))


@pytest.mark.parametrize("fault", [TypeError, KeyError, ValueError, DeprecationWarning, python_calamine.WorkbookClosed])
def test_a_fault_in_the_program_is_not_blamed_on_the_file(source, monkeypatch, fault):
    monkeypatch.setattr(calamine_reader, "_cell", Mock(side_effect=fault))
    with pytest.raises(fault):
        calamine_reader.read(source(xlsx(ROWS), "xlsx").source)


LOCKED = "><manifest:file-entry><manifest:encryption-data/></manifest:file-entry></manifest>"
UNREADABLE = {
    "large.csv": (b" " * 2**20 + b"a", "at most 1 MB"),
    "picture.csv": (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "cannot be read as a table"),
    "workbook.csv": (xlsx(ROWS), "cannot be read as a table"),
    "web page.xls": (b"<html><table></table></html>", "is .xls only by name"),
    "text.xls": (b"Amy\t1\n" * 100, "is .xls only by name"),
    "newer workbook.xls": (xlsx(ROWS), "is .xls only by name"),
    "document.xls": (compound_file("WordDocument", b""), "is .xls only by name"),
    "document.xlsx": (zipped({"word/document.xml": ""}), "is .xlsx only by name"),
    "a.docx": (zipped({"word/document.xml": ""}), ".docx files cannot be read"),
    "a.pdf": (b"%PDF-1.7", ".pdf files cannot be read"),
    "a.numbers": (zipped({"Index/Document.iwa": ""}), ".numbers files cannot be read"),
    "locked.xlsx": (compound_file("EncryptedPackage", b""), "password"),
    "locked.xls": (xls(ROWS, password=True), "password"),
    "locked.ods": (edited(ods(ROWS), "/>", LOCKED, "META-INF/manifest.xml"), "password"),
    "half a character.csv": ("姓名,年龄\n阿嬷,八十".encode()[:-1], "encoding is unclear"),
}


@pytest.mark.parametrize("name", UNREADABLE)
@pytest.mark.usefixtures("in_this_process")
def test_an_unreadable_file_names_the_cause(error, name):
    data, cause = UNREADABLE[name]
    assert cause in error(data, name.split(".")[1])


@pytest.mark.parametrize(("name", "cause"), [("gone.csv", "no file “gone.csv”"), ("", "folder"), ("a\0b", "no file")])
def test_paths_that_are_no_file(tmp_path, name, cause):
    with pytest.raises(InputError, match=cause):
        ListSource(tmp_path / name).sheets(ListReading())
