"""The hall, while its tables play at once."""

import pygame
import pytest

from dicegames.bobing import table_sheets, workbook
from dicegames.bobing.hall.tables import APP_DICE, OWN_BOWL, PHONES, REAL_DICE, SCORER
from dicegames.bobing.hall.watch import STALL_SECONDS, TableWatch
from dicegames.bobing.moves import THROW
from dicegames.bobing.scenes.hall.cheers import SHOW_SECONDS
from dicegames.bobing.spec import AUTO
from dicegames.evening.guests import Guest
from dicegames.evening.intents import Intent
from tests.parties import HIGH, LOW, begin, click_winners, party_of, phones_party, play

SMALL = {"size": (480, 270), "step": 0.25}
NOTHING = "123356"


@pytest.fixture
def hall(driver):
    """Open a party of G0 to G35, at three tables, with phones on. At each table the second guest throws first."""

    def open_hall(modes=(), start=True, guests=36, **flags):
        app = driver(phones_party(guests, modes).record(), phones=("127.0.0.1", 0), **SMALL, **flags)
        app.rest()
        if start:
            app.load("11" * len(app.evening.tables))
            app.click("next")
            for table in app.evening.tables:
                if table.mode == SCORER:
                    play(table, "start 1 1")
            app.wait(1.5)
        return app

    return open_hall


def throw(app, index, faces):
    """Throw as a phone would."""
    table = app.evening.tables[index]
    app.load(faces)
    table.submit(table.position.seat, Intent(THROW, table.version))


def give_everyone_a_phone(app):
    app.services.phones.has_phone = lambda guest: True


def sign(app, index):
    return [app.text(name) for name in (f"status-{index}", f"rank-{index}", f"leader-{index}") if app.find(name)]


def test_the_main_button_switches_phones_on_and_then_starts_every_table(driver):
    app = driver(phones_party(48, [PHONES, SCORER, OWN_BOWL]).record(), **SMALL)
    app.rest()
    assert app.text("next") == "Connect the phones" and not app.services.phones and not app.find("code")
    app.click("next", "done")
    assert [app.text(f"status-{n}") for n in range(3)] == ["No phone yet", "No scorer yet", "On paper"]
    assert app.find("code") and str(app.node("next").detail) == "3 tables are not ready yet"
    first, _, _, last = app.evening.tables
    app.services.phones.has_phone = lambda guest: guest.name in ("G0", "G1")
    app.services.phones.has_holder = lambda kind, table: table is not first
    app.wait(0.5)
    assert [app.text(f"status-{n}") for n in (0, 1, 3)] == ["Phones: 2/12", "Has a scorer", "Has a bowl"]
    app.click("next")
    assert [table.is_started for table in app.evening.tables] == [True, True, False, True]
    app.wait(1.5)
    assert app.text("status-3") == f"{last.name(last.position.seat)} starts" and app.can("phones")


def test_one_start_also_begins_the_first_table_on_the_tv(hall):
    app = hall([PHONES, APP_DICE, APP_DICE])
    assert app.table is app.evening.tables[1] and app.evening.tables[0].has_moves
    assert not app.evening.tables[2].is_started


def test_tables_that_throw_by_themselves_need_no_phones(driver):
    party = phones_party(24)
    party.set_all_controllers(party.tables, AUTO)
    app = driver(party.record(), **SMALL)
    app.rest()
    app.tap("next")
    app.wait(6)
    assert all(table.has_throws for table in app.evening.tables) and not app.services.phones


def test_nothing_tells_of_a_throw_while_its_dice_roll(hall):
    app = hall()
    throw(app, 0, "444456")
    app.wait(0.5)
    assert len(app.manager.canvas.animated) == 6 and sign(app, 0) == ["G1 starts"]
    assert not app.find("best-0") and not app.find("show-title")
    app.wait(1)
    assert sign(app, 0) == ["G1", "Top Scholar", "G1"] and app.text("best-0") == "G1"
    assert (app.text("show-title"), app.text("show-names")) == ("Top Scholar at Table 1!", "G1")


@pytest.mark.parametrize("clicks", [[], ["tables"], ["tables", "table-0"], ["tables", "summary"], ["menu", "final"]])
def test_no_page_names_a_winner_whose_last_throw_is_rolling(hall, clicks):
    app = hall()
    table = app.evening.tables[0]
    play(table, "last-round")
    for _ in range(11):
        throw(app, 0, NOTHING)
    app.wait(1.5)
    app.click(*clicks)

    def on_screen():
        return [text.fitted.lines for text in app.manager.canvas.text_layouts], set(app.manager.canvas.static)

    before = on_screen()
    throw(app, 0, "444456")
    app.wait(0.5)
    assert table.winner and on_screen()[0] == before[0] and on_screen()[1] <= before[1]
    app.wait(1)
    assert on_screen()[0] != before[0]


def test_with_reduced_motion_the_hall_keeps_still(hall):
    app = hall(reduced_motion=True)
    throw(app, 0, "444456")
    for _ in range(8):
        app.wait(0.25)
        assert not app.manager.canvas.animated
    assert app.find("show-title")


@pytest.mark.parametrize(("move", "faces"), [("call sijin", (2,) * 4), ("call erju", (4, 4)), ("call none", ())])
def test_a_called_rank_is_shown_as_its_pattern(move, faces):
    party = party_of(20)
    assert TableWatch(party, begin(party, 0, move)).last.faces == faces


def test_a_throw_is_news_once_and_not_again_after_a_correction():
    party = party_of(20)
    table = begin(party, 0)
    watch = TableWatch(party, table)

    def news():
        watch.look(None)
        return watch.take_new_throws()

    assert not news()
    play(table, LOW)
    assert [thrown.is_top for thrown in news()] == [True] and not news()
    party.correct(table, {"moves": ["start 1 1", "call none", LOW]})
    assert not news() and watch.last.seat is table.seats[2]


def test_throws_during_a_show_share_the_next_one_and_hold_no_table_back(hall, voice):
    app = hall([SCORER] * 3, caller=True)
    first, second, third = app.evening.tables
    play(first, HIGH)
    app.wait(0.5)
    for table in (first, second, third):
        play(table, LOW)
        app.wait(0.5)
        assert app.evening.awaits_person(table) and app.text("show-title") == "Top Scholar at Table 1!"
    while app.text("show-title") != "3 Top Scholars!":
        app.wait(0.25)
    assert app.text("show-names") == "Table 1 · G2, Table 2 · G13, Table 3 · G25"
    assert all(words in str(voice.said[-1]) for words in ("G2,", "G1 still leads", "G13", "G25"))
    app.wait(2 * SHOW_SECONDS + 0.25)
    assert not app.find("show-title")


def test_what_was_thrown_under_a_page_shares_one_show_and_equal_throws_keep_their_order(hall):
    app = hall([SCORER] * 3)
    first, second, third = app.evening.tables
    play(third, LOW)
    app.wait(1)
    app.click("tables")
    play(first, LOW)
    play(second, HIGH)
    app.wait(1)
    app.tap("done")
    app.wait(0.25)
    assert app.text("show-title") == "2 Top Scholars!"
    assert [app.text(f"best-{n}") for n in range(3)] == ["G13", "G25", "G1"]


def test_the_hall_cheers_what_it_missed_while_a_table_was_watched_but_not_that_tables_own(hall):
    app = hall([SCORER] * 2, guests=24)
    app.click("table-0")
    for table in app.evening.tables:
        play(table, LOW)
    app.rest()
    app.tap("hall")
    app.wait(0.25)
    assert app.text("show-title") == "Top Scholar at Table 2!"
    app.rest()
    assert not app.find("show-title")


def test_a_table_with_no_phone_to_throw_is_marked_and_the_host_throws_there_and_leaves(hall):
    app = hall([PHONES, PHONES, SCORER])
    app.services.phones.has_phone = lambda guest: guest.name != "G13"
    app.wait(5)
    assert [app.text(f"status-{n}") for n in range(3)] == ["G1 starts", "No phone: G13", "No scorer yet"]
    app.services.phones.has_holder = lambda kind, table: kind == "scorer"
    app.wait(0.5)
    assert app.text("next") == "Go to Table 2"
    app.click("next")
    app.load("441235")
    app.tap("throw")
    app.click("hall")
    app.wait(1)
    assert sign(app, 1) == ["G13", "Two 4s"] and not app.find("stalled-1")
    assert all(map(app.evening.awaits_person, app.evening.tables))


def test_a_table_that_waits_too_long_is_marked_until_somebody_throws(hall):
    app = hall(guests=24)
    give_everyone_a_phone(app)
    app.evening.tick(STALL_SECONDS - 5)
    throw(app, 0, NOTHING)
    app.wait(2)
    assert app.text("next") == "Watch Table 1"
    app.wait(4)
    assert (app.text("status-1"), app.text("next")) == ("Waiting for G13", "Go to Table 2")
    throw(app, 1, NOTHING)
    app.wait(1.5)
    assert sign(app, 1) == ["G13", "No luck"]


def test_esc_pauses_every_table_and_the_menu_asks_first(hall):
    app = hall()
    app.key(pygame.K_ESCAPE)
    app.rest()
    assert app.route == "hall-pause" and not any(map(app.evening.is_running, app.evening.tables))
    app.click("main-menu", "cancel")
    app.key(pygame.K_ESCAPE)
    assert app.route == "hall" and all(map(app.evening.is_running, app.evening.tables))
    app.click("menu", "main-menu", "confirm")
    assert app.route == "menu"


def test_one_time_limit_and_one_last_round_cover_every_table(hall):
    app = hall([PHONES, SCORER])
    app.click("menu", "time-limit-more", "time-limit-more", "resume")
    assert app.text("progress") == "10 minutes left"
    assert all(590 < table.options.seconds_left <= 600 for table in app.evening.tables)
    app.click("menu", "time-limit-less", "time-limit-less")
    assert app.text("time-limit") == "No limit" and app.evening.seconds_left is None
    app.click("last-round", "confirm")
    assert app.text("progress") == "Last round"
    assert all(table.position.last_round_called for table in app.evening.tables)
    app.click("menu")
    assert not app.can("last-round") and not app.can("time-limit-more")


@pytest.mark.parametrize("start", [False, True])
def test_a_table_that_is_added_under_the_pause_appears_in_the_hall(hall, start):
    app = hall(start=start)
    app.click("menu", "plan", "guests", "tables-more", "done", "done", "resume")
    assert app.can("table-3")


def test_a_table_is_given_each_of_the_five_modes_on_its_page(hall):
    app = hall(start=False)
    app.click("table-0")
    for button, mode in [
        ("real-dice", SCORER),
        ("mode-tv", REAL_DICE),
        ("real-dice", APP_DICE),
        ("mode-own_bowl", OWN_BOWL),
    ]:
        assert app.evening.tables[0].mode != mode
        app.click(button)
        assert app.evening.tables[0].mode == mode


def test_the_final_says_what_becomes_of_tables_that_still_play_and_they_play_on(hall):
    app = hall([SCORER] * 3)
    first, second, third = app.evening.tables
    for table in (first, second):
        play(table, LOW, "end")
    app.click("menu", "final", "start")
    assert "1 table has no winner yet" in app.text("body") and "play on" in app.text("body")
    app.click("confirm")
    assert app.route == "final" and app.evening.awaits_person(third)
    app.click("hall")
    assert app.route == "hall"


def test_a_new_winners_plate_moves_no_other_in_the_hand_out(hall):
    app = hall([SCORER] * 3)
    first, _, third = app.evening.tables
    play(third, LOW, "end")
    app.click("tables", "summary")
    tick = app.node("collected-table-2").box
    play(first, LOW, "end")
    app.wait(0.5)
    assert app.node("collected-table-2").box == tick and app.can("collected-table-0")


def test_the_pictures_do_not_grow_with_the_throws(hall):
    app = hall([SCORER] * 3)
    table, counts = app.evening.tables[0], []
    for _ in range(2):
        for _ in range(48):
            play(table, "throw 1 2 3 3 5 6")
            app.wait(0.25)
        counts.append(len(app.manager.pictures._cache))
    assert counts[0] == counts[1]


def test_the_finals_prizes_keep_their_counts_once_it_is_over(driver):
    party = party_of(14, on_tv=0, final={"real_dice": True, "prizes": [{"place": 1, "name": "TV", "count": 1}]})
    click_winners(party)
    play(party.seat_final(), "start 1 1", LOW, "end")
    app = driver(party.record(), **SMALL)
    for way in (["menu", "final"], ["plan", "prizes"]):
        app.click(*way, "final-prizes", "plate-0")
        assert app.can("value-0") and not app.find("count-0") and not app.find("plate-1")
        app.click("done", "back")


def test_the_workbook_and_the_printed_sheets_say_how_each_table_plays():
    party = phones_party(60, [PHONES, SCORER, APP_DICE, REAL_DICE, OWN_BOWL])
    rows = workbook.sheets(party)[1].rows
    assert [str(row[1]) for row in rows] == ["On phones", "With a scorer", "On the TV", "On the TV", "On paper"]
    page = table_sheets.document(table_sheets.contents(party), "en")
    assert (page.count("Scan the code"), page.count("mark it below")) == (2, 3)


def test_the_hall_says_nothing_of_the_finals_end_while_its_last_throw_is_rolling(driver):
    party = party_of(4, on_tv=0)
    click_winners(party)
    play(party.seat_final(), "start 1 1", LOW)
    party.set_final_dice(False)
    app = driver(party.record(), **SMALL)
    app.services.navigator.show_evening(app.evening)
    app.rest()
    app.load(NOTHING)
    play(app.evening.final.table, "throw")
    app.wait(0.25)
    assert app.evening.over and (app.text("progress"), app.text("next")) == (
        "The final is being played",
        "On to the final!",
    )
    app.wait(1.5)
    assert (app.text("progress"), app.text("next")) == ("G2 is Champion of Champions!", "See the crowning")


def test_a_crowning_keeps_its_champion_when_a_table_that_played_on_gets_a_winner(hall):
    app = hall([OWN_BOWL, SCORER], guests=24)
    click_winners(app.evening)
    app.click("menu", "final", "start")
    assert "there will be a final after all" in app.text("body")
    app.tap("confirm")
    app.wait(1)
    play(app.evening.tables[1], LOW, "end")
    app.rest()
    assert app.route == "crowning" and app.text("title") == "G0 is Champion of Champions!"
    app.click("hall")
    assert app.text("next") == "On to the final!"


def with_a_late_guest_on_the_tv(hall):
    app, late = hall([SCORER, SCORER], guests=20), Guest("Lep")
    table = app.evening.tables[0]
    play(table, "call none")
    app.evening.add(late, table)
    app.click("table-0")
    return app, table, late


@pytest.mark.parametrize("clicks", [["person-10"], ["person-10", "change-seat"], ["person-0", "change-seat"]])
def test_a_page_outlasts_a_seat_that_a_phone_takes_away(hall, clicks):
    app, table, late = with_a_late_guest_on_the_tv(hall)
    app.click(*clicks)
    app.evening.withdraw(late)
    app.rest()
    assert len(table.seats) == 10 and not app.find("their-turn") and app.route != "chair"


def test_the_log_outlasts_a_guest_whose_only_throw_is_taken_back_and_who_then_leaves(hall):
    app, table, late = with_a_late_guest_on_the_tv(hall)
    while table.steps[-1].before.seat != 10:
        play(table, "call yixiu")
    app.rest()
    last = f"throw-{len(table.steps) - 1}"
    app.click("log")
    app.evening.undo(table, table.version)
    app.evening.withdraw(late)
    app.click(last, "remove")
    assert not app.can("agree") and "played on meanwhile" in app.text("notes")


def test_the_turn_cannot_be_passed_to_a_guest_who_has_stepped_away_under_their_card(hall):
    app, table, late = with_a_late_guest_on_the_tv(hall)
    app.click("person-10")
    assert app.can("their-turn")
    app.evening.step_away(late, table)
    app.rest()
    assert not app.find("their-turn")


def test_the_page_of_chairs_closes_if_the_game_ends_under_it(hall):
    app, table, _ = with_a_late_guest_on_the_tv(hall)
    app.click("person-10", "change-seat")
    play(table, "end")
    app.rest()
    assert app.route == "bobing-results"


def test_after_the_last_round_one_answer_ends_every_table_that_has_no_top_scholar(hall):
    app = hall([SCORER] * 3)
    first, second, third = app.evening.tables
    play(first, LOW)
    play(second, "call erju", "call duitang")
    play(third, "call yixiu")
    app.click("menu", "last-round", "confirm")
    assert [app.text(f"leader-{n}") for n in range(3)] == ["G1", "Not yet", "Not yet"]
    assert app.text("next") != "Best throw wins"
    play(first, *["call none"] * 11)
    app.wait(1)
    assert app.text("next") == "Best throw wins" and "Waiting for a Top Scholar" in app.text("progress")
    app.click("next")
    play(third, HIGH)  # while the question is open
    app.click("confirm")
    assert (second.winner.label, third.over, third.leader.label) == ("G14", False, "G26")


def test_a_beaten_top_scholar_does_not_look_like_a_winner_and_a_rare_throw_is_named(hall):
    app = hall([SCORER] * 3)
    play(app.evening.tables[0], "throw 4 4 4 4 1 1")
    app.wait(3)
    assert app.text("rank-0") == "Top Scholar"
    play(app.evening.tables[0], HIGH)
    app.wait(3)
    assert app.text("show-title") == "Golden Flowers at Table 1!"
    assert (app.text("status-0"), app.text("rank-0"), app.text("leader-0")) == ("G2", "Too low", "G1")
