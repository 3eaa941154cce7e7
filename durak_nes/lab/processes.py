"""Bots' processes. Each leads a process group, so that its own children can be stopped with it."""

import os
import signal
import subprocess
import sys
from contextlib import suppress

Process = subprocess.Popen[bytes]

_running: set[Process] = set()


def start(command: list[str]) -> Process:
    """A signal to stop waits until the process is on the list."""
    waiting: list[int] = []
    handlers = {
        number: signal.signal(number, lambda number, _: waiting.append(number))
        for number in (signal.SIGINT, signal.SIGTERM)
    }
    try:
        process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True)
        _running.add(process)
        return process
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        for caught in waiting:
            signal.raise_signal(caught)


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
