"""A party's pages share the banquet hall as their scenery, and the close-up of one table."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import partial

from dicegames.art.furniture.party_table import Finish, party_table
from dicegames.bobing.art.hall import hall
from dicegames.bobing.hall.party import Party
from dicegames.bobing.scenes.figures import hat_on
from dicegames.engine.drawing.pictures import pic
from dicegames.engine.geometry import SCREEN, Box
from dicegames.engine.scene import Node
from dicegames.evening.seats import Seat
from dicegames.scenes.base.page import Page
from dicegames.scenes.base.services import Services
from dicegames.scenes.seats.seating import places, seating_for
from dicegames.widgets.basics import Picture, backdrop
from dicegames.widgets.controls import HitArea
from dicegames.widgets.players import bird_picture, name_tag

RED_TABLE = Finish(cloth="#a3141e", rim="#6e2a18", trim="#f4c662")


class PartyPage(Page):
    """A party page is set in the banquet hall."""

    keeps_awake = True
    may_be_interrupted = True
    title_box = Box(540, 54, 840, 76)

    def __init__(self, services: Services, party: Party) -> None:
        super().__init__(services)
        self.party = party

    def scenery(self) -> Node:
        return backdrop(hall)


class MiddleLayout:
    """The middle's rows lie between the birds of `table_with_guests`."""

    def __init__(self, guest_count: int) -> None:
        self.whole = Box(SCREEN.cx - 490, seating_for(guest_count).middle_top - 10, 980, 290)
        self.headline = self.whole.band(0, 76)
        self.short_note, self.tall_buttons = self.whole.band(78, 50), self.whole.band(146, 112)
        self.long_note, self.low_buttons = self.whole.band(78, 90), self.whole.band(178, 80)


def table_with_guests(
    seats: Sequence[Seat],
    click: Callable[[Seat], object] | None,
    hover: str,
    with_hats: Collection[Seat] = (),
    away: Collection[Seat] = (),
) -> Iterable[Node]:
    """Draw one large table, with a bird and a name for each seat."""
    seating = seating_for(len(seats))
    top, squareness = seating.table
    yield Picture(pic(party_table, top.w, top.h, squareness, RED_TABLE), top.centre)
    placed = zip(range(len(seats)), seats, places(seating, max(len(seats), 2)), strict=False)
    for index, seat, (x, y) in sorted(placed, key=lambda each: each[2][1]):
        name, faces_left = f"guest-{index}", x > SCREEN.cx + 10
        mood = "happy" if hover == name or seat in with_hats else "calm"
        bird = bird_picture(seat.bird, seating.bird, mood, faces_left)
        yield Picture(bird, (x, y), (0.5, 1), alpha=0.4 if seat in away else 1)
        if seat in with_hats:
            hat = hat_on(seat.bird, seating.bird, (x, y), faces_left)
            yield Picture(hat.picture, hat.centre, name=f"hat-{index}")
        tag = Box(x - seating.tag_width / 2, y - 10, seating.tag_width, seating.tag_height)
        yield from name_tag(seat, tag, seating.name_size, may_truncate=True, padding=8)
        if click:
            yield HitArea(name, tag.trim(top=-0.8 * seating.bird), partial(click, seat), seat.label)
