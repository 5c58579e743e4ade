"""The Bobing table, and its pages."""

import pygame

from tests.tables import play, spill
from tests.tour.common import PRIZES, every_page, record, sit


def refereeing(app):
    calls = ["call yixiu", *["call none"] * 12, "call sijin erju", "call none"]
    rules, prizes = {"extras": True, "rounds": 99}, [{"tier": "yixiu", "count": 1}]
    sit(
        app,
        record(
            "bobing", 14, "start 1 2", *calls, "call duitang", table={"real_dice": True}, rules=rules, prizes=prizes
        ),
    )
    app.click("undo")
    yield "real dice, taken back"
    app.click("menu", "end")
    yield "host, the best throw"
    app.tap("best-throw")
    while not app.scene.animator.show:
        app.wait(0.25)
    app.wait(1)
    yield "the show for the best throw"
    app.rest()
    yield "results, the best throw"
    app.services.navigator.main_menu()
    app.rest()
    app.click("referee", "whole-game")
    app.scene.set_count(24)
    app.rest()
    app.click("plan", "guests", "starter")
    yield "who throws to start"
    app.click("seat-1", "done", "rules", "rules")
    app.scene.setup.rules = {"liuhong": "takes_rest", "biandijin": True, "extras": True, "rounds": 99}
    app.ready()
    yield from every_page(app, "house rules, reworded")
    app.click("preset-0")


def bobing(app, folder):
    rules = {"extras": True, "chase": True, "liuhei": "lights_out"}
    for players in (2, 14, 24):
        sit(app, record("bobing", players, rules=rules, prizes=PRIZES, table={"time_limit": 7200, "free_undo": True}))
        yield f"bobing, {players} players"
        for faces in ("123456", "123456", "123456", "222244", "112233", "444456", "444412", "444411"):
            app.load(faces)
            app.click("throw")
            yield f"bobing, {players} players, {faces}"
        if not app.game.over:
            spill(app.table)
            play(app.table, "last-round")
        app.rest()
        yield "spill"
        if not app.game.over:
            app.click("everyone")
            yield f"{players} players"
    app.click("seat-3", "part", "back")
    yield "a player is away"
    people = f"person-{app.game.seat}", f"person-{app.game.leader.seat}"
    for spot in ("tier-zhuangyuan", "tier-duitang", "tier-sijin", *people):
        app.click(spot)
        yield spot
        app.click("ok")
    app.click("log")
    yield "log"
    app.click("back", "undo")
    yield "undo"
    app.click("cancel", "menu")
    yield "pause"
    app.click("settings", "host")
    yield "host"
    app.click("back", "end")
    yield "end early"
    app.click("cancel", "resume")
    app.mouse(pygame.MOUSEBUTTONDOWN, (960, 560))
    for shake in range(40):
        app.mouse(pygame.MOUSEMOTION, (700 + shake % 2 * 400, 560), seconds=0.03)
    yield "shaking"
    app.manager.input.cancel()
    sit(app, record("bobing", 24, table={"real_dice": True}))
    yield "real dice, the draw"
    app.click("face-3", "face-4")
    yield "real dice"
    app.click("tier-zhuangyuan", "face-4")
    yield "real dice, entering"
    yield from refereeing(app)
    sit(app, record("bobing", 2, "start 1 2", "throw 1 1 2 2 3 3", "throw 1 1 2 2 3 3", prizes=PRIZES[2:3]))
    yield "a round has won nothing"
    app.load("112233" * 30)
    app.tap("rush")
    app.wait(1)
    yield "throwing for everyone"
    app.click("throw")
    sit(app, record("bobing", 24, "start 1 2", *["throw 1 1 2 2 3 3"] * 24, prizes=PRIZES[:1]))
    yield "waiting for a Top Scholar"
    sit(app, record("bobing", 2, "start 1 2", "throw 4 4 4 4 5 6", "throw 4 4 4 4 2 3"))
    for faces in ("444412", "444442", "444444", "444411"):
        app.load(faces)
        app.tap("throw")
        while not app.scene.animator.show:
            app.wait(0.25)
        app.wait(2.25)
        yield f"the show for {faces}"
        app.scene.playback.catch_up()
        app.rest()
