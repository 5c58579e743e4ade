"""This tool measures the computer players: `python -m tools.measure_bots [--scale X] [--seed N]`.

In each match one player meets a table of `normal`s, under the standard rules, and takes each seat in turn.
"""

import argparse
from random import Random
from typing import NamedTuple

import numpy as np

from dicegames.bots import choose
from dicegames.bots.coach import coach_plan
from dicegames.rules.core import Move
from dicegames.rules.pickomino import Pickomino
from tools.self_play import new_table, play

BATCH_GAMES = 500  # games played side by side


class Match(NamedTuple):
    """A match is a series of games in which one level plays against `normal` in every other seat."""

    level: str
    seats: int
    games: int
    batched: bool  # or else move by move, through `choose` and `play`, as in the app


MATCHES = (
    Match("easy", 2, 2000, False),
    Match("master", 2, 2000, False),
    Match("master", 4, 1000, False),
    Match("coach", 4, 1000, False),
    Match("master", 2, 10_000, True),
    Match("master", 3, 3000, True),
    Match("master", 4, 10_000, True),
    Match("master", 5, 3000, True),
    Match("master", 6, 3000, True),
    Match("master", 7, 3500, True),
)


def wins(match: Match, seed: int) -> int:
    table = new_table(match.seats, {})
    seats = [game % match.seats for game in range(match.games)]
    won = 0
    if match.batched:
        generator = np.random.default_rng([seed, match.seats])
        for first in range(0, match.games, BATCH_GAMES):
            masters = [[seat] for seat in seats[first : first + BATCH_GAMES]]
            turns = play([table] * len(masters), masters, generator)
            won += sum(1 for turn in turns if turn.after.winners == masters[turn.game])
        return won
    rng = Random(f"{seed} {match.level} {match.seats}")
    for seat in seats:
        game = table
        while not game.over:
            game = game.play(game.complete(_move(game, match.level if game.seat == seat else "normal", rng), rng))
        if game.winners == [seat]:
            won += 1
    return won


def _move(game: Pickomino, level: str, rng: Random) -> Move:
    """Return the move that `level` makes. The level `coach` follows the coach's plan for hidden scores."""
    return coach_plan(game, open_scores=False).move(game) if level == "coach" else choose(game, level, rng)


def interval(won: int, games: int) -> tuple[float, float]:
    """Return Wilson's 95% interval for the share of games won."""
    z = 1.96
    middle, half = won + z**2 / 2, z * (won * (games - won) / games + z**2 / 4) ** 0.5
    return (middle - half) / (games + z**2), (middle + half) / (games + z**2)


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", type=float, default=1, help="multiplies the number of games")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args(arguments)
    print("| Player | Seats | Games | Played | Won | 95% interval | Even share |\n|---|---|---|---|---|---|---|")
    for match in MATCHES:
        games = max(1, round(match.games * args.scale / match.seats)) * match.seats
        won = wins(match._replace(games=games), args.seed)
        low, high = interval(won, games)
        print(
            f"| `{match.level}` | {match.seats} | {games:,} | {'in batches' if match.batched else 'move by move'} "
            f"| {won / games:.1%} | {100 * low:.1f}–{high:.1%} | {1 / match.seats:.1%} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
