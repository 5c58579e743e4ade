"""Phones in WebKitGTK, whose engine is an iPhone's. It is driven through WebDriver, on an X server of its own."""

import base64
import json
import os
import shutil
import socket
import subprocess
from contextlib import ExitStack, contextmanager
from http.client import HTTPConnection
from time import sleep

from tests.phones.browser import LOCALES, SMALL, BrowserPhone

# Without this, the browser's toolbar keeps its window wider than a phone.
NARROW_TOOLBAR = "* { min-width: 0; margin: 0; padding: 0; border: 0; font-size: 1px }"


def has_webkit():
    return all(map(shutil.which, ("WebKitWebDriver", "Xvfb")))


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def webkit(folder):
    """Give a function that opens a browser, and returns its `Session`. The browsers keep their files in `folder`."""
    (folder / "gtk-3.0").mkdir(parents=True)
    (folder / "gtk-3.0/gtk.css").write_text(NARROW_TOOLBAR)
    homes = {f"XDG_{kind}_HOME": str(folder) for kind in ("CONFIG", "CACHE", "DATA")}
    x_server = ["Xvfb", "-displayfd", "1", "-screen", "0", "1200x1100x24", "-nolisten", "tcp"]
    with ExitStack() as stack:

        def open_browser():
            display = stack.enter_context(running(x_server, stdout=subprocess.PIPE, text=True)).stdout.readline()
            with socket.create_server(("127.0.0.1", 0)) as free:
                port = free.getsockname()[1]
            environment = os.environ | homes | {"DISPLAY": f":{display.strip()}"}
            stack.enter_context(running(["WebKitWebDriver", "--host=127.0.0.1", f"--port={port}"], env=environment))
            session = Session(port)
            stack.callback(session.call, "DELETE", "")
            return session

        yield open_browser


class Session:
    def __init__(self, port):
        self.port, self.path = port, "/session"
        for _ in range(300):
            try:
                self.path += "/" + self.call("POST", "", capabilities={})["sessionId"]
                return
            except ConnectionRefusedError:  # it is still starting
                sleep(0.1)
        raise TimeoutError("WebKitWebDriver did not start")

    def call(self, method, path, **body):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=60)
        try:
            connection.request(method, self.path + path, json.dumps(body) if method == "POST" else None)
            response = connection.getresponse()
            value = json.load(response)["value"]
        finally:
            connection.close()
        assert response.status == 200, value
        return value


class WebKitPhone(BrowserPhone):
    """A window of a phone's size. It has a mouse, as WebKitGTK's driver has no touch."""

    def __init__(self, open_browser, app, language="en", size=SMALL):
        self.session, self.app = open_browser(), app
        self.session.call("POST", "/url", url=app.services.phones.server.url)
        self.resize(size)
        # The browser takes its language from locales that the system may not have, so the page says hello again.
        self.run(
            """(language) => {
                window.errors = [];
                addEventListener('error', (event) => errors.push(event.message));
                Object.defineProperty(navigator, 'language', {value: language});
                link.keepSecret('');
                link.poll();
            }""",
            LOCALES[language],
        )
        self.until(lambda: self.run("() => document.documentElement.lang") == language)
        super().__init__(app, size)

    @property
    def errors(self):
        return self.run("() => errors")

    def run(self, function, argument=None):
        return self.session.call("POST", "/execute/sync", script=f"return ({function})(arguments[0])", args=[argument])

    def touch_at(self, x, y):
        steps = [{"type": "pointerMove", "x": round(x), "y": round(y)}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self.session.call("POST", "/actions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])

    def type(self, text):
        self.run(
            """(text) => {
                document.querySelector('input').select();
                document.execCommand('insertText', false, text);
            }""",
            text,
        )

    def resize(self, size):
        toolbar = self.session.call("GET", "/window/rect")["height"] - self.run("() => innerHeight")
        self.session.call("POST", "/window/rect", width=size[0], height=size[1] + toolbar)
        self.until(lambda: self.run("() => [innerWidth, innerHeight]") == list(size))
        # The page is told of its new size only with the next frame.
        self.run("() => new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame))")

    def save(self, path):
        sleep(0.6)  # for what is fading in, as this browser cannot be asked for less motion
        path.write_bytes(base64.b64decode(self.session.call("GET", "/screenshot")))
