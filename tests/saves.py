"""Records and data folders for the tests of saving."""

import json
import os
import sys

ODD_NAMES = {
    "nul": "A\0nn",
    "newline": "Aunt\r\nLi",
    "surrogate": "Bo\ud83d",
    "emoji": "👩‍👩‍👧❤️",
    "long": "长W" * 5000,
    "escape": "\x1b[2J{name}%s\\",
    "invisible": "\u200b",
}
DAMAGED = {
    "empty": b"",
    "cut short": b'{"format": 1, "ga',
    "zeroed": bytes(4096),
    "binary": b"\x89PNG\r\n\x1a\n\xff\x81",
    "a list": b"[]",
    "deep": b"[" * 100_000,
    "later": b'{"format": 2, "game": "mahjong", "entries": {"volume": 1}}',
}
STORES = ("settings", "people", "prize-lists")


def record(game, *moves, players=("阿嬷", "Leo"), **more):
    return {"format": 1, "game": game, "players": list(players), "moves": list(moves), **more}


def put(path, content):
    """Write bytes as they are, and anything else as JSON."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
    return path


def saved_games(home):
    return [json.loads(path.read_bytes()) for path in sorted(home.glob("games/*.json"))]


def failing(code):
    """Stands in for a call that the disk refuses. Permissions cannot do this for tests that run as root."""

    def fail(*args, **more):
        raise OSError(code, os.strerror(code))

    return fail


def calls(work):
    """How many functions, Python's and C's, this thread calls: a measure of work that no busy machine upsets."""
    count = 0

    def note(frame, event, argument):
        nonlocal count
        count += event in ("call", "c_call")

    sys.setprofile(note)
    try:
        work()
    finally:
        sys.setprofile(None)
    return count
