"""These shows celebrate a throw. A new leader, the two rarest throws and a lost hat get the whole screen."""

from collections.abc import Iterable, Sequence
from random import Random

import numpy as np
import pygame

from dicegames.art import dice, props, raster
from dicegames.art.svg import polar
from dicegames.bobing.art.dice import CHINESE_DICE
from dicegames.bobing.art.hat import golden_flower
from dicegames.bobing.scenes.figures import FEET, LARGE_HAT, HatPlace, hat_on
from dicegames.bobing.scenes.table.layout import BOWL
from dicegames.engine.drawing.canvas import CORNER, Canvas, opaque_surface
from dicegames.engine.drawing.pictures import Pic, pic
from dicegames.engine.geometry import SCREEN, Box, Point
from dicegames.engine.scene import Node
from dicegames.engine.sound import SoundPlayer
from dicegames.engine.timeline import Script, Timeline, ease_out
from dicegames.evening.seats import Seat
from dicegames.rules.bobing.events import Claim
from dicegames.rules.bobing.prizes import TIERS
from dicegames.rules.bobing.ranks import Throw
from dicegames.text.messages import Msg, Text
from dicegames.widgets.basics import CustomPaint, Label, dice_row
from dicegames.widgets.effects import Effects
from dicegames.widgets.players import bird_picture
from dicegames.widgets.theme import CREAM, GOLD, MUTED

FIRECRACKERS_OFFSET = 720  # to each side of the bowl's centre
_GROUND_COLOURS = (0, (156, 20, 32)), (0.3, (140, 16, 30)), (0.7, (52, 8, 26)), (1, (20, 6, 22))  # middle to edge
_GROUND_STRIP_HEIGHT = 64  # pixels
_TITLE, _REASON = Box(360, 44, 1200, 170), Box(260, 926, 1400, 100)
_SUBTITLE = _REASON.band(-76, 76)
_NAME_ROW, _DICE_Y, _RANK_ROW = (0, 72), 126, (180, 60)  # below a bird's feet, when the hat changes hands
_DIE_SIZE = 84
_BIRD_FEET, _BIRD_SIZE = (SCREEN.cx, 740.0), 440
_HALO_CENTRE = SCREEN.cx, 520.0
_GROWTH_SECONDS = 0.25
_RAYS = pic(props.rays, 900, 0)
_FIRECRACKERS = pic(props.firecrackers, 560)


def _ground_strip(scale: float, width_px: int) -> pygame.Surface:
    from_middle = np.abs(np.linspace(-1, 1, width_px, dtype=np.float32)).reshape(1, -1)
    row = opaque_surface((width_px, 1))
    row.blit(raster.apply_gradient(from_middle, *_GROUND_COLOURS), (0, 0))
    return pygame.transform.scale(row, (width_px, _GROUND_STRIP_HEIGHT))


def _paint_ground(canvas: Canvas) -> None:
    """Replace the table by crimson that darkens towards the sides. One strip is repeated, to save memory."""
    canvas.clear()
    width, height = canvas.viewport.size
    for top in range(0, height, _GROUND_STRIP_HEIGHT):
        canvas.put(pic(_ground_strip, width), canvas.viewport.to_units((0, top)), CORNER)


def _flowers() -> list[tuple[Pic, Point]]:
    """Return two sprays of gold flowers, which open in pairs from the bottom up."""
    flowers = []
    for size, degrees in ((170, 128), (120, 111), (170, 94), (120, 77), (170, 60)):
        x, y = polar(430, degrees)
        picture = pic(golden_flower, size)
        flowers += [(picture, (_HALO_CENTRE[0] + side * 1.1 * x, _HALO_CENTRE[1] + 20 + y)) for side in (-1, 1)]
    return flowers


def _red_lanterns() -> list[tuple[Pic, Point]]:
    """Return a lantern for each of the six 4s, in the order that they are lit."""
    places = (-540, 720), (-500, 370), (-330, 560), (330, 560), (500, 370), (540, 720)
    return [(pic(props.lantern, 300, 0), (SCREEN.cx + x, y)) for x, y in places]


# By rank: the ornaments that appear one after another, and the seconds between them.
OWN_SHOWS = {"chajinhua": (_flowers(), 0.14), "liuhong": (_red_lanterns(), 0.36)}


def preload_pictures() -> Iterable[Pic]:
    yield from (LARGE_HAT, _RAYS, _FIRECRACKERS)
    yield from (pic(dice.flat, CHINESE_DICE, face, _DIE_SIZE) for face in range(1, 7))


class Spotlight:
    """A spotlight shows the thrower large, on crimson. 插金花 adds gold flowers, and 六勃红 six red lanterns."""

    def __init__(self, seat: Seat, throw: Throw, why: Text, timeline: Timeline, wears_hat: bool) -> None:
        self._throw, self._why, self._timeline = throw, why, timeline
        self._bird = bird_picture(seat.bird, _BIRD_SIZE, "happy")
        self._ornaments, self._interval = OWN_SHOWS.get(throw.rank, ([], 0))
        self._opened_at = 0.0
        self.hat_place = hat_on(seat.bird, _BIRD_SIZE, _BIRD_FEET)
        self.wears_hat = wears_hat
        self.names_rank = True

    def pictures(self) -> Iterable[Pic]:
        return self._bird, self.hat_place.picture, *(picture for picture, _ in self._ornaments)

    def open(self, effects: Effects, sound: SoundPlayer) -> Script:
        """Bring in each ornament, with sparks and a higher note."""
        self._opened_at = self._timeline.now
        yield _GROWTH_SECONDS
        for index, (_, at) in enumerate(self._ornaments):
            effects.sparks(at, 8, 420)
            sound.play(f"prize{1 + 5 * index // len(self._ornaments)}", 0.6)
            yield self._interval

    def nodes(self) -> Iterable[Node]:
        yield CustomPaint(self._paint)
        subtitle: Text
        if self._ornaments:
            title, subtitle = self._throw.name, ""
        else:
            title, subtitle = Msg("Top Scholar!"), self._throw.name if self.names_rank else ""
        yield Label(_TITLE, title, 140, GOLD, name="show-title", bold=True, outline=True)
        yield from dice_row(CHINESE_DICE, self._throw.arranged, (SCREEN.cx, 796), _DIE_SIZE, 0.5)
        yield Label(_SUBTITLE, subtitle, 60, GOLD, bold=True, outline=True)
        yield Label(_REASON, self._why, 60, CREAM, name="show-reason", bold=True, outline=True)

    def _paint(self, canvas: Canvas) -> None:
        age = self._timeline.now - self._opened_at
        _paint_ground(canvas)
        for offset in (0, 1):  # drawn twice, to look gold on the crimson
            canvas.put(_RAYS, (_HALO_CENTRE[0], _HALO_CENTRE[1] + offset), optional=True)
        for side in (-1, 1):
            canvas.put(_FIRECRACKERS, (SCREEN.cx + FIRECRACKERS_OFFSET * side, 0), (0.5, 0), optional=True)
        for index, (picture, at) in enumerate(self._ornaments):
            growth = ease_out((age - _GROWTH_SECONDS - index * self._interval) / _GROWTH_SECONDS)
            if growth:
                canvas.put(picture, at, zoom=growth, animated=growth < 1, optional=True)
        growth = ease_out(age / _GROWTH_SECONDS)
        canvas.put(self._bird, _BIRD_FEET, FEET, zoom=0.4 + 0.6 * growth, animated=growth < 1)
        if self.wears_hat and growth == 1:
            canvas.put(self.hat_place.picture, self.hat_place.centre)


class HandOver:
    """This show puts a leader who has thrown lower face to face with the player whose earlier throw now leads."""

    _SIZE = 360

    def __init__(self, seats: Sequence[Seat], loser: Claim, leader: Claim, why: Text) -> None:
        self._seats, self._loser, self._leader, self._why = seats, loser, leader, why
        self.wearer: Claim | None = loser  # nobody, while the hat is in the air

    def _feet(self, claim: Claim) -> Point:
        return SCREEN.cx + (380 if claim == self._leader else -380), 660

    def _bird(self, claim: Claim) -> Pic:
        leads = claim == self._leader
        return bird_picture(self._seats[claim.seat].bird, self._SIZE, "happy" if leads else "sad", leads)

    def hat_place(self, claim: Claim) -> HatPlace:
        return hat_on(self._seats[claim.seat].bird, self._SIZE, self._feet(claim), claim == self._leader)

    def pictures(self) -> Iterable[Pic]:
        for claim in (self._loser, self._leader):
            yield from (self._bird(claim), self.hat_place(claim).picture)

    def nodes(self) -> Iterable[Node]:
        yield CustomPaint(self._paint)
        yield Label(_TITLE, Msg("The hat changes hands"), 110, GOLD, name="show-title", bold=True, outline=True)
        for claim, colour in ((self._loser, MUTED), (self._leader, GOLD)):
            column = Box.around(self._feet(claim), 640, 0)
            yield Label(column.band(*_NAME_ROW), self._seats[claim.seat].label, 58, CREAM, outline=True)
            yield from dice_row(CHINESE_DICE, claim.throw.arranged, (column.cx, column.y + _DICE_Y), _DIE_SIZE, 0.5)
            yield Label(column.band(*_RANK_ROW), claim.throw.name, 46, colour, bold=True, outline=True)
        yield Label(_REASON, self._why, 50, CREAM, name="show-reason", bold=True, outline=True)

    def _paint(self, canvas: Canvas) -> None:
        _paint_ground(canvas)
        canvas.put(_RAYS, (self._feet(self._leader)[0], 450), optional=True)
        for claim in (self._loser, self._leader):
            canvas.put(self._bird(claim), self._feet(claim), FEET)
        if self.wearer:
            place = self.hat_place(self.wearer)
            canvas.put(place.picture, place.centre)


Show = Spotlight | HandOver


def lower_tier_prize(effects: Effects, sound: SoundPlayer, tier: str, plate: Point) -> None:
    """Celebrate any prize below the Top Scholar's: the rarer it is, the louder."""
    level = len(TIERS) - TIERS.index(tier)  # 1 for 一秀, 5 for 对堂
    sound.play(f"prize{level}")
    effects.sparks(plate, 3 + 3 * level, 260)
    if level >= 3:
        effects.stars(BOWL, 8 * (level - 2))
    if level >= 4:
        effects.confetti(BOWL, 36 * (level - 3))


def _side(index: int) -> int:
    """Return 1 for the right and -1 for the left, in turn."""
    return 1 if index % 2 == 0 else -1


def firecrackers(effects: Effects, sound: SoundPlayer, rng: Random) -> Script:
    sound.play("firecrackers")
    for bang in range(12):
        effects.sparks((BOWL[0] + FIRECRACKERS_OFFSET * _side(bang), 520 - 32 * bang + rng.uniform(-20, 20)), 7, 520)
        yield 0.12


def fireworks(effects: Effects, sound: SoundPlayer, rng: Random, count: int) -> Script:
    for burst in range(count):
        at: Point = BOWL[0] + _side(burst) * rng.uniform(420, 660), rng.uniform(420, 800)
        effects.firework(at)
        sound.play("firework", 1, (at[0] - BOWL[0]) / 800)
        yield 0.5
