"""A help page is laid out like a comic strip: three pictures with a few words each, and a note beneath."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict
from typing import Any, NamedTuple

from dicegames.art import icons
from dicegames.engine.drawing.pictures import pic
from dicegames.engine.geometry import Box
from dicegames.engine.scene import Node
from dicegames.engine.scene_manager import SceneManager
from dicegames.rules.house import Choice, HouseRule
from dicegames.scenes.base.page import BODY
from dicegames.scenes.help.sketch import Sketch
from dicegames.text.messages import Msg, Text, stacked
from dicegames.widgets.basics import Label, Panel, Picture, pill
from dicegames.widgets.controls import Pager
from dicegames.widgets.examples import GameLook
from dicegames.widgets.theme import GOLD, INK, LEFT

NOTE = Box(BODY.x, BODY.bottom - 108, BODY.w, 108)
ABOVE_NOTE = BODY.trim(bottom=NOTE.h + 14)
_NOTE_ICON, _NOTE_TEXT = (NOTE.x + 62, NOTE.cy), NOTE.trim(112, 8, 28, 8)
_NOTE_ICON_COLOUR = 168, 84, 8


class HelpPage(NamedTuple):
    """A game's help is a list of these pages."""

    title: Text
    nodes: Sequence[Node]
    is_story: bool = False  # it comes after all the rules


class Frame(NamedTuple):
    """A frame is one picture of a strip, with the words above and below it."""

    heading: Msg
    draw: Callable[[Sketch], None]  # within 260 across and 170 down of the middle
    words: Text


def in_force(house_rules: Sequence[HouseRule], game: Any) -> dict[str, Choice]:
    """Return the choice that the position's `rules` make for each house rule."""
    rules = asdict(game.rules) if house_rules else {}  # a game that has none has no `rules`
    return {option.key: option.chosen(rules).worded_for(rules) for option in house_rules}


def note(*lines: Text) -> Node:
    bulb = Picture(pic(icons.icon, "bulb", 60, _NOTE_ICON_COLOUR), _NOTE_ICON)
    return Panel(NOTE, "paper", bulb, Label(_NOTE_TEXT, stacked(lines), 36, INK, LEFT, name="note"))


def strip(look: GameLook, title: Text, frames: Sequence[Frame], *notes: Text, steps: bool = False) -> HelpPage:
    """Return a page of frames. With `steps`, the frames are numbered."""
    boxes = ABOVE_NOTE.row(len(frames), 16)
    panels = [
        Panel(box, look.panel_tone, *_frame(look, frame, box, number if steps else None))
        for number, (frame, box) in enumerate(zip(frames, boxes, strict=True), 1)
    ]
    return HelpPage(title, [*panels, note(*notes)])


def _frame(look: GameLook, frame: Frame, box: Box, number: int | None) -> Iterable[Node]:
    number_box, sketch_centre = Box(box.x + 24, box.y + 20, 58, 58), (box.cx, box.y + 256)
    heading, words = box.inset(24 if number is None else 88).band(18, 62), box.inset(26).band(430, 176)
    sketch = Sketch(sketch_centre, look.dice)
    frame.draw(sketch)
    yield from sketch.nodes
    if number is not None:
        yield Picture(pic(pill, number_box.w, number_box.h, GOLD), number_box.centre)
        yield Label(number_box, str(number), 44, INK, bold=True)
    yield Label(heading, frame.heading, 46, GOLD, bold=True)
    yield Label(words, frame.words, 40)


class FadingPager(Pager):
    """This pager keeps a page up until all the pictures of the next are drawn."""

    def __init__(self, manager: SceneManager, size: int = 1) -> None:
        super().__init__(size)
        self.manager = manager

    def turn(self, pages: int) -> None:
        before = self.page
        super().turn(pages)
        if pages and self.page != before:
            self.manager.redraw()
