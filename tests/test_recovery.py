"""Nothing is lost: kills, power cuts, bad disks, damaged files, two copies of the app, and our own errors."""

import errno
import json
import multiprocessing
import os
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random

import pytest

from dicegames.app import App, _load_the_rest
from dicegames.bobing.scenes.table.animator import BobingAnimator
from dicegames.bobing.scenes.table.scene import BobingScene
from dicegames.rules import replay
from dicegames.scenes.base.exporting import export_rules
from dicegames.scenes.menu import Menu
from dicegames.storage.files import read_json
from dicegames.text.messages import InputError
from tests import victim
from tests.saves import DAMAGED, ODD_NAMES, STORES, failing, put, record, saved_games

SMALL = (320, 240)
PREPARE_ONCE = cache(_load_the_rest)
BEGUN = record("bobing", "start 1 2", "throw 4 1 2 3 6 6")
TABLES = {
    "bobing": record("bobing", seats=[{}, {"control": "auto"}]),
    "real dice": record("bobing", table={"real_dice": True}),
    "pickomino": record("pickomino"),
    "computer": record("pickomino", seats=[{}, {"control": "easy"}]),
}


def kill_again_and_again(context, folder, name, kills):
    """Each life goes on, by the menu's Continue, from what the last one left. Returns how many moves were made."""
    rng, start, saved, made, games = Random(name), folder / f"{name}.json", None, 0, 0
    start.write_text(json.dumps(TABLES[name]))
    for life in range(kills):
        fresh = saved is None or replay(saved).over
        games += fresh
        home, before = folder / f"{name} {games}", [] if fresh else saved["moves"]
        ours, theirs = context.Pipe(duplex=False)
        arguments = [*["play", str(start)] * fresh, "--seed", str(life)]
        child = context.Process(target=victim.live, args=(home, arguments, theirs))
        child.start()
        theirs.close()
        try:
            assert ours.poll(60), "the table never opened"
            assert (shown := ours.recv()) == before
            for _ in range(rng.randint(1, 4)):  # by moves first, so that a slow machine tests as much
                if ours.poll(5):
                    shown = ours.recv()
            time.sleep(rng.uniform(0, 0.25) * rng.random())
            assert child.is_alive()
        finally:
            child.kill()
            child.join()
        with ours, suppress(EOFError, OSError):
            while True:
                shown = ours.recv()
        (saved,) = saved_games(home) or [None]
        moves = saved["moves"] if saved else []
        # One click makes two moves where it keeps the picked dice, which are already on the shelf, and rolls or stops.
        one_click_ago = moves[:-2] if moves[-2:-1] and moves[-2].startswith("keep") else moves[:-1]
        assert shown in (moves, moves[:-1], one_click_ago), f"{name}, life {life}"
        assert not (home / "errors.log").exists()
        made += len(moves) - len(before)
    return made


@pytest.mark.parametrize("kills", [12, pytest.param(100, marks=pytest.mark.slow)])
def test_killed_at_random_moments_it_reopens_at_the_last_move_shown_or_the_next(tmp_path, kills):
    kills_each = kills // len(TABLES)
    forks = "forkserver" in multiprocessing.get_all_start_methods()
    context = multiprocessing.get_context("forkserver" if forks else "spawn")
    if forks:
        context.set_forkserver_preload(["tests.victim"])
    with ThreadPoolExecutor(len(TABLES)) as pool:
        made = list(pool.map(lambda name: kill_again_and_again(context, tmp_path, name, kills_each), TABLES))
    assert min(made) >= 0.6 * kills_each


@pytest.fixture
def launch(driver, monkeypatch):
    # For speed, the sounds are made once.
    monkeypatch.setattr("dicegames.app._load_the_rest", PREPARE_ONCE)

    def start(*args, **flags):
        app = driver(*args, size=SMALL, **flags)
        app.rest()
        return app

    return start


def on_disk(app):
    app.app.writer.flush()
    return read_json(app.evening.file.path)["moves"]


def notices(app):
    """Reads and closes every dialog."""
    said = []
    while app.route == "dialog":
        said.append(app.text("body"))
        app.click("ok")
    return said


# A slow disk


@pytest.mark.parametrize("outcome", ["done", "failed", "hangs"])
@pytest.mark.parametrize(
    ("start", "button"),
    [
        (BEGUN, "throw"),
        (BEGUN | {"table": {"real_dice": True}}, "nothing"),
        (record("pickomino"), "roll"),
        (record("pickomino", "roll w w w w w 1 2 3", "keep w"), "stop"),
    ],
    ids=["throw", "real dice", "roll", "take"],
)
def test_a_move_is_shown_only_when_its_save_is_done_has_failed_or_has_taken_a_second(
    launch, monkeypatch, start, button, outcome
):
    app = launch(start, pace="quick", step=0.05)
    scene, before, disk, flush = app.scene, app.game, threading.Event(), app.app.writer.flush

    def slow_sync(descriptor):
        disk.wait(30)
        if outcome == "failed":
            failing(errno.EIO)()

    monkeypatch.setattr(os, "fsync", slow_sync)
    monkeypatch.setattr(app.app.writer, "flush", lambda: None)
    try:
        app.tap(button)
        scene.timeline.hurried = True  # so that nothing but the save holds the dice up
        app.wait(0.5 if outcome != "hangs" else 0.9)
        assert app.game != before and scene.shown == before
        assert scene.dice.lifted == (button in ("throw", "roll"))
        if outcome != "hangs":
            disk.set()
            flush()
        app.wait(0.35 if outcome != "hangs" else 0.5)
        assert scene.shown == app.game and not scene.dice.lifted
    finally:
        disk.set()


# Many games, and two copies


def test_several_games_are_unfinished_at_once_and_each_goes_on_in_its_own_file(launch, home):
    app = launch()
    for game in ("bobing", "pickomino", "bobing"):
        app.click(game, "start")
        app.click(app.next_click())
        app.click("menu", "main-menu")
    before = saved_games(home)
    assert len({game["id"] for game in before}) == 3
    for index in range(3):
        app.click("games", "game-2")  # the oldest, which then becomes the newest
        app.click(app.next_click())
        app.click(app.next_click())
        app.click("menu", "main-menu")
        assert sum(old != new for old, new in zip(before, saved_games(home), strict=True)) == index + 1
    for old, new in zip(before, saved_games(home), strict=True):
        assert new["moves"][: len(old["moves"])] == old["moves"] != new["moves"]


def test_two_copies_of_the_app_keep_each_others_games_settings_people_and_lists(launch, home):
    put(home / "games" / "shared.json", BEGUN)
    copies, played = [launch(seed=1), launch(seed=2)], []
    for app in copies:
        app.ready()  # the two share one dummy screen
        app.click("continue")
    for app, name, setting, prizes in zip(
        copies, ("Mum", "Dad"), ("margin-more", "pace-quick"), ("full-set", "half-set"), strict=True
    ):
        app.click("throw", "throw")
        played.append(on_disk(app))
        app.click("menu", "settings", setting, "main-menu", "bobing", "seat-0", f"name-{name}", "done")
        app.click("plan", "prizes", prizes, "lists", "keep", "back", "back", "start")
    third = launch().services
    assert played[0] != played[1] and len(saved_games(home)) == 4
    assert all(moves in [game["moves"] for game in saved_games(home)] for moves in played)
    assert (third.settings.margin, third.settings.pace) == (1, "quick")
    assert {person.name for person in third.people.all()} == {"Mum", "Dad"}
    assert len(third.prize_lists.entries) == 2


def test_a_thousand_old_games_open_no_more_files_at_launch_than_thirty(launch, home, monkeypatch):
    old, opened, counts, real = json.dumps(record("bobing", "start 1 2", "end")).encode(), [], [], Path.open
    for games in (30, 1000):
        for number in range(games):
            put(home / "games" / f"{number}.json", old)
        with monkeypatch.context() as watch:
            watch.setattr(Path, "open", lambda path, *a, **k: (opened.append(path), real(path, *a, **k))[1])
            app = launch()
            app.click("games")
        counts.append(sum(path.parent.name == "games" for path in opened))
        opened.clear()
    assert 0 < counts[0] == counts[1] < 30


def test_a_launch_clears_the_drafts_of_killed_runs(launch, home):
    for folder in (home, home / "games", home / "exports"):
        os.utime(put(folder / ".a.json.0123abcd.tmp", b"{"), (0, 0))
    assert launch().route == "menu"
    assert not list(home.rglob("*.tmp"))


# Damaged files, and a bad disk


@pytest.mark.parametrize("kind", ["cut short", "later"])
def test_unusable_files_are_kept_and_reported_once_and_the_rest_works(launch, home, kind):
    os.utime(put(home / "games" / "good.json", BEGUN), (0, 0))
    bad = {home / f"{name}.json": DAMAGED[kind] for name in STORES}
    bad |= {home / "games" / f"bad-{number}.json": content for number, content in enumerate(DAMAGED.values())}
    bad[home / "games" / "illegal.json"] = json.dumps(record("bobing", "throw 7")).encode()
    for path, content in bad.items():
        put(path, content)
    app, said = launch(), []
    said += notices(app)
    assert all(" ".join(said).count(f"{path.name}: ") == 1 for path in bad)
    assert "later version" in " ".join(said)
    app.click("games", "game-0")
    assert app.text("title") == "This file cannot be used"
    app.click("ok", "back", "continue", "throw", "menu", "settings", "pace-quick", "main-menu")
    app.click("bobing", "seat-0", "name-Mum", "done", "plan", "prizes", "lists", "keep")
    app.click("back", "back", "start")
    again = launch()
    assert again.route == "menu" and again.services.settings.pace == "quick"
    assert again.services.people.all() and again.services.prize_lists.entries
    assert len(read_json(home / "games" / "good.json")["moves"]) == 3
    assert {path: path.read_bytes() for path in bad} == bad


@pytest.mark.parametrize(
    ("call", "code", "why"), [("fsync", errno.ENOSPC, "disk is full"), ("mkdir", errno.EROFS, "read-only")]
)
@pytest.mark.parametrize("game", ["bobing", "pickomino"])
def test_a_full_or_read_only_disk_gives_one_warning_and_play_goes_on(launch, home, monkeypatch, game, call, code, why):
    with monkeypatch.context() as bad:
        bad.setattr(os, call, failing(code))
        app = launch(record(game))
        said = notices(app)
        for _ in range(6):
            app.click(app.next_click())
            said += notices(app)
        app.click("menu", "settings", "pace-quick", "done", "resume")
        assert app.route == game and len(app.table.steps) >= 5
        assert len(said) == 1 and why in said[0]
        assert not list(home.rglob("*.json")) and not list(home.rglob("*.tmp"))
    app.close()  # there is room again
    app.close = lambda: None
    assert replay(*saved_games(home)) == app.game


def test_a_data_folder_that_cannot_be_made_gives_one_warning(launch, home):
    put(home, b"a file is in the way")
    app = launch(BEGUN)
    assert len(notices(app)) == 1
    app.click("throw", "throw")
    assert app.route == "bobing" and len(app.table.steps) == 4


# Our own errors


@pytest.fixture
def guarded(launch, home):
    """The app at a table, with the guard of the real loop round each frame."""
    app = launch(BEGUN)
    app.frame = lambda *events, seconds=0.02: (
        app.app.jobs.drain(),
        app.app.writer.flush(),
        app.app.guarded_frame(list(events), seconds),
    )
    return app


def bug(*args):
    raise ZeroDivisionError("a bug")


def test_an_error_is_logged_says_that_the_game_is_safe_and_returns_to_it(guarded, monkeypatch, caplog):
    app = guarded
    for moves in range(3, 15):  # however often it happens
        with monkeypatch.context() as broken:
            broken.setattr(BobingAnimator, "perform", bug)
            app.click("throw")
        (said,) = notices(app)
        assert "Your game is safe" in said and "errors.log" in said
        assert app.route == "bobing" and app.scene.shown == app.game and len(on_disk(app)) == moves
    assert caplog.text.count("ZeroDivisionError: a bug") == 12


@pytest.mark.parametrize("parts", ["update", "view", "enter", "restore", "update leave"])
def test_a_table_that_always_fails_can_be_left_however_slowly_one_reads(guarded, monkeypatch, parts):
    app = guarded
    for part in parts.split():
        monkeypatch.setattr(BobingAnimator if part == "restore" else BobingScene, part, bug)
    with monkeypatch.context() as once:
        once.setattr(app.manager, "frame", bug)
        app.frame()
    for _ in range(2):
        app.rest()
        app.frame(seconds=60)
        if app.route == "dialog":
            app.click("main-menu" if app.can("main-menu") else "ok")
    assert app.route == "menu" and app.can("continue") and app.can("quit")


def test_the_loop_guards_even_its_wait_for_the_next_frame(guarded, monkeypatch):
    monkeypatch.setattr(BobingScene, "busy", property(bug))
    guarded.app.turn(0)
    assert guarded.route == "dialog"


def test_a_menu_that_always_fails_can_be_quit(guarded, monkeypatch):
    monkeypatch.setattr(Menu, "update", bug)
    guarded.click("menu", "main-menu", "ok", "quit")
    assert guarded.services.quitting


def test_when_nothing_can_be_drawn_the_app_closes_with_one_line(guarded, monkeypatch, home):
    monkeypatch.setattr(App, "frame", bug)
    with pytest.raises(InputError, match="your games are safe"):
        guarded.wait(2)
    assert [game["moves"] for game in saved_games(home)] == [BEGUN["moves"]]


def test_after_a_failed_save_an_error_does_not_claim_that_all_is_saved(guarded, monkeypatch):
    monkeypatch.setattr(os, "fsync", failing(errno.ENOSPC))
    monkeypatch.setattr(BobingAnimator, "perform", bug)
    guarded.click("throw")
    said = notices(guarded)
    assert any("the disk is full" in words for words in said) and "every move was saved" not in " ".join(said)


# Odd names


@pytest.mark.parametrize("game", ["bobing", "pickomino"])
def test_odd_names_are_played_shown_saved_and_printed(launch, home, game):
    names, start = list(ODD_NAMES.values()), record(game)
    if game == "bobing":
        start = record(game, "start 1 2", *(f"join {name}" for name in names))
        start["prizes"] = [{"tier": tier, "name": name, "count": 1} for tier in ("yixiu", "erju") for name in names]
    app = launch(start | {"players": names})
    for _ in range(14):
        app.click(app.next_click())
    app.click("menu", "players", "seat-0", "back", "back", "end", "confirm")
    assert app.route == f"{game}-results"
    if game == "bobing":
        app.click("prize-summary")
        for button in ("save-picture", "save-sheet"):
            app.click("share", button)
            assert app.text("title") == "Saved"
            app.click("ok")
    export_rules(app.services, app.table.spec, app.game)
    (saved,) = saved_games(home)
    assert replay(saved) == app.game and saved["players"] == names and saved.get("prizes") == start.get("prizes")
    again = launch()
    again.click("people", "back", "games", "game-0")
    again.wait(1.5)
    again.click("again", *(["full-set"] if game == "bobing" else []))
    assert not again.game.over and sorted(again.game.players) == sorted(app.game.players)
