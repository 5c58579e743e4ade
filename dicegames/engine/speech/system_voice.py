"""This module speaks in the system's own voices. All of it runs in the voice's process, never in the app's."""

import ctypes
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from dicegames.pipe import Pipe

# For each of the app's languages, how a voice's language tag may start, the best first. Cantonese comes last.
_TAGS = {
    "en": ("en-us", "en-gb", "en"),
    "zh-Hans": ("zh-cn", "cmn", "zh-tw", "zh", "yue"),
    "zh-Hant": ("zh-tw", "cmn", "zh-cn", "zh", "yue"),
}
# A Mac lists joke voices, such as Bubbles, among these ordinary ones.
_ORDINARY_MAC_VOICES = ("Samantha", "Daniel", "Tingting", "Ting-Ting", "Meijia", "Mei-Jia")
# The backends are named, as the library's own first choice would be a screen reader.
_BACKENDS = {"win32": "ONE_CORE", "darwin": "AV_SPEECH"}
_RUN_LOOP_INTERVAL = 0.03  # seconds


class Voice(NamedTuple):
    """The system lists each of its voices with a name and a language."""

    name: str
    tag: str  # of its language, such as zh-CN


def choose_voices(voices: Sequence[Voice], default: int | None) -> dict[str, int]:
    """Return the index of the voice for each language that has one. The system's default serves its own language."""
    chosen = {}
    for language, starts in _TAGS.items():
        ranked = []
        for index, voice in enumerate(voices):
            tag = voice.tag.lower().replace("_", "-")
            closeness = next((rank for rank, start in enumerate(starts) if tag.startswith(start)), None)
            if closeness is not None:
                ranked.append((index != default, closeness, not voice.name.startswith(_ORDINARY_MAC_VOICES), index))
        if ranked:
            chosen[language] = min(ranked)[-1]
    return chosen


def serve(pipe: Pipe) -> None:
    """Send the languages that have a voice. Then take one `Utterance` at a time, and answer once it has begun."""
    import prism

    context = prism.Context()
    try:
        backend = context.create(prism.BackendId[_BACKENDS.get(sys.platform, "SPEECH_DISPATCHER")])
        voices = [Voice(backend.get_voice_name(i), backend.get_voice_language(i)) for i in range(backend.voices_count)]
    except (prism.PrismError, ValueError):  # the system has no speech service
        pipe.send(frozenset())
        return
    default = None
    if sys.platform != "darwin":  # there the library's default is only the first voice listed, which may be a joke one
        with suppress(prism.PrismError):  # a system need not name one
            default = backend.voice
    chosen = choose_voices(voices, default)
    pipe.send(frozenset(chosen))
    language = None
    with suppress(EOFError, ConnectionError):  # the app has closed
        while True:
            _wait_for_line(pipe)
            line = pipe.recv()
            if line.text:
                if line.language != language:
                    backend.voice, language = chosen[line.language], line.language
                backend.volume = line.volume
                backend.speak(line.text, interrupt=True)
            else:
                with suppress(prism.PrismError):  # the last line may have ended by itself
                    backend.stop()
            pipe.send(None)


def _wait_for_line(pipe: Pipe) -> None:
    """Run a Mac's run loop until a line arrives. Without that, a Mac speaks only its first line."""
    if sys.platform == "darwin":
        foundation = ctypes.CDLL("/System/Library/Frameworks/CoreFoundation.framework/CoreFoundation")
        mode = ctypes.c_void_p.in_dll(foundation, "kCFRunLoopDefaultMode")
        while not pipe.poll(_RUN_LOOP_INTERVAL):
            foundation.CFRunLoopRunInMode(mode, ctypes.c_double(0), False)
