"""Times the solver beside a plain memoised recursion: `python -m tools.solver_speed`."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod
from statistics import median
from timeit import repeat

import numpy as np

from dicegames.bots.plans import new_plan
from dicegames.bots.solver import BUST, ENDINGS, solve
from dicegames.rules.pickomino import DICE, WORM, points
from tools.self_play import new_table

BATCH = 512


def plain_value(payoff: Sequence[float]) -> float:
    """What a turn is worth with best play, worked out the obvious way. The tests check the solver against it."""

    @cache
    def rolling(kept: frozenset[int], left: int, total: int) -> float:
        mean = 0.0
        for counts, chance in _rolls(left):
            keeps = [best(kept | {face}, left - n, total + points(face) * n) for face, n in counts if face not in kept]
            mean += chance * max(keeps, default=payoff[BUST])
        return mean

    @cache
    def best(kept: frozenset[int], left: int, total: int) -> float:
        stopping = payoff[total if WORM in kept else BUST]
        return max(stopping, rolling(kept, left, total)) if left and len(kept) < WORM else stopping

    return rolling(frozenset(), DICE, 0)


@cache
def _rolls(dice: int) -> list[tuple[list[tuple[int, int]], float]]:
    rolls = []
    for roll in combinations_with_replacement(range(1, WORM + 1), dice):
        counts = [(face, roll.count(face)) for face in set(roll)]
        rolls.append((counts, factorial(dice) / prod(factorial(n) for _, n in counts) / WORM**dice))
    return rolls


def solver_speeds() -> dict[str, float]:
    """Milliseconds: the master's whole plan for a new `turn`, one payoff in a `batch`, and one by plain `recursion`."""
    table = new_table(4, {}).after_taking(24).after_taking(29).after_taking(22)
    payoffs = np.random.default_rng(0).random((ENDINGS, BATCH), np.float32)
    return {
        "turn": _milliseconds(lambda: new_plan(table, True), 21),
        "batch": _milliseconds(lambda: solve(payoffs), 5) / BATCH,
        "recursion": _milliseconds(lambda: plain_value(payoffs[:, 0].tolist()), 3),
    }


def _milliseconds(work: Callable[[], object], times: int) -> float:
    work()  # builds the tables that last for the whole run
    return 1000 * median(repeat(work, number=1, repeat=times))


if __name__ == "__main__":
    for name, milliseconds in solver_speeds().items():
        print(f"{name:10} {milliseconds:8.3f} ms")
