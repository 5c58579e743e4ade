"""Roll shows the dice that it would throw, and Stop the tile that it would take, so neither needs reading."""

from collections.abc import Iterable
from copy import copy

from dicegames.art import poses
from dicegames.engine.drawing.canvas import Canvas
from dicegames.engine.drawing.pictures import Pic, pic
from dicegames.engine.geometry import Box, Colour
from dicegames.engine.scene import Node
from dicegames.pickomino import prompts
from dicegames.pickomino.art import marks, tiles
from dicegames.pickomino.art.dice import UNROLLED_DICE
from dicegames.pickomino.scenes.table import coaching, layout
from dicegames.pickomino.scenes.table.controls import PickominoControls
from dicegames.pickomino.scenes.table.layout import ROLL, STOP, TILE_SHAPE
from dicegames.rules.core import Move
from dicegames.rules.pickomino import TILES, Pickomino
from dicegames.text.messages import Msg
from dicegames.widgets.basics import Label, Picture, badge, halo
from dicegames.widgets.controls import Button, button_face, button_faces
from dicegames.widgets.dice import final_picture
from dicegames.widgets.theme import INK

_OFF_INK, _OFF_ALPHA = (244, 222, 188), 0.24  # of the word and the face of a button that is off
_RISK_COLOUR = (140, 16, 12)
_PRESSED_OFFSET = 4

# Roll has its word, and beside it its dice on a patch of felt, as ivory does not show on ivory. The coach's stars and
# the risk of a bust go under them, so then they are raised.
_FELT = Box.around((ROLL.right - 88, ROLL.cy - 4), 144, 132)
_FELT_PATCH = pic(marks.felt_patch, _FELT.w, _FELT.h)
_ROLL_WORD, _COACHED_RISE = Box(ROLL.x + 12, _FELT.cy - 42, _FELT.x - ROLL.x - 18, 84), 18
_ROLL_STARS, _RISK = (ROLL.x + 84, ROLL.y + 164), ROLL.inset(12).band(142, 44).trim(left=142)
_DICE_ROWS = {1: (1,), 2: (2,), 3: (1, 2), 4: (2, 2), 5: (2, 1, 2), 6: (3, 3), 7: (2, 3, 2), 8: (3, 2, 3)}
_DIE_EDGES = {1: 88, 2: 56, 3: 38}  # by how many dice lie side by side, across or down
_DIE_PITCH = 1.08  # in edges

_TILE_WIDTH, _VICTIM_SIZE = 86, 64
_TILE = Box.around((STOP.right - 76, STOP.cy - 4), _TILE_WIDTH, _TILE_WIDTH * TILE_SHAPE)
_STOP_WORD = Box(STOP.x + 16, STOP.y + 50, _TILE.x - STOP.x - 28, 84)
_STOP_STARS = _STOP_WORD.cx, STOP.y + 159


class TurnButton(Button):
    """Roll and Stop show their children. When one is off, the table shows through its face."""

    def draw(self, canvas: Canvas) -> None:
        if self.enabled:
            self._paint_body(canvas)
        else:
            canvas.put(button_face(self.box, "ivory", "rest"), self.box.centre, alpha=_OFF_ALPHA)
        for child in self.children:
            if canvas.pressed == self.name:
                child = copy(child)
                child.box = child.box._replace(y=child.box.y + _PRESSED_OFFSET)
            child.draw(canvas)


def pictures() -> Iterable[Pic]:
    """Yield the pictures of Roll and Stop, which are of one size and so share their faces."""
    yield from (*button_faces(ROLL, "gold"), *button_faces(ROLL, "ivory"))
    yield from (button_face(layout.GIVE_UP, "dark", "rest"), _FELT_PATCH, pic(tiles.outline, _TILE_WIDTH))
    yield from (_die(edge) for edge in _DIE_EDGES.values())
    yield from (pic(tiles.tile, tile, _TILE_WIDTH) for tile in TILES)


def _die(edge: int) -> Pic:
    return final_picture(UNROLLED_DICE, poses.upright(1, 0, 0, edge))


def turn_buttons(scene: PickominoControls, position: Pickomino, tile: int | None) -> Iterable[Node]:
    """Yield Roll, Stop and Give up, for `position`, in which Stop would take `tile`.

    While dice are being chosen, `position` has the lit ones kept, so the buttons show what that would lead to.
    """
    yield _roll_button(scene, position)
    if not scene.offers_lesson:  # which has Stop's place, as there is nothing to stop yet
        yield _stop_button(scene, tile)
    give_up = Move("stop")
    if scene.allows(give_up) and give_up in scene.shown_with_pick.legal_moves() and not scene.animator.thrower.hand:
        is_advised = scene.main_move == give_up
        if is_advised:
            yield halo(layout.GIVE_UP)
        yield Button("give-up", layout.GIVE_UP, "", scene.give_up, icon="pass", main=is_advised, tooltip=Msg("Give up"))


def _roll_button(scene: PickominoControls, position: Pickomino) -> Node:
    animator = scene.animator
    if scene.can_skip and scene.skips_to:
        detail = Msg("to {name}'s turn", name=scene.skips_to.label)
        return Button("roll", ROLL, Msg("Skip"), detail=detail, size=64, main=True, on_press=scene.skip)
    if animator.ending or position.over or animator.starter_draw or not scene.is_persons_turn:
        return Button("roll", ROLL, Msg("Hurry"), size=64, main=True, on_press=scene.press)
    roll = Move("roll")
    is_on = not scene.awaits_person or (scene.shown_with_pick.can_roll and scene.allows(roll))
    press, is_main = scene.press if is_on else None, scene.main_move == roll
    button = TurnButton(
        "roll", ROLL, Msg("Roll"), on_press=press, tone="ivory", main=is_main, why_disabled=scene.why_not()
    )
    button.children = list(_on_roll(scene, position.dice_left, INK if is_on else _OFF_INK))
    return button


def _on_roll(scene: PickominoControls, dice_count: int, ink: Colour) -> Iterable[Node]:
    advice, roll = scene.advice(scene.shown_with_pick), Move("roll")
    rise = 0
    if advice and roll in advice.stars:
        rise = _COACHED_RISE
        yield from coaching.stars(advice, roll, _ROLL_STARS)
        colour = _RISK_COLOUR if ink == INK else ink
        yield Label(_RISK, prompts.risk(advice.bust_chance), 36, colour, name="risk", bold=True)
    yield Label(_ROLL_WORD._replace(y=_ROLL_WORD.y - rise), Msg("Roll"), 64, ink, bold=True)
    yield Picture(_FELT_PATCH, (_FELT.cx, _FELT.cy - rise))
    rows = _DICE_ROWS.get(dice_count, ())
    edge = _DIE_EDGES[max([1, len(rows), *rows])]
    for row, count in enumerate(rows):
        y = _FELT.cy - rise + _DIE_PITCH * edge * (row - (len(rows) - 1) / 2)
        for column in range(count):
            x = _FELT.cx + _DIE_PITCH * edge * (column - (count - 1) / 2)
            yield Picture(_die(edge), (x, y), name="die-to-roll")


def _stop_button(scene: PickominoControls, tile: int | None) -> Node:
    move, animator = Move.of("take", tile or 0), scene.animator
    is_on = scene.allows(move) and tile in scene.shown_with_pick.takeable_tiles and not animator.thrower.hand
    victim = scene.shown.holder(tile) if tile else None
    word = Msg("Stop") if victim is None else Msg("Steal")
    children: list[Node] = [Label(_STOP_WORD, word, 64, INK if is_on else _OFF_INK, bold=True)]
    if tile:
        children.append(Picture(pic(tiles.tile, tile, _TILE_WIDTH), _TILE.centre, name=f"stop-for-{tile}"))
    else:
        children.append(Picture(pic(tiles.outline, _TILE_WIDTH), _TILE.centre))
    if victim is not None:
        children.append(badge(animator.table.seats[victim].bird, (_TILE.x - 24, _TILE.y + 22), _VICTIM_SIZE))
    children += coaching.stars(scene.advice(scene.shown_with_pick), move, _STOP_STARS)
    why = scene.why_not() if scene.awaits_person else Msg("Wait until it is your move.")
    action = scene.stop if is_on else None
    button = TurnButton("stop", STOP, word, action, tone="ivory", main=scene.main_move == move, why_disabled=why)
    button.children = children
    return button
