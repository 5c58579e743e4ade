"""The three computer players."""

from random import Random

from dicegames.bots.plans import keep, plan
from dicegames.rules.core import Game, Move, excerpt
from dicegames.rules.pickomino import WORM, Pickomino

LEVELS = ("easy", "normal", "master")

# How often the easy player goes for the biggest heap of dice, and rolls on with a tile in hand.
HEAP_CHANCE = 0.15
DARE_CHANCE = 0.15


def choose(game: Game, level: str, rng: Random | None = None) -> Move:
    """A legal move for the seat whose turn it is. Only `easy` draws on `rng`. Safe to call from any thread."""
    if level not in LEVELS:
        raise ValueError(f"the level must be easy, normal or master, not “{excerpt(level)}”")
    position = in_play(game)
    if level == "easy":
        return _like_a_child(position, rng or Random())
    return plan(position, to_win=level == "master").move(position)


def in_play(game: Game) -> Pickomino:
    if not isinstance(game, Pickomino):
        raise ValueError("computer players and the coach play only Pickomino")
    if game.over:
        raise ValueError("the game is over, so there is no move to choose")
    return game


def _like_a_child(game: Pickomino, rng: Random) -> Move:
    """Grab worms at once, otherwise the most points, and mostly stop at the first tile."""
    if WORM in game.free_faces:
        return keep(WORM)
    if game.rolled:
        heap = rng.random() < HEAP_CHANCE
        return keep(max(reversed(game.free_faces), key=game.rolled.count if heap else game.total_with))
    if not game.takes:
        return game.legal_moves()[0]
    tile = game.takes[0]
    dares = game.can_roll and game.dice_left > 1 and tile in game.grill and rng.random() < DARE_CHANCE
    return Move("roll") if dares else Move.of("take", tile)
