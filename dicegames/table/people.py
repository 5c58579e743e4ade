"""The family: everyone who has played under a name of their own."""

from collections.abc import Iterable
from dataclasses import replace

from dicegames.storage.store import Store
from dicegames.table.names import BIRD_NAMES, shorten
from dicegames.table.seats import BOT_BIRDS, Seat, known_fields


class People:
    def __init__(self, store: Store) -> None:
        self.store = store

    def all(self) -> list[Seat]:
        """The latest first."""
        entries = reversed(self.store.entries.items())
        people = (replace(Seat(**known_fields(Seat, entry)), id=key) for key, entry in entries)
        return [person for person in people if person.name.strip() and person.picture in BIRD_NAMES]

    def remember(self, seats: Iterable[Seat]) -> None:
        """A name is a person: a seat takes the identity that goes with its name."""
        known = {person.name: person.id for person in self.all()}
        for seat in seats:
            if seat.bird_name or seat.control in BOT_BIRDS:
                continue
            name = shorten(seat.name)  # as it is shown: a record from elsewhere may hold any text
            seat.id = known.get(name, seat.id)
            old = self.store.entries.get(seat.id)
            entry = (old if isinstance(old, dict) else {}) | {"name": name, "picture": seat.picture}
            if entry != old:
                self.store.put(seat.id, entry)

    def forget(self, person: Seat) -> None:
        self.store.put(person.id, None)
