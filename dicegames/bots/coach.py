"""The coach advises a move, says why, and gives every choice its stars.

While scores are hidden, it plans as a master who has forgotten whose each covered tile is. The master remembers, so
its moves would tell the table who leads.
"""

from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import NamedTuple

from dicegames.bots.players import require_unfinished
from dicegames.bots.reasons import reason
from dicegames.bots.solver import KeptHand
from dicegames.bots.turn_plan import TurnGoal, TurnPlan, goal_for_chances, mean_win_chances, turn_start, worm_gain
from dicegames.rules.core import Game, Move
from dicegames.rules.pickomino import Pickomino
from dicegames.text.messages import Msg

SHUFFLES = 4  # of the covered tiles; each gives two deals
MOST_STARS = 3
# The rest are in worms' worth. A bust counts as this much worse than it is, so that a toss-up goes to the safer move.
CAUTION = 0.4
STAR_GAPS = 0.25, 0.8  # a move loses a star for not being the best, and one for each of these that it is behind


class Advice(NamedTuple):
    """Advice is all that the coach says about one position."""

    move: Move
    reason: Msg
    stars: dict[Move, int]  # for each keep, or for the roll and the best way to stop
    bust_chance: float  # of the next roll, once the dice to keep have been chosen

    @property
    def tile(self) -> int | None:
        """The coach would take this tile, if it stopped now."""
        return next((int(move.args[0]) for move in self.stars if move.word == "take"), None)


def advise(game: Game, open_scores: bool) -> Advice:
    position = require_unfinished(game)
    plan = coach_plan(position, open_scores)
    (best, best_value), *others = plan.ranked_moves(position)
    worm = _worth_of_a_worm(position, plan.goal)
    stars = {best: MOST_STARS}
    for move, value in others:
        stars[move] = MOST_STARS - 1 - sum(best_value - value > gap * worm for gap in STAR_GAPS)
    return Advice(best, reason(position, plan, open_scores), stars, KeptHand.of(position.kept).bust_chance)


def coach_plan(game: Pickomino, open_scores: bool) -> TurnPlan:
    table = turn_start(game)
    return _cached_plan((table,) if open_scores else _deals(table))


@lru_cache(maxsize=8)
def _cached_plan(deals: tuple[Pickomino, ...]) -> TurnPlan:
    goal = goal_for_chances(deals[0], mean_win_chances(deals))
    caution = CAUTION * _worth_of_a_worm(deals[0], goal)
    payoff = [value if tile else value - caution for tile, value in zip(goal.tiles, goal.payoff, strict=True)]
    return TurnPlan.solved(goal._replace(payoff=payoff))


def _worth_of_a_worm(table: Pickomino, goal: TurnGoal) -> float:
    """Return about how much one worm adds to the goal's payoff. It is small in a game that is as good as decided."""
    gains = [worm_gain(table, tile) for tile in goal.tiles]
    return (max(goal.payoff) - min(goal.payoff)) / (max(gains) - min(gains))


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
