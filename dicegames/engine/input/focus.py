"""These functions choose the node that gets the focus next. They are given a scene's nodes, in drawing order."""

from dicegames.engine.geometry import Box, Point
from dicegames.engine.scene import Node

_SIDEWAYS_COST = 2.0  # of a gap across the direction of travel, where one along it costs 1
_OFF_CENTRE_COST = 0.1


def named(nodes: list[Node], name: str) -> Node | None:
    return next((node for node in nodes if node.name == name), None)


def reachable(nodes: list[Node]) -> list[Node]:
    return [node for node in nodes if node.enabled and node.focusable]


def first_choice(nodes: list[Node]) -> Node | None:
    """Return the main node or, if there is none, the first that can be reached.

    The main one is chosen even while it is off, as somebody who keeps pressing must not set off anything else.
    """
    return next(iter([node for node in nodes if node.main] or reachable(nodes)), None)


def in_direction(nodes: list[Node], start: Node, direction: Point) -> Node:
    """Return the nearest node in a direction, or `start` if there is none."""
    ahead = [node for node in reachable(nodes) if _is_ahead(start.box, node.box, direction)]
    return min(ahead, key=lambda node: _cost(start.box, node.box, direction), default=start)


def in_order(nodes: list[Node], start: Node, step: int) -> Node:
    """Return the node after `start` (1) or before it (-1), going round at the ends."""
    order = [node for node in nodes if node is start or (node.enabled and node.focusable)]
    return order[(order.index(start) + step) % len(order)]


def _is_ahead(start: Box, end: Box, direction: Point) -> bool:
    """Return whether `end` is further on, and does not merely lie beside `start` with a different size."""
    across, down = direction
    progress = (end.cx - start.cx) * across + (end.cy - start.cy) * down
    difference_in_size = abs(end.w - start.w) if across else abs(end.h - start.h)
    return progress > difference_in_size / 2 + 1


def _cost(start: Box, end: Box, direction: Point) -> float:
    """Return how far the focus would move. It is measured between edges, so that large nodes are not passed over."""
    gap_x = max(end.x - start.right, start.x - end.right, 0)
    gap_y = max(end.y - start.bottom, start.y - end.bottom, 0)
    along, sideways = (gap_x, gap_y) if direction[0] else (gap_y, gap_x)
    off_centre = abs(end.cx - start.cx) + abs(end.cy - start.cy)
    return along + _SIDEWAYS_COST * sideways + _OFF_CENTRE_COST * off_centre
