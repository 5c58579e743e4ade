"""A table's record: what is kept in it, and how it is saved."""

import copy
import errno
import json
import os
import stat
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicegames.bobing.evening import BobingEvening
from dicegames.bobing.setup import BobingSetup
from dicegames.bobing.table import BobingOptions
from dicegames.exports import export_folder
from dicegames.pickomino.setup import PickominoSetup
from dicegames.pickomino.table import PickominoEvening, PickominoOptions
from dicegames.rules import IllegalMoveError, replay
from dicegames.rules import record as records
from dicegames.rules.bobing.prizes import Line
from dicegames.rules.pickomino import Pickomino
from dicegames.storage import files
from dicegames.storage.files import read_json, to_json
from dicegames.storage.games import SavedGames
from dicegames.storage.store import Store
from dicegames.text import names
from dicegames.text.messages import LANGUAGES, InputError, render
from tests.rules.test_records import JSON, places
from tests.saves import ODD_NAMES, STORES, calls, put, record, saved_games
from tests.tables import BOT, MISS, ONE_FOUR, WORMS, join, open_table, play, sit, undo


def described(seats):
    return [(seat.guest.name, seat.to_json()) for seat in seats]


def test_the_table_rolls_what_a_move_lacks_and_a_refused_move_changes_nothing():
    table = sit("bobing")
    assert [len(play(table, word).move.args) for word in ("start", "throw")] == [2, 6]
    before = table.record()
    for deed in (lambda: play(table, "start"), lambda: join(table, " ")):
        with pytest.raises(IllegalMoveError):
            deed()
    assert table.record() == before and replay(before) == table.position


def test_unknown_keys_survive_a_save(home, writer):
    prizes = [{"tier": "yixiu", "count": 9, "shop": "corner"}]
    more = {"seats": [{"hat": 1}, {}, {"hat": 3}], "table": {"music": ["a"]}, "prizes": prizes, "note": {"a": None}}
    path = put(home / "games" / "a.json", record("bobing", "start 1 2", "join Li", id="abc", **more))
    content, file = SavedGames(home, writer).open(path)
    table = open_table(content, file)
    play(table, "throw")
    writer.flush()
    saved = read_json(path)
    assert (saved["id"], saved["note"], saved["prizes"], saved["table"]["music"]) == ("abc", {"a": None}, prizes, ["a"])
    assert [seat.get("hat") for seat in saved["seats"]] == [1, None, 3] and len(saved["moves"]) == 3


def test_renaming_a_player_or_a_guest_changes_the_record():
    table = sit("bobing", "start 1 2", "join Li", "join Wu")
    table.evening.rename(table.seats[1].guest, "Dad")
    table.evening.rename(table.seats[3].guest, "Aunt Wu")
    assert replay(table.record()).players == ("阿嬷", "Dad", "Li", "Aunt Wu")


def test_unusable_seats_and_options_are_filled_in():
    seats = [{"picture": "owl", "control": "auto", "coach": 1}, {"picture": "owl", "bird_name": True}, "x", {}]
    table = sit("pickomino", players="ABC", seats=seats, table={"spills": 0, "time_limit": -5, "real_dice": True})
    assert [(s.label, s.bird, s.controller, s.coach) for s in table.seats] == [
        ("A", "owl", "person", False),
        ("B", "hen", "person", False),
        ("C", "duck", "person", False),
    ]
    assert table.options == PickominoOptions() and len({seat.guest.id for seat in table.seats}) == 3


def test_a_rematch_keeps_the_rules_and_those_who_play_but_not_the_clock():
    options = {"time_limit": 600, "elapsed": 700, "hurry_offered": True}
    table = sit("bobing", "start 1 2", "join Li", "leave 0", "end", rules={"chase": True}, table=options)
    again = open_table(table.rematch(left_out=[0]))
    assert described(again.seats) == described(table.seats[1:]) and again.position.rules.chase and not again.steps
    assert again.options == BobingOptions(time_limit=600) and again.record()["id"] != table.record()["id"]
    assert len(sit("bobing", "start 1 2", "leave 0", "end").rematch()["players"]) == 2


def test_a_game_at_the_limit_of_moves_still_opens(home, writer, monkeypatch):
    monkeypatch.setattr(records, "MAX_MOVES", 60)
    monkeypatch.setattr("dicegames.evening.stored.MAX_MOVES", 60)
    table = open_table(record("bobing", "start 1 2"), SavedGames(home, writer).create())
    while not table.nearly_full:
        play(table, MISS)
    assert len(table.steps) == 10
    for _ in range(55):
        play(table, MISS)
    writer.flush()
    assert len(open_table(read_json(table.evening.file.path)).steps) == 60


@pytest.mark.parametrize("name", ODD_NAMES.values(), ids=ODD_NAMES)
def test_an_odd_name_is_saved_as_it_is_and_shown_clean(home, name):
    table = sit("bobing", "start 1 2", players=[name, "Leo"], prizes=[{"tier": "yixiu", "count": 2, "name": name}])
    join(table, name)
    play(table, ONE_FOUR)
    again = open_table(read_json(put(home / "a.json", to_json(table.record()))))
    assert again.position == table.position and described(again.seats) == described(table.seats)
    assert again.position.players == (name, "Leo", name)
    shown = render(again.name(2), "en")
    assert shown.isprintable() and 0 < names.width(shown) <= names.NAME_WIDTH


# Saving


def test_every_kind_of_save_is_whole_and_synced_before_its_rename(home, writer, monkeypatch):
    log, sync, rename = [], os.fsync, os.replace

    def noting_sync(descriptor):
        status = os.fstat(descriptor)
        log.append("folder" if stat.S_ISDIR(status.st_mode) else ("synced", status.st_ino, status.st_size))
        sync(descriptor)

    def noting_rename(draft, path):
        assert log[-1] == ("synced", draft.stat().st_ino, draft.stat().st_size)
        assert json.loads(draft.read_bytes()) and draft.parent == path.parent
        log.append("renamed")
        rename(draft, path)

    monkeypatch.setattr(os, "fsync", noting_sync)
    monkeypatch.setattr(os, "replace", noting_rename)
    table = open_table(record("bobing"), SavedGames(home, writer).create())
    for move in ("start", "throw", "throw"):
        play(table, move)
        writer.flush()
    for name in STORES:
        Store(home, name, writer).put("key", 1)
    writer.flush()
    export_folder.export("sheet", ".json", b"[1]")
    after_each = ["renamed"] if os.name == "nt" else ["renamed", "folder"]
    assert [entry for entry in log if isinstance(entry, str)] == after_each * 7
    assert writer.failure is None


def test_over_50000_moves_are_refused_unplayed(monkeypatch):
    monkeypatch.setattr(Pickomino, "step", None)
    with pytest.raises(InputError, match="50,000 moves"):
        sit("pickomino", *["roll"] * 50_001)


def test_a_file_that_opened_is_never_saved_too_large_to_open(home, writer, monkeypatch):
    monkeypatch.setattr(files, "MAX_BYTES", 2000)
    table = open_table(record("bobing", "start 1 2", notes=[0] * 500), SavedGames(home, writer).create())
    for _ in range(60):
        play(table, "throw")
        writer.flush()
    assert 10 < len(read_json(table.evening.file.path)["moves"]) < 60
    assert writer.failure.errno == errno.EFBIG


@pytest.mark.parametrize("game", ["pickomino", "bobing"])
def test_ten_times_the_moves_take_no_more_than_ten_times_the_work(home, game):
    class InlineWriter:
        """Writes on this thread, so that the work is counted."""

        def submit(self, key, write, urgent=False):
            self.write = write

    def work(turns):
        turn = ["roll 1 1 1 1 1 1 1 1", "keep 1"] if game == "pickomino" else ["throw 1 2 3 5 6 6"] * 2
        path = put(home / "games" / "a.json", record(game, *["start 1 2"] * (game == "bobing"), *turn * turns))
        writer, tables = InlineWriter(), []

        def open_it():
            content, file = SavedGames(home, writer).open(path)
            tables.append(open_table(content, file))

        def move():
            play(tables[0], tables[0].position.legal_moves()[0])
            tables[0].undoable()
            writer.write()

        counts = calls(open_it), calls(move)
        assert replay(read_json(path)) == tables[0].position
        return counts

    for usual, long in zip(work(125), work(1250), strict=True):
        assert usual < long <= 10 * usual


def test_two_copies_that_play_one_game_each_keep_their_own(home, writer, other_writer):
    writers = writer, other_writer
    path = put(home / "games" / "a.json", record("bobing", "start 1 2"))
    opened = [SavedGames(home, writer).open(path) for writer in writers]
    tables = [open_table(content, file, seed) for seed, (content, file) in enumerate(opened)]
    for _ in range(15):
        for table in tables:
            play(table, "throw")
    for writer in writers:
        writer.flush()
    assert [read_json(table.evening.file.path) for table in tables] == [table.record() for table in tables]
    assert len(saved_games(home)) == 2


# Fuzzing

WHOLE = [
    sit("pickomino", WORMS, "keep w", seats=BOT, rules={"steal": "may"}).record(),
    sit("bobing", "start 1 2", "join Li", ONE_FOUR, prizes=[Line("yixiu", 2, "Tea", 3).to_json()]).record(),
]
LIKELY = st.sampled_from(["owl", "hen", "auto", "master", "end", True, 10**30, *ODD_NAMES.values()])


@settings(max_examples=400)
@given(st.sampled_from(WHOLE), st.data())
def test_any_json_anywhere_in_a_saved_game_is_refused_or_plays_saves_and_prints(whole, data):
    damaged = copy.deepcopy(whole)
    for _ in range(data.draw(st.integers(1, 3))):
        inner = [damaged[key] for key in ("seats", "table")]
        container, key = data.draw(st.sampled_from(places(damaged) + [p for part in inner for p in places(part)]))
        container[key] = data.draw(LIKELY | JSON)
    setup = (
        BobingSetup(BobingEvening, damaged) if whole["game"] == "bobing" else PickominoSetup(PickominoEvening, damaged)
    )
    assert len(replay(setup.new_record("en", Random())).players) == len(setup.seats)
    try:
        table = open_table(damaged)
    except InputError as refusal:
        assert all(refusal.message.render(language).isprintable() for language in LANGUAGES)
        return
    for move in table.position.legal_moves()[:1]:
        play(table, move)
    undo(table)
    again = open_table(json.loads(to_json(table.record())))
    assert again.position.summary() == table.position.summary() and again.options == table.options
    assert len({seat.bird for seat in again.seats}) == len(again.seats) == len(again.position.players)
    assert all(seat.controller in again.spec.controllers and render(seat.label, "en") for seat in again.seats)
    assert all(render(line, "en").isprintable() for line in again.spec.describe_position(again.position, again.names))
    open_table(table.rematch())


@settings(max_examples=200)
@given(st.sampled_from(WHOLE), st.integers(0, 400), st.integers(0, 9), st.binary(max_size=6))
def test_any_damage_to_the_bytes_is_refused_or_opens(tmp_path_factory, whole, at, length, noise):
    data = to_json(whole)
    path = put(tmp_path_factory.getbasetemp() / "fuzz.json", data[: at * 2] + noise + data[at * 2 + length :])
    try:
        to_json(open_table(read_json(path)).record())
    except InputError as refusal:
        assert str(refusal).isprintable()
