"""This file lays out Bobing's rules and prizes in force, as a page to print."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import asdict

from dicegames.exports.page import PrintedPage, columns, dice_row, die, empty_die, pips
from dicegames.rules.bobing import Bobing, options
from dicegames.rules.bobing.prizes import TIER_NAMES, TIERS, TOP
from dicegames.rules.bobing.ranks import RANKS, other_forms, ranks_in_order
from dicegames.rules.core import excerpt
from dicegames.rules.house import worded_for
from dicegames.text.messages import Msg, Plural, render

_STYLE = """
body { --ink: #a8201a; --tint: #fbf3e2; --line: #dcc592 }
.columns { grid-template-columns: 1fr 1.7fr }
table { width: 100%; border-collapse: collapse; table-layout: fixed }
th { text-align: left; font-size: 8.5pt; color: #6f6258; padding: 0 2mm 1mm }
td { border-top: .25mm solid var(--line); border-bottom: .25mm solid var(--line); padding: .8mm 2mm }
.top td { background: var(--tint) }
td[rowspan] { border-left: .25mm solid var(--line); padding-left: 3.5mm }
td b { font-size: 11.5pt }
td p { display: flex; white-space: nowrap }
td span { overflow: hidden; text-overflow: ellipsis }
td small { display: block; font-size: 8pt; line-height: 1.15; color: #6f6258 }
.top td[rowspan] b { font-size: 17pt; color: var(--ink) }
"""
_RED = "#d0201a"
_HOW_TO_BEGIN = (
    Msg("Throw two dice and count round the table, clockwise, to see who starts."),
    Msg("In turn, throw all six dice into the bowl, once."),
)


def page(game: Bobing, language: str) -> str:
    sheet = PrintedPage(language)
    title = Msg("Bobing")
    motto = Msg("Six dice, one bowl, and the luck of the Mid-Autumn moon")
    rules = asdict(game.rules)
    who_leads = Msg(
        "The higher row leads. Within a row, add up the other dice. If they are equal, the earlier throw leads."
    )
    if game.rules.alike_order == "face" or game.rules.biandijin:
        who_leads = Msg(
            "The higher row leads. Within a row, go by our house rules, then the sum of the other dice, "
            "then the earlier throw."
        )
    play = (
        *_HOW_TO_BEGIN,
        Msg("Find the first row above that your dice fit, and take one of its prizes."),
        Msg("The Top Scholar's prize waits on the table. It goes to whoever leads at the end."),
        who_leads,
    )
    footer = Msg("An empty die stands for any other face. House rules in bold differ from the usual Xiamen game.")
    parts = (
        sheet.header(title, motto, _dice((4, 1, 4))),
        _rank_table(sheet, game, TIERS),
        columns(
            sheet.section(Msg("How to play"), play, numbered=True),
            sheet.house_rules(worded_for(rules, options.OPTIONS), rules),
        ),
        sheet.footer(footer),
    )
    return sheet.document(title, _STYLE, parts)


def final_page(game: Bobing, language: str, rule_keys: Sequence[str]) -> str:
    """Return the page for a party's final, which lists the 状元 throws alone."""
    sheet, title, rules = PrintedPage(language), Msg("The final"), asdict(game.rules)
    house_rules = [option for option in worded_for(rules, options.OPTIONS) if option.key in rule_keys]
    play = (
        *_HOW_TO_BEGIN,
        Msg("It ends with the round in which a Top Scholar is thrown. The highest throw wins."),
        Msg("The next best throws take the other places."),
    )
    parts = (
        sheet.header(title, Msg("Who is Champion of Champions?"), _dice((4, 1, 4))),
        _rank_table(sheet, game, [TOP]),
        columns(sheet.section(Msg("How to play"), play, numbered=True), sheet.house_rules(house_rules, rules)),
    )
    return sheet.document(title, _STYLE, parts)


def _rank_table(sheet: PrintedPage, game: Bobing, of_tiers: Sequence[str]) -> str:
    """Return a table with a row for each winning throw, best first. The throws of one tier share a cell of prizes."""
    widths = ((Msg("The throw"), 21), (Msg("Dice"), 33), (Msg("Prize"), 46))
    headings = "".join(f'<th style="width:{width}%">{sheet.text(heading)}</th>' for heading, width in widths)
    order = [key for key in ranks_in_order(game.rules) if RANKS[key].tier in of_tiers]
    tiers = [RANKS[key].tier for key in order]
    rows = ""
    for index, key in enumerate(order):
        name, tier, pattern = RANKS[key]
        assert tier
        hint = f"<small>{sheet.text(text)}</small>" if (text := other_forms(key, game.rules)) else ""
        faces = [*pattern, *[None] * (6 - len(pattern))]
        rows += f'<tr class="{"top" if tier == TOP else ""}" id="{key}"><td><b>{sheet.text(name)}</b>{hint}</td>'
        rows += f"<td>{_dice(faces)}</td>"
        if tiers.index(tier) == index:
            rows += f'<td rowspan="{tiers.count(tier)}">{_prizes(sheet, game, tier)}</td>'
        rows += "</tr>\n"
    return f"<table><tr>{headings}</tr>{rows}</table>"


def _prizes(sheet: PrintedPage, game: Bobing, tier: str) -> str:
    """List as many of a tier's prizes as fit: a column beside the top throws, and one line beside any other."""
    counts: Counter[str] = Counter()
    for line in game.prizes.lines:
        if line.tier == tier:
            counts[render(line.label, sheet.language)] += line.quantity
    named = list(counts.items())
    shown = 7 if tier == TOP else 3 if len(named) <= 3 else 2  # a third place then says how many others there are
    # The name has a span of its own so that a long one is cut short and the count is not.
    items = [f"<span>{sheet.text(excerpt(name))}</span>&nbsp;×&nbsp;{count}" for name, count in named[:shown]]
    if others := sum(count for _, count in named[shown:]):
        items.append(sheet.text(Plural("{n} other", "{n} others", n=others)))
    if not items:
        items.append(sheet.text(Msg("The title alone") if tier == TOP else Msg("No prize")))
    separator = "</p><p>" if tier == TOP else "&ensp;·&ensp;"
    return f"<b>{sheet.text(TIER_NAMES[tier])}</b><p>{separator.join(items)}</p>"


def _dice(faces: Iterable[int | None]) -> str:
    return dice_row(_die(face) for face in faces)


def _die(face: int | None) -> str:
    """Draw a die, where None stands for any face. Bobing's dice have a large red 1 and a red 4."""
    if not face:
        return empty_die()
    if face == 1:
        return die(pips(1, _RED, radius=8))
    if face == 4:
        return die(pips(4, _RED, radius=4.8, spacing=8))
    return die(pips(face))
