"""One table of a party plays on the TV, on phones, with a real bowl and a scorer, or on paper."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from dicegames.bobing.hall.paper import PaperRecord, why_not_winning
from dicegames.bobing.prizes.account import Account, Winnings
from dicegames.bobing.spec import CONTROLLERS
from dicegames.bobing.table import BobingTable
from dicegames.evening.awards import Feat
from dicegames.evening.guests import Guest
from dicegames.evening.seats import Seat, label_seats, read_seats
from dicegames.evening.table import Context, Table, TableSnapshot
from dicegames.rules.bobing import Bobing
from dicegames.rules.bobing.prizes import TIERS, TOP, Line
from dicegames.rules.bobing.ranks import Throw, judge
from dicegames.rules.record import opening
from dicegames.storage.fields import without
from dicegames.text.messages import InputError, Msg
from dicegames.text.names import table_label

# The host chooses one of three ways for a table to play, and a kind of dice. A table's mode is the two together.
ON_PHONES, ON_TV, ON_PAPER = "phones", "tv", "own_bowl"
WAY_NAMES = {ON_PHONES: Msg("On phones"), ON_TV: Msg("On the TV"), ON_PAPER: Msg("On paper")}
PHONES, SCORER, APP_DICE, REAL_DICE, OWN_BOWL = "phones", "scorer", "app_dice", "real_dice", "own_bowl"
_MODES = {ON_PHONES: (PHONES, SCORER), ON_TV: (APP_DICE, REAL_DICE), ON_PAPER: (OWN_BOWL, OWN_BOWL)}
SHARED_KEYS = "rules", "prizes", "table"  # of the party; a table starts with them, unless it has its own
MOST_AT_A_TABLE = Bobing.SEATS[-1]
_RESULT_KEYS = "winner", "absent_winner", "paper"
_KNOWN_KEYS = "name", "mode", "started", "guests", "record", "arrivals", *_RESULT_KEYS, *SHARED_KEYS


def mode_for(way: str, real_dice: bool) -> str:
    with_apps_dice, with_real_dice = _MODES[way]
    return with_real_dice if real_dice else with_apps_dice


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


def _by_tier(prizes: Counter[Line]) -> Counter[Line]:
    return Counter(dict(sorted(prizes.items(), key=lambda item: TIERS.index(item[0].tier))))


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
        self.has_own_bowl, self.plays_without_tv = mode == OWN_BOWL, mode in (PHONES, SCORER)
        self._was_started = stored.get("started") is True  # which matters only until it has moves
        self.paper = PaperRecord()  # which counts only while the table has its own bowl
        self._reported_winner: Seat | None = None
        if "record" in stored:
            super().__init__(bobing_record(stored), context)
        else:
            seats = _read_guests(stored.get("guests"))
            own = {key: stored[key] for key in SHARED_KEYS if key in stored}
            super().__init__({**self.blank_record(), **shared, **own}, context)
            Table.reseat(self, seats)  # which leaves the stored ticks alone
            self.options.real_dice = mode in (REAL_DICE, SCORER)
        if type(winner) is int and 0 <= winner < len(self.seats):
            self._reported_winner = self.seats[winner]
        elif _has_name(stored.get("absent_winner")):
            (self._reported_winner,) = _read_guests([stored["absent_winner"]])
        self.paper.read(stored.get("paper"), self._seat_of_row)
        self.label_seats()

    def _seat_of_row(self, row: dict[str, Any]) -> Seat | None:
        """Return the seat that a stored row of the grid is for. That of a guest who has left is made anew."""
        place = row.get("seat")
        if type(place) is int and 0 <= place < len(self.seats):
            return self.seats[place]
        if not _has_name(row.get("guest")):
            return None
        (seat,) = _read_guests([row["guest"]])
        known = [*self.seats, *filter(None, [self._reported_winner]), *(each.seat for each in self.paper.rows)]
        return next((other for other in known if other.guest.id == seat.guest.id), seat)

    @property
    def way(self) -> str:
        if self.has_own_bowl:
            return ON_PAPER
        return ON_PHONES if self.plays_without_tv else ON_TV

    @property
    def how_it_plays(self) -> Msg:
        return Msg("With a scorer") if self.mode == SCORER else WAY_NAMES[self.way]

    @property
    def mode(self) -> str:
        return mode_for(self.way, self.options.real_dice)

    @mode.setter
    def mode(self, mode: str) -> None:
        self.has_own_bowl, self.plays_without_tv = mode == OWN_BOWL, mode in (PHONES, SCORER)
        if mode != OWN_BOWL:
            self.options.real_dice = mode in (REAL_DICE, SCORER)

    @property
    def is_started(self) -> bool:
        return (self._was_started or self.has_moves) and self.can_be_played and not self.has_own_bowl

    def start(self) -> None:
        self._was_started = True

    # Who has won

    @property
    def reported_winner(self) -> Seat | None:
        """The host clicked this seat, whose guest may since have left."""
        return self._reported_winner

    @reported_winner.setter
    def reported_winner(self, seat: Seat | None) -> None:
        if (seat and seat.guest) is not (self._reported_winner and self._reported_winner.guest):
            self.paper.dice = ()  # they were somebody else's throw
        with self.ticks_following_guests():
            self._reported_winner = seat

    @property
    def absent_winner(self) -> Seat | None:
        """A reported winner who has left the table is its winner still, and is known by the seat that they had."""
        winner = self.reported_winner
        return winner if winner and not self.seat_of(winner.guest) else None

    @property
    def absent_seats(self) -> list[Seat]:
        """These are the former seats of those who won something on paper here, and have since left."""
        return list(self._absent_keys())

    def _absent_keys(self) -> dict[Seat, str]:
        winner = self.absent_winner
        keys = {winner: "absent_winner"} if winner else {}
        for number, row in enumerate(self.paper.rows):
            if row.won and not self.seat_of(row.seat.guest) and not (winner and winner.guest is row.seat.guest):
                keys[row.seat] = f"paper-{number}"
        return keys

    def label_seats(self, with_details: Mapping[Guest, str] | None = None) -> None:
        label_seats([*self.seats, *self.absent_seats], with_details)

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
        if not self.has_own_bowl:
            return super().leading_throw
        dice, rules = self.paper.dice, self.position.rules
        return judge(dice, rules) if dice and self.winner and not why_not_winning(dice, rules) else None

    @property
    def reported_feat(self) -> Feat | None:
        """The family's book remembers the winning dice that the host has entered."""
        from dicegames.bobing.awards import feat_of  # here, as the menu does not need it

        return feat_of(self.leading_throw) if self.has_own_bowl and self.leading_throw else None

    @property
    def finished(self) -> bool:
        return self.winner is not None if self.has_own_bowl else self.over

    @property
    def progress(self) -> Msg:
        return Msg("On paper") if self.has_own_bowl and self.seats and not self.winner else super().progress

    # Who has won what

    def enter_count(self, seat: Seat, tier: str, count: int) -> None:
        """Enter a cell of the grid, or raise an `InputError` if the table had too few."""
        self.paper.set_count(seat, tier, count, self.position.prizes)

    @property
    def has_paper_results(self) -> bool:
        """The host has entered something that was won here. It is kept, whatever the table's mode."""
        return self.reported_winner is not None or any(row.won for row in self.paper.rows)

    @property
    def knows_what_is_left(self) -> bool:
        """On paper, the prizes that the app has not been told of are unrecorded, until it knows that they are left."""
        return not self.has_own_bowl or self.paper.is_complete or self.over

    def account(self, snapshot: TableSnapshot[Bobing] | None = None) -> Account:
        """On paper, the reported winner takes the top prize, whoever had it in the app's game, and the grid counts."""
        snapshot = snapshot or self.snapshot()
        in_app = super().account(snapshot)
        if not self.has_own_bowl:
            return in_app
        prizes, winner, keys = snapshot.position.prizes, self.winner, self.tick_keys()
        shares, top = self.paper.shares(prizes), Counter(prizes.stock[TOP] if winner else ())
        held = {each.seat: each.prizes for each in in_app.winnings}
        held |= {seat: Counter() for seat in self.absent_seats}
        winnings = []
        for seat in sorted(held, key=lambda seat: seat is not winner):
            lesser = held[seat] - top + shares.get(seat.guest, Counter())
            won = _by_tier(top + lesser if seat is winner else lesser)
            winnings.append(Winnings(seat, won, self._tick_of(keys[seat], won)))
        rest = in_app.left - top - sum(shares.values(), Counter())
        if self.knows_what_is_left:
            return Account(self.label, winnings, left=rest, unrecorded=Counter())
        return Account(self.label, winnings, left=Counter(), unrecorded=rest)

    def tick_keys(self) -> dict[Seat, str]:
        return super().tick_keys() | self._absent_keys()

    # Saving

    def _settings(self) -> dict[str, Any]:
        """Return the table's rules, prizes and options, without the choice of dice, which `mode` stores."""
        record = self.record()
        record["table"] = {key: value for key, value in record["table"].items() if key != "real_dice"}
        return {key: record[key] for key in SHARED_KEYS if key in record}

    def _guest_json(self, seat: Seat) -> dict[str, Any]:
        return {"name": seat.stored_name(self.context.language())} | seat.to_json()

    def _row_owner(self, seat: Seat) -> dict[str, Any]:
        present = self.seat_of(seat.guest)
        return {"seat": self.seats.index(present)} if present else {"guest": self._guest_json(seat)}

    def to_json(self) -> dict[str, Any]:
        """Return the table's entry in a party's file. It has a `record` from its first move on."""
        entry = without(self._entry, _KNOWN_KEYS) | {"name": self.listed_name, "mode": self.mode}
        if self._was_started and not self.keeps_its_seats:
            entry["started"] = True
        if self.absent_winner:
            entry["absent_winner"] = self._guest_json(self.absent_winner)
        elif self.reported_winner:
            entry["winner"] = [seat.guest for seat in self.seats].index(self.reported_winner.guest)
        if paper := self.paper.to_json(self._row_owner):
            entry["paper"] = paper
        if self.can_be_played and (self.steps or "record" in self._entry):
            return entry | {"record": self.record()}
        return entry | self._settings() | {"guests": [self._guest_json(seat) for seat in self.seats]}
