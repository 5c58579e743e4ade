"""Several pages share these controls of the sound, the voice and the phones."""

import sys
from collections.abc import Iterable
from functools import partial

from dicegames.engine.geometry import Box
from dicegames.engine.scene import Node, Scene
from dicegames.engine.speech.announcer import SpeechProblem
from dicegames.scenes.base.services import Services
from dicegames.text.messages import Msg, Text
from dicegames.widgets.controls import Button, Switch

_HOW_TO_GET_A_VOICE = {
    "win32": Msg(
        "In Windows' Settings, open Time & language, then Speech, then Add voices, and add English. "
        "Then click Read aloud again."
    ),
    "darwin": Msg(
        "In System Settings, open Accessibility, then Spoken Content (or Read & Speak), then System voice, "
        "and download an English voice. Then click Read aloud again."
    ),
}
_HOW_TO_GET_A_VOICE_ON_LINUX = Msg("Install the packages speech-dispatcher and espeak-ng. Then click Read aloud again.")
_NO_VOICE = Msg("This computer has no English voice")  # each translation names its own language


def mute_button(services: Services, box: Box) -> Node:
    muted = services.settings.muted
    words, icon = (Msg("Sound off"), "mute") if muted else (Msg("Sound on"), "sound")
    toggle = partial(services.change_setting, "muted", not muted)
    return Button("mute", box, words if box.w > 200 else "", toggle, icon=icon, tooltip="" if box.w > 200 else words)


def phones_title(services: Services) -> Msg:
    return Msg("Phones: {n}", n=services.phones.joined_count) if services.phones else Msg("Phones")


def phones_button(services: Services, box: Box, words: Msg | None = None) -> Node:
    """Return the button that shows the code to scan, and switches phones on if they are off."""
    tone, tooltip = "ivory" if services.phones else "dark", Msg("Play with your phones")
    if why_not := services.why_phones_cannot_return:
        tone, tooltip = "red", Msg("Phones cannot reconnect. {why}", why=why_not)
    show_code = services.navigator.open_phones
    return Button("phones", box, words or phones_title(services), show_code, icon="phone", tone=tone, tooltip=tooltip)


def announcer_switch(services: Services, box: Box) -> Iterable[Node]:
    """Yield the Read aloud switch, in a box at least 310 wide. With no voice it is off, and a click tries again."""
    announcer = services.announcer
    working = announcer.on and not announcer.problem
    tooltip: Text = Msg("A voice calls out every result, and whose turn it is.")
    if announcer.problem:
        tooltip = _explanation(announcer.problem)[0]
    elif services.settings.muted:
        tooltip = Msg("The voice is silent while the sound is off.")
    action = partial(services.change_setting, "caller", False) if working else partial(_switch_on, services)
    yield Switch("caller", box, Msg("Read aloud"), working, action, icon="voice", tooltip=tooltip)


def _switch_on(services: Services) -> None:
    services.announcer.on = False  # so that it looks afresh, as a voice may just have been installed
    services.change_setting("caller", True)
    screen = services.manager.top
    if search := services.announcer.starting:
        services.when_done(search, lambda _: _answer(services, screen))
    else:
        _answer(services, screen)


def _answer(services: Services, screen: Scene) -> None:
    """Greet, or say what is wrong. Somebody who has gone on to play is not interrupted."""
    if services.manager.top is not screen:
        return
    if problem := services.announcer.problem:
        services.navigator.ask(*_explanation(problem))
    else:
        services.announcer.say(Msg("Hello!"))


def _explanation(problem: SpeechProblem) -> tuple[Msg, Msg]:
    """Return a title for a problem, and what to do about it."""
    if problem is SpeechProblem.NOT_INSTALLED:
        command = 'pip install ".[speech]"'
        how = Msg("In the app's own folder, run {command}. Then start the app again.", command=command)
        return Msg("Speech is not installed"), how
    if problem is SpeechProblem.FAILED:
        how = Msg("The computer's voice keeps stopping. The game is not affected. Click Read aloud to try again.")
        return Msg("The voice is not working"), how
    return _NO_VOICE, _HOW_TO_GET_A_VOICE.get(sys.platform, _HOW_TO_GET_A_VOICE_ON_LINUX)
