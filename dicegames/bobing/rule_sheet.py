"""This file lays out Bobing's rules and prizes in force, as a page to print."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import asdict

from dicegames.exports.page import PrintedPage, columns, dice_row, die, empty_die, pips
from dicegames.rules.bobing import Bobing, options
from dicegames.rules.bobing.prizes import TIER_NAMES, TIERS, TOP, Line
from dicegames.rules.bobing.ranks import RANKS, other_forms, ranks_in_order
from dicegames.rules.house import worded_for
from dicegames.text.messages import Msg, Plural, render
from dicegames.text.names import shorten, width

STYLE = """
body { --ink: #a8201a; --tint: #fbf3e2; --line: #dcc592 }
.columns { grid-template-columns: 1fr 1.7fr }
table { width: 100%; border-collapse: collapse; table-layout: fixed }
th { text-align: left; font-size: 8.5pt; color: #6f6258; padding: 0 2mm 1mm }
.throws { width: 21% }
.faces { width: 33% }
td { border-top: .25mm solid var(--line); border-bottom: .25mm solid var(--line); padding: .8mm 2mm }
.top td { background: var(--tint) }
td[rowspan] { border-left: .25mm solid var(--line); padding-left: 3.5mm }
td b { font-size: 11.5pt }
.item { display: inline-block; overflow-wrap: anywhere }
.item:not(:last-child)::after { content: " ·" }
td small { display: block; font-size: 8pt; line-height: 1.15; color: #6f6258 }
.top td[rowspan] b { font-size: 17pt; color: var(--ink) }
"""
# These widths of text are in Latin letters; a Chinese character counts two.
_ONE_LINE = 48  # of a tier's prizes
_AROUND_A_NAME = 7  # its count, and the dot before the next
_LONGEST_NAME = 48
_TOP_ROOM = 300  # the top prizes stand beside six rows
_RED = "#d0201a"
HOW_TO_BEGIN = (
    Msg("Throw two dice and count round the table, clockwise, to see who starts."),
    Msg("In turn, throw all six dice into the bowl, once."),
)
TOP_WAITS = Msg("The Top Scholar's prize waits on the table. It goes to whoever leads at the end.")


def page(game: Bobing, language: str) -> str:
    sheet = PrintedPage(language)
    title = Msg("Bobing")
    motto = Msg("Six dice, one bowl, and the luck of the Mid-Autumn moon")
    rules = asdict(game.rules)
    play = (
        *HOW_TO_BEGIN,
        Msg("Find the first row above that your dice fit, and take one of its prizes."),
        TOP_WAITS,
        who_leads(game.rules),
    )
    footer = Msg("An empty die stands for any other face. House rules in bold differ from the usual Xiamen game.")
    parts = (
        sheet.header(title, motto, dice((4, 1, 4))),
        rank_table(sheet, game, TIERS),
        columns(
            sheet.section(Msg("How to play"), play, numbered=True),
            sheet.house_rules(worded_for(rules, options.OPTIONS), rules),
        ),
        sheet.footer(footer),
    )
    return sheet.document(title, STYLE, parts)


def final_page(game: Bobing, language: str, rule_keys: Sequence[str]) -> str:
    """Return the page for a party's final, which lists the 状元 throws alone."""
    sheet, title, rules = PrintedPage(language), Msg("The final"), asdict(game.rules)
    house_rules = [option for option in worded_for(rules, options.OPTIONS) if option.key in rule_keys]
    play = (
        *HOW_TO_BEGIN,
        Msg("It ends with the round in which a Top Scholar is thrown. The highest throw wins."),
        Msg("The next best throws take the other places."),
    )
    parts = (
        sheet.header(title, Msg("Who is Champion of Champions?"), dice((4, 1, 4))),
        rank_table(sheet, game, [TOP]),
        columns(sheet.section(Msg("How to play"), play, numbered=True), sheet.house_rules(house_rules, rules)),
    )
    return sheet.document(title, STYLE, parts)


def who_leads(rules: options.Rules) -> Msg:
    if rules.alike_order == "face" or rules.biandijin:
        return Msg(
            "The higher row leads. Within a row, go by our house rules, then the sum of the other dice, "
            "then the earlier throw."
        )
    return Msg("The higher row leads. Within a row, add up the other dice. If they are equal, the earlier throw leads.")


def rank_table(sheet: PrintedPage, game: Bobing, of_tiers: Sequence[str], room: int = _ONE_LINE) -> str:
    """Return a table with a row for each winning throw, best first.

    The throws of one tier share a cell of prizes, which for a lesser tier has `room` for that many letters.
    """
    titles = ((Msg("The throw"), "throws"), (Msg("Dice"), "faces"), (Msg("Prize"), "prizes"))
    headings = "".join(f'<th class="{column}">{sheet.text(heading)}</th>' for heading, column in titles)
    order = [key for key in ranks_in_order(game.rules) if RANKS[key].tier in of_tiers]
    tiers = [RANKS[key].tier for key in order]
    rows = ""
    for index, key in enumerate(order):
        name, tier, _ = RANKS[key]
        assert tier
        hint = f"<small>{sheet.text(text)}</small>" if (text := other_forms(key, game.rules)) else ""
        rows += f'<tr class="{"top" if tier == TOP else ""}" id="{key}"><td><b>{sheet.text(name)}</b>{hint}</td>'
        rows += f"<td>{rank_dice(key)}</td>"
        if tiers.index(tier) == index:
            rows += f'<td rowspan="{tiers.count(tier)}">{_prizes(sheet, game, tier, room)}</td>'
        rows += "</tr>\n"
    return f"<table><tr>{headings}</tr>{rows}</table>"


def _prizes(sheet: PrintedPage, game: Bobing, tier: str, room: int) -> str:
    items = prize_items(sheet, game.prizes.stock[tier], _TOP_ROOM if tier == TOP else room)
    none = Msg("The title alone") if tier == TOP else Msg("No prize")
    return f"<b>{sheet.text(TIER_NAMES[tier])}</b><p>{items or sheet.text(none)}</p>"


def prize_items(sheet: PrintedPage, prizes: Iterable[Line], room: int) -> str:
    """Name and count as many kinds of `prizes` as fit into `room` letters, and then count the others."""
    counts = Counter(render(line.label, sheet.language) for line in prizes)
    items, longest = [], min(_LONGEST_NAME, room - 2 * _AROUND_A_NAME)
    for name in list(counts):
        shown = shorten(name, longest)
        room -= width(shown) + _AROUND_A_NAME
        if room < (_AROUND_A_NAME if len(counts) > 1 else 0):
            break
        items.append(f"{sheet.text(shown)}&nbsp;×&nbsp;{counts.pop(name)}")
    if counts:
        items.append(sheet.text(Plural("{n} other", "{n} others", n=counts.total())))
    return " ".join(f'<span class="item">{item}</span>' for item in items)


def rank_dice(rank: str) -> str:
    pattern = RANKS[rank].pattern
    return dice([*pattern, *[None] * (6 - len(pattern))])


def dice(faces: Iterable[int | None]) -> str:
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
