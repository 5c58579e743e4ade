"""Records: what is accepted, how the rest is refused, and the public API."""

import copy
import json
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicegames.rules import IllegalMoveError, Move, replay
from dicegames.rules.bobing import options as bobing_options
from dicegames.rules.pickomino import OPTIONS, PRESETS
from dicegames.rules.record import MAX_MOVES, steps
from dicegames.text.messages import InputError
from tests.rules.games import HOUSE_RULES, TIERS, bobing, offered, pickomino, reach, record, spelled

PRIZE = {"tier": "erju", "count": 2}


def refused(bad):
    with pytest.raises(ValueError) as caught:
        replay(bad)
    return str(caught.value)


def test_importing_the_rules_loads_neither_pygame_nor_numpy():
    code = "import sys, dicegames.rules; print(sorted({'pygame', 'numpy'} & set(sys.modules)))"
    done = subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert done.stdout.strip() == "[]"


@pytest.mark.parametrize(
    ("game", "options", "presets"),
    [("pickomino", OPTIONS, PRESETS), ("bobing", bobing_options.OPTIONS, bobing_options.PRESETS)],
)
def test_the_house_rules_on_offer_and_their_defaults(game, options, presets):
    assert {option.key: tuple(choice.value for choice in option.choices) for option in options} == HOUSE_RULES[game]
    defaults = {key: values[0] for key, values in HOUSE_RULES[game].items()}
    assert replay(record(game)) == replay(record(game, rules=defaults))
    assert len({replay(record(game, rules=preset.rules)) for preset in presets}) == len(presets)


def test_unknown_keys_are_let_be_and_the_record_is_not_changed():
    saved = record("bobing", id="a1", table={"clock": 30}, prizes=[{**PRIZE, "shop": "x"}], moves=["start 1 2"])
    before = copy.deepcopy(saved)
    assert replay(saved).summary()["left"]["erju"] == 2
    assert saved == before


def test_play_takes_a_move_or_its_text():
    game = pickomino("roll 2 2 w 1 5 5 5 3")
    assert [game.play(move) for move in game.legal_moves()] == [game.play(f" {text}  ") for text in offered(game)]


def test_steps_walk_through_a_record():
    moves = spelled("start 2 2, 412233, join Jo Ann, end")
    walked = list(steps(record("bobing", moves=moves)))
    assert [str(step.move) for step in walked] == moves
    assert [step.before for step in walked[1:]] == [step.after for step in walked[:-1]]
    assert all(step.before.step(step.move) == (step.after, step.events) for step in walked)


@pytest.mark.parametrize(("game", "word", "faces"), [(pickomino(), "roll", "12345w"), (bobing(), "throw", "123456")])
def test_chance_fills_in_every_face_about_equally(game, word, faces):
    rng = Random(1)
    dice = [face for _ in range(1000) for face in game.complete(Move(word), rng).args]
    assert all(dice.count(face) / len(dice) == pytest.approx(1 / 6, abs=0.02) for face in faces)


def test_an_illegal_move_is_named_by_number_text_and_cause():
    bad = record("pickomino", moves=[*spelled(reach(27)), "take 28", "nonsense"])
    with pytest.raises(IllegalMoveError, match="move 5, “take 28”: a total of 27 cannot take tile 28"):
        replay(bad)


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"format": 2}, "a later version saved it, in format 2"),
        *(({"format": value}, "“format”") for value in (None, 0, True, "1")),
        ({"game": "ludo"}, "“ludo”"),
        ({"game": ["bobing"]}, "“game”"),
        *(({"players": value}, "“players”") for value in (None, "Mei", ["Mei", 7], ["Mei", " "])),
        ({"players": ["Mei"]}, "2 to 24 players, not 1"),
        ({"players": ["Mei"] * 25}, "2 to 24 players, not 25"),
        ({"game": "pickomino", "players": ["Mei"] * 8}, "2 to 7 players, not 8"),
        ({"rules": ["extras"]}, "“rules”"),
        ({"rules": {"steal": "may"}}, "no house rule “steal”"),
        ({"rules": {"sweep": "some"}}, "“sweep” cannot be “some”"),
        ({"rules": {"extras": 1}}, "“extras” cannot be “1”"),
        ({"rules": {"extras": "true"}}, "use false, true"),
        ({"prizes": PRIZE}, "“prizes”"),
        ({"prizes": [PRIZE, "Soap"]}, "prize line 2"),
        ({"prizes": [{**PRIZE, "tier": "gold"}]}, "line 1: there is no tier “gold”"),
        *(({"prizes": [{**PRIZE, "count": n}]}, "the count") for n in (None, 0, -1, 1.5, "2", True, float("inf"))),
        *(({"prizes": [{**PRIZE, "value": n}]}, "the value") for n in (-1, "9", True, float("nan"), float("inf"))),
        ({"prizes": [{**PRIZE, "name": 5}]}, "the name"),
        ({"prizes": [{**PRIZE, "count": 10**30}]}, "at most 2,000 prizes"),
        ({"prizes": [PRIZE] * 501}, "at most 500 lines"),
        ({"moves": "start 1 2"}, "“moves”"),
        ({"moves": ["spill"] * (MAX_MOVES + 1)}, "at most 50,000 moves"),
        ({"moves": ["start 1 2", 7]}, "move 2, “7”: a move must be text"),
        ({"moves": ["start 1 2", ""]}, "move 2, “”: this game has no move"),
        ({"moves": ["start 1 2", "end", "end"]}, "move 3, “end”: the game is over"),
        ({"moves": ["start 1 2", "leave " + "9" * 5000]}, "whole number"),
        ({"moves": ["{number} {0}"]}, "move 1, “{number} {0}”"),
    ],
)
def test_a_bad_record_is_refused_with_its_cause(change, why):
    assert why in refused({**record("bobing"), **change})


@pytest.mark.parametrize("bad", [None, [], "bobing", 1])
def test_a_record_is_an_object(bad):
    assert "JSON object" in refused(bad)


def test_a_deeply_nested_value_is_refused_like_any_other():
    nest = []
    for _ in range(100_000):
        nest = [nest]
    assert "move 1" in refused(record("bobing", moves=[nest]))


def test_an_emptied_prize_list_is_not_the_mooncakes():
    assert replay(record("bobing", prizes=[])).summary()["left"] == dict.fromkeys(TIERS, 0)


TEXT = st.text(st.characters(exclude_categories=()), max_size=80)
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | TEXT,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(TEXT, inner, max_size=4),
    max_leaves=6,
)
WORDS = spelled("roll, keep, take, stop, end, start, throw, spill, grab, join, leave, return, last-round")
ARGUMENTS = st.lists(st.sampled_from([*"0123456w", "25", "-1", "٣", "1e3"]) | TEXT, max_size=8)
MOVES = st.builds(lambda word, args: " ".join([word, *args]), st.sampled_from(WORDS), ARGUMENTS)
POSITIONS = [
    pickomino(),
    pickomino("roll 1 2 3 4 5 w w w"),
    pickomino(reach(25)),
    replay(record("bobing")),
    bobing("leave 1, 444423"),
    bobing("222222", prizes={"erju": 2}, liuhei="lights_out"),
]
GOOD = [
    record("pickomino", rules={"steal": "may"}, moves=spelled(reach(25))),
    record("bobing", rules={"chase": True}, prizes=[{**PRIZE, "name": "Tea", "value": 3}], moves=["start 1 2", "end"]),
]


def places(value):
    """Every (container, key) in a piece of JSON."""
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    return [place for key in keys for place in [(value, key), *places(value[key])]]


def plays_or_refuses(attempt, error):
    try:
        json.dumps(attempt().summary(), allow_nan=False)
    except error as refusal:
        assert str(refusal).isprintable()
        assert len(str(refusal)) < 250


@given(JSON)
def test_any_json_is_refused_in_one_short_line(value):
    plays_or_refuses(lambda: replay(value), InputError)


@settings(max_examples=400)
@given(st.sampled_from(GOOD), st.data(), JSON)
def test_any_json_anywhere_in_a_record_plays_or_is_refused(good, data, value):
    damaged = copy.deepcopy(good)
    container, key = data.draw(st.sampled_from(places(damaged)))
    container[key] = value
    plays_or_refuses(lambda: replay(damaged), InputError)


@settings(max_examples=300)
@given(MOVES | JSON)
def test_any_move_plays_or_is_illegal(move):
    for game in POSITIONS:
        plays_or_refuses(lambda game=game: game.play(move), IllegalMoveError)
