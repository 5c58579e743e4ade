"""Pickomino's dice have black pips, and a worm in place of the 6."""

import math
from dataclasses import replace

import pygame

from dicegames.art.dice import die
from dicegames.art.dice_geometry import TRAY_EDGE, Z, compose, turn
from dicegames.art.dice_style import DiceStyle, Pips
from dicegames.art.icons import icon
from dicegames.engine.drawing.pictures import Pic, pic
from dicegames.pickomino.art.worms import worm

BLACK, _TAN = (40, 36, 48), (176, 116, 52)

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
# A die that has not been rolled is blank, but for a small question mark.
UNROLLED_DICE = replace(WORM_DICE, faces=dict.fromkeys(WORM_DICE.faces, lambda scale: icon(scale, "help", 52, _TAN)))
# How such dice lie: the bearing of the axis about which each leans, how far it leans, and its twist.
_TILTS = (2.4, 0.42, -0.3), (2.0, 0.5, 0.22), (2.9, 0.46, 0.1), (2.5, 0.38, 0.42)
_WARM_LIGHT = 20, 16, 8  # is added, as a die that leans faces away from the lamp


def unrolled(index: int, edge: float) -> Pic:
    """Return a die of a heap. A few tilts serve for all the dice."""
    return pic(_tilted_die, index % len(_TILTS), edge)


def _tilted_die(scale: float, tilt: int, edge: float) -> pygame.Surface:
    axis, lean, twist = _TILTS[tilt]
    rotation = compose(turn((math.cos(axis), math.sin(axis), 0), lean), turn(Z, twist))
    picture = die(scale, UNROLLED_DICE, rotation, edge)
    picture.fill(_WARM_LIGHT, special_flags=pygame.BLEND_RGB_ADD)
    return picture
