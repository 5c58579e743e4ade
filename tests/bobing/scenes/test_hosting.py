"""A whole evening, from its plan to its workbook, by the mouse alone."""

import openpyxl
import pygame

from tests.tour.common import paste

SCREEN = {"size": (640, 360), "step": 0.25, "pace": "quick"}
GUESTS = [
    f"{first} {last}"
    for first in ("Amy", "Ben", "Cleo", "Dan", "Eva", "Finn")
    for last in ["Tan", "Lee", "Wu", "Ng", "Ong", "Goh", "Lim", "Koh"]
][:46]
PRIZES = """Tier\tPrize\tCount\tPrice
Top Scholar\tAir fryer\t1\t399
Straight\tTea\t2\t120
Three 4s\tCooking oil\t4\t59.9
Four of a kind\tLaundry liquid\t8\t25
Two 4s\tToothpaste\t16\t12.5
One 4\tTissues\t32\t4.8
Champion of Champions\tTelevision\t1\t2000"""


def saved_workbook(app, home, *clicks):
    before = set(home.glob("exports/*.xlsx"))
    app.click(*clicks, "ok")
    (path,) = set(home.glob("exports/*.xlsx")) - before
    return openpyxl.load_workbook(path, data_only=True)


def last_row(sheet):
    return [cell for cell in list(sheet.values)[-1] if isinstance(cell, int | float)]


def enter_faces(app, faces):
    app.click(*(f"face-{face}" for face in faces))


def play_on_the_tv(app, number, with_slips):
    app.click(f"table-{number}", "play")
    enter_faces(app, "34")
    app.click("tier-yixiu", "tier-erju", "nothing", "tier-sanhong", "tier-zhuangyuan")
    enter_faces(app, "444456")
    if with_slips:
        app.click("log", "throw-2", "change-duitang", "agree")
        app.click("log", "throw-1", "insert-none", "agree")
    app.click("menu", "end", "confirm", "hall")


def enter_from_paper(app, number, is_complete):
    app.click(f"table-{number}", "guest-3", "dice")
    enter_faces(app, "444411")
    app.click("grid", "cell-0-yixiu", "cell-0-yixiu", "cell-5-duitang", "cell-2-erju")
    app.key(pygame.K_7, "7")
    app.click(*(["complete"] if is_complete else []), "done", "done")


def test_the_workbook_of_a_planned_evening_equals_its_shopping_list(driver, home):
    app = driver(**SCREEN)
    app.click("bobing", "plan")
    for listed in ("\n".join(GUESTS), PRIZES):
        paste(app, listed)
        app.click("confirm", "done")
    app.click("rules", "real-dice", "done", "guests", "way", "way-own_bowl")
    app.click("table-0", "mode-tv", "done", "table-1", "mode-tv", "done", "done")
    app.close()

    app = driver(**SCREEN)
    app.rest()
    app.click("continue", "prizes", "plate-0", "value-0")
    app.write("450")
    app.click("done")
    assert app.text("guests-headline") == "46 guests at 4 tables"
    shopping = saved_workbook(app, home, "shopping")
    count, cost = 4 * 63 + 1, 4 * (450 + 240 + 239.6 + 200 + 200 + 153.6) + 2000
    assert last_row(shopping.worksheets[0]) == [count, round(cost, 2)]

    app.click("start")
    play_on_the_tv(app, 0, with_slips=True)
    play_on_the_tv(app, 1, with_slips=False)
    enter_from_paper(app, 2, is_complete=True)
    enter_from_paper(app, 3, is_complete=False)
    corrected = app.evening.tables[0].record()["moves"]
    assert corrected[1:5] == ["call none", "call yixiu", "call duitang", "call none"]
    app.click("next", "start")
    enter_faces(app, "12")
    app.click("tier-zhuangyuan")
    enter_faces(app, "444442")
    app.click("nothing", "nothing", "nothing")
    assert app.route == "crowning"

    workbook = saved_workbook(app, home, "summary", "share", "save-sheet")
    bought, won, left, unrecorded, *money = last_row(workbook["Reconciliation"])
    assert [bought, money[0]] == last_row(shopping.worksheets[0])
    assert (won, left, unrecorded) == (4 + 4 + 11 + 11 + 1, 59 + 59 + 52, 52)
    assert round(sum(money[1:]), 2) == money[0]
    assert last_row(workbook["By person"])[-2:] == [won, money[1]]
    assert len(list(home.glob("games/*.json"))) == 1
