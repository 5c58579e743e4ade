"""Seats as cards, and the page on which one is changed."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial

import pygame

from dicegames.art import birds
from dicegames.i18n import Msg, Text, render
from dicegames.scenes.base import FOOT_LEFT, FOOT_RIGHT, MAIN, Page, Services
from dicegames.stage.geometry import Box
from dicegames.stage.pictures import pic
from dicegames.stage.scene import Action, Node
from dicegames.table import names
from dicegames.table.seats import AUTO, BOT_BIRDS, CONTROLS, PERSON, Seat, free_picture, new_id
from dicegames.widgets.basics import Label, Panel, Picture, badge
from dicegames.widgets.controls import Button, Card, Pages, Switch, choices
from dicegames.widgets.entry import Entry, Field
from dicegames.widgets.theme import ALARM, CREAM, GOLD, LEFT, MUTED

CONTROL_NAMES = {
    PERSON: Msg("A person"),
    AUTO: Msg("Automatic throws"),
    "easy": Msg("Easy computer"),
    "normal": Msg("Normal computer"),
    "master": Msg("Master computer"),
}
_CHARACTERS = {
    "easy": Msg("Grabs whatever looks tasty."),
    "normal": Msg("Counts every worm, one turn at a time."),
    "master": Msg("Watches everyone, and plays to win."),
}
_FIELD = Box(400, 150, 640, 96)


def seat_boxes(area: Box, count: int) -> list[Box]:
    """One row of tall cards for a few, or a grid of low ones."""
    if count <= 8:
        return Box.around(area.centre, area.w, min(area.h, 380)).row(count, 12, 300)
    columns = 4 if count <= 12 else 5
    return area.grid(columns, -(-count // columns), 10)[:count]


def seat_card(index: int, seat: Seat, box: Box, action: Action, starts: bool = False) -> Node:
    if box.h < 260:
        size = round(min(box.h - 24, box.w / 3.8))
        parts = [
            badge(seat.picture, (box.x + 14 + size / 2, box.cy), size),
            Label(box.inset(12, 8).trim(left=size + 12), seat.label, 42, CREAM, LEFT),
        ]
    else:
        notes = [Msg("Starts")] * starts + [CONTROL_NAMES[seat.control]] * (seat.control != PERSON)
        parts = [
            Picture(
                pic(birds.bird, seat.picture, round(min(box.w - 20, 210)), "calm"), (box.cx, box.y + 232), (0.5, 1)
            ),
            Label(box.inset(12).band(236, 58), seat.label, 44),
            Label(box.inset(12).band(294, 72), (*notes, Msg("Click to change"))[0], 28, GOLD if notes else MUTED),
        ]
    return Card(f"seat-{index}", box, "night", action, *parts, lit=starts)


@dataclass
class Seating:
    """A seat to change, and what may be done with it."""

    game: str
    seats: list[Seat]
    seat: Seat
    changed: Action
    setting_up: bool = False  # so seats can move, and swap pictures
    parting: tuple[Text, Action] | None = None  # removing the seat, stepping away, or coming back
    confirmed: Action | None = None  # on Done, and not on Back


class SeatEditor(Page):
    title = Msg("Who sits here?")
    pages: Pages

    def __init__(self, app: Services, seating: Seating) -> None:
        super().__init__(app)
        self.seating, self.seat, self.pages = seating, seating.seat, Pages(18)
        self.entry = Entry(self._name(self.seat))
        self.family = [person for person in app.people.all() if person.name not in self._taken]

    def _name(self, seat: Seat) -> str:
        return render(seat.label, self.language)

    @property
    def _others(self) -> list[Seat]:
        return [seat for seat in self.seating.seats if seat is not self.seat]

    @property
    def _taken(self) -> list[str]:
        return [self._name(seat) for seat in self._others]

    @property
    def complaint(self) -> Msg | None:
        if not self.entry.value:
            return Msg("Type a name, or click one below.")
        if names.width(self.entry.value) > names.NAME_WIDTH:
            return Msg("Too long: 12 letters, or 6 Chinese characters, at most.")
        return self.entry.complaint

    @property
    def caret(self) -> Box:
        return _FIELD

    def type(self, event: pygame.event.Event) -> bool:
        return self.entry.type(event, self.app.director.input.focus not in ("", "name"))

    def leave(self) -> None:
        """An unfit name is dropped, and the old one stays."""
        seat = self.seat
        if not self.complaint and self.entry.value != self._name(seat):
            seat.name, seat.bird_name, seat.id = names.numbered(self.entry.value, self._taken), False, new_id()
        elif seat.bird_name:
            seat.name = names.numbered(self._name(seat), self._taken)
            seat.bird_name = seat.name == self._name(seat)
        self.seating.changed()

    def can_wear(self, picture: str) -> bool:
        return self.seating.setting_up or all(other.picture != picture for other in self._others)

    def wear(self, picture: str) -> None:
        """Whoever has that picture gets this seat's."""
        if not self.can_wear(picture):
            return
        unnamed = self.seat.bird_name and self.entry.value == self._name(self.seat)
        for other in self._others:
            if other.picture == picture:
                other.picture = self.seat.picture
                other.name = self._name(other) if other.bird_name else other.name
        self.seat.picture = picture
        if unnamed:
            self.entry.set(self._name(self.seat))

    def call(self, name: str, picture: str = "") -> None:
        self.entry.set(names.shorten(name))
        if picture:
            self.wear(picture)

    def use_bird_name(self) -> None:
        self.seat.bird_name = True
        self.entry.set(self._name(self.seat))

    def hand_to(self, control: str) -> None:
        self.seat.control = control
        if control in BOT_BIRDS and self.seat.bird_name and self.entry.value == self._name(self.seat):
            self.wear(free_picture(self._others, BOT_BIRDS[control]))

    def toggle_coach(self) -> None:
        self.seat.coach ^= True

    def shift(self, step: int) -> None:
        seats = self.seating.seats
        here = seats.index(self.seat)
        seats.insert((here + step) % len(seats), seats.pop(here))

    def part(self, action: Action) -> None:
        self.back()
        action()

    def body(self) -> Iterable[Node]:
        seat, seating, complaint = self.seat, self.seating, self.complaint
        yield Picture(pic(birds.bird, seat.picture, 190, "happy"), (246, 330), (0.5, 1))
        yield Field("name", _FIELD, self.entry, lambda: self.entry.set(self.entry.text))
        paste, bird = Box(1056, 156, 768, 84).row(2)
        yield Button("paste", paste, Msg("Paste a name"), self.entry.paste)
        yield Button("bird-name", bird, Msg("Use the bird's name"), self.use_bird_name)
        unique = names.numbered(self.entry.value, self._taken)
        hint = _CHARACTERS.get(seat.control, Msg("Type a name, or click one below."))
        hint = hint if unique == self.entry.value else Msg("That name is taken, so this is {name}.", name=unique)
        yield Label(
            Box(410, 256, 1000, 56),
            complaint or hint,
            34,
            ALARM if complaint else MUTED,
            LEFT,
            name="help",
            outline=True,
        )
        yield from self._names(Box(96, 336, 1728, 226))
        for key, box in zip(birds.BIRDS, Box(96, 580, 1728, 200).grid(12, 2, 8), strict=True):
            chosen, free = key == seat.picture, self.can_wear(key)
            wear, face = partial(self.wear, key) if free else None, badge(key, box.centre, 80, 1 if free else 0.25)
            yield Card(f"picture-{key}", box, "paper" if chosen else "night", wear, face, lit=chosen)
        boxes = Box(96, 800, 1728, 84).row(5)
        options = [(control, CONTROL_NAMES[control]) for control in CONTROLS[seating.game]]
        yield from choices("control", boxes, options, seat.control, self.hand_to)
        if seating.game == "pickomino":
            coach = self.toggle_coach if seat.control == PERSON else None
            yield Switch("coach", boxes[4], Msg("Coach this player"), seat.coach, coach)
        if seating.setting_up:
            yield Panel(FOOT_LEFT, "night")
            place = Msg("Seat {n} of {count}", n=seating.seats.index(seat) + 1, count=len(seating.seats))
            yield Button("earlier", FOOT_LEFT._replace(w=110), "", partial(self.shift, -1), icon="left", rapid=True)
            yield Label(FOOT_LEFT.inset(120, 8), place, 36)
            yield Button(
                "later", FOOT_LEFT.trim(left=FOOT_LEFT.w - 110), "", partial(self.shift, 1), icon="right", rapid=True
            )
        if seating.parting:
            text, action = seating.parting
            yield Button("part", FOOT_RIGHT.trim(left=120), text, partial(self.part, action), tone="red")
        finish = partial(self.part, seating.confirmed) if seating.confirmed else self.back
        yield Button("done", MAIN, Msg("Done"), None if complaint else finish, main=True)

    def _names(self, area: Box) -> Iterable[Node]:
        known = {person.name: person.picture for person in self.family}
        offered = [*known, *(name for name in names.family_names(self.language) if name not in known)]
        for name, box in zip(self.pages.of(offered), area.grid(6, 3, 8), strict=False):
            picture = pic(birds.badge, known[name], 52) if name in known else None
            choose = partial(self.call, name, known.get(name, ""))
            tone = "ivory" if name == self.entry.value else "dark"
            yield Button(f"name-{name}", box, names.shorten(name), choose, tone=tone, picture=picture)
        yield from self.pages.controls(Box(1464, 256, 360, 68))
