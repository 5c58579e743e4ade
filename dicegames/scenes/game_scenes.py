"""A game tells the router which scenes to open for it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from dicegames.art import backdrops
from dicegames.evening.setup import GameSetup
from dicegames.scenes.base.screen import Screen
from dicegames.scenes.base.services import Services
from dicegames.scenes.help.lessons import Lesson
from dicegames.scenes.help.strips import HelpPage
from dicegames.scenes.phones.pictures import PhoneSupport
from dicegames.scenes.seats.players import PlayersPage
from dicegames.scenes.setup.page import SetupPage
from dicegames.scenes.table.pause import Pause
from dicegames.scenes.table.results import ResultsScene
from dicegames.widgets.basics import Backdrop
from dicegames.widgets.examples import GameLook


@dataclass(frozen=True)
class GameScenes:
    """A game names its scenes here. Where a shared scene is the default, it may give a subclass of that."""

    look: GameLook
    table: Callable[[Services, Any], Screen]
    results: Callable[[Services, Any], ResultsScene[Any]]
    help_pages: Callable[[Any], Sequence[HelpPage]]  # from a position, whose house rules they follow
    backdrop: Backdrop = backdrops.evening  # the table, round which the players are seated
    setup_type: type[GameSetup] = GameSetup
    phones: PhoneSupport = field(default_factory=PhoneSupport)
    setup: type[SetupPage] = SetupPage
    pause: Callable[[Services, Any], Screen] = Pause
    players: Callable[[Services, Any], Screen] = PlayersPage
    lesson: Lesson | None = None
    hall: Callable[[Services, Any], Screen] | None = None  # from an evening that `has_hall`
    plan: Callable[[Services, Any], Screen] | None = None  # from an evening that `is_planned`
