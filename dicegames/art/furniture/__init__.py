"""This package draws panels, buttons and halos for the interface, and tables, plates and podiums."""

from dicegames.art.furniture.panels import button, halo, panel, tab
from dicegames.art.furniture.pedestals import plate, podium

__all__ = ["button", "halo", "panel", "plate", "podium", "tab"]
