"""Writing a command's results without destroying anything that the command could not make again."""

import filecmp
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from shutil import copyfileobj
from typing import BinaryIO

import click

from durak_nes import ledger
from durak_nes.errors import DurakError
from durak_nes.files import MEGABYTE, replacing

_HEAD_BYTES = 4 * MEGABYTE


def refuse_other_kind(path: Path, kind: str, is_of_kind: Callable[[bytes], bool]) -> None:
    """Catches a mistyped `-o` before the work begins. A file that passes this check may still need a backup."""
    if path.is_file():
        with path.open("rb") as file:
            head = file.read(_HEAD_BYTES)
        if head and not is_of_kind(head):
            raise DurakError(f"{path}: is there already, and is not {kind}. Name another file, or remove that one.")


def write_output(path: Path, data: bytes) -> None:
    """Writes a result that is quick to make again.

    The old file is backed up, unless we wrote it and it is unchanged.
    """
    with replacing(path) if ledger.is_as_written(path) else replacing_with_backup(path) as file:
        file.write(data)
    ledger.note_written(path)


def remove_output(path: Path) -> None:
    if not ledger.is_as_written(path):
        keep_copy(path)
    path.unlink()
    ledger.forget(path)


@contextmanager
def replacing_with_backup(path: Path) -> Iterator[BinaryIO]:
    """Write a file whole, and keep a copy of the old one if that held something else."""
    with replacing(path) as file:
        yield file
        file.flush()
        if path.is_file() and path.stat().st_size and not filecmp.cmp(path, file.name, shallow=False):
            keep_copy(path)


def backup_name(path: Path) -> Path:
    return next(name for number in count(1) if not (name := Path(f"{path}.{number}.bak")).exists())


def keep_copy(path: Path) -> None:
    if path.is_file():
        with path.open("rb") as old, replacing(copy := backup_name(path)) as file:
            copyfileobj(old, file)
        click.echo(f"The old {path} is kept as {copy}.", err=True)
