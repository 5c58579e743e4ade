"""The web server checks each request, hands taps to the main thread, and holds polls until a screen changes.

Its routes are internal, and all lie under the key:

    POST hello?language=zh-CN   gives a new phone its secret, which the next two send as X-Secret
    GET  state?seen=7           the phone's whole screen, once it is newer than that; 204 if it stays the same
    POST tap                    a press of a button; 409 if it was not applied
    GET  anything else          the page's files and pictures
"""

import asyncio
import logging
import secrets
import socket
import threading
import time
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, suppress
from functools import lru_cache
from queue import SimpleQueue

from aiohttp import web

from dicegames.phones import limits, wire
from dicegames.phones.blocks import Tap
from dicegames.phones.connected import ConnectedPhones
from dicegames.phones.files import Files
from dicegames.phones.phone import Phone
from dicegames.text.messages import language_of

_KEY_BYTES = 12
_POLL_SECONDS = 8
_BODY_SECONDS = 2  # for a tap to arrive whole
_TAP_SECONDS = 3  # for the main thread to take a tap; a later one is dropped
_IDLE_SECONDS = 3  # for a connection to send its next request
_ACCEPT_RETRY_SECONDS = 0.01
_MOST_ADDRESSES = 1024  # the addresses whose rate limits are remembered
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}
_FILE_HEADERS = {"Cache-Control": "private, max-age=86400", "Vary": "Accept-Encoding"}  # the key is new each time

# aiohttp logs every malformed request as an error, with which anybody on the network could fill the log.
_DISABLED_LOG = logging.getLogger(__name__)
_DISABLED_LOG.disabled = True


class Server:
    """The server listens on one address, on its own thread, until closed. If it cannot, it raises an `OSError`."""

    def __init__(self, host: str, port: int, phones: ConnectedPhones, files: Files) -> None:
        self.host = host
        self.taps: SimpleQueue[tuple[Phone, Tap, Future[bool]]] = SimpleQueue()  # each with whether it was taken
        self._phones, self._files = phones, files
        self._most_connections = limits.most_connections()
        self._socket = socket.create_server((host, port), backlog=socket.SOMAXCONN)
        self._socket.setblocking(False)
        port = self._socket.getsockname()[1]
        self._authority = host if port == 80 else f"{host}:{port}"
        self._key = secrets.token_urlsafe(_KEY_BYTES)
        self.url = f"http://{self._authority}/{self._key}/"
        self._rate_of = lru_cache(_MOST_ADDRESSES)(lambda address: limits.RateLimit(limits.FILES_AT_ONCE))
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

    def announce(self, phone: Phone) -> None:
        """Answer the waiting poll of `phone`, which has a new state."""
        self._loop.call_soon_threadsafe(self._wake, phone)

    def close(self) -> None:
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

    def _wake(self, phone: Phone) -> None:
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
        # A browser keeps six connections open if it may. Those get half of what is left once every phone has a poll.
        if len(self._http.connections) > (self._most_connections - limits.MOST_PHONES) // 2:
            response.force_close()
        return response

    async def _check_and_route(self, request: web.BaseRequest) -> web.Response:
        """Refuse a bad request, and route any other by the path after its key."""
        origin = f"http://{self._authority}"  # another site's page cannot forge Host or Origin
        if request.headers.get("Host") != self._authority or request.headers.get("Origin", origin) != origin:
            return web.Response(status=403)
        key, slash, path = request.rel_url.raw_path[1:].partition("/")
        if not slash or not secrets.compare_digest(key.encode(errors="replace"), self._key.encode()):
            return web.Response(status=404)
        if request.body_exists and request.content_length is None:
            return web.Response(status=411)
        if (request.content_length or 0) > limits.MOST_BYTES:
            return web.Response(status=413)
        return await self._route(request, path)

    async def _route(self, request: web.BaseRequest, path: str) -> web.Response:
        phone = self._phones.find(request.headers.get("X-Secret", ""))
        rate = phone.rate if phone else self._rate_of(request.remote)
        if not rate.allows_one_more():
            return web.Response(status=429)
        route = request.method, path
        if route == ("POST", "hello"):
            return self._hello(request)
        if route not in (("GET", "state"), ("POST", "tap")):
            return await self._file(request, path)
        if phone is None:
            return web.Response(status=401)
        phone.heard_at = time.monotonic()
        return await (self._state(request, phone) if path == "state" else self._tap(request, phone))

    def _hello(self, request: web.BaseRequest) -> web.Response:
        phone = self._phones.admit(language_of(request.query.get("language", "")))
        return web.json_response({"secret": phone.secret}) if phone else web.Response(status=503)

    async def _state(self, request: web.BaseRequest, phone: Phone) -> web.Response:
        seen = request.query.get("seen", "")
        with suppress(TimeoutError):
            async with asyncio.timeout(_POLL_SECONDS):
                while not (state := phone.state) or str(state.number) == seen:
                    await self._state_changed.setdefault(phone, asyncio.Event()).wait()
                headers = {"X-State": str(state.number)}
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
        make = self._files.maker(path)
        if make is None or request.method not in ("GET", "HEAD"):
            return web.Response(status=404)
        file = await self._loop.run_in_executor(self._file_worker, make)
        headers = {"Content-Type": file.content_type, **_FILE_HEADERS}
        if file.gzipped and "gzip" in request.headers.get("Accept-Encoding", ""):
            return web.Response(body=file.gzipped, headers=headers | {"Content-Encoding": "gzip"})
        return web.Response(body=file.body, headers=headers)
