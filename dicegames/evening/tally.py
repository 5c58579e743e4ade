"""A record's `tally` counts the games that have been played at one table, and who won them."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Self

_MOST_GAMES = 9999


@dataclass(frozen=True)
class Tally:
    """A tally says how many games a table has finished, and how many of them each person won."""

    games: int = 0
    wins: Mapping[str, int] = field(default_factory=dict)  # by a seat's id

    @classmethod
    def read(cls, stored: object) -> Self:
        """Read a stored tally. An unusable one reads as no games."""
        games, wins = (stored.get("games", 0), stored.get("wins", {})) if isinstance(stored, dict) else (0, {})
        if not isinstance(wins, dict) or any(type(count) is not int for count in (games, *wins.values())):
            return cls()
        return cls(games, wins) if all(0 <= count <= games <= _MOST_GAMES for count in (0, *wins.values())) else cls()

    def after_game(self, winner_ids: Iterable[str]) -> Self:
        return type(self)(self.games + 1, Counter(self.wins) + Counter(winner_ids))

    def with_wins_moved(self, old_id: str, new_id: str) -> Self:
        wins = Counter(self.wins)
        moved = wins.pop(old_id, 0)
        wins[new_id] = min(wins[new_id] + moved, self.games)  # the two may have shared a win
        return type(self)(self.games, {key: count for key, count in wins.items() if count})

    def to_json(self) -> dict[str, Any]:
        return {"games": self.games, "wins": dict(self.wins)}
