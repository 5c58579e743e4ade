"""Bobing's table scene decides what a press or a key does."""

from functools import partial

import pygame

from dicegames.bobing import pacing
from dicegames.bobing.moves import END_BEST, LAST_ROUND, THROW, THROW_WORDS
from dicegames.bobing.narration import best_throw_so_far, handovers, known_dice, narrate, throw_of
from dicegames.bobing.scenes.table.animator import BobingAnimator
from dicegames.bobing.scenes.table.cards import PlayerCard, TierCard
from dicegames.bobing.scenes.table.real_dice import RealDiceEntry
from dicegames.bobing.scenes.table.view import BobingView
from dicegames.bobing.table import BobingOptions, BobingTable
from dicegames.engine.scene import Action
from dicegames.evening.intents import HOST, Intent
from dicegames.rules.bobing import Bobing
from dicegames.rules.bobing.ranks import every_throw
from dicegames.rules.core import Move
from dicegames.rules.record import Step
from dicegames.scenes.base.navigator import Answer
from dicegames.scenes.base.services import Services
from dicegames.scenes.table.log import LogPage, Turn
from dicegames.scenes.table.scene import TableScene
from dicegames.text.messages import Msg, joined, stacked
from dicegames.widgets.hand import DiceShaker

_OFFER_DELAY = 0.8  # seconds of quiet before the offer to hurry the end


class BobingScene(TableScene[Bobing, BobingOptions]):
    """The scene throws the app's dice, and offers to hurry a dragging end. Its `entry` takes real dice."""

    table: BobingTable
    view_type = BobingView
    throws_before_offer = 0  # in the whole game

    def __init__(self, services: Services, table: BobingTable) -> None:
        self.animator = BobingAnimator(services, table)
        self.entry = RealDiceEntry(self, self.animator)
        self.table_view = self.view_type(self)
        super().__init__(services, table, self.animator, self.table_view)
        self._offer_due_since: float | None = None
        services.manager.jobs.submit(every_throw, table.position.rules)  # fills a cache that the top prize's card needs

    @property
    def real_dice(self) -> bool:
        return self.table.options.real_dice

    def refresh_names(self) -> None:
        self.table_view.memo.clear()
        if self.animator.counted_seat is None:
            self.animator.refresh_words()

    def leave(self) -> None:
        super().leave()
        self.table_view.memo.clear()  # so that its pictures can go
        if self.table.options.time_limit:
            self.evening.save()  # for the clock

    def on_escape(self) -> None:
        self.table.options.rushing = False
        super().on_escape()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self._offer_is_due:
            self._offer_due_since = None
        elif self._offer_due_since is None:
            self._offer_due_since = self.timeline.now
        elif self.timeline.now - self._offer_due_since >= _OFFER_DELAY:
            self.offer_quick_finish()

    def tell_about_tier(self, tier: str) -> None:
        self.land_dice()
        self.open(TierCard(self.services, self.table, tier))

    def tell_about_player(self, seat: int) -> None:
        self.land_dice()
        self.open(PlayerCard(self.services, self.table, seat))

    def open_log(self) -> None:
        self.land_dice()
        turns = [self._turn(step) for step in self.table.steps if step.move.word in THROW_WORDS]
        self.open(LogPage(self.services, self.table, Msg("Last throws"), turns))

    def _turn(self, step: Step[Bobing]) -> Turn:
        news, throw = narrate(step, self.table.names), throw_of(step)
        detail = joined([news.detail, *handovers(step, self.table.names)], " · ")
        faces = throw.arranged if throw and known_dice(step, self.real_dice) else ()
        return Turn(step.before.seat, news._replace(detail=detail), "".join(map(str, faces)))

    # The offer to hurry

    @property
    def _has_run_long_enough(self) -> bool:
        return len(self.table.steps) > self.throws_before_offer

    @property
    def _offer_is_due(self) -> bool:
        undisturbed = self.playback.caught_up and not self.thrower.hand
        return undisturbed and self._has_run_long_enough and pacing.should_offer_quick_finish(self.table)

    @property
    def blocks_automatic_moves(self) -> bool:
        return super().blocks_automatic_moves or self._offer_is_due

    @property
    def busy(self) -> bool:
        return super().busy or self._offer_is_due

    @property
    def can_offer_to_hurry(self) -> bool:
        """The offer is a button at a table with real dice, and stays for as long as the end drags."""
        return self._has_run_long_enough and pacing.is_dragging(self.table.position, self.table.steps)

    def offer_quick_finish(self) -> None:
        options, game = self.table.options, self.table.position
        options.hurry_offered = True
        self.evening.save()
        answers = [Answer("play-on", Msg("Play on"))]
        if not self.real_dice:
            rush = partial(setattr, options, "rushing", True)
            answers.append(Answer("rush", Msg("Throw for everyone until somebody wins"), rush))
        if pacing.can_give_title_to_best_throw(game):
            options.best_throw_offered = True
            title, body = Msg("Waiting for a Top Scholar"), best_throw_so_far(game, self.table.names)
            answers.append(Answer("best-throw", Msg("Give it to the best throw"), partial(self._host_move, END_BEST)))
        else:
            title, body = Msg("The end is dragging"), Msg("A whole round has won nothing.")
            answers.append(Answer("last-round", Msg("Call the last round"), partial(self._host_move, LAST_ROUND)))
        self.ask(title, body, *answers)
        # Nobody asked for the dialog, so somebody may not see why play has stopped.
        self.services.announcer.say(stacked([title, body]))

    def _host_move(self, move: Move) -> None:
        self.table.submit(HOST, Intent(move, self.table.version))

    # The app's dice

    def press(self) -> DiceShaker | None:
        """Pick the dice up, if they are waiting for a person. Otherwise hurry what is going on."""
        if self.real_dice or self.shown.over or self.playback.running or self._offer_is_due:
            self.hurry()
            return None
        return self.pick_up_dice(self.animator.all_six_dice(), lambda energy: self.submit(THROW, energy=energy))

    # Real dice

    @property
    def undo(self) -> Action | None:
        if self.real_dice and self.entry.can_undo_at_once:
            return self.entry.undo
        return super().undo

    def handle_key(self, event: pygame.event.Event) -> bool:
        return self.real_dice and self.entry.handle_key(event)
