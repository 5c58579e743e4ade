"""Nothing moves under the hand, and no page has more buttons than a guest can take in."""

import pygame
import pytest

from dicegames.engine.geometry import SAFE
from dicegames.engine.input import node_at
from dicegames.engine.scene import walk
from dicegames.scenes.base.navigator import CANCEL, Answer
from dicegames.widgets.basics import Group, Panel
from dicegames.widgets.controls import Button, choices, stepper
from tests.saves import put, record
from tests.scenes.button_count import MOST_BUTTONS, buttons, too_many_buttons


@pytest.fixture
def app(driver):
    return driver(size=(640, 360), step=0.25)


def places(app, prefix):
    return {node.name: node.box for node in app.manager.nodes if node.name.startswith(prefix)}


def controllers(app):
    return [seat.controller for seat in app.evening.seats]


def test_the_count_leaves_out_what_a_page_is_about_and_can_fail():
    def plain(*names):
        return [Button(name, SAFE, name) for name in names]

    page = [
        Panel(SAFE, "night"),
        *plain("back", "save-picture", "save-sheet", "delete-0"),
        *choices("pace", SAFE.row(3), [(key, key) for key in "abc"], "a", print),
        *stepper("volume", SAFE, "", print, print),
        Group(plain("space", "erase")),
    ]
    assert buttons(list(walk(page))) == ["back", "save-picture", "save-sheet", "volume"]
    alphabet = "abcdefghijklmnopqrstuvwxyz"
    assert not list(too_many_buttons(plain(*alphabet[:MOST_BUTTONS])))
    assert list(too_many_buttons(plain(*alphabet[: MOST_BUTTONS + 1])))


@pytest.mark.parametrize("game", ["bobing", "pickomino"])
def test_the_menu_set_up_and_pause_have_few_buttons(app, game):
    assert len(buttons(app.manager.nodes)) == 8
    app.click(game)
    assert set(buttons(app.manager.nodes)) - {"solo", "options", "plan"} == {
        "back",
        "naming",
        "phones",
        "start",
        "help",
    }
    app.click("start", "menu")
    assert buttons(app.manager.nodes) == ["mute", "main-menu", "players", "phones", "help", "settings", "end", "resume"]


def test_a_guest_can_change_a_language_that_they_cannot_read(app):
    for language in ("zh-Hant", "zh-Hans", "en"):
        assert app.text("language") == "中文 / English"
        app.click("language", f"language-{language}")
        assert (app.route, app.manager.language) == ("menu", language)


def test_naming_keeps_every_name_in_its_place_and_stays_open_after_the_last_seat(app):
    app.click("bobing", "count-3", "naming")
    before = places(app, "name-")
    for name in ("name-Dad", "name-Grandma", "name-Son"):
        app.click(name)
        assert places(app, "name-") == before
    assert (app.route, app.text("title")) == ("seat", "Everyone has a name")
    assert not app.can("name-Dad") and not app.find("next")
    app.click("previous", "previous", "name-Mum")
    assert places(app, "name-") == before and app.can("name-Dad")


def test_typing_the_last_name_leaves_the_page_open_too(app):
    app.click("bobing", "count-2", "naming")
    for name in ("Jo", "Al"):
        app.write(name)
        app.key(pygame.K_RETURN)
        app.rest()
    assert (app.route, app.text("title")) == ("seat", "Everyone has a name")
    app.key(pygame.K_RETURN)
    assert (app.route, app.text("seat-1")) == ("setup", "Al")


def test_the_head_count_stays_in_its_place(app):
    app.click("bobing")
    before = [app.node(f"count-{count}").box for count in range(2, 14)]
    for clicks in (["count-9"], ["count-13", "count-24", "count-12"]):
        app.click(*clicks)
        assert all(app.node(f"count-{count}").box == box for count, box in zip(range(2, 14), before, strict=True))


def test_against_the_computer_the_head_count_adds_and_removes_computer_players(app):
    app.click("pickomino", "seat-1", "name-Dad", "done", "solo")
    assert controllers(app) == ["person", "easy", "normal", "master"]
    app.click("count-2")
    assert controllers(app) == ["person", "easy"] and app.node("solo").on
    app.click("count-5")
    assert controllers(app) == ["person", "easy", "normal", "master", "easy"]
    app.click("solo")
    assert controllers(app) == ["person"] * 5 and app.text("seat-1") == "Dad"


@pytest.mark.parametrize("cancel_first", [False, True])
def test_cancel_is_on_the_left_and_what_destroys_is_red(app, cancel_first):
    answers = [Answer("confirm", "Delete", destroys=True), CANCEL]
    app.scene.ask("Delete?", "", *(reversed(answers) if cancel_first else answers))
    app.rest()
    cancel, confirm = app.node("cancel"), app.node("confirm")
    assert cancel.box.x < confirm.box.x and (cancel.main, confirm.main, confirm.tone) == (True, False, "red")


@pytest.mark.parametrize(
    "clicks",
    [
        ("games", "delete-0"),
        ("continue", "menu", "end"),
        ("pickomino", "start", "menu", "end"),
        ("people", "person-Leo", "forget"),
    ],
)
def test_gold_neither_deletes_nor_ends(driver, home, clicks):
    put(home / "games" / "old.json", record("bobing", "start 1 2"))
    app = driver(size=(640, 360), step=0.25)
    app.services.people.store.put("id-Leo", {"name": "Leo", "picture": "hen"})
    app.rest()
    app.click(*clicks)
    assert app.node("confirm").tone == "red" and app.node("cancel").box.x < app.node("confirm").box.x


def test_main_menu_does_not_leave_the_pointer_on_quit(app):
    app.click("bobing", "start", "menu")
    box = app.node("main-menu").box
    app.click("main-menu")
    under = {node_at(app.manager.nodes, (x, box.cy)) for x in (box.x, box.cx, box.right - 1)}
    assert {node.name for node in under if node} == {"settings"}


@pytest.mark.parametrize(
    ("clicks", "route"),
    [
        (("bobing", "naming", "done"), "setup"),
        (("pickomino", "options", "done"), "setup"),
        (("bobing", "count-13", "party", "rules", "done"), "plan"),
        (("settings", "done"), "menu"),
        (("continue", "menu", "resume"), "bobing"),
    ],
)
def test_one_click_too_many_on_a_page_that_closes_starts_nothing(driver, home, clicks, route):
    put(home / "games" / "old.json", record("bobing", "start 1 2"))
    app = driver(size=(640, 360), step=0.25)
    app.rest()
    app.click(*clicks)
    point, table = app.manager.input.point, app.table
    assert node_at(app.manager.nodes, point).enabled

    def click_again():
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            app.mouse(kind, point)
        app.ready()
        return app.route != route or bool(table and len(table.steps) > 1)

    assert not click_again()
    app.wait(1)
    assert click_again()
