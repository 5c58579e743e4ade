"""These help pages tell how to play Pickomino."""

from collections.abc import Sequence
from functools import partial

from dicegames.art import furniture, particles
from dicegames.engine.drawing.pictures import Pic, pic
from dicegames.pickomino.art import tiles, worms
from dicegames.pickomino.art.dice import WORM_DICE
from dicegames.pickomino.art.grill import grill
from dicegames.pickomino.art.props import crown
from dicegames.pickomino.art.tray import tray
from dicegames.pickomino.log import COVERED_TILE
from dicegames.rules.pickomino import FACES, OPTIONS, TILES, WORM, Pickomino
from dicegames.rules.pickomino import worms as worms_on
from dicegames.scenes.help.sketch import Sketch
from dicegames.scenes.help.strips import ABOVE_NOTE, Frame, HelpPage, in_force, note, strip
from dicegames.text.messages import Msg, Plural
from dicegames.widgets.basics import Panel, pill
from dicegames.widgets.examples import GameLook
from dicegames.widgets.theme import CREAM, GOLD


def _example_piece(word: str, width: float) -> Pic | None:
    """Return the picture for a word of a house rule's example, where 21 to 36 are tiles and # is a burnt one."""
    if word == COVERED_TILE:
        return pic(tiles.edge, width)
    if word == "#":
        return pic(tiles.back, width)
    if word.isdigit() and int(word) in TILES:
        return pic(tiles.tile, int(word), width)
    return None


LOOK = GameLook(WORM_DICE, "wood", FACES, _example_piece)
_strip = partial(strip, LOOK)
_BURNT, _GAP = -1, 0  # in place of a tile's number: a face-down tile, and no tile
_FIRST_ROLL = 4, 1, 4, 2, 3, WORM, 4, 1
_FIRST_ROLL_PLACES = (-172, -66), (-58, -82), (60, -58), (174, -76), (-160, 66), (-48, 52), (66, 78), (176, 54)


def help_pages(game: Pickomino) -> list[HelpPage]:
    rules = in_force(OPTIONS, game)
    turn = (
        Frame(Msg("Roll"), _draw_first_roll, Msg("Roll all eight dice.")),
        Frame(Msg("Keep one face"), _draw_keeping, Msg("Pick a number, or the worms. Keep every die that shows it.")),
        Frame(
            Msg("Again, or stop?"), _draw_second_roll, Msg("Roll the rest and keep a new face. Or stop, and add up.")
        ),
    )
    stopping = (
        Frame(
            Msg("Take your total"),
            _draw_exact_tile,
            Msg("Stop with a worm, and take the tile that matches your total."),
        ),
        Frame(Msg("Not there?"), _draw_lower_tile, Msg("Take a lower tile from the grill.")),
        Frame(Msg("Steal!"), _draw_steal, Msg("Match a rival's top tile exactly, and you can steal it.")),
    )
    bust = (
        Frame(Msg("Nothing new"), _draw_repeated_faces, Msg("You bust if you roll only faces you've already kept.")),
        Frame(
            Msg("Nothing to take"), _draw_no_tile_to_take, Msg("You bust if you end with no worm, or too few points.")
        ),
        Frame(
            Msg("What it costs"),
            _draw_bust_penalty,
            Msg("Your top tile goes back. The grill's highest is turned over: burnt!"),
        ),
    )
    end = (
        Frame(Msg("An empty grill"), _draw_empty_grill, Msg("When no tile is left face up, the game is over.")),
        Frame(Msg("Count up"), _draw_worm_count, Msg("Count the worms on all your tiles, not the numbers.")),
        Frame(Msg("The winner"), _draw_winner, Msg("Most worms wins! In a tie, the highest tile decides.")),
    )
    worm = Msg("A worm counts 5. You need at least one worm to take a tile.")
    stack = Msg("Each new tile goes on top of your stack. Only the top one can be stolen.")
    credit = Msg("Pickomino is a game by Reiner Knizia. This is an unofficial version, in our own words.")
    return [
        _aim_page(),
        _strip(Msg("A turn"), turn, worm, steps=True),
        _strip(Msg("Stopping and stealing"), stopping, stack, rules["steal"].sentence),
        _strip(Msg("Going bust"), bust, rules["returned_highest"].sentence, rules["empty_bust"].sentence),
        _strip(Msg("How it ends"), end, credit, steps=True),
    ]


def _tile(number: int, width: float) -> Pic:
    return pic(tiles.back, width) if number == _BURNT else pic(tiles.tile, number, width)


def _draw_grill(sketch: Sketch, numbers: Sequence[int], x: float, y: float, width: float = 92) -> None:
    spacing = width + 10
    sketch.put(pic(grill, spacing * len(numbers) + 44, width * 1.9 + 46), x, y)
    for index, number in enumerate(numbers):
        if number != _GAP:
            sketch.put(_tile(number, width), x + spacing * (index - (len(numbers) - 1) / 2), y)


def _draw_lit_tile(sketch: Sketch, number: int, width: float, x: float, y: float) -> None:
    sketch.put(pic(furniture.halo, width, round(width * 1.9), GOLD), x, y)
    sketch.put(_tile(number, width), x, y)


def _aim_page() -> HelpPage:
    sketch = Sketch(ABOVE_NOTE.centre, LOOK.dice)
    _draw_grill(sketch, TILES, 0, -172)
    for group, tile in enumerate(TILES[::4]):
        x = 408 * (group - 1.5)
        sketch.put(pic(pill, 380, 6, GOLD), x, -48)
        sketch.write(Plural("{n} worm each", "{n} worms each", n=worms_on(tile)), 36, x, -16, 380, CREAM, bold=True)
    sketch.bird("hen", "happy", 260, -690, 158)
    sketch.put(pic(furniture.plate, 250), 680, 162)
    for x, y in ((660, 114), (712, 160), (656, 206)):
        sketch.put(pic(worms.worm, 120), x, y)
    sketch.write(Msg("Roll the dice to win tiles from the grill."), 50, 0, 110, 1080, CREAM, bold=True)
    sketch.write(Msg("Get the most worms to win!"), 72, 0, 204, 1080, bold=True)
    lesson = Msg("New to the game? Click “Show me”, and we will play one together.")
    return HelpPage(Msg("The aim"), [Panel(ABOVE_NOTE, LOOK.panel_tone, *sketch.nodes), note(lesson)])


def _draw_first_roll(sketch: Sketch) -> None:
    sketch.put(pic(tray, 516, 332, 0))
    sketch.thrown(_FIRST_ROLL, _FIRST_ROLL_PLACES, 72)


def _draw_keeping(sketch: Sketch) -> None:
    sketch.put(pic(tray, 516, 332, 0))
    for face, (x, y) in zip(_FIRST_ROLL, _FIRST_ROLL_PLACES, strict=True):
        if face == 4:
            sketch.put(pic(furniture.halo, 84, 84, GOLD), x, y)
            sketch.row([face], 84, x, y)
            sketch.tick_or_cross(True, x + 40, y + 40)
        else:
            sketch.faded(face, 66, x, y)


def _draw_second_roll(sketch: Sketch) -> None:
    sketch.put(pic(tray, 516, 332, 92))
    sketch.thrown((2, WORM, 1, WORM, 5), ((-182, -42), (-92, -80), (0, -30), (92, -80), (182, -38)), 62, [WORM])
    sketch.row((4, 4, 4), 60, -70, 96)
    sketch.write("= 12", 50, 104, 96, bold=True)


def _draw_dice_worth_24(sketch: Sketch) -> None:
    sketch.row((WORM, WORM, 5, 5, 4), 66, -72, -126)
    sketch.write("= 24", 54, 184, -126, 140, bold=True)


def _draw_exact_tile(sketch: Sketch) -> None:
    _draw_dice_worth_24(sketch)
    _draw_grill(sketch, (23, _GAP, 25), 0, 56)
    _draw_lit_tile(sketch, 24, 104, 0, 50)


def _draw_lower_tile(sketch: Sketch) -> None:
    _draw_dice_worth_24(sketch)
    _draw_grill(sketch, (22, _GAP, _GAP, 25), 0, 56)
    _draw_lit_tile(sketch, 23, 104, -51, 50)
    sketch.arrow(52, 56, 180)


def _draw_steal(sketch: Sketch) -> None:
    _draw_dice_worth_24(sketch)
    sketch.bird("hen", "sly", 200, -164, 56)
    sketch.bird("owl", "shocked", 200, 164, 56)
    _draw_lit_tile(sketch, 24, 84, 4, 16)
    sketch.arrow(0, 136, 180)


def _draw_repeated_faces(sketch: Sketch) -> None:
    sketch.put(pic(tray, 516, 332, 92))
    places = (-140, -56), (-10, -66), (120, -52)
    sketch.thrown((4, WORM, 4), places, 76)
    for x, y in places:
        sketch.tick_or_cross(False, x + 50, y + 44)
    sketch.row((4, 4, 4, WORM, WORM), 60, 0, 96)


def _draw_no_tile_to_take(sketch: Sketch) -> None:
    sketch.row((5, 5, 5, 4, 4, 3, 3, 3), 58, 0, -124)
    sketch.put(pic(worms.worm, 120), -44, -48, 0.6)
    sketch.tick_or_cross(False, 70, -48)
    sketch.row((WORM, 3, 2, 2, 2, 1, 1, 1), 58, 0, 52)
    sketch.write("= 17", 56, -44, 128, 140, bold=True)
    sketch.tick_or_cross(False, 70, 128)


def _draw_bust_penalty(sketch: Sketch) -> None:
    _draw_grill(sketch, (_GAP, 35, _BURNT), 92, 54, 88)
    sketch.bird("hen", "sad", 190, -170, 70)
    _draw_lit_tile(sketch, 24, 88, -6, -70)
    sketch.arrow(-6, 76, 90)
    for x, y, size in ((190, -40, 110), (206, -100, 84)):
        sketch.put(pic(particles.smoke, size), x, y)


def _draw_empty_grill(sketch: Sketch) -> None:
    _draw_grill(sketch, (_GAP, _GAP, _BURNT, _BURNT), 0, 0, 106)


def _draw_worm_count(sketch: Sketch) -> None:
    won_tiles = 22, 27, 33
    for tile, x in zip(won_tiles, (-170, 0, 170), strict=True):
        sketch.put(_tile(tile, 116), x, -50)
    counts = [worms_on(tile) for tile in won_tiles]
    sketch.write(f"{' + '.join(map(str, counts))} = {sum(counts)}", 54, -64, 122, 370, bold=True)
    sketch.put(pic(worms.worm, 104), 180, 120)


def _draw_winner(sketch: Sketch) -> None:
    sketch.rays(380, 0, 0)
    sketch.bird("owl", "calm", 140, -184, 96)
    sketch.bird("duck", "calm", 140, 184, 96)
    sketch.put(pic(furniture.podium, 1, 200, 120), 0, 106)
    sketch.bird("hen", "happy", 190, 0, -36)
    sketch.put(pic(crown, 90), 6, -132)
