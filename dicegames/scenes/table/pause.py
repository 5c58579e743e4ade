"""A table's Menu button opens the pause."""

from collections.abc import Iterable
from functools import partial

from dicegames.engine.geometry import Box
from dicegames.engine.scene import Action, Node
from dicegames.evening.intents import END, HOST, Intent
from dicegames.evening.table import AnyTable
from dicegames.rules.core import Move
from dicegames.scenes.base.controls import mute_button, phones_title
from dicegames.scenes.base.page import HEAD_LEFT, HEAD_RIGHT, MAIN_BUTTON, UNSAVED_MARK
from dicegames.scenes.base.save_warnings import unsaved_mark
from dicegames.scenes.base.screen import Screen
from dicegames.scenes.base.services import Services
from dicegames.scenes.settings import SettingsPage
from dicegames.text.messages import Msg, Text, dotted
from dicegames.widgets.basics import Label
from dicegames.widgets.controls import Button, PictureButton
from dicegames.widgets.theme import GOLD

_MUTE, _HALL = HEAD_LEFT._replace(w=84), Box(1212, 54, 320, 76)
_TITLE = Box(400, 250, 1120, 120)
_PLAYERS, _PHONES, _HELP, _SETTINGS, _END = Box(150, 410, 1620, 320).row(5, 30)


class PauseScreen(Screen):
    """Every table of the evening stands still while this scene is open, also under the pages that it leads to."""

    overlay = True
    may_be_interrupted = True

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._paused = self.evening  # the app may have another evening by the time that this closes

    def enter(self) -> None:
        self._paused.is_paused = True

    def close(self) -> None:
        self._paused.is_paused = False


class Pause(PauseScreen):
    """The pause lies over a table."""

    name = "pause"

    def __init__(self, services: Services, table: AnyTable) -> None:
        super().__init__(services)
        self.table = table

    def view(self) -> Iterable[Node]:
        services, navigator, table = self.services, self.navigator, self.table
        yield mute_button(services, _MUTE)
        yield from unsaved_mark(services, UNSAVED_MARK)
        if self.evening.has_hall:
            yield Button("hall", _HALL, Msg("All the tables"), partial(navigator.show_evening, self.evening))
        is_saved = not (services.writer.failure or self.evening.saving)
        saved = Msg("Every move is saved. You can leave and come back.") if is_saved else ""
        yield Button("main-menu", HEAD_RIGHT, Msg("Main menu"), navigator.main_menu, icon="menu", tooltip=saved)
        yield Label(_TITLE, Msg("Paused"), 88, GOLD, name="title", bold=True, outline=True)
        yield PictureButton("players", _PLAYERS, Msg("Players"), partial(navigator.open_players, table), icon="people")
        yield PictureButton("phones", _PHONES, phones_title(services), navigator.open_phones, icon="phone")
        open_help = partial(navigator.open_help, table.spec, table.position)
        yield PictureButton("help", _HELP, Msg("How to play"), open_help, icon="help")
        yield PictureButton("settings", _SETTINGS, Msg("Settings"), self.open_settings, icon="gear")
        end = self.ask_to_end if table.host_can_move else None
        why_not = Msg("The game can't end just now. Play on a little first.")
        yield PictureButton("end", _END, Msg("End game"), end, icon="flag", why_disabled=why_not)
        yield Button("resume", MAIN_BUTTON, Msg("Play on"), self.back, main=True)

    def open_settings(self) -> None:
        self.open(SettingsPage(self.services))

    @property
    def end_question(self) -> Text:
        """At a party, the question names the table, as the others play on."""
        return dotted(self.table.label, Msg("End the game now?"))

    def ask_to_end(self) -> None:
        self.confirm(self.end_question, self.table.spec.end_warning, Msg("End the game"), self.host_move(END))

    def host_move(self, move: Move) -> Action:
        """Return an action that makes a move in the present position, and goes back to the table."""
        intent = Intent(move, self.table.version)

        def make() -> None:
            self.table.submit(HOST, intent)
            self.back()

        return make
