"""Pickomino and Bobing for the family TV.

Public: `dicegames.rules`, `dicegames.bots.choose` and the command line, as docs/api.md lists them.
Every other name is internal.
"""

__version__ = "1.0.0"
