"""This file lays out Pickomino's rules in force, as a page to print."""

from collections.abc import Iterable
from dataclasses import asdict

from dicegames.exports.page import PrintedPage, columns, dice_row, die, pips
from dicegames.rules import pickomino
from dicegames.rules.pickomino import Pickomino
from dicegames.text.messages import Msg

_STYLE = """
body { --ink: #2c6437; --tint: #f1f6e8; --line: #bfd3a9; font-size: 12.3pt; line-height: 1.38 }
h2 { font-size: 16pt; margin-top: 5mm }
ul { font-size: inherit; line-height: inherit }
ol, ul { padding-left: 6mm }
.columns { grid-template-columns: 1fr 1fr }
footer { margin-top: 5mm }
.grill { display: flex; gap: 1mm; margin: 4mm 0 2mm }
.grill svg { flex: 1; min-width: 0 }
.example { display: flex; align-items: center; gap: 3mm; margin-top: 2.5mm; padding: 2.5mm 4mm; border-radius: 3mm;
  background: var(--tint) }
.example > svg { width: 8mm; flex: none }
.example p { flex: 1 }
"""
_WORM = (
    '<symbol id="worm" viewBox="0 0 40 20"><path d="M4 14C8 3 13 4 16 10S25 17 29 9" fill="none" stroke="#d9482b" '
    'stroke-width="6.5" stroke-linecap="round"/><circle cx="32" cy="7.5" r="5.5" fill="#d9482b"/>'
    '<circle cx="33.5" cy="6" r="2.2" fill="#fff"/><circle cx="34" cy="6" r="1.1" fill="#2b211c"/></symbol>'
)


def page(game: Pickomino, language: str) -> str:
    sheet = PrintedPage(language)
    title = Msg("Pickomino")
    turn = (
        Msg("Roll all the dice that you have not kept. You begin with eight."),
        Msg("Pick a face that you have not kept in this turn, and keep every die that shows it."),
        Msg("Roll again, or stop and add up. A worm counts 5, and you need at least one worm."),
    )
    taking = (
        Msg("Take the tile with your total, from the grill or from the top of a rival's stack."),
        Msg("If it is in neither place, take a lower tile from the grill."),
        Msg("Put it face up on your stack. Only the top tile can be stolen."),
    )
    bust = (
        Msg("You bust if a roll shows only faces you've already kept, or you end with no worm or no tile to take."),
        Msg("Put your top tile back on the grill, and turn the grill's highest tile face down for good."),
    )
    end = (
        Msg("The game ends when no tile is face up on the grill."),
        Msg("The most worms win. In a tie, the highest tile wins."),
    )
    example = Msg("Two worms, two 5s and a 4 make 24. Stop and take the tile, or risk the last three dice?")
    credit = Msg("Pickomino is a game by Reiner Knizia. This is an unofficial version, in our own words.")
    motto = Msg("Roast worms for 2 to 7 hungry birds. Whoever gathers the most worms wins.")
    parts = (
        f'<svg width="0" height="0" style="position:absolute">{_WORM}</svg>',
        sheet.header(title, motto, _dice((6, 5, 6))),
        f'<div class="grill">{"".join(map(_tile, pickomino.TILES))}</div>',
        sheet.section(Msg("A turn"), turn, numbered=True),
        f'<div class="example">{_dice((6, 6, 5, 5, 4))}<b>=</b>',
        f"{_tile(24)}<p>{sheet.text(example)}</p></div>",
        columns(sheet.section(Msg("Taking a tile"), taking), sheet.section(Msg("Going bust"), bust)),
        sheet.section(Msg("The end"), end),
        sheet.house_rules(pickomino.OPTIONS, asdict(game.rules)),
        sheet.footer(credit),
    )
    return sheet.document(title, _STYLE, parts)


def _dice(faces: Iterable[int]) -> str:
    return dice_row(_die(face) for face in faces)


def _die(face: int) -> str:
    if face == pickomino.WORM:
        return die('<use href="#worm" x="4" y="4" width="32" height="32"/>')
    return die(pips(face))


def _tile(number: int) -> str:
    count = pickomino.worms(number)
    worms = "".join(
        f'<use href="#worm" x="8" y="{55 + 11 * (index - count / 2)}" width="24" height="12"/>'
        for index in range(count)
    )
    return (
        '<svg viewBox="0 0 40 82"><rect x="1" y="1" width="38" height="80" rx="6" fill="#fffaf0" stroke="#5a4b40"/>'
        f'<text x="20" y="23" text-anchor="middle" font-size="20" font-weight="bold" fill="#2b211c">{number}</text>'
        f'<path d="M6 30H34" stroke="#b9ab98"/>{worms}</svg>'
    )
