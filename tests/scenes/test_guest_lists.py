"""Seating a guest list, in the real app."""

import json

import pygame
import pytest

from dicegames.cli import main
from dicegames.engine import clipboard
from dicegames.evening.guests import Guest
from dicegames.evening.seats import give_birds, label_seats
from dicegames.lists.guests import ListedGuest
from dicegames.lists.guests.seats import by_table, seats_for
from tests.saves import record

SMALL = {"size": (640, 360), "step": 0.25}


@pytest.fixture
def copy(monkeypatch):
    return lambda text: monkeypatch.setattr(clipboard, "paste", lambda: text)


def press_paste(app, mod=pygame.KMOD_CTRL):
    app.key(pygame.K_v, mod=mod)
    app.rest()


def seated(app):
    assert app.route == "setup"
    return [seat.guest.name for seat in app.scene.setup.seats]


def family(app):
    return sorted(person.name for person in app.services.people.all())


def test_a_sign_up_seats_the_table_and_only_the_family_stays_in_family(driver, copy):
    app = driver(**SMALL)
    app.services.people.store.put("grandma", {"name": "阿嬷", "picture": "owl"})
    copy("#接龙\n谁是今年的状元\n1. 苏晴🌸\n2. 阿嬷\n3. Kim +1")
    app.click("bobing")
    press_paste(app)
    app.click("confirm")
    assert seated(app) == ["苏晴", "阿嬷", "Kim"]
    app.click("start")
    grandma = app.table.seats[1]
    assert (grandma.guest.id, grandma.bird, family(app)) == ("grandma", "owl", ["阿嬷"])

    app.services.navigator.main_menu()
    app.rest()
    app.click("bobing", "keep-guests", "start")
    assert family(app) == ["Kim", "苏晴", "阿嬷"]


def test_a_list_that_is_pasted_on_a_name_opens_the_preview(driver, copy):
    app = driver(**SMALL)
    copy("Kim、Lee、Sam")
    app.click("pickomino", "naming")
    press_paste(app, pygame.KMOD_META)
    app.click("back")
    assert app.route == "seat" and app.scene.draft.named_after_bird
    app.click("tab-keyboard", "paste", "confirm")
    assert seated(app) == ["Kim", "Lee", "Sam"]


def test_during_a_game_a_name_refuses_a_list(driver, copy):
    app = driver(record("bobing", "start 1 1"), **SMALL)
    copy("Kim\nLee")
    app.click("menu", "players", "seat-1", "tab-keyboard", "paste")
    assert (app.text("name"), app.text("help")) == ("Leo", "That is a list. Paste one name here.")


def test_a_list_too_long_for_the_game_is_seated_in_part(driver, copy):
    app = driver(**SMALL)
    copy("\n".join("ABCDEFGHIJKLM"))
    app.click("pickomino")
    press_paste(app)
    app.click("confirm", "guest-12")
    assert not app.can("confirm") and app.text("hint") == "This game seats 7. Leave out 1 more."
    app.click("group-1", "guest-0", "guest-8", "confirm")
    assert seated(app) == list("AHJKLM")


def test_one_table_of_a_dropped_list_is_seated_and_birds_make_up_the_number(driver, tmp_path):
    path = tmp_path / "名单.csv"
    path.write_text("姓名,桌号\n苏晴,2\n郭伟,1\n许诺,2\n", "utf-8")
    app = driver(**SMALL)
    app.click("pickomino")
    app.drop(path)
    app.click("confirm", "confirm")
    assert seated(app) == ["苏晴", "许诺"]
    app.drop(path)
    app.click("confirm", "group-1", "confirm")
    assert [seat.guest.uses_bird_name for seat in app.scene.setup.seats] == [False, True]


def test_bobing_tells_a_pasted_prize_list_from_a_guest_list(driver, copy):
    app = driver(**SMALL)
    app.click("bobing")
    for text, title in (("今年谁是状元\n1. 苏晴\n2. 郭伟", "Guest list"), ("状元 电饭煲 1\n一秀 纸巾 9", "Prize list")):
        copy(text)
        press_paste(app)
        assert app.text("title") == title
        app.click("back")


def test_seats_look_different_and_no_two_share_a_bird():
    known = [Guest("Dad", "1", "duck"), Guest("Mum", "2", "duck")]
    names = "Christopher Lee", "Christopher Tan", "dad", "Mum", "🌙"
    seats = seats_for([ListedGuest(name) for name in names], known)
    give_birds(seats)
    label_seats(seats)
    assert [str(seat.label) for seat in seats] == ["Christopher L.", "Christopher T.", "Dad", "Mum", "Owl"]
    assert [seat.bird for seat in seats] == ["hen", "parrot", "duck", "kingfisher", "owl"]
    assert [seat.guest.id for seat in seats if not seat.guest.is_visitor] == ["1", "2"]


def test_tables_keep_the_lists_order():
    tables = by_table((ListedGuest("Kim", table), table) for table in ("", "10", "主桌", "2"))
    assert list(tables) == ["10", "主桌", "2", ""]


def test_details_tell_namesakes_apart_where_the_host_chooses(driver, copy):
    app = driver(**SMALL)
    copy("姓名,部门,桌号\n陈伟,财务部,1\n苏晴,财务部,1\n陈伟,采购部,2")
    app.click("pickomino", "options", "guest-list", "paste", "confirm")
    assert [app.text(f"guest-{place}") for place in range(3)] == ["陈伟·财务部", "苏晴", "陈伟·采购部"]


def test_namesakes_are_chosen_one_by_one_and_stored_as_the_list_has_them(driver, copy):
    app = driver(**SMALL)
    copy("\n".join(["Joey", "Joey", "Joey", *"ABCDEFG"]))
    app.click("pickomino", "options", "guest-list", "paste", "confirm")
    assert [app.text(f"guest-{place}") for place in range(3)] == ["Joey", "Joey 2", "Joey 3"]
    app.click("guest-1", "confirm")
    assert seated(app) == ["Joey", "Joey", "A", "B"]
    assert [app.text(f"seat-{index}") for index in range(2)] == ["Joey", "Joey 2"]


def test_a_name_that_is_too_long_or_cannot_be_drawn_is_stated_with_what_becomes_of_it(driver, copy):
    app = driver(**SMALL)
    too_long = "Hubert Wolfeschlegelsteinhausenbergerdorff"
    copy(f"Name\n{too_long}\nBoก\nสมชาย")
    app.click("bobing")
    press_paste(app)
    stated = app.text("defaults")
    app.click("next-note")
    stated += app.text("defaults")
    assert all(words in stated for words in ("40 characters at most", "“Bo□”", "bird's name"))
    app.click("confirm")
    assert seated(app) == [too_long[:40], "Boก", "สมชาย"]
    assert [app.text(f"seat-{index}") for index in range(3)] == ["Hubert W.", "Bo□", "Parrot"]


def test_the_command_numbers_namesakes(tmp_path, capsys):
    path = tmp_path / "list.txt"
    path.write_text("Joey\njoey\nJoey", "utf-8")
    assert main(["guests", str(path), "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == [{"name": "Joey"}, {"name": "joey 2"}, {"name": "Joey 3"}]


def test_the_command(tmp_path, capsys):
    path = tmp_path / "list.txt"
    path.write_text("Kim +1\nTable 2: 苏晴", "utf-8")
    assert main(["guests", str(path), "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == [{"name": "Kim"}, {"name": "苏晴", "table": "2"}]
    assert main(["guests", str(path)]) == 0
    assert capsys.readouterr().out == "Kim\n苏晴  Table 2\n“+1” gets no seat. Add one for each who plays.\n2 guests\n"
