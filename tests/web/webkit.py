"""WebKitGTK's own browser, driven by WebDriver under Xvfb, with the few of Playwright's names that the tests use."""

import json
import os
import shutil
import signal
import socket
import subprocess
from base64 import b64decode
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path

import pytest

from tests.lab.test_bots import wait_for
from tests.web.firefox import DrivenTab


class WebKitTab(DrivenTab):
    def __init__(self, port, browser):
        super().__init__()
        self._port, self._session = port, ""
        options = {"webkitgtk:browserOptions": {"binary": str(browser), "args": ["--automation"]}}
        self._session = "/" + self._post("", capabilities={"alwaysMatch": options})["sessionId"]

    def goto(self, url):
        self._post("/url", url=url)

    def evaluate(self, script):
        return self._post("/execute/sync", script="return window.eval(arguments[0])", args=[script])

    def perform(self, actions):
        self._post("/actions", actions=actions)

    def resize(self, width, height):
        self._post("/window/rect", width=width, height=height)

    def screenshot(self):
        # The driver waits for the next painted frame, so something must be moving.
        self.evaluate("void document.body.animate({opacity: [1, 0.999]}, 20000)")
        return b64decode(self._post("/screenshot", "GET"))

    def _post(self, path, method="POST", **body):
        with closing(HTTPConnection("127.0.0.1", self._port, timeout=120)) as connection:
            connection.request(method, f"/session{self._session}{path}", json.dumps(body) if method == "POST" else None)
            response = connection.getresponse()
            answer = json.loads(response.read())["value"]
        assert response.status == 200, answer
        return answer


def is_listening(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True


@contextmanager
def webkit_tab():
    browser = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
    if not (browser and shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")):
        pytest.skip("WebKit is needed: sudo apt install webkit2gtk-driver xvfb")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    environment = os.environ | {"HOME": str(Path.cwd()), "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    command = [
        "xvfb-run",
        "-a",
        "-s",
        "-screen 0 1280x1024x24",
        "WebKitWebDriver",
        "--host=127.0.0.1",
        f"--port={port}",
    ]
    with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL, start_new_session=True) as driver:
        try:
            assert any(wait_for(lambda: is_listening(port)) for _ in range(6))
            yield WebKitTab(port, browser)
        finally:
            os.killpg(driver.pid, signal.SIGTERM)
