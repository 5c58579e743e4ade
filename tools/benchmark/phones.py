"""In this part of the benchmark, 24 phones play Bobing on loopback, from a process of their own."""

import asyncio
import json
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from random import Random
from typing import Any

from tools.benchmark.checkout import SIZES, Checkout, Options
from tools.benchmark.compare import run_in_turn

_PHONES = 24
_PAIRS = 5  # of games without and with phones, played in turn
_THROWS, _FEW_THROWS = 24, 3  # in each game
_THINKING = 0.9, 1.2  # seconds before a tap, in which the app's loop falls idle
_NAMED_PRIZES = "rice cooker", "tea", "oil", "detergent", "toothpaste", "tissues", "red packet"


def phones(checkout: Checkout, options: Options) -> Iterator[str]:
    def measure(function: str, *args: object) -> Any:
        script = f"import json, tools.benchmark.phones as p; print(json.dumps(p.{function}(*{args!r})))"
        return json.loads(checkout.python(["-c", script]))

    size, throws = options.sizes[0], _FEW_THROWS if options.short else _THROWS
    pairs = run_in_turn(lambda with_phones: measure("play", SIZES[size], throws, with_phones), False, True, _PAIRS)
    waits = [wait for _, with_phones in pairs for wait in with_phones["waits"]]
    yield (
        f"{size}: {_PHONES} phones, from a tap to moving dice, over {len(waits)} taps: median "
        f"{statistics.median(waits):.0f} ms, 99th percentile {_percentile_99(waits):.0f} ms (target 100)"
    )
    for name, figure in (("median", statistics.median), ("99th percentile", _percentile_99)):
        before, after = ([figure(game["frames"]) for game in games] for games in zip(*pairs, strict=True))
        ratios = [with_phones / without for without, with_phones in zip(before, after, strict=True)]
        yield (
            f"{size}: {name} frame {statistics.median(before):.2f} ms with no phones, and "
            f"{statistics.median(after):.2f} ms with {_PHONES}: median ratio {statistics.median(ratios):.2f}, "
            f"from {min(ratios):.2f} to {max(ratios):.2f} (target 1.2)"
        )
    yield f"the phones' page, with every picture of both games: {measure('page_bytes') / 1000:.0f} kB (target 300)"


def _percentile_99(values: list[float]) -> float:
    return statistics.quantiles(values, n=100, method="inclusive")[-1]


def page_bytes() -> int:
    """Return the bytes that are sent to a phone that sees everything but the picture to share."""
    from dicegames.bobing.scenes.phone_art import PHONES as BOBING_ART
    from dicegames.phones.blocks import LOGO, Art
    from dicegames.phones.files import PAGE, Files
    from dicegames.pickomino.scenes.game_scenes import PHONES as PICKOMINO_ART
    from dicegames.rules.bobing.prizes import TIERS, Line
    from dicegames.rules.pickomino import TILES
    from dicegames.scenes.phones.pictures import recipe_of
    from dicegames.text.names import BIRD_NAMES

    birds = [Art("bird", (bird, "calm")) for bird in BIRD_NAMES]
    happy_birds = [Art("bird", (bird, "happy")) for bird in ("peacock", "owl", "hen")]  # its own, and two winners
    dice = [Art("die", face) for face in range(1, 7)]
    prizes = [Art("prize", Line(tier, 1, name)) for tier in TIERS for name in (None, "gift", *_NAMED_PRIZES)]
    bobing = LOGO, *birds, *happy_birds, *dice, *prizes, Art("bowl"), Art("hat")
    pickomino = *dice, Art("worm"), *(Art("tile", tile) for tile in TILES)
    recipes = {recipe_of(art, BOBING_ART) for art in bobing} | {recipe_of(art, PICKOMINO_ART) for art in pickomino}
    page = Files()
    files = list(filter(None, map(page.make, PAGE))) + [make(*args) for make, *args in recipes]
    return sum(len(file.gzipped or file.body) for file in files)


def play(size: tuple[int, int], throws: int, with_phones: bool) -> dict[str, list[float]]:
    """Return the milliseconds of every frame, and from each tap to the end of the first frame with dice in hand."""
    from dicegames.bobing.moves import THROW
    from dicegames.evening.intents import Intent
    from tools.benchmark.robot import RealTimeDriver

    app = RealTimeDriver(size)
    names = [f"客人{number}" for number in range(_PHONES)]
    record = {"format": 1, "game": "bobing", "players": names, "moves": ["start 1 2"]}
    app.services.navigator.start(record | {"seats": [{"id": str(number)} for number in range(_PHONES)]})
    app.rest()
    table, guests = app.scene.table, None
    if with_phones:
        from dicegames.phones.saved import PhonesFile
        from dicegames.scenes.phones.hub import PhoneHub

        app.services.phones = hub = PhoneHub(app.services, app.app.router.phone_support, PhonesFile(app.app.writer))
        command = [sys.executable, "-m", __name__, hub.server.url]
        guests = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        while hub.joined_count < _PHONES and guests.poll() is None:
            app.frame()
    app.frame_times.clear()
    moved_at, rng = [], Random(1)
    try:
        for _ in range(throws):
            if not guests:  # the same move by the same path, with no server
                app.wait(rng.uniform(*_THINKING))
                table.submit(table.position.seat, Intent(THROW, table.version, energy=0))
            while not app.scene.dice.lifted:
                assert not guests or guests.poll() is None, "the phones have stopped"
                app.frame()
            moved_at.append(time.time())
            while app.scene.playback.running:
                app.frame()
    finally:
        if guests:
            guests.kill()
        app.close()
    tapped_at = map(float, guests.communicate()[0].split()) if guests else iter(())
    waits = [1000 * (moved - tapped) for tapped, moved in zip(tapped_at, moved_at, strict=False)]
    return {"frames": [frame.elapsed for frame in app.frame_times], "waits": waits}


async def _be_the_phones(url: str) -> None:
    """Run the phones. Each polls as the page does, and prints the time as it taps."""
    from aiohttp import ClientSession

    rng, seated = Random(1), asyncio.Barrier(_PHONES)

    async def be_a_phone(guest_id: int) -> None:
        async with ClientSession(url) as session:
            hello = await (await session.post("hello?language=zh-CN")).json()
            session.headers["X-Secret"] = hello["secret"]
            await session.post("tap", json={"button": f"seat {guest_id}", "position": ""}, raise_for_status=True)
            await seated.wait()
            seen = ""
            while True:
                response = await session.get(f"state?seen={seen}", raise_for_status=True)
                if response.status == 200:
                    seen, state = response.headers["X-State"], await response.json()
                    if state["lit"] and state["blocks"][-1]["button"]["action"]:
                        await asyncio.sleep(rng.uniform(*_THINKING))
                        print(time.time(), flush=True)
                        tap = {"button": "throw", "position": state["position"]}
                        await session.post("tap", json=tap, raise_for_status=True)

    await asyncio.gather(*map(be_a_phone, range(_PHONES)))


if __name__ == "__main__":
    asyncio.run(_be_the_phones(sys.argv[1]))
