"""A shopping list has each prize of an evening once, and how many to buy. `prize_list/own_list.py` reads it back."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from dicegames.bobing.prizes.account import total_value
from dicegames.bobing.prizes.final_prizes import PlacePrize, place_name
from dicegames.bobing.prizes.prize_words import prize_name
from dicegames.exports.report import FIRST_ROW, CellFormula, CellValue, ReportSheet
from dicegames.rules.bobing.prizes import TIER_NAMES, TIERS, Line
from dicegames.text.messages import Msg, Text, dotted, stacked

HEADINGS = {
    "tier": Msg("Tier"),
    "name": Msg("Prize"),
    "count": Msg("Per table"),
    "tables": Msg("Number of tables"),
    "others": Msg("For other tables"),  # only if some tables have prizes of their own
    "to_buy": Msg("To buy"),
    "price": Msg("Unit price"),
    "total": Msg("Subtotal"),
}
_HOW_TO_EDIT = Msg("Change the counts or the prices here, and the app can open this file as a prize list.")
_ABOUT_OTHERS = Msg("The next sheet has the tables with prizes of their own. The app reads back the usual prizes only.")


class Purchase(NamedTuple):
    """A purchase is one row of the list. The quantity of its `line` is for one table, and may be 0."""

    place: int  # in the final; 0 for a table's prize
    line: Line
    tables: int
    others: int = 0  # for the tables that have prizes of their own

    @property
    def to_buy(self) -> int:
        return self.line.quantity * self.tables + self.others


def tier_label(place: int, tier: str) -> Text:
    return Msg("The final · {place}", place=place_name(place)) if place else TIER_NAMES[tier]


def shopping_sheets(
    title: Text, usual: Sequence[Line], tables: Sequence[tuple[Text, Sequence[Line]]], final: Iterable[PlacePrize]
) -> list[ReportSheet]:
    """Return the workbook's sheets. `tables` has each table's label and prizes, which may differ from the `usual`."""
    own = [(label, line) for label, lines in tables if lines != usual for line in lines]
    purchases = _at_tables(usual, sum(lines == usual for _, lines in tables), [line for _, line in own])
    purchases += [Purchase(place, line, 1) for place, line, _ in final]
    sheets = [_purchases_sheet(title, purchases)]
    if own:
        name, header = Msg("Other tables"), [Msg("Table"), Msg("Tier"), Msg("Prize"), Msg("Count")]
        rows: list[list[CellValue]] = [[label, TIER_NAMES[line.tier], line.label, line.quantity] for label, line in own]
        subtitle = Msg("These are counted in the shopping list.")
        sheets.append(ReportSheet(name, name, subtitle, header, rows, [sum(line.quantity for _, line in own)]))
    return sheets


def _at_tables(usual: Sequence[Line], table_count: int, own: Iterable[Line]) -> list[Purchase]:
    """Add each of the tables' `own` prizes to the usual row for the same thing or, if there is none, to a new one."""
    others = Counter(line._replace(quantity=0) for line in own for _ in range(line.quantity))
    purchases = [Purchase(0, line, table_count, others.pop(line._replace(quantity=0), 0)) for line in usual]
    purchases += [Purchase(0, line, table_count, count) for line, count in others.items()]
    return sorted(purchases, key=lambda purchase: TIERS.index(purchase.line.tier))


def _purchases_sheet(title: Text, purchases: Sequence[Purchase]) -> ReportSheet:
    """The sums are formulas, so that they follow what the host types."""
    has_others = any(purchase.others for purchase in purchases)
    keys = [key for key in HEADINGS if has_others or key != "others"]
    letters = dict(zip(keys, "ABCDEFGH", strict=False))
    rows: list[list[CellValue]] = []
    bought = Counter[Line]()
    for number, purchase in enumerate(purchases, FIRST_ROW):
        line, at = purchase.line, {key: f"{letter}{number}" for key, letter in letters.items()}
        to_buy = f"={at['count']}*{at['tables']}" + (f"+{at['others']}" if has_others else "")
        cells: dict[str, CellValue] = {
            "tier": tier_label(purchase.place, line.tier),
            "name": line.name or prize_name(line),
            "count": line.quantity,
            "tables": purchase.tables,
            "others": purchase.others,
            "to_buy": CellFormula(to_buy, purchase.to_buy),
            "price": line.value,
            "total": CellFormula(f"={at['to_buy']}*{at['price']}", total_value(Counter({line: purchase.to_buy})) or 0),
        }
        rows.append([cells[key] for key in keys])
        bought[line] += purchase.to_buy

    def column_sum(key: str, result: float) -> CellFormula:
        # The range starts at the heading, so that it takes in a row that is inserted at the top.
        return CellFormula(f"=SUM({letters[key]}{FIRST_ROW - 1}:{letters[key]}{FIRST_ROW + len(rows) - 1})", result)

    sums: list[CellValue] = [column_sum("to_buy", bought.total()), None, column_sum("total", total_value(bought) or 0)]
    name, note = Msg("Shopping list"), _ABOUT_OTHERS if has_others else _HOW_TO_EDIT
    if len({purchase.line.value is None for purchase in purchases}) > 1:
        note = stacked([note, Msg("Some prizes have no price.")])
    return ReportSheet(name, dotted(title, name), note, [HEADINGS[key] for key in keys], rows, sums, money=2)
