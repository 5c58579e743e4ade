"""Every screen of a phone fits, in a real browser.

If PHONE_PICTURES names a folder, each language is walked in each browser, and every screen is saved there.
"""

import os
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import pytest

from tests.phones.browser import (
    LOCALES,
    ON_ITS_SIDE,
    SMALL,
    TABLET,
    TABLET_ON_ITS_SIDE,
    USUAL,
    ChromiumPhone,
    chromium,
    chromium_path,
)
from tests.phones.walk import walk
from tests.phones.webkit import WebKitPhone, has_webkit, webkit

pytestmark = pytest.mark.slow
PICTURES = os.environ.get("PHONE_PICTURES")
WALKS = [("chromium", "en"), ("chromium", "zh-Hans"), ("webkit", "zh-Hant")]
if PICTURES:
    WALKS = [(engine, language) for engine in ("chromium", "webkit") for language in LOCALES]
FAULTS = Path(__file__).with_name("faults.js").read_text(encoding="utf-8")


@contextmanager
def phone_maker(engine, folder):
    if engine == "chromium" and chromium_path():
        with chromium() as browser:
            yield partial(ChromiumPhone, browser)
    elif engine == "webkit" and has_webkit():
        with webkit(folder) as open_browser:
            yield partial(WebKitPhone, open_browser)
    else:
        pytest.skip("needs Chromium on the PATH" if engine == "chromium" else "needs WebKitWebDriver and Xvfb")


@pytest.mark.parametrize(("engine", "language"), WALKS)
def test_every_screen_fits(driver, tmp_path, engine, language):
    app = driver(size=(320, 240), step=0.5, pace="quick", reduced_motion=True, phones=("127.0.0.1", 0))
    found = []
    with phone_maker(engine, tmp_path / "browser") as new_phone:
        for number, (stop, phone) in enumerate(walk(app, partial(new_phone, app, language))):
            if app.services.phones:
                phone.settle()
            other_sizes = [TABLET_ON_ITS_SIDE, TABLET, ON_ITS_SIDE] if phone.has_class("with-bowl") else []
            for size in [*other_sizes, USUAL, SMALL]:
                phone.resize(size)
                found += [f"{stop}, at {size}: {fault}" for fault in phone.run(FAULTS) + phone.errors]
                if PICTURES:
                    phone.save(Path(PICTURES, f"{engine}-{language}-{size[0]}-{number:02} {stop}.png"))
    assert not found, "\n".join(found)
