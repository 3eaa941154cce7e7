import base64
import shutil

import pytest
from playwright.sync_api import sync_playwright

from durak_nes.web.page import served_assets
from tests.web.browsing import PLAIN_HOST, PRELUDE
from tests.web.person import Person


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")):
        pytest.skip("Chromium is needed: sudo apt install chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=chromium,
            args=[
                "--disable-gpu",
                "--disable-quic",
                "--ignore-certificate-errors",
                f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1",
                "--no-proxy-server",
            ],
        )


@pytest.fixture
def open_page(browser, html, tmp_path):
    (tmp_path / "durak.html").write_text(html, "utf-8")
    faults = []

    def open_as(device, prelude=PRELUDE, beside=None, save=None):
        """`save` is what the browser has stored: a battery's bytes, or any text."""
        tab = (beside.context if beside else browser.new_context(offline=True, **device)).new_page()
        if save is not None:
            # A prelude can't store it. If a file's storage is touched that early, Chromium sometimes loses all of it.
            (tmp_path / "blank.html").write_text("", "utf-8")
            tab.goto((tmp_path / "blank.html").as_uri())
            text = save if isinstance(save, str) else base64.b64encode(save).decode()
            tab.evaluate("(text) => localStorage.setItem('durak-nes-battery', text)", text)
        tab.on("pageerror", lambda error: faults.append(error))
        tab.on("request", lambda request: request.url.startswith("file:") or faults.append(request.url))
        tab.add_init_script(prelude)
        tab.goto((tmp_path / "durak.html").as_uri())
        return tab

    yield open_as
    for context in browser.contexts:
        context.close()
    assert faults == []


@pytest.fixture(scope="session")
def assets(html, rom):
    return served_assets(rom, None)


@pytest.fixture
def arrive(browser, rom):
    """Gives a person at an address, in a browser profile of their own unless `beside` a tab."""
    faults = []

    def open_at(device, url, beside=None):
        tab = (beside.context if beside else browser.new_context(**device)).new_page()
        tab.on("pageerror", lambda error: faults.append(error))
        tab.add_init_script(PRELUDE)
        tab.goto(url)
        tab.evaluate("play(60)")
        return Person(tab, rom, "has_touch" in device)

    yield open_at
    for context in browser.contexts:
        context.close()
    assert faults == []
