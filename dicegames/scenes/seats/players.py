"""The players' page shows everyone round a running table, and opens the seat editor."""

from collections.abc import Iterable
from functools import partial

from dicegames.engine.geometry import Box
from dicegames.engine.scene import Node
from dicegames.evening.table import AnyTable
from dicegames.scenes.base.page import Page
from dicegames.scenes.base.services import Services
from dicegames.scenes.seats.editor import open_seat_editor
from dicegames.scenes.seats.table_view import TableView
from dicegames.text.messages import Msg
from dicegames.widgets.basics import Label, backdrop

_HINT = Box(520, 480, 880, 170)


class PlayersPage(Page):
    """A click on a bird changes that player's name, their bird or who plays for them."""

    name = "players"
    title = Msg("Players")

    def __init__(self, services: Services, table: AnyTable) -> None:
        super().__init__(services)
        self.table, edit = table, partial(open_seat_editor, services, table)
        self._table_view = TableView(services, lambda: table.seats, None, edit)

    def scenery(self) -> Node:
        return backdrop(self.navigator.backdrop_of(self.table.spec))

    def body(self) -> Iterable[Node]:
        yield Label(_HINT, Msg("Click a player to make a change"), 64, name="hint", bold=True, outline=True)
        yield from self._table_view.birds(self.table.spec.controllers)
        yield self.done_button()
