"""Bobing's house rules, and where they meet."""

import pytest

from tests.rules.games import (
    AMA,
    MEI,
    ONE_SWEET,
    RAJ,
    TOM,
    bobing,
    holds,
    named,
    offered,
    play,
    refusal,
    shows,
    throwers,
    won,
)

SMALL_SET = {"zhuangyuan": 1, "duitang": 2, "sanhong": 1, "erju": 2, "yixiu": 2}


def leader(script, **rules):
    return shows(bobing(script, **rules), "leader")


@pytest.mark.parametrize(
    ("order", "low", "middle", "high"),
    [
        ("chajinhua", "333333", "444444", "444411"),
        ("liuhong", "333333", "444411", "444444"),
        ("six_alike", "444411", "333333", "444444"),
    ],
)
def test_top_order(order, low, middle, high):
    assert leader(f"444446, {low}", top_order=order) == TOM
    assert leader(f"{low}, {middle}", top_order=order) == TOM
    assert leader(f"{middle}, {high}, {low}", top_order=order) == TOM


@pytest.mark.parametrize(
    ("biandijin", "alike_order", "seat"),
    [(False, "others", MEI), (False, "face", TOM), (True, "others", AMA), (True, "face", AMA)],
)
def test_what_parts_two_sixes_of_a_kind(biandijin, alike_order, seat):
    assert leader("222222, 555555, 111111", biandijin=biandijin, alike_order=alike_order) == seat


def test_the_brocade_is_still_below_six_reds():
    assert leader("111111, 444444", biandijin=True) == TOM


def test_alike_order():
    assert leader("555551, 333336", alike_order="others") == TOM
    assert leader("555551, 333336", alike_order="face") == MEI
    assert leader("555551, 333336, 555552", alike_order="face") == AMA
    assert leader("666665, 444441", alike_order="face") == TOM


def test_standing():
    script = "555552, 444456, -, 444423"
    assert leader(script, standing="latest") == TOM
    assert leader(script, standing="best") == MEI


def test_a_best_throw_keeps_its_date_and_can_be_bettered():
    assert leader("444425, 444425, -, 444425", standing="best") == MEI
    assert leader("444425, 444456, -, 444466", standing="best") == MEI


def test_a_leader_by_an_earlier_best_throw_sweeps_too():
    game = bobing("444411, 123456, -", standing="best", chase=True)
    assert holds(game, "duitang") == [1, 1, 0]
    assert holds(play(game, "444444"), "duitang") == [2, 0, 0]


@pytest.mark.parametrize(("sweep", "held"), [("all", [0, 2, 0]), ("unclaimed", [1, 1, 0]), ("off", [1, 0, 0])])
@pytest.mark.parametrize("throw", ["444411", "444444"])
def test_sweep(sweep, held, throw):
    assert holds(bobing(f"246135, {throw}", sweep=sweep), "duitang") == held


def test_six_reds_sweeps_and_play_goes_on():
    game = bobing("412233, 444444", liuhong="sweeps")
    assert (game.over, won(game)) == (False, [{"yixiu": 1}, {"duitang": 2}, {}])


def test_six_reds_takes_all_whatever_stood_before():
    game = bobing("444411, 441122, 444444", prizes=SMALL_SET, liuhong="takes_all", sweep="off")
    assert shows(game, "over", "leader") == (True, AMA)
    assert won(game) == [{}, {}, SMALL_SET]


@pytest.mark.parametrize("sweep", ["all", "unclaimed", "off"])
def test_six_reds_shares_the_rest_from_the_next_player_on(sweep):
    game = bobing("123456, 412233, 444411, -, 444444", prizes=SMALL_SET, liuhong="shares", sweep=sweep)
    assert shows(game, "over", "leader") == (True, TOM)
    assert won(game) == [
        {"erju": 1},
        {"zhuangyuan": 1, "duitang": 2, "erju": 1, "yixiu": 1},
        {"sanhong": 1, "yixiu": 1},
    ]


def test_a_share_skips_who_is_away_but_not_who_spilled_and_reaches_a_late_guest_last():
    game = bobing("spill, join Jo, leave 0, 444444", first=TOM, prizes=SMALL_SET, liuhong="shares")
    assert won(game) == [
        {},
        {"erju": 1, "yixiu": 1},
        {"zhuangyuan": 1, "duitang": 2, "erju": 1},
        {"sanhong": 1, "yixiu": 1},
    ]


def test_six_of_a_kind_only_ranks():
    assert offered(bobing("666666", liuhei="ranks")) == ["throw"]


def test_lights_out_and_everything_but_the_top_prize_is_grabbed():
    game = bobing("412233, 666666", prizes=SMALL_SET, liuhei="lights_out")
    assert (offered(game), shows(game, "over", "seat")) == (["grab"], (False, TOM))
    game = play(game, "grab 2 0 2 1 0 0")
    assert game.over
    assert won(game) == [
        {"duitang": 1, "erju": 1, "yixiu": 2},
        {"zhuangyuan": 1, "erju": 1},
        {"duitang": 1, "sanhong": 1},
    ]


def test_whoever_puts_the_lights_out_need_not_lead():
    game = bobing("444411, 666666, grab 1", prizes=ONE_SWEET, liuhei="lights_out")
    assert won(game) == [{"zhuangyuan": 1}, {"yixiu": 1}, {}]


def test_with_nothing_to_grab_the_lights_go_out_on_the_end():
    assert shows(bobing("412233, 666666", prizes=ONE_SWEET, liuhei="lights_out"), "over", "leader") == (True, TOM)


@pytest.mark.parametrize(
    ("move", "why"),
    [
        *((move, "nothing else may") for move in ("-", "spill", "end", "last-round", "join Jo", "return 2", "leave 1")),
        ("grab", "1 whole number"),
        ("grab 0 1", "1 whole number"),
        ("grab 2", "nobody is present in seat 2"),
        ("grab 3", "nobody is present in seat 3"),
    ],
)
def test_in_the_dark_there_is_only_a_grab_by_those_present(move, why):
    assert why in refusal(bobing("leave 2, 666666", prizes=ONE_SWEET, liuhei="lights_out"), move)


@pytest.mark.parametrize(
    ("throw", "plain", "extra"),
    [
        ("555544", {"sijin": 1}, {"erju": 1}),
        ("111146", {"sijin": 1}, {"yixiu": 1}),
        ("666664", {}, {"yixiu": 1}),
        ("333312", {"sijin": 1}, {}),
        ("444412", {}, {}),
        ("123456", {"duitang": 1}, {}),
    ],
)
def test_extras(throw, plain, extra):
    assert won(bobing(throw, extras=False))[MEI] == plain
    assert won(bobing(throw, extras=True))[MEI] == plain | extra


def test_an_extra_is_paid_though_the_main_tier_is_empty_and_only_from_its_own_tier():
    game = bobing("555544, 555544", prizes={"erju": 1, "yixiu": 3}, extras=True)
    assert won(game) == [{"erju": 1}, {}, {}]


def test_two_triples():
    script = "116611, 161616, 545454"
    assert won(bobing(script, two_triples=False)) == [{"sijin": 1}, {}, {"sanhong": 1}]
    assert won(bobing(script, two_triples=True)) == [{"sijin": 1}, {"duitang": 1}, {"duitang": 1}]


@pytest.mark.parametrize(("tier", "throw"), [("duitang", "135246"), ("sanhong", "444126")])
def test_a_chase_takes_the_latest_prize_of_another_player_under_its_own_name(tier, throw):
    prizes = [{"tier": tier, "name": name, "count": 1} for name in ("Fan", "Lamp")] + [{"tier": "yixiu", "count": 1}]
    script = f"{throw}, {throw}, {throw}"
    assert holds(bobing(script, prizes=prizes, chase=False), tier) == [1, 1, 0]
    game = bobing(script, prizes=prizes, chase=True)
    assert [named(game, seat) for seat in range(3)] == [["Fan"], [], ["Lamp"]]
    assert holds(play(game, f"-, {throw}"), tier) == [1, 1, 0]
    game = play(game, f"-, -, {throw}")
    assert holds(game, tier) == [0, 0, 2]
    assert holds(play(game, f"-, -, {throw}"), tier) == [0, 0, 2]


def test_a_chase_reaches_a_swept_prize_and_a_guest_who_is_away():
    assert holds(bobing("444411, leave 0, 123456", chase=True), "duitang") == [1, 1, 0]


def test_lower_tiers_are_not_chased():
    assert holds(bobing("222213, 222213", prizes={"sijin": 1, "yixiu": 1}, chase=True), "sijin") == [1, 0, 0]


def test_the_chase_stops_with_the_last_lesser_prize():
    game = bobing("123456, 412233, 123456", prizes={"zhuangyuan": 1, "duitang": 1, "yixiu": 1}, chase=True)
    assert holds(game, "duitang") == [1, 0, 0]


def test_spill():
    assert throwers(bobing("spill", spill="miss_turn"), 3) == [TOM, AMA, TOM]
    assert throwers(bobing("spill", spill="void"), 3) == [TOM, AMA, MEI]


@pytest.mark.parametrize(
    ("ending", "rest"), [("finish_round", [AMA, RAJ]), ("at_once", []), ("one_more_each", [AMA, RAJ, MEI, TOM])]
)
@pytest.mark.parametrize("script", ["444423, 412233", "412233, 444423"])
def test_ending(ending, rest, script):
    assert throwers(bobing(script, seats=4, prizes=ONE_SWEET, ending=ending)) == rest


def test_a_sweep_or_an_extra_can_clear_the_table():
    assert bobing("444411", prizes={"duitang": 2}, ending="at_once").over
    assert bobing("222224", prizes=ONE_SWEET, extras=True, ending="at_once").over


@pytest.mark.parametrize(
    ("script", "rest"),
    [
        ("spill, 444423, 412233", [TOM, AMA]),
        ("444423, 412233, spill", [MEI, TOM]),
        ("444423, 412233, leave 0", [AMA, TOM]),
        ("444423, 412233, leave 2, return 2", [MEI, TOM]),
        ("444423, 412233, 444456", [MEI, TOM]),
        ("444423, 412233, join Jo", [AMA, 3, MEI, TOM]),
        ("444423, 412233, -, join Jo", [MEI, TOM, 3]),
        ("444423, 412233, last-round", [AMA]),
        ("444423, last-round, 412233", [AMA]),
        ("444423, 412233, -, last-round", [MEI, TOM]),
    ],
)
def test_one_more_turn_each_is_one_at_most(script, rest):
    assert throwers(bobing(script, prizes=ONE_SWEET, ending="one_more_each")) == rest


@pytest.mark.parametrize("ending", ["at_once", "one_more_each"])
def test_a_called_last_round_is_played_out_under_any_ending(ending):
    assert throwers(bobing("last-round, 444423", ending=ending)) == [TOM, AMA]
