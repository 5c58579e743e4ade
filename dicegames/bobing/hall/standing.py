"""A standing is as much of a party's table as the TV may show. The table itself can be a throw ahead."""

from typing import NamedTuple

from dicegames.bobing.hall.party import Party
from dicegames.bobing.hall.tables import PartyTable
from dicegames.bobing.table import progress_after
from dicegames.evening.seats import Seat
from dicegames.rules.bobing.ranks import Throw
from dicegames.text.messages import Msg


class Standing(NamedTuple):
    """A standing says who leads a table with which throw, and how far its game is."""

    leader: Seat | None
    throw: Throw | None
    is_finished: bool
    progress: Msg

    @property
    def winner(self) -> Seat | None:
        return self.leader if self.is_finished else None


def standing_of(party: Party, table: PartyTable) -> Standing:
    if table.has_own_bowl or party.revealed_version(table) == table.version:
        return Standing(table.leader, table.leading_throw, table.finished, table.progress)
    position, steps, seats, _ = party.revealed(table)
    if claim := position.leader:
        return Standing(seats[claim.seat], claim.throw, False, progress_after(steps))
    return Standing(None, None, False, progress_after(steps))
