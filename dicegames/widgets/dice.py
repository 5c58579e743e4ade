"""A table's dice are shown lying, sliding, rattling in a hand, or tumbling."""

import math
from collections.abc import Callable, Container, Sequence
from random import Random

from dicegames.art import dice, poses, throws
from dicegames.art.dice_style import DiceStyle
from dicegames.art.poses import Pose
from dicegames.engine.drawing.canvas import Canvas
from dicegames.engine.drawing.pictures import Pic, pic
from dicegames.engine.geometry import Point
from dicegames.engine.sound import SoundPlayer
from dicegames.engine.timeline import Script, Timeline, ease
from dicegames.widgets.dice_drafts import Appearance, Drafts

CLICK_FORCE = 0.35  # how hard a plain click throws, from 0 to 1
_GLOW_COLOUR = (255, 196, 40)
# Seconds for dice to get from where they are into the hand, onto a throw's path, and into a new order.
_PICK_UP_SECONDS, _RELEASE_SECONDS, _REORDER_SECONDS = 0.16, 0.12, 0.15
_SHOWN_BEFORE_SAVE = 0.35  # the share of a throw that may be shown before its move is saved
_HURRIED_VOLUME = 0.4
_PAN_DISTANCE = 500  # an impact this far from the centre is heard from one side only


def paint_dice(
    canvas: Canvas, centre: Point, style: DiceStyle, shown: Sequence[Pose], lit: Container[int] = ()
) -> None:
    """Paint dice that never move. `lit` holds the indexes of those that glow."""
    _paint_shadows_and_glows(canvas, centre, shown, lit, animated=False)
    for _, pose in _back_to_front(shown):
        canvas.put(final_picture(style, pose), (centre[0] + pose.x, centre[1] + pose.y))


class Dice:
    """This class moves and paints a table's dice, each known by its index.

    Every die has a resting pose. Those in the hand or in the air are *lifted*, and follow a path instead. Each change
    starts with a short blend from wherever the dice then are, so that none ever jumps.
    """

    def __init__(self, style: DiceStyle, centre: Point, timeline: Timeline, sound: SoundPlayer, rng: Random) -> None:
        self.style = style
        self.centre = centre
        self.zoom = 1.0  # how much larger than they were baked its throws are shown
        self.resting_poses: list[Pose] = []  # where each lies, or is sliding to
        self._timeline = timeline
        self._sound = sound
        self._rng = rng
        self._lifted: Sequence[int] = ()
        self._lifted_poses: Callable[[], list[Pose]] = list  # gives their poses now, in the same order
        self._blend_from: list[Pose] = []
        self._blend_began = 0.0
        self._blend_seconds = 0.0
        self._drafts = Drafts(style)
        self._moved_last_frame = False

    @property
    def lifted(self) -> bool:
        """The dice are lifted while any of them is in the hand or in the air."""
        return bool(self._lifted)

    @property
    def moving(self) -> bool:
        return self.lifted or self._timeline.now < self._blend_began + self._blend_seconds

    def now(self) -> list[Pose]:
        """Return where each die is at this moment."""
        shown = list(self.resting_poses)
        for index, pose in zip(self._lifted, self._lifted_poses(), strict=True):
            shown[index] = pose
        if self._blend_seconds:
            progress = ease((self._timeline.now - self._blend_began) / self._blend_seconds)
            for index, start in enumerate(self._blend_from[: len(shown)]):
                shown[index] = poses.blend(start, shown[index], progress)
        return shown

    def arrange(self, places: Sequence[Pose], seconds: float = 0.25) -> None:
        """Slide the dice to rest at these places. There are then as many dice as places."""
        self._begin_move(seconds)
        self.resting_poses = list(places)

    def reorder(self, order: Sequence[int]) -> None:
        """Renumber the dice without moving them: the die that had index `order[n]` gets index `n`."""
        shown = self.now()
        self._blend_from = [shown[index] for index in order]
        self._blend_began, self._blend_seconds = self._timeline.now, _REORDER_SECONDS
        self.resting_poses = [self.resting_poses[index] for index in order]
        self._lifted = [order.index(index) for index in self._lifted]
        self._drafts.reorder(order)

    def landing(self, faces: Sequence[int]) -> list[Pose]:
        """Return the poses in which a throw of these faces might come to rest."""
        return self._zoomed(throws.tumble(self.style.vessel, faces, CLICK_FORCE, self._rng).at(math.inf))

    def hold(self, which: Sequence[int], energy: Callable[[], float]) -> None:
        """Pick these dice up, and rattle them as hard as `energy` says at each moment."""

        def rattling() -> list[Pose]:
            return poses.held(len(which), self._timeline.now, energy(), self.style.edge * self.zoom)

        self._begin_move(_PICK_UP_SECONDS, which, rattling)

    def throw(
        self,
        which: Sequence[int],
        faces: Sequence[int],
        force: float,
        may_rest: Callable[[], bool],
        spill: bool = False,
    ) -> Script:
        """Return a script that throws these dice, to land on these faces.

        They wait in mid-air until `may_rest` is true. A table uses that to save the move first, so that nobody can
        see a bad throw and quit to avoid it.
        """
        called_at = self._timeline.now
        yield lambda: self._timeline.now > called_at  # start in the next frame: this one is busy making the move
        tumble = throws.tumble(self.style.vessel, faces, force, self._rng, spill)
        began = self._timeline.now
        stop_at = _SHOWN_BEFORE_SAVE * tumble.duration
        unheard = list(tumble.impacts)

        def elapsed() -> float:
            return min(self._timeline.now - began, stop_at)

        def play_until_stop() -> bool:
            """Sound the impacts that have happened. Return whether the dice have reached `stop_at`."""
            while unheard and unheard[0].time <= elapsed():
                impact = unheard.pop(0)
                volume = impact.strength * (_HURRIED_VOLUME if self._timeline.hurried else 1)
                self._sound.play(impact.against, volume, impact.x / _PAN_DISTANCE)
            return elapsed() >= stop_at

        self._begin_move(_RELEASE_SECONDS, which, lambda: self._zoomed(tumble.at(elapsed())))
        yield lambda: play_until_stop() or may_rest()
        yield may_rest
        began = self._timeline.now - elapsed()  # go on from where they waited
        stop_at = tumble.duration
        yield play_until_stop
        self.arrange(self.now(), 0)

    def _zoomed(self, baked: Sequence[Pose]) -> list[Pose]:
        zoom = self.zoom
        return [
            Pose(x * zoom, y * zoom, edge * zoom, rotation, shadow_x * zoom, shadow_y * zoom, lift, depth)
            for x, y, edge, rotation, shadow_x, shadow_y, lift, depth in baked
        ]

    def _begin_move(
        self, blend_seconds: float, lifted: Sequence[int] = (), lifted_poses: Callable[[], list[Pose]] = list
    ) -> None:
        self._blend_from = self.now()
        self._blend_began, self._blend_seconds = self._timeline.now, blend_seconds
        self._lifted, self._lifted_poses = lifted, lifted_poses

    def paint(self, canvas: Canvas, lit: Container[int] = ()) -> None:
        """Paint each die with its final picture if that is ready, and otherwise with a draft."""
        shown, moving = self.now(), self.moving
        # The frame in which dice stop is a slow one already, so they become static sprites one frame later.
        animated = moving or self._moved_last_frame
        self._moved_last_frame = moving

        finals = [final_picture(self.style, pose) for pose in shown]
        drafted: dict[int, Appearance] = {}
        for index, pose in enumerate(shown):
            look = Appearance(pose, canvas.viewport.scale)
            # A moving die never comes back to the same pose, so its final picture is not worth ordering.
            surface = canvas.pictures.peek(finals[index]) if animated else canvas.pictures.order(finals[index])
            if surface:
                self._drafts.replace(index, look, surface)
            elif not canvas.defer_missing:  # a scene that is not yet shown waits for the final picture
                drafted[index] = look
        canvas.idle_tasks += self._drafts.update(drafted, self._timeline.now, moving)

        _paint_shadows_and_glows(canvas, self.centre, shown, lit, animated)
        for index, pose in _back_to_front(shown):
            at = self.centre[0] + pose.x, self.centre[1] + pose.y
            if index in drafted:
                canvas.put_surface(self._drafts.surface(index), at, animated=animated)
            else:
                canvas.put(finals[index], at, animated=animated)


def final_picture(style: DiceStyle, pose: Pose) -> Pic:
    """Return the picture of a die at full quality."""
    return pic(dice.die, style, pose.rotation, pose.edge)


def _back_to_front(shown: Sequence[Pose]) -> list[tuple[int, Pose]]:
    return sorted(enumerate(shown), key=lambda item: item[1].depth)


def _paint_shadows_and_glows(
    canvas: Canvas, centre: Point, shown: Sequence[Pose], lit: Container[int], animated: bool
) -> None:
    x, y = centre
    for index, pose in enumerate(shown):
        # Sizes and heights are rounded, so that a few cached pictures serve a whole throw.
        edge, lift = round(pose.edge / 4) * 4, round(pose.lift * 2) / 2
        canvas.put(pic(dice.shadow, edge, lift), (x + pose.shadow_x, y + pose.shadow_y), animated=animated)
        if index in lit:
            canvas.put(pic(dice.glow, edge, _GLOW_COLOUR), (x + pose.x, y + pose.y), animated=animated)
