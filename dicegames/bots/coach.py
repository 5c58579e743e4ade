"""The coach: the master's move, its reason, and the numbers behind it."""

from typing import NamedTuple

from dicegames.bots.plans import Plan, gain, keep, plan
from dicegames.bots.players import in_play
from dicegames.bots.reasons import reason
from dicegames.bots.solver import Hand
from dicegames.i18n import Msg
from dicegames.rules.core import Game, Move
from dicegames.rules.pickomino import Pickomino

# The best move's lead over the next, in worms.
CLEAR, CLOSE = 0.2, 0.04


class Prospect(NamedTuple):
    """What a move leads to, if the rest of the turn is played as advised."""

    move: Move
    total: int  # of the kept dice, once a keep is made
    tile_chance: float
    worms: float  # the mean change in the player's own
    win_chance: float | None  # None while scores are hidden


class Advice(NamedTuple):
    move: Move
    reason: Msg
    bust_chance: float | None  # of the next roll; None where the next move cannot be a roll
    options: list[Prospect]  # the best first
    closeness: Msg


def advise(game: Game, open_scores: bool) -> Advice:
    position = in_play(game)
    master = plan(position, to_win=True)
    outlooks = master.outlooks(position)
    totals = {keep(face): position.total_with(face) for face in position.free_faces}
    options = []
    for move, _ in master.ranked(position):
        tile_chance, worms, win_chance = outlooks[move]
        total = totals.get(move, position.total)
        options.append(Prospect(move, total, tile_chance, worms, win_chance if open_scores else None))
    bust_chance = Hand.of(position.kept).bust_chance if position.can_roll else None
    why = reason(position, master, outlooks[options[0].move], open_scores)
    return Advice(options[0].move, why, bust_chance, options, _closeness(position, master))


def _closeness(game: Pickomino, master: Plan) -> Msg:
    values = [value for _, value in master.ranked(game)]
    if len(values) == 1:
        return Msg("The only move") if len(game.legal_moves()) == 1 else Msg("A clear choice")
    # Measured against what a worm is worth in this turn, the word does not tell how the game stands.
    gains = [gain(game, tile) for tile in master.aim.tiles]
    worm = (max(master.aim.payoff) - min(master.aim.payoff)) / (max(gains) - min(gains))
    lead = values[0] - values[1]
    if lead > CLEAR * worm:
        return Msg("A clear choice")
    return Msg("A close call") if lead > CLOSE * worm else Msg("A toss-up")
