"""A party, from its set-up to the crowning."""

from dicegames.bobing.hall.tables import OWN_BOWL, PHONES, SCORER
from dicegames.bobing.scenes.hall.cheers import SHOW_SECONDS
from tests.parties import HIGH, LOW, begin, click_winners, party_of, phones_party, play
from tests.tour.common import PRIZES, WIDE, likely_answers, paste, sit

_FINAL_PRIZES = [{"place": place, "name": line["name"], "count": 12} for place in (1, 2, 4) for line in PRIZES[:2]]


def _guests(count):
    """Namesakes get numbers."""
    return [WIDE[n % len(WIDE)] for n in range(count)]


def party_setup(app, folder):
    app.click("bobing", "count-13", "party")
    yield "a plan for two tables of birds"
    app.click("guests")
    yield "two tables of birds"
    app.scene.plan.set_head_count(113)
    app.click("way")
    yield "the ways to play"
    app.click("way-tv", "ten-more", "table-1", "mode-phones", "real-dice")
    yield "a table with a scorer"
    app.click("done")
    yield "eleven tables of birds"
    app.click("table-0", "move", "guest-0")
    yield "moving somebody"
    app.click("table-1", "done", "done", "prizes")
    paste(app, "".join(f"{line['tier']}\t{line['name']}\t{line['count']}\t1234.5\n" for line in PRIZES))
    yield from likely_answers(app)
    app.click("confirm", "final-prizes", "plate-0", "key-0")
    yield "the final's prizes"
    app.click("done", "one-table", "table-1", "half-set")
    yield "one table's prizes"
    app.click("done")
    yield "the choice of a table"
    app.click("done", "done", "rules", "real-dice", "time-limit-more", "free-undo", "done", "own-title")
    app.write("W" * 36)
    app.click("done")
    yield "a full plan"
    paste(app, "\n".join(WIDE))
    yield from likely_answers(app)
    app.click("confirm")
    yield "a party from a list"
    app.click("done", "back", "back", "bobing", "plan", "copy")
    yield "earlier evenings"
    app.click("main-menu")
    yield "a plan on the menu"
    app.click("games")
    yield "a plan among the saved games"


def party_hall(app, folder):
    party = party_of(_guests(288), on_tv=4, title="W" * 36, final={"prizes": _FINAL_PRIZES, "real_dice": True})
    begin(party, 0, LOW, "end")
    begin(party, 1, "call none", "end")
    begin(party, 2, HIGH)
    click_winners(party)
    party.report_winner(party.tables[5], None)
    sit(app, party.record())
    yield "24 tables"
    app.click("menu", "plan")
    yield "the plan of a party that has begun"
    app.click("guests")
    yield "the guests of a party that has begun"
    app.click("done", "done", "resume")
    for table in (1, 2, 5):
        app.click("tables", f"table-{table}")
        yield f"table {table} of 24"
        app.click("back")
    app.click("menu", "final")
    yield "20 finalists"
    app.click("start", "confirm", "face-1", "face-1", "tier-sanhong", "tier-erju")
    yield "a final with real dice"
    app.click("everyone")
    yield "the finalists' throws"
    app.click("done", "menu", "help")
    yield "the final's help"
    app.click("next")
    yield "the final's chart"
    app.click("back", "hall", "table-5", "guest-1", "done")
    yield "the winners have changed"
    app.click("next")
    yield "a final with other winners"
    app.click("real-dice-False", "start")
    app.load("444412")
    app.click("throw")
    yield "a final with the app's dice"
    app.click("menu", "end")
    app.tap("confirm")
    while app.route != "crowning":
        app.wait(0.5)
    app.click("hurry")
    yield "the crowning"
    app.click("summary", "collected-1")
    yield "a party's results"
    app.click("done", "hall", "menu", "main-menu", "games")
    yield "a party among the saved games"


def live_hall(app, folder):
    for count, modes in ((24, ()), (72, (SCORER,)), (144, ()), (288, (PHONES, PHONES, PHONES, SCORER, OWN_BOWL))):
        stored = phones_party(_guests(count), modes, title="W" * 36, table={"time_limit": 3600}).record()
        stored["tables"][0]["name"] = WIDE[0]
        sit(app, stored)
        tables = app.evening.tables
        if not app.services.phones:
            yield "the hall, with phones off"
            app.click("next", "done")
        yield f"{len(tables)} tables before the start"
        app.click("next")
        for table in tables[:4]:
            table.options.real_dice = True  # so that the tour can say what is thrown
            play(table, *([] if table.steps else ["start 1 1"]), "throw 3 3 3 3 3 6", "call sijin")
        play(tables[1], "end")
        app.wait(0.5)
        yield f"Top Scholars among {len(tables)} tables"
        play(tables[0], HIGH)
        app.wait(SHOW_SECONDS)
        yield f"one Top Scholar, and stalls, among {len(tables)} tables"
        app.rest()
    yield "24 tables in play"
    app.click("tables")
    yield "the choice among 24 tables"
    app.click("table-6")
    yield "a table that plays on phones"
    app.click("play")
    yield "one of 24 tables on the TV"
    app.click("hall", "menu")
    yield "the hall's pause"
    app.click("last-round")
    yield "the last round for all"
    app.click("cancel", "final", "start")
    yield "a final while tables play"
    app.click("cancel", "back")
    for table in tables[6:]:
        table.options.real_dice = True
        play(table, "call erju")
    app.click("last-round", "confirm")
    yield "tables that wait for a Top Scholar"
    app.click("table-6", "menu", "end")
    yield "the end of one table"
    app.click("cancel", "hall", "menu")
    yield "the hall's pause, after the last round"
    app.click("best-throw")
    yield "the best throw at every table"
    app.services.phones.switch_off()
