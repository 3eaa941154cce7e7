"""The errors that users see as a message and not as a traceback."""


class DurakError(Exception):
    """Bad input or a missing tool. The message names the place, the cause and the cure."""


class NotationError(DurakError):
    """Text that is no card or move at all."""


class IllegalMoveError(DurakError):
    """A well-formed move that the rules don't allow now."""


def brief(value: object) -> str:
    """Quote a user's value for a message, without flooding the terminal."""
    text = repr(value)
    return text if len(text) <= 60 else text[:57] + "..."
