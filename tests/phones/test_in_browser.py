"""The real page in real Chromium, at a phone's size, against the real app."""

import pytest

from dicegames.rules import replay
from dicegames.rules.bobing.prizes import TIERS
from tests.parties import phones_party
from tests.phones.browser import USUAL, ChromiumPhone, chromium, chromium_path
from tests.phones.client import Client, seat_button
from tests.phones.walk import allow
from tests.tables import AlwaysUnlucky, play
from tests.tour import record
from tests.tour.common import careful, played_out

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not chromium_path(), reason="needs Chromium on the PATH"),
]
SHORT_GAME = {"returned_highest": "turns", "empty_bust": "turns"}


@pytest.fixture
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def app(driver):
    return driver(size=(320, 240), step=0.5, pace="quick", reduced_motion=True, phones=("127.0.0.1", 0))


def moves(app):
    return app.table.record()["moves"]


def test_bobing_from_joining_to_the_picture_with_a_reload_lost_wifi_and_lost_storage(app, browser):
    prizes = [{"tier": tier, "count": 1} for tier in TIERS]
    seats = [{}, {"picture": "duck", "bird_name": True}, {"picture": "parrot", "bird_name": True}]
    app.services.settings.remember_table(record("bobing", ["阿嬷", "B", "C"], prizes=prizes, seats=seats))
    app.click("bobing")
    ming, leo = ChromiumPhone(browser, app, "zh-Hans"), ChromiumPhone(browser, app, "en", USUAL)
    leo.type("<img src=x>")
    ming.join("小明")
    leo.tap("join")  # what was typed has outlasted the news of another guest
    ming.tap("seats", seat_button(app.evening.seats[0]))
    ming.until(lambda: ming.page.locator("header img").count() == 2)
    assert leo.page.inner_text("header") == "<img src=x>" and leo.page.locator("header img").count() == 1
    app.tap("start")
    app.load("13" + "123456" + "444123" + "222213" + "441223" + "444412" + "412236" + "112233")
    app.rest()
    assert app.game.players == ("阿嬷", "小明", "<img src=x>")

    def throw(phone, how=ChromiumPhone.touch, *args):
        before = len(moves(app))
        how(phone, "throw", *args)
        phone.until(lambda: len(moves(app)) > before)
        app.rest()
        assert len(moves(app)) == before + 1

    def double_tap(phone, name):
        phone.touch(name)
        phone.page.touchscreen.tap(160, 300)

    throw(ming, double_tap)
    ming.page.reload()
    throw(ming, ChromiumPhone.swipe, 1)

    leo.context.set_offline(True)
    leo.touch("throw")
    leo.until(lambda: leo.page.is_visible("#connection"))
    assert leo.page.evaluate("getComputedStyle(document.querySelector('main')).opacity") == "0.4"
    app.click("throw")  # the mouse plays for anyone
    leo.context.set_offline(False)
    leo.until(lambda: not leo.page.is_visible("#connection") and not leo.has_class("lit"))
    assert len(moves(app)) == 4

    throw(ming)
    throw(ming)
    leo.page.evaluate("localStorage.clear()")
    leo.page.reload()
    leo.tap(seat_button(app.table.seats[2]), "mine")
    allow(app)
    throw(leo)

    ming.until(lambda: app.route == "bobing-results")
    ming.sees("小明高中状元")
    leo.sees("One 4")
    leo.tap("picture")
    leo.until(lambda: leo.page.evaluate("(document.querySelector('.photo img') || {}).naturalWidth") == 1080)
    assert not ming.errors and not leo.errors


def test_a_hard_swipe_has_energy_and_a_tap_whose_answer_is_lost_throws_once(app, browser):
    app.services.navigator.start(record("bobing", ["Ann", "Bo"], "start 1 2"))
    app.rest()
    app.services.context.spill_rng = AlwaysUnlucky()
    phone = ChromiumPhone(browser, app)
    phone.tap(seat_button(app.table.seats[0]), "menu", seat_button(app.table.seats[1]))
    # The app gets each tap, but the page is told that it failed.
    phone.page.evaluate(
        """() => {
            const request = link.request.bind(link);
            window.unanswered = 0;
            link.request = (method, path, body, timeout, done) =>
                request(method, path, body, timeout, path == 'tap' ? () => { unanswered++; done({status: 0}) } : done);
        }"""
    )
    phone.swipe("throw", 4.5)
    phone.until(lambda: phone.run("() => unanswered && !taps.queue.length"))
    app.rest()
    assert moves(app)[1:] == ["spill"]


def test_pickomino_to_the_end_with_a_reload_and_lost_wifi(app, browser):
    seats = [{"coach": True}, {}, {"control": "easy"}, {"control": "easy"}]
    start = record("pickomino", ["Ann", "小明", "C", "D"], seats=seats, rules=SHORT_GAME)
    app.services.navigator.start(played_out(start, careful, until=lambda game: len(game.grill) <= 5))
    app.rest()
    phones = ChromiumPhone(browser, app), ChromiumPhone(browser, app, "zh-Hant", USUAL)
    for phone, seat in zip(phones, app.table.seats, strict=False):
        phone.tap(seat_button(seat))
    taps = 0
    while not app.game.over:
        game, phone = app.game, phones[app.game.seat]
        legal = [str(move) for move in game.legal_moves()]
        move = legal[-1] if game.rolled else next((move for move in legal if move.startswith("take")), legal[0])
        if taps == 3:
            phone.page.reload()
        if taps == 6:
            phone.context.set_offline(True)
            phone.until(lambda phone=phone: phone.page.evaluate("link.poll(), link.failures"))
            phone.context.set_offline(False)
        phone.tap(move)
        assert app.game is not game
        app.rest()
        taps += 1
    phones[0].sees(f"{replay(app.table.record()).score(0)} worm")
    phones[1].until(lambda: "picture" in phones[1].buttons())
    assert taps > 10 and not phones[0].errors and not phones[1].errors


def test_the_page_asks_nothing_of_any_other_address_and_is_refused_nothing(app, browser):
    phone = on_the_bowl(app, browser)
    phone.tap("throw")
    phone.settle()
    assert all(response.url.startswith(app.services.phones.server.url) for response in phone.responses)
    assert {response.status for response in phone.responses} <= {200, 204}


# The bowl

FACES_UP = "() => bowl.lying.dice.map((die) => 1 + [0, 1, 2, 3, 4, 5].find((face) => faceNormal(die, face)[2] > 0.999))"
NOTE_THE_SOUNDS = """() => {
    window.played = new Set();
    AudioBufferSourceNode.prototype.start = function () { played.add(this.buffer) };
}"""
PAINTED = "() => document.querySelector('canvas').toDataURL()"


def with_role(app, browser, table, **options):
    app.services.navigator.start(record("bobing", ["Ann", "Bo", "Cy"], "start 1 2", "throw 1 2 2 3 5 6", table=table))
    app.rest()
    phone = ChromiumPhone(browser, app, **options)
    phone.tap("role")
    allow(app)
    phone.settle()
    return phone


def on_the_bowl(app, browser):
    return with_role(app, browser, {}, reduced_motion="no-preference")


def wait_for(phone, condition):
    """Wait while the app's frames stand still, so that it answers no tap."""
    phone.page.wait_for_function(condition)


def test_the_dice_move_and_ring_before_the_app_answers_and_rest_on_its_faces_before_the_result_shows(app, browser):
    phone = on_the_bowl(app, browser)
    app.load("412444")
    before = phone.run(PAINTED)
    phone.run(NOTE_THE_SOUNDS)
    phone.touch("throw")
    assert phone.run(PAINTED) != before and phone.has_class("rolling")
    wait_for(phone, "() => played.has(sound.buffers.get('bowl'))")
    phone.sees("Four 4s")
    assert not phone.has_class("rolling") and sorted(phone.run(FACES_UP)) == [1, 2, 4, 4, 4, 4]
    assert (
        phone.has_class("cheer-top") and phone.run("() => played.has(sound.buffers.get('gong'))") and not phone.errors
    )


def test_tapping_all_through_a_throw_and_as_it_lands_does_not_throw_for_the_next_player(app, browser):
    phone = on_the_bowl(app, browser)
    phone.until(lambda: "throw" in phone.buttons())
    phone.run(
        """() => {
            const tap = () => document.querySelector('.bowl').click();
            const tapping = setInterval(() => bowl.phase !== 'resting' && tap(), 50);
            bowl.onRest = () => { update(); tap(); clearInterval(tapping); window.hasLanded = true };
            tap();
        }"""
    )
    phone.until(lambda: phone.run("() => window.hasLanded"))
    phone.settle()
    assert len(moves(app)) == 3


@pytest.mark.parametrize("answer", ["refused", "none"])
def test_a_throw_that_comes_to_nothing_puts_the_dice_back(app, browser, answer):
    phone = on_the_bowl(app, browser)
    before = phone.run(PAINTED)
    if answer == "refused":
        phone.page.route("**/tap", lambda route: route.fulfill(status=409))
    else:
        phone.context.set_offline(True)
    phone.touch("throw")
    wait_for(phone, "() => lastPress.name === 'throw' && bowl.phase === 'resting'")
    assert phone.run(PAINTED) == before and len(moves(app)) == 2


def test_dice_always_come_to_rest_flat_on_their_faces_apart_and_on_the_floor(app, browser):
    worst = ChromiumPhone(browser, app).run(
        """() => {
            let seed = 1;
            Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
            const worst = {up: 1, gap: 9, radius: 0, hop: 0};
            let tumble = new Tumble([]);
            for (let count = 0; count < 300; count++) {
                tumble = tumble.tossed(6);
                tumble.run(2 * Math.random());
                tumble.settle(tumble.dice.map(() => Math.floor(6 * Math.random())));
                tumble.run(1);
                tumble.dice.forEach((die, index) => {
                    worst.up = Math.min(worst.up, faceNormal(die, die.face)[2]);
                    worst.radius = Math.max(worst.radius, Math.hypot(die.x, die.y));
                    worst.hop = Math.max(worst.hop, die.hop);
                    for (const other of tumble.dice.slice(0, index)) {
                        worst.gap = Math.min(worst.gap, Math.hypot(die.x - other.x, die.y - other.y));
                    }
                });
            }
            return worst;
        }"""
    )
    assert worst["up"] > 0.9999 and worst["gap"] > 1.3 and worst["radius"] < 2.5 and worst["hop"] == 0, worst


# The scorer


def test_a_scorer_who_is_ahead_of_the_app_loses_no_entry_and_a_double_tap_is_one(app, browser):
    phone = with_role(app, browser, {"real_dice": True})
    phone.until(lambda: "call erju" in phone.buttons())
    phone.run(
        """async () => {
            const tap = (...names) => names.forEach((name) => document.querySelector(`[name='${name}']`).click());
            tap('call erju', 'call erju', 'call none');
            await new Promise((done) => setTimeout(done, DOUBLE_TAP_TIME + 20));
            tap('call none', 'call yixiu', 'spill', 'call sanhong', 'face 4', 'face 4', 'face 4');
        }"""
    )
    phone.until(lambda: not phone.has_class("waiting"))
    phone.tap("face 4", "face 1", "face 2")
    entered = ["call erju", "call none", "call none", "call yixiu", "spill", "call sanhong", "throw 4 4 4 4 1 2"]
    assert moves(app)[2:] == entered


def test_a_finger_that_is_on_a_key_while_the_screen_changes_still_presses_it(app, browser):
    phone = with_role(app, browser, {"real_dice": True})
    phone.page.mouse.move(*phone.place_of("call none"))
    phone.page.mouse.down()
    play(app.table, "call erju")
    phone.settle()
    phone.page.mouse.up()
    phone.until(lambda: moves(app)[2:] == ["call erju", "call none"])


def test_when_the_host_enters_a_throw_first_the_scorers_entries_after_it_are_dropped_too(app, browser):
    phone = with_role(app, browser, {"real_dice": True})
    phone.until(lambda: "call erju" in phone.buttons())
    play(app.table, "call erju")
    phone.touch("call erju")
    phone.touch("call yixiu")
    phone.until(lambda: not phone.has_class("waiting"))
    phone.settle()
    assert moves(app)[2:] == ["call erju"]


# Joining

SEATS = "() => Array.from(document.querySelectorAll('.seats button'), (seat) => [seat.innerText, seat.offsetTop])"


def test_while_others_sit_down_the_seats_stay_put_and_the_name_field_keeps_its_focus_and_text(app, browser):
    app.services.navigator.start(phones_party(["Leo Tan", "Léon", "Ann", "王芳", "王明", "Bo"]).record())
    phone = ChromiumPhone(browser, app)
    phone.settle()
    phone.page.click("input")
    places = phone.run(SEATS)
    Client(app).tap(seat_button(app.evening.seats[0]))
    phone.settle()
    assert phone.run(SEATS) == places and phone.page.locator(".taken").count() == 1

    phone.page.keyboard.type("le")
    Client(app).tap(seat_button(app.evening.seats[1]))
    phone.settle()
    phone.page.keyboard.type("O")
    assert phone.page.input_value("input") == "leO" and [name for name, _ in phone.run(SEATS)] == ["Leo Tan", "Léon"]

    phone.type("")
    keyboard = phone.context.new_cdp_session(phone.page)
    keyboard.send("Input.imeSetComposition", {"text": "wang", "selectionStart": 4, "selectionEnd": 4})
    assert phone.run(SEATS) == places
    keyboard.send("Input.insertText", {"text": "王"})
    assert [name for name, _ in phone.run(SEATS)] == ["王芳", "王明"]
    phone.page.keyboard.press("Enter")
    phone.sees("Which one are you?")


def test_a_button_that_has_just_moved_under_the_thumb_takes_no_tap(app, browser):
    app.services.navigator.start(record("bobing", ["Ann", "Bo", "Cy"]))
    phone = ChromiumPhone(browser, app)
    phone.until(lambda: seat_button(app.table.seats[1]) in phone.buttons())
    assert not phone.run(
        """() => {
            const state = JSON.parse(JSON.stringify(newest));
            blockOf(state, 'SeatList').tables[0][1].shift();
            receive(state);
            document.querySelector('.seats button').click();
            return taps.queue.length;
        }"""
    )


# The browser, and the link


def test_back_closes_a_question_or_a_page_and_never_leaves(app, browser):
    phone = with_role(app, browser, {"real_dice": True})

    def go_back():
        phone.run("() => new Promise((done) => { addEventListener('popstate', done); history.back() })")
        phone.until(lambda: phone.run("() => history.state.depth === HISTORY_ENTRIES && !taps.isWaiting"))

    phone.tap("log", "throw 1", "change")
    for page in ("change", "ahead", "call none", "call none", "call none"):
        go_back()
        phone.until(lambda page=page: page in phone.buttons())
    phone.tap("undo")
    go_back()
    assert "yes" not in phone.buttons() and len(moves(app)) == 2


def test_only_a_code_that_has_ended_is_said_to_need_scanning_again(app, browser):
    phone = on_the_bowl(app, browser)
    phone.context.set_offline(True)
    phone.until(lambda: phone.run("() => { link.refresh(); return link.trouble() === 'lost' }"))
    assert "by itself" in phone.trouble and "scan" not in phone.trouble
    phone.context.set_offline(False)
    phone.until(lambda: not phone.trouble)
    phone.page.wait_for_timeout(500)  # for its next poll to be waiting
    app.services.phones.switch_off()
    phone.until(lambda: phone.run("() => link.failures") > 2)
    assert "scan the new one" in phone.trouble
