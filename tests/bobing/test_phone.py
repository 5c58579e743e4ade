"""What a player's phone, a table's bowl and a scorer's phone show and do, at tables with no TV."""

import json

import pytest

from dicegames.bobing.phone import BobingPhone
from dicegames.evening.guests import Guest
from dicegames.phones import wire
from dicegames.phones.blocks import Cup, RefusedTapError, Result, Tap
from dicegames.phones.game import TableActions
from dicegames.phones.phone import Phone
from tests.bobing.hall.test_running import run, started
from tests.tables import MISS, load, play
from tools.loaded_dice import LoadedDice


class Screen:
    """A phone at a party's first table. `seats` are its players', and with none it is the bowl or the scorer."""

    def __init__(self, party, *seats):
        self.party, self.table, self.seats, self.phone = party, party.tables[0], seats, Phone("en")

    @property
    def actions(self):
        return TableActions.at(self.party, self.table, self.table.options.real_dice and not self.seats, None)

    @property
    def now(self):
        game, actions = BobingPhone(), self.actions
        if self.seats:
            return game.playing(actions.shown, actions, self.seats)
        if self.table.options.real_dice:
            return game.scoring(actions.shown, actions, self.phone)
        return game.bowl(actions.shown, actions)

    @property
    def text(self):
        return json.dumps(json.loads(wire.encode(self.now.blocks, "en", str)), ensure_ascii=False)

    def block(self, kind):
        return next(block for block in self.now.blocks if isinstance(block, kind))

    def can(self, name):
        button = self.now.button(name)
        return bool(button and button.action)

    def tap(self, *names, text=""):
        for name in names:
            self.now.button(name).action(Tap(name, self.actions.position_name, text=text))
            run(self.party, 0.1)


def table_with(mode, *moves, **more):
    party = started(mode, "own_bowl", **more)
    party.correct(party.tables[0], {"moves": ["start 1 3", *moves]})  # Ann starts
    return party


def moves(party):
    return party.tables[0].record()["moves"][1:]


def test_dice_tumble_on_the_throwers_phone_and_the_bowl_and_then_everyone_sees_what_came_up():
    party = table_with("phones")
    ann, bo, bowl = Screen(party, 0), Screen(party, 1), Screen(party)
    assert [each.can("throw") for each in (ann, bo, bowl)] == [True, False, True]
    assert "Then Bo0" in bowl.text and "You are next!" in bo.text
    party.context.dice = LoadedDice("142643")
    ann.tap("throw")
    assert [each.block(Cup).is_rolling for each in (ann, bo, bowl)] == [True, False, True]
    assert not any(each.can("throw") or "Two 4s" in each.text for each in (ann, bo, bowl))
    run(party, 1)
    for each in (ann, bo, bowl):
        cup, result = each.block(Cup), each.block(Result)
        assert [die.key for die in cup.button.pictures] == [4, 4, 1, 2, 3, 6] and (cup.scoring, cup.cheer) == (
            2,
            "prize",
        )
        assert [prize.key.tier for prize in result.prizes] == ["erju"] and "Ann0 wins a mooncake!" in each.text
    assert [(each.can("throw"), each.now.lit) for each in (ann, bo)] == [(False, False), (True, True)]
    assert "Bo0, throw!" in bowl.text and "2 players before you" in ann.text


def test_a_phone_and_the_bowl_that_tap_together_make_one_throw():
    party = table_with("phones")
    ann, bowl = Screen(party, 0), Screen(party)
    late, position = bowl.now.button("throw").action, bowl.actions.position_name
    ann.tap("throw")
    with pytest.raises(RefusedTapError):
        late(Tap("throw", position))
    run(party, 2)
    with pytest.raises(RefusedTapError):
        bowl.now.button("throw").action(Tap("throw", position))
    assert len(moves(party)) == 1


def test_the_bowl_can_have_the_app_throw_for_everyone_after_a_round_that_wins_nothing():
    party = table_with("phones", MISS, MISS)
    bowl = Screen(party)
    assert not bowl.can("rush")
    play(party.tables[0], MISS)
    run(party, 2)
    assert not Screen(party, 0).can("rush")
    party.context.dice = LoadedDice("123566" * 4 + "412366")
    bowl.tap("rush")
    assert bowl.can("stop") and not bowl.can("throw")
    run(party, 5)
    assert len(moves(party)) == 8 and bowl.can("throw") and not bowl.can("stop")


@pytest.mark.parametrize(
    ("taps", "told", "expected"),
    [
        (["throw 2", "change", "really call sanhong"], "Gets Three 4s", ["call erju", "call sanhong", "call yixiu"]),
        (["throw 1", "remove"], "Gives back Two 4s", ["call none", "call yixiu"]),
        (
            ["throw 1", "insert", "really call none"],
            "Gets Two 4s",
            ["call none", "call erju", "call none", "call yixiu"],
        ),
        (["ahead", "turn 2"], "Cy0 throws next", ["call erju", "call none", "call yixiu", "call none", "call none"]),
    ],
)
def test_a_scorer_corrects_a_slip_from_the_log_and_undo_takes_that_back(taps, told, expected):
    entered = ["call erju", "call none", "call yixiu"]
    party = table_with("scorer")
    scorer = Screen(party)
    scorer.tap(*entered, "log", *taps)
    assert told in scorer.text and moves(party) == entered
    scorer.tap("agree")
    assert moves(party) == expected and scorer.can("call erju")
    scorer.tap("undo")
    assert moves(party) == entered


def test_a_correction_is_dropped_if_the_table_moves_on_and_its_keys_enter_no_throw():
    party = table_with("scorer", "call erju")
    scorer = Screen(party)
    scorer.tap("log", "throw 1", "change")
    assert not scorer.can("call erju") and not scorer.can("faces")
    scorer.tap("really faces", text="444412")
    assert "Ann0 leads with" in scorer.text
    play(party.tables[0], "call none")
    run(party, 0.1)
    assert not scorer.can("agree") and not scorer.can("really faces") and scorer.can("faces")


def test_a_scorer_can_mend_the_last_throw_of_the_game_until_the_tv_gives_its_results():
    party = table_with("scorer", "throw 4 4 4 4 1 2", "call none", prizes=[{"tier": "zhuangyuan", "count": 1}])
    scorer = Screen(party)
    scorer.tap("call none")
    assert "Ann0 is Top Scholar!" in scorer.text
    scorer.tap("undo")
    scorer.tap("faces", text="444456")
    assert "Cy0 is Top Scholar!" in scorer.text and scorer.can("log")
    party.put_on_tv(party.tables[0])
    assert not scorer.can("log") and not scorer.can("undo")


def test_a_scorer_cannot_undo_what_the_host_did():
    party = table_with("scorer", "call erju")
    party.add(Guest("Di"), party.tables[0])
    run(party, 0.1)
    assert not Screen(party).can("undo") and Screen(party).can("log")


def test_the_log_shows_earlier_throws_on_request():
    scorer = Screen(table_with("scorer", *["call none"] * 30))
    scorer.tap("log")
    assert scorer.can("throw 30") and not scorer.can("throw 1")
    scorer.tap("earlier")
    assert scorer.can("throw 1") and not scorer.can("earlier")


def test_a_position_keeps_its_name_through_a_restart_but_not_through_an_undo():
    party = table_with("scorer")
    scorer = Screen(party)
    scorer.tap("call erju")
    name = scorer.actions.position_name
    assert Screen(load(party.record())).actions.position_name == name
    scorer.tap("call none", "undo")
    assert moves(party) == ["call erju"] and scorer.actions.position_name != name
