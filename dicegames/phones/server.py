"""The web server checks each request, hands taps to the main thread, and holds polls until a screen changes.

Its routes are internal, and all lie under the key:

    POST hello?language=zh-CN   gives a new phone its secret, which the next two send as X-Secret
    GET  state?seen=123         the phone's whole screen, once its X-State differs; 204 if it stays the same
    POST tap                    a press of a button; 409 if it was not applied
    GET  anything else          the page's files and pictures
"""

import asyncio
import logging
import secrets
import socket
import threading
import time
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, suppress
from dataclasses import replace
from functools import lru_cache
from queue import SimpleQueue
from weakref import WeakSet

from aiohttp import web

from dicegames.phones import limits, wire
from dicegames.phones.blocks import Tap
from dicegames.phones.code import Code
from dicegames.phones.connected import ConnectedPhones
from dicegames.phones.files import PAGE, Files
from dicegames.phones.phone import Phone
from dicegames.text.messages import language_of

_SECRET_BYTES = 16
_POLL_SECONDS = 8
_BODY_SECONDS = 2  # for a tap to arrive whole
_TAP_SECONDS = 3  # for the main thread to take a tap; a later one is dropped
_IDLE_SECONDS = 3  # for a connection to send its next request
_ACCEPT_RETRY_SECONDS = 0.01
_SPARE_CONNECTIONS = 16  # these are for taps and files, so no poll waits on one
_MOST_ADDRESSES = 1024  # the addresses whose rate limits are remembered
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}
# A picture's path is never used for another. The page's own files are checked each time, as the app may be upgraded.
_PICTURE_CACHING, _PAGE_CACHING = "private, max-age=86400", "private, no-cache"

# aiohttp logs every malformed request as an error, with which anybody on the network could fill the log.
_DISABLED_LOG = logging.getLogger(__name__)
_DISABLED_LOG.disabled = True


class Server:
    """The server listens on one address, on its own thread, until closed. If it cannot, it raises an `OSError`."""

    def __init__(self, code: Code, phones: ConnectedPhones, files: Files) -> None:
        self.taps: SimpleQueue[tuple[Phone, Tap, Future[bool]]] = SimpleQueue()  # each with whether it was taken
        self._phones, self._files = phones, files
        self._most_connections = limits.most_connections()
        # This sets SO_REUSEADDR, so that the last run's closing connections do not hold the port. It does not on
        # Windows, where they never do, and where the option would let two copies of the app share the port.
        self._socket = socket.create_server((code.host, code.port), backlog=socket.SOMAXCONN)
        self._socket.setblocking(False)
        self.code = replace(code, port=self._socket.getsockname()[1])
        self._rate_of = lru_cache(_MOST_ADDRESSES)(lambda address: limits.RateLimit(limits.FILES_AT_ONCE))
        self._phones_behind = lru_cache(_MOST_ADDRESSES)(lambda address: WeakSet[Phone]())
        self._file_worker = ThreadPoolExecutor(1, "phone-pictures")
        self._state_changed: dict[Phone, asyncio.Event] = {}  # for each phone whose poll is waiting
        self._closing = asyncio.Event()
        self._loop = asyncio.new_event_loop()
        self._http = web.Server(
            self._respond,
            loop=self._loop,
            logger=_DISABLED_LOG,
            access_log=None,
            handler_cancellation=True,
            auto_decompress=False,
            keepalive_timeout=_IDLE_SECONDS,
            lingering_time=1,
            max_line_size=limits.MOST_BYTES,
            max_field_size=limits.MOST_BYTES,
            max_headers=limits.MOST_HEADERS,
        )
        self._thread = threading.Thread(target=self._run, name="phones", daemon=True)
        self._thread.start()

    # For the main thread

    @property
    def url(self) -> str:
        return self.code.url

    def announce(self, phones: Iterable[Phone]) -> None:
        """Answer the waiting polls of `phones`, which have new states."""
        self._loop.call_soon_threadsafe(self._wake, phones)

    def change_key(self) -> None:
        """Make a new code for the same address. The waiting polls are told that the old one has ended."""
        self.code = Code(self.code.host, self.code.port)
        self.announce(self._phones)

    def close(self) -> None:
        if self._thread.is_alive():
            self._loop.call_soon_threadsafe(self._closing.set)
            self._thread.join(1)  # it takes a few milliseconds, and then the port is free again

    # On its own thread

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:  # which cancels the open requests at the end
            runner.run(self._serve())
        self._file_worker.shutdown(wait=False, cancel_futures=True)

    async def _serve(self) -> None:
        with self._socket:
            async with asyncio.TaskGroup() as tasks:
                accepting = tasks.create_task(self._accept_connections())
                await self._closing.wait()
                accepting.cancel()
        for connection in self._http.connections:
            connection.force_close()

    async def _accept_connections(self) -> None:
        """Accept connections while there is room. The others wait in the system's queue, where they use no file.

        `loop.create_server` has no such limit, and on Windows it stops listening after one failed accept.
        """
        while True:
            while len(self._http.connections) >= self._most_connections:
                await asyncio.sleep(_ACCEPT_RETRY_SECONDS)
            try:
                with ExitStack() as on_failure:
                    connection, _ = await self._loop.sock_accept(self._socket)
                    await self._loop.connect_accepted_socket(self._http, on_failure.enter_context(connection))
                    on_failure.pop_all()
            except OSError:  # as when a phone has reset its connection already
                await asyncio.sleep(_ACCEPT_RETRY_SECONDS)

    def _wake(self, phones: Iterable[Phone]) -> None:
        for phone in phones:
            if changed := self._state_changed.pop(phone, None):
                changed.set()

    async def _respond(self, request: web.BaseRequest) -> web.Response:
        try:
            response = await self._check_and_route(request)
        except Exception:
            logging.exception("unexpected error in a phone's request")
            response = web.Response(status=500)
        for name, value in _HEADERS.items():
            response.headers.setdefault(name, value)
        # A browser keeps six connections open if it may. Those get half of the room, which leaves enough for the polls.
        if len(self._http.connections) > self._most_connections // 2:
            response.force_close()
        return response

    async def _check_and_route(self, request: web.BaseRequest) -> web.Response:
        """Refuse a bad request, and route any other by the path after its key."""
        code = self.code
        origin = f"http://{code.authority}"  # another site's page cannot forge Host or Origin
        if request.headers.get("Host") != code.authority or request.headers.get("Origin", origin) != origin:
            return web.Response(status=403)
        key, slash, path = request.rel_url.raw_path[1:].partition("/")
        if not slash or not secrets.compare_digest(key.encode(errors="replace"), code.key.encode()) or code.has_expired:
            return web.Response(status=404)
        if request.body_exists and request.content_length is None:
            return web.Response(status=411)
        if (request.content_length or 0) > limits.MOST_BYTES:
            return web.Response(status=413)
        return await self._route(request, path)

    async def _route(self, request: web.BaseRequest, path: str) -> web.Response:
        phone = self._phones.find(request.headers.get("X-Secret", ""))
        sharers = self._phones_behind(request.remote)
        if not (phone.rate.allows_one_more() if phone else self._rate_of(request.remote).allows_one_more(len(sharers))):
            return web.Response(status=429)
        route = request.method, path
        if route == ("POST", "hello"):
            return self._hello(request)
        if route not in (("GET", "state"), ("POST", "tap")):
            return await self._file(request, path)
        if phone is None:
            return web.Response(status=401)
        phone.heard_at = time.monotonic()
        sharers.add(phone)
        return await (self._state(request, phone) if path == "state" else self._tap(request, phone))

    def _hello(self, request: web.BaseRequest) -> web.Response:
        secret = secrets.token_urlsafe(_SECRET_BYTES)
        is_admitted = self._phones.admit(language_of(request.query.get("language", "")), secret)
        return web.json_response({"secret": secret}) if is_admitted else web.Response(status=503)

    async def _state(self, request: web.BaseRequest, phone: Phone) -> web.Response:
        seen, code = request.query.get("seen", ""), self.code
        has_room = len(self._http.connections) <= self._most_connections - _SPARE_CONNECTIONS
        with suppress(TimeoutError):
            async with asyncio.timeout(_POLL_SECONDS if has_room else 0):
                while not (state := phone.state) or str(state.number) == seen:
                    await self._state_changed.setdefault(phone, asyncio.Event()).wait()
                    if self.code is not code:
                        return web.Response(status=404)
                headers = {"X-State": str(state.number), "X-Page": self._files.page_version}
                return web.Response(body=state.json, content_type="application/json", headers=headers)
        return web.Response(status=204)

    async def _tap(self, request: web.BaseRequest, phone: Phone) -> web.Response:
        try:
            tap = wire.read_tap(await asyncio.wait_for(request.read(), _BODY_SECONDS))
        except (ValueError, TimeoutError, ConnectionError):
            return web.Response(status=400)
        answer: Future[bool] = Future()
        self.taps.put((phone, tap, answer))
        try:
            taken = await asyncio.wait_for(asyncio.wrap_future(answer), _TAP_SECONDS)
        except TimeoutError:
            return web.Response(status=503)
        return web.Response(status=204 if taken else 409)

    async def _file(self, request: web.BaseRequest, path: str) -> web.Response:
        files = self._files
        if path not in files or request.method not in ("GET", "HEAD"):
            return web.Response(status=404)
        headers = {"Cache-Control": _PICTURE_CACHING, "Vary": "Accept-Encoding"}
        if path in PAGE:
            headers |= {"Cache-Control": _PAGE_CACHING, "ETag": f'W/"{files.page_version}"'}
            if request.headers.get("If-None-Match") == headers["ETag"]:
                return web.Response(status=304, headers=headers)
        file = files.made.get(path) or await self._loop.run_in_executor(self._file_worker, files.make, path)
        if file is None:  # it has just been withdrawn
            return web.Response(status=404)
        headers["Content-Type"] = file.content_type
        if file.gzipped and "gzip" in request.headers.get("Accept-Encoding", ""):
            return web.Response(body=file.gzipped, headers=headers | {"Content-Encoding": "gzip"})
        return web.Response(body=file.body, headers=headers)
