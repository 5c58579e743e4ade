"""The log of past turns."""

import re

import pytest

from dicegames.pickomino.log import past_turns
from dicegames.pickomino.narration import turn_ending
from dicegames.rules.record import steps
from tests.tour import careful, played_out, record, turn

NAMES = ["Ann", "Bo", "Cy"]


def rows(played):
    return [(str(news.headline), str(news.detail), pieces) for _, news, pieces in past_turns(played, NAMES)]


def test_a_turn_shows_its_dice_and_its_tile_until_that_is_covered():
    bust = "roll 3 3 1 1 1 1 1 1", "keep 3", "stop"
    played = list(steps(record("pickomino", NAMES, *turn(24), *turn(21), *bust, *turn(21))))
    assert rows(played) == [
        ("Ann takes a tile", "It is covered now.", "?"),
        ("Bo takes the 21: 1 worm", "", "wwww1 21"),
        ("Cy goes bust", "No tile to lose.", "3 3 ×"),
        ("Ann steals the 21 from Bo", "", "wwww1 21"),
    ]
    assert rows([]) == []


@pytest.mark.parametrize("seed", range(3))
def test_no_covered_tile_is_ever_named(seed):
    played = list(steps(played_out(record("pickomino", NAMES), careful, seed)))
    ends = [index for index, step in enumerate(played, 1) if turn_ending(step)]
    for end in ends[::4]:
        covered = {str(tile) for stack in played[end - 1].after.stacks for tile in stack[:-1]}
        assert not covered & set(re.findall(r"\w+", str(rows(played[:end]))))
    assert covered
