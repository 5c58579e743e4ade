"""Bobing's set-up has prizes as well as seats and rules."""

from random import Random
from typing import Any

from dicegames.bobing.prizes.final_prizes import PlacePrize, read_place_prizes
from dicegames.bobing.prizes.form import PrizeForm
from dicegames.bobing.table import BobingOptions
from dicegames.evening.evening import AnyEvening
from dicegames.evening.setup import GameSetup
from dicegames.evening.table import Context
from dicegames.rules.bobing.prizes import FULL_SET, lines_of
from dicegames.text.messages import InputError


class BobingSetup(GameSetup):
    """This set-up adds the table's prize list, and that of a party's final."""

    options: BobingOptions

    def __init__(self, evening_type: type[AnyEvening], last: Any = None, context: Context | None = None) -> None:
        self.prize_form = PrizeForm(FULL_SET)
        self.final_prizes: list[PlacePrize] = []
        super().__init__(evening_type, last, context)

    def read_choices(self, stored: dict[str, Any]) -> None:
        super().read_choices(stored)
        self.prize_form = PrizeForm(lines_of(stored))
        self.prize_form.restore_empty_rows(stored.get("prize_rows"))
        try:
            self.final_prizes = read_place_prizes(stored.get("final_prizes", []))
        except InputError:  # they never change a result, so an unusable value is no error
            self.final_prizes = []

    def choices(self) -> dict[str, Any]:
        """A record has no place for a row with a count of 0, so `prize_rows` keeps its name and price."""
        stored = super().choices() | self._prizes()
        if any(row.quantity == 0 for row in self.prize_form.lines):
            stored["prize_rows"] = [row.to_json() for row in self.prize_form.lines]
        if self.final_prizes:
            stored["final_prizes"] = [prize.to_json() for prize in self.final_prizes]
        return stored

    def new_record(self, language: str, rng: Random) -> dict[str, Any]:
        return super().new_record(language, rng) | self._prizes()

    def _prizes(self) -> dict[str, Any]:
        prizes = self.prize_form.prizes
        return {} if prizes == FULL_SET else {"prizes": [line.to_json() for line in prizes]}
