"""A party is an evening with several tables and a final."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from dicegames.bobing.hall.final import FinalTable, crowned, final_rules
from dicegames.bobing.hall.stored_party import USUAL, StoredParty
from dicegames.bobing.hall.tables import ON_PHONES, PartyTable, mode_for
from dicegames.bobing.moves import END_BEST, LAST_ROUND
from dicegames.bobing.pacing import can_give_title_to_best_throw
from dicegames.bobing.prizes.account import Account, Placing
from dicegames.bobing.prizes.final_prizes import PlacePrize, read_place_prizes
from dicegames.bobing.table import BobingTable
from dicegames.evening.guests import Guest
from dicegames.evening.intents import HOST, Intent
from dicegames.evening.seats import Seat, give_birds, label_seats, names_with_details
from dicegames.evening.stored import ReportedGame
from dicegames.evening.table import AnyTable, Context
from dicegames.rules.bobing import Bobing
from dicegames.rules.bobing.prizes import Line, lines_of
from dicegames.rules.record import Step
from dicegames.storage.games import GameFile
from dicegames.text.messages import Text


class Party(StoredParty):
    """A party seats its tables, runs them all at once, and holds the final. `Evening` changes its guests."""

    has_hall = True

    def __init__(self, record: Any, context: Context | None = None, file: GameFile | None = None) -> None:
        super().__init__(record, context, file)
        self.seen_in_hall: dict[AnyTable, Sequence[Step[Bobing]]] = {}  # the steps that have had any show there

    # What every evening is asked

    @property
    def over(self) -> bool:
        return self.final.table.over if self.final.table else bool(self.placings())

    @property
    def is_decided(self) -> bool:
        """A party is decided once it is over, and the final's last throw may be shown."""
        return self.end_is_revealed(self.final.table) if self.final.table else self.over

    @property
    def outcome(self) -> Text:
        placings = self.placings()
        return crowned(placings[0].seat.label if placings else None)

    @property
    def guests(self) -> list[Guest]:
        """Whoever has won something on paper stays among the guests after they have gone home."""
        absent = [seat.guest for table in self.tables for seat in table.absent_seats]
        return list(dict.fromkeys([*super().guests, *absent]))

    def key_of(self, table: AnyTable) -> str:
        return f"{self.id}/{table.listed_name}" if isinstance(table, PartyTable) else self.id

    def games(self) -> Iterable[AnyTable | ReportedGame]:
        for index, table in enumerate(self.tables):
            if not table.has_own_bowl:
                yield table
            elif table.winner:
                seats = [*table.seats, *table.absent_seats]
                yield ReportedGame(f"{self.id}-{index}", seats, table.winner, table.reported_feat)
        if self.final.table:
            yield self.final.table

    def has_begun_at(self, table: BobingTable) -> bool:
        """A table on paper has begun once the host has entered who won something there."""
        is_on_paper = isinstance(table, PartyTable) and table.has_own_bowl and table.has_paper_results
        return is_on_paper or super().has_begun_at(table)

    def table_with_most_room(self) -> PartyTable:
        """A table that has reported its winner has finished, so it comes after those that are still playing."""
        return min(self.tables, key=lambda table: (bool(self.why_not_add(table)), table.finished, table.present_count))

    def label_seats(self) -> None:
        super().label_seats()
        if self.final.table:
            self._label_finalists(self.final.table.seats)

    def accounts(self) -> list[Account]:
        return [*self.final.accounts(self.placings()), *super().accounts()]

    def toggle_collected(self, account: Account, guest: Guest) -> None:
        if account.place:
            self.final.toggle_collected(account.place, guest)
            self.save()
        else:
            super().toggle_collected(account, guest)

    # The tables

    def arrange(self, seating: Mapping[str, Sequence[Seat]]) -> None:
        """Seat the guests anew, under their tables' names. A table that stays keeps its mode and its own prizes."""
        old = {table.listed_name: table for table in self.tables}
        tables = [old.get(name) or self._new_table(name) for name in seating]
        for table, seats in zip(tables, seating.values(), strict=True):
            if table.seats != seats:
                table.reseat(seats)
        self.origins = {arrival: origin for arrival, origin in self.origins.items() if origin.table in tables}
        with self._changing():
            self.set_tables(tables)

    def _new_table(self, name: str) -> PartyTable:
        mode = mode_for(ON_PHONES, PartyTable.read_options(self._stored.get("table")).real_dice)
        return PartyTable({"name": name, "mode": mode, "guests": []}, 0, self._shared_keys(), self.context)

    @property
    def prize_lines(self) -> tuple[Line, ...]:
        """Each table has these prizes, unless it has its own."""
        return lines_of(self._stored)

    def set_table_prizes(self, table: PartyTable, lines: Iterable[Line]) -> None:
        """Give a table that has not begun prizes of its own or, with `prize_lines`, the party's again."""
        self.correct(table, {"prizes": [line.to_json() for line in lines]})

    def set_choices(self, changes: Mapping[str, Any]) -> None:
        """Change the party's rules, prizes or options. A table keeps its own, and one that has begun keeps all."""
        waiting = [table for table in self.tables if not self.has_begun_at(table)]
        following = {
            "rules": waiting,
            "prizes": [table for table in waiting if table.position.prizes.lines == self.prize_lines],
        }
        with self._changing():
            for key in changes.keys() & following.keys():
                for table in self.tables:
                    if table in following[key]:
                        table.amend({key: USUAL[key] if changes[key] is None else changes[key]})
                    elif table.stored(key) is None:  # or it would be given the party's when the file is next opened
                        table.store(key, USUAL[key])
            if "table" in changes:
                self._pass_options_on(changes["table"], waiting)
            for key, value in changes.items():
                if key == "final_prizes":
                    self.final.prizes = read_place_prizes(value or [])
                else:
                    self.store(key, value)

    def _pass_options_on(self, stored: object, tables: Sequence[PartyTable]) -> None:
        """Give `tables` and the final those of the `stored` options that are new. Each keeps what else it has."""
        old, new = (PartyTable.read_options(each).to_json() for each in (self._stored.get("table"), stored))
        changed = {name: value for name, value in new.items() if value != old[name]}
        for table in tables:
            table.options = replace(table.options, **changed)
        if "real_dice" in changed and not self.final.begun:
            self.final.real_dice = changed["real_dice"]

    def set_mode(self, table: PartyTable, mode: str) -> None:
        """Say how a table plays. A game that has begun there is kept."""
        table.mode = mode
        self.save()

    def enter_count(self, table: PartyTable, seat: Seat, tier: str, count: int) -> None:
        """Enter a cell of a paper table's grid, or raise an `InputError` if the table had too few."""
        with self._changing():  # as a guest who has left is known here only while their row has something in it
            table.enter_count(seat, tier, count)

    def report_winner(self, table: PartyTable, seat: Seat | None) -> None:
        """Say who has won at a table with its own bowl, or with None, that nobody has yet."""
        table.reported_winner = seat
        self.label_seats()
        self.save()

    # All the tables at once

    def put_on_tv(self, table: AnyTable | None) -> None:
        """A table that is on the TV has shows of its own, which the hall is not to repeat."""
        if table:
            self.seen_in_hall.pop(table, None)
        super().put_on_tv(table)

    def outcome_is_out(self, table: AnyTable) -> bool:
        """The outcome of a table on paper is out once the host has clicked its winner."""
        if isinstance(table, PartyTable) and table.has_own_bowl:
            return table.finished
        return super().outcome_is_out(table)

    @property
    def tables_in_play(self) -> list[PartyTable]:
        """These tables have started, and their end has not been revealed."""
        return [table for table in self.tables if table.is_started and not self.end_is_revealed(table)]

    @property
    def tables_to_finish(self) -> list[PartyTable]:
        """The time limit and the last round are for these tables, whether they have started or not."""
        return [table for table in self.tables if table.can_be_played and not (table.has_own_bowl or table.over)]

    @property
    def tables_to_start(self) -> list[PartyTable]:
        """One Start begins these. Tables on the TV take turns, so each of those begins when it is opened."""
        return [table for table in self.tables_to_finish if table.plays_without_tv and not table.is_started]

    def start_tables(self) -> None:
        """Begin every table that needs no TV. One that begins after the others has the time that they have left."""
        seconds = self.seconds_left if any(table.is_started for table in self.tables_to_finish) else None
        for table in self.tables_to_start:
            table.start()
            if seconds:
                table.set_time_left(seconds)
        self.save()

    @property
    def seconds_left(self) -> int | None:
        """This is the most time that a table in play has left, or None if none of them has a limit."""
        tables = [table for table in self.tables_to_finish if table.is_started] or self.tables_to_finish
        timed = [table for table in tables if table.options.time_limit]
        left = [0 if table.position.last_round_called else table.options.seconds_left for table in timed]
        return max(left, default=None)

    def set_time_left(self, seconds: int | None) -> None:
        """Have every table's last round called in that many seconds of play or, with None, take the limits away."""
        for table in self.tables_to_finish:
            table.set_time_left(seconds)
        self.save()

    @property
    def _tables_before_their_last_round(self) -> list[PartyTable]:
        tables = [table for table in self.tables_to_finish if table.is_started]
        return [table for table in tables if not (table.position.last_round_called or table.position.last_round)]

    @property
    def can_call_last_round(self) -> bool:
        return bool(self._tables_before_their_last_round)

    def call_last_round(self) -> None:
        """Call the last round at every table that has started."""
        with self._changing():
            for table in self._tables_before_their_last_round:
                if table.host_can_move:
                    table.submit(HOST, Intent(LAST_ROUND, table.version))
                else:  # it is still choosing who starts, so its clock makes the call
                    table.set_time_left(1)

    @property
    def tables_awaiting_a_top_throw(self) -> list[PartyTable]:
        """These tables would have ended, if only a 状元 had been thrown."""
        return [table for table in self.tables_in_play if can_give_title_to_best_throw(self.revealed(table).position)]

    def give_titles_to_best_throws(self) -> None:
        """End those tables, but for one whose rolling dice have changed its best throw, or made a 状元."""
        with self._changing():
            for table in self.tables_awaiting_a_top_throw:
                shown = self.revealed(table).position.contest.best_throw
                if can_give_title_to_best_throw(table.position) and table.position.contest.best_throw == shown:
                    table.submit(HOST, Intent(END_BEST, table.version))

    # The final

    def winners(self) -> list[Seat]:
        """Return the seats of the tables' winners so far. Somebody who moved, and won at both, is there once."""
        return list({table.winner.guest: table.winner for table in self.tables if table.winner}.values())

    @property
    def finalists_changed(self) -> bool:
        """The finalists have changed if the final began with others than are now the tables' winners."""
        if self.final.table is None or not self.final.begun:
            return False
        return {seat.guest for seat in self.final.table.seats} != {seat.guest for seat in self.winners()}

    def finalists(self) -> list[Seat]:
        """Return new seats for the winners, as they would be in the final."""
        seats = [replace(seat, guest_has_moved=False) for seat in self.winners()]
        give_birds(seats)
        self._label_finalists(seats)
        return seats

    def _label_finalists(self, seats: Sequence[Seat]) -> None:
        """A finalist who has no name goes by their table's, as every table has the same birds."""
        label_seats(seats, names_with_details(self.guests))
        for seat in seats:
            if seat.guest.uses_bird_name and (table := self.table_won_by(seat.guest)):
                seat.short_name = table.label

    def set_final_dice(self, real: bool) -> None:
        self.final.real_dice = real
        self.save()

    def set_final_prizes(self, prizes: Sequence[PlacePrize]) -> None:
        self.final.prizes = list(prizes)
        self.save()

    def seat_final(self) -> FinalTable:
        """Begin a new final for two winners or more, in place of any earlier one."""
        record = FinalTable.blank_record() | self._shared_keys()
        options = replace(FinalTable.read_options(record.get("table")), time_limit=0, real_dice=self.final.real_dice)
        record |= {"rules": final_rules(record.get("rules", {})), "prizes": [], "table": options.to_json()}
        table = FinalTable(record, self.context)
        table.reseat(self.finalists())
        self.final.table, self.final.walkover = table, None
        self.save_moves_of(table)
        self.label_seats()
        self.save()
        return table

    def crown_only_winner(self) -> None:
        (winner,) = self.winners()
        self.final.table, self.final.walkover = None, winner.guest
        self.save()

    def placings(self) -> list[Placing]:
        if self.final.table:
            return self.final.placings(self.revealed(self.final.table).position)
        winners = self.winners() if self.final.walkover else []
        return [Placing(1, winners[0], None)] if [seat.guest for seat in winners] == [self.final.walkover] else []
