"""Bots' processes. Each leads a process group, so that its own children can be stopped with it."""

import os
import signal
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress

from durak_nes.signals import deferred_signals

Process = subprocess.Popen[bytes]

_running: set[int] = set()
# Each is told the numbers of the running processes whenever one is started or stopped.
watchers: list[Callable[[set[int]], None]] = []


def start(command: list[str]) -> Process:
    with deferred_signals():
        process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True)
        _running.add(process.pid)
        _tell_watchers()
    return process


def stop(process: Process) -> None:
    kill_group(process.pid)
    _running.discard(process.pid)
    _tell_watchers()


def stop_all() -> None:
    while _running:
        kill_group(_running.pop())


def kill_group(leader: int) -> None:
    with suppress(OSError):
        if sys.platform == "win32":
            os.kill(leader, signal.SIGTERM)
        else:
            os.killpg(leader, signal.SIGKILL)


def _tell_watchers() -> None:
    for watcher in watchers:
        watcher(_running)
