"""Bobing's set-up page, by mouse events."""


def test_any_head_count_takes_two_clicks_at_most(driver):
    app = driver(size=(640, 360), step=0.25)
    app.click("bobing", "count-13", "count-24")
    assert len(app.scene.setup.seats) == 24
    app.click("count-12", "count-2")
    assert len(app.scene.setup.seats) == 2 and not app.find("count-14")


def test_a_long_guest_list_is_planned_as_a_party_while_the_seats_are_being_named_too(driver, tmp_path):
    path = tmp_path / "guests.txt"
    path.write_text("\n".join("ABCDEFGHIJKLM"), "utf-8")
    app = driver(size=(640, 360), step=0.25)
    app.click("bobing", "naming")
    app.drop(path)
    app.click("confirm")
    assert (app.route, app.text("guests-headline")) == ("plan", "13 guests at 2 tables")
    app.click("guests", "tables-less")
    assert (app.route, len(app.scene.setup.seats)) == ("guests", 13)
    app.click("done", "back")
    assert (app.route, len(app.scene.setup.seats)) == ("setup", 6)
