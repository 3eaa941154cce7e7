"""Bots' processes. Each leads a process group, so that its own children can be stopped with it."""

import os
import signal
import subprocess
import sys
from contextlib import suppress

from durak_nes.signals import deferred_signals

Process = subprocess.Popen[bytes]

_running: set[Process] = set()


def start(command: list[str]) -> Process:
    with deferred_signals():
        process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True)
        _running.add(process)
    return process


def stop(process: Process) -> None:
    with suppress(ProcessLookupError, PermissionError):
        if sys.platform == "win32":
            process.kill()
        else:
            os.killpg(process.pid, signal.SIGKILL)
    _running.discard(process)


def stop_all() -> None:
    for process in list(_running):
        stop(process)
