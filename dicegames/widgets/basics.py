"""These nodes show something and take no input."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import KW_ONLY, dataclass

import pygame

from dicegames.art import birds, dice, furniture, icons
from dicegames.art.dice_style import DiceStyle
from dicegames.engine.drawing.canvas import Canvas
from dicegames.engine.drawing.pictures import Pic, pic
from dicegames.engine.geometry import SCREEN, Box, Colour, Point
from dicegames.engine.scene import Node
from dicegames.text.messages import Text
from dicegames.widgets.theme import CENTRE, CREAM, GOLD

Backdrop = Callable[[float, int, int], pygame.Surface]  # from the scale, and the window's size in pixels


@dataclass(eq=False)
class Label(Node):
    """A label's text wraps and shrinks to fit its box. Only players' own text `may_truncate`, with an ellipsis."""

    box: Box
    text: Text
    size: float = 32
    colour: Colour = CREAM
    align: Point = CENTRE
    _: KW_ONLY
    name: str = ""
    bold: bool = False
    outline: bool = False
    may_truncate: bool = False
    alpha: float = 1
    zoom: float = 1
    animated: bool = False

    def paint(self, canvas: Canvas) -> None:
        canvas.write(
            self.text,
            self.box,
            self.size,
            self.colour,
            self.align,
            bold=self.bold,
            outline=self.outline,
            may_truncate=self.may_truncate,
            alpha=self.alpha,
            zoom=self.zoom,
            animated=self.animated,
        )


class Picture(Node):
    """This node puts a picture at a point. `anchor` is the picture's point that goes there, as shares of its size."""

    def __init__(self, picture: Pic, at: Point, anchor: Point = CENTRE, *, alpha: float = 1, name: str = "") -> None:
        self.box, self.picture, self.anchor, self.alpha, self.name = Box(*at, 0, 0), picture, anchor, alpha, name

    def paint(self, canvas: Canvas) -> None:
        canvas.put(self.picture, self.box[:2], self.anchor, alpha=self.alpha)


class CustomPaint(Node):
    """This node calls a function to draw on the canvas."""

    def __init__(self, draw: Callable[[Canvas], None]) -> None:
        self.box, self.painter = SCREEN, draw

    def paint(self, canvas: Canvas) -> None:
        self.painter(canvas)


class Group(Node):
    """A group holds the controls of one thing, such as a row of a list or a set of keys. It draws nothing itself."""

    def __init__(self, children: Iterable[Node]) -> None:
        self.box, self.children = SCREEN, list(children)


def panel(box: Box, tone: str, lit: bool = False) -> Pic:
    return pic(furniture.panel, round(box.w), round(box.h), tone, lit)


class Panel(Node):
    """A panel is a framed background for its children. `tone` is its material, and a `lit` one has a gold border."""

    def __init__(self, box: Box, tone: str, *children: Node, lit: bool = False, name: str = "") -> None:
        self.box, self.tone, self.children, self.lit, self.name = box, tone, children, lit, name

    def paint(self, canvas: Canvas) -> None:
        canvas.put(panel(self.box, self.tone, self.lit), self.box.centre)


def backdrop(draw: Backdrop) -> Node:
    return CustomPaint(lambda canvas: canvas.backdrop(draw))


def halo(box: Box, colour: Colour = GOLD, alpha: float = 1) -> Node:
    """Return a glow around a box."""
    return Picture(pic(furniture.halo, round(box.w), round(box.h), colour, alpha), box.centre)


def badge(bird: str, at: Point, size: float, alpha: float = 1) -> Node:
    """Return a bird's portrait in a ring."""
    return Picture(pic(birds.badge, bird, size), at, alpha=alpha)


def dice_row(style: DiceStyle, faces: Sequence[int], at: Point, edge: float, align: float = 0) -> Iterable[Node]:
    """Return small dice in a line. `align` is 0 if the line starts at `at`, and 0.5 if it is centred there."""
    pitch = edge * 1.1
    left = at[0] - align * (pitch * len(faces) - 0.1 * edge) + edge / 2
    return [Picture(pic(dice.flat, style, face, edge), (left + i * pitch, at[1])) for i, face in enumerate(faces)]


def pill(scale: float, w: float, h: float, colour: Colour) -> pygame.Surface:
    """Draw a filled rectangle with fully rounded ends."""
    size = max(1, round(w * scale)), max(1, round(h * scale))
    large = pygame.Surface((2 * size[0], 2 * size[1]), pygame.SRCALPHA)
    large.fill((*colour, 0))
    pygame.draw.rect(large, colour, large.get_rect(), border_radius=min(size))
    return pygame.transform.smoothscale(large, size)


def tick_or_cross(good: bool, at: Point, size: int = 62, name: str = "") -> list[Node]:
    """Return the nodes of a round badge: a green tick, or a red cross."""
    return [
        Picture(pic(pill, size, size, CREAM), at),
        Picture(pic(pill, size - 8, size - 8, (28, 128, 56) if good else (196, 30, 28)), at),
        Picture(pic(icons.icon, "check" if good else "close", round(size * 0.58), CREAM), at, name=name),
    ]


def meter(box: Box, share: float, colour: Colour) -> Iterable[Node]:
    """Yield the nodes of a progress bar, filled to `share`, from 0 to 1."""
    yield Picture(pic(pill, box.w, box.h, (16, 8, 8)), box.centre)
    if share > 0:
        inner = box.inset(3, 3)
        width = max(inner.h, round(inner.w * min(share, 1) / 4) * 4)
        yield Picture(pic(pill, width, inner.h, colour), (inner.x, inner.cy), (0, 0.5))
