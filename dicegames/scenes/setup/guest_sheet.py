"""A guest list is checked and corrected on this sheet before anyone is seated."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from dicegames.engine.geometry import Box
from dicegames.engine.scene import Node
from dicegames.lists import guests
from dicegames.lists.form import Cell
from dicegames.lists.guest_form import GuestForm
from dicegames.lists.guests import ListedGuest
from dicegames.lists.reading import ListReading
from dicegames.scenes.base.services import Services
from dicegames.scenes.lists.importing import AnySource, ImportPage, ListKind
from dicegames.scenes.lists.sheet import Column, SheetPage
from dicegames.text.messages import Msg, Plural, Text
from dicegames.text.names import shorten, with_boxes
from dicegames.widgets.basics import Label
from dicegames.widgets.theme import INK, LEFT

UseGuests = Callable[[Sequence[ListedGuest]], object]

_GUEST_LIST = ListKind(
    Msg("Guest list"),
    Msg("Copy the names from a chat or a spreadsheet, then click Paste."),
    Msg("1. Grandma\n2. Leo Tan\n3. Mary Ann"),
)
_NAME = Column("name", Msg("Name"), takes_words=True)
_TABLE = Column("table", Msg("Table number"), 240, "1234567890", takes_words=True)
_DETAILS = Column("details", Msg("Details"), 340)


def open_guest_list(services: Services, use: UseGuests, source: AnySource | None) -> None:
    """Ask for a guest list, unless its `source` is given, and call `use` once the host has agreed with it."""
    services.manager.push(ImportPage(services, _GUEST_LIST, guests.read, partial(GuestSheet, services, use), source))


class GuestSheet(SheetPage[ListedGuest]):
    """The sheet has a name and a table for each guest, with whatever else the list says of them."""

    name = "guest-sheet"
    title = _GUEST_LIST.title
    confirmation = Msg("Seat these guests")
    form: GuestForm

    def __init__(self, services: Services, use: UseGuests, reading: ListReading[ListedGuest]) -> None:
        form = GuestForm()
        form.fill(reading)
        super().__init__(services, form, is_preview=True)
        self._use = use
        has_details = any(guest.details for guest in form.values)
        self.columns = (_NAME, _TABLE, _DETAILS) if has_details else (_NAME, _TABLE)

    def summary(self) -> Text:
        listed = self.form.guests
        count, tables = Plural("{n} guest", "{n} guests", n=len(listed)), {guest.table for guest in listed} - {""}
        return Msg("{guests} at {n} tables", guests=count, n=len(tables)) if len(tables) > 1 else count

    def why_not_use(self) -> Text:
        return "" if self.form.guests else Msg("No names were found in this list.")

    def use(self) -> None:
        self._use(self.form.guests)

    def open_list(self, source: AnySource) -> None:
        open_guest_list(self.services, self._use, source)

    def cell_nodes(self, cell: Cell, box: Box) -> Iterable[Node]:
        if cell.column != _DETAILS.key:
            return super().cell_nodes(cell, box)
        details = " · ".join(value for _, value in self.form.rows[cell.row].value.details)
        words, line = details and with_boxes(shorten(details, 60)), box.trim(left=20).inset(0, 8)
        return [Label(line, words, 34, INK, LEFT, name=f"details-{cell.row}", may_truncate=True)]
