"""The host enters a throw of real dice by its rank, in one click or key, or face by face."""

import pygame

from dicegames.bobing.corrections import last_correction
from dicegames.bobing.moves import SPILL, THROW_WORDS, call
from dicegames.bobing.positions import counted_from
from dicegames.bobing.scenes.keypad import handle_keypad_key
from dicegames.bobing.scenes.table.animator import BobingAnimator
from dicegames.bobing.table import BobingOptions
from dicegames.engine.input.intentions import character_of
from dicegames.rules.bobing import Bobing
from dicegames.rules.bobing.prizes import TOP
from dicegames.rules.core import Move
from dicegames.scenes.table.scene import TableScene
from dicegames.text.messages import Msg

# Up to 四进, a tier's key is the number in its name.
TIER_KEYS = {"yixiu": "1", "erju": "2", "sanhong": "3", "sijin": "4", "duitang": "5", TOP: "6"}
EXTRA_KEYS = {"yixiu": "7", "erju": "8"}  # a 四进 with that extra
NO_PRIZE_KEY, SPILL_KEY = "0", "9"


class RealDiceEntry:
    """This class turns the host's clicks and keys into moves. No entry waits for an animation."""

    def __init__(self, scene: TableScene[Bobing, BobingOptions], animator: BobingAnimator) -> None:
        self.scene, self.animator, self._table = scene, animator, animator.table
        self.has_used_keys = False  # only then are the keys shown

    @property
    def is_open(self) -> bool:
        """Entry is open while the game can take a throw."""
        return not self._table.position.over and not self._table.position.lights_out

    @property
    def wants_faces(self) -> bool:
        """The entry wants faces while the keypad is up. A digit is then a face, and otherwise a rank."""
        return self.animator.entered is not None or not self._table.position.order

    def _prepare(self) -> bool:
        """Skip any animation, so that the host can enter the next throw at once, and return whether they can."""
        if self.is_open and not self.scene.playback.caught_up:
            self.scene.playback.catch_up()
        return self.is_open

    # Who starts

    def choose_who_throws_to_start(self, seat: int) -> None:
        """Renumber the seats so that `seat` comes first, as the rules count from seat 0."""
        table = self._table
        if seat and not table.steps:
            self.scene.evening.reseat(table, counted_from(table.seats, seat))
            self.scene.navigator.show_table(table)

    # By rank

    def enter(self, move: Move) -> None:
        """Submit a call or a spill, and drop any faces that are half entered."""
        if self._prepare():
            self.animator.entered = None
            self.scene.submit(move)

    def enter_tier(self, tier: str) -> None:
        """Submit a throw of `tier`. A 状元 is ranked by its dice, so for that tier ask for the faces."""
        if tier == TOP:
            self.ask_for_faces()
        else:
            self.enter(call(tier))

    # By faces

    def ask_for_faces(self) -> None:
        if self._prepare() and not self.wants_faces:
            self.animator.show_entered([])

    def enter_face(self, face: int) -> None:
        if self._prepare():
            faces = [*(self.animator.entered or ()), face]
            word, needed = ("throw", 6) if self.scene.shown.order else ("start", 2)
            self.animator.show_entered(faces)
            if len(faces) == needed:
                self.animator.entered = None
                self.scene.submit(Move.of(word, *faces))

    def erase_face(self) -> None:
        if (faces := self.animator.entered) and self._prepare():
            self.animator.show_entered(faces[:-1])

    def cancel_faces(self) -> None:
        self.animator.entered = None
        self.scene.playback.catch_up()  # which puts the last throw back in the bowl

    # Undo

    @property
    def can_undo_at_once(self) -> bool:
        """Undo takes back a throw without asking, as it is quick to enter again. It asks about anything else."""
        steps = self._table.undoable()
        return bool(steps) and steps[0].move.word in THROW_WORDS and not last_correction(self._table)

    def undo(self) -> None:
        table = self._table
        what = table.spec.narrate(table.undoable()[0], table.names).headline
        self.animator.entered = None
        self.scene.evening.undo(table, table.version)
        notice = Msg("Taken back: {what}", what=what)
        self.animator.notices = [notice]
        self.scene.services.announcer.say(notice)

    # The keyboard

    def handle_key(self, event: pygame.event.Event) -> bool:
        """Act on a key, and return whether it was used."""
        if event.type != pygame.KEYDOWN:
            return False
        if event.key == pygame.K_z and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META):
            if undo := self.scene.undo:
                undo()
            return True
        self.has_used_keys |= character_of(event).isdigit()
        if not self.wants_faces:
            return self._handle_rank_key(character_of(event))
        if event.key == pygame.K_ESCAPE and self.animator.entered is not None:
            self.cancel_faces()
            return True
        return handle_keypad_key(event, self.enter_face, self.erase_face)

    def _handle_rank_key(self, digit: str) -> bool:
        tiers = {key: tier for tier, key in TIER_KEYS.items()}
        moves = {NO_PRIZE_KEY: call("none"), SPILL_KEY: SPILL}
        if self._table.position.rules.extras:
            moves |= {key: call("sijin", extra) for extra, key in EXTRA_KEYS.items()}
        if digit in tiers:
            self.enter_tier(tiers[digit])
        elif digit in moves:
            self.enter(moves[digit])
        else:
            return False
        return True
