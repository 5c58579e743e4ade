"""The dice of a table: lying, sliding, rattling in a hand, or tumbling."""

import math
from collections.abc import Callable, Container, Sequence
from random import Random

from dicegames.art import dice, poses, throws
from dicegames.art.poses import Pose
from dicegames.stage.canvas import Canvas
from dicegames.stage.geometry import Point
from dicegames.stage.pictures import pic
from dicegames.stage.sound import Sound
from dicegames.stage.timeline import Script, Timeline, ease

CLICK_FORCE = 0.35
_GLOW = (255, 196, 40)
_STYLES = {"bowl": ("chinese", throws.BOWL_EDGE), "tray": ("worm", throws.TRAY_EDGE)}


def paint_dice(
    canvas: Canvas,
    centre: Point,
    style: str,
    shown: Sequence[Pose],
    moving: Container[int] = (),
    lit: Container[int] = (),
    dim: Container[int] = (),
) -> None:
    x, y = centre
    live = bool(moving)
    for index, pose in enumerate(shown):
        shadow = pic(dice.shadow, round(pose.edge / 4) * 4, round(pose.lift * 2) / 2)
        canvas.put(shadow, (x + pose.shadow_x, y + pose.shadow_y), live=live)
        if index in lit:
            canvas.put(pic(dice.glow, round(pose.edge / 4) * 4, _GLOW), (x + pose.x, y + pose.y), live=live)
    for index, pose in sorted(enumerate(shown), key=lambda item: item[1].depth):
        picture = pic(dice.die, style, pose.rotation, pose.edge, index in moving, index in dim)
        if index in moving:
            canvas.sketch(picture, (x + pose.x, y + pose.y))
        else:
            canvas.put(picture, (x + pose.x, y + pose.y), live=live)


class Dice:
    """Every change of place eases out of where the dice then are, so none ever jumps."""

    def __init__(self, vessel: str, centre: Point, timeline: Timeline, sound: Sound, rng: Random) -> None:
        self.vessel, self.centre = vessel, centre
        self.style, self.edge = _STYLES[vessel]
        self.rest: list[Pose] = []  # where each lies, or is sliding to
        self._timeline, self._sound, self._rng = timeline, sound, rng
        self._loose: Sequence[int] = ()  # those in the hand or in the air
        self._path: Callable[[], list[Pose]] = list
        self._from: list[Pose] = []
        self._since, self._span = 0.0, 0.0
        self._drawn: list[Pose] = []

    @property
    def loose(self) -> bool:
        return bool(self._loose)

    @property
    def moving(self) -> bool:
        return self.loose or self._timeline.now < self._since + self._span

    def now(self) -> list[Pose]:
        targets = list(self.rest)
        for index, pose in zip(self._loose, self._path(), strict=True):
            targets[index] = pose
        share = ease((self._timeline.now - self._since) / self._span) if self._span else 1
        return [
            poses.blend(self._from[i], pose, share) if i < len(self._from) else pose for i, pose in enumerate(targets)
        ]

    def _start(self, seconds: float, loose: Sequence[int] = (), path: Callable[[], list[Pose]] = list) -> None:
        self._from, self._since, self._span = self.now(), self._timeline.now, seconds
        self._loose, self._path = loose, path

    def arrange(self, places: Sequence[Pose], seconds: float = 0.25) -> None:
        self._start(seconds)
        self.rest = list(places)

    def reorder(self, order: Sequence[int]) -> None:
        self._from, self.rest = ([some[i] for i in order] for some in (self.now(), self.rest))
        self._loose, self._path = (), list
        self._since, self._span = self._timeline.now, 0.15

    def landing(self, faces: Sequence[int], spill: bool = False) -> list[Pose]:
        """How a throw of these faces might lie."""
        return throws.tumble(self.vessel, faces, CLICK_FORCE, self._rng, spill).at(math.inf)

    def hold(self, which: Sequence[int], energy: Callable[[], float]) -> None:
        self._start(0.16, which, lambda: poses.held(len(which), self._timeline.now, energy(), self.edge))

    def throw(
        self,
        which: Sequence[int],
        faces: Sequence[int],
        force: float,
        may_rest: Callable[[], bool],
        spill: bool = False,
    ) -> Script:
        tumble = throws.tumble(self.vessel, faces, force, self._rng, spill)
        began, limit = self._timeline.now, 0.35 * tumble.duration

        def clock() -> float:
            return min(self._timeline.now - began, limit)

        self._start(0.12, which, lambda: tumble.at(clock()))
        heard = 0

        def reached(moment: float) -> bool:
            nonlocal heard
            while heard < len(tumble.impacts) and (impact := tumble.impacts[heard]).time <= clock():
                heard += 1
                softer = 0.4 if self._timeline.hurried else 1
                self._sound.play(impact.against, impact.strength * softer, impact.x / 500)
            return clock() >= moment

        # Until the move is saved the dice go no further, so that quitting cannot dodge a throw.
        yield lambda: reached(limit) or may_rest()
        yield may_rest
        began, limit = self._timeline.now - clock(), tumble.duration
        yield lambda: reached(limit)
        self.arrange(self.now(), 0)

    def paint(self, canvas: Canvas, lit: Container[int] = (), dim: Container[int] = ()) -> None:
        shown = self.now()
        # A die that has stopped is drawn finely, and once.
        moving = {i for i, pose in enumerate(shown) if self.moving and self._drawn[i : i + 1] != [pose]}
        self._drawn = shown
        paint_dice(canvas, self.centre, self.style, shown, moving, lit, dim)
