"""A party's guests come, go, move and are renamed, all by real clicks."""

import openpyxl
import pygame
import pytest

from dicegames.engine.bubble import Bubble
from dicegames.text.messages import render
from tests.parties import LOW, begin, party_of, party_record

SMALL = {"size": (480, 270), "step": 0.25}
ONE_FOUR = "throw 4 1 2 3 6 6"


@pytest.fixture
def hall(driver):
    """Open a party, or its record, at the hall. Of 14 guests, G0 to G6 sit at the first table."""

    def open_hall(party, **flags):
        app = driver(party if isinstance(party, dict) else party.record(), **SMALL, **flags)
        app.rest()
        return app

    return open_hall


def type_name(app, name):
    app.key(pygame.K_a, mod=pygame.KMOD_LCTRL)
    app.write(name)
    app.click("done")


def move(app, table, guest, *destination):
    app.click("tables", f"table-{table}", "move", f"guest-{guest}", *destination, "back")


def reopen(app):
    app.click("menu", "main-menu", "continue")


def tables_of(app, name):
    """Return the indexes of the tables at which somebody of this name throws."""
    (guest,) = (guest for guest in app.evening.guests if guest.name == name)
    return [index for index, table in enumerate(app.evening.tables) if table.is_present(guest)]


def names_at(table):
    return [seat.guest.name for seat in table.seats]


def workbook_rows(app, home):
    """Save the workbook from the hall, and return the rows of its sheet of people, without the total."""
    app.click("tables", "summary", "share", "save-sheet", "ok", "done")
    (path,) = (home / "exports").glob("*.xlsx")
    return list(openpyxl.load_workbook(path).worksheets[2].values)[3:-1]


def two_begun_tables(guests=14):
    party = party_of(guests, on_tv=2)
    begin(party, 0, ONE_FOUR)
    begin(party, 1, ONE_FOUR)
    return party


@pytest.mark.slow
@pytest.mark.parametrize("way_out", [("remove", "confirm"), ("table-1",)])
def test_an_own_bowl_winner_who_goes_home_or_moves_is_the_winner_up_to_the_crowning(hall, way_out):
    app = hall(party_record(14, on_tv=0))
    app.click("table-0", "guest-2", "move", "guest-2", *way_out)
    assert app.text("prompt") == "G2 is Top Scholar!" and "G2" not in names_at(app.evening.tables[0])
    app.click("done", "table-1", "guest-0", "done")
    reopen(app)
    assert [app.text("status-0"), app.text("status-1")] == ["G2", "G7"]
    app.click("next", "start", "face-1", "face-2", "tier-zhuangyuan", *(f"face-{face}" for face in "444412"))
    while app.route == "final":
        app.click("nothing")
    assert (app.route, app.text("title")) == ("crowning", "G2 is Champion of Champions!")
    app.click("hall")
    assert app.text("status-0") == "G2"


def test_a_winner_who_goes_home_after_the_crowning_stays_the_champion(hall):
    app = hall(party_record(14, on_tv=0))
    app.click("table-0", "guest-2", "done", "menu", "final", "start", "confirm", "hall")
    move(app, 0, 2, "remove", "confirm")
    assert (app.text("status-0"), app.text("progress")) == ("G2", "G2 is Champion of Champions!")


def test_a_moved_guest_who_is_renamed_in_a_game_is_still_one_guest_in_the_workbook(hall, home):
    app = hall(two_begun_tables())
    move(app, 0, 1, "table-1")
    app.click("table-1", "everyone", "seat-7")
    type_name(app, "Amy")
    app.click("done", "hall")
    assert [names_at(table).count("Amy") for table in app.evening.tables] == [1, 1]
    names = [row[1] for row in workbook_rows(app, home)]
    assert sorted(names) == sorted(["Amy", *(f"G{n}" for n in range(14) if n != 1)])


def test_a_late_wei_is_not_the_wei_at_another_table(hall):
    app = hall(two_begun_tables(["Wei", *(f"G{n}" for n in range(1, 14))]))
    app.click("table-1", "everyone", "join")
    type_name(app, "Wei")
    app.click("done", "hall")
    reopen(app)
    first, late = app.evening.tables[0].seats[0].guest, app.evening.tables[1].seats[-1].guest
    assert (first.name, late.name) == ("Wei", "Wei") and first.id != late.id and len(app.evening.guests) == 15


@pytest.mark.parametrize("is_reopened", [False, True])
@pytest.mark.parametrize("undone_at", [0, 1])
def test_undo_at_either_table_takes_a_move_back_at_both(hall, undone_at, is_reopened):
    app = hall(two_begun_tables())
    move(app, 0, 1, "table-1")
    assert tables_of(app, "G1") == [1]
    if is_reopened:
        reopen(app)
    app.click(f"table-{undone_at}", "undo", "confirm", "hall")
    reopen(app)
    assert tables_of(app, "G1") == [0] and [len(table.seats) for table in app.evening.tables] == [7, 7]


@pytest.mark.parametrize("undone_at", [0, 1])
def test_a_move_cannot_be_undone_once_the_other_tables_game_is_over(hall, undone_at):
    app = hall(two_begun_tables())
    move(app, 0, 1, "table-1")
    other = 1 - undone_at
    app.click(f"table-{other}", "menu", "end", "confirm", "hall", f"table-{undone_at}", "undo")
    assert f"Table {other + 1}: This table's game is over." in app.text("body") and not app.find("confirm")
    app.click("ok")
    assert tables_of(app, "G1") == [1]


@pytest.mark.parametrize("faces", [(), ("face-1", "face-2")])
def test_a_prize_renamed_before_the_first_throw_keeps_its_name_when_the_guests_change(hall, faces):
    app = hall(party_record(14, on_tv=2))
    app.click("next", *faces, "menu", "settings", "host", "prizes", "plate-0", "key-0", "done", "done", "hall")
    app.click("tables", "table-0", "add")
    type_name(app, "Amy")
    app.click("back")
    move(app, 0, 0, "table-1")
    reopen(app)
    assert [table.position.prizes.lines[0].name for table in app.evening.tables] == ["Rice cooker", None]
    assert tables_of(app, "Amy") == [0]


def test_a_table_with_no_top_scholar_keeps_its_prizes_when_a_winner_is_clicked(hall):
    party = party_of(14, on_tv=2)
    begin(party, 0, ONE_FOUR, "end")
    app = hall(party)
    assert app.text("status-0") == "No Top Scholar"
    app.click("table-0", "mode-own_bowl", "guest-3", "done")
    assert app.text("status-0") == "G3"
    ended, unopened = app.evening.accounts()
    won = {each.seat.guest.name: [line.tier for line in each.prizes] for each in ended.winnings if each.prizes}
    assert won == {"G3": ["zhuangyuan"], "G1": ["yixiu"]}
    assert (ended.left.total(), unopened.left.total()) == (61, 63)


@pytest.mark.parametrize("change", ["add", "arrive", "leave", "add, and leave"])
def test_a_table_that_was_left_after_its_opening_dice_takes_changes_of_guests(hall, change):
    app = hall(party_record(14, on_tv=2))
    app.click("next", "face-1", "face-2", "hall")
    expected = [f"G{n}" for n in range(7)]
    if "add" in change:
        app.click("tables", "table-0", "add")
        type_name(app, "Amy")
        app.click("back")
        expected.append("Amy")
    if change == "arrive":
        move(app, 1, 0, "table-0")
        expected.append("G7")
    if "leave" in change:
        move(app, 0, 2, "remove", "confirm")  # the one whom the dice chose
        expected.remove("G2")
    reopen(app)
    table = app.evening.tables[0]
    assert app.text("status-0") == "Not begun"
    assert [seat.guest.name for seat in table.seats if table.is_present(seat.guest)] == expected
    app.click("tables", "table-0", "play")
    if not app.game.order:
        app.click("face-1", "face-2")
    app.click("tier-yixiu")
    (winner,) = (each.seat.guest for each in table.account().winnings if each.prizes)
    assert table.is_present(winner)


def test_a_guest_cannot_move_to_a_table_whose_game_is_over(hall):
    party = party_of(14, on_tv=2)
    begin(party, 1, LOW, "end")
    app = hall(party)
    app.click("table-0", "move", "guest-0", "table-1")
    assert app.text("body") == "This table's game is over." and tables_of(app, "G0") == [0]


ALIKE = [
    "Christopher Tan",
    "Christopher Lee",
    "Christopher Teo",
    "Maximiliana Wolfeschlegelsteinhausen Ong",
    "Maximiliana Wolfeschlegelsteinhausen Lim",
    "陈" * 39 + "明",
    "陈" * 39 + "亮",
]


def texts_on_screen(app):
    return ["".join(text.fitted.lines) for text in app.manager.canvas.text_layouts]


@pytest.mark.parametrize("guests", [14, 36, 48, 60])
def test_similar_names_are_told_apart_in_the_hall_and_at_their_table(hall, guests):
    app = hall(party_record([*ALIKE, *(f"G{n}" for n in range(guests - len(ALIKE)))]))
    labels = app.evening.tables[0].names[: len(ALIKE)]
    assert len(set(labels)) == len(ALIKE)
    in_hall = [*texts_on_screen(app), *render(app.node("table-0").tooltip, "en").split(", ")]
    app.click("table-0")
    assert set(labels) <= set(in_hall) and set(labels) <= set(texts_on_screen(app))


@pytest.mark.parametrize("language", ["en", "zh-Hans"])
@pytest.mark.parametrize("pattern", ["Mohammedali {}ong", "欧阳陈林黄{}", "WWWWWWWWWWW{}"])
def test_a_tables_tooltip_is_never_cut_short(hall, pattern, language):
    app = hall(party_record([pattern.format(letter) for letter in "ABCDEFGHJKLM"] * 5), language=language)
    table = app.node("table-0")
    assert not Bubble.beside(table.box, table.tooltip, language).fitted.cut


def test_leaving_a_partys_set_up_changes_nothing_at_the_one_table(driver):
    app = driver(**SMALL)
    app.click("bobing", "count-13")
    one_table = app.evening
    before = one_table.record()
    app.click("party")
    assert app.evening.is_being_set_up and app.evening.has_hall
    assert [guest.id for guest in app.evening.guests] == [guest.id for guest in one_table.guests]
    app.click("guests", "table-0", "guest-0")
    type_name(app, "Amy")
    app.click("move", "guest-0", "table-1", "done", "tables-more", "done", "back")
    assert app.evening is one_table and one_table.record() == before and not app.services.people.all()
