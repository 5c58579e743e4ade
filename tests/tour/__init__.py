"""A walk through every scene, with the most players and the longest names. Each leg yields the names of its stops."""

from tests.tour.bobing import bobing
from tests.tour.common import PRIZES, WIDE, careful, played_out, record, turn
from tests.tour.computers import computers
from tests.tour.corrections import corrections
from tests.tour.endings import endings
from tests.tour.guests import guest_lists, handing_out
from tests.tour.lessons import lessons
from tests.tour.lists import lists
from tests.tour.menus import menus
from tests.tour.paper import paper_tables
from tests.tour.party import live_hall, party_hall, party_setup
from tests.tour.phones import phones
from tests.tour.pickomino import pickomino
from tests.tour.setting_up import setting_up

__all__ = ["LEGS", "PRIZES", "WIDE", "careful", "played_out", "record", "turn"]

LEGS = (
    menus,
    phones,
    setting_up,
    lists,
    guest_lists,
    bobing,
    corrections,
    pickomino,
    computers,
    endings,
    handing_out,
    party_setup,
    party_hall,
    live_hall,
    paper_tables,
    lessons,
)
