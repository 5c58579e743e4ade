"""This file has the moves of Bobing that the app itself puts together, and the chance of a spill."""

from dicegames.rules.core import Move

START, THROW, SPILL, GRAB, LAST_ROUND = map(Move, ("start", "throw", "spill", "grab", "last-round"))
END_BEST = Move.of("end", "best")
PLACE = "place"  # the word of the host's move that changes a guest's chair
THROW_WORDS = ("throw", "call", "spill")  # the moves that use up a turn
# In older records, these faces stand in for real dice that won nothing and were not entered.
STAND_IN_THROW = Move.of("throw", 1, 2, 3, 5, 6, 6)

SAFE_ENERGY = 0.7  # a shake up to this hard never spills
_WORST_SPILL_CHANCE = 1 / 3


def call(rank: str, *extra: str) -> Move:
    return Move.of("call", rank, *extra)


def spill_chance(energy: float) -> float:
    """Return the chance that a die leaves the bowl, after a shake whose `energy` is from 0 to 1."""
    excess = (min(energy, 1) - SAFE_ENERGY) / (1 - SAFE_ENERGY)
    return _WORST_SPILL_CHANCE * max(excess, 0)
