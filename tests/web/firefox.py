"""A stock Firefox, driven by its Marionette protocol, with the few of Playwright's names that the tests use."""

import json
import os
import shutil
import socket
import subprocess
from base64 import b64decode
from contextlib import contextmanager
from itertools import count
from types import SimpleNamespace

import pytest

from tests.lab.test_bots import wait_for

# The browser asks the network for nothing.
OFFLINE = {
    "network.dns.disabled": "true",
    "network.captive-portal-service.enabled": "false",
    "network.connectivity-service.enabled": "false",
}


def firefox_command(profile, preferences):
    if not (program := shutil.which("firefox-esr") or shutil.which("firefox")):
        pytest.skip("Firefox is needed: sudo apt install firefox-esr")
    lines = [f'user_pref("{name}", {value});\n' for name, value in (OFFLINE | preferences).items()]
    (profile / "user.js").write_text("".join(lines))
    return [program, "--headless", "--profile", profile]


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


class DrivenTab:
    """A mouse, a finger and a keyboard, by WebDriver's actions. A subclass has `perform`."""

    def __init__(self):
        self.mouse, self.keyboard = SimpleNamespace(click=self._click), SimpleNamespace(type=self._type)
        self.touchscreen = SimpleNamespace(tap=lambda x, y: self._click(x, y, "touch"))

    def _click(self, x, y, tool="mouse"):
        steps = [{"type": "pointerMove", "x": round(x), "y": round(y)}]
        steps += [{"type": f"pointer{way}", "button": 0} for way in ("Down", "Up")]
        self.perform([{"type": "pointer", "id": tool, "parameters": {"pointerType": tool}, "actions": steps}])

    def _type(self, text):
        steps = [{"type": f"key{way}", "value": key} for key in text for way in ("Down", "Up")]
        self.perform([{"type": "key", "id": "key", "actions": steps}])


class FirefoxTab(DrivenTab):
    def __init__(self, stream):
        super().__init__()
        self._stream, self._numbers = stream, count()
        self._read()
        self._ask("NewSession")

    def goto(self, url):
        self._ask("Navigate", url=url)

    def evaluate(self, script):
        return self._ask("ExecuteScript", script="return window.eval(arguments[0])", args=[script])["value"]

    def perform(self, actions):
        self._ask("PerformActions", actions=actions)

    def resize(self, width, height):
        self._ask("SetWindowRect", width=width, height=height)

    def screenshot(self):
        return b64decode(self._ask("TakeScreenshot", full=False)["value"])

    def _ask(self, command, **parameters):
        data = json.dumps([0, next(self._numbers), f"WebDriver:{command}", parameters]).encode()
        self._stream.write(b"%d:%s" % (len(data), data))
        self._stream.flush()
        _, _, error, result = self._read()
        assert not error, error
        return result

    def _read(self):
        size = b"".join(iter(lambda: self._stream.read(1) or b":", b":"))
        return json.loads(self._stream.read(int(size)))


@contextmanager
def firefox_tab(profile):
    profile.mkdir()
    command, port = firefox_command(profile, {"marionette.port": 0}), profile / "MarionetteActivePort"
    with running([*command, "--marionette"], env=os.environ | {"HOME": str(profile)}, stdout=subprocess.DEVNULL):
        assert any(wait_for(lambda: port.exists() and port.read_text()) for _ in range(6))
        with (
            socket.create_connection(("127.0.0.1", int(port.read_text())), 120) as line,
            line.makefile("rwb") as stream,
        ):
            yield FirefoxTab(stream)
