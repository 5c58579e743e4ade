"""A few players of a finished game get an award that is true of how they played, and the book keeps their feats."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from dicegames.text.messages import Msg, Text


class Award(NamedTuple):
    """An award is one player's. `key` and `figure` say what was counted; `title` and `detail` say it in words."""

    key: str
    figure: int
    title: Msg
    detail: Msg


class Distinction(NamedTuple):
    """A distinction is something that is counted for each player, such as steals. The highest figure wins it."""

    key: str
    title: Msg
    describe: Callable[[int], Msg]  # a figure in words
    figures: Mapping[int, int]  # by seat, for those who have one worth telling


def first_places(distinctions: Sequence[Distinction], seat_count: int) -> list[Award | None]:
    """Return for each seat the first of `distinctions` in which it beat everyone else, or None if there is none."""
    awards: dict[int, Award] = {}
    for key, title, describe, figures in distinctions:
        best = max(figures.values(), default=0)
        leaders = [seat for seat, figure in figures.items() if figure == best]
        if len(leaders) == 1:
            awards.setdefault(leaders[0], Award(key, best, title, describe(best)))
    return [awards.get(seat) for seat in range(seat_count)]


def at_least(least: int, figures: Mapping[int, int]) -> dict[int, int]:
    return {seat: figure for seat, figure in figures.items() if figure >= least}


def longest_run(outcomes: Sequence[bool], wanted: bool) -> int:
    """Return the most times in a row that the `wanted` outcome came."""
    longest = run = 0
    for outcome in outcomes:
        run = run + 1 if outcome == wanted else 0
        longest = max(longest, run)
    return longest


class Feat(NamedTuple):
    """A feat is something that a player may better in a later game, such as a score."""

    merit: tuple[int, ...]  # the greater is the better, whatever the house rules
    words: Text
    pieces: str = ""  # the dice or tiles to show, written as in a house rule's example


@dataclass(frozen=True)
class Feats:
    """The family's book remembers these feats of one game."""

    best: Mapping[int, Feat] = field(default_factory=dict)  # by seat, for those who have one
    winning: Feat | None = None  # what took the title, in a game whose champions are listed by year
