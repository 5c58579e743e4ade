"""What `step` tells the screen about a Bobing move."""

from dicegames.rules import replay
from dicegames.rules.bobing.events import (
    AllGone,
    Challenged,
    LastRound,
    LightsOut,
    Spilled,
    Started,
    Threw,
    TurnMissed,
    Won,
)
from tests.rules.games import AMA, MEI, ONE_SWEET, TOM, bobing, happens, play, record


def kinds(events):
    return [type(event) for event in events]


def handed(events):
    return [(event.line.tier, event.giver, event.seat) for event in events if isinstance(event, Won)]


def test_the_start_lists_the_seats_counted_off():
    assert happens(replay(record("bobing")), "start 4 1") == [Started((4, 1), (MEI, TOM, AMA, MEI, TOM))]


def test_a_throw_keeps_its_dice_in_order_and_then_pays():
    threw, *rest = happens(bobing(extras=True), "545455")
    assert (threw.seat, threw.throw.dice, threw.throw.rank) == (MEI, (5, 4, 5, 4, 5, 5), "sijin")
    assert handed(rest) == [("sijin", None, MEI), ("erju", None, MEI)]
    assert kinds(happens(bobing(), "-")) == [Threw]


def test_an_empty_tier_is_reported():
    assert happens(bobing("-", prizes=ONE_SWEET), "441122")[1:] == [AllGone(TOM, "erju")]


def test_a_challenge_says_who_led_and_who_leads():
    def challenge(script, throw):
        _, event = happens(bobing(script), throw)
        return event.seat, event.before and event.before.seat, event.after.seat

    assert challenge("", "444435") == (MEI, None, MEI)
    assert challenge("444435", "444423") == (TOM, MEI, MEI)
    assert challenge("444435", "444456") == (TOM, MEI, TOM)
    assert challenge("444435, 444423, -", "444412") == (MEI, MEI, TOM)


def test_a_prize_that_changes_hands_names_its_giver():
    events = happens(bobing("123456"), "444411")
    assert kinds(events) == [Threw, Challenged, Won, Won]
    assert handed(events) == [("duitang", MEI, TOM), ("duitang", None, TOM)]
    assert handed(happens(bobing("123456, 123456", chase=True), "123456")) == [("duitang", TOM, AMA)]


def test_a_sweep_does_not_hand_the_thrower_their_own_prize():
    assert handed(happens(bobing("123456, 123456, -"), "444411")) == [("duitang", TOM, MEI)]


def test_a_spill_and_the_turn_that_it_costs():
    assert happens(bobing(), "spill") == [Spilled(MEI, True)]
    assert happens(bobing(spill="void"), "spill") == [Spilled(MEI, False)]
    assert happens(bobing("spill, spill"), "-")[1:] == [TurnMissed(MEI), TurnMissed(TOM)]
    assert happens(bobing("spill, leave 0, -"), "-")[1:] == []


def test_the_last_round_is_announced_once_and_the_top_prize_comes_last():
    game = bobing("444423", prizes=ONE_SWEET)
    assert kinds(happens(game, "412233")) == [Threw, Won, LastRound]
    game = play(game, "412233")
    assert happens(game, "last-round") == []
    events = happens(game, "-")
    assert (kinds(events), handed(events)) == ([Threw, Won], [("zhuangyuan", None, MEI)])


def test_a_called_last_round_is_announced_when_it_is_certain():
    assert happens(bobing("444423"), "last-round") == [LastRound()]
    assert happens(bobing(), "last-round") == []
    assert kinds(happens(bobing("last-round"), "444423")) == [Threw, Challenged, LastRound]


def test_one_more_turn_each_is_promised_only_when_it_will_be_given():
    def notices(script, throw):
        game = bobing(script, prizes=ONE_SWEET, ending="one_more_each")
        return [event for event in happens(game, throw) if isinstance(event, LastRound)]

    assert notices("444423", "412233") == [LastRound(one_more_each=True)]
    assert notices("444423, last-round", "412233") == []
    assert notices("412233, last-round", "444423") == [LastRound()]


def test_lights_out():
    game = bobing(prizes=ONE_SWEET, liuhei="lights_out")
    assert kinds(happens(game, "333333")) == [Threw, Challenged, LightsOut]
    events = happens(play(game, "333333"), "grab 2")
    assert handed(events) == [("yixiu", None, AMA), ("zhuangyuan", None, MEI)]


def test_coming_and_going_is_quiet():
    assert [happens(bobing("leave 2"), move) for move in ("join Jo", "leave 1", "return 2")] == [[], [], []]
