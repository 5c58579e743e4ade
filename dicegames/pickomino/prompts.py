"""The Pickomino table says these things about the present choice. `narration.py` tells what a move did."""

from collections.abc import Sequence

from dicegames.pickomino.narration import percent
from dicegames.rules.pickomino import WORM, Pickomino
from dicegames.text.messages import Msg, Plural, Text

FEW_TILES = 3  # so many on the grill, or fewer, are announced
GIVE_UP = Msg("Give up this turn?"), Msg("You cannot take a tile yet, so it counts as a bust.")


def prompt(game: Pickomino) -> Msg:
    """Say what to do next, or what the kept dice still lack."""
    if game.rolled:
        return Msg("Pick the dice to keep")
    if not game.kept:
        return Msg("Your turn: roll!")
    if game.takeable_tiles:
        return Msg("Roll again, or stop?") if game.can_roll else Msg("Choose a tile")
    if WORM not in game.kept:
        return Msg("You need a worm")
    return Msg("You need {n} more", n=game.points_needed) if game.points_needed else Msg("Roll again")


def tiles_left(game: Pickomino) -> Msg:
    if len(game.grill) == 1:
        return Msg("The last tile!")
    return Msg("Only {n} tiles left!", n=len(game.grill))


def about_player(name: Text, stack: Sequence[int]) -> Msg:
    """Say what anyone at the table can see of a player's stack."""
    if not stack:
        return Msg("{name} has no tile yet", name=name)
    return Plural(
        "{name} has {n} tile: the {tile}",
        "{name} has {n} tiles, with the {tile} on top",
        n=len(stack),
        name=name,
        tile=stack[-1],
    )


def risk(bust_chance: float) -> Msg:
    return Msg("{chance} bust", chance=percent(bust_chance))
