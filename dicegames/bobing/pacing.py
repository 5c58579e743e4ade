"""This file estimates how long a game of Bobing takes, and finds the way to finish it sooner."""

from collections.abc import Iterator
from random import Random
from typing import Any

from dicegames.bobing.moves import END_BEST, LAST_ROUND
from dicegames.rules.bobing import Bobing
from dicegames.rules.core import Move
from dicegames.rules.record import opening

SECONDS_A_THROW = 8  # an allowance, not a measurement: the throw, the cheer and passing the mouse
_GAMES = 100
_THROWS = 30_000  # a long prize list is simulated fewer times, as its length varies less


def forecast(record: dict[str, Any]) -> Iterator[int | None]:
    """Play games by the real rules, with seeded dice, and last of all yield their mean number of throws.

    Until then, yield None after each move, so that a caller can spread the work.
    """
    start, dice = opening(record), Random(0)
    lengths: list[int] = []
    while len(lengths) < _GAMES and sum(lengths) < _THROWS:
        game, throws = start, 0
        while not game.over:
            move = game.legal_moves()[0]
            game = game.play(game.complete(move, dice))
            if move.word == "throw":
                throws += 1
            yield None
        lengths.append(throws)
    yield round(sum(lengths) / len(lengths))


def can_give_title_to_best_throw(game: Bobing) -> bool:
    return game.waits_for_top_throw and game.contest.best_throw is not None and not game.over


def way_to_finish_sooner(game: Bobing) -> Move | None:
    """Return the host's move that brings the end nearer, unless the end is already set."""
    if can_give_title_to_best_throw(game):  # a last round would change nothing
        return END_BEST
    end_is_set = game.over or game.last_round_called or game.last_round or game.final_turns_left is not None
    return None if end_is_set else LAST_ROUND
