"""Which files a command wrote, and what it put in them.

A file's contents can't show that: a zip that a user has added to still looks like our release. `make clean` imports
this before any package is installed, so it uses the standard library alone.
"""

import hashlib
import os
from pathlib import Path

# The ledger is a folder with one small file for each output, so that commands which run at once don't share a file.
LEDGER = Path("build/.written")


def note_written(path: Path) -> None:
    LEDGER.mkdir(parents=True, exist_ok=True)
    _entry(path).write_bytes(_digest(path))


def is_as_written(path: Path) -> bool:
    """Whether a command wrote this file, and nobody has changed it since."""
    entry = _entry(path)
    return path.is_file() and entry.is_file() and entry.read_bytes() == _digest(path)


def forget(path: Path) -> None:
    _entry(path).unlink(missing_ok=True)


def _entry(path: Path) -> Path:
    """An output's file in the ledger. A path under the working folder counts as relative, so that folder can move."""
    target, here = path.resolve(), Path.cwd().resolve()
    name = target.relative_to(here) if target.is_relative_to(here) else target
    return LEDGER / hashlib.sha256(os.fsencode(name)).hexdigest()[:32]


def _digest(path: Path) -> bytes:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").digest()
