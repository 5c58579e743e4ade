"""A plan's pages say how long the evening will take."""

import time
from collections.abc import Hashable, Iterator

from dicegames.bobing import pacing
from dicegames.bobing.hall.plan import Plan
from dicegames.bobing.hall.seating import USUAL_SIZE
from dicegames.bobing.spec import BOBING
from dicegames.rules.bobing.prizes import TIERS
from dicegames.scenes.base.page import Page
from dicegames.text.messages import Msg, Text

_SECONDS_A_FRAME = 0.008  # spent on the simulation
_throws: dict[Hashable, int] = {}  # the simulation is seeded, so every page can use its results


class ForecastingPage(Page):
    """This page simulates games, a little in each frame, and starts again when its `plan` has changed."""

    plan: Plan
    _simulation: Iterator[int | None] = iter(())
    _simulated_key: Hashable = None

    @property
    def _table_size(self) -> int:
        """A table's size hardly changes the number of throws, unless the rounds are counted."""
        if not self.plan.rules.get("rounds"):
            return USUAL_SIZE
        return max(BOBING.seat_counts[0], *(len(table.seats) for table in self.plan.evening.tables))

    @property
    def _game_key(self) -> Hashable:
        """The key holds all that the length of a game depends on."""
        prizes = self.plan.prize_form.prizes
        counts = tuple(sum(line.quantity for line in prizes if line.tier == tier) for tier in TIERS)
        return self._table_size, counts, tuple(self.plan.rules.items())

    @property
    def busy(self) -> bool:
        return self._game_key not in _throws

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self.busy:
            return
        if self._game_key != self._simulated_key:
            self._simulated_key = self._game_key
            self._simulation = pacing.forecast(self.plan.to_json("en") | {"players": ["?"] * self._table_size})
        deadline = time.perf_counter() + _SECONDS_A_FRAME
        for throws in self._simulation:
            if throws is not None:
                _throws[self._simulated_key] = throws
            if time.perf_counter() > deadline:
                return

    def length(self) -> Text:
        """Say how long the evening will take, or nothing until the simulation has ended."""
        if self.busy:
            return ""
        hours, minutes = divmod(max(5, 5 * round(self.plan.minutes(_throws[self._game_key]) / 5)), 60)
        length = Msg("{minutes} min", minutes=minutes)
        if hours:
            length = Msg("{hours} h {minutes} min", hours=hours, minutes=minutes) if minutes else Msg("{n} h", n=hours)
        return Msg("About {time} with the final", time=length) if self.plan.party else Msg("About {time}", time=length)
