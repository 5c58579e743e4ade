"""What stands on the tables, and what the interface is made of."""

from dicegames.art.furniture.plaques import button, halo, panel

__all__ = ["button", "halo", "panel"]
