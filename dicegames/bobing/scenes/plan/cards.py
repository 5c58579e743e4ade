"""The plan's three cards each have a picture, a headline and a line of detail."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from dicegames.bobing.art import bowl
from dicegames.bobing.art.dice import CHINESE_DICE
from dicegames.bobing.hall.plan import Plan
from dicegames.bobing.prizes.prize_words import money, prize_total
from dicegames.bobing.scenes.hall.floor import small_table
from dicegames.bobing.scenes.prizes.pictures import prize_picture
from dicegames.bobing.scenes.rules_page import RulesPage
from dicegames.engine.drawing.pictures import pic
from dicegames.engine.geometry import Box
from dicegames.engine.scene import Action, Node
from dicegames.rules.bobing.prizes import TIER_NAMES, TIERS, Line
from dicegames.scenes.setup.options import rules_in_words
from dicegames.text.messages import Msg, Plural, Text, joined
from dicegames.text.names import shorten, with_boxes
from dicegames.widgets.basics import Label, Picture, dice_row
from dicegames.widgets.controls import Card
from dicegames.widgets.theme import CREAM, GOLD, MUTED, RIGHT

_MOST_TABLES_DRAWN = 9
_MOST_BIRDS_DRAWN = 12  # at each of several tables
_MOST_NAMES = 6
_BOWL_RADIUS, _DIE = 176, 66
_NAME_HEIGHT = 40


class _Layout(NamedTuple):
    """A card's parts lie one above another."""

    title: Box
    picture: Box
    headline: Box
    detail: Box

    @classmethod
    def of(cls, card: Box) -> "_Layout":
        inside = card.inset(24)
        return cls(inside.band(28, 68), inside.band(108, 400), inside.band(530, 66), inside.band(598, 80))


def _card(
    name: str, box: Box, action: Action, title: Msg, picture: Iterable[Node], headline: Text, detail: Text
) -> Node:
    layout = _Layout.of(box)
    return Card(
        name,
        box,
        "lacquer",
        action,
        Label(layout.title, title, 54, GOLD, bold=True),
        *picture,
        Label(layout.headline, headline, 52, CREAM, name=f"{name}-headline", bold=True),
        Label(layout.detail, detail, 32, MUTED, name=f"{name}-detail", bold=True, may_truncate=True),
    )


def guests_card(plan: Plan, box: Box, action: Action) -> Node:
    tables = list(plan.evening.seating().values())
    sizes = [len(seats) for seats in tables]
    headline: Text = Plural("{n} guest", "{n} guests", n=sum(sizes))
    detail: Text = Msg("One table")
    if len(tables) > 1:
        headline = Msg("{guests} at {n} tables", guests=headline, n=len(tables))
        size = str(min(sizes)) if min(sizes) == max(sizes) else f"{min(sizes)}–{max(sizes)}"
        detail = Msg("{n} to a table, and a final", n=size)
    elif named := [seat.label for seat in tables[0] if not seat.guest.uses_bird_name]:
        detail = joined(named[:_MOST_NAMES], Msg(", "))
        detail = joined([detail, "…"], "") if len(tables[0]) > len(named[:_MOST_NAMES]) else detail
    birds = [[seat.bird for seat in seats] for seats in tables]
    return _card("guests", box, action, Msg("Guests"), _tables(birds, _Layout.of(box).picture), headline, detail)


def _tables(tables: Sequence[Sequence[str]], area: Box) -> Iterable[Node]:
    drawn = tables[:_MOST_TABLES_DRAWN]
    columns = math.ceil(math.sqrt(len(drawn)))
    for row, band in enumerate(area.grid(1, math.ceil(len(drawn) / columns), 0)):
        in_row = drawn[row * columns : (row + 1) * columns]
        for birds, cell in zip(in_row, band.row(len(in_row), 0, area.w / columns), strict=True):
            yield from small_table(birds if len(tables) == 1 else birds[:_MOST_BIRDS_DRAWN], cell)


def prizes_card(plan: Plan, box: Box, action: Action) -> Node:
    lines, usual = plan.all_prizes(), plan.prize_form.prizes
    details: list[Text] = []
    if plan.party:
        own = sum(table.position.prizes.lines != plan.party.prize_lines for table in plan.party.tables)
        details.append(Msg("{n} a table", n=sum(line.quantity for line in usual)))
        if plan.final_prizes:
            details.append(Msg("{n} for the final", n=sum(prize.line.quantity for prize in plan.final_prizes)))
        if own:
            details.append(Plural("{n} table has its own", "{n} tables have their own", n=own))
    elif not any(line.name for line in lines):
        details.append(Msg("Mooncakes"))
    headline: Text = prize_total(lines)
    if any(line.value is not None for line in lines):
        cost = sum((line.value or 0) * line.quantity for line in lines)
        headline = Msg("{n} for {cost}", n=sum(line.quantity for line in lines), cost=money(cost))
        if any(line.value is None for line in lines):
            details.append(Msg("Some have no price"))
    of_tables = [line for table in plan.evening.tables for line in table.position.prizes.lines]
    picture = _goods([*usual, *of_tables], of_tables, _Layout.of(box).picture)
    return _card("prizes", box, action, Msg("Prizes"), picture, headline, joined(details, " · "))


def _goods(shown: Sequence[Line], counted: Sequence[Line], area: Box) -> Iterable[Node]:
    """Draw the first of `shown` in each tier, with the number of that tier's prizes among `counted`."""
    counts: Counter[str] = Counter()
    for line in counted:
        counts[line.tier] += line.quantity
    for tier, cell in zip(TIERS, area.grid(3, 2, 10), strict=True):
        line = next((line for line in shown if line.tier == tier), Line(tier, 0))
        above, name = cell.trim(bottom=_NAME_HEIGHT), cell.trim(top=cell.h - _NAME_HEIGHT)
        yield Picture(prize_picture(line, round(0.88 * above.h)), above.centre, alpha=1 if counts[tier] else 0.25)
        yield Label(above.trim(top=above.h - 52), str(counts[tier]), 42, CREAM, RIGHT, bold=True, outline=True)
        words = with_boxes(shorten(line.name, 24)) if line.name else TIER_NAMES[tier]
        yield Label(name, words, 30, CREAM, may_truncate=bool(line.name))


def rules_card(page: RulesPage, length: Text, box: Box, action: Action) -> Node:
    x, y = centre = _Layout.of(box).picture.centre
    picture = [
        Picture(pic(bowl.bowl, _BOWL_RADIUS), centre),
        *dice_row(CHINESE_DICE, (4, 4, 4), (x, y - 0.45 * _DIE), _DIE, align=0.5),
        *dice_row(CHINESE_DICE, (4, 1, 1), (x, y + 0.65 * _DIE), _DIE, align=0.5),
    ]
    detail = joined(filter(None, [length, *page.differences(with_rules=False)]), " · ")
    return _card("rules", box, action, Msg("Rules"), picture, rules_in_words(page.setup), detail)
