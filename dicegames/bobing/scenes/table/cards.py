"""A click on a plate or on a player opens a card that tells about them."""

import math
from collections import Counter
from collections.abc import Iterable
from functools import partial

from dicegames.bobing.art.dice import CHINESE_DICE
from dicegames.bobing.art.hat import hat
from dicegames.bobing.prizes.prize_words import prize_name
from dicegames.bobing.scenes.figures import Headgear, standing_bird
from dicegames.bobing.scenes.log.correction import ask_to_pass_turn
from dicegames.bobing.scenes.prizes.player_card import (
    DIE_SIZE,
    LIGHT,
    PLATE_WIDTH,
    Card,
    PlayerCard,
    best_throw_in_play,
    worth,
)
from dicegames.bobing.scenes.prizes.prize_display import count_badge
from dicegames.bobing.scenes.table import plates
from dicegames.bobing.scenes.table.chairs import ChairPage
from dicegames.bobing.scenes.table.crowd import absence
from dicegames.bobing.scenes.table.layout import PlatePlace
from dicegames.bobing.table import BobingTable
from dicegames.engine.geometry import SCREEN, Box
from dicegames.engine.scene import Node
from dicegames.rules.bobing.prizes import TIER_NAMES, TOP
from dicegames.rules.bobing.ranks import THROWS, other_forms, throws_that_beat
from dicegames.scenes.base.page import FOOT_LEFT, FOOT_RIGHT
from dicegames.scenes.base.services import Services
from dicegames.text.messages import Msg, dotted, joined
from dicegames.widgets.basics import Label, Picture, dice_row
from dicegames.widgets.controls import Button
from dicegames.widgets.players import name_tag
from dicegames.widgets.theme import CREAM, GOLD

_THEIR_TURN, _CHANGE_SEAT = FOOT_LEFT.trim(left=200), FOOT_RIGHT.trim(right=200)
_COLUMN = Box(0, 0, 800, SCREEN.h)
_COLUMN_X, _PLATE_Y = 140, 590
_HOLDERS = Box(980, 90, 844, 780)
_LARGEST_HOLDER = 300


class PlayerInPlayCard(PlayerCard):
    """During a game, a player's card also says why they will not throw, and has the host's buttons."""

    def under_name(self, box: Box) -> Iterable[Node]:
        yield Label(box.band(0, 56), absence(self.game, self.seat), 40, name="absent")

    def body(self) -> Iterable[Node]:
        yield from super().body()
        table, game = self.table, self.table.position
        if not table.host_can_move or self.seats[self.seat] not in table.seats:
            return
        if table.options.real_dice and self.seat != game.seat and self.seat not in game.away:
            pass_turn = partial(ask_to_pass_turn, self, table, self.seat)
            why = Msg("Everyone before them gets No prize.")
            yield Button("their-turn", _THEIR_TURN, Msg("It's their turn"), pass_turn, tooltip=why)
        if len(table.seats) > 2:
            yield Button("change-seat", _CHANGE_SEAT, Msg("Change seat"), self._change_seat)

    def _change_seat(self) -> None:
        self.services.manager.replace(ChairPage(self.services, self.table, self.seat))


class TierCard(Card):
    """This card shows what wins a tier, what is left and who has the rest. The top tier's has the leader and odds."""

    name = "bobing-tier"

    def __init__(self, services: Services, table: BobingTable, tier: str) -> None:
        super().__init__(services, table)
        self.tier = tier

    def body(self) -> Iterable[Node]:
        game, tier = self.game, self.tier
        holders = Counter(prize.seat for prize in game.prizes.held[tier])
        claim = (game.leader or best_throw_in_play(game)) if tier == TOP else None
        column = _COLUMN._replace(x=_COLUMN_X if holders or claim else SCREEN.cx - _COLUMN.w / 2)
        yield from self._plate(column)
        if claim:
            words = worth(game, claim)
            yield from self._holder(claim.seat, _HOLDERS.trim(top=260), hat if game.leader else None)
            yield Label(_HOLDERS.band(0, 70), words, 50, GOLD, name="leader", bold=True, outline=True)
            yield from dice_row(CHINESE_DICE, claim.throw.arranged, (_HOLDERS.cx, 220), DIE_SIZE, 0.5)
        elif holders:
            yield from self._holders(holders)

    def _plate(self, column: Box) -> Iterable[Node]:
        prizes, tier = self.game.prizes, self.tier
        stock, left = prizes.stock[tier], prizes.left(tier)
        yield Picture(LIGHT, (column.cx, _PLATE_Y), alpha=0.5)
        yield Label(column.band(60, 110), TIER_NAMES[tier], 84, GOLD, name="title", bold=True, outline=True)
        yield from dice_row(CHINESE_DICE, plates.pattern_of(tier), (column.cx, 220), DIE_SIZE, 0.5)
        note = self._odds() if tier == TOP else other_forms(tier, self.game.rules) or ""
        yield Label(column.band(270, 90), note, 36, CREAM, (0.5, 0), name="note", outline=True)
        yield from plates.heap(stock, left, PlatePlace((column.cx, _PLATE_Y), PLATE_WIDTH))
        kinds = [
            dotted(prize_name(line, 40) if line.name else "", Msg("{n} left", n=count))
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
        seat, tag_height = self.seats[index], min(68, round(0.3 * cell.h))
        size = round(min(_LARGEST_HOLDER, cell.h - 0.8 * tag_height))
        tag = Box.around((cell.cx, cell.bottom - tag_height / 2), min(cell.w, size + 40), tag_height)
        yield from standing_bird(seat.bird, size, (tag.cx, tag.y + 0.2 * tag.h), "happy", headgear)
        yield from name_tag(seat, tag, 0.68 * tag.h, f"holder-{index}", may_truncate=True, padding=10)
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
