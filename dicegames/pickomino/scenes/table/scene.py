"""Pickomino's table scene decides what a click does."""

from collections.abc import Iterable
from concurrent.futures import Future
from functools import partial

from dicegames.bots.coach import Advice, advise
from dicegames.engine.scene import Action, Node
from dicegames.evening.seats import Seat
from dicegames.pickomino import calls, prompts
from dicegames.pickomino.scenes.table import coaching, layout
from dicegames.pickomino.scenes.table.animator import PickominoAnimator
from dicegames.pickomino.scenes.table.log import LogPage
from dicegames.pickomino.scenes.table.view import PickominoView
from dicegames.pickomino.table import PickominoOptions, PickominoTable, keep
from dicegames.rules.core import Move
from dicegames.rules.pickomino import WORM, Pickomino
from dicegames.scenes.base.services import Services
from dicegames.scenes.table.scene import TableScene
from dicegames.text.messages import Msg, Text
from dicegames.widgets.controls import Button
from dicegames.widgets.hand import DiceShaker

_ADVICE_KEPT = 8  # positions, so that a change of mind finds its advice ready
_COACH, _LOG, _UNDO, _MENU = layout.SMALL_BUTTONS.row(4, 8)


class PickominoScene(TableScene[Pickomino, PickominoOptions]):
    """The scene picks dice, rolls, stops and asks the coach. A picked face is kept only on Roll or Stop."""

    def __init__(self, services: Services, table: PickominoTable, animator: PickominoAnimator | None = None) -> None:
        self.animator = animator or PickominoAnimator(services, table)
        super().__init__(services, table, self.animator, PickominoView(self))
        self._chosen_tile: tuple[Pickomino, int] | None = None  # a position, and the lower tile chosen in it
        self._advice: dict[Pickomino, Future[Advice]] = {}
        if table.options.drawn_by_lot and not table.steps:
            self.timeline.run(self.animator.draw_starter())

    @property
    def blocks_automatic_moves(self) -> bool:
        return super().blocks_automatic_moves or self.animator.starter_draw is not None

    @property
    def is_persons_turn(self) -> bool:
        return not self.animator.is_computer(self.shown.seat)

    @property
    def awaits_person(self) -> bool:
        return self.is_persons_turn and not self.playback.running and not self.shown.over

    @property
    def offers_lesson(self) -> bool:
        return self._lesson_offer.is_open and not self.thrower.hand

    @property
    def can_stop(self) -> bool:
        """Stopping is still a choice while no dice are in the air and the turn is not ending."""
        return not self.dice.lifted and not self.animator.ending

    @property
    def shown_with_pick(self) -> Pickomino:
        """The shown position would become this one if the picked face were kept."""
        face = self.animator.picked_face
        return self.shown if face is None else self.shown.after_keeping(face)

    @property
    def tile_to_take(self) -> int | None:
        """This is the tile that Stop would take."""
        position = self.shown_with_pick
        if self._chosen_tile and self._chosen_tile[0] == position:
            return self._chosen_tile[1]
        advice = self.advice(position)
        return advice.tile if advice else max(position.takeable_tiles, default=None)

    @property
    def main_move(self) -> Move:
        """The main button makes this move: the suggested one, or else the usual next one."""
        position, suggested = self.shown_with_pick, self.suggested_move()
        if not self.awaits_person:
            return Move("roll")
        if position.rolled:
            return suggested or keep(
                max(position.free_faces, key=lambda face: (face == WORM, position.total_with(face)))
            )
        if suggested and suggested.word != "take":
            return suggested
        return Move.of("take", self.tile_to_take) if suggested or not position.can_roll else Move("roll")

    # What the lesson overrides

    def allows(self, move: Move) -> bool:
        """Return whether the control for a move can be clicked."""
        return self.awaits_person

    @property
    def can_skip(self) -> bool:
        """The main button is Skip while computer players are moving, or will be once this turn's end is shown."""
        game, animator = self.shown, self.animator
        if self.next_person is None or game.over or animator.starter_draw:
            return False
        if not self.is_persons_turn or self.playback.skipping:
            return True
        if self.playback.hides_a_result or self.thrower.cooling_down:  # the person's own dice have yet to be seen
            return False
        computer_is_next = animator.is_computer((game.seat + 1) % len(game.players))
        return computer_is_next and self.table.automatic_move() is not None

    def suggested_move(self) -> Move | None:
        """Return the move to point at, if there is one."""
        advice = self.advice(self.shown_with_pick)
        return advice.move if advice and not self.thrower.hand else None

    def why_not(self) -> Text:
        """Say why Roll or Stop is off, to a person who clicks it."""
        position = self.shown_with_pick
        if position.takeable_tiles:
            return Msg("There is nothing left to roll.")
        return prompts.prompt(position)

    @property
    def spoken_prompt(self) -> Text:
        position = self.shown_with_pick
        if not position.kept and not position.rolled:
            return calls.turn_start(position, self.table.names, self.animator.recap)
        if not self.table.seats[position.seat].coach:
            return calls.choice(position, self.tile_to_take)
        advice = self.advice(self.shown_with_pick)
        return advice.reason if advice else ""

    def speech(self) -> Iterable[Node]:
        """Yield the coach and its words, if it has something to say."""
        advice = self.advice(self.shown_with_pick)
        if advice and not self.thrower.hand:
            yield from coaching.says(advice.reason, "advice")

    def small_buttons(self) -> Iterable[Node]:
        seat = self.next_person
        coached = bool(seat and seat.coach)
        toggle, tone = self.toggle_coach if seat else None, "ivory" if coached else "dark"
        why = Msg("The coach advises people, and only computers are playing.")
        yield Button("coach", _COACH, "", toggle, icon="bulb", tone=tone, tooltip=Msg("Coach"), why_disabled=why)
        yield Button("log", _LOG, "", self.open_log, icon="list", tooltip=Msg("Past turns"))
        why = Msg("There is nothing to take back yet.")
        yield Button("undo", _UNDO, "", self.undo, icon="undo", tooltip=Msg("Undo"), why_disabled=why)
        yield Button("menu", _MENU, "", self.on_escape, icon="menu", tooltip=Msg("Menu"))

    # Clicks

    def choose_face(self, face: int) -> None:
        if face == self.animator.picked_face:
            self.animator.pick(None)
        elif self.shown.after_keeping(face).can_roll:
            self.animator.pick(face)
        else:  # it is the only face on offer, so there is no mind to change
            self.submit(keep(face))

    def choose_tile(self, tile: int) -> None:
        if tile == self.tile_to_take:
            self.stop()
        else:
            self._chosen_tile = self.shown_with_pick, tile

    def press(self) -> DiceShaker | None:
        if not self.awaits_person:
            self.hurry()
            return None
        return self.pick_up_dice(self.animator.dice_to_roll, partial(self._keep_and, Move("roll")))

    @property
    def skips_to(self) -> Seat | None:
        """Skip leads to the first person after the player whose turn it is."""
        return self._first_person_from(self.shown.seat + 1)

    def _first_person_from(self, seat: int) -> Seat | None:
        person = self.animator.first_person_from(seat)
        return None if person is None else self.table.seats[person]

    @property
    def undo(self) -> Action | None:
        """Dice that are picked but not yet kept go back first, with no question."""
        if self.animator.picked_face is not None and self.awaits_person and not self.dice.lifted:
            return partial(self.animator.pick, None)
        return super().undo

    def skip(self) -> None:
        self.playback.skip()

    def stop(self) -> None:
        self._keep_and(Move.of("take", self.tile_to_take))

    def give_up(self) -> None:
        self.confirm(*prompts.GIVE_UP, Msg("Give up"), partial(self._keep_and, Move("stop")))

    def open_log(self) -> None:
        self.land_dice()
        self.open(LogPage(self.services, self.animator.table))

    def _keep_and(self, move: Move, energy: float | None = None) -> None:
        if face := self.animator.picked_face:
            self.submit(keep(face), move, energy=energy)
        else:
            self.submit(move, energy=energy)

    # The coach

    @property
    def next_person(self) -> Seat | None:
        """The Coach button is for this person, whose turn it is or who plays next."""
        return self._first_person_from(self.shown.seat)

    def toggle_coach(self) -> None:
        if seat := self.next_person:
            self.evening.set_controller(seat, seat.controller, coach=not seat.coach)

    def advice(self, position: Pickomino) -> Advice | None:
        """Return the advice for a coached person who has a choice to make, once a worker has worked it out."""
        if not self.table.seats[position.seat].coach or not self.awaits_person:
            return None
        if not position.rolled and not position.kept:
            return None
        if position not in self._advice:
            self._advice = dict(list(self._advice.items())[-_ADVICE_KEPT:])
            self._advice[position] = self.services.manager.jobs.submit(advise, position, self.table.options.open_scores)
        job = self._advice[position]
        return job.result() if job.done() else None
