"""The errors that users see as a message and not as a traceback."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

# Left, top, right and bottom
Box = tuple[int, int, int, int]


class DurakError(Exception):
    """Bad input or a missing tool. The message names the place, the cause and the cure."""

    def __init__(self, message: str, marks: Iterable[tuple[Path, Box]] = ()) -> None:
        """`marks` are the places at fault in pictures."""
        super().__init__(message)
        self.marks = list(marks)


class FullError(DurakError):
    """The cartridge's ROM has no room for all of the art, text and music."""


class NotationError(DurakError):
    """Text that is no card or move at all."""


class IllegalMoveError(DurakError):
    """A well-formed move that the rules don't allow now."""


class Faults:
    """Errors gathered, to be told at once."""

    def __init__(self) -> None:
        self._errors: dict[str, DurakError] = {}

    @contextmanager
    def noting(self) -> Iterator[None]:
        try:
            yield
        except DurakError as error:
            self.note(error)

    def note(self, error: DurakError) -> None:
        self._errors.setdefault(str(error), error)

    def as_one(self) -> DurakError:
        heading = [f"the build found {len(self._errors)} faults."] if len(self._errors) > 1 else []
        marks = [mark for error in self._errors.values() for mark in error.marks]
        return DurakError("\n".join([*heading, *self._errors]), marks)


def brief(value: object) -> str:
    """Quote a user's value for a message, without flooding the terminal."""
    text = repr(value)
    return text if len(text) <= 60 else text[:57] + "..."
