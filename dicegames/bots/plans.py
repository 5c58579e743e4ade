"""From a table to a payoff for the solver, and from its solution to moves."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from dicegames.bots.estimate import Network, win_chances
from dicegames.bots.solver import BUST, ENDINGS, Floats, follow, number, solve
from dicegames.rules.core import Move
from dicegames.rules.pickomino import FACES, TILES, Pickomino, worms

# Both are in chances of winning. The first keeps the master playing for worms in a game that is as good as decided;
# the second keeps it from passing over the highest tile for a gain too small for the estimate to vouch for.
WORM_BONUS = 0.001
LOWER_TILE_COST = 0.004


class Aim(NamedTuple):
    """What a player wants from a turn. Both lists are indexed by the solver's endings."""

    tiles: list[int | None]  # the tile to take, or None for a bust
    payoff: list[float]


class Outlook(NamedTuple):
    """What a move leads to on average, if the rest of the turn follows the plan."""

    tile_chance: float
    worms: float
    win_chance: float


def outcome(table: Pickomino, tile: int | None) -> Pickomino:
    return table.after_bust() if tile is None else table.after_taking(tile)


def gain(table: Pickomino, tile: int | None) -> int:
    """The change in the player's own worms."""
    if tile is not None:
        return worms(tile)
    top = table.top(table.seat)
    return 0 if top is None else -worms(top)


def for_worms(table: Pickomino) -> Aim:
    return _aim(table, {tile: gain(table, tile) for tile in _ways_to_end(table)}, 0)


def for_winning(tables: Sequence[Pickomino], network: Network | None = None) -> list[Aim]:
    """An aim for each of some tables of one size."""
    ways = [_ways_to_end(table) for table in tables]
    outcomes = [outcome(table, tile) for table, tiles in zip(tables, ways, strict=True) for tile in tiles]
    chances = iter(win_chances(outcomes, network).tolist())
    return [
        _aim(
            table, {tile: next(chances)[table.seat] + WORM_BONUS * gain(table, tile) for tile in tiles}, LOWER_TILE_COST
        )
        for table, tiles in zip(tables, ways, strict=True)
    ]


def _ways_to_end(table: Pickomino) -> list[int | None]:
    return [None, *table.grill, *(stack[-1] for seat, stack in enumerate(table.stacks) if stack and seat != table.seat)]


def _aim(table: Pickomino, worth: dict[int | None, float], lower_tile_cost: float) -> Aim:
    aim = Aim([None] * ENDINGS, [worth[None]] * ENDINGS)
    for total in range(TILES.start, ENDINGS):
        if offered := table.tiles_for(total):
            tile = max(offered, key=worth.__getitem__)
            if worth[tile] - lower_tile_cost <= worth[offered[0]]:
                tile = offered[0]
            aim.tiles[total], aim.payoff[total] = tile, worth[tile]
    return aim


@dataclass(frozen=True)
class Plan:
    """Best play for one aim, anywhere in one turn. Nothing in it changes, so threads may share it."""

    table: Pickomino
    aim: Aim
    best: Floats  # these three are indexed by hand
    rolling: Floats
    rolls: NDArray[np.bool_]

    def ranked(self, game: Pickomino) -> list[tuple[Move, float]]:
        """Each keep, or the roll and the best way to stop, with its mean payoff. The best comes first."""
        if game.rolled:
            keeps = [(keep(face), float(self.best[number(kept_with(game, face))])) for face in game.free_faces]
            return sorted(keeps, key=lambda option: -option[1])
        hand = number(game.kept)
        ending = game.total if game.takes else BUST
        tile = self.aim.tiles[ending]
        roll = [(Move("roll"), float(self.rolling[hand]))] * game.can_roll
        stop = [(Move("stop") if tile is None else Move.of("take", tile), self.aim.payoff[ending])] * bool(game.kept)
        return roll + stop if self.rolls[hand] else stop + roll

    def move(self, game: Pickomino) -> Move:
        return self.ranked(game)[0][0]

    def outlooks(self, game: Pickomino) -> dict[Move, Outlook]:
        """What each ranked move leads to."""
        tiles = self.aim.tiles
        chances = win_chances([outcome(self.table, tile) for tile in tiles])[:, game.seat]
        measures = np.column_stack(
            [[tile is not None for tile in tiles], [gain(game, tile) for tile in tiles], chances]
        )
        means = follow(self.best, self.rolls, measures)
        if game.rolled:
            rows = {keep(face): means.best[number(kept_with(game, face))] for face in game.free_faces}
        else:
            roll, stop = means.rolling[number(game.kept)], measures[game.total if game.takes else BUST]
            rows = {move: roll if move.word == "roll" else stop for move, _ in self.ranked(game)}
        # A sum of chances can pass 1 in its last digit.
        return {
            move: Outlook(min(1.0, float(row[0])), float(row[1]), min(1.0, float(row[2]))) for move, row in rows.items()
        }


def keep(face: int) -> Move:
    return Move.of("keep", FACES[face - 1])


def kept_with(game: Pickomino, face: int) -> tuple[int, ...]:
    return game.kept + (face,) * game.rolled.count(face)


def plan(game: Pickomino, *, to_win: bool) -> Plan:
    """The plan for the turn that the game is in: to win the game, or else for the most worms. It is solved once."""
    return _cached_plan(replace(game, rolled=(), kept=()), to_win)


def new_plan(table: Pickomino, to_win: bool) -> Plan:
    aim = for_winning([table])[0] if to_win else for_worms(table)
    payoffs = np.array(aim.payoff, np.float64)[:, None]
    solution = solve(payoffs)
    return Plan(table, aim, solution.best[:, 0], solution.rolling[:, 0], solution.rolls(payoffs)[:, 0])


_cached_plan = lru_cache(maxsize=32)(new_plan)
