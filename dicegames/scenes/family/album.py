"""All the pages of the book share the open album, the photographs, and the progress of the reading."""

import math
from collections.abc import Iterable
from datetime import datetime

from dicegames.art import album, birds, ceremony
from dicegames.engine.drawing.canvas import Canvas, solid
from dicegames.engine.drawing.pictures import pic
from dicegames.engine.drawing.text import fit
from dicegames.engine.geometry import Box, Point
from dicegames.engine.scene import Action, Node
from dicegames.evening.guests import Guest
from dicegames.scenes.base.idle_animation import brow
from dicegames.scenes.base.page import BODY, PAGER, Page
from dicegames.scenes.base.services import Services
from dicegames.scenes.family.reading import Reading
from dicegames.scenes.help.strips import FadingPager
from dicegames.scenes.menu_entry import MenuEntry
from dicegames.text.messages import Msg, Plural, Text
from dicegames.text.names import LONGEST_NAME, short_name, shorten, with_boxes
from dicegames.widgets.basics import Label, Picture, halo, meter
from dicegames.widgets.controls import Card
from dicegames.widgets.players import bird_picture
from dicegames.widgets.theme import CENTRE, CREAM, GOLD, INK

RED_INK, FADED_INK = (150, 24, 24), (110, 78, 48)  # for headings, and for dates and notes
_NARROWEST_WHOLE_NAME = 0.85  # of its letters' usual width
_RULE_COLOUR = (206, 176, 120)

_ALBUM = BODY.inset(0, -6)
_HALVES = _ALBUM.grid(2, 1, 0)
LEFT_PAGE, RIGHT_PAGE = _HALVES[0].trim(62, 42, 42, 46), _HALVES[1].trim(42, 42, 62, 46)
_GRIDS = (1, 1), (2, 1), (2, 2), (3, 2)  # of photographs on a page, in columns and rows
PHOTOS_TO_A_SPREAD = 12
_PROGRESS = Box(640, 50, 640, 84)  # in the place of the title
_MONTHS = (
    Msg("January"),
    Msg("February"),
    Msg("March"),
    Msg("April"),
    Msg("May"),
    Msg("June"),
    Msg("July"),
    Msg("August"),
    Msg("September"),
    Msg("October"),
    Msg("November"),
    Msg("December"),
)


def day(date: datetime) -> Msg:
    return Msg("{day} {month}", day=date.day, month=_MONTHS[date.month - 1])


def day_and_year(date: datetime) -> Msg:
    return Msg("{day} {year}", day=day(date), year=date.year)


def games_played(count: int) -> Msg:
    return Plural("{n} game", "{n} games", n=count)


def games_won(count: int) -> Msg:
    return Plural("{n} win", "{n} wins", n=count)


class AlbumPage(Page):
    """This page lies in the open album. A subclass gives its `contents`, so many items to a spread."""

    def __init__(self, services: Services, reading: Reading, items_to_a_spread: int) -> None:
        super().__init__(services)
        self.reading = reading
        self.pager = FadingPager(services.manager, items_to_a_spread)

    def contents(self) -> Iterable[Node]:
        raise NotImplementedError

    @property
    def busy(self) -> bool:
        return not self.reading.finished

    def update(self, seconds: float) -> None:
        before = self.reading.book
        self.reading.update()
        if self.reading.book is not before:
            self.services.manager.redraw()

    def view(self) -> Iterable[Node]:
        if not self.services.manager.ready:  # it gets no update yet, and a short book is read sooner than it is drawn
            self.reading.collect()
        for node in super().view():
            if node.name == "title" and self.reading.takes_long:
                yield from self._progress()
            else:
                yield node

    def body(self) -> Iterable[Node]:
        for half, is_left in zip(_HALVES, (True, False), strict=True):
            yield Picture(pic(album.page, half.w, half.h, is_left), half.centre)
        yield from self.contents()
        yield from self.pager.controls(PAGER)

    def _progress(self) -> Iterable[Node]:
        assert self.reading.progress
        read, total = self.reading.progress
        words = Msg("Reading games: {read:,} of {total:,}", read=read, total=total)
        yield Label(_PROGRESS.band(4, 50), words, 38, GOLD, name="progress", bold=True, outline=True)
        yield from meter(_PROGRESS.band(58, 22), read / total, GOLD)


def portrait(person: Guest, box: Box, caption: int, mood: str = "calm", hat_of: MenuEntry | None = None) -> list[Node]:
    """Return a photograph of someone's bird, over an empty strip that is `caption` high. It may wear a game's hat."""
    scene = box.trim(top=album.PHOTO_BORDER, bottom=caption)
    headgear = hat_of.headgear if hat_of else None
    size = round(min(scene.h * (0.76 if headgear else 0.94), scene.w * 0.9))
    feet = scene.cx, scene.bottom - 0.03 * scene.h
    nodes: list[Node] = [
        Picture(pic(album.photo, round(box.w), round(box.h), caption, birds.COLOURS[person.bird]), box.centre),
        Picture(bird_picture(person.bird, size, "happy" if headgear else mood), feet, (0.5, 1)),
    ]
    if headgear:
        draw, width_in_radii = headgear
        brim, radius = brow(person.bird, size, feet)
        nodes.append(Picture(pic(draw, round(width_in_radii * radius)), brim, (0.5, 1)))
    return nodes


def full_name(person: Guest) -> Text:
    """Return a person's whole name as it can be drawn, or their bird's if they have none."""
    has_name = not person.uses_bird_name and short_name(person.name)
    return with_boxes(shorten(person.name, 2 * LONGEST_NAME)) if has_name else person.label


def name_label(reading: Reading, person: Guest, box: Box, size: int, align: Point = CENTRE, name: str = "") -> Node:
    """Return a label with a person's whole name if `box` has room for it, and otherwise with their short one."""
    text = full_name(person)
    if isinstance(text, str):
        fitted = fit(text, box.w, box.h, size, bold=True)
        if fitted.cut or fitted.condensed < _NARROWEST_WHOLE_NAME:
            text = reading.short_name(person)
    return Label(box, text, size, INK, align, name=name, may_truncate=True)


def rule(box: Box) -> Node:
    """Return a ruled line along the top of a box."""
    return Picture(pic(solid, box.w, 3, _RULE_COLOUR), (box.cx, box.y))


def cup(wins: int, box: Box, name: str = "") -> Iterable[Node]:
    """Return a cup with a multiplier at its foot. A bare number on a cup would be read as a placing."""
    yield Picture(pic(ceremony.cup, round(box.h)), box.centre)
    foot = box.trim(top=0.45 * box.h)
    yield Label(foot, f"×{wins}", box.h // 2, CREAM, name=name, bold=True, outline=True, may_truncate=True)


class PhotoCard(Card):
    """A photo can be clicked, and has a name and a line under it. The bird cheers when it is pointed at."""

    _CAPTION = 104

    def __init__(self, reading: Reading, person: Guest, box: Box, line: Text, action: Action, hover: str) -> None:
        name = f"person-{person.name}"
        strip = box.trim(top=box.h - self._CAPTION).inset(10)
        parts = [
            *portrait(person, box, self._CAPTION, "happy" if hover == name else "calm"),
            name_label(reading, person, strip.band(4, 52), 44),
            Label(strip.band(56, 38), line, 28, FADED_INK, name=f"games-{person.name}"),
        ]
        super().__init__(name, box, "paper", action, *parts)

    def paint(self, canvas: Canvas) -> None:
        if self.name in (canvas.hover, canvas.pressed):
            halo(self.box, RED_INK if canvas.pressed == self.name else (255, 170, 20)).paint(canvas)


def empty_pages(words: Text, hat_of: MenuEntry | None = None) -> Iterable[Node]:
    """Return a photograph that has no name yet, and `words` that say how to fill the pages."""
    yield from portrait(Guest(bird="chick"), Box.around(LEFT_PAGE.centre, 440, 520), 70, hat_of=hat_of)
    yield Label(RIGHT_PAGE.inset(60), words, 48, FADED_INK, name="empty")


def photo_boxes(count: int) -> list[Box]:
    """Return places for `count` photographs, as large as will fit, and shared between the two pages."""
    columns, rows = next((grid for grid in _GRIDS if count <= 2 * grid[0] * grid[1]), _GRIDS[-1])
    on_the_left = min(math.ceil(count / 2), columns * rows)
    boxes = []
    for page, on_page in ((LEFT_PAGE, on_the_left), (RIGHT_PAGE, count - on_the_left)):
        for row, band in enumerate(page.grid(1, rows, 20)):
            in_row = min(max(on_page - row * columns, 0), columns)
            width = min(band.row(columns, 20)[0].w, 0.9 * band.h, 460)
            boxes += Box.around(band.centre, band.w, min(band.h, 1.3 * width, 560)).row(in_row, 20, width)
    return boxes
