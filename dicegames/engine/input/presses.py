"""The pointer and the players' intentions become presses on nodes. A press belongs to the node that it began on."""

import math
from collections.abc import Callable, Hashable
from pathlib import Path

import pygame

from dicegames.engine.geometry import Point, Viewport
from dicegames.engine.input.focus import first_choice, in_direction, in_order, named
from dicegames.engine.input.intentions import BUTTONS, DIRECTIONS, Intention, character_of, intention_of_key
from dicegames.engine.input.wheel import Wheel
from dicegames.engine.scene import DragHandler, Node, Scene, walk
from dicegames.text.messages import Text

DOUBLE_CLICK = 0.35  # seconds
REASON_SECONDS = 4.0  # how long a control that is off says why
_DOUBLE_CLICK_DISTANCE = 24  # units
_HELD_SHAKE, _HELD_SHAKES_A_SECOND = 12, 58  # a held key or button acts as a mouse that is shaken by these units
# Any other key acts once, however long it is held.
_REPEATING_KEYS = (pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN)
_MOUSE = "mouse"  # as the source of a press; a key's is its code, and a gamepad's is its id and its button
_OFF_SCREEN = (-1e4, -1e4)
_NO_CLICK = (-1.0, _OFF_SCREEN)
_AFTER_CLOSING = 0.8  # seconds for which a pointer that has not moved cannot press what a closed page has left under it
_NOT_YET_PLACED = "?"  # as the focus: no node has this name, so it goes to the scene's first choice


def node_at(nodes: list[Node], point: Point) -> Node | None:
    """Return the topmost node that takes a press at this point."""
    takers = (node for node in reversed(nodes) if node.blocks_clicks or node.enabled)
    return next((node for node in takers if node.box.holds(point)), None)


class Input:
    """This class holds the state of the pointer, the focus and the press in progress.

    Give every event to `track`, and then to `handle` if the scene is ready for input.
    """

    def __init__(self, clicked: Callable[[], None]) -> None:
        self.now = 0.0  # seconds
        self.point: Point = _OFF_SCREEN
        self.focus = ""  # the name of the node that has the focus; it is empty while the pointer is in use
        self.pressed = ""  # the name of the node that is held down
        self._clicked = clicked
        self._source: Hashable = None  # the mouse, key or button that holds it down
        self._first_choice = ""  # the name of the node that the focus would last have gone to by itself
        self._drag: DragHandler | None = None
        self._last_click: tuple[float, Point] = _NO_CLICK  # when and where a press last took effect
        self._clicked_text: Text = ""  # of the node that was last clicked
        self._closed_at: tuple[float, Point] | None = None  # when a page closed, and where the pointer has rested since
        self._last_pressed = ""  # the name of a node, which shows no tooltip until the pointer or the focus leaves it
        self._refused: tuple[str, float] = ("", 0.0)  # the node that was last pressed while it was off, and when
        self._pointer_has_moved = False  # in this scene; until it has, it is over a control only by chance
        self._held_keys: set[int] = set()
        self._wheel = Wheel()
        # What `track` found out about the current event.
        self._is_repeat = False
        self._pages = 0

    def update(self, seconds: float) -> None:
        self.now += seconds
        if self._drag and self._source != _MOUSE:
            # It goes to and fro on the spot, so that it shakes dice and drags nothing away.
            for _ in range(math.ceil(_HELD_SHAKES_A_SECOND * seconds)):
                self._drag.shake(_HELD_SHAKE, 0)
                self._drag.shake(-_HELD_SHAKE, 0)

    def cancel(self) -> None:
        """End the press in progress, with no effect."""
        drag = self._drag
        self._drag, self._source, self.pressed = None, None, ""
        if drag:
            drag.cancel()

    def change_scene(self, old: Scene | None, new: Scene) -> None:
        """Forget the old scene's nodes. A page gets its focus back where it was, and a table at its main node."""
        self.cancel()
        self._closed_at = (self.now, self.point) if new.time else None  # if it has had time, this is a return to it
        if old and not old.in_play:
            old.last_focus = self.focus
        if self.focus:
            self.focus = new.last_focus or _NOT_YET_PLACED
        self._first_choice, self._refused, self._pointer_has_moved = "", ("", 0.0), False

    def place_focus(self, nodes: list[Node]) -> None:
        """Move the focus to the first choice if its node has gone or is off, or if it was on the last first choice."""
        first, node = first_choice(nodes), named(nodes, self.focus)
        if not self.focus or not first:
            return
        # A stepper that has reached its end keeps the focus, or one press too many would land on the main button.
        if node is None or not (node.enabled or node.repeatable) or node.name == self._first_choice:
            self.focus = first.name
        self._first_choice = first.name

    def explanation(self, nodes: list[Node]) -> tuple[Node, Text] | None:
        """Return the node that should have a bubble now, and the words: why it is off, or else its tooltip."""
        name, when = self._refused
        if name and self.now - when < REASON_SECONDS:
            refused = named(nodes, name)
            if refused and refused.why_disabled and not refused.enabled:
                return refused, refused.why_disabled
        if not self.focus and not self._pointer_has_moved:
            return None
        node = named(nodes, self.focus) if self.focus else node_at(nodes, self.point)
        if node and node.name == self._last_pressed:
            return None
        self._last_pressed = ""
        return (node, node.tooltip) if node and node.tooltip else None

    def track(self, event: pygame.event.Event, viewport: Viewport) -> None:
        """Follow the pointer, the wheel and the held keys. This goes on even while no scene is ready for presses."""
        match event.type:
            case pygame.MOUSEMOTION | pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                self._move_pointer(viewport.to_units(event.pos))
            case pygame.MOUSEWHEEL:
                self._pages = self._wheel.pages(event, self.now)
            case pygame.KEYDOWN:
                self._is_repeat = event.key in self._held_keys
                self._held_keys.add(event.key)
            case pygame.KEYUP:
                self._held_keys.discard(event.key)
            case pygame.WINDOWFOCUSGAINED:  # a key may have been let go while the window was being reopened
                self._held_keys.clear()
            case pygame.WINDOWFOCUSLOST | pygame.CONTROLLERDEVICEREMOVED:
                self.cancel()

    def handle(self, event: pygame.event.Event, scene: Scene) -> None:
        """Act on the event that was last tracked."""
        match event.type:
            # The wheel also arrives as buttons 4 and 5.
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                if self._source == _MOUSE:  # its release was lost
                    self.cancel()
                self._press(node_at(_nodes(scene), self.point), _MOUSE)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._release(scene, _MOUSE)
            case pygame.KEYDOWN if not self._is_repeat or event.key in _REPEATING_KEYS:
                if not scene.handle_key(event):
                    self._key_down(event, scene)
            case pygame.KEYUP:
                self._release(scene, event.key)
            case pygame.CONTROLLERBUTTONDOWN if event.button in BUTTONS:
                self._act(BUTTONS[event.button], scene, (event.instance_id, event.button))
                self.focus = self.focus or _NOT_YET_PLACED
            case pygame.CONTROLLERBUTTONUP:
                self._release(scene, (event.instance_id, event.button))
            case pygame.TEXTINPUT | pygame.TEXTEDITING:
                if scene.handle_key(event) and event.text:
                    self.focus = ""  # Space and the arrows now belong to the text
            case pygame.MOUSEWHEEL if self._pages:
                scene.scroll(self._pages)
            case pygame.DROPFILE:
                scene.drop(Path(event.file))

    def _move_pointer(self, point: Point) -> None:
        before, self.point = self.point, point
        if math.dist(before, point) > 2:
            self.focus, self._pointer_has_moved = "", True
        if self._closed_at and math.dist(self._closed_at[1], point) > _DOUBLE_CLICK_DISTANCE:
            self._closed_at = None
        if self._drag and before != _OFF_SCREEN:
            self._drag.shake(point[0] - before[0], point[1] - before[1])

    def _key_down(self, event: pygame.event.Event, scene: Scene) -> None:
        if intention := intention_of_key(event):
            self._act(intention, scene, event.key)
        elif character := character_of(event):
            self._press(next((node for node in _nodes(scene) if character in node.keys), None), event.key)

    def _act(self, intention: Intention, scene: Scene, source: Hashable) -> None:
        nodes = _nodes(scene)
        self.place_focus(nodes)
        focused = named(nodes, self.focus) if self.focus else None
        main = next((node for node in nodes if node.main), None)
        match intention:
            case Intention.PRESS:
                self._press(focused or main, source)
            case Intention.BACK:
                scene.on_escape()
            case Intention.PAUSE if scene.in_play:
                scene.on_escape()
            case Intention.PRESS_MAIN | Intention.PAUSE:
                self._press(main, source)
            case Intention.NEXT_PAGE | Intention.PREVIOUS_PAGE:
                scene.scroll(1 if intention is Intention.NEXT_PAGE else -1)
            case _:
                self._move_focus(nodes, focused, intention)

    def _position_of(self, source: Hashable) -> Point:
        return self.point if source == _MOUSE else _OFF_SCREEN

    def _is_double_click(self, source: Hashable) -> bool:
        when, where = self._last_click
        return self.now - when < DOUBLE_CLICK and math.dist(where, self._position_of(source)) < _DOUBLE_CLICK_DISTANCE

    def _is_meant_for_closed_page(self, node: Node) -> bool:
        """Return whether a click is one too many on a page that has closed. Done after Done is no surprise."""
        if self._closed_at is None or node.text == self._clicked_text:
            return False
        return self.now - self._closed_at[0] < _AFTER_CLOSING

    def _press(self, node: Node | None, source: Hashable) -> None:
        self._refused = ("", 0.0)
        if node is None or self._source is not None:
            return
        if not node.enabled:
            self._refused = node.name, self.now
            return
        self._last_pressed = node.name
        if not node.repeatable and self._is_double_click(source):
            return
        if source == _MOUSE and self._is_meant_for_closed_page(node):
            return
        self._drag = node.on_press() if node.on_press else None
        if self._drag or node.action:
            self._source, self.pressed = source, node.name

    def _release(self, scene: Scene, source: Hashable) -> None:
        if source != self._source:
            return
        drag, name = self._drag, self.pressed
        self._drag, self._source, self.pressed = None, None, ""
        if drag:
            self._last_click = self.now, self._position_of(source)
            drag.release()
            return
        for node in _nodes(scene):
            if node.name == name and node.action and (source != _MOUSE or node.box.holds(self.point)):
                self._last_click = self.now, self._position_of(source)
                self._clicked_text = node.text
                self._clicked()
                node.action()
                return

    def _move_focus(self, nodes: list[Node], focused: Node | None, intention: Intention) -> None:
        if focused is None:
            self.focus = _NOT_YET_PLACED
        elif intention in DIRECTIONS:
            self.focus = in_direction(nodes, focused, DIRECTIONS[intention]).name
        else:
            self.focus = in_order(nodes, focused, 1 if intention is Intention.NEXT_NODE else -1).name
        self._last_click = _NO_CLICK  # a press after a move is no double click


def _nodes(scene: Scene) -> list[Node]:
    return list(walk(scene.view()))
