"""The host can change a game of Bobing from the pause."""

from collections.abc import Iterable
from functools import partial

from dicegames.bobing.moves import END_BEST, LAST_ROUND
from dicegames.bobing.narration import best_throw_so_far
from dicegames.bobing.pacing import can_give_title_to_best_throw
from dicegames.bobing.prizes.final_prizes import PlacePrize
from dicegames.bobing.prizes.form import PrizeForm, form_of, relabelled
from dicegames.bobing.scenes.prizes.plates import PlatesPage
from dicegames.bobing.scenes.rules_page import automatic_card, spills_card, time_limit_card
from dicegames.bobing.table import BobingTable
from dicegames.engine.scene import Node
from dicegames.evening.intents import END
from dicegames.scenes.base.navigator import CANCEL, Answer
from dicegames.scenes.base.page import FOOT_LEFT, Page
from dicegames.scenes.base.services import Services
from dicegames.scenes.settings import SettingsPage
from dicegames.scenes.setup.options import OptionCard, link, option_cards
from dicegames.scenes.table.pause import Pause
from dicegames.text.messages import Msg, stacked
from dicegames.widgets.controls import Button

_PLAY_IT_OUT = Msg("Or call the last round, and play it out.")
_LAST_ROUND_HINTS = {  # while nobody leads, by the house rule `no_claim`
    "play_on": Msg("Or call the last round: play goes on until a round has a Top Scholar."),
    "best_throw": Msg("Or call the last round: with no Top Scholar, the best throw wins."),
}


class BobingPause(Pause):
    """Bobing's settings lead to the host's page, and its game has a gentler way to end."""

    table: BobingTable

    def open_settings(self) -> None:
        self.open(_SettingsInPlay(self.services, self.table))

    def ask_to_end(self) -> None:
        game, warning, end_words = self.table.position, self.table.spec.end_warning, Msg("End the game")
        if can_give_title_to_best_throw(game):  # a last round would change nothing
            note = best_throw_so_far(game, self.table.names)
            gentler = Answer("best-throw", Msg("Give it to the best throw"), self.host_move(END_BEST), destroys=True)
            warning, end_words = Msg("Nobody has thrown a Top Scholar."), Msg("End with no winner")
        elif not game.last_round_called and not game.last_round:
            note = _PLAY_IT_OUT if game.leader else _LAST_ROUND_HINTS[game.rules.no_claim]
            gentler = Answer("last-round", Msg("Call the last round"), self.host_move(LAST_ROUND))
        else:
            super().ask_to_end()
            return
        end = Answer("confirm", end_words, self.host_move(END), destroys=True)
        self.ask(self.end_question, stacked([warning, note]), gentler, end, CANCEL)


class _SettingsInPlay(SettingsPage):
    """The settings have a button that changes to the host's page."""

    def __init__(self, services: Services, table: BobingTable) -> None:
        super().__init__(services)
        self.table = table

    def body(self) -> Iterable[Node]:
        yield from super().body()
        change_page = partial(self.services.manager.replace, HostPage(self.services, self.table))
        yield Button("host", FOOT_LEFT, Msg("Time limit, prizes, auto throw"), change_page, icon="clock")


class HostPage(Page):
    """This page changes a running game's options, and leads to its prizes' names."""

    name = "host"
    title = Msg("For the host")

    def __init__(self, services: Services, table: BobingTable) -> None:
        super().__init__(services)
        self.table = table

    def leave(self) -> None:
        self.evening.save()

    def _plan_again(self) -> None:
        """An evening in which nobody has thrown can go back to being a plan."""
        evening = self.evening
        evening.store("planned", True)
        evening.store("date", None)  # of a throw that has been taken back
        evening.is_being_set_up, self.table.options.elapsed = True, 0
        evening.reseat(self.table, self.table.seats)  # which drops the two dice that picked the first player
        self.navigator.show_evening(evening)

    def body(self) -> Iterable[Node]:
        table = self.table
        rename = partial(link, "prizes", Msg("Rename"), self.opener(PrizesInPlayPage, table))
        prizes = OptionCard("star", Msg("Prizes"), Msg("Everyone keeps what they have won."), rename)
        if not self.evening.has_hall and not self.evening.has_begun:
            change = partial(link, "plan", Msg("Plan"), self._plan_again)
            prizes = OptionCard("list", Msg("Guests, prizes and rules"), Msg("Nobody has thrown yet."), change)
        clock = time_limit_card(table.options, is_fixed=table.position.last_round_called)
        automatic = automatic_card(self.evening, [table], table.options.real_dice)
        yield from option_cards([clock, automatic, spills_card(table.options), prizes])
        yield self.done_button()


class PrizesInPlayPage(PlatesPage):
    """This page changes the prizes' names and prices. The counts are fixed, as they have decided who won what."""

    name = "prizes-in-play"
    has_fixed_counts = True
    hint = Msg("Click a plate to change its name or price. Everyone keeps what they have won.")

    def __init__(self, services: Services, table: BobingTable) -> None:
        lines = PrizeForm(table.position.prizes.lines).prizes  # a tier with no prize needs no row
        super().__init__(services, form_of(PlacePrize(0, line) for line in lines))
        self.table = table

    def save(self) -> None:
        lines = self.table.position.prizes.lines
        if self.form.prizes != PrizeForm(lines).prizes:
            stored = self.table.record().get("prizes", [line.to_json() for line in lines])
            self.evening.correct(self.table, {"prizes": relabelled(stored, self.form.prizes)})
