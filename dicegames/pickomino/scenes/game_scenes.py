"""This file lists Pickomino's scenes for the shared ones to open, and draws its pictures for the phones."""

from dicegames.engine.geometry import Box
from dicegames.phones.blocks import Art
from dicegames.pickomino.art import tiles, worms
from dicegames.pickomino.art.backdrop import garden
from dicegames.pickomino.art.dice import UNROLLED_DICE, WORM_DICE
from dicegames.pickomino.phone import PickominoPhone
from dicegames.pickomino.scenes.help import LOOK, help_pages
from dicegames.pickomino.scenes.lesson import LESSON
from dicegames.pickomino.scenes.results.scene import PickominoResults
from dicegames.pickomino.scenes.setup_page import PickominoSetupPage
from dicegames.pickomino.scenes.table.scene import PickominoScene
from dicegames.pickomino.setup import PickominoSetup
from dicegames.scenes.game_scenes import GameScenes
from dicegames.scenes.phones import pictures
from dicegames.scenes.phones.pictures import PhoneSupport, Recipe


def _recipe(art: Art) -> Recipe:
    if art.kind == "die":
        return pictures.die(WORM_DICE, art.key) if art.key else pictures.die(UNROLLED_DICE, 1)
    if art.kind == "tile":
        return pictures.svg, tiles.markup, Box(0, 0, 100, 190), art.key
    return pictures.svg, worms.markup, Box(0, 0, 100, 60)


PHONES = PhoneSupport(PickominoPhone(), _recipe)

SCENES = GameScenes(
    look=LOOK,
    table=PickominoScene,
    results=PickominoResults,
    help_pages=help_pages,
    backdrop=garden,
    setup_type=PickominoSetup,
    setup=PickominoSetupPage,
    phones=PHONES,
    lesson=LESSON,
)
