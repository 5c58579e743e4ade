"""A game of Pickomino ends with a feast, at which the worms are counted tile by tile."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from dicegames.art import backdrops, ceremony, props
from dicegames.engine.drawing.canvas import Canvas
from dicegames.engine.drawing.pictures import Pic, pic
from dicegames.engine.geometry import SCREEN, Box, Point
from dicegames.engine.scene import Node
from dicegames.engine.timeline import Script, between, ease, ease_out
from dicegames.pickomino import calls
from dicegames.pickomino.art import feast, tiles
from dicegames.pickomino.art.props import crown
from dicegames.pickomino.art.worms import worm
from dicegames.pickomino.scenes.results.chart import ChartPage
from dicegames.pickomino.scenes.results.decisions import DecisionsPage, people
from dicegames.pickomino.scenes.results.feast import TABLE_TOP, WINNER_SIZE, FeastLayout, FeastPlace
from dicegames.pickomino.table import PickominoTable
from dicegames.rules import pickomino
from dicegames.scenes.base.idle_animation import blinking, brow
from dicegames.scenes.base.page import FOOT_LEFT, FOOT_RIGHT
from dicegames.scenes.base.services import Services
from dicegames.scenes.table import honours
from dicegames.scenes.table.results import ResultsScene
from dicegames.text.messages import Msg, Text
from dicegames.widgets.basics import CustomPaint, Label, Picture, backdrop, pill
from dicegames.widgets.controls import Button, button_face
from dicegames.widgets.effects import Flight
from dicegames.widgets.players import bird_picture, name_tag
from dicegames.widgets.theme import CREAM, GOLD, INK

_HEADING = Box(530, 54, 860, 106)
_BESIDE_CROWN, _HEADING_END = 150, 1524  # the winner's heading runs from their crown to Main menu
_RAISED_TILE_WIDTH = 116
_RAISE_SECONDS, _SHOW_SECONDS, _WORM_SECONDS = 0.18, 0.3, 0.3
_WORM_INTERVAL = 0.09  # between the worms of one tile
_WORM_POSES = 6
_WALK_SECONDS = 0.6
_CROWN_WIDTH_IN_HEAD_RADII = 1.9
_RAYS = pic(props.rays, 760, 0)


class _RaisedTile(NamedTuple):
    """This tile is held up while its worms are counted."""

    seat: int
    tile: int
    since: float


class PickominoResults(ResultsScene[PickominoTable]):
    """The scene turns each player's tiles and heaps their worms on a dish. Then come the crown and the awards."""

    def __init__(self, services: Services, table: PickominoTable) -> None:
        super().__init__(services, table)
        game = table.position
        self._layout = FeastLayout([len(stack) for stack in game.stacks], game.standings(), bool(game.winners))
        self._places = self._layout.places
        self._awards = table.awards()
        self._worms = [0] * len(table.seats)  # on each dish so far
        self._turned: set[int] = set()
        self._raised: _RaisedTile | None = None
        self._walking_since: float | None = None  # while the birds go to their final places
        self._counted = False
        self._crowned = False

    # The ceremony

    def ceremony(self) -> Script:
        stacks = self.table.position.stacks
        yield 0.7
        self.services.announcer.say(Msg("Counting the worms…"))
        for depth in range(max(map(len, stacks))):
            for seat, stack in enumerate(stacks):
                if depth < len(stack):
                    yield from self._count_tile(seat, sorted(stack)[depth])
        yield lambda: not self.effects.flights
        yield 0.5
        if self.table.position.winners and not self.services.manager.reduced_motion:
            self._walking_since = self.timeline.now
            yield _WALK_SECONDS
            self._walking_since = None
        self._places = self._layout.final_places
        self._counted = True
        self.name_winner()
        for winner in self.table.position.winners:
            yield from self._crown(winner)
        yield lambda: not self.services.announcer.speaking
        self.services.announcer.say(calls.scores(self.table.position, self.table.names))

    def settle(self) -> None:
        stacks = self.table.position.stacks
        self._places, self._raised, self._walking_since = self._layout.final_places, None, None
        self._worms = [sum(map(pickomino.worms, stack)) for stack in stacks]
        self._turned = {tile for stack in stacks for tile in stack}
        self._counted = self._crowned = True

    @property
    def offers_hurry(self) -> bool:
        return not self._counted

    def _count_tile(self, seat: int, tile: int) -> Script:
        place = self._places[seat]
        already = sum(pickomino.worms(other) for other in self.table.position.stacks[seat] if other in self._turned)
        self._turned.add(tile)
        self._raised = _RaisedTile(seat, tile, self.timeline.now)
        self.services.sound.play("clack")
        yield _RAISE_SECONDS
        for index in range(already, already + pickomino.worms(tile)):
            picture, served = self._worm_picture(place, index), partial(self._serve_worm, seat)
            self.effects.fly(Flight(picture, place.raised_tile, place.worm(index), _WORM_SECONDS, landed=served))
            yield _WORM_INTERVAL
        yield _SHOW_SECONDS
        self._raised = None

    def _serve_worm(self, seat: int) -> None:
        self._worms[seat] += 1
        self.services.sound.play("chirp")

    def _crown(self, seat: int) -> Script:
        picture, (x, y) = self._crown_on_head(seat)
        self.effects.fly(Flight(picture, (x, -80), (x, y), 0.5, arc=0))
        yield lambda: not self.effects.flights
        self._crowned = True
        self.cheer((x, y))

    # Pictures

    def _worm_picture(self, place: FeastPlace, index: int) -> Pic:
        return pic(feast.heaped_worm, place.worm_width, index % _WORM_POSES)

    def _bird_picture(self, seat: int, place: FeastPlace, mood: str) -> Pic:
        return bird_picture(self.table.seats[seat].bird, place.bird_size, mood, place.facing_left)

    def _winner_picture(self, seat: int) -> Pic:
        return bird_picture(self.table.seats[seat].bird, WINNER_SIZE, "happy")

    def _winner_feet(self, seat: int) -> Point:
        name = self._layout.final_places[seat].name
        return name.cx, name.y + 22

    def _crown_on_head(self, seat: int) -> tuple[Pic, Point]:
        """Return the crown that fits the winner, and its centre."""
        (x, y), head_radius = brow(self.table.seats[seat].bird, WINNER_SIZE, self._winner_feet(seat))
        width = round(_CROWN_WIDTH_IN_HEAD_RADII * head_radius)
        return pic(crown, width), (x, y - 0.35 * width)

    def preload(self) -> Iterable[Pic]:
        game = self.table.position
        yield from super().preload()
        yield from (_RAYS, button_face(FOOT_LEFT, "ivory", "rest"))
        yield from (node.picture for node in self._honours() if isinstance(node, Picture))
        for seat, place in enumerate(self._places):
            yield from (self._bird_picture(seat, place, mood) for mood in ("calm", "blink", "happy"))
            final_place = self._layout.final_places[seat]
            laid = self._laid_place(seat, final_place, game.score(seat), frozenset(game.stacks[seat]), None)
            yield from (node.picture for node in laid if isinstance(node, Picture))
            if seat not in game.winners:
                yield from (self._bird_picture(seat, final_place, mood) for mood in ("calm", "blink"))
            yield from (self._worm_picture(place, pose) for pose in range(_WORM_POSES))
            for tile in game.stacks[seat]:
                yield from (pic(tiles.tile, tile, place.tile_width), pic(tiles.tile, tile, _RAISED_TILE_WIDTH))
        for winner in game.winners:
            yield from (self._winner_picture(winner), self._crown_on_head(winner)[0])

    # The view

    def scenery(self) -> Node:
        return backdrop(backdrops.evening)

    @property
    def _heading_box(self) -> Box:
        if not self._counted or not self.table.position.winners:
            return _HEADING
        left = self._winner_feet(self.table.position.winners[0])[0] + _BESIDE_CROWN
        return _HEADING._replace(x=left, w=_HEADING_END - left)

    def heading(self, text: Text) -> Node:
        return Label(self._heading_box, text, 90, GOLD, name="title", outline=True, bold=True)

    def body(self) -> Iterable[Node]:
        winners = self.table.position.winners if self._counted else []
        yield from self._birds(winners)
        yield Picture(pic(feast.table, self._layout.table_width), (SCREEN.cx, TABLE_TOP), (0.5, 0))
        for winner in winners:
            yield Picture(self._winner_picture(winner), self._winner_feet(winner), (0.5, 1))
            if self._crowned:
                yield Picture(*self._crown_on_head(winner), name="crown")
        for seat, stack in enumerate(self.table.position.stacks):
            turned = frozenset(self._turned.intersection(stack))
            raised_tile = self._raised.tile if self._raised and self._raised.seat == seat else None
            place, worms = self._places[seat], self._worms[seat]
            yield self.memo(("place", seat), self._laid_place, seat, place, worms, turned, raised_tile)
        if not self._counted:
            yield self.heading(Msg("Counting the worms…"))
            yield CustomPaint(self._paint_raised_tile)
            return
        yield self.heading(self.outcome)
        yield self.memo("honours", self._honours)
        words, show = Msg("How the game went"), partial(self._open_page, ChartPage)
        yield Button("chart", FOOT_LEFT, words, show, tone="ivory", icon="chart", size=38)
        if people(self.table):
            words, show = Msg("Best and worst moves"), partial(self._open_page, DecisionsPage)
            yield Button("decisions", FOOT_RIGHT, words, show, tone="ivory", icon="bulb", size=38)

    def _open_page(self, page: type[ChartPage | DecisionsPage]) -> None:
        self.open(page(self.services, self.table))

    def _birds(self, winners: list[int]) -> Iterable[Node]:
        for winner in winners:
            x, y = self._places[winner].feet
            yield Picture(_RAYS, (x, y - 130))
        for seat, place in enumerate(self._places):
            if seat not in winners:
                is_served = self._raised is not None and self._raised.seat == seat
                mood = "happy" if is_served else blinking(self.time, seat)
                yield Picture(self._bird_picture(seat, place, mood), self._feet(seat), (0.5, 1))

    def _feet(self, seat: int) -> Point:
        if self._walking_since is None:
            return self._places[seat].feet
        progress = ease((self.timeline.now - self._walking_since) / _WALK_SECONDS)
        return between(self._places[seat].feet, self._layout.final_places[seat].feet, progress)

    def _laid_place(
        self, seat: int, place: FeastPlace, worms: int, turned: frozenset[int], raised_tile: int | None
    ) -> Iterable[Node]:
        stack = sorted(self.table.position.stacks[seat])
        yield from name_tag(self.table.seats[seat], place.name, place.name_size, may_truncate=True)
        yield Picture(pic(feast.cutlery, round(1.2 * place.dish_width)), place.dish)
        yield Picture(pic(ceremony.dish, place.dish_width), place.dish)
        for index, tile in enumerate(stack):
            if tile not in turned:
                yield Picture(pic(tiles.edge, place.tile_width), place.tile(index))
                yield Picture(pic(feast.tile_back_pattern, place.tile_width), place.tile(index))
            elif tile != raised_tile:
                yield Picture(pic(tiles.tile, tile, place.tile_width), place.tile(index))
        for index in range(worms):
            yield Picture(self._worm_picture(place, index), place.worm(index))
        score = place.score
        yield Picture(pic(pill, score.w, score.h, GOLD), score.centre)
        yield Picture(pic(pill, score.w - 8, score.h - 8, CREAM), score.centre)
        yield Label(score.trim(left=14, right=78), str(worms), 56, INK, name=f"worms-{seat}", bold=True)
        yield Picture(pic(worm, 62), (score.right - 46, score.cy))

    def _paint_raised_tile(self, canvas: Canvas) -> None:
        if self._raised is None:
            return
        seat, tile, since = self._raised
        place, stack = self._places[seat], sorted(self.table.position.stacks[seat])
        progress = ease_out((self.timeline.now - since) / _RAISE_SECONDS)
        at = between(place.tile(stack.index(tile)), place.raised_tile, progress)
        turning = max(progress, 0.05), 0.5 + 0.5 * progress
        canvas.put(pic(tiles.tile, tile, _RAISED_TILE_WIDTH), at, zoom=turning, animated=True)

    def _honours(self) -> Iterable[Node]:
        places, games_won = self._layout.final_places, honours.games_won(self.table)
        for seat, (place, wins) in enumerate(zip(places, games_won, strict=True)):
            if award := self._awards[seat]:
                yield from honours.award_nodes(award, seat, place.award, place.award_size)
            yield from honours.cup_nodes(wins, seat, place.cup, place.cup_size)
        yield from self._tie_note()

    def _tie_note(self) -> Iterable[Node]:
        game = self.table.position
        first, second = game.standings()[:2]
        if game.winners and game.score(first) == game.score(second):
            words = Msg("A tie in worms: the highest tile, {tile}, decides.", tile=max(game.stacks[first]))
            box = self._heading_box.trim(left=60).band(_HEADING.h, 80)
            yield Label(box, words, 34, CREAM, (0.5, 0), name="tie", bold=True, outline=True)
