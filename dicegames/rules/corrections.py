"""In Bobing, a slip in entering real dice is corrected by replaying the game from that throw on."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from dicegames.rules.bobing.game import Bobing
from dicegames.rules.bobing.prizes import Line
from dicegames.rules.core import IllegalMoveError, Move
from dicegames.rules.record import Step

NO_PRIZE = Move.of("call", "none")
_GRAB = Move("grab")


class Difference(NamedTuple):
    """A difference is what one seat gains and loses by a correction."""

    seat: int
    gained: Counter[Line]
    lost: Counter[Line]


class Correction(NamedTuple):
    """A correction replaces a game's steps from the index `first` on. It changes nothing until a table takes it up."""

    first: int
    before: Bobing  # the position that the game has now
    after: Bobing  # and the one that it would have
    steps: Sequence[Step[Bobing]]  # the new ones
    after_the_end: Sequence[Step[Bobing]]  # the old ones that are dropped, as the game would have ended sooner

    def differences(self) -> list[Difference]:
        """Return a difference for each seat whose prizes would change."""
        differences = []
        for seat in range(len(self.after.players)):
            old, new = (Counter(game.prizes.winnings(seat)) for game in (self.before, self.after))
            if old != new:
                differences.append(Difference(seat, new - old, old - new))
        return differences


def correct(steps: Sequence[Step[Bobing]], index: int, removed: int, added: Sequence[Move], rng: Random) -> Correction:
    """Put `added` in the place of `removed` steps at `index`, and replay the rest of a game that has started.

    Every later throw goes to whoever's turn it then is. `rng` decides the grab, if the lights go out anew.

    >>> from dicegames.rules.record import steps
    >>> record = {"format": 1, "game": "bobing", "players": ["Ann", "Bo"], "moves": ["start 3 4", "call erju"]}
    >>> correction = correct(list(steps(record)), 1, 0, [NO_PRIZE], Random())
    >>> [(each.seat, each.gained.total(), each.lost.total()) for each in correction.differences()]
    [(0, 0, 1), (1, 1, 0)]
    """
    game, new_steps = steps[index - 1].after, []
    later = [step for step in steps[index + removed :] if step.move.word != _GRAB.word]
    moves = [*added, *(step.move for step in later)]
    while moves and not (game.over or game.lights_out):
        new_steps.append(_play(game, moves.pop(0)))
        game = new_steps[-1].after
    if game.lights_out:
        new_steps.append(_grab(game, steps[-1].move, rng))
        game = new_steps[-1].after
    return Correction(index, steps[-1].after, game, new_steps, later[max(0, len(later) - len(moves)) :])


def pass_turn_to(steps: Sequence[Step[Bobing]], seat: int) -> Correction:
    """Enter No prize for everyone who throws before `seat`, who must be present. That may end the game."""
    game, new_steps = steps[-1].after, []
    while game.seat != seat and not game.over:
        new_steps.append(_play(game, NO_PRIZE))
        game = new_steps[-1].after
    return Correction(len(steps), steps[-1].after, game, new_steps, ())


def _play(game: Bobing, move: Move) -> Step[Bobing]:
    after, events = game.step(move)
    return Step(game, move, events, after)


def _grab(game: Bobing, last_move: Move, rng: Random) -> Step[Bobing]:
    """Play the grab that ended the game before, if that is still possible, or else a new one."""
    try:
        return _play(game, last_move)
    except IllegalMoveError:
        return _play(game, game.complete(_GRAB, rng))
