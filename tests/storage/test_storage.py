"""Files, stores and saved games, without a window."""

import errno
import json
import locale
import os
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from dicegames.exports import export_folder
from dicegames.storage import files
from dicegames.storage.files import MAX_BYTES, clear_drafts, locked, read_json, write_atomically
from dicegames.storage.games import SavedGames
from dicegames.storage.settings import Settings
from dicegames.storage.store import Store
from dicegames.text.messages import InputError
from tests.saves import DAMAGED, failing, put, record, saved_games


def refusal(work, *args):
    with pytest.raises(InputError) as caught:
        work(*args)
    return str(caught.value)


# Writing


@pytest.mark.parametrize("call", ["fsync", "replace"])
def test_a_failed_save_leaves_the_old_file_and_no_draft(home, monkeypatch, call):
    path = put(home / "a.json", b"old")
    monkeypatch.setattr(os, call, failing(errno.ENOSPC))
    with pytest.raises(OSError):
        write_atomically(path, b"new")
    assert list(home.iterdir()) == [path] and path.read_bytes() == b"old"


def test_a_file_that_another_program_holds_for_a_moment_is_saved(home, monkeypatch):
    tries = iter([failing(errno.EACCES), os.replace])
    monkeypatch.setattr(os, "replace", lambda *paths: next(tries)(*paths))
    write_atomically(home / "a.json", b"new")
    assert (home / "a.json").read_bytes() == b"new"


def test_a_party_is_saved_as_ever_but_only_its_changed_table_is_encoded(monkeypatch):
    tables = [{"name": f'桌\n "tables": [{n}\ud800', "tables": [], "moves": ["throw"] * n} for n in range(3)]
    first = {"title": {"tables": []}, "tables": tables, "final": {}}
    second = first | {"tables": [tables[0], {"moves": []}, tables[2]]}
    encoder, to_json, encoded = files.RecordEncoder(), files.to_json, []
    assert encoder.encode(first) == to_json(first)
    monkeypatch.setattr(files, "to_json", lambda data: encoded.append(data) or to_json(data))
    assert encoder.encode(second) == to_json(second)
    assert encoded == [{"moves": []}, second | {"tables": []}]
    monkeypatch.setattr(files, "MAX_BYTES", len(to_json(second)) - 1)
    assert encoder.encode(second) == to_json(second)  # which is no longer indented


def test_only_our_own_old_drafts_are_cleared(home):
    names = ".a.json.0123abcd.tmp", ".b.json.4567cdef.tmp", ".notes.tmp", "c.json"
    stale, fresh, *others = (put(home / name, b"") for name in names)
    for path in (stale, *others):
        os.utime(path, (time.time() - 7200,) * 2)
    clear_drafts(home / "missing", home)
    assert set(home.iterdir()) == {fresh, *others}


def test_an_export_never_replaces_another(home):
    paths = [export_folder.export("rules", ".html", data) for data in (b"1", b"2")]
    assert [(path.name, path.read_bytes()) for path in paths] == [("rules.html", b"1"), ("rules-2.html", b"2")]
    assert paths[0].parent == home / "exports"


def test_exports_made_at_once_have_a_name_each(disk):
    with ThreadPoolExecutor(4) as pool:
        jobs = []
        with disk.stalled_in(lambda: jobs.append(pool.submit(export_folder.export, "rules", ".html", b"0"))):
            jobs += [pool.submit(export_folder.export, "rules", ".html", data) for data in (b"1", b"2", b"3")]
    assert [job.result().read_bytes() for job in jobs] == [b"0", b"1", b"2", b"3"]


# Reading


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_a_record_saved_again_by_notepad_opens(home, encoding, mark, line_end):
    game = record("bobing", "start 1 2", "join 二姑")
    text = mark + files.to_json(game).decode().replace("\n", line_end)
    assert read_json(put(home / "a.json", text.encode(encoding))) == game


@pytest.mark.parametrize("system_encoding", ["cp936", "cp1252", "utf-8"])
@pytest.mark.parametrize(("encoding", "name"), [("cp936", "王芳"), ("cp950", "阿嬤"), ("cp1252", "Zoë")])
def test_notepads_ansi_is_refused_and_left_as_it_is(home, writer, monkeypatch, system_encoding, encoding, name):
    monkeypatch.setattr(locale, "getencoding", lambda: system_encoding)
    data = files.to_json({"format": 1, "entries": {"a": {"name": name}}}).decode().encode(encoding)
    path = put(home / "people.json", data)
    assert "save it as UTF-8" in refusal(read_json, path)
    store = Store(home, "people", writer)
    store.put("b", {"name": "Leo"})
    writer.flush()
    ((skipped, why),) = store.skipped
    assert skipped == path and "save it as UTF-8" in str(why)
    assert path.read_bytes() == data


def test_a_file_over_5_mb_is_refused_unparsed(home, monkeypatch):
    assert read_json(put(home / "a.json", b"1".ljust(MAX_BYTES))) == 1
    monkeypatch.setattr(json, "loads", None)
    assert "larger than 5 MB" in refusal(read_json, put(home / "a.json", b"1".ljust(MAX_BYTES + 1)))


# Saved games


def test_games_begun_in_the_same_moment_have_a_file_each_and_the_newest_comes_first(home, writer):
    saved_games = SavedGames(home, writer)
    games = [saved_games.create() for _ in range(20)]
    for number, file in enumerate(games):
        file.save(record("bobing", id=number)).result()
        os.utime(file.path, (number, number))
    put(saved_games.folder / ".hidden.json", b"")
    put(saved_games.folder / "notes.txt", b"")
    (saved_games.folder / "folder.json").mkdir()
    saved_games.delete(games[0].path)
    assert [read_json(path)["id"] for path, _ in saved_games.newest()] == list(range(19, 0, -1))


def test_two_copies_that_save_one_game_each_keep_their_own(home, writers):
    path = put(home / "games" / "a.json", record("bobing"))
    opened = [SavedGames(home, writer).open(path)[1] for writer in writers]
    for move in range(15):
        for copy, file in enumerate(opened):
            file.save(record("bobing", id=[copy, move]))
    for writer in writers:
        writer.flush()
    assert [read_json(file.path)["id"] for file in opened] == [[0, 14], [1, 14]]
    assert len(saved_games(home)) == 2


def test_a_game_whose_file_is_edited_or_deleted_during_play_is_still_saved(home, writer):
    file = SavedGames(home, writer).create()
    file.save(record("bobing")).result()
    edited = put(file.path, b"half an edit")
    file.save(record("bobing", id=2)).result()
    assert edited.read_bytes() == b"half an edit"
    file.path.unlink()
    file.save(record("bobing", id=3)).result()
    assert read_json(file.path)["id"] == 3


@pytest.mark.parametrize("what", ["game", "store"])
def test_a_save_waits_for_another_copys_lock_but_not_for_ever(home, writer, monkeypatch, what):
    def save():
        if what == "game":
            SavedGames(home, writer).create().save(record("bobing"))
        else:
            Store(home, "people", writer).put("key", 1)

    waiting, sleep = threading.Event(), time.sleep
    monkeypatch.setattr(time, "sleep", lambda seconds: (waiting.set(), sleep(seconds)))
    with locked(home):
        save()
        assert waiting.wait(30) and not list(home.rglob("*.json"))
    writer.flush()
    (path,) = home.rglob("*.json")
    path.unlink()
    monkeypatch.setattr(files, "LOCK_WAIT_SECONDS", 0.01)
    with locked(home):
        save()
        writer.flush()
        assert list(home.rglob("*.json"))


def lock_as_another_program(file):
    if sys.platform == "win32":
        import msvcrt

        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


def test_the_lock_keeps_out_another_program_and_its_file_stays(home):
    with locked(home), (home / ".lock").open("ab") as file, pytest.raises(OSError):
        lock_as_another_program(file)
    with (home / ".lock").open("rb+") as file:
        lock_as_another_program(file)


@pytest.mark.parametrize("code", [errno.ENOSYS, errno.ENOLCK])
def test_a_disk_without_locks_still_saves(home, writer, monkeypatch, code):
    monkeypatch.setattr(pytest.importorskip("fcntl"), "flock", failing(code))
    SavedGames(home, writer).create().save(record("bobing")).result()
    assert saved_games(home) == [record("bobing")] and writer.failure is None


# Stores


def test_two_copies_that_write_at_once_keep_each_others_entries(home, writers):
    def fill(number):
        store = Store(home, "people", writers[number])
        for index in range(40):
            store.put(f"{number}-{index}", index)
        store.put(f"{number}-0", None)
        writers[number].flush()

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(fill, range(2)))
    assert read_json(home / "people.json")["entries"] == {f"{n}-{i}": i for n in range(2) for i in range(1, 40)}


@pytest.mark.parametrize("content", [*DAMAGED.values(), b'{"format": 1, "entries": []}'], ids=[*DAMAGED, "no entries"])
def test_a_store_goes_on_beside_a_file_that_it_cannot_use(home, writer, content):
    path = put(home / "people.json", content)
    Store(home, "people", writer).put("key", 1)
    writer.flush()
    again = Store(home, "people", writer)
    assert again.entries == {"key": 1} and [skipped for skipped, _ in again.skipped] == [path]
    assert path.read_bytes() == content


def test_a_store_keeps_what_it_does_not_know(home, writer):
    path = put(home / "settings.json", {"format": 1, "sync": [1], "entries": {"theme": "snow", "pace": "warp"}})
    settings = Settings(Store(home, "settings", writer), {})
    assert settings.pace == "normal"
    settings.volume = 3
    writer.flush()
    assert read_json(path) == {"format": 1, "sync": [1], "entries": {"theme": "snow", "pace": "warp", "volume": 3}}


def test_a_change_that_the_disk_refused_goes_with_the_next(home, writer, monkeypatch):
    store = Store(home, "people", writer)
    with monkeypatch.context() as full:
        full.setattr(os, "fsync", failing(errno.ENOSPC))
        store.put("a", 1)
        writer.flush()
    store.put("b", 2)
    writer.flush()
    assert read_json(home / "people.json")["entries"] == {"a": 1, "b": 2}


@pytest.mark.parametrize("value", [0, 11, True, 3.0, "3", [3], {}])
def test_an_unusable_setting_reads_as_its_default(home, writer, value):
    put(home / "settings.json", {"format": 1, "entries": {"volume": value, "language": value}})
    settings = Settings(Store(home, "settings", writer), {})
    assert (settings.volume, settings.language) == (8, "")


def test_a_flag_is_not_saved_and_gives_way_to_a_click(home, writer):
    settings = Settings(Store(home, "settings", writer), {"muted": True, "language": "zh-Hans"})
    settings.muted = False
    writer.flush()
    assert (settings.muted, settings.language) == (False, "zh-Hans")
    assert read_json(home / "settings.json")["entries"] == {"muted": False}
