"""Work spread over processes, with results in order."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from durak_nes.lab import processes

Task = TypeVar("Task")
Result = TypeVar("Result")

_work: Callable[[Any], Any]


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


@contextmanager
def workers(work: Callable[[Task], Result], jobs: int | None) -> Iterator[Callable[[Iterable[Task]], Iterator[Result]]]:
    """Gives a function that maps `work` over tasks. Each process gets `work` once."""
    jobs = jobs or core_count()
    if jobs == 1:
        try:
            yield lambda tasks: map(work, tasks)
        finally:
            processes.stop_all()
        return
    pool = multiprocessing.Pool(jobs, _start, (work,))
    try:
        yield lambda tasks: pool.imap(_run, tasks)
    finally:
        pool.terminate()
        pool.join()


def _start(work: Callable[[Any], Any]) -> None:
    global _work
    _work = work
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)


def _stop(*_: object) -> None:
    processes.stop_all()
    os._exit(1)


def _run(task: Any) -> Any:
    # Only while there may be bots: an idle worker could block on the pool's lock before a handler ran, for ever.
    signal.signal(signal.SIGTERM, _stop)
    try:
        return _work(task)
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
