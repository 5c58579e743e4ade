from collections import Counter
from itertools import product
from random import Random

import pytest

from dicegames.bots import LEVELS, choose
from dicegames.bots.coach import advise
from dicegames.bots.review import review
from dicegames.bots.turn_plan import plan
from dicegames.pickomino.narration import percent
from dicegames.rules import replay
from dicegames.rules.core import Move
from dicegames.rules.pickomino import FACES, TILES, WORM, Took
from tests.bots.test_players import played, position
from tools.self_play import new_table

FULL = tuple(TILES)


def without(*tiles):
    return tuple(tile for tile in TILES if tile not in tiles)


@pytest.fixture(scope="module")
def positions():
    tables = (new_table(2, {}), new_table(5, {"steal": "may", "empty_bust": "turns"}))
    return [game for table in tables for game, _ in played(table, LEVELS, Random(8))]


@pytest.fixture(scope="module")
def record():
    moves = [str(move) for _, move in played(new_table(3, {}), LEVELS, Random(9))]
    return {"format": 1, "game": "pickomino", "players": ["Ann", "Bo", "Cy"], "moves": moves}


@pytest.mark.parametrize(
    "game",
    [
        position(((), (24,), (26, 25)), without(24, 25, 26), (6, 6, 6, 6, 5, 4)),
        position(((), (), (34,), ()), without(34), (5, 5, 5, 5, 4, 6)),
    ],
)
@pytest.mark.parametrize("open_scores", [False, True])
def test_a_sure_29_is_not_gambled_at_a_25_percent_risk_for_a_tenth_of_a_point(game, open_scores):
    (masters_move, rolling), (_, stopping) = plan(game, to_win=True).ranked_moves(game)
    assert masters_move.word == "roll" and rolling - stopping < 0.0015
    advice = advise(game, open_scores)
    assert advice.bust_chance == 0.25 and advice.stars == {Move.of("take", 29): 3, Move("roll"): 2}


def test_a_far_worse_move_has_no_star_and_caution_never_prefers_a_sure_defeat():
    stars = advise(position(((), ()), FULL, (), (6, 6, 6, 6, 1, 1, 1, 1)), False).stars
    assert stars == {Move.of("keep", "w"): 3, Move.of("keep", 1): 0}
    far_behind = position(((), (36, 27)), (21,), (6, 6, 5, 4, 3, 2, 2))
    assert advise(far_behind, True).move == Move("roll")


def outcomes(game, move):
    """The chance of each end of the turn when the master plays on, from every roll and the rules alone."""
    if move.word == "roll":
        moves = [Move.of("roll", *faces) for faces in product(FACES, repeat=game.dice_left)]
    else:
        moves = [move]
    chances = Counter()
    for each in moves:
        after, events = game.step(str(each))
        if after.seat == game.seat:
            ends = outcomes(after, choose(after, "master"))
        else:
            ends = {next((event.tile for event in events if isinstance(event, Took)), None): 1}
        chances.update({end: chance / len(moves) for end, chance in ends.items()})
    return chances


def test_the_chances_of_each_end_match_a_search_of_the_rules(positions):
    late = [game for game in positions if len(game.kept) in (5, 6) and len(game.legal_moves()) > 1][::12]
    assert {bool(game.rolled) for game in late} == {False, True}
    for game in late:
        for move, chances in plan(game, to_win=True).end_chances(game).items():
            assert chances == pytest.approx(outcomes(game, move))


@pytest.mark.parametrize(("chance", "text"), [(0, "0%"), (0.004, "<1%"), (0.25, "25%"), (0.996, ">99%"), (1, "100%")])
def test_only_what_is_certain_is_shown_as_certain(chance, text):
    assert percent(chance) == text


@pytest.mark.parametrize(
    ("game", "sentence"),
    [
        (position(((), ()), FULL, (5, 5, 5)), "Roll again: you need a worm."),
        (position(((), (21,)), without(21), (6, 6, 6)), "Roll again: you need 6 more points."),
        (position(((), ()), FULL, (6,) * 4 + (1,)), "Roll again: try for a bigger tile."),
        (position(((), ()), FULL, (), (6, 6, 6, 1, 1, 2, 2, 3)), "Keep the worms: you need a worm."),
        (position(((), ()), FULL, (6, 6), (5, 5, 1, 1, 2, 3)), "Keep the 5s: that adds the most points."),
        (position(((), ()), FULL, (6, 6), (6, 6, 6, 6, 6, 1)), "Keep the 1: nothing else is new."),
        (position(((), ()), FULL, (5, 5, 4, 2, 1), (6, 6, 1)), "Keep the worms, then stop for the 27."),
        (position(((), (27,)), without(27), (5, 5, 4, 2, 1), (6, 6, 1)), "Keep the worms, then steal the 27!"),
        (position(((33,), ()), without(33), (6, 6, 5, 4, 3, 3)), "Take the 25: another roll is too risky."),
        (position(((), ()), FULL, (6, 6, 6, 4, 4, 1, 1, 1)), "Take the 26: 2 worms for sure."),
        (position(((), ()), (36,), (WORM, 4, 4, 4, 4, 4), (1, 2)), "Keep the 1: no tile is in reach anyway."),
    ],
)
def test_the_reason_fits_the_position(game, sentence):
    assert str(advise(game, False).reason) == sentence


@pytest.mark.parametrize(
    ("game", "hidden", "shown"),
    [
        (
            position(((), (36, 30, 27)), (21,), (6, 6, 6, 4, 4)),
            "Roll again: stopping would end the game.",
            "Roll again: if you stop now, you lose.",
        ),
        (
            position(((30, 21), (22,)), (23,), (6, 6, 6, 4, 4)),
            "Take the 23: it is the last tile.",
            "Take the 23: you win!",
        ),
    ],
)
def test_only_open_scores_let_the_reason_say_who_wins(game, hidden, shown):
    assert [str(advise(game, open_scores).reason) for open_scores in (False, True)] == [hidden, shown]


def test_a_finished_game_gets_no_advice():
    with pytest.raises(ValueError, match="over"):
        advise(new_table(2, {}).play("end"), True)


def test_a_review_follows_every_turn_to_the_exact_result(record):
    chances, points = review(record)
    games = [replay({**record, "moves": []})]
    for move in record["moves"]:
        games.append(games[-1].play(move))
    tables = [game for game in games if not game.kept and not game.rolled]
    assert len(chances) == len(tables)
    assert all(sum(row) == pytest.approx(1) for row in chances)
    assert chances[0] == pytest.approx([1 / 3] * 3, abs=0.05)
    assert chances[-1][tables[-1].winners[0]] == 1

    swings = [chances[turn + 1][table.seat] - chances[turn][table.seat] for turn, table in enumerate(tables[:-1])]
    assert [point.swing for point in points] == [swing for swing in swings if swing in sorted(swings, key=abs)[-3:]]
    for index, seat, tile, victim, _ in points:
        before = tables[index - 1]
        assert seat == before.seat
        assert tables[index] == (before.after_taking(tile) if tile else before.after_bust())
        assert victim == (before.holder(tile) if tile else None)


def test_a_review_of_a_game_cut_short(record):
    assert review({**record, "moves": []}).turning_points == []
    assert review({**record, "moves": ["end"]}).chances[-1] == pytest.approx([1 / 3] * 3)
    moves = ["roll w w w w w 1 1 1", "keep w", "take 25", "roll 1 1 3 4 5 5 w w", "end"]
    assert review({**record, "moves": moves}).chances[2:] == [(1, 0, 0)]


def test_only_pickomino_is_reviewed():
    with pytest.raises(ValueError, match="Pickomino"):
        review({"format": 1, "game": "bobing", "players": ["Ann", "Bo"]})
