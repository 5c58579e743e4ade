"""This file draws the Pickomino table."""

from collections.abc import Iterable
from functools import partial

from dicegames.art import icons
from dicegames.engine.drawing.canvas import Canvas
from dicegames.engine.drawing.pictures import Pic, pic
from dicegames.engine.memo import Memo
from dicegames.engine.scene import Node
from dicegames.pickomino.art.backdrop import garden
from dicegames.pickomino.scenes.table import buttons, coaching, layout, pieces, remark_bubbles, starter_draw, steal
from dicegames.pickomino.scenes.table.animator import BURN_SECONDS
from dicegames.pickomino.scenes.table.controls import PickominoControls
from dicegames.pickomino.scenes.table.players import PlayersView
from dicegames.pickomino.scenes.table.tray import LATER_PICTURES, TrayView
from dicegames.rules.core import Move
from dicegames.widgets.basics import CustomPaint, Picture, backdrop, pill
from dicegames.widgets.controls import ClickCatcher, HitArea
from dicegames.widgets.effects import PARTICLES
from dicegames.widgets.theme import GOLD, INK


class PickominoView:
    """The grill lies above and the seats below. Between them are the player, the tray and the buttons."""

    unsaved_mark = layout.UNSAVED_MARK

    def __init__(self, scene: PickominoControls) -> None:
        self.scene, self.animator, self.table = scene, scene.animator, scene.animator.table
        self._tray = TrayView(scene)
        self._players = PlayersView(scene.animator)
        self._memo = Memo()

    def preload(self) -> Iterable[Pic]:
        yield from (*PARTICLES, *pieces.pictures(), *TrayView.pictures(), *buttons.pictures(), *coaching.PICTURES)
        yield from self._players.pictures()
        if self.animator.starter_draw:
            yield from starter_draw.pictures(self.table.seats)

    def nodes(self) -> Iterable[Node]:
        scene, animator = self.scene, self.animator
        seats, now, reduced_motion = self.table.seats, animator.timeline.now, animator.services.manager.reduced_motion
        lit_face = self._tray.lit_face(scene.suggested_move())
        ahead = scene.shown_with_pick  # and, until a face is picked, with the lit one kept
        if ahead.rolled and lit_face:
            ahead = ahead.after_keeping(lit_face)
        offered = ahead.takeable_tiles if scene.can_stop else []
        lit_tile = (scene.tile_to_take or offered[0]) if offered else None
        yield ClickCatcher(scene.hurry)
        yield backdrop(garden)
        yield from self._players.light()
        yield from pieces.grill_and_tray()
        yield from self._grill(offered, lit_tile)
        yield from self._players.nodes(lit_tile)
        if scene.awaits_person:
            yield from self._players.controls()
        yield from self._tile_controls(lit_tile)
        if animator.starter_draw:
            yield from starter_draw.nodes(animator.starter_draw, seats, now, reduced_motion)
            yield from self._tray.shelf()
        elif not animator.steal:  # the tug of war is clearer over an empty tray
            yield from list(scene.speech()) or self._tray.headline()
            yield from self._tray.nodes(lit_face)
        if animator.thrower.hand:
            yield from animator.thrower.hand.gauge(layout.GAUGE)
        yield from scene.small_buttons()
        yield from buttons.turn_buttons(scene, ahead, lit_tile)
        if animator.steal:
            yield from steal.nodes(animator.steal, seats, now, reduced_motion)
        yield CustomPaint(animator.effects.paint)
        yield CustomPaint(self._order_large_pictures)

    def _order_large_pictures(self, canvas: Canvas) -> None:
        """Have the workers draw what this turn may need, and keep it for as long as it may."""
        position, seats = self.scene.shown_with_pick, self.table.seats
        pictures = list(self._players.pictures_for_this_turn())
        if not canvas.defer_missing:  # the table is on the screen
            pictures += LATER_PICTURES
        for tile in position.takeable_tiles[:1]:
            if (victim := position.holder(tile)) is not None:
                pictures += steal.pictures(seats[position.seat], seats[victim], tile)
        pictures += remark_bubbles.pictures(self.animator.remarks, seats)
        for picture in pictures:
            canvas.prepare(picture)

    def _grill(self, offered: list[int], lit_tile: int | None) -> Iterable[Node]:
        animator, game = self.animator, self.animator.tiles_shown
        reduced_motion = animator.services.manager.reduced_motion
        if not reduced_motion and not animator.steal:
            yield CustomPaint(lambda canvas: pieces.embers(canvas, self.scene.time, (*game.grill, *game.turned)))
        yield from (pieces.tile_glow(layout.slot(tile), tile == lit_tile) for tile in offered if tile in game.grill)
        face_up = [tile for tile in game.grill if tile != animator.tile_in_air]
        face_down = [tile for tile in game.turned if tile != animator.tile_to_burn]
        yield self._memo("grill", pieces.grill_tiles, face_up, face_down)
        if (burning := animator.tile_to_burn) and animator.burning_since is not None:
            progress = (animator.timeline.now - animator.burning_since) / BURN_SECONDS
            yield CustomPaint(lambda canvas: pieces.burning_tile(canvas, burning, progress, not reduced_motion))

    def _tile_controls(self, lit_tile: int | None) -> Iterable[Node]:
        scene = self.scene
        if lit_tile:
            box = layout.tile_box(scene.shown, lit_tile)
            on_grill = lit_tile in scene.shown.grill
            at, arrow = ((box.cx, box.bottom + 8), "up") if on_grill else ((box.cx, box.y - 16), "down")
            yield Picture(pic(pill, 56, 40, GOLD), at)
            yield Picture(pic(icons.icon, arrow, 32, INK), at, name=f"lit-{lit_tile}")
        for tile in scene.shown_with_pick.takeable_tiles:
            if scene.allows(Move.of("take", tile)):
                box = layout.tile_box(scene.shown, tile)
                yield HitArea(f"tile-{tile}", box, partial(scene.choose_tile, tile), str(tile))
