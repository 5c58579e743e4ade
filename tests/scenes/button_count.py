"""A page has about eight buttons at most, beside the things that it is about. This file tells the two apart."""

import re
from collections import Counter

from dicegames.engine.scene import walk
from dicegames.widgets.controls import Button

MOST_BUTTONS = 9
_SHORTEST_SERIES = 3


def buttons(nodes):
    """Return the names of a page's own buttons. The two arrows of a stepper or a pager are one.

    These are things that the page is about, and are left out:
    - whatever is not a `Button`, such as a bird, a die or a card;
    - a button inside another node, such as the `Group` of a row or of a set of keys;
    - a numbered button, such as `delete-3`;
    - one of three or more whose names start with the same word, such as `pace-quick`.
    """
    inside = {child for node in nodes for child in walk(node.children)}
    names = [node.name for node in nodes if isinstance(node, Button) and node not in inside]
    names = list(dict.fromkeys(re.sub(r"-(less|more|back|on)$", "", name) for name in names))
    names = [name for name in names if not re.search(r"-\d+$", name)]
    series = Counter(name.split("-")[0] for name in names)
    return [name for name in names if series[name.split("-")[0]] < _SHORTEST_SERIES]


def too_many_buttons(nodes):
    """Yield a fault if the page with these `nodes` has too many buttons."""
    names = buttons(nodes)
    if len(names) > MOST_BUTTONS:
        yield f"too many buttons: {', '.join(names)}"
