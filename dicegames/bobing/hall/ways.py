"""The host chooses among three ways for a table to play, and between two kinds of dice. Together they are its mode."""

from dicegames.bobing.hall.tables import APP_DICE, OWN_BOWL, PHONES, REAL_DICE, SCORER, PartyTable
from dicegames.text.messages import Msg

ON_PHONES, ON_TV, ON_PAPER = PHONES, "tv", OWN_BOWL
WAY_NAMES = {ON_PHONES: Msg("On phones"), ON_TV: Msg("On the TV"), ON_PAPER: Msg("On paper")}
_MODES = {ON_PHONES: (PHONES, SCORER), ON_TV: (APP_DICE, REAL_DICE), ON_PAPER: (OWN_BOWL, OWN_BOWL)}


def way_of(table: PartyTable) -> str:
    return next(way for way, modes in _MODES.items() if table.mode in modes)


def mode_for(way: str, real_dice: bool) -> str:
    with_apps_dice, with_real_dice = _MODES[way]
    return with_real_dice if real_dice else with_apps_dice


def how_it_plays(table: PartyTable) -> Msg:
    return Msg("With a scorer") if table.mode == SCORER else WAY_NAMES[way_of(table)]
