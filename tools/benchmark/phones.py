"""In this part of the benchmark, a party plays on phones with the hall on the TV. `guests.py` is the phones."""

import json
import math
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from typing import Any

from tools.benchmark.checkout import SIZES, Checkout, Options
from tools.benchmark.compare import run_in_turn
from tools.benchmark.party import played_party

_MANY, _FEW = 288, 29
_PAIRS = 3  # of the large party and the small one, played in turn
_EARLIER_THROWS = 60  # at each table, so that the saved file has the size of one in mid-evening
_SECONDS, _SHORT_SECONDS = 60, 15  # in which 288 guests join, and for which they then play
_NAMED_PRIZES = "rice cooker", "tea", "oil", "detergent", "toothpaste", "tissues", "red packet"


def phones(checkout: Checkout, options: Options) -> Iterator[str]:
    def measure(function: str, *args: object) -> Any:
        script = f"import json, tools.benchmark.phones as p; print(json.dumps(p.{function}(*{args!r})))"
        return json.loads(checkout.python(["-c", script]))

    size, seconds = options.sizes[0], _SHORT_SECONDS if options.short else _SECONDS
    pairs = run_in_turn(lambda guests: measure("play", SIZES[size], guests, seconds), _MANY, _FEW, _PAIRS)
    for guests, runs in zip((_MANY, _FEW), zip(*pairs, strict=True), strict=True):
        for key, what in {
            "joins": "from opening the page to having a seat",
            "joining_frames": "frames while they join",
            "taps": "from a tap to rolling dice on that phone (target 100)",
            "frames": "the hall's frames in play (target 12)",
            "gaps": "from one of those frames to the next, in which the phones are served (16.7 at full rate)",
        }.items():
            yield f"{size}, {guests} phones: {what}: {_spread([value for run in runs for value in run[key]])}"
        joining, playing = (statistics.median(run[key] for run in runs) for key in ("joining_cores", "cores"))
        yield f"{size}, {guests} phones: {joining:.2f} cores while they join, and {playing:.2f} in play (target 1)"
    ratios = [many["cores"] / few["cores"] for many, few in pairs]
    yield (
        f"{size}: the work of {_MANY} phones against {_FEW}: median ratio {statistics.median(ratios):.1f}, "
        f"from {min(ratios):.1f} to {max(ratios):.1f} (target 10)"
    )
    yield f"the phones' page, with every picture of both games: {measure('page_bytes') / 1000:.0f} kB (target 400)"


def _spread(milliseconds: list[float]) -> str:
    median, worst = statistics.median(milliseconds), statistics.quantiles(milliseconds, n=100, method="inclusive")[-1]
    return f"median {median:.1f} ms, 99th percentile {worst:.1f} ms, of {len(milliseconds)}"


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

    birds = [Art("bird", (bird, mood)) for bird in BIRD_NAMES for mood in ("calm", "happy")]
    dice = [Art("die", face) for face in range(1, 7)]
    prizes = [Art("prize", Line(tier, 1, name)) for tier in TIERS for name in (None, "gift", *_NAMED_PRIZES)]
    bobing = LOGO, *birds, *dice, *prizes, Art("bowl"), Art("hat")
    pickomino = *dice, Art("worm"), *(Art("tile", tile) for tile in TILES)
    recipes = {recipe_of(art, BOBING_ART) for art in bobing} | {recipe_of(art, PICKOMINO_ART) for art in pickomino}
    page = Files()
    files = list(filter(None, map(page.make, PAGE))) + [make(*args) for make, *args in recipes]
    return sum(len(file.gzipped or file.body) for file in files)


def play(size: tuple[int, int], guests: int, seconds: float) -> dict[str, Any]:
    """Have so many guests join and then play. Return the milliseconds of what was timed, and the cores used."""
    from dicegames.bobing.hall.tables import PHONES
    from dicegames.phones.saved import PhonesFile
    from dicegames.scenes.phones.hub import PhoneHub
    from tools.benchmark.robot import RealTimeDriver

    app, record = RealTimeDriver(size), played_party(guests, _EARLIER_THROWS)
    app.services.navigator.start(record | {"tables": [table | {"mode": PHONES} for table in record["tables"]]})
    app.services.phones = hub = PhoneHub(app.services, app.app.router.phone_support, PhonesFile(app.app.writer))
    app.wait(3)  # for the hall to be drawn

    def run_for(seconds: float) -> tuple[list[float], float]:
        app.frame_times, began = [], time.process_time()
        app.wait(seconds)
        return [frame.elapsed for frame in app.frame_times], (time.process_time() - began) / seconds

    ids = [[seat.guest.id for seat in table.seats] for table in app.evening.tables]
    seconds_to_join = seconds * guests / _MANY
    request = {"url": hub.server.url, "tables": ids, "seconds_to_join": seconds_to_join, "seconds_to_play": seconds}
    command = [sys.executable, "-m", "tools.benchmark.guests", json.dumps(request)]
    with ThreadPoolExecutor(1) as thread:
        output = thread.submit(subprocess.check_output, command)

        def run_until_joined(count: float) -> None:
            while hub.joined_count < count and not output.done():
                app.frame()

        run_until_joined(1)
        joining_frames, joining_cores = run_for(seconds_to_join)
        run_until_joined(guests)
        frames, cores = run_for(seconds)
        gaps = [1000 * (later.shown_at - frame.shown_at) for frame, later in pairwise(app.frame_times)]
        run_until_joined(math.inf)  # that is, until the guests have stopped
    app.close()
    waits: dict[str, Any] = json.loads(output.result())
    joining = {"joining_frames": joining_frames, "joining_cores": joining_cores}
    return waits | joining | {"frames": frames, "gaps": gaps, "cores": cores}
