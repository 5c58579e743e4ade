"""Bobing's set-up page, by mouse events."""


def test_more_than_twelve_are_counted_with_a_stepper(driver):
    app = driver(size=(640, 360), step=0.25)
    app.click("bobing", "count-13", "count-more", "count-more", "count-13")
    assert (len(app.scene.setup.seats), app.text("count")) == (15, "15")
    app.click("count-12")
    assert len(app.scene.setup.seats) == 12 and not app.find("count-more")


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
