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
from threading import Lock
from typing import Any, Protocol
from weakref import WeakValueDictionary

from durak_nes.ai.levels import Player
from durak_nes.ai.master import Master
from durak_nes.game.cards import Move
from durak_nes.game.chance import Stream
from durak_nes.game.view import View
from durak_nes.lab.arena import warm_up

log = logging.getLogger(__name__)
# Master's compiled code runs in several threads at once, so one table's long thought holds up no other's short one.
MASTERS_THREADS = 16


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

    def __init__(self, players: Mapping[str, Player], threads: int = 1) -> None:
        self._players, self._threads, self._numbers = players, threads, count()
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
        self._process = context.Process(target=_think, args=(self._threads, their_end), daemon=True)
        self._process.start()
        their_end.close()
        self._sender.submit(self._pipe.send, self._players)


class Thinkers:
    """Master thinks in a process of its own, so that it delays no table with other computers.

    That process is large, so it starts only when a room first seats Master.
    """

    def __init__(self, players: Mapping[str, Player]) -> None:
        self._masters = {name: player for name, player in players.items() if isinstance(player, Master)}
        self._running = [ProcessThinker({name: players[name] for name in players.keys() - self._masters})]

    def begin(self, thought: Thought) -> None:
        is_master = thought.player in self._masters
        if is_master and len(self._running) == 1:
            self._running.append(ProcessThinker(self._masters, MASTERS_THREADS))
        self._running[is_master].begin(thought)

    def collect(self) -> None:
        for thinker in self._running:
            thinker.collect()

    def close(self) -> None:
        for thinker in self._running:
            thinker.close()


def _think(threads: int, pipe: Any) -> None:
    """Runs until the server's end of the pipe closes, however the server ended."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _give_way_to_the_server()
    sending = Lock()

    def answer(number: int, thought: Thought) -> None:
        try:
            move = players[thought.player].choose(thought.view, Stream(thought.seed))
        except Exception:
            log.exception("A computer failed to choose, and makes its first legal move.")
            move = thought.view.legal[0]
        with sending:
            pipe.send((number, move))

    with suppress(EOFError, OSError), ThreadPoolExecutor(threads) as pool:
        players = pipe.recv()
        # Otherwise the first move with a choice would be late, which would show that it had one.
        warm_up([*players.values()], is_compiled=False)
        while True:
            pool.submit(answer, *pipe.recv())


def _give_way_to_the_server() -> None:
    """Lowers this process's priority, so that on a shared core the server runs as soon as a message comes."""
    if sys.platform == "linux":
        os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
    elif sys.platform != "win32":
        os.nice(19)
