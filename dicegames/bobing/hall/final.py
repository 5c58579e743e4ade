"""A party's final is a game of Bobing for the title alone. Its prizes go by place."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from dicegames.bobing.positions import placed_throws
from dicegames.bobing.prizes.account import Account, Placing, Tick, Winnings
from dicegames.bobing.prizes.final_prizes import PlacePrize, place_name, read_place_prizes
from dicegames.bobing.spec import BobingSpec
from dicegames.bobing.table import BobingTable
from dicegames.evening.awards import Award
from dicegames.evening.guests import Guest
from dicegames.evening.intents import JOIN
from dicegames.evening.spec import Names
from dicegames.rules.bobing import Bobing
from dicegames.rules.bobing.options import OPTIONS, house_rules
from dicegames.rules.bobing.prizes import Line
from dicegames.storage.fields import without
from dicegames.text.messages import Msg, Text

# These house rules rank throws, or say when one counts. The others are about lesser prizes, or the end.
_RULES_KEPT = "top_order", "biandijin", "alike_order", "spill"
_KNOWN_KEYS = "prizes", "real_dice", "walkover", "collected", "record"


def final_rules(given: dict[str, Any]) -> dict[str, Any]:
    """Return the final's house rules, from those of the tables."""
    rules = {key: value for key, value in given.items() if key in (*_RULES_KEPT, "two_triples")}
    at_tables = house_rules(given)
    if at_tables.liuhong != "sweeps" and at_tables.top_order == "chajinhua":
        rules["top_order"] = "liuhong"  # where it wins at once, it is the highest throw
    return rules


def crowned(name: Text | None) -> Msg:
    return Msg("No champion this time") if name is None else Msg("{name} is Champion of Champions!", name=name)


class FinalSpec(BobingSpec):
    """The final's record has no prizes, so the rules end it with the round of the first 状元. Nobody joins it."""

    title = Msg("The final")
    end_warning = Msg("The leader becomes the champion. If nobody leads, there is none.")
    host_words = tuple(word for word in BobingSpec.host_words if word != JOIN)
    house_rules = tuple(option for option in OPTIONS if option.key in _RULES_KEPT)

    def outcome(self, game: Bobing, names: Names) -> Text:
        return crowned(names[game.leader.seat] if game.leader else None)

    def rule_sheet(self, game: Bobing, language: str) -> str:
        from dicegames.bobing.rule_sheet import final_page  # here, as the menu does not need it

        return final_page(game, language, _RULES_KEPT)


FINAL = FinalSpec()


class FinalTable(BobingTable):
    """The tables' winners play here. They keep their seats at their own tables too."""

    spec = FINAL
    label = FINAL.title

    def awards(self) -> Sequence[Award]:
        return ()


class Final:
    """A final has a `table` from the moment that the winners are seated. `Party` changes it, and saves it."""

    def __init__(self, stored: dict[str, Any], table: FinalTable | None, guests: Mapping[str, Guest]) -> None:
        """Open a party's `final`. `table` is its `record`, opened, and `guests` are the party's, by id."""

        def guest(stored_id: object) -> Guest | None:
            return guests.get(stored_id) if isinstance(stored_id, str) else None

        self._stored, self.table = stored, table
        self.prizes: list[PlacePrize] = read_place_prizes(stored.get("prizes", []))
        self._real_dice = stored.get("real_dice") is True
        self.walkover = guest(stored.get("walkover"))  # an only winner, who was crowned with no game
        ticks = stored["collected"] if isinstance(stored.get("collected"), dict) else {}
        # Under a place, this has whoever took its prizes. A tick holds for as long as that place is that guest's.
        self.collected = {place: taker for place, taker_id in ticks.items() if (taker := guest(taker_id))}

    @property
    def real_dice(self) -> bool:
        return self.table.options.real_dice if self.table else self._real_dice

    @real_dice.setter
    def real_dice(self, real: bool) -> None:
        self._real_dice = real
        if self.table:
            self.table.options.real_dice = real

    @property
    def begun(self) -> bool:
        return self.table is not None and self.table.has_throws

    def placings(self, position: Bobing) -> list[Placing]:
        """Return the places in a position of the final's game. There are none until it is over and has a champion."""
        if self.table is None or not position.over or not position.leader:
            return []
        places = placed_throws(position).items()
        return [Placing(place, self.table.seats[claim.seat], claim.throw) for place, claim in places]

    def prizes_of(self, place: int) -> Counter[Line]:
        return Counter(line for at, line, _ in self.prizes if at == place for _ in range(line.quantity))

    def accounts(self, placings: Sequence[Placing]) -> list[Account]:
        """Return an account for each place that has prizes or has been taken, the champion's first."""
        seats = {placing.place: placing.seat for placing in placings}
        accounts = []
        for place in sorted({*seats, *(prize.place for prize in self.prizes)}):
            prizes = self.prizes_of(place)
            if place not in seats:
                accounts.append(Account(FINAL.title, [], prizes, Counter(), place, place_name(place)))
                continue
            winnings = Winnings(seats[place], prizes, self._tick_of(place, seats[place].guest))
            accounts.append(Account(FINAL.title, [winnings], Counter(), Counter(), place, place_name(place)))
        return accounts

    def _tick_of(self, place: int, guest: Guest) -> Tick:
        if any(taker is guest and taken != str(place) for taken, taker in self.collected.items()):
            return Tick.CHANGED  # a correction or Undo has given them another place
        if not self.prizes_of(place):
            return Tick.NOTHING_WON
        return Tick.COLLECTED if self.collected.get(str(place)) is guest else Tick.WAITING

    def toggle_collected(self, place: int, guest: Guest) -> None:
        was_collected = self._tick_of(place, guest) is Tick.COLLECTED
        self.collected = {taken: taker for taken, taker in self.collected.items() if taker is not guest}
        if self.prizes_of(place) and not was_collected:
            self.collected[str(place)] = guest

    def to_json(self) -> dict[str, Any]:
        stored = without(self._stored, _KNOWN_KEYS)
        stored |= {
            "prizes": [prize.to_json() for prize in self.prizes],
            "real_dice": self.real_dice,
            "walkover": self.walkover.id if self.walkover else "",
            "collected": {place: guest.id for place, guest in self.collected.items()},
        }
        return stored | {"record": self.table.record()} if self.table else stored
