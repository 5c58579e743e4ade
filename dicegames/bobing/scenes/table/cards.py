"""A click on a plate or on a player opens a card that tells about them."""

import math
from collections import Counter
from collections.abc import Iterable
from functools import partial

from dicegames.bobing.art.backdrop import pool_of_light
from dicegames.bobing.art.dice import CHINESE_DICE
from dicegames.bobing.art.hat import hat
from dicegames.bobing.positions import is_for_title_alone, place_of, placed_throws
from dicegames.bobing.prizes.final_prizes import place_name
from dicegames.bobing.prizes.prize_words import prize_name
from dicegames.bobing.scenes.figures import Headgear, standing_bird
from dicegames.bobing.scenes.log.correction import ask_to_pass_turn
from dicegames.bobing.scenes.prizes.prize_display import count_badge, laden_plate, prize_names
from dicegames.bobing.scenes.table import plates
from dicegames.bobing.scenes.table.chairs import ChairPage
from dicegames.bobing.scenes.table.crowd import absence
from dicegames.bobing.scenes.table.layout import THROW, PlatePlace
from dicegames.bobing.table import BobingTable
from dicegames.engine.drawing.pictures import pic
from dicegames.engine.geometry import SCREEN, Box, Point
from dicegames.engine.scene import Node
from dicegames.rules.bobing import Bobing
from dicegames.rules.bobing.events import Claim
from dicegames.rules.bobing.prizes import TIER_NAMES, TOP
from dicegames.rules.bobing.ranks import THROWS, other_forms, throws_that_beat
from dicegames.scenes.base.page import FOOT_LEFT, FOOT_RIGHT
from dicegames.scenes.base.screen import Screen
from dicegames.scenes.base.services import Services
from dicegames.text.messages import Msg, Text, joined
from dicegames.widgets.basics import Label, Picture, dice_row, pill
from dicegames.widgets.controls import Button, HitArea
from dicegames.widgets.players import name_tag, tag_colour
from dicegames.widgets.theme import CREAM, GOLD

_OK = THROW.inset(-2)  # it covers the table's main button
_THEIR_TURN, _CHANGE_SEAT = FOOT_LEFT.trim(left=200), FOOT_RIGHT.trim(right=200)
_LIGHT = pic(pool_of_light, 1100, 700)
_PLATE_WIDTH, _DIE_SIZE = 700, 76

# A person's card
_BIRD_SIZE, _BIRD_X, _BIRD_FEET_Y = 440, 590, 720
_OWN_PLATE = 1190.0, 600.0
_OWN_PRIZES = Box(810, 764, 760, 130)

# A plate's card
_COLUMN = Box(0, 0, 800, SCREEN.h)
_COLUMN_X, _PLATE_Y = 140, 590
_HOLDERS = Box(980, 90, 844, 780)
_LARGEST_HOLDER = 300


def _best_throw_in_play(game: Bobing) -> Claim | None:
    """Return the throw that the house rules would give the title to, if nobody throws a 状元."""
    return game.contest.best_throw if game.rules.no_claim == "best_throw" else None


def _worth(game: Bobing, claim: Claim) -> Text:
    if claim == game.leader:
        return Msg("Leads with {throw}", throw=claim.throw.name)
    return claim.throw.name if claim.throw.tier == TOP else Msg("Best throw so far: {throw}", throw=claim.throw.name)


class _Card(Screen):
    """A card shows one thing large, over the blurred table. A click anywhere closes it."""

    overlay = True

    def __init__(self, services: Services, table: BobingTable) -> None:
        super().__init__(services)
        self.table, self.game = table, table.position

    def body(self) -> Iterable[Node]:
        raise NotImplementedError

    def view(self) -> Iterable[Node]:
        outside = HitArea("outside", SCREEN.inset(-2000, -2000), self.back)
        outside.focusable = False
        yield outside
        yield from self.body()
        yield Button("ok", _OK, Msg("OK"), self.back, main=True)


class PlayerCard(_Card):
    """This card shows a player beside the plate of what they have won, and under their standing throw."""

    name = "bobing-player"

    def __init__(self, services: Services, table: BobingTable, seat: int) -> None:
        super().__init__(services, table)
        self.seat = seat

    def body(self) -> Iterable[Node]:
        game, seat = self.game, self.table.seats[self.seat]
        prizes, (claim, standing) = game.prizes.winnings(self.seat), self._standing_throw()
        x = SCREEN.cx if is_for_title_alone(game) else _BIRD_X
        leads = claim is not None and claim == game.leader
        yield Picture(_LIGHT, (SCREEN.cx, 540), alpha=0.5)
        mood = "happy" if prizes or claim else "calm"
        yield from standing_bird(seat.bird, _BIRD_SIZE, (x, _BIRD_FEET_Y), mood, hat if leads else None)
        yield from name_tag(seat, Box.around((x, _BIRD_FEET_Y + 24), 380, 84), 60, "title")
        yield Label(Box.around((x, _BIRD_FEET_Y + 100), 380, 56), absence(game, self.seat), 40, name="absent")
        if is_for_title_alone(game):
            yield from _throw(claim, standing, (x + 520, 480))
        else:
            yield from _throw(claim, standing, (_OWN_PLATE[0], 220))
            yield from laden_plate(prizes, _OWN_PLATE, _PLATE_WIDTH)
            yield prize_names(prizes, _OWN_PRIZES, 40, "prizes")
            if not prizes:
                box = Box.around(_OWN_PLATE, 480, 80)
                yield Label(box, Msg("No prizes yet"), 54, plates.PORCELAIN_INK, name="body", bold=True)
        yield from self._host_buttons()

    def _standing_throw(self) -> tuple[Claim | None, Text]:
        """Return the throw with which the player stands for the title or a place, if any, and what it is worth."""
        game = self.game
        for claim in (*game.contest.claims, _best_throw_in_play(game)):
            if claim and claim.seat == self.seat:
                return claim, _worth(game, claim)
        if is_for_title_alone(game) and (place := place_of(game, self.seat)):
            return placed_throws(game)[place], Msg("So far: {place}", place=place_name(place))
        return None, ""

    def _host_buttons(self) -> Iterable[Node]:
        table, game = self.table, self.game
        if not table.host_can_move:
            return
        if table.options.real_dice and self.seat != game.seat and self.seat not in game.away:
            pass_turn = partial(ask_to_pass_turn, self, table, self.seat)
            why = Msg("Everyone before them gets No prize.")
            yield Button("their-turn", _THEIR_TURN, Msg("It's their turn"), pass_turn, tooltip=why)
        if len(table.seats) > 2:
            yield Button("change-seat", _CHANGE_SEAT, Msg("Change seat"), self._change_seat)

    def _change_seat(self) -> None:
        self.services.manager.replace(ChairPage(self.services, self.table, self.seat))


def _throw(claim: Claim | None, words: Text, at: Point) -> Iterable[Node]:
    yield Label(Box.around((at[0], at[1] - 90), 660, 70), words, 50, GOLD, name="note", bold=True, outline=True)
    yield from dice_row(CHINESE_DICE, claim.throw.arranged if claim else (), at, _DIE_SIZE, 0.5)


class TierCard(_Card):
    """This card shows what wins a tier, what is left and who has the rest. The top tier's has the leader and odds."""

    name = "bobing-tier"

    def __init__(self, services: Services, table: BobingTable, tier: str) -> None:
        super().__init__(services, table)
        self.tier = tier

    def body(self) -> Iterable[Node]:
        game, tier = self.game, self.tier
        holders = Counter(prize.seat for prize in game.prizes.held[tier])
        claim = (game.leader or _best_throw_in_play(game)) if tier == TOP else None
        column = _COLUMN._replace(x=_COLUMN_X if holders or claim else SCREEN.cx - _COLUMN.w / 2)
        yield from self._plate(column)
        if claim:
            words = _worth(game, claim)
            yield from self._holder(claim.seat, _HOLDERS.trim(top=260), hat if game.leader else None)
            yield Label(_HOLDERS.band(0, 70), words, 50, GOLD, name="leader", bold=True, outline=True)
            yield from dice_row(CHINESE_DICE, claim.throw.arranged, (_HOLDERS.cx, 220), _DIE_SIZE, 0.5)
        elif holders:
            yield from self._holders(holders)

    def _plate(self, column: Box) -> Iterable[Node]:
        prizes, tier = self.game.prizes, self.tier
        stock, left = prizes.stock[tier], prizes.left(tier)
        yield Picture(_LIGHT, (column.cx, _PLATE_Y), alpha=0.5)
        yield Label(column.band(60, 110), TIER_NAMES[tier], 84, GOLD, name="title", bold=True, outline=True)
        yield from dice_row(CHINESE_DICE, plates.pattern_of(tier), (column.cx, 220), _DIE_SIZE, 0.5)
        note = self._odds() if tier == TOP else other_forms(tier, self.game.rules) or ""
        yield Label(column.band(270, 90), note, 36, CREAM, (0.5, 0), name="note", outline=True)
        yield from plates.heap(stock, left, PlatePlace((column.cx, _PLATE_Y), _PLATE_WIDTH))
        kinds = [
            joined([*([prize_name(line, 40)] if line.name else []), Msg("{n} left", n=count)], " · ")
            for line, count in Counter(stock[len(stock) - left :]).items()
        ]
        words = joined(kinds, "\n") if kinds else Msg("All gone") if stock else Msg("This has no prize today")
        yield Label(column.band(756, 140), words, 46, CREAM, (0.5, 0), name="body", outline=True, may_truncate=True)

    def _holders(self, holders: Counter[int]) -> Iterable[Node]:
        """Show who has won the tier's prizes, in as few rows and columns as hold them."""
        columns = math.ceil(math.sqrt(len(holders)))
        rows = math.ceil(len(holders) / columns)
        area = Box.around(_HOLDERS.centre, _HOLDERS.w, min(_HOLDERS.h, rows * (_LARGEST_HOLDER + 80)))
        for (seat, count), cell in zip(holders.most_common(), area.grid(columns, rows, 8), strict=False):
            yield from self._holder(seat, cell, None, count)

    def _holder(self, index: int, cell: Box, headgear: Headgear | None, count: int = 0) -> Iterable[Node]:
        seat, tag_height = self.table.seats[index], min(68, round(0.3 * cell.h))
        size = round(min(_LARGEST_HOLDER, cell.h - 0.8 * tag_height))
        tag = Box.around((cell.cx, cell.bottom - tag_height / 2), min(cell.w, size + 40), tag_height)
        yield from standing_bird(seat.bird, size, (tag.cx, tag.y + 0.2 * tag.h), "happy", headgear)
        yield Picture(pic(pill, round(tag.w), tag.h, tag_colour(seat.bird)), tag.centre)
        yield Label(tag.inset(10), seat.label, 0.68 * tag.h, name=f"holder-{index}", may_truncate=True)
        if count:
            at = tag.cx + 0.46 * size, tag.y - 0.5 * tag.h
            yield from count_badge(count, at, max(28, round(0.7 * tag.h)), f"count-{index}")

    def _odds(self) -> Msg:
        leader = self.game.leader
        ways = throws_that_beat(leader.throw if leader else None, self.game.rules)
        if not ways:
            return Msg("No throw can beat it")
        chance = f"{100 * ways / THROWS:.2g}%"
        if leader:
            return Msg("Chance to beat it: {chance}", chance=chance)
        return Msg("Chance per throw: {chance}", chance=chance)
