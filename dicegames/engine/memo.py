"""Parts of a scene that seldom change need not be built and painted for every frame."""

from collections.abc import Callable, Hashable, Iterable
from typing import TypeVarTuple, cast

from dicegames.engine.drawing.canvas import Canvas
from dicegames.engine.drawing.pictures import Pic
from dicegames.engine.geometry import SCREEN
from dicegames.engine.scene import Node

Args = TypeVarTuple("Args")


class Memo:
    """A memo caches parts of a view, such as the 24 players' cards at a large table.

    In a view, `yield self.memo("scores", score_panel, game)` shows the same as `yield from score_panel(game)`, but
    builds and paints the nodes again only when `game` changes. The part must depend on its arguments alone, and hold
    no control and no animated sprite.
    """

    def __init__(self) -> None:
        self._parts: dict[Hashable, _CachedPart] = {}

    def __call__(self, key: Hashable, build: Callable[[*Args], Iterable[Node]], *args: *Args) -> Node:
        if key not in self._parts or self._parts[key].args != args:
            self._parts[key] = _CachedPart(args, build(*args))
        return self._parts[key]

    def clear(self) -> None:
        self._parts.clear()


class _CachedPart(Node):
    """A cached part paints its children once, on a canvas of its own, and copies those sprites into each frame."""

    may_hold_controls = False

    def __init__(self, args: object, children: Iterable[Node]) -> None:
        super().__init__(SCREEN)
        self.args = args
        self.children = list(children)
        self._painted: Canvas | None = None

    def draw(self, canvas: Canvas) -> None:
        if canvas.defer_missing:  # some pictures may be missing, so the result cannot be kept
            super().draw(canvas)
            return
        painted = self._painted
        if painted is None or painted.viewport != canvas.viewport or painted.language != canvas.language:
            painted = Canvas(canvas.pictures, canvas.viewport, canvas.language)
            super().draw(painted)
            self._painted = painted
        if canvas.pictures.evicts_after_this_frame:
            for picture, _, _ in painted.static:
                canvas.pictures.peek(cast(Pic, picture))
        canvas.static.update(painted.static)
        canvas.text_layouts.extend(painted.text_layouts)
