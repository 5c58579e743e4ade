"""The hall's pause stops every table, and has what the host decides for all of them."""

from collections.abc import Iterable
from functools import partial

from dicegames.bobing.hall.party import Party
from dicegames.bobing.scenes.hall.final_page import FinalPage
from dicegames.bobing.scenes.results.handing_out import open_hand_out
from dicegames.bobing.scenes.rules_page import time_stepper
from dicegames.engine.geometry import Box
from dicegames.engine.scene import Node
from dicegames.scenes.base.controls import mute_button
from dicegames.scenes.base.navigator import CANCEL, Answer
from dicegames.scenes.base.page import HEAD_LEFT, HEAD_RIGHT, MAIN_BUTTON, UNSAVED_MARK
from dicegames.scenes.base.save_warnings import unsaved_mark
from dicegames.scenes.base.screen import Screen
from dicegames.scenes.base.services import Services
from dicegames.scenes.settings import SettingsPage
from dicegames.scenes.table.pause import PauseScreen
from dicegames.text.messages import Msg, Plural
from dicegames.widgets.basics import Label, Panel
from dicegames.widgets.controls import Button, PictureButton
from dicegames.widgets.theme import CREAM, GOLD, LEFT

_MUTE, _TITLE = HEAD_LEFT._replace(w=84), Box(400, 190, 1120, 120)
_PLAN, _PRIZES, _SETTINGS, _LAST_ROUND, _FINAL = Box(150, 350, 1620, 320).row(5, 30)
_CLOCK = Box(480, 716, 960, 124)
_CLOCK_WORDS, _STEPPER = _CLOCK.inset(36, 20).trim(right=420), _CLOCK.inset(24, 20).trim(left=512)


def ask_to_end_by_best_throws(screen: Screen, party: Party) -> None:
    count = len(party.tables_awaiting_a_top_throw)
    body = Plural(
        "{n} table is still waiting for a Top Scholar. It ends now, and its best throw takes the title.",
        "{n} tables are still waiting for a Top Scholar. They end now, and the best throw at each takes the title.",
        n=count,
    )
    screen.confirm(Msg("End the game now?"), body, Msg("Give it to the best throw"), party.give_titles_to_best_throws)


class HallPause(PauseScreen):
    """The pause lies over the hall."""

    name = "hall-pause"

    def __init__(self, services: Services, party: Party) -> None:
        super().__init__(services)
        self.party = party

    def _ask_for_last_round(self) -> None:
        def call() -> None:
            self.party.call_last_round()
            self.back()
            self.services.announcer.say(Msg("This is the last round!"))

        body = Msg("Every table finishes its round. At one with no Top Scholar, the best throw wins.")
        if any(table.position.rules.no_claim == "play_on" for table in self.party.tables_in_play):
            body = Msg(
                "Every table finishes its round. One with no Top Scholar plays on until it has one, "
                "or until you give the title to its best throw."
            )
        self.ask(Msg("Last round at every table?"), body, Answer("confirm", Msg("Call the last round"), call), CANCEL)

    def view(self) -> Iterable[Node]:
        services, party = self.services, self.party
        yield mute_button(services, _MUTE)
        yield from unsaved_mark(services, UNSAVED_MARK)
        yield Button("main-menu", HEAD_RIGHT, Msg("Main menu"), self._leave, icon="menu")
        yield Label(_TITLE, Msg("Every table is paused"), 88, GOLD, name="title", bold=True, outline=True)
        yield PictureButton("plan", _PLAN, Msg("Plan"), partial(self.navigator.open_plan, party), icon="list")
        yield PictureButton("summary", _PRIZES, Msg("See the prizes"), partial(open_hand_out, services), icon="chart")
        yield PictureButton("settings", _SETTINGS, Msg("Settings"), self._open_settings, icon="gear")
        call = self._ask_for_last_round if party.can_call_last_round else None
        why_not = Msg("No table has more rounds to play.") if party.has_begun else Msg("Nobody has thrown yet.")
        if not call and party.tables_awaiting_a_top_throw:
            ask = partial(ask_to_end_by_best_throws, self, party)
            yield PictureButton("best-throw", _LAST_ROUND, Msg("Best throw wins"), ask, icon="flag")
        else:
            yield PictureButton("last-round", _LAST_ROUND, Msg("Last round"), call, icon="flag", why_disabled=why_not)
        yield PictureButton("final", _FINAL, Msg("The final"), self._open_final, icon="star")
        yield from self._clock()
        yield Button("resume", MAIN_BUTTON, Msg("Play on"), self.back, main=True)

    def _leave(self) -> None:
        """A click too many on the hall's own button lands here, and must not stop the whole room."""
        if any(table.plays_without_tv for table in self.party.tables_in_play):
            body = Msg("Every table stops until you open the party again.")
            self.confirm(Msg("Leave the party?"), body, Msg("Main menu"), self.navigator.main_menu)
        else:
            self.navigator.main_menu()

    def _open_settings(self) -> None:
        self.open(SettingsPage(self.services))

    def _open_final(self) -> None:
        self.open(FinalPage(self.services, self.party))

    def _clock(self) -> Iterable[Node]:
        party = self.party
        if tables := party.tables_to_finish:
            is_fixed = all(table.position.last_round_called for table in tables)
            yield Panel(_CLOCK, "night")
            yield Label(_CLOCK_WORDS, Msg("Time left for all tables"), 40, CREAM, LEFT, bold=True)
            yield from time_stepper(party.seconds_left, party.set_time_left, is_fixed, _STEPPER)
