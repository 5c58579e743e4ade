"""A click on a plate or on a player opens a card that tells about them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from dicegames.art import birds
from dicegames.bobing.art.dice import CHINESE_DICE
from dicegames.bobing.art.hat import hat
from dicegames.bobing.positions import is_for_title_alone
from dicegames.bobing.prizes.prize_words import prize_name
from dicegames.bobing.scenes.figures import standing_bird
from dicegames.bobing.scenes.prizes.pictures import prize_picture
from dicegames.bobing.scenes.table import plates
from dicegames.bobing.scenes.table.crowd import absence
from dicegames.bobing.scenes.table.layout import THROW
from dicegames.bobing.table import BobingTable
from dicegames.engine.drawing.pictures import Pic, pic
from dicegames.engine.geometry import Box
from dicegames.engine.scene import Node
from dicegames.rules.bobing import Bobing
from dicegames.rules.bobing.events import Claim
from dicegames.rules.bobing.prizes import TIER_NAMES, TOP
from dicegames.rules.bobing.ranks import THROWS, other_forms, throws_that_beat
from dicegames.scenes.base.screen import Screen
from dicegames.scenes.base.services import Services
from dicegames.text.messages import Msg, Text, joined
from dicegames.widgets.basics import Label, Panel, Picture, dice_row
from dicegames.widgets.controls import Button, HitArea, Pager
from dicegames.widgets.theme import CREAM, GOLD, LEFT, MUTED, RIGHT

_PANEL = Box(300, 130, 1320, 756)
_TITLE = _PANEL.inset(60).band(24, 104)
_FIGURE = Box(340, 270, 500, 400)
_DICE, _DIE_SIZE = (_FIGURE.cx, 716.0), 64
_NOTE = Box(340, 760, 500, 100)
_LIST = Box(880, 270, 680, 516)
_ROWS = _LIST.grid(1, 6, 0)
_PAGER = Box(_LIST.cx - 192, 792, 384, 72)
_OK = THROW.inset(-2)  # it covers the table's main button
_ROW_PICTURE, _BIRD_SIZE = 72, 330


class _ListEntry(NamedTuple):
    """An entry is one line of a card's list."""

    picture: Pic
    text: Text
    note: Text


def _best_throw_in_play(game: Bobing) -> Claim | None:
    """Return the throw that the house rules would give the title to, if nobody throws a 状元."""
    return game.contest.best_throw if game.rules.no_claim == "best_throw" else None


class _Card(Screen):
    """A card shows a picture and a list over the table. A click outside it closes it."""

    overlay = True

    def __init__(self, services: Services, table: BobingTable) -> None:
        super().__init__(services)
        self.table, self.game, self.pager = table, table.position, Pager(len(_ROWS))

    def scroll(self, pages: int) -> None:
        self.pager.turn(pages)

    def _frame(self, title: Text, rows: Sequence[_ListEntry], if_empty: Text) -> Iterable[Node]:
        outside = HitArea("outside", _PANEL.inset(-3000, -3000), self.back)
        outside.focusable = False
        panel = Panel(_PANEL, "lacquer", lit=True)
        panel.blocks_clicks = True
        yield from (outside, panel)
        yield Label(_TITLE, title, 80, GOLD, name="title", bold=True)
        if not rows:
            yield Label(_LIST, if_empty, 44, MUTED, name="body")
        for index, (row, box) in enumerate(zip(self.pager.current_items(rows), _ROWS, strict=False)):
            yield Picture(row.picture, (box.x + _ROW_PICTURE / 2, box.cy))
            words = box.trim(left=_ROW_PICTURE + 18, right=180)
            yield Label(words, row.text, 42, CREAM, LEFT, name=f"row-{index}", may_truncate=True)
            yield Label(box.trim(left=box.w - 170), row.note, 42, GOLD, RIGHT, name=f"note-{index}", bold=True)
        yield from self.pager.controls(_PAGER)
        yield Button("ok", _OK, Msg("OK"), self.back, main=True)


class PlayerCard(_Card):
    """This card shows what one player has won, and their standing throw for the top prize."""

    name = "bobing-player"

    def __init__(self, services: Services, table: BobingTable, seat: int) -> None:
        super().__init__(services, table)
        self.seat = seat

    def view(self) -> Iterable[Node]:
        game, seat = self.game, self.table.seats[self.seat]
        rows = [
            _ListEntry(prize_picture(line, _ROW_PICTURE), prize_name(line, 60), f"×{count}")
            for line, count in game.prizes.winnings(self.seat).items()
        ]
        no_rows = Msg("Playing for the title") if is_for_title_alone(game) else Msg("No prizes yet")
        yield from self._frame(seat.label, rows, no_rows)
        claim = next((claim for claim in game.contest.claims if claim.seat == self.seat), None)
        leads, best = claim is not None and claim == game.leader, _best_throw_in_play(game)
        mood = "happy" if rows or claim else "calm"
        yield from standing_bird(seat.bird, _BIRD_SIZE, (_FIGURE.cx, _FIGURE.bottom), mood, hat if leads else None)
        notes = [absence(game, self.seat)]
        if claim:
            notes.append(Msg("Leads with {throw}", throw=claim.throw.name) if leads else claim.throw.name)
        elif best and best.seat == self.seat:
            claim = best
            notes.append(Msg("Best throw so far: {throw}", throw=best.throw.name))
        yield from dice_row(CHINESE_DICE, claim.throw.arranged if claim else (), _DICE, _DIE_SIZE, 0.5)
        yield Label(_NOTE, joined(filter(None, notes), " · "), 38, name="note")


class TierCard(_Card):
    """This card shows what wins a tier, what is left and who has the rest. The top tier's adds the leader and odds."""

    name = "bobing-tier"

    def __init__(self, services: Services, table: BobingTable, tier: str) -> None:
        super().__init__(services, table)
        self.tier = tier

    def view(self) -> Iterable[Node]:
        game, tier = self.game, self.tier
        stock, held = game.prizes.stock[tier], game.prizes.held[tier]
        rows = [
            _ListEntry(prize_picture(line, _ROW_PICTURE), prize_name(line, 60), Msg("{n} left", n=count))
            for line, count in Counter(stock[len(held) :]).items()
        ]
        rows += [self._player_row(seat, f"×{n}") for seat, n in Counter(prize.seat for prize in held).most_common()]
        leader = game.leader if tier == TOP else None
        if leader:
            rows.insert(0, self._player_row(leader.seat, Msg("leads")))
        elif tier == TOP and (best := _best_throw_in_play(game)):
            rows.insert(0, self._player_row(best.seat, Msg("best")))
        yield from self._frame(TIER_NAMES[tier], rows, Msg("This has no prize today"))
        yield from plates.heap(stock, game.prizes.left(tier), (_FIGURE.cx, _FIGURE.cy + 50), 2)
        faces = leader.throw.arranged if leader else plates.pattern_of(tier)
        yield from dice_row(CHINESE_DICE, faces, _DICE, _DIE_SIZE, 0.5)
        yield Label(_NOTE, self._odds() if tier == TOP else other_forms(tier, game.rules) or "", 38, name="note")

    def _player_row(self, index: int, note: Text) -> _ListEntry:
        seat = self.table.seats[index]
        return _ListEntry(pic(birds.badge, seat.bird, _ROW_PICTURE), seat.label, note)

    def _odds(self) -> Msg:
        leader = self.game.leader
        ways = throws_that_beat(leader.throw if leader else None, self.game.rules)
        if not ways:
            return Msg("No throw can beat it")
        chance = f"{100 * ways / THROWS:.2g}%"
        if leader:
            return Msg("Chance to beat it: {chance}", chance=chance)
        return Msg("Chance per throw: {chance}", chance=chance)
