"""The real library and a real speech-dispatcher, which these tests start with no audio output."""

import re
import shutil
import subprocess
import time
from importlib.util import find_spec

import pytest

from dicegames.engine.speech import announcer
from tests.engine.test_voice import until
from tests.tour import record

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not shutil.which("speech-dispatcher"), reason="needs speech-dispatcher and espeak-ng"),
    pytest.mark.skipif(not find_spec("prism"), reason="needs the speech extra"),
]
START_VOICE = announcer._start_voice
CONFIGURATION = 'AudioOutputMethod "libao"\nAddModule "espeak-ng" "sd_espeak-ng" "/dev/null"\n'


@pytest.fixture
def log(tmp_path_factory, monkeypatch, voice):
    """The log of a server of our own, which the app's real voice is pointed at."""
    folder = tmp_path_factory.mktemp("spd")  # short, as a socket's path must be
    (folder / "speechd.conf").write_text(CONFIGURATION)
    (folder / ".libao").write_text("default_driver=null\n")
    monkeypatch.setenv("SPEECHD_ADDRESS", f"unix_socket:{folder / 'socket'}")
    monkeypatch.setattr(announcer, "_start_voice", START_VOICE)
    command = ["speech-dispatcher", "--run-single", "--timeout=0", "--log-level=5", f"--log-dir={folder}"]
    command += [f"--config-dir={folder}", f"--socket-path={folder / 'socket'}", f"--pid-file={folder / 'pid'}"]
    with subprocess.Popen(
        command, env={"HOME": str(folder), "XDG_RUNTIME_DIR": str(folder), "PATH": "/usr/bin"}
    ) as server:
        try:
            until((folder / "socket").exists)
            yield lambda: (folder / "speech-dispatcher.log").read_text("utf-8", "replace")
        finally:
            server.terminate()


@pytest.mark.parametrize(
    ("language", "players", "voice_name", "call"),
    [
        ("zh-Hans", ["二姑", "小宝"], "Chinese (Mandarin", "二姑，三红！"),
        ("en", ["Poppy", "Bo"], "English (America)", "Poppy, Three fours!"),
    ],
)
def test_a_throw_is_spoken_in_the_languages_voice(driver, log, language, players, voice_name, call):
    app = driver(record("bobing", players, "start 1 2"), language=language)
    app.click("menu", "settings", "caller")
    until(lambda: not app.services.announcer.starting)
    app.click("done", "resume")
    assert app.services.announcer.problem is None
    app.load("4 4 4 1 2 3")
    app.tap("throw")
    while app.scene.shown.seat == 0:
        app.frame(seconds=0.05)
        time.sleep(0.01)
    until(lambda: re.search(f"Queueing message .{call}.*Got audio", log(), re.DOTALL))
    assert f"SET SELF SYNTHESIS_VOICE {voice_name}" in log()
