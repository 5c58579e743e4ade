"""Each person's best and costliest decisions in a finished game are found by the estimated chance of winning."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from dicegames.bots.coach import advise
from dicegames.bots.solver import KeptHand
from dicegames.bots.turn_plan import keep_move, mean_win_chances, plan, turn_start
from dicegames.rules.core import Move
from dicegames.rules.pickomino import WORM, Busted, Pickomino, Took, worms
from dicegames.rules.record import steps
from dicegames.text.messages import Msg

SMALLEST_GAP = 0.01  # in the chance of winning: the estimate is not sure of less
OBVIOUS_RISK, TEMPTING_RISK = 0.3, 0.5  # chances of a bust, for a player who could stop
NEARLY_THE_MOST = 2  # points fewer than the most that a roll offers
COSTLY_GAP = 0.05  # a smaller loss is not worth calling a mistake
MOST_CHOICES = 1000  # only the last choices of an absurdly long game are judged


class WeighedMove(NamedTuple):
    """A move is weighed by its player's chance of winning after it, before any more dice are thrown."""

    move: Move
    win_chance: float


class Decision(NamedTuple):
    """A decision is a choice between a better move and a worse one."""

    game: Pickomino  # as the player saw it
    better: WeighedMove
    worse: WeighedMove
    reason: Msg  # the coach's reason for the better move
    end: Took | Busted | None  # of the turn; None if the game was ended first


class Verdict(NamedTuple):
    """A verdict says how well one person chose."""

    choices: int
    best: Decision | None  # in which they made the better move; None if no hard choice went well
    costliest: Decision | None  # in which they made the worse move; None if they made no mistake


class _ChoiceMade(NamedTuple):
    """A person had a choice in this position, and made this move."""

    game: Pickomino
    made: Move
    end: Took | Busted | None
    win_chances: dict[Move, float]  # after each legal move

    def gain_over(self, other: Move) -> float:
        return self.win_chances[self.made] - self.win_chances[other]

    def decision(self, better: Move, worse: Move, reason: Msg) -> Decision:
        good, bad = (WeighedMove(move, self.win_chances[move]) for move in (better, worse))
        return Decision(self.game, good, bad, reason, self.end)


def verdicts(record: Mapping[str, Any], seats: Sequence[int], open_scores: bool) -> dict[int, Verdict]:
    """Return a verdict on each of `seats` in a Pickomino record. A move that the coach advises is no mistake."""
    choices: dict[int, list[_ChoiceMade]] = {seat: [] for seat in seats}
    for game, made, end in deque(_moves_with_a_choice(record, seats), MOST_CHOICES):
        wins = mean_win_chances([turn_start(game)])
        win_chances = {
            move: sum(chance * wins[tile] for tile, chance in ends.items())
            for move, ends in plan(game, to_win=True).end_chances(game).items()
        }
        choices[game.seat].append(_ChoiceMade(game, made, end, win_chances))
    return {
        seat: Verdict(len(own), _best(own, open_scores), _costliest(own, open_scores)) for seat, own in choices.items()
    }


def _moves_with_a_choice(
    record: Mapping[str, Any], seats: Sequence[int]
) -> Iterator[tuple[Pickomino, Move, Took | Busted | None]]:
    """Yield each position in which one of `seats` had a choice, the move made, and how the turn ended."""
    this_turn = []
    for step in steps(record):
        game = step.before
        assert isinstance(game, Pickomino)
        move = Move("roll") if step.move.word == "roll" else step.move
        had_to_roll = move.word == "roll" and not game.takeable_tiles
        if game.seat in seats and move.word != "end" and len(game.legal_moves()) > 1 and not had_to_roll:
            this_turn.append((game, move))
        for event in step.events:
            if isinstance(event, Took | Busted):
                yield from ((game, move, event) for game, move in this_turn)
                this_turn = []
    yield from ((game, move, None) for game, move in this_turn)


def _costliest(choices: Iterable[_ChoiceMade], open_scores: bool) -> Decision | None:
    mistakes = []
    for choice in choices:
        if min(map(choice.gain_over, choice.win_chances)) <= -COSTLY_GAP:  # else there is no need to ask the coach
            advice = advise(choice.game, open_scores)
            if choice.gain_over(advice.move) <= -COSTLY_GAP:
                mistakes.append(choice.decision(advice.move, choice.made, advice.reason))
    return max(mistakes, key=lambda mistake: mistake.better.win_chance - mistake.worse.win_chance, default=None)


def _best(choices: Iterable[_ChoiceMade], open_scores: bool) -> Decision | None:
    """Return a decision in which the player made the coach's move although another was tempting.

    One that was not obvious comes first, then one whose turn won a tile, then the one that gained the most.
    """
    candidates = []
    for choice in choices:
        tempting = [move for move in _tempting_moves(choice.game) if move != choice.made]
        passed_over = max(tempting, key=choice.win_chances.__getitem__, default=None)
        if passed_over and choice.gain_over(passed_over) >= SMALLEST_GAP:
            is_hard = choice.made not in _obvious_moves(choice.game)
            merit = is_hard, isinstance(choice.end, Took), choice.gain_over(passed_over)
            candidates.append((merit, choice, passed_over))
    for _, choice, passed_over in sorted(candidates, key=lambda candidate: candidate[0], reverse=True):
        advice = advise(choice.game, open_scores)
        if advice.move == choice.made:
            return choice.decision(choice.made, passed_over, advice.reason)
    return None


def _obvious_moves(game: Pickomino) -> list[Move]:
    """Return the moves made without thought: keep worms or the most points; stop, or roll safely for more."""
    if game.rolled:
        most_points = max(reversed(game.free_faces), key=game.total_with)
        return [keep_move(face) for face in game.free_faces if face in (WORM, most_points)]
    if not game.takeable_tiles:
        return [Move("roll")]
    return [Move.of("take", game.takeable_tiles[0]), *_roll_for_more(game, OBVIOUS_RISK)]


def _tempting_moves(game: Pickomino) -> list[Move]:
    """Return the obvious moves, a bolder roll, and keeps of nearly the most points or the most dice (but not 1s)."""
    if game.rolled:
        most_dice = max((face for face in reversed(game.free_faces) if face > 1), key=game.rolled.count)
        enough = max(map(game.total_with, game.free_faces)) - NEARLY_THE_MOST
        faces = [face for face in game.free_faces if face == most_dice or game.total_with(face) >= enough]
        return [*_obvious_moves(game), *map(keep_move, faces)]
    return [*_obvious_moves(game), *_roll_for_more(game, TEMPTING_RISK)]


def _roll_for_more(game: Pickomino, most_risk: float) -> list[Move]:
    """Return the roll, if the grill has a bigger tile than is on offer and a bust's chance is within `most_risk`."""
    has_more = game.takeable_tiles and worms(game.grill[-1]) > worms(game.takeable_tiles[0])
    return [Move("roll")] if has_more and game.can_roll and KeptHand.of(game.kept).bust_chance <= most_risk else []
