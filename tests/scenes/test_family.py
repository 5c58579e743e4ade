"""The family's book on the screen, and the dates that it goes by."""

import os
import threading
from datetime import date, datetime

import pytest

from dicegames.evening.guests import Guest
from dicegames.family import reader
from dicegames.storage.dates import date_of, dated
from dicegames.storage.files import read_json
from dicegames.storage.games import SavedGames, read_record
from tests.family.games import FIVE_FOURS, FOUR_FOURS, MISS, bobing, pickomino
from tests.family.test_book import counting
from tests.parties import HIGH, click_winners, party_of, play
from tests.saves import put, record, saved_games
from tests.tour import turn

LONG_AGO = datetime(2021, 9, 21, 20, 30)


@pytest.fixture
def start(driver, home):
    def start(*records):
        for number, game in enumerate(records):
            put(home / "games" / f"{number}.json", game)
        app = driver(size=(640, 360), step=0.25)
        app.rest()
        return app

    return start


def old_file(path, game):
    os.utime(put(path, game), (0, LONG_AGO.timestamp()))
    return path


def seated(app):
    return [str(seat.label) for seat in app.scene.setup.seats]


def test_a_persons_page_and_the_years(start):
    app = start(bobing(FIVE_FOURS, date="2025-10-06"), bobing(MISS, FOUR_FOURS, date="2026-09-25"), pickomino())
    app.click("people")
    assert (app.text("games-阿嬷"), app.text("wins-阿嬷")) == ("3 games", "×2")
    app.click("person-阿嬷")
    shown = [app.text(name) for name in ("games-bobing", "best-bobing", "date-bobing", "best-pickomino", "since")]
    assert shown == ["2 games · 1 win", "Five 4s + 1", "6 October 2025", "2 worms", "Playing since 2025"]
    app.click("done", "years-bobing")
    assert [app.text(name) for name in ("champion-2026", "champion-2025")] == ["Leo", "阿嬷"]
    assert app.text("when-2026") == "25 September"


def test_a_persons_page_has_their_record_against_each_computer_player(start):
    def against(*levels, moves):
        seats = [{}, *({"control": level} for level in levels)]
        return record("pickomino", *moves, "end", players=["Leo", *levels], seats=seats)

    bust = "roll 1 1 1 1 1 1 1 1", "keep 1"
    app = start(
        against("easy", "master", moves=[*turn(22), *turn(21), *turn(24)]),
        against("easy", moves=[*turn(22), *turn(21)]),
        against("easy", "master", moves=[*bust, *turn(21)]),  # Leo and the master have nothing, which is a draw
    )
    app.click("people", "person-Leo")
    shown = [app.text(f"{result}-{bird}") for bird in ("chick", "owl") for result in ("won", "lost")]
    assert shown == ["Won 2", "Lost 1", "Won 0", "Lost 1"] and not app.find("won-magpie")


@pytest.mark.slow
def test_the_last_table_and_the_next_game_follow_a_rename_and_a_merge(start, home):
    app = start(pickomino(players=["Mum", "Dad"]), pickomino(players=["Mom", "Dad"]))
    before = saved_games(home)
    app.click("bobing", "count-3", "seat-0", "name-Mum", "name-Mom", "name-Dad", "done", "start", "menu", "main-menu")
    app.click("people", "person-Dad", "rename")
    app.write("Papa")
    app.click("done")
    assert (app.route, app.text("name"), app.text("games")) == ("person", "Papa", "2 games")
    app.click("back", "person-Mom", "merge", "person-Mum", "cancel", "person-Mum", "keep-other")
    assert (app.route, app.text("name"), app.text("wins")) == ("person", "Mum", "2 wins")
    app.click("main-menu", "bobing")
    assert seated(app) == ["Mum", "Duck", "Papa"]
    app.click("start")
    app.load("4 4 4 4 5 6")
    app.click("throw", "menu", "end", "confirm", "main-menu", "people")
    assert (app.text("games-Papa"), app.text("games-Mum"), app.find("person-Mom")) == ("3 games", "3 games", None)
    assert saved_games(home)[:2] == before


def test_a_merge_leaves_a_saved_partys_final_as_it_was(start):
    party = party_of(14, on_tv=0)
    guest = party.tables[0].seats[0].guest
    guest.name, guest.is_visitor = "Mom", False
    click_winners(party)
    play(party.seat_final(), "start 1 2", HIGH)
    app = start(party.record())
    app.services.people.merge(guest, Guest("Mum", bird="hen"))
    app.click("people", "back", "continue")
    opened = app.evening
    assert (opened.winners()[0].guest.name, opened.final.table.seats[0].guest.name) == ("Mum", "Mum")
    assert not opened.finalists_changed


@pytest.mark.slow
def test_a_name_that_is_taken_offers_the_merge(start):
    app = start(pickomino(players=["Loe", "Mum"]), pickomino(players=["Leo", "Mum"]))
    app.click("people", "person-Loe", "rename")
    app.write("x" * 41)
    assert not app.can("done") and app.text("help").startswith("Too long")
    app.click("text")
    app.write("mum")
    app.click("done")
    assert "played each other in 1 game" in app.text("body")
    app.click("cancel", "text")
    app.write("Leo")
    app.click("done")
    assert "played each other" not in app.text("body")
    app.click("confirm")
    assert (app.text("name"), app.text("wins")) == ("Leo", "2 wins")


@pytest.mark.slow
def test_deleting_a_game_says_what_the_book_loses(start):
    app = start(pickomino(id="a"), record("bobing"))
    app.click("games")
    said = []
    for _ in range(2):
        app.click("delete-0")
        said.append(app.text("body").split("\n")[1:])
        app.click("confirm")
    assert said == [[], ["Any wins and awards from it leave the family's book too."]]
    app.click("back", "people")
    assert app.find("empty")


@pytest.mark.slow
def test_2000_records_cost_the_launch_nothing_and_are_read_only_while_the_book_is_open(start, monkeypatch):
    opened, threads = counting(monkeypatch, SavedGames, "open"), []
    summarise = reader.summarise
    monkeypatch.setattr(
        reader, "summarise", lambda *game: threads.append(threading.current_thread().name) or summarise(*game)
    )
    app = start(*[pickomino()] * 2000)
    assert len(opened) == 20 and not threads  # Continue's own
    app.tap("people")
    assert len(threads) <= 3 * reader.BATCH and app.text("progress").endswith("of 2,000")
    app.wait(1)
    app.tap("back")
    app.rest()
    read_so_far = len(threads)
    app.click("bobing", "start", "throw", "menu", "main-menu")
    assert len(threads) == read_so_far < 200
    app.click("people")
    assert app.text("games-Leo") == "2000 games" and len(threads) == 2001
    assert {name.split("_")[0] for name in threads} == {"slow"}
    app.click("back")
    opened.clear()
    app.click("people")
    assert app.text("games-Leo") == "2000 games" and not opened


def test_the_book_shows_whole_names_where_there_is_room_and_tells_the_others_apart(start):
    long_names = [f"Christopher Alexander Montgomery {surname}" for surname in ("Tan", "Teo")]
    app = start(pickomino(players=long_names), pickomino(players=["Christopher Lee", "Mum"]))
    app.click("people")
    shown = [app.text(f"person-{name}") for name in (*long_names, "Christopher Lee")]
    assert shown == ["Christo… Tan", "Christo… Teo", "Christopher Lee"]
    app.click(f"person-{long_names[0]}")
    assert app.text("name") == long_names[0]
    app.click("rename")
    assert app.text("text") == long_names[0]
    app.write("Boก")
    assert "character 3" in app.text("help") and not app.can("done")
    app.click("text")
    app.write("x" * 40)
    app.click("done")
    assert [person.name for person in app.services.people.all()] == ["x" * 40]


# Dates


def test_an_old_record_keeps_its_files_date_when_it_is_saved_again_and_play_again_has_todays(start, home):
    path = old_file(home / "games" / "old.json", bobing(FOUR_FOURS))
    app = start()
    app.click("games", "game-0")
    app.evening.save()
    app.wait(2)
    assert date_of(read_json(path)) == LONG_AGO and path.stat().st_mtime > LONG_AGO.timestamp()
    before = date.today()
    app.click("again", "full-set", "throw")
    assert before <= date_of(app.table.record()).date() <= date.today()
    app.click("menu", "main-menu")
    app.drop(old_file(home / "brought.json", pickomino()))
    assert date_of(app.table.record()) == LONG_AGO


def test_a_record_that_is_brought_has_its_own_date_or_its_files_unless_it_has_yet_to_begin(tmp_path):
    def read(game):
        return read_record(old_file(tmp_path / "game.json", game))

    assert date_of(read(bobing())) == date_of(read(bobing(date="last year"))) == LONG_AGO
    assert read(bobing(date="2019-09-13"))["date"] == "2019-09-13"
    assert "date" not in read(record("bobing")) and read([1]) == [1]


@pytest.mark.parametrize("timestamp", [-1e18, -1, 0, 1e18])
def test_any_time_that_a_file_may_have_is_a_date(timestamp):
    assert 1970 <= date_of(dated({}, timestamp)).year <= 3000


def test_an_evening_is_taken_out_and_put_back_and_its_file_is_not_touched(start, home):
    app = start(bobing(FIVE_FOURS, id="firm", date="2026-09-26"), bobing(MISS, FOUR_FOURS, date="2026-09-25"))
    before = (home / "games" / "0.json").read_bytes()
    app.click("people", "evenings", "toggle-0")
    assert (app.text("note-0"), app.text("note-1")) == ("Not in the book", "Leo wins!")
    app.click("done", "done", "people")
    assert app.text("games-阿嬷") == "1 game" and not app.find("wins-阿嬷")
    app.services.writer.flush()
    assert read_json(home / "book.json")["entries"] == {"firm": {"out": True}}
    app.click("evenings", "toggle-0", "done", "years-bobing")
    assert app.text("champion-2026") == "阿嬷" and (home / "games" / "0.json").read_bytes() == before


def test_the_photographs_keep_their_order_through_a_long_reading(start, home):
    app = start()
    for number in range(2 * reader.BATCH + 1):
        players = ["Ann", "Bo"] if number < reader.BATCH else ["Cy", "Di"]
        os.utime(put(home / "games" / f"{number}.json", pickomino(players=players)), (0, 1e9 - number))
    app.click("people")
    assert next(node.name for node in app.manager.nodes if node.name.startswith("person-")) == "person-Ann"
    assert app.text("games-Cy") == "9 games"


def test_the_host_can_claim_an_evening_of_visitors_and_its_title_is_then_listed(start):
    app = start(bobing(FIVE_FOURS, seats=[{"guest": True}] * 2, date="2026-09-25"))
    app.click("people", "years-bobing")
    assert app.find("empty")
    app.click("done", "evenings")
    assert app.text("note-0") == "Mostly visitors"
    app.click("ours-0", "toggle-0", "toggle-0", "done", "years-bobing")
    assert app.text("champion-2026") == "阿嬷"
