"""Controls are nodes that are clicked. One with no action is shown switched off."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import partial
from typing import Any, TypeVar

from dicegames.art import furniture, icons
from dicegames.engine.drawing.canvas import Canvas
from dicegames.engine.drawing.pictures import Pic, pic
from dicegames.engine.drawing.text import LEADING, fit
from dicegames.engine.geometry import SCREEN, Box, Colour
from dicegames.engine.scene import Action, DragHandler, Node
from dicegames.text.messages import Msg, Text, render
from dicegames.widgets.basics import Label, Panel, Picture, halo, pill
from dicegames.widgets.theme import CREAM, GOLD, INK, LEFT

T = TypeVar("T")
BIN_WIDTH = 122  # of the button at the end of a row, with the gap before it
_DISABLED_TEXT = (176, 164, 158)
_TAB_LINE = (255, 250, 235)
_TAB_FLARE = 10  # how far a tab's foot reaches under its neighbour


def button_face(box: Box, tone: str, state: str) -> Pic:
    return pic(furniture.button, round(box.w), round(box.h), tone, state)


def button_faces(box: Box, tone: str) -> Iterable[Pic]:
    """Return a button's faces for a scene to preload: a large one is too slow to draw as a throw starts."""
    return (button_face(box, tone, state) for state in ("rest", "hover", "down"))


@dataclass(eq=False)
class Button(Node):
    """A push button has a text, an icon or picture, and a smaller line of `detail` below.

    The `main` button of a scene is gold and larger. Only players' own text `may_truncate`. An icon alone
    needs a `tooltip`, and one that can be off needs `why_disabled`.
    """

    blocks_clicks = True

    name: str = field()
    box: Box
    text: Text
    action: Action | None = None
    _: KW_ONLY
    tone: str = "dark"
    icon: str = ""
    picture: Pic | None = None
    detail: Text = ""
    size: float = 34
    main: bool = False
    repeatable: bool = False
    may_truncate: bool = False
    tooltip: Text = ""
    why_disabled: Text = ""
    on_press: Callable[[], DragHandler | None] | None = None

    def __post_init__(self) -> None:
        if self.main:
            self.tone, self.size = "gold", max(self.size, 50)

    def _state(self, canvas: Canvas) -> str:
        if not self.enabled:
            return "off"
        if canvas.pressed == self.name:
            return "down"
        if canvas.hover == self.name:
            return "hover"
        return "rest"

    def _paint_body(self, canvas: Canvas) -> Box:
        """Draw the button without its content, and return the area for that."""
        state = self._state(canvas)
        canvas.put(button_face(self.box, self.tone if self.enabled else "dark", state), self.box.centre)
        pressed_offset = 4 if state == "down" else 0
        return self.box.inset(min(14, self.box.w / 12)).trim(top=2 + pressed_offset, bottom=8 - pressed_offset)

    @property
    def _text_colour(self) -> Colour:
        if not self.enabled:
            return _DISABLED_TEXT
        return INK if self.tone in ("gold", "ivory") else CREAM

    def paint(self, canvas: Canvas) -> None:
        area, colour = self._paint_body(canvas), self._text_colour
        icon_size = min(44, area.h - 14)
        picture = pic(icons.icon, self.icon, icon_size, colour) if self.icon else self.picture
        if picture and not self.text:
            canvas.put(picture, area.centre, alpha=1 if self.enabled or self.icon else 0.4)
            return
        if picture:
            area = self._paint_picture(canvas, area, picture, icon_size if self.icon else min(area.h, 72))
        if self.detail:
            area = self._paint_detail(canvas, area)
        canvas.write(self.text, area, self.size, colour, bold=True, may_truncate=self.may_truncate)

    def _paint_picture(self, canvas: Canvas, area: Box, picture: Pic, width: float) -> Box:
        """Draw the picture on the left, and return the area that is left for the text."""
        text_width = area.w - width - 10
        if not self.detail:  # the picture and the text are centred together
            fitted = fit(render(self.text, canvas.language), text_width, area.h, self.size, bold=True)
            text_width = min(text_width, max(fitted.widths) + 2)
        area = Box.around(area.centre, width + 10 + text_width, area.h)
        canvas.put(picture, (area.x + width / 2, area.cy))
        return area.trim(left=width + 10)

    def _paint_detail(self, canvas: Canvas, area: Box) -> Box:
        """Write the detail at the bottom, and return the area that is left for the text."""
        size, max_height = (34, 72) if area.h > 120 else (30, 38)
        height = fit(render(self.detail, canvas.language), area.w, max_height, size, bold=True).height + 2
        area = Box.around(area.centre, area.w, min(area.h - 4, self.size * LEADING + 2 + height))
        detail_area = area.trim(top=area.h - height)
        canvas.write(self.detail, detail_area, size, self._text_colour, bold=True, may_truncate=self.may_truncate)
        return area.trim(bottom=height)


class Switch(Button):
    """A switch is a button that is on or off, which it shows by a tick as well as by its colour."""

    def __init__(self, name: str, box: Box, text: Text, on: bool, action: Action | None, **options: Any) -> None:
        """The `options` are those of a `Button`."""
        super().__init__(name, box, text, action, size=32, **options)
        self.on = on

    def paint(self, canvas: Canvas) -> None:
        area = self._paint_body(canvas)
        at = area.x + 26, area.cy
        canvas.put(pic(pill, 46, 46, GOLD if self.on else (190, 170, 150)), at)
        canvas.put(pic(icons.icon, "check", 34, INK) if self.on else pic(pill, 38, 38, (28, 18, 22)), at)
        if self.icon:
            canvas.put(pic(icons.icon, self.icon, 40, self._text_colour), (area.right - 22, area.cy))
            area = area.trim(right=46)
        canvas.write(self.text, area.trim(left=62), self.size, self._text_colour, LEFT, bold=True)


class PictureButton(Button):
    """This large button has its icon over its words."""

    def paint(self, canvas: Canvas) -> None:
        area = self._paint_body(canvas)
        picture, words = area.trim(top=20, bottom=100), area.trim(top=area.h - 110, bottom=10)
        canvas.put(pic(icons.icon, self.icon, 144, GOLD if self.enabled else self._text_colour), picture.centre)
        canvas.write(self.text, words, 44, self._text_colour, bold=True)


class _Tab(Button):
    """A tab opens one part of a page. The open one has the tone `ivory`."""

    def _paint_body(self, canvas: Canvas) -> Box:
        box, is_open = self.box, self.tone == "ivory"
        face = pic(furniture.tab, round(box.w) + 2 * _TAB_FLARE, box.h, is_open, self._state(canvas) != "rest")
        canvas.put(face, box.centre)
        return box.inset(12).trim(top=6 if is_open else 14)


def tabs(row: Box, titles: Mapping[str, Text], current: str, open_tab: Callable[[str], object]) -> Iterable[Node]:
    """Yield a row of tabs that stand on one line."""
    for (key, title), box in zip(titles.items(), row.row(len(titles), 0), strict=True):
        yield _Tab(
            f"tab-{key}", box, title, partial(open_tab, key), tone="ivory" if key == current else "dark", size=36
        )
    yield Picture(pic(pill, row.w + 80, 8, _TAB_LINE), (row.cx, row.bottom + 2))


class Card(Panel):
    """A card is a panel that can be clicked."""

    blocks_clicks = True

    def __init__(
        self,
        name: str,
        box: Box,
        tone: str,
        action: Action | None,
        *children: Node,
        lit: bool = False,
        tooltip: Text = "",
        why_disabled: Text = "",
    ) -> None:
        super().__init__(box, tone, *children, lit=lit, name=name)
        self.action, self.tooltip, self.why_disabled = action, tooltip, why_disabled
        self.text = next((child.text for child in children if child.text), "")

    def paint(self, canvas: Canvas) -> None:
        if self.name in (canvas.hover, canvas.pressed):
            colour = (255, 255, 255) if canvas.pressed == self.name else GOLD
            halo(self.box, colour, 0.8).paint(canvas)
        super().paint(canvas)


class HitArea(Node):
    """A hit area is an invisible, clickable box over something that another node draws."""

    def __init__(self, name: str, box: Box, action: Action | None, text: Text = "", *, tooltip: Text = "") -> None:
        self.name, self.box, self.action, self.text, self.tooltip = name, box, action, text, tooltip


class ClickCatcher(Node):
    """This invisible node covers the whole window, and takes the presses that no control does."""

    name = "anywhere"
    focusable = False

    def __init__(self, on_press: Callable[[], DragHandler | None]) -> None:
        self.box, self.on_press = SCREEN.inset(-2000, -2000), on_press


def choices(
    name: str, boxes: Sequence[Box], options: Iterable[tuple[T, Text]], chosen: T, choose: Callable[[T], object]
) -> Iterable[Node]:
    """Yield a button for each option. The chosen one is light, and ticked where there is room."""
    for box, (value, text) in zip(boxes, options, strict=False):
        on = value == chosen
        tick = "check" if on and box.w > 210 else ""
        yield Button(f"{name}-{value}", box, text, partial(choose, value), tone="ivory" if on else "dark", icon=tick)


def row_with_bin(name: str, key: object, row: Box, action: Action, delete: Action, *parts: Node) -> Iterable[Node]:
    """Yield a list's row: a card that shows `parts`, and a button that deletes it."""
    yield Card(f"{name}-{key}", row.trim(right=BIN_WIDTH), "night", action, *parts)
    yield Button(
        f"delete-{key}", row.trim(left=row.w - BIN_WIDTH + 12), "", delete, icon="trash", tooltip=Msg("Delete")
    )


def _step_button(name: str, box: Box, action: Action | None, icon: str, tooltip: Msg, at_the_end: Msg) -> Button:
    return Button(name, box, "", action, icon=icon, repeatable=True, tooltip=tooltip, why_disabled=at_the_end)


def stepper(name: str, box: Box, text: Text, less: Action | None, more: Action | None) -> Iterable[Node]:
    """Yield the nodes that show a value between a minus button and a plus button."""
    side = min(box.h, 76)
    left, right = box._replace(w=side), box.trim(left=box.w - side)
    yield _step_button(f"{name}-less", left, less, "minus", Msg("Less"), Msg("It cannot go any lower."))
    yield Label(box.inset(side + 4), text, 38, name=name, bold=True)
    yield _step_button(f"{name}-more", right, more, "plus", Msg("More"), Msg("It cannot go any higher."))


def stepper_actions(
    values: Sequence[T], value: T, change: Callable[[T], object]
) -> tuple[Action | None, Action | None]:
    """Return a stepper's two actions: to the previous value and to the next. Each is None at that end of the values."""
    index = values.index(value)
    return (
        partial(change, values[index - 1]) if index else None,
        partial(change, values[index + 1]) if index + 1 < len(values) else None,
    )


class Pager:
    """A pager splits a long list into pages of `size` items, and remembers which page is shown."""

    def __init__(self, size: int) -> None:
        self.size, self.page, self.count = size, 0, 1

    def current_items(self, items: Sequence[T]) -> Sequence[T]:
        """Return the items on the current page."""
        self.count = max(1, math.ceil(len(items) / self.size))
        self.turn(0)  # the list may have become shorter
        return items[self.page * self.size : (self.page + 1) * self.size]

    def turn(self, pages: int) -> None:
        self.page = min(max(self.page + pages, 0), self.count - 1)

    def controls(self, box: Box, name: str = "page") -> Iterable[Node]:
        if self.count > 1:
            back = partial(self.turn, -1) if self.page else None
            forward = partial(self.turn, 1) if self.page + 1 < self.count else None
            left, right = box._replace(w=96), box.trim(left=box.w - 96)
            yield _step_button(f"{name}-back", left, back, "left", Msg("Previous page"), Msg("This is the first page."))
            yield Label(box.inset(100), f"{self.page + 1} / {self.count}", 36, bold=True, outline=True)
            yield _step_button(f"{name}-on", right, forward, "right", Msg("Next page"), Msg("This is the last page."))
