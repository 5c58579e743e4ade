"""This view shows the players' birds round a table, for set-up and for the seat editor."""

import math
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import partial

from dicegames.art import icons, props
from dicegames.engine.drawing.canvas import Canvas
from dicegames.engine.drawing.pictures import pic
from dicegames.engine.drawing.text import fit
from dicegames.engine.geometry import SCREEN, Box, Point
from dicegames.engine.scene import Node
from dicegames.engine.timeline import between, ease
from dicegames.evening.seats import PERSON, Controllers, Seat
from dicegames.scenes.base.services import Services
from dicegames.scenes.seats.seating import Seating, places, seating_for
from dicegames.text.messages import Msg, Text, render
from dicegames.widgets.basics import Picture, pill
from dicegames.widgets.players import bird_picture, tag_colour
from dicegames.widgets.theme import CREAM, GOLD, INK

_MOVE_SECONDS = 0.28
_DRAG_DISTANCE = 30  # a press that moves less than this is a click
_TAG_OVERLAP = 6  # of a tag over its bird's feet
_CAPTION_HEIGHT = 34
_MOST_CAPTIONED = 4  # seats: more leave no room under their tags
_ARRIVAL_HEIGHT = 50  # from which a new bird lands


class _SeatNode(Node):
    """A seat is drawn as a bird that stands on its name tag. Its `role`, if it has one, is a caption or an icon."""

    def __init__(self, index: int, seat: Seat, seating: Seating, feet: Point, role: Text, captioned: bool) -> None:
        self.name, self.text, self.seat, self.seating, self.feet = f"seat-{index}", seat.label, seat, seating, feet
        self.box = _seat_box(seating, feet)
        self.role, self.captioned = role, captioned
        self.tooltip = "" if captioned else role
        self.chosen = False
        self.moving = False

    def paint(self, canvas: Canvas) -> None:
        (x, y), size = self.feet, self.seating.bird
        active = self.chosen or self.name in (canvas.hover, canvas.pressed)
        bird = bird_picture(self.seat.bird, size, "happy" if active else "calm", facing_left=x > SCREEN.cx + 10)
        canvas.put(bird, (x, y + 4 if canvas.pressed == self.name else y), (0.5, 1), animated=self.moving)
        tag = self._paint_tag(canvas, active)
        if self.role and self.captioned:
            caption = Box(x - self.seating.tag_width / 2, tag.bottom, self.seating.tag_width, _CAPTION_HEIGHT)
            canvas.write(self.role, caption, 28, GOLD, outline=True, bold=True, animated=self.moving)
        elif self.role:
            at = x - 0.42 * size - 8, y - 26
            canvas.put(pic(pill, 40, 40, CREAM), at, animated=self.moving)
            icon = "bulb" if self.seat.controller == PERSON else "robot"
            canvas.put(pic(icons.icon, icon, 28, INK), at, animated=self.moving)

    def _paint_tag(self, canvas: Canvas, active: bool) -> Box:
        """Draw a tag that is as wide as its name needs, and return the room for the name."""
        seating, (x, y) = self.seating, self.feet
        height, padding = seating.tag_height, seating.tag_height // 5
        room = Box(x - seating.tag_width / 2, y - _TAG_OVERLAP, seating.tag_width, height).inset(padding)
        name = render(self.text, canvas.language)
        fitted = fit(name, room.w, room.h, seating.name_size)
        width = min(seating.tag_width, round(max(max(fitted.widths) + height, 0.8 * seating.bird)))
        fill, ink = (GOLD, INK) if self.chosen else (tag_colour(self.seat.bird), CREAM)
        border = 4 if active else 2
        canvas.put(pic(pill, width, height, GOLD if active else CREAM), room.centre, animated=self.moving)
        canvas.put(pic(pill, width - 2 * border, height - 2 * border, fill), room.centre, animated=self.moving)
        canvas.write(name, room, seating.name_size, ink, may_truncate=True, animated=self.moving)
        return room


def _role(seat: Seat, controllers: Controllers) -> Text:
    if seat.controller != PERSON:
        return controllers[seat.controller].name
    return Msg("With the coach") if seat.coach else ""


def _seat_box(seating: Seating, feet: Point) -> Box:
    width = height = 0.9 * seating.bird
    return Box(feet[0] - width / 2, feet[1] - height, width, height + seating.tag_height - _TAG_OVERLAP)


class _SeatDrag:
    """A press on a bird is a click unless the pointer moves away, and then it carries the bird."""

    def __init__(self, view: "TableView", seat: Seat) -> None:
        self.view, self.seat = view, seat
        self.offset: Point = (0, 0)

    def shake(self, dx: float, dy: float) -> None:
        self.offset = self.offset[0] + dx, self.offset[1] + dy
        if self.view.swap and math.hypot(*self.offset) > _DRAG_DISTANCE:
            self.view.carried = self

    def release(self) -> None:
        self.view.services.sound.play("click")
        if self.view.carried:
            self.view.put_down(self.seat, self.view.drop_target())
        else:
            self.view.click(self.seat)

    def cancel(self) -> None:
        if self.view.carried:
            self.view.put_down(self.seat, None)


class TableView:
    """The view draws a table's seats, and moves the birds between places.

    With `swap`, which exchanges two seats, a bird can be dragged to another's place.
    """

    def __init__(
        self,
        services: Services,
        seats: Callable[[], Sequence[Seat]],
        swap: Callable[[Seat, Seat], object] | None,
        click: Callable[[Seat], object],
        wide_middle: bool = False,
    ) -> None:
        self.services, self.seats = services, seats
        self.swap, self.click, self.wide_middle = swap, click, wide_middle
        self.carried: _SeatDrag | None = None
        self._moved_from: dict[str, Point] = {}  # by bird
        self._progress = 1.0

    @property
    def seating(self) -> Seating:
        return seating_for(len(self.seats()), self.wide_middle)

    @property
    def busy(self) -> bool:
        return self._progress < 1

    def update(self, seconds: float) -> None:
        self._progress = min(1.0, self._progress + seconds / _MOVE_SECONDS)

    def rearrange(self, change: Callable[[], object]) -> None:
        """Change the seats. The birds move to their new places or, if they change size, the picture fades."""
        seating = self.seating
        before = {seat.bird: self._feet(seat, place) for seat, place in self._seats_and_places()}
        change()
        if self.seating is not seating:
            self._progress = 1.0
            self.services.manager.redraw()
        elif not self.services.manager.reduced_motion:
            self._moved_from, self._progress = before, 0.0

    def drop_target(self) -> Seat | None:
        """Return the seat that the carried bird is over, if it is not its own."""
        if not self.carried:
            return None
        seats_and_places, carried = self._seats_and_places(), self.carried.seat
        feet = next(self._feet(seat, place) for seat, place in seats_and_places if seat is carried)
        seat, place = min(seats_and_places, key=lambda pair: math.dist(pair[1], feet))
        return seat if seat is not carried and math.dist(place, feet) < self.seating.tag_width else None

    def put_down(self, seat: Seat, target: Seat | None) -> None:
        def drop() -> None:
            self.carried = None
            if target and self.swap:
                self.swap(seat, target)

        self.rearrange(drop)

    def _seats_and_places(self) -> list[tuple[Seat, Point]]:
        return list(zip(self.seats(), places(self.seating, len(self.seats())), strict=True))

    def _feet(self, seat: Seat, place: Point) -> Point:
        if self.carried and self.carried.seat is seat:
            return place[0] + self.carried.offset[0], place[1] + self.carried.offset[1]
        if not self.busy:
            return place
        start = self._moved_from.get(seat.bird, (place[0], place[1] - _ARRIVAL_HEIGHT))
        return between(start, place, ease(self._progress))

    def birds(
        self,
        controllers: Controllers,
        chosen: Seat | None = None,
        unknown: Collection[Seat] = (),
        shown_as: Mapping[Seat, Seat] | None = None,
    ) -> Iterable[Node]:
        """Return the birds, from the far side to the near. The `chosen` one is lit, as is one about to be swapped.

        An `unknown` seat has a question mark for a name, and one in `shown_as` is drawn as the seat given there.
        """
        seating, lit = self.seating, self.drop_target() or chosen
        captioned = len(self.seats()) <= _MOST_CAPTIONED and not self.wide_middle
        nodes = []
        for index, (seat, place) in enumerate(self._seats_and_places()):
            shown = (shown_as or {}).get(seat, seat)
            node = _SeatNode(index, shown, seating, self._feet(seat, place), _role(shown, controllers), captioned)
            node.on_press = partial(_SeatDrag, self, seat)
            node.chosen, node.moving = seat is lit, node.feet != place
            if seat in unknown:
                node.text = "?"
            nodes.append(node)
            if node.chosen:
                yield Picture(pic(props.rays, round(1.9 * seating.bird), 0), (place[0], place[1] - seating.bird / 2))
        yield from sorted(nodes, key=lambda node: node.feet[1])
