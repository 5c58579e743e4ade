"""The crowning of a party's champion is the app's largest show."""

import math
from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from dicegames.art import furniture, props
from dicegames.art.svg import polar
from dicegames.bobing.art.dice import CHINESE_DICE
from dicegames.bobing.art.hall import crown, stage
from dicegames.bobing.art.hat import golden_flower
from dicegames.bobing.hall.final import FinalTable
from dicegames.bobing.hall.party import Party
from dicegames.bobing.prizes.account import Placing
from dicegames.bobing.prizes.final_prizes import PODIUM, place_name
from dicegames.bobing.prizes.prize_words import prize_phrase
from dicegames.bobing.scenes.figures import FEET, hat_on
from dicegames.bobing.scenes.prizes.pictures import prize_picture
from dicegames.bobing.scenes.results.handing_out import open_hand_out
from dicegames.bobing.scenes.results.scene import correct_a_throw_button
from dicegames.bobing.scenes.table import shows
from dicegames.engine.drawing.canvas import Canvas
from dicegames.engine.drawing.pictures import Pic, pic
from dicegames.engine.geometry import SCREEN, Box, Point
from dicegames.engine.scene import Action, Node, walk
from dicegames.engine.scene_manager import SLIDE_SECONDS
from dicegames.engine.timeline import Script, clamp, ease, ease_out
from dicegames.scenes.base.page import FOOT_LEFT
from dicegames.scenes.base.services import Services
from dicegames.scenes.table.results import ResultsScene
from dicegames.text.messages import Msg, Text, listed
from dicegames.widgets.basics import CustomPaint, Label, Picture, backdrop, dice_row
from dicegames.widgets.controls import Button
from dicegames.widgets.players import bird_picture, name_tag
from dicegames.widgets.theme import CREAM, GOLD

_TITLE = Box(530, 54, 860, 124)
_TO_THE_HALL = FOOT_LEFT.trim(right=200)
_FLOOR_Y = 790
_HALO = SCREEN.cx, 440.0
_GROWTH_SECONDS, _DESCENT_SECONDS, _ORNAMENT_SECONDS = 0.35, 1.6, 0.13
_LONG_AGO = 60  # seconds, by which every part of the show has ended
_CROWN_START_Y = -160
_RAYS, _FIRECRACKERS = pic(props.rays, 1000, 0), pic(props.firecrackers, 420)
_GUEST_SIZE = 120
# Where the other guests watch from, on the left: from the back to the front.
_GALLERY = (150, 720), (250, 735), (105, 805), (205, 820), (300, 812), (135, 905), (245, 915)


class _Step(NamedTuple):
    """A step is one place on the podium."""

    x: float
    width: int
    height: int
    bird: int

    @property
    def feet(self) -> Point:
        return self.x, _FLOOR_Y - self.height + 24

    def line(self, top: float, height: float) -> Box:
        return Box(self.x - 200, _FLOOR_Y + top, 400, height)


_STEPS = {1: _Step(960, 400, 160, 350), 2: _Step(550, 320, 130, 250), 3: _Step(1370, 320, 110, 230)}


def _ornaments() -> list[tuple[Pic, Point]]:
    """Return the gold flowers that open round the champion, and then the lanterns, in pairs from the inside out."""
    right = []
    for size, degrees in ((150, 104), (110, 88), (150, 72), (110, 56)):
        x, y = polar(300, degrees)
        right.append((pic(golden_flower, size), x, _HALO[1] + y))
    right += [(pic(props.lantern, 200, 0), x, y) for x, y in ((450, 290), (600, 270))]
    return [(picture, (SCREEN.cx + side * x, y)) for picture, x, y in right for side in (-1, 1)]


_ORNAMENTS = _ornaments()


class Crowning(ResultsScene[FinalTable | None]):
    """Third and second take their places, and then the crown comes down on the champion. A click hurries it."""

    name = "crowning"
    has_idle_animation = False

    def __init__(self, services: Services, party: Party) -> None:
        super().__init__(services, party.final.table)
        self._outcome = party.outcome
        self._placings = {placing.place: placing for placing in party.placings() if placing.place in PODIUM}
        self._prizes = {account.place: account.won for account in party.accounts() if account.place}
        on_podium = {placing.seat.guest for placing in self._placings.values()}
        birds = dict.fromkeys(seat.bird for seat in party.seats if seat.guest not in on_podium)
        self._gallery = list(birds)[: 2 * len(_GALLERY)]
        self._title: Text = ""
        self._began: dict[object, float] = {}  # when each part of the show did: a place, "crown" or "glory"

    # The show

    @property
    def outcome(self) -> Text:
        """The show keeps its champion, even if a table that plays on gets a winner meanwhile."""
        return self._outcome

    def ceremony(self) -> Script:
        sound = self.services.sound
        yield SLIDE_SECONDS
        if not self._placings:
            self._title = self.outcome
            return
        sound.play("gong")
        for place in (3, 2):
            if placing := self._placings.get(place):
                yield 0.5
                self._announce(Msg("{place}: {name}", place=place_name(place), name=placing.seat.label))
                self._began[place] = self.timeline.now
                sound.play(f"prize{7 - place}")
                self.effects.stars(_STEPS[place].feet, 20)
                yield 1.7
        self._announce(Msg("And the Champion of Champions is…"))
        for beat in range(18):
            sound.play("clack", 0.5 + beat / 36)
            yield 0.2 - beat / 130
        self._title, self._began[1] = self._placings[1].seat.label, self.timeline.now
        sound.play("gong")
        yield 0.8
        self._began["crown"] = self.timeline.now
        yield _DESCENT_SECONDS
        yield from self._glory()

    def _glory(self) -> Script:
        sound, effects, rng = self.services.sound, self.effects, self.services.effects_rng
        self._began["glory"] = self.timeline.now
        self.name_winner()
        self._announce(self.outcome)
        sound.play("fanfare")
        effects.shake_screen(0.5)
        effects.stars(_HALO, 40)
        for _, at in _ORNAMENTS:
            effects.sparks(at, 6)
            yield _ORNAMENT_SECONDS
        for side in (-1, 1):
            effects.confetti((SCREEN.cx + 420 * side, 300), 50)
        yield from shows.firecrackers(effects, sound, rng)
        sound.play("gong")
        yield from shows.fireworks(effects, sound, rng, 10)
        sound.play("fanfare")
        effects.confetti(_HALO, 120, 1500)

    def _announce(self, words: Text) -> None:
        self._title = words
        self.services.announcer.say(words)

    def _progress(self, part: object, seconds: float, delay: float = 0) -> float:
        """Return how far a part of the show is, from 0 to 1. With reduced motion it is one or the other."""
        if part not in self._began:
            return 0
        share = clamp((self.timeline.now - self._began[part] - delay) / seconds)
        return math.ceil(share) if self.services.manager.reduced_motion else share

    def settle(self) -> None:
        self._title = self.outcome
        self._began = dict.fromkeys([*self._placings, "crown", "glory"] if self._placings else [], -_LONG_AGO)

    @property
    def offers_hurry(self) -> bool:
        return not self.is_ceremony_over

    def next_step(self) -> tuple[str, Text, Action]:
        return "summary", Msg("See the prizes"), partial(open_hand_out, self.services)

    # The stage

    def preload(self) -> Iterable[Pic]:
        yield from (*super().preload(), _RAYS)
        yield from (picture for picture, _ in _ORNAMENTS)
        later = [*self._guests("happy"), *(node for each in self._placings.values() for node in self._caption(each))]
        yield from (node.picture for node in walk(later) if isinstance(node, Picture))
        for placing in self._placings.values():
            yield from (self._bird(placing), self._headgear(placing)[0])

    def scenery(self) -> Node:
        return backdrop(stage)

    def body(self) -> Iterable[Node]:
        yield CustomPaint(self._paint_behind)
        yield from self._guests("happy" if "glory" in self._began else "calm")
        for place, step in _STEPS.items():
            if place == 1 or place in self._placings:
                yield Picture(pic(furniture.podium, place, step.width, step.height), (step.x, _FLOOR_Y), FEET)
        yield CustomPaint(self._paint_winners)
        for place, placing in self._placings.items():
            if place in self._began:
                yield from self._caption(placing)
        yield Label(_TITLE, self._title, 100, GOLD, name="title", bold=True, outline=True)
        if self.is_ceremony_over:
            yield Button("hall", _TO_THE_HALL, Msg("All the tables"), self.on_escape)
            yield from correct_a_throw_button(self, self.table)

    def _guests(self, mood: str) -> Iterable[Node]:
        for index, bird in enumerate(self._gallery):
            (x, y), on_right = _GALLERY[index // 2], index % 2 == 1
            yield Picture(bird_picture(bird, _GUEST_SIZE, mood, on_right), (SCREEN.w - x if on_right else x, y), FEET)

    def _caption(self, placing: Placing) -> Iterable[Node]:
        """Write a winner's name under their step, with their prizes or, if there are none, their throw."""
        step, prizes = _STEPS[placing.place], self._prizes[placing.place]
        yield from name_tag(placing.seat, step.line(2, 60).inset(40), 46, f"place-{placing.place}")
        below = step.line(66, 48)
        if prizes:
            words = listed(prize_phrase(line, count, 40) for line, count in prizes.items())
            name = f"prize-{placing.place}"
            yield Label(below.inset(8), words, 40, CREAM, name=name, bold=True, outline=True, may_truncate=True)
            side = -1 if placing.place == 2 else 1
            at = step.x + side * 0.42 * step.width, step.feet[1] + 6
            yield Picture(prize_picture(next(iter(prizes)), round(0.46 * step.bird)), at, FEET)
        elif placing.throw:
            yield from dice_row(CHINESE_DICE, placing.throw.arranged, below.centre, 42, 0.5)

    def _bird(self, placing: Placing) -> Pic:
        return bird_picture(placing.seat.bird, _STEPS[placing.place].bird, "happy", placing.place == 3)

    def _headgear(self, placing: Placing) -> tuple[Pic, Point]:
        step = _STEPS[placing.place]
        hat = hat_on(placing.seat.bird, step.bird, step.feet, placing.place == 3)
        return (pic(crown, round(hat.width)) if placing.place == 1 else hat.picture), hat.centre

    def _paint_behind(self, canvas: Canvas) -> None:
        for side in (-1, 1):
            canvas.put(_FIRECRACKERS, (SCREEN.cx + shows.FIRECRACKERS_OFFSET * side, 140), (0.5, 0))
        if "glory" in self._began:
            for offset in (0, 1):  # drawn twice, to look gold on the red
                canvas.put(_RAYS, (_HALO[0], _HALO[1] + offset))
        for index, (picture, at) in enumerate(_ORNAMENTS):
            if growth := ease_out(self._progress("glory", _GROWTH_SECONDS, index * _ORNAMENT_SECONDS)):
                canvas.put(picture, at, zoom=growth, animated=growth < 1)

    def _paint_winners(self, canvas: Canvas) -> None:
        for place, placing in self._placings.items():
            if growth := ease_out(self._progress(place, _GROWTH_SECONDS)):
                canvas.put(self._bird(placing), _STEPS[place].feet, FEET, zoom=growth, animated=growth < 1)
            picture, (x, y) = self._headgear(placing)
            if place != 1 and growth == 1:
                canvas.put(picture, (x, y))
            elif place == 1 and (descent := ease(self._progress("crown", _DESCENT_SECONDS))):
                canvas.put(picture, (x, _CROWN_START_Y + (y - _CROWN_START_Y) * descent), animated=descent < 1)
