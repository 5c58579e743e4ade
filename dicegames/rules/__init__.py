"""The rules of both games. The names in `__all__` are public, as `docs/api.md` describes; the modules are internal."""

from dicegames.rules.core import Game, IllegalMoveError, Move
from dicegames.rules.record import replay

__all__ = ["Game", "IllegalMoveError", "Move", "replay"]
