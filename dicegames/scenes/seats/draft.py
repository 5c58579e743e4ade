"""A draft holds the changes that are being made to one seat, until they are given to the evening."""

from collections.abc import Callable
from dataclasses import replace

from dicegames.evening.evening import AnyEvening
from dicegames.evening.guests import Guest, new_id, unnamed_guest
from dicegames.evening.seats import PERSON, Seat, free_bird, label_seats, new_seat
from dicegames.evening.table import AnyTable
from dicegames.family.people import People
from dicegames.lists.guests.chat import is_list
from dicegames.text.messages import Msg, render
from dicegames.text.names import BIRD_NAMES, short_name, whole_name, why_not_a_name
from dicegames.widgets.text_field import TextField


class SeatDraft:
    """A draft is a seat's name, bird and controller, as the host has chosen them. Only `apply` changes a seat."""

    def __init__(
        self,
        people: People,
        evening: AnyEvening,
        table: AnyTable,
        seat: Seat | None,
        use_list: Callable[[str], object] | None = None,
    ) -> None:
        """Start from `seat`, or with None, from a new guest's. A pasted list goes to `use_list`, or is refused."""
        self._people, self._evening, self._table, self._use_list = people, evening, table, use_list
        self.spec, self.is_new_guest = table.spec, seat is None
        self.seat = seat or new_seat(table.spec.controllers, table.seats)
        self.entry = TextField(intercept=self._intercept_list)
        self._previewed: tuple[object, dict[Seat, Seat]] = None, {}
        self._reset()

    def _reset(self) -> None:
        seat = self.seat
        self.bird, self.controller, self.coach = seat.bird, seat.controller, seat.coach
        self._has_chosen_bird = False
        self._wants_bird_name = seat.guest.uses_bird_name
        self._clicked_name = ""  # the latest that was clicked in the list
        self._first_name = "" if seat.guest.uses_bird_name else whole_name(seat.guest.name) or self._bird_name
        self.entry.set(self._first_name or self._bird_name)

    def _intercept_list(self, text: str) -> bool:
        if not is_list(text):
            return False
        if self._use_list:
            self._use_list(text)
        else:
            self.entry.notice = Msg("That is a list. Paste one name here.")
        return True

    @property
    def seats(self) -> list[Seat]:
        """The seats are the table's, with a late guest's as the last."""
        return [*self._table.seats, self.seat] if self.is_new_guest else self._table.seats

    @property
    def other_seats(self) -> list[Seat]:
        return [seat for seat in self._table.seats if seat is not self.seat]

    # The name

    @property
    def _bird_name(self) -> str:
        return render(BIRD_NAMES[self.bird], self._evening.context.language())

    @property
    def named_after_bird(self) -> bool:
        return self._wants_bird_name and self.entry.value == self._bird_name

    @property
    def complaint(self) -> Msg | None:
        """The complaint says why the name cannot be used. A name that the guest already has is never refused."""
        name = self.entry.value
        if not name:
            return Msg("Type a name, or choose one under Names.")
        return None if name == self._first_name else why_not_a_name(name)

    @property
    def _was_clicked(self) -> bool:
        return self.entry.value == self._clicked_name

    @property
    def new_name(self) -> str:
        """The guest will get the new name, which is empty if the entry is unchanged or cannot be used."""
        is_unchanged = self.entry.value == self._first_name and not self._was_clicked
        return "" if is_unchanged or self.named_after_bird or self.complaint else self.entry.value

    @property
    def needs_an_answer(self) -> bool:
        """A draft needs an answer if the host must say whether the typed name is a correction, or somebody else's."""
        is_typed = bool(self.new_name) and not self._was_clicked
        return is_typed and self._people.may_be_somebody_else(self.seat.guest, self.new_name, self._evening)

    @property
    def notice(self) -> Msg | None:
        """The notice says how the screen will show the name, if that is not as it was typed."""
        name, preview = self.entry.value, self.preview()
        if self.named_after_bird or self.seat not in preview:
            return self.entry.notice
        shown, language = preview[self.seat].label, self._evening.context.language()
        for other in self.other_seats:
            if whole_name(render(other.whole_name, language)).casefold() == name.casefold():
                if shown == short_name(name):
                    return Msg("The other of that name will be {name}.", name=preview[other].label)
                return Msg("That name is taken, so this is {name}.", name=shown)
        return self.entry.notice or (Msg("The screen will show “{name}”.", name=shown) if shown != name else None)

    def choose_name(self, name: str, own_bird: str = "") -> None:
        """Take a name from the list. One of the family brings their `own_bird`, if it is free."""
        self.entry.set(name)
        self._clicked_name, self._wants_bird_name = self.entry.value, False
        if own_bird:
            self.bird, self._has_chosen_bird = self.seat.bird if self.owner_of(own_bird) else own_bird, False

    def use_bird_name(self) -> None:
        self._wants_bird_name = True
        self.entry.set(self._bird_name)

    # The bird and the controller

    def owner_of(self, bird: str) -> Seat | None:
        """Return the other seat that has this bird, if there is one."""
        return next((other for other in self.other_seats if other.bird == bird), None)

    def can_choose_bird(self, bird: str) -> bool:
        """Return whether `bird` is on offer. Only at set-up can it be taken from another seat, in exchange."""
        return self.owner_of(bird) is None or (self._evening.is_being_set_up and not self.is_new_guest)

    def choose_bird(self, bird: str) -> None:
        named_after_bird = self.named_after_bird
        self.bird, self._has_chosen_bird = bird, True
        if named_after_bird:
            self.use_bird_name()

    def choose_controller(self, controller: str) -> None:
        self.controller = controller
        bird = self.spec.controllers[controller].bird
        if bird and self.named_after_bird:
            self.choose_bird(free_bird(self.other_seats, bird))

    def toggle_coach(self) -> None:
        self.coach = not self.coach

    # The outcome

    def preview(self) -> dict[Seat, Seat]:
        """Return a copy of each seat, as the screen will show it once the draft is applied."""
        choices = self.new_name, self._was_clicked, self.named_after_bird, self.bird, self.controller, self.coach
        key = choices, self._evening.revision, self._table.version
        if self._previewed[0] != key:
            copies = {seat: replace(seat) for seat in self.seats}
            if owner := self.owner_of(self.bird):
                copies[owner].bird = self.seat.bird
            copies[self.seat] = Seat(self._future_guest(), self.bird, self.controller, self.coach)
            label_seats(list(copies.values()))
            self._previewed = key, copies
        return self._previewed[1]

    def _future_guest(self) -> Guest:
        guest, name, evening = self.seat.guest, self.new_name, self._evening
        is_visitor = evening.has_hall if self.is_new_guest else guest.is_visitor
        if self.named_after_bird:
            return unnamed_guest(self.bird, is_visitor)
        if not name:
            return guest
        if self.is_new_guest:
            return self._people.guest_named(name, evening, is_visitor)
        return self._people.replacement(guest, name, evening, self._was_clicked) or replace(guest, name=name)

    def apply(self, is_somebody_else: bool = False) -> None:
        """Make the changes, or raise an `InputError`. A name that cannot be used is dropped, and the old one stays."""
        evening = self._evening
        if self.is_new_guest:
            self._add_guest()
        elif self.seat not in self._table.seats:
            return
        else:
            was_computer = self.spec.controllers[self.seat.controller].is_computer
            if was_computer and self.seat.guest.uses_bird_name and self.controller == PERSON and self.new_name:
                self._table.move_wins(self.seat.guest.id, new_id())  # the newcomer did not win the computer's games
            self._apply_controller()  # first, as the family takes in the names of people alone
            self._apply_name(is_somebody_else or self._was_clicked)
        self._apply_controller()
        if self._has_chosen_bird and self.can_choose_bird(self.bird):  # last, so that it goes to whoever sits here now
            evening.set_bird(self.seat, self.bird)
        self._reset()

    def _add_guest(self) -> None:
        """Add the new guest to the evening. From then on, the draft is of their real seat."""
        self.seat = self._evening.add(self._future_guest(), self._table, self.controller)
        self.is_new_guest = False

    def _apply_controller(self) -> None:
        if (self.controller, self.coach) != (self.seat.controller, self.seat.coach):
            self._evening.set_controller(self.seat, self.controller, self.coach)

    def _apply_name(self, is_somebody_else: bool) -> None:
        guest = self.seat.guest
        if self.new_name:
            self._people.name_guest(guest, self.new_name, self._evening, is_somebody_else)
        elif self.named_after_bird and self._first_name:  # a name that a phone has given meanwhile stays
            self._evening.replace_guest(guest, unnamed_guest(self.seat.bird, guest.is_visitor))
