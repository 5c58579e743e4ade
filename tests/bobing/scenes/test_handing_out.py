"""Ticking off who has collected, the family's own title, and the files that are saved."""

import json

import openpyxl
import pygame
import pytest

from dicegames.bobing.prizes.account import Tick
from dicegames.bobing.scenes.results import poster
from dicegames.engine.drawing.canvas import Canvas, opaque_surface
from dicegames.engine.drawing.compositor import Compositor
from dicegames.engine.drawing.pictures import PictureCache
from dicegames.engine.scene import walk
from dicegames.exports import export_folder
from tests.parties import LOW, begin, click_winners, party_of, play
from tests.saves import record
from tests.tables import load, open_table, undo

SMALL = {"size": (640, 360), "step": 0.25}
ONE_RED, TWO_REDS, NOTHING = "throw 4 1 1 2 2 3", "throw 4 4 1 2 2 3", "throw 1 1 2 2 3 3"
MOVES = "start 1 2", NOTHING, ONE_RED, ONE_RED, "end"  # C starts, and wins nothing
NOTHING_WON, WAITING, COLLECTED, CHANGED = Tick


def game(**options):
    return record("bobing", *MOVES, players="ABC", table={"real_dice": True, **options})


def ticks(table):
    return [table.account().of(seat.guest).tick for seat in table.seats]


def toggle(table, seat):
    table.evening.toggle_collected(table.account(), table.seats[seat].guest)


def saved_workbook(home):
    (path,) = (home / "exports").glob("*.xlsx")
    return {sheet.title: list(sheet.values)[2:] for sheet in openpyxl.load_workbook(path)}


def test_ticks_and_title_are_saved_exported_and_only_the_title_goes_on_to_the_next_game(driver, home):
    app = driver(game(), **SMALL)
    app.wait(2)
    app.click("prize-summary", "collected-0", "collected-1", "collected-0", "share", "own-title")
    app.write("=陈家/../Tan")
    app.click("done")
    assert app.text("title") == "=陈家/../Tan" and not app.find("collected-2")
    app.click("share", "save-sheet")
    (path,) = (home / "exports").iterdir()
    assert path.name.startswith("陈家-Tan-20")
    sheet = openpyxl.load_workbook(path).worksheets[0]
    assert (sheet["A1"].value, sheet["A1"].data_type) == ("=陈家/../Tan · Who takes home what", "s")
    assert {row[0]: row[1] for row in list(sheet.values)[3:-1]} == {"A": None, "B": "Collected", "C": None}
    assert "=陈家/../Tan" in [node.text for node in poster.layout(app.evening, "en").nodes]

    (saved,) = (home / "games").glob("*.json")
    assert json.loads(saved.read_text("utf-8"))["table"]["collected"] == {"1": {"yixiu": 1}}
    app.services.navigator.show_evening(app.services.navigator.load(saved))
    app.rest()
    app.click("prize-summary")
    assert [app.node(f"collected-{seat}").icon for seat in (0, 1)] == ["", "check"]
    app.click("done", "again", "full-set")
    assert (app.table.options.collected, app.table.options.title) == ({}, "=陈家/../Tan")


def test_after_undo_a_tick_holds_only_while_the_prizes_are_the_same():
    table = open_table(game())
    for seat in (0, 1):
        toggle(table, seat)
    for _ in range(2):
        undo(table)
    assert ticks(table) == [COLLECTED, CHANGED, NOTHING_WON]
    play(table, ONE_RED, ONE_RED, TWO_REDS, "end")
    assert ticks(table) == [CHANGED, COLLECTED, WAITING]
    toggle(table, 0)
    assert table.record()["table"]["collected"]["0"] == {"erju": 1, "yixiu": 1}


def test_a_tick_goes_when_undo_leaves_the_person_with_another_prize_of_the_tier(driver):
    prizes = [{"tier": "yixiu", "name": name, "count": 1} for name in ("Tea", "Soap")] + [{"tier": "erju", "count": 1}]
    moves = "start 1 1", NOTHING, ONE_RED, "end"  # B starts, and A wins the tea
    app = driver(record("bobing", *moves, players="AB", prizes=prizes, table={"real_dice": True}), **SMALL)
    app.wait(2)
    app.click("prize-summary", "collected-0", "done")
    app.click("undo", "confirm", "undo", "undo")
    play(app.table, ONE_RED, ONE_RED, "end")
    while app.route != "bobing-results":
        app.wait(1)
    app.rest()
    app.click("prize-summary")
    assert "Soap" in [str(node.text) for node in app.manager.nodes]
    assert app.text("collected-0") == "?"


def test_every_prize_is_accounted_for_after_own_bowl_settles_a_game_with_no_top_scholar(driver, home):
    party = party_of(30, on_tv=3)
    begin(party, 0, ONE_RED, TWO_REDS, "end")
    app = driver(party.record(), **SMALL)
    app.click("table-0", "mode-own_bowl", "guest-0")
    assert app.evening.tables[0].winner
    while app.route != "hall":
        app.click("back")
    app.click("menu", "summary", "share", "save-sheet")
    book = saved_workbook(home)
    header, *rows = book["Reconciliation"]
    assert header[1:] == ("Bought", "Won", "Left", "Unrecorded") and rows[-1][1] == 189
    assert all(bought == sum(count or 0 for count in rest) for _, bought, *rest in rows)
    assert (book["Every prize"][-1][-1], book["Left on the table"][-1][-1]) == rows[-1][2:4]


def test_a_plate_names_its_prizes_but_shows_no_price(driver):
    prizes = [{"tier": "yixiu", "name": f"Tea {letter}", "count": 2, "value": 463} for letter in "abcdefghij"]
    moves, rules = ("start 1 1", "throw 4 4 4 4 4 4"), {"liuhong": "takes_all"}
    app = driver(record("bobing", *moves, players="ABC", prizes=prizes, rules=rules), **SMALL)
    app.wait(2)
    app.click("prize-summary")
    words = [str(node.text) for node in app.manager.nodes]
    assert app.text("names-1") == ", ".join(prize["name"] for prize in prizes) and "2" in words
    assert not any("463" in each for each in words)


def test_two_christophers_are_whole_in_the_workbook_and_told_apart_on_the_screen_and_the_poster(driver, home):
    players, short = ["Christopher Tan", "Christopher Lee", "Wei"], {"Christopher T.", "Christopher L."}
    app = driver(record("bobing", *MOVES, players=players), **SMALL)
    assert short <= {str(node.text) for node in walk(app.manager.nodes) if not node.enabled}
    assert short <= {str(node.text) for node in poster.layout(app.evening, "en").nodes}
    app.wait(2)
    app.click("prize-summary", "share", "save-sheet")
    assert sorted(row[0] for row in saved_workbook(home)["By person"][1:-1]) == sorted(players)


def test_the_picture_is_drawn_over_several_frames_and_saved_though_the_host_leaves_at_once(driver, home):
    app = driver(game(), **SMALL)
    size = poster.layout(app.evening, "en").viewport.size
    app.wait(2)
    app.click("prize-summary", "share")
    at = app.node("save-picture").box.centre
    for kind in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        app.mouse(kind, at)
    assert app.services.stepped_work and not list(home.glob("exports/*"))
    app.services.navigator.main_menu()
    while app.services.stepped_work:
        app.frame()
    (path,) = home.glob("exports/*.png")
    app.ready()
    assert pygame.image.load(path).get_size() == size and app.text("body") == str(path)


def test_the_saved_picture_has_exactly_the_pixels_of_its_nodes(driver, home):
    app = driver(game(), **SMALL)
    app.wait(2)
    app.click("prize-summary", "share", "save-picture")
    nodes, viewport = poster.layout(app.evening, "en")
    canvas, expected = Canvas(PictureCache(app.manager.jobs), viewport, "en"), opaque_surface(viewport.size)
    for node in nodes:
        node.draw(canvas)
    Compositor(expected).compose(canvas)
    (path,) = home.glob("exports/*.png")
    assert pygame.image.tobytes(pygame.image.load(path), "RGB") == pygame.image.tobytes(expected, "RGB")


def test_the_final_names_its_prize_and_its_ranks_and_a_slip_is_corrected_from_the_crowning(driver):
    party = party_of(20, final={"real_dice": True, "prizes": [{"place": 1, "name": "Television", "count": 1}]})
    begin(party, 0, LOW, "end")
    click_winners(party)
    app = driver(party.record(), **SMALL)
    app.click("next")
    assert app.text("stake") == "First prize: Television"
    app.click("start", "face-1", "face-1")
    assert (app.text("name-1"), app.text("title-erju")) == ("Television", "Two 4s")
    play(app.table, LOW, "end")
    app.rest()
    champion = app.text("place-1")
    assert app.text("prize-1") == "Television"
    app.click("log", "throw-1", "insert-none", "agree")
    assert app.route == "crowning" and app.text("place-1") != champion


def test_the_finals_prizes_are_ticked_off_from_the_crowning_even_with_no_game(driver):
    party = party_of(16, on_tv=1, final={"prizes": [{"place": 1, "name": "Television", "count": 1}]})
    begin(party, 0, LOW, "end")
    app = driver(party.record(), **SMALL)
    app.click("menu", "final", "start")
    app.tap("confirm")
    assert app.route == "crowning" and not app.evening.tv.shows_outcome and not app.find("undo")
    app.click("hurry")
    assert app.evening.tv.shows_outcome
    app.click("summary", "collected-1")
    assert app.node("collected-1").icon == "check" and app.text("names-1") == "Television"


def test_a_partys_page_has_each_tables_winner_even_from_an_own_bowl(driver):
    party = party_of(30)
    click_winners(party)
    app = driver(party.record(), **SMALL)
    app.click("tables", "summary", "collected-table-2")
    assert [ticks(table)[0] for table in app.evening.tables[1:]] == [WAITING, COLLECTED]


@pytest.mark.parametrize("stored", [None, 3, "0", [0], {"0": True}, {"0": []}, {"0": {}}, {"9": {"yixiu": 1}}])
def test_an_unusable_tick_is_no_tick(stored):
    table = open_table(game(collected=stored))
    assert ticks(table) == [WAITING, WAITING, NOTHING_WON]


@pytest.mark.parametrize(
    ("stored", "shown"), [(7, ""), (" \n", ""), ("🥮", ""), ("a\nb {n}", "a b {n}"), ("陈" * 99, "陈" * 17 + "…")]
)
def test_any_stored_title_can_be_shown(stored, shown):
    assert load(game(title=stored)).own_title == shown


@pytest.mark.parametrize(
    ("title", "stem"), [("../../up", "up-1"), ('C:\\a*b?"<c>|', "C-a-b-c-1"), ("NUL.", "NUL-1"), ("？！", "1")]
)
def test_a_title_never_leads_a_file_out_of_its_folder(home, title, stem):
    assert export_folder.export(f"{title}-1", ".png", b"") == home / "exports" / f"{stem}.png"
