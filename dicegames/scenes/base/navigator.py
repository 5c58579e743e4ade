"""A scene opens another through the navigator, so that it need not import it. `scenes/router.py` is the real one."""

from pathlib import Path
from typing import Any, NamedTuple, Protocol

from dicegames.engine.geometry import Box
from dicegames.engine.scene import Action
from dicegames.evening.evening import AnyEvening
from dicegames.evening.setup import GameSetup
from dicegames.evening.spec import AnySpec
from dicegames.evening.table import AnyTable
from dicegames.rules.core import Game
from dicegames.storage.games import GameFile
from dicegames.text.messages import Msg, Text
from dicegames.widgets.basics import Backdrop
from dicegames.widgets.examples import GameLook


class Answer(NamedTuple):
    """An answer is a button of a dialog. One that `destroys` something, or ends it, is red."""

    name: str
    text: Text
    action: Action | None = None
    destroys: bool = False


OK, CANCEL = Answer("ok", Msg("OK")), Answer("cancel", Msg("Cancel"))


class Navigator(Protocol):
    """The navigator knows the games and their scenes. An `open_` method lays a page over the present scene."""

    def ask(self, title: Text, body: Text, *answers: Answer) -> None:
        """Open a dialog. The first answer that destroys nothing is the main one. With no answers it has only OK."""

    def main_menu(self) -> None:
        """Close every scene, leave the evening, and show the menu."""

    def last_setup(self, spec: AnySpec) -> GameSetup:
        """Return a set-up that starts as the game's last one did, with the names that the family has today."""

    def open_setup(self, setup: GameSetup) -> None: ...

    def attend(self, evening: AnyEvening) -> None:
        """Make this the present evening: the phones show it, and the family follows its changes of name."""

    def start(self, record: Any, file: GameFile | None = None) -> None:
        """Play a game's record, or a party's. It is saved in a new file, or in `file` if it was planned there."""

    def load(self, path: Path) -> AnyEvening:
        """Open a saved evening, or raise an `InputError`. This reads the disk, so call it on a worker."""

    def show_evening(self, evening: AnyEvening) -> None:
        """Go to an evening: to its plan until it has started, and then to its hall or its only table."""

    def show_table(self, table: AnyTable) -> None:
        """Go to a table of the present evening or, if its game is over, to its results."""

    def open_plan(self, evening: AnyEvening) -> None:
        """Open the plan of an evening that has started, to change what does not matter yet."""

    def open_pause(self, table: AnyTable) -> None: ...

    def open_players(self, table: AnyTable) -> None: ...

    def open_help(self, spec: AnySpec, position: Game) -> None:
        """Open How to play, for the house rules and prizes of `position`."""

    def open_lesson(self, spec: AnySpec, position: Game) -> None: ...

    def open_phones(self) -> None:
        """Show the code to scan, and switch phones on if they are off."""

    def lesson_offer_box(self, spec: AnySpec) -> Box | None:
        """Return where the game's table has room to offer its lesson, or None if the game has no lesson."""

    def backdrop_of(self, spec: AnySpec) -> Backdrop:
        """Return the game's table, round which shared pages seat its players."""

    def look_of(self, spec: AnySpec) -> GameLook:
        """Return how shared pages draw the game's dice and pieces."""
