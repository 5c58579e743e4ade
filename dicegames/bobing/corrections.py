"""A record's `corrections` keep what each correction replaced, so that Undo takes it back whole, at any time."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from dicegames.evening.guests import Guest
from dicegames.evening.intents import JOIN, RETURN
from dicegames.evening.table import AnyTable
from dicegames.rules.corrections import Correction

_MOST_KEPT = 20


class Replacement(NamedTuple):
    """A replacement is an entry of `corrections`. From the index `move` on, the moves were `was` and became `now`."""

    move: int
    was: list[str]
    now: list[str]


def last_correction(table: AnyTable) -> Replacement | None:
    """Return the table's latest correction, if nothing has been played since."""
    match _stored(table)[-1:]:
        case [{"move": int(move), "was": list(was), "now": list(now)}] if 0 < move == len(table.steps) - len(now):
            if _without_names(now) == _without_names([step.move for step in table.steps[move:]]):
                return Replacement(move, was, now)
    return None


def keys_after(table: AnyTable, correction: Correction) -> dict[str, Any]:
    """Return the keys of the table's record that `correction` changes."""
    index, moves = correction.first, table.record()["moves"]
    replacement = Replacement(index, moves[index:], [str(step.move) for step in correction.steps])
    kept = [*_stored(table), replacement._asdict()][-_MOST_KEPT:]
    return {"moves": moves[:index] + replacement.now, "corrections": kept}


def keys_before(table: AnyTable, last: Replacement) -> dict[str, Any]:
    """Return those keys as they were before the table's `last` correction."""
    return {"moves": table.record()["moves"][: last.move] + last.was, "corrections": _stored(table)[:-1]}


def brought_back(table: AnyTable, last: Replacement) -> list[Guest]:
    """Return the guests who are away only because the `last` correction ended the game before they came back."""
    return [table.seats[seat].guest for seat in table.away if f"{RETURN} {seat}" in _dropped(last)]


def _dropped(last: Replacement) -> Counter[str]:
    return Counter(map(str, last.was)) - Counter(map(str, last.now))


def _stored(table: AnyTable) -> list[Any]:
    stored = table.stored("corrections")
    return stored if isinstance(stored, list) else []


def _without_names(moves: Sequence[object]) -> list[str]:
    """Return the moves as text, but for the names of late guests, who may have been renamed."""
    return [JOIN if text.startswith(JOIN) else text for text in map(str, moves)]
