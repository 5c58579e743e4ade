"""A table of Pickomino adds its options, and the moves that need no click."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from dicegames.evening.awards import Award, Feats
from dicegames.evening.evening import Evening
from dicegames.evening.intents import AutomaticMove
from dicegames.evening.options import TableOptions
from dicegames.evening.seats import PERSON
from dicegames.evening.table import Table
from dicegames.pickomino import narration
from dicegames.pickomino.spec import PICKOMINO
from dicegames.rules.core import Move
from dicegames.rules.pickomino import FACES, Pickomino
from dicegames.rules.record import Step
from dicegames.text.messages import Text

# An automatic move waits for this many seconds.
_FORCED_TAKE = 1.1
_AFTER_A_ROLL = 0.25
_AFTER_A_KEEP = 0.2
_NEW_TURN = 0.35
_NEW_TURN_AFTER_A_PERSON = 1.2  # longer, as the computer's roll ends that person's chance to undo


def keep(face: int) -> Move:
    return Move.of("keep", FACES[face - 1])


@dataclass
class PickominoOptions(TableOptions):
    """A Pickomino record stores these under `table`."""

    open_scores: bool = False  # the scores are shown during play
    drawn_by_lot: bool = False  # the starter, who is always seat 0, was drawn by lot

    def for_new_game(self) -> Self:
        """A rematch passes the start on, so nothing is drawn."""
        return replace(super().for_new_game(), drawn_by_lot=False)


class PickominoTable(Table[Pickomino, PickominoOptions]):
    """This table plays for the computer players, and takes a person's tile when they have no other move."""

    spec = PICKOMINO
    options_type = PickominoOptions

    def move_without_person(self) -> AutomaticMove | None:
        position = self.position
        if self.seats[position.seat].controller != PERSON:
            return AutomaticMove(position.seat, None, self._computer_delay())
        if not position.rolled and not position.can_roll and len(position.takeable_tiles) == 1:
            return AutomaticMove(position.seat, Move.of("take", position.takeable_tiles[0]), _FORCED_TAKE)
        return None

    def _computer_delay(self) -> float:
        if self.position.rolled:
            return _AFTER_A_ROLL
        if self.position.kept:
            return _AFTER_A_KEEP
        return _NEW_TURN_AFTER_A_PERSON if self.undoable() else _NEW_TURN

    def choose_move(self, position: Pickomino, controller: str) -> Move:
        from dicegames.bots import choose  # here, as it loads numpy

        return choose(position, controller, self.context.bot_rng)

    def continues_previous(self, step: Step[Pickomino]) -> bool:
        """Choosing a face and stopping are one action at the table."""
        return step.move.word in ("take", "stop")

    def describe_undo(self, steps: Sequence[Step[Pickomino]]) -> Text:
        return narration.describe_undo(steps, self.names)

    def awards(self) -> Sequence[Award | None]:
        from dicegames.pickomino.awards import awards  # here, as the menu does not need it

        return awards(self.position, self.steps)

    def feats(self) -> Feats:
        from dicegames.pickomino.awards import feats

        return feats(self.position)


class PickominoEvening(Evening[PickominoTable]):
    """An evening of Pickomino has one table."""

    table_type = PickominoTable
