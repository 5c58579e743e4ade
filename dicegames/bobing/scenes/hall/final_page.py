"""This page leads into the final, and seats the winners."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from dicegames.bobing.hall.party import Party
from dicegames.bobing.hall.standing import standing_of
from dicegames.bobing.prizes.final_prizes import PlacePrize
from dicegames.bobing.prizes.form import form_of
from dicegames.bobing.prizes.prize_words import prize_name, prize_phrase
from dicegames.bobing.scenes.hall.crowning import Crowning
from dicegames.bobing.scenes.hall.page import MiddleLayout, PartyPage, table_with_guests
from dicegames.bobing.scenes.prizes.plates import FinalPrizesPage, PlatesPage
from dicegames.bobing.scenes.table.host import PrizesInPlayPage
from dicegames.engine.geometry import Box
from dicegames.engine.scene import Node
from dicegames.evening.seats import Seat
from dicegames.scenes.base.page import FOOT_LEFT, FOOT_RIGHT, MAIN_BUTTON
from dicegames.scenes.base.services import Services
from dicegames.text.messages import Msg, Plural, Text, listed, stacked
from dicegames.widgets.basics import Label
from dicegames.widgets.controls import Button, choices
from dicegames.widgets.theme import CREAM, GOLD

_PRIZES, _AGAIN = FOOT_LEFT.trim(right=160), FOOT_RIGHT.trim(left=100)
_NO_WINNER = Msg("No table has a winner yet.")
_NOBODY_IN_THE_FINAL = Msg("They can play on for their own prizes, but will have nobody in the final.")
_FINAL_AFTER_ALL = Msg("They can play on. If one of them gets a Top Scholar, there will be a final after all.")


class FinalPage(PartyPage):
    """This page shows the winners so far round one table, with the choice of dice, and starts the final."""

    name = "party-final"
    title = Msg("The final")

    def __init__(self, services: Services, party: Party) -> None:
        super().__init__(services, party)
        self._finalists: list[Seat] = []
        self._found_at: object = None

    def _known_finalists(self) -> list[Seat]:
        """Return the finalists, but for one whose table's last throw is still rolling."""
        party = self.party
        winners = [winner.guest for table in party.tables if (winner := standing_of(party, table).winner)]
        if self._found_at != (party.revision, winners):
            self._found_at = party.revision, winners
            self._finalists = [seat for seat in party.finalists() if seat.guest in winners]
        return self._finalists

    def _unfinished_tables(self) -> Msg | None:
        """Say how many tables have no winner yet, if there are any."""
        count = sum(not standing_of(self.party, table).is_finished for table in self.party.tables if table.seats)
        return Plural("{n} table has no winner yet.", "{n} tables have no winner yet.", n=count) if count else None

    def _begin(self) -> None:
        services, party = self.services, self.party
        if not party.winners():  # a scorer has taken a throw back while the question was open
            return
        if len(party.winners()) == 1:
            party.crown_only_winner()
            services.manager.reset(Crowning(services, party))
        else:
            self.navigator.show_table(party.seat_final())

    def _ask_to_begin(self) -> None:
        if body := self._unfinished_tables():
            if self.party.tables_in_play:
                body = stacked([body, _FINAL_AFTER_ALL if len(self._known_finalists()) == 1 else _NOBODY_IN_THE_FINAL])
            self.confirm(Msg("Start without them?"), body, Msg("Start"), self._begin)
        else:
            self._begin()

    def _ask_to_begin_again(self) -> None:
        body = Msg("Its throws so far are dropped, and the tables' present winners are seated.")
        self.confirm(Msg("Start the final again?"), body, Msg("Start again"), self._begin)

    def body(self) -> Iterable[Node]:
        party, final = self.party, self.party.final
        begun_table = final.table if final.begun else None
        seats = begun_table.seats if begun_table else self._known_finalists()
        yield from table_with_guests(seats, None, "")
        middle = MiddleLayout(len(seats))
        stake = Msg("Who is Champion of Champions?")
        if prizes := final.prizes_of(1):
            stake = Msg("First prize: {prize}", prize=listed(map(prize_phrase, prizes, prizes.values())))
        yield Label(middle.headline, stake, 56, GOLD, name="stake", bold=True, outline=True, may_truncate=True)
        yield Label(middle.long_note, self._note(len(seats)), 34, CREAM, name="note", outline=True)
        dice = (False, Msg("The app's dice")), (True, Msg("Real dice"))
        yield from choices("real-dice", middle.low_buttons.row(2, 12, 340), dice, final.real_dice, party.set_final_dice)
        yield final_prizes_button(self.services, party, _PRIZES)
        if begun_table:
            words = Msg("See the crowning") if party.is_decided else Msg("Play on")
            yield Button("start", MAIN_BUTTON, words, partial(self.navigator.show_table, begun_table), main=True)
            again = self._ask_to_begin_again if party.winners() else None
            tone = "ivory" if party.finalists_changed else "dark"
            yield Button("again", _AGAIN, Msg("Start again"), again, icon="undo", tone=tone, why_disabled=_NO_WINNER)
        else:
            words = Msg("Crown {name}", name=seats[0].label) if len(seats) == 1 else Msg("Start the final")
            begin = self._ask_to_begin if seats else None
            yield Button("start", MAIN_BUTTON, words, begin, main=True, why_disabled=_NO_WINNER)

    def _note(self, finalists: int) -> Text:
        if self.party.finalists_changed:
            return Msg("The winners have changed since the final began. Keep it as it is, or start again.")
        if not self.party.final.begun and (unfinished := self._unfinished_tables()):
            return unfinished
        if finalists < 2:
            return Msg("With one winner, there is nobody to play against.") if finalists else _NO_WINNER
        return Msg("It ends with the round in which a Top Scholar is thrown. The highest throw wins.")


def final_prizes_button(services: Services, party: Party, box: Box) -> Node:
    """Return the button that opens the final's prizes. It names the best, or last year's might go unnoticed."""
    best = min(party.final.prizes, key=lambda prize: prize.place, default=None)
    detail = prize_name(best.line, 14) if best else Msg("None yet")

    def open_page() -> None:
        services.manager.push(final_prizes_page(services, party, party.set_final_prizes))

    return Button("final-prizes", box, FinalPrizesPage.title, open_page, detail=detail, size=30, may_truncate=True)


def final_prizes_page(services: Services, party: Party, use: Callable[[Sequence[PlacePrize]], object]) -> PlatesPage:
    """Return the page of the final's prizes. Once they have been won, only their names and prices can change."""
    page = FinalPrizesPage(services, party.final.prizes, use)
    if party.over and party.final.prizes:
        page.has_fixed_counts, page.hint = True, PrizesInPlayPage.hint
        page.show_form(form_of(party.final.prizes), save=False)
    return page
