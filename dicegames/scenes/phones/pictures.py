"""This file makes small files of the app's own art, for the page. Markup is sent as it is, and stays sharp."""

import re
from collections.abc import Callable, Hashable
from typing import Any, NamedTuple

import pygame

from dicegames.art import dice, props, raster
from dicegames.art.birds import figure
from dicegames.art.dice_style import DiceStyle
from dicegames.engine.drawing.canvas import opaque_surface
from dicegames.engine.drawing.pictures import Pic, draw_picture, pic
from dicegames.engine.geometry import SCREEN, Box, Colour, Viewport
from dicegames.evening.spec import AnySpec
from dicegames.phones.blocks import LOGO, Art
from dicegames.phones.files import File
from dicegames.phones.game import PhoneGame
from dicegames.scenes.base.offscreen import Layout, image_bytes
from dicegames.scenes.base.services import Services
from dicegames.scenes.table.results import ResultsScene

Recipe = tuple[Any, ...]  # a function that gives a `File`, then its arguments, which are hashable
_DIE_PIXELS, _DIE_EDGE_COLOUR = 112, (214, 200, 172)
_BLANK_DICE = DiceStyle(dict.fromkeys(range(1, 7), lambda scale: raster.blank((1, 1))), "bowl", _DIE_PIXELS)
RESULTS_VIEWPORT = Viewport((1600, 900), 1600 / SCREEN.w, 0, 0)
_ROUGH_COLOURS = 0xF0  # the bits of each channel that are kept, which halves a small picture's file


def svg(markup: Callable[..., str], view: Box, *args: Hashable) -> File:
    size = f'width="{view.w}" height="{view.h}" viewBox="{view.x} {view.y} {view.w} {view.h}"'
    shapes = _shortened(markup(*args))
    return File.of("svg", f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{shapes}</svg>'.encode())


def _shortened(markup: str) -> str:
    """Return the same shapes, with numbers of four digits at most, and without opacities that change nothing."""
    markup = re.sub(r' (stop-)?opacity="1\.000"', "", markup)
    return re.sub(r"\d+\.\d+", lambda number: f"{float(number[0]):.4g}", markup)


def png(picture: Pic) -> File:
    surface = draw_picture(picture, 1).copy()
    pixels = pygame.surfarray.pixels3d(surface)
    pixels &= _ROUGH_COLOURS
    pixels |= 0x08  # the middle of the bits that were dropped
    pixels[pygame.surfarray.array_alpha(surface) == 0] = 0
    del pixels  # which has the surface locked
    return File.of("png", image_bytes(surface, "png"))


def jpeg(picture: Pic, background: Colour) -> File:
    """Return a picture on a plain background. The page cuts its outline."""
    drawn = draw_picture(picture, 1)
    surface = opaque_surface(drawn.get_size())
    surface.fill(background)
    surface.blit(drawn, (0, 0))
    return File.of("jpg", image_bytes(surface, "jpg"))


def die(style: DiceStyle, face: int | None) -> Recipe:
    """A die that has not been rolled has no face, and is blank."""
    return jpeg, pic(dice.flat, style if face else _BLANK_DICE, face or 1, _DIE_PIXELS), _DIE_EDGE_COLOUR


def _no_recipe(art: Art) -> Recipe:
    raise LookupError(f"there is no picture for {art}")


class PhoneSupport(NamedTuple):
    """A game gives the phones its screens, and says how its own pictures are made."""

    game: PhoneGame[Any, Any] = PhoneGame()
    recipe: Callable[[Art], Recipe] = _no_recipe  # it is followed on a worker, so it may write no text
    poster: Callable[[Any, str], Layout] | None = None  # the picture to share, from an evening and a language
    results_scene: Callable[[Services, Any], ResultsScene[Any]] | None = None  # from the router, for lack of a poster


SupportOf = Callable[[AnySpec], PhoneSupport]


def recipe_of(art: Art, support: PhoneSupport) -> Recipe:
    if art.kind == "bird":
        return svg, figure.markup, Box(-50, -50, 100, 100), *art.key
    if art == LOGO:
        return png, pic(props.logo, 160)
    return support.recipe(art)
