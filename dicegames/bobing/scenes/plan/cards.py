"""The plan's three cards each have a picture, a headline and a line of detail."""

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
from dicegames.engine.drawing.text import measure
from dicegames.engine.geometry import Box
from dicegames.engine.scene import Action, Node
from dicegames.rules.bobing.prizes import TIER_NAMES, TIERS, Line
from dicegames.scenes.setup.options import in_brief, rules_in_words
from dicegames.text.messages import Msg, Plural, Text, dotted, joined, stacked
from dicegames.text.names import shorten, with_boxes
from dicegames.widgets.basics import Label, Picture, dice_row
from dicegames.widgets.controls import Card
from dicegames.widgets.theme import CREAM, GOLD, MUTED, RIGHT

_MOST_TABLES_DRAWN = 6
_MOST_BIRDS_AT_ONE, _MOST_BIRDS_AT_EACH = 10, 5
_MOST_NAMES = 6
_BOWL_RADIUS, _DIE = 166, 62
_NAME_SIZE, _NAME_HEIGHT = 28, 35


class _Layout(NamedTuple):
    """A card's parts lie one above another."""

    title: Box
    picture: Box
    headline: Box
    detail: Box

    @classmethod
    def of(cls, card: Box) -> "_Layout":
        inside = card.inset(24)
        return cls(inside.band(22, 68), inside.band(94, 376), inside.band(474, 62), inside.band(536, 80))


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
        Label(layout.headline, headline, 48, CREAM, name=f"{name}-headline", bold=True),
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
    drawn, most = tables[:_MOST_TABLES_DRAWN], _MOST_BIRDS_AT_ONE if len(tables) == 1 else _MOST_BIRDS_AT_EACH
    if len(drawn) == 1:
        cells = [area]
    elif len(drawn) == 2:  # on a diagonal, where they can be larger
        spare_across, spare_down = 0.4 * area.w, 0.42 * area.h
        cells = [area.trim(right=spare_across, bottom=spare_down), area.trim(left=spare_across, top=spare_down)]
    else:
        cells = area.in_rows(len(drawn), 2, 0)
    for birds, cell in zip(drawn, cells, strict=True):
        yield from small_table(birds[:most], cell)


def prizes_card(plan: Plan, box: Box, action: Action) -> Node:
    lines, usual = plan.all_prizes(), plan.prize_form.prizes
    headline: Text = prize_total(lines)
    shares: list[Text] = [] if any(line.name for line in lines) else [Msg("Mooncakes")]
    remarks: list[Text] = []
    if any(line.value is not None for line in lines):
        cost = sum((line.value or 0) * line.quantity for line in lines)
        headline = Msg("{prizes} · total {cost}", prizes=headline, cost=money(cost))
        if any(line.value is None for line in lines):
            remarks.append(Msg("Some have no price"))
    if plan.party:
        shares = [Msg("{n} a table", n=sum(line.quantity for line in usual))]
        if plan.final_prizes:
            shares.append(Msg("{n} for the final", n=sum(prize.line.quantity for prize in plan.final_prizes)))
        if own := sum(table.position.prizes.lines != plan.party.prize_lines for table in plan.party.tables):
            remarks.append(Plural("{n} table has its own", "{n} tables have their own", n=own))
    detail = stacked([dotted(*shares), *remarks[:1]] if shares else remarks)
    of_tables = [line for table in plan.evening.tables for line in table.position.prizes.lines]
    picture = _goods([*usual, *of_tables], of_tables, _Layout.of(box).picture)
    return _card("prizes", box, action, Msg("Prizes"), picture, headline, detail)


def _goods(shown: Sequence[Line], counted: Sequence[Line], area: Box) -> Iterable[Node]:
    """Draw the first of `shown` in each tier, with the number of that tier's prizes among `counted`."""
    counts: Counter[str] = Counter()
    for line in counted:
        counts[line.tier] += line.quantity
    lines = [next((line for line in shown if line.tier == tier), Line(tier, 0)) for tier in TIERS]
    cells = area.grid(3, 2, 6)
    names = [with_boxes(shorten(line.name, 24)) if line.name else "" for line in lines]
    name_height = _NAME_HEIGHT * (2 if any(measure(name, _NAME_SIZE) > cells[0].w for name in names) else 1)
    for line, name, cell in zip(lines, names, cells, strict=True):
        above, below, count = cell.trim(bottom=name_height), cell.trim(top=cell.h - name_height), counts[line.tier]
        yield Picture(prize_picture(line, round(0.92 * above.h)), above.centre, alpha=1 if count else 0.25)
        corner = above.trim(top=above.h - 52, right=8)
        yield Label(corner, str(count), 42, CREAM, RIGHT, bold=True, outline=True)
        yield Label(below, name or TIER_NAMES[line.tier], _NAME_SIZE, CREAM, (0.5, 0), may_truncate=bool(name))


def rules_card(page: RulesPage, length: Text, box: Box, action: Action) -> Node:
    x, y = centre = _Layout.of(box).picture.centre
    picture = [
        Picture(pic(bowl.bowl, _BOWL_RADIUS), centre),
        *dice_row(CHINESE_DICE, (4, 4, 4), (x, y - 0.45 * _DIE), _DIE, align=0.5),
        *dice_row(CHINESE_DICE, (4, 1, 1), (x, y + 0.65 * _DIE), _DIE, align=0.5),
    ]
    differences = page.differences(with_rules=False)
    detail = stacked([length, in_brief(differences)]) if differences else length
    return _card("rules", box, action, Msg("Rules"), picture, rules_in_words(page.setup), detail)
