"""One player stands large beside the tray, and each has a name, a plate and a stack along the bottom."""

from collections.abc import Iterable, Sequence
from functools import partial
from math import pi, sin

from dicegames.art import birds, props
from dicegames.engine.drawing.canvas import Canvas
from dicegames.engine.drawing.pictures import Pic, pic
from dicegames.engine.memo import Memo
from dicegames.engine.scene import Node
from dicegames.engine.timeline import between, ease
from dicegames.evening.seats import Seat
from dicegames.pickomino import prompts
from dicegames.pickomino.art import tiles, worms
from dicegames.pickomino.art.emblems import emblem
from dicegames.pickomino.art.props import plate
from dicegames.pickomino.narration import turn_ending
from dicegames.pickomino.scenes.table import layout, pieces
from dicegames.pickomino.scenes.table.animator import PickominoAnimator
from dicegames.pickomino.scenes.table.layout import LARGE_BIRD_FEET, LARGE_BIRD_SIZE, PlayerLayout
from dicegames.rules.pickomino import TILES, Busted
from dicegames.rules.pickomino import worms as tile_worms
from dicegames.scenes.base.idle_animation import blinking
from dicegames.widgets.basics import CustomPaint, Label, Picture, pill
from dicegames.widgets.controls import HitArea
from dicegames.widgets.players import bird_picture, name_tag
from dicegames.widgets.theme import CREAM, GOLD, INK, LEFT

_MOOD_SECONDS, _HOP_SECONDS = 2.5, 0.6
_LARGE_MOODS = "calm", "blink", "happy", "shocked", "sad"
_SMALL_EMBLEM, _LARGE_EMBLEM = 56, 92
_COUNT_COLOUR = (36, 20, 12)
_FOOT = (0.5, 1)  # a bird's anchor
_RAYS = pic(props.rays, 480, 0)


class PlayersView:
    """This view draws the birds wherever they are, in their moods, and their places at the table."""

    def __init__(self, animator: PickominoAnimator) -> None:
        self._animator, self._table = animator, animator.table
        self._memo = Memo()

    @property
    def _seats(self) -> Sequence[Seat]:
        return self._table.seats

    def _layout(self, seat: int) -> PlayerLayout:
        return layout.seat_layout(len(self._seats), seat)

    def _small_bird(self, seat: int, mood: str) -> Pic:
        return bird_picture(self._seats[seat].bird, self._layout(seat).bird_size, mood)

    def _large_bird(self, seat: int, mood: str) -> Pic:
        return bird_picture(self._seats[seat].bird, LARGE_BIRD_SIZE, mood if mood in _LARGE_MOODS else "calm")

    def pictures(self) -> Iterable[Pic]:
        """Yield the small pictures that the game may need."""
        width = self._layout(0).tile_width
        yield from (_RAYS, pic(tiles.edge, width), *(pic(tiles.tile, tile, width) for tile in TILES))
        for index, seat in enumerate(self._seats):
            yield from (self._small_bird(index, mood) for mood in birds.MOODS)
            yield pic(birds.badge, seat.bird, layout.BADGE_SIZE)
            if self._animator.is_computer(index):
                yield from (pic(emblem, seat.controller, size) for size in (_SMALL_EMBLEM, _LARGE_EMBLEM))

    def pictures_for_this_turn(self) -> Iterable[Pic]:
        """Yield the large birds that this turn may need. They take too much memory to keep for every player."""
        standing = self._animator.standing
        yield from (self._large_bird(standing, mood) for mood in _LARGE_MOODS)
        yield self._large_bird((standing + 1) % len(self._seats), "calm")

    def light(self) -> Iterable[Node]:
        """Yield the rays behind the large bird, which go under the grill and the tray. A bust bird gets none."""
        ending = self._animator.ending
        gone_bust = ending is not None and isinstance(turn_ending(ending), Busted)
        if not self._animator.starter_draw and not gone_bust:
            yield Picture(_RAYS, (LARGE_BIRD_FEET[0], LARGE_BIRD_FEET[1] - LARGE_BIRD_SIZE / 2))

    def nodes(self, lit_tile: int | None) -> Iterable[Node]:
        animator, game = self._animator, self._animator.tiles_shown
        open_scores = self._table.options.open_scores
        standing = None if animator.starter_draw else animator.standing
        threatened = game.holder(lit_tile) if lit_tile else None
        yield CustomPaint(partial(self._paint_birds, standing, threatened, lit_tile is not None))
        for index, seat in enumerate(self._seats):
            place = self._layout(index)
            stack = tuple(tile for tile in game.stacks[index] if tile != animator.tile_in_air)
            yield self._memo(index, _plate_and_stack, index, place, stack, index == threatened, open_scores)
            if index == standing:
                yield Picture(pic(pill, round(place.name.w), place.name.h, GOLD), place.name.centre)
                yield Label(place.name.inset(place.name.h / 4), seat.label, 38, INK, name=f"player-{index}")
            else:
                yield from name_tag(seat, place.name, 38, f"player-{index}")
            if animator.is_computer(index) and index != standing:
                yield Picture(pic(emblem, seat.controller, _SMALL_EMBLEM), place.emblem, name=f"emblem-{index}")
        named = standing
        if animator.player_change and animator.change_progress < 0.5:  # the last bird is still the nearer one
            named = animator.player_change.leaving
        if named is not None:
            yield from name_tag(self._seats[named], layout.TURN_NAME, 58, "turn")
            if animator.is_computer(named):
                picture = pic(emblem, self._seats[named].controller, _LARGE_EMBLEM)
                yield Picture(picture, layout.LARGE_EMBLEM, name=f"emblem-{named}")

    def controls(self) -> Iterable[Node]:
        """Yield an area for each player, whose tooltip tells about them and whose bird answers a click."""
        game = self._animator.shown
        for index, seat in enumerate(self._seats):
            about = prompts.about_player(seat.label, game.stacks[index])
            area = HitArea(f"seat-{index}", self._layout(index).box, partial(self._greet, index), tooltip=about)
            area.focusable = False
            yield area

    def _greet(self, seat: int) -> None:
        self._animator.set_mood(seat, "happy")
        self._animator.services.sound.play("chirp")

    def _paint_birds(self, standing: int | None, threatened: int | None, tile_in_reach: bool, canvas: Canvas) -> None:
        animator = self._animator
        change, progress = animator.player_change, animator.change_progress
        for seat in range(len(self._seats)):
            if animator.steal and seat in (animator.steal.thief, animator.steal.victim):
                continue
            mood, hop = self._mood_and_hop(seat, seat == threatened)
            if progress < 1 and seat == standing:
                self._paint_hopping_over(canvas, seat, "calm", ease(progress))
            elif progress < 1 and change and seat == change.leaving:
                self._paint_hopping_over(canvas, seat, mood, 1 - ease(progress))
            elif seat == standing:
                x, y = LARGE_BIRD_FEET
                if tile_in_reach:
                    mood = "happy"
                canvas.put(self._large_bird(seat, mood), (x, y - hop), _FOOT, animated=hop > 0)
            else:
                x, y = self._layout(seat).feet
                canvas.put(self._small_bird(seat, mood), (x, y - hop), _FOOT)

    def _paint_hopping_over(self, canvas: Canvas, seat: int, mood: str, progress: float) -> None:
        """Paint a bird between its seat, at 0, and the tray, at 1.

        It changes size only in the half nearer the tray. Zooming is slow, and so only one bird does it at a time.
        """
        place = self._layout(seat)
        x, y = between(place.feet, LARGE_BIRD_FEET, progress)
        picture, zoom = self._small_bird(seat, mood), 1.0
        if progress > 0.5:
            smallest = place.bird_size / LARGE_BIRD_SIZE
            picture, zoom = self._large_bird(seat, mood), smallest + (1 - smallest) * (2 * progress - 1)
        canvas.put(picture, (x, y - 70 * sin(pi * progress)), _FOOT, zoom=zoom, animated=True)

    def _mood_and_hop(self, seat: int, threatened: bool) -> tuple[str, float]:
        animator = self._animator
        mood, since = animator.moods.get(seat, ("", -_MOOD_SECONDS))
        now = animator.timeline.real_time
        age = now - since
        if threatened:
            return "shocked", 0
        if animator.recap and animator.recap.seat == seat and animator.recap.thefts:
            return "sad", 0
        if age >= _MOOD_SECONDS:
            return blinking(now, seat), 0
        if age >= _HOP_SECONDS or mood in ("sad", "sly") or animator.services.manager.reduced_motion:
            return mood, 0
        return mood, 22 * abs(sin(age * 10.5))


def _plate_and_stack(seat: int, place: PlayerLayout, stack: Sequence[int], lit: bool, counted: bool) -> Iterable[Node]:
    """Yield a player's plate and tiles, and their score if `counted`. A covered tile shows only a blank edge."""
    yield Picture(pic(plate, place.plate_width), place.plate)
    top = place.tile(max(len(stack) - 1, 0))
    yield from (Picture(pic(tiles.edge, top.w), place.tile(level).centre) for level in range(len(stack) - 1))
    if lit:
        yield pieces.tile_glow(top, bright=True)
    if stack:
        yield Picture(pic(tiles.tile, stack[-1], top.w), top.centre, name=f"top-{seat}")
    if counted:
        box = place.score
        yield Picture(pic(pill, box.w, box.h, _COUNT_COLOUR), box.centre)
        yield Picture(pic(worms.worm, 40), (box.x + 25, box.cy))
        score = sum(map(tile_worms, stack))
        yield Label(box.trim(left=48), str(score), 34, GOLD, LEFT, name=f"score-{seat}", bold=True)
    elif len(stack) > 1:
        box = place.stack_label(58)
        yield Picture(pic(pill, box.w, box.h, _COUNT_COLOUR), box.centre)
        yield Label(box, f"×{len(stack)}", 28, CREAM, bold=True)
