"""This page sets up one table of Bobing, and offers a party once the table is crowded."""

from collections.abc import Iterable, Sequence
from concurrent.futures import Future
from dataclasses import replace
from functools import partial

from dicegames.bobing.art import bowl, cakes
from dicegames.bobing.art.dice import CHINESE_DICE
from dicegames.bobing.hall.seating import USUAL_SIZE, filled_evenly, from_list, usual_table_count
from dicegames.bobing.prizes import prize_list
from dicegames.bobing.scenes.hall.setup_page import PartySetupPage
from dicegames.bobing.scenes.options_page import BobingOptionsPage
from dicegames.bobing.scenes.prizes.page import PrizesPage
from dicegames.bobing.setup import BobingSetup
from dicegames.engine.drawing.pictures import pic
from dicegames.engine.geometry import Box, Point
from dicegames.engine.scene import Node
from dicegames.lists.guests import ListedGuest
from dicegames.lists.sheets import ListSource
from dicegames.scenes.base.navigator import CANCEL, Answer
from dicegames.scenes.lists.importing import AnySource
from dicegames.scenes.setup.page import SetupPage
from dicegames.text.messages import InputError, Msg, Plural
from dicegames.widgets.basics import Picture, dice_row
from dicegames.widgets.controls import Button


class BobingSetupPage(SetupPage):
    """The bowl is on the table. A list that is dropped or pasted here may be of prizes or of guests."""

    setup: BobingSetup
    token_colour = "#520a0f"
    options_page = BobingOptionsPage

    def centrepiece(self, at: Point) -> Iterable[Node]:
        if len(self.setup.seats) > USUAL_SIZE:  # the nearest birds stand there
            return
        x, y = at
        yield Picture(pic(cakes.cake, 0, 76), (x - 124, y - 6))
        yield Picture(pic(cakes.cake, 2, 68), (x + 122, y - 6))
        yield Picture(pic(bowl.bowl, 80), at)
        yield from dice_row(CHINESE_DICE, (4, 1, 4), (x, y - 11), 26, align=0.5)
        yield from dice_row(CHINESE_DICE, (4, 4, 1), (x, y + 18), 26, align=0.5)

    def advice(self, box: Box) -> tuple[Msg, Node] | None:
        if len(self.setup.seats) <= USUAL_SIZE:
            return None
        tooltip = Msg("Each table has its own prizes, and their Top Scholars meet in a final.")
        party = Button("party", box, Msg("Several tables"), self._set_up_party, tooltip=tooltip)
        return Msg("With over 12, the wait for a turn is long."), party

    def use_guests(self, guests: Sequence[ListedGuest]) -> None:
        """Offer a party if the list is too long for one good table."""
        at_one_table = partial(super().use_guests, guests)
        if len(guests) <= USUAL_SIZE:
            at_one_table()
            return
        self.ask(
            Plural("{n} guest", "{n} guests", n=len(guests)),
            Msg(
                "One table of over 12 is slow. With several, each has its own prizes, and the winners meet in a final."
            ),
            Answer("party", Msg("Several tables"), partial(self._set_up_party_from_list, guests)),
            Answer("one-table", Msg("Just one table"), at_one_table),
            CANCEL,
        )

    def _set_up_party_from_list(self, guests: Sequence[ListedGuest]) -> None:
        self.services.manager.pop_to(self)
        seating = from_list(guests, self.services.people.all())
        self.open(PartySetupPage(self.services, self.setup, seating, is_from_list=True))

    def _set_up_party(self) -> None:
        # The party gets copies, so that leaving its set-up changes nothing at this table.
        seats = [replace(seat, guest=replace(seat.guest)) for seat in self.setup.seats]
        seating = filled_evenly(seats, usual_table_count(len(seats)))
        self.open(PartySetupPage(self.services, self.setup, seating, is_from_list=False))

    def open_list(self, source: AnySource) -> None:
        if not isinstance(source, ListSource):
            source = ListSource(source)  # which keeps what it reads, for the page that opens next
        self.services.in_background(partial(_is_prize_list, source), partial(self._open_as_its_kind, source))

    def _open_as_its_kind(self, source: ListSource, is_prize_list: Future[bool]) -> None:
        if not self.on_top:  # the host has moved on
            return
        if is_prize_list.result():
            page = PrizesPage(self.services, self.setup)
            self.open(page)
            page.open_list(source)
        else:
            super().open_list(source)


def _is_prize_list(source: ListSource) -> bool:
    try:
        return prize_list.is_prize_list(source)
    except InputError:
        return False  # the page for a guest list says what is wrong
