"""The Pickomino lesson is a real table with loaded dice, where a pointing hand and the announcer lead the child."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import accumulate

from dicegames.bots.turn_plan import kept_face
from dicegames.engine.drawing.pictures import Pic
from dicegames.engine.geometry import Box
from dicegames.engine.scene import Node
from dicegames.engine.timeline import Script
from dicegames.evening.intents import Intent
from dicegames.pickomino.art.dice import WORM_DICE
from dicegames.pickomino.scenes import lesson_script
from dicegames.pickomino.scenes.lesson_pictures import CHILD
from dicegames.pickomino.scenes.lesson_script import OWN_TURN, SCRIPT, Explanation, Moment, Prompt, moves_of
from dicegames.pickomino.scenes.table import coaching, layout
from dicegames.pickomino.scenes.table.animator import PickominoAnimator
from dicegames.pickomino.scenes.table.scene import PickominoScene
from dicegames.pickomino.table import PickominoEvening, PickominoTable
from dicegames.rules.core import Move
from dicegames.rules.pickomino import Pickomino
from dicegames.rules.record import Step
from dicegames.scenes.base.controls import announcer_switch
from dicegames.scenes.base.services import Services
from dicegames.scenes.help.lessons import Lesson, LessonVoice, go_on_to_the_game
from dicegames.scenes.help.sketch import Sketch
from dicegames.text.messages import Msg, Text
from dicegames.widgets.basics import Label, Panel, Picture, halo, panel
from dicegames.widgets.controls import Button, HitArea
from dicegames.widgets.pointing_hand import LEFT, UP_LEFT, PointingHand, Target

_MOVES_BY_END_OF_CUE = list(accumulate(len(moves_of(cue)) for cue in SCRIPT))
_LEAST_READING_TIME = 1.0  # seconds, so that a click meant to hurry the dice does not dismiss what comes after them

_LEAVE, _AGAIN = Box(96, 942, 270, 84), Box(1554, 942, 270, 84)
_CARD = layout.FELT_AREA.inset(8).trim(top=84, bottom=2)


class _LessonAnimator(PickominoAnimator):
    """This animator says nothing, and lets the lesson stop it on a bust's dice and before the turn passes."""

    def __init__(self, services: Services, table: PickominoTable, explain: Callable[[Moment], Script]) -> None:
        super().__init__(services, table)
        self._explain = explain

    def announce_step(self, step: Step[Pickomino]) -> None:
        """Say nothing, as the lesson's own lines tell every step."""

    def perform(self, step: Step[Pickomino], intent: Intent) -> Script:
        for wait in super().perform(step, intent):
            yield wait
            if self.bust:
                yield from self._explain("bust")

    def _pass_turn(self, step: Step[Pickomino]) -> Script:
        yield from self._explain("end")
        yield from super()._pass_turn(step)


class PickominoLesson(PickominoScene):
    """The lesson follows its script. Only what the hand points at plays on; any other click makes the hand wave.

    In the child's own turn the hand goes away, and the table is the usual one.
    """

    name = "lesson"

    def __init__(self, services: Services, game: Pickomino) -> None:
        """The script needs the standard rules, so those of `game` are not used."""
        self._evening = lesson_script.lesson_evening()
        table = self._evening.tables[0]
        super().__init__(services, table, _LessonAnimator(services, table, self._explain))
        self.pointing_hand = PointingHand(lambda: services.manager.reduced_motion)
        self._voice = LessonVoice(services.announcer)
        self._cue_index = 0
        self._explaining_since: float | None = None  # the animator waits meanwhile

    @property
    def evening(self) -> PickominoEvening:
        """The lesson has an evening of its own, while the app's is paused or being set up."""
        return self._evening

    # Following the script

    @property
    def _cue(self) -> Prompt | Explanation:
        return SCRIPT[self._cue_index]

    @property
    def _explanation(self) -> Explanation | None:
        """This explanation is on the screen. The next one is not, until the animator has got to it."""
        return self._cue if isinstance(self._cue, Explanation) and self._explaining_since is not None else None

    @property
    def _can_go_on(self) -> bool:
        return self._explaining_since is not None and self.time - self._explaining_since >= _LEAST_READING_TIME

    @property
    def _finished(self) -> bool:
        return self._explanation is SCRIPT[-1]

    @property
    def _plays_freely(self) -> bool:
        return self._cue is OWN_TURN and bool(self.shown.rolled or self.shown.kept)

    @property
    def _shown_cue(self) -> Prompt | Explanation | None:
        """No cue is shown while a move of the child's, or the end of any turn, is being acted out."""
        if isinstance(self._cue, Explanation):
            return self._explanation
        rival_is_playing = not self.is_persons_turn and not self.animator.ending
        return self._cue if self.suggested_move() or rival_is_playing else None

    def update(self, seconds: float) -> None:
        self._evening.tick(seconds)
        super().update(seconds)
        moves_shown = self.playback.version
        if self.animator.picked_face is not None:  # the table hears of it only with the next move
            moves_shown += 1
        is_done = moves_shown >= _MOVES_BY_END_OF_CUE[self._cue_index]
        if isinstance(self._cue, Prompt) and self._cue is not OWN_TURN and is_done:
            self._cue_index += 1
            if isinstance(self._cue, Explanation) and self._cue.moment == "pick":
                self._explaining_since = self.time
        cue = self._shown_cue
        self._voice.update(cue.spoken if cue else "")
        self.pointing_hand.update(seconds, self._target())

    def _explain(self, moment: Moment) -> Script:
        """Show each explanation that belongs to this moment of the move that is being acted out."""
        following = SCRIPT[self._cue_index + 1] if isinstance(self._cue, Prompt) else None
        if isinstance(following, Explanation) and following.moment == moment:
            self._cue_index += 1
        while isinstance(self._cue, Explanation) and self._cue.moment == moment:
            self._explaining_since = self.time
            if self._finished:
                self._celebrate()
            yield lambda: self._explaining_since is None

    def _go_on(self) -> None:
        self._cue_index += 1
        self._explaining_since, self.timeline.hurried = None, False

    def _celebrate(self) -> None:
        self.animator.set_mood(CHILD, "happy")
        self.effects.confetti(_CARD.centre, 40)
        self.services.sound.play("prize4")

    def leave(self) -> None:
        super().leave()
        self._voice.forget()

    # As a table

    @property
    def busy(self) -> bool:
        if self._explanation:
            return not self._can_go_on or self.animator.moving or self.pointing_hand.moving
        return super().busy or self.pointing_hand.moving

    @property
    def is_persons_turn(self) -> bool:
        return self.shown.seat == CHILD

    @property
    def can_skip(self) -> bool:
        """The rival's turn can be hurried, but the child should see its tile land."""
        return False

    @property
    def spoken_prompt(self) -> Text:
        return super().spoken_prompt if self._plays_freely else ""

    def suggested_move(self) -> Move | None:
        return None if self.thrower.hand else self._move_asked_for

    def allows(self, move: Move) -> bool:
        return super().allows(move) if self._plays_freely else move == self._move_asked_for

    @property
    def _move_asked_for(self) -> Move | None:
        if self.awaits_person and isinstance(self._cue, Prompt) and not self._plays_freely:
            return lesson_script.as_submitted(moves_of(self._cue)[0])
        return None

    def why_not(self) -> Text:
        return super().why_not() if self._plays_freely else Msg("Click where the hand points.")

    def hurry(self) -> None:
        """Answer a click that hit no control, by waving the hand if it is pointing."""
        if self.pointing_hand.target:
            self.pointing_hand.wave()
            if not self.services.announcer.speaking:
                self._voice.forget()
            self.services.sound.play("notice", 0.5)
        else:
            super().hurry()

    def on_escape(self) -> None:
        self.back()

    # What is on the screen

    def preload(self) -> Iterable[Pic]:
        yield from (*super().preload(), *PointingHand.pictures(), panel(_CARD, "wood"))
        for cue in SCRIPT:
            if isinstance(cue, Explanation):
                yield from (node.picture for node in self._illustration(cue) if isinstance(node, Picture))

    def _illustration(self, explanation: Explanation) -> list[Node]:
        sketch = Sketch(_CARD.centre, WORM_DICE)
        if explanation.draw:
            explanation.draw(sketch, self.animator.tiles_shown)
        return sketch.nodes

    def view(self) -> Iterable[Node]:
        for node in super().view():
            if self._is_left_out(node):
                continue
            if not node.enabled and not self._plays_freely:
                node.blocks_clicks = False  # so that a click on it makes the hand wave
            yield node
        if self._explanation and self._explanation.draw:
            yield Panel(_CARD, "wood", *self._illustration(self._explanation), name="card")
        if self._explanation and self._can_go_on:
            yield from self._ways_on(self._explanation)
        yield from self.pointing_hand.nodes()

    def _is_left_out(self, node: Node) -> bool:
        """Return whether a node of the real table would only be more to read, or a wrong thing to click."""
        if self._explanation and self._explanation.draw and isinstance(node, Label) and _CARD.holds(node.box.centre):
            return True
        if self._can_go_on and node.name == "roll":  # Next has its place
            return True
        return node.name in ("aim", "give-up") or node.name.startswith("seat-")

    def speech(self) -> Iterable[Node]:
        if cue := self._shown_cue:
            yield from coaching.says(cue.words, "lesson-words")

    def small_buttons(self) -> Iterable[Node]:
        # A child who cannot read needs the voice from the start.
        if self._cue_index == 0 and not self.services.announcer.on:
            yield halo(layout.SMALL_BUTTONS)
        yield from announcer_switch(self.services, layout.SMALL_BUTTONS)
        yield Button("back", _LEAVE, Msg("Back"), self.on_escape, icon="left")

    def _ways_on(self, explanation: Explanation) -> Iterable[Node]:
        if self._finished:
            play = partial(go_on_to_the_game, self.services)
            yield Button("play", layout.ROLL, Msg("Let's play!"), play, size=64, main=True)
            yield Button("again", _AGAIN, Msg("Once more"), self._start_again, icon="undo")
        else:
            yield Button("next", layout.ROLL, Msg("Next"), self._go_on, size=64, main=True)
            if explanation.points_at != layout.ROLL:
                yield HitArea("pointed-at", explanation.points_at.inset(-20, -20), self._go_on)

    def _start_again(self) -> None:
        self.services.manager.replace(PickominoLesson(self.services, self.shown))

    def _target(self) -> Target | None:
        if (explanation := self._explanation) and self._can_go_on:
            return _pointing_at(explanation.points_at)
        move = self.suggested_move()
        if move is None:
            return None
        if move.word == "keep":
            return _pointing_at(next(group.box for group in self.animator.groups if group.face == kept_face(move)))
        return _pointing_at(layout.ROLL if move.word == "roll" else layout.STOP)


def _pointing_at(box: Box) -> Target:
    """Point at a box from below, or from the side where the hand would hide the words or leave the screen."""
    if box.y > layout.TRAY.bottom or box.bottom < layout.TRAY.y:
        return Target((box.right - 14, box.cy + 20), LEFT)
    return Target((box.right - min(box.w / 4, 70), box.bottom - 24), UP_LEFT)


LESSON = Lesson(PickominoLesson, layout.STOP)
