"""Seating a guest list, and handing out the prizes."""

from tests.tour.common import PRIZES, WIDE, likely_answers, paste, record, sit


def guest_lists(app, folder):
    app.click("pickomino", "options", "guest-list")
    yield "no guest list yet"
    paste(app, f"#接龙\n1. {WIDE[0]}🌸 +1 13900001111（素食）\n2. {WIDE[1]}W\n3. {WIDE[0]}\n4. 12345678")
    yield from likely_answers(app)
    yield "a sign-up with remarks"
    paste(app, "Name,Department,Coming\n" + "".join(f"{name},{WIDE[0]},maybe\n" for name in WIDE))
    yield from likely_answers(app)
    app.click("table-7", "keyboard")
    yield "a guest's table, with the keyboard"
    app.click("name-7")
    app.write("W" * 41)
    yield "a name that is refused"
    app.click("keep-6")
    paste(app, f"Name\n{WIDE[1]}W\nBoก\nสมชาย")
    yield from likely_answers(app)
    yield "names that are too long, or cannot be drawn"
    strangers = [name[::-1] for name in WIDE] * 2  # the other legs have made WIDE family
    rows = (f"{name},{WIDE[0] if n < 3 else n // 3}\n" for n, name in enumerate(strangers))
    paste(app, "Name,Table\n" + "".join(rows))
    yield from likely_answers(app)
    app.click("confirm")
    yield "a list of many tables"
    app.click("confirm", "keep-guests")
    yield "guests at the table"
    app.click("back", "bobing", "plan", "guests")
    paste(app, "\n".join(strangers[:8]))
    yield from likely_answers(app)
    app.click("confirm")
    yield "a plan's guests at one table"
    for count in (14, 24):
        app.scene.set_count(count)
        app.rest()
        yield f"guests at a table of {count}"
    app.click("done")
    yield "a plan for one table"


def handing_out(app, folder):
    throws = ["throw 4 4 4 4 1 2", *["throw 4 4 1 2 3 3"] * 2, *["throw 4 1 1 2 3 3"] * 5]
    ticks = {"collected": {"2": {"yixiu": 9}}}
    sit(app, record("bobing", 8, "start 1 1", *throws, "end", prizes=PRIZES, table=ticks))
    app.click("prize-summary", "collected-1", "share")
    yield "sharing"
    app.click("own-title")
    app.write("W" * 37)
    yield "a title that is too long"
    app.click("backspace", "done")
    yield "prizes collected"
