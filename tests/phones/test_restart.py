"""A restart of the app costs the guests nothing."""

import errno
import json
import socket
import stat
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

import pytest

from dicegames.bobing.hall.tables import PHONES, SCORER
from dicegames.phones import files as page_files
from dicegames.phones.saved import PhonesFile
from tests.parties import begin, party_of, party_record
from tests.phones.client import Client, buttons_of, fetch, seat_button
from tests.saves import failing
from tests.tour import record

GAME = record("bobing", ["Ann", "Bo", "Cy"], "start 1 1", "throw 1 1 2 2 3 3")  # it is Cy's turn
HOUR = 3600


@pytest.fixture
def start(driver):
    """Start the app with no flag, and let it look for phones."""

    def launch():
        app = driver(size=(320, 240), step=0.5)
        app.rest()
        return app

    return launch


@pytest.fixture
def restart(start):
    def quit_and_start(app, *clients):
        app.close()
        app = start()
        for client in clients:
            client.app, client.hub = app, app.services.phones
        return app

    return quit_and_start


@pytest.fixture
def saved(home):
    return home / "phones.json"


def age(app, hours):
    server = app.services.phones.server
    server.code = replace(server.code, made_at=server.code.made_at - hours * HOUR)


def test_phones_find_their_seats_and_language_again_and_the_tv_says_so(party, seated, restart):
    app = party(GAME)
    ann, cy, onlooker = seated(app, 0, 1), seated(app, 2), Client(app)
    cy.tap("menu")
    cy.tap("language zh-Hant")
    cy.tap("back")
    before = cy.state
    app = restart(app, ann, cy, onlooker)
    assert app.services.phones.server.url == cy.url
    assert (app.route, app.text("phones")) == ("menu", "Phones are on: 2")
    assert (ann.state["menu"]["text"], cy.state["language"]) == ("Ann and Bo", "zh-Hant")
    assert "The game is saved" in ann.text
    assert onlooker.request("GET", "state").status == 401  # at which its page says hello again
    app.click("continue")
    assert app.text("phones") == "Phones: 2"
    assert ann.phone.guests == app.evening.guests[:2] and "throw" not in ann.buttons
    assert cy.tap("throw", position=before["position"]) and len(app.table.steps) == 3


def test_a_tap_that_is_sent_again_after_a_restart_does_not_throw_twice(party, seated, restart):
    app = party(GAME)
    everyone = seated(app, 0, 1, 2)
    position = everyone.state["position"]
    assert everyone.tap("throw")
    app = restart(app, everyone)
    assert not everyone.tap("throw", position=position)
    app.click("continue")
    assert "throw" in everyone.buttons and not everyone.tap("throw", position=position)
    assert len(app.table.steps) == 3


def test_bowls_and_scorers_keep_their_tables(party, restart):
    two_tables = party_record(8)
    two_tables["tables"][0]["mode"], two_tables["tables"][1]["mode"] = PHONES, SCORER
    app = party(two_tables)
    app.evening.start_tables()
    bowl, scorer = (Client(app).become(table) for table in app.evening.tables)
    removed = Client(app)
    removed.hub.session.remove(removed.phone)
    app.wait(4)
    before = bowl.buttons, scorer.buttons
    app = restart(app, bowl, scorer, removed)
    app.click("continue")
    assert (bowl.buttons, scorer.buttons) == before
    assert "throw" in bowl.buttons and removed.phone.removed


def test_the_prizes_of_a_finished_evening_stay_on_the_phones(party, seated, restart):
    app = party(GAME | {"moves": ["start 1 1", "throw 4 4 4 4 5 6", "end"]})
    app.play_to_the_end()
    bo = seated(app, 1)
    app = restart(app, bo)
    assert app.route == "menu" and "picture" in bo.buttons and "Top Scholar" in bo.text


def test_what_is_stored_is_private_holds_no_secret_and_is_in_no_other_file(party, seated, saved, home):
    app = party(GAME)
    cy = seated(app, 2)
    cy.tap("throw")
    app.rest()
    key, (digest,) = cy.hub.server.code.key, cy.hub.phones.by_digest
    holding = {
        text: [path for path in home.rglob("*") if path.is_file() and text.encode() in path.read_bytes()]
        for text in (key, digest, cy.secret)
    }
    assert holding == {key: [saved], digest: [saved], cy.secret: []}
    assert fetch(cy.url, path="state", headers={"X-Secret": digest}).status == 401
    assert sys.platform == "win32" or stat.S_IMODE(saved.stat().st_mode) == 0o600


def test_switching_off_deletes_the_file_and_nothing_listens_after_a_restart(party, seated, restart, saved):
    app = party(GAME)
    url = seated(app, 0).url
    app.click("menu", "phones", "phones-off", "confirm")
    assert not saved.exists()
    app = restart(app)
    assert app.services.phones is None and not app.find("phones")
    with pytest.raises(ConnectionRefusedError):
        fetch(url)


@pytest.mark.parametrize(("hours", "comes_back"), [(11.9, True), (12.1, False), (-12.1, False)])
def test_the_code_lasts_twelve_hours_across_a_restart(party, start, saved, hours, comes_back):
    party().close()
    stored = json.loads(saved.read_bytes())
    saved.write_text(json.dumps(stored | {"made_at": stored["made_at"] - hours * HOUR}))
    app = start()
    assert bool(app.services.phones) == bool(app.find("phones")) == saved.exists() == comes_back


def test_after_twelve_hours_phones_that_nobody_uses_go_off(party, seated, saved):
    app = party(GAME)
    cy = seated(app, 2)
    app.click("menu", "phones")
    cy.phone.heard_at -= HOUR
    age(app, 12)
    assert fetch(cy.url).status == 404
    app.rest()
    assert app.services.phones is None and "switched off" in app.text("body") and not saved.exists()
    app.click("ok", "new-code")
    assert app.find("code") and not app.services.phones.joined_count


def test_after_twelve_hours_phones_in_use_keep_their_seats_under_a_new_code(party, seated, saved):
    app = party(GAME)
    cy = seated(app, 2)
    old_key = cy.hub.server.code.key
    age(app, 12)
    app.rest()
    assert cy.request("GET", "state").status == 404 and old_key not in saved.read_text()
    app.click("show-code", "done")
    cy.url = cy.hub.server.url
    assert cy.tap("throw")


@pytest.mark.parametrize(("hours", "is_in_use", "is_new"), [(7, False, True), (7, True, False), (5, False, False)])
def test_a_new_evening_does_not_get_a_code_that_is_about_to_expire(party, seated, hours, is_in_use, is_new):
    app = party(GAME)
    cy = seated(app, 2)
    cy.phone.heard_at -= 0 if is_in_use else HOUR
    age(app, hours)
    app.click("menu", "main-menu", "bobing")
    assert (cy.hub.server.url != cy.url) == is_new and cy.hub.joined_count == 1


def test_a_second_copy_says_why_it_has_no_phones_and_takes_over_when_the_first_quits(party, seated, start):
    first = party(GAME)
    cy = seated(first, 2)
    first.rest()
    second = start()
    assert second.services.phones is None and "Is this app open twice?" in second.text("phones")
    first.close()
    second.wait(4)
    assert second.text("phones") == "Phones are on: 1" and second.services.phones.server.url == cy.url


def test_a_copy_that_switches_off_leaves_the_file_of_another(party, saved):
    first, second = party(), party()
    first.services.phones.switch_off()
    first.rest()
    assert second.services.phones.server.code.key in saved.read_text()


def test_with_its_address_gone_it_listens_on_no_other_until_the_host_asks(party, start, monkeypatch):
    first = party()
    url = first.services.phones.server.url
    first.close()
    with monkeypatch.context() as patch:
        patch.setattr(socket, "create_server", failing(errno.EADDRNOTAVAIL))
        app = start()
        assert "does not have the address 127.0.0.1" in app.text("phones")
        app.click("bobing")
        assert app.node("phones").tone == "red"
        app.click("phones")
        app.wait(10)
        assert app.services.phones is None and "keeps trying" in app.text("no-code")
    app.click("new-code")
    app.wait(10)
    assert app.services.phones.server.url != url and not app.services.why_phones_cannot_return


def test_the_flag_keeps_the_code_unless_it_names_another_address(party, driver):
    def code_with(port):
        app = driver(size=(320, 240), phones=("127.0.0.1", port))
        app.close()
        return app.services.phones.server.code

    first = code_with(0)
    assert code_with(0) == code_with(first.port) == first
    with socket.create_server(("127.0.0.1", 0)) as probe:
        free_port = probe.getsockname()[1]
    other = code_with(free_port)
    assert other.port == free_port and other.key != first.key


def test_a_damaged_file_is_ignored(party, seated, start, saved, writer):
    app = party(GAME)
    seated(app, 0)
    app.close()
    good = json.loads(saved.read_bytes())
    ((digest, phone),) = good["phones"].items()
    assert PhonesFile(writer).read()
    changes = [{key: value} for key in good for value in (None, [], -1, True, 1e400) if key != "format" or not value]
    changes += [{"host": "0.0.0.0"}, {"host": "a"}, {"port": 0}, {"port": 2**16}, {"key": "short"}, {"format": 2}]
    for change in ({"language": "xx"}, {"guests": [["id", "Ann", "dodo", False]]}, {"guests": [1]}, {"removed": 1}):
        changes.append({"phones": {digest: phone | change}})
    for content in (*(json.dumps(good | change) for change in changes), "", "[]", json.dumps(good)[:-9]):
        saved.write_text(content)
        assert PhonesFile(writer).read() is None, content
    app = start()
    assert app.route == "menu" and app.services.phones is None and not app.find("phones")


def test_nothing_that_a_phone_has_cached_is_mistaken_after_a_restart_or_an_upgrade(
    party, seated, restart, tmp_path, monkeypatch
):
    app = party(GAME)
    cy = seated(app, 2)
    bird, state, script = cy.state["menu"]["pictures"][0], cy.request("GET", "state"), cy.request("GET", "page.js")
    as_cached = {"If-None-Match": script.headers["ETag"]}
    assert "no-cache" in script.headers["Cache-Control"]
    assert fetch(cy.url, path="page.js", headers=as_cached).status == 304
    (tmp_path / "page.js").write_text("// the next version")
    monkeypatch.setitem(page_files.PAGE, "page.js", tmp_path / "page.js")
    restart(app, cy).click("continue")
    assert cy.state["menu"]["pictures"][0] != bird and cy.request("GET", bird).status == 404
    assert fetch(cy.url, path="page.js", headers=as_cached).body == b"// the next version"
    news = cy.request("GET", f"state?seen={state.headers['X-State']}")
    assert news.status == 200 and news.headers["X-Page"] != state.headers["X-Page"]


# It runs the app's own loop. At the menu, it clicks Continue.
APP = """
import json, sys
from tools.benchmark.robot import RealTimeDriver
from dicegames.scenes.phones.hub import switch_on

app = RealTimeDriver((320, 240))
if sys.argv[1:]:
    app.services.navigator.start(json.loads(sys.argv[1]))
    switch_on(app.services, app.app.router.phone_support)
while True:
    app.frame()
    if app.route == "menu" and app.manager.ready and app.find("continue"):
        app.click("continue")
"""


@contextmanager
def until_killed(*args):
    command, root = [sys.executable, "-c", APP, *args], Path(__file__).parents[2]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=root) as process:
        try:
            yield process
        finally:
            process.kill()


@pytest.mark.slow
def test_a_real_kill_at_any_moment_loses_and_doubles_no_throw(home):
    def state_with(button):
        for _ in range(300):
            time.sleep(0.2)
            with suppress(ConnectionError):
                state = json.loads(fetch(url, path="state", headers=secret).body)
                if any(each["name"] == button and each["action"] for each in buttons_of(state)):
                    return state
        raise TimeoutError(button)

    def tap(button, state):
        return fetch(url, "POST", "tap", json.dumps({"button": button, "position": state["position"]}), secret).status

    def saved_throws():
        (path,) = (home / "games").glob("*.json")
        return json.loads(path.read_bytes())["tables"][0]["record"]["moves"][1:]

    party = party_of(8, on_tv=2)
    table = begin(party, 0)
    party.set_mode(table, PHONES)
    with until_killed(json.dumps(party.record())) as process:
        url = process.stdout.readline().strip()
        secret = {"X-Secret": json.loads(fetch(url, "POST", "hello").body)["secret"]}
        for seat in table.seats:
            assert tap(seat_button(seat), state_with(seat_button(seat))) == 204
            if seat is not table.seats[-1]:
                tap("menu", state_with("menu"))
        last = state_with("throw")
        tap("throw", last)
    for count, delay in enumerate((0, 0.01, 1.5), 1):
        with until_killed():
            state = state_with("throw")
            if tap("throw", last) == 204:  # the page sends a tap again if it has not seen what came of it
                state = state_with("throw")
            assert len(saved_throws()) == count and state["position"] != last["position"]
            last = state
            assert tap("throw", last) == 204
            time.sleep(delay)
