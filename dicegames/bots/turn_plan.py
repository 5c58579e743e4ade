"""A turn is planned by building the solver's payoff from a position, and reading its solution as moves.

A `table` here is a position between two turns, with no dice rolled or kept.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from dicegames.bots.solver import BUST, ENDINGS, Floats, evaluate_policy, hand_index, solve
from dicegames.bots.win_estimator import Network, win_chances
from dicegames.rules.core import Move
from dicegames.rules.pickomino import FACES, TILES, Pickomino, worms

# Both are in chances of winning. The first keeps the master playing for worms in a game that is as good as decided;
# the second keeps it from passing over the highest tile for a gain too small for the estimate to be sure of.
WORM_BONUS = 0.001
LOWER_TILE_COST = 0.004


class TurnGoal(NamedTuple):
    """A goal says what a player wants from a turn. Both lists are indexed by the solver's endings."""

    tiles: list[int | None]  # the tile to take, or None for a bust
    payoff: list[float]


def after_turn(table: Pickomino, tile: int | None) -> Pickomino:
    """Return the table after the turn ends by taking `tile` or, for None, in a bust."""
    return table.after_bust() if tile is None else table.after_taking(tile)


def worm_gain(table: Pickomino, tile: int | None) -> int:
    """Return the change in the player's own worms from taking `tile` or, for None, from a bust."""
    if tile is not None:
        return worms(tile)
    top = table.top(table.seat)
    return 0 if top is None else -worms(top)


def goal_for_worms(table: Pickomino) -> TurnGoal:
    return _goal(table, {tile: worm_gain(table, tile) for tile in _ways_to_end(table)}, 0)


def goals_for_winning(tables: Sequence[Pickomino], network: Network | None = None) -> list[TurnGoal]:
    """Return the goal of winning at each of `tables`, which must all have the same number of players."""
    ways = [_ways_to_end(table) for table in tables]
    outcomes = [after_turn(table, tile) for table, tiles in zip(tables, ways, strict=True) for tile in tiles]
    chances = iter(win_chances(outcomes, network).tolist())  # one batch for all tables, which is far quicker
    goals = []
    for table, tiles in zip(tables, ways, strict=True):
        goals.append(goal_for_chances(table, {tile: next(chances)[table.seat] for tile in tiles}))
    return goals


def mean_win_chances(deals: Sequence[Pickomino]) -> dict[int | None, float]:
    """Return the player's chance of winning after each way to end the turn.

    It is averaged over `deals`, which are tables that differ only in their covered tiles.
    """
    ways = _ways_to_end(deals[0])
    chances = win_chances([after_turn(table, tile) for table in deals for tile in ways])[:, deals[0].seat]
    return dict(zip(ways, chances.reshape(len(deals), -1).mean(axis=0).tolist(), strict=True))


def goal_for_chances(table: Pickomino, chances: dict[int | None, float]) -> TurnGoal:
    worth = {tile: chance + WORM_BONUS * worm_gain(table, tile) for tile, chance in chances.items()}
    return _goal(table, worth, LOWER_TILE_COST)


def _ways_to_end(table: Pickomino) -> list[int | None]:
    """Return None for a bust, and every tile that some total could take."""
    rivals_tops = [stack[-1] for seat, stack in enumerate(table.stacks) if stack and seat != table.seat]
    return [None, *table.grill, *rivals_tops]


def _goal(table: Pickomino, worth: dict[int | None, float], lower_tile_cost: float) -> TurnGoal:
    """Choose a tile for each total, given what each way to end the turn is worth."""
    goal = TurnGoal([None] * ENDINGS, [worth[None]] * ENDINGS)
    for total in range(TILES.start, ENDINGS):
        if offered := table.tiles_for(total):
            tile = max(offered, key=worth.__getitem__)
            if worth[tile] - lower_tile_cost <= worth[offered[0]]:
                tile = offered[0]
            goal.tiles[total], goal.payoff[total] = tile, worth[tile]
    return goal


@dataclass(frozen=True)
class TurnPlan:
    """A plan gives best play for one goal, anywhere in one turn. It is immutable, so threads may share it."""

    goal: TurnGoal
    # By hand, as in `Solution`:
    best: Floats
    rolling: Floats
    rolls: NDArray[np.bool_]  # whether best play rolls

    @classmethod
    def solved(cls, goal: TurnGoal) -> "TurnPlan":
        payoffs = np.array(goal.payoff, np.float64)[:, None]
        solution = solve(payoffs)
        return cls(goal, solution.best[:, 0], solution.rolling[:, 0], solution.rolls(payoffs)[:, 0])

    def ranked_moves(self, game: Pickomino) -> list[tuple[Move, float]]:
        """Return each keep, or the roll and the best way to stop, with its mean payoff. The best comes first."""
        if game.rolled:
            keeps = [
                (keep_move(face), float(self.best[hand_index(game.after_keeping(face).kept)]))
                for face in game.free_faces
            ]
            return sorted(keeps, key=lambda option: -option[1])
        hand = hand_index(game.kept)
        ending = game.total if game.takeable_tiles else BUST
        tile = self.goal.tiles[ending]
        roll, stop = [], []
        if game.can_roll:
            roll.append((Move("roll"), float(self.rolling[hand])))
        if game.kept:
            stop_move = Move("stop") if tile is None else Move.of("take", tile)
            stop.append((stop_move, self.goal.payoff[ending]))
        return roll + stop if self.rolls[hand] else stop + roll

    def move(self, game: Pickomino) -> Move:
        return self.ranked_moves(game)[0][0]

    def end_chances(self, game: Pickomino) -> dict[Move, dict[int | None, float]]:
        """Return each legal move's chance of each tile, and under None of a bust, if the plan is followed after it."""
        chances: dict[Move, dict[int | None, float]] = {Move("stop"): {None: 1.0}}
        chances |= {Move.of("take", tile): {tile: 1.0} for tile in game.takeable_tiles}
        ends = list(dict.fromkeys(self.goal.tiles))
        is_end = np.array([[tile == end for end in ends] for tile in self.goal.tiles], np.float64)
        means = evaluate_policy(self.best, self.rolls, is_end)
        rows = {keep_move(face): means.best[hand_index(game.after_keeping(face).kept)] for face in game.free_faces}
        if game.can_roll:
            rows[Move("roll")] = means.rolling[hand_index(game.kept)]
        for move, row in rows.items():
            chances[move] = {end: chance for end, chance in zip(ends, row.tolist(), strict=True) if chance}
        return {move: chances[move] for move in game.legal_moves()}


def keep_move(face: int) -> Move:
    return Move.of("keep", FACES[face - 1])


def kept_face(move: Move) -> int:
    """Return the face that a keep sets aside."""
    return FACES.index(move.args[0]) + 1


def turn_start(game: Pickomino) -> Pickomino:
    """Return the table as it was before this turn's first roll."""
    return replace(game, rolled=(), kept=())


def plan(game: Pickomino, *, to_win: bool) -> TurnPlan:
    """Return the cached plan for the current turn: to win the game, or else to get the most worms."""
    return _cached_plan(turn_start(game), to_win)


def new_plan(table: Pickomino, to_win: bool) -> TurnPlan:
    return TurnPlan.solved(goals_for_winning([table])[0] if to_win else goal_for_worms(table))


_cached_plan = lru_cache(maxsize=32)(new_plan)
