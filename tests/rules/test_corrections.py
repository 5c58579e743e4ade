"""A correction gives the same game as entering the right throws in the first place. A guest can change chairs."""

from random import Random

import pytest

from dicegames.rules import replay
from dicegames.rules.bobing.options import OPTIONS
from dicegames.rules.bobing.prizes import TIERS
from dicegames.rules.core import IllegalMoveError, Move
from dicegames.rules.corrections import correct, pass_turn_to
from dicegames.rules.record import steps

THROW_WORDS = ("throw", "call", "spill")
RARE_THROWS = ("444412", "444411", "333331", "222222", "444444", "222244", "123456")


def record(*moves, players=4, **more):
    return {"format": 1, "game": "bobing", "players": list("ABCDEFG")[:players], "moves": list(moves), **more}


def random_throw(rng):
    faces = rng.choice(RARE_THROWS) if rng.random() < 0.2 else rng.choices("123456", k=6)
    return rng.choice([f"throw {' '.join(faces)}"] * 3 + ["call none", "call none", "call yixiu", "call erju", "spill"])


def random_game(rng):
    """A game under random house rules, with few prizes and with the host's moves among the throws."""
    rules = {option.key: rng.choice(option.choices).value for option in OPTIONS if rng.random() < 0.4}
    prizes = [{"tier": tier, "count": rng.randint(1, 2)} for tier in TIERS]
    played = record("start 1 2", players=rng.randint(2, 6), rules=rules, prizes=prizes)
    game = replay(played)
    while not game.over and len(played["moves"]) < 60:
        seat, other = (rng.randrange(len(game.players)) for _ in range(2))
        host = rng.choice((f"leave {seat}", f"return {seat}", f"place {seat} {other}", "join H", "last-round", "end"))
        move = host if rng.random() < 0.08 else random_throw(rng)
        move = str(game.complete(Move("grab"), rng)) if game.lights_out else move
        try:
            game = game.play(move)
        except IllegalMoveError:
            continue
        played["moves"].append(move)
    return played


def entered_afresh(start, moves, grab):
    """Enter moves as a host would have, until the game stops taking them. Return the game and those left over."""
    game, moves = replay(start | {"moves": []}), [move for move in moves if not move.startswith("grab")]
    while moves and not game.over:
        game = game.play(moves.pop(0))
        if game.lights_out:
            game = game.play(grab)
    return game, moves


def test_any_correction_gives_the_game_of_the_right_throws():
    rng, kinds = Random(24), set()
    for _ in range(400):
        wrong = random_game(rng)
        moves = wrong["moves"]
        throws = [index for index, move in enumerate(moves) if move.startswith(THROW_WORDS)]
        if not throws:
            continue
        index = rng.choice(throws)
        removed, added = rng.choice(((1, [random_throw(rng)]), (1, []), (0, [random_throw(rng)])))
        correction = correct(list(steps(wrong)), index, removed, list(map(Move.parse, added)), rng)
        corrected = moves[:index] + [str(step.move) for step in correction.steps]

        right, left_over = entered_afresh(wrong, moves[:index] + added + moves[index + removed :], corrected[-1])
        assert correction.after == right == replay(wrong | {"moves": corrected})
        assert [str(step.move) for step in correction.after_the_end] == left_over
        for seat, gained, lost in correction.differences():
            for tier in TIERS:
                change = sum(n for line, n in gained.items() if line.tier == tier)
                change -= sum(n for line, n in lost.items() if line.tier == tier)
                assert change == right.prizes.won(seat, tier) - correction.before.prizes.won(seat, tier)
        kinds |= {"ends sooner"} if left_over else set()
        kinds |= {"goes on"} if correction.before.over and not right.over else set()
        kinds |= {"grab"} if corrected[-1].startswith("grab") else set()
    assert kinds == {"ends sooner", "goes on", "grab"}


def test_a_grab_is_not_drawn_again_while_it_still_fits():
    played = record("start 1 2", "call none", "throw 2 2 2 2 2 2", rules={"liuhei": "lights_out"})
    played["moves"].append(str(replay(played).complete(Move("grab"), Random(1))))
    correction = correct(list(steps(played)), 1, 1, [Move.of("throw", 1, 1, 2, 2, 3, 3)], Random(2))
    assert correction.after.over and correction.differences() == []


def test_passing_the_turn_enters_no_prize_for_each_one_who_is_passed_over():
    played = list(steps(record("start 1 4", "leave 1")))
    correction = pass_turn_to(played, 3)
    assert [(step.before.seat, str(step.move)) for step in correction.steps] == [(0, "call none"), (2, "call none")]
    assert correction.after.seat == 3


def turns(game, count):
    seats = []
    for _ in range(count):
        seats.append(game.seat)
        game = game.play("call none")
    return seats


@pytest.mark.parametrize(
    ("moves", "expected"),
    [
        (["place 3 0"], [1, 2, 3, 0, 3, 1, 2, 0]),
        (["place 0 2"], [1, 2, 3, 1, 2, 0, 3, 1]),  # the next in line then begins each round
        (["place 1 3"], [1, 2, 3, 0, 2, 3, 1, 0]),
        (["join E", "place 4 1"], [1, 2, 3, 4, 0, 1, 4, 2]),
        (["place 3 0", "join E"], [1, 2, 3, 4, 0, 3, 1, 2]),
        (["place 3 0", "place 1 2"], [1, 2, 3, 0, 3, 2, 1, 0]),
    ],
)
def test_a_change_of_chairs_counts_from_the_next_round(moves, expected):
    assert turns(replay(record("start 1 4", "call none", *moves)), 8) == expected


@pytest.mark.parametrize("move", ["place 1 1", "place 4 0", "place 0 4", "place 1", "place a b"])
def test_a_change_of_chairs_needs_two_seats_of_the_table(move):
    with pytest.raises(IllegalMoveError):
        replay(record("start 1 4", move))
