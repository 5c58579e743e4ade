"""At a party, a phone that has nothing to play tells how its table and the final stand, and what comes next."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, cast

from dicegames.bobing.hall.final import FinalTable
from dicegames.bobing.hall.party import Party
from dicegames.bobing.hall.tables import PartyTable
from dicegames.bobing.phone import Actions, BobingPhone, Shown, account_at, prize_items, prize_shelf
from dicegames.bobing.positions import place_of, placed_throws
from dicegames.bobing.prizes.final_prizes import PODIUM, place_name
from dicegames.bobing.table import BobingTable
from dicegames.evening.evening import AnyEvening
from dicegames.evening.guests import Guest
from dicegames.evening.seats import Seat
from dicegames.phones.blocks import LOGO, Block, Heading, Item, Note, Shelf, bird, dice
from dicegames.phones.news import LOOK_AT_THE_TV
from dicegames.phones.places import results_are_out
from dicegames.text.messages import Msg, Plural, Text, dotted, listed, stacked


class PartyPhone(BobingPhone):
    """These screens serve any evening of Bobing. What they add never shows at an evening of one table."""

    def in_the_hall(self, evening: AnyEvening, places: Mapping[Any, Sequence[Seat]]) -> Iterable[Block]:
        party = cast(Party, evening)
        own_tables = {table: seats for table, seats in places.items() if isinstance(table, PartyTable)}
        final = party.final.table
        if results_are_out(party):
            champion = next((placing.seat for placing in party.placings()), None)
            yield Heading(party.outcome, picture=bird(champion, "happy") if champion else LOGO)
        elif party.is_decided:
            yield Heading(Msg("And the Champion of Champions is…"), LOOK_AT_THE_TV, LOGO)
        elif final and (final.is_started or final is party.tv.table):
            yield from _the_final(party, final)
        else:
            yield from _before_the_final(party, own_tables)
            return
        for table, seats in own_tables.items():
            yield _table_after_the_final_began(party, table, seats)

    def winnings(self, evening: AnyEvening, guest: Guest) -> Iterable[Block]:
        """Show what a guest has won in the final, and at each table where they have sat."""
        if isinstance(evening, Party) and results_are_out(evening):
            yield from _final_prizes(evening, guest)
        yield from _table_prizes(evening, guest)

    def holdings(self, shown: Shown, actions: Actions, seat: int) -> Iterable[Block]:
        """A guest who has moved also sees what they won before."""
        evening, guest = actions.evening, shown.seats[seat].guest
        if len(_tables_sat_at(evening, evening.revision).get(guest, ())) == 1:
            return super().holdings(shown, actions, seat)
        items = [item for shelf in _table_prizes(evening, guest) for item in shelf.items]
        return [Shelf(dotted(shown.names[seat], actions.table.label), items, Msg("No prize yet"))]


class FinalPhone(BobingPhone):
    """While the final is played, a finalist has a place and no prizes."""

    def holdings(self, shown: Shown, actions: Actions, seat: int) -> Iterable[Block]:
        """The first place is kept for a 状元 throw, so until there is one, the best throw is in second place."""
        position = shown.position
        place = place_of(position, seat)
        if place and place in PODIUM:
            if position.leader:
                words = Msg("In the lead") if place == 1 else Msg("So far: {place}", place=place_name(place))
            else:
                words = Msg("The best throw so far") if place == 2 else Msg("The second best throw so far")
            yield Note(shown.seats[seat].label, words, dice(placed_throws(position)[place].throw.arranged))


# Before the final


def _outcome(table: PartyTable) -> Msg:
    return Msg("{name} is Top Scholar!", name=table.winner.label) if table.winner else Msg("No Top Scholar this time")


def _before_the_final(party: Party, own_tables: Mapping[PartyTable, Sequence[Seat]]) -> Iterable[Block]:
    for table, seats in own_tables.items():
        if party.outcome_is_out(table):
            yield Heading(_outcome(table), table.label, bird(table.winner, "happy") if table.winner else LOGO)
        else:
            who = listed(seat.label for seat in seats) if seats else ""
            picture = bird(seats[-1], "happy") if seats else LOGO
            yield Heading(dotted(who, table.label), _what_it_waits_for(party, table), picture)
    if any(party.outcome_is_out(table) for table in own_tables):
        yield _what_comes_next(party, {seat.guest for seats in own_tables.values() for seat in seats})


def _what_it_waits_for(party: Party, table: PartyTable) -> Msg:
    if party.is_being_set_up:
        return Msg("The host starts the game on the TV.")
    if table.has_own_bowl:
        return Msg("Your table plays on paper, with its own bowl. Tell the host who wins.")
    if not table.can_be_played:
        return Msg("This table has too few to play. The host can move you to another.")
    if table.is_started or table is party.tv.table:  # so the TV is showing its end, or a late guest's arrival
        return LOOK_AT_THE_TV
    if table.plays_without_tv:
        return Msg("The host starts the game on the TV.")
    return Msg("Your table plays when the host opens it on the TV.")


def _what_comes_next(party: Party, own_guests: set[Guest]) -> Note:
    tables = [table for table in party.tables if table.can_be_played or (table.has_own_bowl and table.seats)]
    finished = [table for table in party.tables if party.outcome_is_out(table)]
    unfinished = sum(table not in finished for table in tables)
    winners = {table.winner.guest: table.winner for table in finished if table.winner}
    next_up: Text
    if unfinished:
        next_up = Plural(
            "{n} table has yet to finish. Then comes the final.",
            "{n} tables have yet to finish. Then comes the final.",
            n=unfinished,
        )
    elif len(winners) > 1:
        next_up = Msg("Every table has finished. The host starts the final on the TV.")
    elif winners:
        return Note(Msg("Only one table has a Top Scholar, so the host crowns them with no final."))
    else:
        return Note(Msg("No table has a Top Scholar, so there is no final."))
    own = [Msg("{name} is in the final!", name=seat.label) for guest, seat in winners.items() if guest in own_guests]
    return Note(stacked(own), next_up) if own else Note(next_up)


# During the final, and after it


def _the_final(party: Party, final: FinalTable) -> Iterable[Block]:
    shown = party.revealed(final)
    leader = shown.seats[shown.position.leader.seat] if shown.position.leader else None
    lead = Msg("{name} is in the lead", name=leader.label) if leader else Msg("Nobody leads yet.")
    yield Heading(Msg("The final is being played"), lead, bird(leader, "happy") if leader else LOGO)
    yield Shelf(Msg("The finalists"), [Item(bird(seat), seat.label) for seat in shown.seats])


def _table_after_the_final_began(party: Party, table: PartyTable, seats: Sequence[Seat]) -> Note:
    if table.has_own_bowl and not table.finished:
        return Note(table.label, Msg("The host has not recorded a winner."))
    if not party.outcome_is_out(table):
        words = Msg("This table has not finished.") if table.has_throws else Msg("This table has not played.")
        return Note(table.label, words)
    winner, final = table.winner, party.final.table
    if winner and final and not final.seat_of(winner.guest) and any(seat.guest is winner.guest for seat in seats):
        return Note(dotted(table.label, _outcome(table)), Msg("The final began without {name}.", name=winner.label))
    if winner and final and final.seat_of(winner.guest) and not seats and not party.is_decided:  # a bowl or a scorer
        how = Msg("{name} throws in the final at the TV, or on a phone of their own.", name=winner.label)
        return Note(dotted(table.label, _outcome(table)), how)
    return Note(dotted(table.label, _outcome(table)))


# Prizes


def _final_prizes(party: Party, guest: Guest) -> Iterable[Block]:
    placings = party.placings()
    if not any(each.seat.guest is guest for each in placings):
        return
    for account in party.final.accounts(placings):
        won = account.of(guest)
        if won and (won.prizes or account.place in PODIUM):
            yield Shelf(dotted(won.seat.label, place_name(account.place)), prize_items(won))


def _table_prizes(evening: AnyEvening, guest: Guest) -> list[Shelf]:
    shelves = []
    for table in _tables_sat_at(evening, evening.revision).get(guest, ()):
        shown = evening.revealed(table)
        account = account_at(table, shown.version, evening.revision)
        won = account.of(guest)
        # The prizes of a table on paper are mostly not known, so an empty shelf would be untrue.
        if won and (won.prizes or (table.has_throws and not account.unrecorded)):
            shelf = prize_shelf(won, shown, table.has_own_bowl)
            shelves.append(replace(shelf, title=dotted(shelf.title, table.label)))
    return [shelf for shelf in shelves if shelf.items] or shelves[:1]


@lru_cache(maxsize=1)  # every phone asks
def _tables_sat_at(evening: AnyEvening, revision: int) -> dict[Guest, list[BobingTable]]:
    tables: dict[Guest, list[BobingTable]] = {}
    for table in evening.tables:
        for seat in table.tick_keys():
            tables.setdefault(seat.guest, []).append(table)
    return tables
