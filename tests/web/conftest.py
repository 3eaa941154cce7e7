import shutil

import pytest
from playwright.sync_api import sync_playwright

from durak_nes.errors import DurakError
from durak_nes.web.page import page
from tests.web.browsing import PRELUDE


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")):
        pytest.skip("Chromium is needed: sudo apt install chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu", "--disable-quic"])


@pytest.fixture(scope="session")
def html(rom):
    try:
        return page(rom)
    except DurakError as error:
        pytest.skip(str(error))


@pytest.fixture
def open_page(browser, html, tmp_path):
    (tmp_path / "durak.html").write_text(html, "utf-8")
    faults = []

    def open_as(device, prelude=PRELUDE, beside=None):
        tab = (beside.context if beside else browser.new_context(offline=True, **device)).new_page()
        tab.on("pageerror", lambda error: faults.append(error))
        tab.on("request", lambda request: request.url.startswith("file:") or faults.append(request.url))
        tab.add_init_script(prelude)
        tab.goto((tmp_path / "durak.html").as_uri())
        return tab

    yield open_as
    for context in browser.contexts:
        context.close()
    assert faults == []
