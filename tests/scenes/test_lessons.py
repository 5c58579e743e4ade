"""The lessons and their offer, through the real app."""

import json
import re

import pygame
import pytest

from dicegames.engine.input import node_at
from dicegames.engine.speech.announcer import for_speech
from dicegames.pickomino.scenes.lesson_script import MOVES, SCRIPT
from dicegames.rules import replay
from tests.parties import click_winners, party_of
from tests.tour.common import record
from tests.tour.lessons import follow_the_hand

GAMES = "pickomino", "bobing"
LINES = [for_speech(str(cue.spoken)) for cue in SCRIPT]


@pytest.fixture
def launch(driver):
    return lambda **flags: driver(size=(480, 270), step=0.25, **flags)


def throw(app):
    app.click("roll" if app.route == "pickomino" else "throw")


def start_again(app, game):
    app.services.navigator.main_menu()
    app.rest()
    app.click(game, "start")


def test_the_script_is_a_legal_game_that_the_child_leads():
    game = replay(record("pickomino", 2, *map(str, MOVES)))
    assert game.stacks == ((30, 29, 23), ()) and len(game.free_faces) > 2


@pytest.mark.slow
def test_following_the_hand_teaches_each_rule_and_ends_with_a_turn_of_the_childs_own(launch, voice, home):
    app = launch(caller=True)
    app.click("pickomino", "help", "lesson")
    stacks, pictured = {}, []
    while app.scene.pointing_hand.target:
        stacks[app.text("lesson-words")] = app.scene.animator.tiles_shown.stacks
        pictured += [app.text("lesson-words")] if app.find("card") else []
        follow_the_hand(app)
    assert pictured == ["No worm, no tile", "A worm counts 5", "No 30? A lower tile will do"]
    assert stacks["Three worms for you!"] == ((30,), ())
    assert stacks["Make 23 to steal it"] == ((30, 29), (25, 23))
    assert stacks["Nothing new: bust!"] == ((30, 29, 23), (25,))
    assert stacks["The top tile goes back"] == ((30, 29, 23), ())
    assert voice.said[: len(LINES) - 1] == LINES[:-1]  # each once, and no call of the table's

    assert all(app.can(f"total-{face}") for face in (1, 4, 5, 6))
    app.click("total-1", "total-4")
    assert app.text("total") == "12"
    while not app.find("play"):
        follow_the_hand(app)
    assert voice.said[-1] == LINES[-1] and app.find("card")

    app.click("again")
    assert app.text("lesson-words") == "Roll the dice!" and len(app.manager.stack) == 4
    app.click("back", "back")
    assert app.route == "setup" and app.table is None
    assert {path.name for path in home.iterdir()} <= {"settings.json", ".lock"}


def test_the_prize_stays_until_the_child_goes_on(launch):
    app = launch()
    app.click("pickomino", "help", "lesson")
    while not app.find("top-0"):
        follow_the_hand(app)
    app.wait(10)
    assert app.find("top-0") and app.text("turn") == "Chick" and app.text("lesson-words") == "Three worms for you!"
    app.tap("next")
    app.wait(0.5)
    assert app.text("lesson-words") == "Your friend's turn" and app.text("roll") == "Hurry"


@pytest.mark.parametrize("clicks", [2, pytest.param(20, marks=pytest.mark.slow)])
def test_a_wrong_click_only_makes_the_hand_wave(launch, clicks):
    app = launch()
    app.click("pickomino", "help", "lesson")
    scene = app.scene
    for _ in range(clicks):
        before = scene.table.version, scene.animator.picked_face, app.text("lesson-words"), scene.pointing_hand.target
        places = [node.box.centre for node in app.manager.nodes if re.fullmatch(r"roll|stop|total-\d", node.name)]
        wrong = [at for at in (*places, (1400, 960), (1700, 150)) if node_at(app.manager.nodes, at).name == "anywhere"]
        assert len(wrong) >= len(places) + 1  # all but the one that is pointed at
        for at in wrong:
            app.click_at(at)
            assert scene.pointing_hand.waving
            app.rest()
        after = scene.table.version, scene.animator.picked_face, app.text("lesson-words"), scene.pointing_hand.target
        assert after == before
        follow_the_hand(app)


@pytest.mark.slow
def test_a_child_who_never_stops_clicking_sees_every_explanation(launch):
    app = launch(pace="quick")
    app.click("pickomino", "help", "lesson")
    seen = set()
    for _ in range(600):
        if app.find("lesson-words"):
            seen.add(app.text("lesson-words"))
        if app.find("play"):
            break
        target = app.scene.pointing_hand.target
        if app.find("prompt") and app.scene.awaits_person:  # the child's own turn
            follow_the_hand(app)
            continue
        app.click_at(target.tip if target else (1650, 480))
        app.wait(0.25)
    assert seen >= {str(cue.words) for cue in SCRIPT} - {"Your friend's turn"}


def test_the_switch_speaks_the_present_line_and_a_wrong_click_repeats_it(launch, voice):
    app = launch()
    app.click("pickomino", "help", "lesson", "roll")
    assert voice.said == []
    app.click("caller")
    assert voice.said[-1] == LINES[1]
    app.click_at((1400, 960))
    app.wait(6)
    assert voice.said.count(LINES[1]) == 1  # it was still being said
    app.click_at((1400, 960))
    app.wait(0.25)
    assert voice.said.count(LINES[1]) == 2


@pytest.mark.slow
def test_a_line_waits_for_a_voice_that_is_slow_to_start(launch, voice):
    languages, voice.languages = voice.languages.result(), type(voice.languages)()
    app = launch()
    app.click("bobing", "help", "lesson", "caller")
    assert voice.said == []
    voice.languages.set_result(languages)
    app.rest()
    assert voice.said[-1].startswith("Throw six dice")


def test_bobing_has_four_spoken_pictures(launch, voice):
    app = launch(caller=True, language="zh-Hans")
    app.click("bobing", "help", "lesson", "next", "next")
    assert "四红带十一" in [line for text in app.manager.canvas.text_layouts for line in text.fitted.lines]
    app.click("next")
    for line, expected in zip(voice.said, ("一秀", "状元奖要留到最后", "四红带十一", "只算后面这把"), strict=True):
        assert expected in line
    app.key(pygame.K_SPACE)
    assert app.route == "setup"


@pytest.mark.parametrize("game", GAMES)
def test_the_offer_is_beside_the_first_throw_and_is_made_once(launch, home, game):
    app = launch()
    app.click(game, "start")
    assert app.route == game and app.can("lesson")
    throw(app)
    assert not app.find("lesson")
    assert json.loads((home / "settings.json").read_text())["entries"][f"lesson_offered_{game}"] is True
    start_again(app, game)
    assert not app.find("lesson")


@pytest.mark.slow
def test_the_offer_waits_for_the_person_while_computers_play(launch):
    app = launch(pace="quick")
    app.click("pickomino")
    app.services.navigator.start(record("pickomino", 2, seats=[{"control": "easy"}, {}]))
    app.wait(1)
    assert not app.find("lesson")
    app.rest()
    assert app.can("lesson")


@pytest.mark.parametrize(
    ("stored", "is_offered"),
    [({}, True), ({"lesson_offered_bobing": False}, True), ({"lesson_offered_bobing": True}, False)],
)
def test_a_family_that_has_played_gets_the_offer_unless_it_has_had_it(launch, home, stored, is_offered):
    home.mkdir()
    entries = {"last_bobing": record("bobing", 3), **stored}
    (home / "settings.json").write_text(json.dumps({"format": 1, "entries": entries}))
    app = launch()
    app.click("bobing", "start")
    assert app.can("lesson") == is_offered
    start_again(app, "bobing")
    assert not app.find("lesson")
    start_again(app, "pickomino")
    assert app.can("lesson")


def test_a_partys_final_has_no_lesson_and_does_not_use_the_offer_up(launch):
    app = launch()
    party = party_of(14, on_tv=0)
    click_winners(party)
    app.services.settings.remember_table(record("bobing", 3))
    app.services.navigator.start(party.record())
    app.rest()
    app.click("next", "start")
    assert app.route == "final" and not app.find("lesson")
    start_again(app, "bobing")
    assert app.can("lesson")


def test_a_lesson_opened_at_set_up_is_not_offered_again(launch):
    app = launch()
    app.click("bobing", "help", "lesson", "back", "back", "start")
    assert not app.find("lesson")


def test_a_lesson_leads_back_to_the_game_as_it_was(launch):
    app = launch()
    app.click("bobing", "start")
    table, before = app.scene, app.game
    for way_in in (["lesson"], ["menu", "help", "lesson"]):
        app.click(*way_in, "next", "next", "next", "play")
        assert app.manager.stack == [table] and app.game is before and not app.find("lesson")
    throw(app)
    assert app.game is not before
