"""The Pickomino tray holds the dice in their groups, the kept total, and the last turn's result."""

from collections.abc import Iterable
from functools import partial

from dicegames.art import dice, furniture, poses
from dicegames.engine.drawing.canvas import Canvas
from dicegames.engine.drawing.pictures import Pic, pic
from dicegames.engine.drawing.text import fit
from dicegames.engine.geometry import Box, Colour
from dicegames.engine.scene import Node
from dicegames.pickomino import prompts
from dicegames.pickomino.art import marks
from dicegames.pickomino.art.dice import WORM_DICE, unrolled
from dicegames.pickomino.art.props import flame
from dicegames.pickomino.narration import narrate
from dicegames.pickomino.scenes.table import coaching, layout, remark_bubbles
from dicegames.pickomino.scenes.table.controls import PickominoControls
from dicegames.pickomino.scenes.table.layout import Group
from dicegames.pickomino.table import keep
from dicegames.rules.core import Move
from dicegames.rules.pickomino import DICE, FACES, WORM, Pickomino, points
from dicegames.rules.record import Step
from dicegames.text.messages import Msg, Text, render
from dicegames.widgets.basics import CustomPaint, Label, Picture, badge, halo, tick_or_cross
from dicegames.widgets.controls import HitArea, button_face
from dicegames.widgets.dice import final_picture, paint_dice
from dicegames.widgets.theme import ALARM, CREAM, GOLD, INK, LEFT

_PALE_GREEN, _BUST_COLOUR = (206, 236, 212), (255, 176, 64)
_FIRST_LINE, _SECOND_LINE, _ONLY_LINE = (2, 52), (53, 40), (23, 52)  # of news on the shelf: top and height
_SCORCH, _FLAMES = pic(marks.scorch, 900, 190), (pic(flame, 60, False), pic(flame, 60, True))
_HEAP_SHADOW = pic(dice.shadow, 128, 0.0)
_WORM_PLACES = {is_filled: pic(marks.worm_place, layout.WORM_PLACE.w, is_filled) for is_filled in (False, True)}


def _sorted_dice(*edges: int) -> Iterable[Pic]:
    for edge in edges:
        yield from (final_picture(WORM_DICE, poses.upright(face, 0, 0, edge)) for face in range(1, len(FACES) + 1))
        yield pic(dice.shadow, edge, 0.0)


# The table opens without waiting for these: the dice of smaller rolls, and the marks of a bust.
LATER_PICTURES = (
    *_sorted_dice(*layout.GROUP_EDGES[:-1]),
    *(pic(marks.soot, edge) for edge in layout.GROUP_EDGES[1:]),
    *_FLAMES,
    _SCORCH,
)


class TrayView:
    """This view draws all that lies or is written on the felt and the shelf."""

    def __init__(self, scene: PickominoControls) -> None:
        self.scene, self.animator, self.table = scene, scene.animator, scene.animator.table

    @staticmethod
    def pictures() -> Iterable[Pic]:
        yield from _sorted_dice(layout.GROUP_EDGES[-1], layout.SHELF_EDGE)
        yield from (button_face(layout.LABEL, tone, "rest") for tone in ("ivory", "gold"))
        yield from (unrolled(index, layout.WAITING_EDGE) for index in range(DICE))
        yield from (_HEAP_SHADOW, pic(dice.shadow, layout.WAITING_EDGE, 0.0), *_WORM_PLACES.values())

    @property
    def _groups(self) -> list[Group]:
        return [] if self.animator.dice.lifted else self.animator.groups

    def lit_face(self, suggested: Move | None) -> int | None:
        """Return the face to show brightest: a computer's choice, the one under the pointer, or the advised one."""
        if self.animator.chosen_face:
            return self.animator.chosen_face
        advised = (group.face for group in self._groups if suggested == keep(group.face))
        return self._hovered_face() or next((face for face in advised if face in self.scene.shown.free_faces), None)

    def _hovered_face(self) -> int | None:
        """Return the face under the pointer, if a click would pick it."""
        scene = self.scene
        for group in self._groups:
            names = [f"total-{group.face}", *(f"die-{index}" for index in group.dice)]
            if scene.hover in names and group.face != self.animator.picked_face and self._can_pick(group.face):
                return group.face
        return None

    def _can_pick(self, face: int) -> bool:
        return face in self.scene.shown.free_faces and self.scene.allows(keep(face))

    def nodes(self, lit_face: int | None) -> Iterable[Node]:
        scene = self.scene
        if scene.shown.can_roll and scene.allows(Move("roll")):
            felt = HitArea("felt", layout.FELT_AREA, None)  # a child clicks the dice themselves
            felt.on_press, felt.focusable = scene.press, False
            yield felt
        if self.animator.bust:
            yield Picture(_SCORCH, (layout.FELT[0], layout.BUST_DICE_Y))
        for group in self._groups:
            yield from self._under_dice(group, group.face == lit_face)
        yield CustomPaint(self._paint_dice)
        for group in self._groups:
            if group.face in scene.shown.kept:
                yield from _crossed(group, is_burnt=self.animator.bust is not None)
            else:
                yield from self._choice(group, group.face == lit_face)
        yield from self.shelf()

    def _paint_dice(self, canvas: Canvas) -> None:
        """Paint the dice. Those that wait to be rolled show no faces until they are picked up."""
        moving_dice, first = self.animator.dice, self.animator.first_unrolled
        shown = moving_dice.now()
        if moving_dice.lifted or first == len(shown):
            moving_dice.paint(canvas)
            return
        paint_dice(canvas, layout.FELT, WORM_DICE, moving_dice.resting_poses[:first])
        for index in sorted(range(first, len(shown)), key=lambda index: moving_dice.resting_poses[index].depth):
            pose = shown[index]
            x, y, zoom = layout.FELT[0] + pose.x, layout.FELT[1] + pose.y, pose.edge / layout.WAITING_EDGE
            if not moving_dice.moving:
                canvas.put(_HEAP_SHADOW, (x + 6, y + 18))
            canvas.put(unrolled(index, layout.WAITING_EDGE), (x, y), zoom=zoom, animated=moving_dice.moving)

    def _under_dice(self, group: Group, lit: bool) -> Iterable[Node]:
        """Yield a glow round the dice that a click would pick, or round a trace of those that were picked."""
        is_picked = group.face == self.animator.picked_face
        if lit or is_picked:
            glow = pic(furniture.halo, round(group.box.w) + 16, round(group.box.h) + 16, GOLD)
            yield CustomPaint(lambda canvas: canvas.put(glow, group.box.centre, optional=True))  # a worker draws it
        if is_picked:
            for box in group.dice.values():
                yield Picture(final_picture(WORM_DICE, poses.upright(group.face, 0, 0, box.w)), box.centre, alpha=0.4)

    def _choice(self, group: Group, lit: bool) -> Iterable[Node]:
        """Offer a face that may be kept, with the total that it would make."""
        scene, game, label, move = self.scene, self.scene.shown, group.label, keep(group.face)
        picked = group.face == self.animator.picked_face
        gain = points(group.face) * len(group.dice)  # not from `shown`, which has the roll only when its step ends
        total = str(game.total + gain)
        choose = partial(scene.choose_face, group.face) if self._can_pick(group.face) else None
        yield Picture(button_face(label, "gold" if lit or picked else "ivory", "rest"), label.centre)
        yield Label(label.inset(8).trim(bottom=6), total, 48, INK, bold=True)
        yield from coaching.stars(scene.advice(game), move, (label.cx, label.bottom + layout.STARS_DROP))
        # A picked face gets another name, so that the focus leaves it for the main button.
        choice = HitArea("put-back" if picked else f"total-{group.face}", label, choose, total)
        choice.main, choice.keys = scene.main_move == move, "6w" if group.face == WORM else str(group.face)
        yield choice
        for index, box in group.dice.items():
            pose = self.animator.dice.resting_poses[index]
            centre = layout.FELT[0] + pose.x, layout.FELT[1] + pose.y
            area = Box.around(centre, pose.edge + 6, pose.edge + 12) if picked else box.inset(-3, -10)
            die = HitArea(f"die-{index}", area, choose, FACES[group.face - 1])
            die.focusable = False
            yield die

    # Words

    def headline(self) -> Iterable[Node]:
        """Say, at the top of the felt, what has just happened or what to do."""
        scene, game, remarks = self.scene, self.scene.shown, self.animator.remarks_shown
        yield from remark_bubbles.nodes(remarks, self.table.seats)
        if self.animator.bust:
            yield from self._bust(self.animator.bust, with_title=not remarks)
        elif remarks:
            return
        elif game.over:
            yield Label(layout.HEADLINE, Msg("The game is over."), 76, GOLD, name="prompt", bold=True, outline=True)
        elif self.animator.ending or self.animator.dice.lifted:
            return
        elif len(game.grill) <= prompts.FEW_TILES and not game.kept and not game.rolled:
            words = prompts.tiles_left(game)
            yield Label(layout.HEADLINE, words, 76, GOLD, name="last-tiles", bold=True, outline=True)
        elif scene.awaits_person:
            yield Label(layout.HEADLINE, prompts.prompt(scene.shown_with_pick), 52, CREAM, name="prompt", bold=True)
        elif not scene.is_persons_turn:
            words = Msg("{name} is playing", name=self.table.name(game.seat))
            yield Label(layout.HEADLINE, words, 52, _PALE_GREEN, name="prompt", bold=True)

    def _bust(self, step: Step[Pickomino], with_title: bool) -> Iterable[Node]:
        (cause,) = narrate(step, self.table.names).notices
        if with_title:
            title = layout.BUST_TITLE
            yield Label(title, Msg("Bust!"), 88, _BUST_COLOUR, bold=True, outline=True)
            yield from (
                Picture(picture, (x, title.cy)) for picture, x in zip(_FLAMES, (title.x, title.right), strict=True)
            )
        if burning := self.animator.tile_to_burn:
            cause = Msg("The {tile} is burnt.", tile=burning)
        yield Label(layout.BUST_CAUSE, cause, 50, CREAM, name="burnt" if burning else "bust", bold=True, outline=True)

    def shelf(self) -> Iterable[Node]:
        """Show the worm's place and the kept total or, until the turn's first dice rest, the last turn's result."""
        position, last_turn, recap = self.scene.shown_with_pick, self.animator.last_turn, self.animator.recap
        if recap and (headline := recap.headline(self.table.names)):
            yield from self._portrait_and_lines(recap.seat, headline, "", ALARM if recap.thefts else GOLD)
        elif last_turn and last_turn is self.animator.ending:
            yield from self._news(last_turn)
        elif position.kept or position.rolled:
            yield from _worm_place(position)
            yield Label(layout.TOTAL, str(position.total), 86, name="total", bold=True)
        elif last_turn:
            yield from self._news(last_turn)
        else:
            aim = Msg("Keep dice that add up to a tile, with a worm among them. Most worms wins.")
            yield Label(layout.SHELF.inset(90, 4), aim, 34, _PALE_GREEN, name="aim", bold=True)

    def _news(self, step: Step[Pickomino]) -> Iterable[Node]:
        narration = narrate(step, self.table.names)
        return self._portrait_and_lines(step.before.seat, narration.headline, narration.detail, GOLD)

    def _portrait_and_lines(self, seat: int, first: Text, second: Text, colour: Colour) -> Iterable[Node]:
        """Centre a player's portrait and one or two lines of text together on the shelf."""
        language = self.animator.services.manager.language
        room = layout.SHELF.w - layout.BADGE_SIZE - 60
        headline = fit(render(first, language), room, 52, 42, bold=True)
        detail = fit(render(second, language), room, 40, 32, bold=True)
        width = max(*headline.widths, *detail.widths) + 2
        whole = Box.around(layout.SHELF.centre, layout.BADGE_SIZE + 18 + width, layout.SHELF.h)
        words = whole.trim(left=layout.BADGE_SIZE + 18)
        yield badge(self.table.seats[seat].bird, (whole.x + layout.BADGE_SIZE / 2, whole.cy), layout.BADGE_SIZE)
        first_box = words.band(*(_FIRST_LINE if second else _ONLY_LINE))
        yield Label(first_box, first, 42, colour, LEFT, name="news", bold=True)
        if second:
            yield Label(words.band(*_SECOND_LINE), second, 32, CREAM, LEFT, bold=True)


def _worm_place(position: Pickomino) -> Iterable[Node]:
    """Show whether a worm is kept. The empty place glows once the worm is all that the player lacks."""
    box, has_worm = layout.WORM_PLACE, WORM in position.kept
    if not has_worm and not position.points_needed:
        yield halo(box)
    yield Picture(_WORM_PLACES[has_worm], box.centre, name="worm-kept" if has_worm else "worm-needed")
    if has_worm:
        yield from tick_or_cross(True, (box.right - 8, box.bottom - 16), 40)


def _crossed(group: Group, is_burnt: bool) -> Iterable[Node]:
    """Cross out a group whose face is kept already. In a bust its dice are sooty, and the bust's cause explains it."""
    if is_burnt:
        yield from (Picture(pic(marks.soot, box.w), box.centre) for box in group.dice.values())
    else:
        box = Box.around(group.label.centre, max(group.label.w + 12, group.box.w), group.label.h + 4)
        yield Label(box, Msg("already kept"), 32, _PALE_GREEN, name=f"crossed-{group.face}", bold=True)
    yield from tick_or_cross(False, (group.box.right - 12, group.box.y + 16), 52)
