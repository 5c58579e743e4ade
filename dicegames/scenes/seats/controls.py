"""These controls fill the seat editor's tabs: the list of names, and the players."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from dicegames.art import birds, icons
from dicegames.engine.drawing.fonts import has_chinese
from dicegames.engine.drawing.pictures import pic
from dicegames.engine.geometry import Box
from dicegames.engine.scene import Node
from dicegames.evening.evening import AnyEvening
from dicegames.evening.guests import Guest
from dicegames.evening.seats import PERSON
from dicegames.evening.table import AnyTable
from dicegames.scenes.seats.draft import SeatDraft
from dicegames.text import names
from dicegames.text.messages import Msg
from dicegames.widgets.basics import Label, Picture, tick_or_cross
from dicegames.widgets.controls import Button, Card, Pager, Switch
from dicegames.widgets.theme import CREAM, MUTED

_NAME_COLUMNS, _NAME_ROWS = 5, 4
_WIDEST_BESIDE_BIRD = 9  # in Latin letters; a wider name has its button to itself


class NameList:
    """The list offers the family and then kinship terms, first those in the language's script.

    It keeps its order while it is on the screen. A name that is taken stays in its place, switched off; only those that
    were taken from the start are put last.
    """

    def __init__(self, family: Sequence[Guest], evening: AnyEvening, table: AnyTable, language: str) -> None:
        self._evening, self._table, self.pager = evening, table, Pager(_NAME_COLUMNS * _NAME_ROWS)
        self._family = {person.name: person for person in family}
        kinship_terms = names.family_names(language)
        chinese_first = has_chinese(kinship_terms[0])
        in_family = {name.casefold() for name in self._family}
        everyone = dict.fromkeys([*self._family, *(term for term in kinship_terms if term.casefold() not in in_family)])
        self._order = sorted(everyone, key=lambda name: (bool(self._holder(name)), has_chinese(name) != chinese_first))
        self._short_names = dict(zip(self._family, names.distinct_short_names(list(self._family)), strict=True))

    def _holder(self, name: str) -> Guest | None:
        """Return the guest who has a name: one of the family anywhere at the evening, or anyone at this table."""
        if person := self._family.get(name):
            return next((guest for guest in self._evening.guests if guest.id == person.id), None)
        return next((seat.guest for seat in self._table.seats if seat.guest.name.casefold() == name.casefold()), None)

    def buttons(self, area: Box, draft: SeatDraft, choose: Callable[[str, str], object]) -> Iterable[Node]:
        """Return a page of names. `choose` gets a whole name, and that person's bird if they are of the family."""
        boxes = area.grid(_NAME_COLUMNS, _NAME_ROWS, 8)
        for name, box in zip(self.pager.current_items(self._order), boxes, strict=False):
            person, is_taken = self._family.get(name), self._holder(name) not in (None, draft.seat.guest)
            shown = self._short_names[name] or person.label if person else name
            has_room_for_bird = not isinstance(shown, str) or names.width(shown) <= _WIDEST_BESIDE_BIRD
            yield Button(
                f"name-{name}",
                box,
                shown,
                None if is_taken else partial(choose, name, person.bird if person else ""),
                tone="gold" if name == draft.entry.value else "ivory",
                picture=pic(birds.badge, person.bird, 50) if person and has_room_for_bird else None,
                size=38,
                may_truncate=True,
                tooltip="" if shown == name else names.with_boxes(names.shorten(name, 2 * names.LONGEST_NAME)),
                why_disabled=Msg("{name} has a seat already.", name=shown),
            )


def controller_cards(area: Box, draft: SeatDraft) -> Iterable[Node]:
    controllers = draft.spec.controllers
    for (key, controller), box in zip(controllers.items(), area.row(len(controllers), 12, 360), strict=True):
        chosen = key == draft.controller
        if controller.is_computer:
            picture = pic(birds.bird, controller.bird, 140)
        else:
            picture = pic(icons.icon, "people" if key == PERSON else "robot", 110, CREAM)
        picture_centre, corner = (box.cx, box.y + 84), (box.x + 36, box.y + 36)
        name, description = box.inset(10).band(156, 44), box.inset(10).band(200, 74)
        parts = [Picture(picture, picture_centre), Label(name, controller.name, 30, bold=True)]
        if controller.is_computer:
            parts.append(Label(description, controller.description, 28, MUTED))
        if chosen:
            parts += tick_or_cross(True, corner, 48)
        choose = partial(draft.choose_controller, key)
        yield Card(f"control-{key}", box, "lacquer" if chosen else "night", choose, *parts, lit=chosen)


def coach_switch(box: Box, draft: SeatDraft) -> Node:
    toggle = draft.toggle_coach if draft.controller == PERSON else None
    why_not = Msg("Only a person can be coached.")
    return Switch("coach", box, Msg("Coach this player"), draft.coach, toggle, why_disabled=why_not)
