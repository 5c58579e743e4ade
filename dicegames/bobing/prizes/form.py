"""A prize form is a prize list that is being edited."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from dicegames.bobing.prizes.final_prizes import PODIUM, PlacePrize
from dicegames.lists.form import Cell, FormRow, ListForm
from dicegames.lists.reading import ListReading
from dicegames.lists.sheets import Row
from dicegames.rules.bobing.prizes import TIERS, TOP, Line, read_lines
from dicegames.storage.fields import without
from dicegames.text.messages import InputError, Msg
from dicegames.text.names import whole_name


class PrizeForm(ListForm[PlacePrize]):
    """The form has the columns "tier", "name", "count" and "value". A table's prize has the place 0.

    Unlike a record's prize lines, a row may have a count of 0.
    """

    blank = PlacePrize(0, Line(TIERS[-1], 1))

    def __init__(self, lines: Iterable[Line], final: Iterable[PlacePrize] = ()) -> None:
        """Start with the table's `lines` by tier, each of which gets a row, and then the prizes of the `final`."""
        lines = list(lines)
        super().__init__([*(PlacePrize(0, line) for line in _by_tier([*lines, *_missing_tiers(lines)])), *final])

    @property
    def lines(self) -> list[Line]:
        """The table's lines come by tier, and include those whose count is 0."""
        return _by_tier(prize.line for prize in self.values if not prize.place)

    @property
    def prizes(self) -> tuple[Line, ...]:
        return tuple(line for line in self.lines if line.quantity)

    @property
    def final_prizes(self) -> list[PlacePrize]:
        return [prize for prize in self.values if prize.place and prize.line.quantity]

    def fill(self, reading: ListReading[PlacePrize]) -> None:
        """Take the rows of `reading`. A tier that it lacks gets an empty row, as more often than not one was missed."""
        super().fill(reading)
        self._add_missing_tiers(len(reading.items))

    def _add_missing_tiers(self, index: int) -> None:
        missing = [FormRow(PlacePrize(0, line)) for line in _missing_tiers(self.lines)]
        self.rows = [*self.rows[:index], *missing, *self.rows[index:]]

    def restore_empty_rows(self, stored: object) -> None:
        """Use the stored rows, if they differ from the present ones only by those with a count of 0."""
        if not isinstance(stored, list) or not all(isinstance(row, dict) for row in stored):
            return
        try:
            lines = read_lines([row | {"count": row.get("count") or 1} for row in stored])
        except InputError:
            return
        rows = [
            line if row.get("count") else line._replace(quantity=0) for line, row in zip(lines, stored, strict=True)
        ]
        restored = PrizeForm(rows)
        if restored.prizes == self.prizes:
            self.rows = restored.rows

    def text(self, cell: Cell) -> str:
        """Return what `cell` holds. For a tier, that is its key or the number of a place in the final."""
        place, line, _ = self.rows[cell.row].value
        value = (line.to_json() | {"tier": place or line.tier}).get(cell.column)
        if isinstance(value, float):
            return f"{value:.3f}".rstrip("0").rstrip(".")
        return "" if value is None else str(value)

    def with_text(self, value: PlacePrize, column: str, text: str) -> PlacePrize:
        line = value.line
        if column == "tier":
            place, tier = (0, text) if text in TIERS else (int(text), TOP)
            return value._replace(place=place, line=line._replace(tier=tier))
        if column == "count":
            return value._replace(line=line._replace(quantity=_read_count(text)))
        if column == "value":
            return value._replace(line=line._replace(value=_read_value(text)))
        if value.place and text and not line.quantity:  # naming a place's prize gives it one
            line = line._replace(quantity=1)
        return value._replace(line=line._replace(name=text or None))

    def parts(self, value: PlacePrize) -> Sequence[PlacePrize]:
        count = value.line.quantity
        if count < 2:
            raise InputError(Msg("It takes two prizes to split a row. For another prize, click Add."))
        return [value._replace(line=value.line._replace(quantity=part)) for part in (count - count // 2, count // 2)]

    def guess(self, source: Row) -> PlacePrize:
        """Take the name, the count and the price from the columns in which the other prizes have theirs."""
        cells = {
            "name": source[self.column_where(lambda prize, cell: cell == prize.line.name)] or source.text,
            "count": source[self.column_where(lambda prize, cell: _is_number(cell, prize.line.quantity))] or "1",
            "value": source[self.column_where(lambda prize, cell: _is_number(cell, prize.line.value))],
        }
        prize = self.blank
        for column, text in cells.items():
            with suppress(InputError):  # the host types what is no number
                prize = self.with_text(prize, column, whole_name(text))
        return prize

    def check(self, values: Sequence[PlacePrize]) -> None:
        for is_final in (False, True):
            read_lines([line.to_json() for place, line, _ in values if line.quantity and bool(place) == is_final])

    def recount(self, counts: Iterable[Line]) -> None:
        """Bring each tier to a count, keeping every line's name and value: the last lines shrink, or the last grows."""
        self._add_missing_tiers(len(self.rows))
        wanted, rows = {line.tier: line.quantity for line in counts}, list(self.rows)
        lines = {
            index: row.value.line for index, row in enumerate(rows) if not row.why_left_out and not row.value.place
        }
        last_of_tier = {line.tier: index for index, line in lines.items()}
        for index, line in lines.items():
            quantity = wanted[line.tier] if index == last_of_tier[line.tier] else min(line.quantity, wanted[line.tier])
            rows[index] = replace(rows[index], value=PlacePrize(0, line._replace(quantity=quantity)))
            wanted[line.tier] -= quantity
        self.set_rows(rows)


def form_of(prizes: Iterable[PlacePrize]) -> PrizeForm:
    """Return a form that has a row for each of `prizes`, and no other."""
    form = PrizeForm(())
    form.rows = [FormRow(prize) for prize in prizes]
    return form


def final_form(prizes: Sequence[PlacePrize]) -> PrizeForm:
    """Return a form for the final's `prizes`. Each place of the podium has a row, if only with a count of 0."""
    empty = [PlacePrize(place, Line(TOP, 0)) for place in PODIUM if all(prize.place != place for prize in prizes)]
    return form_of(sorted([*prizes, *empty], key=lambda prize: prize.place))


def _by_tier(lines: Iterable[Line]) -> list[Line]:
    return sorted(lines, key=lambda line: TIERS.index(line.tier))


def _missing_tiers(lines: Sequence[Line]) -> list[Line]:
    return [Line(tier, 0) for tier in TIERS if all(line.tier != tier for line in lines)]


def relabelled(stored: Iterable[Mapping[str, Any]], lines: Sequence[Line]) -> list[dict[str, Any]]:
    """Give a record's `stored` prize lines the names and values of `lines`. Their order and unknown keys stay."""
    by_tier = {tier: iter([line for line in lines if line.tier == tier]) for tier in TIERS}
    return [without(item, ("name", "value")) | next(by_tier[item["tier"]]).to_json() for item in stored]


def _bare_number(text: str) -> str:
    """Return the text with ordinary digits, and without a currency sign, a unit or commas between thousands."""
    number = unicodedata.normalize("NFKC", text).strip(" ¥$€£₱元个個")
    return number.replace(",", "") if re.fullmatch(r"[1-9][0-9]{0,2}(,[0-9]{3})+(\.[0-9]*)?", number) else number


def _is_number(text: str, number: float | None) -> bool:
    with suppress(InputError):
        return _read_value(text) == number
    return False


def _read_count(text: str) -> int:
    number = _bare_number(text)
    if not re.fullmatch("[0-9]{0,9}", number):
        raise InputError(Msg("A count is a whole number, such as 16."))
    return int(number or 0)


def _read_value(text: str) -> float | None:
    number = _bare_number(text)
    if not number:
        return None
    if not re.fullmatch(r"[0-9]{1,9}([.。][0-9]*)?|\.[0-9]+", number):
        raise InputError(Msg("A value is a number, such as 37.5."))
    value = float(number.replace("。", "."))  # a Chinese input method types 。 for the full stop
    return int(value) if value.is_integer() else value
