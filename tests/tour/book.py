"""The family's book. It starts at the menu, and leaves the people and the saved games as they were."""

from tests.saves import put
from tests.tour.common import WIDE, careful, played_out, record

_THROWS = "4 4 4 4 6 6", "3 3 3 3 3 6", "4 4 4 4 1 1", "4 4 4 4 5 6"


def _won_by(name, number, year):
    moves = "start 1 2", f"throw {_THROWS[number % len(_THROWS)]}", "throw 4 1 2 3 6 6", "end"
    return record("bobing", [name, WIDE[23]], *moves, date=f"{year}-09-25")


def book(app):
    records = [_won_by(WIDE[number % 11], number, 2126) for number in range(88)]
    records.append(_won_by(WIDE[1], 1, 2125))
    records.append({**_won_by(WIDE[2], 1, 2127), "seats": [{"guest": True}] * 2})
    seats = [{}, {}, *({"control": level} for level in ("easy", "normal", "master"))]
    records += [played_out(record("pickomino", 5, seats=seats), careful, seed) for seed in range(5)]
    folder = app.services.saved_games.folder
    paths = [put(folder / f"book-{number}.json", game) for number, game in enumerate(records)]
    app.tap("people")
    assert app.find("progress")
    yield "the book, being read"
    app.rest()
    yield "the book"
    app.click("years-bobing")
    yield "a year with many Top Scholars"
    app.click("page-on")
    yield "a year with one Top Scholar"
    app.click("back", "evenings", "toggle-1")
    yield "the evenings, one taken out"
    app.click("toggle-1")
    app.click("back", f"person-{WIDE[1]}")
    yield "a person's page"
    app.click("page-on")
    yield "a person's awards"
    app.click("rename")
    yield "rename"
    app.write(WIDE[0])
    app.click("done")
    yield "a name that is taken"
    app.click("cancel", "back", "merge")
    yield "merge"
    app.click(f"person-{WIDE[0]}")
    yield "which name stays"
    app.click("cancel", "cancel", "forget")
    yield "forget"
    for path in paths:
        path.unlink()
    app.click("cancel", "main-menu")
