"""The computers think in a process of their own, so that a thought delays nothing that a client can time."""

import logging
import multiprocessing
import os
import signal
import sys
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from typing import Any, Protocol
from weakref import WeakValueDictionary

from durak_nes.ai.levels import Player
from durak_nes.game.cards import Move
from durak_nes.game.chance import Stream
from durak_nes.game.view import View

log = logging.getLogger(__name__)


@dataclass
class Thought:
    player: str
    view: View
    seed: int
    # None until the answer has been collected
    move: Move | None = None


class Thinker(Protocol):
    def begin(self, thought: Thought) -> None: ...

    def collect(self) -> None:
        """Give each finished thought its move, without waiting."""


class ProcessThinker:
    """Thinks in another process. Answers are read only when `collect` is called.

    If the server woke up for each answer, a client could detect that and learn how long the computer had thought.
    """

    def __init__(self, players: Mapping[str, Player]) -> None:
        self._players, self._numbers = players, count()
        # The references are weak, so a thought that its room no longer wants is dropped.
        self._waiting: WeakValueDictionary[int, Thought] = WeakValueDictionary()
        # Sending blocks while the pipe is full, so a thread does it.
        self._sender = ThreadPoolExecutor(1)
        self._start()

    def begin(self, thought: Thought) -> None:
        self._waiting[number := next(self._numbers)] = thought
        self._sender.submit(self._pipe.send, (number, thought))

    def collect(self) -> None:
        try:
            while self._pipe.poll():
                number, move = self._pipe.recv()
                if thought := self._waiting.pop(number, None):
                    thought.move = move
        except (EOFError, OSError):
            log.error("The computers' process ended, and is being started again.")
            self._process.join()
            self._start()
            for number, thought in self._waiting.items():
                self._sender.submit(self._pipe.send, (number, thought))

    def close(self) -> None:
        self._process.kill()
        self._process.join()
        self._sender.shutdown(cancel_futures=True)
        self._pipe.close()

    def _start(self) -> None:
        # A forked process would keep the server's sockets open.
        context = multiprocessing.get_context("spawn")
        self._pipe, their_end = context.Pipe()
        self._process = context.Process(target=_think, args=(self._players, their_end), daemon=True)
        self._process.start()
        their_end.close()


def _think(players: Mapping[str, Player], pipe: Any) -> None:
    """Runs until the server's end of the pipe closes, however the server ended."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _give_way_to_the_server()
    with suppress(EOFError, OSError):
        while True:
            number, thought = pipe.recv()
            pipe.send((number, players[thought.player].choose(thought.view, Stream(thought.seed))))


def _give_way_to_the_server() -> None:
    """Lowers this process's priority, so that on a shared core the server runs as soon as a message comes."""
    if sys.platform == "linux":
        os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
    elif sys.platform != "win32":
        os.nice(19)
