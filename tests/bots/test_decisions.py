from random import Random

import pytest

from dicegames.bots import choose
from dicegames.bots.coach import advise
from dicegames.bots.decisions import Verdict, verdicts
from dicegames.bots.turn_plan import plan
from dicegames.rules import Move, replay
from dicegames.rules.pickomino import Busted, Took
from dicegames.rules.record import steps
from tests.tour import played_out, record


def verdict(*moves, open_scores=False):
    return verdicts(record("pickomino", 2, *moves), [0], open_scores)[0]


def test_the_costliest_decision_is_the_largest_mistake_with_its_dice():
    slip = "roll w w 1 2 2 3 4 5", "keep 4"
    blunder = "roll w w w w w 1 1", "keep 1", "stop"
    costliest = verdict(*slip, *blunder).costliest
    assert (costliest.game.kept, costliest.game.rolled) == ((4,), (6, 6, 6, 6, 6, 1, 1))
    assert (str(costliest.worse.move), str(costliest.better.move)) == ("keep 1", "keep w")
    assert costliest.better.win_chance > costliest.worse.win_chance + 0.05
    assert isinstance(costliest.end, Busted)


def test_the_best_decision_passed_over_a_tempting_move_and_was_not_the_obvious_one():
    obvious = "roll w w w w 1 2 3 4", "keep w"
    past_the_most_points = "roll 1 1 1 2", "keep 2"
    best = verdict(*obvious, *past_the_most_points, "roll 5 5 5", "keep 5", "take 36").best
    assert (str(best.better.move), str(best.worse.move)) == ("keep 2", "keep 1")
    assert best.better.win_chance > best.worse.win_chance and best.end == Took(0, 36, None)


def test_forced_and_obvious_moves_are_nobodys_best():
    assert verdict("roll w w w w w w w w", "keep w", "end") == Verdict(0, None, None)
    assert verdict("roll w w w w w w w 1", "keep w", "take 35") == Verdict(2, None, None)


def test_a_slip_of_under_five_points_is_no_mistake():
    slip = "roll w w 1 2 2 3 4 5", "keep 4"
    game = replay(record("pickomino", 2, slip[0]))
    values = dict(plan(game, to_win=True).ranked_moves(game))
    assert 0.01 < max(values.values()) - values[Move.parse(slip[1])] < 0.05
    assert verdict(*slip, "end").costliest is None


def test_a_turn_that_the_host_ends_has_no_result():
    assert verdict("roll w w w w w 1 1 1", "keep 1", "end").costliest.end is None


@pytest.mark.slow
@pytest.mark.parametrize("open_scores", [False, True])
def test_whoever_follows_the_coach_makes_no_mistake(open_scores):
    def play(game, rng):
        return advise(game, open_scores).move if game.seat == 0 else choose(game, "easy", rng)

    played = played_out(record("pickomino", 3, rules={"returned_highest": "turns", "empty_bust": "turns"}), play)
    coached, child = verdicts(played, [0, 2], open_scores).values()
    assert coached.choices > 10 and coached.best and not coached.costliest
    assert child.choices > 10


@pytest.mark.slow
@pytest.mark.parametrize("players", [2, 4, 7])
def test_what_is_shown_is_what_the_person_did(players):
    rng = Random(players)
    start = record("pickomino", players, rules={"steal": "may"})
    played = played_out(start, lambda game, _: choose(game, rng.choice(["easy", "master"]), rng))
    made = {(step.before, step.move.word if step.move.word == "roll" else str(step.move)) for step in steps(played)}
    shown = 0
    for seat, (_, best, costliest) in verdicts(played, range(players), False).items():
        for decision, move in (best, best and best.better.move), (costliest, costliest and costliest.worse.move):
            if decision:
                assert decision.game.seat == seat and (decision.game, str(move)) in made
                assert {decision.better.move, decision.worse.move} <= set(decision.game.legal_moves())
                assert decision.better.win_chance >= decision.worse.win_chance + 0.01
                shown += 1
    assert shown >= players
