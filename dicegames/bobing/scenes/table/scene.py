"""Bobing's table scene decides what a press or a key does."""

import pygame

from dicegames.bobing import pacing
from dicegames.bobing.moves import THROW
from dicegames.bobing.narration import RUSHING
from dicegames.bobing.positions import has_stalled
from dicegames.bobing.scenes.log.page import ThrowLog
from dicegames.bobing.scenes.table.animator import BobingAnimator
from dicegames.bobing.scenes.table.cards import PlayerInPlayCard, TierCard
from dicegames.bobing.scenes.table.real_dice import RealDiceEntry
from dicegames.bobing.scenes.table.view import BobingView
from dicegames.bobing.table import BobingOptions, BobingTable
from dicegames.engine.scene import Action
from dicegames.evening.intents import HOST, Intent
from dicegames.rules.bobing import Bobing
from dicegames.rules.bobing.ranks import every_throw
from dicegames.rules.core import Move
from dicegames.scenes.base.services import Services
from dicegames.scenes.table.scene import TableScene
from dicegames.widgets.hand import DiceShaker


class BobingScene(TableScene[Bobing, BobingOptions]):
    """The scene throws the app's dice, and starts and stops a rush. Its `entry` takes real dice."""

    table: BobingTable
    view_type = BobingView

    def __init__(self, services: Services, table: BobingTable) -> None:
        self.animator = BobingAnimator(services, table)
        self.entry = RealDiceEntry(self, self.animator)
        self.table_view = self.view_type(self)
        super().__init__(services, table, self.animator, self.table_view)
        services.manager.jobs.submit(every_throw, table.position.rules)  # fills a cache that the top prize's card needs

    @property
    def real_dice(self) -> bool:
        return self.table.options.real_dice

    def refresh_names(self) -> None:
        self.table_view.memo.clear()
        if self.animator.counted_seat is None:
            self.animator.refresh_words()

    def update(self, seconds: float) -> None:
        if self.real_dice and self.playback.is_behind:  # the scorer's phone does not wait for a show
            self.timeline.hurry()
        super().update(seconds)

    def leave(self) -> None:
        if not self.table.plays_without_tv:
            self.stop_rush()  # play never starts again by itself when a page closes
        super().leave()
        self.table_view.memo.clear()  # so that its pictures can go
        if self.table.options.time_limit:
            self.evening.save()  # for the clock

    def tell_about_tier(self, tier: str) -> None:
        self.land_dice()
        self.open(TierCard(self.services, self.table, tier))

    def tell_about_player(self, seat: int) -> None:
        self.land_dice()
        self.open(PlayerInPlayCard(self.services, self.table, seat))

    def open_log(self) -> None:
        self.land_dice()
        self.open(ThrowLog(self.services, self.table))

    # When a round has won nothing

    def start_rush(self) -> None:
        self.table.start_rush()
        self.evening.save()  # which also tells the phones
        self.services.announcer.say(RUSHING)

    def stop_rush(self) -> None:
        if self.animator.rushing or self.table.is_rushing(len(self.table.steps)):
            self.table.stop_rush()
            self.animator.crowd.call_thrower(self.shown)
            self.evening.save()

    def toggle_auto_rush(self) -> None:
        options = self.table.options
        options.auto_rush = not options.auto_rush
        self.evening.save()
        if not options.auto_rush:
            self.stop_rush()

    def finish_sooner(self, move: Move) -> None:
        """Make the host's `move`, unless a throw that is still in the air has taken away the reason for it."""
        self.stop_rush()
        if has_stalled(self.table.steps) and move == pacing.way_to_finish_sooner(self.table.position):
            self.table.submit(HOST, Intent(move, self.table.version))

    # The app's dice

    def press(self) -> DiceShaker | None:
        """Pick the dice up, if they are waiting for a person. Otherwise stop a rush, or hurry what is going on."""
        if self.animator.rushing:
            self.stop_rush()
            return None
        if self.real_dice or self.shown.over or self.playback.running:
            self.hurry()
            return None
        return self.pick_up_dice(self.animator.all_six_dice(), lambda energy: self.submit(THROW, energy=energy))

    # Real dice

    @property
    def undo(self) -> Action | None:
        if self.real_dice and self.entry.can_undo_at_once:
            return self.entry.undo
        return None if self.animator.rushing else super().undo

    def handle_key(self, event: pygame.event.Event) -> bool:
        return self.real_dice and self.entry.handle_key(event)
