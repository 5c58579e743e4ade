"""The host corrects a throw of real dice in three clicks, and Undo takes a correction back whole."""

import json
from pathlib import Path
from random import Random

import pytest

from dicegames.bobing.evening import BobingEvening
from dicegames.bobing.hall.party import Party
from dicegames.bobing.prizes.account import Tick
from dicegames.evening.guests import Guest
from dicegames.rules.core import Move
from dicegames.rules.corrections import NO_PRIZE, correct
from dicegames.text.messages import InputError
from tests.parties import HIGH, LOW, click_winners, party_of, play

SIZE = (640, 360)
MOVES = ["start 1 3", "call yixiu", "call erju", "call none", "call sanhong"]  # by Ann, Bo, Cy and Ann


def record(moves=MOVES, **more):
    table = {"real_dice": True}
    return {"format": 1, "game": "bobing", "players": ["Ann", "Bo", "Cy"], "moves": list(moves), "table": table, **more}


def opened(driver, *args, **more):
    app = driver(record(*args, **more), size=SIZE, step=0.25)
    app.rest()
    return app


def moves_of(app):
    return app.table.record()["moves"]


def saved_moves(app, home):
    app.app.writer.flush()
    (path,) = (home / "games").glob("*.json")
    return json.loads(path.read_text("utf-8"))["moves"]


@pytest.mark.parametrize(
    ("click", "expected"),
    [
        ("change-sijin", ["call sijin"]),
        ("change-spill", ["spill"]),
        ("insert-none", ["call none", "call erju"]),
        ("remove", []),
    ],
)
def test_a_throw_is_corrected_in_three_clicks_and_undone_whole(driver, home, click, expected):
    app = opened(driver)
    app.click("log", "throw-2", click)
    assert moves_of(app) == MOVES
    app.click("agree")
    assert app.route == "bobing" and app.scene.shown is app.game
    assert saved_moves(app, home) == [*MOVES[:2], *expected, *MOVES[3:]]
    app.click("undo", "confirm")
    assert saved_moves(app, home) == MOVES and app.scene.shown is app.game


def test_the_host_sees_who_gains_and_loses_and_can_go_back(driver):
    app = opened(driver)
    app.click("log", "throw-2", "insert-none")
    changes = {node.name: app.text(node.name) for node in app.manager.nodes if node.name[:5] in ("gains", "loses")}
    assert changes == {
        "loses-0": "Gives back Three 4s",
        "gains-1": "Gets Three 4s",
        "loses-1": "Gives back Two 4s",
        "gains-2": "Gets Two 4s",
    }
    assert app.text("notes") == "Play goes on, and Cy throws next."
    app.click("back", "done", "done")
    assert moves_of(app) == MOVES


def test_throws_that_would_fall_after_the_end_are_named_and_come_back_with_undo(driver):
    app = opened(driver, rules={"liuhong": "takes_rest"})
    app.click("log", "throw-2", "change-faces", *["face-4"] * 6)
    assert app.text("notes").splitlines() == [
        "Bo leads with Six 4s.",
        "The game ends sooner, so the last 2 throws do not count: Cy No prize, Ann Three 4s",
    ]
    app.click("agree")
    assert app.route == "bobing-results"
    app.click("undo", "confirm")
    assert app.route == "bobing" and moves_of(app) == MOVES


def test_a_slip_that_is_noticed_at_the_results_is_corrected_there(driver):
    app = opened(driver, [*MOVES, "throw 4 4 4 4 1 2", "end"])
    assert app.game.leader.seat == 1
    app.click("log", "throw-3", "insert-none", "agree")
    assert app.route == "bobing-results" and app.game.leader.seat == 2 and "Cy" in app.text("title")


def test_it_is_their_turn_passes_the_others_over_in_one_undo(driver):
    app = opened(driver)
    app.click("person-0", "their-turn")
    assert app.route == "bobing" and moves_of(app) == [*MOVES, "call none", "call none"] and app.scene.shown.seat == 0
    app.click("undo", "confirm")
    assert moves_of(app) == MOVES


def test_passing_the_turn_asks_if_that_would_end_the_game(driver):
    app = opened(driver, [*MOVES, "throw 4 4 4 4 1 2", "last-round"])
    app.click("person-1", "their-turn")
    assert app.text("notes") == "The game is then over." and not app.game.over


def test_the_dice_of_the_app_cannot_be_corrected(driver):
    app = driver(record(["start 1 3", "throw 4 1 2 3 6 6"], table={}), size=SIZE)
    app.rest()
    app.click("log", "throw-1")
    assert "Ann" in app.text("headline") and not app.find("remove") and not app.find("change-none")


def test_a_guest_is_put_between_two_others(driver):
    app = opened(driver)
    app.click("person-2", "change-seat", "seat-0")
    assert app.text("answer") == "From the next round, Cy throws after Ann." and moves_of(app) == MOVES
    app.click("done")
    assert moves_of(app) == [*MOVES, "place 2 0"]


@pytest.mark.parametrize(("throw", "changes_the_winner"), [("throw-2", False), ("throw-6", True)])
def test_the_host_is_told_when_a_correction_changes_a_finalist(driver, throw, changes_the_winner):
    (path,) = (Path(__file__).parents[2] / "samples" / "format-1-hosted").glob("games/*-fa33863c.json")
    app = driver(json.loads(path.read_text("utf-8")), size=SIZE)
    app.rest()
    app.services.navigator.show_table(app.evening.tables[0])
    app.rest()
    app.click("log", throw, "change-none")
    assert ("The final has begun" in app.text("notes")) == changes_the_winner


def insert_no_prize(evening, table, index=1):
    evening.correct_throws(table, correct(table.steps, index, 0, [NO_PRIZE], Random(1)))


def test_corrections_are_undone_in_turn_after_a_restart_and_a_new_name():
    evening = BobingEvening(record([*MOVES, "join Di", "call none"]))
    table = evening.tables[0]
    insert_no_prize(evening, table)
    after_the_first = table.record()["moves"][:6]
    insert_no_prize(evening, table, 3)
    evening.rename(evening.guests[-1], "Diana")
    evening = BobingEvening(json.loads(json.dumps(evening.record())))
    table = evening.tables[0]
    for expected in ([*after_the_first, "join Diana", "call none"], [*MOVES, "join Diana", "call none"]):
        evening.undo(table, table.version)
        assert table.record()["moves"] == expected
    evening.undo(table, table.version)
    assert table.record()["moves"] == [*MOVES, "join Diana"]


@pytest.mark.parametrize("was", [["throw 9"], ["join Extra"], [7]])
def test_a_stored_correction_that_cannot_be_played_leaves_undo_working(was):
    evening = BobingEvening(record(corrections=[{"move": 4, "was": was, "now": ["call sanhong"]}]))
    evening.undo(evening.tables[0], 0)
    assert evening.record()["moves"] == MOVES[:-1]


def test_a_correction_for_an_earlier_position_or_without_a_late_guest_is_refused():
    evening = BobingEvening(record(rules={"liuhong": "takes_rest"}))
    table = evening.tables[0]
    stale = correct(table.steps, 1, 0, [NO_PRIZE], Random(1))
    evening.add(Guest("Di"))
    with pytest.raises(InputError, match="played on"):
        evening.correct_throws(table, stale)
    with pytest.raises(InputError, match="before Di came"):
        evening.correct_throws(table, correct(table.steps, 1, 1, [Move.of("throw", *"444444")], Random(1)))
    assert table.record()["moves"] == [*MOVES, "join Di"]


def test_undo_still_takes_a_guest_back_to_their_table_after_a_correction_is_undone():
    tables = [{"mode": "real_dice", "record": record(players=players)} for players in (list("ABC"), list("DEF"))]
    party = Party({"format": 1, "game": "bobing-party", "tables": tables})
    first, second = party.tables
    guest = first.seats[2].guest
    party.move(guest, second)
    insert_no_prize(party, second)
    party = Party(json.loads(json.dumps(party.record())))
    first, second = party.tables
    assert list(party.origins) == [(second, len(second.steps) - 1)]
    for _ in range(2):
        party.undo(second, second.version)
    assert [table.record()["moves"] for table in party.tables] == [MOVES, MOVES]


def test_undoing_a_correction_never_seats_a_guest_at_two_tables():
    first = record([*MOVES, "leave 2", "call none", "return 2"], rules={"liuhong": "takes_rest"})
    tables = [{"mode": "real_dice", "record": first}, {"guests": []}]
    party = Party({"format": 1, "game": "bobing-party", "tables": tables})
    first, second = party.tables
    party.correct_throws(first, correct(first.steps, 6, 1, [Move.of("throw", *"444444")], Random(1)))
    party.move(first.seats[2].guest, second)
    with pytest.raises(InputError, match="Cy would be back at this table, but has moved to Table 2"):
        party.undo(first, first.version)
    assert first.over


def test_a_tick_in_the_final_becomes_a_question_when_a_correction_changes_the_places():
    final = {"real_dice": True, "prizes": [{"place": 1, "name": "Television", "count": 1}]}
    party = party_of(4, on_tv=0, final=final)
    click_winners(party)
    table = party.seat_final()
    play(table, "start 1 1", HIGH, LOW)
    party.toggle_collected(party.accounts()[0], table.winner.guest)
    party.correct_throws(table, correct(table.steps, 1, 1, [NO_PRIZE], Random(1)))
    champion, second = party.accounts()[:2]
    assert [champion.winnings[0].tick, second.winnings[0].tick] == [Tick.WAITING, Tick.CHANGED]
    party.toggle_collected(second, second.winnings[0].seat.guest)
    assert party.final.collected == {}
