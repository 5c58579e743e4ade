"""A record holds a whole game: who plays, by which rules, and every move."""

from collections.abc import Iterator, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from dicegames.rules.bobing import Bobing
from dicegames.rules.core import Event, Game, IllegalMoveError, Move, excerpt
from dicegames.rules.pickomino import Pickomino
from dicegames.text.messages import InputError, Msg, joined

FORMAT = 1
MAX_MOVES = 50_000
G = TypeVar("G", bound=Game)


class Step(NamedTuple, Generic[G]):
    """A step is one played move, with its events and the positions before and after it."""

    before: G
    move: Move
    events: list[Event]
    after: G


def replay(record: Mapping[str, Any]) -> Game:
    """Return the position that `record` leads to. A bad record raises a `ValueError` that says why.

    >>> record = {"format": 1, "game": "bobing", "players": ["Ann", "Bo"]}
    >>> replay(record | {"moves": ["start 3 4", "throw 4 4 1 2 3 6"]}).summary()["last_rank"]
    'erju'
    >>> replay(record | {"moves": ["start 3 7"]})
    Traceback (most recent call last):
    dicegames.rules.core.IllegalMoveError: move 1, “start 3 7”: no die has the face “7”
    """
    game = opening(record)
    for step in steps(record):
        game = step.after
    return game


def steps(record: Mapping[str, Any]) -> Iterator[Step[Game]]:
    """Replay a record, a move at a time."""
    game = opening(record)
    for number, text in enumerate(record.get("moves", []), 1):
        try:
            after, events = game.step(text)
        except IllegalMoveError as error:
            message = Msg("move {number}, “{move}”: {why}", number=number, move=excerpt(text), why=error.message)
            raise IllegalMoveError(message) from None
        yield Step(game, Move.parse(str(text)), events, after)
        game = after


def opening(record: object) -> Game:
    """Check a record's form, and return the position before its first move."""
    if not isinstance(record, Mapping):
        raise InputError(Msg("a record must be a JSON object"))
    check_format(record, FORMAT)
    key = record.get("game")
    if not isinstance(key, str) or key not in GAMES:
        known, given = joined(GAMES, Msg(" or ")), excerpt("" if key is None else key)
        raise InputError(Msg("“game” must be {known}, not “{game}”", known=known, game=given))
    game = GAMES[key]
    players = record.get("players")
    if not isinstance(players, list | tuple) or not all(isinstance(name, str) and name.strip() for name in players):
        raise InputError(Msg("“players” must be a list of names"))
    if len(players) not in game.SEATS:
        fewest, most = game.SEATS[0], game.SEATS[-1]
        raise InputError(
            Msg("this game is for {fewest} to {most} players, not {n}", fewest=fewest, most=most, n=len(players))
        )
    moves = record.get("moves", [])
    if not isinstance(moves, list | tuple):
        raise InputError(Msg("“moves” must be a list"))
    if len(moves) > MAX_MOVES:
        raise InputError(Msg("a game can have at most {limit:,} moves", limit=MAX_MOVES))
    return game.from_record(tuple(players), record)


def check_format(data: Mapping[str, Any], known: int) -> None:
    version = data.get("format")
    if type(version) is not int or version < 1:
        raise InputError(Msg("“format” must be a version number, such as 1"))
    if version > known:
        raise InputError(Msg("a later version saved it, in format {version}: update the app", version=excerpt(version)))


GAMES: dict[str, type[Game]] = {
    Pickomino.KEY: Pickomino,
    Bobing.KEY: Bobing,
}
