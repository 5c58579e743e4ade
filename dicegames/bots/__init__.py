"""Pickomino's computer players. The names in `__all__` are public; the modules are internal."""

from dicegames.bots.players import LEVELS, choose

__all__ = ["LEVELS", "choose"]
