r"""This package reads a file or pasted text as rows of cells. It knows no game.

>>> [row.cells for row in parse("Amy,2\nBo,3").rows]
[{0: 'Amy', 1: '2'}, {0: 'Bo', 1: '3'}]
"""

from dicegames.lists.cells import Number, Row, Sheet, Unreadable
from dicegames.lists.sheets.delimited import parse
from dicegames.lists.sheets.source import SUFFIXES, ListSource, Source

__all__ = ["SUFFIXES", "ListSource", "Number", "Row", "Sheet", "Source", "Unreadable", "parse"]
