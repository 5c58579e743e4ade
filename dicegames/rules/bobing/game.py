"""A game of Bobing goes through its moves and turns to its end."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, Self

from dicegames.rules.bobing import events as ev
from dicegames.rules.bobing import payouts
from dicegames.rules.bobing.contest import Contest
from dicegames.rules.bobing.events import Claim
from dicegames.rules.bobing.options import Rules, house_rules
from dicegames.rules.bobing.prizes import TIERS, TOP, Prizes, lines_of
from dicegames.rules.bobing.ranks import Throw, judge, read_call, wins_outright
from dicegames.rules.core import Event, Game, IllegalMoveError, Move, unknown_move_error
from dicegames.text.messages import Msg

_MOVE_WORDS = ("start", "throw", "call", "spill", "grab", "join", "leave", "return", "place", "last-round", "end")


@dataclass(frozen=True)
class Bobing(Game):
    """A position in Bobing is immutable: `play` returns the next one.

    >>> game = Bobing.from_record(("Ann", "Bo"), {}).play("start 3 4")
    >>> game = game.play("throw 4 4 1 2 3 6").play("throw 4 4 4 4 2 3")
    >>> game.prizes.won(0, "erju"), game.prizes.left("erju")
    (1, 15)
    >>> game.players[game.leader.seat], str(game.leader.throw.name)
    ('Bo', 'Four 4s + 5')
    """

    KEY = "bobing"
    SEATS = range(2, 25)

    players: tuple[str, ...]
    rules: Rules
    prizes: Prizes
    order: tuple[int, ...] = ()  # the seats of a round; empty before the start
    next_order: tuple[int, ...] = ()  # those of the next round, if somebody has changed chairs during this one
    seat: int = 0  # whose turn it is
    round: int = 1
    away: frozenset[int] = frozenset()  # who has left the table for now
    skips_next_turn: frozenset[int] = frozenset()  # who will miss their next turn
    contest: Contest = field(default_factory=Contest)
    last_throw: Throw | None = None
    last_round_called: bool = False  # by the host, or by the house rule `rounds`
    last_round: bool = False
    final_turns_left: frozenset[int] | None = None  # once each player has just one more turn: who has yet to have it
    lights_out: bool = False  # a throw has put the lights out, so the next move is the grab for what is left
    over: bool = False

    @classmethod
    def from_record(cls, players: tuple[str, ...], record: Mapping[str, Any]) -> Self:
        lines = lines_of(record)
        return cls(players, house_rules(record.get("rules", {})), Prizes.of(lines))

    @property
    def leader(self) -> Claim | None:
        return self.contest.leader

    @property
    def present(self) -> list[int]:
        """The seats present are listed from the next in line round to the one whose turn it is."""
        order = self.order or range(len(self.players))
        after = order.index(self.seat) + 1
        return [seat for seat in (*order[after:], *order[:after]) if seat not in self.away]

    @property
    def chairs(self) -> tuple[int, ...]:
        """The seats are listed as they now sit, from whoever begins a round."""
        return self.next_order or self.order or tuple(range(len(self.players)))

    @property
    def next_seat(self) -> int | None:
        """This seat throws next, unless the current turn's throw ends the game."""
        after = self._pass_turn([]) if self.order and not self.over else None
        return None if after is None or after.over else after.seat

    @property
    def still_to_throw(self) -> list[int] | None:
        """These seats have a throw to come, in order. The list is None until the last round or last turns begin."""
        if not self.last_round and self.final_turns_left is None:
            return None
        seats, game = [], self
        while not game.over and not game.lights_out:
            seats.append(game.seat)
            game = game._pass_turn([])
        return seats

    @property
    def waits_for_top_throw(self) -> bool:
        """The game waits when it would be in its last round if only a 状元 had been thrown."""
        return not self._has_a_winner and (self.last_round_called or not self.prizes.lower_tiers_left)

    def standings(self) -> list[int]:
        """Return the seats from first to last: the 状元, and then by the most prizes of the highest tier."""
        leader = self.leader.seat if self.leader else None

        def merit(seat: int) -> tuple[bool, list[int]]:
            return seat == leader, [self.prizes.won(seat, tier) for tier in TIERS]

        return sorted(range(len(self.players)), key=merit, reverse=True)

    def legal_moves(self) -> list[Move]:
        if self.over:
            return []
        if self.lights_out:
            return [Move("grab")]
        return [Move("throw")] if self.order else [Move("start")]

    def complete(self, move: Move, rng: Random) -> Move:
        if move == Move("grab"):
            return Move.of("grab", *rng.choices(self.present, k=self.prizes.lower_tiers_left))
        if move in (Move("start"), Move("throw")):
            return Move.of(move.word, *(rng.randint(1, 6) for _ in range(2 if move.word == "start" else 6)))
        return move

    def summary(self) -> dict[str, Any]:
        return {
            "game": self.KEY,
            "over": self.over,
            "players": list(self.players),
            "seat": self.seat if self.order and not self.over else None,
            "round": self.round,
            "leader": self.leader.seat if self.leader else None,
            "places": self.contest.places() if self.over else [],
            "last_rank": self.last_throw.rank if self.last_throw else None,
            "away": sorted(self.away),
            "left": {tier: self.prizes.left(tier) for tier in TIERS},
            "won": [{tier: self.prizes.won(seat, tier) for tier in TIERS} for seat in range(len(self.players))],
        }

    def _apply(self, move: Move, events: list[Event]) -> Self:
        if move.word not in _MOVE_WORDS:
            raise unknown_move_error(move)
        if (move.word == "start") == bool(self.order):
            raise IllegalMoveError(Msg("“start” must be the first move, and comes only once"))
        if (move.word == "grab") != self.lights_out:
            raise IllegalMoveError(Msg("“grab” must follow lights out, and nothing else may"))
        match move.word:
            case "start":
                return self._start(move.dice(2), events)
            case "throw":
                return self._throw(judge(move.dice(6), self.rules), events)
            case "call":
                return self._throw(read_call(move, self.rules), events)
            case "grab":
                return self._grab(move.numbers(self.prizes.lower_tiers_left), events)
            case "join":
                return self._join(" ".join(move.args).strip())
            case "leave":
                return self._leave(move.numbers(1)[0], events)
            case "return":
                return self._return(move.numbers(1)[0])
            case "place":
                return self._place(*move.numbers(2))
            case "end":
                if move.args not in ((), ("best",)):
                    raise IllegalMoveError(Msg("only “best” may follow “end”"))
                return self._finish(events, best_throw_wins=bool(move.args))
        move.require_no_args()
        if move.word == "spill":
            return self._spill(events)
        return self._call_last_round(events)

    def _start(self, dice: tuple[int, ...], events: list[Event]) -> Self:
        seats = len(self.players)
        counted = tuple(count % seats for count in range(sum(dice)))
        events.append(ev.Started(dice, counted))
        order = tuple((counted[-1] + i) % seats for i in range(seats))
        return replace(self, seat=order[0], order=order)._begin_round(1, events)

    def _throw(self, throw: Throw, events: list[Event]) -> Self:
        events.append(ev.Threw(self.seat, throw))
        contest, leads = self.contest.after(Claim(self.seat, throw), self.rules.standing), False
        if throw.tier == TOP:
            leader = contest.leader
            assert leader
            events.append(ev.Challenged(self.seat, self.leader, leader))
            leads = leader.seat == self.seat
        prizes = payouts.pay(self.prizes, self.seat, throw, leads, self.rules, events)
        game = replace(self, last_throw=throw, contest=contest, prizes=prizes)
        if wins_outright(throw, self.rules) or (throw.rank == "liuhei" and self.rules.liuhei == "shares"):
            return game._deal_and_finish(self.present, events)
        if throw.rank == "liuhei" and self.rules.liuhei == "lights_out":
            events.append(ev.LightsOut())
            return replace(game, lights_out=True) if game.prizes.lower_tiers_left else game._finish(events)
        if game._only_top_prize_left and self.rules.ending == "at_once":
            return game._finish(events)
        return game._count_turn_taken()._announce_last_round(events)._next_turn(events)

    def _spill(self, events: list[Event]) -> Self:
        misses = self.rules.spill == "miss_turn"
        events.append(ev.Spilled(self.seat, misses))
        game = replace(self, skips_next_turn=self.skips_next_turn | {self.seat}) if misses else self
        return game._pass_turn(events)

    def _grab(self, seats: list[int], events: list[Event]) -> Self:
        for seat in set(seats):
            self._check_present(seat)
        return self._deal_and_finish(seats, events)

    # Turns and the end

    @property
    def _has_a_winner(self) -> bool:
        """The game has a winner if somebody would take the title were it to end now."""
        return bool(self.contest.claims or (self.rules.no_claim == "best_throw" and self.contest.best_throws))

    @property
    def _only_top_prize_left(self) -> bool:
        """Every other prize is won, and there is somebody to take the top one."""
        return self._has_a_winner and not self.prizes.lower_tiers_left

    def _begin_round(self, number: int, events: list[Event]) -> Self:
        game = replace(self, round=number)
        return game._call_last_round(events) if number == self.rules.rounds else game

    def _call_last_round(self, events: list[Event]) -> Self:
        return replace(self, last_round_called=True)._announce_last_round(events)

    def _announce_last_round(self, events: list[Event]) -> Self:
        game, ending = self, self.rules.ending if self._only_top_prize_left else None
        # A last round that has been called ends first, so no further turn is promised.
        if ending == "one_more_each" and self.final_turns_left is None and not self.last_round_called:
            events.append(ev.LastRound(one_more_each=True))
            game = replace(game, final_turns_left=frozenset(self.order))
        due = (self.last_round_called and self._has_a_winner) or ending == "finish_round"
        if due and not self.last_round:
            events.append(ev.LastRound())
            game = replace(game, last_round=True)
        return game

    def _count_turn_taken(self) -> Self:
        return replace(self, final_turns_left=self.final_turns_left - {self.seat}) if self.final_turns_left else self

    def _pass_turn(self, events: list[Event]) -> Self:
        return self._count_turn_taken()._next_turn(events)

    def _next_turn(self, events: list[Event]) -> Self:
        position = (self.order.index(self.seat) + 1) % len(self.order)
        if self.final_turns_left == frozenset() or (position == 0 and self.last_round):
            return self._finish(events)
        if position == 0:
            game = replace(self, seat=self.chairs[0], order=self.chairs, next_order=())
            game = game._begin_round(self.round + 1, events)
        else:
            game = replace(self, seat=self.order[position])
        seat = game.seat
        if seat in self.away or (self.final_turns_left is not None and seat not in self.final_turns_left):
            return game._pass_turn(events)
        if seat in self.skips_next_turn:
            events.append(ev.TurnMissed(seat))
            return replace(game, skips_next_turn=self.skips_next_turn - {seat})._pass_turn(events)
        return game

    def _deal_and_finish(self, seats: list[int], events: list[Event]) -> Self:
        return replace(self, prizes=payouts.deal(self.prizes, seats, events))._finish(events)

    def _finish(self, events: list[Event], best_throw_wins: bool = False) -> Self:
        contest, prizes = self.contest, self.prizes
        if (best_throw_wins or self.rules.no_claim == "best_throw") and contest.best_throw:
            events.append(ev.BestThrowWon(contest.best_throw))
            contest = replace(contest, decided_by_best_throw=True)
        if contest.leader:
            prizes = payouts.take_tier(prizes, contest.leader.seat, TOP, events)
        return replace(self, contest=contest, prizes=prizes, lights_out=False, over=True)

    # Guests

    def _join(self, name: str) -> Self:
        if not name:
            raise IllegalMoveError(Msg("the guest needs a name"))
        seat = len(self.players)
        if seat == self.SEATS[-1]:
            raise IllegalMoveError(Msg("the table is full, with {n} players", n=seat))
        turns_left = None if self.final_turns_left is None else self.final_turns_left | {seat}
        game = replace(self, players=(*self.players, name), order=(*self.order, seat), final_turns_left=turns_left)
        return replace(game, next_order=(*self.next_order, seat)) if self.next_order else game

    def _place(self, seat: int, neighbour: int) -> Self:
        """Have `seat` throw just after `neighbour`, from the next round on."""
        if seat == neighbour or max(seat, neighbour) >= len(self.players):
            raise IllegalMoveError(Msg("it needs two different seats of this table"))
        others = [other for other in self.chairs if other != seat]
        after = others.index(neighbour) + 1
        return replace(self, next_order=(*others[:after], seat, *others[after:]))

    def _check_present(self, seat: int) -> None:
        if seat not in self.present:
            raise IllegalMoveError(Msg("nobody is present in seat {seat}", seat=seat))

    def _leave(self, seat: int, events: list[Event]) -> Self:
        self._check_present(seat)
        if len(self.present) == 1:
            raise IllegalMoveError(Msg("the last one present cannot leave"))
        game = replace(self, away=self.away | {seat})
        return game._pass_turn(events) if seat == self.seat else game

    def _return(self, seat: int) -> Self:
        if seat not in self.away:
            raise IllegalMoveError(Msg("seat {seat} is not away", seat=seat))
        return replace(self, away=self.away - {seat})
