"""The aviary is where a player chooses their bird: it flies from its branch to the stump in the middle."""

from collections.abc import Iterable
from functools import partial

from dicegames.art import birds, particles, perches, props
from dicegames.engine.drawing.canvas import Canvas
from dicegames.engine.drawing.pictures import Pic, pic
from dicegames.engine.geometry import SCREEN, Box, Point
from dicegames.engine.scene import Node
from dicegames.engine.timeline import Timeline
from dicegames.scenes.base.services import Services
from dicegames.scenes.seats.draft import SeatDraft
from dicegames.text.messages import Msg
from dicegames.text.names import BIRD_NAMES
from dicegames.widgets.basics import CustomPaint, Picture
from dicegames.widgets.controls import Button, HitArea
from dicegames.widgets.effects import PARTICLES, Effects, Flight
from dicegames.widgets.players import bird_picture, name_tag
from dicegames.widgets.theme import GOLD

_FOOT = 0.5, 1  # a bird's anchor
_SMALL, _LARGE = 168, 470
_BRANCH_LEVELS, _BRANCH_LENGTH = (340, 588, 836), 1110
_BEYOND_THE_EDGE = 320  # where a branch starts, for a screen that is wider than 16 : 9
_BIRDS_ON_A_BRANCH, _FIRST_X, _PITCH = 4, 172, 152
_STUMP, _STUMP_WIDTH = (SCREEN.cx, 650), 420  # the middle of its top
_CHEST = _STUMP[0], _STUMP[1] - _LARGE / 2
_NAME, _USE_NAME = Box.around((SCREEN.cx, 738), 330, 76), Box.around((SCREEN.cx, 838), 330, 68)
_OWNER_TAG = 146, 40
_TAKEN_ALPHA = 0.5
_FLIGHT_SECONDS = 0.35


def _perch(index: int) -> Point:
    """Return where a bird's feet are. The birds are in rows, which run across both sides."""
    level, column = divmod(index, 2 * _BIRDS_ON_A_BRANCH)
    if column < _BIRDS_ON_A_BRANCH:
        return _FIRST_X + _PITCH * column, _BRANCH_LEVELS[level]
    return SCREEN.w - _FIRST_X - _PITCH * (2 * _BIRDS_ON_A_BRANCH - 1 - column), _BRANCH_LEVELS[level]


_PERCHES = {bird: _perch(index) for index, bird in enumerate(birds.BIRDS)}


def _perched(bird: str, mood: str = "calm") -> Pic:
    return bird_picture(bird, _SMALL, mood, facing_left=_PERCHES[bird][0] > SCREEN.cx)


class Aviary:
    """A bird that somebody else has sits over their name. It is pale if it cannot be had in exchange."""

    def __init__(self, services: Services) -> None:
        self._services, self._timeline = services, Timeline()
        self._effects = Effects(self._timeline, services.effects_rng, lambda: services.manager.reduced_motion)

    @property
    def busy(self) -> bool:
        return self._effects.busy

    def update(self, seconds: float) -> None:
        self._timeline.update(seconds)
        self._effects.update(seconds)

    def _choose(self, draft: SeatDraft, bird: str) -> None:
        is_new, (x, y) = bird != draft.bird, _PERCHES[bird]
        draft.choose_bird(bird)
        self._effects.clear()
        if is_new and not self._services.manager.reduced_motion:
            start = x, y - _SMALL / 2
            self._effects.fly(Flight(_perched(bird), start, _CHEST, _FLIGHT_SECONDS, (1, 2), landed=self._cheer))
        else:
            self._cheer()

    def _cheer(self) -> None:
        self._services.sound.play("chirp")
        self._effects.stars(_CHEST, 16, 900)

    def nodes(self, draft: SeatDraft) -> Iterable[Node]:
        yield Picture(pic(props.rays, 800, 0), _CHEST)
        yield CustomPaint(_paint_branches)
        yield Picture(pic(perches.stump, _STUMP_WIDTH), _STUMP, (0.5, perches.STUMP_TOP))
        yield CustomPaint(partial(self._paint_birds, draft))
        for bird, (x, y) in _PERCHES.items():
            choose = partial(self._choose, draft, bird) if draft.can_choose_bird(bird) else None
            area = HitArea(f"picture-{bird}", Box(x - _PITCH / 2, y - _SMALL, _PITCH, _SMALL + 20), choose)
            area.tooltip = BIRD_NAMES[bird]
            if bird == draft.bird:
                yield Picture(pic(particles.star, 64, GOLD), (x, y - 34))
            elif owner := draft.owner_of(bird):
                area.why_disabled = Msg("{name} has this bird.", name=owner.label)
                tag = Box.around((x, y + 24), *_OWNER_TAG)
                if not owner.guest.uses_bird_name or not choose:
                    yield from name_tag(owner, tag, 28, f"owner-{bird}", may_truncate=True, padding=8)
            yield area
        yield from name_tag(draft.preview()[draft.seat], _NAME, 54, "chooser")
        if not draft.named_after_bird:
            yield Button("bird-name", _USE_NAME, Msg("Use the bird's name"), draft.use_bird_name, size=30)
        yield CustomPaint(self._effects.paint)

    def _paint_birds(self, draft: SeatDraft, canvas: Canvas) -> None:
        """Paint the birds. Workers draw what a click would need, so that no frame waits for it."""
        for bird, (x, y) in _PERCHES.items():
            if bird == draft.bird:
                continue
            picture, is_free = _perched(bird), draft.can_choose_bird(bird)
            if is_free and canvas.hover == f"picture-{bird}":
                canvas.prepare(bird_picture(bird, _LARGE, "happy"))
                if canvas.pictures.order(_perched(bird, "happy")):
                    picture = _perched(bird, "happy")
            canvas.put(picture, (x, y + 6), _FOOT, alpha=1 if is_free else _TAKEN_ALPHA)
        chosen = bird_picture(draft.bird, _LARGE, "happy")
        if self._effects.flights:
            for picture in (chosen, *PARTICLES):
                canvas.prepare(picture)
        else:
            canvas.put(chosen, (_STUMP[0], _STUMP[1] + 16), _FOOT)


def _paint_branches(canvas: Canvas) -> None:
    for y in _BRANCH_LEVELS:
        for side, x in enumerate((-_BEYOND_THE_EDGE, SCREEN.w + _BEYOND_THE_EDGE)):
            anchor = side, perches.BRANCH_TOP / perches.BRANCH_HEIGHT
            canvas.put(pic(perches.branch, _BRANCH_LENGTH, side == 1), (x, y), anchor)
