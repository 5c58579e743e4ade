"""A canvas lists the sprites that one frame should show. The compositor compares them with the last frame's."""

import time
from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import NamedTuple

import pygame

from dicegames.engine.drawing import text as typeset
from dicegames.engine.drawing.pictures import Pic, PictureCache, pic
from dicegames.engine.geometry import Box, Colour, Point, Viewport
from dicegames.engine.timeline import between
from dicegames.text.messages import Text, render

# A key that names the pixels, their rectangle in the window, and an alpha. Equal sprites look the same.
Sprite = tuple[Hashable, tuple[int, int, int, int], int]
Layer = dict[Sprite, pygame.Surface]  # in order from back to front
Zoom = float | Point  # one factor, or one across and another down
OPAQUE = 255
CENTRE, CORNER = (0.5, 0.5), (0.0, 0.0)  # anchors: the point of a picture that is placed, as shares of its size

_DIM_COLOUR = (6, 4, 10)
_DIM_STRIP_HEIGHT = 128  # pixels
_LARGEST_SMOOTH_ZOOM = 150_000  # pixels: more take too long, and only moving things are zoomed, so it does not show
_TEXT_SECONDS_PER_FRAME = 0.006  # how long one frame may spend drawing the text of a scene that is not yet shown


def opaque_surface(size: tuple[int, int]) -> pygame.Surface:
    """Return a surface with no alpha channel, whatever the window's format.

    Use it in place of `Surface(size)`, `convert()` or a copy of the screen. Those take the window's format, which on
    macOS has an alpha channel, and whatever is drawn on them can then end up transparent.
    """
    return pygame.Surface(size, 0, 32)


def solid(scale: float, w: float, h: float, colour: Colour) -> pygame.Surface:
    """Draw a rectangle of one colour."""
    surface = opaque_surface((max(1, round(w * scale)), max(1, round(h * scale))))
    surface.fill(colour)
    return surface


class TextLayout(NamedTuple):
    """A layout records where a text was placed and how it was made to fit. The layout test reads these."""

    box: Box  # the room that it was given
    ink: Box  # the room that it takes
    fitted: typeset.Fitted
    may_truncate: bool


class Canvas:
    """Nodes paint themselves on a canvas, in layout units. It records sprites, and changes no pixel itself.

    Static sprites are cheap for as long as they stay the same. Animated ones are cheap to move, and lie over all the
    static ones.

    With `defer_missing`, a picture that is not in the cache is ordered from the workers instead of being drawn now.
    The canvas is then not `complete`, and only the start of a transition may show it.
    """

    def __init__(self, pictures: PictureCache, viewport: Viewport, language: str, defer_missing: bool = False) -> None:
        self.pictures = pictures
        self.viewport = viewport
        self.language = language
        self.defer_missing = defer_missing
        self.static: Layer = {}
        self.animated: Layer = {}
        self.text_layouts: list[TextLayout] = []
        self.complete = True
        self.frozen = False  # makes every sprite static, so that a scene under a dialog stays under it
        self.hover = ""  # the name of the node under the pointer or the focus
        self.pressed = ""  # the name of the node that is held down
        self.shake: Point = (0, 0)  # an offset for all the static sprites
        self.idle_tasks: list[Callable[[], object]] = []  # run on another thread before the next frame, if time allows
        self._text_seconds = 0.0

    def put(
        self,
        picture: Pic,
        at: Point,
        anchor: Point = CENTRE,
        *,
        alpha: float = 1,
        zoom: Zoom = 1,
        animated: bool = False,
        optional: bool = False,
    ) -> None:
        """Show a picture. An optional one never delays a frame: it appears when a worker has drawn it."""
        surface = self.pictures.order(picture) if self.defer_missing or optional else self.pictures.get(picture)
        if surface is not None:
            self._add_sprite(picture, surface, at, anchor, alpha, zoom, animated)
        elif not optional:
            self.complete = False

    def prepare(self, picture: Pic) -> None:
        """Have a worker draw a picture that a later frame may show."""
        self.pictures.order(picture)

    def put_surface(self, surface: pygame.Surface, at: Point, animated: bool) -> None:
        """Show pixels that are not worth caching, such as a die in mid-air."""
        self._add_sprite(surface, surface, at, CENTRE, alpha=1, zoom=1, animated=animated)

    def backdrop(self, draw: Callable[[float, int, int], pygame.Surface]) -> None:
        """Fill the whole window with a picture. `draw` gets the scale and the window's size in pixels."""
        self.put(pic(draw, *self.viewport.size), self.viewport.to_units((0, 0)), CORNER)
        if self.pictures.empty:  # at launch this is the slowest picture, so start on it at once
            self.pictures.dispatch()

    def clear(self) -> None:
        """Drop all that has been painted so far, before covering the whole window. Its pictures stay in the cache."""
        self.static.clear()
        self.animated.clear()
        self.text_layouts.clear()

    def dim_screen(self, alpha: float) -> None:
        """Darken all that has been painted so far. One strip is repeated down the window, to save memory."""
        (width, height), scale = self.viewport.size, self.viewport.scale
        self.text_layouts.clear()  # dimmed text is not meant to be read
        strip = pic(solid, width / scale, _DIM_STRIP_HEIGHT / scale, _DIM_COLOUR)
        for top in range(0, height, _DIM_STRIP_HEIGHT):
            self.put(strip, self.viewport.to_units((0, top)), CORNER, alpha=alpha)

    def write(
        self,
        text: Text,
        box: Box,
        size: float,
        colour: Colour,
        align: Point = CENTRE,
        *,
        bold: bool = False,
        outline: bool = False,
        may_truncate: bool = False,
        alpha: float = 1,
        zoom: float = 1,
        animated: bool = False,
    ) -> None:
        """Show a text in the canvas's language, fitted to a box. It is zoomed about its own centre, after fitting."""
        words, names = render(text, self.language), typeset.names_in(text)
        layout, lines = _lay_out_text(words, names, box, size, colour, align, bold, outline, may_truncate)
        if alpha > 0:
            self.text_layouts.append(layout)
        for picture, at in lines:
            surface = self.pictures.peek(picture) or self._draw_text_line(picture)
            if surface is None:
                self.complete = False
                continue
            if zoom != 1:
                at = between(layout.ink.centre, at, zoom)
            self._add_sprite(picture, surface, at, CENTRE, alpha, zoom, animated)

    def _draw_text_line(self, picture: Pic) -> pygame.Surface | None:
        """Draw a line of text here, as fonts are not thread-safe. Return None to put it off to a later frame."""
        if self.defer_missing and self._text_seconds > _TEXT_SECONDS_PER_FRAME:
            return None
        began = time.perf_counter()
        surface = self.pictures.get(picture)
        self._text_seconds += time.perf_counter() - began
        return surface

    def _add_sprite(
        self, key: Hashable, surface: pygame.Surface, at: Point, anchor: Point, alpha: float, zoom: Zoom, animated: bool
    ) -> None:
        if alpha <= 0:
            return
        if zoom != 1:
            surface = _zoom(surface, zoom)
            key = key, surface.get_size()
        _, scale, left, top = self.viewport
        w, h = surface.get_size()
        rect = round(left + at[0] * scale - w * anchor[0]), round(top + at[1] * scale - h * anchor[1]), w, h
        layer = self.animated if animated and not self.frozen else self.static
        layer[key, rect, min(OPAQUE, round(alpha * OPAQUE))] = surface


def _zoom(surface: pygame.Surface, zoom: Zoom) -> pygame.Surface:
    across, down = zoom if isinstance(zoom, tuple) else (zoom, zoom)
    w, h = surface.get_size()
    size = max(1, round(w * across)), max(1, round(h * down))
    if w * h > _LARGEST_SMOOTH_ZOOM:
        return pygame.transform.scale(surface, size)
    return pygame.transform.smoothscale(surface, size)


@lru_cache(maxsize=512)
def _lay_out_text(
    text: str,
    names: tuple[str, ...],
    box: Box,
    size: float,
    colour: Colour,
    align: Point,
    bold: bool,
    outline: bool,
    may_truncate: bool,
) -> tuple[TextLayout, list[tuple[Pic, Point]]]:
    """Return a text's layout, and the picture and centre of each of its lines."""
    fitted = typeset.fit(text, box.w, box.h, size, bold, names)
    line_height = fitted.size * typeset.LEADING
    top = box.y + (box.h - fitted.height) * align[1]

    def left_edge(width: float) -> float:
        return box.x + (box.w - width) * align[0]

    lines = []
    for row, (line, width) in enumerate(zip(fitted.lines, fitted.widths, strict=True)):
        if width >= 1:  # the font refuses text of no width
            picture = pic(typeset.draw_line, line, fitted.typeface, fitted.size, width, colour, outline)
            lines.append((picture, (left_edge(width) + width / 2, top + (row + 0.52) * line_height)))
    widest = max(fitted.widths)
    ink = Box(left_edge(widest), top, widest, fitted.height).inset(0, fitted.size * 0.1)
    return TextLayout(box, ink, fitted, may_truncate), lines
