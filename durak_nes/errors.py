"""The one error that users see as a message and not as a traceback."""


class DurakError(Exception):
    """Bad input or a missing tool. The message names the place, the cause and the cure."""


def brief(value: object) -> str:
    """Quote a user's value for a message, without flooding the terminal."""
    text = repr(value)
    return text if len(text) <= 60 else text[:57] + "..."
