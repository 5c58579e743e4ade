"""The settings have a page of their own."""

from collections.abc import Iterable
from functools import partial

from dicegames.engine.drawing.canvas import solid
from dicegames.engine.drawing.pictures import pic
from dicegames.engine.geometry import SAFE, Box
from dicegames.engine.scene import Node
from dicegames.scenes.base.controls import announcer_switch, mute_button
from dicegames.scenes.base.page import BODY, Page
from dicegames.scenes.base.services import Services
from dicegames.storage.settings import MARGINS, VOLUMES
from dicegames.text.messages import LANGUAGES, Msg
from dicegames.widgets.basics import Group, Label, Panel, Picture
from dicegames.widgets.controls import Button, Switch, choices, stepper, stepper_actions
from dicegames.widgets.theme import GOLD, LEFT, MUTED

_PANEL = BODY.inset(200, 10)
_ROWS = _PANEL.inset(50, 36).grid(1, 7, 20)
_TITLE_WIDTH, _CONTROLS_INDENT = 310, 330
_CORNER_MARKS = SAFE.inset(-16, -16)


class SettingsPage(Page):
    """This page sets the language, the screen, the pace, the sound, the voice and reduced motion."""

    name = "settings"
    title = Msg("Settings")

    def body(self) -> Iterable[Node]:
        settings = (
            (Msg("Language"), _languages),
            (Msg("Screen"), _screens),
            (Msg("Edge margin"), _margin_stepper),
            (Msg("Pace"), _paces),
            (Msg("Sound"), _volume),
            (Msg("Voice"), announcer_switch),
            (Msg("Motion"), _motion_switch),
        )
        yield Panel(_PANEL, "night")
        for (title, control), row in zip(settings, _ROWS, strict=True):
            yield Label(row._replace(w=_TITLE_WIDTH), title, 40, GOLD, LEFT, bold=True)
            yield Group(control(self.services, row.trim(left=_CONTROLS_INDENT)))
        yield from _corner_marks()
        yield self.done_button()


def _languages(services: Services, box: Box) -> Iterable[Node]:
    choose = partial(services.change_setting, "language")
    return choices("language", box.row(len(LANGUAGES)), LANGUAGES.items(), services.manager.language, choose)


def _screens(services: Services, box: Box) -> Iterable[Node]:
    window = services.manager.window
    boxes = box.row(2 if window.offers_other_display else 1)
    words = Msg("Window") if window.fullscreen else Msg("Full screen")
    yield Button("fullscreen", boxes[0], words, services.toggle_fullscreen, icon="screen")
    if window.offers_other_display:
        words = Msg("Move to the TV") if window.display == 0 else Msg("Other screen")
        yield Button("display", boxes[1], words, partial(_move_to_next_display, services), tone="ivory", icon="right")


def _move_to_next_display(services: Services) -> None:
    if not services.next_display():
        services.navigator.ask(
            Msg("No other screen was found"),
            Msg("Plug the TV in, and set it to extend your screen. If it mirrors this one, the game is on it already."),
        )


def _paces(services: Services, box: Box) -> Iterable[Node]:
    names = {"relaxed": Msg("Relaxed"), "normal": Msg("Normal"), "quick": Msg("Quick")}
    choose = partial(services.change_setting, "pace")
    return choices("pace", box.row(len(names)), names.items(), services.settings.pace, choose)


def _volume(services: Services, box: Box) -> Iterable[Node]:
    def set_volume(value: int) -> None:
        services.settings.volume, services.settings.muted = value, False
        services.sound.play("bowl")

    level, (mute_box, stepper_box) = services.settings.volume, box.row(2)
    yield mute_button(services, mute_box)
    yield from stepper("volume", stepper_box, f"{level} / {VOLUMES[-1]}", *stepper_actions(VOLUMES, level, set_volume))


def _margin_stepper(services: Services, box: Box) -> Iterable[Node]:
    margin, (stepper_box, hint_box) = services.settings.margin, box.row(2)
    narrow, widen = stepper_actions(MARGINS, margin, partial(services.change_setting, "margin"))
    yield from stepper("margin", stepper_box, f"{margin}%", narrow, widen)
    yield Label(hint_box.trim(left=12), Msg("Widen it until the TV shows all four gold corners."), 30, MUTED, LEFT)


def _motion_switch(services: Services, box: Box) -> Iterable[Node]:
    reduced = services.settings.reduced_motion
    toggle = partial(services.change_setting, "reduced_motion", not reduced)
    yield Switch("reduced-motion", box, Msg("Reduced motion: no shaking, flashes or sparks"), reduced, toggle)


def _corner_marks() -> Iterable[Node]:
    """Yield marks in the corners, which show whether the TV crops the picture."""
    for across, down in ((0, 0), (0, 1), (1, 0), (1, 1)):
        corner = _CORNER_MARKS.x + across * _CORNER_MARKS.w, _CORNER_MARKS.y + down * _CORNER_MARKS.h
        yield Picture(pic(solid, 70, 6, GOLD), corner, (across, down))
        yield Picture(pic(solid, 6, 70, GOLD), corner, (across, down))
