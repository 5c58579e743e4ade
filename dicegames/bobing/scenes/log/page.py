"""The log shows each round's throws together, so that a missed one is easy to see. A click on a throw opens it."""

import math
from collections.abc import Iterable, Sequence
from itertools import groupby

from dicegames.bobing.correction_words import rank_of
from dicegames.bobing.moves import THROW_WORDS
from dicegames.bobing.narration import narrate
from dicegames.bobing.scenes.log.correction import ThrowPage
from dicegames.bobing.scenes.prizes.pictures import prize_picture
from dicegames.bobing.table import BobingTable
from dicegames.engine.geometry import Box
from dicegames.engine.scene import Node
from dicegames.rules.bobing.events import Won
from dicegames.scenes.base.page import BODY, FOOT_LEFT, PAGER, Page
from dicegames.scenes.base.services import Services
from dicegames.text.messages import Msg
from dicegames.widgets.basics import Label, Picture, badge
from dicegames.widgets.controls import Card, Pager
from dicegames.widgets.theme import CREAM, GOLD, LEFT, MUTED

_ROWS, _FEWEST_COLUMNS, _MOST_COLUMNS = 6, 4, 6  # of cards on a page
_ROUND_WIDTH, _ROUND_GAP, _CARD_GAP = 150, 17, 4
_ROW_HEIGHT = 110
_BADGE_SIZE, _PRIZE_SIZE = 48, 46


class ThrowLog(Page):
    """The page has a block of cards for each round, the latest first."""

    name = "throws"
    title = Msg("Every throw")

    def __init__(self, services: Services, table: BobingTable) -> None:
        super().__init__(services)
        self._table, self._shown = table, table.snapshot()  # which a scorer cannot change under the page
        self._steps = self._shown.steps
        throws = [index for index, step in enumerate(self._steps) if step.move.word in THROW_WORDS]
        rounds = [list(indexes) for _, indexes in groupby(throws, lambda index: self._steps[index].before.round)]
        rows_of_a_round = math.ceil(len(table.seats) / _MOST_COLUMNS)
        self._columns = max(_FEWEST_COLUMNS, math.ceil(len(table.seats) / rows_of_a_round))
        self._pages: list[list[list[int]]] = [[]]  # each has whole rounds, and each round the indexes of its steps
        for indexes in reversed(rounds):
            if sum(map(self._rows_of, [*self._pages[-1], indexes])) > _ROWS:
                self._pages.append([])
            self._pages[-1].append(indexes)
        self.pager = Pager(1)

    def _rows_of(self, indexes: Sequence[int]) -> int:
        return math.ceil(len(indexes) / self._columns)

    def body(self) -> Iterable[Node]:
        (rounds,), top = self.pager.current_items(self._pages), 0.0
        if not rounds:
            yield Label(BODY, Msg("Nobody has thrown yet."), 44, MUTED)
        elif self._table.options.real_dice:
            yield Label(FOOT_LEFT, Msg("A slip? Click the throw to correct it."), 32, outline=True, name="hint")
        for indexes in rounds:
            block = BODY.band(top, self._rows_of(indexes) * _ROW_HEIGHT)
            yield from self._round(indexes, block)
            top += block.h + _ROUND_GAP
        yield from self.pager.controls(PAGER)
        yield self.done_button()

    def _round(self, indexes: Sequence[int], block: Box) -> Iterable[Node]:
        heading = Msg("Round {n}", n=self._steps[indexes[0]].before.round)
        yield Label(block._replace(w=_ROUND_WIDTH - 10, h=_ROW_HEIGHT), heading, 36, GOLD, bold=True, outline=True)
        cards = block.trim(left=_ROUND_WIDTH).grid(self._columns, self._rows_of(indexes), _CARD_GAP)
        yield from map(self._card, indexes, cards)

    def _card(self, index: int, box: Box) -> Node:
        step = self._steps[index]
        seat, news = self._shown.seats[step.before.seat], narrate(step, self._shown.names)
        who, what = box.inset(14, 8).grid(1, 2, 0)
        prizes = [event.line for event in step.events if isinstance(event, Won) and event.seat == step.before.seat]
        name_box = who.trim(left=_BADGE_SIZE + 8, right=_PRIZE_SIZE if prizes else 0)
        parts = [
            Label(what, rank_of(step), 34, GOLD if news.good_news else MUTED, bold=True),
            badge(seat.bird, (who.x + _BADGE_SIZE / 2, who.cy), _BADGE_SIZE),
            Label(name_box, seat.label, 34, CREAM, LEFT, may_truncate=True),
            *(Picture(prize_picture(line, _PRIZE_SIZE), (who.right, who.cy), (1, 0.5)) for line in prizes[:1]),
        ]
        open_throw = self.opener(ThrowPage, self._table, self._shown, index)
        return Card(f"throw-{index}", box, "lacquer" if news.good_news else "night", open_throw, *parts)
