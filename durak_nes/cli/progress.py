"""Progress bars, on standard error."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def progress(what: str, total: float, done: int = 0) -> Iterator[Callable[[float], None]]:
    """Gives a function that advances the bar. It is drawn only on a terminal."""
    if not sys.stderr.isatty():
        yield lambda amount: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn

    columns = TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn(), TimeRemainingColumn()
    bar = Progress(*columns, console=Console(stderr=True), transient=True)
    task = bar.add_task(what, total=total, completed=done)

    def advance(amount: float) -> None:
        # The bar draws from a thread, which must not be running yet when a command forks its workers.
        bar.start()
        bar.advance(task, amount)

    try:
        yield advance
    finally:
        bar.stop()
