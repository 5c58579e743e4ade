"""A party's tables and its final are all saved in one file."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import count
from typing import Any

from dicegames.bobing.evening import BobingEvening, shown_title
from dicegames.bobing.hall.final import FINAL, Final, FinalTable
from dicegames.bobing.hall.tables import SHARED_KEYS, PartyTable, bobing_record
from dicegames.evening.guests import Guest, new_id
from dicegames.evening.stored import Origin
from dicegames.evening.table import AnyTable
from dicegames.rules.bobing.prizes import FULL_SET
from dicegames.rules.record import check_format, opening
from dicegames.storage.fields import merged, with_key
from dicegames.text.messages import InputError, Msg, Text
from dicegames.text.names import table_label

PARTY_FORMAT = 1
MOST_TABLES = 24
USUAL = {"rules": {}, "prizes": [line.to_json() for line in FULL_SET]}  # what a record without these keys means


@contextmanager
def _reading(where: Text) -> Iterator[None]:
    """Put the name of the part of the file that is being read before any complaint about it."""
    try:
        yield
    except InputError as error:
        raise InputError(Msg("{place}: {why}", place=where, why=error.message)) from None


def _json_object(stored: object) -> dict[str, Any]:
    if not isinstance(stored, dict):
        raise InputError(Msg("it must be a JSON object"))
    return stored


def _tell_apart(tables: Sequence[PartyTable]) -> None:
    """Number a table that has the name of an earlier one, as a plan knows the tables by their names."""
    names = [table.listed_name for table in tables]
    for index, (table, name) in enumerate(zip(tables, list(names), strict=True)):
        if name in names[:index]:
            names[index] = next(free for number in count(2) if (free := f"{name} ({number})") not in names)
            table.listed_name, table.label = names[index], table_label(names[index])


def _finalists_by_stored_id(winner_ids: Mapping[PartyTable, str]) -> dict[str, Guest]:
    """Return the winners by the ids that the file has for them, which `Evening.set_tables` may have changed.

    Where a file has one id at two tables, the final means whoever won. Somebody who won at both is made one guest.
    """
    finalists: dict[str, Guest] = {}
    for table, stored_id in winner_ids.items():
        if winner := table.winner:
            guest = finalists.setdefault(stored_id, winner.guest)
            if guest.name == winner.guest.name and not table.seat_of(guest):
                winner.guest = guest
    return finalists


class StoredParty(BobingEvening):
    """This is the part of a `Party` that reads its file, and makes the record that is saved."""

    tables: list[PartyTable]  # type: ignore[assignment]  # a party reads and makes no other kind

    @classmethod
    def file_key(cls) -> str:
        return "bobing-party"

    def read(self, record: Any) -> None:
        check_format(record, PARTY_FORMAT)
        self._stored: dict[str, Any] = {"id": new_id(), **record}
        self._own_title = shown_title(record.get("title"))
        self._saved: dict[str, Any] | None = None  # the record that was last made for a save
        opening(PartyTable.blank_record() | self._shared_keys())  # which checks the rules and the prizes
        entries = record.get("tables")
        if not isinstance(entries, list) or not 1 <= len(entries) <= MOST_TABLES:
            raise InputError(Msg("“tables” must be a list of 1 to {most} tables", most=MOST_TABLES))
        tables = list[PartyTable]()
        for number, entry in enumerate(entries, 1):
            with _reading(Msg("Table {table}", table=number)):
                tables.append(PartyTable(_json_object(entry), number, self._shared_keys(), self.context))
        _tell_apart(tables)
        winner_ids = {table: table.winner.guest.id for table in tables if table.winner}
        self.set_tables(tables)
        for table, entry in zip(tables, entries, strict=True):
            self._read_arrivals(table, entry.get("arrivals"))
        with _reading(FINAL.title):
            self._read_final(_json_object(record.get("final", {})), winner_ids)
        self.label_seats()

    def _shared_keys(self) -> dict[str, Any]:
        """Return what a new game's record gets from the party."""
        return {key: self._stored[key] for key in SHARED_KEYS if key in self._stored}

    def _is_partys(self, key: str, value: object) -> bool:
        """Return whether a table's `value` under `key` is what it would get from the party anyway."""
        if key != "table":
            return key in SHARED_KEYS and value == self._stored.get(key, USUAL[key])
        options = merged(self._stored.get(key), PartyTable.read_options(self._stored.get(key)).to_json())
        return value == with_key(options, "real_dice", None)  # which the table's `mode` says

    def _read_arrivals(self, table: PartyTable, stored: object) -> None:
        for arrival in stored if isinstance(stored, list) else ():
            match arrival:
                case {"move": int(index), "from": int(number), "place": int(place)} if 0 <= number < len(self.tables):
                    if self.tables[number] is not table and index < len(table.steps):
                        self.origins[table, index] = Origin(self.tables[number], place)

    def _read_final(self, stored: dict[str, Any], winner_ids: Mapping[PartyTable, str]) -> None:
        """Open the final, and point its seats, and those of absent winners, to the guests that have the same ids."""
        guests = {seat.guest.id: seat.guest for table in self.tables for seat in table.seats}
        table = FinalTable(bobing_record(stored), self.context) if "record" in stored else None
        for seat in (seat for each in self.tables for seat in each.absent_seats):
            seat.guest = guests.setdefault(seat.guest.id, seat.guest)
        in_final = [seat.guest.id for seat in table.seats] if table else [stored.get("walkover")]
        guests |= _finalists_by_stored_id({each: key for each, key in winner_ids.items() if key in in_final})
        if table:
            self.save_moves_of(table)
            for seat in table.seats:
                guest = guests.setdefault(seat.guest.id, seat.guest)
                if not table.seat_of(guest):
                    seat.guest = guest
        self.final = Final(stored, table, guests)

    def _table_json(self, table: PartyTable) -> dict[str, Any]:
        numbers: dict[AnyTable, int] = {each: number for number, each in enumerate(self.tables)}
        arrivals = [
            {"move": index, "from": numbers[origin.table], "place": origin.place}
            for (arrived_at, index), origin in self.origins.items()
            if arrived_at is table
        ]
        entry = {key: value for key, value in table.to_json().items() if not self._is_partys(key, value)}
        return entry | ({"arrivals": arrivals} if arrivals else {})

    def record(self) -> dict[str, Any]:
        tables = [self._table_json(table) for table in self.tables]
        self._saved = self._stored | {"title": self._own_title, "tables": tables, "final": self.final.to_json()}
        return self._saved

    def record_after_move(self, table: AnyTable) -> dict[str, Any]:
        """The other tables are stored as they last were, so that a move costs the main thread one table's work."""
        saved = self._saved or self.record()
        if isinstance(table, PartyTable):
            tables = list(saved["tables"])
            tables[self.tables.index(table)] = self._table_json(table)
            self._saved = saved | {"tables": tables}
        else:
            self._saved = saved | {"final": self.final.to_json()}
        return self._saved

    def stored(self, key: str) -> object:
        return self._stored.get(key)

    def store(self, key: str, value: object) -> None:
        self._stored, self._saved = with_key(self._stored, key, value), None

    @property
    def id(self) -> str:
        return str(self._stored["id"])

    @property
    def title(self) -> Text:
        return self._own_title or Msg("Bobing party")

    @property
    def own_title(self) -> str:
        return self._own_title

    def set_title(self, title: str) -> None:
        self._own_title = title
        self.save()

    @property
    def all_tables(self) -> Sequence[AnyTable]:
        return [*self.tables, self.final.table] if self.final.table else self.tables
