"""The host puts a late guest, or somebody who has changed chairs, between two others."""

from collections.abc import Iterable
from typing import cast

from dicegames.bobing.evening import BobingEvening
from dicegames.bobing.moves import PLACE
from dicegames.bobing.positions import clockwise
from dicegames.bobing.table import BobingTable
from dicegames.engine.geometry import Box
from dicegames.engine.scene import Node
from dicegames.evening.seats import Seat
from dicegames.rules.core import Move
from dicegames.scenes.base.page import Page
from dicegames.scenes.base.services import Services
from dicegames.scenes.seats.table_view import TableView
from dicegames.text.messages import Msg
from dicegames.widgets.basics import Label, backdrop
from dicegames.widgets.theme import GOLD

_QUESTION, _ANSWER = Box(520, 430, 880, 140), Box(520, 570, 880, 120)


class ChairPage(Page):
    """A click on a bird seats the guest just after it. Done makes that move, and Back changes nothing."""

    name = "chair"
    title = Msg("Change seat")

    def __init__(self, services: Services, table: BobingTable, seat: int) -> None:
        """Open the page for `seat`, at a table whose host can move."""
        super().__init__(services)
        self._table, self._seat = table, seat
        self._position, _, self._seats, _ = table.snapshot()
        self._chairs = clockwise(self._position)
        self._old_neighbour = self._neighbour
        self._view = TableView(services, lambda: [self._seats[each] for each in self._chairs], None, self._choose)

    @property
    def _neighbour(self) -> int:
        return self._chairs[self._chairs.index(self._seat) - 1]

    @property
    def _still_applies(self) -> bool:
        """A table on phones plays on under this page, so its game may end, or a guest may come or go."""
        return self._table.host_can_move and self._table.seats == self._seats

    def _choose(self, chosen: Seat) -> None:
        neighbour = self._seats.index(chosen)
        if neighbour != self._seat:
            chairs = clockwise(self._position.play(Move.of(PLACE, self._seat, neighbour)))
            self._view.rearrange(lambda: setattr(self, "_chairs", chairs))

    def _finish(self) -> None:
        self.back()
        if self._still_applies and self._neighbour != self._old_neighbour:
            cast(BobingEvening, self.evening).place(self._table, self._seat, self._neighbour)

    @property
    def busy(self) -> bool:
        return self._view.busy

    def update(self, seconds: float) -> None:
        self._view.update(seconds)
        if not self._still_applies:
            self.back()

    def scenery(self) -> Node:
        return backdrop(self.navigator.backdrop_of(self._table.spec))

    def body(self) -> Iterable[Node]:
        name, neighbour = self._seats[self._seat].label, self._seats[self._neighbour].label
        question = Msg("Click whoever throws just before {name}", name=name)
        yield Label(_QUESTION, question, 52, GOLD, name="hint", bold=True, outline=True)
        answer = Msg("From the next round, {name} throws after {neighbour}.", name=name, neighbour=neighbour)
        yield Label(_ANSWER, answer, 40, name="answer", outline=True)
        yield from self._view.birds(self._table.spec.controllers, self._seats[self._seat])
        yield self.done_button(self._finish)
