"""The computer players' remarks appear in speech bubbles over the top of the felt."""

from collections.abc import Iterable, Sequence

import pygame

from dicegames.engine.drawing.pictures import Pic, pic
from dicegames.engine.geometry import Box
from dicegames.engine.scene import Node
from dicegames.evening.seats import Seat
from dicegames.pickomino.art import props
from dicegames.pickomino.remarks import Remark
from dicegames.pickomino.scenes.table import layout
from dicegames.widgets.basics import Label, Picture
from dicegames.widgets.players import bird_picture
from dicegames.widgets.theme import INK

_BIRD_SIZE = 116
_MOODS = {"steals": "happy", "busts": "shocked", "is robbed": "sad"}
# The room for each speaker and its bubble, by how many there are.
_ROOMS = {1: layout.REMARKS.row(1, 0, 860), 2: layout.REMARKS.row(2, 12)}


def _bubble_from_the_left(scale: float, w: float, h: float) -> pygame.Surface:
    return pygame.transform.flip(props.bubble(scale, w, h), True, False)


def _places(count: int, index: int) -> tuple[Box, Box]:
    """Return the boxes of a bird and of its bubble. The first speaker is on the left, and the second faces it."""
    room = _ROOMS[count][index]
    if index == 0:
        return room._replace(w=_BIRD_SIZE), room.trim(left=_BIRD_SIZE + 14, top=6, bottom=4)
    return room.trim(left=room.w - _BIRD_SIZE), room.trim(right=_BIRD_SIZE + 14, top=6, bottom=4)


def _bubble(box: Box, index: int) -> Picture:
    if index == 0:
        return Picture(pic(_bubble_from_the_left, box.w, box.h), (box.right, box.y), (1, 0))
    return Picture(pic(props.bubble, box.w, box.h), (box.x, box.y), (0, 0))


def nodes(remarks: Sequence[Remark], seats: Sequence[Seat]) -> Iterable[Node]:
    for index, remark in enumerate(remarks):
        bird, bubble = _places(len(remarks), index)
        picture = bird_picture(seats[remark.seat].bird, _BIRD_SIZE, _MOODS[remark.occasion], facing_left=index == 1)
        yield Picture(picture, bird.centre)
        yield _bubble(bubble, index)
        yield Label(bubble.inset(20, 8), remark.words, 44, INK, name=f"remark-{remark.seat}", bold=True)


def pictures(remarks: Sequence[Remark], seats: Sequence[Seat]) -> list[Pic]:
    return [node.picture for node in nodes(remarks, seats) if isinstance(node, Picture)]
