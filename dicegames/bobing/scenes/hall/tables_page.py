"""The hall's Tables button leads to any table's page, also while that table is playing."""

from collections.abc import Iterable

from dicegames.bobing.hall.party import Party
from dicegames.bobing.hall.tables import PartyTable
from dicegames.bobing.scenes.hall.floor import Floor
from dicegames.bobing.scenes.hall.page import PartyPage
from dicegames.bobing.scenes.hall.table_page import PartyTablePage
from dicegames.bobing.scenes.results.handing_out import hand_out_button
from dicegames.engine.scene import Node
from dicegames.scenes.base.page import FOOT_LEFT, FOOT_RIGHT
from dicegames.scenes.base.services import Services
from dicegames.text.messages import Msg
from dicegames.widgets.basics import Label
from dicegames.widgets.theme import CREAM


class TablesPage(PartyPage):
    """The host clicks the table whose guests, or way of playing, they want to change. The tables play on meanwhile."""

    name = "party-tables"
    title = Msg("Tables")

    def __init__(self, services: Services, party: Party) -> None:
        super().__init__(services, party)
        self._floor = Floor()

    def _open_table(self, table: PartyTable) -> None:
        self.services.manager.replace(PartyTablePage(self.services, self.party, table))

    def body(self) -> Iterable[Node]:
        yield from self._floor.nodes(self.party, lambda table: table.how_it_plays, self._open_table)
        hint = Msg("Click a table to add or move a guest, or to change how it plays.")
        yield Label(FOOT_LEFT, hint, 32, CREAM, name="hint", outline=True)
        yield hand_out_button(self.services, FOOT_RIGHT.trim(left=160))
        yield self.done_button()
