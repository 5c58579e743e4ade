"""The Pickomino table."""

from dicegames.pickomino.spec import COMPUTER_PLAYERS
from tests.tour.common import careful, played_out, record, sit, turn


def pickomino(app, folder):
    for players in (2, 5, 7):
        stacked = played_out(
            record("pickomino", players),
            careful,
            until=lambda game: len(game.grill) < 4 and not game.kept and not game.rolled,
        )
        sit(app, {**stacked, "table": {"open_scores": True, "free_undo": True}})
        yield f"pickomino, {players} players"
    app.click("log")
    yield "past turns, some covered"
    sit(app, record("pickomino", 7, *turn(24), "roll w w w 1 2 3 4 5"))
    app.click("coach")
    yield "coach"
    app.click("die-0")
    yield "the coach on a roll"
    app.click("give-up")
    yield "give up"
    app.load("333ww")
    app.click("cancel", "roll", "die-3")
    yield "a steal on offer"
    app.click("coach")
    app.tap("stop")
    while not app.find("steal"):
        app.wait(0.1)
    yield "a tug of war"
    app.rest()
    yield "stolen"
    app.click("undo")
    yield "undo a steal"
    app.click("confirm", "die-3")
    app.load("33")
    app.tap("roll")
    while not app.find("bust"):
        app.wait(0.1)
    yield "bust"
    app.rest()
    app.load("11223345 12345w")
    app.click("roll", "die-0", "roll")
    yield "six groups, one of them crossed"
    app.click("log")
    yield "past turns"
    app.click("done", "menu")
    yield "pickomino pause"
    app.click("players")
    yield "pickomino players"
    seats = [{"control": level} for level in COMPUTER_PLAYERS]
    app.services.navigator.start(record("pickomino", 7, seats=seats, table={"drawn_by_lot": True}))
    app.wait(2.25)
    yield "the draw for who starts"
    app.wait(4)
    yield "the computer's turn"
