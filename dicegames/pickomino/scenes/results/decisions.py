"""Each person can see their best decision and their costliest one after the game, with the dice."""

from collections.abc import Iterable
from functools import partial

from dicegames.art import birds, dice
from dicegames.bots.decisions import Decision, Verdict, WeighedMove, verdicts
from dicegames.bots.reasons import command
from dicegames.bots.turn_plan import kept_face
from dicegames.engine.drawing.pictures import Pic, pic
from dicegames.engine.geometry import Box, Point
from dicegames.engine.scene import Node
from dicegames.evening.seats import PERSON
from dicegames.pickomino.art import tiles
from dicegames.pickomino.art.dice import WORM_DICE
from dicegames.pickomino.art.tray import tray
from dicegames.pickomino.narration import percent
from dicegames.pickomino.table import PickominoTable
from dicegames.rules.pickomino import TILES, Busted, Pickomino, Took
from dicegames.scenes.base.page import MAIN_BUTTON, Page
from dicegames.scenes.base.services import Services
from dicegames.text.messages import Msg, Plural, Text
from dicegames.widgets.basics import CustomPaint, Label, Picture, badge, dice_row, pill, tick_or_cross
from dicegames.widgets.controls import Button, button_faces
from dicegames.widgets.players import bird_picture
from dicegames.widgets.theme import ALARM, CREAM, GOLD, GREEN, LEFT, RIGHT

_PEOPLE = Box(96, 142, 1728, 88)
_WIDEST_PERSON, _PERSON_BADGE = 380, 60
_MOST_NAMED = 4  # with more people, the buttons have only birds, and the title says whose
_TRAYS = Box(96, 242, 1728, 656).row(2, 24)
_TRAYS_ALONE = Box(96, 196, 1728, 656).row(2, 24)  # with one person, there is no row of buttons above them
_SHELF_HEIGHT = 116
_TRAY = pic(tray, _TRAYS[0].w, _TRAYS[0].h, _SHELF_HEIGHT)
_TILE_WIDTH, _TILE_PITCH, _GAP_AFTER_GRILL, _HOLDER_BADGE = 46, 49, 22, 46
_DIE_EDGE, _DIE_PITCH = 72, 79.2
_BIRD_SIZE = 300
_PALE_GREEN, _DARK_GREEN = (206, 236, 212), (8, 56, 34)


class _TrayLayout:
    """These boxes hold the parts of one decision in its tray."""

    def __init__(self, box: Box) -> None:
        inside = box.inset(36)
        self.heading = inside.band(24, 56)
        self.tiles = inside.band(86, 88)
        self.dice_labels, self.dice_y = inside.band(212, 40), box.y + 294
        self.chance_heading = inside.band(342, 36).inset(20)
        self.moves = inside.band(378, 64), inside.band(448, 64)
        self.shelf = inside.band(box.h - 18 - _SHELF_HEIGHT + 8, _SHELF_HEIGHT - 12)
        self.bird_feet: Point = box.cx, box.y + 420
        self.news = inside.band(430, 80)


def people(table: PickominoTable) -> list[int]:
    """Return the seats that people played, as only their decisions are shown."""
    return [index for index, seat in enumerate(table.seats) if seat.controller == PERSON]


class DecisionsPage(Page):
    """The page shows the verdicts that a worker has worked out. The main button goes from person to person."""

    name = "decisions"

    def __init__(self, services: Services, table: PickominoTable) -> None:
        super().__init__(services)
        self.table, self._people = table, people(table)
        self._verdicts = services.manager.jobs.submit(verdicts, table.record(), self._people, table.options.open_scores)
        self._show(self._people[0])

    def _show(self, seat: int) -> None:
        self._seat = seat
        self.title = Msg("{name}'s choices", name=self.table.name(seat))

    def preload(self) -> Iterable[Pic]:
        yield from button_faces(MAIN_BUTTON, "gold")
        yield from (pic(tiles.tile, tile, _TILE_WIDTH) for tile in TILES)
        yield from (pic(dice.flat, WORM_DICE, face, _DIE_EDGE) for face in range(1, 7))
        for seat in self.table.seats:
            yield pic(birds.badge, seat.bird, _HOLDER_BADGE)

    def body(self) -> Iterable[Node]:
        trays = _TRAYS_ALONE
        if len(self._people) > 1:
            trays = _TRAYS
            yield from self._person_buttons()
        yield from (Picture(_TRAY, box.centre) for box in trays)
        left, right = map(_TrayLayout, trays)
        yield Label(left.heading, Msg("Best move"), 46, GOLD, bold=True)
        yield Label(right.heading, Msg("Worst move"), 46, GOLD, bold=True)
        if self._verdicts.done():
            verdict = self._verdicts.result()[self._seat]
            yield from self._best(verdict, left)
            yield from self._costliest(verdict, right)
        else:
            yield from (Label(layout.news, Msg("The coach is thinking…"), 40, bold=True) for layout in (left, right))
        yield self._main_button()

    def _main_button(self) -> Node:
        later = [seat for seat in self._people if seat > self._seat]
        if not later:
            return self.done_button()
        return Button("next", MAIN_BUTTON, Msg("Next player"), partial(self._show, later[0]), main=True)

    def _person_buttons(self) -> Iterable[Node]:
        count = len(self._people)
        named = count <= _MOST_NAMED
        for index, box in zip(self._people, _PEOPLE.row(count, 12, _WIDEST_PERSON if named else 150), strict=True):
            seat = self.table.seats[index]
            yield Button(
                f"person-{index}",
                box,
                seat.label if named else "",
                partial(self._show, index),
                tone="ivory" if index == self._seat else "dark",
                picture=pic(birds.badge, seat.bird, _PERSON_BADGE),
                size=36,
                may_truncate=True,
                tooltip="" if named else seat.label,
            )

    def _best(self, verdict: Verdict, layout: _TrayLayout) -> Iterable[Node]:
        if decision := verdict.best:
            yield from self._position(decision, layout)
            yield from _move(decision, decision.better, Msg("You chose"), layout.moves[0], "best-made")
            yield from _move(decision, decision.worse, Msg("Tempting"), layout.moves[1], "best-tempting")
        else:
            yield from self._instead(Msg("Nothing stood out this time."), "calm", layout, "no-best")

    def _costliest(self, verdict: Verdict, layout: _TrayLayout) -> Iterable[Node]:
        if decision := verdict.costliest:
            yield from self._position(decision, layout)
            yield from _move(decision, decision.worse, Msg("You chose"), layout.moves[0], "costliest-made")
            yield from _move(decision, decision.better, Msg("Better"), layout.moves[1], "costliest-better")
        elif verdict.choices:
            words = Plural("No real mistake in {n} choice!", "No real mistake in {n} choices!", n=verdict.choices)
            yield from self._instead(words, "happy", layout, "no-mistake")
        else:
            yield from self._instead(Msg("You had no choice to make."), "calm", layout, "no-choice")

    def _instead(self, words: Text, mood: str, layout: _TrayLayout, name: str) -> Iterable[Node]:
        """Show the person's bird and a few words, where there is no decision to show."""
        bird = bird_picture(self.table.seats[self._seat].bird, _BIRD_SIZE, mood)
        yield CustomPaint(lambda canvas: canvas.put(bird, layout.bird_feet, (0.5, 1), optional=True))
        yield Label(layout.news, words, 48, name=name, bold=True)

    def _position(self, decision: Decision, layout: _TrayLayout) -> Iterable[Node]:
        """Show the tiles and dice that lay there, the coach's reason, and how the turn ended."""
        yield from self._tiles(decision.game, layout.tiles)
        yield from _dice(decision, layout)
        yield Label(layout.chance_heading, Msg("Chance of winning"), 28, CREAM, RIGHT)
        reason, end = layout.shelf.grid(1, 2, 0)
        yield Label(reason, decision.reason, 32, bold=True)
        yield Label(end, _how_it_ended(decision.end), 32, _PALE_GREEN)

    def _tiles(self, game: Pickomino, box: Box) -> Iterable[Node]:
        """Show the grill, and then each top tile with its holder's bird."""
        tops = [(seat, stack[-1]) for seat, stack in zip(self.table.seats, game.stacks, strict=True) if stack]
        gap = _GAP_AFTER_GRILL if tops else 0
        x = box.cx - (_TILE_PITCH * (len(game.grill) + len(tops) - 1) + gap) / 2
        for tile in game.grill:
            yield Picture(pic(tiles.tile, tile, _TILE_WIDTH), (x, box.cy))
            x += _TILE_PITCH
        for seat, tile in tops:
            yield Picture(pic(tiles.tile, tile, _TILE_WIDTH), (x + gap, box.cy))
            yield badge(seat.bird, (x + gap, box.bottom + 12), _HOLDER_BADGE)
            x += _TILE_PITCH


def _dice(decision: Decision, layout: _TrayLayout) -> Iterable[Node]:
    """Show the kept dice and then the roll, sorted as at the table. A tick and a cross mark the faces in question."""
    game, room = decision.game, layout.dice_labels
    rolled = sorted(game.rolled)
    gap = 80 if game.kept and rolled else 0
    left = room.cx - (_DIE_PITCH * (len(game.kept) + len(rolled)) + gap) / 2
    kept_box = room._replace(x=left, w=_DIE_PITCH * len(game.kept))
    rolled_box = room._replace(x=kept_box.right + gap, w=_DIE_PITCH * len(rolled))
    groups = (kept_box, game.kept, Msg("Kept: {total}", total=game.total)), (rolled_box, rolled, Msg("Rolled"))
    for box, faces, words in groups:
        if faces:
            yield Label(box.inset(-36), words, 32, bold=True)
            yield from dice_row(WORM_DICE, faces, (box.cx, layout.dice_y), _DIE_EDGE, align=0.5)
    if rolled:
        for move, is_better in (decision.better.move, True), (decision.worse.move, False):
            face = kept_face(move)
            middle = rolled_box.x + _DIE_PITCH * (rolled.index(face) + rolled.count(face) / 2)
            yield from tick_or_cross(is_better, (middle, layout.dice_y + 30), 34)


def _move(decision: Decision, weighed: WeighedMove, caption: Text, box: Box, name: str) -> Iterable[Node]:
    is_better = weighed == decision.better
    caption_box, words_box = box.trim(left=68)._replace(w=170), box.trim(left=246, right=170)
    chance_box = box.trim(left=box.w - 170, right=20)
    yield Picture(pic(pill, box.w, box.h, _DARK_GREEN), box.centre)
    yield from tick_or_cross(is_better, (box.x + 32, box.cy), 48)
    yield Label(caption_box, caption, 32, _PALE_GREEN, LEFT)
    yield Label(words_box, command(decision.game, weighed.move), 42, CREAM, LEFT, name=name, bold=True)
    colour = GREEN if is_better else ALARM
    yield Label(chance_box, percent(weighed.win_chance), 50, colour, RIGHT, name=f"{name}-chance", bold=True)


def _how_it_ended(end: Took | Busted | None) -> Text:
    if isinstance(end, Took):
        if end.victim is None:
            return Msg("That turn, you took the {tile}.", tile=end.tile)
        return Msg("That turn, you stole the {tile}.", tile=end.tile)
    return Msg("That turn, you went bust.") if end else ""
