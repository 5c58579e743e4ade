"""Pickomino's dice have black pips, and a worm in place of the 6."""

from dataclasses import replace

from dicegames.art.dice_geometry import TRAY_EDGE
from dicegames.art.dice_style import DiceStyle, Pips
from dicegames.art.icons import icon
from dicegames.pickomino.art.worms import worm

BLACK, _TAN = (40, 36, 48), (122, 84, 48)

WORM_DICE = DiceStyle(
    faces={
        1: Pips(0, 0.125, BLACK),
        2: Pips(0.2, 0.102, BLACK),
        3: Pips(0.215, 0.1, BLACK),
        4: Pips(0.2, 0.1, BLACK),
        5: Pips(0.215, 0.098, BLACK),
        6: lambda scale: worm(scale, 84),
    },
    vessel="tray",
    edge=TRAY_EDGE,
)
# A die that has not been rolled has a question mark on every side.
UNROLLED_DICE = replace(WORM_DICE, faces=dict.fromkeys(WORM_DICE.faces, lambda scale: icon(scale, "help", 60, _TAN)))
