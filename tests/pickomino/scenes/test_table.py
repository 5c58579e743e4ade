from dataclasses import replace
from itertools import combinations, combinations_with_replacement, pairwise

import pygame
import pytest

from dicegames.art.poses import top_face
from dicegames.pickomino.art import tiles
from dicegames.pickomino.art.dice import WORM_DICE
from dicegames.pickomino.scenes.table import layout
from dicegames.rules import replay
from tests.scenes.test_layout import inside, overlap
from tests.tables import play
from tests.tour import careful, played_out, record, turn

NAMES = ["Ann", "Bo"]


@pytest.fixture
def sit(driver):
    def sit(*moves, **more):
        app = driver(record("pickomino", NAMES, *moves, **more), size=(640, 360))
        app.rest()
        return app

    return sit


def moves(app):
    return app.table.record()["moves"]


def test_a_mind_can_change_until_roll(sit):
    app = sit("roll 4 4 w 1 1 1 2 3")
    assert not app.can("roll")
    app.click("die-0")
    assert (app.text("total"), app.text("prompt")) == ("8", "You need a worm") and app.find("worm-needed")
    app.click("die-2")
    assert (app.text("total"), app.text("prompt")) == ("5", "You need 16 more") and app.find("worm-kept")
    app.load("w5533 21")
    app.click("roll")
    assert moves(app)[1:] == ["keep w", "roll w 5 5 3 3 2 1"]
    assert [top_face(pose) for pose in app.scene.dice.now()] == [6, 6, 5, 5, 3, 3, 2, 1]
    assert not app.find("die-1")  # a second worm cannot be kept


def test_roll_shows_its_dice_and_stop_its_tile_and_a_lit_tile_is_another_choice(sit):
    app = sit(*turn(24), *turn(21), "roll w w w w 4 1 1 1", "keep w", "roll 4 1 1 1")
    app.click("die-4")
    assert app.find("stop-for-23")
    assert [node.name for node in app.manager.nodes].count("die-to-roll") == 3
    app.click("tile-22")
    assert app.find("stop-for-22")
    app.click("stop")
    assert app.game.stacks == ((24, 22), (21,))


def test_a_steal_is_named_and_can_be_taken_back(sit):
    app = sit(*turn(24), *turn(24)[:3])
    app.click("die-4")
    assert app.text("stop") == "Steal" and app.find("stop-for-24")
    app.click("stop")
    assert app.text("news") == "Bo steals the 24 from Ann"
    app.click("undo")
    assert app.text("body") == "Bo keeps the 4s\nBo steals the 24 from Ann"
    app.click("confirm")
    assert (app.game.stacks, app.game.rolled) == (((24,), ()), (4, 6, 6, 6))
    assert not app.table.undoable()


def test_a_bust_is_explained_before_it_is_paid(sit):
    app = sit(*turn(24), *turn(21), "roll w w w 4 4 4 1 1", "keep w", "roll 4 4 4 1 1", "keep 4")
    app.load("4w")
    app.tap("roll")
    while not app.find("bust"):
        app.wait(0.1)
    assert app.text("bust") == "You've already kept 4s and worms."
    assert app.find("top-0") and app.find("grill-36") and app.text("turn") == "Ann"
    while not app.find("burnt"):
        app.wait(0.1)
    assert app.text("total") == "27"  # the dice lie where they fell until the bust is paid
    app.rest()
    assert app.find("grill-24") and not app.find("top-0") and not app.find("grill-36")
    assert (app.text("news"), app.text("turn")) == ("Ann goes bust", "Bo")


def test_giving_up_is_small_and_asks_first(sit):
    app = sit("roll 1 2 2 2 2 2 2 2")
    app.click("die-0", "give-up", "cancel")
    assert app.game.seat == 0 and not app.can("stop") and not overlap(app.node("give-up").box, layout.STOP)
    app.click("give-up", "confirm")
    assert moves(app)[1:] == ["keep 1", "stop"]


def test_the_only_tile_is_taken_without_a_click(sit):
    app = sit("roll w w w w 3 3 3 3", "keep w", "roll 3 3 3 3")
    app.click("die-4")
    assert moves(app)[-1] == "take 32"


def test_a_forced_stop_with_a_choice_waits_for_it(sit):
    app = sit("roll w w w w w w w w")
    app.click("die-0")
    assert app.node("stop").main and not app.can("roll") and app.game.seat == 0
    app.click("tile-30", "stop")
    assert app.game.stacks[0] == (30,)


def main(app):
    (name,) = (node.name for node in app.manager.nodes if node.main and node.enabled)
    return name


def test_the_main_button_is_the_next_thing_at_each_moment_of_a_turn(sit):
    app = sit()
    app.load("www55123 55512")
    for expected in ("roll", "total-6", "roll", "total-5"):
        assert main(app) == expected
        app.key(pygame.K_SPACE)
        app.rest()
    assert main(app) == "roll" and app.text("total") == "30"
    app = sit("roll w w w w w w w 1", "keep w", seats=[{"coach": True}])
    assert main(app) == "stop" and app.text("risk") == "17% bust"


def test_a_digit_picks_its_face_and_puts_it_back(sit):
    app = sit("roll 4 4 w 1 1 1 2 3")
    for key, picked in (("4", 4), ("5", 4), ("w", 6), ("6", None)):
        app.key(ord(key), key)
        app.rest()
        assert app.scene.animator.picked_face == picked


def test_dice_show_no_faces_until_they_are_rolled(sit):
    def faces_drawn():
        return sum(WORM_DICE in key for key, _, _ in app.manager.canvas.static if isinstance(key, tuple))

    app = sit("roll w w w w w 1 2 3", "keep w")
    assert faces_drawn() == 5
    app.click("stop")
    assert faces_drawn() == 0
    app.click("roll")
    assert faces_drawn() == 8


def test_scores_are_hidden_unless_opened(sit):
    assert not sit(*turn(24)).find("score-0")
    assert sit(*turn(24), table={"open_scores": True}).text("score-0") == "1"


def test_the_computer_waits_so_that_a_slip_can_be_undone(sit):
    app = sit(*turn(24)[:3], seats=[{}, {"control": "master"}])
    app.click("die-4")
    app.tap("stop")
    app.wait(1.6)
    assert app.text("turn") == "Bo"
    app.click("undo", "confirm")
    assert app.game.stacks == ((), ()) and app.game.seat == 0


def test_a_click_hurries_the_computers_whole_turn(sit):
    def frames(hurry):
        app = sit(*turn(24)[:3], seats=[{}, {"control": "normal"}])
        app.click("die-4")
        app.tap("stop")
        app.wait(1)
        if hurry:
            app.click_at(layout.FELT)
        began = app.scene.time
        while app.scene.shown.seat == 1:
            app.frame(seconds=0.05)
        return app.scene.time - began

    assert frames(hurry=True) < frames(hurry=False) / 3


def test_the_coach_is_off_until_asked_and_can_serve_one_player(sit):
    app = sit("roll w w w w 1 2 3 4")
    assert not app.find("advice")
    app.click("coach")
    assert "worms" in app.text("advice")
    assert app.node("total-6").main and app.node("stars-keep w").picture[1] == 3
    app.click("total-1")
    assert app.node("stars-keep 1").picture[1] < 3 and app.node("stars-roll").picture[1] == 3
    assert app.text("risk") == "<1% bust"
    assert not sit("roll w w w w 1 2 3 4", seats=[{}, {"coach": True}]).find("advice")


def test_hurrying_the_count_does_not_start_another_game(driver):
    app = driver(record("pickomino", NAMES, *turn(24), *turn(23), *turn(22), *turn(21), "end"), size=(640, 360))
    app.wait(1.6)
    for _ in range(3):
        app.click_at((960, 970))
        app.wait(0.4)
    assert app.text("title") == "Ann wins!"


def test_the_coach_button_is_for_the_player_whose_turn_it_is(sit):
    app = sit(seats=[{}, {"coach": True}])
    app.click("coach")
    assert [seat.coach for seat in app.table.seats] == [True, True]
    app.click("coach")
    assert [seat.coach for seat in app.table.seats] == [False, True]


def test_a_click_on_the_waiting_dice_rolls_them(sit):
    app = sit()
    app.click("felt")
    assert len(app.game.rolled) == 8 and not app.find("felt")


def test_a_roll_is_sorted_by_face_with_the_total_that_each_would_make(sit):
    app = sit("roll w w w 1 1 1 1 1", "keep w")
    app.load("5w353")
    app.click("roll")
    left_to_right = sorted(app.scene.dice.now()[3:], key=lambda pose: pose.x)
    assert [top_face(pose) for pose in left_to_right] == [3, 3, 5, 5, 6]
    assert (app.text("total-3"), app.text("total-5")) == ("21", "25")
    assert app.find("crossed-6") and not app.find("total-6")


def test_a_total_is_right_from_the_first_frame_that_shows_it(sit):
    app = sit()
    app.load("55533w21")
    app.tap("roll")
    while not app.find("total-5"):
        app.frame(seconds=0.03)
    assert app.text("total-5") == "15" and not app.scene.dice.moving


def test_the_advised_dice_light_the_tile_that_they_would_reach(sit):
    app = sit("roll w w w 1 1 1 1 1", "keep w", "roll 5 5 5 w w")
    assert not app.find("lit-30")
    app.click("coach")
    assert app.find("lit-30")


def test_every_roll_fits_on_the_felt_with_its_groups_apart():
    start = replay(record("pickomino", 2))
    for count in range(1, 9):
        for faces in combinations_with_replacement(range(1, 7), count):
            groups = layout.groups(replace(start, rolled=faces, kept=(1,) * (8 - count)))
            assert all(inside(box, layout.FELT_AREA) for group in groups for box in (group.box, group.label))
            for left, right in pairwise(groups):
                assert right.box.x - left.box.right > 0.3 * left.box.h and right.label.x > left.label.right


@pytest.mark.parametrize("count", range(2, 8))
def test_every_stack_grows_with_each_tile_and_keeps_clear_of_the_rest(count):
    seats = [layout.seat_layout(count, index) for index in range(count)]
    for seat in seats:
        rises = [seat.tile(level).y - seat.tile(level + 1).y for level in range(15)]
        assert min(rises) > 0 and rises == sorted(rises, reverse=True)
    boxes = [layout.TRAY, layout.STOP, layout.TURN_NAME]
    for seat in seats:
        boxes += [seat.name, seat.tile(15)._replace(h=seat.tile(0).bottom - seat.tile(15).y)]
    assert not any(overlap(a, b) for a, b in combinations(boxes, 2))


def test_undo_puts_picked_dice_back_without_asking(sit):
    app = sit("roll 4 4 w 1 1 1 2 3")
    before = app.scene.dice.now()
    app.click("die-0", "undo")
    assert app.route == "pickomino" and app.scene.dice.now() == before
    assert not app.can("roll") and len(moves(app)) == 1


def tiles_drawn(app):
    """The number of every tile that is drawn face up, however it is zoomed or tilted."""

    def numbers(key):
        if isinstance(key, tuple) and key and key[0] is tiles.tile:
            yield key[1]
        elif isinstance(key, tuple):
            for part in key:
                yield from numbers(part)

    canvas = app.manager.canvas
    return {number for key, _, _ in (*canvas.static, *canvas.animated) for number in numbers(key)}


def test_a_steal_takes_the_centre_shows_no_covered_tile_and_lands_before_the_turn_passes(sit):
    app = sit(*turn(21), "roll 1 2 2 2 2 2 2 2", "keep 1", "stop", *turn(22), *turn(23), *turn(24), *turn(24)[:4])
    assert app.game.stacks == ((21, 22, 24), (23,))
    app.tap("stop")
    seen, announced = set(), False
    while app.text("turn") == "Bo":
        seen |= tiles_drawn(app)
        announced = announced or bool(app.find("steal"))
        landed = app.find("top-1") and app.node("top-1").picture[1] == 24
        app.frame(seconds=0.1)
    assert announced and landed
    assert 22 in seen and 21 not in seen and not {21, 23} & tiles_drawn(app)


def test_the_last_result_stays_until_the_next_dice_rest(sit):
    app = sit(*turn(24))
    app.tap("roll")
    app.wait(0.3)
    assert app.scene.dice.lifted and app.text("news") == "Ann takes the 24: 1 worm"
    app.rest()
    assert not app.find("news")


def test_the_last_tile_is_announced_and_nothing_is_rolled_once_it_is_gone(sit):
    whole = played_out(record("pickomino", NAMES), careful)["moves"]
    app = sit(*played_out(record("pickomino", NAMES), careful, until=lambda game: len(game.grill) == 1)["moves"])
    assert app.text("last-tiles") == "The last tile!"
    app.services.navigator.start(record("pickomino", NAMES, *whole[:-1]))
    app.rest()
    play(app.table, whole[-1])
    while not app.scene.shown.over:
        app.wait(0.1)
    assert app.text("prompt") == "The game is over." and app.text("roll") == "Hurry"


def test_the_draw_is_shown_before_a_computer_moves_and_only_then(driver, sit):
    drawn = {"table": {"drawn_by_lot": True}}
    app = driver(record("pickomino", NAMES, seats=[{"control": "easy"}, {}], **drawn), size=(640, 360))
    assert app.text("draw") == "Who goes first?" and not app.find("turn")
    app.wait(2.2)
    assert app.text("draw") == "Ann goes first!" and moves(app) == []
    app.click_at(layout.FELT)
    app.wait(0.2)
    assert not app.find("draw")
    app.wait(0.3)
    assert app.text("turn") == "Ann"
    assert not app.table.options.for_new_game().drawn_by_lot
    assert not driver(record("pickomino", NAMES, *turn(24), **drawn), size=(640, 360)).find("draw")


@pytest.mark.parametrize("players", range(2, 8))
def test_the_widest_short_name_fits_every_tag(driver, players):
    app = driver(record("pickomino", [f"{'W' * 11} {initial}ong" for initial in "WMOQGDH"[:players]]), size=(640, 360))
    names = [text.fitted for text in app.manager.canvas.text_layouts if "WWW" in "".join(text.fitted.lines)]
    assert len(names) > players and not any(name.cut for name in names)
