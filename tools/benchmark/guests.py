"""These are the guests of `phones.py`, in a process of their own. Each phone asks for what the page would."""

import asyncio
import json
import re
import sys
import time
from random import Random
from typing import Any

from aiohttp import ClientSession, TCPConnector

from dicegames.phones.files import PAGE
from dicegames.phones.limits import most_connections

_THROW_SECONDS = 3  # from one throw to the next, at each table
_POLL_GAP = 0.15  # as in the page
_PICTURE = re.compile(r'"([a-z-]+-[0-9a-f]{8}-[0-9]+)"')


class Phone:
    """A phone keeps its screen up to date, and fetches each picture once."""

    def __init__(self, session: ClientSession, fetches: asyncio.TaskGroup) -> None:
        self._session, self._fetches, self._seen = session, fetches, ""
        self._pictures: set[str] = set()
        self._secret: dict[str, str] = {}  # the header, which pictures do not have
        self._polled_at = 0.0
        self._state: dict[str, Any] = {}

    async def _fetch(self, path: str) -> None:
        await (await self._session.get(path)).read()

    async def _tap(self, button: str) -> None:
        tap = {"button": button, "position": self._state["position"]}
        await self._session.post("tap", json=tap, headers=self._secret)

    async def next_screen(self) -> None:
        while True:
            await asyncio.sleep(self._polled_at + _POLL_GAP - time.perf_counter())
            self._polled_at = time.perf_counter()
            response = await self._session.get(f"state?seen={self._seen}", headers=self._secret)
            if response.status == 200:
                self._seen, text = response.headers["X-State"], await response.text()
                self._state = json.loads(text)
                for path in set(_PICTURE.findall(text)) - self._pictures:
                    self._pictures.add(path)
                    self._fetches.create_task(self._fetch(path))
                return

    @property
    def cup(self) -> dict[str, Any]:
        return next((block for block in self._state["blocks"] if block["kind"] == "Cup"), {})

    async def join(self, guest_id: str) -> None:
        await asyncio.gather(*map(self._fetch, PAGE))
        hello = await (await self._session.post("hello?language=zh-CN")).json()
        self._secret = {"X-Secret": hello["secret"]}
        await self.next_screen()
        await self._tap(f"seat {guest_id}")
        while not self._state["menu"]:
            await self.next_screen()

    async def throw(self) -> None:
        self._fetches.create_task(self._tap("throw"))
        while not self.cup.get("is_rolling"):
            await self.next_screen()


async def play(url: str, tables: list[list[str]], seconds_to_join: float, seconds_to_play: float) -> dict[str, Any]:
    """Return the milliseconds that each guest took to join, and that each throw took to show."""
    rng, count = Random(1), sum(map(len, tables))
    joins, taps = list[float](), list[float]()
    all_joined = asyncio.Event()

    async def be_a_guest(guest_id: str, beat: float) -> None:
        await asyncio.sleep(rng.uniform(0, seconds_to_join))
        connector = TCPConnector(limit=6, keepalive_timeout=1)  # a browser would retry on one that the app has closed
        session = ClientSession(url, connector=connector, raise_for_status=True)
        async with session, asyncio.TaskGroup() as fetches:
            phone, began = Phone(session, fetches), time.perf_counter()
            await phone.join(guest_id)
            joins.append(1000 * (time.perf_counter() - began))
            if len(joins) == count:
                all_joined.set()
            while True:
                if phone.cup.get("button", {}).get("action"):
                    await all_joined.wait()
                    await asyncio.sleep((beat - time.perf_counter()) % _THROW_SECONDS)
                    began = time.perf_counter()
                    await phone.throw()
                    taps.append(1000 * (time.perf_counter() - began))
                await phone.next_screen()

    async with asyncio.TaskGroup() as group:
        beats = [rng.uniform(0, _THROW_SECONDS) for _ in tables]
        guests = [
            group.create_task(be_a_guest(guest_id, beat))
            for table, beat in zip(tables, beats, strict=True)
            for guest_id in table
        ]
        await asyncio.wait_for(all_joined.wait(), seconds_to_join + 30)
        await asyncio.sleep(seconds_to_play)
        for guest in guests:
            guest.cancel()
    return {"joins": joins, "taps": taps}


if __name__ == "__main__":
    most_connections()  # which raises this process's limit on open files
    print(json.dumps(asyncio.run(play(**json.loads(sys.argv[1])))))
