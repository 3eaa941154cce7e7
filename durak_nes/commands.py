"""Command lines, as the user's own system writes them."""

import shlex
import subprocess
import sys


def split_command(text: str) -> list[str]:
    """Splits as a shell would. On Windows a backslash is part of a path, so it is not an escape there."""
    lexer = shlex.shlex(text, posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    if sys.platform == "win32":
        lexer.escape, lexer.quotes = "", '"'
    return list(lexer)


def quoted(*words: object) -> str:
    """A command, or part of one, that the user can paste."""
    return (subprocess.list2cmdline if sys.platform == "win32" else shlex.join)([*map(str, words)])
