"""This file lays out what a host prints: a page for each table, who sits where, and a label for each plate."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from typing import NamedTuple

from dicegames.bobing.evening import BobingEvening
from dicegames.bobing.hall.tables import MOST_AT_A_TABLE
from dicegames.bobing.rule_sheet import (
    HOW_TO_BEGIN,
    STYLE,
    TOP_WAITS,
    dice,
    prize_items,
    rank_dice,
    rank_table,
    who_leads,
)
from dicegames.evening.seats import Seat
from dicegames.exports.page import PrintedPage
from dicegames.rules.bobing import Bobing, options
from dicegames.rules.bobing.prizes import LOWER_TIERS, TIER_NAMES, TIERS, TOP, Line
from dicegames.rules.house import worded_for
from dicegames.text.messages import Msg, Plural, Text, dotted, render
from dicegames.text.names import width

# A table's page has a fixed height, and its grid takes what the other parts leave.
_STYLE = """
.sheet { height: 255mm; display: flex; flex-direction: column; break-after: page }
.seating { break-after: page }
@media screen { .sheet, .seating { margin-bottom: 20mm } }
header { padding: 1.5mm 1.5mm 1.5mm 0; margin-bottom: 1.5mm }
h1 { font-size: 22pt; line-height: 1.35; overflow: hidden; text-overflow: ellipsis }
header p { min-width: 45mm }
.sheet td { padding: .4mm 2mm; font-size: 9pt; line-height: 1.2 }
.sheet td b, .sheet .top td[rowspan] b { font-size: 10pt }
.sheet .throws { width: 18% }
.sheet .faces { width: 24% }
.sheet td p { display: inline; margin-left: 2mm }
.sheet .top td p { display: block; margin: 0 }
.sheet td small { font-size: 6.5pt; line-height: 1 }
.sheet td svg.die { width: 5.8mm; height: 5.8mm }
.sheet .item:only-child { font-size: 11pt }
.notes { font-size: 8pt; line-height: 1.2; margin: 1.5mm 0 }
.grid { flex: 1; min-height: 0; display: grid; grid-template-columns: 56mm 1fr 1.1fr 1.2fr 1.4fr 1.8fr;
  grid-template-rows: auto; grid-auto-rows: minmax(0, 16mm); align-content: start; padding-bottom: 3mm }
.grid > * { border: solid #8a7a68; border-width: 0 .25mm .25mm 0; padding: 0 1.5mm; overflow: hidden;
  display: flex; align-items: center; line-height: 1 }
.grid > :nth-child(6n + 1) { border-left-width: .25mm }
.grid .head { background: var(--tint); border-top-width: .25mm; flex-direction: column; justify-content: center;
  padding: 1mm 0; font-size: 9pt; line-height: 1.2; text-align: center }
.grid i { font: 7.5pt/1 Arial, sans-serif; color: #6f6258; width: 5mm; flex: none }
.name { min-width: 0; overflow-wrap: anywhere }
.grid .long { font-size: 7.5pt }
.grid .longest { font-size: 5.5pt }
.unnamed { color: #8a7a68; font-size: 8pt }
.winner { display: flex; align-items: center; gap: 3mm; margin-top: 1mm }
.winner b { color: var(--ink); font-size: 13pt }
.winner span { flex: 1; height: 8mm; border-bottom: .25mm solid #8a7a68 }
.winner rect { stroke: #5a4b40 }
.tables { display: grid; grid-template-columns: repeat(auto-fit, minmax(42mm, 1fr)); gap: 2mm 5mm }
.tables section { break-inside: avoid; font-size: 11.5pt }
.tables h2 { border-bottom: .25mm solid var(--line); overflow-wrap: anywhere }
.tables ol { padding-left: 8mm }
.tables li { margin: 0 }
.labels { display: grid; grid-template-columns: repeat(3, 1fr); break-inside: avoid }
.label { height: 63mm; border: .25mm dashed #b9ab98; padding: 3mm; text-align: center; overflow: hidden;
  display: flex; flex-direction: column; align-items: center; justify-content: center; gap: 2mm }
.label small { color: #6f6258; max-width: 100%; white-space: nowrap; overflow: hidden; text-overflow: ellipsis }
.label h2 { font-size: 21pt; margin: 0 }
.label svg.die { width: 7.5mm; height: 7.5mm }
.label p { font-size: 13pt; line-height: 1.2; overflow-wrap: anywhere }
.label .item:only-child { font-size: 16pt }
.label .many .item:only-child, .label .many { font-size: 8pt }
"""
_SPARE_ROWS = 2  # in a grid, for late guests
# These widths of text are in Latin letters; a Chinese character counts two.
_LONG_NAME, _LONGEST_NAME = 22, 32
_PRIZES_ROOM, _LEAST_PRIZES_ROOM = 330, 100  # beside one tier
_ROOM_OF_A_ROW, _ROOM_OF_A_RULE = 6, 8  # that each guest, and each unusual house rule, takes from it
_LABEL_ROOM, _LARGE_LABEL_ROOM = 230, 64
_BY_PHONE = Msg("Scan the code on the TV: the app keeps the score. The grid is only a spare.")
_BY_HAND = Msg("Take a prize of the first row that fits, and mark it below.")
_ALWAYS_SAID = "standing", "spill", "ending"  # house rules that every table meets; the others only if they are unusual


class _Name(NamedTuple):
    """A guest with no name goes by their bird's, which is printed small, to leave room for a pen."""

    text: Text
    is_birds: bool


class _Table(NamedTuple):
    """This is a table at one moment."""

    label: Text
    names: list[_Name]
    game: Bobing
    how_to_score: Msg


class Contents(NamedTuple):
    """The contents are a copy of all that is printed, which a worker can lay out."""

    title: Text
    tables: list[_Table]
    final: list[tuple[Text, list[Line]]]  # the name of each place, and its prizes


def contents(evening: BobingEvening) -> Contents:
    """Return what the evening would print now. Call this on the main thread."""
    names = Counter(guest.name for guest in evening.guests)

    def name(seat: Seat) -> _Name:
        has_namesake = names[seat.guest.name] > 1  # and then the label tells them apart
        return _Name(seat.label if has_namesake else seat.whole_name, seat.guest.uses_bird_name)

    tables = [
        _Table(table.label, list(map(name, seats)), table.position, _BY_PHONE if table.plays_without_tv else _BY_HAND)
        for table, seats in evening.seating().items()
    ]
    places = [account for account in evening.accounts() if account.place and account.bought]
    final = [(account.place_name, list(account.bought.elements())) for account in places]
    return Contents(evening.own_title or Msg("Bobing"), tables, final)


def document(printed: Contents, language: str) -> str:
    page, title = PrintedPage(language), printed.title
    parts = [_table_page(page, title, table) for table in printed.tables]
    if len(printed.tables) > 1:
        parts.append(_who_sits_where(page, printed))
    labels = [label for table in printed.tables for label in _plate_labels(page, title, table)]
    labels += [_label(page, title, place, "", prizes) for place, prizes in printed.final]
    parts += [f'<div class="labels">{"".join(labels[start : start + 3])}</div>' for start in range(0, len(labels), 3)]
    return page.document(title, STYLE + _STYLE, parts)


def _table_page(page: PrintedPage, title: Text, table: _Table) -> str:
    rules = asdict(table.game.rules)
    in_force = worded_for(rules, options.OPTIONS)
    changed = [option for option in in_force if option.chosen(rules) != option.choices[0]]
    usual = [each.choices[0].sentence for each in in_force if each.key in _ALWAYS_SAID and each not in changed]
    notes = [
        page.text(note) for note in (*HOW_TO_BEGIN, table.how_to_score, TOP_WAITS, who_leads(table.game.rules), *usual)
    ]
    notes += [f"<b>{page.text(option.chosen(rules).sentence)}</b>" for option in changed]
    room = _PRIZES_ROOM - _ROOM_OF_A_ROW * len(table.names) - _ROOM_OF_A_RULE * len(changed)
    parts = (
        page.header(table.label or title, title if table.label else "", dice((4, 1, 4))),
        rank_table(page, table.game, TIERS, max(room, _LEAST_PRIZES_ROOM)),
        f'<p class="notes">{" ".join(notes)}</p>',
        _grid(page, table),
        f'<div class="winner"><b>{page.text(TIER_NAMES[TOP])}</b><span></span>',
        f"{page.text(Msg('Winning dice'))}{dice([None] * 6)}</div>",
    )
    return f'<section class="sheet">{"".join(parts)}</section>'


def _grid(page: PrintedPage, table: _Table) -> str:
    """Return a row for each guest and a column for each lesser tier, as `GridPage` has them on the TV."""
    cells = [f'<div class="head"><b>{page.text(Msg("Name"))}</b></div>']
    for tier in LOWER_TIERS:
        count = Plural("{n} prize", "{n} prizes", n=len(table.game.prizes.stock[tier]))
        cells.append(f'<div class="head"><b>{page.text(TIER_NAMES[tier])}</b>{page.text(count)}</div>')
    names = [*table.names, *[_Name("", is_birds=False)] * _SPARE_ROWS][:MOST_AT_A_TABLE]
    for number, name in enumerate(names, 1):
        cells.append(f"<div><i>{number}</i>{_name(page, name)}</div>" + "<div></div>" * len(LOWER_TIERS))
    return f'<div class="grid">{"".join(cells)}</div>'


def _name(page: PrintedPage, name: _Name) -> str:
    length = width(render(name.text, page.language))
    size = "longest" if length > _LONGEST_NAME else "long" if length > _LONG_NAME else ""
    return f'<span class="name {"unnamed" if name.is_birds else size}">{page.text(name.text)}</span>'


def _who_sits_where(page: PrintedPage, printed: Contents) -> str:
    tables = ""
    for table in printed.tables:
        names = "".join(f"<li>{_name(page, name)}</li>" for name in table.names)
        tables += f"<section><h2>{page.text(table.label)}</h2><ol>{names}</ol></section>"
    header = page.header(Msg("Who sits where"), printed.title, dice((4, 1, 4)))
    return f'<section class="seating">{header}<div class="tables">{tables}</div></section>'


def _plate_labels(page: PrintedPage, title: Text, table: _Table) -> Iterable[str]:
    where = dotted(table.label, title)
    for tier, prizes in table.game.prizes.stock.items():
        if prizes:
            yield _label(page, where, TIER_NAMES[tier], rank_dice("sihong" if tier == TOP else tier), prizes)


def _label(page: PrintedPage, where: Text, heading: Text, throw: str, prizes: Sequence[Line]) -> str:
    items = prize_items(page, prizes, _LABEL_ROOM)
    size = "" if items == prize_items(page, prizes, _LARGE_LABEL_ROOM) else "many"
    top = f"<small>{page.text(where)}</small><h2>{page.text(heading)}</h2>"
    return f'<div class="label">{top}{throw}<p class="{size}">{items}</p></div>'
