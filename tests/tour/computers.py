"""Pickomino against the computer: remarks, and the recap after a skip."""

from dicegames.bots import LEVELS
from tests.tables import play
from tests.tour.common import record, turn

STEALS_24 = "wwww4123 4www"  # dice on which the easy computer player stops at 24
BUSTS = "11111111"


def against_computers(players, *moves, levels=LEVELS * 2):
    """One person, in seat 0."""
    return record("pickomino", players, *moves, seats=[{}, *({"control": level} for level in levels)])


def wait_for(app, condition, seconds=30):
    for _ in range(round(seconds / app.step)):
        if condition():
            return
        app.wait(app.step)
    raise TimeoutError


def computers(app, folder):
    for players in (2, 7):
        app.services.navigator.start(against_computers(players, *turn(24)[:4]))
        app.ready()
        play(app.table, "take 24")
        app.load(STEALS_24 + BUSTS)
        wait_for(app, lambda: app.scene.can_skip)
        app.click("roll")
        yield f"recap, {players} players"
    app.services.navigator.start(against_computers(3, *turn(21), *turn(24), *turn(24)[:4]))
    app.ready()
    play(app.table, "take 24")
    wait_for(app, lambda: app.find("remark-1"))
    yield "a thief's and a victim's remarks"
