"""How the computer players' turns are shown: their pace, their choices and their remarks."""

from itertools import product
from random import Random
from statistics import mean

import pygame
import pytest

from dicegames.bots import LEVELS
from dicegames.engine.drawing.text import fit
from dicegames.evening.guests import Guest
from dicegames.evening.seats import PERSON, Seat
from dicegames.pickomino.remarks import LINES, Remark, Remarks
from dicegames.pickomino.scenes.table import remark_bubbles
from dicegames.rules.pickomino import Busted, Took
from dicegames.text.messages import LANGUAGES, render
from dicegames.widgets.basics import Label
from tests.tables import open_table
from tests.tour import turn
from tests.tour.computers import BUSTS, STEALS_24, against_computers, wait_for
from tools.benchmark.waiting import time_turns
from tools.loaded_dice import LoadedDice


@pytest.mark.slow
def test_a_computers_turn_averages_at_most_eight_seconds_of_the_games_clock(driver):
    app = driver(size=(640, 360))
    turns = [shown for _ in range(3) for shown in time_turns(app, [PERSON, *LEVELS]) if shown.controller != PERSON]
    assert 5 < mean(shown.seconds - shown.show_seconds for shown in turns) <= 8


def test_a_computers_roll_lies_sorted_with_its_choice_lit_before_it_is_kept(driver):
    app = driver(against_computers(2, *turn(21)), size=(640, 360), step=0.05)
    app.load(STEALS_24)
    wait_for(app, lambda: app.find("total-6"))
    began, lit = app.scene.time, set()
    while not app.find("worm-kept"):
        lit.add(app.scene.animator.chosen_face)
        assert not app.scene.dice.moving
        app.wait(0.05)
    assert app.scene.time - began > 0.55 and lit == {None, 6}


def test_remarks_pass_while_the_game_goes_on_and_change_neither_the_dice_nor_the_moves(driver):
    start = against_computers(3, *turn(24), levels=["easy", "easy"])
    app = driver(start, size=(640, 360), step=0.25)
    unseen, dice = open_table(start), app.services.context.dice
    unseen.context.bot_rng.setstate(app.services.context.bot_rng.getstate())
    app.load(STEALS_24 + BUSTS)
    for seat, occasion in ((1, "steals"), (2, "busts")):
        wait_for(app, lambda seat=seat: app.find(f"remark-{seat}"))
        assert app.node(f"remark-{seat}").text in LINES["easy"][occasion] and not app.find("remark-0")
    app.wait(4)
    assert app.text("prompt") == "Your turn: roll!"
    unseen.context.dice = LoadedDice(STEALS_24 + BUSTS)
    unseen.fast_forward()
    table = app.table
    assert table.steps == unseen.steps and table.context.bot_rng.getstate() == unseen.context.bot_rng.getstate()
    assert dice.getstate() == Random(1).getstate()


@pytest.mark.parametrize("level", LEVELS)
def test_a_bird_says_all_of_its_lines_before_it_repeats_one(level):
    remarks, seats = Remarks(Random(1)), [Seat(Guest("Ann")), Seat(Guest("Bo"), controller=level)]
    endings = {"steals": Took(1, 24, 0), "is robbed": Took(0, 24, 1), "busts": Busted(1, "no_worm", (), None, None)}
    for occasion, ending in endings.items():
        said = [remark.words for _ in range(4) for remark in remarks.about(ending, seats)]
        assert len(said) == 4 and set(said) == set(LINES[level][occasion])
    assert not remarks.about(Took(1, 24, None), seats)


def test_every_line_fits_the_smallest_bubble_in_large_letters():
    pygame.font.init()
    lines = [line for by_occasion in LINES.values() for lines in by_occasion.values() for line in lines]
    for line, language in product(lines, LANGUAGES):
        nodes = remark_bubbles.nodes([Remark(0, "steals", line)] * 2, [Seat(Guest("Bo"), "owl")])
        label = next(node for node in nodes if isinstance(node, Label))
        fitted = fit(render(line, language), label.box.w, label.box.h, label.size, label.bold)
        assert fitted.size >= 32 and not fitted.cut, fitted.lines
