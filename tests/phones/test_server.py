"""What the server refuses. Nothing here needs the app."""

import base64
import builtins
import gzip
import io
import json
import re
import secrets
import socket
import threading
import time
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest

from dicegames import ASSETS
from dicegames.evening.guests import Guest
from dicegames.phones import limits
from dicegames.phones import server as server_module
from dicegames.phones.code import Code
from dicegames.phones.connected import ConnectedPhones
from dicegames.phones.files import Files
from dicegames.phones.phone import State
from dicegames.phones.server import Server
from tests.phones.client import fetch
from tools.benchmark.phones import page_bytes

TAP = json.dumps({"button": "throw", "position": "1.0"})
ROUTES = [("GET", ""), ("GET", "page.js"), ("POST", "hello"), ("GET", "state"), ("POST", "tap")]


@pytest.fixture
def connected():
    return ConnectedPhones()


@pytest.fixture
def server(connected):
    with closing(Server(Code("127.0.0.1", 0), connected, Files())) as server:
        yield server


@pytest.fixture
def phone(connected):
    return admit(connected)


def admit(connected):
    secret = secrets.token_urlsafe()
    phone = connected.admit("en", secret)
    phone.state, phone.secret = State(1, b"{}"), secret
    return phone


@pytest.fixture
def clock(monkeypatch):
    """Stops the time that the rate limits go by."""
    clock = SimpleNamespace(now=time.monotonic() + 1)
    monkeypatch.setattr(limits, "time", SimpleNamespace(monotonic=lambda: clock.now))
    return clock


def test_each_test_that_the_docs_name_for_a_rule_of_the_door_exists():
    folder = Path(__file__).parent
    named = set(re.findall(r"`(test_\w+)`", (folder.parents[1] / "docs/dev/phones.md").read_text("utf-8")))
    source = "".join(path.read_text("utf-8") for path in folder.glob("test_*.py"))
    assert len(named) > 20 and not named - set(re.findall(r"def (test_\w+)", source))


def test_it_listens_on_one_address_until_it_is_closed(connected):
    server = Server(Code("127.0.0.1", 0), connected, Files())
    address = server._socket.getsockname()
    assert address[0] == "127.0.0.1" and fetch(server.url, headers={"Connection": "close"}).status == 200
    with pytest.raises(OSError):
        Server(Code(*address), connected, Files())
    server.close()
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(address)
    Server(Code(*address), connected, Files()).close()  # although that connection is in TIME_WAIT


def test_closing_ends_a_waiting_poll_and_the_threads(connected, phone):
    before = set(threading.enumerate())
    server = Server(Code("127.0.0.1", 0), connected, Files())
    parts = urlsplit(server.url)
    with closing(HTTPConnection(parts.netloc, timeout=5)) as poll:
        poll.request("GET", f"{parts.path}state?seen=1", headers={"X-Secret": phone.secret})
        fetch(server.url)
        server.close()
        with pytest.raises(ConnectionError):
            poll.getresponse()
    for thread in set(threading.enumerate()) - before:
        thread.join(5)
        assert not thread.is_alive()


def test_the_key_has_96_bits_and_is_new_each_time(server, connected):
    with closing(Server(Code("127.0.0.1", 0), connected, Files())) as other:
        keys = {urlsplit(url).path.strip("/") for url in (server.url, other.url)}
    assert [len(base64.urlsafe_b64decode(key)) for key in keys] == [12, 12]


@pytest.mark.parametrize(("method", "path"), ROUTES)
def test_nothing_is_served_without_the_key_or_to_a_foreign_page(server, connected, phone, method, path):
    parts, secret = urlsplit(server.url), {"X-Secret": phone.secret}
    body = TAP if path == "tap" else None
    for prefix in ("/", "/AAAAAAAAAAAAAAAA/", parts.path[:-2] + "/", parts.path.swapcase(), "/%E4%B8%AD/"):
        assert fetch(server.url, method, prefix + path, body, secret)[::2] == (404, b"")
    for header in (
        {"Host": f"example.invalid:{parts.port}"},
        {"Host": "127.0.0.1"},
        {"Origin": "http://example.invalid"},
        {"Origin": f"https://{parts.netloc}"},
        {"Origin": "null"},
    ):
        assert fetch(server.url, method, path, body, secret | header)[::2] == (403, b"")
    assert list(connected) == [phone] and server.taps.empty()
    assert fetch(server.url, headers={"Origin": f"http://{parts.netloc}"}).status == 200


@pytest.mark.parametrize("secret", ["", "guess"])
def test_the_screen_and_taps_need_a_phones_secret(server, phone, secret):
    assert fetch(server.url, "GET", "state", None, {"X-Secret": secret}).status == 401
    assert fetch(server.url, "POST", "tap", TAP, {"X-Secret": secret}).status == 401
    assert fetch(server.url, "GET", "state", None, {"X-Secret": phone.secret})[::2] == (200, b"{}")


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"\xff\xfe\xfd",
        b"[]",
        b"null",
        b"[" * 1024,
        b'{"button": "throw"}',
        b'{"button": 1, "position": ""}',
        b'{"button": "throw", "position": "", "faces": [4, 4, 4, 4, 1, 1]}',
        *(b'{"button": "a", "position": "", "energy": %s}' % bad for bad in (b"NaN", b"2", b"-1", b'"1"', b"true")),
    ],
    ids=lambda body: repr(body[-24:]),
)
def test_a_bad_tap_is_refused(server, phone, body):
    assert fetch(server.url, "POST", "tap", body, {"X-Secret": phone.secret}).status == 400
    assert server.taps.empty()


def test_a_request_over_1_kb_is_refused_without_being_read(server, phone, caplog):
    secret = {"X-Secret": phone.secret}
    assert fetch(server.url, "POST", "tap", TAP.ljust(1025), secret).status == 413
    assert fetch(server.url, "POST", "tap", None, secret | {"Content-Length": "1000000000"}).status == 413
    assert fetch(server.url, "POST", "tap", iter([TAP.encode()]), secret).status == 411
    assert fetch(server.url, "GET", "?" + "x" * 1025).status == 400
    assert fetch(server.url, headers={"X-Long": "x" * 1025}).status == 400
    assert fetch(server.url, headers={f"X-{n}": "x" for n in range(50)}).status == 400
    assert server.taps.empty() and not caplog.records


def test_a_tap_that_the_app_does_not_take_in_time_is_dropped(server, phone, monkeypatch):
    monkeypatch.setattr(server_module, "_TAP_SECONDS", 0.01)
    assert fetch(server.url, "POST", "tap", TAP.ljust(1024), {"X-Secret": phone.secret}).status == 503
    _, _, taken = server.taps.get()
    assert taken.cancelled()


def test_a_phone_gets_ten_requests_a_second_and_slows_no_other(server, connected, phone, clock):
    def statuses(asker, count):
        return [fetch(server.url, "GET", "state", None, {"X-Secret": asker.secret}).status for _ in range(count)]

    other = admit(connected)
    assert statuses(phone, 12) == [200] * 10 + [429] * 2
    assert statuses(other, 1) == [200]
    clock.now += 0.35
    assert statuses(phone, 4) == [200] * 3 + [429]
    clock.now += 60
    assert statuses(phone, 11) == [200] * 10 + [429]


def test_requests_with_no_secret_are_limited_by_address(server, clock, monkeypatch):
    monkeypatch.setattr(limits, "FILES_AT_ONCE", 3)
    assert [fetch(server.url, "POST", "hello").status for _ in range(4)] == [200, 200, 200, 429]
    assert fetch(server.url).status == 429


def test_an_address_is_allowed_more_for_each_phone_behind_it(server, connected, clock, monkeypatch):
    def files_served():
        return [fetch(server.url, path="icon.svg").status for _ in range(40)].count(200)

    monkeypatch.setattr(limits, "FILES_AT_ONCE", 2)
    monkeypatch.setattr(limits, "FILES_FOR_A_PHONE", 5)
    assert files_served() == 2
    for _ in range(3):
        fetch(server.url, path="state", headers={"X-Secret": admit(connected).secret})
    assert files_served() == 3 * 5
    clock.now += 0.35
    assert files_served() == 10  # at ten a second for each of the three


def test_the_321st_phone_is_refused_until_an_onlooker_has_gone(server, connected):
    phones = [admit(connected) for _ in range(319)]
    assert [fetch(server.url, "POST", "hello").status for _ in range(2)] == [200, 503]
    connected.give(Guest("Ann"), phones[0])
    phones[0].heard_at -= 100
    assert fetch(server.url, "POST", "hello").status == 503
    phones[1].heard_at -= 100
    assert fetch(server.url, "POST", "hello").status == 200
    assert phones[0] in connected and phones[1] not in connected


def test_a_poll_waits_for_news(server, phone, monkeypatch):
    def renew():
        phone.state = State(2, b"[2]")
        server.announce([phone])

    threading.Timer(0.05, renew).start()
    reply = fetch(server.url, "GET", "state?seen=1", None, {"X-Secret": phone.secret})
    assert (reply.body, reply.headers["X-State"]) == (b"[2]", "2")
    monkeypatch.setattr(server_module, "_POLL_SECONDS", 0.01)
    assert fetch(server.url, "GET", "state?seen=2", None, {"X-Secret": phone.secret}).status == 204


def test_a_waiting_poll_is_told_when_the_code_ends(server, phone):
    parts = urlsplit(server.url)
    with closing(HTTPConnection(parts.netloc, timeout=5)) as poll:
        poll.request("GET", f"{parts.path}state?seen=1", headers={"X-Secret": phone.secret})
        fetch(server.url)
        server.change_key()
        server.close()
        assert poll.getresponse().status == 404


def test_no_path_reaches_the_disk(server, monkeypatch):
    fetch(server.url)  # so that all that is imported late has been
    opened = []
    with monkeypatch.context() as patch:
        for module in (builtins, io):
            patch.setattr(module, "open", lambda *args, **_: opened.append(args))
        paths = "types.d.ts", "../fonts/OFL.txt", "%2e%2e/locale/zh-Hans.po", "..\\fonts\\OFL.txt", "page.js/", "tile-0"
        assert {fetch(server.url, path=path).status for path in paths} == {404}
        assert fetch(server.url, path="page.js").status == 200
    assert not opened


def test_the_page_may_load_only_its_own_files(server):
    page = fetch(server.url, path="?from=singlemessage", headers={"Accept-Encoding": "gzip"})  # as WeChat adds
    assert gzip.decompress(page.body) == (ASSETS / "phones/index.html").read_bytes()
    assert page.headers["Content-Security-Policy"].startswith("default-src 'self';")
    assert "unsafe" not in page.headers["Content-Security-Policy"]
    assert "Access-Control-Allow-Origin" not in page.headers
    for script in (ASSETS / "phones").glob("*.js"):
        assert "HTML =" not in script.read_text("utf-8") and "insertAdjacentHTML" not in script.read_text("utf-8")


@pytest.mark.slow
def test_the_page_with_every_picture_is_under_400_kb():
    assert 150_000 < page_bytes() < 400_000
