"""What a phone may do at a table, and what it is told."""

import json
import re
from concurrent.futures import Future

import pygame
import pytest

from dicegames.bobing.moves import THROW
from dicegames.evening.evening import Evening
from dicegames.phones import wire
from dicegames.phones.blocks import RefusedTapError, Tap
from dicegames.phones.screens import Screens
from tests.phones.client import Client, fetch
from tests.tables import AlwaysUnlucky, play
from tests.tour import record
from tests.tour.common import turn

NAMES = ["Ann", "Bo", "Cy"]
BOBING = record("bobing", NAMES, "start 1 3")  # Ann starts
REAL_DICE = BOBING | {"table": {"real_dice": True}}


def moves(app):
    return app.table.record()["moves"]


def test_only_the_phone_whose_turn_it_is_throws_and_only_once(party, seated):
    app = party(BOBING)
    both, other = seated(app, 0, 1), seated(app, 2)
    position = both.state["position"]
    assert both.state["lit"] and not other.state["lit"] and "2 players before you" in other.text
    assert not other.tap("throw") and not Client(app).tap("throw")
    assert both.tap("throw") and not both.tap("throw", position=position)
    app.rest()
    assert "throw" in both.buttons and not both.tap("throw", position=position)  # a late retry is not Bo's throw
    assert len(moves(app)) == 2 and "You are next!" in other.text


def test_a_tap_from_the_last_game_does_nothing_in_the_next(party, seated):
    app = party(BOBING | {"seats": [{"id": "ann"}]})
    guest = seated(app, 0)
    position = guest.state["position"]
    app.services.navigator.start(app.table.record() | {"id": "next"})
    app.rest()
    assert not guest.tap("throw", position=position) and guest.tap("throw")


@pytest.mark.parametrize("first", ["mouse", "phone"])
def test_a_tap_at_the_same_moment_as_the_mouse_makes_one_move(party, seated, first):
    app = party(BOBING)
    guest = seated(app, 0, 1)
    position, at = guest.state["position"], app.node("throw").box.centre
    app.mouse(pygame.MOUSEBUTTONDOWN, at)
    if first == "phone":
        assert guest.tap("throw", position=position)
    app.mouse(pygame.MOUSEBUTTONUP, at)
    assert not guest.tap("throw", position=position)
    app.rest()
    assert len(moves(app)) == 2


def test_a_tap_does_nothing_if_the_table_is_ahead_of_the_tv(party):
    app = party(BOBING)
    actions = app.services.phones.session.actions_at(app.table)
    for _ in NAMES:  # so that it is the same player's turn again
        play(app.table, "throw 1 2 2 3 5 6")
    for action in (actions.play(THROW), actions.undo):
        with pytest.raises(RefusedTapError):
            action(Tap("", actions.position_name))
    assert len(moves(app)) == 4


def test_a_paused_tv_takes_no_move(party, seated):
    app = party(BOBING)
    guest = seated(app, 0)
    app.click("menu")
    assert "Paused" in guest.text and not guest.tap("throw")
    app.click("resume")
    assert guest.tap("throw")


def test_a_hard_swipe_may_spill_and_a_tap_never_does(party, seated):
    app = party(BOBING)
    guest = seated(app, 0, 1)
    app.services.context.spill_rng = AlwaysUnlucky()
    for energy in (0, 1):
        assert guest.tap("throw", energy=energy)
        app.rest()
    assert [move.split()[0] for move in moves(app)[1:]] == ["throw", "spill"]


def test_a_throw_is_told_only_once_the_tv_has_shown_it(party, seated):
    app = party(BOBING)
    thrower, other = seated(app, 0), seated(app, 1)
    before = other.state
    app.load("444411")
    thrower.tap("throw")
    while not app.scene.animator.show:  # the dice have landed, but the room has yet to hear what they mean
        assert other.state == before and "Golden" not in thrower.text
        app.frame(seconds=0.5)
    app.evening.save()  # any change to the evening has every phone's screen made anew
    assert other.state == before and '"is_rolling": true' in thrower.text
    app.rest()
    assert other.state["lit"] and "Golden Flowers" in thrower.text and "In the lead" in thrower.text


def test_only_the_scorers_phone_enters_real_dice(party, seated):
    app = party(REAL_DICE)
    guest, host = seated(app, 0), Client(app)
    assert guest.state["lit"] and host.tap("role")
    for phone in (guest, host):
        assert not phone.tap("faces", text="444411") and not phone.tap("call erju") and not phone.tap("throw")
    app.click("phone-asks", "allow")
    assert not guest.tap("faces", text="444411")
    for bad in ("44441", "444417", "4 4 4", ""):
        assert not host.tap("faces", text=bad)
    for button, text in (("call erju", ""), ("call none", ""), ("spill", ""), ("faces", "444412"), ("undo", "")):
        position = host.state["position"]
        assert host.tap(button, text=text)
        app.rest()
        assert not host.tap(button, text=text, position=position)
        assert guest.state["blocks"]
    assert moves(app)[1:] == ["call erju", "call none", "spill"]
    app.services.navigator.start(BOBING)
    app.rest()
    assert "role" in host.buttons and not host.tap("faces", text="444411")  # the app's dice are nobody's to enter
    app.services.navigator.start(REAL_DICE)
    app.rest()
    assert "faces" in host.buttons
    host.hub.session.remove(host.phone)
    assert not host.tap("faces", text="444411")


def test_a_turn_of_pickomino_with_advice_a_change_of_mind_and_a_lower_tile(party, seated):
    start = *turn(24), "roll w w w w 1 2 3 3", "keep w"
    app = party(record("pickomino", NAMES, *start, seats=[{}, {"coach": True}], rules={"steal": "may"}))
    guest, other = seated(app, 1), seated(app, 2)
    app.load("411w")
    assert guest.tap("roll", text="5555")
    app.rest()
    assert "already kept" in guest.text  # the coach starts work on the first look
    advised = [button["name"] for button in guest.state["blocks"][-1]["buttons"] if button["advised"]]
    assert advised == ["keep 4"] and '"speech"' in guest.text and '"speech"' not in other.text
    assert not guest.tap("keep w") and not other.tap("keep 4")
    for button in ("keep 1", "undo", "keep 4", "take 22"):
        assert guest.tap(button)
        app.rest()
    assert moves(app)[len(start) :] == ["roll 4 1 1 w", "keep 4", "take 22"]
    assert other.tap("roll") and not guest.tap("undo")


def test_a_phone_follows_a_skip_of_the_computers_turns(party, seated):
    app = party(record("pickomino", NAMES, *turn(21)[:-1], seats=[{}, {"control": "easy"}, {"control": "easy"}]))
    guest = seated(app, 0)
    assert guest.tap("take 21")
    while app.scene.shown.seat == 0:
        app.wait(0.5)
    assert not guest.state["lit"]
    app.click("roll")
    assert guest.state["lit"] and guest.tap("roll")


def test_no_covered_tile_is_ever_sent(party, seated):
    """Two games that differ only in their covered tiles look the same, to their owners too."""

    def screens(first, second):
        turns = [move for tile in (first, second, 23, 24) for move in turn(tile)]
        app.services.navigator.start(
            record("pickomino", NAMES[:2], *turns, seats=[{"id": "a", "coach": True}, {"id": "b"}])
        )
        app.rest()
        app.load("wwww5555")
        for button in ("roll", "keep w", None):
            for guest in guests:
                assert guest.state
                blocks = guest.hub.session.screens_of(guest.phone).current().blocks
                yield wire.encode(blocks, "en", repr).decode()
            if button:
                assert guests[0].tap(button)
                app.rest()

    app = party(record("pickomino", NAMES[:2], seats=[{"id": "a"}, {"id": "b"}]))
    guests = seated(app, 0), seated(app, 1)
    sent = list(screens(21, 22))
    assert sent == list(screens(22, 21))
    assert set(re.findall(r"kind='tile', key=(\d+)", "".join(sent))) == {"24"}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "result"),
    [
        (record("pickomino", NAMES, *turn(21)), "1 worm"),
        (
            BOBING
            | {"moves": ["start 1 3", "throw 4 4 1 2 3 5"], "prizes": [{"tier": "erju", "name": "Tea", "count": 2}]},
            "Tea",
        ),
    ],
    ids=["pickomino", "bobing"],
)
def test_the_results_come_once_the_tv_has_named_the_winner_and_stay_at_the_menu(party, seated, tmp_path, game, result):
    app = party(game)
    guest = seated(app, 0)
    app.click("menu", "end")
    app.tap("confirm")
    assert "picture" not in guest.buttons
    while "picture" not in guest.buttons:
        app.wait(0.5)
    assert app.route.endswith("results") and app.text("title") == guest.state["blocks"][0]["text"]
    app.rest()
    app.click("main-menu")
    assert result in guest.text and guest.tap("picture")
    photo = fetch(guest.url, path=guest.state["blocks"][0]["picture"])
    path = tmp_path / f"photo.{photo.headers['Content-Type'].split('/')[1]}"
    path.write_bytes(photo.body)
    assert len(set(pygame.image.tobytes(pygame.image.load(path), "RGB")[::97])) > 100


def test_a_tap_wakes_the_idle_loop(party, seated):
    app = party(BOBING, reduced_motion=True)
    guest = seated(app, 0)
    tap = json.dumps({"button": "throw", "position": guest.state["position"]})
    app.rest()
    app.app.drawing_ahead = None  # which would also keep the loop awake
    idle_seconds = [app.app._idle_seconds()]
    frame = app.frame
    app.frame = lambda **time: (idle_seconds.append(app.app._idle_seconds()), frame(**time))
    guest.request("POST", "tap", tap)
    assert idle_seconds[0] > 0 and idle_seconds[1] == 0


def test_the_dice_move_in_the_frame_of_the_tap_even_on_a_slow_disk(party, seated, monkeypatch):
    app = party(BOBING)
    guest = seated(app, 0)
    tap = json.dumps({"button": "throw", "position": guest.state["position"]})
    monkeypatch.setattr(Evening, "saving", True)
    guest.request("POST", "tap", tap)
    assert app.scene.dice.lifted


def test_the_scorer_undoes_a_throw_and_taps_again_in_one_frame(party):
    app = party(REAL_DICE)
    host = Client(app)
    host.tap("role")
    app.click("phone-asks", "allow")
    host.tap("call yixiu")
    app.rest()
    position = host.state["position"]
    taps = [(host.phone, Tap(name, position), Future()) for name in ("undo", "undo", "call erju")]
    for tap in taps:
        host.hub.server.taps.put(tap)
    app.frame(seconds=0)
    assert [taken.result(0) for _, _, taken in taps] == [True, False, False] and moves(app) == ["start 1 3"]
    app.rest()
    assert app.services.phones is host.hub and host.tap("call erju")


def test_an_error_while_serving_one_phone_is_logged_and_the_others_go_on(party, seated, monkeypatch, caplog):
    app = party(BOBING)
    first, broken, third = (seated(app, seat) for seat in range(3))
    current = Screens.current
    monkeypatch.setattr(Screens, "current", lambda self: 1 / 0 if self._phone is broken.phone else current(self))
    assert first.tap("throw")
    app.rest()
    assert not broken.tap("throw") and "You are next!" in third.text and app.route == "bobing"
    assert {record.exc_info[0] for record in caplog.records} == {ZeroDivisionError}
    logged = len(caplog.records)
    app.wait(2)
    assert len(caplog.records) == logged  # and not again in every frame
    caplog.clear()
    monkeypatch.setattr(Screens, "current", current)
    assert broken.tap("throw", position=first.state["position"])


def test_a_table_that_is_coming_on_is_not_called_paused(party, seated):
    app = party(BOBING)
    guest = seated(app, 0)
    app.services.navigator.show_table(app.table)
    assert guest.hub.session.screens_of(guest.phone).current().lit


def test_phones_do_not_follow_a_lesson(party, seated):
    app = party(record("pickomino", NAMES))
    guest = seated(app, 0)
    app.click("menu")
    app.services.navigator.open_lesson(app.table.spec, app.game)
    app.rest()
    assert "Paused" in guest.text and guest.buttons == ["menu"]
