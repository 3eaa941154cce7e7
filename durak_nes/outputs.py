"""Which files a command may write over: only those that it could make again. Others are refused, or kept as copies."""

import filecmp
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from shutil import copyfileobj
from typing import BinaryIO

import click

from durak_nes.errors import DurakError
from durak_nes.files import MEGABYTE, replacing

# Tells from a file's first megabytes whether it is of a kind that we write.
IsOurs = Callable[[bytes], bool]
_SNIFFED_BYTES = 4 * MEGABYTE


def is_foreign(path: Path, is_ours: IsOurs) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        head = file.read(_SNIFFED_BYTES)
    return bool(head) and not is_ours(head)


def claim(path: Path, kind: str, is_ours: IsOurs) -> None:
    """Call this before the work, for a file that the user has named."""
    if is_foreign(path, is_ours):
        raise DurakError(f"{path}: is there already, and is not {kind}. Name another file, or remove that one.")


def keep_copy(path: Path) -> None:
    if path.is_file():
        copy = next(copy for number in count(1) if not (copy := Path(f"{path}.{number}.bak")).exists())
        with path.open("rb") as old, replacing(copy) as file:
            copyfileobj(old, file)
        click.echo(f"The old {path} is kept as {copy}.", err=True)


@contextmanager
def succeeding(path: Path) -> Iterator[BinaryIO]:
    """Write a file whole, and keep a copy of the old one if that held something else."""
    with replacing(path) as file:
        yield file
        file.flush()
        if path.is_file() and path.stat().st_size and not filecmp.cmp(path, file.name, shallow=False):
            keep_copy(path)
