"""What the players see of a full or slow disk, and that nothing is lost to it."""

import errno
import json
import os
import threading
from contextlib import contextmanager
from pathlib import Path
from random import Random

import pygame
import pytest

from dicegames.scenes.base.save_warnings import failure_reason
from dicegames.storage.files import FileInUseError
from dicegames.text.messages import LANGUAGES
from tests.parties import begin, party_of
from tests.saves import ODD_NAMES, failing, put, record, saved_games
from tests.scenes.test_layout import faults

SMALL = (480, 270)
BEGUN = record("bobing", "start 1 2")


@pytest.fixture
def full_disk(monkeypatch):
    @contextmanager
    def full():
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", failing(errno.ENOSPC))
            yield

    return full


def retry(app):
    """As the writer does by itself every two seconds."""
    app.app.writer.retry_now()
    app.rest()


def throw(app, times):
    """Returns the warnings that came up."""
    warnings = []
    for _ in range(times):
        app.load("112233")
        app.click("throw")
        if app.route == "dialog":
            warnings.append(app.text("body"))
            app.click("ok")
    return warnings


def test_a_party_loses_nothing_to_a_full_disk(driver, home, full_disk):
    party = party_of(20)
    begin(party, 0)
    app = driver(party.record(), size=SMALL, step=0.25)
    app.rest()
    with full_disk():
        app.click("table-1", "guest-2")
        assert "the disk is full" in app.text("body")
        app.click("ok", "done", "next", "tier-erju", "menu", "hall")
        assert app.find("unsaved") and not list(faults(app))
        app.click("menu", "main-menu", "continue")
        assert app.text("status-1") == "G12" and len(app.evening.tables[0].steps) == 2
    retry(app)
    ((on_tv, own_bowl),) = (saved["tables"] for saved in saved_games(home))
    assert (on_tv["record"]["moves"][-1], own_bowl["winner"]) == ("call erju", 2) and not app.find("unsaved")


@pytest.mark.parametrize("freed_first", [True, False])
def test_continue_has_the_moves_that_were_made_while_the_disk_was_full(driver, home, full_disk, freed_first):
    app = driver(BEGUN, size=SMALL, step=0.25)
    throw(app, 2)
    with full_disk():
        (warning,) = throw(app, 8)
        assert "the disk is full" in warning and app.find("unsaved")
        if not freed_first:
            app.click("menu", "main-menu")
            assert app.find("unsaved")
            app.click("continue")
            assert len(app.table.steps) == 11
    app.click("menu", "main-menu", "continue")
    assert len(app.table.steps) == 11
    retry(app)
    assert [len(game["moves"]) for game in saved_games(home)] == [11] and not app.find("unsaved")


def test_play_again_loses_no_finished_game(driver, home, full_disk):
    app = driver(BEGUN, size=SMALL, step=0.25)
    with full_disk():
        throw(app, 1)
        app.click("menu", "end", "confirm")
        app.wait(2)
        app.click("again")
    retry(app)
    assert sorted(game["moves"][-1].split()[0] for game in saved_games(home)) == ["end", "start"]


def test_the_pause_does_not_claim_that_all_is_saved_and_a_second_outage_warns_again(driver, full_disk):
    app = driver(BEGUN, size=SMALL, step=0.25)
    for _ in range(2):
        with full_disk():
            assert len(throw(app, 2)) == 1
            app.click("menu")
            assert app.can("unsaved") and not app.node("main-menu").tooltip
        retry(app)
        assert not app.find("unsaved") and "Every move is saved" in str(app.node("main-menu").tooltip)
        app.click("resume")


@pytest.mark.parametrize(("game", "control"), [("bobing", "auto"), ("pickomino", "easy")])
def test_a_table_that_plays_itself_shows_the_mark_and_plays_on(driver, full_disk, game, control):
    app = driver(record(game, seats=[{"control": control}] * 2), size=SMALL, step=0.25)
    with full_disk():
        app.wait(15)
        assert app.route == game and app.can("unsaved") and len(app.table.steps) > 3


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_mark_and_the_questions_fit_every_kind_of_screen(driver, full_disk, language):
    app, found = driver(size=SMALL, step=0.25, language=language), []
    with full_disk():
        app.click("bobing", "back", "ok")
        for game in ("bobing", "pickomino"):
            for name in (game, "start", "menu", "end", "confirm", "main-menu", "quit", "cancel", "unsaved", "ok"):
                app.click(name)
                assert app.scene.overlay or app.can("unsaved")
                found += faults(app)
    assert not found


@pytest.mark.parametrize("ending", ["quit anyway", "saved meanwhile"])
def test_quitting_asks_first(driver, home, full_disk, ending):
    app = driver(BEGUN, size=SMALL, step=0.25)
    with full_disk():
        throw(app, 1)
        app.click("menu")
        app.frame(pygame.event.Event(pygame.QUIT))
        app.rest()
        assert app.text("title") == "Quit without saving?"
        app.click("cancel")
        for _ in range(2):  # the window's own close button, clicked twice
            app.frame(pygame.event.Event(pygame.QUIT))
        app.rest()
        assert [scene.name for scene in app.manager.stack] == [
            "bobing",
            "pause",
            "dialog",
        ] and not app.services.quitting
        if ending == "quit anyway":
            app.click("confirm")
    if ending == "saved meanwhile":
        retry(app)
        assert len(saved_games(home)[0]["moves"]) == 2
    assert app.services.quitting


def test_the_app_goes_on_while_the_disk_hangs(driver, home, monkeypatch):
    app, disk = driver(size=SMALL, step=0.25), threading.Event()
    sync = os.fsync
    monkeypatch.setattr(os, "fsync", lambda descriptor: disk.wait(60) and sync(descriptor))
    monkeypatch.setattr(app.app.writer, "flush", lambda: None)
    try:
        app.services.navigator.start(record("bobing", "start 1 2", players=[f"Guest {n}" for n in range(20)]))
        app.rest()
        throw(app, 1)
        app.click("menu")
        assert not app.node("main-menu").tooltip
        app.click("main-menu", "games", "back", "continue", "menu", "main-menu", "quit")
        app.wait(3)
        assert "the disk is slow" in app.text("body") and not saved_games(home)
        app.click("confirm")
        monkeypatch.setattr("dicegames.app._LAST_SAVE_WAIT", 0.01)
        app.close()
        assert app.services.quitting and not saved_games(home)
    finally:
        disk.set()
    app.app.writer.close()
    assert len(saved_games(home)[0]["moves"]) == 2


def test_the_main_thread_touches_no_file_of_the_players(driver, home, tmp_path, monkeypatch):
    prizes, game = put(tmp_path / "list.csv", b"tier,count\n1st prize,1\n"), put(tmp_path / "game.json", BEGUN)
    app, touched = driver(size=SMALL, step=0.25), []

    def watch(owner, name):
        real = getattr(owner, name)

        def watched(path, *args, **more):
            if threading.current_thread() is threading.main_thread() and str(path).startswith(str(tmp_path)):
                touched.append((name, path))
            return real(path, *args, **more)

        monkeypatch.setattr(owner, name, watched)

    for owner, name in ((Path, "open"), (os, "open"), (os, "stat"), (os, "scandir"), (os, "mkdir"), (os, "replace")):
        watch(owner, name)
    app.drop(prizes)
    app.click("confirm", "import", "template", "ok", "open-file", "back", "main-menu")
    app.drop(game)
    app.click("throw", "menu", "end", "confirm", "prize-summary")
    for name in ("save-picture", "save-sheet"):
        app.click("share", name, "ok")
    app.click("main-menu", "games", "delete-0", "confirm", "back")
    assert not touched
    game.read_bytes()
    assert touched


def test_a_held_file_is_not_called_read_only():
    assert "another program" in str(failure_reason(FileInUseError(Path("people.json"))))


ODD_VALUES = [
    None,
    True,
    -1,
    10**30,
    1.5,
    "",
    "computer",
    "auto",
    "owl",
    "dodo",
    [],
    [[]],
    {},
    {"a": {}},
    *ODD_NAMES.values(),
]


def test_no_stored_value_breaks_a_page(driver, home):
    rng = Random(1)

    def odd(**usual):
        return {key: value if rng.random() < 0.6 else rng.choice(ODD_VALUES) for key, value in usual.items()}

    def seat():
        return odd(name="Mum", id="a", picture="hen", control="master", bird_name=True, coach=True)

    people = {f"p{n}": seat() | odd(name=f"P{n}") for n in range(20)}
    people["hal"] = {"name": "HAL", "picture": "owl", "control": "computer", "bird_name": True}
    lists = {f"l{n}": odd(name="Ours", prizes=[odd(tier="yixiu", count=1, name="Tea", value=1)]) for n in range(20)}
    table = odd(spills=True, real_dice=False, time_limit=60, first_limit=0, elapsed=0, open_scores=True)
    settings = {
        f"last_{game}": record(game, seats=[seat(), seat()], table=table, prize_rows=rng.choice(ODD_VALUES))
        for game in ("bobing", "pickomino")
    }
    for name, entries in (
        ("people", people),
        ("prize-lists", lists),
        ("settings", settings | {"reported": ODD_VALUES}),
    ):
        put(home / f"{name}.json", json.loads(json.dumps({"format": 1, "entries": entries})))
    app = driver(size=SMALL, step=0.25)
    app.click("people", "back")
    for game in ("pickomino", "bobing"):
        app.click(game, "count-7", "naming")
        for node in [node for node in app.manager.nodes if node.name.startswith("name-")][:4]:
            app.click(node.name)
        app.click("tab-player", "back")
        seated = {seat.guest.name: seat.controller for seat in app.scene.setup.seats}
        assert seated["HAL"] == "person"
        if game == "bobing":
            app.click("plan", "prizes", "lists", "back", "back", "back")
        app.click("start", "menu", "main-menu")
