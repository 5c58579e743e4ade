"""A list comes from a file, whose suffix says what kind it is, or from the clipboard."""

import re
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from dicegames.lists.cells import Sheet
from dicegames.lists.reading import ListReading
from dicegames.lists.sheets import delimited, encodings, limits
from dicegames.rules.core import excerpt
from dicegames.text.messages import InputError, Msg

Source = Path | str  # a file, or pasted text

_TEXT_SUFFIXES = (".csv", ".tsv", ".txt")
_WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")
# For a file picker. A .numbers file cannot be read, but is listed so that a click can say how to save it.
SUFFIXES = (*_TEXT_SUFFIXES, *_WORKBOOK_SUFFIXES, ".numbers")

_OTHER_LINE_BREAKS = re.compile(r"[\v\f\x85\u2028\u2029]")  # as word processors and a Mac's apps copy them


class ListSource:
    """A list is read again after each answer. Its source keeps the sheets, so that the disk is read only once."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self._parse = cache(delimited.parse)

    def sheets(self, reading: ListReading[Any]) -> list[Sheet]:
        """Return the visible sheets that are not empty, or raise an `InputError` that names the cause.

        If a text's encoding is in doubt, `reading` is asked the question "encoding".
        """
        contents = self._contents
        if isinstance(contents, InputError):
            raise contents
        if isinstance(contents, list):
            return contents
        text = contents if isinstance(contents, str) else encodings.decode(contents, reading)
        return [sheet] if (sheet := self._parse(text)).rows else []

    @cached_property
    def _contents(self) -> str | bytes | list[Sheet] | InputError:
        """A refusal is kept too, as a workbook can take over a second to be refused."""
        if isinstance(self.source, str):
            if len(self.source.encode(errors="replace")) > limits.MAX_BYTES:
                return InputError(Msg("the text is too long: a list can be at most 1 MB"))
            return _OTHER_LINE_BREAKS.sub("\n", self.source)
        try:
            return _read_file(self.source)
        except InputError as refusal:
            return refusal


def _read_file(path: Path) -> bytes | list[Sheet]:
    name, suffix = excerpt(path.name), path.suffix.lower()
    try:
        if not path.exists():
            raise InputError(Msg("there is no file “{name}”", name=name))
        if path.is_dir():
            raise InputError(Msg("“{name}” is a folder, not a file", name=name))
        if not path.is_file():  # reading a pipe or a device might never end
            raise InputError(Msg("“{name}” is not an ordinary file", name=name))
        if suffix and suffix not in _TEXT_SUFFIXES + _WORKBOOK_SUFFIXES:
            raise InputError(Msg("{kind} files cannot be read: save the list as .xlsx or .csv", kind=excerpt(suffix)))
        with path.open("rb") as file:
            data = file.read(limits.MAX_BYTES + 1)
        if len(data) > limits.MAX_BYTES:
            raise InputError(Msg("the file is too large: a list can be at most 1 MB"))
        if suffix in _WORKBOOK_SUFFIXES:
            from dicegames.lists.sheets import workbook_process  # here, so that the launch does not load psutil

            return workbook_process.read(path)
    except OSError as error:
        why = excerpt(error.strerror or str(error))
        raise InputError(Msg("“{name}” cannot be opened: {why}", name=name, why=why)) from None
    return data
