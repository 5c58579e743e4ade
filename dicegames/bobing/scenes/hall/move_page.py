"""The host moves a guest of a party to another table, or sends them home."""

from collections.abc import Iterable
from functools import partial

from dicegames.bobing.hall.party import Party
from dicegames.bobing.hall.tables import PartyTable
from dicegames.bobing.scenes.hall.floor import Floor
from dicegames.bobing.scenes.hall.page import PartyPage
from dicegames.engine.scene import Action, Node
from dicegames.evening.seats import Seat
from dicegames.scenes.base.page import FOOT_LEFT, MAIN_BUTTON
from dicegames.scenes.base.services import Services
from dicegames.text.messages import InputError, Msg, Plural, Text
from dicegames.widgets.controls import Button

_REMOVE = FOOT_LEFT.trim(right=160)


class MovePage(PartyPage):
    """This page shows the whole hall, for the host to click the table that a guest goes to."""

    name = "party-move"

    def __init__(self, services: Services, party: Party, table: PartyTable, seat: Seat) -> None:
        super().__init__(services, party)
        self.table, self.seat, self._floor = table, seat, Floor()
        self.title = Msg("Where does {name} go?", name=seat.label)

    def _status(self, table: PartyTable) -> Text:
        if table is self.table:
            return Msg("Sits here now")
        return Plural("{n} guest", "{n} guests", n=table.present_count)

    def _attempt(self, change: Action) -> None:
        """Make a change and close the page, or say why the party has refused it."""
        try:
            change()
        except InputError as refusal:
            self.ask(Msg("{name} cannot move", name=self.seat.label), refusal.message)
        else:
            self.back()

    def _move_to(self, table: PartyTable) -> None:
        self._attempt(partial(self.party.move, self.seat.guest, table))

    def _ask_to_remove(self) -> None:
        remove = partial(self._attempt, partial(self.party.remove, self.seat.guest))
        body = Msg("They leave the table, and keep any prizes that they have won.")
        self.confirm(self.seat.label, body, Msg("Not here today"), remove)

    def body(self) -> Iterable[Node]:
        yield from self._floor.nodes(self.party, self._status, self._move_to)
        yield Button("remove", _REMOVE, Msg("Not here today"), self._ask_to_remove, icon="close")
        yield Button("cancel", MAIN_BUTTON, Msg("Cancel"), self.back, main=True)
