"""The robot plays the app and measures it from inside its process. `Checkout.measure` runs it, and it prints JSON.

In a comparison each checkout runs its own robot, so a change to what is played or counted here makes the two unlike.
"""

import json
import os
import statistics
import sys
import time
import timeit
from pathlib import Path
from typing import Any, NamedTuple

import pygame

from dicegames.rules.bobing.prizes import TIERS
from tools.driver import Driver

Size = tuple[int, int]
Figures = dict[str, Any]

_NAMES = ["阿嬷", "爸爸", "妈妈", "小宇", "姑姑", "Leo", "阿公", "妹妹", "表哥", "二姑"]
# Bobing's dice: the draw for who starts, then throws that set off each kind of celebration.
_WHOLE_GAME = "34 411223 112233 441223 222213 444123 123456 444412 412235 444456 444411 413355 442211 455662"
_THREE_THROWS = "34 411223 123456 444411"
_QUIET_SECONDS = 0.42  # longer than a double click
_IDLE_SECONDS, _RUSH_SECONDS = 8, 20


class FrameTime(NamedTuple):
    """What one frame cost, in milliseconds."""

    elapsed: float  # from its events to the display's update
    main_cpu: float  # the main thread's CPU time within that
    process_cpu: float  # every thread's CPU time since the end of the frame before
    flying: bool  # dice or particles were in the air
    shown_at: float  # on the clock of `time.perf_counter`, in seconds


class RealTimeDriver(Driver):
    """Runs the app's own loop on the real clock, with its threads running freely, and times every frame drawn."""

    def __init__(self, size: Size) -> None:
        self._last_frame_at = time.perf_counter()
        self._last_process_time = time.process_time()
        self.frame_times: list[FrameTime] = []
        self.clicks = self.clicks_answered = 0
        super().__init__(size=size, language="zh-Hans")
        self._untimed_frame = self.app.frame
        self.app.frame = self._timed_frame  # type: ignore[method-assign]

    def _timed_frame(self, events: list[pygame.event.Event], seconds: float) -> None:
        manager = self.manager
        last_canvas, began, cpu_before = manager.canvas, time.perf_counter(), time.thread_time()
        self._untimed_frame(events, seconds)
        elapsed, main_cpu = time.perf_counter() - began, time.thread_time() - cpu_before
        process_cpu = time.process_time() - self._last_process_time
        self._last_process_time += process_cpu
        painted = manager.canvas is not last_canvas or not manager.ready
        if painted:
            times = 1000 * elapsed, 1000 * main_cpu, 1000 * process_cpu
            self.frame_times.append(FrameTime(*times, self._flying(), began + elapsed))

    def _flying(self) -> bool:
        scene = self.scene
        if scene.in_play and scene.dice.lifted:
            return True
        return hasattr(scene, "effects") and bool(scene.effects.busy)

    def frame(self, *events: pygame.event.Event, seconds: float = 0) -> None:
        """`seconds` is ignored: the app's loop reads the real clock."""
        for event in events:
            pygame.event.post(event)
        self._last_frame_at = self.app.turn(self._last_frame_at)

    def wait(self, seconds: float) -> None:
        until = time.perf_counter() + seconds
        while time.perf_counter() < until:
            self.frame()

    def rest(self, limit: float = 600) -> None:
        give_up_at = time.perf_counter() + limit
        quiet_since = time.perf_counter()
        while time.perf_counter() < quiet_since + _QUIET_SECONDS:
            self.frame()
            if self.scene.busy or not self.manager.ready:
                quiet_since = time.perf_counter()
            if quiet_since > give_up_at:
                raise TimeoutError(f"{self.route} never came to rest")

    def click_at(self, at: tuple[float, float]) -> None:
        """Also counts whether the picture changed in the very frame of the press or of the release."""
        self.point_at(at)
        before = self._sprites()
        self.mouse(pygame.MOUSEBUTTONDOWN, at)
        pressed = self._sprites()
        self.mouse(pygame.MOUSEBUTTONUP, at)
        self.clicks += 1
        if pressed != before or self._sprites() != before:
            self.clicks_answered += 1
        self.ready()

    def _sprites(self) -> list[object]:
        canvas = self.manager.canvas
        return [*canvas.static, *canvas.animated] if canvas else []


def _set_up_tables(app: Driver, bobing_players: int) -> None:
    """Few prizes, and house rules that shorten Pickomino, so that both games end soon."""
    names = _NAMES + [f"客人{number}" for number in range(1, 15)]
    prizes = [{"tier": tier, "count": count} for tier, count in zip(TIERS, (1, 1, 1, 1, 2, 4), strict=True)]
    rules = {"returned_highest": "turns", "empty_bust": "turns"}
    remember = app.services.settings.remember_table
    remember({"format": 1, "game": "bobing", "players": names[:bobing_players], "prizes": prizes})
    remember({"format": 1, "game": "pickomino", "players": names[:4], "rules": rules, "seats": [{"coach": True}] * 4})


def _start(app: Driver, game: str, dice: str = _WHOLE_GAME) -> None:
    app.click(game)
    app.tap("start")
    if game == "bobing":
        app.load(dice)
    app.rest()


def _play_from_the_menu(app: Driver, game: str, most_clicks: int) -> None:
    """Play a game, see its results and go back to the menu. After so many clicks, the host ends it early."""
    _start(app, game)
    for _ in range(most_clicks):
        if app.route != game:
            break
        app.click(app.next_click())
    if app.route == game:
        app.click("menu", "end", "confirm")
    app.play_to_the_end()
    app.click("main-menu")


def _blit_milliseconds(size: Size) -> float:
    """The time to copy a whole screen, as a measure of the machine's speed."""
    source, target = pygame.Surface(size, 0, 32), pygame.Surface(size, 0, 32)
    source.fill("white")  # memory that was never written to is read unrealistically fast
    return 1000 * statistics.median(timeit.repeat(lambda: target.blit(source, (0, 0)), number=1, repeat=60))


def _stolen_seconds() -> float | None:
    """How long a virtual machine's host has kept its cores waiting, since it started. Only Linux tells."""
    if sys.platform != "linux":
        return None
    return int(Path("/proc/stat").read_text().split()[8]) / os.sysconf("SC_CLK_TCK")


def _megabytes(field: str) -> int | None:
    """This process's resident memory: `VmRSS` now, or `VmHWM` at its peak. Only Linux tells."""
    if sys.platform != "linux":
        return None
    lines = Path("/proc/self/status").read_text().splitlines()
    kibibytes = next(int(line.split()[1]) for line in lines if line.startswith(field))
    return kibibytes * 1024 // 10**6


def _percentile_99(values: list[float]) -> float:
    return statistics.quantiles(values, n=100)[-1]


def measure_frames(size: Size, players: int, short: bool) -> Figures:
    app, stolen_before = RealTimeDriver(size), _stolen_seconds()
    _set_up_tables(app, players)
    if short:
        _start(app, "bobing", _THREE_THROWS)
        app.click("throw", "throw", "throw")
    else:
        for game in ("bobing", "pickomino"):
            _play_from_the_menu(app, game, most_clicks=60)
    peak_memory, stolen_after = _megabytes("VmHWM"), _stolen_seconds()
    app.close()
    flying = [frame for frame in app.frame_times if frame.flying]
    return {
        "frames": len(app.frame_times),
        "flying_frames": len(flying),
        "median": statistics.median(frame.elapsed for frame in flying),
        "p99": _percentile_99([frame.elapsed for frame in flying]),
        "p99_main_cpu": _percentile_99([frame.main_cpu for frame in flying]),
        "main_cpu": statistics.mean(frame.main_cpu for frame in flying),
        "process_cpu": statistics.mean(frame.process_cpu for frame in flying),
        "worst": max(frame.elapsed for frame in app.frame_times),
        "clicks": app.clicks,
        "clicks_answered": app.clicks_answered,
        "peak_memory": peak_memory,
        "blit": _blit_milliseconds(size),
        "stolen": None if stolen_before is None or stolen_after is None else stolen_after - stolen_before,
    }


def measure_rush(size: Size, players: int, short: bool) -> Figures:
    """The app throws for everyone, with dice that never win."""
    app = RealTimeDriver(size)
    names = [f"客人{number}" for number in range(players)]
    moves = ["start 1 2", *["throw 1 1 2 2 3 3"] * players]
    app.services.navigator.start({"format": 1, "game": "bobing", "players": names, "moves": moves})
    app.rest()
    app.load("112233 " * 100)
    app.tap("rush")
    app.wait(1)
    app.frame_times, steps = [], len(app.table.steps)
    app.wait(_RUSH_SECONDS)
    times, throws = [frame.elapsed for frame in app.frame_times], len(app.table.steps) - steps
    app.close()
    return {"throws": throws / _RUSH_SECONDS, "frames": len(times) / _RUSH_SECONDS, "p99": _percentile_99(times)}


def measure_idle(size: Size, players: int, short: bool) -> Figures:
    """The share of one core that the whole process uses at a table where nobody clicks."""
    app, shares = RealTimeDriver(size), {}
    _set_up_tables(app, players)
    seconds = _IDLE_SECONDS / 2 if short else _IDLE_SECONDS
    for game in ("bobing", "pickomino"):
        _start(app, game)
        app.wait(seconds)  # for the workers to finish
        for state, next_event in (("waiting", pygame.WINDOWMINIMIZED), ("hidden", pygame.WINDOWRESTORED)):
            began = time.process_time()
            app.wait(seconds)
            shares[f"{game} {state}"] = (time.process_time() - began) / seconds
            app.frame(pygame.event.Event(next_event))
        app.click("menu", "main-menu")
    app.close()
    return shares


def measure_memory(size: Size, players: int, short: bool) -> Figures:
    """On the driver's clock, as 20 games would take hours on the real one."""
    app = Driver(size=size, step=0.25, language="zh-Hans", pace="quick")
    _set_up_tables(app, players)
    after_each_game = []
    for _ in range(2 if short else 10):
        for game in ("bobing", "pickomino"):
            _play_from_the_menu(app, game, most_clicks=1000)
            after_each_game.append(_megabytes("VmRSS"))
    app.close()
    return {"after_each_game": after_each_game, "peak_memory": _megabytes("VmHWM")}


if __name__ == "__main__":
    request = json.loads(sys.argv[1])
    measures = {"frames": measure_frames, "rush": measure_rush, "idle": measure_idle, "memory": measure_memory}
    print(json.dumps(measures[request["name"]](tuple(request["size"]), request["players"], request["short"])))
