"""Every scene, by name. A game needs two: its own key, and its results."""

from collections.abc import Callable

from dicegames.scenes import dialog, games, menu, pause, people, players, seat_editor, settings
from dicegames.scenes.base import Screen
from dicegames.scenes.bobing import host, log, referee, takeaway
from dicegames.scenes.bobing.results import BobingResults
from dicegames.scenes.bobing.table import BobingTable
from dicegames.scenes.help.book import Help
from dicegames.scenes.pickomino import chart, guide
from dicegames.scenes.pickomino.results import PickominoResults
from dicegames.scenes.pickomino.table import PickominoTable
from dicegames.scenes.setup import customs, files, prize_lists, prizes, rules, seats

ROUTES: dict[str, Callable[..., Screen]] = {
    "menu": menu.Menu,
    "dialog": dialog.Dialog,
    "saved": dialog.saved,
    "settings": settings.SettingsPage,
    "games": games.Games,
    "people": people.Family,
    "setup": seats.Setup,
    "seat": seat_editor.SeatEditor,
    "rules": rules.HouseRules,
    "customs": customs.Customs,
    "prizes": prizes.Prizes,
    "prize-preview": prize_lists.Preview,
    "prize-lists": prize_lists.SavedLists,
    "files": files.Files,
    "pause": pause.Pause,
    "help": Help,
    "players": players.Players,
    "pickomino": PickominoTable,
    "pickomino-results": PickominoResults,
    "chart": chart.Chart,
    "guide": guide.Guide,
    "bobing": BobingTable,
    "bobing-results": BobingResults,
    "host": host.Host,
    "log": log.Log,
    "takeaway": takeaway.Takeaway,
    "referee": referee.Referee,
}
