import re
from concurrent.futures import Future

import pytest

from dicegames.engine.speech.voice_process import SILENCE
from tests.tour import record, turn
from tests.tour.computers import BUSTS, STEALS_24, against_computers

BOBING = record("bobing", ["二姑", "小宝"], "start 1 2")
PICKOMINO = record("pickomino", ["Poppy", "Bo"], "roll w w w w 5 1 1 2", "keep w", "roll 5 1 1 2")


def throw(app, faces):
    app.load(faces)
    app.click("throw")


def test_it_is_off_until_one_click_and_stays_on(driver, voice):
    app = driver()
    app.click("bobing", "start", "menu", "main-menu")
    assert not app.services.announcer.on and not voice.lines
    app.click("settings", "caller")
    assert app.node("caller").on and voice.said == ["Hello!"]
    app.close()
    assert driver().services.announcer.on


def test_a_throw_is_called_once_its_dice_rest_and_then_the_next_player(driver, voice):
    app = driver(BOBING, language="zh-Hans", caller=True)
    app.wait(2)
    assert voice.said == ["二姑，到你了。"]
    app.load("4 4 4 1 2 3")
    app.tap("throw")
    frames_in_the_air = 0
    while app.scene.dice.lifted:
        assert len(voice.said) == 1
        frames_in_the_air += 1
        app.frame(seconds=0.05)
    app.wait(6)
    assert frames_in_the_air > 5 and voice.said[1:] == ["二姑，三红！", "小宝，到你了。"]
    assert {line.language for line in voice.lines if line.text} == {"zh-Hans"}


def test_nobody_is_told_of_a_turn_that_they_have_already_taken(driver, voice):
    app = driver(BOBING, language="zh-Hans", caller=True)
    app.load("4 4 4 1 2 3 4 1 2 3 5 5")
    app.tap("throw")
    while app.scene.shown.seat == 0 or app.scene.thrower.cooling_down:
        app.frame(seconds=0.05)
    app.click("throw")
    assert "小宝，一秀！" in voice.said and "小宝，到你了。" not in voice.said


def test_a_prize_that_is_gone_is_not_called_as_a_win(driver, voice):
    start = BOBING | {"prizes": [{"tier": "zhuangyuan", "count": 1}, {"tier": "yixiu", "count": 1}]}
    app = driver(start | {"players": ["Ann", "Bo"]}, caller=True)
    throw(app, "4 4 1 2 3 5")
    assert "Ann threw Two fours, but it has no prize today." in voice.said


def test_pickomino_calls_a_tile_the_next_player_and_the_winner(driver, voice):
    app = driver(PICKOMINO, caller=True)
    app.rest()
    app.click(f"die-{app.scene.animator.dice_showing(5)[0]}", "stop")
    app.wait(3)
    assert voice.said == [
        "That makes 25. Take the 25, or roll again?",
        "Poppy takes the 25, 2 worms.",
        "Bo, your turn.",
    ]
    app.click("menu", "end", "confirm")
    assert voice.said[-3:] == ["Counting the worms…", "Poppy wins!", "Poppy has 2 worms. Bo has 0 worms."]


def test_a_person_with_no_coach_is_told_what_to_do_and_what_they_lack(driver, voice):
    app = driver(record("pickomino", ["Ann", "Bo"], "roll 5 5 5 1 1 2 2 3"), caller=True)
    app.wait(2)
    app.click("die-0")
    assert voice.said == ["Pick the dice to keep.", "That makes 15. You need a worm."]


def test_after_a_skip_the_person_is_named_before_their_news(driver, voice):
    app = driver(against_computers(["Ann", "Bo", "Cy"], *turn(24)), caller=True)
    app.load(STEALS_24 + BUSTS)
    app.click("roll")
    assert voice.said == ["Ann, your turn. Bo stole your 24! Cy goes bust."]


@pytest.mark.parametrize(
    ("control", "pace", "call"),
    [
        ("person", "normal", r"Bo goes bust\. You've already kept ones\. The 21 goes back\."),
        ("easy", "normal", r"Bo goes bust\. The 21 goes back\. Bo says, .+"),
        ("easy", "quick", r"Bo goes bust\. The 21 goes back\."),
    ],
)
def test_a_bust_is_called_with_its_cost_and_a_persons_cause_or_a_computers_remark(driver, voice, control, pace, call):
    moves = *turn(24), *turn(21), *turn(22), "roll 1 1 1 1 1 1 1 2", "keep 1"
    app = driver(record("pickomino", ["Ann", "Bo"], *moves, seats=[{}, {"control": control}]), caller=True, pace=pace)
    app.load("1")
    if control == "person":
        app.tap("roll")
    app.rest()
    assert [line for line in voice.said if re.fullmatch(call, line)]


def test_a_pause_cuts_it_short_and_mute_silences_it(driver, voice):
    app = driver(BOBING, caller=True)
    app.wait(0.2)
    assert voice.lines[-1].text
    app.click("menu")
    assert voice.lines[-1] == SILENCE
    app.click("mute", "resume")
    said = voice.said
    throw(app, "4 4 4 1 2 3")
    assert voice.said == said


def test_it_follows_the_volume(driver, voice):
    driver(BOBING, caller=True, volume=3).wait(0.2)
    assert voice.lines[-1].volume == pytest.approx(0.3)


def test_a_chinese_name_in_an_english_game_gets_a_voice_that_can_say_it(driver, voice):
    app = driver(BOBING | {"players": ["二姑", "Bo"]}, caller=True)
    throw(app, "1 2 3 5 5 6")
    app.wait(3)
    languages = {line.text: line.language for line in voice.lines}
    assert (languages["二姑, your turn。"], languages["Bo, your turn."]) == ("zh-Hans", "en")


@pytest.mark.parametrize(("language", "advice"), [("en", "English voice"), ("zh-Hans", "中文")])
def test_with_no_voice_for_the_language_the_switch_says_how_to_get_one(driver, voice, monkeypatch, language, advice):
    voice.languages = Future()
    app = driver(BOBING, language=language)
    app.click("menu", "settings", "caller")
    assert app.route == "settings"
    voice.languages.set_result(frozenset({"zh-Hant"}))
    app.rest()
    assert advice in app.text("title") and app.text("body")
    app.click("ok")
    assert not app.node("caller").on and not voice.said

    installed = type(voice)()
    monkeypatch.setattr("dicegames.engine.speech.announcer._start_voice", lambda: installed)
    app.click("caller")
    assert app.node("caller").on and installed.said


def test_without_the_library_the_switch_says_how_to_install_it(driver, monkeypatch):
    monkeypatch.setattr("dicegames.engine.speech.announcer._start_voice", lambda: None)
    app = driver(BOBING)
    app.click("menu", "settings", "caller")
    assert "[speech]" in app.text("body")


def test_a_voice_that_has_failed_does_not_interrupt_the_game(driver, voice):
    app = driver(BOBING, caller=True)
    voice.failed = True
    throw(app, "4 4 4 1 2 3")
    assert app.route == "bobing" and app.scene.shown.seat == 1
    app.click("menu", "settings")
    assert not app.node("caller").on


def test_bobings_results_name_the_winner(driver, voice):
    app = driver(record("bobing", ["Ann", "Bo"], "start 1 2", "throw 4 4 4 4 1 2", "end"), caller=True)
    app.wait(1)
    assert voice.said == ["Ann is Top Scholar!"]


def test_a_prompt_ends_when_its_player_picks_the_dice_up(driver, voice):
    app = driver(against_computers(["Ann", "Bo", "Cy"], *turn(24)), caller=True)
    app.load(STEALS_24 + BUSTS)
    app.click("roll")
    assert app.services.announcer.speaking
    app.tap("roll")
    assert app.scene.dice.lifted and voice.lines[-1] == SILENCE


def test_after_a_pause_it_says_again_whose_turn_it_is(driver, voice):
    app = driver(BOBING | {"players": ["Ann", "Bo"]}, caller=True)
    app.wait(2)
    app.click("menu", "resume")
    assert voice.said == ["Ann, your turn."] * 2


@pytest.mark.parametrize(
    ("first", "second", "call"),
    [
        ("4 1 2 3 5 5", "4 1 2 3 5 5", "小宝，一秀没了。"),
        ("4 4 4 4 5 6", "4 4 4 4 1 2", "小宝，四红带三！ 还是二姑大。"),
    ],
)
def test_a_throw_that_wins_nothing_is_called_briefly(driver, voice, first, second, call):
    prizes = [{"tier": tier, "count": 1} for tier in ("zhuangyuan", "erju", "yixiu")]
    start = record("bobing", ["二姑", "小宝"], "start 1 2", f"throw {first}", prizes=prizes)
    throw(driver(start, language="zh-Hans", caller=True), second)
    assert call in voice.said


@pytest.mark.parametrize(
    ("players", "shown", "said"),
    [
        (["Christopher Tan", "Bo"], "Christopher T.", "Christopher Tan"),
        (["Christopher Tan", "Christopher Teo"], "Christo… Tan", "Christopher Tan"),
        (["Wolfeschlegelstein", "Bo"], "Wolfeschleg…", "Wolfeschlegelstein"),
        (["Chris T.", "Bo"], "Chris T.", "Chris T"),
        (["Wei 2", "Wei"], "Wei 2", "Wei 2"),
    ],
)
def test_a_shortened_name_is_said_whole(driver, voice, players, shown, said):
    app = driver(record("bobing", players, "start 1 2"), caller=True)
    app.wait(2)
    throw(app, "4 4 4 4 1 2")
    assert app.text("player-0") == shown and voice.said[0] == f"{said}, your turn."
    assert f"{said} is the first to wear the hat!" in voice.said[1]
    assert app.table.record()["players"] == players


def test_an_initial_at_the_end_of_a_sentence_has_one_full_stop(driver):
    app = driver(record("bobing", ["Christopher Tan", "Bo"], "start 1 2", "throw 1 1 2 2 3 3"))
    assert app.text("detail") == "Better luck next time, Christopher T."
