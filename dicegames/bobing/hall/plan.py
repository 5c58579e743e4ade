"""A plan is the host's way to change an evening of Bobing: its guests, tables, prizes and rules."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from dicegames.bobing.evening import BobingEvening
from dicegames.bobing.hall.party import Party
from dicegames.bobing.hall.seating import (
    Seating,
    filled_evenly,
    free_table_name,
    from_list,
    table_counts,
    usual_table_count,
)
from dicegames.bobing.hall.stored_party import MOST_TABLES, PARTY_FORMAT
from dicegames.bobing.hall.tables import ON_PAPER, ON_PHONES, ON_TV, mode_for
from dicegames.bobing.pacing import SECONDS_A_THROW
from dicegames.bobing.setup import BobingSetup
from dicegames.bobing.table import BobingTable
from dicegames.evening.guests import MAX_GUESTS, Guest, unnamed_guest
from dicegames.evening.seats import Seat, usual_controller
from dicegames.evening.table import Context
from dicegames.lists.guests import ListedGuest
from dicegames.rules.bobing.options import house_rules
from dicegames.rules.bobing.prizes import Line
from dicegames.rules.bobing.ranks import THROWS, throws_that_beat
from dicegames.storage.fields import without
from dicegames.storage.games import GameFile
from dicegames.storage.settings import Settings
from dicegames.text.messages import Plural, Text

_ONLY_WHILE_PLANNED = "planned", "prize_rows", "final_prizes"


class Plan(BobingSetup):
    """A plan is a set-up whose evening has a file, and may have several tables. It never changes the family's own.

    The pages change `rules`, `options` and the prizes as in any set-up, and `apply` passes that on to the evening.
    One table is saved as a plain record and several as a party, so `evening` is replaced when their number changes.
    """

    evening: BobingEvening

    def __init__(self, evening: BobingEvening) -> None:
        """Edit an evening that is planned, or a party that has started."""
        self._earlier: dict[tuple[int, frozenset[Guest]], Seating] = {}  # by the number of tables and who was there
        self._own_prizes: dict[str, Sequence[Line] | None] = {}  # by a table's name, in case it goes and comes back
        self.take_up(evening)
        self.read_choices(evening.record())
        if self.party:
            self.final_prizes = self.party.final.prizes
        else:
            self.table.options = self.options
        self._applied = self.choices()

    @classmethod
    def from_setup(cls, setup: BobingSetup, file: GameFile | None = None, tables: int = 1) -> "Plan":
        """Start from a copy of the family's set-up. Nothing is kept in `file` while the plan is only that."""
        context = setup.evening.context
        record = setup.to_json(context.language()) | {"planned": True}
        plan = cls(BobingEvening(record, context))
        plan.set_table_count(tables)
        if file:
            plan.evening.file, file.blank = file, plan.evening.record()
        return plan

    @classmethod
    def copy_of(cls, earlier: BobingEvening, file: GameFile | None = None) -> "Plan":
        """Start with the title, guests, prizes and rules of an earlier evening, and nothing that happened at it."""
        source = cls(earlier)
        if not source.party:  # its game may have been for what an earlier one had left
            source.read_choices(source.choices() | earlier.tables[0].rematch())
        source.options = source.options.for_new_game()
        plan = cls(_empty_evening(False, source.choices(), earlier.own_title, earlier.context))
        tables = earlier.seating()
        names = [table.listed_name for table in source.party.tables] if source.party else ["1"]
        seats = [[replace(seat, guest=replace(seat.guest)) for seat in seats] for seats in tables.values()]
        plan.seat(dict(zip(names, seats, strict=True)))
        if plan.party and source.party:
            plan.party.final.real_dice = source.party.final.real_dice
            for table, old in zip(plan.party.tables, source.party.tables, strict=True):
                table.mode = old.mode
                plan.party.set_table_prizes(table, old.position.prizes.lines)
        plan.evening.file = file
        plan.evening.save()
        return plan

    @property
    def party(self) -> Party | None:
        return self.evening if isinstance(self.evening, Party) else None

    @property
    def is_kept(self) -> bool:
        """A plan is kept once it holds something of the host's."""
        return bool(self.evening.file and self.evening.file.path)

    @property
    def is_family_table(self) -> bool:
        """One table with no title and no visitors is the family's usual game, and not an occasion of its own."""
        has_visitors = any(guest.is_visitor and not guest.uses_bird_name for guest in self.evening.guests)
        return not (self.party or self.evening.own_title or has_visitors or self.evening.stored("full_prizes"))

    # Prizes, rules and options

    def apply(self) -> None:
        """Give the evening what has been changed among the rules, the options and the prizes, and save it."""
        old, new = self._applied, self.choices()
        if changes := {key: new.get(key) for key in old | new if new.get(key) != old.get(key)}:
            self._applied = new
            if not self.evening.is_planned:
                changes.pop("prize_rows", None)
            self.evening.set_choices(changes)

    def remember(self, settings: Settings, language: str) -> None:
        self.apply()

    def all_prizes(self) -> list[Line]:
        """Return the prize lines of every table, and of the final."""
        lines = [line for table in self.evening.tables for line in table.position.prizes.lines]
        return lines + [prize.line for prize in self.final_prizes] if self.party else lines

    @property
    def begun_note(self) -> Text:
        """The note says how many tables the changes no longer reach, if there are any."""
        count = sum(map(self.evening.has_begun_at, self.evening.tables))
        note = Plural(
            "{n} table has begun, and keeps its prizes and rules",
            "{n} tables have begun, and keep their prizes and rules",
            n=count,
        )
        return note if count else ""

    # Guests and tables

    def seat(self, seating: Seating) -> None:
        """Seat the guests anew. Only a planned evening can go from one table to several, or back."""
        old, old_tables = self.evening, self.party.tables if self.party else []
        usual_way = max(self.ways, key=self.ways.__getitem__, default=ON_PHONES)  # which a new table follows
        for table in old_tables:
            lines = table.position.prizes.lines
            self._own_prizes[table.listed_name] = None if self.party and lines == self.party.prize_lines else lines
        if (len(seating) > 1) != old.has_hall:
            self.take_up(_empty_evening(len(seating) > 1, self.choices(), old.own_title, old.context))
            self.evening.store("id", old.id)
            self.options.title = "" if self.party else old.own_title
            self._applied = self.choices()
        if party := self.party:
            party.arrange(seating)
            for table in party.tables:
                if table not in old_tables:
                    table.mode = mode_for(usual_way, self.options.real_dice)
                    if (own := self._own_prizes.get(table.listed_name)) is not None:
                        party.set_table_prizes(table, own)
            self.take_up(party)
        else:
            self.table.options = self.options
            self.replace_seats(*seating.values())
        self.evening.file = old.file
        self.evening.save()

    def seat_list(self, listed: Sequence[ListedGuest], family: Sequence[Guest]) -> None:
        """Seat a guest list in place of everyone."""
        seating = from_list(listed, family)
        self.seat(seating if len(seating) >= self._fewest_tables else filled_evenly(seating["1"], 2))

    @property
    def _fewest_tables(self) -> int:
        return 1 if self.evening.is_planned else 2

    @property
    def table_counts(self) -> Sequence[int]:
        """Once play has begun, nobody is moved: an empty table can be added, and taken away again."""
        tables = self.evening.tables
        if self.evening.has_begun:
            is_unused = not tables[-1].seats and not self.evening.has_begun_at(tables[-1])
            counts = range(len(tables) - is_unused, min(len(tables) + 1, MOST_TABLES) + 1)
        else:
            counts = table_counts(len(self.evening.seats))
        return sorted({*(count for count in counts if count >= self._fewest_tables), len(tables)})

    def set_table_count(self, count: int) -> None:
        """Fill `count` tables evenly. An earlier count gets its seating back, so a slip does not lose the list's."""
        seats = self.evening.seats
        seating = {table.listed_name: table.seats for table in self.party.tables} if self.party else {"1": seats}
        if self.evening.has_begun:
            self.seat(dict([*seating.items(), (free_table_name(list(seating)), [])][:count]))
            return
        everyone = frozenset(seat.guest for seat in seats)
        self._earlier[len(seating), everyone] = seating
        self.seat(self._earlier.get((count, everyone)) or filled_evenly(seats, count))

    @property
    def head_counts(self) -> range:
        """The guest counts on offer for a party never drop a named guest."""
        seats = self.evening.seats
        named = sum(not seat.guest.uses_bird_name for seat in seats)
        fewest = max(named, 2 * self.spec.seat_counts[0])
        return range(min(fewest, len(seats)), max(MAX_GUESTS, len(seats)) + 1)

    def set_head_count(self, count: int) -> None:
        """Add or take away a party's guests who have no names, and seat everyone at tables of the usual size."""
        seats = self.evening.seats
        unnamed = [seat for seat in seats if seat.guest.uses_bird_name]
        for _ in range(len(seats) - count):
            seats.remove(unnamed.pop())
        controller = usual_controller(self.spec.controllers, seats)
        seats += [Seat(unnamed_guest(is_visitor=True), controller=controller) for _ in range(count - len(seats))]
        self.seat(filled_evenly(seats, max(2, usual_table_count(count))))

    @property
    def ways(self) -> Counter[str]:
        """A party's tables are counted by the way in which they play."""
        return Counter(table.way for table in self.party.tables) if self.party else Counter()

    def set_way(self, way: str) -> None:
        """Have all of a party's tables play in one way, but for those that have begun."""
        for table in self.party.tables if self.party else ():
            if not (table.is_started or self.evening.has_begun_at(table)):
                table.mode = mode_for(way, self.options.real_dice)
        self.evening.save()

    def minutes(self, throws_at_a_table: int) -> int:
        """Estimate the length. The TV's tables play in turn, while all the others play at once. Any final follows."""
        seconds: float = throws_at_a_table * SECONDS_A_THROW
        tables, ways = len(self.evening.tables), self.ways or Counter([ON_TV])
        limited = min(seconds, self.options.time_limit or seconds)  # the app cannot stop a table on paper
        longest = max(ways[ON_TV] * limited, limited if ways[ON_PHONES] else 0, seconds if ways[ON_PAPER] else 0)
        # The wait for a 状元, and on average half a round after it.
        final_throws = THROWS / throws_that_beat(None, house_rules(self.rules)) + tables / 2 if self.party else 0
        return round((longest + final_throws * SECONDS_A_THROW) / 60)

    def new_record(self, language: str, rng: Random) -> dict[str, Any]:
        return without(self.evening.record(), _ONLY_WHILE_PLANNED)


def _empty_evening(is_party: bool, choices: Mapping[str, Any], title: str, context: Context) -> BobingEvening:
    """Return a planned evening that has no file, and is yet to be given its guests."""
    record = {**choices, "planned": True, "table": choices["table"] | {"title": "" if is_party else title}}
    if not is_party:
        return BobingEvening(BobingTable.blank_record() | record, context)
    final = {"prizes": record.pop("final_prizes", []), "real_dice": choices["table"]["real_dice"]}
    own_keys = {"format": PARTY_FORMAT, "game": Party.file_key(), "title": title, "tables": [{"guests": []}]}
    return Party(own_keys | record | {"final": final}, context)
