"""The coach advises a move, and says why.

While scores are hidden, it plans as a master who has forgotten whose each covered tile is. The master remembers, so
its moves would tell the table who leads.
"""

from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import NamedTuple

from dicegames.bots.players import require_unfinished
from dicegames.bots.reasons import reason
from dicegames.bots.turn_plan import TurnPlan, goal_for_chances, mean_win_chances, turn_start
from dicegames.rules.core import Game, Move
from dicegames.rules.pickomino import Pickomino
from dicegames.text.messages import Msg

SHUFFLES = 4  # of the covered tiles; each gives two deals


class Advice(NamedTuple):
    """Advice is all that the coach says about one position."""

    move: Move
    reason: Msg


def advise(game: Game, open_scores: bool) -> Advice:
    position = require_unfinished(game)
    turn_plan = coach_plan(position, open_scores)
    return Advice(turn_plan.move(position), reason(position, turn_plan, open_scores))


def coach_plan(game: Pickomino, open_scores: bool) -> TurnPlan:
    table = turn_start(game)
    return _cached_plan((table,) if open_scores else _deals(table))


@lru_cache(maxsize=8)
def _cached_plan(deals: tuple[Pickomino, ...]) -> TurnPlan:
    return TurnPlan.solved(goal_for_chances(deals[0], mean_win_chances(deals)))


def _deals(table: Pickomino) -> tuple[Pickomino, ...]:
    """Return tables like `table`, with the covered tiles dealt anew. Tables that look alike give the same deals."""
    covered = sorted(tile for stack in table.stacks for tile in stack[:-1])
    rng, tables = Random(0), []
    for _ in range(SHUFFLES):
        ranks = rng.sample(range(len(covered)), len(covered))
        # Whoever gets the high tiles in one deal gets the low ones in the next, so that a few deals are fair.
        for ranked in (covered, covered[::-1]):
            dealt = (ranked[rank] for rank in ranks)
            stacks = tuple((*(next(dealt) for _ in stack[:-1]), *stack[-1:]) for stack in table.stacks)
            tables.append(replace(table, stacks=stacks))
    return tuple(tables)
