"""The app has one window, which is full screen or not, on one display or another."""

import os
import sys
from collections.abc import Callable

import pygame

from dicegames.engine.geometry import Box, Viewport

# Each comment says what goes wrong without the hint.
_SDL_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",  # Windows' display scaling crops full screen
    "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",  # a click on the laptop's screen minimises the game on the TV
    "SDL_IME_SHOW_UI": "1",  # an input method's candidates are invisible
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",  # the click that gives the window the focus is lost
    "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": "1",  # a click on the laptop's screen stops the gamepads at the TV
    "SDL_DIRECTINPUT_ENABLED": "0",  # with some USB devices, looking for gamepads stops Windows for 20 s or more
    "SDL_VIDEO_X11_WMCLASS": "dicegames",  # the task bar shows the script's name
    "SDL_VIDEO_WAYLAND_WMCLASS": "dicegames",
}
_KEY_REPEAT_DELAY, _KEY_REPEAT_INTERVAL = 500, 60  # milliseconds
DrawAtScale = Callable[[float], pygame.Surface]


class Window:
    """This class opens the window, and sets the pointer, the screen saver and the input method for the scenes."""

    def __init__(self, size: tuple[int, int] | None, icon: DrawAtScale, pointer: DrawAtScale) -> None:
        for name, value in _SDL_HINTS.items():
            os.environ.setdefault(name, value)
        pygame.display.quit()  # an earlier window in this process would be taken for ours, with its size
        pygame.display.init()
        pygame.event.clear()  # of that window's events
        pygame.font.init()
        if pygame.display.get_driver() == "x11":  # through OpenGL, every update would send the whole window
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        self.size = size  # when it is not full screen
        self.fullscreen = False
        self.display = 0
        self.dragged = False  # to another display, since it was opened
        self.hidden = False
        self._has_focus = True
        self._icon, self._pointer = icon, pointer
        self._display_size = 0, 0  # when the window was opened
        self._pointer_left_behind = False  # on the display that the window has moved from
        self._applied: dict[str, object] = {}  # the value last given to SDL for each setting

    @property
    def surface(self) -> pygame.Surface:
        surface = pygame.display.get_surface()
        assert surface
        return surface

    @property
    def displays(self) -> int:
        """SDL knows of this many displays. A Mac's are counted only when the window is opened."""
        return pygame.display.get_num_displays()

    @property
    def offers_other_display(self) -> bool:
        """A move to another display is offered if there is one, and always on a Mac, where one may be uncounted."""
        return sys.platform == "darwin" or self.displays > 1

    @property
    def needs_reopening(self) -> bool:
        """The window needs reopening if its display was unplugged, or changed size while the window filled it."""
        sizes = pygame.display.get_desktop_sizes()
        if self.display >= len(sizes):
            return True
        # On Windows, a full-screen window keeps its old size. Reopening a minimised one would bring it back unasked.
        return self.fullscreen and not self.hidden and sizes[self.display] != self._display_size

    @property
    def hears_gamepads(self) -> bool:
        """Gamepads are for this window while it has the focus or fills a TV. Otherwise they may be for another game."""
        return not self.hidden and (self._has_focus or (self.fullscreen and self.displays > 1))

    def open(self, fullscreen: bool, display: int) -> None:
        """Open the window, in place of any that is open. A display that is not there is replaced by the first."""
        if pygame.display.get_surface():
            self._close_and_count_displays()
        self._create(fullscreen, display)

    def open_on_next_display(self) -> bool:
        """Count the displays again, and fill the next one. With only one, reopen as before and return False."""
        # Only pygame-ce, which every Mac has, can tell where a window is.
        get_position = getattr(pygame.display, "get_window_position", None)
        position = get_position() if get_position and not self.fullscreen and self.display == 0 else None
        self._close_and_count_displays()
        if self.displays > 1:
            self._create(True, (self.display + 1) % self.displays)
            return True
        self._create(self.fullscreen, self.display)
        if position:
            pygame.display.set_window_position(position)  # type: ignore[attr-defined, unused-ignore]
        return False

    def _close_and_count_displays(self) -> None:
        """Restart SDL's video. A window that is reused instead keeps its old display, and can keep its old size."""
        if not self.fullscreen:
            self.size = self.surface.get_size()
        pygame.display.quit()
        pygame.display.init()

    def _create(self, fullscreen: bool, display: int) -> None:
        if display >= self.displays:
            display = 0
        self._pointer_left_behind = fullscreen and display != self.display
        self.fullscreen, self.display, self._applied = fullscreen, display, {}
        self.hidden, self.dragged, self._has_focus = False, False, True
        self._display_size = desktop = pygame.display.get_desktop_sizes()[display]
        pygame.display.set_icon(self._icon(1))
        pygame.display.set_caption("dicegames")
        # Always by `set_mode`: after `toggle_fullscreen`, a window can no longer be resized.
        if fullscreen:
            # At exactly the desktop's size, pygame-ce makes a borderless window and leaves the display's mode alone.
            pygame.display.set_mode(desktop, pygame.FULLSCREEN, display=display)
        else:
            pygame.display.set_mode(self.size or _default_size(desktop), pygame.RESIZABLE, display=display)
        pygame.key.set_repeat(_KEY_REPEAT_DELAY, _KEY_REPEAT_INTERVAL)  # for every key; `Input` drops most repeats

    def _needs_applying(self, setting: str, value: object) -> bool:
        """Remember a setting's value, and return whether it is new."""
        changed = setting not in self._applied or self._applied[setting] != value
        self._applied[setting] = value
        return changed

    def sync_input(self, viewport: Viewport, in_play: bool, caret: Box | None) -> None:
        """Set the pointer and the input method as the scene on top needs them."""
        if self._pointer_left_behind and pygame.mouse.get_focused():
            self._pointer_left_behind = False
            pygame.mouse.set_pos(self.surface.get_rect().center)
        # Only a grab can move a pointer that is outside the window.
        grab = (in_play or self._pointer_left_behind) and self.fullscreen and self.displays > 1
        if self._needs_applying("grab", grab):
            pygame.event.set_grab(grab)
        if self._needs_applying("caret", (caret, viewport) if caret else None):
            if caret:
                pygame.key.start_text_input()
                size = round(caret.w * viewport.scale), round(caret.h * viewport.scale)
                pygame.key.set_text_input_rect(pygame.Rect(viewport.to_pixels((caret.x, caret.y)), size))
            else:
                pygame.key.stop_text_input()  # an input method would take the space bar
        scale = max(0.6, round(viewport.scale, 1))
        if self._needs_applying("pointer", scale) and pygame.display.get_driver() != "dummy":
            tip = round(4 * scale)
            pygame.mouse.set_cursor(pygame.Cursor((tip, tip), self._pointer(scale)))

    def keep_awake(self, awake: bool) -> None:
        """Block the screen saver, or allow it."""
        if self._needs_applying("awake", awake):
            pygame.display.set_allow_screensaver(not awake)

    def handle_event(self, event: pygame.event.Event) -> None:
        if event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN):
            self.hidden = True
        elif event.type in (pygame.WINDOWRESTORED, pygame.WINDOWSHOWN, pygame.WINDOWMAXIMIZED, pygame.WINDOWEXPOSED):
            self.hidden = False
        elif event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
            self._has_focus = event.type == pygame.WINDOWFOCUSGAINED
        elif event.type == pygame.WINDOWDISPLAYCHANGED and event.display_index != self.display:
            self.display, self.dragged = event.display_index, not self.fullscreen


def _default_size(desktop: tuple[int, int]) -> tuple[int, int]:
    """Return four fifths of the size of the largest 16:9 window that fits the desktop."""
    width = min(desktop[0], desktop[1] * 16 // 9) * 4 // 5
    return width, width * 9 // 16
