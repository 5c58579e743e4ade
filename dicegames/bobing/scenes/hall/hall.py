"""The host runs a party from the hall."""

from collections.abc import Iterable
from functools import partial

from dicegames.bobing.hall.party import Party
from dicegames.bobing.hall.tables import PartyTable
from dicegames.bobing.scenes.hall.crowning import Crowning
from dicegames.bobing.scenes.hall.final_page import FinalPage
from dicegames.bobing.scenes.hall.floor import Floor
from dicegames.bobing.scenes.hall.page import PartyPage
from dicegames.bobing.scenes.hall.table_page import PartyTablePage
from dicegames.bobing.scenes.results.handing_out import hand_out_button
from dicegames.engine.scene import Node
from dicegames.scenes.base.controls import phones_button
from dicegames.scenes.base.page import FOOT_LEFT, FOOT_RIGHT, HEAD_LEFT, HEAD_RIGHT, MAIN_BUTTON, TITLE, UNSAVED_MARK
from dicegames.scenes.base.save_warnings import unsaved_mark
from dicegames.scenes.base.services import Services
from dicegames.text.messages import Msg, Plural, Text
from dicegames.widgets.basics import Label
from dicegames.widgets.controls import Button
from dicegames.widgets.theme import CREAM, GOLD

_TITLE, _PROGRESS = TITLE.inset(150).band(0, 72), TITLE.inset(150).band(72, 44)
_SUMMARY = FOOT_LEFT.trim(right=60)
_PHONES = HEAD_LEFT._replace(w=HEAD_RIGHT.w)
_PLAN, _FINAL = FOOT_RIGHT.row(2)
_TO_THE_FINAL = Msg("On to the final!")


class Hall(PartyPage):
    """The hall shows every table, and how far it is. The main button is whatever the host would do next."""

    name = "hall"

    def __init__(self, services: Services, party: Party) -> None:
        super().__init__(services, party)
        self._floor = Floor()

    def leave(self) -> None:
        self._floor.clear()

    def on_escape(self) -> None:
        self.navigator.main_menu()

    def _open_table(self, table: PartyTable) -> None:
        self.open(PartyTablePage(self.services, self.party, table))

    def view(self) -> Iterable[Node]:
        services, party = self.services, self.party
        yield self.scenery()
        yield Label(_TITLE, party.title, 60, GOLD, name="title", bold=True, outline=True, may_truncate=True)
        yield Label(_PROGRESS, self._progress(), 34, CREAM, name="progress", bold=True, outline=True)
        yield from self._floor.nodes(party, lambda table: table.progress, self._open_table)
        yield phones_button(services, HEAD_LEFT if services.writer.failure else _PHONES)  # the mark needs the room
        yield Button("main-menu", HEAD_RIGHT, Msg("Main menu"), self.navigator.main_menu, icon="menu")
        yield hand_out_button(services, _SUMMARY)
        yield Button("plan", _PLAN, Msg("Plan"), partial(self.navigator.open_plan, party), icon="list")
        main = self._main_button()
        if main.text != _TO_THE_FINAL:
            yield Button("final", _FINAL, Msg("The final"), self.opener(FinalPage, party), icon="star")
        yield main
        yield from unsaved_mark(services, UNSAVED_MARK)

    def _progress(self) -> Text:
        party = self.party
        if party.finalists_changed:
            return Msg("The winners have changed since the final began")
        if party.over:
            return party.outcome
        if party.final.begun:
            return Msg("The final is being played")
        if not party.has_begun:
            guests = Plural("{n} guest", "{n} guests", n=len(party.seats))
            return Msg("{guests} at {n} tables", guests=guests, n=len(party.tables))
        finished = sum(table.finished for table in party.tables)
        return Msg("{n} of {total} tables have finished", n=finished, total=len(party.tables))

    def _main_button(self) -> Node:
        services, party = self.services, self.party
        waiting = [table for table in party.tables if not table.finished and table.can_be_played]
        # A game that has begun comes first, and then the others on the TV.
        table = min(waiting, key=lambda table: (table.has_own_bowl, not table.has_throws), default=None)
        button = partial(Button, "next", MAIN_BUTTON, main=True, may_truncate=True)
        if party.over and not party.finalists_changed:
            return button(Msg("See the crowning"), lambda: services.manager.reset(Crowning(services, party)))
        if table is None or party.final.begun:
            return button(_TO_THE_FINAL, self.opener(FinalPage, party))
        if table.has_own_bowl:
            return button(Msg("Who won?"), partial(self._open_table, table), detail=table.label)
        words = Msg("Play on") if table.has_throws else Msg("Start")
        return button(words, partial(self.navigator.show_table, table), detail=table.label)
