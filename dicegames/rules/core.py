"""Every game is made of moves, events and immutable positions."""

from __future__ import annotations

import reprlib
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, ClassVar, Self

from dicegames.text.messages import InputError, Msg, Plural


class IllegalMoveError(InputError):
    """The move cannot be played in this position."""


@dataclass(frozen=True, slots=True)
class Move:
    """A move is a word and its arguments. `str()` gives its text in a record."""

    word: str
    args: tuple[str, ...] = ()

    @classmethod
    def parse(cls, text: str) -> Move:
        word, *rest = text.split(maxsplit=1) or [""]
        tail = rest[0].strip() if rest else ""
        # A guest's name may have spaces in it.
        return cls(word, (tail,) if word == "join" and tail else tuple(tail.split()))

    @classmethod
    def of(cls, word: str, *args: object) -> Move:
        return cls(word, tuple(map(str, args)))

    def __str__(self) -> str:
        return " ".join((self.word, *self.args))

    def dice(self, count: int, faces: Sequence[str] = "123456") -> tuple[int, ...]:
        """Return the `count` dice that the move must give, each as 1 to 6."""
        if (given := len(self.args)) != count:
            why = Plural("it needs {n} die, not {given}", "it needs {n} dice, not {given}", n=count, given=given)
            raise IllegalMoveError(why)
        for face in self.args:
            if len(face) != 1 or face not in faces:
                raise IllegalMoveError(Msg("no die has the face “{face}”", face=excerpt(face)))
        return tuple(faces.index(face) + 1 for face in self.args)

    def numbers(self, count: int) -> list[int]:
        """Return the `count` whole numbers that the move must give."""
        if len(self.args) != count or not all(arg.isascii() and arg.isdigit() and len(arg) < 5 for arg in self.args):
            raise IllegalMoveError(Plural("it needs {n} whole number", "it needs {n} whole numbers", n=count))
        return [int(arg) for arg in self.args]

    def require_no_args(self) -> None:
        if self.args:
            raise IllegalMoveError(Msg("nothing may follow “{word}”", word=self.word))


class Event:
    """An event is something that a move caused. Captions, sounds and animation follow the events."""


class Game(ABC):
    """A game's position is immutable: a move gives a new one. `play`, `legal_moves` and `summary` are public."""

    KEY: ClassVar[str]  # a record's `game`
    SEATS: ClassVar[range]  # how many can play
    players: tuple[str, ...]
    seat: int  # whose turn it is
    over: bool

    def play(self, move: Move | str) -> Self:
        """Return the position after `move`, or raise `IllegalMoveError`.

        >>> from dicegames.rules import replay
        >>> start = replay({"format": 1, "game": "pickomino", "players": ["Ann", "Bo"]})
        >>> start.play("roll 1 1 3 4 5 5 w w").play("keep 5").total
        10
        >>> start.play("keep 5")
        Traceback (most recent call last):
        dicegames.rules.core.IllegalMoveError: the dice must be rolled first
        """
        return self.step(move)[0]

    def step(self, move: Move | str) -> tuple[Self, list[Event]]:
        """Return the position after `move`, and the events that the move caused.

        >>> from dicegames.rules import replay
        >>> game = replay({"format": 1, "game": "pickomino", "players": ["Ann", "Bo"]})
        >>> after, events = game.play("roll 1 1 3 4 5 5 w w").step("keep 5")
        >>> events
        [Kept(seat=0, face=5, count=2)]
        """
        if not isinstance(move, Move | str):
            raise IllegalMoveError(Msg("a move must be text"))
        if self.over:
            raise IllegalMoveError(Msg("the game is over"))
        events: list[Event] = []
        return self._apply(Move.parse(move) if isinstance(move, str) else move, events), events

    @classmethod
    @abstractmethod
    def from_record(cls, players: tuple[str, ...], record: Mapping[str, Any]) -> Self:
        """Return the position before the first move of `record`."""

    @abstractmethod
    def legal_moves(self) -> list[Move]:
        """Return the moves that the player may make. One that chance completes is listed by its word alone."""

    @abstractmethod
    def complete(self, move: Move, rng: Random) -> Move:
        """Return `move` with whatever chance decides filled in. Any other move is returned as it is."""

    @abstractmethod
    def summary(self) -> dict[str, Any]:
        """Return the position as plain JSON data."""

    @abstractmethod
    def _apply(self, move: Move, events: list[Event]) -> Self:
        """Return the position after `move`, and append what it caused to `events`."""


def excerpt(value: object) -> str:
    """Return a value from outside as text that is safe and short enough for a one-line message."""
    whole = reprlib.repr(value) if isinstance(value, list | dict) else str(value)  # str() fails on deep nesting
    text = "".join(c if c.isprintable() else " " for c in whole[:61])
    return text if len(text) <= 60 else text[:59] + "…"


def unknown_move_error(move: Move) -> IllegalMoveError:
    return IllegalMoveError(Msg("this game has no move “{word}”", word=excerpt(move.word)))
