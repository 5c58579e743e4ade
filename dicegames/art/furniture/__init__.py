"""What stands on the tables, and what the interface is made of."""

from dicegames.art.furniture.barbecue import grill
from dicegames.art.furniture.plaques import button, halo, panel
from dicegames.art.furniture.stands import plate, podium
from dicegames.art.furniture.woodwork import tray

__all__ = ["button", "grill", "halo", "panel", "plate", "podium", "tray"]
