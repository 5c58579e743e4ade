"""The coach speaks at the top of the felt, and puts stars under each choice."""

from collections.abc import Iterable

from dicegames.art import birds
from dicegames.bots.coach import MOST_STARS, Advice
from dicegames.engine.drawing.pictures import pic
from dicegames.engine.geometry import Point
from dicegames.engine.scene import Node
from dicegames.pickomino.art import marks
from dicegames.pickomino.scenes.table.layout import BADGE_SIZE, HEADLINE
from dicegames.rules.core import Move
from dicegames.text.messages import Text
from dicegames.widgets.basics import Label, Picture
from dicegames.widgets.theme import CREAM, LEFT

_OWL = pic(birds.badge, "owl", BADGE_SIZE)
_STARS = [pic(marks.stars, lit, MOST_STARS, 36) for lit in range(MOST_STARS + 1)]
PICTURES = (_OWL, *_STARS)


def says(words: Text, name: str) -> Iterable[Node]:
    yield Picture(_OWL, (HEADLINE.x + 10, HEADLINE.cy), (1, 0.5))
    yield Label(HEADLINE.trim(left=26), words, 46, CREAM, LEFT, name=name, bold=True)


def stars(advice: Advice | None, move: Move, at: Point) -> Iterable[Node]:
    """Yield a move's stars, if the coach has given it any number of them."""
    if advice and move in advice.stars:
        yield Picture(_STARS[advice.stars[move]], at, name=f"stars-{move}")
