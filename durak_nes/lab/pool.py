"""Work spread over processes, with results in order.

The standard pools share one queue and its lock, so a worker that dies can leave the others waiting for ever.
Here each worker has a pipe of its own, and its death is the end of that pipe.
"""

import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from multiprocessing.connection import Connection, wait
from pickle import PicklingError
from typing import Any, TypeVar

from durak_nes.errors import DurakError
from durak_nes.lab import processes
from durak_nes.signals import deferred_signals

Task = TypeVar("Task")
Result = TypeVar("Result")


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


@contextmanager
def workers(work: Callable[[Task], Result], jobs: int | None) -> Iterator[Callable[[Iterable[Task]], Iterator[Result]]]:
    """Gives a function that maps `work` over tasks. Each process gets `work` once."""
    jobs = jobs or core_count()
    crew: list[_Worker] = []
    try:
        while 1 < jobs > len(crew):
            with deferred_signals():
                crew.append(_Worker(work))
        yield (lambda tasks: _spread(crew, tasks)) if crew else (lambda tasks: map(work, tasks))
    finally:
        # The `timeout` command sends two signals. The second must not interrupt this cleaning up.
        with deferred_signals():
            for worker in crew:
                worker.stop()
            processes.stop_all()


class _Worker:
    def __init__(self, work: Callable[[Any], Any]) -> None:
        self.pipe, their_end = multiprocessing.Pipe()
        self.task_number: int | None = None
        self._process = multiprocessing.Process(target=_serve, args=(work, their_end), daemon=True)
        try:
            self._process.start()
        except (AttributeError, PicklingError) as error:
            raise DurakError(f"{error}. With several jobs, a bot must be a function at the top of a module.") from None
        their_end.close()

    def give(self, number: int, task: object) -> None:
        self.task_number = number
        with suppress(OSError):  # listen will find it dead
            self.pipe.send(task)

    def listen(self) -> dict[int, tuple[str, Any]]:
        """Waits for this worker to finish its task, and gives the task's number with its outcome."""
        try:
            outcome = self.pipe.recv()
        except (EOFError, OSError):
            raise DurakError("a worker process was killed. If memory ran out, try fewer --jobs.") from None
        number, self.task_number = self.task_number, None
        return {} if number is None else {number: outcome}

    def stop(self) -> None:
        self._process.terminate()
        self._process.join(1)
        self._process.kill()
        self._process.join()
        self.pipe.close()


def _spread(crew: list[_Worker], tasks: Iterable[Any]) -> Iterator[Any]:
    waiting = enumerate(tasks)
    outcomes: dict[int, tuple[str, Any]] = {}
    for number in count():
        while number not in outcomes:
            idle = [worker for worker in crew if worker.task_number is None]
            for worker, task in zip(idle, waiting, strict=False):
                worker.give(*task)
            if all(worker.task_number is None for worker in crew):
                return
            ready = wait([worker.pipe for worker in crew])
            for worker in crew:
                if worker.pipe in ready:
                    outcomes |= worker.listen()
        kind, content = outcomes.pop(number)
        if kind == "error":
            raise content
        yield content


def _serve(work: Callable[[Any], Any], pipe: Connection) -> None:
    def leave(*_: object) -> None:
        processes.stop_all()
        os._exit(1)

    def outlive_nobody() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            leave()

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, leave)
    threading.Thread(target=outlive_nobody, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            task = pipe.recv()
            try:
                outcome = "result", work(task)
            except Exception as error:
                error.add_note(traceback.format_exc())
                outcome = "error", error
            pipe.send(outcome)
