"""The page in Firefox, judged by the sound that reaches a sound server of the test's own."""

import os
import shutil
import subprocess
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pytest

from tests.lab.test_bots import wait_for
from tests.web.firefox import firefox_command, running

RATE, MOST_SECONDS = 8000, 90
# Sound may start without a real press.
PREFERENCES = {"media.autoplay.default": 0, "media.cubeb.sandbox": "false"}
PRESS = "<script>dispatchEvent(new KeyboardEvent('keydown', {code: 'KeyQ'}))</script></body>"


@pytest.mark.long
def test_the_title_tune_comes_out_of_firefox(html, tmp_path):
    firefox = firefox_command(tmp_path, PREFERENCES)
    if not (shutil.which("pulseaudio") and shutil.which("parec")):
        pytest.skip("PulseAudio is needed: sudo apt install pulseaudio pulseaudio-utils")
    Path("durak.html").write_text(html.replace("</body>", PRESS), "utf-8")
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
        stack.enter_context(running([*firefox, page], env=environment))
        seconds = (np.frombuffer(recorder.stdout.read(2 * RATE), np.int16) for _ in range(MOST_SECONDS))
        assert any(np.diff(second.astype(float)).std() > 100 for second in seconds)
