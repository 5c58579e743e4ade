"""This package reads guest lists as people write them in a chat or a spreadsheet.

>>> from dicegames.lists.sheets import ListSource
>>> [(guest.name, guest.table) for guest in read(ListSource("Table 2: Amy, Bo +1"), {}).values]
[('Amy', '2'), ('Bo', '2')]
"""

from dicegames.lists.guests.chat import is_list
from dicegames.lists.guests.command import print_out
from dicegames.lists.guests.entries import split_names
from dicegames.lists.guests.reading import read
from dicegames.lists.guests.roster import ListedGuest

__all__ = ["ListedGuest", "is_list", "print_out", "read", "split_names"]
