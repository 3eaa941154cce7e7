"""Bots' processes. Each has a process group, so that its own children can be stopped with it."""

import os
import signal
import subprocess
import sys
from contextlib import suppress

from durak_nes.signals import deferred_signals

Process = subprocess.Popen[bytes]

# This shell leads the bot's process group. It kills the group when our pipe closes, even if we were killed.
_KEEPER = ["sh", "-c", "read -r nothing; kill -s KILL 0"]
# The leader of each running bot's group
_leaders: dict[Process, Process] = {}


def start(command: list[str]) -> Process:
    with deferred_signals():
        if sys.platform == "win32":
            leader = process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        else:
            leader = subprocess.Popen(_KEEPER, stdin=subprocess.PIPE, process_group=0)
            try:
                process = subprocess.Popen(
                    command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, process_group=leader.pid
                )
            except BaseException:
                leader.communicate()
                raise
        _leaders[process] = leader
    return process


def stop(process: Process) -> None:
    if not (leader := _leaders.pop(process, None)):
        return
    with suppress(OSError):
        if sys.platform == "win32":
            process.kill()
        else:
            os.killpg(leader.pid, signal.SIGKILL)
            leader.communicate()


def stop_all() -> None:
    for process in list(_leaders):
        stop(process)
