"""A prize list is laid out as entries, and then their tiers, counts and prices are settled in turn."""

import re
from itertools import pairwise

from dicegames.bobing.prizes.final_prizes import PlacePrize
from dicegames.bobing.prizes.prize_list import counts, own_list, placing, prices, tables
from dicegames.bobing.prizes.prize_list.columns import is_header
from dicegames.bobing.prizes.prize_list.entries import DITTOS, LEAVE_OUT, Entry, Reading, kept, too_many_lines
from dicegames.bobing.prizes.prize_list.phrases import is_remark
from dicegames.lists.reading import Answers, Item, LeftOut
from dicegames.lists.sheets import ListSource, Sheet, Unreadable
from dicegames.lists.tokens import fold
from dicegames.rules.bobing.prizes import MAX_LINES, Line
from dicegames.rules.core import excerpt
from dicegames.text.messages import InputError, Msg
from dicegames.text.names import clean, has_emoji, without_emoji

_LONGEST_NAME = 200
# These last words of a name are set off from the rest, or start with 已, as no thing's name does.
_END_OF_NAME = re.compile(r"(?<=\S)(?: ?[(（,，—] ?| - | (?=[一-鿿])|(?=已))(?P<words>[^\W\d]{2,12})[)）]?$")
# A thing has no tense, so words that have one, as 已买 and 还没到 do, report what has become of it.
_REPORT = re.compile(r"(?:已|[还尚]?[没未]|待)\w{1,4}|\w{1,4}了")
_GUESTS_HEADING = re.compile("姓名|桌[号次]?|table|guests?")
_MOST_UNKNOWN_ROWS = 30  # a longer list with no tier at all is something else, and not worth a question for each row


def read(source: ListSource, answers: Answers) -> Reading:
    """Read a prize list, going by `answers` and otherwise by the likely ones."""
    reading = Reading(answers)
    sheets = source.sheets(reading)
    if not sheets:
        raise InputError(Msg("the file is empty"))
    if shopping_lists := list(filter(own_list.is_own, sheets)):
        entries = own_list.entries_of(_chosen_sheet(shopping_lists, reading), reading)
    else:
        entries = _settled_entries(_chosen_sheet(sheets, reading), reading)
    _list_entries(entries, reading)
    return reading


def is_prize_list(source: ListSource) -> bool:
    """Return whether `source` is a prize list and no guest list, whose names or title may mention a tier."""
    return any(_likeness(sheet) > 1 for sheet in source.sheets(Reading()))


def _likeness(sheet: Sheet) -> int:
    """Return 3 for tiers under a prize list's header, 2 for enough tiers without one, 1 for any, and 0 for none."""
    if own_list.is_own(sheet):
        return 3
    has_header = any(map(is_header, sheet.rows))
    heads_guests = any(_GUESTS_HEADING.fullmatch(fold(cell)) for row in sheet.rows[:1] for cell in row.cells.values())
    if heads_guests and not has_header:  # first, as reading a long guest list for prizes is slow
        return 0
    try:
        entries = tables.entries_of(sheet, Reading())
    except InputError:
        return 0
    tiered = [entry for entry in kept(entries) if entry.clue]
    tiers = {entry.clue for entry in tiered if entry.has_number or not entry.in_sentence}
    if tiers and has_header:
        return 3
    if heads_guests:
        return 0
    is_enough = len(tiers) > 1 or len({entry.clue for entry in tiered}) > 2
    return 2 if is_enough and (len(tiers) > 3 or 4 * len(tiered) >= len(entries)) else int(bool(tiered))


def _chosen_sheet(sheets: list[Sheet], reading: Reading) -> Sheet:
    """Return the sheet that is most like a prize list, asking if there are several that differ."""
    if len(sheets) == 1:
        return sheets[0]
    likeness = [_likeness(sheet) or any(map(is_header, sheet.rows)) for sheet in sheets]
    likely = [sheet for sheet, score in zip(sheets, likeness, strict=True) if score >= min(2, max(likeness))]
    different = [
        sheet for index, sheet in enumerate(likely) if all(sheet.rows != other.rows for other in likely[:index])
    ]
    if len(different) == 1 or not any(likeness):
        return different[0]
    choices = {str(index): excerpt(sheet.name) for index, sheet in enumerate(different[:7])}
    return different[int(reading.ask("sheet", Msg("Which sheet has the prize list?"), choices))]


def _settled_entries(sheet: Sheet, reading: Reading) -> list[Entry]:
    entries = tables.entries_of(sheet, reading)
    if len(kept(entries)) > _MOST_UNKNOWN_ROWS and not any(entry.clues for entry in entries):
        raise InputError(Msg("the list names no tier, such as Top Scholar or Three 4s"))
    if sum(bool(entry.clues) or entry.has_number for entry in kept(entries)) > MAX_LINES:
        raise too_many_lines()
    placing.settle(entries, reading)
    counts.settle(kept(entries), reading)
    prices.settle(entries, sheet.separator, reading)
    _drop_remarks(kept(entries), reading)
    for above, entry in pairwise(kept(entries)):
        if entry.name in DITTOS:
            entry.name = above.name
    return entries


def _list_entries(entries: list[Entry], reading: Reading) -> None:
    for entry in entries:
        name = None if entry.left_out else _name(entry, reading)
        if entry.left_out:
            reading.left_out.append(LeftOut(entry.row, entry.left_out))
        else:
            value = None if entry.value is None else int(entry.value) if entry.value % 1 == 0 else float(entry.value)
            line = Line(entry.tier, entry.quantity, name, value)
            reading.items.append(Item(PlacePrize(entry.place, line), entry.row))


def _drop_remarks(entries: list[Entry], reading: Reading) -> None:
    """Ask about words at the end of a name that report something, as 已买 does, or that end other prizes' names too."""
    ends = {entry: end for entry in entries if (end := _END_OF_NAME.search(entry.name))}
    for entry, end in ends.items():
        is_report = bool(_REPORT.fullmatch(fold(end["words"])))
        alike = {other.name for other, its in ends.items() if its["words"] == end["words"]}
        is_repeated = len(alike) > 1 and end[0].endswith((")", "）"))
        if (is_report or is_repeated) and is_remark(entry, end["words"], reading, likely=is_report):
            entry.name = entry.name[: end.start()]


def _name(entry: Entry, reading: Reading) -> str | None:
    name = entry.name
    if isinstance(name, Unreadable) or len(name) > _LONGEST_NAME:
        question = Msg("The name “{text}” cannot be used as it is. Keep the prize?", text=excerpt(name))
        entry.ask(reading, "bad name", question, {"yes": Msg("It is a prize"), **LEAVE_OUT})
        name = "" if isinstance(name, Unreadable) else excerpt(name)
    if has_emoji(name):
        reading.assume(Msg("Emoji cannot be shown here, so they were left out."))
    return clean(without_emoji(name)) or None
