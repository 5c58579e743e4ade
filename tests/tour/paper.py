"""A table that played on paper: its winner, the winning dice and the grid."""

import pygame

from tests.parties import party_of
from tests.tour.common import PRIZES, WIDE, sit


def paper_tables(app, folder):
    for size in (12, 24):
        party = party_of([f"G{n}" for n in range(20)], on_tv=0, prizes=PRIZES)
        stored = party.record()
        stored["tables"][0]["guests"] = [{"name": name} for name in WIDE[:size]]
        sit(app, stored)
        app.click("table-0")
        yield f"{size} guests on paper"
        app.click("guest-6", "dice", *["face-4"] * 3, "face-1", "face-2", "face-3")
        yield "dice that cannot have won"
        app.click("again", *["face-4"] * 4, "face-5", "face-6")
        yield f"the winner of {size}, with dice"
        app.click("grid", "cell-0-duitang", "cell-1-sanhong", "cell-2-yixiu", "cell-2-yixiu")
        yield f"a grid of {size}"
        for digit in "99":
            app.key(pygame.K_9, digit)
        yield "more than the table had"
        app.click("complete", "done", "prize-summary")
        yield "who takes home what, from a grid"
        app.services.navigator.main_menu()
        app.rest()
