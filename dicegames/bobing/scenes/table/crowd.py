"""The players sit round the table as birds, which walk to the bowl and react, and each has a name tag."""

import math
from collections.abc import Callable, Iterable, Mapping

from dicegames.art import dice
from dicegames.bobing.art import cakes
from dicegames.bobing.art.backdrop import pool_of_light
from dicegames.bobing.art.dice import CHINESE_DICE
from dicegames.bobing.art.hat import hat
from dicegames.bobing.positions import clockwise
from dicegames.bobing.scenes.figures import FEET, HatPlace, hat_on
from dicegames.bobing.scenes.table import layout
from dicegames.bobing.scenes.table.layout import THROWER_PLACE, THROWER_SIZE, TagLayout
from dicegames.bobing.table import BobingTable
from dicegames.engine.drawing.canvas import Canvas
from dicegames.engine.drawing.pictures import Pic, pic
from dicegames.engine.drawing.text import fit
from dicegames.engine.geometry import Box, Colour, Point
from dicegames.engine.scene import Node
from dicegames.engine.timeline import Timeline, ease
from dicegames.evening.seats import Seat
from dicegames.rules.bobing import Bobing
from dicegames.rules.bobing.events import Claim
from dicegames.rules.bobing.prizes import TIERS, TOP
from dicegames.scenes.base.idle_animation import blinking
from dicegames.text.messages import Msg, Text, render
from dicegames.widgets.basics import Label, Picture, pill
from dicegames.widgets.players import bird_picture, tag_colour
from dicegames.widgets.theme import ALARM, CREAM, GOLD, INK

THROW_MARKER = pic(dice.flat, CHINESE_DICE, 4, 36)  # beside whoever still has a throw
_WALK_DELAY, _WALK_SECONDS = 0.2, 0.45  # the delay is for the last thrower to be seen reacting
_HOPS, _HOP_HEIGHT = 2, 20
_HAT_WIDTH = 160  # of the hat that is zoomed while its wearer walks
_AWAY_ALPHA, _ABSENCE_SIZE = 0.35, (120, 36)
_TAG_EDGE = (236, 190, 110)
_TAG_PADDING, _LEAST_TAG_PADDING = 18, 10  # at each end of a name


def _hat_and_light(width: int) -> tuple[Pic, Pic]:
    """Return a light and the hat that goes over it, as a black hat is hard to see at night."""
    return pic(pool_of_light, 1.5 * width, 1.05 * width), pic(hat, width)


class Crowd:
    """The crowd knows where each bird is and how it feels, and paints the birds and the hat."""

    def __init__(self, table: BobingTable, timeline: Timeline, reduced_motion: Callable[[], bool]) -> None:
        self._table, self._timeline, self._reduced_motion = table, timeline, reduced_motion
        self.places: dict[int, TagLayout] = {}  # by seat
        self.moods: dict[int, str] = {}  # by seat, for those who are not calm
        self.thrower: int | None = None  # who is at the bowl, or on the way there
        self._last_thrower: int | None = None
        self._next_thrower: int | None = None
        self._walk_began = -math.inf

    def reset(self, game: Bobing) -> None:
        self.seat_everyone(game)
        self.call_thrower(game)
        self._walk_began = -math.inf

    def seat_everyone(self, game: Bobing) -> None:
        self.places = dict(zip(clockwise(game), layout.places(len(game.players)), strict=True))

    def call_thrower(self, game: Bobing, to_bowl: bool = True) -> None:
        """Send the player whose turn it is to the bowl, unless told not to, and the last one back."""
        thrower = game.seat if to_bowl and game.order and not game.over and not game.lights_out else None
        self._next_thrower = game.next_seat if to_bowl else None
        if thrower != self.thrower:
            self._last_thrower, self.thrower = self.thrower, thrower
            self._walk_began = -math.inf if self._reduced_motion() else self._timeline.now + _WALK_DELAY

    @property
    def moving(self) -> bool:
        return self._timeline.now < self._walk_began + _WALK_SECONDS

    def _way_to_bowl(self, seat: int) -> float:
        """Return how far a player has walked, from 0 in their place to 1 at the bowl."""
        if seat == self.thrower:
            return ease((self._timeline.now - self._walk_began) / _WALK_SECONDS)
        if seat == self._last_thrower:
            return 1 - ease((self._timeline.now - self._walk_began) / _WALK_SECONDS)
        return 0

    @property
    def plates(self) -> Mapping[str, layout.PlatePlace]:
        return layout.plates(len(self.places))

    def tag_places(self) -> dict[int, TagLayout]:
        """Return where each player's tag is. The thrower takes theirs to the bowl, and nobody shows one on the way."""
        places = dict(self.places)
        for seat in {self.thrower, self._last_thrower} & places.keys():
            assert seat is not None
            if (way := self._way_to_bowl(seat)) == 1:
                places[seat] = THROWER_PLACE
            elif way:
                del places[seat]
        return places

    def _feet_and_size(self, seat: int) -> tuple[Point, float]:
        place, way = self.places[seat], self._way_to_bowl(seat)
        x, y = place.feet_on_the_way(way)
        hop = _HOP_HEIGHT * abs(math.sin(math.pi * _HOPS * way))
        return (x, y - hop), place.style.bird + (THROWER_SIZE - place.style.bird) * way

    def hat_place(self, leader: Claim | None) -> HatPlace:
        """Return where the hat is: on the leader's head or, until there is a leader, on the top prize's plate."""
        if leader is None:
            plate = self.plates[TOP]
            return HatPlace(plate.on_rim(-0.27, -0.1), 0.4 * plate.width)
        feet, size = self._feet_and_size(leader.seat)
        faces_left = self.places[leader.seat].faces_left and size == self.places[leader.seat].style.bird
        return hat_on(self._table.seats[leader.seat].bird, size, feet, faces_left)

    def _picture(self, seat: int, size: float, mood: str = "calm") -> Pic:
        faces_left = self.places[seat].faces_left and size != THROWER_SIZE
        return bird_picture(self._table.seats[seat].bird, size, mood, faces_left)

    def preload(self, language: str) -> Iterable[Pic]:
        yield from (*_hat_and_light(_HAT_WIDTH), THROW_MARKER, pic(cakes.cake, 5, THROWER_PLACE.style.counter))
        for seat, place in self.places.items():
            yield self._picture(seat, place.style.bird)
            fitted, _ = _fitted_to_name(place, self._table.seats[seat], language)
            yield from _tag_pictures(fitted, GOLD)
            yield from _tag_pictures(_fitted_to_name(THROWER_PLACE, self._table.seats[seat], language)[0], GOLD)
            yield from _tag_pictures(fitted, tag_colour(self._table.seats[seat].bird))
            yield pic(cakes.cake, 5, place.style.counter)
        if self.thrower is not None:
            yield self._picture(self.thrower, THROWER_SIZE)

    def paint_birds(self, canvas: Canvas, away: frozenset[int], idle_time: float | None) -> None:
        """Paint every bird. The birds blink only if `idle_time` is given."""
        for seat in self.places:
            mood = self.moods.get(seat, "calm")
            if mood == "calm" and idle_time is not None:
                mood = blinking(idle_time, seat)
            if seat == self.thrower and mood == "sad":  # about an earlier throw
                mood = "calm"
            self._paint_bird(canvas, seat, mood, _AWAY_ALPHA if seat in away else 1)
        if self._next_thrower is not None:
            canvas.prepare(self._picture(self._next_thrower, THROWER_SIZE))

    def _paint_bird(self, canvas: Canvas, seat: int, mood: str, alpha: float) -> None:
        """Paint one bird. Until a worker has drawn its mood and size, the nearest picture stands in."""
        way, seated_size = self._way_to_bowl(seat), self.places[seat].style.bird
        feet, size = self._feet_and_size(seat)
        drawn_size = THROWER_SIZE if way else seated_size
        picture = self._picture(seat, drawn_size, mood)
        if not canvas.pictures.order(picture):
            picture = self._picture(seat, drawn_size)
            if not canvas.pictures.order(picture):
                picture, drawn_size = self._picture(seat, seated_size), seated_size
        canvas.put(picture, feet, FEET, alpha=alpha, zoom=size / drawn_size, animated=0 < way < 1)

    def paint_hat(self, canvas: Canvas, leader: Claim | None) -> None:
        centre, width = self.hat_place(leader)
        walking = leader is not None and 0 < self._way_to_bowl(leader.seat) < 1
        exact = _hat_and_light(round(width))
        if not walking and all(map(canvas.pictures.order, exact)):  # so that no frame need zoom it
            for picture in exact:
                canvas.put(picture, centre)
            return
        for picture in _hat_and_light(_HAT_WIDTH):
            canvas.put(picture, centre, zoom=width / _HAT_WIDTH, animated=walking)


def absence(game: Bobing, seat: int) -> Text:
    """Say why a player will not throw, or return "" if they will."""
    if seat in game.away:
        return Msg("away")
    return Msg("sits out") if seat in game.skips_next_turn else ""


def absence_tag(seat: int, words: Text, at: Point) -> Iterable[Node]:
    box = Box.around(at, *_ABSENCE_SIZE)
    yield Picture(pic(pill, box.w, box.h, INK), at)
    yield Label(box.inset(6), words, 28, ALARM, name=f"absent-{seat}", bold=True)


def prizes_held(game: Bobing, seat: int, in_air: Mapping[tuple[int, str], int]) -> int:
    """Count a player's prizes, less those that are still flying to them, which `in_air` has by seat and tier."""
    return sum(game.prizes.won(seat, tier) - in_air.get((seat, tier), 0) for tier in TIERS)


def _fitted_to_name(place: TagLayout, seat: Seat, language: str) -> tuple[TagLayout, str]:
    """Return `place` with its tag no wider than the name, and the name as the tag shows it.

    A name that is too wide loses its middle, as its end is what tells namesakes apart.
    """
    name, room = render(seat.label, language), place.tag.inset(_LEAST_TAG_PADDING, 0)
    end_at = max(name.rfind(" "), name.rfind("…")) + 1 or len(name) - 1
    start, end = name[:end_at].rstrip(" …"), name[end_at:]
    while (fitted := fit(name, room.w, room.h, place.style.name)).cut and len(start) > 1:
        start = start[:-1]
        name = f"{start}…{end}"
    width = round(max(fitted.widths)) + 2 * _TAG_PADDING
    return place.narrowed(min(place.tag.w, max(2 * place.tag.h, width))), name


def _tag_pictures(place: TagLayout, colour: Colour) -> tuple[Pic, Pic]:
    width, height = round(place.tag.w), round(place.tag.h)
    return pic(pill, width + 4, height + 4, _TAG_EDGE), pic(pill, width, height, colour)


def name_tag(
    index: int, seat: Seat, place: TagLayout, language: str, lit: bool, prizes: int, absent: Text, has_a_throw: bool
) -> Iterable[Node]:
    """Yield a player's name, the count of their prizes, and the marks for a missed turn or a throw to come."""
    place, name = _fitted_to_name(place, seat, language)
    tag, style = place.tag, place.style
    for picture in _tag_pictures(place, GOLD if lit else tag_colour(seat.bird)):
        yield Picture(picture, tag.centre)
    room, colour = tag.inset(_LEAST_TAG_PADDING, 0), INK if lit else CREAM
    yield Label(room, name, style.name, colour, name=f"player-{index}", may_truncate=True)
    if absent:
        yield from absence_tag(index, absent, (tag.cx, tag.y - 18))
    elif prizes:
        yield Picture(pic(cakes.cake, 5, style.counter), place.counter)
        box = Box.around((place.counter[0], place.counter[1] - 3), style.counter - 6, 42)
        size = max(28, round(0.62 * style.counter))
        yield Label(box, str(prizes), size, CREAM, name=f"count-{index}", bold=True, outline=True)
    if has_a_throw:
        yield Picture(THROW_MARKER, place.marker, name=f"to-throw-{index}")
