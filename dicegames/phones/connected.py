"""This file keeps track of the phones that are connected, and of the guests that each one plays for."""

import hashlib
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from queue import SimpleQueue

from dicegames.evening.guests import Guest
from dicegames.phones.limits import MOST_PHONES
from dicegames.phones.phone import Phone, Role
from dicegames.text.messages import Msg
from dicegames.text.names import whole_name


class ConnectedPhones:
    """The server's thread admits phones, and the main thread gives them guests and roles, by these methods alone."""

    def __init__(self, earlier: Mapping[str, Phone] | None = None) -> None:
        """`earlier` is `by_digest` as the app's last run left it."""
        # A secret itself is never kept. This is replaced, and never changed, so that any thread may read it.
        self.by_digest: Mapping[str, Phone] = earlier or {}
        self.changed: SimpleQueue[Phone] = SimpleQueue()  # those that are new, or have won or lost something
        self.revision = 0  # grows with every change to what is stored of a phone
        self.joined: list[Phone] = []  # in the order in which they joined
        self.roles: dict[Role, Phone] = {}
        self._holders: dict[str, Phone] = {}
        self.note_change(*self)

    def __iter__(self) -> Iterator[Phone]:
        return iter(self.by_digest.values())

    def find(self, secret: str) -> Phone | None:
        return self.by_digest.get(_digest(secret))

    def admit(self, language: str, secret: str) -> Phone | None:
        """Add a phone, or return None if there are too many. Quiet ones that only looked in make room."""
        staying = dict(self.by_digest)
        if len(staying) >= MOST_PHONES:
            staying = {digest: phone for digest, phone in staying.items() if self.has_joined(phone) or not phone.quiet}
        if len(staying) >= MOST_PHONES:
            return None
        new = Phone(language)
        self.by_digest = staying | {_digest(secret): new}
        self.changed.put(new)
        return new

    # Who holds what

    def has_joined(self, phone: Phone) -> bool:
        """Return whether a phone plays for somebody, or has a role."""
        return bool(phone.guests or phone.role)

    def holders(self) -> Mapping[str, Phone]:
        """Return the phone of each guest who has one, by the guest's id."""
        return self._holders

    def holder_of(self, role: Role) -> Phone | None:
        return self.roles.get(role)

    def note_change(self, *phones: Phone | None) -> None:
        """Bring the lists of who holds what up to date, and have these phones told."""
        self.revision += 1
        self.joined = [phone for phone in dict.fromkeys([*self.joined, *self]) if self.has_joined(phone)]
        self.roles = {phone.role: phone for phone in self.joined if phone.role}
        self._holders = {guest.id: phone for phone in self.joined for guest in phone.guests}
        for phone in filter(None, phones):
            self.changed.put(phone)

    # Changes

    def give(self, guest: Guest, phone: Phone) -> None:
        """Have `phone` play for a guest, in place of any other phone."""
        if holder := self._holders.get(guest.id):
            self.give_up(holder, guest)
            holder.notice = Msg("{name} now plays on another phone.", name=guest.label)
        phone.guests.append(guest)
        phone.page, phone.notice, phone.removed = "game", "", False
        self.note_change(phone)

    def give_up(self, phone: Phone, guest: Guest) -> None:
        phone.guests = [own for own in phone.guests if own.id != guest.id]
        self.note_change(phone)

    def appoint(self, phone: Phone, role: Role | None) -> None:
        """Give `phone` a role, in place of any other phone that has it. With None, it gives its role up."""
        if holder := self.holder_of(role) if role else None:
            holder.role = None
        phone.role, phone.page, phone.notice, phone.draft = role, "game", "", None
        self.note_change(phone, holder)

    def remove(self, phone: Phone) -> None:
        """Take everything from a phone. Its guests stay at their tables, for the mouse or another phone."""
        phone.guests, phone.role, phone.question, phone.removed = [], None, None, True
        phone.notice = Msg("The host has removed this phone.")
        self.note_change(phone)

    def take_up(self, guests: Sequence[Guest]) -> None:
        """Exchange the phones' guests of an earlier evening for the same people among `guests`.

        A person is known by their id or, as a guest list makes new ids, by a whole name that nobody else has.
        """
        present, held = set(guests), {guest for phone in self for guest in phone.guests}
        by_id, held_ids = {guest.id: guest for guest in guests}, {guest.id for guest in held}
        named = [] if held_ids <= by_id.keys() else guests  # as names are slow to compare
        uses = Counter(map(name_to_match, named))
        by_name = {name_to_match(guest): guest for guest in named if guest.id not in held_ids}
        by_name = {name: guest for name, guest in by_name.items() if name and uses[name] == 1}
        for phone in self:
            for old in [guest for guest in phone.guests if guest not in present]:
                new = by_id.get(old.id) or by_name.pop(name_to_match(old), None)
                if new in held:  # the host has since given this person's name to the seat of another phone
                    phone.guests.remove(old)
                elif new:
                    phone.guests[phone.guests.index(old)] = new
        self.note_change()  # also if no guest was exchanged, as one may have a new name or id


def _digest(secret: str) -> str:
    """A secret has 128 random bits, so its digest needs no salt."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def name_to_match(guest: Guest) -> str:
    """Return a guest's whole name in lower case, or "" if nobody has named them."""
    return "" if guest.uses_bird_name else whole_name(guest.name).casefold()
