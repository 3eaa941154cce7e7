"""The one error that users see as a message and not as a traceback."""

from typing import NoReturn


class DurakError(Exception):
    """Bad input or a missing tool. The message names the place, the cause and the cure."""


def brief(value: object) -> str:
    """Quote a user's value for a message, without flooding the terminal."""
    text = repr(value)
    return text if len(text) <= 60 else text[:57] + "..."


def exit_on_signal(number: int, _: object) -> NoReturn:
    """Leave by an exception, so that bots are stopped and drafts removed."""
    raise SystemExit(128 + number)
