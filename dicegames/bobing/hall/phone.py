"""At a party, a phone also tells its guest about a table that is not on the TV, and about the final."""

from collections.abc import Iterable
from typing import cast

from dicegames.bobing.evening import BobingEvening
from dicegames.bobing.hall.tables import PartyTable
from dicegames.bobing.phone import Actions, BobingPhone, Shown, prize_items, table_prizes
from dicegames.bobing.positions import place_of, placed_throws
from dicegames.bobing.prizes.final_prizes import PODIUM, place_name
from dicegames.evening.evening import AnyEvening
from dicegames.evening.guests import Guest
from dicegames.evening.seats import Seat
from dicegames.phones.blocks import Block, Heading, Note, Shelf, bird, dice
from dicegames.text.messages import Msg, Text, joined


class PartyPhone(BobingPhone):
    """These screens serve any evening of Bobing. What they add never shows at an evening of one table."""

    def off_tv(self, evening: AnyEvening, table: PartyTable, seat: Seat) -> Iterable[Block]:
        yield Heading(joined([seat.label, table.label], " · "), _how_it_stands(table, seat), bird(seat, "happy"))
        yield from table_prizes(evening, seat.guest)

    def winnings(self, evening: AnyEvening, guest: Guest) -> Iterable[Block]:
        for account, won in cast(BobingEvening, evening).winnings(guest) if evening.over else ():
            if account.place and (won.prizes or account.place in PODIUM):
                yield Shelf(joined([won.seat.label, place_name(account.place)], " · "), prize_items(won))
        yield from table_prizes(evening, guest)


class FinalPhone(BobingPhone):
    """While the final is played, a finalist has a place and no prizes."""

    def holdings(self, shown: Shown, actions: Actions, seat: int) -> Iterable[Block]:
        place = place_of(shown.position, seat)
        if place and place in PODIUM:
            faces = placed_throws(shown.position)[place].throw.arranged
            yield Note(shown.seats[seat].label, Msg("So far: {place}", place=place_name(place)), dice(faces))


def _how_it_stands(table: PartyTable, seat: Seat) -> Text:
    if table.winner and table.winner.guest is seat.guest:
        return Msg("You are in the final! This page lights up on your turn.")
    if table.winner:
        return Msg("{name} is Top Scholar!", name=table.winner.label)
    if table.finished:
        return Msg("No Top Scholar this time")
    if table.has_own_bowl:
        return Msg("Your table plays on paper, with its own bowl.")
    return Msg("This page lights up on your turn.")
