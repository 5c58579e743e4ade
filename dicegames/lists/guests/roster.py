"""The readers of chats and of columns hand their entries to a roster, which asks what is in doubt about a guest."""

import re
from typing import NamedTuple

from dicegames.evening.guests import MAX_GUESTS
from dicegames.lists.guests import words
from dicegames.lists.guests.entries import TICK, Entry
from dicegames.lists.reading import Item, LeftOut, ListReading
from dicegames.lists.sheets import Row
from dicegames.lists.tokens import fold
from dicegames.text.glyphs import has_glyph
from dicegames.text.messages import InputError, Msg, Text, listed
from dicegames.text.names import LONGEST_NAME, short_name, shorten, whole_name, with_boxes

Details = tuple[tuple[str, str], ...]
HEADING, NOT_COMING, NO_NAME = Msg("Heading or note"), Msg("Not coming"), Msg("No name")
GUEST_OR_NOT = Msg("A guest"), Msg("Not a guest")
_COMING_OR_NOT = Msg("Coming"), NOT_COMING
_MOST_ENTRIES = 4 * MAX_GUESTS  # with those who are not coming

_TICKED = re.compile(rf"[\d\W]{{0,6}}?{TICK} ?[^\W\d]")  # a tick before a name, after any number or bullet
# Three words or more, and not a title such as Head of IT.
_SENTENCE = re.compile(r"[A-Za-z] (?!(?:of|and|de) )[a-z]+ \w")


class ListedGuest(NamedTuple):
    """A listed guest is one entry of a list. The name is whole, and another entry may have the same one."""

    name: str
    table: str = ""  # as the list gives it: a number in plain digits, or a name
    details: Details = ()  # the list's other columns, as pairs of a heading and a value

    @property
    def stored_name(self) -> str:
        """The app keeps this much of the name. The reading says so if it is not the whole."""
        return self.name[:LONGEST_NAME].rstrip()


def too_many_guests() -> InputError:
    return InputError(Msg("a guest list can have at most {limit} guests", limit=MAX_GUESTS))


def quoted(text: str) -> str:
    """Return `text` short enough for a question, in characters that the fonts have."""
    return with_boxes(shorten(text, 40))


class Roster:
    """A roster fills in a reading with guests, one entry at a time, and `finish` then checks the whole."""

    def __init__(self, reading: ListReading[ListedGuest]) -> None:
        self.reading = reading
        self.numbers: list[int] = []  # that the list gives its rows
        self.total: int | None = None  # that the list states
        self.asks_about_repeats = False  # in a bare list of names, one that comes twice is two guests
        self.is_form = False  # someone who fills in a form twice may give other details the second time
        self.remark_headings: set[str] = set()  # unknown, and over columns that say something of only a few guests
        self._absent: list[ListedGuest] = []
        self._left_out_words: dict[str, None] = {}
        self._companions: dict[str, None] = {}

    def confirm(self, key: str, text: Text, labels: tuple[Msg, Msg], likely: bool, row: Row | None = None) -> bool:
        """Return the answer to a question of yes or no. The `labels` are those of yes and of no."""
        return self.reading.ask(key, text, {"yes": labels[0], "no": labels[1]}, row, "yes" if likely else "no") == "yes"

    def is_guest(self, text: str, row: Row, likely: bool, key: str = "") -> bool:
        question = Msg("Is “{words}” a guest?", words=quoted(text))
        return self.confirm(f"guest: {key or text}", question, GUEST_OR_NOT, likely, row)

    def role(self, text: str, row: Row, likely: str) -> str:
        """Ask what a line is that is unlike its neighbours: a "guest", a "note", or heads a "table" or the "absent"."""
        roles = {
            "guest": GUEST_OR_NOT[0],
            "note": HEADING,
            "table": Msg("The name of a table"),
            "absent": Msg("Those below are not coming"),
        }
        return self.reading.ask(f"role: {text}", Msg("What is “{words}”?", words=quoted(text)), roles, row, likely)

    def is_coming(self, name: str, said: str, row: Row) -> bool:
        """Ask whether a guest is coming. The answer holds for all of whom the list has `said` the same."""
        text = Msg("The list says “{words}”. Is {name} coming?", words=quoted(said), name=quoted(name))
        if not said:
            text = Msg("{name} gave no answer. Are they coming?", name=quoted(name))
        is_unlikely = words.says_own_absence(said) or words.answer_in(said) is False
        return self.confirm(f"coming: {fold(said)}", text, _COMING_OR_NOT, not is_unlikely, row)

    def leave_out(self, row: Row, why: Text = HEADING) -> None:
        self.reading.left_out.append(LeftOut(row, why))

    def takes_total(self, text: str, row: Row) -> bool:
        """Return whether `text` is a total. If it is, keep its figure and leave its row out."""
        total = words.TOTAL.match(words.bare(text))
        if total:
            self.total = int(total[1]) if total[1] and self.total is None else None  # several are those of tables
            self.leave_out(row)
        return total is not None

    def add_nameless(self, text: str, row: Row) -> None:
        """Leave out a row with no name, unless it has other words and the host says that it is somebody's."""
        question = Msg("Row {n} has no name. Is it a guest?", n=row.number)
        if any(map(str.isalnum, text)) and self.confirm(f"nameless: {row.number}", question, GUEST_OR_NOT, False, row):
            self.reading.items.append(Item(ListedGuest("?"), row))
        else:
            self.leave_out(row, NO_NAME)

    def add(self, entry: Entry, row: Row, table: str = "", answer: str | None = None, details: Details = ()) -> None:
        """Add an entry's guests. The `answer` is their own, or the heading over them; None if the list has neither."""
        if len(self.reading.items) + len(self._absent) > _MOST_ENTRIES:
            raise too_many_guests()
        names = self._names(entry, row) if self._attends(entry, row, answer, details) else []
        if not names:
            self._absent.append(ListedGuest(entry.name, "", details))
            self.leave_out(row, NOT_COMING)
            return
        if re.fullmatch(words.UNSEATED, fold(table)):
            table = ""
        self.reading.items += [Item(ListedGuest(name, entry.table or table, details), row) for name in names]
        if not _needs_answer(entry):  # or else the host has seen the remarks in a question
            self._left_out_words |= dict.fromkeys(remark for remark in entry.remarks if not words.answer_in(remark))
        if entry.companions or re.match(r"mr\.? (and|&) mrs", fold(entry.name)):
            self._companions[entry.companions or entry.name] = None

    def _attends(self, entry: Entry, row: Row, answer: str | None, details: Details) -> bool:
        """Return whether a guest is coming. Their own answer outranks other columns, but not words beside the name."""
        if answer is not None:
            is_yes = words.answer_in(answer)
            if not (self.is_coming(entry.name, answer, row) if is_yes is None else is_yes):
                return False
        if _needs_answer(entry):
            as_written = sorted([*entry.unexplained, *entry.remarks], key=" ".join(row.cells.values()).find)
            return self.is_coming(entry.name, " ".join(as_written), row)
        doubts = [_doubt_in(key, value, key in self.remark_headings) for key, value in details if answer is None]
        return all(self.is_coming(entry.name, doubt, row) for doubt in doubts if doubt)

    def _names(self, entry: Entry, row: Row) -> list[str]:
        """Return the guests that an entry stands for, which is a question if any of its words are unexplained."""
        others = [part for part in entry.unexplained if words.is_name(part) or not words.raises_doubt(part)]
        if not others:
            return [entry.name]
        parts = [entry.name, *others]
        readings = {"first": parts[:1], "each": parts, "whole": [" ".join(parts)], "last": parts[-1:], "nobody": []}
        texts = {
            key: Msg("One guest: {name}", name=quoted(names[0])) if names else NOT_COMING
            for key, names in readings.items()
        } | {"each": Msg("{n} guests: {names}", n=len(parts), names=listed(map(quoted, parts[:3])))}
        are_names = all(map(words.is_name, parts))
        is_alias = are_names and sorted(map(words.is_chinese_name, parts)) == [False, True]  # as in 黄雅玲 Amy
        likely = "each" if are_names and not is_alias else "first"
        key = "two names" if is_alias else f"beside: {fold(' '.join(others))}"
        question = Msg("Who is “{words}”?", words=quoted(" ".join(parts)))
        return readings[self.reading.ask(key, question, texts, row, likely)]

    def finish(self) -> None:
        """Settle the names that come twice, and state what was assumed and what does not add up."""
        self._settle_unticked()
        self._settle_contradictions()
        self._settle_repeats()
        count, say = len(self.reading.items), self.reading.defaults.append
        if count > MAX_GUESTS:
            raise too_many_guests()
        if self.total not in (None, count, count + len(self._absent)):
            say(Msg("The list gives a total of {total}, but names {n} guests.", total=self.total, n=count))
        highest = min(max(self.numbers, default=0), MAX_GUESTS)
        if skipped := [str(n) for n in range(1, highest) if n not in self.numbers]:
            say(Msg("The list's numbers skip {numbers}. Is anyone missing?", numbers=quoted(", ".join(skipped))))
        if self._companions:
            say(Msg("“{words}” gets no seat. Add one for each who plays.", words=quoted(", ".join(self._companions))))
        if self._left_out_words:
            remarks = words.without_contacts(", ".join(self._left_out_words))
            say(Msg("“{words}” is left out.", words=quoted(remarks)))
        self.reading.defaults += dict.fromkeys(filter(None, map(_why_shown_otherwise, self.reading.values)))

    def _identity(self, guest: ListedGuest) -> tuple[str, Details]:
        """Return what tells `guest` from a namesake, which a note does not."""
        telling = ("id", "other") if self.is_form else ("id", "other", "")
        details = tuple(pair for pair in guest.details if words.heading_meaning(pair[0]) in telling)
        return guest.stored_name.casefold(), details

    def _settle_unticked(self) -> None:
        """Where some names are ticked, the others are a question."""
        items = self.reading.items
        unticked = [item for item in items if not any(map(_TICKED.match, item.row.cells.values()))]
        for item in unticked if len(unticked) < len(items) else ():
            text = Msg("{name} has no tick. Are they coming?", name=quoted(item.value.name))
            if not self.confirm("unticked", text, _COMING_OR_NOT, True, item.row):
                self._drop(item)

    def _drop(self, item: Item[ListedGuest]) -> None:
        self.reading.items.remove(item)
        self.leave_out(item.row, NOT_COMING)

    def _settle_contradictions(self) -> None:
        """A guest who is also listed as not coming is a question."""
        absent = set(map(self._identity, self._absent))
        for item in [item for item in self.reading.items if self._identity(item.value) in absent]:
            text = Msg("{name} is also listed as not coming. Are they coming?", name=quoted(item.value.name))
            if not self.confirm(f"both: {self._identity(item.value)[0]}", text, _COMING_OR_NOT, False, item.row):
                self._drop(item)

    def _settle_repeats(self) -> None:
        """Keep the later of one guest's two entries, in the place of the earlier."""
        kept: list[Item[ListedGuest]] = []
        places: dict[object, int] = {}  # in `kept`
        for item in self.reading.items:
            place = places.setdefault((self._identity(item.value), item.value.table), len(kept))
            if place == len(kept) or self._is_namesake(item):
                kept.append(item)
            else:
                self.leave_out(kept[place].row, Msg("Listed twice"))
                kept[place] = item
        self.reading.items = kept

    def _is_namesake(self, item: Item[ListedGuest]) -> bool:
        """Return whether a repeated name is another person's, which is either asked or stated."""
        name = quoted(item.value.name)
        if self.asks_about_repeats:
            text = Msg("{name} is on the list twice. Are they two people?", name=name)
            labels = Msg("Two people"), Msg("The same person")
            return self.confirm(f"twice: {self._identity(item.value)[0]}", text, labels, not self.is_form, item.row)
        self.reading.assume(Msg("{name} is on the list more than once, and gets a seat each time.", name=name))
        return True


def _needs_answer(entry: Entry) -> bool:
    """Return whether what stands beside a name leaves it open that the guest is coming."""
    doubts = [part for part in entry.unexplained if words.raises_doubt(part) and not words.is_name(part)]
    return bool(doubts) or not all(map(_is_harmless, entry.remarks))


def _is_harmless(remark: str) -> bool:
    """Return whether a remark is plainly a yes, a name, a group, a number or a word about some other matter."""
    if words.raises_doubt(remark) or words.answer_in(remark) is False:
        return False
    is_known = words.OTHER_MATTER.search(fold(remark)) or words.is_group(remark) or words.is_name(remark)
    return bool(is_known or words.answer_in(remark) or not any(map(str.isalpha, words.without_contacts(remark))))


def _doubt_in(heading: str, value: str, is_among_remarks: bool) -> str:
    """Return what a cell says if it may mean that its guest is not coming, or else ""."""
    meaning = words.heading_meaning(heading)
    if meaning == "count":
        return value if value == "0" else ""
    is_plain_no = words.answer_in(value) is False and not words.says_absent(value)  # its column was judged
    if is_plain_no or words.OTHER_MATTER.search(fold(heading)):
        return ""
    if words.says_absent(heading) and not words.SAYS_PRESENT_OR_ABSENT.fullmatch(words.bare(value)):
        return f"{heading}: {value}"
    if words.is_chinese_name(value) or words.is_group(value):
        return ""
    is_remark = is_among_remarks or meaning == "note" or (not meaning and _SENTENCE.search(value))
    return value if words.raises_doubt(value) or (is_remark and not _is_harmless(value)) else ""


def _why_shown_otherwise(guest: ListedGuest) -> Msg | None:
    """Say why the screen cannot show a guest's name as the list has it, if it cannot."""
    name, shown = whole_name(guest.stored_name), short_name(guest.stored_name)
    missing = next((position for position, character in enumerate(name, 1) if not has_glyph(character)), 0)
    if not name:
        return Msg("Emoji cannot be shown, so a name of emoji alone becomes a bird's name.")
    if guest.stored_name != guest.name:
        return Msg("A name can have {n} characters at most, so “{name}” is cut short.", n=LONGEST_NAME, name=shown)
    if missing and shown:
        return Msg("The font has no character {n} of this name, so the screen shows “{name}”.", n=missing, name=shown)
    return Msg("The font has none of one name's letters, so that guest goes by a bird's name.") if missing else None
