"""A scene describes itself, afresh for every frame, as a tree of nodes."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Protocol

import pygame

from dicegames.engine.drawing.canvas import Canvas
from dicegames.engine.drawing.pictures import Pic
from dicegames.engine.geometry import Box
from dicegames.text.messages import Text

Action = Callable[[], object]


class DragHandler(Protocol):
    """A handler follows one press, from the moment that the button goes down until it is released or cancelled."""

    def shake(self, dx: float, dy: float) -> None:
        """The pointer has moved by this many units."""

    def release(self) -> None:
        """The button was let go."""

    def cancel(self) -> None:
        """The press was interrupted, and must have no effect."""


class Node:
    """A node is a widget. Nodes are made anew for each frame, so hover, press and focus refer to one by its name."""

    name = ""
    text: Text = ""
    tooltip: Text = ""  # shown while it is under the pointer or has the focus
    why_disabled: Text = ""  # shown if it is clicked while it is off
    action: Action | None = None  # on a click
    on_press: Callable[[], DragHandler | None] | None = None  # on a press, in place of an action
    blocks_clicks = False  # even while disabled, it keeps presses from the nodes beneath it
    main = False  # the focus comes back to it, and with no focus, Space and Enter press it
    keys = ""  # each of these digits or small letters presses it
    repeatable = False  # counts every click of a double click
    focusable = True  # the focus can reach it
    children: Iterable[Node] = ()
    may_hold_controls = True  # among its children

    def __init__(self, box: Box) -> None:
        self.box = box

    @property
    def enabled(self) -> bool:
        return bool(self.action or self.on_press)

    def paint(self, canvas: Canvas) -> None:
        """Draw this node alone."""

    def draw(self, canvas: Canvas) -> None:
        """Draw this node, then its children."""
        self.paint(canvas)
        for child in self.children:
            child.draw(canvas)


def walk(nodes: Iterable[Node], for_input: bool = False) -> Iterator[Node]:
    """Yield the nodes and all their descendants, in drawing order. `for_input` skips the parts that have no control."""
    for node in nodes:
        yield node
        if node.children and (node.may_hold_controls or not for_input):
            yield from walk(node.children, for_input)


class Scene:
    """A scene is one screen or dialog. A subclass gives its `view`, and overrides the hooks that it needs."""

    name = ""  # by which tests and tools tell where they are
    overlay = False  # lies over the scene below, which is blurred and paused
    in_play = False  # keeps the pointer on the window's display
    keeps_awake = False  # holds off the screen saver and sleep, even while it lies under another scene
    has_idle_animation = False  # is redrawn a few times a second even when it is not busy
    hover = ""  # the name of the node under the pointer or the focus
    last_focus = ""  # the name of the node that had the focus when the scene was last on top
    time = 0.0  # seconds spent on top

    @property
    def busy(self) -> bool:
        """A scene is busy while it is animating, and is then drawn at the full frame rate."""
        return False

    @property
    def caret(self) -> Box | None:
        """Text is being typed in this box, if there is one."""
        return None

    def view(self) -> Iterable[Node]:
        """Yield the scene's nodes as they are now, from back to front."""
        raise NotImplementedError

    def loading_view(self) -> Iterable[Node]:
        """Yield the controls to show at launch, until the pictures are drawn. With none, the launch waits."""
        return ()

    def preload(self) -> Iterable[Pic]:
        """Yield the pictures that are needed in mid-animation. They are drawn before the scene is shown."""
        return ()

    def update(self, seconds: float) -> None:
        """Let `seconds` pass."""

    def after_frame(self) -> None:
        """React to all that the frame's time and input have changed. Only a running scene is called."""

    def enter(self) -> None:
        """React to coming to the top of the stack, for the first time or again."""

    def leave(self) -> None:
        """React to no longer being on top."""

    def close(self) -> None:
        """Release what the scene holds, as it is off the stack and will not be shown again."""

    def on_escape(self) -> None:
        """React to Esc, or to a gamepad's B."""

    def handle_key(self, event: pygame.event.Event) -> bool:
        """Act on a key or on typed text, and return whether it was used."""
        return False

    def scroll(self, pages: int) -> None:
        """Turn to the next page (1) or the previous one (-1), as the wheel or the trackpad asks."""

    def drop(self, path: Path) -> None:
        """Open a file that was dropped on the window."""
