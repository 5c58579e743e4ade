"""The final is played at a table with three places where the six plates would be."""

from collections.abc import Iterable
from functools import partial

from dicegames.art.furniture.party_table import token
from dicegames.art.svg import WHITE
from dicegames.bobing.art.dice import CHINESE_DICE
from dicegames.bobing.art.hall import crown
from dicegames.bobing.art.plate import plaque, plate
from dicegames.bobing.hall.party import Party
from dicegames.bobing.positions import placed_throws
from dicegames.bobing.prizes.final_prizes import PODIUM, place_name
from dicegames.bobing.prizes.prize_words import prize_name, prizes_in_words
from dicegames.bobing.scenes.figures import Spot
from dicegames.bobing.scenes.prizes.pictures import prize_picture
from dicegames.bobing.scenes.table import plates
from dicegames.bobing.scenes.table.layout import PlatePlace
from dicegames.bobing.scenes.table.scene import BobingScene
from dicegames.bobing.scenes.table.view import BobingView
from dicegames.engine.drawing.canvas import Canvas
from dicegames.engine.drawing.pictures import pic
from dicegames.engine.geometry import Box
from dicegames.engine.scene import Node
from dicegames.evening.evening import AnyEvening
from dicegames.rules.bobing.events import Claim
from dicegames.rules.bobing.prizes import LOWER_TIERS, TIER_NAMES, TOP, Line
from dicegames.text.messages import Msg, Text, dotted, stacked
from dicegames.widgets.basics import Label, Picture, dice_row
from dicegames.widgets.theme import GOLD, INK

_RANKS = dict(zip(LOWER_TIERS, Box(1304, 280, 272, 560).grid(1, 5, 8), strict=True))  # with real dice
# The first place is kept for a 状元, so until one is thrown, nobody is ahead of the second.
_BEFORE_A_LEADER = {2: Msg("Best yet"), 3: Msg("Next best")}
_MEDALS = {1: "#ffc83c", 2: "#d5dbe6", 3: "#e8a468"}


def as_party(evening: AnyEvening | None) -> Party:
    """Return the evening of a final, which is always a party."""
    assert isinstance(evening, Party)
    return evening


class FinalView(BobingView):
    """The host enters a lesser throw of real dice by its rank, as it may yet decide second and third."""

    no_prize_hint = Msg("or click the dice that it has")

    @property
    def _places(self) -> dict[int, PlatePlace]:
        """The champion's plate is alone on its side, unless the other side has the buttons for real dice."""
        six = list(self.animator.crowd.plates.values())
        if self.scene.real_dice:
            return dict(zip(PODIUM, six, strict=False))
        (x, y), width = six[4]
        return {1: six[1], 2: PlatePlace((x, y - 130), width), 3: PlatePlace((x, y + 130), width)}

    def rank_buttons(self) -> dict[str, Box]:
        return {TOP: self._places[1].area, **_RANKS}

    def plate_spots(self) -> Iterable[Node]:
        for place, plate_place in self._places.items():
            yield Spot(f"place-{place}", plate_place.area, partial(self._tell_about, place))

    def _tell_about(self, place: int) -> None:
        prizes = as_party(self.scene.evening).final.prizes_of(place)
        how = Msg("The next best throws take the other places.")
        if place == 1:
            how = Msg("The highest Top Scholar throw wins.")
        self.scene.ask(place_name(place), stacked([prizes_in_words(prizes), how]) if prizes else how)

    def paint_hat(self, canvas: Canvas) -> None:
        """The hat is hidden until somebody leads, as it has no plate to wait on."""
        if self.animator.leader:
            super().paint_hat(canvas)

    def plates(self) -> Iterable[Node]:
        holders: dict[int, Claim | None] = dict(placed_throws(self.animator.shown))
        holders[1] = self.animator.leader  # which waits for the show
        final = as_party(self.scene.evening).final
        for place, at in self._places.items():
            holder, prizes = holders.get(place), tuple(final.prizes_of(place))
            name = self.table.name(holder.seat) if holder else ""
            title = place_name(place) if holders[1] or not holder else _BEFORE_A_LEADER[place]
            yield self.memo(("place", place), _place, place, title, at, prizes, holder, name, self.language)
        if self.plates_are_buttons:
            yield self.memo("ranks", _ranks)


def _ranks() -> Iterable[Node]:
    for tier, box in _RANKS.items():
        yield Picture(pic(plaque, round(box.w), round(box.h)), box.centre)
        yield Label(box.band(6, 44), TIER_NAMES[tier], 34, GOLD, name=f"title-{tier}", bold=True)
        yield from dice_row(CHINESE_DICE, plates.pattern_of(tier), (box.cx, box.y + 72), 36, 0.5)


def _place(
    place: int, title: Text, at: PlatePlace, prizes: tuple[Line, ...], holder: Claim | None, name: Text, language: str
) -> Iterable[Node]:
    """Draw a place's plate with its prize. Its caption names the prize, and whoever holds it with which dice."""
    x, y = at.centre
    yield Picture(pic(plate, at.width), at.centre)
    on_plate = [prize_picture(line, 128 if place == 1 else 104) for line in prizes[:1]]
    if place == 1:
        on_plate.insert(0, pic(crown, 140 if prizes else 190))
    for index, picture in enumerate(on_plate):
        yield Picture(picture, (x + 124 * (index - (len(on_plate) - 1) / 2), y - 28))
    medal = Box.around(at.counter, 60, 60)
    yield Picture(pic(token, medal.w, _MEDALS[place], WHITE), medal.centre)
    yield Label(medal.trim(bottom=6), str(place), 38, INK, bold=True)
    faces = holder.throw.arranged if holder else plates.pattern_of(TOP) if place == 1 else ()
    notes = dotted(name, *map(prize_name, prizes[:1]))
    yield from plates.caption(str(place), at, title, faces, notes, language)


class FinalScene(BobingScene):
    """The final is played like any table's game, and only looks different."""

    name = "final"
    view_type = FinalView
