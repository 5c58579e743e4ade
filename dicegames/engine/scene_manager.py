"""The scene manager keeps a stack of scenes, of which the top one gets time and input."""

import time
from collections.abc import Callable, Iterable

import pygame

from dicegames.engine.bubble import Bubble
from dicegames.engine.drawing.blur import Blur
from dicegames.engine.drawing.canvas import Canvas
from dicegames.engine.drawing.pictures import PictureCache, pic
from dicegames.engine.drawing.renderer import BACK, FADE, FORWARD, Renderer
from dicegames.engine.geometry import Viewport
from dicegames.engine.input import Input, node_at
from dicegames.engine.input.gamepads import Gamepads
from dicegames.engine.jobs import Jobs
from dicegames.engine.scene import Node, Scene, walk
from dicegames.engine.window import Window

# Seconds between frames: while something moves, during a scene's slow idle animation, and otherwise.
FRAME = 1 / 60
_IDLE_ANIMATION_FRAME = 0.1
_IDLE_FRAME = 0.25
_NEARLY_DUE = 0.005  # a frame that is due within this many seconds is drawn now

SLIDE_SECONDS = 0.36  # from one scene to another
_FADE_SECONDS = 0.14  # to or from a dialog
_FIRST_FADE_SECONDS = 0.45  # from the loading view to the full one, at launch
_LONGEST_STANDSTILL = 0.035  # seconds after a change of scene, at which the transition starts with what has been drawn
_RELEASES = pygame.MOUSEBUTTONUP, pygame.KEYUP, pygame.CONTROLLERBUTTONUP


def focus_ring(scale: float, w: float, h: float) -> pygame.Surface:
    """Draw the outline of the control that has the focus. Drawing at twice the size smooths its corners."""
    double = 2 * scale
    large = pygame.Surface((round((w + 20) * double), round((h + 20) * double)), pygame.SRCALPHA, 32)
    for inset, width, colour in ((0, 11, (10, 20, 50)), (2, 7, (120, 230, 255))):
        rect = large.get_rect().inflate(-2 * inset * double, -2 * inset * double)
        pygame.draw.rect(large, colour, rect, round(width * double), round((30 - inset) * double))
    return pygame.transform.smoothscale_by(large, 0.5)


class SceneManager:
    """The manager runs the top scene: each frame updates it, hands it the input, and paints its view.

    After a change of scene, worker threads draw whatever pictures the new scene lacks. Until they are done, `ready` is
    false, the transition gets no further than its start, and the new scene gets neither time nor clicks.
    """

    def __init__(self, window: Window, jobs: Jobs, clicked: Callable[[], None]) -> None:
        self.window = window
        self.jobs = jobs
        self.pictures = PictureCache(jobs)
        self.input, self.gamepads = Input(clicked), Gamepads()
        self.on_scene_change: Callable[[], None] = lambda: None  # called before the new scene is entered
        self.stack: list[Scene] = []
        self.language = "en"
        self.margin = 0.0  # the share of the window to leave unused, for a TV that crops its picture
        self.reduced_motion = False
        self.viewport = Viewport.fit((0, 0))
        self._view: list[Node] = []  # of the top scene, as last painted
        self._controls: list[Node] = []  # the nodes of that view that input may reach
        self.canvas: Canvas | None = None  # the last one shown
        self.bubble: Bubble | None = None  # as last painted
        self.ready = False  # the top scene is on the screen
        self.loading = True  # at launch, until a scene's full view has been shown
        self._renderer, self._blur = Renderer(), Blur()
        self._surface: pygame.Surface | None = None  # the one that the renderer is attached to
        self._seconds_since_draw = self._seconds_since_change = 0.0
        self._jobs_active = True  # a job's result may change the view

    # The stack

    @property
    def top(self) -> Scene:
        return self.stack[-1]

    @property
    def nodes(self) -> list[Node]:
        """These are all the nodes of the top scene, as last painted. Tests and tools read them."""
        return list(walk(self._view))

    def push(self, scene: Scene) -> None:
        self._set_stack([*self.stack, scene], FADE if scene.overlay else FORWARD)

    def pop(self) -> None:
        self._set_stack(self.stack[:-1], FADE if self.top.overlay else BACK)

    def replace(self, scene: Scene) -> None:
        """Put a scene in the place of the top one."""
        self._set_stack([*self.stack[:-1], scene], FADE if scene.overlay else FORWARD)

    def pop_to(self, scene: Scene) -> None:
        """Close every scene above this one."""
        self._set_stack(self.stack[: self.stack.index(scene) + 1], FADE)

    def reset(self, scene: Scene, direction: int = FORWARD) -> None:
        """Close every scene, and start again with this one."""
        self._set_stack([scene], direction)

    def _set_stack(self, stack: list[Scene], direction: int) -> None:
        self.input.change_scene(self.top if self.stack else None, stack[-1])
        if self.stack:
            self.top.leave()
        for scene in self.stack:
            if scene not in stack:
                scene.close()
        self.stack, self._view, self._controls = stack, [], []
        self.redraw(direction)
        self.on_scene_change()
        self.top.enter()

    def redraw(self, direction: int = FADE) -> None:
        """Slide or fade from the current picture to the next, which workers draw."""
        if direction == FADE or self.reduced_motion:
            self._start_transition(FADE, _FADE_SECONDS)
        else:
            self._start_transition(direction, SLIDE_SECONDS)
        self.ready, self._seconds_since_change = False, 0.0
        self.canvas = None  # so that its pictures can be freed

    def _start_transition(self, direction: int, seconds: float) -> None:
        if self.ready:  # if not, the last snapshot is still the picture to start from
            self._renderer.take_snapshot(self.window.surface)
        self._renderer.start_transition(direction, seconds)

    # One frame

    @property
    def is_running(self) -> bool:
        """The top scene gets time once it is on the screen, and while the window is hidden."""
        return self.ready or self.window.hidden

    @property
    def _shows_unfinished_scene(self) -> bool:
        return self._renderer.in_transition and self._seconds_since_change > _LONGEST_STANDSTILL

    @property
    def is_still(self) -> bool:
        """The screen is still when the top scene has arrived, and is not animating."""
        return self.ready and not (self.loading or self._renderer.in_transition or self.top.busy)

    @property
    def idle_seconds(self) -> float:
        """The next frame is due in this many seconds, if no event comes first."""
        if self.window.hidden:
            return _IDLE_FRAME
        if self._jobs_active or self.gamepads.is_repeating or not self.is_still:
            return 0.0
        animating = self.top.has_idle_animation and not self.reduced_motion
        interval = _IDLE_ANIMATION_FRAME if animating else _IDLE_FRAME
        return max(0.0, interval - self._seconds_since_draw)

    def frame(self, events: list[pygame.event.Event], seconds: float) -> None:
        """Let `seconds` pass, handle the events, and draw if anything may have changed."""
        next_frame_at = time.perf_counter() + FRAME
        scene = self.top
        self.input.update(seconds)
        self._seconds_since_draw += seconds
        was_due = self.idle_seconds < _NEARLY_DUE  # asked before the update, which may end an animation
        if self.is_running or self._shows_unfinished_scene:
            self._renderer.advance(seconds, self.is_running)
        self._seconds_since_change += seconds
        if self.is_running:
            scene.time += seconds
            scene.update(seconds)
        for event in self.gamepads.events(events, seconds):
            self._handle_event(event)
        self._jobs_active = self.jobs.poll()

        if self.window.hidden:
            return
        if self.top is not scene:  # building a scene is slow, so painting it is left to the next frame
            return
        if was_due or events or self.idle_seconds == 0:
            changed = self._draw()
            if self.canvas:  # before the display's update, which may block
                self.jobs.between_frames(self.canvas.idle_tasks, next_frame_at)
            if changed:
                pygame.display.update(changed)
            self.pictures.end_frame(animated=self.ready and not self.loading and scene.busy)

    def _handle_event(self, event: pygame.event.Event) -> None:
        self.window.handle_event(event)
        self.input.track(event, self.viewport)
        if event.type == pygame.WINDOWEXPOSED:
            self._renderer.invalidate()
        if event.type == pygame.CONTROLLERBUTTONDOWN and not self.window.hears_gamepads:
            return
        # A press that began before a redraw must still be able to end.
        ends_a_press = bool(self._controls) and event.type in _RELEASES
        if self.ready or ends_a_press:
            self.input.handle(event, self.top)

    def _draw(self) -> list[pygame.Rect]:
        """Draw the top scene if its pictures are ready. Return the areas of the screen that changed."""
        self._follow_window()
        self._seconds_since_draw = 0.0
        self.pictures.begin_frame()
        canvas = self._paint_at_launch() if self.loading else self._paint(self.top.view, defer_missing=not self.ready)
        self.window.sync_input(self.viewport, self.top.in_play, self.top.caret)
        if not canvas.complete:
            return self._renderer.draw(canvas) if self._shows_unfinished_scene else []
        self.ready, self.canvas = True, canvas
        return self._renderer.draw(canvas)

    def _follow_window(self) -> None:
        """Start afresh if the window has been resized or reopened, or the margin has changed."""
        surface = self.window.surface
        viewport = Viewport.fit(surface.get_size(), self.margin)
        if surface is self._surface and viewport == self.viewport:
            return
        if viewport.scale != self.viewport.scale:
            self.pictures.rescale(viewport.scale)
        self._surface, self.viewport = surface, viewport
        self.ready, self.canvas = False, None
        shows_placeholder = self._renderer.attach(surface)
        if shows_placeholder:
            pygame.display.update([surface.get_rect()])

    # Painting: from a scene's view to a canvas

    def _paint_at_launch(self) -> Canvas:
        """Show the loading view first, so that the buttons work at once. The full view fades in when it is drawn."""
        has_loading_view = any(self.top.loading_view())
        if has_loading_view and not self.ready:
            return self._paint(self.top.loading_view, defer_missing=False)
        full = self._paint(self.top.view, defer_missing=True)
        if full.complete:
            self.loading = False
            if self.ready:
                self._start_transition(FADE, _FIRST_FADE_SECONDS)
        elif self.ready:
            return self._paint(self.top.loading_view, defer_missing=False)
        return full

    def _paint(self, view: Callable[[], Iterable[Node]], defer_missing: bool) -> Canvas:
        canvas = Canvas(self.pictures, self.viewport, self.language, defer_missing)
        if defer_missing:
            canvas.complete = self.pictures.reserve(picture for scene in self.stack for picture in scene.preload())
        if self.top.overlay:
            self._paint_scene_under_overlay(canvas)
        self.top.hover = self._highlighted_name()
        self._view = list(view())
        self._controls = list(walk(self._view, for_input=True))
        self.input.place_focus(self._controls)
        canvas.hover, canvas.pressed = self.input.focus or self.top.hover, self.input.pressed
        for node in self._view:
            node.draw(canvas)
        if self.input.focus:
            self._paint_focus_ring(canvas)
        self._paint_bubble(canvas)
        return canvas

    def _paint_scene_under_overlay(self, canvas: Canvas) -> None:
        scene = next(scene for scene in reversed(self.stack) if not scene.overlay)
        canvas.frozen = True
        for node in scene.view():
            node.draw(canvas)
        canvas.frozen, canvas.shake = False, (0, 0)
        self._blur.apply(canvas)

    def _highlighted_name(self) -> str:
        """Return the name of the node that has the focus or, failing that, is under the pointer."""
        if self.input.focus:
            return self.input.focus
        node = node_at(self._controls, self.input.point)
        return node.name if node and node.enabled else ""

    def _paint_bubble(self, canvas: Canvas) -> None:
        self.bubble = None
        if explanation := self.input.explanation(self._controls):
            node, words = explanation
            self.bubble = Bubble.beside(node.box, words, self.language)
            self.bubble.paint(canvas)

    def _paint_focus_ring(self, canvas: Canvas) -> None:
        for node in self._controls:
            if node.name == self.input.focus:
                # Animated sprites lie over all static ones, so nothing hides the ring.
                canvas.put(pic(focus_ring, round(node.box.w), round(node.box.h)), node.box.centre, animated=True)
                return
