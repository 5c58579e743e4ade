"""The coach words its advice as one short sentence for a child.

Only the branches behind `open_scores` may say who wins. All others cite the dice, the grill and the top tiles.
"""

from dicegames.bots.solver import KeptHand
from dicegames.bots.turn_plan import TurnPlan, kept_face
from dicegames.rules.core import Move
from dicegames.rules.pickomino import WORM, Pickomino, worms
from dicegames.text.messages import Msg, Plural

BIG_RISK = 0.3  # the chance of a bust


def command(game: Pickomino, move: Move) -> Msg:
    """Word a move as an order, such as "Keep the 4s"."""
    if move.word == "keep":
        face = kept_face(move)
        count = game.rolled.count(face)
        if face == WORM:
            return Plural("Keep the worm", "Keep the worms", n=count)
        return Plural("Keep the {face}", "Keep the {face}s", n=count, face=face)
    if move.word == "take":
        tile = int(move.args[0])
        return Msg("Take the {tile}", tile=tile) if tile in game.grill else Msg("Steal the {tile}", tile=tile)
    return Msg("Roll again") if move.word == "roll" else Msg("Give up")


def reason(game: Pickomino, plan: TurnPlan, open_scores: bool) -> Msg:
    """Say which move `plan` makes, and why."""
    move = plan.move(game)
    order = command(game, move)
    if move.word == "keep":
        next_move = plan.move(game.after_keeping(kept_face(move)))
        if next_move.word == "take":
            tile = int(next_move.args[0])
            if tile in game.grill:
                return Msg("{move}, then stop for the {tile}.", move=order, tile=tile)
            return Msg("{move}, then steal the {tile}!", move=order, tile=tile)
    chances = plan.end_chances(game)
    if not any(tile for ends in chances.values() for tile in ends):
        why = Msg("no tile is in reach anyway.")
    elif move.word == "keep":
        why = _why_keep(game, kept_face(move))
    elif move.word == "roll":
        why = _why_roll(game, chances[move], open_scores)
    elif move.word == "take":
        why = _why_take(game, int(move.args[0]), open_scores)
    else:
        why = Msg("that is your best chance to win.")
    return Msg("{move}: {why}", move=order, why=why)


def _why_keep(game: Pickomino, face: int) -> Msg:
    others = [other for other in game.free_faces if other != face]
    if not others:
        return Msg("nothing else is new.")
    if face == WORM:
        return Msg("you need a worm.")
    if all(game.total_with(face) > game.total_with(other) for other in others):
        return Msg("that adds the most points.")
    if all(game.rolled.count(face) < game.rolled.count(other) for other in others):
        return Msg("that leaves the most dice.")
    if face < min(others):
        return Msg("save the big faces for later.")
    return Msg("that is your best chance to win.")


def _why_roll(game: Pickomino, chances: dict[int | None, float], open_scores: bool) -> Msg:
    """Give the reason for a roll, which ends the turn in each tile by `chances`."""
    if WORM not in game.kept:
        return Msg("you need a worm.")
    if not game.takeable_tiles:
        return Plural("you need {n} more point.", "you need {n} more points.", n=game.points_needed)
    offered = game.takeable_tiles[0]
    stopped = game.after_taking(offered)
    if stopped.over:
        loses = open_scores and stopped.winners != [game.seat]
        return Msg("if you stop now, you lose.") if loses else Msg("stopping would end the game.")
    better = [tile for tile in chances if tile and (worms(tile) > worms(offered) or tile not in (*game.grill, offered))]
    if not better:
        return Msg("that is your best chance to win.")
    likeliest = max(better, key=chances.__getitem__)
    return Msg("try for a bigger tile.") if likeliest in game.grill else Msg("try to steal the {tile}.", tile=likeliest)


def _why_take(game: Pickomino, tile: int, open_scores: bool) -> Msg:
    after = game.after_taking(tile)
    if after.over:
        return Msg("you win!") if open_scores and after.winners == [game.seat] else Msg("it is the last tile.")
    if tile != game.takeable_tiles[0]:
        return Msg("that is your best chance to win.")
    if game.can_roll and KeptHand.of(game.kept).bust_chance >= BIG_RISK:
        return Msg("another roll is too risky.")
    return Plural("{n} worm for sure.", "{n} worms for sure.", n=worms(tile))
