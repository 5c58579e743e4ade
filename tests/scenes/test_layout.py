"""No text is clipped, overlapping, too small or outside the safe area, on any screen, in any language."""

from itertools import combinations

import pytest

from dicegames.engine.bubble import Bubble
from dicegames.engine.drawing.text import SMALLEST
from dicegames.engine.geometry import SAFE
from dicegames.engine.input.focus import reachable
from dicegames.engine.scene import Node, walk
from dicegames.widgets.basics import Label
from dicegames.widgets.controls import Button, Card
from tests import tour
from tests.gamepad import ways_from
from tests.scenes.button_count import too_many_buttons
from tools.driver import scene_names

SHAPES = {"4:3": (1024, 768), "16:9": (1280, 720), "21:9": (1680, 720)}


def inside(box, outer):
    return (
        box.x >= outer.x - 1
        and box.y >= outer.y - 1
        and box.right <= outer.right + 1
        and box.bottom <= outer.bottom + 1
    )


def overlap(a, b):
    return min(a.right, b.right) - max(a.x, b.x) > 1 and min(a.bottom, b.bottom) - max(a.y, b.y) > 1


def faults(app):
    manager = app.manager
    texts = [text for text in manager.canvas.text_layouts if any(text.fitted.lines)]
    for text in texts:
        words = " / ".join(text.fitted.lines)
        if text.fitted.size < SMALLEST:
            yield f"too small: {words}"
        if (text.fitted.cut and not text.may_truncate) or not inside(text.ink, text.box):
            yield f"clipped: {words}"
        if not inside(text.ink, SAFE):
            yield f"outside the safe area: {words}"
        if (
            text.fitted.condensed < 0.85
            and not any(name[:4] in words for name in tour.WIDE[:2])
            and not text.may_truncate
        ):
            yield f"squeezed: {words}"
    for a, b in combinations(texts, 2):
        if overlap(a.ink, b.ink):
            yield f"overlapping: {a.fitted.lines} and {b.fitted.lines}"
    for part in manager.nodes:
        for node in () if part.may_hold_controls else walk(part.children):
            if node.enabled or node.blocks_clicks or node.tooltip:
                yield f"out of the pointer's reach, in a memo: {node.name or type(node).__name__}"
    controls = [node for node in manager.nodes if isinstance(node, Button | Card)]
    for node in controls:
        if node.box.h < 64 or not inside(node.box, SAFE):
            yield f"hard to click: {node.name}"
        if isinstance(node, Button) and node.icon and not node.text and not node.tooltip:
            yield f"no tooltip: {node.name}"
        if isinstance(node, Button) and not node.enabled and not node.why_disabled:
            yield f"off with no reason: {node.name}"
        for words in filter(None, (node.tooltip, node.why_disabled)):
            bubble = Bubble.beside(node.box, words, manager.language)
            if bubble.fitted.cut or not inside(bubble.box, SAFE):
                yield f"clipped bubble: {node.name}"
    for a, b in combinations(controls, 2):
        if overlap(a.box, b.box) and not inside(b.box, a.box):
            yield f"overlapping: {a.name} and {b.name}"
    if sum(node.main for node in manager.nodes) != 1:
        yield "not one main button"
    yield from too_many_buttons(manager.nodes)
    for name in {node.name for node in reachable(manager.nodes)} - ways_from(manager.nodes).keys():
        yield f"out of the arrows' reach: {name}"
    window = manager.window.surface.get_rect()
    if not window.contains(
        manager.viewport.to_pixels(SAFE[:2]), (SAFE.w * manager.viewport.scale, SAFE.h * manager.viewport.scale)
    ):
        yield "the safe area is outside the window"
    bands = [(y, h) for _, (x, y, w, h), alpha in manager.canvas.static if (x, w, alpha) == (0, window.w, 255)]
    if not {row for y, h in bands for row in range(y, y + h)} >= set(range(window.h)):  # one picture, or strips
        yield "no backdrop fills the window"


# Each language and each shape is tried once, as text is fitted in layout units.
@pytest.mark.parametrize(
    ("language", "shape"), [("en", "21:9"), ("zh-Hans", "4:3"), pytest.param("zh-Hant", "16:9", marks=pytest.mark.slow)]
)
def test_every_scene_reads_from_the_sofa(driver, tmp_path, language, shape):
    app = driver(size=SHAPES[shape], language=language, step=0.25)
    found, seen = [], set()
    for leg in tour.LEGS:
        app.services.navigator.main_menu()
        app.rest()
        for stop in leg(app, tmp_path):
            seen.add(app.route)
            found += [f"{stop}: {fault}" for fault in faults(app)]
    assert not found, "\n".join(found)
    assert seen == scene_names()


def test_the_checks_can_fail(driver):
    app = driver()
    box = SAFE.band(0, 34)._replace(w=90)
    bad: list[Node] = [
        Label(box, "Far too many words for this box"),
        Label(box, "tiny", 12),
        Button("b", box._replace(x=0), "Go"),
        Button("icon", SAFE.band(200, 80), "", print, icon="gear", why_disabled="Far too many words. " * 50),
    ]
    app.scene.view = lambda: bad
    app.ready()
    kinds = {fault.split(":")[0] for fault in faults(app)}
    assert kinds >= {
        "clipped",
        "too small",
        "overlapping",
        "outside the safe area",
        "hard to click",
        "no tooltip",
        "off with no reason",
        "clipped bubble",
        "no backdrop fills the window",
    }
