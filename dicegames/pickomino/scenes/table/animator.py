"""Pickomino's animator acts out each step of the game."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from dicegames.engine.drawing.pictures import pic
from dicegames.engine.geometry import Box
from dicegames.engine.timeline import Script
from dicegames.evening.intents import END, Intent
from dicegames.evening.seats import PERSON
from dicegames.pickomino import calls
from dicegames.pickomino.art import tiles
from dicegames.pickomino.art.dice import WORM_DICE
from dicegames.pickomino.narration import turn_ending
from dicegames.pickomino.prompts import FEW_TILES
from dicegames.pickomino.recap import Recap, recap_for
from dicegames.pickomino.remarks import Remark, Remarks
from dicegames.pickomino.scenes.table import layout, starter_draw, steal
from dicegames.pickomino.scenes.table.starter_draw import StarterDraw
from dicegames.pickomino.scenes.table.steal import Steal
from dicegames.pickomino.table import PickominoTable
from dicegames.rules.pickomino import DICE, Busted, Kept, Pickomino, Rolled, Took
from dicegames.rules.record import Step
from dicegames.scenes.base.services import Services
from dicegames.scenes.table.animator import Animator
from dicegames.text.messages import Msg
from dicegames.widgets.effects import Flight

BURN_SECONDS = 1.0
CHANGE_SECONDS = 0.5  # for one bird to step up to the tray, and another to go back
_SORT_SECONDS = 0.36  # for the dice to slide into their groups
_GATHER_SECONDS = 0.45  # for the dice to be heaped up for the next player
_LABEL_SECONDS = 0.04  # so that the groups' labels are not drawn in the busy frame that ends the step
_BUST_SECONDS = 1.6  # for which a bust's dice and its cause are shown, before any tile moves
_COMPUTER_THROW_SPEED = 2.0  # its dice fly and sort themselves faster; the time to look at them is what counts
_CHOICE_SECONDS = 0.3  # for which the dice that a computer keeps are lit, before they go to the shelf
_REMARK_SECONDS = 3.5  # whatever the pace, while the game goes on
_SKIP_COOLDOWN = 0.6  # seconds after a skip in which a press does nothing, as it may be the rest of a double click
_LAST_RECAP_SECONDS = 3.0  # before the results, if the game ended during a skip


class PlayerChange(NamedTuple):
    """A player change swaps the bird that stands beside the tray."""

    leaving: int | None  # a seat
    since: float


class PickominoAnimator(Animator[Pickomino]):
    """The animator rolls, sorts and keeps dice, and carries tiles for takes, steals and busts.

    Dice are numbered with the kept ones first, in the order kept; the rest follow in the order rolled.
    `shown` passes the turn on only when every tile has landed.
    """

    table: PickominoTable

    def __init__(self, services: Services, table: PickominoTable) -> None:
        super().__init__(services, table, WORM_DICE, layout.FELT)
        self.dice.zoom = layout.THROW_ZOOM
        self._remark_dealer = Remarks(services.effects_rng)

    def restore(self, steps: Sequence[Step[Pickomino]]) -> None:
        game = self.shown
        self.picked_face: int | None = None  # its dice are on the shelf, but it is not yet kept
        self.chosen_face: int | None = None  # a computer player is about to keep it
        self.groups = layout.groups(game)
        self.recap: Recap | None = None  # from the end of a skip until the next dice rest
        self.remarks: list[Remark] = []  # about the latest steal or bust
        self._remarks_until = 0.0
        self.ending: Step[Pickomino] | None = None  # the step that is ending the turn
        self.bust: Step[Pickomino] | None = None  # while its dice and its cause are shown
        self.steal: Steal | None = None
        self.starter_draw: StarterDraw | None = None
        self.player_change: PlayerChange | None = None
        self.tile_in_air: int | None = None
        self.tile_to_burn: int | None = None  # turned over in the game, but not yet on the screen
        self.burning_since: float | None = None
        self.moods: dict[int, tuple[str, float]] = {}  # each seat's latest, and since when
        self.last_turn = next((step for step in reversed(steps) if turn_ending(step)), None)
        self._tiles_landed = False
        self.standing = steps[-1].before.seat if game.over and steps else game.seat  # beside the tray
        kept = [layout.on_shelf(index, face) for index, face in enumerate(game.kept)]
        others = layout.grouped_poses(self.groups) or layout.waiting(game.dice_left)
        self.first_unrolled = DICE if game.rolled else len(kept)  # the index from which dice show no faces
        self.dice.arrange(kept + others, 0.3 if self.dice.resting_poses else 0)

    @property
    def moving(self) -> bool:
        return super().moving or self.change_progress < 1 or (self.recap is not None and self.thrower.cooling_down)

    @property
    def remarks_shown(self) -> list[Remark]:
        return self.remarks if self.timeline.real_time < self._remarks_until else []

    @property
    def change_progress(self) -> float:
        """The birds have got this far in changing places. From 1 on, they have arrived."""
        if self.player_change is None or self.services.manager.reduced_motion:
            return 1
        return (self.timeline.now - self.player_change.since) / CHANGE_SECONDS

    @property
    def tiles_shown(self) -> Pickomino:
        """This position's grill and stacks are on the screen. It is ahead of `shown` once a tile has landed."""
        return self.ending.after if self.ending and self._tiles_landed else self.shown

    def dice_showing(self, face: int | None) -> list[int]:
        """Return the indexes of the rolled dice that show `face`."""
        return [len(self.shown.kept) + i for i, rolled in enumerate(self.shown.rolled) if rolled == face]

    @property
    def dice_to_roll(self) -> list[int]:
        picked = self.dice_showing(self.picked_face)
        return [index for index in range(len(self.shown.kept), DICE) if index not in picked]

    def pick(self, face: int | None) -> None:
        """Slide a face's dice to the shelf, and any others back."""
        self.picked_face = face
        first = len(self.shown.kept)
        places = self.dice.resting_poses[:first] + layout.grouped_poses(self.groups)
        for offset, index in enumerate(self.dice_showing(face)):
            places[index] = layout.on_shelf(first + offset, self.shown.rolled[index - first])
        self.dice.arrange(places)
        self.services.sound.play("slide")

    def set_mood(self, seat: int, mood: str) -> None:
        self.moods[seat] = mood, self.timeline.real_time

    def draw_starter(self) -> Script:
        """Show the lot falling on the player who starts."""
        order = list(range(len(self.shown.players)))
        self.services.effects_rng.shuffle(order)
        self.starter_draw = draw = StarterDraw(order, self.shown.seat, self.timeline.now)
        for _ in range(starter_draw.TICKS):
            yield starter_draw.SWEEP_SECONDS / starter_draw.TICKS
            self.services.sound.play("tick")
        self.set_mood(draw.starter, "happy")
        self.effects.stars(draw.place_of(draw.starter), 12, 500)
        self.services.sound.play("chirp")
        yield 1.1
        self.starter_draw, self.player_change = None, PlayerChange(None, self.timeline.now)

    def first_person_from(self, seat: int) -> int | None:
        """Return the first seat, from `seat` on, that a person plays."""
        count = len(self.table.seats)
        return next((other % count for other in range(seat, seat + count) if not self.is_computer(other % count)), None)

    def show_skipped(self, last_shown: Pickomino, steps: Sequence[Step[Pickomino]]) -> Script:
        """Give a recap to the person whose turn it is or, if the game is over, would have been next."""
        self.services.manager.redraw()
        self.services.announcer.hush()
        self.thrower.start_cooldown(_SKIP_COOLDOWN)
        person = self.first_person_from(self.shown.seat)
        if person is not None:
            self.recap = recap_for(person, steps, with_own_turn=last_shown.seat == person)
        if self.recap is None:
            return
        self.services.sound.play("steal" if self.recap.thefts else "chirp")
        if self.shown.over:
            self.services.announcer.say(Msg("The game is over."))
            yield _LAST_RECAP_SECONDS

    def perform(self, step: Step[Pickomino], intent: Intent) -> Script:
        for event in step.events:
            if isinstance(event, Rolled):
                yield from self._roll(event, intent.energy)
            elif isinstance(event, Kept):
                yield from self._keep(event, step)
            elif isinstance(event, Took):
                yield from self._take(event, step)
            elif isinstance(event, Busted):
                yield from self._bust(event, step)
        self.shown, self.picked_face = step.after, None
        if step.move == END:
            self.groups = []
        elif turn_ending(step):
            yield from self._pass_turn(step)

    def is_computer(self, seat: int) -> bool:
        return self.table.seats[seat].controller != PERSON

    def _roll(self, event: Rolled, energy: float | None) -> Script:
        computer = self.is_computer(event.seat)  # one click hurries a computer's whole turn
        if computer:
            self.timeline.speed = _COMPUTER_THROW_SPEED
        yield from self.thrower.throw(self.dice_to_roll, event.faces, energy, shake_seconds=0.2, keep_hurrying=computer)
        self.recap, self.first_unrolled = None, DICE
        if not computer:  # the top of the felt is needed to say what to do
            self.remarks = []
        groups = layout.groups(replace(self.shown, rolled=event.faces))
        self.dice.arrange(self.dice.resting_poses[: len(self.shown.kept)] + layout.grouped_poses(groups), _SORT_SECONDS)
        yield lambda: not self.dice.moving
        self.timeline.speed = 1
        self.groups = groups
        yield _LABEL_SECONDS

    def _keep(self, event: Kept, step: Step[Pickomino]) -> Script:
        if self.is_computer(event.seat):
            self.chosen_face = event.face
            yield _CHOICE_SECONDS
            self.chosen_face = None
        if self.picked_face != event.face:
            self.pick(event.face)
        self.dice.reorder([*range(len(self.shown.kept)), *self.dice_showing(event.face), *self.dice_to_roll])
        self.groups = []
        if turn_ending(step):  # a bust follows, once the dice have reached the shelf
            yield 0.4

    def _take(self, event: Took, step: Step[Pickomino]) -> Script:
        self._begin_ending(event, step)
        start, end = layout.tile_box(step.before, event.tile), layout.top_tile(step.after, event.seat)
        self.tile_in_air = event.tile
        if event.victim is None:
            self._clear_tray(step, _GATHER_SECONDS)
            self.set_mood(event.seat, "happy")
            self.services.sound.play("chirp")
            yield from self._carry(event.tile, start, end, 0.6)
        else:
            self._clear_tray(step, 0)  # unseen, as the table dims
            yield from self._steal(Steal(event.tile, event.seat, event.victim, start, self.timeline.now), end)
        self._land(end)
        self.effects.sparks(end.centre, 10, 300)
        if not self.is_computer(event.seat):  # a moment to enjoy it
            yield 0.2

    def _steal(self, show: Steal, end: Box) -> Script:
        self.steal = show
        self.services.sound.play("slide")
        yield steal.WON_AT
        self.services.sound.play("steal")
        self.effects.stars(steal.STARS, 10)
        yield steal.SECONDS - steal.WON_AT
        self.steal = None
        self._show_remarks()
        self.set_mood(show.thief, "happy")
        self.set_mood(show.victim, "sad")
        self.effects.fly(steal.flight_home(show, end))
        yield lambda: not self.effects.flights

    def _bust(self, event: Busted, step: Step[Pickomino]) -> Script:
        self._begin_ending(event, step)
        self.bust = step
        if not self.groups:
            places, kept = self.dice.resting_poses, len(event.kept)
            self.dice.arrange(places[:kept] + layout.given_up(places[kept:]))
        self.set_mood(event.seat, "shocked")
        self.services.sound.play("bust")
        self.effects.shake_screen(0.2)
        yield _BUST_SECONDS

        self._show_remarks()
        for seat in range(len(self.shown.players)):
            self.set_mood(seat, "sad" if seat == event.seat else "sly")
        if event.returned:
            self.tile_in_air = event.returned
            slot = layout.slot(event.returned)
            yield from self._carry(event.returned, layout.top_tile(step.before, event.seat), slot, 0.6)
            self._land(slot)
        if event.turned:
            self._tiles_landed, self.tile_to_burn, self.burning_since = True, event.turned, self.timeline.now
            self.services.sound.play("sizzle")
            yield BURN_SECONDS
            self.effects.smoke(layout.slot(event.turned).centre)
            self.tile_to_burn = self.burning_since = None
        self._clear_tray(step, _GATHER_SECONDS)
        yield _GATHER_SECONDS

    def _begin_ending(self, ending: Took | Busted, step: Step[Pickomino]) -> None:
        """Note the turn's end, and choose its remarks early, so that the workers have time to draw the speakers."""
        self.ending = step
        self.remarks, self._remarks_until = self._remark_dealer.about(ending, self.table.seats), 0
        self.announce_step(step)

    def announce_step(self, step: Step[Pickomino]) -> None:
        has_time = self.services.settings.pace != "quick" and not step.after.over
        remark = self.remarks[0] if self.remarks and has_time else None
        self.services.announcer.say(calls.turn_end(step, self.table.names, self.is_computer(step.before.seat), remark))

    def _show_remarks(self) -> None:
        self._remarks_until = self.timeline.real_time + _REMARK_SECONDS

    def _clear_tray(self, step: Step[Pickomino], seconds: float) -> None:
        """Heap the dice up for the next player, and put this turn's result on the shelf."""
        self.last_turn, self.groups, self.bust, self.first_unrolled = step, [], None, 0
        self.dice.arrange(layout.waiting(DICE), seconds)

    def _pass_turn(self, step: Step[Pickomino]) -> Script:
        game = step.after
        self.ending, self._tiles_landed = None, False
        if game.over:
            self.services.sound.play("notice")
            yield 1.4
            return
        if self.is_computer(step.before.seat) and not self.is_computer(game.seat):
            self.thrower.start_cooldown()  # Skip has just become Roll, perhaps under a press that was meant for it
        self.moods.pop(game.seat, None)  # the next player steps up calmly
        self.standing, self.player_change = game.seat, PlayerChange(self.standing, self.timeline.now)
        if len(game.grill) <= FEW_TILES and len(game.grill) < len(step.before.grill):
            self.services.sound.play("notice")
            for tile in game.grill:
                self.effects.sparks(layout.slot(tile).centre, 8, 360)
            if self.is_computer(game.seat):  # its roll would cut the announcement short
                yield 0.8

    def _carry(self, tile: int, start: Box, end: Box, seconds: float) -> Script:
        zoom = start.w / layout.TILE_WIDTH, end.w / layout.TILE_WIDTH
        self.effects.fly(Flight(pic(tiles.tile, tile, layout.TILE_WIDTH), start.centre, end.centre, seconds, zoom, 130))
        yield lambda: not self.effects.flights

    def _land(self, at: Box) -> None:
        self.tile_in_air, self._tiles_landed = None, True
        self.services.sound.play("clack", 1, pan=(at.cx - 960) / 900)
