"""The button, the QR code and the flag."""

import errno
import json
import os
import socket
import subprocess
import sys

import ifaddr
import numpy as np
import pygame
import pytest
import zxingcpp

from dicegames import cli
from dicegames.phones.addresses import Address
from dicegames.scenes.phones import hub
from tests.phones.client import Client, fetch
from tests.tour import record


def scanned(app, shrink=1):
    screen = pygame.transform.smoothscale_by(app.manager.window.surface, 1 / shrink)
    pixels = np.ascontiguousarray(pygame.surfarray.array3d(screen).swapaxes(0, 1))
    return [code.text for code in zxingcpp.read_barcodes(pixels)]


@pytest.mark.slow
def test_one_click_shows_a_code_that_decodes_to_the_address(driver):
    app = driver(size=(640, 360), step=0.5)
    app.click("bobing")
    assert app.services.phones is None
    app.click("phones")
    url = app.services.phones.server.url
    assert scanned(app) == scanned(app, shrink=2) == [url] and fetch(url).status == 200
    assert not app.find("causes")
    app.scene.time += 45
    app.ready()
    assert app.find("causes")

    assert Client(app).join("Leo")
    app.click("phones-off", "confirm")
    assert app.route == "setup" and app.text("seat-0") == "Leo"
    with pytest.raises(ConnectionRefusedError):
        fetch(url)
    app.click("phones")
    assert scanned(app)[0].split("/")[3] != url.split("/")[3]


def test_with_no_network_it_says_so_and_can_try_again(driver, monkeypatch):
    addresses = []
    monkeypatch.setattr(hub, "network_addresses", lambda: addresses)
    monkeypatch.setattr(ifaddr, "get_adapters", list)
    app = driver(record("bobing", 2, "start 1 2"), size=(320, 240), step=0.5)
    app.services.phones_address = None
    app.click("menu", "phones")
    assert "no network" in app.text("no-code") and app.services.phones is None
    addresses += [Address("127.0.0.1", "Wi-Fi"), Address("localhost", "Ethernet")]
    app.click("retry")
    assert app.services.phones.server.code.host == "127.0.0.1"
    app.click("next-address")
    assert app.services.phones.server.code.host == "localhost"


@pytest.fixture
def with_adapters(driver, monkeypatch):
    """Open the Phones page with made-up adapters. Each has an error number, or 0 if it works, on loopback."""
    create_server = socket.create_server

    def open_page(errors):
        def listen(address, **options):
            if error := errors[address[0]]:
                raise OSError(error, os.strerror(error))
            return create_server(("127.0.0.1", 0), **options)

        monkeypatch.setattr(socket, "create_server", listen)
        monkeypatch.setattr(
            ifaddr, "get_adapters", lambda: [ifaddr.Adapter("en", "en", [ifaddr.IP(ip, 24, "en")]) for ip in errors]
        )
        app = driver(record("bobing", 2, "start 1 2"), size=(320, 240), step=0.5)
        app.services.phones_address = None
        app.click("menu", "phones")
        return app

    return open_page


def test_a_disconnected_adapter_is_skipped_at_first_and_by_other_network(with_adapters):
    gone = errno.EADDRNOTAVAIL
    app = with_adapters({"192.168.1.5": gone, "192.168.2.5": 0, "10.0.0.5": gone, "172.16.0.5": 0})
    for host in ("192.168.2.5", "172.16.0.5", "192.168.2.5"):
        assert app.services.phones.server.code.host == host
        app.click("next-address")


def test_a_disconnected_adapter_is_not_offered_as_another_network(with_adapters):
    app = with_adapters({"192.168.1.5": errno.EADDRNOTAVAIL, "10.0.0.5": 0})
    assert app.services.phones.server.code.host == "10.0.0.5" and not app.find("next-address")


@pytest.mark.parametrize(
    ("errors", "words"),
    [
        ({"192.168.1.5": errno.EADDRNOTAVAIL}, "no network"),
        ({"192.168.1.5": errno.EADDRNOTAVAIL, "10.0.0.5": errno.EACCES}, "does not let the app listen on 10.0.0.5"),
        ({"192.0.0.2": 0}, "another phone's hotspot"),
        ({"192.0.0.2": 0, "192.168.1.5": errno.EADDRNOTAVAIL}, "another phone's hotspot"),
    ],
)
def test_if_no_address_works_it_names_the_cause_and_can_try_again(with_adapters, errors, words):
    errors = dict(errors)
    app = with_adapters(errors)
    assert app.services.phones is None and words in app.text("no-code")
    errors["172.20.10.2"] = 0
    app.click("retry")
    assert app.services.phones.server.code.host == "172.20.10.2"


def test_with_its_port_in_use_the_flag_says_so_and_plays_on(driver, capsys):
    with socket.create_server(("127.0.0.1", 0)) as other_program:
        app = driver(record("bobing", 2, "start 1 2"), size=(320, 240), step=0.5, phones=other_program.getsockname())
    printed = capsys.readouterr()
    assert "Another program is using port" in app.text("body") and "port" in printed.err and not printed.out
    app.click("ok", "throw")
    assert len(app.table.steps) == 2


@pytest.mark.parametrize(
    ("words", "address"),
    [
        ("--phones", None),
        ("--phones 127.0.0.1:0", ("127.0.0.1", 0)),
        ("--phones=localhost:8000 --mute", ("127.0.0.1", 8000)),
        ("--phones play FILE", None),
        ("play --phones FILE", None),
        ("play FILE --phones", None),
        ("--phones 127.0.0.1:0 play FILE", ("127.0.0.1", 0)),
    ],
)
def test_the_flag_may_stand_anywhere(tmp_path, monkeypatch, words, address):
    game, runs = tmp_path / "game.json", []
    game.write_text('{"format": 1, "game": "bobing", "players": ["A", "B"]}')
    monkeypatch.setattr("dicegames.app.run", lambda record, flags: runs.append((bool(record), flags["phones"])))
    assert cli.main([str(game) if word == "FILE" else word for word in words.split()]) == 0
    assert runs == [("play" in words, address)]


@pytest.mark.parametrize("address", ["0.0.0.0:0", "8000", ":8000", "127.0.0.1", "127.0.0.1:65536", "127.0.0.1:-1"])
def test_a_bad_address_is_refused_in_one_line(capsys, address):
    with pytest.raises(SystemExit, match="2"):
        cli.main(["--phones", address])
    assert capsys.readouterr().err.count("\n") == 1


@pytest.mark.slow
def test_the_command_prints_its_address_first_and_serves_the_page():
    """DICEGAMES_EXE may name the command of an installed wheel, or a standalone build."""
    exe = os.environ.get("DICEGAMES_EXE")
    command = [os.path.abspath(exe)] if exe else [sys.executable, "-m", "dicegames"]
    environment = {name: value for name, value in os.environ.items() if not name.startswith("PYGAME")}
    flags = ["--size", "320x240", "--phones", "127.0.0.1:0"]
    with subprocess.Popen([*command, *flags], stdout=subprocess.PIPE, text=True, env=environment) as process:
        try:
            url = process.stdout.readline().strip()
            assert url.startswith("http://127.0.0.1:")
            for path in ("", "style.css", "page.js", "round.ttf"):
                assert fetch(url, path=path).status == 200
            secret = json.loads(fetch(url, "POST", "hello?language=zh-CN").body)["secret"]
            state = json.loads(fetch(url, path="state", headers={"X-Secret": secret}).body)
            assert state["language"] == "zh-Hans" and not state["words"]["title"].isascii()
            assert fetch(url, path=state["blocks"][0]["picture"]).body.startswith(b"\x89PNG")
        finally:
            process.kill()


@pytest.mark.slow
def test_with_phones_off_their_server_is_not_imported_and_no_socket_is_made():
    script = """if True:
        import sys
        sockets = []
        sys.addaudithook(lambda event, _: event == "socket.__new__" and sockets.append(event))
        from tools.driver import Driver
        app = Driver(size=(320, 240), step=0.5)
        app.click("bobing", "start", "throw", "menu", "main-menu", "pickomino", "start", "roll", "menu")
        app.close()
        print(sockets + sorted({"dicegames.phones.server", "aiohttp", "segno", "ifaddr"} & sys.modules.keys()))
    """
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "[]\n"
