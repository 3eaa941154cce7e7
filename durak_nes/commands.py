"""Splits a command line that a user has typed into its words."""

import shlex
import sys


def split_command(text: str) -> list[str]:
    """Splits as a shell would. On Windows a backslash is part of a path, so it is not an escape there."""
    lexer = shlex.shlex(text, posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    if sys.platform == "win32":
        lexer.escape, lexer.quotes = "", '"'
    return list(lexer)
