"""These functions read a game for the order of its seats, for a run of throws that win nothing, and for places."""

from collections.abc import Sequence
from itertools import takewhile
from typing import TypeVar

from dicegames.bobing.moves import THROW_WORDS
from dicegames.rules.bobing import Bobing
from dicegames.rules.bobing.events import Claim, gains
from dicegames.rules.record import Step


def is_for_title_alone(game: Bobing) -> bool:
    return not game.prizes.lines


def throws_since_a_win(steps: Sequence[Step[Bobing]]) -> int:
    """Count the throws at the end of `steps` that took neither a prize nor the lead."""
    barren = takewhile(lambda step: not gains(step.before.seat, step.events), reversed(steps))
    return sum(step.move.word in THROW_WORDS for step in barren)


def has_stalled(steps: Sequence[Step[Bobing]]) -> bool:
    """Return whether the game goes on after `steps`, and everyone has thrown since anything was won."""
    if not steps or steps[-1].after.over or steps[-1].after.lights_out:
        return False
    return throws_since_a_win(steps) >= len(steps[-1].after.present)


def placed_throws(game: Bobing) -> dict[int, Claim]:
    """Return the throw that holds each place, from 1. The first place is empty until somebody leads."""
    contest = game.contest
    throws = {claim.seat: claim for claim in (*contest.best_throws, *contest.claims)}
    return {place: throws[seat] for place, seat in enumerate(contest.places(), 1 if game.leader else 2)}


def place_of(game: Bobing, seat: int) -> int | None:
    return next((place for place, claim in placed_throws(game).items() if claim.seat == seat), None)


T = TypeVar("T")


def counted_from(circle: Sequence[T], first: int) -> list[T]:
    """Return the items of a circle in the same order, beginning at the index `first`."""
    return [*circle[first:], *circle[:first]]


def clockwise(game: Bobing) -> list[int]:
    """Return the seats as they sit, from seat 0. A late guest sits just before whoever started, until placed."""
    return counted_from(game.chairs, game.chairs.index(0)) if game.chairs else []
