"""One table of a party plays on the TV, or has a bowl of its own and reports its winner."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from dicegames.bobing.prizes.account import Account, Winnings
from dicegames.bobing.spec import CONTROLLERS
from dicegames.bobing.table import BobingTable
from dicegames.evening.guests import Guest
from dicegames.evening.seats import Seat, label_seats, read_seats
from dicegames.evening.table import Context, Table, TableSnapshot
from dicegames.rules.bobing import Bobing
from dicegames.rules.bobing.prizes import TOP, Line
from dicegames.rules.bobing.ranks import Throw
from dicegames.rules.record import opening
from dicegames.text.messages import InputError, Msg
from dicegames.text.names import table_label

APP_DICE, REAL_DICE, OWN_BOWL = "app_dice", "real_dice", "own_bowl"
SHARED_KEYS = "rules", "prizes", "table"  # of the party; a table starts with them, unless it has its own
MOST_AT_A_TABLE = Bobing.SEATS[-1]
_KNOWN_KEYS = "name", "mode", "winner", "absent_winner", "guests", "record", "arrivals", *SHARED_KEYS


def bobing_record(stored: Mapping[str, Any]) -> Any:
    """Return the `record` of a stored table or final, or raise an `InputError` if it is not one of Bobing."""
    if opening(stored["record"]).KEY != Bobing.KEY:
        raise InputError(Msg("its record is not of Bobing"))
    return stored["record"]


def _read_guests(given: object) -> list[Seat]:
    """Return the seats of a table's `guests`, each of which is a record's seat with a `name`."""
    if not isinstance(given, list) or not all(map(_has_name, given)):
        raise InputError(Msg("“guests” must be a list of objects, each with a name"))
    if len(given) > MOST_AT_A_TABLE:
        raise InputError(Msg("the table is full, with {n} players", n=MOST_AT_A_TABLE))
    unnamed = [{key: value for key, value in guest.items() if key != "name"} for guest in given]
    return read_seats(CONTROLLERS, [guest["name"] for guest in given], unnamed)


def _has_name(guest: Any) -> bool:
    return isinstance(guest, dict) and isinstance(guest.get("name"), str) and bool(guest["name"].strip())


class PartyTable(BobingTable):
    """A party's table exists, with its prizes and options, before it has enough guests for a game.

    A game that has begun is kept whatever the mode, and what was won in it stays won.
    """

    def __init__(self, stored: dict[str, Any], number: int, shared: Mapping[str, Any], context: Context) -> None:
        """Open an entry of a party's `tables`. `shared` holds the keys that a record gets from the party."""
        name, mode, winner = stored.get("name"), stored.get("mode"), stored.get("winner")
        self._entry = stored
        self.listed_name = name if isinstance(name, str) and name.strip() else str(number)  # as a guest list gave it
        self.label = table_label(self.listed_name)
        self.has_own_bowl = mode == OWN_BOWL
        self.reported_winner: Seat | None = None  # the host clicked this seat, whose guest may since have left
        self._from_party: dict[str, Any] = {}  # what need not be stored, unless it is changed at this table
        if "record" in stored:
            super().__init__(bobing_record(stored), context)
        else:
            seats = _read_guests(stored.get("guests"))
            own = {key: stored[key] for key in SHARED_KEYS if key in stored}
            super().__init__({**self.blank_record(), **shared, **own}, context)
            Table.reseat(self, seats)  # which leaves the stored ticks alone
            self.options.real_dice = mode == REAL_DICE
            self._from_party = {key: value for key, value in self._settings().items() if key not in own}
        if type(winner) is int and 0 <= winner < len(self.seats):
            self.reported_winner = self.seats[winner]
        elif _has_name(stored.get("absent_winner")):
            (self.reported_winner,) = _read_guests([stored["absent_winner"]])
        self.label_seats()

    @property
    def mode(self) -> str:
        if self.has_own_bowl:
            return OWN_BOWL
        return REAL_DICE if self.options.real_dice else APP_DICE

    @mode.setter
    def mode(self, mode: str) -> None:
        self.has_own_bowl = mode == OWN_BOWL
        if mode != OWN_BOWL:
            self.options.real_dice = mode == REAL_DICE

    # Who has won

    @property
    def absent_winner(self) -> Seat | None:
        """A reported winner who has left the table is its winner still, and is known by the seat that they had."""
        winner = self.reported_winner
        return winner if winner and not self.seat_of(winner.guest) else None

    def label_seats(self, with_details: Mapping[Guest, str] | None = None) -> None:
        label_seats([*self.seats, self.absent_winner] if self.absent_winner else self.seats, with_details)

    @property
    def leader(self) -> Seat | None:
        if not self.has_own_bowl:
            return super().leader
        return self.reported_winner and (self.seat_of(self.reported_winner.guest) or self.reported_winner)

    @property
    def winner(self) -> Seat | None:
        return self.leader if self.has_own_bowl else super().winner

    @property
    def leading_throw(self) -> Throw | None:
        return None if self.has_own_bowl else super().leading_throw

    @property
    def finished(self) -> bool:
        return self.winner is not None if self.has_own_bowl else self.over

    @property
    def progress(self) -> Msg:
        return Msg("Own bowl") if self.has_own_bowl and self.seats and not self.winner else super().progress

    @property
    def _top_prizes(self) -> Counter[Line]:
        return Counter(self.position.prizes.stock[TOP])

    def prizes_won(self, seat: int, position: Bobing) -> Counter[Line]:
        """A winner whom the host has reported takes the top prize, whoever had it in the app's game."""
        prizes = super().prizes_won(seat, position)
        if not (self.has_own_bowl and self.winner):
            return prizes
        lesser = prizes - self._top_prizes
        return self._top_prizes + lesser if self.seats[seat] is self.winner else lesser

    def account(self, snapshot: TableSnapshot[Bobing] | None = None) -> Account:
        """With a bowl of its own, the table hands out whatever the app's game has not, unless that game is over."""
        account = super().account(snapshot)
        if not self.has_own_bowl:
            return account
        winnings, rest = list(account.winnings), account.left
        if winner := self.winner:
            rest -= self._top_prizes
            if winner is self.absent_winner:
                winnings.append(Winnings(winner, self._top_prizes, self._tick_of("absent_winner", self._top_prizes)))
            winnings.sort(key=lambda each: each.seat is not winner)
        if self.over:
            return account._replace(winnings=winnings, left=rest)
        return account._replace(winnings=winnings, left=Counter(), unrecorded=rest)

    def tick_keys(self) -> dict[Seat, str]:
        return super().tick_keys() | ({self.absent_winner: "absent_winner"} if self.absent_winner else {})

    # Saving

    def _settings(self) -> dict[str, Any]:
        """Return the table's rules, prizes and options, without the choice of dice, which `mode` stores."""
        record = self.record()
        record["table"] = {key: value for key, value in record["table"].items() if key != "real_dice"}
        return {key: record[key] for key in SHARED_KEYS if key in record}

    def _guest_json(self, seat: Seat) -> dict[str, Any]:
        return {"name": seat.stored_name(self.context.language())} | seat.to_json()

    def to_json(self) -> dict[str, Any]:
        """Return the table's entry in a party's file. It has a `record` from its first move on."""
        entry = {key: value for key, value in self._entry.items() if key not in _KNOWN_KEYS}
        entry |= {"name": self.listed_name, "mode": self.mode}
        if self.absent_winner:
            entry["absent_winner"] = self._guest_json(self.absent_winner)
        elif self.reported_winner:
            entry["winner"] = [seat.guest for seat in self.seats].index(self.reported_winner.guest)
        if self.can_be_played and (self.steps or "record" in self._entry):
            return entry | {"record": self.record()}
        own = {key: value for key, value in self._settings().items() if value != self._from_party.get(key)}
        return entry | own | {"guests": [self._guest_json(seat) for seat in self.seats]}
