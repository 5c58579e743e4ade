"""Measures one checkout, and words each figure beside its target."""

import json
import sys
from collections.abc import Callable, Iterator
from statistics import median

from tools.benchmark.book import book
from tools.benchmark.checkout import SIZES, Checkout, Options
from tools.benchmark.launch import Launch, time_imports, time_launch
from tools.benchmark.lists import lists
from tools.benchmark.party import party
from tools.benchmark.phones import phones
from tools.benchmark.scenes import scenes

# The 99th-percentile frame may take so many milliseconds or, on a slow machine, as long as so many full-screen blits.
_FRAME_TARGETS = {"1080p": (8, 14), "4K": (14, 6)}
_WORST_FRAME_TARGETS = {"1080p": 50}  # milliseconds
_MEMORY_TARGETS = {"1080p": 400, "4K": 900}  # megabytes
# Each is a language, and whether there is a saved game.
_LAUNCHES = {"a new data folder, in English": ("en", False), "a long game to continue, in Chinese": ("zh-Hans", True)}


def frames(checkout: Checkout, options: Options) -> Iterator[str]:
    for size in options.sizes:
        figures = checkout.measure("frames", size, options)
        milliseconds, blits = _FRAME_TARGETS[size]
        target = max(milliseconds, blits * figures["blit"])
        yield f"{size}: one full-screen blit {figures['blit']:.2f} ms"
        yield (
            f"{size}: {figures['flying_frames']} frames of dice or particles: median {figures['median']:.1f} ms, "
            f"99th percentile {figures['p99']:.1f} ms (target {target:.1f})"
        )
        yield (
            f"{size}: mean CPU time in those frames: main thread {figures['main_cpu']:.1f} ms, "
            f"whole process {figures['process_cpu']:.1f} ms"
        )
        worst = f"{size}: worst of all {figures['frames']} frames {figures['worst']:.0f} ms"
        if size in _WORST_FRAME_TARGETS:
            worst += f" (target {_WORST_FRAME_TARGETS[size]})"
        yield worst
        yield f"{size}: {figures['clicks_answered']} of {figures['clicks']} clicks answered in the next frame"
        if sys.platform == "linux":
            yield f"{size}: peak memory {figures['peak_memory']} MB (target {_MEMORY_TARGETS[size]})"
            yield f"{size}: the machine's host took {figures['stolen']:.2f} s from its cores meanwhile"


def rush(checkout: Checkout, options: Options) -> Iterator[str]:
    for size in options.sizes:
        figures = checkout.measure("rush", size, options)
        yield (
            f"{size}: throwing for everyone: {figures['throws']:.1f} throws a second (target 3), "
            f"{figures['frames']:.2f} frames a second (target 60), 99th percentile {figures['p99']:.1f} ms"
        )


def launch(checkout: Checkout, options: Options) -> Iterator[str]:
    size = options.sizes[0]
    import_times: list[float] = []
    launches: dict[str, list[Launch]] = {name: [] for name in _LAUNCHES}
    for _ in range(5 if options.short else 15):  # in turn, so that a slow spell of the machine affects all alike
        import_times.append(time_imports(checkout))
        for name, (language, saved_game) in _LAUNCHES.items():
            launches[name].append(time_launch(checkout, size, language, saved_game))
    imports = median(import_times)
    yield f"import pygame, numpy: {imports:.3f} s"
    for name, runs in launches.items():
        clickable, scenery = median(run.clickable for run in runs), median(run.scenery_drawn for run in runs)
        yield (
            f"{size}: launch with {name}: clickable at {clickable:.2f} s, {clickable / imports:.1f} times the imports "
            f"(target 3); scenery drawn at {scenery:.2f} s"
        )


def idle(checkout: Checkout, options: Options) -> Iterator[str]:
    size = options.sizes[0]
    for state, share in checkout.measure("idle", size, options).items():
        yield f"{size}: {state}: {share:.1%} of a core (target 10%)"


def memory(checkout: Checkout, options: Options) -> Iterator[str]:
    if sys.platform != "linux":
        yield "memory is measured on Linux only"
        return
    for size in options.sizes:
        figures = checkout.measure("memory", size, options)
        after = figures["after_each_game"]
        samples = ", ".join(f"{after[games - 1]} MB after {games} games" for games in range(4, len(after) + 1, 8))
        yield f"{size}: memory {samples}; peak {figures['peak_memory']} MB (target {_MEMORY_TARGETS[size]})"


def waiting(checkout: Checkout, options: Options) -> Iterator[str]:
    size = options.sizes[0]
    request = json.dumps({"size": SIZES[size], "short": options.short})
    figures = json.loads(checkout.python(["-m", "tools.benchmark.waiting", request]))
    for level, turn in figures["levels"].items():
        yield (
            f"a turn of the {level} computer player: {turn['without_shows']:.1f} s (target 8), or "
            f"{turn['with_shows']:.1f} s with the shows of steals and busts; the mean of {turn['turns']}"
        )
    yield f"one person against three: waits {figures['mean_wait']:.0f} s a round, {figures['longest_wait']:.0f} at most"
    yield f"the same: a game takes {figures['game'] / 60:.1f} minutes, {figures['computers'] / 60:.1f} of them waiting"
    skipping = figures["skipping"]
    yield (
        f"{size}: {skipping['skips']} skips past six master players: median {skipping['median']:.2f} s, "
        f"longest {skipping['longest']:.2f} s (target 2)"
    )


def solver(checkout: Checkout, options: Options) -> Iterator[str]:
    script = "import json, tools.solver_speed; print(json.dumps(tools.solver_speed.solver_speeds()))"
    speeds = json.loads(checkout.python(["-c", script]))
    yield (
        f"solver: a turn {speeds['turn']:.2f} ms (target 20), batched {speeds['batch']:.3f} ms, "
        f"recursion {speeds['recursion']:.0f} ms"
    )


PARTS: dict[str, Callable[[Checkout, Options], Iterator[str]]] = {
    "frames": frames,
    "rush": rush,
    "scenes": scenes,
    "launch": launch,
    "idle": idle,
    "memory": memory,
    "waiting": waiting,
    "solver": solver,
    "book": book,
    "party": party,
    "lists": lists,
    "phones": phones,
}
