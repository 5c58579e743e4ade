"""The coach speaks from a bubble over the top of the felt."""

from collections.abc import Iterable

from dicegames.engine.drawing.canvas import Canvas
from dicegames.engine.drawing.pictures import pic
from dicegames.engine.drawing.text import fit
from dicegames.engine.geometry import Box
from dicegames.engine.scene import Node
from dicegames.pickomino.art import props
from dicegames.pickomino.scenes.table.layout import FELT_AREA
from dicegames.text.messages import Text, render
from dicegames.widgets.basics import Label, Picture
from dicegames.widgets.players import bird_picture
from dicegames.widgets.theme import INK

_BUBBLE = Box(FELT_AREA.x + 12, 304, 872, 116)
_OWL, _OWL_FEET = bird_picture("owl", 136, facing_left=True), (FELT_AREA.right - 60, 430)
_BUBBLES = [_BUBBLE.inset(0, 14).trim(left=_BUBBLE.w - width) for width in (480, 680, _BUBBLE.w)]  # for one line
PICTURES = (_OWL, *(pic(props.bubble, box.w, box.h) for box in (_BUBBLE, *_BUBBLES)))


class _Speech(Label):
    """This label paints its words in a bubble that is little larger than they are."""

    def paint(self, canvas: Canvas) -> None:
        fitted = fit(render(self.text, canvas.language), self.box.w, self.box.h, self.size, self.bold)
        needed = max(fitted.widths) + 52
        bubble_box = next((box for box in _BUBBLES if box.w >= needed and len(fitted.lines) == 1), _BUBBLE)
        _bubble_picture(bubble_box).paint(canvas)
        words_box = Box.around(bubble_box.centre, self.box.w, self.box.h)
        canvas.write(self.text, words_box, self.size, self.colour, bold=self.bold)


def _bubble_picture(box: Box) -> Node:
    return Picture(pic(props.bubble, box.w, box.h), (box.x, box.y), (0, 0))


def says(words: Text, name: str) -> Iterable[Node]:
    yield _Speech(_BUBBLE.inset(26, 10), words, 40, INK, name=name, bold=True)
    yield Picture(_OWL, _OWL_FEET, (0.5, 1))
