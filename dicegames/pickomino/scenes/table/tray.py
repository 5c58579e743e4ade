"""The Pickomino tray holds the dice in their groups, the kept total, and the last turn's result."""

from collections.abc import Iterable
from functools import partial

from dicegames.art import dice, furniture, poses
from dicegames.engine.drawing.pictures import Pic, pic
from dicegames.engine.drawing.text import fit
from dicegames.engine.geometry import Box, Colour
from dicegames.engine.scene import Node
from dicegames.pickomino import prompts
from dicegames.pickomino.art.dice import WORM_DICE
from dicegames.pickomino.narration import narrate
from dicegames.pickomino.scenes.table import layout, pieces, remark_bubbles
from dicegames.pickomino.scenes.table.controls import PickominoControls
from dicegames.pickomino.scenes.table.layout import Group
from dicegames.pickomino.table import keep
from dicegames.rules.core import Move
from dicegames.rules.pickomino import FACES, Pickomino, points
from dicegames.rules.record import Step
from dicegames.text.messages import Msg, Text, render
from dicegames.widgets.basics import CustomPaint, Label, Picture, badge, tick_or_cross
from dicegames.widgets.controls import HitArea, button_face
from dicegames.widgets.dice import final_picture
from dicegames.widgets.theme import ALARM, CREAM, GOLD, GREEN, INK, LEFT, RIGHT

_PALE_GREEN, _BUST_COLOUR = (206, 236, 212), (255, 124, 100)
_FIRST_LINE, _SECOND_LINE, _ONLY_LINE = (2, 52), (53, 40), (23, 52)  # of news on the shelf: top and height
_GROUP_EDGES = {edge for edge, _ in layout.GROUP_SIZES}


class TrayView:
    """This view draws all that lies or is written on the felt and the shelf."""

    def __init__(self, scene: PickominoControls) -> None:
        self.scene, self.animator, self.table = scene, scene.animator, scene.animator.table

    @staticmethod
    def pictures() -> Iterable[Pic]:
        for edge in _GROUP_EDGES | {layout.SHELF_EDGE, layout.WAITING_EDGE}:
            yield from (final_picture(WORM_DICE, poses.upright(face, 0, 0, edge)) for face in range(1, len(FACES) + 1))
        for edge in _GROUP_EDGES:
            yield pic(dice.shadow, edge, 0.0)
        for width in layout.LABEL_WIDTHS:
            yield button_face(Box(0, 0, width, layout.LABEL_HEIGHT), "ivory", "rest")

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

    def nodes(self, lit_face: int | None, suggested: Move | None) -> Iterable[Node]:
        scene = self.scene
        if scene.shown.can_roll and scene.allows(Move("roll")):
            felt = HitArea("felt", layout.FELT_AREA, None)  # a child clicks the dice themselves
            felt.on_press, felt.focusable = scene.press, False
            yield felt
        for group in self._groups:
            yield from self._under_dice(group, group.face == lit_face)
        yield CustomPaint(self.animator.dice.paint)
        for group in self._groups:
            if group.face in scene.shown.kept:
                yield from _crossed(group, explained=not self.animator.bust)
            else:
                yield from self._choice(group, group.face == lit_face, suggested == keep(group.face))
        yield from self.shelf()

    def _under_dice(self, group: Group, lit: bool) -> Iterable[Node]:
        """Yield a glow round the dice that a click would pick, or a trace of those that have gone to the shelf."""
        if group.face == self.animator.picked_face:
            for box in group.dice.values():
                yield Picture(final_picture(WORM_DICE, poses.upright(group.face, 0, 0, box.w)), box.centre, alpha=0.18)
        elif lit:
            glow = pic(furniture.halo, round(group.box.w) + 16, round(group.box.h) + 16, GOLD)
            yield CustomPaint(lambda canvas: canvas.put(glow, group.box.centre, optional=True))  # a worker draws it

    def _choice(self, group: Group, lit: bool, suggested: bool) -> Iterable[Node]:
        """Offer a face that may be kept, with the total that it would make."""
        scene, game, label = self.scene, self.scene.shown, group.label
        picked = group.face == self.animator.picked_face
        gain = points(group.face) * len(group.dice)  # not from `shown`, which has the roll only when its step ends
        words, size = (f"+{gain} = {game.total + gain}", 40) if game.kept else (str(gain), 48)
        choose = partial(scene.choose_face, group.face) if self._can_pick(group.face) else None
        yield Picture(button_face(label, "gold" if lit or picked else "ivory", "rest"), label.centre)
        yield Label(label.inset(8).trim(bottom=6), words, size, INK, bold=True)
        column = Box(label.x, group.box.y, label.w, label.bottom - group.box.y)
        whole = HitArea(f"total-{group.face}", column, choose, words)
        whole.focusable = False
        yield whole
        for index, box in group.dice.items():
            pose = self.animator.dice.resting_poses[index]
            centre = layout.FELT[0] + pose.x, layout.FELT[1] + pose.y
            area = Box.around(centre, pose.edge + 6, pose.edge + 12) if picked else box.inset(-3, -8)
            yield HitArea(f"die-{index}", area, choose, FACES[group.face - 1])
        if suggested:
            yield from pieces.suggestion_mark((group.box.right - 4, group.box.y + 2), 48)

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
            yield Label(layout.BUST_TITLE, Msg("Bust!"), 116, _BUST_COLOUR, bold=True, outline=True)
        if burning := self.animator.tile_to_burn:
            cause = Msg("Tile {tile} is burnt.", tile=burning)
        yield Label(layout.BUST_CAUSE, cause, 50, CREAM, name="burnt" if burning else "bust", bold=True, outline=True)

    def shelf(self) -> Iterable[Node]:
        """Show the kept total or, until the turn's first dice rest, the last turn's result."""
        position, last_turn, recap = self.scene.shown_with_pick, self.animator.last_turn, self.animator.recap
        if recap and (headline := recap.headline(self.table.names)):
            yield from self._portrait_and_lines(recap.seat, headline, "", ALARM if recap.thefts else GOLD)
        elif last_turn and last_turn is self.animator.ending:
            yield from self._news(last_turn)
        elif position.kept:
            needs = "" if self.animator.bust else prompts.needs(position)
            colour = GREEN if position.takeable_tiles else GOLD
            yield Label(layout.needs(len(position.kept)), needs, 34, colour, name="needs", bold=True)
            yield Label(layout.KEPT, Msg("kept"), 36, _PALE_GREEN, RIGHT, bold=True)
            yield Label(layout.TOTAL, str(position.total), 86, name="total", bold=True)
        elif position.rolled:
            yield Label(layout.SHELF, Msg("Kept dice go here"), 34, _PALE_GREEN)
        elif last_turn:
            yield from self._news(last_turn)
        else:
            aim = Msg("Keep dice that add up to a tile, with a worm among them. Most worms wins.")
            yield Label(layout.SHELF.inset(90, 4), aim, 34, _PALE_GREEN, name="aim")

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


def _crossed(group: Group, explained: bool) -> Iterable[Node]:
    """Cross out a group whose face is kept already."""
    yield from tick_or_cross(False, (group.box.right - 8, group.box.y + 2), 56)
    if explained:
        words = Msg("kept already")
        box = Box.around(group.label.centre, max(group.label.w, group.box.w), group.label.h + 4)
        yield Label(box, words, 32, _PALE_GREEN, name=f"crossed-{group.face}", bold=True)
