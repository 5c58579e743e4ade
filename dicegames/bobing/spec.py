"""The spec describes Bobing to the shared code, and the controllers say who can throw for a seat."""

from collections.abc import Collection, Iterable, Sequence

from dicegames.bobing import narration
from dicegames.bobing.moves import PLACE, THROW_WORDS
from dicegames.bobing.positions import clockwise
from dicegames.evening.intents import END, JOIN, LEAVE, RETURN
from dicegames.evening.seats import PERSON, PERSON_CONTROLLER, Controller
from dicegames.evening.spec import GameSpec, Names, Narration
from dicegames.rules.bobing import Bobing
from dicegames.rules.bobing.options import OPTIONS, PRESETS
from dicegames.rules.house import HouseRule
from dicegames.rules.record import Step
from dicegames.text.messages import Msg, Text

AUTO = "auto"
CONTROLLERS = {PERSON: PERSON_CONTROLLER, AUTO: Controller(Msg("Automatic throws"), Msg("Automatic throws"))}


class BobingSpec(GameSpec[Bobing]):
    """This spec gives Bobing's facts and words."""

    game_type = Bobing
    title = Msg("Bobing")
    default_seat_count = 6
    chance_words = ("start", *THROW_WORDS, "grab")
    host_words: Collection[str] = (JOIN, LEAVE, RETURN, PLACE, "last-round", END.word)
    end_warning = Msg("The leader becomes Top Scholar. Prizes not yet won stay on the table.")
    controllers = CONTROLLERS
    house_rules: Sequence[HouseRule] = OPTIONS
    presets = PRESETS
    feat_title = Msg("Best Top Scholar throw")

    def winners(self, game: Bobing) -> Collection[int]:
        return [game.leader.seat] if game.leader else []

    def rematch_order(self, game: Bobing) -> Sequence[int]:
        """Everyone keeps their place, as two dice choose who starts."""
        return clockwise(game)

    def standings(self, game: Bobing) -> Sequence[int]:
        return game.standings()

    def narrate(self, step: Step[Bobing], names: Names) -> Narration:
        return narration.narrate(step, names)

    def outcome(self, game: Bobing, names: Names) -> Text:
        return narration.outcome(game, names)

    def describe_position(self, game: Bobing, names: Names) -> Iterable[Text]:
        return narration.describe_position(game, names)

    def rule_sheet(self, game: Bobing, language: str) -> str:
        from dicegames.bobing.rule_sheet import page  # here, as the menu does not need it

        return page(game, language)


BOBING = BobingSpec()
