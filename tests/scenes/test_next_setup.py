"""What a game passes on to the next set-up and to the family, and what it keeps to itself, by real clicks."""

import pytest

from dicegames.engine import clipboard
from tests.saves import put, record
from tests.scenes.test_seats import SMALL, family, remember, tags, type_name


@pytest.fixture
def app(driver):
    return driver(**SMALL)


def seat_list(app, monkeypatch, *rows):
    monkeypatch.setattr(clipboard, "paste", lambda: "\n".join(["Name\tDepartment", *rows]))
    app.click("bobing", "naming", "tab-keyboard", "paste", "confirm")


def details(app):
    return [list(guest.details.values()) for guest in app.evening.guests]


def test_a_lists_details_stay_with_one_of_the_family_for_that_evening_alone(app, monkeypatch):
    remember(app, "Leo")
    seat_list(app, monkeypatch, "Leo\tSales", "Kim\tFinance")
    app.click("back", "bobing", "start")
    assert details(app) == [["Sales"], ["Finance"]]
    app.click("everyone", "seat-0", "tab-bird", "picture-crane", "done", "main-menu", "bobing")
    assert details(app) == [[], ["Finance"]]


def test_a_namesake_whom_the_family_could_not_take_is_a_visitor_at_the_next_set_up(app, monkeypatch):
    seat_list(app, monkeypatch, "Wei\tSales", "Wei\tFinance", "Kim\tSales")
    app.click("keep-guests", "start", "menu", "main-menu", "bobing")
    assert [guest.is_visitor for guest in app.evening.guests] == [False, True, False]
    assert details(app) == [[], ["Finance"], []]


def test_somebody_who_takes_a_computers_seat_is_a_person_at_the_next_set_up(app):
    app.click("pickomino", "count-2", "seat-1", "tab-player")
    computer = next(key for key, each in app.evening.spec.controllers.items() if each.is_computer)
    app.click(f"control-{computer}", "done", "start", "menu", "players", "seat-1", "tab-player", "control-person")
    app.click("tab-name", "name-Dad", "done", "main-menu", "pickomino")
    assert (tags(app)[1], app.evening.seats[1].controller) == ("Dad", "person")


def test_somebody_else_in_an_old_game_leaves_another_tables_set_up_alone(driver, home):
    put(home / "games" / "old.json", record("bobing", "start 1 1", players=["Leo", "Kim"], seats=[{"id": "id-Leo"}]))
    app = driver(**SMALL)
    remember(app, "Leo")
    app.click("bobing", "count-2", "naming", "name-Leo", "name-Mum", "done", "back", "continue")
    app.click("everyone", "seat-0", "name-Dad", "done", "main-menu", "bobing")
    assert tags(app) == ["Leo", "Mum"]


def test_a_seat_that_was_left_to_a_computer_does_not_bring_a_former_name_back(driver, home):
    app = driver(**SMALL)
    remember(app, "Leo")
    app.click("pickomino", "count-2", "seat-1", "name-Leo", "done", "start", "menu", "players", "seat-1", "tab-player")
    computer = next(key for key, each in app.evening.spec.controllers.items() if each.is_computer)
    app.click(f"control-{computer}", "done", "main-menu", "people", "person-Leo", "rename")
    type_name(app, "Leon")
    app.click("main-menu", "continue", "menu", "players", "seat-1", "tab-bird", "picture-crane", "done")
    assert (list(family(app)), app.table.name(1)) == (["Leon"], "Leon")


def test_a_new_name_in_somebodys_first_game_is_a_question_once_they_have_played_another(app, home):
    app.click("bobing", "count-2", "seat-0")
    type_name(app, "Leo")
    app.click("start", "menu", "main-menu")
    (first,) = home.glob("games/*.json")
    app.click("bobing", "start", "menu", "main-menu")
    navigator = app.scene.navigator
    navigator.show_evening(navigator.load(first))
    app.rest()
    app.click("everyone", "seat-0")
    type_name(app, "Bob")
    assert app.text("title") == "Is this still Leo?"


def test_a_visitor_who_turns_out_to_be_of_the_family_is_renamed_at_the_next_set_up_too(app, monkeypatch):
    seat_list(app, monkeypatch, "Wei\tSales", "Kim\tSales")
    remember(app, "Wei")
    app.click("keep-guests", "start", "everyone", "seat-0")
    type_name(app, "Wei Tan")
    app.click("same-person", "main-menu", "bobing")
    assert (tags(app), app.evening.guests[0].id) == (["Wei Tan", "Kim"], "id-Wei")


def test_a_change_in_an_old_game_brings_back_no_other_forgotten_person(driver, home):
    seats = [{"id": "id-Leo"}, {"id": "id-Kim"}]
    put(home / "games" / "old.json", record("bobing", "start 1 1", players=["Leo", "Kim"], seats=seats))
    app = driver(**SMALL)
    remember(app, "Leo")
    remember(app, "Kim", "crane")
    app.services.people.forget(family(app)["Kim"])
    app.click("continue", "everyone", "seat-0", "name-Dad", "done")
    assert sorted(family(app)) == ["Dad", "Leo"]
