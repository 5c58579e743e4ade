"""Every award is true. The figures are worked out again here, from the text of the moves and from `summary()`."""

from collections import Counter, defaultdict
from fractions import Fraction
from itertools import groupby, pairwise
from random import Random

import pytest

from dicegames.bobing.moves import STAND_IN_THROW
from dicegames.rules import Move, replay
from dicegames.rules.bobing.options import OPTIONS
from tests.saves import record
from tests.tables import REAL, open_table, sit

LOWEST_IS_BEST = {"first-luck", "lowest-total"}


def awards_of(table):
    return table.awards()


def play_at_random(start, choose, rng, most_moves):
    """The finished table, and each move's words with the summaries before and after it."""
    game, history = replay(start), []
    while not game.over:
        out_of_time = len(history) >= most_moves and str(game.legal_moves()[0]) != "grab"
        move = "end" if out_of_time else str(game.complete(choose(game, rng), rng))
        before, game = game.summary(), game.play(move)
        history.append((move.split(), before, game.summary()))
    return open_table(start | {"moves": [" ".join(words) for words, _, _ in history]}), history


def longest(outcomes, wanted):
    return max((len(list(run)) for outcome, run in groupby(outcomes) if outcome == wanted), default=0)


def check(awards, figures):
    """`figures` has a dict for each seat."""
    assert len(awards) == len(figures)
    for seat, award in enumerate(awards):
        assert award.figure == figures[seat][award.key] > 0, award
        assert str(award.figure) in str(award.detail)
        others = [theirs[award.key] for other, theirs in enumerate(figures) if other != seat and award.key in theirs]
        if award.is_best:
            best = min if award.key in LOWEST_IS_BEST else max
            assert award.figure == best([award.figure, *others]), award
            assert award.is_shared == (award.figure in others) == ("tied" in str(award.detail)), award
        else:
            assert not any(word in str(award.title) for word in ("Most", "est ", "First")), award


def pickomino_figures(history, seats):
    figures, turns = [Counter(company=seats) for _ in range(seats)], defaultdict(list)
    for (word, *args), before, after in history:
        seat = before["seat"]
        own = figures[seat]
        if word == "roll":
            own["rolls"] += 1
            own["worms-rolled"] += args.count("w")
            own["worms-at-once"] = max(own["worms-at-once"], args.count("w"))
            tops = [stack[-1] for other, stack in enumerate(before["stacks"]) if stack and other != seat]
            if "w" in before["kept"] and (before["total"] >= before["grill"][0] or before["total"] in tops):
                own["risk"] = max(own["risk"], round(100 * Fraction(len(set(before["kept"])), 6) ** len(args)))
        elif word == "keep":
            own["kept-at-once"] = max(own["kept-at-once"], before["rolled"].count(args[0]))
        elif word == "take":
            own["highest-tile"] = max(own["highest-tile"], int(args[0]))
            for victim, stack in enumerate(before["stacks"]):
                if int(args[0]) in stack:
                    own["steals"] += 1
                    figures[victim]["robbed"] += 1
        if word != "end" and after["seat"] != seat:
            turns[seat].append(word == "take")
    for seat, took in turns.items():
        figures[seat]["streak"] = longest(took, True)
        figures[seat]["comebacks"] = sum(1 for first, second in pairwise(took) if second and not first)
        figures[seat]["no-bust"] = len(took) if all(took) else 0
    return figures


def mostly_careful(game, rng):
    moves = game.legal_moves()
    takes = [move for move in moves if move.word == "take"]
    if takes and rng.random() < 0.7:
        return takes[0]
    return moves[-1] if game.rolled else moves[0]


def test_pickominos_awards_are_true():
    given = set()
    for seed in range(60):
        rng, seats = Random(seed), 2 + seed % 6
        start = record("pickomino", players="ABCDEFG"[:seats])
        table, history = play_at_random(start, mostly_careful, rng, rng.choice([1, 12, 60, 250, 250]))
        check(awards_of(table), pickomino_figures(history, seats))
        given |= {award.key for award in awards_of(table)}
    assert len(given) == 7


def bobing_figures(history, seats):
    figures = [Counter(company=seats) for _ in range(seats)]
    throws = [(words, before, after) for words, before, after in history if words[0] == "throw"]
    ranks, totals = defaultdict(list), defaultdict(list)
    for number, ((_, *faces), before, after) in enumerate(throws, 1):
        seat, rank = before["seat"], after["last_rank"]
        figures[seat].update(["throws", rank, *(f"face-{face}" for face in faces)])
        ranks[seat].append(rank)
        totals[seat].append(sum(map(int, faces)))
        if rank != "none":
            figures[seat].setdefault("first-luck", number)
        if after["leader"] is not None:
            figures[after["leader"]]["lead"] += 1
    for words, before, _ in history:
        if words == ["spill"]:
            figures[before["seat"]]["spills"] += 1
    for seat, own in ranks.items():
        missed = [rank == "none" for rank in own]
        figures[seat].update({"streak": longest(missed, False), "wait": longest(missed, True)})
        figures[seat].update({"highest-total": max(totals[seat]), "lowest-total": min(totals[seat])})
    for seat, won in enumerate(history[-1][2]["won"]):
        figures[seat].update(prizes=sum(won.values()), tiers=sum(1 for count in won.values() if count))
    return figures


def sometimes_spilling(game, rng):
    (move,) = game.legal_moves()
    return Move("spill") if move.word == "throw" and rng.random() < 0.01 else move


def test_bobings_awards_are_true_and_varied():
    given = set()
    for seed in range(45):
        rng, seats = Random(seed), (2, 3, 6, 12, 24)[seed % 5]
        rules = {option.key: rng.choice(option.choices).value for option in OPTIONS}
        start = record("bobing", players=[f"P{seat}" for seat in range(seats)], rules=rules)
        most_moves = rng.choice([2, 10, 150, 150])
        table, history = play_at_random(start, sometimes_spilling, rng, most_moves)
        awards = awards_of(table)
        check(awards, bobing_figures(history, seats))
        given |= {award.key for award in awards}
        if len(history) > 100:
            assert len({award.key for award in awards}) >= min(seats, 14)
    assert len(given) >= 20


@pytest.mark.parametrize(("miss", "options"), [(str(STAND_IN_THROW), {}), ("throw 6 6 6 5 5 3", REAL)])
def test_faces_are_not_counted_where_the_record_may_hold_stand_ins(miss, options):
    players = [f"P{seat}" for seat in range(12)]
    table = sit("bobing", "start 1 2", *[miss] * 36, "throw 4 1 1 2 2 3", "end", players=players, table=options)
    assert {award.key for award in awards_of(table)} == {"prizes", "wait"}


def test_whoever_never_threw_is_good_company():
    table = sit("bobing", "start 1 2", "throw 4 4 1 2 3 3", "end", players="ABCD")
    said = [f"{award.title}: {award.detail}" for award in awards_of(table)]
    assert said[2] == "Most 4s: 2 thrown"
    assert said[0] == said[1] == said[3] == "Good company: At a table of 4"
