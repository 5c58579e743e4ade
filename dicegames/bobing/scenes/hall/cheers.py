"""The hall cheers a 状元 at any table, and lists the best throws in the room."""

from collections.abc import Iterable, Sequence

from dicegames.art import dice
from dicegames.bobing.art.dice import CHINESE_DICE
from dicegames.bobing.art.hat import hat
from dicegames.bobing.hall.watch import Thrown
from dicegames.bobing.scenes.figures import standing_bird
from dicegames.engine.drawing.pictures import Pic, pic
from dicegames.engine.geometry import Box, Point
from dicegames.engine.scene import Node
from dicegames.engine.timeline import Timeline
from dicegames.scenes.base.services import Services
from dicegames.text.messages import Msg, Plural, Text, dotted, joined, stacked
from dicegames.widgets.basics import Label, Panel, badge, dice_row, panel
from dicegames.widgets.effects import PARTICLES, Effects
from dicegames.widgets.theme import CREAM, GOLD, LEFT, MUTED, RIGHT

SHOW_SECONDS = 4
_LONGEST_SHOW = 8  # seconds, for a rare throw, or if the announcer is still speaking
_RARE_RANKS = "chajinhua", "liuhong", "liuhei"  # whose shows have their own names
_MOST_NAMED = 3
_BANNER = Box(524, 14, 872, 186)
_BIRD_SIZE, _BIRD_FEET = 150, (_BANNER.x + 100, _BANNER.bottom - 6)
_HEADLINE, _DETAIL = (_BANNER.trim(left=190, right=24).band(*rows) for rows in ((34, 80), (116, 54)))
_DIE = 46
_PORTRAIT, _WIDEST_WITHOUT_BIRD, _NUMBER_WIDTH, _TABLE_WIDTH = 70, 300, 28, 92  # in the list of the best throws


class Cheers:
    """One show runs at a time. All the throws that come during it share the next, so that shows cannot pile up."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self.effects = Effects(Timeline(), services.effects_rng, lambda: services.manager.reduced_motion)
        self.shown: list[Thrown] = []
        self._waiting: list[Thrown] = []
        self._age = 0.0  # of the show, in seconds

    @property
    def busy(self) -> bool:
        return bool(self.shown or self._waiting) or self.effects.busy

    def preload(self) -> Iterable[Pic]:
        yield from (*PARTICLES, panel(_BANNER, "lacquer", lit=True))
        yield from (pic(dice.flat, CHINESE_DICE, face, _DIE) for face in range(1, 7))

    def clear(self) -> None:
        self.shown = []
        self.effects.clear()

    def top_throw(self, thrown: Thrown, at: Point) -> None:
        self._waiting.append(thrown)
        self.effects.stars(at, 14, 520)

    def table_won(self, words: Text, at: Point) -> None:
        """Greet a table's winner. A show has the announcer first."""
        self.effects.confetti(at, 24, 700)
        self._services.sound.play("fanfare", 0.6)
        if not (self.shown or self._waiting or self._services.announcer.speaking):
            self._services.announcer.say(words)

    def update(self, seconds: float) -> None:
        self.effects.update(seconds)
        self._age += seconds
        is_long = self._services.announcer.speaking or any(map(_is_rare, self.shown))
        if self.shown and self._age < (_LONGEST_SHOW if is_long else SHOW_SECONDS):
            return
        self.shown, self._waiting, self._age = self._waiting, [], 0
        if self.shown:
            self._services.sound.play("gong")
            for x in (_BANNER.x - 40, _BANNER.right + 40):
                self.effects.sparks((x, _BANNER.cy), 8, 320)
            self._services.announcer.say(stacked([self._headline(), *map(_call, self.shown[:_MOST_NAMED])]))

    def _headline(self) -> Text:
        first, *others = self.shown
        if others:
            return Plural("{n} Top Scholar!", "{n} Top Scholars!", n=len(self.shown))
        if first.throw and _is_rare(first):
            return Msg("{throw} at {table}!", throw=first.throw.name, table=first.table.label)
        return Msg("Top Scholar at {table}!", table=first.table.label)

    def banner(self) -> Iterable[Node]:
        """Yield the show, which takes the place of the hall's title and so hides no table."""
        first, *others = self.shown
        yield Panel(_BANNER, "lacquer", lit=True)
        yield from standing_bird(first.seat.bird, _BIRD_SIZE, _BIRD_FEET, "happy", None if first.behind else hat)
        yield Label(_HEADLINE, self._headline(), 66, GOLD, name="show-title", bold=True, may_truncate=True)
        if others:
            names = [dotted(each.table.label, each.seat.label) for each in self.shown[:_MOST_NAMED]]
            yield Label(_DETAIL, joined(names, Msg(", ")), 44, name="show-names", may_truncate=True)
            return
        faces = _DETAIL.trim(left=_DETAIL.w - 6.6 * _DIE)
        yield Label(_DETAIL.trim(right=faces.w + 8), _who(first), 44, name="show-names", may_truncate=True)
        yield from dice_row(CHINESE_DICE, first.faces, (faces.x, faces.cy), _DIE)


def _is_rare(thrown: Thrown) -> bool:
    return thrown.throw is not None and thrown.throw.rank in _RARE_RANKS


def _who(thrown: Thrown) -> Text:
    """Name the thrower and, if they have not taken the hat, whoever has it."""
    name = thrown.seat.label
    return Msg("{name}, behind {leader}", name=name, leader=thrown.behind.label) if thrown.behind else name


def _call(thrown: Thrown) -> Text:
    assert thrown.throw
    call = Msg("{name}: {throw}!", name=thrown.seat.label, throw=thrown.throw.name)
    return stacked([call, Msg("{leader} still leads.", leader=thrown.behind.label)]) if thrown.behind else call


def best_throws(entries: Sequence[tuple[str, Text, Text, Sequence[int]]], boxes: Sequence[Box]) -> Iterable[Node]:
    """Yield a heading in the first of `boxes`, and in each other one a guest's bird, name and table, and their dice."""
    heading, *places = boxes
    yield Label(heading, Msg("Best in the room"), 44, GOLD, name="best", bold=True, outline=True)
    if not entries:
        yield Label(places[0], Msg("No throws yet"), 36, MUTED, outline=True)
    for index, ((bird, name, table, faces), box) in enumerate(zip(entries, places, strict=False)):
        if box.w > _WIDEST_WITHOUT_BIRD:
            yield badge(bird, (box.x + _PORTRAIT / 2, box.cy), _PORTRAIT)
            box = box.trim(left=_PORTRAIT + 8)
        words, edge = box.band(box.h / 2 - 46, 44), int(box.w / 6.5)
        number, where = words._replace(w=_NUMBER_WIDTH), words.trim(left=words.w - _TABLE_WIDTH)
        yield Label(number, str(index + 1), 36, GOLD, LEFT, bold=True)
        words = words.trim(left=number.w, right=where.w + 4)
        yield Label(words, name, 36, CREAM, LEFT, name=f"best-{index}", may_truncate=True)
        yield Label(where, table, 28, MUTED, RIGHT, may_truncate=True)
        yield from dice_row(CHINESE_DICE, faces, (box.x, box.cy + edge / 2 + 2), edge)
