"""How far back Undo goes."""

from random import Random

import pytest

from dicegames.rules import replay
from dicegames.storage.files import read_json
from dicegames.storage.games import SavedGames
from tests.saves import record
from tests.tables import AUTO, BOT, FREE, MISS, ONE_FOUR, REAL, WORMS, join, open_table, play, sit, undo

BOT_TURN = [WORMS, "keep w", "take 25"]
UNDO = {
    "nothing yet": ("pickomino", [], {}, 0),
    "not a roll": ("pickomino", [WORMS], {}, 0),
    "a keep": ("pickomino", [WORMS, "keep w"], {}, 1),
    "a take, with its keep": ("pickomino", [WORMS, "keep w", "take 25"], {}, 2),
    "giving up, with its keep": ("pickomino", [WORMS, "keep 1", "stop"], {}, 2),
    "not a bust by the dice": ("pickomino", [WORMS, "keep w", "roll w w w"], {}, 0),
    "not once the next has rolled": ("pickomino", [WORMS, "keep w", "take 25", WORMS], {}, 0),
    "before the computer rolls": ("pickomino", [WORMS, "keep w", "take 25"], {"seats": BOT}, 2),
    "not the computer's own": ("pickomino", [WORMS, "keep w", "take 25", *BOT_TURN], {"seats": BOT}, 0),
    "an early end": ("pickomino", [WORMS, "end"], {"seats": BOT[::-1]}, 1),
    "real dice are Bobing's": ("pickomino", [WORMS, "keep w"], {"seats": BOT[::-1], "table": REAL}, 0),
    "free: a roll": ("pickomino", [WORMS, "keep w", "roll w w w"], {"table": FREE}, 1),
    "free: past the computer": ("pickomino", [WORMS, "keep w", "take 25", *BOT_TURN], {"seats": BOT, "table": FREE}, 5),
    "free: only computers so far": ("pickomino", [WORMS, "keep w"], {"seats": BOT[::-1], "table": FREE}, 0),
    "not the draw": ("bobing", ["start 1 2"], {}, 0),
    "not a throw": ("bobing", ["start 1 2", MISS], {}, 0),
    "not a spill": ("bobing", ["start 1 2", "spill"], {}, 0),
    "a guest": ("bobing", ["start 1 2", "join Li"], {}, 1),
    "stepping away": ("bobing", ["start 1 2", "leave 0"], {"seats": AUTO[::-1]}, 1),
    "coming back": ("bobing", ["start 1 2", "leave 0", "return 0"], {}, 1),
    "the last round": ("bobing", ["start 1 2", "last-round"], {}, 1),
    "the end": ("bobing", ["start 1 2", "throw 4 4 4 4 1 2", "end"], {}, 1),
    "not the host's, past a throw": ("bobing", ["start 1 2", "join Li", MISS], {}, 0),
    "free: a throw": ("bobing", ["start 1 2", ONE_FOUR], {"table": FREE}, 1),
    "free: past automatic throws": ("bobing", ["start 1 2", MISS, ONE_FOUR], {"seats": AUTO, "table": FREE}, 2),
    "real: the draw": ("bobing", ["start 1 2"], {"table": REAL}, 1),
    "real: any seat's entry": ("bobing", ["start 1 2", MISS, "spill"], {"seats": AUTO, "table": REAL}, 1),
    "real: a grab, with its throw": (
        "bobing",
        ["start 1 2", "throw 2 2 2 2 2 2", "grab 1"],
        {"table": REAL, "rules": {"liuhei": "lights_out"}, "prizes": [{"tier": "yixiu", "count": 1}]},
        2,
    ),
}


@pytest.mark.parametrize(("game", "moves", "more", "count"), UNDO.values(), ids=UNDO)
def test_undo_takes_back(home, writer, game, moves, more, count):
    table, left = open_table(record(game, *moves, **more), SavedGames(home, writer).create()), len(moves) - count
    assert [str(step.move) for step in table.undoable()] == moves[left:]
    table.evening.save()
    undo(table)
    writer.flush()
    assert read_json(table.evening.file.path)["moves"] == moves[:left]
    assert table.position == replay(record(game, *moves[:left], **more))
    assert len(table.seats) == len(table.position.players)


def test_free_undo_throws_afresh():
    table, throws = sit("bobing", "start 1 2", table=FREE), set()
    for _ in range(3):
        throws.add(play(table, "throw").move)
        undo(table)
    assert len(throws) == 3


def test_a_guest_who_is_undone_leaves_nothing_to_the_next():
    table = sit("bobing", "start 1 2", "join Li", seats=[{}, {}, {"hat": 3}])
    undo(table)
    join(table, "Wu")
    assert table.record()["moves"][-1] == "join Wu" and "hat" not in table.record()["seats"][2]


@pytest.mark.parametrize(("elapsed", "limit_after"), [(600, 0), (100, 600)])
def test_undoing_the_clocks_last_round_stops_the_clock(elapsed, limit_after):
    table = sit("bobing", "start 1 2", "last-round", table={"time_limit": 600, "elapsed": elapsed})
    undo(table)
    assert table.options.time_limit == limit_after


@pytest.mark.parametrize("game", ["pickomino", "bobing"])
def test_no_amount_of_undoing_loses_dice_that_the_app_has_shown(game):
    table, rng, shown = sit(game, seats=BOT), Random(2), []
    while not table.position.over:
        move = play(table, rng.choice(table.position.legal_moves())).move
        shown += [move] * (move.word in ("roll", "start", "throw"))
        if game == "bobing" and not table.position.over and len(table.seats) < 24 and rng.random() < 0.2:
            join(table, "Li")
        while rng.random() < 0.3:
            undo(table)
    assert [step.move for step in table.steps if step.move.word in ("roll", "start", "throw")] == shown
    assert replay(table.record()) == table.position


def test_undo_by_mouse_says_what_it_takes_back_and_is_saved(driver):
    app = driver(record("pickomino", WORMS, "keep w", "take 25"), size=(320, 240))
    app.rest()
    app.click("undo")
    assert "阿嬷 takes the 25" in app.text("body")
    app.click("confirm")
    assert read_json(app.evening.file.path)["moves"] == [WORMS] and not app.table.undoable()


def test_undo_does_nothing_once_the_table_has_moved_on():
    table = sit("bobing", "start 1 2", MISS, table=FREE)
    asked_at = table.version
    play(table, ONE_FOUR)
    table.evening.undo(table, asked_at)
    assert len(table.steps) == 3


def test_undo_says_how_many_automatic_throws_go_with_it():
    table = sit("bobing", "start 1 2", "join Li", MISS, MISS, MISS, seats=[{"control": "auto"}] * 3, table=FREE)
    assert str(table.describe_undo(table.undoable())).splitlines() == [
        "Li joined the game.",
        "The 3 throws since then go too.",
        "The dice will be thrown afresh.",
    ]
