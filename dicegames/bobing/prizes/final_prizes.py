"""The final's prizes go by place."""

from typing import Any, NamedTuple

from dicegames.rules.bobing import Bobing
from dicegames.rules.bobing.prizes import TOP, Line, read_lines
from dicegames.storage.fields import without
from dicegames.text.messages import InputError, Msg

PODIUM = 1, 2, 3
_PLACES = range(1, Bobing.SEATS.stop)


class PlacePrize(NamedTuple):
    """One place in the final wins this line of prizes."""

    place: int  # from 1; a prize form also holds the table's own prizes, with the place 0
    line: Line  # of the top tier, for the final
    stored: dict[str, Any] | None = None  # for the keys that this version does not know

    def to_json(self) -> dict[str, Any]:
        unknown = without(self.stored or {}, ("name", "value"))
        known = {key: value for key, value in self.line.to_json().items() if key != "tier"}
        return unknown | {"place": self.place} | known


def read_place_prizes(given: object) -> list[PlacePrize]:
    """Read the final's prizes, which are checked as a record's are. An `InputError` names a bad one."""
    if not isinstance(given, list):
        raise InputError(Msg("“prizes” must be a list"))
    lines = read_lines([item | {"tier": TOP} if isinstance(item, dict) else item for item in given])
    for number, item in enumerate(given, 1):
        if type(item.get("place")) is not int or item["place"] not in _PLACES:
            why = Msg("the place must be a whole number from 1 to {most}", most=_PLACES[-1])
            raise InputError(Msg("prize line {number}: {why}", number=number, why=why))
    return [PlacePrize(item["place"], line, item) for item, line in zip(given, lines, strict=True)]


def place_name(place: int) -> Msg:
    names = {1: Msg("Champion"), 2: Msg("Second"), 3: Msg("Third")}
    return names.get(place) or Msg("Place {n}", n=place)
