"""The family is everyone who has played under a name of their own. This file keeps them, and knows them again."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from dicegames.evening.evening import AnyEvening
from dicegames.evening.guests import Guest, new_id
from dicegames.evening.seats import Controllers, Seat
from dicegames.storage.fields import known_fields, merged
from dicegames.storage.store import Store
from dicegames.text.names import BIRD_NAMES, shorten, whole_name


@dataclass
class _StoredPerson:
    """An entry of `people.json` is a person or, with `same_as`, a former name or id that leads to a person."""

    name: str = ""
    picture: str = ""
    same_as: str = ""
    forgotten: bool = False


def own_name(seat: Seat, controllers: Controllers) -> str:
    """Return the name of the person in a seat. It is empty for a computer player, and for an unnamed guest."""
    if seat.guest.uses_bird_name or controllers[seat.controller].is_computer:
        return ""
    return whole_name(seat.guest.name)


class Directory:
    """A directory says who is who at one moment: the person behind every id and every name, past or present.

    A person is a `Guest` who is at no evening. An entry that is unusable is left out, and stays in the file.
    """

    def __init__(self, stored: Mapping[str, Any]) -> None:
        entries = {key: _StoredPerson(**known_fields(_StoredPerson, entry)) for key, entry in stored.items()}
        entries = {key: entry for key, entry in entries.items() if whole_name(entry.name)}
        self.by_name: dict[str, Guest] = {}  # the latest first, with those who are forgotten
        self.by_id: dict[str, Guest] = {}
        self.by_former_name: dict[str, list[Guest]] = {}  # the first to have given it up comes first
        self.forgotten: set[str] = set()  # their ids
        for key, entry in reversed(entries.items()):
            if not entry.same_as and entry.picture in BIRD_NAMES:
                # Two copies of the app may each have added one person.
                self.by_id[key] = self.by_name.setdefault(entry.name, Guest(entry.name, key, entry.picture))
                if entry.forgotten:
                    self.forgotten.add(key)
        for key, entry in entries.items():
            if entry.same_as and (person := self.by_id.get(_last_link(entries, key))):
                self.by_id[key] = person
                self.by_former_name.setdefault(entry.name, []).append(person)

    def named(self, name: str) -> Guest | None:
        """Return the person whose whole present name this is, whatever its capitals."""
        name = whole_name(name)
        alike = (person for person in self.by_name.values() if person.name.casefold() == name.casefold())
        return self.by_name.get(name) or next(alike, None)

    def identify(self, guest_id: str, name: str, is_visitor: bool) -> Guest | None:
        """Return the person who sat in a seat of a saved game.

        A seat that is not a visitor's was the family's when it was played. So if its id tells nothing, as in a record
        that was written by hand, it was that of the first person to have had its name.
        """
        if guest_id in self.by_id:
            return self.by_id[guest_id]
        if is_visitor:
            return self.by_name.get(name)
        for stored_name in _stored_forms(name):
            if stored_name in self.by_former_name:
                return self.by_former_name[stored_name][0]
            if stored_name in self.by_name:
                return self.by_name[stored_name]
        return None

    def successor(self, guest: Guest) -> Guest | None:
        """Return the person whom a saved game's guest is today, if they have since been renamed or merged."""
        name = whole_name(guest.name)
        if guest.id not in self.by_id and (guest.is_visitor or name in self.by_name):
            return None
        person = self.identify(guest.id, name, guest.is_visitor)
        had_name = [each for stored_name in _stored_forms(name) for each in self.by_former_name.get(stored_name, ())]
        if person and person in had_name and (person.id, person.name) != (guest.id, name):
            return person
        return None


def _stored_forms(name: str) -> list[str]:
    """Return a name whole, and then as `people.json` held it until names could have 40 characters."""
    return [name, shorten(name)] if name else []


def _last_link(entries: Mapping[str, _StoredPerson], key: str) -> str:
    """Return where `same_as` leads in the end. Two copies of the app may have made a loop, which leads to nobody."""
    seen = set()
    while key in entries and entries[key].same_as and key not in seen:
        seen.add(key)
        key = entries[key].same_as
    return key


class People:
    """`People` reads and changes `people.json`. Records stay as they are, as their ids lead to today's people.

    A guest is taken for one of the family only by their whole present name, or because the host clicked that person.
    """

    def __init__(self, store: Store) -> None:
        self.store = store
        self._first_evening: dict[str, str] = {}  # for those who are new at this evening: its id, by theirs

    def directory(self) -> Directory:
        """Return who is who just now. Any thread may call this."""
        return Directory(self.store.entries)

    def all(self) -> list[Guest]:
        """Return the family, the latest first. Each is a new `Guest`, who is ready to be seated."""
        directory = self.directory()
        return [person for person in directory.by_name.values() if person.id not in directory.forgotten]

    # From a typed name to a guest

    def guest_named(self, name: str, evening: AnyEvening, is_visitor: bool = False) -> Guest:
        """Return a guest for `Evening.add`: the family's person with this name, or else somebody new.

        If that person is at the evening already, this is a namesake, and a visitor, as the family has one of a name.
        """
        person = self.directory().named(name)
        if person and all(guest.id != person.id for guest in evening.guests):
            return person
        return Guest(name, is_visitor=is_visitor or person is not None)

    def may_be_somebody_else(self, guest: Guest, name: str, evening: AnyEvening) -> bool:
        """Return whether the host must say if `name` is the guest's own, or that of somebody who takes their seat.

        The answer matters for one of the family who has played before, as their page in the book goes with it.
        """
        directory = self.directory()
        has_played_before = guest.id in directory.by_id and self._first_evening.get(guest.id) != evening.id
        is_new_name = directory.named(name) is None and whole_name(name) != whole_name(guest.name)
        return has_played_before and is_new_name and not evening.is_being_set_up

    def replacement(self, guest: Guest, name: str, evening: AnyEvening, is_somebody_else: bool = False) -> Guest | None:
        """Return who takes the guest's place if `name` is entered for their seat, or None if it corrects their name."""
        directory = self.directory()
        owner, is_family = directory.named(name), guest.id in directory.by_id
        if owner and owner.id == guest.id:
            return None
        person = self.guest_named(name, evening, guest.is_visitor)
        # At set-up, a name is the answer to "Who sits here?", except that a guest list's names are being corrected.
        is_being_seated = guest.uses_bird_name or (evening.is_being_set_up and not guest.is_visitor)
        if is_somebody_else or is_being_seated or (owner and (is_family or person.id == owner.id)):
            return person
        return None

    def name_guest(self, guest: Guest, name: str, evening: AnyEvening, is_somebody_else: bool = False) -> None:
        """Give a guest the name that was entered for their seat: as a correction, or as that of another person."""
        if person := self.replacement(guest, name, evening, is_somebody_else):
            evening.replace_guest(guest, person)
        else:
            evening.rename(guest, name)

    # Keeping the family and an evening in step

    def remember(self, evening: AnyEvening, changed: Guest | None = None) -> None:
        """Add an evening's named people to the family, apart from its visitors, and bring back any forgotten ones.

        If one guest has `changed`, only that one is brought back, as the evening may be an old one.
        A guest who is not known by their id, as in a record that was written by hand, is known by their name.
        """
        ids = {guest.id for guest in evening.guests}
        directory = self.directory()
        for seat in evening.seats:
            guest, name = seat.guest, own_name(seat, evening.spec.controllers)
            if not name or guest.is_visitor:
                continue
            person = directory.by_id.get(guest.id) or directory.named(name)
            if person is None:
                self._first_evening[guest.id] = evening.id
                self._put(guest.id, name=name, picture=guest.bird)
                directory.by_id[guest.id] = directory.by_name[name] = Guest(name, guest.id, guest.bird)
                continue
            if self._first_evening.get(guest.id) != evening.id:
                self._first_evening.pop(guest.id, None)  # their page now has more than that evening on it
            if guest.id not in directory.by_id:
                if person.id in ids:
                    guest.is_visitor = True  # a namesake
                    continue
                ids.add(person.id)
                _change_id(evening, guest, person.id)
            if changed is None or guest is changed or person.id not in directory.forgotten:
                self._put(person.id, name=person.name, picture=person.bird)

    def follow_change(self, before: Guest, guest: Guest, evening: AnyEvening) -> None:
        """Give the family a correction of a name or a choice of bird, and add anyone who is new to a running game."""
        directory = self.directory()
        person, name = directory.by_id.get(guest.id), whole_name(guest.name)
        if person and person.id == guest.id == before.id:
            if guest.bird != before.bird:
                person = replace(person, bird=guest.bird)
                self._put(person.id, name=person.name, picture=person.bird)
            is_free = directory.named(name) in (None, directory.by_id[guest.id])
            if guest.name != before.name and name != person.name and is_free:
                self.rename(person, name)
        if not evening.is_being_set_up:
            self.remember(evening, changed=guest)

    def forget_if_new(self, guest: Guest, evening: AnyEvening) -> None:
        """Forget somebody who was put in the family by mistake, at this evening."""
        if self._first_evening.get(guest.id) == evening.id:
            self.forget(guest)

    def update(self, evening: AnyEvening) -> list[Guest]:
        """Give a saved evening's guests the names, ids and birds that they have today. This saves nothing.

        Return the guests who are left as they were, because they have been merged with another who is there.
        """
        directory, controllers = self.directory(), evening.spec.controllers
        persons = {seat.guest for table in evening.all_tables for seat in table.seats if own_name(seat, controllers)}
        guests, left = evening.guests, []
        persons |= {guest for guest in guests if guest.id in directory.by_id}  # even if a computer plays for them
        for guest in guests:
            is_newly_typed = evening.is_being_set_up and guest.id not in directory.by_id  # so no former name is theirs
            if guest in persons and not is_newly_typed and (person := directory.successor(guest)):
                if any(other.id == person.id for other in guests if other is not guest):
                    left.append(guest)
                    continue
                guest.name = person.name
                _change_id(evening, guest, person.id)
            if guest in persons and guest.id in directory.by_id:
                guest.bird = directory.by_id[guest.id].bird
        ids = {guest.id for guest in guests}
        for table in evening.all_tables:
            for old_id in table.tally.wins.keys() - ids:  # of those who are sitting this game out
                if old_id in directory.by_id:
                    table.move_wins(old_id, directory.by_id[old_id].id)
        evening.label_seats()
        return left

    # Changes from the book's pages. Each also takes someone whom only the records know.

    def forget(self, person: Guest) -> None:
        """Take a person out of the book. They keep their id, and so their history, in case they play again."""
        self._put(person.id, name=person.name, picture=person.bird, forgotten=True)

    def rename(self, person: Guest, name: str) -> None:
        """Give a person a name that nobody else has, not even someone who is forgotten."""
        self._retire_name(person, person.id)
        self._put(new_id(), name=person.name, same_as=person.id)
        self._put(person.id, name=name, picture=person.bird)

    def merge(self, leaving: Guest, staying: Guest) -> None:
        """Make two people one, with the name, the bird and the id of the one who is `staying`."""
        self._put(staying.id, name=staying.name, picture=staying.bird)
        self._retire_name(leaving, staying.id)
        self._put(leaving.id, name=leaving.name, same_as=staying.id)

    def _retire_name(self, person: Guest, heir: str) -> None:
        """Point any second entry of the person's name at the id `heir`, or it would appear as another person."""
        for key, stored in self.store.entries.items():
            entry = _StoredPerson(**known_fields(_StoredPerson, stored))
            if key != person.id and entry.name == person.name and not entry.same_as:
                self._put(key, name=entry.name, same_as=heir)

    def _put(self, key: str, **fields: object) -> None:
        """Store `fields` in an entry. It loses `same_as` and `forgotten` unless they are given, and keeps the rest."""
        stored = self.store.entries.get(key)
        entry = merged(stored, fields)
        for name in {"same_as", "forgotten"} - fields.keys():
            entry.pop(name, None)
        if entry != stored:
            self.store.put(key, entry)


def _change_id(evening: AnyEvening, guest: Guest, person_id: str) -> None:
    """Give a guest the id that the family has for them, with the games that they have won at their table."""
    for table in evening.all_tables:
        table.move_wins(guest.id, person_id)
    guest.id = person_id
