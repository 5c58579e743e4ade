"""Every award is true. The figures are worked out again here, from the text of the moves and from `summary()`."""

from collections import Counter, defaultdict
from fractions import Fraction
from itertools import groupby
from random import Random

from dicegames.rules import Move, replay
from dicegames.rules.bobing.options import OPTIONS
from tests.saves import record
from tests.tables import open_table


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
        if award:
            assert award.figure == figures[seat][award.key] > 0, award
            assert str(award.figure) in str(award.detail)
            assert all(theirs[award.key] < award.figure for theirs in figures if theirs is not figures[seat]), award


def pickomino_figures(history, seats):
    figures, turns = [Counter() for _ in range(seats)], defaultdict(list)
    for (word, *args), before, after in history:
        seat = before["seat"]
        own = figures[seat]
        if word == "roll":
            own["worms-at-once"] = max(own["worms-at-once"], args.count("w"))
            tops = [stack[-1] for other, stack in enumerate(before["stacks"]) if stack and other != seat]
            if "w" in before["kept"] and (before["total"] >= before["grill"][0] or before["total"] in tops):
                own["risk"] = max(own["risk"], round(100 * Fraction(len(set(before["kept"])), 6) ** len(args)))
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
        check(table.awards(), pickomino_figures(history, seats))
        given |= {award.key for award in table.awards() if award}
    assert len(given) >= 5


def bobing_figures(history, seats):
    figures = [Counter() for _ in range(seats)]
    missed = defaultdict(list)
    for (word, *_), before, after in history:
        if word == "spill":
            figures[before["seat"]]["spills"] += 1
        elif word == "throw":
            missed[before["seat"]].append(after["last_rank"] == "none")
            if after["leader"] is not None:
                figures[after["leader"]]["lead"] += 1
    for seat, won in enumerate(history[-1][2]["won"]):
        figures[seat].update(
            prizes=sum(won.values()), streak=longest(missed[seat], False), wait=longest(missed[seat], True)
        )
    return figures


def sometimes_spilling(game, rng):
    (move,) = game.legal_moves()
    return Move("spill") if move.word == "throw" and rng.random() < 0.01 else move


def test_bobings_awards_are_true():
    given = set()
    for seed in range(45):
        rng, seats = Random(seed), (2, 3, 6, 12, 24)[seed % 5]
        rules = {option.key: rng.choice(option.choices).value for option in OPTIONS}
        start = record("bobing", players=[f"P{seat}" for seat in range(seats)], rules=rules)
        most_moves = rng.choice([2, 10, 150, 150])
        table, history = play_at_random(start, sometimes_spilling, rng, most_moves)
        awards = table.awards()
        check(awards, bobing_figures(history, seats))
        given |= {award.key for award in awards if award}
    assert given == {"prizes", "lead", "streak", "spills", "wait"}
