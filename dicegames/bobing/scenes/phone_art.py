"""This file gives the phones Bobing's screens, and draws the pictures that those name."""

import pygame

from dicegames.art.dice_geometry import COS_TILT
from dicegames.bobing.art import bowl
from dicegames.bobing.art.dice import CHINESE_DICE
from dicegames.bobing.art.hat import hat
from dicegames.bobing.hall.phone import FinalPhone, PartyPhone
from dicegames.bobing.scenes.prizes.pictures import prize_picture
from dicegames.bobing.scenes.results import poster
from dicegames.engine.drawing.pictures import pic
from dicegames.phones.blocks import Art
from dicegames.scenes.phones import pictures
from dicegames.scenes.phones.pictures import PhoneSupport, Recipe

_BOWL_RADIUS, _RIM_COLOUR = 256, (214, 164, 62)
_PRIZE_PIXELS, _HAT_PIXELS = 90, 112


def _bowl_without_shadow(scale: float) -> pygame.Surface:
    whole = bowl.bowl(scale, _BOWL_RADIUS)
    rim = pygame.Rect(0, 0, 2 * _BOWL_RADIUS * scale, 2 * _BOWL_RADIUS * COS_TILT * scale)
    rim.center = whole.get_rect().center
    return whole.subsurface(rim)


def _recipe(art: Art) -> Recipe:
    if art.kind == "die":
        return pictures.die(CHINESE_DICE, art.key)
    if art.kind == "bowl":
        return pictures.jpeg, pic(_bowl_without_shadow), _RIM_COLOUR
    if art.kind == "hat":
        return pictures.png, pic(hat, _HAT_PIXELS)
    return pictures.png, prize_picture(art.key, _PRIZE_PIXELS)


PHONES = PhoneSupport(PartyPhone(), _recipe, poster.layout)
FINAL_PHONES = PHONES._replace(game=FinalPhone())
