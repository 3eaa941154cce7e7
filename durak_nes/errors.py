"""The errors that users see as a message and not as a traceback."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from numbers import Integral
from pathlib import Path
from typing import Any

# Left, top, right and bottom
Box = tuple[int, int, int, int]


@dataclass(frozen=True)
class Place:
    """Where a fault lies: the words that describe the place in a message, and the files that those words name."""

    words: str
    files: tuple[Path, ...] = ()
    # Counted from 1, or 0 if the fault is not on one particular line
    line: int = 0

    def __str__(self) -> str:
        return self.words

    @classmethod
    def within(cls, path: Path, part: str) -> "Place":
        """A named part of a file, such as "[leg.omsk]"."""
        return cls(f"{path}, {part}", (path,))

    @classmethod
    def among(cls, *paths: Path) -> "Place":
        """Several files at once, for a fault such as breaking a limit that they share."""
        return cls(" with ".join(map(str, dict.fromkeys(paths))), paths)

    @classmethod
    def at_line(cls, path: Path, line: int) -> "Place":
        return cls(f"{path}, line {line}", (path,), line)


class DurakError(Exception):
    """Bad input or a missing tool. The message names the place, the cause and the cure."""

    def __init__(self, message: str, place: Place | Path | None = None, marks: Iterable[tuple[Path, Box]] = ()) -> None:
        """The message is put after the place, if one is given. `marks` are the areas at fault in pictures."""
        super().__init__(message if place is None else f"{place}: {message}")
        self.files = (place,) if isinstance(place, Path) else place.files if place else ()
        self.marks = list(marks)
        # The separate faults, if this error reports several at once
        self.parts: list[DurakError] = []


class FullError(DurakError):
    """The cartridge's ROM has no room for all of the art, text and music."""


class NotationError(DurakError):
    """Text that is no card or move at all."""


class IllegalMoveError(DurakError):
    """A well-formed move that the rules don't allow now."""


class Faults:
    """Collects errors, so that they can all be reported in one message."""

    def __init__(self) -> None:
        self._errors: dict[str, DurakError] = {}

    @contextmanager
    def noting(self) -> Iterator[None]:
        try:
            yield
        except DurakError as error:
            self.note(error)

    def __len__(self) -> int:
        return len(self._errors)

    def note(self, error: DurakError) -> None:
        for part in error.parts or [error]:
            self._errors.setdefault(str(part), part)

    def as_one(self) -> DurakError:
        parts = [*self._errors.values()]
        heading = [f"the build found {len(parts)} faults."] if len(parts) > 1 else []
        whole = DurakError("\n".join([*heading, *self._errors]), marks=[mark for part in parts for mark in part.marks])
        whole.files, whole.parts = tuple(path for part in parts for path in part.files), parts
        return whole


def brief(value: object) -> str:
    """Quote a user's value for a message, without flooding the terminal."""
    text = repr(value)
    return text if len(text) <= 60 else text[:57] + "..."


def whole_number(name: str, value: Any, most: int, least: int = 0) -> int:
    """Checks a user's number. NumPy's integers count, but True and 2.0 don't."""
    is_whole = type(value) is int or (isinstance(value, Integral) and not isinstance(value, bool))
    if not (is_whole and least <= value <= most):
        raise DurakError(f"{name} can't be {brief(value)}. Use a whole number from {least} to {most}.")
    return int(value)
