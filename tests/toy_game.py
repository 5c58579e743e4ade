"""High Roll, a third game, built as a real one would be: each player rolls one die, and the highest wins."""

from dataclasses import dataclass, replace

from dicegames.art import backdrops
from dicegames.art.dice_geometry import TRAY_EDGE
from dicegames.art.dice_style import DiceStyle, Pips
from dicegames.art.poses import lying
from dicegames.engine.geometry import Box
from dicegames.evening.evening import Evening
from dicegames.evening.intents import AutomaticMove
from dicegames.evening.options import TableOptions
from dicegames.evening.seats import PERSON, PERSON_CONTROLLER, Controller
from dicegames.evening.spec import GameSpec, Narration
from dicegames.evening.table import Table
from dicegames.rules.core import Game, Move, unknown_move_error
from dicegames.scenes.base.page import HEAD_LEFT, HEAD_RIGHT, MAIN_BUTTON, TITLE, UNSAVED_MARK
from dicegames.scenes.game_scenes import GameScenes
from dicegames.scenes.help.strips import HelpPage, note
from dicegames.scenes.menu_entry import MenuEntry
from dicegames.scenes.table.animator import Animator
from dicegames.scenes.table.results import ResultsScene
from dicegames.scenes.table.scene import TableScene
from dicegames.text.messages import Msg
from dicegames.widgets.basics import CustomPaint, Label, backdrop
from dicegames.widgets.controls import Button
from dicegames.widgets.dice import paint_dice
from dicegames.widgets.examples import GameLook

ROLL = Move("toss")
GREEN_DICE = DiceStyle(dict.fromkeys(range(1, 7), Pips(0.2, 0.1, (20, 120, 40))), "tray", TRAY_EDGE)
CONTROLLERS = {PERSON: PERSON_CONTROLLER, "robot": Controller(Msg("A robot"), bird="goose")}


@dataclass(frozen=True)
class HighRoll(Game):
    KEY = "high-roll"
    SEATS = range(2, 5)

    players: tuple
    faces: tuple = ()
    seat: int = 0
    over: bool = False

    @classmethod
    def from_record(cls, players, record):
        return cls(players)

    def legal_moves(self):
        return [] if self.over else [ROLL]

    def complete(self, move, rng):
        return Move.of(ROLL.word, rng.randint(1, 6)) if move == ROLL else move

    def summary(self):
        return {"game": self.KEY, "over": self.over, "seat": self.seat, "faces": list(self.faces)}

    def _apply(self, move, events):
        if move.word == "end":
            return replace(self, over=True)
        if move.word != ROLL.word:
            raise unknown_move_error(move)
        faces = self.faces + move.dice(1)
        return replace(self, faces=faces, seat=len(faces) % len(self.players), over=len(faces) == len(self.players))


class HighRollSpec(GameSpec):
    game_type = HighRoll
    title = Msg("High Roll")
    default_seat_count = 2
    chance_words = (ROLL.word,)
    end_warning = Msg("The highest die so far wins.")
    controllers = CONTROLLERS

    def narrate(self, step, names):
        if step.move.word == "end":
            return Narration("Ended early")
        return Narration(Msg("{name} tossed {face}", name=names[step.before.seat], face=step.after.faces[-1]))

    def standings(self, game):
        return sorted(range(len(game.faces)), key=lambda seat: -game.faces[seat])

    def outcome(self, game, names):
        return Msg("{name} is highest", name=names[self.standings(game)[0]]) if game.faces else "Nobody tossed"

    def describe_position(self, game, names):
        return [f"{name} has {face}" for name, face in zip(names, game.faces, strict=False)]

    def rule_sheet(self, game, language):
        return "<p>Toss high.</p>"


SPEC = HighRollSpec()


class HighRollTable(Table):
    spec = SPEC
    options_type = TableOptions

    def move_without_person(self):
        seat = self.position.seat
        return None if self.seats[seat].controller == PERSON else AutomaticMove(seat, ROLL, 0.5)


class HighRollEvening(Evening):
    table_type = HighRollTable


class HighRollAnimator(Animator):
    def restore(self, steps):
        self.caption = SPEC.narrate(steps[-1], self.table.names).headline if steps else ""
        self.dice.arrange(self.dice.landing(self.shown.faces[-1:] or (1,)), 0)

    def perform(self, step, intent):
        if step.move.args:
            yield from self.thrower.throw([0], step.after.faces[-1:], intent.energy)
        self.caption = SPEC.narrate(step, self.table.names).headline
        yield 0.5


class HighRollView:
    unsaved_mark = UNSAVED_MARK

    def __init__(self, scene):
        self.scene = scene

    def preload(self):
        return ()

    def nodes(self):
        scene = self.scene
        yield backdrop(backdrops.night)
        yield CustomPaint(scene.dice.paint)
        yield Label(TITLE, scene.animator.caption, 56, name="caption")
        yield Button("undo", HEAD_LEFT, "Undo", scene.undo)
        yield Button("menu", HEAD_RIGHT, "Menu", scene.on_escape)
        yield Button("toss", MAIN_BUTTON, scene.table.name(scene.shown.seat), main=True, on_press=scene.press)


class HighRollScene(TableScene):
    def __init__(self, services, table):
        self.animator = HighRollAnimator(services, table, GREEN_DICE, Box(0, 0, 1920, 1080).centre)
        super().__init__(services, table, self.animator, HighRollView(self))

    def press(self):
        return self.pick_up_dice([0], lambda energy: self.submit(ROLL, energy=energy))


class HighRollResults(ResultsScene):
    def ceremony(self):
        yield 0.1
        self.cheer((960, 420))

    def body(self):
        yield self.heading(self.outcome)


class HighRollEntry(MenuEntry):
    evening_types = (HighRollEvening,)
    tagline = Msg("One die each")

    def load_scenes(self):
        return GameScenes(
            look=GameLook(GREEN_DICE, "night"),
            table=HighRollScene,
            results=HighRollResults,
            help_pages=lambda game: [HelpPage("Tossing", [note("Toss high.")])],
        )

    def paint(self, canvas, x, hovered, time):
        paint_dice(canvas, (x, 640), GREEN_DICE, lying(120, (6, 0, 0)))
