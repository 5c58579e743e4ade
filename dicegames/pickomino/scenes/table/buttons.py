"""Roll shows the dice that it would throw, and Stop the tile that it would take, so neither needs reading."""

from collections.abc import Iterable
from copy import copy

import pygame

from dicegames.art import dice, furniture
from dicegames.engine.drawing.canvas import Canvas
from dicegames.engine.drawing.pictures import Pic, pic
from dicegames.engine.geometry import Box
from dicegames.engine.scene import Node
from dicegames.pickomino import prompts
from dicegames.pickomino.art import tiles
from dicegames.pickomino.art.dice import UNROLLED_DICE
from dicegames.pickomino.scenes.table import coaching, layout
from dicegames.pickomino.scenes.table.controls import PickominoControls
from dicegames.pickomino.scenes.table.layout import ROLL, STOP, TILE_SHAPE
from dicegames.rules.core import Move
from dicegames.rules.pickomino import DICE, TILES, Pickomino
from dicegames.text.messages import Msg
from dicegames.widgets.basics import Label, Picture, badge, halo
from dicegames.widgets.controls import Button, button_face, button_faces
from dicegames.widgets.theme import INK

_FADED = (192, 166, 136, 255)  # an ivory face is multiplied by this, for a button that is off
_FADED_ALPHA = 0.45  # of the pictures on such a button
_RISK_COLOUR = (140, 16, 12)
_PRESSED_OFFSET = 4

# Roll's word and dice, and under them the coach's stars and the risk of a bust.
_ROLL_INSIDE = ROLL.inset(12)
_ROLL_ROWS = _ROLL_INSIDE.band(18, 80), _ROLL_INSIDE.band(100, 64)
_COACHED_ROLL_ROWS = _ROLL_INSIDE.band(6, 66), _ROLL_INSIDE.band(70, 64)
_ROLL_STARS, _RISK = (ROLL.x + 84, ROLL.y + 159), _ROLL_INSIDE.band(136, 46).trim(left=142)
_LARGEST_DIE, _DIE_GAP = 58, 3

_TILE_WIDTH, _VICTIM_SIZE = 86, 64
_TILE = Box.around((STOP.right - 76, STOP.cy - 4), _TILE_WIDTH, _TILE_WIDTH * TILE_SHAPE)
_STOP_WORD = Box(STOP.x + 16, STOP.y + 50, _TILE.x - STOP.x - 28, 84)
_STOP_STARS = _STOP_WORD.cx, STOP.y + 159


def _faded_face(scale: float, w: float, h: float) -> pygame.Surface:
    face = furniture.button(scale, w, h, "ivory", "rest")
    face.fill(_FADED, special_flags=pygame.BLEND_RGBA_MULT)
    return face


class TurnButton(Button):
    """Roll and Stop show their children. They are off during every choice of dice, so they turn tan, and not grey."""

    def draw(self, canvas: Canvas) -> None:
        if self.enabled:
            self._paint_body(canvas)
        else:
            canvas.put(pic(_faded_face, self.box.w, self.box.h), self.box.centre)
        for child in self.children:
            if canvas.pressed == self.name:
                child = copy(child)
                child.box = child.box._replace(y=child.box.y + _PRESSED_OFFSET)
            child.draw(canvas)


def _die(count: int) -> Pic:
    """Return an unrolled die, of the size at which `count` of them fit across Roll."""
    return pic(dice.flat, UNROLLED_DICE, 1, _die_edge(count))


def _die_edge(count: int) -> int:
    return min(_LARGEST_DIE, int(_ROLL_INSIDE.w / count) - _DIE_GAP)


def pictures() -> Iterable[Pic]:
    """Yield the pictures of Roll and Stop, which are of one size and so share their faces."""
    yield from (*button_faces(ROLL, "gold"), *button_faces(ROLL, "ivory"), pic(_faded_face, ROLL.w, ROLL.h))
    yield from (button_face(layout.GIVE_UP, "dark", "rest"), pic(tiles.edge, _TILE_WIDTH))
    yield from (_die(count) for count in range(1, DICE + 1))
    yield from (pic(tiles.tile, tile, _TILE_WIDTH) for tile in TILES)


def turn_buttons(scene: PickominoControls, position: Pickomino, tile: int | None) -> Iterable[Node]:
    """Yield Roll, Stop and Give up, for `position`, in which Stop would take `tile`.

    While dice are being chosen, `position` has the lit ones kept, so the buttons show faintly what that would lead to.
    """
    yield _roll_button(scene, position)
    if not scene.offers_lesson:  # which has Stop's place, as there is nothing to stop yet
        yield _stop_button(scene, tile)
    give_up = Move("stop")
    if scene.allows(give_up) and give_up in scene.shown_with_pick.legal_moves() and not scene.animator.thrower.hand:
        is_advised = scene.main_move == give_up
        if is_advised:
            yield halo(layout.GIVE_UP)
        yield Button("give-up", layout.GIVE_UP, "", scene.give_up, icon="flag", main=is_advised, tooltip=Msg("Give up"))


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
    button.children = list(_on_roll(scene, position.dice_left, 1 if is_on else _FADED_ALPHA))
    return button


def _on_roll(scene: PickominoControls, dice_count: int, alpha: float) -> Iterable[Node]:
    advice, roll = scene.advice(scene.shown_with_pick), Move("roll")
    (word, row), size = _ROLL_ROWS, 64
    if advice and roll in advice.stars:
        (word, row), size = _COACHED_ROLL_ROWS, 54
        yield from coaching.stars(advice, roll, _ROLL_STARS)
        yield Label(_RISK, prompts.risk(advice.bust_chance), 36, _RISK_COLOUR, name="risk", bold=True)
    yield Label(word, Msg("Roll"), size, INK, bold=True)
    for box in row.row(dice_count, _DIE_GAP, _die_edge(dice_count) if dice_count else 0):
        yield Picture(_die(dice_count), box.centre, alpha=alpha, name="die-to-roll")


def _stop_button(scene: PickominoControls, tile: int | None) -> Node:
    move, animator = Move.of("take", tile or 0), scene.animator
    is_on = scene.allows(move) and tile in scene.shown_with_pick.takeable_tiles and not animator.thrower.hand
    victim = scene.shown.holder(tile) if tile else None
    word, alpha = Msg("Stop") if victim is None else Msg("Steal"), 1 if is_on else _FADED_ALPHA
    children: list[Node] = [Label(_STOP_WORD, word, 64, INK, bold=True)]
    if tile:
        children.append(Picture(pic(tiles.tile, tile, _TILE_WIDTH), _TILE.centre, alpha=alpha, name=f"stop-for-{tile}"))
    else:
        children.append(Picture(pic(tiles.edge, _TILE_WIDTH), _TILE.centre, alpha=_FADED_ALPHA / 2))
    if victim is not None:
        children.append(badge(animator.table.seats[victim].bird, (_TILE.x - 18, _TILE.y + 26), _VICTIM_SIZE, alpha))
    children += coaching.stars(scene.advice(scene.shown_with_pick), move, _STOP_STARS)
    why = scene.why_not() if scene.awaits_person else Msg("Wait until it is your move.")
    action = scene.stop if is_on else None
    button = TurnButton("stop", STOP, word, action, tone="ivory", main=scene.main_move == move, why_disabled=why)
    button.children = children
    return button
