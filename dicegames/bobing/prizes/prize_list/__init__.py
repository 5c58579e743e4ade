"""This package reads a prize list as people write it, and makes a blank one to fill in."""

from dicegames.bobing.prizes.prize_list.blank_list import template
from dicegames.bobing.prizes.prize_list.command import print_out
from dicegames.bobing.prizes.prize_list.reading import is_prize_list, read

__all__ = ["is_prize_list", "print_out", "read", "template"]
