"""What the coach says is checked over random games, of every size and house rule."""

import re
from dataclasses import replace
from itertools import product
from random import Random

import pygame
import pytest

from dicegames.bots import choose
from dicegames.bots.coach import advise, coach_plan
from dicegames.bots.reasons import command
from dicegames.engine.drawing.text import fit
from dicegames.pickomino.scenes.table import coaching
from dicegames.text.messages import LANGUAGES, render
from dicegames.widgets.basics import Label
from tests.bots.test_solver import HOUSE_RULES
from tools.self_play import new_table


def choices(games, seed):
    """Positions with a choice to make, from games of every size and house rule, played well and badly."""
    rng = Random(seed)
    for number in range(games):
        game = new_table(2 + number % 6, rng.choice(HOUSE_RULES))
        while not game.over:
            must_roll = not game.rolled and not game.takeable_tiles
            share = (0.1 if must_roll else 0.3) * (3 if len(game.grill) < 3 else 1)
            if len(game.legal_moves()) > 1 and rng.random() < share:
                yield game
            move = rng.choice(game.legal_moves()) if rng.random() < 0.05 else choose(game, "easy", rng)
            game = game.play(game.complete(move, rng))


def samples(many):
    return [pytest.param(1, 1, id="one game"), pytest.param(many, 2, id="many games", marks=pytest.mark.slow)]


def with_covered_tiles_shuffled(game, rng):
    covered = [tile for stack in game.stacks for tile in stack[:-1]]
    rng.shuffle(covered)
    return replace(game, stacks=tuple((*(covered.pop() for _ in stack[:-1]), *stack[-1:]) for stack in game.stacks))


@pytest.mark.parametrize(("games", "seed"), samples(24))
def test_each_sentence_names_the_advised_move_and_fits_the_screen(games, seed):
    pygame.font.init()
    sentences = set()
    for game, open_scores in product(choices(games, seed), (False, True)):
        advice = advise(game, open_scores)
        assert advice.move in game.legal_moves() and str(advice.reason).startswith(str(command(game, advice.move)))
        sentences.add(advice.reason)
    assert len(sentences) > 15
    for sentence, language in product(sentences, LANGUAGES):
        label = next(node for node in coaching.says(sentence, "advice") if isinstance(node, Label))
        fitted = fit(render(sentence, language), label.box.w, label.box.h, label.size, label.bold)
        assert fitted.size >= 32 and not fitted.cut, fitted.lines


@pytest.mark.parametrize(("games", "seed"), samples(24))
def test_stars_follow_the_value_that_decides_and_only_the_advised_move_has_three(games, seed):
    seen = set()
    for game, open_scores in product(choices(games, seed), (False, True)):
        advice, values = advise(game, open_scores), dict(coach_plan(game, open_scores).ranked_moves(game))
        assert [move for move, stars in advice.stars.items() if stars == 3] == [advice.move]
        assert values[advice.move] == pytest.approx(max(values.values()), abs=1e-12)
        assert {move.word for move in advice.stars} == {move.word for move in game.legal_moves()}
        assert not game.rolled or set(advice.stars) == set(game.legal_moves())
        for first, second in product(values, repeat=2):
            assert values[first] <= values[second] + 1e-12 or advice.stars[first] >= advice.stars[second]
        seen |= set(advice.stars.values())
    assert seen == {0, 1, 2, 3}


@pytest.mark.parametrize(("games", "seed"), samples(9))
def test_with_hidden_scores_nothing_depends_on_whose_the_covered_tiles_are(games, seed):
    rng, count = Random(seed), 0
    for game in choices(games, seed):
        twin = with_covered_tiles_shuffled(game, rng)
        if twin != game:
            advice = advise(game, False)
            assert advice == advise(twin, False)
            assert not re.search("you win!|you lose", str(advice.reason))
            covered = {tile for stack in game.stacks for tile in stack[:-1]} - {game.total}
            assert not covered & set(map(int, re.findall(r"(?:the|your) (\d\d)", str(advice.reason))))
            count += 1
    assert count > 15 * games
