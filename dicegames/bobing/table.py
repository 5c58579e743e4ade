"""A table of Bobing adds its options, automatic throws, rushes, spills, and the ticks of those who have collected."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any, Self

from dicegames.bobing.moves import GRAB, LAST_ROUND, SPILL, START, THROW, THROW_WORDS, spill_chance
from dicegames.bobing.positions import has_stalled, throws_since_a_win
from dicegames.bobing.prizes.account import Account, Tick, Winnings, prizes_left
from dicegames.bobing.spec import AUTO, BOBING
from dicegames.evening.awards import Award, Feats
from dicegames.evening.intents import HOST, JOIN, AutomaticMove, Intent
from dicegames.evening.options import MAX_SECONDS, TableOptions
from dicegames.evening.seats import Seat
from dicegames.evening.table import Context, Table, TableSnapshot
from dicegames.rules.bobing import Bobing
from dicegames.rules.bobing.prizes import FULL_SET, Line, read_lines
from dicegames.rules.bobing.ranks import Throw
from dicegames.rules.core import Move
from dicegames.rules.record import MAX_MOVES, Step
from dicegames.text.messages import InputError, Msg, Plural, Text, stacked

# An automatic move waits for this many seconds.
_OPENING_THROW = 0.36  # until the table has slid into view
_THROW = 0.9
_ROLL_IN_A_RUSH = 0.3


@dataclass
class BobingOptions(TableOptions):
    """A Bobing record stores these under `table`."""

    real_dice: bool = False
    spills: bool = True  # a hard shake can send a die out of the bowl
    time_limit: int = 0  # seconds of play; 0 for none
    first_limit: int = -1  # the time limit before it was changed in play, for Play again; -1 if it was not
    auto_rush: bool = False  # a rush begins by itself after each round that wins nothing
    title: str = ""  # the family's own, for the picture and the workbook
    # Under a seat's number, what its guest has collected: a count for each tier, and one for each line of the list.
    # These two are replaced and never changed, as the writer's thread may be reading them.
    collected: dict[str, object] = field(default_factory=dict)
    collected_lines: dict[str, object] = field(default_factory=dict)

    def __post_init__(self) -> None:
        super().__post_init__()
        self.time_limit = min(max(self.time_limit, 0), MAX_SECONDS)

    @property
    def time_is_up(self) -> bool:
        return 0 < self.time_limit <= self.elapsed

    @property
    def seconds_left(self) -> int:
        return max(0, self.time_limit - self.elapsed)

    def change_limit(self, seconds: int) -> None:
        if self.elapsed and self.first_limit < 0:
            self.first_limit = self.time_limit
        self.time_limit = seconds

    def move_ticks(self, new_keys: Mapping[str, str]) -> None:
        """Store each tick under its new key, and take away those that have none."""
        self.collected, self.collected_lines = (
            {new_keys[key]: tick for key, tick in ticks.items() if key in new_keys}
            for ticks in (self.collected, self.collected_lines)
        )

    def for_new_game(self) -> Self:
        limit = self.time_limit if self.first_limit < 0 else self.first_limit
        options = replace(self, time_limit=limit, first_limit=-1, elapsed=0)
        options.move_ticks({})
        return options


class BobingTable(Table[Bobing, BobingOptions]):
    """This table throws for the seats that have asked it to, and gives an account of its prizes.

    In a *rush* it throws for everyone, as fast as the TV shows the throws, until somebody wins. A rush is not stored.
    """

    spec = BOBING
    options_type = BobingOptions
    opening_words = START.word, JOIN

    def __init__(self, record: Any, context: Context | None = None) -> None:
        super().__init__(record, context)
        self._rush = range(0)  # the numbers of the steps that the latest rush makes
        for seat in range(len(self.seats)):
            # A tick that was stored by tier alone is taken to be for the prizes of those tiers that the seat has now.
            if str(seat) in self.options.collected and str(seat) not in self.options.collected_lines:
                prizes = self.prizes_won(seat, self.position)
                if self.options.collected[str(seat)] == _by_tier(prizes):
                    self._tick_off(str(seat), prizes)

    # Who is winning

    @property
    def has_throws(self) -> bool:
        return any(step.move.word in THROW_WORDS for step in self.steps)

    @property
    def leader(self) -> Seat | None:
        """The leader wears the hat."""
        return self.seats[self.position.leader.seat] if self.position.leader else None

    @property
    def winner(self) -> Seat | None:
        """The winner is the table's 状元, once that is settled."""
        return self.leader if self.over else None

    @property
    def leading_throw(self) -> Throw | None:
        return self.position.leader.throw if self.position.leader else None

    @property
    def progress(self) -> Msg:
        """The progress says in a few words how far the table is."""
        if self.winner:
            return Msg("Finished")
        if not self.can_be_played:
            return Msg("Too few to play")
        return Msg("No Top Scholar") if self.over else progress_after(self.steps)

    # Who has won what

    def prizes_won(self, seat: int, position: Bobing) -> Counter[Line]:
        return Counter(position.prizes.winnings(seat))

    def account(self, snapshot: TableSnapshot[Bobing] | None = None) -> Account:
        """Say where each of the table's prizes is, now or at the moment of `snapshot`."""
        position, _, seats, _ = snapshot or self.snapshot()
        winnings = []
        for seat in position.standings():
            prizes = self.prizes_won(seat, position)
            winnings.append(Winnings(seats[seat], prizes, self._tick_of(str(seat), prizes)))
        return Account(self.label, winnings, prizes_left(position), Counter())

    def _tick_of(self, key: str, prizes: Counter[Line]) -> Tick:
        """A tick is stored as the prizes that it was for, so it holds for just as long as those are the seat's."""
        by_tier, by_line = (ticks.get(key) for ticks in (self.options.collected, self.options.collected_lines))
        if not by_tier or not isinstance(by_tier, dict):
            return Tick.WAITING if prizes else Tick.NOTHING_WON
        return Tick.COLLECTED if (by_tier, by_line) == (_by_tier(prizes), self._by_line(prizes)) else Tick.CHANGED

    def tick_keys(self) -> dict[Seat, str]:
        """Return the key under which each seat's tick is stored."""
        return {seat: str(index) for index, seat in enumerate(self.seats)}

    def toggle_collected(self, seat: Seat) -> None:
        """Tick a seat's prizes off, or take the tick away. `BobingEvening.toggle_collected` also saves."""
        keys, winnings = self.tick_keys(), self.account().of(seat.guest)
        if winnings and winnings.prizes and winnings.tick is not Tick.COLLECTED:
            self._tick_off(keys[seat], winnings.prizes)
        else:
            self.options.move_ticks({key: key for other, key in keys.items() if other is not seat})

    def reseat(self, seats: Sequence[Seat]) -> None:
        """Replace the seats, and have each tick follow its guest. A reported winner has a prize before any move."""
        with self.ticks_following_guests():
            super().reseat(seats)

    @contextmanager
    def ticks_following_guests(self) -> Iterator[None]:
        """Move each tick to the key that its guest has after the block."""
        old_keys = {seat.guest: key for seat, key in self.tick_keys().items()}
        yield
        new_keys = {seat.guest: key for seat, key in self.tick_keys().items()}
        self.options.move_ticks({key: new_keys[guest] for guest, key in old_keys.items() if guest in new_keys})

    def _tick_off(self, key: str, prizes: Counter[Line]) -> None:
        self.options.collected = self.options.collected | {key: _by_tier(prizes)}
        self.options.collected_lines = self.options.collected_lines | {key: self._by_line(prizes)}

    def _by_line(self, prizes: Counter[Line]) -> dict[str, int]:
        """Count prizes by the number of their line in the list, which stays the same when a prize is renamed."""
        return {str(self.position.prizes.lines.index(line)): count for line, count in prizes.items()}

    # Playing

    @property
    def host_can_move(self) -> bool:
        return bool(self.position.order) and not self.position.lights_out and not self.over

    @property
    def away(self) -> Collection[int]:
        return self.position.away

    @property
    def seconds_to_roll(self) -> float:
        return _ROLL_IN_A_RUSH if self.is_rushing(len(self.steps) - 1) else super().seconds_to_roll

    def is_rushing(self, step_count: int) -> bool:
        """Return whether a rush goes on after that many steps. The TV and the phones count those that they show."""
        return step_count in self._rush and not self.options.real_dice

    def start_rush(self) -> None:
        if has_stalled(self.steps):
            self._rush = range(len(self.steps), MAX_MOVES)

    def stop_rush(self) -> None:
        self._rush = range(0)

    def set_time_left(self, seconds: int | None) -> None:
        """Set or take away the time limit, unless the last round has been called already."""
        if not self.position.last_round_called:
            self.options.change_limit(0 if seconds is None else self.options.elapsed + seconds)

    def throws_for(self, seat: int) -> bool:
        """Return whether the app throws for a seat."""
        return not self.options.real_dice and self.seats[seat].controller == AUTO

    def move_without_person(self) -> AutomaticMove | None:
        position, options = self.position, self.options
        if position.lights_out:
            return AutomaticMove(position.seat, GRAB)
        if not position.order:
            return None if options.real_dice else AutomaticMove(position.seat, START, _OPENING_THROW)
        if options.time_is_up and not position.last_round_called:
            return AutomaticMove(HOST, LAST_ROUND)
        if self.is_rushing(len(self.steps)):
            return AutomaticMove(position.seat, THROW)
        if self.throws_for(position.seat):
            return AutomaticMove(position.seat, THROW, _THROW)
        return None

    def resolve(self, intent: Intent) -> Move:
        """A hard shake may turn a throw into a spill."""
        may_spill = intent.move == THROW and self.options.spills
        if may_spill and intent.energy and self.context.spill_rng.random() < spill_chance(intent.energy):
            return SPILL
        return intent.move

    def after_step(self, step: Step[Bobing]) -> None:
        if self.is_rushing(len(self.steps) - 1):
            if not throws_since_a_win(self.steps) or step.after.over or step.after.lights_out:
                self._rush = range(self._rush.start, len(self.steps))
        elif self.options.auto_rush and step.move.word in THROW_WORDS:
            # After Stop, the players get to finish a round of their own.
            ends_a_round = throws_since_a_win(self.steps) % len(step.after.present) == 0
            if ends_a_round:
                self.start_rush()

    def continues_previous(self, step: Step[Bobing]) -> bool:
        """The grab belongs to the throw that put the lights out."""
        return step.move.word == GRAB.word

    def after_undo(self, steps: Sequence[Step[Bobing]]) -> None:
        self.stop_rush()
        # A later guest may get the number of a seat that has gone.
        self.options.move_ticks({key: key for key in self.tick_keys().values()})
        if self.options.time_is_up and any(step.move == LAST_ROUND for step in steps):
            self.options.change_limit(0)  # or the clock would call the last round again at once

    def describe_undo(self, steps: Sequence[Step[Bobing]]) -> Text:
        first, *later = steps
        lines = [self.spec.narrate(first, self.names).headline]
        if first.move == LAST_ROUND and self.options.time_is_up:
            lines = [Msg("Time ran out. The time limit is dropped too.")]
        if throws := sum(step.move.word in THROW_WORDS for step in later):
            lines.append(Plural("The {n} throw since then goes too.", "The {n} throws since then go too.", n=throws))
        if any(step.move.word in self.spec.chance_words for step in steps) and not self.options.real_dice:
            lines.append(Msg("The dice will be thrown afresh."))
        return stacked(lines)

    # After the game

    def awards(self) -> Sequence[Award | None]:
        from dicegames.bobing.awards import awards  # here, as the menu does not need it

        return awards(self.position, self.steps)

    def feats(self) -> Feats:
        from dicegames.bobing.awards import feats

        return feats(self.position, self.steps)

    def rematch(self, left_out: Collection[int] = ()) -> dict[str, Any]:
        """The new game has the whole prize list, even if this one was for what an earlier one had left."""
        prizes = self._stored.get("full_prizes")
        try:
            read_lines(prizes)
        except InputError:  # the key is missing, or a record from elsewhere holds something else there
            prizes = self._stored.get("prizes")
        return super().rematch(left_out) | ({} if prizes is None else {"prizes": prizes})

    def rematch_for_what_is_left(self, left_out: Collection[int] = ()) -> dict[str, Any]:
        """Return the record of a new game for the prizes that nobody has won. It remembers the whole list."""
        record = self.rematch(left_out)
        left = [line._replace(quantity=count).to_json() for line, count in prizes_left(self.position).items()]
        return record | {"prizes": left, "full_prizes": record.get("prizes", [line.to_json() for line in FULL_SET])}


def progress_after(steps: Sequence[Step[Bobing]]) -> Msg:
    """Say how far these steps have taken a game that is not over."""
    if not any(step.move.word in THROW_WORDS for step in steps):
        return Msg("Not begun")
    position = steps[-1].after
    if position.last_round or not position.prizes.lower_tiers_left:
        return Msg("Nearly over")
    return Plural("{n} prize left", "{n} prizes left", n=position.prizes.lower_tiers_left)


def _by_tier(prizes: Counter[Line]) -> dict[str, int]:
    return dict(Counter(line.tier for line in prizes.elements()))
