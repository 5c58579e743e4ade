"""One table serves both games: it fills in the dice, keeps the record, saves it, and takes moves back."""

from __future__ import annotations

from concurrent.futures import Future
from dataclasses import asdict
from random import Random
from typing import Any, Generic, TypeVar, cast

from dicegames.i18n import Text
from dicegames.rules import record as records
from dicegames.rules.core import Game, Move
from dicegames.rules.record import Step
from dicegames.storage.games import GameFile
from dicegames.table.seats import PERSON, Customs, Seat, known_fields, new_id, read_seats

G = TypeVar("G", bound=Game)
CHANCE = ("roll", "start", "throw", "spill", "grab")
_HOST = ("join", "leave", "return", "last-round", "end")


class Table(Generic[G]):
    def __init__(self, record: Any, dice: Random, file: GameFile | None = None) -> None:
        self._opening = records.opening(record)
        self._record: dict[str, Any] = {"id": new_id(), **record}
        self.steps = list(records.steps(record))
        self.seats = read_seats(self.game.KEY, self.game.players, record.get("seats"))
        self.customs = Customs(**known_fields(Customs, record.get("table")))
        self.customs.real_dice &= self.game.KEY == "bobing"
        self.dice = dice
        self.file = file  # None for a game that is not kept
        self._saving: Future[None] | None = None

    @property
    def game(self) -> G:
        return cast(G, self.steps[-1].after if self.steps else self._opening)

    def name(self, seat: int) -> Text:
        return self.seats[seat].label

    def play(self, move: Move | str) -> Step:
        """Make a move, rolling any dice that it lacks, and start to save it."""
        before = self.game
        move = before.complete(Move.parse(str(move)), self.dice)
        after, events = before.step(move)
        self.steps.append(Step(before, move, events, after))
        self.save()
        return self.steps[-1]

    @property
    def nearly_full(self) -> bool:
        """Whether the game must end now, if its record is to stay within the limit and open again."""
        return len(self.steps) >= records.MAX_MOVES - 50 and self.game.legal_moves() != [Move("grab")]

    def join(self, seat: Seat) -> Step:
        self.game.play(Move.of("join", seat.name))  # refused before the seat is added
        self.seats.append(seat)
        return self.play(Move.of("join", seat.name))

    # The record

    def record(self) -> dict[str, Any]:
        """The game as it is saved. Keys that this version does not know are kept."""
        first = len(self._opening.players)
        guests = (seat.name for seat in self.seats[first:])
        old_seats, old_table = self._record.get("seats"), self._record.get("table")
        kept = dict(enumerate(old_seats)) if isinstance(old_seats, list) else {}
        return self._record | {
            "players": [seat.name for seat in self.seats[:first]],
            "seats": [_merged(kept.get(index), seat.to_json()) for index, seat in enumerate(self.seats)],
            "table": _merged(old_table, asdict(self.customs)),
            "moves": [f"join {next(guests)}" if s.move.word == "join" else str(s.move) for s in self.steps],
        }

    def save(self) -> None:
        if self.file and len(self.steps) <= records.MAX_MOVES:  # or the file would not open again
            self._saving = self.file.save(self.record())

    @property
    def saved(self) -> bool:
        """Whether the last save has been written, or has failed."""
        return self._saving is None or self._saving.done()

    def rematch(self) -> dict[str, Any]:
        """The record of a new game with the same people and rules."""
        away = getattr(self.game, "away", ())
        seats = [seat for index, seat in enumerate(self.seats) if index not in away]
        seats = seats if len(seats) > 1 else self.seats
        return {key: value for key, value in self._record.items() if key in ("format", "game", "rules", "prizes")} | {
            "players": [seat.name for seat in seats],
            "seats": [seat.to_json() for seat in seats],
            "table": asdict(self.customs.afresh()),
        }

    # Undo

    def undoable(self) -> list[Step]:
        """The steps that Undo would take back: from a person's last deed on, unless that crosses the app's dice."""
        start = len(self.steps)
        while True:
            start -= 1
            if start < 0 or (self.steps[start].move.word in CHANCE and not self.free_undo):
                return []
            if self._by_person(self.steps[start]):
                break
        # Choosing a face and stopping are one deed at the table.
        if self.steps[start].move.word in ("take", "stop"):
            start -= 1
        return self.steps[start:]

    @property
    def free_undo(self) -> bool:
        return self.customs.free_undo or self.customs.real_dice

    def _by_person(self, step: Step) -> bool:
        if step.move.word == "grab":
            return False
        return step.move.word in _HOST or self.customs.real_dice or self.seats[step.before.seat].control == PERSON

    def undo(self) -> None:
        steps = self.undoable()
        if any(step.move.word == "last-round" for step in steps) and self.customs.time_is_up:
            self.customs.change_limit(0)  # or the clock would call it again at once
        del self.steps[len(self.steps) - len(steps) :]
        del self.seats[len(self.game.players) :]
        if isinstance(stored := self._record.get("seats"), list):  # or the next guest inherits the last one's keys
            self._record["seats"] = stored[: len(self.seats)]
        self.save()


def _merged(old: object, new: dict[str, Any]) -> dict[str, Any]:
    return old | new if isinstance(old, dict) else new
