"""A party's guests are shared out among its tables when it is set up."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import TypeVar

from dicegames.bobing.hall.stored_party import MOST_TABLES
from dicegames.bobing.hall.tables import MOST_AT_A_TABLE
from dicegames.evening.guests import Guest
from dicegames.evening.seats import Seat, give_birds
from dicegames.lists.guests import ListedGuest
from dicegames.lists.guests.seats import by_table, seats_for
from dicegames.text.names import BIRD_NAMES

T = TypeVar("T")
Seating = dict[str, list[Seat]]  # by the name of the table

USUAL_SIZE = 12  # of a table; a larger one drags
_BIRD_STEP = 7  # each table starts this much further down the birds, so that neighbours look different


def usual_table_count(guests: int) -> int:
    return min(max(1, math.ceil(guests / USUAL_SIZE)), MOST_TABLES)


def table_counts(guests: int) -> range:
    """Return the numbers of tables at which this many guests can play."""
    return range(max(1, math.ceil(guests / MOST_AT_A_TABLE)), min(max(1, guests // 2), MOST_TABLES) + 1)


def even_runs(items: Sequence[T], count: int) -> list[list[T]]:
    """Split `items` into `count` runs and keep their order, as guests who are listed together usually came together."""
    starts = [math.ceil(len(items) * index / count) for index in range(count + 1)]
    return [list(items[start:end]) for start, end in pairwise(starts)]


def filled_evenly(seats: Sequence[Seat], count: int) -> Seating:
    """Share `seats` out among `count` numbered tables."""
    return _with_birds({str(number): run for number, run in enumerate(even_runs(seats, count), 1)})


def from_list(listed: Sequence[ListedGuest], family: Iterable[Guest]) -> Seating:
    """Seat a guest list at its own tables or, where it has fewer than two, at even ones."""
    seats = seats_for(listed, family)
    tables = by_table(zip(listed, seats, strict=True))
    if len(tables) < 2:
        return filled_evenly(seats, usual_table_count(len(seats)))
    return _with_birds(_within_limits(tables))


def _with_birds(seating: Seating) -> Seating:
    for index, seats in enumerate(seating.values()):
        give_birds(seats, index * _BIRD_STEP % len(BIRD_NAMES))
    return seating


def _within_limits(listed: Seating) -> Seating:
    """Split a table that is too large, and seat the guests who have no table, or whose table is one too many."""
    waiting = listed.pop("", [])
    tables: Seating = {}
    for name, seated in listed.items():
        parts = math.ceil(len(seated) / USUAL_SIZE) if len(seated) > MOST_AT_A_TABLE else 1
        for run in even_runs(seated, parts):
            if len(tables) == MOST_TABLES:
                waiting += run
            else:
                tables[free_table_name([*listed, *tables]) if name in tables else name] = run
    free_chairs = sum(max(0, USUAL_SIZE - len(seated)) for seated in tables.values())
    more_tables = max(math.ceil((len(waiting) - free_chairs) / USUAL_SIZE), 2 - len(tables))
    for _ in range(min(more_tables, MOST_TABLES - len(tables))):
        tables[free_table_name([*listed, *tables])] = []
    # Each table's share is counted first, so that the guests then sit down in their order.
    sizes = {name: len(seated) for name, seated in tables.items()}
    for _ in waiting:
        sizes[min(sizes, key=sizes.__getitem__)] += 1
    queue = iter(waiting)
    return {name: seated + [next(queue) for _ in range(sizes[name] - len(seated))] for name, seated in tables.items()}


def free_table_name(taken: Sequence[str]) -> str:
    return next(name for name in map(str, range(1, len(taken) + 2)) if name not in taken)
