"""The page in Firefox, judged by the sound that reaches a sound server of the test's own."""

import os
import shutil
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pytest

from tests.lab.test_bots import wait_for

RATE, MOST_SECONDS = 8000, 90
# Sound may start without a real press, and the browser asks the network for nothing.
PREFERENCES = {
    "media.autoplay.default": 0,
    "media.cubeb.sandbox": "false",
    "network.dns.disabled": "true",
    "network.captive-portal-service.enabled": "false",
    "network.connectivity-service.enabled": "false",
}
PRESS = "<script>dispatchEvent(new KeyboardEvent('keydown', {code: 'KeyQ'}))</script></body>"


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def test_the_title_tune_comes_out_of_firefox(html, tmp_path):
    firefox = shutil.which("firefox-esr") or shutil.which("firefox")
    if not (firefox and shutil.which("pulseaudio") and shutil.which("parec")):
        pytest.skip("Firefox and PulseAudio are needed: sudo apt install firefox-esr pulseaudio pulseaudio-utils")
    Path("durak.html").write_text(html.replace("</body>", PRESS), "utf-8")
    Path("user.js").write_text("".join(f'user_pref("{name}", {value});\n' for name, value in PREFERENCES.items()))
    with ExitStack() as stack:
        socket = Path(stack.enter_context(TemporaryDirectory()), "socket")
        own = {"HOME": str(tmp_path), "XDG_RUNTIME_DIR": str(socket.parent), "PULSE_SERVER": f"unix:{socket}"}
        environment = os.environ | own
        modules = ["-L", "module-null-sink", "-L", f"module-native-protocol-unix auth-anonymous=1 socket={socket}"]
        stack.enter_context(running(["pulseaudio", "-n", "--exit-idle-time=-1", *modules], env=environment))
        assert wait_for(socket.exists)
        record = ["parec", "-d", "null.monitor", "--format=s16le", "--channels=1", f"--rate={RATE}", "--latency=800"]
        recorder = stack.enter_context(running(record, env=environment, stdout=subprocess.PIPE))
        page = (tmp_path / "durak.html").as_uri()
        stack.enter_context(running([firefox, "--headless", "--profile", tmp_path, page], env=environment))
        seconds = (np.frombuffer(recorder.stdout.read(2 * RATE), np.int16) for _ in range(MOST_SECONDS))
        assert any(np.diff(second.astype(float)).std() > 100 for second in seconds)
