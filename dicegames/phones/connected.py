"""This file keeps track of the phones that are connected, and of the guests that each one plays for."""

from collections import Counter
from collections.abc import Iterator, Sequence

from dicegames.evening.guests import Guest
from dicegames.phones.limits import MOST_PHONES
from dicegames.phones.phone import Phone, Role
from dicegames.text.messages import Msg
from dicegames.text.names import whole_name


class ConnectedPhones:
    """Phones are kept by their secrets. The server's thread admits them, and the main thread gives them guests."""

    def __init__(self) -> None:
        self._phones: dict[str, Phone] = {}  # replaced, and never changed, so that either thread may read it

    def __iter__(self) -> Iterator[Phone]:
        return iter(self._phones.values())

    def find(self, secret: str) -> Phone | None:
        return self._phones.get(secret)

    def admit(self, language: str) -> Phone | None:
        """Add a phone, or return None if there are too many. Quiet ones that only looked in make room."""
        staying = list(self)
        if len(staying) >= MOST_PHONES:
            staying = [phone for phone in staying if self.has_joined(phone) or not phone.quiet]
        if len(staying) >= MOST_PHONES:
            return None
        new = Phone(language)
        self._phones = {phone.secret: phone for phone in (*staying, new)}
        return new

    def has_joined(self, phone: Phone) -> bool:
        """Return whether a phone plays for somebody, or has a role."""
        return bool(phone.guests or phone.role)

    @property
    def joined(self) -> list[Phone]:
        return [phone for phone in self if self.has_joined(phone)]

    def holders(self) -> dict[str, Phone]:
        """Return the phone of each guest who has one, by the guest's id."""
        return {guest.id: phone for phone in self for guest in phone.guests}

    def give(self, guest: Guest, phone: Phone) -> None:
        """Have `phone` play for a guest, in place of any other phone."""
        if holder := self.holders().get(guest.id):
            holder.give_up(guest)
            holder.notice = Msg("{name} now plays on another phone.", name=guest.label)
        phone.guests.append(guest)
        phone.page, phone.notice, phone.removed = "game", "", False

    def holder_of(self, role: Role) -> Phone | None:
        return next((phone for phone in self if phone.role == role), None)

    def appoint(self, phone: Phone, role: Role) -> None:
        """Give `phone` a role, in place of any other phone that has it."""
        if holder := self.holder_of(role):
            holder.role = None
        phone.role, phone.page, phone.notice, phone.draft = role, "game", "", None

    def remove(self, phone: Phone) -> None:
        """Take everything from a phone. Its guests stay at their tables, for the mouse or another phone."""
        phone.guests, phone.role, phone.question, phone.removed = [], None, None, True
        phone.notice = Msg("The host has removed this phone.")

    def take_up(self, guests: Sequence[Guest]) -> None:
        """Exchange the phones' guests of an earlier evening for the same people among `guests`.

        A person is known by their id or, as a guest list makes new ids, by a whole name that nobody else has.
        """
        present, held = set(guests), {guest for phone in self for guest in phone.guests}
        if held <= present:
            return
        by_id, held_ids = {guest.id: guest for guest in guests}, {guest.id for guest in held}
        uses = Counter(map(name_to_match, guests))
        by_name = {name_to_match(guest): guest for guest in guests if guest.id not in held_ids}
        by_name = {name: guest for name, guest in by_name.items() if name and uses[name] == 1}
        for phone in self:
            for old in [guest for guest in phone.guests if guest not in present]:
                new = by_id.get(old.id) or by_name.pop(name_to_match(old), None)
                if new in held:  # the host has since given this person's name to the seat of another phone
                    phone.guests.remove(old)
                elif new:
                    phone.guests[phone.guests.index(old)] = new


def name_to_match(guest: Guest) -> str:
    """Return a guest's whole name in lower case, or "" if nobody has named them."""
    return "" if guest.uses_bird_name else whole_name(guest.name).casefold()
