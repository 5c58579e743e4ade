"""The final is played at a table with three places where the six plates would be. No lesser tier is named."""

from collections.abc import Iterable
from functools import partial

from dicegames.art.furniture.party_table import token
from dicegames.art.svg import WHITE
from dicegames.bobing.art.dice import CHINESE_DICE
from dicegames.bobing.art.hall import crown
from dicegames.bobing.art.plate import plate
from dicegames.bobing.hall.party import Party
from dicegames.bobing.positions import place_of, placed_throws
from dicegames.bobing.prizes.final_prizes import PODIUM, place_name
from dicegames.bobing.prizes.prize_words import prizes_in_words
from dicegames.bobing.scenes.figures import Spot
from dicegames.bobing.scenes.prizes.pictures import prize_picture
from dicegames.bobing.scenes.table import layout, plates
from dicegames.bobing.scenes.table.players import BobingPlayersPage
from dicegames.bobing.scenes.table.scene import BobingScene
from dicegames.bobing.scenes.table.view import BobingView
from dicegames.engine.drawing.canvas import Canvas
from dicegames.engine.drawing.pictures import pic
from dicegames.engine.geometry import Box
from dicegames.engine.scene import Node
from dicegames.evening.evening import AnyEvening
from dicegames.rules.bobing.events import Claim
from dicegames.rules.bobing.prizes import LOWER_TIERS, TOP, Line
from dicegames.text.messages import Msg, Text, stacked
from dicegames.widgets.basics import Label, Picture, dice_row
from dicegames.widgets.theme import CREAM, GOLD, INK

_LEFT, _RIGHT = list(layout.PLATES.values())[:3], list(layout.PLATES.values())[3:]
_PLACES = {1: _LEFT[1], 2: _RIGHT[1]._replace(y=330), 3: _RIGHT[1]._replace(y=570)}
_PLACES_WITH_REAL_DICE = dict(zip(PODIUM, _LEFT, strict=True))
_PATTERNS = dict(zip(LOWER_TIERS, Box(_RIGHT[1].x, 290, 288, 550).grid(1, 5), strict=True))
_MEDALS = {1: "#ffc83c", 2: "#d5dbe6", 3: "#e8a468"}


def as_party(evening: AnyEvening | None) -> Party:
    """Return the evening of a final, which is always a party."""
    assert isinstance(evening, Party)
    return evening


class FinalView(BobingView):
    """The host enters a lesser throw of real dice by its pattern, as it may yet decide second and third."""

    no_prize_hint = Msg("or click the dice that it has")

    @property
    def _boxes(self) -> dict[int, Box]:
        return _PLACES_WITH_REAL_DICE if self.scene.real_dice else _PLACES

    def rank_buttons(self) -> dict[str, Box]:
        return {TOP: layout.PLATE_BUTTONS[TOP], **_PATTERNS}

    def plate_spots(self) -> Iterable[Node]:
        return (Spot(f"place-{place}", box, partial(self._tell_about, place)) for place, box in self._boxes.items())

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
        for place, box in self._boxes.items():
            holder = holders.get(place)
            name = self.table.name(holder.seat) if holder else ""
            yield self.memo(("place", place), _place, place, box, tuple(final.prizes_of(place)), holder, name)
        if self.plates_are_buttons:
            for tier, box in _PATTERNS.items():
                yield from dice_row(CHINESE_DICE, plates.pattern_of(tier), (box.cx, box.cy - 3), 40, 0.5)


def _place(place: int, box: Box, prizes: tuple[Line, ...], holder: Claim | None, name: Text) -> Iterable[Node]:
    """Draw a place's plate, and either its title or who holds it with which dice."""
    x, y = box.cx, box.y + 70
    yield Picture(pic(plate, 236), (x, y))
    on_plate = [prize_picture(line, 96) for line in prizes[:1]]
    if place == 1:
        on_plate.insert(0, pic(crown, 130 if prizes else 170))
    for index, picture in enumerate(on_plate):
        yield Picture(picture, (x + 100 * (index - (len(on_plate) - 1) / 2), y - 22))
    title, dice_at = box.band(120, 50), (x, box.y + 187)
    if holder is None:
        yield Label(title, place_name(place), 42, GOLD, name=f"holder-{place}", bold=True, outline=True)
        if place == 1:
            yield from dice_row(CHINESE_DICE, plates.pattern_of(TOP), dice_at, 32, 0.5)
        return
    medal = Box.around((x - 112, y + 14), 68, 68)
    yield Picture(pic(token, medal.w, _MEDALS[place], WHITE), medal.centre)
    yield Label(medal.trim(bottom=6), str(place), 40, INK, bold=True)
    yield Label(title, name, 42, CREAM, name=f"holder-{place}", bold=True, outline=True, may_truncate=True)
    yield from dice_row(CHINESE_DICE, holder.throw.arranged, dice_at, 32, 0.5)


class FinalScene(BobingScene):
    """The final is played like any table's game, and only looks different."""

    name = "final"
    view_type = FinalView


class FinalPlayersPage(BobingPlayersPage):
    """This page shows each finalist with the throw that counts for their place. Nobody joins a final."""

    def side_buttons(self) -> Iterable[Node]:
        return ()

    def holdings(self, seat: int, box: Box) -> Iterable[Node]:
        if place := place_of(self.table.position, seat):
            throw = placed_throws(self.table.position)[place].throw
            yield from dice_row(CHINESE_DICE, throw.arranged, box.centre, round(min(box.h - 8, 56)), 0.5)
