"""A seat is a guest's place at one table: the bird that they have there, and who makes their moves."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from dicegames.evening.guests import Guest, new_id, unnamed_guest
from dicegames.storage.fields import known_fields, without
from dicegames.text.messages import LANGUAGES, Msg, Text, render
from dicegames.text.names import BIRD_NAMES, distinct_short_names, told_apart_by_details


class Controller(NamedTuple):
    """A controller makes a seat's moves: it is a person, the app on a person's behalf, or a computer player."""

    name: Msg
    description: Text = ""
    bird: str = ""  # a computer player's own bird

    @property
    def is_computer(self) -> bool:
        return bool(self.bird)


Controllers = Mapping[str, Controller]  # by the key that `Seat.controller` holds
PERSON = "person"
PERSON_CONTROLLER = Controller(Msg("A person"))


@dataclass
class _StoredSeat:
    """An entry of a record's `seats` has these keys, which docs/api.md describes."""

    id: str = field(default_factory=new_id)
    picture: str = ""
    control: str = PERSON
    bird_name: bool = False
    coach: bool = False
    guest: bool = False
    own_picture: str = ""
    moved: bool = False
    details: dict[str, Any] = field(default_factory=dict)


@dataclass(eq=False)
class Seat:
    """A seat points to its guest, and holds what is true of them at this table alone."""

    guest: Guest
    bird: str = ""  # the guest's own, unless another seat at the table has that
    controller: str = PERSON  # a key of the game's controllers
    coach: bool = False  # the seat gets advice, in a game that has a coach
    unknown_keys: dict[str, Any] = field(default_factory=dict)  # stored by another program, and saved again
    guest_has_moved: bool = False  # to another table, so that this seat only holds what they won here
    short_name: Text = ""  # worked out by `label_seats`; empty where the bird's name is shown

    @property
    def label(self) -> Text:
        """The name that the screen shows. No other seat at the table has the same one."""
        return self.short_name or BIRD_NAMES[self.bird]

    @property
    def whole_name(self) -> Text:
        """The name that a workbook gives, which is never shortened."""
        return self.label if self.guest.uses_bird_name else self.guest.name

    def is_unnamed_person(self, controllers: Controllers) -> bool:
        return self.guest.uses_bird_name and not controllers[self.controller].is_computer

    def stored_name(self, language: str) -> str:
        """Return the name for a record's `players`. An unnamed guest keeps the bird's name that was first stored."""
        if self.guest.uses_bird_name and (self.short_name or not self.guest.name):
            return render(self.label, language)
        return self.guest.name

    def take_bird(self, bird: str) -> None:
        """Show `bird` in this seat. It becomes the guest's own only if they have no name, or no bird yet."""
        if self.guest.uses_bird_name and bird != self.bird:
            self.guest.name = ""
        if self.guest.uses_bird_name or not self.guest.bird:
            self.guest.bird = bird
        self.bird = bird

    def to_json(self) -> dict[str, Any]:
        guest = self.guest
        stored: dict[str, Any] = {"id": guest.id, "picture": self.bird, "control": self.controller}
        stored |= {"bird_name": guest.uses_bird_name, "coach": self.coach, "guest": guest.is_visitor}
        if guest.bird != self.bird and not guest.uses_bird_name:
            stored["own_picture"] = guest.bird
        if guest.details:
            stored["details"] = dict(guest.details)
        if self.guest_has_moved:
            stored["moved"] = True
        return self.unknown_keys | stored


def names_with_details(guests: Iterable[Guest]) -> dict[Guest, str]:
    """Return a name such as 陈伟·财务部 for each of `guests` whom a detail tells from their namesakes."""
    by_name: dict[str, list[Guest]] = {}
    for guest in guests:
        if not guest.uses_bird_name:
            by_name.setdefault(guest.name.casefold(), []).append(guest)
    names: dict[Guest, str] = {}
    for namesakes in by_name.values():
        if len(namesakes) > 1:
            told_apart = told_apart_by_details(namesakes[0].name, [guest.details for guest in namesakes])
            names |= {guest: name for guest, name in zip(namesakes, told_apart, strict=True) if name}
    return names


def label_seats(seats: Sequence[Seat], with_details: Mapping[Guest, str] | None = None) -> None:
    """Work out a short name for each of one table's seats, so that no two of them look alike.

    `with_details` is what `names_with_details` gives for the whole evening, as a namesake may be at another table.
    """
    if with_details is None:
        with_details = names_with_details(seat.guest for seat in seats)
    # Namesakes are numbered by the age of their ids, so a number stays with its guest when the seats are reordered.
    named = [seat for seat in seats if not seat.guest.uses_bird_name]
    named.sort(key=lambda seat: (len(seat.guest.id), seat.guest.id))
    birds = [BIRD_NAMES[seat.bird] for seat in seats if seat.guest.uses_bird_name] if named else []
    taken = {bird.render(language) for bird in birds for language in LANGUAGES}
    for seat in seats:
        seat.short_name = ""
    names = [with_details.get(seat.guest, seat.guest.name) for seat in named]
    for seat, name in zip(named, distinct_short_names(names, taken), strict=True):
        seat.short_name = name


def free_bird(seats: Iterable[Seat], wanted: str = "") -> str:
    """Return the `wanted` bird if none of `seats` has it, or else the first bird that is free."""
    taken = {seat.bird for seat in seats}
    return next(bird for bird in (wanted, *BIRD_NAMES) if bird in BIRD_NAMES and bird not in taken)


def give_birds(seats: Sequence[Seat], first_bird: int = 0) -> None:
    """Give each of one table's seats a different bird, which is its guest's own wherever that is possible.

    Seats that need a new bird get the free ones in order, counting from the bird with the index `first_bird`.
    """
    holders: dict[str, Seat] = {}
    wishes = [(seat, seat.bird) for seat in seats if seat.bird == seat.guest.bird or seat.guest.uses_bird_name]
    wishes += [(seat, seat.guest.bird) for seat in seats] + [(seat, seat.bird) for seat in seats]
    birds = list(BIRD_NAMES)
    wishes += [(seat, bird) for seat in seats for bird in birds[first_bird:] + birds[:first_bird]]
    for seat, bird in wishes:
        if bird and bird not in holders and seat not in holders.values():
            holders[bird] = seat
    for bird, seat in holders.items():
        seat.take_bird(bird)


def exchange_birds(seats: Sequence[Seat], seat: Seat, bird: str) -> None:
    """Give `seat` a bird. Any other of `seats` that had it gets this seat's in exchange."""
    for other in seats:
        if other is not seat and other.bird == bird:
            other.take_bird(seat.bird)
    seat.take_bird(bird)


def usual_controller(controllers: Controllers, seats: Sequence[Seat]) -> str:
    """Return the controller for a new seat. Where the app plays for every person, it plays for the new one too."""
    in_use = {seat.controller for seat in seats}
    shared = in_use.pop() if len(in_use) == 1 else PERSON
    return PERSON if controllers[shared].is_computer else shared


def new_seat(controllers: Controllers, seats: Sequence[Seat], controller: str = "") -> Seat:
    """Return a seat with an unnamed guest and a free bird, to add to `seats`."""
    controller = controller or usual_controller(controllers, seats)
    bird = free_bird(seats, controllers[controller].bird)
    return Seat(unnamed_guest(bird), bird, controller)


def read_seats(controllers: Controllers, players: Sequence[str], given: object) -> list[Seat]:
    """Return a seat and a new guest for each of `players`, from a record's `seats`. Unusable values get defaults."""
    entries = given if isinstance(given, list) else []
    seats: list[Seat] = []
    for index, name in enumerate(players):
        entry = entries[index] if index < len(entries) and isinstance(entries[index], dict) else {}
        stored = _StoredSeat(**known_fields(_StoredSeat, entry))
        bird = free_bird(seats, stored.picture)
        own_bird = next(each for each in (stored.own_picture, stored.picture, bird) if each in BIRD_NAMES)
        guest = Guest(name, stored.id, own_bird, stored.bird_name and bird == stored.picture, stored.guest)
        guest.details = {heading: value for heading, value in stored.details.items() if isinstance(value, str)}
        controller = stored.control if stored.control in controllers else PERSON
        unknown_keys = without(entry, vars(stored))
        seats.append(Seat(guest, bird, controller, stored.coach, unknown_keys, stored.moved))
    return seats
