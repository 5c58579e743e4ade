"""The coach's panel."""

from collections.abc import Iterable

from dicegames.art import birds, dice, worms
from dicegames.bots.coach import Advice, Prospect
from dicegames.i18n import Msg, Text
from dicegames.rules.pickomino import FACES
from dicegames.scenes.pickomino.pieces import SIDE
from dicegames.stage.geometry import Box
from dicegames.stage.pictures import pic
from dicegames.stage.scene import Action, Node
from dicegames.widgets.basics import Label, Panel, Picture
from dicegames.widgets.controls import Button
from dicegames.widgets.theme import ALARM, CREAM, GOLD, GREEN, LEFT, RIGHT, TOP_LEFT


def percent(chance: float) -> str:
    """Never 0% or 100% for what is not certain."""
    return "<1%" if 1e-9 < chance < 0.005 else ">99%" if 0.995 <= chance < 1 - 1e-9 else f"{chance:.0%}"


def panel(advice: Advice, numbers: bool, toggle: Action) -> Iterable[Node]:
    inside = SIDE.inset(18)
    yield Panel(SIDE, "wood", lit=True)
    title = advice.closeness if numbers else Msg("Coach")
    yield Label(inside.band(12, 64).trim(left=6, right=92), title, 36, GOLD, LEFT)
    button = Box(inside.right - 80, SIDE.y + 12, 86, 64)
    yield Button("numbers", button, "", toggle, icon="chart", tone="ivory" if numbers else "dark")
    if not numbers:
        yield Label(inside.inset(6).band(84, 200), advice.reason, 40, CREAM, TOP_LEFT, name="advice")
        yield Picture(pic(birds.bird, "owl", 112, "calm"), (SIDE.right - 84, SIDE.bottom - 10), (0.5, 1))
        return
    rows = len(advice.options) + (advice.bust_chance is not None)
    top = SIDE.h - 14 - max(rows, 4) * 35
    yield Label(inside.band(76, top - 76), advice.reason, 32, CREAM, TOP_LEFT, name="advice")
    for row, option in enumerate(advice.options):
        yield from _prospect(option, inside.band(top + 35 * row, 35), GREEN if row == 0 else CREAM)
    if advice.bust_chance is not None:
        words = Msg("Next roll busts: {chance:.1%}", chance=advice.bust_chance)
        yield Label(inside.band(top + 35 * rows - 30, 35), words, 30, ALARM, LEFT, name="bust-chance")


def _prospect(option: Prospect, box: Box, colour: tuple[int, int, int]) -> Iterable[Node]:
    move = option.move
    if move.word == "keep":
        yield Picture(pic(dice.flat, "worm", FACES.index(move.args[0]) + 1, 32), (box.x + 16, box.cy))
        yield Label(Box(box.x + 38, box.y, 66, box.h), f"→{option.total}", 28, colour, LEFT)
    else:
        words: Text = Msg("Roll") if move.word == "roll" else Msg("Stop")
        yield Label(box._replace(w=100), words, 28, colour, LEFT)
    yield Label(
        Box(box.x + 106, box.y, 122, box.h), Msg("tile {chance}", chance=percent(option.tile_chance)), 28, colour, LEFT
    )
    last = box.trim(left=234)
    if option.win_chance is None:
        yield Label(last.trim(right=44), f"{option.worms:+.1f}", 28, colour, RIGHT)
        yield Picture(pic(worms.worm, 40), (last.right - 20, last.cy))
    else:
        yield Label(last, Msg("win {chance}", chance=percent(option.win_chance)), 28, colour, RIGHT)
