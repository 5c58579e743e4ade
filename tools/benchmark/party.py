"""This benchmark measures a party of 288 guests against one of 29. Run as a module, it prints JSON."""

import json
import statistics
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from dicegames.bobing.evening import BobingEvening
from dicegames.bobing.hall.party import Party
from dicegames.bobing.hall.plan import Plan
from dicegames.bobing.hall.seating import from_list
from dicegames.bobing.moves import START, THROW
from dicegames.bobing.setup import BobingSetup
from dicegames.bobing.table import BobingTable
from dicegames.evening.intents import Intent
from dicegames.evening.table import Context
from dicegames.lists.guests import ListedGuest
from dicegames.storage.games import SavedGames
from dicegames.storage.writer import Writer
from tools.benchmark.checkout import Checkout, Options
from tools.benchmark.compare import run_in_turn

_GUESTS = 29, 288
_THROWS, _MOVES, _OPENINGS = 120, 15, 3
_PAIRS = 31  # of the small party and the large one, measured in turn


def _throw(table: BobingTable) -> None:
    table.submit(table.position.seat, Intent(THROW if table.steps else START, table.version))


def played_party(guests: int, throws: int) -> dict[str, Any]:
    """Return the record of a party in which every table has had so many throws."""
    dice = Random(1)
    seating = from_list([ListedGuest(f"Guest {number}") for number in range(guests)], [])
    plan = Plan.from_setup(BobingSetup(BobingEvening, context=Context(dice)))
    plan.seat(seating)
    for table in plan.evening.tables:
        while len(table.steps) <= throws and not table.over:
            _throw(table)
    return plan.new_record("en", dice)


def _median_ms(work: Callable[[], object], clock: Callable[[], float], times: int) -> float:
    spans = []
    for _ in range(times):
        began = clock()
        work()
        spans.append(1000 * (clock() - began))
    return statistics.median(spans)


def _measure(record: dict[str, Any]) -> dict[str, float]:
    with TemporaryDirectory() as home, closing(Writer()) as writer:
        games = SavedGames(Path(home), writer)
        games.create().save(record)
        writer.flush()
        ((path, _),) = games.newest()

        def open_party() -> Party:
            stored, file = games.open(path)
            return Party(stored, Context(Random(1)), file)  # seeded, or the game may end before the moves do

        opening = _median_ms(open_party, time.process_time, _OPENINGS)
        table = open_party().tables[0]

        def move_and_save() -> None:
            _throw(table)
            writer.flush()

        return {
            "opening": opening,
            "move": _median_ms(move_and_save, time.process_time, _MOVES),
            "main": _median_ms(move_and_save, time.thread_time, _MOVES),
            "kB": path.stat().st_size / 1000,
        }


def party(checkout: Checkout, options: Options) -> Iterator[str]:
    pairs = json.loads(checkout.python(["-m", "tools.benchmark.party"]))
    for index, guests in enumerate(_GUESTS):
        figures = {key: statistics.median(pair[index][key] for pair in pairs) for key in pairs[0][index]}
        yield (
            f"a party of {guests}: {figures['kB']:.0f} kB; CPU time to open it {figures['opening']:.0f} ms, and for a "
            f"move with its save {figures['move']:.1f} ms, of which {figures['main']:.1f} on the main thread"
        )
    opening, move = (statistics.median(many[key] / few[key] for few, many in pairs) for key in ("opening", "move"))
    yield f"a party of {_GUESTS[1]} against {_GUESTS[0]}: opening {opening:.1f} times, a move {move:.1f} (target 10)"


if __name__ == "__main__":
    small, large = [played_party(guests, _THROWS) for guests in _GUESTS]
    print(json.dumps(run_in_turn(_measure, small, large, _PAIRS)))
