"""CSV, TSV and pasted text are split into rows of cells."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from dicegames.lists.cells import Row, Sheet, clean_text
from dicegames.lists.sheets import limits
from dicegames.text.messages import InputError, Msg

_SEPARATORS = "\t,;|，；"  # in a tie, the first wins
# These stand inside cells more often than between them: “Lee, Amy”, “3,50”, and the tab that exports put before digits.
_INSIDE_CELLS = re.compile(r"[,;] |(?<=\d),(?=\d)|(?<=[,;])\t|\t(?=[,;])")
# How much of the text is tried with each separator.
_SAMPLE_LINES = 100
_SAMPLE_LINE_LENGTH = 1000


def parse(text: str) -> Sheet:
    """Split `text` into a sheet, at the separator that splits the most rows."""
    lines = re.split(r"\r*\n|\r", text)
    declared = re.fullmatch(r'"?sep=(.)"?[,;\t ]*', lines[0], re.IGNORECASE)  # Excel's way to name the separator
    if declared:
        lines[0] = ""
    if sum(map(_has_text, lines)) > limits.MAX_ROWS:
        raise InputError(Msg("a list can have at most {limit:,} rows", limit=limits.MAX_ROWS))
    separator = declared[1] if declared and declared[1] not in ' "' else _likeliest_separator(lines)
    rows = list(_split(lines, separator))
    if sum(len(row.cells) for row in rows) > limits.MAX_CELLS:
        raise InputError(Msg("there are too many cells for a list: copy the list into a new file"))
    unsplit = [Row(number, {0: clean_text(line)}) for number, line in enumerate(lines, 1) if _has_text(line)]
    return Sheet(rows, separator=separator, lines=[row for row in unsplit if row[0]])


def _has_text(line: str) -> bool:
    return bool(line.strip(_SEPARATORS + ' "'))


def _likeliest_separator(lines: list[str]) -> str:
    """Return the separator that splits the most rows. A row counts twice if more than punctuation splits it."""
    sample = [line[:_SAMPLE_LINE_LENGTH] for line in islice(filter(_has_text, lines), _SAMPLE_LINES)]
    unpunctuated = [_INSIDE_CELLS.sub("", line) for line in sample]
    scores = {
        separator: _rows_split(sample, separator) + _rows_split(unpunctuated, separator)
        for separator in _SEPARATORS
        if any(separator in line for line in sample)
    }
    return max(scores, key=scores.__getitem__, default=",")


def _rows_split(lines: list[str], separator: str) -> int:
    count = 0
    with suppress(InputError):  # the rows before a bad quotation mark still count
        for row in _split(lines, separator):
            count += len(row.cells) > 1
    return count


def _split(lines: list[str], separator: str) -> Iterator[Row]:
    terminated = [line + "\n" for line in lines]
    reader = csv.reader(terminated, delimiter=separator, skipinitialspace=True)
    start = 0  # the index of the row's first line
    try:
        for fields in reader:
            if reader.line_num > start + 1:
                # A stray quote would join the rows after it to this one, so a row of several lines is read strictly.
                row_lines = terminated[start : reader.line_num]
                list(csv.reader(row_lines, delimiter=separator, skipinitialspace=True, strict=True))
            cells = {column: cell for column, field in enumerate(fields) if field and (cell := _cell(field))}
            if cells:
                yield Row(start + 1, cells)
            start = reader.line_num
    except csv.Error:
        raise Row(start + 1, {}).error(Msg("a quotation mark is not closed, or a cell is far too long")) from None


def _cell(field: str) -> str:
    text = clean_text(field)
    if text.startswith('="') and text.endswith('"'):  # how exports keep 007 from becoming 7
        return text[2:-1]
    return text
