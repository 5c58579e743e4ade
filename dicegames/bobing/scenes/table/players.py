"""The Everyone page shows the players at a running table of Bobing, with what they have won."""

import math
from collections.abc import Iterable
from functools import partial

from dicegames.bobing.scenes.prizes.prize_display import prize_counts
from dicegames.bobing.scenes.results.handing_out import hand_out_button
from dicegames.bobing.scenes.table.crowd import absence
from dicegames.bobing.spec import AUTO
from dicegames.bobing.table import BobingTable
from dicegames.engine.geometry import Box
from dicegames.engine.scene import Node
from dicegames.evening.seats import Seat
from dicegames.scenes.base.page import BODY, FOOT_LEFT, FOOT_RIGHT
from dicegames.scenes.seats.editor import SeatEditor, open_new_guest_editor
from dicegames.scenes.seats.players import PlayersPage
from dicegames.text.messages import Msg
from dicegames.widgets.basics import Label, badge
from dicegames.widgets.controls import Button, Card
from dicegames.widgets.theme import ALARM, CREAM, LEFT, RIGHT

_JOIN, _PRIZE_SUMMARY = FOOT_LEFT.trim(right=120), FOOT_RIGHT.trim(left=80)
_TALLEST_CARD, _STATUS_WIDTH = 190, 100


class BobingPlayersPage(PlayersPage):
    """The page has a card for each player, with their prizes, and a button for a late guest."""

    table: BobingTable
    title = Msg("Click a player to change them")

    def body(self) -> Iterable[Node]:
        seats = self.table.seats
        columns = 2 if len(seats) <= 8 else 3 if len(seats) <= 18 else 4
        rows = math.ceil(len(seats) / columns)
        boxes = Box.around(BODY.centre, BODY.w, min(BODY.h, _TALLEST_CARD * rows)).grid(columns, rows, 8)
        for index, (seat, box) in enumerate(zip(seats, boxes, strict=False)):
            edit = self.opener(SeatEditor, self.table, seat)
            yield Card(f"seat-{index}", box, "lacquer", edit, *self._card_contents(index, seat, box))
        yield from self.side_buttons()
        yield self.done_button()

    def _card_contents(self, index: int, seat: Seat, box: Box) -> Iterable[Node]:
        position = self.table.position
        head, foot = box.inset(14, 8).grid(1, 2, 0)
        status = absence(position, index) or (Msg("auto") if seat.controller == AUTO else "")
        if self.evening.moved_to(seat.guest, self.table):
            status = Msg("moved")
        alpha = 0.45 if index in position.away else 1
        yield badge(seat.bird, (head.x + head.h / 2, head.cy), round(head.h - 4), alpha)
        yield Label(head.trim(left=head.h + 10, right=_STATUS_WIDTH + 4), seat.label, head.h * 0.6, CREAM, LEFT)
        yield Label(head.trim(left=head.w - _STATUS_WIDTH), status, 28, ALARM, RIGHT)
        yield from self.holdings(index, foot)

    def holdings(self, seat: int, box: Box) -> Iterable[Node]:
        return prize_counts(self.table.position, seat, box)

    def side_buttons(self) -> Iterable[Node]:
        why_not = self.evening.why_not_add(self.table)
        add = None if why_not else partial(open_new_guest_editor, self.services, self.table)
        yield Button("join", _JOIN, Msg("Add a late guest"), add, icon="plus", why_disabled=why_not or "")
        yield hand_out_button(self.services, _PRIZE_SUMMARY, self.table)
