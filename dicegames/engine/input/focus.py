"""These functions choose the node that gets the focus next. They are given a scene's nodes, in drawing order."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import permutations

from dicegames.engine.geometry import Box, Point
from dicegames.engine.input.intentions import DIRECTIONS
from dicegames.engine.scene import Node

_SIDEWAYS_COST = 2.0  # of a gap across the direction of travel, where one along it costs 1
_OFF_CENTRE_COST = 0.1
_Ways = dict[tuple[int, Point], int]  # from the index of a box and a direction, to the index of another


def named(nodes: list[Node], name: str) -> Node | None:
    return next((node for node in nodes if node.name == name), None)


def reachable(nodes: list[Node], start: Node | None = None) -> list[Node]:
    """Return the nodes that can get the focus, with `start` among them even if it is off."""
    return [node for node in nodes if node is start or (node.enabled and node.focusable)]


def first_choice(nodes: list[Node]) -> Node | None:
    """Return the main node or, if there is none, the first that can be reached.

    The main one is chosen even while it is off, as somebody who keeps pressing must not set off anything else.
    """
    return next(iter([node for node in nodes if node.main] or reachable(nodes)), None)


def in_direction(nodes: list[Node], start: Node, direction: Point) -> Node:
    """Return the node that an arrow leads to, or `start` if it leads nowhere."""
    stops = reachable(nodes, start)
    first = first_choice(stops) or start
    ways = _ways(tuple(node.box for node in stops), stops.index(first))
    return stops[ways.get((stops.index(start), direction), stops.index(start))]


def in_order(nodes: list[Node], start: Node, step: int) -> Node:
    """Return the node after `start` (1) or before it (-1), going round at the ends."""
    order = reachable(nodes, start)
    return order[(order.index(start) + step) % len(order)]


@lru_cache(maxsize=4)
def _ways(boxes: tuple[Box, ...], first: int) -> _Ways:
    """Have each arrow lead to the nearest box in its direction, unless it is needed for a box that none leads to."""
    costs = sorted(
        (cost, start, direction, end)
        for start, end in permutations(range(len(boxes)), 2)
        for direction, cost in _costs(boxes[start], boxes[end])
    )
    ways = {(start, direction): end for _, start, direction, end in reversed(costs)}
    reached = _reached(ways, first)
    for _, start, direction, end in costs:
        if start in reached and end not in reached:
            changed = ways | {(start, direction): end}
            if (now_reached := _reached(changed, first)) > reached:
                ways, reached = changed, now_reached
    return ways


def _reached(ways: _Ways, first: int) -> set[int]:
    reached, waiting = {first}, [first]
    while waiting:
        start = waiting.pop()
        new = {ways.get((start, direction), start) for direction in DIRECTIONS.values()} - reached
        reached |= new
        waiting += new
    return reached


def _costs(start: Box, end: Box) -> Iterator[tuple[Point, float]]:
    """Yield each direction in which both edges of `end` are further on than those of `start`, and how far away it is.

    Distances are between edges, so that large nodes are not passed over.
    """
    (x, y, w, h), (end_x, end_y, end_w, end_h) = start, end
    left, top, right, bottom = end_x - x, end_y - y, end_x + end_w - x - w, end_y + end_h - y - h
    gap_x, gap_y = max(left - w, -left - end_w, 0), max(top - h, -top - end_h, 0)
    off_centre = _OFF_CENTRE_COST * (abs(left + right) + abs(top + bottom)) / 2
    if left * right > 1:
        yield (1 if left > 0 else -1, 0), gap_x + _SIDEWAYS_COST * gap_y + off_centre
    if top * bottom > 1:
        yield (0, 1 if top > 0 else -1), gap_y + _SIDEWAYS_COST * gap_x + off_centre
