"""The Bobing lesson is four large pictures, each with a line that the announcer also speaks."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from dicegames.art import furniture
from dicegames.bobing.art.dice import CHINESE_DICE
from dicegames.bobing.art.hat import hat
from dicegames.bobing.art.plate import plate
from dicegames.bobing.scenes.help import LOOK, bird_with_hat, prize_of
from dicegames.engine.drawing.pictures import pic
from dicegames.engine.geometry import Box
from dicegames.engine.scene import Node
from dicegames.rules.bobing import Bobing
from dicegames.rules.bobing.prizes import TIER_NAMES, TOP
from dicegames.rules.bobing.ranks import RANKS, judge
from dicegames.scenes.base.controls import announcer_switch
from dicegames.scenes.base.page import BODY, FOOT_LEFT, MAIN_BUTTON, PAGER, Page
from dicegames.scenes.base.services import Services
from dicegames.scenes.help.lessons import Lesson, LessonVoice, go_on_to_the_game
from dicegames.scenes.help.sketch import Sketch
from dicegames.scenes.help.strips import FadingPager
from dicegames.text.messages import Msg, Text
from dicegames.widgets.basics import Label, Panel, pill
from dicegames.widgets.controls import Button, Pager
from dicegames.widgets.theme import CREAM, GOLD

_OFFER = Box(680, 272, 560, 80)  # on the far rim of the bowl
_PICTURE_CENTRE = BODY.cx, BODY.y + 326
_WORDS = BODY.inset(50).band(BODY.h - 108, 88)
_ANNOUNCER = FOOT_LEFT.trim(right=180)


class _Slide(NamedTuple):
    """A slide is one picture of the lesson."""

    title: Text
    draw: Callable[[Bobing, Sketch], None]  # within 820 across and 300 down of the middle
    words: Text
    spoken: Text


def _what_wins(game: Bobing, sketch: Sketch) -> None:
    """Draw one to four 4s on the left, and the throws that win without them on the right."""
    for row, (rank, size) in enumerate((("yixiu", 72), ("erju", 86), ("sanhong", 104), ("sihong", 124))):
        _throw_and_prize(game, sketch, rank, size, -440, 148 * row - 226, 92)
    sketch.put(pic(pill, 4, 560, GOLD), 0, 0, 0.4)
    sketch.write(Msg("These win too"), 48, 430, -226, 700, CREAM, bold=True)
    for row, (rank, size) in enumerate((("sijin", 94), ("duitang", 114), ("wuzi", 124)), 1):
        _throw_and_prize(game, sketch, rank, size, 440, 148 * row - 226, 64)


def _throw_and_prize(game: Bobing, sketch: Sketch, rank: str, size: float, x: float, y: float, edge: float) -> None:
    """Draw a rank's dice, which end at `x` + 30, and then its prize and its name."""
    _, tier, pattern = RANKS[rank]
    assert tier
    sketch.row(pattern, edge, x + 30 - 0.55 * edge * len(pattern), y)
    sketch.arrow(x + 72, y, size=56)
    sketch.put(prize_of(game, tier, size), x + 172, y)
    sketch.write(TIER_NAMES[tier], 40, x + 324, y, 164, lines=2, bold=True)
    if tier == TOP:
        sketch.put(pic(hat, 96), x + 172, y - 56)


def _who_is_top_scholar(game: Bobing, sketch: Sketch) -> None:
    """Draw one bird with a heap of prizes, and another with a single prize and the better throw."""
    sketch.bird("owl", "shocked", 290, -640, -30)
    sketch.put(pic(plate, 400), -300, 70)
    for row, (tier, count) in enumerate((("sanhong", 4), ("sijin", 3), ("erju", 3), ("yixiu", 2))):
        size = 96 - 8 * row
        for index in range(count):
            sketch.put(prize_of(game, tier, size), -300 + 0.9 * size * (index - (count - 1) / 2), 40 - 56 * row)
    _top_throw(sketch, (4, 4, 4, 4), (2, 3), -430, 230, wins=False)

    sketch.put(pic(plate, 220), 130, 100)
    sketch.put(prize_of(game, "yixiu", 72), 130, 76)
    sketch.rays(520, 560, -50)
    bird_with_hat(sketch, "duck", 320, 390, -36)
    sketch.put(prize_of(game, TOP, 240), 680, -40)
    _top_throw(sketch, (4, 4, 4, 4, 4), (2,), 430, 230, wins=True)


def _top_throw(
    sketch: Sketch, alike: Sequence[int], others: Sequence[int], x: float, y: float, wins: bool | None = None
) -> None:
    edge = 92
    left = x - 40 - 3.3 * edge
    sketch.row(alike, edge, left + 0.55 * edge * len(alike), y)
    for index, face in enumerate(others, len(alike)):
        sketch.row([face], edge, left + 1.1 * edge * (index + 0.5) + 16, y)
    if wins is not None:
        sketch.tick_or_cross(wins, x + 340, y)


def _other_dice(game: Bobing, sketch: Sketch) -> None:
    for others, y, wins in (((5, 6), -170, True), ((2, 3), 130, False)):
        sketch.row((4, 4, 4, 4), 112, -550, y)
        sketch.put(pic(furniture.halo, 250, 126, GOLD), -120, y)
        sketch.row(others, 112, -120, y)
        sketch.write(f"{others[0]} + {others[1]} = {sum(others)}", 60, -120, y + 112, 380, bold=True)
        sketch.arrow(70, y)
        throw = judge((4, 4, 4, 4, *others), game.rules)
        sketch.write(throw.name, 76, 350, y, 440, GOLD if wins else CREAM, bold=True)
        if wins:
            bird_with_hat(sketch, "duck", 220, 700, y + 30)
        else:
            sketch.bird("owl", "sad", 200, 700, y + 20)


def _second_throw(game: Bobing, sketch: Sketch) -> None:
    """Draw the duck's two throws, of which the second is lower than the owl's, and the hat where the rules put it."""
    duck_leads = game.rules.standing == "best"
    for others, y, stands in (((5, 6), -190, duck_leads), ((1, 2), 10, not duck_leads)):
        _top_throw(sketch, (4, 4, 4, 4), others, 60, y, stands)
    sketch.arrow(20, -90, 90)
    sketch.put(pic(pill, 760, 4, GOLD), 80, 110, 0.4)
    _top_throw(sketch, (4, 4, 4, 4), (2, 3), 60, 210)
    for bird, y, leads in (("duck", -70, duck_leads), ("owl", 210, not duck_leads)):
        if leads:
            bird_with_hat(sketch, bird, 200, -440, y)
        else:
            sketch.bird(bird, "sad", 200, -440, y)


_SLIDES = (
    _Slide(
        Msg("What wins"),
        _what_wins,
        Msg("More red 4s, a bigger prize."),
        Msg(
            "Throw six dice, and look for red fours. The more fours, the bigger the prize. "
            "Four of a kind wins too, and so does one to six. Four fours or five of a kind is a Top Scholar throw!"
        ),
    ),
    _Slide(
        Msg("Who is Top Scholar?"),
        _who_is_top_scholar,
        Msg("Whoever wears the hat at the end wins. Not the most prizes!"),
        Msg(
            "The top prize waits until the end, for whoever then wears the hat. "
            "The owl has more prizes, but the duck threw five fours, so the duck wears it!"
        ),
    ),
    _Slide(
        Msg("What “+” (带, dài) means"),
        _other_dice,
        Msg("Tied? Add the other two dice."),
        Msg(
            "If two people throw four fours, add up their other dice. Five and six make four fours plus eleven. "
            "That beats four fours plus five."
        ),
    ),
)
_LAST_SLIDES = {  # by the house rule `standing`
    "latest": _Slide(
        Msg("A second top throw"),
        _second_throw,
        Msg("Your latest Top Scholar throw stands, even if it is smaller."),
        Msg("The duck throws four fours again, but smaller. Only the latest counts, so the hat goes to the owl!"),
    ),
    "best": _Slide(
        Msg("A second top throw"),
        _second_throw,
        Msg("Your best Top Scholar throw stands."),
        Msg("The duck throws four fours again, but smaller. At our table the best counts, so the duck keeps the hat!"),
    ),
}


class BobingLesson(Page):
    """The lesson shows its slides one at a time, with the table's own prizes, and then leads on to the game."""

    name = "bobing-lesson"
    pager: Pager

    def __init__(self, services: Services, game: Bobing) -> None:
        super().__init__(services)
        self.pager, self._voice = FadingPager(services.manager), LessonVoice(services.announcer)
        self._slides = *_SLIDES, _LAST_SLIDES[game.rules.standing]
        self._panels = [_panel(slide, game) for slide in self._slides]

    @property
    def _slide(self) -> _Slide:
        return self.pager.current_items(self._slides)[0]

    def update(self, seconds: float) -> None:
        self._voice.update(self._slide.spoken)

    def leave(self) -> None:
        self._voice.forget()

    def view(self) -> Iterable[Node]:
        self.title = self._slide.title
        return super().view()

    def body(self) -> Iterable[Node]:
        yield self._panels[self.pager.page]
        yield from announcer_switch(self.services, _ANNOUNCER)
        yield from self.pager.controls(PAGER)
        if self._slide is self._slides[-1]:
            yield Button("play", MAIN_BUTTON, Msg("Let's play!"), partial(go_on_to_the_game, self.services), main=True)
        else:
            yield Button("next", MAIN_BUTTON, Msg("Next"), partial(self.pager.turn, 1), main=True)


def _panel(slide: _Slide, game: Bobing) -> Node:
    sketch = Sketch(_PICTURE_CENTRE, CHINESE_DICE)
    slide.draw(game, sketch)
    return Panel(BODY, LOOK.panel_tone, *sketch.nodes, Label(_WORDS, slide.words, 58, name="lesson-words", bold=True))


LESSON = Lesson(BobingLesson, _OFFER)
