"""Phones in real browsers, against the real app. The app's frames run whenever a test waits for a page."""

import shutil
import time
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

LOCALES = {"en": "en-GB", "zh-Hans": "zh-CN", "zh-Hant": "zh-TW"}
SMALL, USUAL = (320, 500), (390, 664)  # what a browser leaves of a phone's screen
ON_ITS_SIDE, TABLET, TABLET_ON_ITS_SIDE = (750, 330), (768, 950), (1024, 700)
FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


def chromium_path():
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=FLAGS)
        yield browser
        browser.close()


class BrowserPhone:
    """A phone has storage of its own. Each browser's subclass has `run`, `touch_at`, `type`, `resize` and `save`."""

    def __init__(self, app, size):
        """`app` is a `Driver`, or None if the app has a process of its own."""
        self.app, self.size = app, size
        self.until(lambda: self.text)

    @property
    def text(self):
        return self.run("() => document.getElementById('blocks').innerText").replace("\u200b", "")

    @property
    def trouble(self):
        """What the page says of its link to the app."""
        return self.run("() => document.getElementById('connection').textContent")

    def has_class(self, name):
        return self.run("(name) => document.body.classList.contains(name)", name)

    def buttons(self):
        """The names of those that would take a tap now."""
        return self.run("() => Array.from(placesOfButtons().keys()).filter(controls.isReady).map((each) => each.name)")

    def until(self, condition, seconds=60):
        give_up_at = time.monotonic() + seconds
        while not (result := condition()):
            assert time.monotonic() < give_up_at, f"the phone shows {self.text!r} {self.trouble}"
            if self.app:
                self.app.frame(seconds=self.app.step)
            if not (self.app and self.app.scene.busy):
                time.sleep(0.04)
        return result

    def sees(self, words):
        self.until(lambda: words in self.text)

    def place_of(self, name):
        """Wait until a button is ready, scroll to it, and return its middle."""
        self.until(lambda: name in self.buttons())
        return self.run(
            """(name) => {
                const button = document.querySelector(`button[name='${name}']`);
                button.scrollIntoView({block: 'center'});
                const box = button.getBoundingClientRect();
                return [box.x + box.width / 2, box.y + box.height / 2];
            }""",
            name,
        )

    def touch(self, name):
        """Tap a button where it is on the screen, and wait for nothing."""
        self.touch_at(*self.place_of(name))

    def tap(self, *names):
        for name in names:
            self.settle()
            self.touch(name)
            self.until(lambda: not self.has_class("waiting"))

    def join(self, name):
        self.type(name)
        self.tap("join")

    def settle(self):
        """Until the page shows the app's latest screen for it, with every picture, and its dice lie still."""
        if self.app:
            hub = self.app.services.phones
            self.app.rest()
            self.until(lambda: not hub.has_work)
            self.run("() => { window.earlier = newest; link.refresh() }")
        self.until(
            lambda: self.run(
                """() => shown && shown === newest && newest !== window.earlier && bowl.phase === 'resting'
                    && Array.from(document.images).every((image) => image.complete && image.naturalWidth)
                    && Array.from(bowl.textures.values()).every(Boolean)"""
            )
        )


class ChromiumPhone(BrowserPhone):
    """A touch screen in Chromium. It notes script errors, and every response."""

    def __init__(self, browser, app, language="en", size=SMALL, url=None, **options):
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            locale=LOCALES[language],
            is_mobile=True,
            has_touch=True,
            **{"reduced_motion": "reduce", **options},
        )
        self.page = self.context.new_page()
        self.errors, self.responses = [], []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda message: "Content Security" in message.text and self.errors.append(message.text))
        self.page.on("response", lambda response: self.responses.append(response))
        self.page.goto(url or app.services.phones.server.url)
        super().__init__(app, size)

    def run(self, function, argument=None):
        return self.page.evaluate(function, argument)

    def touch_at(self, x, y):
        self.page.touchscreen.tap(x, y)

    def type(self, text):
        self.page.fill("input", text)

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.until(lambda: self.run("() => new Promise(requestAnimationFrame).then(() => innerWidth)") == size[0])

    def save(self, path):
        self.page.screenshot(path=path)

    def swipe(self, name, pixels_a_millisecond):
        (x, y), began = self.place_of(name), time.time()
        device = self.context.new_cdp_session(self.page)
        for step, kind in enumerate(("touchStart", "touchMove", "touchMove", "touchMove", "touchMove")):
            points = [{"x": x, "y": y - 20 * step * pixels_a_millisecond}]
            device.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": began + step / 50}
            )
        device.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": [], "timestamp": began + 4 / 50})
