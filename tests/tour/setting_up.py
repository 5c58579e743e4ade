"""Setting up both games."""

from tests.tables import load
from tests.tour.common import PRIZES, WIDE, every_page, record, sit


def setting_up(app, folder):
    app.services.people.remember(load(record("bobing", 24)))
    for game, players in (("pickomino", 7), ("bobing", 24)):
        app.services.settings.remember_table(record(game, players, prizes=PRIZES))
        app.click(game)
        yield f"{game} set-up"
        app.click("seat-1")
        yield f"{game} naming"
        for tab in ("bird", "player"):
            app.click(f"tab-{tab}")
            yield f"{game} seat's {tab}"
        app.click("control-master" if game == "pickomino" else "control-auto")
        app.write(WIDE[0])
        yield "a namesake"
        app.click("name")
        app.write("W" * 11 + " " + "M" * 28)
        yield "a long name"
        app.write("W")
        yield "overlong name"
        is_planned = game == "bobing"
        app.click("back", *(("plan", "rules") if is_planned else ("options",)), "rules")
        yield from every_page(app, f"{game} house rules")
        app.click("preset-1", "back", "free-undo")
        app.click(*(("starter", "open-scores") if game == "pickomino" else ("time-limit-more", "real-dice")))
        yield f"{game} options"
        app.click(*["back"] * (1 + is_planned))
        yield f"{game} summary"
        app.click(*(("plan", "guests") if is_planned else ("options",)), "swap", "seat-1")
        yield f"{game} swapping"
        app.click("seat-2", *(("done", "back") if is_planned else ()), "help")
        yield from every_page(app, f"{game} help")
        app.click("back")
        if game == "pickomino":
            app.click("solo")
            yield "against the computer"
            app.click("back")
    for count in (18, 14, 6):
        app.scene.set_count(count)
        app.rest()
        yield f"{count} seats"
    app.click("naming")
    yield "the family's names"
    app.click("tab-keyboard", "script")
    yield "the keyboard's characters"
    app.click("back", "plan", "prizes", "plate-0")
    yield "prizes"
    app.click("keyboard")
    yield "a prize's name, with the keyboard"
    app.click("keyboard", "plate-0", "lists", "keep")
    yield "saved lists"
    app.click("back", "import")
    yield "the ways to a prize list"
    app.click("template")
    yield "saved file"
    app.click("ok", "open-file")
    (folder / "A very long name for the list of prizes of the year, final, really final.csv").write_text(
        "tier,name,count\nlucky,x,1"
    )
    (folder / "好.csv").write_text(
        "tier,name,count,value\n"
        + "".join(f"{p['tier']},{p['name'].replace(',', '')},{p['count']},9.5\n" for p in PRIZES),
        "utf-8",
    )
    app.scene.open_folder(folder)
    app.rest()
    yield "files"
    app.click(f"file-{folder / '好.csv'}")
    yield "preview"
    app.click("confirm")
    app.drop(next(folder.glob("A very*")))
    yield "a list with an unknown tier"
    yield from _in_a_game(app)


def _in_a_game(app):
    sit(app, record("bobing", 7, "start 1 1", "throw 4 1 2 3 6 6", "leave 2"))
    app.click("everyone", "seat-2")
    yield "the seat of a guest who is away"
    app.write("M" * 40)
    app.click("done")
    yield "the same person, or somebody else"
    app.click("cancel", "name")
    app.write("Boก")
    yield "a character that no font has"
    app.click("back", "join")
    yield "a late guest"
