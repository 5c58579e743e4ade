"""This file draws the grill, its tiles and the tray."""

import math
from collections.abc import Container, Iterable

import pygame

from dicegames.art import furniture, particles
from dicegames.engine.drawing.canvas import Canvas
from dicegames.engine.drawing.pictures import Pic, pic
from dicegames.engine.geometry import Box
from dicegames.engine.scene import Node
from dicegames.engine.timeline import clamp
from dicegames.pickomino.art import tiles
from dicegames.pickomino.art.grill import grill
from dicegames.pickomino.art.props import flame
from dicegames.pickomino.art.tray import tray
from dicegames.pickomino.scenes.table.layout import GRILL, SHELF_HEIGHT, TILE_WIDTH, TRAY, slot
from dicegames.rules.pickomino import TILES
from dicegames.widgets.basics import Picture, halo
from dicegames.widgets.theme import GOLD

_SHADOW_COLOUR = (0, 0, 0)
_SHADOW_OFFSET = 6  # how far below the grill and the tray their shadows fall
_SPARK_COLOUR = (255, 150, 50)
_MOST_SPARKS = 8
_BACK = pic(tiles.back, TILE_WIDTH)
_FLAMES = pic(flame, 96, False), pic(flame, 96, True)


def pictures() -> list[Pic]:
    """Return the pictures that the grill will show as the game goes on."""
    return [_BACK, *_FLAMES, *(pic(tiles.tile, tile, TILE_WIDTH) for tile in TILES)]


def tile_glow(tile: Box, bright: bool) -> Node:
    if bright:
        return halo(tile.inset(-3, -3), GOLD, 1)
    return halo(tile.inset(6, 6), GOLD, 0.5)


def grill_tiles(face_up: Iterable[int], face_down: Iterable[int]) -> Iterable[Node]:
    yield from (Picture(pic(tiles.tile, tile, TILE_WIDTH), slot(tile).centre, name=f"grill-{tile}") for tile in face_up)
    yield from (Picture(_BACK, slot(tile).centre) for tile in face_down)


def burning_tile(canvas: Canvas, tile: int, progress: float, with_flames: bool) -> None:
    """Paint flames that rise round a tile, and die down to leave it charred."""
    box = slot(tile)
    canvas.put(pic(tiles.tile, tile, TILE_WIDTH), box.centre)
    canvas.put(_BACK, box.centre, alpha=clamp((progress - 0.25) / 0.5), animated=True)
    if not with_flames:
        return
    height = math.sin(math.pi * clamp(progress)) ** 0.6
    for index, (across, size) in enumerate(((-34, 0.8), (34, 0.9), (0, 1.3))):
        flicker = 1 + 0.1 * math.sin(15 * progress + 2 * index)
        zoom = size * (0.6 + 0.4 * height), size * height * flicker
        canvas.put(_FLAMES[index % 2], (box.cx + across, box.bottom + 8), (0.5, 1), zoom=zoom, animated=True)


def embers(canvas: Canvas, time: float, covered: Container[int]) -> None:
    """Paint a few sparks that drift up, wherever a tile is missing and at the grill's two ends."""
    places = [slot(tile).cx for tile in TILES if tile not in covered] + [GRILL.x + 24, GRILL.right - 24]
    for index in range(min(_MOST_SPARKS, 2 * len(places))):
        cycle, age = divmod(time / 3.1 + index * 0.37, 1)
        x = places[(index * 5 + int(cycle) * 3) % len(places)] + 16 * math.sin(index * 2.2 + age * 4)
        spark = pic(particles.spark, 26, _SPARK_COLOUR)
        canvas.put(spark, (x, GRILL.bottom - 40 - 150 * age), alpha=math.sin(math.pi * age))


def _with_shadow(scale: float, piece: Pic) -> pygame.Surface:
    """Draw a piece and its shadow as one picture, which is quicker to repaint under the dice than two.

    The piece lies `_SHADOW_OFFSET` above the middle.
    """
    draw, width, height, *other_arguments = piece
    shadow = furniture.halo(scale, width - 8, height - 8, _SHADOW_COLOUR, 0.7)
    top = draw(scale, width, height, *other_arguments)
    shadow.blit(top, top.get_rect(center=shadow.get_rect().center).move(0, -round(_SHADOW_OFFSET * scale)))
    return shadow


def grill_and_tray() -> Iterable[Node]:
    for box, piece in (GRILL, pic(grill, GRILL.w, GRILL.h)), (TRAY, pic(tray, TRAY.w, TRAY.h, SHELF_HEIGHT)):
        yield Picture(pic(_with_shadow, piece), (box.cx, box.cy + _SHADOW_OFFSET))
