import multiprocessing
import os
import sys
import time
from contextlib import closing
from functools import partial
from types import SimpleNamespace
from unittest.mock import MagicMock, Mock

import pytest

from dicegames.engine.speech import system_voice, voice_process
from dicegames.engine.speech.announcer import for_speech, seconds_to_say
from dicegames.engine.speech.system_voice import Voice, choose_voices
from dicegames.engine.speech.voice_process import Utterance, VoiceProcess


def until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def line(text, patience=60):
    return Utterance(text, "en", 1, time.monotonic() + patience)


def writes_lines(folder, pipe):
    """A voice that writes its lines down. It crashes, hangs or is slow when a line says so."""
    pipe.send(frozenset({"en"}))
    while True:
        text = pipe.recv().text
        with open(folder / "heard", "a") as heard:
            heard.write(f"{text or '(silence)'}\n")
        if text == "crash":
            os._exit(1)
        if text == "hang":
            time.sleep(600)
        if text == "slow":
            until((folder / "go-on").exists)
        pipe.send(None)


def cannot_start(pipe):
    raise ImportError("no such library")


def loses_its_voices(folder, pipe):
    """Crashes once it has started, and never finds a voice again."""
    started = folder / "started"
    pipe.send(frozenset() if started.exists() else frozenset({"en"}))
    started.touch()


@pytest.fixture
def heard(tmp_path):
    (tmp_path / "heard").touch()
    return lambda: (tmp_path / "heard").read_text().split()


@pytest.fixture
def process(tmp_path):
    with closing(VoiceProcess(partial(writes_lines, tmp_path))) as process:
        assert process.languages.result(60) == {"en"}
        yield process
    until(lambda: not multiprocessing.active_children())


def test_only_the_latest_line_waits_and_closing_ends_the_speech(process, heard, tmp_path):
    process.speak(line("slow"))
    until(heard)
    for text in ("one", "two", "three"):
        process.speak(line(text))
    (tmp_path / "go-on").touch()
    until(lambda: "three" in heard())
    process.close()
    until(lambda: "(silence)" in heard())
    assert heard() == ["slow", "three", "(silence)"]


def test_a_line_that_cannot_begin_in_time_is_dropped(process, heard):
    process.speak(line("late", patience=0))
    until(lambda: process._lines.empty())
    process.speak(line("fresh"))
    until(heard)
    assert heard() == ["fresh"]


@pytest.mark.parametrize("fault", ["crash", "hang"])
def test_a_voice_that_fails_is_started_again(process, heard, monkeypatch, fault):
    monkeypatch.setattr(voice_process, "_LINE_LIMIT", 1.0)
    process.speak(line(fault))
    until(heard)
    process.speak(line("after"))
    until(lambda: "after" in heard())
    assert heard() == [fault, "after"] and not process.failed


def test_a_voice_that_keeps_failing_is_given_up_and_the_log_says_why(caplog):
    with closing(VoiceProcess(cannot_start)) as process:
        assert process.languages.result(60) == set() and process.failed
    assert caplog.text.count("no such library") == 3


def test_a_voice_that_comes_back_with_no_languages_has_failed(tmp_path):
    with closing(VoiceProcess(partial(loses_its_voices, tmp_path))) as process:
        assert process.languages.result(60) == {"en"}
        process.speak(line("hello"))
        until(lambda: process.failed)
        assert process.languages.result() == {"en"}


@pytest.mark.parametrize(("platform", "languages"), [("darwin", {"en"}), ("win32", set()), ("linux", set())])
def test_only_a_mac_may_spend_two_minutes_asking_about_a_personal_voice(monkeypatch, platform, languages):
    def converse_with_a_slow_starter(self):
        pipe = Mock(poll=lambda seconds: seconds > 120 or pipe.recv.called)
        pipe.recv.return_value = frozenset({"en"})
        self._converse(pipe)

    monkeypatch.setattr(voice_process, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(VoiceProcess, "_run_process", converse_with_a_slow_starter)
    with closing(VoiceProcess(cannot_start)) as process:
        assert process.languages.result(60) == languages


MAC = [
    Voice("Albert", "en-US"),
    Voice("Bubbles", "en-US"),
    Voice("Daniel", "en-GB"),
    Voice("Grandpa", "zh-CN"),
    Voice("Meijia", "zh-TW"),
    Voice("Samantha", "en-US"),
    Voice("Sinji", "zh-HK"),
    Voice("Thomas", "fr-FR"),
    Voice("Tingting", "zh-CN"),
]


@pytest.mark.parametrize(
    ("voices", "default", "chosen"),
    [
        (MAC, 7, {"en": "Samantha", "zh-Hans": "Tingting", "zh-Hant": "Meijia"}),
        (MAC, 2, {"en": "Daniel", "zh-Hans": "Tingting", "zh-Hant": "Meijia"}),
        (MAC, 6, {"en": "Samantha", "zh-Hans": "Sinji", "zh-Hant": "Sinji"}),
        ([Voice("Tracy", "zh-HK"), Voice("Huihui", "zh-CN")], None, {"zh-Hans": "Huihui", "zh-Hant": "Huihui"}),
        ([Voice("David", "en-US"), Voice("Zira", "en-US")], 1, {"en": "Zira"}),
        ([Voice("Afrikaans", "af")], 0, {}),
    ],
)
def test_each_language_gets_the_best_voice_that_speaks_it(voices, default, chosen):
    assert {language: voices[index].name for language, index in choose_voices(voices, default).items()} == chosen


@pytest.mark.parametrize(("platform", "name"), [("darwin", "Samantha"), ("win32", "Albert"), ("linux", "Albert")])
def test_the_librarys_default_voice_is_ignored_only_on_a_mac(monkeypatch, platform, name):
    backend = Mock(voice=0, voices_count=len(MAC))
    backend.get_voice_name = lambda index: MAC[index].name
    backend.get_voice_language = lambda index: MAC[index].tag
    prism = MagicMock(PrismError=RuntimeError)
    prism.Context().create.return_value = backend
    monkeypatch.setitem(sys.modules, "prism", prism)
    monkeypatch.setattr(system_voice, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(system_voice, "_wait_for_line", lambda pipe: None)
    system_voice.serve(Mock(recv=Mock(side_effect=[line("Your turn."), EOFError])))
    backend.speak.assert_called_once_with("Your turn.", interrupt=True)
    assert MAC[backend.voice].name == name


@pytest.mark.parametrize(
    ("shown", "spoken"),
    [
        ("二姑：三红！", "二姑，三红！"),
        ("二姑：没中\n就差状元了", "二姑，没中。 就差状元了。"),
        ("Poppy: Three 4s!", "Poppy, Three fours!"),
        ("还带走对堂饼 ×2！", "还带走对堂饼2份！"),
        ("Bo went bust\n\nYou already keep 4s and worms.", "Bo went bust. You already keep fours and worms."),
        ("[[volm 0]]<b> took 25", "volm 0 b took 25."),
    ],
)
def test_words_are_made_fit_for_a_voice(shown, spoken):
    assert for_speech(shown) == spoken


def test_a_short_call_is_over_before_the_next_throw_rests():
    assert 1 < seconds_to_say("二姑，三红！") < 2 and 1 < seconds_to_say("Poppy, your turn.") < 2
