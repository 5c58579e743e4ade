import pytest

from dicegames.rules.pickomino import WORM, Busted, Kept, Rolled, Took, worms
from tests.rules.games import AMA, BUST, MEI, TOM, happens, offered, pickomino, play, reach, refusal, shows, take

EVERY_TILE = list(range(21, 37))
SIX_FACES = (
    "roll 1 2 2 2 2 2 2 2, keep 1, roll 2 1 1 1 1 1 1, keep 2, roll 3 1 1 1 1 1, keep 3,"
    "roll 4 1 1 1 1, keep 4, roll w w 1 1, keep w, roll 5 1"
)


def test_the_table_before_the_first_roll():
    game = pickomino()
    assert game.summary() == {
        "game": "pickomino",
        "over": False,
        "players": ["Mei", "Tom"],
        "seat": MEI,
        "grill": EVERY_TILE,
        "turned": [],
        "stacks": [[], []],
        "rolled": [],
        "kept": [],
        "total": 0,
        "winners": [],
    }
    assert offered(game) == ["roll"]


def test_tiles_carry_one_to_four_worms():
    assert [worms(tile) for tile in EVERY_TILE] == [1] * 4 + [2] * 4 + [3] * 4 + [4] * 4


def test_a_roll_waits_for_a_face_and_every_die_of_it_is_kept():
    game = pickomino("roll 4 w 2 4 2 4 5 w")
    assert shows(game, "rolled") == list("4w24245w")
    assert offered(game) == ["keep 2", "keep 4", "keep 5", "keep w"]
    assert shows(play(game, "keep 4"), "rolled", "kept", "total") == ([], list("444"), 12)


def test_a_worm_counts_five_but_is_no_five():
    game = pickomino("roll 5 5 5 1 1 2 2 3, keep 5, roll 5 w w 5 5")
    assert offered(game) == ["keep w"]
    assert shows(play(game, "keep w"), "kept", "total") == (list("555ww"), 25)


def test_stopping_takes_the_exact_tile_and_no_other():
    game = pickomino(reach(27))
    assert offered(game) == ["roll", "take 27"]
    assert "cannot take tile 26" in refusal(game, "take 26")
    game = play(game, "take 27")
    assert shows(game, "stacks", "seat", "kept") == ([[27], []], TOM, [])
    assert 27 not in shows(game, "grill")


def test_turns_go_round_and_tiles_pile_up():
    game = pickomino(take(30, 22, 26, 21), seats=3)
    assert shows(game, "stacks", "seat") == ([[30, 21], [22], [26]], TOM)


def test_with_no_dice_left_a_tile_must_be_taken_even_above_36():
    game = pickomino("roll w w w 5 5 5 5 4, keep w, roll 5 5 5 5 4, keep 5, roll 4, keep 4")
    assert shows(game, "total") == 39
    assert offered(game) == [f"take {tile}" for tile in reversed(EVERY_TILE)]
    assert "must be taken" in refusal(game, "roll")


def test_with_all_six_faces_kept_the_last_die_is_not_rolled():
    game = pickomino(SIX_FACES, "keep 5")
    assert offered(game) == ["take 25"]
    assert "must be taken" in refusal(game, "roll 3")


def test_an_exact_total_steals_a_rivals_top_tile():
    game = pickomino(take(28, 22), reach(28), seats=3)
    assert offered(game) == ["roll", "take 28"]
    assert "cannot take tile 27" in refusal(game, "take 27")
    assert shows(play(game, "take 28"), "stacks") == [[], [22], [28]]


def test_a_house_may_spare_the_rival():
    game = pickomino(take(23), reach(23), steal="may")
    assert offered(game) == ["roll", "take 23", "take 22", "take 21"]
    assert shows(play(game, "take 21"), "stacks") == [[23], [21]]
    assert offered(pickomino(reach(23), steal="may")) == ["roll", "take 23"]


def test_sparing_a_rival_is_no_way_to_give_up():
    assert offered(pickomino(take(21), reach(21), steal="may")) == ["roll", "take 21"]


def test_ones_own_top_tile_gives_any_lower_one_from_the_grill_but_none_from_a_rival():
    game = pickomino(take(24, 23), reach(24))
    assert offered(game) == ["roll", "take 22", "take 21"]
    assert "cannot take tile 23" in refusal(game, "take 23")
    assert shows(play(game, "take 21"), "stacks") == [[24, 21], [23]]


def test_a_covered_tile_is_safe_until_it_is_uncovered():
    game = pickomino(take(22, 33, 29))
    assert offered(play(game, reach(22))) == ["roll", "take 21"]
    assert offered(play(game, take(30), BUST, reach(22))) == ["roll", "take 22"]


def test_a_turned_tile_is_out_of_the_game():
    game = pickomino(take(25, 26), BUST, reach(36))
    assert offered(game)[0] == "take 35"


@pytest.mark.parametrize(
    ("turn", "last", "cause"),
    [
        ("roll 3 3 3 w w 1 1 2, keep 3, roll w w 1 1 2, keep w", "roll 3 w 3", "repeats"),
        ("roll 4 4 4 4 4 3 3 3, keep 4, roll 3 3 3", "keep 3", "no_worm"),
        ("roll 5 5 5 5 5 5 1 2, keep 5", "stop", "no_worm"),
        ("roll w 1 1 1 1 1 1 1, keep w, roll 2 2 2 2 2 2 2", "keep 2", "no_tile"),
        ("roll w w 1 1 1 1 1 1, keep w", "stop", "no_tile"),
        (reach(21), "stop", "no_tile"),
    ],
)
def test_a_bust_returns_the_top_tile_and_turns_the_highest(turn, last, cause):
    game = pickomino(take(31, 36, 21, 24), turn)
    bust = happens(game, last)[-1]
    assert (bust.seat, bust.cause, bust.returned, bust.turned) == (MEI, cause, 21, 35)
    game = play(game, last)
    assert shows(game, "stacks", "turned", "seat") == ([[31], [36, 24]], [35], TOM)
    assert shows(game, "rolled", "kept", "total") == ([], [], 0)
    assert shows(game, "grill") == [tile for tile in EVERY_TILE if tile not in (24, 31, 35, 36)]


def test_six_faces_and_no_tile_bust_at_once():
    game = pickomino(take(21, 22, 23, 24, 25, 30), SIX_FACES, "keep 5")
    assert shows(game, "stacks", "turned") == ([[21, 23], [22, 24, 30]], [36])


@pytest.mark.parametrize(
    ("rules", "turned", "highest"),
    [
        ({}, [], [34, 35]),
        ({"returned_highest": "stays"}, [], [34, 35]),
        ({"returned_highest": "turns"}, [35], [33, 34]),
        ({"returned_highest": "next_turns"}, [34], [33, 35]),
    ],
)
def test_returning_the_highest_tile(rules, turned, highest):
    game = pickomino(take(35, 36), BUST, **rules)
    assert shows(game, "turned") == turned
    assert shows(game, "grill")[-2:] == highest
    assert shows(pickomino(take(30, 36), BUST, **rules), "turned") == [35]


@pytest.mark.parametrize(
    ("rules", "turned"), [({}, []), ({"empty_bust": "nothing"}, []), ({"empty_bust": "turns"}, [35, 36])]
)
def test_busts_with_no_tile_to_return(rules, turned):
    assert shows(pickomino(BUST, BUST, **rules), "turned", "seat") == (turned, MEI)


def test_the_last_tile_ends_the_game_and_the_most_worms_win():
    game = pickomino(take(*EVERY_TILE[:-1]), reach(36), seats=3)
    assert shows(game, "over", "winners") == (False, [])
    assert happens(game, "take 36") == [Took(MEI, 36, None)]
    game = play(game, "take 36")
    assert shows(game, "over", "seat", "winners") == (True, None, [MEI])
    assert [game.score(seat) for seat in range(3)] == [15, 12, 13]
    assert game.standings() == [MEI, AMA, TOM]
    assert offered(game) == []
    assert "over" in refusal(game, "end")


def test_a_bust_that_turns_the_last_tile_leaves_the_returned_one_to_play_for():
    game = pickomino(take(*EVERY_TILE[:-1]), BUST)
    assert shows(game, "over", "grill", "turned") == (False, [34], [36])


def test_worms_count_not_tiles():
    assert shows(pickomino(take(21, 29, 22), "end"), "winners") == [TOM]


def test_a_tie_goes_to_the_highest_tile_among_the_tied_covered_or_not():
    game = pickomino(take(27, 28, 29, 26, 25), "end", seats=3)
    assert shows(game, "stacks", "winners") == ([[27, 26], [28, 25], [29]], [TOM])


def test_nobody_wins_when_every_tile_is_turned():
    game = pickomino(*[BUST] * 16, empty_bust="turns")
    assert shows(game, "over", "turned", "winners") == (True, EVERY_TILE, [])
    assert game.points_needed == 0


def test_bedtime_counts_the_stacks_and_drops_the_turn_in_play():
    game = pickomino(take(22), reach(34), "end")
    assert shows(game, "over", "stacks", "kept", "winners") == (True, [[22], []], [], [MEI])
    assert shows(pickomino("roll 1 2 3 4 5 w w w, end"), "rolled", "winners") == ([], [])


def test_the_shortfall_counts_tiles_that_can_be_stolen_but_not_ones_own():
    ten = "roll w w 1 1 1 1 1 1, keep w"
    assert pickomino(take(21), ten).points_needed == 11
    assert pickomino(take(21), BUST, ten).points_needed == 12
    assert pickomino(reach(26)).points_needed == 0


def test_the_events_of_a_turn():
    game = pickomino(take(25))
    assert happens(game, "roll w 2 w w 3 w w 1") == [Rolled(TOM, (6, 2, 6, 6, 3, 6, 6, 1))]
    game = play(game, "roll w 2 w w 3 w w 1")
    assert happens(game, "keep w") == [Kept(TOM, WORM, 5)]
    game = play(game, "keep w")
    assert happens(game, "take 25") == [Took(TOM, 25, MEI)]
    assert happens(game, "roll w w w") == [Rolled(TOM, (WORM,) * 3), Busted(TOM, "repeats", (WORM,) * 5, None, None)]
    assert happens(game, "end") == []


@pytest.mark.parametrize(
    ("before", "move", "why"),
    [
        ("", "roll", "8 dice, not 0"),
        ("", "roll 1 2 3 4 5 w w", "8 dice, not 7"),
        ("", "roll 1 2 3 4 5 6 w w", "face “6”"),
        ("", "roll 12 2 3 4 5 w w w", "face “12”"),
        ("", "keep w", "rolled first"),
        ("", "take 21", "rolled first"),
        ("", "stop", "rolled first"),
        ("", "spill", "no move “spill”"),
        ("", "end now", "nothing may follow"),
        ("roll 1 1 2 2 3 3 w w", "keep 4", "does not show"),
        ("roll 1 1 2 2 3 3 w w", "keep 1 2", "1 die, not 2"),
        ("roll 1 1 2 2 3 3 w w", "roll 1 1 2 2 3 3 w w", "kept first"),
        ("roll 1 1 2 2 3 3 w w", "stop", "kept first"),
        ("roll 1 1 2 2 3 3 w w, keep 3", "keep w", "rolled first"),
        ("roll 1 1 2 2 3 3 w w, keep 3, roll 3 1 1 1 2 2", "keep 3", "already kept"),
        ("roll 5 5 5 5 5 1 1 1, keep 5", "take 25", "no worm"),
        ("roll w w w w w 1 1 1, keep w", "stop", "25 can be taken"),
        ("roll w w w w w 1 1 1, keep w", "take 26", "total of 25 cannot take tile 26"),
        ("roll w w w w w 1 1 1, keep w", "take it", "whole number"),
        ("roll w w w w w 1 1 1, keep w, roll 1 2 3", "take 25", "kept first"),
    ],
)
def test_an_illegal_move_says_why(before, move, why):
    assert why in refusal(pickomino(before), move)
