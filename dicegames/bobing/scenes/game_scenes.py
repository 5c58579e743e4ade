"""This file lists the scenes of Bobing, and of a party's final, for the router to open."""

from dataclasses import replace

from dicegames.bobing.art.backdrop import festival
from dicegames.bobing.hall.plan import Plan
from dicegames.bobing.scenes.hall.crowning import Crowning
from dicegames.bobing.scenes.hall.final_table import FinalScene, as_party
from dicegames.bobing.scenes.hall.hall import Hall
from dicegames.bobing.scenes.help import LOOK, final_help_pages, help_pages
from dicegames.bobing.scenes.lesson import LESSON
from dicegames.bobing.scenes.phone_art import FINAL_PHONES, PHONES
from dicegames.bobing.scenes.plan.page import PlanPage
from dicegames.bobing.scenes.results.scene import BobingResults
from dicegames.bobing.scenes.setup_page import BobingSetupPage
from dicegames.bobing.scenes.table.host import BobingPause
from dicegames.bobing.scenes.table.players import BobingPlayersPage
from dicegames.bobing.scenes.table.scene import BobingScene
from dicegames.bobing.setup import BobingSetup
from dicegames.scenes.game_scenes import GameScenes
from dicegames.scenes.table.pause import Pause

SCENES = GameScenes(
    look=LOOK,
    table=BobingScene,
    results=BobingResults,
    help_pages=help_pages,
    backdrop=festival,
    setup_type=BobingSetup,
    setup=BobingSetupPage,
    phones=PHONES,
    pause=BobingPause,
    players=BobingPlayersPage,
    lesson=LESSON,
    hall=Hall,
    plan=lambda services, evening: PlanPage(services, Plan(evening)),
)

FINAL_SCENES = replace(
    SCENES,
    table=FinalScene,
    results=lambda services, _: Crowning(services, as_party(services.evening)),
    help_pages=final_help_pages,
    phones=FINAL_PHONES,
    pause=Pause,
    lesson=None,
)
