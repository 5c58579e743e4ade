"""Plays many games of Pickomino side by side, so that the solver takes their turns as one batch.

The rules decide what each total may take and what table it leaves. Only the dice within a turn are thrown here.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from dicegames.bots.estimate import Network
from dicegames.bots.plans import for_winning, for_worms, outcome
from dicegames.bots.solver import SIDES, START, Floats, Ints, graph, solve
from dicegames.rules.pickomino import Pickomino


class Turn(NamedTuple):
    game: int
    before: Pickomino
    after: Pickomino
    luck: float  # the payoff that the dice gave, less the payoff to be expected


def new_table(seats: int, rules: Mapping[str, str]) -> Pickomino:
    return Pickomino.from_record(tuple("ABCDEFG"[:seats]), {"rules": rules})


def play(
    tables: Sequence[Pickomino],
    masters: Sequence[Sequence[int]],
    rng: np.random.Generator,
    network: Network | None = None,
) -> Iterator[Turn]:
    """Every turn of some games of one size. `masters` lists each game's master seats; the others play as `normal`."""
    playing = dict(enumerate(tables))
    while playing:
        keen = [game for game, table in playing.items() if table.seat in masters[game]]
        aims = dict(zip(keen, for_winning([playing[game] for game in keen], network), strict=True)) if keen else {}
        aims |= {game: for_worms(table) for game, table in playing.items() if game not in aims}
        endings, expected = throw(np.array([aim.payoff for aim in aims.values()], np.float32).T, rng)
        for (game, aim), ending, mean in zip(aims.items(), endings.tolist(), expected.tolist(), strict=True):
            before = playing.pop(game)
            after = outcome(before, aim.tiles[ending])
            if not after.over:
                playing[game] = after
            yield Turn(game, before, after, aim.payoff[ending] - mean)


def throw(payoffs: Floats, rng: np.random.Generator) -> tuple[Ints, Floats]:
    """One turn of best play for each payoff: how it ended, and the payoff that was to be expected."""
    solution = solve(payoffs)
    rolls = solution.rolls(payoffs)
    hands = np.full(payoffs.shape[1], START)
    active = np.arange(len(hands))
    while len(active):
        counts = rng.multinomial(graph().left[hands[active]], [1 / SIDES] * SIDES)
        offers = graph().keeps[hands[active, None], np.arange(SIDES), counts]
        hands[active] = offers[np.arange(len(active)), solution.best[offers, active[:, None]].argmax(axis=1)]
        active = active[rolls[hands[active], active]]
    return graph().endings[hands], solution.best[START]
