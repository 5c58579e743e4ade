"""A table is one game, with its seats. Every move goes through `Table.submit`, whoever makes it."""

from __future__ import annotations

import threading
from collections.abc import Callable, Collection, Mapping, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field
from functools import partial
from random import Random
from typing import Any, Generic, NamedTuple, Protocol, cast

from dicegames.evening.awards import Award, Feats
from dicegames.evening.guests import Guest, new_id
from dicegames.evening.intents import END, HOST, JOIN, LEAVE, RETURN, AutomaticMove, Intent
from dicegames.evening.options import Options
from dicegames.evening.seats import PERSON, Seat, exchange_birds, give_birds, label_seats, read_seats
from dicegames.evening.spec import GameSpec
from dicegames.evening.tally import Tally
from dicegames.rules import record as records
from dicegames.rules.core import IllegalMoveError, Move
from dicegames.rules.record import G, Step
from dicegames.storage.fields import known_fields, merged, with_key
from dicegames.text.messages import InputError, Msg, Text

_SPARE_MOVES = 50  # a game is ended this far short of the most that a record may hold


def _run_at_once(choose: Callable[[], Move]) -> Future[Move]:
    future: Future[Move] = Future()
    future.set_result(choose())
    return future


@dataclass
class Context:
    """A context holds what the app gives to all of its tables. The defaults suit a game that is only being read."""

    dice: Random = field(default_factory=Random)
    # These two are apart from `dice`, so that a seed gives the same dice whoever plays, and however they shake.
    bot_rng: Random = field(default_factory=Random)
    spill_rng: Random = field(default_factory=Random)
    start_job: Callable[[Callable[[], Move]], Future[Move]] = _run_at_once  # works out a computer player's move
    language: Callable[[], str] = lambda: "en"  # in which a record names a guest who goes by their bird's name


class Listener(Protocol[G]):
    """A listener follows a table. It is called on the thread that made the change, and must not block."""

    def on_step(self, step: Step[G], intent: Intent) -> None:
        """A move was made, and its save has begun."""

    def on_undo(self) -> None:
        """Steps were taken back, or the game was replayed after a change to its record."""


class TableSnapshot(NamedTuple, Generic[G]):
    """A snapshot is a table at one moment. Its parts agree with each other, whatever the table does afterwards."""

    position: G
    steps: Sequence[Step[G]]  # the steps that led to `position`
    seats: Sequence[Seat]  # one for each player of `position`
    version: int

    @property
    def names(self) -> list[Text]:
        return [seat.label for seat in self.seats]


@dataclass
class _Countdown:
    """A countdown is an automatic move that is waiting for its time, and perhaps for a computer player's answer."""

    started_for: tuple[int, AutomaticMove, str]  # the version, the move and the controller; a change restarts it
    choice: Future[Move]
    waited: float = 0


class Table(Generic[G, Options]):
    """A table checks moves, rolls the dice, keeps the record, and makes the moves that need no person.

    Each game subclasses it, names its `spec` and `options_type`, and overrides the methods of the last section.
    `submit` and `fast_forward` may be called from any thread. All else belongs to the thread that calls `tick`.

    >>> from dicegames.pickomino.table import PickominoTable
    >>> record = {"format": 1, "game": "pickomino", "players": ["Ann", "Bo"]}
    >>> table = PickominoTable(record, Context(dice=Random(1)))
    >>> roll = Intent(Move("roll"), table.version)
    >>> print(table.submit(0, roll).move)
    roll 2 5 1 3 1 4 4 4
    >>> print(table.submit(0, roll))  # a repeated click is for a position that has passed
    None
    >>> table.record()["moves"]
    ['roll 2 5 1 3 1 4 4 4']
    """

    spec: GameSpec[G]
    options_type: type[Options]
    opening_words: Collection[str] = ()  # the moves that can be dropped, and made again, if the seats change
    label: Text = ""  # tells the table from the evening's others, if there are any
    plays_without_tv = False  # its players follow it on their phones, even while the host looks at it on the TV
    has_own_bowl = False  # it is played on paper, away from the app

    def __init__(self, record: Any, context: Context | None = None) -> None:
        """Open a game's record. A bad record raises an `InputError` that says why."""
        self._opening = cast(G, records.opening(record))
        self._stored: dict[str, Any] = {"id": new_id(), **record}
        self.steps = cast(list[Step[G]], list(records.steps(record)))
        self.seats = read_seats(self.spec.controllers, self.position.players, record.get("seats"))
        self.options = self.read_options(record.get("table"))
        self.context = context or Context()
        self.version = 0  # grows with every move, and whenever the game is replayed
        self.on_move: Callable[[], None] = lambda: None  # the evening sets this, to save
        self.replayed_version = 0  # the latest version that did not come from a move
        self.rolled_version = 0  # the latest that came from dice which the app rolled
        self._lock = threading.RLock()
        self._listeners: list[Listener[G]] = []
        self._countdown: _Countdown | None = None
        self._part_second = 0.0  # played, and not yet counted in `options.elapsed`
        self.label_seats()

    @classmethod
    def read_options(cls, stored: object) -> Options:
        """Return the options in a record's `table`. An unusable value is replaced by its default."""
        return cls.options_type(**known_fields(cls.options_type, stored))

    @classmethod
    def blank_record(cls) -> dict[str, Any]:
        """Return the smallest record that opens, for a table that is then given its seats by `reseat`."""
        return {"format": records.FORMAT, "game": cls.spec.key, "players": ["?"] * cls.spec.seat_counts[0]}

    @property
    def position(self) -> G:
        return self.steps[-1].after if self.steps else self._opening

    @property
    def over(self) -> bool:
        return self.position.over

    @property
    def outcome(self) -> Text:
        """The outcome says who won a game that is over."""
        return self.spec.outcome(self.position, self.names)

    def snapshot(self, version: int | None = None) -> TableSnapshot[G]:
        """Return the table as it is, or as it was at an earlier `version`, but never from before an undo."""
        with self._lock:
            version = self.version if version is None else max(version, self.replayed_version)
            steps = self.steps[: len(self.steps) - (self.version - version)]
            position = steps[-1].after if steps else self._opening
            return TableSnapshot(position, steps, self.seats[: len(position.players)], version)

    # Seats. Only `Evening` changes who sits here.

    @property
    def names(self) -> list[Text]:
        return [seat.label for seat in self.seats]

    def name(self, seat: int) -> Text:
        return self.seats[seat].label

    def seat_of(self, guest: Guest) -> Seat | None:
        """Return the guest's seat here, even if they are away from it."""
        return next((seat for seat in self.seats if seat.guest is guest), None)

    def is_present(self, guest: Guest) -> bool:
        return any(seat.guest is guest and index not in self.away for index, seat in enumerate(self.seats))

    def joined_late(self, seat: Seat) -> bool:
        return seat in self.seats[len(self._opening.players) :]

    @property
    def present_count(self) -> int:
        return len(self.seats) - len(self.away)

    @property
    def has_moves(self) -> bool:
        """Once a table has moves, a new guest is a late one, who comes in by the move `join`."""
        return bool(self.steps)

    @property
    def keeps_its_seats(self) -> bool:
        """Once somebody has played, a guest who leaves only steps away. Until then their seat goes without trace."""
        return any(step.move.word not in self.opening_words for step in self.steps)

    def submit_for_guest(self, word: str, guest: Guest) -> None:
        """Make the host's move `leave` or `return` for a guest's seat."""
        self.submit(HOST, Intent(Move.of(word, [seat.guest for seat in self.seats].index(guest)), self.version))

    def guest_of_step(self, step: Step[G]) -> Guest | None:
        """Return the guest who joined, left or came back in `step`, if it is such a step."""
        if step.move.word == JOIN:
            return self.seats[len(step.before.players)].guest
        return self.seats[int(step.move.args[0])].guest if step.move.word in (LEAVE, RETURN) else None

    def last_step_is_about(self, guest: Guest) -> bool:
        return self.has_moves and self.guest_of_step(self.steps[-1]) is guest

    @property
    def can_be_played(self) -> bool:
        return len(self.seats) >= self.spec.seat_counts[0]

    def label_seats(self, with_details: Mapping[Guest, str] | None = None) -> None:
        label_seats(self.seats, with_details)

    def offer_own_bird(self, guest: Guest) -> None:
        """Give a guest their own bird, if it is free or, before the first move, if only an unnamed person has it."""
        seat = self.seat_of(guest)
        assert seat
        holder = next((other for other in self.seats if other.bird == guest.bird), None)
        if holder is None:
            seat.take_bird(guest.bird or seat.bird)
        elif not self.has_moves and holder.is_unnamed_person(self.spec.controllers):
            exchange_birds(self.seats, seat, guest.bird)

    def reseat(self, seats: Sequence[Seat]) -> None:
        """Start the game again with these seats, however few they are. Its rules, prizes and options stay."""
        with self._lock:
            self.seats = list(seats)
            give_birds(self.seats)
            self.label_seats()
            players = tuple(seat.stored_name("en") for seat in seats)
            self._opening, self.steps = self.spec.game_type.from_record(players, self._stored), []
            self._tell_of_replay()

    # Moves

    def submit(self, seat: int, intent: Intent) -> Step[G] | None:
        """Make a move for a seat, or for the HOST. A move that is not allowed raises an `IllegalMoveError`.

        An intent that was meant for an earlier position, such as a repeated one, does nothing and returns None.
        """
        with self._lock:
            if intent.version != self.version:
                return None
            self._check_sender(seat, intent.move)
            before = self.position
            move = before.complete(self.resolve(intent), self.context.dice)
            after, events = before.step(move)
            if len(after.players) > len(self.seats):
                assert intent.new_seat, "a guest joins through Evening.add"
                self.seats.append(intent.new_seat)
                self.label_seats()
            step = Step(before, move, events, after)
            self.steps.append(step)
            self.version += 1
            if move != intent.move:
                self.rolled_version = self.version
            self.after_step(step)
            self.on_move()
            for listener in self._listeners:
                listener.on_step(step, intent)
            return step

    def _check_sender(self, seat: int, move: Move) -> None:
        position = self.position
        if move.word in self.spec.host_words:
            if seat != HOST:
                raise IllegalMoveError(Msg("only the host can make that move"))
        elif seat != position.seat:
            raise IllegalMoveError(Msg("it is not that player's turn"))
        elif move.word in self.spec.chance_words and not self.options.real_dice and move not in position.legal_moves():
            # A legal roll is listed by its bare word, so one that brings its own faces is not among them.
            raise IllegalMoveError(Msg("the app rolls the dice at this table, when a roll is due"))

    def subscribe(self, listener: Listener[G]) -> None:
        with self._lock:
            self._listeners.append(listener)

    def unsubscribe(self, listener: Listener[G]) -> None:
        with self._lock:
            self._listeners = [other for other in self._listeners if other is not listener]

    def _tell_of_replay(self) -> None:
        self.version = self.replayed_version = self.version + 1
        for listener in self._listeners:
            listener.on_undo()

    # Time

    def tick(self, seconds: float, speed: float = 1, is_held: bool = False) -> None:
        """Let time pass: run the clock and, unless the table `is_held`, make an automatic move if one is due.

        `speed` shortens the waits before such moves, and leaves the clock alone.
        """
        with self._lock:
            if self.over:
                return
            whole_seconds, self._part_second = divmod(self._part_second + seconds, 1)
            self.options.elapsed += int(whole_seconds)
            automatic = self.automatic_move()
            if automatic is None:
                self._countdown = None
            elif not is_held:
                self._count_down(automatic, seconds * speed)

    def automatic_move(self) -> AutomaticMove | None:
        """Return what the table will do next without a person, if anything."""
        with self._lock:
            if self.over:
                return None
            if self.nearly_full and self.host_can_move:
                return AutomaticMove(HOST, END)
            return self.move_without_person()

    def fast_forward(self) -> None:
        """Make automatic moves without their delays, until a person is needed. It is slow, so call it on a worker."""
        while True:
            with self._lock:
                automatic = self.automatic_move()
                if automatic is None:
                    return
                position, version, controller = self.position, self.version, self._controller_to_move
                countdown, self._countdown = self._countdown, None
            if countdown and countdown.started_for == (version, automatic, controller):
                move = countdown.choice.result()  # choosing again would draw on `bot_rng` twice
            else:
                move = automatic.move or self.choose_move(position, controller)
            self.submit(automatic.seat, Intent(move, version))

    @property
    def _controller_to_move(self) -> str:
        return self.seats[self.position.seat].controller

    def _count_down(self, automatic: AutomaticMove, seconds: float) -> None:
        started_for = self.version, automatic, self._controller_to_move
        if self._countdown is None or self._countdown.started_for != started_for:
            move, choose = automatic.move, partial(self.choose_move, self.position, self._controller_to_move)
            choice = _run_at_once(lambda: move) if move else self.context.start_job(choose)
            self._countdown = _Countdown(started_for, choice)
        self._countdown.waited += seconds
        if self._countdown.waited >= automatic.delay and self._countdown.choice.done():
            choice, self._countdown = self._countdown.choice, None
            self.submit(automatic.seat, Intent(choice.result(), self.version))

    @property
    def nearly_full(self) -> bool:
        """A game that is nearly full must end, if its record is to stay within the limit and open again."""
        return len(self.steps) >= records.MAX_MOVES - _SPARE_MOVES

    # Undo. Scenes and phones call `Evening.undo`, as a guest's move may also have changed another table.

    def undoable(self, even_dice: bool = False) -> list[Step[G]]:
        """Return the steps from a person's last action on, or none if they include dice that the app has rolled.

        With `even_dice`, return the steps that Undo would take back if the table allowed that.
        """
        may_undo_dice = even_dice or self.options.free_undo or self.options.real_dice
        with self._lock:
            for index in reversed(range(len(self.steps))):
                step = self.steps[index]
                if step.move.word in self.spec.chance_words and not may_undo_dice:
                    break
                if not self.continues_previous(step) and self._was_made_by_a_person(step):
                    return self.steps[index:]
            return []

    def _was_made_by_a_person(self, step: Step[G]) -> bool:
        is_hosts = step.move.word in self.spec.host_words or self.options.real_dice
        return is_hosts or self.seats[step.before.seat].controller == PERSON

    def take_back(self, steps: Sequence[Step[G]]) -> None:
        """Remove `steps`, which are the latest ones, and the seat of any guest who joined in them."""
        with self._lock:
            del self.steps[-len(steps) :]
            if len(self.seats) > len(self.position.players):
                del self.seats[len(self.position.players) :]
                self.label_seats()
            self.after_undo(steps)
            self._tell_of_replay()

    # The record

    @property
    def id(self) -> str:
        """The id is that of the game's record, or empty if the record has an unusable one."""
        stored = self._stored["id"]
        return stored if isinstance(stored, str) else ""

    def record(self) -> dict[str, Any]:
        """Return the game as it is saved. Keys that this version does not know are kept.

        A late guest is not among `players`. Their `join` move is written anew, with the name that they have now.
        """
        with self._lock:
            names = [seat.stored_name(self.context.language()) for seat in self.seats]
            return self._stored | {
                "players": names[: len(self._opening.players)],
                "seats": [seat.to_json() for seat in self.seats],
                "table": merged(self._stored.get("table"), self.options.to_json()),
                "moves": [_move_text(step, names) for step in self.steps],
            }

    def stored(self, key: str) -> object:
        """Return what the record has under a key that only `amend` or `store` changes, or None."""
        return self._stored.get(key)

    def store(self, key: str, value: object) -> None:
        """Set a key of the record that has no effect on the game or, with None, remove it."""
        self._stored = with_key(self._stored, key, value)

    def amend(self, changes: dict[str, Any]) -> None:
        """Change keys of the record, and replay it for the same seats. If the record is refused, nothing changes."""
        with self._lock:
            record = self.record() | changes
            if not self.can_be_played:  # so there are no moves, and too few players for a record
                self._opening = self.spec.game_type.from_record(self._opening.players, record)
                self._stored |= changes
                return
            opening, steps = records.opening(record), list(records.steps(record))
            if len((steps[-1].after if steps else opening).players) != len(self.seats):
                raise InputError(Msg("Nobody can come or go just now."))
            self._opening, self.steps = cast(G, opening), cast(list[Step[G]], steps)
            self._stored |= changes
            self._tell_of_replay()

    # One game after another

    @property
    def tally(self) -> Tally:
        """The tally counts the games finished here. A record stores only earlier ones, so Undo has none to take off."""
        earlier = Tally.read(self._stored.get("tally"))
        if not self.over:
            return earlier
        return earlier.after_game(self.seats[seat].guest.id for seat in self.spec.winners(self.position))

    def move_wins(self, old_id: str, new_id: str) -> None:
        """Credit the earlier games that were won under one id to another."""
        earlier = Tally.read(self._stored.get("tally"))
        if old_id in earlier.wins:
            self._stored["tally"] = merged(self._stored["tally"], earlier.with_wins_moved(old_id, new_id).to_json())

    def rematch(self, left_out: Collection[int] = ()) -> dict[str, Any]:
        """Return the record of a new game with the same rules, for all but the seats that are `left_out`."""
        seats = [self.seats[seat] for seat in self.spec.rematch_order(self.position) if seat not in left_out]
        return {key: self._stored[key] for key in ("format", "game", "rules") if key in self._stored} | {
            "players": [seat.stored_name(self.context.language()) for seat in seats],
            "seats": [seat.to_json() for seat in seats],
            "table": self.options.for_new_game().to_json(),
            "tally": self.tally.to_json(),
        }

    # What a game may override

    @property
    def is_started(self) -> bool:
        """A table that has started goes on when the TV turns to the hall, or to another table."""
        return self.has_moves

    @property
    def seconds_to_roll(self) -> float:
        """Off the TV, the app's dice tumble on a phone for this long before their faces are told."""
        return 1.0

    @property
    def host_can_move(self) -> bool:
        """The host can move when the rules take a host's move, such as `end`, in the present position."""
        return not self.over

    @property
    def away(self) -> Collection[int]:
        """A seat is away if its guest has stepped away, or has moved to another table."""
        return ()

    def move_without_person(self) -> AutomaticMove | None:
        """Return the move that needs no person in the present position, if there is one. Every tick asks."""
        return None

    def choose_move(self, position: G, controller: str) -> Move:
        """Return a computer player's move. This runs on a worker, so it may take its time."""
        raise NotImplementedError

    def resolve(self, intent: Intent) -> Move:
        """Return the move that an accepted intent becomes, before its dice are rolled."""
        return intent.move

    def after_step(self, step: Step[G]) -> None:
        """Bring the options up to date with a move, before it is saved."""

    def after_undo(self, steps: Sequence[Step[G]]) -> None:
        """Bring the options up to date with the loss of `steps`."""

    def continues_previous(self, step: Step[G]) -> bool:
        """Return whether Undo takes `step` back together with the step before it."""
        return False

    def describe_undo(self, steps: Sequence[Step[G]]) -> Text:
        """Say what taking `steps` back would mean."""
        return self.spec.narrate(steps[0], self.names).headline

    def awards(self) -> Sequence[Award | None]:
        """Return each seat's award or None, or an empty list in a game that gives no awards."""
        return ()

    def feats(self) -> Feats:
        """Return what the family's book remembers of the finished game."""
        return Feats()


def _move_text(step: Step[Any], names: Sequence[str]) -> str:
    return f"{JOIN} {names[len(step.before.players)]}" if step.move.word == JOIN else str(step.move)


AnyTable = Table[Any, Any]
