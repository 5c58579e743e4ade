"""Pickomino's rules, which are Reiner Knizia's, are all in this file."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import Any, Literal, Self

from dicegames.rules.core import Event, Game, IllegalMoveError, Move, unknown_move_error
from dicegames.rules.house import Choice, HouseRule, Preset, read_rules
from dicegames.text.messages import Msg

TILES = range(21, 37)
DICE = 8
FACES = "12345w"
WORM = 6

# The roll showed only kept faces; no worm was kept; or the total reached no tile.
BustCause = Literal["repeats", "no_worm", "no_tile"]

OPTIONS = (
    HouseRule(
        "steal",
        Msg("Stealing"),
        Choice("must", Msg("If your total is a rival's top tile, stopping steals it."), "ww554 = 24"),
        Choice("may", Msg("You may spare a rival, and take a lower tile from the grill."), "ww554 = 24 / 23"),
    ),
    HouseRule(
        "returned_highest",
        Msg("Returning the highest tile"),
        Choice("stays", Msg("If the tile that you put back is the highest, nothing is turned."), "33 34"),
        Choice("turns", Msg("If the tile that you put back is the highest, it is turned itself."), "33 #"),
        Choice("next_turns", Msg("If the tile that you put back is the highest, the next is turned."), "# 34"),
    ),
    HouseRule(
        "empty_bust",
        Msg("A bust with no tile"),
        Choice("nothing", Msg("A bust with no tile to put back changes nothing."), "35 36"),
        Choice("turns", Msg("A bust with no tile to put back still turns the highest."), "35 #"),
    ),
)
PRESETS = (
    Preset(Msg("Standard"), {}),
    Preset(Msg("A short game"), {"returned_highest": "turns", "empty_bust": "turns"}),
)


def worms(tile: int) -> int:
    """Return how many worms a tile shows: 1 on tiles 21 to 24, up to 4 on tiles 33 to 36."""
    return (tile - TILES[0]) // 4 + 1


def points(face: int) -> int:
    """Return what a die adds to the total. A worm counts 5."""
    return min(face, 5)


@dataclass(frozen=True)
class PickominoRules:
    """The house rules in force have a value for each of `OPTIONS`."""

    steal: str
    returned_highest: str
    empty_bust: str


@dataclass(frozen=True)
class Rolled(Event):
    """A player rolled the dice that were left."""

    seat: int
    faces: tuple[int, ...]


@dataclass(frozen=True)
class Kept(Event):
    """A player set aside every die of one face."""

    seat: int
    face: int
    count: int


@dataclass(frozen=True)
class Took(Event):
    """A player took a tile from the grill or, if there is a `victim`, stole it from that seat."""

    seat: int
    tile: int
    victim: int | None


@dataclass(frozen=True)
class Busted(Event):
    """A turn ended with no tile."""

    seat: int
    cause: BustCause
    kept: tuple[int, ...]
    returned: int | None  # the player's top tile, which went back to the grill
    turned: int | None  # the tile that was turned face down


@dataclass(frozen=True)
class Pickomino(Game):
    """A position in Pickomino is immutable: `play` returns the next one.

    `tiles_for` decides what a total may take or steal, and `after_taking` and `after_bust` what a turn leaves.

    >>> game = Pickomino.from_record(("Ann", "Bo"), {})
    >>> for move in ("roll 1 2 3 5 5 5 w w", "keep 5", "roll 1 2 3 w w", "keep w"):
    ...     game = game.play(move)
    >>> game.total, game.takeable_tiles[0]
    (25, 25)
    >>> game.play("take 25").stacks
    ((25,), ())
    """

    KEY = "pickomino"
    SEATS = range(2, 8)

    players: tuple[str, ...]
    rules: PickominoRules
    stacks: tuple[tuple[int, ...], ...]  # bottom first
    grill: tuple[int, ...] = tuple(TILES)  # the face-up tiles, lowest first
    turned: tuple[int, ...] = ()  # the face-down tiles, which are out of play
    seat: int = 0  # whose turn it is
    rolled: tuple[int, ...] = ()  # a roll that awaits its keep
    kept: tuple[int, ...] = ()
    over: bool = False

    @classmethod
    def from_record(cls, players: tuple[str, ...], record: Mapping[str, Any]) -> Self:
        return cls(players, PickominoRules(**read_rules(record.get("rules", {}), OPTIONS)), ((),) * len(players))

    @property
    def total(self) -> int:
        return sum(map(points, self.kept))

    @property
    def dice_left(self) -> int:
        return DICE - len(self.kept)

    @property
    def can_roll(self) -> bool:
        return not self.over and not self.rolled and self.dice_left > 0 and len(set(self.kept)) < len(FACES)

    @property
    def free_faces(self) -> list[int]:
        """The free faces are those of the roll that may be kept."""
        return sorted(set(self.rolled) - set(self.kept))

    def total_with(self, face: int) -> int:
        return self.total + points(face) * self.rolled.count(face)

    def after_keeping(self, face: int) -> Self:
        """Return the position with `face` kept, before any bust that follows from it."""
        return replace(self, rolled=(), kept=self.kept + (face,) * self.rolled.count(face))

    def top(self, seat: int) -> int | None:
        return self.stacks[seat][-1] if self.stacks[seat] else None

    def holder(self, tile: int) -> int | None:
        """Return the seat that has `tile` on top of its stack, if any has."""
        return next((seat for seat in range(len(self.players)) if self.top(seat) == tile), None)

    def tiles_for(self, total: int) -> list[int]:
        """Return the tiles that stopping on `total`, with a worm, may take. The highest comes first."""
        if total in self.grill:
            return [total]
        lower = [tile for tile in reversed(self.grill) if tile < total]
        if self.holder(total) in (None, self.seat):
            return lower
        return [total] if self.rules.steal == "must" else [total, *lower]

    @property
    def takeable_tiles(self) -> list[int]:
        """The player may take any of these tiles by stopping now."""
        return self.tiles_for(self.total) if WORM in self.kept and not self.rolled else []

    @property
    def points_needed(self) -> int:
        """The player needs at least this many more points for a tile. With no tile left to reach, it is 0."""
        return next((more for more in range(TILES[-1] + 1) if self.tiles_for(self.total + more)), 0)

    def score(self, seat: int) -> int:
        return sum(map(worms, self.stacks[seat]))

    def standings(self) -> list[int]:
        """Return the seats from first to last: by worms, and then by highest tile."""
        return sorted(range(len(self.players)), key=lambda s: (-self.score(s), -max(self.stacks[s], default=0)))

    @property
    def winners(self) -> list[int]:
        return self.standings()[:1] if self.over and any(self.stacks) else []

    def legal_moves(self) -> list[Move]:
        if self.over:
            return []
        if self.rolled:
            return [Move.of("keep", FACES[face - 1]) for face in self.free_faces]
        moves = [Move("roll")] if self.can_roll else []
        if takes := self.takeable_tiles:
            moves += [Move.of("take", tile) for tile in takes]
        elif self.kept:
            moves.append(Move("stop"))
        return moves

    def complete(self, move: Move, rng: Random) -> Move:
        if move != Move("roll"):
            return move
        return Move.of("roll", *(rng.choice(FACES) for _ in range(self.dice_left)))

    def summary(self) -> dict[str, Any]:
        return {
            "game": self.KEY,
            "over": self.over,
            "players": list(self.players),
            "seat": None if self.over else self.seat,
            "grill": list(self.grill),
            "turned": list(self.turned),
            "stacks": [list(stack) for stack in self.stacks],
            "rolled": [FACES[face - 1] for face in self.rolled],
            "kept": [FACES[face - 1] for face in self.kept],
            "total": self.total,
            "winners": self.winners,
        }

    def _apply(self, move: Move, events: list[Event]) -> Self:
        if move.word == "end":
            move.require_no_args()
            return replace(self, rolled=(), kept=(), over=True)
        if move.word == "keep":
            return self._keep(move, events)
        if move.word not in ("roll", "take", "stop"):
            raise unknown_move_error(move)
        if self.rolled:
            raise IllegalMoveError(Msg("a face of the last roll must be kept first"))
        if move.word == "roll":
            return self._roll(move, events)
        if not self.kept:
            raise IllegalMoveError(Msg("the dice must be rolled first"))
        if move.word == "take":
            return self._take(move.numbers(1)[0], events)
        move.require_no_args()
        if self.takeable_tiles:
            raise IllegalMoveError(
                Msg("tile {tile} can be taken, so the turn cannot be given up", tile=self.takeable_tiles[0])
            )
        return self._bust(events)

    def _roll(self, move: Move, events: list[Event]) -> Self:
        if not self.can_roll:
            raise IllegalMoveError(Msg("there is nothing left to roll for, so a tile must be taken"))
        after = replace(self, rolled=move.dice(self.dice_left, FACES))
        events.append(Rolled(self.seat, after.rolled))
        return after if after.free_faces else after._bust(events)

    def _keep(self, move: Move, events: list[Event]) -> Self:
        if not self.rolled:
            raise IllegalMoveError(Msg("the dice must be rolled first"))
        (face,) = move.dice(1, FACES)
        if face in self.kept:
            raise IllegalMoveError(Msg("that face is already kept"))
        if face not in self.rolled:
            raise IllegalMoveError(Msg("the roll does not show that face"))
        events.append(Kept(self.seat, face, self.rolled.count(face)))
        after = self.after_keeping(face)
        return after if after.can_roll or after.takeable_tiles else after._bust(events)

    def _take(self, tile: int, events: list[Event]) -> Self:
        if WORM not in self.kept:
            raise IllegalMoveError(Msg("no worm is kept"))
        if tile not in self.takeable_tiles:
            raise IllegalMoveError(Msg("a total of {total} cannot take tile {tile}", total=self.total, tile=tile))
        events.append(Took(self.seat, tile, self.holder(tile)))
        return self.after_taking(tile)

    def _bust(self, events: list[Event]) -> Self:
        after = self.after_bust()
        cause: BustCause = "repeats" if self.rolled else "no_tile" if WORM in self.kept else "no_worm"
        turned = next(iter(set(after.turned) - set(self.turned)), None)
        events.append(Busted(self.seat, cause, self.kept, self.top(self.seat), turned))
        return after

    def after_taking(self, tile: int) -> Self:
        """Return the position that this turn leaves if it takes `tile`, whatever the dice now show."""
        stacks = [tuple(other for other in stack if other != tile) for stack in self.stacks]
        stacks[self.seat] += (tile,)
        return self._next_turn(stacks, set(self.grill) - {tile}, None)

    def after_bust(self) -> Self:
        """Return the position that this turn leaves if it busts."""
        returned, highest = self.top(self.seat), self.grill[-1]
        stacks = list(self.stacks)
        stacks[self.seat] = stacks[self.seat][:-1]
        if returned is None:
            return self._next_turn(stacks, set(self.grill), highest if self.rules.empty_bust == "turns" else None)
        turned: int | None = highest
        if returned > highest:
            turned = {"stays": None, "turns": returned, "next_turns": highest}[self.rules.returned_highest]
        return self._next_turn(stacks, {*self.grill, returned}, turned)

    def _next_turn(self, stacks: list[tuple[int, ...]], grill: set[int], turned: int | None) -> Self:
        face_up = tuple(sorted(tile for tile in grill if tile != turned))
        face_down = self.turned if turned is None else tuple(sorted((*self.turned, turned)))
        seat = (self.seat + 1) % len(self.players)
        return type(self)(self.players, self.rules, tuple(stacks), face_up, face_down, seat, over=not face_up)
