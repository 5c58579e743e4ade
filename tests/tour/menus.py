"""The menu and its pages."""

import json

from tests.tour.book import book
from tests.tour.common import careful, played_out, record, sit


def menus(app, folder):
    yield "first menu"
    app.click("language")
    yield "languages"
    app.click(f"language-{app.manager.language}")
    for name in ("settings", "games", "people"):
        app.click(name)
        yield f"empty {name}"
        app.click("back")
    app.click("people", "years-bobing")
    yield "no Top Scholar yet"
    app.click("main-menu")
    for game, players in (("pickomino", 7), ("bobing", 24)):
        app.services.navigator.start(
            played_out(record(game, players), careful if game == "pickomino" else lambda g, r: g.legal_moves()[0])
        )
        app.services.navigator.start(record(game, players))
    app.app.writer.flush()
    (app.services.saved_games.folder / "later.json").write_text(json.dumps({"format": 99}))
    app.services.navigator.main_menu()
    app.rest()
    yield "damaged file"
    app.click("ok")
    yield "menu with a game to continue"
    app.click("games")
    yield "games"
    app.click("delete-1")
    yield "delete a game"
    app.click("cancel", "delete-2")
    yield "delete a game that is in the book"
    app.click("cancel", "back")
    yield from book(app)
    app.click("referee")
    yield "referee"
    for face in "444411666661":
        app.tap(f"face-{face}")
    yield "verdict"
    app.click("back")
    for game, players in (("pickomino", 7), ("bobing", 24)):
        sit(app, record(game, players))
        app.click("menu", "players", "seat-1")
        for tab in ("name", "keyboard", "bird", "player"):
            app.click(f"tab-{tab}")
            yield f"a seat's {tab} during {game}"
