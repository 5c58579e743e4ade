"""`dicegames prizes FILE` prints the prizes of one table."""

from typing import Any

from dicegames.bobing.prizes.prize_list import own_list
from dicegames.bobing.prizes.prize_list.entries import Reading
from dicegames.rules.bobing.prizes import TIER_NAMES, read_lines
from dicegames.text.messages import InputError, Msg, Text, joined, stacked


def print_out(reading: Reading) -> tuple[Any, Text]:
    """Return the list as JSON data, and in words: a line for each prize, and then what was assumed."""
    data, rows = [], []
    for (place, line, _), row in reading.items:
        if place and own_list.is_for_final(row):
            reading.omit(Msg("The final's prizes are left out, as these are the prizes of one table."))
            continue
        if place:
            why = Msg("“{text}” is a prize for the final, not for one table: take the row out", text=row.text)
            raise row.error(why)
        price = [] if line.value is None else [f"@{line.value}"]
        rows.append(joined([TIER_NAMES[line.tier], line.label, f"×{line.quantity}", *price], "  "))
        data.append(line.to_json())
    if not data:
        raise InputError(Msg("the list has no prizes"))
    read_lines(data)  # which refuses a list that is over a game's limits
    return data, stacked([*rows, *reading.defaults])
