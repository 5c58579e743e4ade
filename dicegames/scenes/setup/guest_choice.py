"""This page is for a guest list that has several tables, or more names than the game has seats."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from dicegames.engine.geometry import Box
from dicegames.engine.scene import Node
from dicegames.evening.seats import names_with_details
from dicegames.lists.guests import ListedGuest
from dicegames.lists.guests.seats import by_table, seats_for
from dicegames.scenes.base.page import BODY, FOOT_LEFT, MAIN_BUTTON, PAGER, Page
from dicegames.scenes.base.services import Services
from dicegames.text.messages import Msg, Plural, Text
from dicegames.text.names import distinct_short_names, table_label
from dicegames.widgets.basics import Label
from dicegames.widgets.controls import Button, Pager
from dicegames.widgets.theme import ALARM, CREAM

_GROUP_ROW, _HINT, _NAMES = BODY.band(0, 104), BODY.band(116, 56), BODY.trim(top=184)
_GROUP_PAGER, _GROUPS_BESIDE_PAGER = _GROUP_ROW.trim(left=_GROUP_ROW.w - 340), _GROUP_ROW.trim(right=352)
_GROUPS_ON_A_PAGE, _WIDEST_GROUP = 6, 280
_NAME_BOXES = _NAMES.grid(6, 6, 10)
_NOBODY = FOOT_LEFT._replace(w=276)


class _Group(NamedTuple):
    """A group is the guests who are chosen with one click."""

    label: Text
    places: set[int]  # in the page's list, as two guests may have one name


def _groups(guests: Sequence[ListedGuest], most: int) -> list[_Group]:
    """Return the list's tables or, where it has none, equal runs of its names that each fit at a table."""
    tables = by_table((guest, place) for place, guest in enumerate(guests))
    if len(tables) > 1:
        groups = [_Group(table_label(key) if key else Msg("No table"), set(places)) for key, places in tables.items()]
        return [*groups, _Group(Msg("Everyone"), set(range(len(guests))))] if len(guests) <= most else groups
    count = math.ceil(len(guests) / most)
    starts = [math.ceil(len(guests) * index / count) for index in range(count + 1)]
    return [_Group(f"{start + 1}–{end}", set(range(start, end))) for start, end in pairwise(starts)]


class GuestChoicePage(Page):
    """The host chooses who sits at this table: a table of the list with one click, and then anyone by name."""

    name = "guest-choice"
    title = Msg("Who sits at this table?")

    def __init__(
        self,
        services: Services,
        guests: Sequence[ListedGuest],
        most: int,
        use: Callable[[Sequence[ListedGuest]], object],
    ) -> None:
        super().__init__(services)
        self.most, self.use = most, use
        self.guests = [guest for table in by_table((guest, guest) for guest in guests).values() for guest in table]
        people = [seat.guest for seat in seats_for(self.guests, ())]
        with_details = names_with_details(people)
        self.names = distinct_short_names([with_details.get(person, person.name) for person in people])
        self.groups = _groups(self.guests, most)
        self.pager, self.group_pager = Pager(len(_NAME_BOXES)), Pager(_GROUPS_ON_A_PAGE)
        self.chosen = set(self.groups[0].places)

    def _choose_group(self, group: _Group) -> None:
        self.chosen = set(group.places)
        self.pager.page = min(group.places) // self.pager.size

    def _toggle(self, place: int) -> None:
        self.chosen ^= {place}

    def _finish(self) -> None:
        self.back()
        self.use([self.guests[place] for place in sorted(self.chosen)])

    @property
    def _complaint(self) -> Msg | None:
        if not self.chosen:
            return Msg("Click the names of those who sit here.")
        if len(self.chosen) > self.most:
            return Msg("This game seats {most}. Leave out {n} more.", most=self.most, n=len(self.chosen) - self.most)
        return None

    def body(self) -> Iterable[Node]:
        complaint = self._complaint
        yield from self._group_buttons()
        hint = complaint or Msg("This game seats up to {most}. Click a name to add it or leave it out.", most=self.most)
        yield Label(_HINT, hint, 36, ALARM if complaint else CREAM, name="hint", outline=True)
        for place, box in zip(self.pager.current_items(range(len(self.guests))), _NAME_BOXES, strict=False):
            yield self._name_button(place, box)
        yield from self.pager.controls(PAGER)
        yield Button("nobody", _NOBODY, Msg("Clear the ticks"), self.chosen.clear)
        words = Plural("Seat {n} guest", "Seat {n} guests", n=len(self.chosen))
        finish = None if complaint else self._finish
        yield Button("confirm", MAIN_BUTTON, words, finish, main=True, why_disabled=complaint or "")

    def _group_buttons(self) -> Iterable[Node]:
        groups = self.group_pager.current_items(list(enumerate(self.groups)))
        area = _GROUPS_BESIDE_PAGER if self.group_pager.count > 1 else _GROUP_ROW
        for (index, group), box in zip(groups, area.row(len(groups), 10, _WIDEST_GROUP), strict=True):
            tone = "gold" if self.chosen == group.places else "dark"
            size = Plural("{n} guest", "{n} guests", n=len(group.places))
            choose = partial(self._choose_group, group)
            yield Button(f"group-{index}", box, group.label, choose, tone=tone, detail=size, may_truncate=True)
        yield from self.group_pager.controls(_GROUP_PAGER, "groups")

    def _name_button(self, place: int, box: Box) -> Node:
        guest, name, toggle = self.guests[place], self.names[place] or Msg("A bird"), partial(self._toggle, place)
        tone, icon = ("ivory", "check") if place in self.chosen else ("dark", "")
        table = table_label(guest.table) if guest.table else ""
        return Button(f"guest-{place}", box, name, toggle, tone=tone, icon=icon, may_truncate=True, tooltip=table)
