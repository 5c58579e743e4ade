"""Each player of a finished game gets one award that is true of how they played, and the book keeps their feats."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from dicegames.text.messages import Msg, Text

_MOST_SHARERS = 3  # a first place that more players share is no distinction


class Measure(NamedTuple):
    """A measure is something that is counted for each player, such as steals."""

    key: str
    best_title: Msg | None  # for first place; None if the players are not compared
    plain_title: Msg | None  # for anyone else who has a figure; None if only first place is worth telling
    describe: Callable[[int], Msg]  # a figure in words
    figures: Mapping[int, int]  # by seat, for those who have one worth telling
    lowest_is_best: bool = False

    def place(self, seat: int) -> int:
        """Return a seat's place, which is 1 for the best figure. Equal figures have the same place."""
        own = self.figures[seat]
        if self.lowest_is_best:
            return 1 + sum(1 for figure in self.figures.values() if figure < own)
        return 1 + sum(1 for figure in self.figures.values() if figure > own)

    @property
    def leaders(self) -> list[int]:
        """The leaders are the seats in first place. A measure with no title for that place has none."""
        return [seat for seat in sorted(self.figures) if self.place(seat) == 1] if self.best_title else []


class Award(NamedTuple):
    """An award is one player's. `key` and `figure` say what was counted; `title` and `detail` say it in words."""

    key: str
    figure: int
    title: Msg
    detail: Msg
    is_best: bool = False  # nobody did better
    is_shared: bool = False  # somebody did as well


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
            awards.setdefault(leaders[0], Award(key, best, title, describe(best), True))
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


def hand_out(measures: Sequence[Measure], seat_count: int) -> list[Award]:
    """Return an award for each seat: an outright first place, or else a shared one, or else a plain fact.

    The measures come with the most interesting first. Of those that suit a seat, it gets the least used.
    """
    awards: dict[int, Award] = {}
    uses: Counter[str] = Counter()

    def give(seat: int, award: Award) -> None:
        awards[seat] = award
        uses[award.key] += 1

    for sharers in range(1, min(_MOST_SHARERS, seat_count - 1) + 1):
        for measure in measures:
            leaders = measure.leaders
            waiting = [seat for seat in leaders if seat not in awards]
            if len(leaders) == sharers and waiting:
                give(waiting[0], _first_place(measure, waiting[0]))
    for seat in range(seat_count):
        if seat not in awards:
            give(seat, _plain_fact(measures, seat, uses, seat_count))
    return [awards[seat] for seat in range(seat_count)]


def _first_place(measure: Measure, seat: int) -> Award:
    assert measure.best_title
    figure, is_shared = measure.figures[seat], len(measure.leaders) > 1
    detail = measure.describe(figure)
    if is_shared:
        detail = Msg("{figure} (tied)", figure=detail)
    return Award(measure.key, figure, measure.best_title, detail, is_best=True, is_shared=is_shared)


def _plain_fact(measures: Sequence[Measure], seat: int, uses: Counter[str], seat_count: int) -> Award:
    suitable = [measure for measure in measures if measure.plain_title and seat in measure.figures]
    if not suitable:
        return Award("company", seat_count, Msg("Good company"), Msg("At a table of {n}", n=seat_count))
    # What is never compared, such as the number of turns, says least about a player.
    measure = min(suitable, key=lambda measure: (not measure.best_title, uses[measure.key], measure.place(seat)))
    assert measure.plain_title
    figure = measure.figures[seat]
    return Award(measure.key, figure, measure.plain_title, measure.describe(figure))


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
