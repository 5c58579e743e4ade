"""The players' page of Bobing also takes a late guest, and leads to who has won what."""

from collections.abc import Iterable
from functools import partial

from dicegames.bobing.positions import clockwise
from dicegames.bobing.scenes.results.handing_out import hand_out_button
from dicegames.bobing.scenes.table.chairs import ChairPage
from dicegames.bobing.scenes.table.crowd import absence, absence_tag
from dicegames.bobing.table import BobingTable
from dicegames.engine.geometry import Box
from dicegames.engine.scene import Node
from dicegames.evening.intents import JOIN
from dicegames.scenes.base.page import FOOT_LEFT, FOOT_RIGHT
from dicegames.scenes.base.services import Services
from dicegames.scenes.seats.editor import open_new_guest_editor
from dicegames.scenes.seats.players import PlayersPage
from dicegames.scenes.seats.seating import places
from dicegames.text.messages import Msg
from dicegames.widgets.controls import Button

_JOIN, _PRIZE_SUMMARY = FOOT_LEFT.trim(right=120), FOOT_RIGHT.trim(left=80)
_CHOOSE_CHAIR = Box(680, 650, 560, 84)


class BobingPlayersPage(PlayersPage):
    """The birds sit as they do at the table. Once a late guest is added, a button offers to choose their chair."""

    table: BobingTable

    def __init__(self, services: Services, table: BobingTable) -> None:
        super().__init__(services, table)
        self._seats_on_opening = len(table.seats)
        self._table_view.seats = lambda: [table.seats[seat] for seat in self._chairs]

    @property
    def _chairs(self) -> list[int]:
        return clockwise(self.table.position)

    def _absences(self) -> Iterable[Node]:
        table, seating = self.table, self._table_view.seating
        for index, (x, y) in zip(self._chairs, places(seating, len(table.seats)), strict=True):
            has_moved = self.evening.moved_to(table.seats[index].guest, table)
            if words := Msg("moved") if has_moved else absence(table.position, index):
                yield from absence_tag(index, words, (x, y - 26))

    def body(self) -> Iterable[Node]:
        by_seat = {f"seat-{chair}": f"seat-{seat}" for chair, seat in enumerate(self._chairs)}
        for node in super().body():
            node.name = by_seat.get(node.name, node.name)  # a bird keeps its name when it changes chairs
            yield node
        yield from self._absences()
        table, newest = self.table, len(self.table.seats) - 1
        if JOIN not in table.spec.host_words:  # it is a final
            return
        why_not = self.evening.why_not_add(table)
        add = None if why_not else partial(open_new_guest_editor, self.services, table)
        yield Button("join", _JOIN, Msg("Add a late guest"), add, icon="plus", why_disabled=why_not or "")
        yield hand_out_button(self.services, _PRIZE_SUMMARY, table)
        if newest >= self._seats_on_opening and table.host_can_move:
            words, choose = Msg("Choose {name}'s seat", name=table.name(newest)), self.opener(ChairPage, table, newest)
            yield Button("change-seat", _CHOOSE_CHAIR, words, choose, tone="ivory", may_truncate=True)
