"""The results of both games, and Play again."""

import pytest

from dicegames.bobing.scenes.results import poster
from dicegames.engine.scene import walk
from tests.saves import record
from tests.tables import open_table
from tests.tour.common import turn

SMALL = {"size": (640, 360), "step": 0.25}
TOP_SCHOLAR = "start 1 1", "throw 4 4 4 4 1 2"
PRIZES = [
    {"tier": "zhuangyuan", "name": "Cooker", "count": 1, "value": 463.4},
    {"tier": "yixiu", "name": "Tea", "count": 1},
    {"tier": "yixiu", "name": "Soap", "count": 3},
]


def test_the_feast_counts_up_explains_a_tie_and_hurrying_starts_no_game(driver):
    app = driver(record("pickomino", *turn(21), *turn(24), "end"), **SMALL)
    table = app.table
    assert (app.text("worms-0"), app.text("worms-1"), app.find("crown"), app.find("award-0")) == ("0", "0", None, None)
    button = app.node("hurry").box.centre
    while not app.find("crown"):
        app.click_at(button)
        app.wait(0.5)
    app.click_at(button)
    assert app.table is table
    assert (app.text("worms-0"), app.text("worms-1"), app.text("title")) == ("1", "1", "Leo wins!")
    assert "24" in app.text("tie") and not app.find("wins-1")
    assert (app.text("award-1"), app.text("figure-1")) == ("Biggest catch", "Took the 24")


def test_the_outcome_is_kept_back_until_the_winner_is_named(driver):
    app = driver(record("pickomino", *turn(21), *turn(24), "end"), **SMALL)
    app.wait(1)
    app.click("undo")
    assert not app.evening.tv.shows_outcome
    app.click("cancel")
    assert app.evening.tv.shows_outcome and app.text("title") == "Leo wins!"
    app.click("undo", "confirm")
    assert app.route == "pickomino" and not app.evening.tv.shows_outcome


def test_the_picture_of_the_feast_is_its_end_and_neither_runs_nor_spoils_the_count(driver):
    def drawn(nodes):
        return [(node.name, str(node.text), node.box) for node in walk(nodes)]

    app = driver(record("pickomino", *turn(21), *turn(24), "end"), **SMALL)
    early = drawn(app.scene.picture_nodes())
    app.ready()
    assert app.text("worms-0") == "0" and not app.evening.tv.shows_outcome
    words = {name: text for name, text, _ in early}
    assert (words["worms-0"], words["title"]) == ("1", "Leo wins!") and "crown" in words and "chart" not in words
    app.rest()
    assert early == drawn(node for node in (app.scene.scenery(), *app.scene.body()) if not node.enabled)


def test_the_second_game_shows_the_tally(driver):
    app = driver(record("bobing", *TOP_SCHOLAR, "end"), **SMALL)
    app.wait(2)
    app.click("again", "full-set")
    app.services.navigator.start(app.table.record() | {"moves": [*TOP_SCHOLAR, "end"]})
    app.ready()
    assert (app.text("wins-1"), app.find("wins-0")) == ("2", None)


@pytest.mark.parametrize(("bird_name", "known", "cups"), [(True, False, 2), (True, True, 2), (False, False, 0)])
def test_only_a_birds_seat_keeps_its_cups_when_it_is_named(driver, bird_name, known, cups):
    seats = [{"id": "first", "picture": "hen", "bird_name": bird_name}, {"id": "second"}]
    app = driver(record("bobing", "start 1 1", seats=seats, tally={"games": 3, "wins": {"first": 2}}), **SMALL)
    if known:
        app.services.people.store.put("dad", {"name": "Dad", "picture": "owl"})
    app.click("menu", "players", "seat-0", "name-Dad", "done")
    table = app.table
    assert table.seats[0].guest.name == "Dad"
    assert table.record()["tally"]["wins"].get(table.seats[0].guest.id, 0) == cups


def test_ribbons_arrive_one_after_another_and_a_click_tells_the_figure(driver):
    moves = "spill", "call yixiu", *["call none"] * 3, "call yixiu", "end"
    app = driver(record("bobing", *TOP_SCHOLAR, *moves, players="ABCDE"), **SMALL)
    ribbon_counts = set()
    for _ in range(16):
        ribbon_counts.add(sum(1 for seat in range(5) if app.find(f"ribbon-{seat}")))
        app.wait(0.25)
    assert ribbon_counts == {0, 1, 2}
    app.click("player-2")
    assert [app.text(name) for name in ("award-2", "figure-2", "body")] == [
        "Strongest arm",
        "1 die flew out",
        "No prize",
    ]


def test_play_again_asks_about_each_who_stepped_away(driver):
    app = driver(record("bobing", "start 1 1", "leave 0", "leave 2", "leave 3", "end", players="ABCD"), **SMALL)
    app.wait(2)
    app.click("again", "not-playing", "cancel", "again")
    assert app.text("title") == "Is A playing?"
    app.click("not-playing", "not-playing")
    assert app.text("title") == "Is D playing?" and not app.find("not-playing")
    app.click("playing")
    assert (app.route, app.game.players) == ("bobing", ("B", "D"))


def test_play_again_can_be_for_what_is_left_and_the_full_set_comes_back_afterwards(driver):
    app = driver(record("bobing", *TOP_SCHOLAR, "throw 4 1 1 2 2 3", "end", prizes=PRIZES), **SMALL)
    first, navigator = app.table, app.services.navigator
    won, usual = first.account().won, navigator.last_setup(first.spec).to_json("en").get("prizes")
    app.wait(2)
    app.click("again")
    assert app.node("what-is-left").main and "only the hat" in app.text("body")
    app.click("what-is-left")
    assert [line.to_json() for line in app.game.prizes.lines] == [{"tier": "yixiu", "name": "Soap", "count": 3}]
    assert first.account().won == won and navigator.last_setup(first.spec).to_json("en").get("prizes") == usual
    assert app.table.rematch()["prizes"] == app.table.rematch_for_what_is_left()["full_prizes"] == PRIZES
    assert open_table(app.table.record() | {"full_prizes": 7}).rematch()["prizes"] == app.table.record()["prizes"]


def test_the_gold_button_hands_the_prizes_out_and_then_plays_again(driver):
    app = driver(record("bobing", *TOP_SCHOLAR, "end"), **SMALL)
    assert not app.can("prize-summary") and not app.can("again")  # somebody may still be clicking for the last throw
    app.wait(2)
    assert app.node("prize-summary").main and app.can("again")
    app.click("prize-summary", "done")
    assert app.node("again").main and app.can("prize-summary")


def test_prizes_left_over_are_on_the_hand_out_and_the_picture(driver):
    app = driver(record("bobing", *TOP_SCHOLAR, "throw 4 1 1 2 2 3", "end", prizes=PRIZES), **SMALL)
    app.wait(2)
    app.click("prize-summary", "winnings-left")
    assert app.text("body") == "Soap ×3"
    on_picture = [str(node.text) for node in poster.layout(app.evening, "en").nodes if node.text]
    assert (on_picture[-3:], on_picture.count("Tea ×1")) == (["Soap ×3", "3", "Left over"], 1)


def test_a_title_won_by_the_best_throw_says_so_and_the_picture_has_the_games_own_date(driver):
    app = driver(record("bobing", "start 1 2", "call sanhong", "end best", date="2024-09-17T20:00:00"))
    assert app.text("top-throw") == "Best throw: Three 4s"
    words = [str(node.text) for node in poster.layout(app.evening, "en").nodes]
    assert "2024-09-17" in words and "Best throw: Three 4s" in words


def test_opening_a_record_without_birds_leaves_the_familys_alone(driver):
    app = driver(record("bobing", seats=[{"picture": "owl"}, {"picture": "crane"}]))
    app.services.navigator.start(record("bobing"))
    assert {person.name: person.bird for person in app.services.people.all()} == {"阿嬷": "owl", "Leo": "crane"}
