"""Many connections at once, idle ones, and ones that fail as they are accepted."""

import asyncio
import errno
import json
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from dicegames.phones import limits
from dicegames.phones import server as server_module
from dicegames.phones.code import Code
from dicegames.phones.connected import ConnectedPhones
from dicegames.phones.files import Files
from dicegames.phones.server import Server
from tests.phones.client import fetch

# It runs in a process of its own, because a hard limit cannot be raised again. For each line that it reads, it opens
# 100 files at once, as the rest of the app might.
SERVER_WITH_FEW_FILES = """
import os, resource, sys
from contextlib import ExitStack
from dicegames.phones import limits, server
from dicegames.phones.files import Files
from dicegames.phones.code import Code
from dicegames.phones.connected import ConnectedPhones

resource.setrlimit(resource.RLIMIT_NOFILE, (256, int(sys.argv[1])))
limits.FILES_AT_ONCE = 10_000  # all these phones have one address
server._IDLE_SECONDS = server._POLL_SECONDS = 600  # so that no timeout makes room
print(server.Server(Code("127.0.0.1", 0), ConnectedPhones(), Files()).url, flush=True)
for _ in sys.stdin:
    with ExitStack() as files:
        for _ in range(100):
            files.enter_context(open(os.devnull))
    print("opened", flush=True)
"""


@contextmanager
def server_with_few_files(hard_limit):
    """Yield the server's address, and a function that returns whether its process can still open files."""
    pytest.importorskip("resource")
    limits.most_connections()  # which raises this process's own limit, for the phones' ends of the connections
    command = [sys.executable, "-c", SERVER_WITH_FEW_FILES, str(hard_limit)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:

        def can_open_files():
            print(file=process.stdin, flush=True)
            return process.stdout.readline() == "opened\n"

        yield urlsplit(process.stdout.readline().strip()), can_open_files


def connect(url, stack):
    return stack.enter_context(closing(HTTPConnection(url.netloc, timeout=20)))


@pytest.mark.slow
@pytest.mark.parametrize("hard_limit", [256, 1024])
def test_every_phone_gets_in_with_256_open_files(hard_limit):
    def join(_):
        """Load the page over six connections and keep them, as a browser does. Then wait for news on the last."""
        for _ in range(6):
            connection = connect(url, stack)
            connection.request("GET", url.path + "page.js")
            response = connection.getresponse()
            assert response.status == 200 and response.read()
        connection.request("POST", url.path + "hello")
        secret = json.load(connection.getresponse())["secret"]
        connection.request("GET", url.path + "state", headers={"X-Secret": secret})
        return secret

    with server_with_few_files(hard_limit) as (url, can_open_files), ExitStack() as stack:
        with ThreadPoolExecutor(limits.MOST_PHONES) as phones:
            secrets = set(phones.map(join, range(limits.MOST_PHONES)))
        assert len(secrets) == limits.MOST_PHONES and can_open_files()
        assert fetch(url.geturl()).status == 200


@pytest.mark.parametrize(("hard_limit", "most"), [(256, 128), (1024, 768)])
def test_connections_leave_the_app_its_open_files_and_the_rest_wait(hard_limit, most):
    with server_with_few_files(hard_limit) as (url, can_open_files), ExitStack() as stack:
        silent = [connect(url, stack) for _ in range(most - 1)]
        for connection in silent:
            connection.connect()
        assert fetch(url.geturl()).status == 200
        connect(url, stack).connect()
        waiting = connect(url, stack)
        waiting.request("GET", url.path)
        for _ in range(100):
            connect(url, stack).connect()
        waiting.sock.settimeout(0.3)
        with pytest.raises(TimeoutError):
            waiting.sock.recv(1)
        assert can_open_files()
        silent[0].close()
        waiting.sock.settimeout(20)
        assert waiting.getresponse().status == 200


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows' select has this limit")
def test_windows_holds_more_than_512_connections(monkeypatch):
    monkeypatch.setattr(server_module, "_IDLE_SECONDS", 600)
    with closing(Server(Code("127.0.0.1", 0), ConnectedPhones(), Files())) as server, ExitStack() as stack:
        for _ in range(600):
            connect(urlsplit(server.url), stack).connect()
        assert fetch(server.url).status == 200


@pytest.mark.parametrize("sent", [b"", b"GET / HT", b"GET / HTTP/1.1\r\nHost: x\r\n\r\n"])
def test_an_idle_connection_is_closed(monkeypatch, sent):
    monkeypatch.setattr(server_module, "_IDLE_SECONDS", 0.05)
    with closing(Server(Code("127.0.0.1", 0), ConnectedPhones(), Files())) as server:
        url = urlsplit(server.url)
        with socket.create_connection((url.hostname, url.port), timeout=20) as idle, idle.makefile("rb") as reply:
            idle.sendall(sent)
            assert reply.read().startswith(b"HTTP/1.1 403") == sent.endswith(b"\r\n")


@pytest.mark.parametrize("step", ["sock_accept", "connect_accepted_socket"])
def test_a_connection_that_fails_as_it_is_accepted_stops_no_other(monkeypatch, step):
    """Windows raises in the first step if the phone has reset the connection, and macOS can raise in the second."""
    loop = asyncio.new_event_loop()
    real_step, errors = getattr(loop, step), [OSError(errno.EINVAL, "The network name is no longer available")] * 3

    async def failing_step(*args):
        if errors:
            raise errors.pop()
        return await real_step(*args)

    monkeypatch.setattr(loop, step, failing_step)
    monkeypatch.setattr(asyncio, "new_event_loop", lambda: loop)
    with closing(Server(Code("127.0.0.1", 0), ConnectedPhones(), Files())) as server:
        url = urlsplit(server.url)
        for _ in range(3):
            socket.create_connection((url.hostname, url.port)).close()
        assert fetch(server.url).status == 200 and not errors
