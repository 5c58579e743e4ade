"""The announcer says aloud what happens."""

import re
import time
from collections.abc import Callable
from concurrent.futures import Future
from enum import Enum, auto
from importlib.util import find_spec

from dicegames.engine.speech import system_voice
from dicegames.engine.speech.voice_process import SILENCE, Utterance, VoiceProcess
from dicegames.text.messages import Text, as_spoken, render

_HAN = re.compile("[\u3400-\u9fff\U00020000-\U0003ffff]")
_FACES = {"1": "ones", "2": "twos", "3": "threes", "4": "fours", "5": "fives", "6": "sixes"}
_SECONDS_PER_SYLLABLE, _SECONDS_PER_LETTER, _SECONDS_PER_PAUSE = 0.24, 0.075, 0.3
_SHORTEST_WAIT = 1.0  # seconds for which even the shortest line may wait to begin
_NEARLY_SAID = 1.5  # seconds: the rest of a line is less jarring than a cut in mid-word


class SpeechProblem(Enum):
    """A problem is a reason why the announcer cannot speak."""

    NOT_INSTALLED = auto()
    NO_VOICE = auto()  # for the language on the screen
    FAILED = auto()


def for_speech(text: str) -> str:
    """Turn lines from the screen into sentences that a voice reads correctly."""
    text = re.sub(r"[][<>\x00]", " ", text)  # a voice may take these, in a name, for commands
    text = re.sub(r"\b([1-6])s\b", lambda match: _FACES[match[1]], text)  # or "4s" may be read as "four seconds"
    text = re.sub(rf"({_HAN.pattern})\s*×(\d+)", r"\1\2份", text)  # or it is read as a multiplication
    lines = (" ".join(line.split()) for line in text.replace("：", "，").replace(": ", ", ").splitlines())
    return " ".join(line if line[-1] in ".!?…。！？" else line + _full_stop(line) for line in lines if line)


def _full_stop(line: str) -> str:
    return "。" if _HAN.search(line) else "."


def seconds_to_say(text: str) -> float:
    """Estimate how long a text takes to say, as not every system reports when it has finished."""
    syllables = len(_HAN.findall(text)) + len(re.findall("[0-9]", text))
    letters, pauses = len(re.findall("[A-Za-z]", text)), len(re.findall("[,.!?，。！？、]", text))
    return syllables * _SECONDS_PER_SYLLABLE + letters * _SECONDS_PER_LETTER + pauses * _SECONDS_PER_PAUSE


def _start_voice() -> VoiceProcess | None:
    """Start the voice's process, or return None if the speech library is not installed."""
    return VoiceProcess(system_voice.serve) if find_spec("prism") else None


class Announcer:
    """The announcer speaks one line at a time. A new line replaces the last, so none is ever late. No method waits.

    `level` gives the volume, from 0 when muted to 1.
    """

    def __init__(self, language: Callable[[], str], level: Callable[[], float]) -> None:
        self._language, self._level = language, level
        self._on = False
        self._voice: VoiceProcess | None = None
        self._last_said: Text = ""
        self._seconds_left = 0.0  # of that line

    @property
    def on(self) -> bool:
        return self._on

    @on.setter
    def on(self, on: bool) -> None:
        if on == self._on:
            return
        if self._voice:
            self._voice.close()
        self._on, self._seconds_left = on, 0
        self._voice = _start_voice() if on else None

    @property
    def starting(self) -> Future[frozenset[str]] | None:
        """The search for voices is this future while it lasts, and None otherwise."""
        return self._voice.languages if self._voice and not self._voice.languages.done() else None

    @property
    def problem(self) -> SpeechProblem | None:
        """The problem is what keeps the announcer silent though it is on, or None if nothing does."""
        if not self._on or self.starting:
            return None
        if self._voice is None:
            return SpeechProblem.NOT_INSTALLED
        if self._voice.failed:
            return SpeechProblem.FAILED
        return None if self._language() in self._voice.languages.result() else SpeechProblem.NO_VOICE

    @property
    def speaking(self) -> bool:
        """The announcer is speaking while its last line is heard or its voice is starting. Other lines may wait."""
        return self._seconds_left > 0 or self.starting is not None

    def say(self, text: Text) -> None:
        """Speak a text, if the announcer is on and not muted."""
        if not self._voice or self.starting or self.problem or self._level() <= 0:
            return
        language = self._language()
        words = for_speech(render(as_spoken(text), language))
        # An English voice skips a Chinese name, while a Chinese voice reads English too.
        if language == "en" and _HAN.search(words) and "zh-Hans" in self._voice.languages.result():
            language = "zh-Hans"
        self._last_said, self._seconds_left = text, seconds_to_say(words)
        stale_at = time.monotonic() + max(_SHORTEST_WAIT, self._seconds_left / 2)
        self._voice.speak(Utterance(words, language, self._level(), stale_at))

    def hush(self) -> None:
        """Cut the present line short."""
        if self._voice:
            self._voice.speak(SILENCE)
        self._seconds_left = 0

    def withdraw(self, text: Text) -> None:
        """Cut a line short that no longer applies, if it is still being said and is not near its end."""
        if self._seconds_left > _NEARLY_SAID and text == self._last_said:
            self.hush()

    def update(self, seconds: float) -> None:
        if self._seconds_left > 0 and self._level() <= 0:
            self.hush()
        self._seconds_left = max(0.0, self._seconds_left - seconds)
