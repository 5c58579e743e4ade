"""Every command, flag and refusal of the command line."""

import json
import logging
import os
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from dicegames import __version__, cli
from dicegames.app import App
from dicegames.rules import replay
from tests.saves import DAMAGED, ODD_NAMES, put, record, saved_games

BOBING = record("bobing", "start 1 2", "throw 4 4 4 4 2 3", "throw 4 1 2 3 6 6")
PICKOMINO = record("pickomino", "roll w w w w w 1 2 3", "keep w", "take 25", "roll 4 4 1 1 2 2 3 3", "keep 4")
LIST = "tier,name,count,value\n状元,电饭煲,1,300\n一秀,,12,-\n".encode()
ROOT = Path(__file__).parent.parent


@pytest.fixture
def run(capsys, monkeypatch):
    """Runs `main` in this process: its status, output and errors."""
    monkeypatch.setattr(sys, "setswitchinterval", lambda seconds: None)
    monkeypatch.setattr(logging, "raiseExceptions", True)

    def run(*arguments):
        try:
            status = cli.main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def opened(run, monkeypatch):
    """Runs the real loop until a screen is up, then closes the window. Gives the app, and the window's size."""
    frame, seen = App.frame, []

    def frame_then_close(app, events, seconds):
        if app.manager.ready:
            seen[:] = app, app.manager.window.surface.get_size()
            events = [pygame.event.Event(pygame.QUIT)]
        frame(app, events, seconds)

    def opened(*arguments):
        monkeypatch.setattr(App, "frame", frame_then_close)
        assert run(*arguments) == (0, "", "")
        return seen

    return opened


def process(*arguments, code=None, stdout=subprocess.PIPE, **env):
    command = [sys.executable, *(["-c", code] if code else ["-m", "dicegames"]), *map(str, arguments)]
    return subprocess.run(command, cwd=ROOT, env=os.environ | env, stdout=stdout, stderr=subprocess.PIPE, timeout=120)


def refused(result):
    status, output, errors = result
    assert (status, output) == (2, "") and errors.startswith("dicegames: ")
    assert errors.endswith("\n") and errors[:-1].isprintable()
    return errors


def test_version_and_help(run):
    assert run("--version") == (0, f"dicegames {__version__}\n", "")
    status, usage, _ = run("--help")
    words = "play replay prizes --fullscreen --windowed --size --display --lang --seed --mute"
    assert status == 0 and all(word in usage for word in words.split())
    assert "--json" in run("replay", "--help")[1]


@pytest.mark.parametrize(
    ("game", "lines"),
    [
        (PICKOMINO, ["Turned: -", "阿嬷: 25 (2 worms)", "Leo: (0 worms)", "Kept: 4 4 = 8", "Leo's turn"]),
        (record("pickomino", *PICKOMINO["moves"], "end"), ["阿嬷 wins!", "The game is over."]),
        (record("pickomino", "roll 1 2 3 4 5 w w w"), ["Rolled: 1 2 3 4 5 w w w"]),
        (BOBING, ["Round 2", "阿嬷: -", "Leo: One 4 ×1", "阿嬷's turn"]),
        (record("bobing"), ["Round 1"]),
    ],
)
def test_replay_prints_the_position_or_its_summary_and_writes_nothing(run, tmp_path, home, game, lines):
    path = put(tmp_path / "game.json", game)
    status, output, errors = run("replay", path)
    assert (status, errors) == (0, "") and set(lines) <= set(output.splitlines())
    assert json.loads(run("replay", path, "--json")[1]) == replay(game).summary()
    assert not home.exists()


def test_prizes_prints_the_list_or_a_records_array(run, tmp_path):
    path = put(tmp_path / "list.csv", LIST)
    assert run("prizes", path) == (0, "Top Scholar  电饭煲  ×1  @300\nOne 4  mooncake  ×12\n", "")
    assert json.loads(run("prizes", "--json", path)[1]) == [
        {"tier": "zhuangyuan", "name": "电饭煲", "count": 1, "value": 300},
        {"tier": "yixiu", "count": 12},
    ]


@pytest.mark.parametrize(
    ("command", "text", "row"),
    [("prizes", "tier,name,count\n1st prize,毛巾,1\n", "row 2"), ("guests", "Name\nAmy\n毛巾\n", "row 3")],
)
def test_an_encoding_in_doubt_is_refused_until_it_is_named(run, tmp_path, command, text, row):
    path = put(tmp_path / "list.csv", text.encode("gbk"))
    refusal = refused(run(command, path, "--json"))
    assert all(part in refusal for part in (row, "spelt rightly?", "gb18030: 毛巾", "--encoding", "--accept-guesses"))
    status, output, errors = run(command, path, "--json", "--encoding", "GBK")
    assert (status, errors, json.loads(output)[-1]["name"]) == (0, "", "毛巾")
    assert "not in the encoding utf-8" in refused(run(command, path, "--encoding", "utf-8"))


@pytest.mark.parametrize("name", ["klingon", "", "hex", "undefined"])
def test_an_unknown_encoding_is_refused(run, tmp_path, name):
    path = put(tmp_path / "list.csv", LIST)
    assert f"{name!r} is not the name of an encoding" in refused(run("prizes", path, "--encoding", name))


def test_an_open_question_is_refused_by_its_row_unless_guesses_are_accepted(run, tmp_path):
    path = put(tmp_path / "list.csv", b"Name,RSVP\nAmy,Yes\nBo,Maybe\nCy,No\n")
    refusal = refused(run("guests", path))
    assert all(part in refusal for part in ("row 3", "Is Bo coming?", "--accept-guesses"))
    status, output, errors = run("guests", path, "--json", "--accept-guesses")
    assert (status, json.loads(output)) == (0, [{"name": "Amy"}, {"name": "Bo"}])
    (guess,) = errors.splitlines()
    assert "row 3" in guess and "Is Bo coming? Guessed: " in guess


def test_accepting_guesses_says_nothing_of_a_clean_list_and_does_not_take_a_finals_prize(run, tmp_path):
    path = put(tmp_path / "list.csv", LIST)
    assert run("prizes", path, "--accept-guesses") == run("prizes", path)
    put(path, LIST + "状元王,电视,1,3000\n".encode())
    assert "prize for the final" in refused(run("prizes", path, "--accept-guesses"))


def test_the_language_is_the_systems_or_the_flags_before_or_after_the_command(run, tmp_path, monkeypatch):
    path = put(tmp_path / "game.json", BOBING)
    assert "状元" in run("replay", path, "--lang", "zh-Hans")[1]
    assert "狀元" in run("--lang", "zh-Hant", "replay", path)[1]
    monkeypatch.setenv("LANGUAGE", "zh_TW")
    assert "狀元" in run("replay", path)[1]
    assert "no such file" not in refused(run("replay", tmp_path / "missing.json"))


@pytest.mark.parametrize("name", ODD_NAMES.values(), ids=ODD_NAMES)
def test_an_odd_name_prints_on_one_clean_line_and_whole_in_json(run, tmp_path, name):
    path = put(tmp_path / "game.json", record("bobing", "start 1 2", f"join {name}", players=[name, "Leo"]))
    lines = run("replay", path)[1].splitlines()
    assert len(lines) == 6 and all(line.isprintable() and len(line) < 150 for line in lines)
    assert json.loads(run("replay", path, "--json")[1])["players"] == [name, "Leo", name]
    status, output, errors = run(
        "prizes", put(tmp_path / "a.csv", f'tier,name,count\nyixiu,"{name}",1'.encode(errors="replace"))
    )
    line = (output + errors).replace("Emoji cannot be shown here, so they were left out.\n", "")
    assert status in (0, 2) and not any(c < " " for c in line[:-1])


@pytest.mark.parametrize(
    "arguments",
    [
        *("dance", "--colour", "replay", "play", "prizes", "replay a b", "play a --json", "replay a --mute"),
        *("--size", "--size 800", "--size 1x1", "--size 99999x600", "--lang fr", "--seed x", "--display -1"),
        "--display 9",
    ],
)
def test_bad_arguments_are_refused_in_one_line(run, arguments):
    assert any(word in refused(run(*arguments.split())) for word in (*arguments.split(), "FILE"))


@pytest.mark.parametrize("command", ["play", "replay", "prizes"])
def test_a_file_that_cannot_be_used_is_refused_by_name(run, tmp_path, home, command):
    paths = [put(tmp_path / f"{kind}.json", content) for kind, content in DAMAGED.items()]
    for path in (*paths, tmp_path / "missing", tmp_path):
        assert path.name in refused(run(command, path))
    for name in ("new\nline", "\x1b[2J", "nul\0", "long" * 200):
        refused(run(command, tmp_path / name))
    assert not home.exists()


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (DAMAGED["later"], "a later version saved it, in format 2"),
        (b'{\n"format": 1,\nx}', "line 3, column 1"),
        (b" " * (5 * 2**20 + 1), "larger than 5 MB"),
        (record("bobing", *["spill"] * 50_001), "50,000 moves"),
        (record("bobing", rules={"mercy": True}), "no house rule “mercy”"),
        (record("bobing", "start 1 2", "throw 1 2"), "move 2, “throw 1 2”: it needs 6 dice, not 2"),
    ],
    ids=["later", "syntax", "bytes", "moves", "rule", "move"],
)
def test_a_refusal_names_its_cause(run, tmp_path, content, why):
    assert why in refused(run("replay", put(tmp_path / "game.json", content)))


def test_with_no_command_the_menu_fills_the_screen(opened):
    app, _ = opened()
    assert type(app.manager.top).__name__ == "Menu" and app.manager.window.fullscreen


def test_play_opens_a_copy_and_the_flags_last_for_one_run(opened, tmp_path, home):
    path = put(tmp_path / "game.json", PICKOMINO)
    app, size = opened("play", path, "--size", "400x300", "--lang", "zh-Hant", "--mute", "--display", "0")
    assert app.manager.top.shown == replay(PICKOMINO) and json.loads(path.read_bytes()) == PICKOMINO
    assert (size, app.manager.language, app.services.settings.muted) == ((400, 300), "zh-Hant", True)
    assert [game["moves"] for game in saved_games(home)] == [PICKOMINO["moves"]]
    assert not (home / "settings.json").exists()


@pytest.mark.parametrize(("flag", "fullscreen"), [("--fullscreen", True), ("--windowed", False)])
def test_a_flag_overrules_the_saved_screen(opened, home, flag, fullscreen):
    put(home / "settings.json", {"format": 1, "entries": {"fullscreen": not fullscreen}})
    assert opened(flag)[0].manager.window.fullscreen == fullscreen


def test_a_seed_fixes_the_dice(opened):
    seeds = ["--seed", "7"], ["--seed", "7"], []
    first, second, free = (opened("--size", "320x240", *seed)[0].services.context.dice.random() for seed in seeds)
    assert first == second != free


@pytest.mark.parametrize(
    ("game", "moves"),
    [
        ("bobing", ["start 3 2", "throw 4 6 1 1 5 1", "throw 3 5 1 5 2 1", "throw 1 4 4 1 2 1"]),
        ("pickomino", ["roll 3 2 4 w 1 1 5 1", "keep w", "roll 3 5 1 5 2 1 1", "keep 5", "roll 4 4 1 2 1"]),
    ],
)
def test_a_seed_gives_the_same_dice_in_every_release(driver, game, moves):
    app = driver({"format": 1, "game": game, "players": ["Ann", "Bo"]}, size=(320, 240), step=0.25, seed=7)
    app.rest()
    while len(app.table.steps) < len(moves):
        app.click(app.next_click())
    assert [str(step.move) for step in app.table.steps] == moves


def test_a_seed_fixes_the_computers_choices_apart_from_the_dice(opened):
    first, second = (opened("--size", "320x240", "--seed", "7")[0].services.context for _ in range(2))
    assert first.bot_rng.getstate() == second.bot_rng.getstate() != first.dice.getstate()


def test_ctrl_c_is_no_error(run, monkeypatch):
    def interrupt(*args):
        raise KeyboardInterrupt

    monkeypatch.setattr(App, "frame", interrupt)
    assert run("--size", "320x240") == (130, "", "")


# Real processes


def test_replay_and_prizes_load_neither_pygame_nor_numpy(tmp_path):
    code = (
        "import sys; from dicegames.cli import main; main(['replay', sys.argv[1]]); main(['prizes', sys.argv[2]]);"
        "sys.exit(bool({'pygame', 'numpy'} & set(sys.modules)))"
    )
    done = process(put(tmp_path / "game.json", BOBING), put(tmp_path / "list.csv", LIST), code=code)
    assert (done.returncode, done.stderr) == (0, b"")


def test_a_console_without_chinese_gets_escapes(tmp_path):
    done = process("replay", put(tmp_path / "game.json", BOBING), "--lang", "zh-Hans", PYTHONIOENCODING="cp437")
    assert (done.returncode, done.stderr) == (0, b"") and rb"\u963f\u5b37" in done.stdout
    done = process("replay", tmp_path / "没有.json", PYTHONIOENCODING="ascii")
    assert done.returncode == 2 and done.stderr.count(b"\n") == 1


@pytest.mark.skipif(os.name == "nt", reason="Windows reports a closed pipe as a bad argument")
@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_closed_pipe_is_no_error(tmp_path, unbuffered):
    reading, writing = os.pipe()
    os.close(reading)
    with open(writing, "wb") as pipe:
        done = process("replay", put(tmp_path / "game.json", BOBING), stdout=pipe, PYTHONUNBUFFERED=unbuffered)
    assert (done.returncode, done.stderr) == (0, b"")


def test_output_that_cannot_be_written_is_refused(tmp_path):
    path = put(tmp_path / "game.json", BOBING)
    with path.open("rb") as read_only:
        done = process("replay", path, stdout=read_only)
    assert "cannot be written" in refused((done.returncode, "", done.stderr.decode().replace("\r", "")))


def test_with_no_screen_it_says_so():
    done = process(SDL_VIDEODRIVER="none")
    assert done.returncode == 2 and done.stderr.count(b"\n") == 1 and b"no window can be opened" in done.stderr


@pytest.mark.parametrize("broken", ["__init__", "frame"])
def test_an_app_that_cannot_run_logs_why_and_says_where(home, broken):
    code = (
        "import sys; from dicegames import app, cli\n"
        "def bug(*args): raise KeyError(chr(0xD83D) + 'a bug') from ValueError(chr(0xD83D))\n"
        f"app.App.{broken} = bug; sys.exit(cli.main(['--size', '320x240']))"
    )
    done = process(code=code)
    assert done.returncode == 2 and done.stderr.count(b"\n") == 1 and b"errors.log" in done.stderr
    assert "Traceback" in (log := (home / "errors.log").read_text("utf-8")) and "a bug" in log
