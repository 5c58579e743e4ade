"""An evening of Bobing adds a title, the account of who has won what, and corrections."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from dicegames.bobing import corrections
from dicegames.bobing.moves import PLACE
from dicegames.bobing.prizes.account import Account, Placing, Winnings
from dicegames.bobing.table import BobingTable
from dicegames.evening.evening import Evening
from dicegames.evening.guests import Guest
from dicegames.evening.intents import HOST, JOIN, Intent
from dicegames.evening.table import AnyTable
from dicegames.rules.core import Move
from dicegames.rules.corrections import Correction
from dicegames.rules.record import Step
from dicegames.text.messages import InputError, Msg, Text
from dicegames.text.names import clean, shorten

TITLE_WIDTH = 36  # Latin characters; a Chinese one counts two


def shown_title(stored: object) -> str:
    """Return a stored title as it is shown, or "" for none. A record from elsewhere may hold anything there."""
    return shorten(stored, TITLE_WIDTH) if isinstance(stored, str) and clean(stored) else ""


class BobingEvening(Evening[BobingTable]):
    """An evening of Bobing has one table, and its subclass `Party` has several. The exports take either."""

    table_type = BobingTable
    champion_title = Msg("Top Scholar")

    @property
    def own_title(self) -> str:
        """The host gave this title, for the poster and the workbook. It is empty if they gave none."""
        return shown_title(self.tables[0].options.title)

    @property
    def title(self) -> Text:
        return self.own_title or super().title

    def set_title(self, title: str) -> None:
        self.tables[0].options.title = title
        self.save()

    @property
    def is_planned(self) -> bool:
        return self.stored("planned") is True and not self.has_begun

    def has_begun_at(self, table: BobingTable) -> bool:
        """Return whether a table's rules and prizes matter by now."""
        return table.keeps_its_seats

    @property
    def has_begun(self) -> bool:
        return super().has_begun or any(map(self.has_begun_at, self.tables))

    def set_choices(self, changes: Mapping[str, Any]) -> None:
        """Change the record's rules, prizes or options, before anybody has thrown. A key with None is removed."""
        for key, value in changes.items():
            self.store(key, value)
        if "prizes" in changes:  # they are no longer what an earlier game left of a longer list
            self.store("full_prizes", None)
        self.correct(self.tables[0], {})

    def placings(self) -> list[Placing]:
        """Return the places of a final that has been won, the champion first. An evening of one table has none."""
        return []

    def table_won_by(self, guest: Guest) -> BobingTable | None:
        """Return the table that a finalist won or, if its winner has changed since, the one that they sit at."""
        won = (table for table in self.tables if table.winner and table.winner.guest is guest)
        return next(won, self.table_of(guest))

    def accounts(self) -> list[Account]:
        """Say where every prize of the evening is, as far as the TV has shown the games."""
        return [table.account(self.revealed(table)) for table in self.tables]

    def winnings(self, guest: Guest) -> list[tuple[Account, Winnings]]:
        """Return what a guest has won at each table where they have sat, and in the final."""
        return [(account, winnings) for account in self.accounts() if (winnings := account.of(guest))]

    def toggle_collected(self, account: Account, guest: Guest) -> None:
        """Tick off what a guest has won in `account`, or take the tick away."""
        winnings = account.of(guest)
        for table in self.tables:
            if winnings and winnings.seat in table.tick_keys():
                table.toggle_collected(winnings.seat)
        self.save()

    # Corrections and chairs

    def why_not_correct(self, table: BobingTable, correction: Correction) -> Msg | None:
        """Say why `correction` cannot be made at `table`. None means that it can."""
        if correction.before is not table.position:
            return Msg("The table has played on meanwhile. Look at the throws again.")
        for step in correction.after_the_end:
            guest = table.guest_of_step(step)
            sits_elsewhere = guest and any(other.seat_of(guest) for other in self.tables if other is not table)
            if guest and (step.move.word == JOIN or sits_elsewhere):
                return Msg("The game would have ended before {name} came or changed tables.", name=guest.label)
        return None

    def correct_throws(self, table: BobingTable, correction: Correction) -> None:
        """Replay a table's game with a correction of its real dice. Undo takes that back whole."""
        if why_not := self.why_not_correct(table, correction):
            raise InputError(why_not)
        self.correct(table, corrections.keys_after(table, correction))

    def place(self, table: BobingTable, seat: int, neighbour: int) -> None:
        """Have `seat` throw just after `neighbour`, from the next round on."""
        table.submit(HOST, Intent(Move.of(PLACE, seat, neighbour), table.version))

    def why_not_undo(self, table: AnyTable, steps: Sequence[Step[Any]]) -> Msg | None:
        last = corrections.last_correction(table)
        if last is None:
            return super().why_not_undo(table, steps)
        for guest in corrections.brought_back(table, last):
            if home := self.moved_to(guest, table):
                return Msg(
                    "{name} would be back at this table, but has moved to {table}.", name=guest.label, table=home.label
                )
        return None

    def describe_undo(self, table: AnyTable, steps: Sequence[Step[Any]]) -> Text:
        if corrections.last_correction(table):
            return Msg("The throws go back to how they were before the correction.")
        return super().describe_undo(table, steps)

    def undo(self, table: AnyTable, version: int) -> None:
        if version == table.version and (last := corrections.last_correction(table)):
            if why_not := self.why_not_undo(table, table.undoable()):
                raise InputError(why_not)
            with suppress(InputError):  # a record from elsewhere may hold moves there that cannot be played
                self.correct(table, corrections.keys_before(table, last))
                return
        super().undo(table, version)
