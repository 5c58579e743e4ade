"""A table runs by itself: who may move, the passing of time, and listeners. No window is opened."""

import subprocess
import sys
import time
from collections import Counter
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from random import Random

import pytest

from dicegames.evening.intents import HOST, Intent
from dicegames.rules import IllegalMoveError, Move, replay
from dicegames.rules import record as records
from dicegames.text.messages import LANGUAGES, render
from tests.saves import record
from tests.tables import AUTO, BOT, FREE, MISS, ONE_FOUR, REAL, WORMS, play, sit, undo

UNATTENDED = {
    "pickomino": [{"control": level} for level in ("easy", "normal", "master")],
    "bobing": [{"control": "auto"}] * 3,
}


class Follower:
    """A listener that notes what it is told."""

    def __init__(self, table):
        self.heard = []
        table.subscribe(self)

    def on_step(self, step, intent):
        self.heard.append(step)

    def on_undo(self):
        self.heard.append("undo")


def words(table):
    return [step.move.word for step in table.steps]


def play_unattended(game):
    table = sit(game, players="ABC", seats=UNATTENDED[game])
    follower = Follower(table)
    while not table.position.over:
        assert table.options.elapsed < 5000
        table.tick(0.5)
    return table, follower


@pytest.mark.parametrize("game", UNATTENDED)
def test_time_alone_plays_a_whole_game_and_every_step_is_heard_and_told(game):
    table, follower = play_unattended(game)
    assert follower.heard == table.steps and replay(table.record()) == table.position
    assert {step.before.seat for step in table.steps} == {0, 1, 2}
    for step in table.steps[1:]:
        headline = table.spec.narrate(step, table.names).headline
        assert all(render(table.name(step.before.seat), "en") in render(headline, language) for language in LANGUAGES)


def test_that_needs_no_pygame():
    code = (
        "import sys; sys.modules['pygame'] = None\n"
        "from tests.evening.test_running import UNATTENDED, play_unattended\n"
        "print([play_unattended(game)[0].over for game in UNATTENDED])"
    )
    done = subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert done.stdout.strip() == "[True, True]", done.stderr


# Who may move


@pytest.mark.parametrize(
    ("start", "seat", "move", "why"),
    [
        (record("pickomino"), 1, "roll", "not that player's turn"),
        (record("pickomino"), HOST, "roll", "not that player's turn"),
        (record("pickomino"), 0, "end", "only the host"),
        (record("pickomino"), 0, WORMS, "the app rolls"),
        (record("pickomino", table=REAL), 0, WORMS, "the app rolls"),
        (record("bobing"), 0, "start 1 1", "the app rolls"),
        (record("bobing", "start 1 2"), 0, "throw 4 4 4 4 1 1", "the app rolls"),
        (record("bobing", "start 1 2"), 0, "spill", "the app rolls"),
        (record("bobing", "start 1 2"), 0, "leave 1", "only the host"),
        (record("bobing", "start 1 2", table=REAL), 1, MISS, "not that player's turn"),
        (record("pickomino"), 0, "keep w", "must be rolled first"),
    ],
)
def test_a_move_that_is_not_the_senders_to_make_is_refused_and_changes_nothing(start, seat, move, why):
    table = sit(start["game"], *start["moves"], table=start.get("table"))
    follower, before = Follower(table), table.record()
    with pytest.raises(IllegalMoveError, match=why):
        table.submit(seat, Intent(Move.parse(move), table.version))
    assert (table.record(), table.version, follower.heard) == (before, 0, [])


def test_faces_come_from_outside_at_a_table_with_real_dice():
    table = sit("bobing", "start 1 2", table=REAL)
    assert str(table.submit(0, Intent(Move.parse(ONE_FOUR), 0)).move) == ONE_FOUR


def test_a_repeated_or_late_intent_does_nothing_even_if_undo_brings_its_position_back():
    table = sit("bobing", "start 1 2", table=FREE)
    intent = Intent(Move("throw"), table.version)
    assert table.submit(0, intent) and table.submit(0, intent) is None
    undo(table)
    assert table.submit(0, intent) is None and words(table) == ["start"]


def test_of_many_threads_that_send_one_intent_one_moves():
    class Slow(Random):
        def randint(self, a, b):
            time.sleep(0.001)  # so that the others run in the middle of the move
            return 1 + len(table.steps) % 2

    table = sit("bobing", "start 1 2")
    table.context.dice = Slow()
    with ThreadPoolExecutor(8) as pool:
        steps = list(pool.map(table.submit, [0] * 8, [Intent(Move("throw"), 0)] * 8))
    assert sum(step is not None for step in steps) == 1 and words(table) == ["start", "throw"]


def test_a_listener_hears_undo_and_nothing_once_it_has_left():
    table = sit("bobing", "start 1 2", table=FREE)
    follower = Follower(table)
    step = play(table, MISS)
    undo(table)
    table.unsubscribe(follower)
    play(table, MISS)
    assert follower.heard == [step, "undo"]


# Time


def test_a_table_that_is_held_makes_no_automatic_move_but_its_clock_runs():
    table = sit("bobing", "start 1 2", MISS, seats=AUTO)
    table.tick(60, is_held=True)
    assert (len(table.steps), table.options.elapsed) == (2, 60)
    table.tick(0.5)
    assert len(table.steps) == 2
    table.tick(0.25, speed=2)
    assert len(table.steps) == 3


def test_a_table_waits_for_a_person_and_then_calls_time():
    table = sit("bobing", "start 1 2", table={"time_limit": 10})
    for _ in range(39):
        table.tick(0.25)
    assert words(table) == ["start"]
    table.tick(0.25)
    table.tick(60)
    assert words(table) == ["start", "last-round"]


def test_a_forced_take_is_made_for_a_person():
    table = sit("pickomino", "roll w w w w 3 3 3 3", "keep w", "roll 3 3 3 3", "keep 3")
    table.tick(2)
    assert table.position.stacks[0] == (32,)


def test_a_computers_answer_is_awaited_and_is_dropped_if_a_person_takes_the_seat():
    answer = Future()
    table = sit("pickomino", WORMS, seats=BOT[::-1])
    table.context.start_job = lambda choose: answer
    table.tick(60)
    table.evening.set_controller(table.seats[0], "person")
    answer.set_result(Move.parse("keep w"))
    table.tick(60)
    assert words(table) == ["roll"]
    table.evening.set_controller(table.seats[0], "easy")
    table.tick(60)
    assert words(table) == ["roll", "keep"]


@pytest.mark.parametrize("start", [record("bobing", "start 1 2", MISS), record("pickomino", WORMS, "keep w")])
def test_a_game_near_the_limit_of_moves_is_ended(monkeypatch, start):
    monkeypatch.setattr(records, "MAX_MOVES", 52)
    table = sit(start["game"], *start["moves"])
    table.tick(0)
    assert words(table)[-1] == "end"


# Shaking


def throws_with(energy, count, **options):
    table, moves = sit("bobing", "start 1 2", table=FREE | options), []
    for _ in range(count):
        moves.append(play(table, "throw", energy=energy).move)
        undo(table)
    return moves


def test_a_hard_shake_risks_a_spill_and_never_changes_the_faces_odds():
    gentle, hard = throws_with(0.7, 900), throws_with(1, 900)
    assert all(move.word == "throw" for move in gentle)
    assert 0.28 < sum(move.word == "spill" for move in hard) / len(hard) < 0.39
    for moves in (gentle, hard):
        faces = Counter(face for move in moves for face in move.args)
        expected = faces.total() / 6
        assert sum((faces[face] - expected) ** 2 / expected for face in "123456") < 15.09  # 5 degrees, p = 0.01


def test_spills_can_be_switched_off():
    assert all(move.word == "throw" for move in throws_with(1, 60, spills=False))


@pytest.mark.parametrize("ticks_first", range(12))
def test_fast_forward_makes_the_moves_that_waiting_would_up_to_a_persons_turn(ticks_first):
    waited, skipped = (sit("pickomino", seats=[{"control": "easy"}, {}]) for _ in range(2))
    while waited.automatic_move():
        waited.tick(1)
    for _ in range(ticks_first):
        skipped.tick(0.2)
    skipped.fast_forward()
    assert skipped.position.seat == 1 and skipped.steps == waited.steps
    assert skipped.context.bot_rng.getstate() == waited.context.bot_rng.getstate()
