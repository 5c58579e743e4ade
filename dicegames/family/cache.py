"""`book.cache` holds the summaries of the records that have been read. It can be deleted, and is then made again.

It is gzip, whose checksum shows any damage. Each game is a line of JSON, as parsing them all in one call would hold
Python's lock for several frames.
"""

import gzip
import json
import sys
import zlib
from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from dicegames import __version__
from dicegames.evening.awards import Feat
from dicegames.family.summary import Player, Summary, translated, translations
from dicegames.storage import files
from dicegames.storage.games import Stamp

# Another release may judge or word a game differently. Between releases, raise the number to the same effect.
_HEADING = f"dicegames {__version__}, book 6"


class Cached(NamedTuple):
    """An entry of the cache says what a game's file held when it had this stamp."""

    stamp: Stamp
    summaries: tuple[Summary, ...]  # none for a game that does not count, and several for a party


def load(path: Path) -> dict[str, Cached]:
    """Return the entries under the names of the games' files. A cache that cannot be used is an empty one."""
    try:
        heading, *lines = gzip.decompress(files.read_bytes(path)).decode().splitlines()
        return dict(map(_read_line, lines)) if heading == _HEADING else {}
    except (OSError, EOFError, zlib.error, ValueError, TypeError):
        return {}


def save(path: Path, cached: Mapping[str, Cached]) -> None:
    """Write the cache. A failure loses nothing, so it is neither reported nor retried."""
    lines = [json.dumps([name, stamp, *map(_to_json, games)]) for name, (stamp, games) in cached.items()]
    with suppress(OSError):
        files.write_atomically(path, gzip.compress("\n".join([_HEADING, *lines]).encode(), compresslevel=6))


def _to_json(summary: Summary) -> list[Any]:
    def feat(feat: Feat | None) -> object:
        return feat and [feat.merit, translations(feat.words), feat.pieces]

    players = [
        [*player[:-2], feat(player.feat), player.award and translations(player.award)] for player in summary.players
    ]
    date, evening = summary.date.isoformat(), [summary.evening_id, *translations(summary.title)]
    return [summary.game, summary.id, date, summary.moves, players, feat(summary.winning), evening]


def _read_line(line: str) -> tuple[str, Cached]:
    name, stamp, *games = json.loads(line)
    return name, Cached(Stamp(*stamp), tuple(_read_summary(*game) for game in games))


def _read_summary(game: str, game_id: str, date: str, moves: int, players: Any, winning: Any, evening: Any) -> Summary:
    seated = tuple(_read_player(*player) for player in players)
    feat, (evening_id, *title) = winning and _read_feat(*winning), evening
    return Summary(game, game_id, datetime.fromisoformat(date), moves, seated, feat, evening_id, translated(*title))


def _read_player(guest_id: str, name: str, bird: str, *rest: Any) -> Player:
    guest_id, name, bird = map(sys.intern, (guest_id, name, bird))  # the same few are in every game
    *flags, feat, award = rest
    return Player._make([guest_id, name, bird, *flags, feat and _read_feat(*feat), award and translated(*award)])


def _read_feat(merit: list[int], words: list[str], pieces: str) -> Feat:
    return Feat(tuple(merit), translated(*words), pieces)
