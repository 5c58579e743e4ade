"""The log of a game of real dice, and the pages that correct it."""

from tests.tour.common import PRIZES, every_page, record, sit

_THROWS = "call none", "call yixiu", "call erju", "call sijin erju", "spill", "call sanhong", "throw 3 3 3 3 3 6"


def corrections(app, folder):
    rules = {"extras": True, "liuhong": "takes_rest", "spill": "void"}
    for players in (5, 10, 24):
        moves = [_THROWS[number % len(_THROWS)] for number in range(2 * players + 3)]
        sit(app, record("bobing", players, "start 1 2", *moves, prizes=PRIZES, rules=rules, table={"real_dice": True}))
        app.click("log")
        yield f"the log of {players} players"
    app.click("page-on", "throw-4")
    yield "a throw of real dice"
    app.click("insert-none")
    yield from every_page(app, "a missed throw")
    app.click("back", "change-faces", *["face-4"] * 5)
    yield "the faces of a corrected throw"
    app.click("face-4")
    yield "a correction that ends the game"
    app.click("back", "done", "done", "person-5", "change-seat", "seat-9")
    yield "a change of chairs"
