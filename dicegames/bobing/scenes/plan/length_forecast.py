"""This file works out how long a planned evening will take."""

import time
from collections.abc import Hashable, Iterator

from dicegames.bobing import pacing
from dicegames.bobing.hall.plan import Plan
from dicegames.bobing.hall.seating import USUAL_SIZE
from dicegames.bobing.spec import BOBING
from dicegames.rules.bobing.prizes import TIERS
from dicegames.text.messages import Msg, Text

_SECONDS_A_FRAME = 0.008  # spent on the simulation
_throws: dict[Hashable, int] = {}  # the simulation is seeded, so every page can use its results


class LengthForecast:
    """A forecast simulates games, a little in each frame, and starts again when the plan has changed."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._simulation: Iterator[int | None] = iter(())
        self._simulated_key: Hashable = None

    @property
    def _table_size(self) -> int:
        """A table's size hardly changes the number of throws, unless the rounds are counted."""
        if not self._plan.rules.get("rounds"):
            return USUAL_SIZE
        return max(BOBING.seat_counts[0], *(len(table.seats) for table in self._plan.evening.tables))

    @property
    def _key(self) -> Hashable:
        """The key holds all that the length of a game depends on."""
        prizes = self._plan.prize_form.prizes
        counts = tuple(sum(line.quantity for line in prizes if line.tier == tier) for tier in TIERS)
        return self._table_size, counts, tuple(self._plan.rules.items())

    @property
    def busy(self) -> bool:
        return self._key not in _throws

    def update(self) -> None:
        if not self.busy:
            return
        if self._key != self._simulated_key:
            self._simulated_key = self._key
            self._simulation = pacing.forecast(self._plan.to_json("en") | {"players": ["?"] * self._table_size})
        deadline = time.perf_counter() + _SECONDS_A_FRAME
        for throws in self._simulation:
            if throws is not None:
                _throws[self._simulated_key] = throws
            if time.perf_counter() > deadline:
                return

    def words(self) -> Text:
        """Say how long the evening will take, or nothing until the simulation has ended."""
        if self.busy:
            return ""
        hours, minutes = divmod(max(5, 5 * round(self._plan.minutes(_throws[self._key]) / 5)), 60)
        length = Msg("{minutes} min", minutes=minutes)
        if hours:
            length = Msg("{hours} h {minutes} min", hours=hours, minutes=minutes) if minutes else Msg("{n} h", n=hours)
        return Msg("About {time} with the final", time=length) if self._plan.party else Msg("About {time}", time=length)
