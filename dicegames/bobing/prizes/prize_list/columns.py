"""A column's meaning comes from its heading or from its cells, or else the host is asked."""

import re
from collections import Counter
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from dicegames.bobing.prizes.prize_list.amounts import count_of, is_number
from dicegames.bobing.prizes.prize_list.entries import Reading, meanings
from dicegames.bobing.prizes.prize_list.phrases import of_kind, tokens_of
from dicegames.bobing.prizes.prize_list.tiers import Clue, Kind, clue_of, dice_in_cell
from dicegames.lists.sheets import Row, Unreadable
from dicegames.lists.tokens import TEXT, fold
from dicegames.rules.core import excerpt
from dicegames.text.messages import Msg

_LONGEST_WORD = 80  # a longer cell is neither a tier nor a heading
# The first pattern that matches the whole of a heading gives its meaning. Of two columns, the earlier match is used.
_HEADINGS = (
    (
        "tier",
        "(?:prize)?(?:tiers?|rank|level)|grade|place|award|(?:奖项|奖品|博饼)?(?:等级|奖项)|奖[级别次等]|级别|名次|等第|档次|彩头|科名|奖项名称",
    ),
    ("dice", "dice|combination|combo|roll|pattern|骰[子型面]|(?:骰子)?点数|组合|(?:中奖)?(?:规则|条件)"),
    ("count", "(?:qty|quantity|count)?pertable|[每单]桌(?:数量|份数)?|数量桌"),
    (
        "total",
        "(?:sub|line)?total(?:value|price|cost|amount)?|(?:value|price|cost|amount)total|sum|(?:金额)?(?:小计|合计|总计)(?:金额)?|总(?:价值?|金?额|值)|合价",
    ),
    (
        "count",
        "(?:prize)?count|quantity|qty|howmany|(?:number|no)of(?:prizes|winners)|(?:奖品)?(?:数量?|[份个件]数)|数目",
    ),
    (
        "count",
        "pcs|pieces|units|winners|copies|total(?:count|quantity|qty)|名额|(?:中奖|获奖)?人数|总份?数量?|(?:采购|购买)数量",
    ),
    (
        "price",
        r"unit(?:price|value|cost)|(?:price|value|cost|amount|budget)?(?:each|per(?:unit|item|prize|piece|pc))|\w{0,4}单价|[单每][个件份项](?:价值|金额)|金额每?[个份件]",
    ),
    ("price", "(?:prize)?value|worth|(?:奖品)?价值|面[值额]"),
    ("price", r"(?:est|estimated|retail)?price|\w{0,2}价[格钱]|[售市]价|参考价"),
    ("price", "cost|成本"),
    ("amount", "amount|budget|金额|预算|费用|奖金"),  # of one prize, or of the row?
    ("name", "(?:prize|item|product|gift)name|(?:[奖礼物商产]品)(?:名称?)|品名"),
    ("name", "(?:prize|gift|item|product|reward)s?|goods|[奖礼物商]品(?:内容)?|礼物|品项"),
    ("name", "name|名称|名字"),
    ("name", "description|what|内容|奖励"),
    ("kind", "category|class|type|throw|result|类[别型]|项目"),  # of tiers, or of prizes?
    ("unused", "no|id|index|serial|(?:note|remark|comment)s?|unit|[序编]号|备注|说明|单位|规格"),
)
_ANY_HEADING = "|".join(f"({pattern})" for _, pattern in _HEADINGS)
_CURRENCY_AT_END = re.compile(r"(?:[ _]in)?[ _](?:rmb|cny|usd|eur|php|twd|yuan)$|元$")
_BETWEEN_PARTS = re.compile(r"[()\[\]【】/|、,:]|(?<=[a-z]) ?(?=[一-鿿])|(?<=[一-鿿]) ?(?=[a-z])")


class Heading(NamedTuple):
    """A heading says what its column holds."""

    rank: int  # the lower, the surer
    meaning: str


class TierCell(NamedTuple):
    """A cell that names a tier may name it twice, and may give its count, as `对堂（2名）` does."""

    clues: list[Clue]
    quantity: str = ""


@dataclass
class Columns:
    """These are the columns of one table, by what they hold."""

    tiers: list[int] = field(default_factory=list)  # the main one is first; some lists have both 一等奖 and 状元
    of: dict[str, int] = field(default_factory=dict)  # under "dice", "name", "count", "price", "total" and "amount"
    numbers: list[int] = field(default_factory=list)  # that have no heading, and are told apart by their numbers

    @property
    def used(self) -> set[int]:
        return {*self.tiers, *self.of.values()}


@lru_cache(maxsize=4096)
def heading_of(text: str) -> Heading | None:
    """Return what a heading means. It may be written twice, or with a unit, as in `Count 数量` and `单价（元）`."""
    text = _CURRENCY_AT_END.sub("", fold(text[:_LONGEST_WORD]))
    for part in [text, *_BETWEEN_PARTS.split(text)[:2]]:
        if (match := re.fullmatch(_ANY_HEADING, re.sub(r"[\W_]", "", part))) and match.lastindex:
            return Heading(match.lastindex, _HEADINGS[match.lastindex - 1][0])
    return None


def means(cell: str, meaning: str) -> bool:
    heading = heading_of(cell)
    return bool(heading and heading.meaning == meaning)


@lru_cache(maxsize=4096)
def tier_cell(text: str) -> TierCell:
    """Return the tiers that a cell names. It names none if it has other words, unless those are in brackets."""
    tokens = tokens_of(text) if len(text) <= _LONGEST_WORD and not text.isdigit() else []
    brackets = re.search(
        r"(?<=.)\(.*\)", "".join(token.folded if token.folded in ("(", ")") else " " for token in tokens)
    )
    outside = tokens[: brackets.start()] + tokens[brackets.end() :] if brackets else tokens
    if of_kind(outside, TEXT, "price", "size", "sum") or not of_kind(outside, "tier", "dice"):
        return TierCell([])
    counts = [token for token in of_kind(tokens[1:], "count", "number") if not re.fullmatch("44+", token.text)]
    return TierCell(
        [clue_of(each.folded) for each in of_kind(tokens, "tier", "dice")], counts[0].text if counts else ""
    )


def is_header(row: Row) -> bool:
    found = {heading.meaning for heading in map(heading_of, row.cells.values()) if heading}
    has_headings = len(found - {"unused"}) > 1 or ("tier" in found and len(row.cells) > 1)
    return has_headings and not any(is_number(cell) or tier_cell(cell).clues for cell in row.cells.values())


def columns_of(header: Row | None, rows: list[Row], reading: Reading) -> Columns:
    """Identify each column of `rows`, which are those of a table that have more than one cell."""
    cells = header.cells if header else {}
    headings = {column: found for column, cell in cells.items() if (found := heading_of(cell))}
    columns = _tiers_and_dice(headings, rows)
    rows = [row for row in rows if any(tier_cell(row[column]).clues for column in columns.tiers)] or rows
    filled = sorted({column for row in rows for column in row.cells} - columns.used)
    rivals = _by_headings(header, headings, rows, columns) if header else {}
    unknown = [c for c in filled if c not in headings or headings[c].meaning in ("kind", "tier")]
    unknown = [column for column in unknown if not _is_serial(column, rows, columns)]
    texts = [column for column in unknown if not _is_numeric(column, rows)]
    if not columns.tiers and len(texts) + ("name" in columns.of) > 1:
        columns.tiers = [texts.pop(0)]
    if not header:
        columns.numbers = [column for column in unknown if _is_numeric(column, rows)]
        if texts:  # a column of remarks has gaps or repeats
            sizes = {column: len({row[column] for row in rows} - {""}) for column in texts}
            columns.of["name"] = texts[0]
            rivals = {column: "name" for column in texts[1:] if sizes[column] >= sizes[texts[0]]}
    for column in sorted(set(filled) - columns.used):
        heading = cells.get(column, "")
        if column in rivals:
            _ask_about(column, ["unused", rivals[column]], header, rows, columns, reading)
        elif header and column in unknown and (lacking := _could_hold(column, heading, rows, columns)):
            _ask_about(column, [*lacking, "unused"], header, rows, columns, reading)
        if heading and column not in columns.used and not means(heading, "unused"):
            reading.assume(Msg("The column “{heading}” is not used.", heading=excerpt(heading)))
    return columns


def _by_headings(header: Row, headings: dict[int, Heading], rows: list[Row], columns: Columns) -> dict[int, str]:
    """Give each meaning to the column with the surest heading for it. Return any that are as sure, and differ."""
    filled, rivals = {column for row in rows for column in row.cells}, {}
    for column in sorted(headings, key=lambda column: (column not in filled, headings[column])):
        meaning = headings[column].meaning
        if meaning in ("name", "count", "price", "total", "amount") and column not in columns.used:
            best = columns.of.setdefault(meaning, column)
            if headings[column] == headings[best] and any(row[column] != row[best] for row in rows):
                rivals[column] = "total" if meaning == "amount" else meaning
    if "price" in columns.of and re.search("桌|table", fold(header[columns.of.get("count")])):
        # The counts are for one table, and the subtotals may be for all of them.
        columns.of = {key: column for key, column in columns.of.items() if key not in ("total", "amount")}
    may_be_count = "count" not in columns.of and fold(header[columns.of.get("amount")]) == "amount"
    if may_be_count and {"price", "total"} & set(columns.of):
        columns.of["count"] = columns.of.pop("amount")
    return rivals


def _tiers_and_dice(headings: dict[int, Heading], rows: list[Row]) -> Columns:
    """Find the column with the most tiers, any other that has over half as many, and one that describes the dice."""
    meaning = {column: heading.meaning for column, heading in headings.items()}
    cells = [(column, cell) for row in rows for column, cell in row.cells.items() if tier_cell(cell).clues]
    named = Counter(
        c for c, cell in cells if min(tier_cell(cell).clues).kind is not Kind.DICE and cell[-1] not in "饼餅"
    )
    found = sorted({column for column, _ in cells} | {c for c in meaning if meaning[c] == "tier"})
    if not found:
        return Columns()
    best = max(found, key=lambda c: (meaning.get(c) == "tier" and named[c] > 0, meaning.get(c) != "dice", named[c]))
    columns, prizes = Columns([best]), [row for row in rows if row[best]]
    name_columns = [column for column in meaning if meaning[column] == "name" and column != best]
    for column in sorted({column for row in prizes for column in row.cells} - {best}):
        described = [
            row
            for row in prizes[:20]
            if not is_number(row[column]) and row[column][-1:] not in "饼餅" and dice_in_cell(row[column])
        ]
        if name_columns == [column]:
            continue
        if meaning.get(column) != "dice" and 2 * named[column] > len(prizes):
            columns.tiers.append(column)
        elif meaning.get(column) == "dice" or 2 * len(described) > len(prizes[:20]) > 1:
            columns.of.setdefault("dice", column)
    return columns


def _could_hold(column: int, heading: str, rows: list[Row], columns: Columns) -> list[str]:
    """Return what a column with an unknown heading could hold that the table still lacks, the likeliest first."""
    money = ["total", "price"] if re.search("[合总小]计|总[价额]|total", fold(heading)) else ["price", "total"]
    numbers = ["count"] if {"price", "total", "amount"} & set(columns.of) else ["count", *money]
    return [meaning for meaning in (numbers if _is_numeric(column, rows) else ["name"]) if meaning not in columns.of]


def _ask_about(
    column: int, keys: list[str], header: Row | None, rows: list[Row], columns: Columns, reading: Reading
) -> None:
    shown = next(row for row in [header, *rows] if row and row[column])
    question = Msg("What is in the column “{heading}”?", heading=excerpt(shown[column]))
    answer = reading.ask(f"column {column} {shown[column]}", question, meanings(*keys), header or shown)
    if answer != "unused":
        columns.of[answer] = column


def _is_numeric(column: int, rows: list[Row]) -> bool:
    cells = [row[column] for row in rows if row[column]]
    return 2 * sum(isinstance(cell, Unreadable) or is_number(cell) for cell in cells) >= len(cells)


def _is_serial(column: int, rows: list[Row], columns: Columns) -> bool:
    """Return whether `column` is left of the tiers, and numbers the rows."""
    numbers = [count_of(row[column]) for row in rows]
    is_counting = numbers == list(range(1, len(rows) + 1)) and (
        len(rows) > 2 or sum(map(is_number, rows[0].cells.values())) > 1
    )
    return bool(columns.tiers) and column < columns.tiers[0] and is_counting
