"""How the Pickomino table looks, and where its controls are."""

import math
from collections.abc import Iterable
from functools import partial

from dicegames.art import backdrops, icons, tiles
from dicegames.bots.coach import Advice
from dicegames.i18n import Msg, Plural, Text, stacked
from dicegames.rules.core import Move
from dicegames.rules.pickomino import FACES, worms
from dicegames.scenes.decor import blinking
from dicegames.scenes.pickomino import captions, coaching, pieces
from dicegames.scenes.pickomino.pieces import FELT, SHELF_Y, SIDE
from dicegames.scenes.pickomino.show import TURN_OVER
from dicegames.scenes.pickomino.turns import Turns, keep
from dicegames.stage.canvas import Canvas
from dicegames.stage.geometry import Box, Point
from dicegames.stage.pictures import pic
from dicegames.stage.scene import Node
from dicegames.widgets.basics import Label, Painted, Panel, Picture, backdrop, badge, halo, pill
from dicegames.widgets.controls import Anywhere, Button, Spot
from dicegames.widgets.theme import ALARM, GOLD, GREEN, INK

ROLL, STOP = Box(1424, 452, 400, 168), Box(1424, 634, 400, 146)
_MOOD = 2.5  # seconds that a bird's feeling lasts


class PickominoTable(Turns):
    def view(self) -> Iterable[Node]:
        game, advice = self.shown, self.advice(self.position)
        face = self._hovered()
        yield Anywhere(self.hurry)
        yield backdrop(backdrops.garden)
        yield from pieces.furnishings()
        if not self.app.director.calm:
            yield Painted(lambda canvas: pieces.embers(canvas, self.time, (*game.grill, *game.turned)))
        offered = (game.keeping(face) if face else self.position).takes if self.calm else []
        lit = next(iter(offered), None) if face else self.tile if offered else None
        yield from (self._light(tile, tile == lit) for tile in offered if tile in game.grill)
        still_up = [self.unburnt] if self.unburnt and self.turning is None else []
        face_up = (tile for tile in (*game.grill, *still_up) if tile not in self.in_air)
        yield from pieces.grill(face_up, (tile for tile in game.turned if tile != self.unburnt))
        yield from self._seats(lit)
        yield from self._tiles_on_offer(lit)
        yield Painted(partial(self._paint_dice, face))
        yield from self._tray(face, advice)
        yield from self.side(advice)
        yield from self._buttons(advice)
        yield Painted(self._paint_air)

    def _tile_box(self, tile: int) -> Box:
        holder = self.shown.holder(tile)
        return pieces.slot(tile) if holder is None else pieces.stack_box(self.shown, holder)

    def _light(self, tile: int, bright: bool) -> Node:
        return halo(self._tile_box(tile).inset(*(-3, -3) if bright else (6, 6)), GOLD, 1 if bright else 0.5)

    def _tiles_on_offer(self, lit: int | None) -> Iterable[Node]:
        if lit:
            box = self._tile_box(lit)
            at = (box.cx, box.bottom + 14) if lit in self.shown.grill else (box.cx, box.y - 16)
            yield Picture(pic(pill, 56, 44, GOLD), at)
            yield Picture(pic(icons.icon, "up" if lit in self.shown.grill else "down", 34, INK), at, name=f"lit-{lit}")
        for tile in self.position.takes:
            if self.allows(Move.of("take", tile)):
                yield Spot(f"tile-{tile}", self._tile_box(tile), partial(self.choose_tile, tile), str(tile))

    def _seats(self, lit: int | None) -> Iterable[Node]:
        for index, who in enumerate(self.table.seats):
            mood, since = self.moods.get(index, ("", -_MOOD))
            age, threatened = self.time - since, lit is not None and self.shown.holder(lit) == index
            mood = mood if age < _MOOD else "shocked" if threatened else blinking(self.time, index)
            hop = 22 * abs(math.sin(age * 10.5)) if age < 0.6 and mood != "sad" and not self.app.director.calm else 0
            seat = pieces.seat(self.shown, index, who, mood, hop, self.in_air, self.table.customs.open_scores)
            if lit and threatened:
                plate, *rest = seat.children
                seat.children = plate, self._light(lit, True), *rest
            yield seat

    def _hovered(self) -> int | None:
        index = int(self.hover[4:]) - len(self.shown.kept) if self.hover.startswith("die-") and self.asking else -1
        face = self.shown.rolled[index] if 0 <= index < len(self.shown.rolled) else None
        return face if face in self.shown.free_faces and face != self.picked and not self.hand else None

    def _paint_dice(self, face: int | None, canvas: Canvas) -> None:
        dim = [index for kept in set(self.shown.kept) for index in self.showing(kept) if not self.dice.loose]
        repeats = self.bust and self.bust.cause == "repeats"
        self.dice.paint(canvas, self.showing(face), self.unkept if repeats else dim)

    def _die_at(self, index: int) -> Point:
        return FELT[0] + self.dice.rest[index].x, FELT[1] + self.dice.rest[index].y

    def _tray(self, hovered: int | None, advice: Advice | None) -> Iterable[Node]:
        game, position = self.shown, self.position
        if hovered:
            box, total = Box(1066, SHELF_Y - 36, 310, 72), game.total_with(hovered)
            words = Msg("+{points} makes {total}", points=total - game.total, total=total)
            yield Picture(pic(pill, box.w, box.h, GOLD), box.centre)
            yield Label(box.inset(18, 8), words, 44, INK, name="tip")
        elif position.kept:
            yield Label(Box(1062, SHELF_Y - 46, 110, 92), str(position.total), 72, name="total")
            needs = "" if self.bust else captions.needs(position)
            yield Label(Box(1176, SHELF_Y - 46, 204, 92), needs, 34, GREEN if position.takes else GOLD, name="needs")
        else:
            yield Label(Box(540, SHELF_Y - 40, 832, 80), Msg("Kept dice go here"), 32, (170, 200, 176))
        for face in game.free_faces if not self.hand else ():
            choose = partial(self.choose_face, face) if self.allows(keep(face)) else None
            for index in self.showing(face):
                x, y = self._die_at(index)
                yield Spot(
                    f"die-{index}",
                    Box.around((x, y), *(66, 84) if face == self.picked else (92, 92)),
                    choose,
                    FACES[face - 1],
                )
                if self.advised(advice) == keep(face):
                    yield from _mark((x + 36, y - 36))
        if self.bust:
            yield from self._bust_notice(captions.bust_cause(self.bust))
        if self.hand:
            yield from self.hand.gauge(Box(676, 216, 560, 104), False)

    def _bust_notice(self, cause: Text) -> Iterable[Node]:
        box = Box(476, 176, 960, 156)  # clear of the dice, which tell the same story
        title = Label(box.inset(30).band(12, 74), Msg("Bust!"), 62, ALARM)
        yield Panel(box, "wood", title, Label(box.inset(30).band(86, 56), cause, 40, name="bust"), lit=True)

    def advised(self, advice: Advice | None) -> Move | None:
        return advice.move if advice and not self.hand else None

    def side(self, advice: Advice | None) -> Iterable[Node]:
        if advice:
            yield from coaching.panel(advice, self.app.settings.coach_numbers, self.toggle_numbers)
            return
        inside = SIDE.inset(24)
        yield Panel(SIDE, "wood")
        if self.last:
            headline, detail = captions.news(self.table, self.last)
            yield badge(self.table.seats[self.last.seat].picture, (SIDE.cx, SIDE.y + 78), pieces.NEWS_BADGE)
            yield Label(inside.band(138, 140), headline, 42, GOLD, name="news")
            yield Label(inside.band(282, 104), detail, 32)
        else:
            yield Label(inside.band(24, 60), Msg("The aim"), 42, GOLD)
            yield Label(
                inside.band(90, 290),
                Msg("Keep dice that add up to a tile, with a worm among them. Most worms wins."),
                36,
            )

    def _prompt(self) -> Text:
        position = self.position
        if self.shown.over:
            return Msg("The game is over.")
        if not self.human:
            return Msg("Click to hurry")
        if self.timeline.running:
            return Msg("Rolling…") if self.dice.loose else Msg("Click to hurry")
        if position.rolled:
            return Msg("Click dice to keep")
        if not position.can_roll:
            return Msg("Choose a tile")
        return (
            Msg("Roll again, or stop?")
            if position.takes
            else Msg("Roll again")
            if position.kept
            else Msg("Your turn: roll!")
        )

    def _buttons(self, advice: Advice | None) -> Iterable[Node]:
        position, tile = self.position, self.tile
        turn = Box(1424, 300, 400, 138)
        name = Label(turn.inset(20).band(10, 70), self.table.name(self.shown.seat), 56, GOLD, name="turn")
        yield Panel(turn, "wood", name, Label(turn.inset(20).band(80, 46), self._prompt(), 34, name="prompt"))

        top = position.top(position.seat)
        risk: Text = Plural("{n} die", "{n} dice", n=position.dice_left)
        if position.kept and position.can_roll and not self.bust:
            stake = (
                Msg("A bust loses your {tile}", tile=top)
                if top
                else Msg("A bust wins nothing")
                if tile
                else Msg("Nothing to lose")
            )
            risk = stacked([risk, stake])
        rolls = position.can_roll and self.allows(Move("roll"))
        must_take = self.asking and not position.rolled and not position.can_roll
        grip = self.press if rolls or not self.asking else None
        roll = Button(
            "roll",
            ROLL,
            Msg("Roll") if self.human else Msg("Hurry"),
            detail=risk if self.human else "",
            size=62,
            tone="gold",
            grip=grip,
        )
        roll.main = not must_take
        yield roll

        words: Text = Msg("Stop")
        detail: Text = ""
        move = Move.of("take", tile) if tile else Move("stop")
        if tile and self.calm:
            victim = position.holder(tile)
            words = Msg("Stop: take {tile}", tile=tile) if victim is None else Msg("Stop: steal {tile}", tile=tile)
            detail = (
                Plural("{n} worm", "{n} worms", n=worms(tile))
                if victim is None
                else Msg("from {name}", name=self.table.name(victim))
            )
        elif position.kept and not position.rolled and self.asking:
            words = Msg("Give up")
        stops = bool(position.kept) and not position.rolled and self.allows(move) and not self.hand
        action, tone = self.stop if stops else None, "ivory" if tile else "dark"
        stop = Button("stop", STOP, words, action, tone=tone, detail=detail, size=46, main=must_take)
        stop.control = self.asking  # or it swallows the click that hurries, where the mouse was left
        yield stop
        if (advised := self.advised(advice)) and advised.word != "keep":
            box = ROLL if advised.word == "roll" else STOP
            yield from _mark((box.x + 18, box.y + 18))
            if advised.word == "take" and advised != move:
                yield from _mark(self._tile_box(int(advised.args[0]))[:2])
        yield from self.small_buttons(Box(SIDE.x, 712, SIDE.w, 68).row(3, 8))

    def small_buttons(self, boxes: list[Box]) -> Iterable[Node]:
        pupil = self.pupil
        coached = pupil and pupil.coach
        yield Button("menu", boxes[0], Msg("Menu"), self.escape, size=32)
        yield Button("undo", boxes[1], Msg("Undo"), self.undo, size=32)
        yield Button(
            "coach",
            boxes[2],
            Msg("Coach"),
            self.toggle_coach if pupil else None,
            size=32,
            tone="ivory" if coached else "dark",
        )

    def _paint_air(self, canvas: Canvas) -> None:
        if self.unburnt and self.turning is not None:
            share = min((self.timeline.now - self.turning) / TURN_OVER, 1)
            picture = pic(tiles.tile, self.unburnt, pieces.TILE) if share < 0.5 else pic(tiles.back, pieces.TILE)
            rise = 1 + 0.25 * math.sin(math.pi * share)
            zoom = abs(math.cos(math.pi * share)) * rise, rise
            canvas.put(picture, pieces.slot(self.unburnt).centre, zoom=zoom, live=True)
        self.effects.paint(canvas)


def _mark(at: Point) -> Iterable[Node]:
    """The coach's pointer."""
    yield Picture(pic(pill, 52, 52, (16, 60, 30)), at)
    yield Picture(pic(pill, 46, 46, GREEN), at)
    yield Picture(pic(icons.icon, "check", 34, (16, 60, 30)), at, name="advised")
