"""Where the package's sources are, and how users' files are read and written."""

import io
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO, cast

from durak_nes.errors import DurakError, Place

PACKAGE = Path(__file__).resolve().parent
DATA = PACKAGE / "data"
# A wheel carries asm/ and chr/ inside the package; a checkout has them beside it.
SOURCES = PACKAGE if (PACKAGE / "asm").is_dir() else PACKAGE.parent
ASM = SOURCES / "asm"
CHR = SOURCES / "chr"

MEGABYTE = 1 << 20
# Roughly when this process started, since this module is among the first to be imported
STARTED_NS = time.time_ns()


class _HeldPath(type(Path())):  # type: ignore[misc]
    data: bytes

    def open(self, *_: Any, **__: Any) -> BinaryIO:
        return io.BytesIO(self.data)


def held_in_memory(path: Path, data: bytes) -> Path:
    """A path that reads as `data` but keeps its name, so that an error message still names the user's own file."""
    held = _HeldPath(path)
    held.data = data
    return cast(Path, held)


def read_bytes(path: Path, limit: int = MEGABYTE) -> bytes:
    with path.open("rb") as file:
        data = file.read(limit + 1)
    if len(data) > limit:
        raise DurakError(f"larger than the limit of {limit // MEGABYTE} MB. Is it the right file?", path)
    return data


def decode(data: bytes, place: Place | Path) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise DurakError(f"not UTF-8 text (byte {error.start + 1}). Save it as UTF-8.", place) from None


def read_text(path: Path) -> str:
    return decode(read_bytes(path), path)


def numbered_lines(path: Path) -> Iterator[tuple[Place, str]]:
    """Yields the place and the text of each line that is neither blank nor a comment."""
    for number, line in enumerate(read_text(path).splitlines(), 1):
        if line.strip() and not line.lstrip().startswith("#"):
            yield Place.at_line(path, number), line.strip()


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Write a file whole or not at all. A link is followed, and the old file's mode is kept."""
    target = path.resolve()
    if target.is_dir():
        raise DurakError("is a folder. Name a file.", path)
    if target.exists() and not target.is_file():
        raise DurakError("is not an ordinary file. Name a file.", path)
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".{target.name}.{os.getpid()}.part")
    try:
        with draft.open("wb") as file:
            yield file
        if target.exists():
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def write_bytes(path: Path, data: bytes) -> None:
    with replacing(path) as file:
        file.write(data)


def write_text(path: Path, text: str) -> None:
    write_bytes(path, text.encode())
