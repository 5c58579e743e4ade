"""This module says what each column of a sheet holds, by its heading and by its cells."""

import re
from collections.abc import Callable, Sequence

from dicegames.lists.guests import words
from dicegames.lists.guests.entries import entries_in, number_and_rest
from dicegames.lists.guests.roster import GUEST_OR_NOT, Roster, quoted
from dicegames.lists.sheets import Row
from dicegames.lists.tokens import fold
from dicegames.text.messages import Msg, Text

SAMPLE_ROWS = 40  # that are searched for a header, and for names
_MOST_COLUMNS = 60
_NOTHING = ("无", "無", "-", "—", "/")
_DOES_OR_NOT = Msg("It does"), Msg("It doesn't")
# A column under one of these, or under the party's day, may hold answers in any words.
_ABOUT_REPLIES = re.compile(r"状态|回[复覆復执]|status|reply|respon[sd]|answer|^(?!birth)\w+day$|^周.$|\d[月/]\d")
_ABOUT_TABLES = re.compile(r"桌|席[位次号]|包[厢间]|table|seat|组|group")
_ABOUT_COMPANIONS = re.compile(r"^$|家属|同行|配偶|桌长|host|captain|plus|spouse|partner|guest|\+1")
_SHORT_LABEL = re.compile(r"第?[A-Za-z一二三四五六七八九十]?\d{0,2}[组組号號]?")
_TIMESTAMP = re.compile(r"\d{1,4}[-/.年]\d\d?[-/.月]\d{1,4}日?[ T,]{1,2}(?:[上下]午 ?)?\d\d?:\d\d")


def mostly(test: Callable[[str], object], cells: Sequence[str]) -> bool:
    return 2 * sum(bool(test(cell)) for cell in cells) > len(cells)


def name_in(cell: str) -> str:
    """Return the part of a cell that is most like a name."""
    entry = entries_in(number_and_rest(cell[:200])[1])[0]
    return max([entry.name, *entry.unexplained], key=words.is_name)


def heads_table(cell: str) -> str:
    """Return the table of a heading such as `Table 2 Cousins`, or "" if `cell` is no such heading."""
    table, rest = words.leading_table(cell[:200])
    return "" if not table or words.is_chinese_name(name_in(rest)) or rest.count(",") > 1 else table


def find_header(rows: Sequence[Row]) -> Row | None:
    """Return the row of headings. One with several cells outranks a title such as 名单."""
    lone = None
    widest = 0  # of the rows above
    for row in rows[:SAMPLE_ROWS]:
        cells = list(row.cells.values())[:_MOST_COLUMNS]
        meanings = [words.heading_meaning(cell) for cell in cells if not heads_table(cell)]
        if len(cells) - len(meanings) > 1 and "name" not in meanings:  # these are the tables of a seating plan
            continue
        if _are_headings(cells, meanings, widest):
            return row
        if meanings == ["name"] and not (lone or widest):
            lone = row
        if len(cells) > 1 and meanings:
            widest = max(widest, len(cells))
    return lone


def _are_headings(cells: Sequence[str], meanings: Sequence[str], widest_above: int) -> bool:
    """Return whether `cells` are headings. Below a row that is as wide, one known heading is too few."""
    if {words.answer_in(cell) for cell in cells[:2]} == {True, False} and not widest_above:  # as in `In, Out`
        return True
    known = sum(map(bool, meanings)) + sum(cell.endswith(("?", "？")) for cell in cells)
    has_guest = any(words.is_chinese_name(cell) or re.search(r"\d{5}", cell) for cell in cells)
    needed = 2 if len(cells) <= widest_above else 1
    return len(cells) > 1 and known >= needed and ("name" in meanings or not has_guest)


def _are_names(cells: Sequence[str]) -> bool:
    """Return whether most of `cells` are names. Those that repeat, as departments do, count once."""
    sample = cells[:SAMPLE_ROWS]
    names = {name_in(cell) for cell in sample if words.answer_in(cell) is None and not words.raises_doubt(cell)}
    return 2 * sum(map(words.is_name, names)) > len(sample)


def _may_be_name(cell: str) -> bool:
    return bool(name_in(cell)) and words.answer_in(cell) is None


def _plain_meaning(heading: str, cells: Sequence[str]) -> str:
    """Return what a column surely holds, by its heading and its cells, or "" if they do not tell."""
    meaning = words.heading_meaning(heading)
    counts_up = list(cells) == [str(number) for number in range(1, len(cells) + 1)]
    is_row_number = counts_up and (fold(heading) == "id" or (not meaning and (not heading or len(cells) > 4)))
    if is_row_number or heads_table(heading) or mostly(_TIMESTAMP.match, cells):
        return "unkept"
    if (words.is_reply(heading) or re.match(r"seat|座", fold(heading))) and _are_names(cells):
        return "guests"
    if meaning == "name" and all(map(str.isdecimal, cells)):  # as under Guests
        return "count"
    return meaning or ("table" if all(map(heads_table, cells)) else "")


def _surely_answers(heading: str, cells: Sequence[str]) -> bool:
    """Return whether a column says who is coming, in its cells' own words or as yes and no to its heading."""
    if words.OTHER_MATTER.search(heading) or re.search(r"去年|上次|last (year|time)", heading):
        return False
    says_so = mostly(lambda cell: words.SAYS_PRESENT_OR_ABSENT.fullmatch(words.bare(cell)), cells)
    return says_so or bool(words.ABOUT_COMING.search(heading) and _are_yes_and_no(cells))


def _perhaps_answers(heading: str, cells: Sequence[str]) -> bool:
    """Return whether a column may say who is coming. One of yes and no may as well say who eats meat."""
    if words.OTHER_MATTER.search(heading):
        return bool(words.ABOUT_COMING.search(heading) and not re.search("[带携]|bring", heading))
    return bool(words.ABOUT_COMING.search(heading) or _ABOUT_REPLIES.search(heading) or _are_yes_and_no(cells))


def _are_yes_and_no(cells: Sequence[str]) -> bool:
    """Return whether half of `cells` or more say yes or no. A column of nothing but 1 is a count."""
    return 2 * sum(words.answer_in(cell) is not None for cell in cells) >= len(cells) and set(cells) != {"1"}


class Columns:
    """The columns of a sheet are sorted into names, surname, table, answer and details. Doubts are questions."""

    def __init__(self, roster: Roster, header: Row, body: Sequence[Row], plan: set[int], key: str) -> None:
        """The columns in `plan` have tables' headings in them. The `key` tells this sheet's questions apart."""
        self.roster, self.header, self.plan, self.key = roster, header, plan, key
        keys = sorted({column for row in body for column in row.cells})[:_MOST_COLUMNS]
        self.cells = {column: [row[column] for row in body if row[column]] for column in keys}
        self.meanings = {column: _plain_meaning(header[column], self.cells[column]) for column in keys}
        roster.is_form |= any(mostly(_TIMESTAMP.match, cells) for cells in self.cells.values())
        self.are_tables = False  # whether each heading is the name of a table
        self.names = self._headed_names() or self._holding("guests") or self._unheaded_names()
        self.meanings |= dict.fromkeys(self.names, "name")
        self.surname = min(self._holding("surname"), default=None)
        self.table = self._table_column()
        self.answer = self._answer_column()
        used = (*self.names, self.surname, self.table, self.answer)
        self.details = [key for key in keys if key not in used and self.meanings[key] != "unkept"]
        for column in set(self.details) & set(self._holding("")):
            if 2 * sum(cell not in _NOTHING for cell in self.cells[column]) <= len(body):
                roster.remark_headings.add(self.heading(column))

    def heading(self, column: int) -> str:
        """Return a column's heading or, if it has none, its letter."""
        if heading := words.without_contacts(self.header[column][:200]):
            return heading
        from openpyxl.utils import get_column_letter  # here, as openpyxl is slow to load

        return get_column_letter(min(column, 16383) + 1)

    def _label(self, column: int) -> str:
        return quoted(self.header[column] or ", ".join(self.cells[column][:3]))

    def _holding(self, *meanings: str) -> list[int]:
        return [column for column, held in self.meanings.items() if held in meanings]

    def _headed_names(self) -> list[int]:
        """Return the columns under the first heading for names, which a list in two halves repeats."""
        headings = {column: re.sub(r"\d", "", self.header[column]) for column in self._holding("name")}
        names = [column for column in headings if headings[column] == headings[min(headings)]]
        if not names:
            return []
        return [column for column in self._holding("name", "") if column in names or self._has_more_guests(column)]

    def _has_more_guests(self, column: int) -> bool:
        """A further column of names, such as that of spouses, is a question."""
        if not (_ABOUT_COMPANIONS.search(fold(self.header[column])) and _are_names(self.cells[column])):
            return False
        text = Msg("Are those under “{heading}” guests too?", heading=self._label(column))
        likely = bool(self.plan or self._holding("table"))
        return self.roster.confirm(f"{self.key}guests: {column}", text, GUEST_OR_NOT, likely)

    def _unheaded_names(self) -> list[int]:
        """Return the seats of a seating plan, or the only column that can be names. Anything else is a question."""
        texts = [column for column in self._holding("") if mostly(_may_be_name, self.cells[column][:9])]
        alike = [column for column in texts if _are_names(self.cells[column])]
        if len(self.plan) > 1 and not self.header.cells:
            return [column for column in texts if column in self.plan or column in alike]
        if len(texts) < 2 or (len(alike) > 1 and self._has_a_table_in_each_row()):
            return texts
        hinted = [column for column in texts if words.ABOUT_NAMES.search(fold(self.header[column]))]
        if len(alike) == 1 and (alike == hinted or mostly(words.is_chinese_name, self.cells[alike[0]])):
            return alike
        return self._ask_for_names(sorted(texts, key=lambda key: (key not in hinted, key not in alike)), alike)

    def _has_a_table_in_each_row(self) -> bool:
        tables = [cell for column in self._holding("table") for cell in self.cells[column]]
        return not self.header.cells and len(set(tables)) == len(tables) > 1

    def _ask_for_names(self, texts: list[int], alike: list[int]) -> list[int]:
        """Ask which of the columns of `texts` has the names. Those that are `alike` all look like names."""
        pair = alike if len(alike) > 1 else sorted(texts)
        cells = [self.cells[column] for column in pair]
        choices: dict[str, Text] = {str(column): self._label(column) for column in texts[:4]}
        choices["all"] = Msg("Every column has guests")
        likely = "all" if len(alike) > 1 and not self.header.cells else ""
        if len(pair) == 2 and all(mostly(re.compile(r"[A-Za-z]\S*").fullmatch, column) for column in cells):
            choices["halves"] = Msg("First names, then surnames")
            likely = likely and "halves"
        if self.header.cells:
            choices["tables"] = Msg("Each column is a table")
            likely = "tables" if len(alike) == len(self.cells) > 2 else ""
        question = Msg("Which column has the guests' names?")
        choice = self.roster.reading.ask(f"{self.key}names", question, choices, likely=likely)
        self.are_tables = choice == "tables"
        if choice == "halves":
            self.meanings[pair[1]] = "surname"
            return pair[:1]
        return [int(choice)] if choice.isdecimal() else sorted(texts)

    def _table_column(self) -> int | None:
        """Return the column under a heading for tables. One of short labels, or with a like heading, is a question."""
        if self._holding("table") or self.plan:
            return min(self._holding("table"), default=None)
        for column in self._holding(""):
            cells, is_hinted = self.cells[column], bool(_ABOUT_TABLES.search(fold(self.header[column])))
            are_labels = mostly(_SHORT_LABEL.fullmatch, cells) and (len(set(cells)) < len(cells) or cells[0].isdigit())
            if (is_hinted or are_labels) and None in map(words.answer_in, cells):
                text = Msg("Does “{heading}” say at which table each guest sits?", heading=self._label(column))
                if self.roster.confirm(f"{self.key}tables: {column}", text, _DOES_OR_NOT, is_hinted):
                    return column
        return None

    def _answer_column(self) -> int | None:
        """Return the only column that surely says who is coming, or else the first of which the host says so."""
        unknown = {
            column: (fold(self.header[column]), self.cells[column])
            for column in self._holding("")
            if column != self.table and not words.says_absent(self.header[column])
        }
        sure = self._holding("answer") + [column for column in unknown if _surely_answers(*unknown[column])]
        if len(sure) == 1:
            return sure[0]
        for column in sure or [column for column in unknown if _perhaps_answers(*unknown[column])]:
            text = Msg("Does “{heading}” say who is coming?", heading=self._label(column))
            likely = bool(sure) or mostly(words.answer_in, self.cells[column])
            if self.roster.confirm(f"{self.key}answers: {column}", text, _DOES_OR_NOT, likely):
                return column
        return None
