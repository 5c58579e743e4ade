"""The hall watches each table for its last throw, its best throws, and whether anybody is there to go on."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple, Protocol

from dicegames.bobing.hall.party import Party
from dicegames.bobing.hall.standing import standing_of
from dicegames.bobing.hall.tables import PartyTable
from dicegames.bobing.moves import THROW_WORDS
from dicegames.bobing.narration import throw_of
from dicegames.evening.guests import Guest
from dicegames.evening.seats import Seat
from dicegames.evening.table import AnyTable
from dicegames.rules.bobing import Bobing
from dicegames.rules.bobing.prizes import LOWER_TIERS, TOP
from dicegames.rules.bobing.ranks import RANKS, Dice, Throw
from dicegames.rules.record import Step
from dicegames.text.messages import Msg, Text

# A table has stalled once it has waited for so many seconds. A locked phone cannot call its guest, so the TV does.
STALL_SECONDS, _STALL_SECONDS_IF_ASLEEP = 30, 8
_SECONDS_TO_READ = 4  # the last throw stays up for this long, even where nobody can make the next
_NO_SCORER, _NO_PHONE = Msg("No scorer yet"), Msg("No phone yet")


class KnownPhones(Protocol):
    """The watch asks this much of the phones."""

    def has_phone(self, guest: Guest) -> bool: ...

    def has_holder(self, kind: Literal["bowl", "scorer"], table: AnyTable) -> bool: ...

    def sleepers(self, table: AnyTable) -> Sequence[object]: ...


class Thrown(NamedTuple):
    """This is one guest's turn at one table. Its throw is None if a die left the bowl."""

    table: PartyTable
    seat: Seat
    throw: Throw | None
    behind: Seat | None = None  # the table's leader just after it, if that is somebody else

    @property
    def faces(self) -> Dice:
        """Real dice that were called by their rank are shown as its pattern."""
        return (self.throw.arranged or RANKS[self.throw.rank].pattern) if self.throw else ()

    @property
    def is_top(self) -> bool:
        return self.throw is not None and self.throw.tier == TOP


class TableWatch:
    """A watch holds what has been revealed of one table, as of its last `look`."""

    position: Bobing

    def __init__(self, party: Party, table: PartyTable) -> None:
        self.party, self.table = party, table
        self.look(None)

    def look(self, phones: KnownPhones | None) -> None:
        """Bring the watch up to date."""
        party, table = self.party, self.table
        self.position, self._steps, self.seats, self.version = party.revealed(table)
        self.standing = standing_of(party, table)
        self.is_in_play = table.is_started and not party.end_is_revealed(table)
        self.last = None if table.has_own_bowl else next(self._throws(reversed(self._steps)), None)
        self.needs_phones = self._needs_phones()
        self.is_ready, self.readiness = self._readiness(phones)
        self.stall = self._stall(phones)

    def take_new_throws(self) -> list[Thrown]:
        """Return the throws that the hall has not had yet, also from while it was hidden. A correction brings none."""
        steps = self._steps
        seen = self.party.seen_in_hall.get(self.table, steps)
        self.party.seen_in_hall[self.table] = steps
        has_played_on = len(steps) > len(seen) and (not seen or steps[len(seen) - 1] is seen[-1])
        return list(self._throws(steps[len(seen) :])) if has_played_on else []

    def _throws(self, steps: Iterable[Step[Bobing]]) -> Iterator[Thrown]:
        for step in steps:
            if step.move.word in THROW_WORDS:
                seat, leader = step.before.seat, step.after.leader
                behind = self.seats[leader.seat] if leader and leader.seat != seat else None
                yield Thrown(self.table, self.seats[seat], throw_of(step), behind)

    @property
    def best_throws(self) -> list[Thrown]:
        """Each guest's throw that counts for the title is listed, if it has a rank."""
        if self.table.has_own_bowl:
            leader, throw, _, _ = self.standing
            return [Thrown(self.table, leader, throw)] if leader and throw else []
        contest = self.position.contest
        throws = {seat: throw for seat, throw in (*contest.best_throws, *contest.claims) if throw.tier}
        return [Thrown(self.table, self.seats[seat], throw) for seat, throw in throws.items()]

    @property
    def share_done(self) -> float:
        """This share of the lesser prizes has been won, from 0 to 1."""
        if self.standing.is_finished:
            return 1
        prizes = self.position.prizes
        stock = sum(len(prizes.stock[tier]) for tier in LOWER_TIERS)
        return 1 - prizes.lower_tiers_left / stock if stock and self.last else 0

    def _needs_phones(self) -> bool:
        table = self.table
        is_to_be_played = table.plays_without_tv and table.can_be_played and not self.standing.is_finished
        return is_to_be_played and not all(map(table.throws_for, range(len(self.seats))))

    def _readiness(self, phones: KnownPhones | None) -> tuple[bool, Text]:
        """Return whether the table has the phones that it needs, and a few words on what it has."""
        table = self.table
        if not self.needs_phones:
            return False, self.standing.progress
        if table.options.real_dice:
            has_scorer = bool(phones and phones.has_holder("scorer", table))
            return has_scorer, Msg("Has a scorer") if has_scorer else _NO_SCORER
        if phones and phones.has_holder("bowl", table):
            return True, Msg("Has a bowl")
        guests = [self.seats[seat].guest for seat in self.position.present if not table.throws_for(seat)]
        count = sum(map(phones.has_phone, guests)) if phones else 0
        words = Msg("Phones: {n}/{total}", n=count, total=len(guests)) if count else _NO_PHONE
        return count == len(guests), words

    def _stall(self, phones: KnownPhones | None) -> Text:
        """Say what the table is waiting for, if it has waited too long or no phone could go on."""
        waited = self.party.seconds_waited(self.table)
        if not (self.is_in_play and self.needs_phones) or waited < _SECONDS_TO_READ:
            return ""
        seat = self.seats[self.position.seat]
        if self.table.options.real_dice and not self.is_ready:
            return _NO_SCORER
        if not self.is_ready and not (phones and phones.has_phone(seat.guest)):
            return Msg("No phone: {name}", name=seat.label)
        if waited < (_STALL_SECONDS_IF_ASLEEP if phones and phones.sleepers(self.table) else STALL_SECONDS):
            return ""
        return Msg("Waiting for {name}", name=seat.label) if self.position.order else Msg("Who starts?")


def best_in_the_room(watches: Iterable[TableWatch], before: Iterable[Thrown], count: int) -> list[Thrown]:
    """Return the highest throws. Of equals, one that was listed `before` stays ahead, as it was thrown first."""
    standing = [thrown for watch in watches for thrown in watch.best_throws]
    candidates = dict.fromkeys([*(thrown for thrown in before if thrown in standing), *standing])
    return sorted(candidates, key=lambda thrown: thrown.throw.strength if thrown.throw else (), reverse=True)[:count]
