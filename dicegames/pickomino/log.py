"""The log tells a game's past turns. It names no tile that is now covered, as remembering those is part of the game."""

from collections.abc import Container, Iterable, Sequence

from dicegames.evening.spec import Names, Narration
from dicegames.pickomino.narration import narrate, turn_ending
from dicegames.rules.pickomino import FACES, Busted, Pickomino, Took
from dicegames.rules.record import Step
from dicegames.text.messages import Msg

COVERED_TILE = "?"  # among a turn's pieces


def past_turns(steps: Sequence[Step[Pickomino]], names: Names) -> Iterable[tuple[int, Narration, str]]:
    """Yield each finished turn's seat, its news, and its dice and tile, written as in a house rule's example."""
    covered = {tile for stack in steps[-1].after.stacks for tile in stack[:-1]} if steps else set()
    for step in steps:
        if ending := turn_ending(step):
            yield ending.seat, *_tell(step, ending, covered, names)


def _tell(step: Step[Pickomino], ending: Took | Busted, covered: Container[int], names: Names) -> tuple[Narration, str]:
    news, name = narrate(step, names), names[ending.seat]
    if isinstance(ending, Busted):
        if ending.returned in covered:
            news = Narration(news.headline, Msg("A tile goes back."))
        return news, f"{_dice(ending.kept)} ×"
    if ending.tile not in covered:
        return news, f"{_dice(step.before.kept)} {ending.tile}"
    if ending.victim is None:
        headline = Msg("{name} takes a tile", name=name)
    else:
        headline = Msg("{name} steals from {victim}", name=name, victim=names[ending.victim])
    return Narration(headline, Msg("It is covered now."), good_news=True), COVERED_TILE  # the dice would give it away


def _dice(faces: Sequence[int]) -> str:
    """Write dice as one word, unless two of them could be read as a tile's number."""
    return (" " if len(faces) == 2 else "").join(FACES[face - 1] for face in faces)
