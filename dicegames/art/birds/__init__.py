"""The players' birds: one body, dressed as 24 species."""

from dicegames.art.birds.face import MOODS
from dicegames.art.birds.figure import badge, bird, head
from dicegames.art.birds.species import BIRDS, COLOURS

__all__ = ["BIRDS", "COLOURS", "MOODS", "badge", "bird", "head"]
