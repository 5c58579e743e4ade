"""In the lesson's script the child wins a tile, takes a lower one, steals one, sees a bust, and then plays freely."""

from collections.abc import Callable
from random import Random
from typing import Any, Literal, NamedTuple

from dicegames.engine.geometry import Box
from dicegames.evening.intents import AutomaticMove
from dicegames.evening.table import Context
from dicegames.pickomino.scenes import lesson_pictures as pictures
from dicegames.pickomino.scenes.lesson_pictures import BIRDS, CHILD, RIVAL
from dicegames.pickomino.scenes.table import layout
from dicegames.pickomino.table import PickominoEvening, PickominoTable
from dicegames.rules.core import Move
from dicegames.rules.pickomino import Pickomino
from dicegames.scenes.help.sketch import Sketch
from dicegames.text.messages import Msg

# An explanation comes when dice have been picked, while a bust's dice are shown, or once a turn's tiles have moved.
Moment = Literal["pick", "bust", "end"]

_RIVAL_DELAY = 0.7  # seconds before each of its moves


class Prompt(NamedTuple):
    """A prompt asks for one move of the child's, or introduces a whole turn of the rival's."""

    moves: str  # as in a record, with commas between them
    words: Msg  # on the screen
    spoken: Msg


class Explanation(NamedTuple):
    """An explanation stops the table until the child clicks."""

    moment: Moment
    words: Msg
    spoken: Msg
    points_at: Box = layout.ROLL  # where the main button is
    draw: Callable[[Sketch, Pickomino], None] | None = None  # a picture, over the felt


def _on_plate(seat: int, tiles_under: int) -> Box:
    return layout.seat_layout(len(BIRDS), seat).tile(tiles_under)


_ROLL, _ROLL_THE_REST, _FRIENDS_TURN = Msg("Roll the dice!"), Msg("Roll the rest"), Msg("Your friend's turn")
# Only the first roll is loaded, with several faces that are worth keeping.
OWN_TURN = Prompt(
    "roll w 5 4 w 5 4 4 1",
    Msg("Now you choose!"),
    Msg("Now you choose! Roll, keep the dice that you like, and stop when you see a tile that you want."),
)

SCRIPT: tuple[Prompt | Explanation, ...] = (
    # A tile needs a worm
    Prompt("roll 5 1 5 5 3 5 5 2", _ROLL, Msg("Let's win some worms! Click where the hand points.")),
    Prompt("keep 5", Msg("Keep the 5s"), Msg("Choose one face to keep. Click the fives.")),
    Explanation(
        "pick",
        Msg("No worm, no tile"),
        Msg("Twenty-five! But with no worm, you get no tile. Click the worm's empty place."),
        layout.WORM_PLACE,
        pictures.you_need_a_worm,
    ),
    Prompt("roll w 5 2", _ROLL_THE_REST, Msg("Roll the rest, and look for a worm.")),
    Prompt("keep w", Msg("Keep the worm"), Msg("You cannot keep fives twice. But there is a worm! Click it.")),
    Explanation(
        "pick", Msg("A worm counts 5"), Msg("A worm counts five. That makes thirty!"), draw=pictures.a_worm_is_five
    ),
    Prompt("take 30", Msg("Stop, and take the 30"), Msg("Now stop, and take the thirty.")),
    Explanation(
        "end",
        Msg("Three worms for you!"),
        Msg("The tile is on your plate. Three worms for you! Click it."),
        _on_plate(CHILD, 0),
    ),
    Prompt("roll w w w 1 w 2 w 3, keep w, take 25", _FRIENDS_TURN, Msg("Now watch your friend play.")),
    # A lower tile
    Prompt("roll w w 1 w w 2 w w", _ROLL, Msg("Your turn. Roll!")),
    Prompt("keep w", Msg("Keep the worms"), Msg("Six worms! Keep them.")),
    Explanation(
        "pick",
        Msg("No 30? A lower tile will do"),
        Msg("Thirty again, but the thirty has gone. A lower tile will do. Click the twenty-nine."),
        layout.slot(29),
        pictures.a_lower_tile_will_do,
    ),
    Prompt("take 29", Msg("Stop, and take the 29"), Msg("Stop, and take it. A new tile goes on top.")),
    # A steal
    Prompt(
        "roll w w w w 1 2 2 5, keep w, roll 3 1 1 2, keep 3, take 23", _FRIENDS_TURN, Msg("Your friend tries again.")
    ),
    Explanation(
        "end",
        Msg("Make 23 to steal it"),
        Msg("Make exactly twenty-three, and you can steal this tile. Click it."),
        _on_plate(RIVAL, 1),
    ),
    Prompt("roll w 2 w 3 1 w 5 2", _ROLL, Msg("Your turn. Roll!")),
    Prompt("keep w", Msg("Keep the worms"), Msg("Three worms! Keep them.")),
    Prompt("roll 4 1 4 2 1", _ROLL_THE_REST, Msg("That is fifteen. Roll the rest.")),
    Prompt("keep 4", Msg("Keep the 4s"), Msg("The fours make twenty-three. Keep them.")),
    Prompt("take 23", Msg("23! Steal it!"), Msg("Exactly twenty-three! Steal the tile!")),
    # A bust
    Prompt("roll 3 3 1 3 3 2 3 3, keep 3, roll 3 3", _FRIENDS_TURN, Msg("Now watch your friend play.")),
    Explanation(
        "bust",
        Msg("Nothing new: bust!"),
        Msg("Oh no! Your friend has already kept threes. Nothing new is a bust. Click the dice."),
        Box.around((layout.FELT[0], layout.BUST_DICE_Y), 244, 120),
    ),
    Explanation(
        "end",
        Msg("The top tile goes back"),
        Msg("A bust sends your top tile back, and burns the biggest one. Click the tile that went back."),
        layout.slot(25),
    ),
    OWN_TURN,
    Explanation(
        "end",
        Msg("Most worms wins!"),
        Msg("When the grill is empty, most worms wins. You have the most! Now let's play a real game."),
        draw=pictures.most_worms_wins,
    ),
)


def moves_of(cue: Prompt | Explanation) -> list[Move]:
    return [Move.parse(text) for text in cue.moves.split(", ")] if isinstance(cue, Prompt) else []


MOVES = [move for cue in SCRIPT for move in moves_of(cue)]


def as_submitted(move: Move) -> Move:
    """Return a move as a player asks for it, which for a roll is without its faces."""
    return Move("roll") if move.word == "roll" else move


class _LessonDice(Random):
    """These dice give the faces of the script's rolls, in order, and are fair after that."""

    def __init__(self) -> None:
        super().__init__()
        self._faces = iter([face for move in MOVES if move.word == "roll" for face in move.args])

    def choice(self, seq: Any) -> Any:
        return next(self._faces, None) or super().choice(seq)


class _LessonTable(PickominoTable):
    """The rival's moves come from the script."""

    def move_without_person(self) -> AutomaticMove | None:
        if len(self.steps) >= len(MOVES):  # the child's own turn has begun
            return super().move_without_person()
        if self.position.seat == CHILD:
            return None
        return AutomaticMove(RIVAL, as_submitted(MOVES[len(self.steps)]), _RIVAL_DELAY)


class _LessonEvening(PickominoEvening):
    """This evening has the lesson's table."""

    table_type = _LessonTable


def lesson_evening() -> PickominoEvening:
    """Return an evening that is never saved. The rival is seated as a person, so that it makes no remarks."""
    seats = [{"picture": bird, "bird_name": True} for bird in BIRDS]
    evening = _LessonEvening(PickominoTable.blank_record() | {"seats": seats}, Context(_LessonDice()))
    evening.put_on_tv(evening.tables[0])
    return evening
