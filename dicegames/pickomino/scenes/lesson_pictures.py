"""The lesson draws these rules on a card over the felt, for a child who cannot read."""

from dicegames.engine.drawing.pictures import pic
from dicegames.pickomino.art import marks, tiles, worms
from dicegames.pickomino.art.props import crown
from dicegames.rules.pickomino import WORM, Pickomino
from dicegames.scenes.help.sketch import Sketch

CHILD, RIVAL = 0, 1  # seats
BIRDS = "chick", "parrot"
_WORMS_IN_A_ROW = 6


def you_need_a_worm(sketch: Sketch, game: Pickomino) -> None:
    """Draw the same dice twice: with no worm they get no tile, and with one they do."""
    for y, has_worm in (-58, False), (58, True):
        sketch.row([5] * 5, 76, -230, y)
        sketch.put(pic(marks.worm_place, 130, has_worm), 70, y)
        sketch.arrow(210, y)
        sketch.put(pic(tiles.tile, 30 if has_worm else 25, 56), 310, y, 1 if has_worm else 0.35)
        sketch.tick_or_cross(has_worm, 400, y)


def a_worm_is_five(sketch: Sketch, game: Pickomino) -> None:
    sketch.row([WORM], 170, -200, 0)
    sketch.write("=", 130, 0, 0, bold=True)
    sketch.row([5], 170, 200, 0)


def a_lower_tile_will_do(sketch: Sketch, game: Pickomino) -> None:
    sketch.put(pic(tiles.tile, 30, 110), 180, 0, 0.35)
    sketch.tick_or_cross(False, 290, 0)
    sketch.arrow(0, 0, 180, 120)
    sketch.put(pic(tiles.tile, 29, 110), -180, 0)
    sketch.tick_or_cross(True, -290, 0)


def most_worms_wins(sketch: Sketch, game: Pickomino) -> None:
    """Draw the child's bird, crowned, with the worms that they have won."""
    sketch.bird(BIRDS[CHILD], "happy", 180, -380, 26)
    sketch.put(pic(crown, 84), -376, -76)
    for index in range(game.score(CHILD)):
        row, column = divmod(index, _WORMS_IN_A_ROW)
        sketch.put(pic(worms.worm, 110), -200 + 122 * column, -50 + 100 * row)
